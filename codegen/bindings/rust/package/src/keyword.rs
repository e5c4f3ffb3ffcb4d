//! The keyword by which the embedded schema states what JSON Schema cannot.

use jsonschema::json::Node;
use jsonschema::{Keyword, ValidationError};
use serde::Deserialize;

use crate::contract::LIMITS;
use crate::tree::{Json, Tree};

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
    fn is_in(&self, node: &Json) -> Option<bool> {
        let double = |node: &Json| Some(node.as_number()?.double());
        Some(match self {
            Self::Notation => !node.as_number()?.is_plain() && double(node)?.fract() == 0.0,
            Self::UnsafeInteger => double(node)?.abs() > LIMITS.max_integer_field as f64,
            Self::Overflow => double(node)?.is_infinite(),
            Self::NotLess(left, right) => {
                let field = |key| double(node.get(key)?);
                field(left)? >= field(right)?
            }
        })
    }
}

impl<'i> Keyword<'i, Tree> for Defect {
    fn is_valid(&self, node: &'i Json<'i>) -> bool {
        self.is_in(node) == Some(true)
    }

    fn validate(&self, node: &'i Json<'i>) -> Result<(), ValidationError<'i>> {
        let matched = self.is_valid(node).then_some(());
        matched.ok_or_else(|| ValidationError::custom("has no such defect"))
    }
}
