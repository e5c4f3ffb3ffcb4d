//! A [`Value`] through serde: exact, or refused. The other types go through serde as one.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::tree::Literal;
use crate::{Map, Value};

/// With `arbitrary_precision`, serde_json hands a number over as an object with this one key.
const NUMBER_KEY: &str = "$serde_json::private::Number";

/// Whether another crate in the build has turned that feature on.
fn host_keeps_digits() -> bool {
    "1e999".parse::<serde_json::Number>().is_ok()
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let refuse = |message: &str| Err(ser::Error::custom(message));
        match self {
            Self::Null => out.serialize_unit(),
            Self::Bool(flag) => flag.serialize(out),
            // Some formats have no 128-bit integers.
            Self::Integer(number) => match (i64::try_from(*number), u64::try_from(*number)) {
                (Ok(signed), _) => signed.serialize(out),
                (_, Ok(unsigned)) => unsigned.serialize(out),
                _ => number.serialize(out),
            },
            Self::BigInteger(_) => {
                refuse("an integer is too large for serde; use `rampart_trace::serialize_record`")
            }
            Self::Float(number) if number.is_finite() => number.serialize(out),
            Self::Float(_) => refuse("JSON has no NaN or Infinity"),
            Self::String(text) => text.serialize(out),
            Self::Array(items) => items.serialize(out),
            Self::Object(map) => map.serialize(out),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! visit_scalars {
    ($($method:ident: $type:ty),+) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )+};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a JSON value")
    }

    visit_scalars!(visit_bool: bool, visit_str: &str);
    visit_scalars!(visit_i64: i64, visit_u64: u64, visit_i128: i128);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_u128<E>(self, number: u128) -> Result<Value, E> {
        Ok(Value::number(Literal(&number.to_string())))
    }

    /// serde_json rounds an integer that 64 bits cannot hold to a float, and does not say so.
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        if number <= i64::MIN as f64 || number >= u64::MAX as f64 {
            let advice = "use `rampart_trace::deserialize_record`";
            let message = format!("{number:e} may be an integer that was rounded; {advice}");
            return Err(E::custom(message));
        }
        Ok(Value::Float(number))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut from: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| from.next_element().transpose());
        items.collect::<Result<_, _>>().map(Value::Array)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut from: A) -> Result<Value, A::Error> {
        let mut map = Map::new();
        while let Some(key) = from.next_key::<String>()? {
            if key == NUMBER_KEY && map.is_empty() && host_keeps_digits() {
                return from.next_value_seed(Digits);
            }
            map.insert(key, from.next_value()?);
        }
        Ok(Value::Object(map))
    }
}

/// What stands under [`NUMBER_KEY`]. The parser gives a number's digits as an owned string and only lends a string of
/// the text, so an object that really has the key is refused.
struct Digits;

impl<'de> DeserializeSeed<'de> for Digits {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        from.deserialize_any(self)
    }
}

#[allow(clippy::serde_api_misuse)]
impl Visitor<'_> for Digits {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("no private key of serde_json; use `rampart_trace::deserialize_record`")
    }

    fn visit_string<E: de::Error>(self, digits: String) -> Result<Value, E> {
        let number: serde_json::Number = digits.parse().map_err(E::custom)?;
        Ok(Value::number(Literal(&number.to_string())))
    }
}
