// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! Between JSON and the types. Neither way goes through serde, which cannot carry an integer of any size.

use crate::error::Issue;
use crate::tree::Json;
use crate::writer::Writer;
use crate::{Map, Value};

pub(crate) const VALIDATED: &str = "the types take whatever the schema does";

/// Gives what a node holds, which must be of this variant.
macro_rules! held {
    ($variant:ident in $node:expr) => {
        match $node {
            $crate::tree::Json::$variant(value) => value,
            _ => unreachable!("{}", $crate::typed::VALIDATED),
        }
    };
}
pub(crate) use held;

pub(crate) trait Typed {
    /// Converts a value that the schema accepted.
    fn from_valid(node: Json) -> Self
    where
        Self: Sized;

    /// Appends its JSON, in which containers may nest `room` levels deep.
    fn write(&self, out: &mut Writer, room: usize);
}

/// Implements `Typed` for a scalar, given how to read it from a node.
macro_rules! typed_scalar {
    ($type:ty, |$node:ident| $read:expr) => {
        impl Typed for $type {
            fn from_valid($node: Json) -> Self {
                $read
            }

            fn write(&self, out: &mut Writer, _: usize) {
                out.scalar(self);
            }
        }
    };
}

typed_scalar!((), |_node| {});
typed_scalar!(bool, |node| held!(Bool in node));
typed_scalar!(i64, |node| held!(Number in node)
    .0
    .parse()
    .expect(VALIDATED));
typed_scalar!(String, |node| held!(String in node).into_owned());

impl Typed for f64 {
    fn from_valid(node: Json) -> Self {
        held!(Number in node).double()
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
    fn from_valid(node: Json) -> Self {
        (!matches!(node, Json::Null)).then(|| T::from_valid(node))
    }

    fn write(&self, out: &mut Writer, room: usize) {
        match self {
            Some(value) => value.write(out, room),
            None => out.scalar(()),
        }
    }
}

impl<T: Typed> Typed for Box<T> {
    fn from_valid(node: Json) -> Self {
        Self::new(T::from_valid(node))
    }

    fn write(&self, out: &mut Writer, room: usize) {
        T::write(self, out, room);
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn from_valid(node: Json) -> Self {
        held!(Array in node)
            .into_iter()
            .map(T::from_valid)
            .collect()
    }

    fn write(&self, out: &mut Writer, room: usize) {
        out.array(self, room);
    }
}

impl<T: Typed> Typed for Map<T> {
    fn from_valid(node: Json) -> Self {
        let members = held!(Object in node).into_iter();
        members
            .map(|(key, it)| (key.into_owned(), T::from_valid(it)))
            .collect()
    }

    fn write(&self, out: &mut Writer, room: usize) {
        out.object(&[], self, room);
    }
}

impl Typed for Value {
    fn from_valid(node: Json) -> Self {
        match node {
            Json::Object(_) => Self::Object(Typed::from_valid(node)),
            Json::Array(_) => Self::Array(Typed::from_valid(node)),
            Json::String(text) => Self::String(text.into_owned()),
            Json::Number(literal) => Self::number(literal),
            Json::Bool(flag) => Self::Bool(flag),
            Json::Null | Json::Faulty(_) => Self::Null,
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
