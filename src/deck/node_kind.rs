//! The kinds of linked node. Each language's definition of a kind, and its code to build and read
//! one, follow from the description here.

use crate::kit::WrittenForm;

#[derive(Debug, PartialEq, Eq)]
pub struct NodeKind {
    /// The type's name in card.toml.
    pub type_name: &'static str,
    /// The class that a solution sees. Several kinds may have one class name.
    pub class: &'static str,
    pub value_field: &'static str,
    /// What LeetCode's Python constructor calls the value. Solutions may pass it by that name.
    pub value_keyword: &'static str,
    pub links: Links,
    pub form: WrittenForm,
    pub result: ResultRule,
    /// What `show` says of every parameter of this kind.
    pub constraint: Option<&'static str>,
}

/// The fields that lead to other nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Links {
    /// Each holds one node, or null.
    Fields(&'static [&'static str]),
    /// This one holds a list of nodes.
    List(&'static str),
}

/// How a result of some kind must stand to the arguments of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultRule {
    MayReuseNodes,
    /// It shares no node with them.
    Copy {
        must_keep_original: bool,
    },
}

impl NodeKind {
    pub const LIST: NodeKind = NodeKind {
        type_name: "ListNode",
        class: "ListNode",
        value_field: "val",
        value_keyword: "val",
        links: Links::Fields(&["next"]),
        form: WrittenForm::Values,
        result: ResultRule::MayReuseNodes,
        constraint: None,
    };

    pub const CYCLIC_LIST: NodeKind =
        NodeKind { type_name: "CyclicList", form: WrittenForm::ValuesWithCycle, ..NodeKind::LIST };

    pub const TREE: NodeKind = NodeKind {
        type_name: "TreeNode",
        class: "TreeNode",
        value_field: "val",
        value_keyword: "val",
        links: Links::Fields(&["left", "right"]),
        form: WrittenForm::LevelOrder,
        result: ResultRule::MayReuseNodes,
        constraint: None,
    };

    const GRAPH: NodeKind = NodeKind {
        type_name: "GraphNode",
        class: "Node",
        value_field: "val",
        value_keyword: "val",
        links: Links::List("neighbors"),
        form: WrittenForm::Adjacency,
        result: ResultRule::Copy { must_keep_original: false },
        constraint: Some("connected, with no self-loop and no repeated edge"),
    };

    const RANDOM_LIST: NodeKind = NodeKind {
        type_name: "RandomList",
        class: "Node",
        value_field: "val",
        value_keyword: "x",
        links: Links::Fields(&["next", "random"]),
        form: WrittenForm::ValueAndRandom,
        result: ResultRule::Copy { must_keep_original: true },
        constraint: Some("each `random` is null or a node of the list"),
    };

    /// On a card that uses no kind of some class name, that name means the first such kind here.
    pub const ALL: &[NodeKind] = &[
        NodeKind::LIST,
        NodeKind::CYCLIC_LIST,
        NodeKind::TREE,
        NodeKind::GRAPH,
        NodeKind::RANDOM_LIST,
    ];

    pub fn link_fields(&self) -> &[&'static str] {
        match &self.links {
            Links::Fields(fields) => fields,
            Links::List(field) => std::slice::from_ref(field),
        }
    }

    /// Whether the class is just `Node`, as many solutions call a helper class of their own.
    pub fn has_generic_name(&self) -> bool {
        self.class == "Node"
    }

    /// Whether one solution would need two different classes of one name.
    pub fn clashes_with(&self, other: &NodeKind) -> bool {
        self.class == other.class
            && (self.value_field, self.links) != (other.value_field, other.links)
    }
}

impl ResultRule {
    pub fn must_be_copy(self) -> bool {
        self != ResultRule::MayReuseNodes
    }

    pub fn must_keep_original(self) -> bool {
        self == ResultRule::Copy { must_keep_original: true }
    }
}
