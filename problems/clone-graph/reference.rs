use std::collections::HashMap;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(
        node: Option<Rc<RefCell<Node>>>,
    ) -> Option<Rc<RefCell<Node>>> {
        node.map(|node| copy_of(&node, &mut HashMap::new()))
    }
}

fn copy_of(node: &Link, copies: &mut HashMap<i32, Link>) -> Link {
    let node = node.borrow();
    if let Some(copy) = copies.get(&node.val) {
        return Rc::clone(copy);
    }
    // Recorded before the neighbours are copied, since each of them leads
    // back here.
    let copy = Rc::new(RefCell::new(Node::new(node.val)));
    copies.insert(node.val, Rc::clone(&copy));
    for neighbour in &node.neighbors {
        let twin = copy_of(neighbour, copies);
        copy.borrow_mut().neighbors.push(twin);
    }
    copy
}
