use serde::Deserialize;
use std::fmt;

/// The type of a parameter or a result, in no particular language.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Type {
    Int,
    Long,
    /// A non-negative `int` that a solution may also declare unsigned.
    Bits,
    Float,
    Bool,
    Char,
    Str,
    Array(Box<Type>),
    /// An array that Java spells `List<T>`.
    List(Box<Type>),
    ListNode,
    /// A linked list whose tail may link back, to the node that the next parameter names.
    CyclicList,
    /// Part of the input, but never passed to the solution.
    CyclePos,
    TreeNode,
    /// A node of the first tree parameter, written as its value.
    TreeRef,
    GraphNode,
}

const NAMES: [(&str, Type); 13] = [
    ("int", Type::Int),
    ("long", Type::Long),
    ("bits", Type::Bits),
    ("float", Type::Float),
    ("bool", Type::Bool),
    ("char", Type::Char),
    ("string", Type::Str),
    ("ListNode", Type::ListNode),
    ("CyclicList", Type::CyclicList),
    ("CyclePos", Type::CyclePos),
    ("TreeNode", Type::TreeNode),
    ("TreeRef", Type::TreeRef),
    ("GraphNode", Type::GraphNode),
];

impl Type {
    /// The item type of an array or list.
    pub fn item(&self) -> Option<&Type> {
        match self {
            Type::Array(item) | Type::List(item) => Some(item),
            _ => None,
        }
    }

    /// What is left inside all arrays.
    pub fn innermost(&self) -> &Type {
        self.item().map_or(self, Type::innermost)
    }

    /// How many lengths a value has: 0 for an `int`, 1 for a `string`, 2 for a `string[]`.
    pub fn depth(&self) -> usize {
        match self {
            Type::Array(item) | Type::List(item) => 1 + item.depth(),
            Type::Str | Type::ListNode | Type::CyclicList | Type::TreeNode | Type::GraphNode => 1,
            _ => 0,
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.innermost(), Type::Char | Type::Str)
    }
}

impl TryFrom<String> for Type {
    type Error = String;

    fn try_from(text: String) -> Result<Type, String> {
        if text.len() > 40 {
            return Err("this type is nested too deeply".to_owned());
        }
        if let Some(item) = text.strip_suffix("[]") {
            return Ok(Type::Array(Box::new(item.to_owned().try_into()?)));
        }
        if let Some(item) = text.strip_prefix("list<").and_then(|rest| rest.strip_suffix('>')) {
            return Ok(Type::List(Box::new(item.to_owned().try_into()?)));
        }
        let known = NAMES.into_iter().find(|(name, _)| *name == text);
        known.map(|(_, found)| found).ok_or_else(|| {
            let names = NAMES.map(|(name, _)| name).join(", ");
            format!("unknown type `{text}`; use one of {names}, T[] or list<T>")
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Array(item) => write!(out, "{item}[]"),
            Type::List(item) => write!(out, "list<{item}>"),
            plain => out.write_str(
                NAMES.iter().find(|(_, known)| known == plain).map_or("", |(name, _)| name),
            ),
        }
    }
}
