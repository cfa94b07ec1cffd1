use std::collections::HashMap;
use std::iter::successors;

type Shared = Rc<RefCell<Node>>;

impl Solution {
    pub fn copy_random_list(
        head: Option<Rc<RefCell<Node>>>,
    ) -> Option<Rc<RefCell<Node>>> {
        let nodes: Vec<Shared> =
            successors(head, |node| node.borrow().next.clone()).collect();
        // The key is a node's address, because values can repeat.
        let mut copies = HashMap::new();
        for node in &nodes {
            let copy = Node::new(node.borrow().val);
            copies.insert(Rc::as_ptr(node), Rc::new(RefCell::new(copy)));
        }
        // Every copy exists now, so a pointer may lead anywhere.
        let copy_of = |node: &Shared| Rc::clone(&copies[&Rc::as_ptr(node)]);
        for node in &nodes {
            let (old, copy) = (node.borrow(), copy_of(node));
            copy.borrow_mut().next = old.next.as_ref().map(copy_of);
            copy.borrow_mut().random = old.random.as_ref().map(copy_of);
        }
        nodes.first().map(copy_of)
    }
}
