// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! What the generated types are built with.

use serde::{Deserialize, Deserializer};

/// Lets serde read null in an optional field as a value, where it would otherwise read it as absence.
pub(crate) fn present<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    T::deserialize(deserializer).map(Some)
}

/// Implements `Typed` for a struct, given the key of each field.
macro_rules! typed_struct {
    ($name:ident: $($presence:ident $field:ident = $key:literal,)*) => {
        impl $crate::typed::Typed for $name {
            fn from_valid(node: jsonschema::json::JsonTextNode) -> Self {
                use jsonschema::json::{Node, Object};
                use $crate::typed::{Typed, VALIDATED};
                $(let mut $field = None;)*
                let mut unknown_fields = serde_json::Map::new();
                for (key, value) in node.as_object().expect(VALIDATED).members() {
                    match &*key {
                        $($key => $field = Some(Typed::from_valid(value)),)*
                        _ => _ = unknown_fields.insert(key.into_owned(), Typed::from_valid(value)),
                    }
                }
                Self { $($field: typed_struct!($presence $field),)* unknown_fields }
            }

            fn check_writable(&self, depth: usize) -> std::result::Result<(), $crate::Error> {
                $(
                    self.$field.check_writable(depth + 1).map_err(|error| error.under($key))?;
                    if self.unknown_fields.contains_key($key) {
                        let message = "is a declared field, so it must not be in `unknown_fields`";
                        return Err($crate::Error::new("not-json", message).under($key));
                    }
                )*
                self.unknown_fields.check_writable(depth)
            }
        }
    };
    (required $field:ident) => { $field.expect($crate::typed::VALIDATED) };
    (optional $field:ident) => { $field };
}

/// Implements `Typed` and `Display` for an enum, by the names that serde gives its variants.
macro_rules! typed_enum {
    ($name:ident) => {
        impl $crate::typed::Typed for $name {
            fn from_valid(node: jsonschema::json::JsonTextNode) -> Self {
                use serde::de::value::{Error, StrDeserializer};
                use $crate::typed::VALIDATED;
                let text = jsonschema::json::Node::as_string(&node).expect(VALIDATED);
                Self::deserialize(StrDeserializer::<Error>::new(&text)).expect(VALIDATED)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.serialize(out)
            }
        }
    };
}

/// Implements `Typed` and `Deserialize` for a union, given the key that tells its variants apart and each one's tag.
#[allow(unused_macros)]
macro_rules! typed_union {
    ($name:ident by $key:literal: $($variant:ident = $tag:literal,)*) => {
        impl $crate::typed::Typed for $name {
            fn from_valid(node: jsonschema::json::JsonTextNode) -> Self {
                use jsonschema::json::{Node, Object};
                use $crate::typed::{Typed, VALIDATED};

                let tag = node.as_object().and_then(|object| object.get(&$key.to_owned()));
                match tag.and_then(|tag| tag.as_string()).as_deref() {
                    $(Some($tag) => Self::$variant(Typed::from_valid(node)),)*
                    _ => unreachable!("{VALIDATED}"),
                }
            }

            fn check_writable(&self, depth: usize) -> std::result::Result<(), $crate::Error> {
                match self {
                    $(Self::$variant(variant) => variant.check_writable(depth),)*
                }
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                let value = Value::deserialize(from)?;
                let variant = match value[$key].as_str() {
                    $(Some($tag) => serde_json::from_value(value).map(Self::$variant),)*
                    _ => Err(serde::de::Error::custom(concat!("`", $key, "` names no variant"))),
                };
                variant.map_err(serde::de::Error::custom)
            }
        }
    };
}

#[allow(unused_imports)]
pub(crate) use {typed_enum, typed_struct, typed_union};
