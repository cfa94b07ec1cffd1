use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn clone_graph(
        node: Option<Rc<RefCell<Node>>>,
    ) -> Option<Rc<RefCell<Node>>> {
        let alone = |val| Rc::new(RefCell::new(Node::new(val)));
        let mut copies = HashMap::from([(1, alone(1))]);
        let mut queue = VecDeque::from([node?]);
        while let Some(node) = queue.pop_front() {
            let copy = Rc::clone(&copies[&node.borrow().val]);
            for neighbour in &node.borrow().neighbors {
                let val = neighbour.borrow().val;
                let is_new = !copies.contains_key(&val);
                if is_new {
                    queue.push_back(Rc::clone(neighbour));
                }
                let twin = copies.entry(val).or_insert_with(|| alone(val));
                copy.borrow_mut().neighbors.push(Rc::clone(twin));
            }
        }
        copies.remove(&1)
    }
}
