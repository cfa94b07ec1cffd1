/// An argument or a result, in any language.
///
/// A linked structure is a list, in its written form.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Char(char),
    Str(String),
    List(Vec<Value>),
    /// A result that has no value, such as a list with a cycle. Holds a description.
    Malformed(String),
}

impl Value {
    /// The items of a list; nothing for any other value.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            _ => &[],
        }
    }

    pub fn into_items(self) -> Vec<Value> {
        match self {
            Value::List(items) => items,
            _ => Vec::new(),
        }
    }

    /// A list's items, or a string's characters.
    pub fn pieces(&self) -> Vec<Value> {
        match self {
            Value::Str(text) => text.chars().map(Value::Char).collect(),
            other => other.items().to_vec(),
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Value::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Value::Str(text) => Some(text),
            _ => None,
        }
    }

    /// Characters of a string, or items of a list without a tree's nulls.
    pub fn length(&self) -> usize {
        match self {
            Value::Str(text) => text.chars().count(),
            other => other.items().iter().filter(|item| **item != Value::Null).count(),
        }
    }

    /// Visits everything that is not a list, at any depth.
    pub fn each_leaf(&self, visit: &mut impl FnMut(&Value)) {
        match self {
            Value::List(items) => items.iter().for_each(|item| item.each_leaf(visit)),
            leaf => visit(leaf),
        }
    }

    pub fn each_leaf_mut(&mut self, visit: &mut impl FnMut(&mut Value)) {
        match self {
            Value::List(items) => items.iter_mut().for_each(|item| item.each_leaf_mut(visit)),
            leaf => visit(leaf),
        }
    }

    /// A total order for sorting, in which NaN equals everything.
    pub fn order(&self, other: &Value) -> std::cmp::Ordering {
        self.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal)
    }
}
