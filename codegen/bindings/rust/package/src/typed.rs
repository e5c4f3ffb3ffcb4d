//! Between validated JSON and the types.
//!
//! Reading does not go through serde, which refuses repeated keys, and takes an object whose key is
//! `$serde_json::private::Number` for a number.

use std::collections::BTreeMap;
use std::fmt::Display;

use jsonschema::JsonType;
use jsonschema::json::{Array, JsonTextNode, Node, Object};
use serde_json::{Map, Value};

use crate::contract::LIMITS;
use crate::error::Error;
use crate::json_rules::too_deep;

pub(crate) const VALIDATED: &str = "the types take whatever the schema does";

pub(crate) trait Typed: Sized {
    /// Converts a value that the schema accepted.
    fn from_valid(node: JsonTextNode) -> Self;

    /// Refuses what serde would write as something else. `depth` counts the containers around the value.
    fn check_writable(&self, _depth: usize) -> Result<(), Error> {
        Ok(())
    }
}

impl Typed for () {
    fn from_valid(_: JsonTextNode) {}
}

impl Typed for bool {
    fn from_valid(node: JsonTextNode) -> Self {
        node.as_boolean().expect(VALIDATED)
    }
}

impl Typed for String {
    fn from_valid(node: JsonTextNode) -> Self {
        // This goes through serde_json, which undoes escapes much faster than `as_string` does.
        match node.to_value().into_owned() {
            Value::String(text) => text,
            _ => unreachable!("{VALIDATED}"),
        }
    }
}

impl Typed for i64 {
    fn from_valid(node: JsonTextNode) -> Self {
        node.as_number()
            .and_then(|it| it.as_i64())
            .expect(VALIDATED)
    }
}

impl Typed for f64 {
    fn from_valid(node: JsonTextNode) -> Self {
        node.as_number()
            .and_then(|it| it.as_f64())
            .expect(VALIDATED)
    }

    fn check_writable(&self, _: usize) -> Result<(), Error> {
        if self.is_finite() {
            return Ok(());
        }
        let message = format!("is {self}, which JSON cannot hold");
        Err(Error::new("non-finite", message))
    }
}

impl<T: Typed> Typed for Option<T> {
    fn from_valid(node: JsonTextNode) -> Self {
        (!node.is_null()).then(|| T::from_valid(node))
    }

    fn check_writable(&self, depth: usize) -> Result<(), Error> {
        self.as_ref().map_or(Ok(()), |it| it.check_writable(depth))
    }
}

impl<T: Typed> Typed for Box<T> {
    fn from_valid(node: JsonTextNode) -> Self {
        Self::new(T::from_valid(node))
    }

    fn check_writable(&self, depth: usize) -> Result<(), Error> {
        match depth < LIMITS.max_depth {
            true => self.as_ref().check_writable(depth),
            false => Err(too_deep()),
        }
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn from_valid(node: JsonTextNode) -> Self {
        let array = node.as_array().expect(VALIDATED);
        let mut items = Self::with_capacity(array.len());
        items.extend(array.elements().map(T::from_valid));
        items
    }

    fn check_writable(&self, depth: usize) -> Result<(), Error> {
        check_members(self.iter().enumerate(), depth)
    }
}

impl<T: Typed> Typed for BTreeMap<String, T> {
    fn from_valid(node: JsonTextNode) -> Self {
        members(node).collect()
    }

    fn check_writable(&self, depth: usize) -> Result<(), Error> {
        check_members(self, depth)
    }
}

impl Typed for Map<String, Value> {
    fn from_valid(node: JsonTextNode) -> Self {
        members(node).collect()
    }

    fn check_writable(&self, depth: usize) -> Result<(), Error> {
        check_members(self, depth)
    }
}

impl Typed for Value {
    fn from_valid(node: JsonTextNode) -> Self {
        match node.json_type() {
            JsonType::Object => Self::Object(Typed::from_valid(node)),
            JsonType::Array => Self::Array(Typed::from_valid(node)),
            JsonType::String => Self::String(Typed::from_valid(node)),
            JsonType::Boolean => Self::Bool(Typed::from_valid(node)),
            _ => node.as_number().map_or(Self::Null, Self::Number),
        }
    }

    fn check_writable(&self, depth: usize) -> Result<(), Error> {
        match self {
            Self::Object(map) => map.check_writable(depth),
            Self::Array(items) => items.check_writable(depth),
            _ => Ok(()),
        }
    }
}

fn members<T: Typed>(node: JsonTextNode<'_>) -> impl Iterator<Item = (String, T)> {
    let members = node.as_object().expect(VALIDATED).members();
    members.map(|(key, value)| (key.into_owned(), T::from_valid(value)))
}

fn check_members<'a, T: Typed + 'a>(
    members: impl IntoIterator<Item = (impl Display, &'a T)>,
    depth: usize,
) -> Result<(), Error> {
    if depth >= LIMITS.max_depth {
        return Err(too_deep());
    }
    for (key, value) in members {
        value
            .check_writable(depth + 1)
            .map_err(|error| error.under(key))?;
    }
    Ok(())
}
