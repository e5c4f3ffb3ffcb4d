// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! Free-form data.

use crate::tree::Literal;

/// A JSON object, with its keys in order.
pub type Map<T = Value> = indexmap::IndexMap<String, T>;

/// Any JSON value. Unlike serde_json's, it holds an integer of any size.
///
/// `into()` makes one from a scalar or a `serde_json::Value`. `serde_json::to_value` goes the other way, and refuses an
/// integer that it would have to round.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number that is written without a fraction or an exponent.
    Integer(i128),
    /// The decimal digits of such a number that is too large for `Integer`, after a `-` if it is negative.
    BigInteger(String),
    /// Any other number.
    Float(f64),
    /// A string.
    String(String),
    /// An array.
    Array(Vec<Value>),
    /// An object.
    Object(Map),
}

impl Value {
    /// The value of a JSON number.
    pub(crate) fn number(literal: Literal) -> Self {
        if !literal.is_plain() {
            return Self::Float(literal.double());
        }
        let big = |_| Self::BigInteger(literal.0.to_owned());
        literal.0.parse().map_or_else(big, Self::Integer)
    }
}

impl From<serde_json::Value> for Value {
    fn from(value: serde_json::Value) -> Self {
        use serde_json::Value as Json;
        match value {
            Json::Null => Self::Null,
            Json::Bool(flag) => Self::Bool(flag),
            Json::Number(number) => Self::number(Literal(&number.to_string())),
            Json::String(text) => Self::String(text),
            Json::Array(items) => Self::Array(items.into_iter().map(Self::from).collect()),
            Json::Object(map) => {
                Self::Object(map.into_iter().map(|(key, it)| (key, it.into())).collect())
            }
        }
    }
}

macro_rules! from_scalars {
    ($($variant:ident: $($type:ty),+;)+) => {$($(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )+)+};
}

from_scalars! {
    Bool: bool;
    Integer: i32, u32, i64, u64, i128;
    Float: f64;
    String: &str, String;
}
