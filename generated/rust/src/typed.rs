// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! Between JSON text and the types. Neither way goes through serde, which cannot carry an integer of any size.

use jsonschema::JsonType;
use jsonschema::json::{Array, JsonTextNode, Node, Object};

use crate::error::Issue;
use crate::parse::literal;
use crate::writer::Writer;
use crate::{Map, Value};

pub(crate) const VALIDATED: &str = "the types take whatever the schema does";

pub(crate) trait Typed {
    /// Converts a value that the schema accepted.
    fn from_valid(node: JsonTextNode) -> Self
    where
        Self: Sized;

    /// Appends its JSON, in which containers may nest `room` levels deep.
    fn write(&self, out: &mut Writer, room: usize);
}

/// Implements `Typed` for a scalar, given how to read it from a node.
macro_rules! typed_scalar {
    ($type:ty, |$node:ident| $read:expr) => {
        impl Typed for $type {
            fn from_valid($node: JsonTextNode) -> Self {
                $read.expect(VALIDATED)
            }

            fn write(&self, out: &mut Writer, _: usize) {
                out.scalar(self);
            }
        }
    };
}

typed_scalar!((), |node| node.is_null().then_some(()));
typed_scalar!(bool, |node| node.as_boolean());
typed_scalar!(i64, |node| literal(node).and_then(|it| it.parse().ok()));
// This goes through serde_json, which undoes escapes much faster than `as_string` does.
typed_scalar!(String, |node| serde_json::from_value::<Self>(
    node.to_value().into_owned()
));

impl Typed for f64 {
    fn from_valid(node: JsonTextNode) -> Self {
        literal(node)
            .and_then(|it| it.parse().ok())
            .expect(VALIDATED)
    }

    fn write(&self, out: &mut Writer, _: usize) {
        if self.is_finite() {
            return out.scalar(self);
        }
        let message = format!("is {self}, which JSON cannot hold");
        out.refuse(Issue::new("non-finite", message));
    }
}

impl<T: Typed> Typed for Option<T> {
    fn from_valid(node: JsonTextNode) -> Self {
        (!node.is_null()).then(|| T::from_valid(node))
    }

    fn write(&self, out: &mut Writer, room: usize) {
        match self {
            Some(value) => value.write(out, room),
            None => out.scalar(()),
        }
    }
}

impl<T: Typed> Typed for Box<T> {
    fn from_valid(node: JsonTextNode) -> Self {
        Self::new(T::from_valid(node))
    }

    fn write(&self, out: &mut Writer, room: usize) {
        T::write(self, out, room);
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn from_valid(node: JsonTextNode) -> Self {
        let array = node.as_array().expect(VALIDATED);
        let mut items = Self::with_capacity(array.len());
        items.extend(array.elements().map(T::from_valid));
        items
    }

    fn write(&self, out: &mut Writer, room: usize) {
        out.array(self, room);
    }
}

impl<T: Typed> Typed for Map<T> {
    fn from_valid(node: JsonTextNode) -> Self {
        let object = node.as_object().expect(VALIDATED);
        let mut map = Self::with_capacity(object.len());
        for (key, value) in object.members() {
            map.insert(key.into_owned(), T::from_valid(value));
        }
        map
    }

    fn write(&self, out: &mut Writer, room: usize) {
        out.object(&[], self, room);
    }
}

impl Typed for Value {
    fn from_valid(node: JsonTextNode) -> Self {
        match node.json_type() {
            JsonType::Object => Self::Object(Typed::from_valid(node)),
            JsonType::Array => Self::Array(Typed::from_valid(node)),
            JsonType::String => Self::String(Typed::from_valid(node)),
            JsonType::Boolean => Self::Bool(Typed::from_valid(node)),
            _ => literal(node).map_or(Self::Null, Self::number),
        }
    }

    fn write(&self, out: &mut Writer, room: usize) {
        match self {
            Self::Object(map) => map.write(out, room),
            Self::Array(items) => items.write(out, room),
            Self::Float(number) => number.write(out, room),
            Self::BigInteger(text) if is_decimal(text) => out.json.extend(text.as_bytes()),
            Self::BigInteger(_) => out.refuse(Issue::new("not-json", "is not a decimal integer")),
            scalar => out.scalar(scalar),
        }
    }
}

fn is_decimal(text: &str) -> bool {
    match text.strip_prefix('-').unwrap_or(text).as_bytes() {
        [b'1'..=b'9', rest @ ..] => rest.iter().all(u8::is_ascii_digit),
        other => other == b"0",
    }
}
