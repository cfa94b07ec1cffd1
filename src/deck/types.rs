use super::node_kind::NodeKind;
use serde::Deserialize;
use std::fmt;

/// The type of a parameter or a result, in no particular language.
///
/// A `match` on it names every variant, so that the compiler lists the places that a new one needs.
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
    /// A linked structure, passed as its first node.
    Node(&'static NodeKind),
    /// Where the tail of the cyclic list before it links to. It is never passed to the solution.
    CyclePos,
    /// A node of the first tree parameter, written as its value.
    TreeRef,
}

/// What a value is made of, inside all its lists and strings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leaf {
    Integer,
    Float,
    Bool,
    Char,
}

impl Type {
    pub const LINKED_LIST: Type = Type::Node(&NodeKind::LIST);
    pub const CYCLIC_LIST: Type = Type::Node(&NodeKind::CYCLIC_LIST);
    pub const TREE: Type = Type::Node(&NodeKind::TREE);

    /// Every type that has a name of its own, in the order that messages list them.
    pub fn all_named() -> Vec<Type> {
        use Type::*;
        let mut types = vec![Int, Long, Bits, Float, Bool, Char, Str];
        for kind in NodeKind::ALL {
            types.push(Node(kind));
            types.extend((*kind == NodeKind::CYCLIC_LIST).then_some(CyclePos));
            types.extend((*kind == NodeKind::TREE).then_some(TreeRef));
        }
        types
    }

    /// The item type of an array or list.
    pub fn item(&self) -> Option<&Type> {
        use Type::*;
        match self {
            Array(item) | List(item) => Some(item),
            Int | Long | Bits | Float | Bool | Char | Str | Node(_) | CyclePos | TreeRef => None,
        }
    }

    /// What is left inside all arrays.
    pub fn innermost(&self) -> &Type {
        self.item().map_or(self, Type::innermost)
    }

    /// How many lengths a value has: 0 for an `int`, 1 for a `string`, 2 for a `string[]`.
    pub fn depth(&self) -> usize {
        use Type::*;
        match self {
            Array(item) | List(item) => 1 + item.depth(),
            Str | Node(_) => 1,
            Int | Long | Bits | Float | Bool | Char | CyclePos | TreeRef => 0,
        }
    }

    pub fn leaf(&self) -> Leaf {
        use Type::*;
        match self {
            Array(item) | List(item) => item.leaf(),
            Int | Long | Bits | Node(_) | CyclePos | TreeRef => Leaf::Integer,
            Float => Leaf::Float,
            Bool => Leaf::Bool,
            Char | Str => Leaf::Char,
        }
    }

    pub fn is_text(&self) -> bool {
        self.leaf() == Leaf::Char
    }

    /// The kind of the nodes that a solution sees in a value of this type, at any depth.
    pub fn node_kind(&self) -> Option<&'static NodeKind> {
        use Type::*;
        match self {
            Array(item) | List(item) => item.node_kind(),
            Node(kind) => Some(kind),
            TreeRef => Some(&NodeKind::TREE),
            Int | Long | Bits | Float | Bool | Char | Str | CyclePos => None,
        }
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
        Type::all_named().into_iter().find(|known| known.to_string() == text).ok_or_else(|| {
            let names: Vec<String> = Type::all_named().iter().map(Type::to_string).collect();
            format!("unknown type `{text}`; use one of {}, T[] or list<T>", names.join(", "))
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Type::Array(item) => return write!(out, "{item}[]"),
            Type::List(item) => return write!(out, "list<{item}>"),
            Type::Int => "int",
            Type::Long => "long",
            Type::Bits => "bits",
            Type::Float => "float",
            Type::Bool => "bool",
            Type::Char => "char",
            Type::Str => "string",
            Type::Node(kind) => kind.type_name,
            Type::CyclePos => "CyclePos",
            Type::TreeRef => "TreeRef",
        })
    }
}
