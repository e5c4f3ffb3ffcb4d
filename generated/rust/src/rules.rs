// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! The checks that a schema file cannot state, as subschemas for the validator.

use jsonschema::json::{JsonText, JsonTextNode, Node, Object};
use jsonschema::{Keyword, ValidationError};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::contract::{LIMITS, Rule, RuleKind};
use crate::json_rules::{TOO_LARGE, is_plain_integer};

/// The keyword whose value is a [`Defect`]. It matches a value that has the defect.
pub(crate) const KEYWORD: &str = "defect";

#[derive(Serialize, Deserialize)]
pub(crate) enum Defect {
    /// A whole number with a fraction or an exponent. A true fraction is left to the schema's `type`.
    Notation,
    UnsafeInteger,
    Overflow,
    NotLess(String, String),
}

/// A subschema that refuses whatever `defect` matches. The error of a `not` carries the code and message.
///
/// A keyword's own error would not do: for it the library parses the value again with serde_json, and panics on
/// an object with that crate's private key.
pub(crate) fn refuse(mut defect: Value, code: &str, message: &str) -> Value {
    defect["code"] = code.into();
    defect["message"] = message.into();
    json!({ "not": defect })
}

pub(crate) fn of_rule(Rule { code, kind, .. }: &Rule) -> Value {
    match kind {
        RuleKind::LessThan { left, right } => {
            let defect = Defect::NotLess(left.clone(), right.clone());
            let message = format!("needs {left:?} to be less than {right:?}");
            refuse(json!({ KEYWORD: defect }), code, &message)
        }
        RuleKind::Timestamp { pattern } => {
            let defect = json!({ "not": { "pattern": pattern } });
            refuse(defect, code, "must be an ISO 8601 date, or date and time")
        }
    }
}

/// The checks that follow from a JSON Schema type, in the order in which they apply.
pub(crate) fn of_type(name: &Value) -> Vec<Value> {
    let check = |defect: Defect, code, message| refuse(json!({ KEYWORD: defect }), code, message);
    let notation = "must be written without a fraction or an exponent";
    let range = format!("must be between -{0} and {0}", LIMITS.max_integer_field);
    match name.as_str() {
        Some("integer") => vec![
            check(Defect::Notation, "integer-notation", notation),
            check(Defect::UnsafeInteger, "limit", &range),
        ],
        Some("number") => vec![check(Defect::Overflow, "non-finite", TOO_LARGE)],
        _ => Vec::new(),
    }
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
