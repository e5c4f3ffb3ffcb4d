// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! What the generated types are built with.

/// Implements serde's traits through the codec, given the name of the type in the schema.
macro_rules! described {
    ($name:ident as $definition:literal) => {
        impl $crate::schema::Described for $name {
            const IS_RECORD: bool = matches!($definition.as_bytes(), b"ResultRecord");

            fn schema() -> &'static $crate::schema::Schema {
                static SCHEMA: std::sync::OnceLock<$crate::schema::Schema> =
                    std::sync::OnceLock::new();
                SCHEMA.get_or_init(|| $crate::schema::Schema::compile($definition))
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(
                &self,
                out: S,
            ) -> std::result::Result<S::Ok, S::Error> {
                let value = $crate::Codec::default().convert::<Self, $crate::Value>(self);
                value.map_err(serde::ser::Error::custom)?.serialize(out)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(
                from: D,
            ) -> std::result::Result<Self, D::Error> {
                let value = $crate::Value::deserialize(from)?;
                $crate::Codec::default()
                    .convert::<Self, Self>(&value)
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Implements `Typed` for a struct, given the key of each field.
macro_rules! typed_struct {
    ($name:ident as $definition:literal: $($presence:ident $field:ident = $key:literal,)*) => {
        $crate::fields::described!($name as $definition);

        impl $crate::typed::Typed for $name {
            fn from_valid(node: $crate::tree::Json) -> Self {
                use $crate::typed::Typed;
                $(let mut $field = None;)*
                let mut unknown_fields = Map::new();
                for (key, value) in $crate::typed::held!(Object in node) {
                    match &*key {
                        $($key => $field = Some(Typed::from_valid(value)),)*
                        _ => _ = unknown_fields.insert(key.into_owned(), Typed::from_valid(value)),
                    }
                }
                Self { $($field: typed_struct!(read $presence $field),)* unknown_fields }
            }

            fn write(&self, out: &mut $crate::writer::Writer, room: usize) {
                let declared = [$(($key, typed_struct!(write $presence self.$field)),)*];
                out.object(&declared, &self.unknown_fields, room);
            }
        }
    };
    (read required $field:ident) => { $field.expect($crate::typed::VALIDATED) };
    (read optional $field:ident) => { $field };
    (write required $field:expr) => { Some(&$field as &dyn $crate::typed::Typed) };
    (write optional $field:expr) => { $field.as_ref().map(|it| it as &dyn $crate::typed::Typed) };
}

/// Implements `Typed`, `Display` and serde's traits for an enum, given each variant's string, and the variant that
/// holds any other.
macro_rules! typed_enum {
    ($name:ident $(or $other:ident)?: $($variant:ident = $text:literal,)*) => {
        impl $name {
            /// The string that stands for it in a record.
            pub fn as_str(&self) -> &str {
                match self {
                    $(Self::$variant => $text,)*
                    $(Self::$other(text) => text,)?
                }
            }

            fn named(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$variant),)*
                    _ => None$(.or(Some(Self::$other(text.to_owned()))))?,
                }
            }
        }

        impl $crate::typed::Typed for $name {
            fn from_valid(node: $crate::tree::Json) -> Self {
                node.as_str().and_then(Self::named).expect($crate::typed::VALIDATED)
            }

            fn write(&self, out: &mut $crate::writer::Writer, _: usize) {
                out.scalar(self);
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.pad(self.as_str())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
                out.serialize_str(self.as_str())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                let text = String::deserialize(from)?;
                Self::named(&text).ok_or_else(|| serde::de::Error::unknown_variant(&text, &[$($text),*]))
            }
        }
    };
}

/// Implements `Typed` for a union, given the key that tells its variants apart and each one's tag.
#[allow(unused_macros)]
macro_rules! typed_union {
    ($name:ident as $definition:literal by $key:literal: $($variant:ident = $tag:literal,)*) => {
        $crate::fields::described!($name as $definition);

        impl $crate::typed::Typed for $name {
            fn from_valid(node: $crate::tree::Json) -> Self {
                use $crate::typed::{Typed, VALIDATED};

                match node.get($key).and_then(|tag| tag.as_str()) {
                    $(Some($tag) => Self::$variant(Typed::from_valid(node)),)*
                    _ => unreachable!("{VALIDATED}"),
                }
            }

            fn write(&self, out: &mut $crate::writer::Writer, room: usize) {
                match self {
                    $(Self::$variant(variant) => variant.write(out, room),)*
                }
            }
        }
    };
}

#[allow(unused_imports)]
pub(crate) use {described, typed_enum, typed_struct, typed_union};
