//! The keyword by which the embedded schema states what JSON Schema cannot.

use jsonschema::json::{JsonText, JsonTextNode, Node, Object};
use jsonschema::{Keyword, ValidationError};
use serde::Deserialize;

use crate::contract::LIMITS;
use crate::json_rules::is_plain_integer;

/// The keyword whose value is a [`Defect`]. It matches a value that has the defect.
pub(crate) const KEYWORD: &str = "defect";

#[derive(Deserialize)]
pub(crate) enum Defect {
    /// A whole number with a fraction or an exponent. A true fraction is left to the schema's `type`.
    Notation,
    UnsafeInteger,
    Overflow,
    NotLess(String, String),
}

impl Defect {
    /// None for a value of a type that the defect is not about.
    fn is_in(&self, node: JsonTextNode) -> Option<bool> {
        Some(match self {
            Self::Notation => {
                let number = node.as_number()?;
                !is_plain_integer(&number) && number.as_f64()?.fract() == 0.0
            }
            Self::UnsafeInteger => {
                let value = node.as_number()?.as_f64();
                value.is_none_or(|value| value.abs() > LIMITS.max_integer_field as f64)
            }
            Self::Overflow => node.as_number()?.as_f64().is_none(),
            Self::NotLess(left, right) => {
                let field = |key| node.as_object()?.get(key)?.as_number()?.as_f64();
                field(left)? >= field(right)?
            }
        })
    }
}

impl<'i> Keyword<'i, JsonText> for Defect {
    fn is_valid(&self, node: JsonTextNode<'i>) -> bool {
        self.is_in(node) == Some(true)
    }

    fn validate(&self, node: JsonTextNode<'i>) -> Result<(), ValidationError<'i>> {
        let matched = self.is_valid(node).then_some(());
        matched.ok_or_else(|| ValidationError::custom("has no such defect"))
    }
}
