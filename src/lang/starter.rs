//! What the starters of several languages have in common.

use crate::deck::{Signature, Type};

/// A language's definitions of the node types.
pub struct NodeTypes {
    pub list: &'static str,
    pub tree: &'static str,
    pub graph: &'static str,
}

impl NodeTypes {
    pub fn used_by(&self, signature: &Signature) -> Vec<String> {
        let uses = |ty| signature.uses(&ty);
        [
            (self.list, uses(Type::ListNode) || uses(Type::CyclicList)),
            (self.tree, uses(Type::TreeNode)),
            (self.graph, uses(Type::GraphNode)),
        ]
        .into_iter()
        .filter(|(_, is_used)| *is_used)
        .map(|(text, _)| text.to_owned())
        .collect()
    }
}
