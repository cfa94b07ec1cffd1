//! Between values and Rust's own types. Arguments reach here already checked against the
//! signature, so a value of another kind simply becomes the type's default.

use super::Value;

pub trait FromValue {
    fn from_value(value: &Value) -> Self;
}

pub trait IntoValue {
    fn into_value(self) -> Value;
}

// Never inlined, so that a solution's crate reuses the copies compiled into the harness.
#[inline(never)]
pub fn from_value<T: FromValue>(value: &Value) -> T {
    T::from_value(value)
}

#[inline(never)]
pub fn into_value<T: IntoValue>(result: T) -> Value {
    result.into_value()
}

macro_rules! scalar {
    ($type:ty, $variant:ident) => {
        impl FromValue for $type {
            fn from_value(value: &Value) -> Self {
                match value {
                    Value::$variant(inner) => inner.to_owned() as $type,
                    _ => Self::default(),
                }
            }
        }

        impl IntoValue for $type {
            fn into_value(self) -> Value {
                Value::$variant(self as _)
            }
        }
    };
}

scalar!(i32, Int);
scalar!(u32, Int);
scalar!(i64, Int);
scalar!(usize, Int);
scalar!(f64, Float);
scalar!(bool, Bool);
scalar!(String, Str);

impl FromValue for char {
    fn from_value(value: &Value) -> Self {
        match value {
            Value::Char(letter) => *letter,
            other => other.as_str().and_then(|text| text.chars().next()).unwrap_or_default(),
        }
    }
}

impl IntoValue for char {
    fn into_value(self) -> Value {
        Value::Char(self)
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value) -> Self {
        value.items().iter().map(T::from_value).collect()
    }
}

impl<T: IntoValue> IntoValue for Vec<T> {
    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(T::into_value).collect())
    }
}

impl FromValue for Value {
    fn from_value(value: &Value) -> Self {
        value.clone()
    }
}

impl IntoValue for Value {
    fn into_value(self) -> Value {
        self
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: &Value) -> Self {
        (*value != Value::Null).then(|| T::from_value(value))
    }
}

impl<T: IntoValue> IntoValue for Option<T> {
    fn into_value(self) -> Value {
        self.map_or(Value::Null, T::into_value)
    }
}

impl<A: FromValue, B: FromValue> FromValue for (A, B) {
    fn from_value(value: &Value) -> Self {
        let item = |index: usize| value.items().get(index).unwrap_or(&Value::Null);
        (A::from_value(item(0)), B::from_value(item(1)))
    }
}

impl<A: IntoValue, B: IntoValue> IntoValue for (A, B) {
    fn into_value(self) -> Value {
        Value::List(vec![self.0.into_value(), self.1.into_value()])
    }
}

/// One step of a design card's input. The first is the constructor, named after the class.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub name: String,
    pub args: Vec<Value>,
}

impl Call {
    pub fn arg<T: FromValue>(&self, index: usize) -> T {
        T::from_value(&self.args[index])
    }
}

impl FromValue for Call {
    fn from_value(value: &Value) -> Self {
        let (name, args) = value.items().split_first().unwrap_or((&Value::Null, &[]));
        Call { name: String::from_value(name), args: args.to_vec() }
    }
}

impl IntoValue for Call {
    fn into_value(mut self) -> Value {
        self.args.insert(0, Value::Str(self.name));
        Value::List(self.args)
    }
}
