use super::{Dice, FromValue, IntoValue, Value};

/// A binary tree as plain data. Node 0 is the root; a node that no link reaches is not part of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    pub values: Vec<i32>,
    /// The left and right child of each node.
    pub children: Vec<[Option<usize>; 2]>,
}

impl Tree {
    /// A tree of `count` zeros: bushy, complete, a chain or a zigzag.
    pub fn random(dice: &mut Dice, count: usize) -> Tree {
        let mut tree = Tree { values: vec![0; count], children: vec![[None; 2]; count] };
        let shape = dice.below(10);
        let mut free = vec![(0, 0), (0, 1)];
        for node in 1..count {
            let (parent, side) = match shape {
                0 => (node - 1, 0),
                1 => (node - 1, 1),
                2 => (node - 1, dice.below(2)),
                3 | 4 => ((node - 1) / 2, (node - 1) % 2),
                _ => {
                    let slot = free.swap_remove(dice.below(free.len()));
                    free.extend([(node, 0), (node, 1)]);
                    slot
                }
            };
            tree.children[parent][side] = Some(node);
        }
        tree
    }

    pub fn root(&self) -> Option<usize> {
        (!self.values.is_empty()).then_some(0)
    }

    /// Adds a node that nothing links to yet, and gives its index.
    pub fn add(&mut self, value: i32) -> usize {
        self.values.push(value);
        self.children.push([None; 2]);
        self.values.len() - 1
    }

    pub fn preorder(&self) -> Vec<usize> {
        let mut order = Vec::new();
        let mut waiting: Vec<usize> = self.root().into_iter().collect();
        while let Some(node) = waiting.pop() {
            order.push(node);
            waiting.extend(self.children[node].iter().rev().flatten());
        }
        order
    }

    pub fn inorder(&self) -> Vec<usize> {
        let (mut order, mut waiting) = (Vec::new(), Vec::new());
        let mut next = self.root();
        loop {
            while let Some(node) = next {
                waiting.push(node);
                next = self.children[node][0];
            }
            let Some(node) = waiting.pop() else { return order };
            order.push(node);
            next = self.children[node][1];
        }
    }

    /// In nodes, on the longest way down.
    pub fn height(&self) -> usize {
        let mut levels = vec![1; self.values.len()];
        for node in self.preorder() {
            for child in self.children[node].into_iter().flatten() {
                levels[child] = levels[node] + 1;
            }
        }
        levels.into_iter().max().unwrap_or(0)
    }

    /// The values of two nodes that are near each other in order; `None` if there are not two.
    pub fn close_pair(&self, dice: &mut Dice) -> Option<[i32; 2]> {
        let order = self.inorder();
        let last = order.len().checked_sub(1).filter(|last| *last > 0)?;
        let first = dice.below(last);
        let second = dice.between(first + 1, (first + 8).min(last));
        let mut pair = [first, second].map(|rank| self.values[order[rank]]);
        dice.shuffle(&mut pair);
        Some(pair)
    }

    /// The part of the tree from `node` down.
    pub fn subtree(&self, node: usize) -> Tree {
        Tree::from_value(&self.level_order(Some(node)))
    }

    fn level_order(&self, top: Option<usize>) -> Value {
        let mut slots = vec![top];
        let mut next = 0;
        while let Some(&slot) = slots.get(next) {
            if let Some(node) = slot {
                slots.extend(self.children[node]);
            }
            next += 1;
        }
        while slots.last() == Some(&None) {
            slots.pop();
        }
        let value =
            |slot: Option<usize>| slot.map_or(Value::Null, |node| self.values[node].into_value());
        Value::List(slots.into_iter().map(value).collect())
    }
}

/// Reads level order. Values that would hang below a null are left out.
impl FromValue for Tree {
    fn from_value(value: &Value) -> Tree {
        let mut tree = Tree::default();
        for (position, item) in value.items().iter().enumerate() {
            let slot = position.checked_sub(1).map(|slot| (slot / 2, slot % 2));
            if slot.is_some_and(|(parent, _)| parent >= tree.values.len()) {
                break;
            }
            let node = item.as_int().map(|number| tree.add(number as i32));
            if let Some((parent, side)) = slot {
                tree.children[parent][side] = node;
            }
        }
        tree
    }
}

impl IntoValue for Tree {
    fn into_value(self) -> Value {
        self.level_order(self.root())
    }
}
