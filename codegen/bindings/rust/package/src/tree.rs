//! Parsed JSON, which borrows from its text, and the view of it that the validator reads.

use std::borrow::Cow;
use std::slice::Iter;

use jsonschema::JsonType;
use jsonschema::json::{self, JsonNumber, NodeIdentity};
use serde_json::Value;

use crate::error::{Issue, Issues};

pub(crate) enum Json<'a> {
    Null,
    Bool(bool),
    Number(Literal<'a>),
    String(Cow<'a, str>),
    Array(Vec<Json<'a>>),
    /// No key is repeated.
    Object(Vec<Member<'a>>),
    /// A value that breaks a rule of all JSON. That counts only if no repeated key replaces it.
    Faulty(Box<(Issue, Json<'a>)>),
}

pub(crate) type Member<'a> = (Cow<'a, str>, Json<'a>);

impl Json<'_> {
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Object(members) = self else {
            return None;
        };
        members.iter().find(|it| it.0 == key).map(|it| &it.1)
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// Moves the issue of each `Faulty` value to the list, and leaves the value itself.
    pub fn take_faults(&mut self, issues: &mut Issues) {
        match self {
            Self::Faulty(fault) => {
                issues.push(fault.0.clone());
                *self = std::mem::replace(&mut fault.1, Self::Null);
                self.take_faults(issues);
            }
            Self::Array(items) => {
                for (index, item) in items.iter_mut().enumerate() {
                    let earlier = issues.list().len();
                    item.take_faults(issues);
                    issues.nest(earlier, index);
                }
            }
            Self::Object(members) => {
                for (key, value) in members {
                    let earlier = issues.list().len();
                    value.take_faults(issues);
                    issues.nest(earlier, key);
                }
            }
            _ => {}
        }
    }
}

/// A number as it was written.
#[derive(Clone, Copy)]
pub(crate) struct Literal<'a>(pub &'a str);

impl Literal<'_> {
    /// Whether it has no fraction and no exponent.
    pub fn is_plain(self) -> bool {
        !self.0.bytes().any(|it| matches!(it, b'.' | b'e' | b'E'))
    }

    /// Infinite if it overflows.
    pub fn double(self) -> f64 {
        self.0.parse().expect("a JSON number is a float")
    }
}

impl JsonNumber for Literal<'_> {
    fn as_u64(&self) -> Option<u64> {
        self.0.parse().ok()
    }

    fn as_i64(&self) -> Option<i64> {
        self.0.parse().ok()
    }

    fn as_f64(&self) -> Option<f64> {
        Some(self.double().clamp(f64::MIN, f64::MAX))
    }

    fn as_str(&self) -> Cow<'_, str> {
        self.0.into()
    }

    fn to_number(&self) -> Cow<'_, serde_json::Number> {
        let number = self.as_f64().and_then(serde_json::Number::from_f64);
        Cow::Owned(number.expect("it is finite"))
    }

    fn is_integer(&self) -> bool {
        self.is_plain() || self.double().fract() == 0.0
    }
}

/// Names this representation to the validator.
pub(crate) struct Tree;

impl json::Json for Tree {
    type Node<'a> = &'a Json<'a>;
    type PreparedKey = String;
    type StringBuffer = ();

    // A lookup walks the members, so one pass over them is always cheaper.
    const KEYS_PER_LOOKUP: usize = 1 << 16;
    const MEMBERS_PER_PROPERTY: usize = 1 << 16;
    const ACYCLIC: bool = true;

    fn prepare_key(key: &str) -> String {
        key.to_owned()
    }

    fn with_string_node<T>(_: &mut (), text: &str, then: impl FnOnce(Self::Node<'_>) -> T) -> T {
        then(&Json::String(text.into()))
    }
}

/// Defines methods that each give what one variant holds.
macro_rules! accessors {
    ($($method:ident -> $type:ty: $variant:pat => $value:expr,)+) => {$(
        fn $method(&self) -> Option<$type> {
            if let $variant = self { Some($value) } else { None }
        }
    )+};
}

impl<'a> json::Node<'a, Tree> for &'a Json<'a> {
    type Object = Members<'a>;
    type Array = &'a [Json<'a>];
    type Number = Literal<'a>;

    accessors! {
        as_object -> Members<'a>: Json::Object(members) => Members(members.iter()),
        as_array -> &'a [Json<'a>]: Json::Array(items) => items,
        as_string -> Cow<'a, str>: Json::String(text) => Cow::Borrowed(text),
        as_number -> Literal<'a>: Json::Number(literal) => *literal,
        as_boolean -> bool: Json::Bool(flag) => *flag,
    }

    fn is_null(&self) -> bool {
        matches!(self, Json::Null)
    }

    fn json_type(&self) -> JsonType {
        match self {
            Json::Null | Json::Faulty(_) => JsonType::Null,
            Json::Bool(_) => JsonType::Boolean,
            Json::Number(_) => JsonType::Number,
            Json::String(_) => JsonType::String,
            Json::Array(_) => JsonType::Array,
            Json::Object(_) => JsonType::Object,
        }
    }

    /// The generator allows no other constants than these.
    fn equals_value(&self, constant: &Value) -> bool {
        match (self, constant) {
            (Json::Null, Value::Null) => true,
            (Json::Bool(flag), Value::Bool(wanted)) => flag == wanted,
            (Json::String(text), Value::String(wanted)) => text == wanted,
            _ => false,
        }
    }

    /// Only errors ask for it, and no issue quotes the record.
    fn to_value(&self) -> Cow<'a, Value> {
        Cow::Owned(Value::Null)
    }

    fn identity(&self) -> Option<NodeIdentity> {
        Some(NodeIdentity::new(std::ptr::from_ref(*self).addr()))
    }
}

#[derive(Clone)]
pub(crate) struct Members<'a>(Iter<'a, Member<'a>>);

impl<'a> Iterator for Members<'a> {
    type Item = (&'a str, &'a Json<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|(key, value)| (&**key, value))
    }
}

impl<'a> json::Object<'a, Tree> for Members<'a> {
    type Node = &'a Json<'a>;
    type MemberName = &'a str;
    type MembersIter = Self;

    fn len(&self) -> usize {
        self.0.len()
    }

    fn get(&self, key: &String) -> Option<Self::Node> {
        self.clone().find(|it| it.0 == key).map(|it| it.1)
    }

    fn members(&self) -> Self {
        self.clone()
    }
}

impl<'a> json::Array<'a, Tree> for &'a [Json<'a>] {
    type Node = &'a Json<'a>;
    type ElementsIter = Iter<'a, Json<'a>>;

    fn len(&self) -> usize {
        <[_]>::len(self)
    }

    fn elements(&self) -> Self::ElementsIter {
        self.iter()
    }
}
