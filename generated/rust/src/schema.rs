// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! The embedded schema with its rules, compiled by the jsonschema crate.

use std::sync::LazyLock;

use jsonschema::error::ValidationErrorKind as Kind;
use jsonschema::json::{JsonText, JsonTextNode};
use jsonschema::{PatternOptions, ValidationError, Validator};
use serde::Deserialize;

use crate::contract::load;
use crate::error::{Error, pointer_to};
use crate::keyword::{Defect, KEYWORD};

static VALIDATOR: LazyLock<Validator<JsonText>> = LazyLock::new(compile);

pub(crate) fn check(root: JsonTextNode) -> Result<(), Error> {
    VALIDATOR.validate(root).map_err(|error| explain(&error))
}

fn compile() -> Validator<JsonText> {
    jsonschema::options_for::<JsonText>()
        .offline()
        .with_pattern_options(PatternOptions::regex())
        .with_keyword(KEYWORD, |_, defect, _| {
            let defect = Defect::deserialize(defect).expect("the generator knows the defects");
            Ok(Box::new(defect))
        })
        .build(&load(include_str!("schema.json")))
        .expect("the embedded schema is valid")
}

fn explain(error: &ValidationError) -> Error {
    let mut path = error.instance_path().to_string();
    let (code, message) = match error.kind() {
        Kind::Not { schema } => {
            let text = |key| schema[key].as_str().unwrap_or_default();
            (text("code"), text("message").to_owned())
        }
        Kind::Required { property } => {
            path += &pointer_to(property.as_str().unwrap_or_default());
            ("schema", "is required".to_owned())
        }
        // A masked message quotes only the schema, never the record.
        _ => ("schema", error.masked_with("the value").to_string()),
    };
    Error {
        path,
        ..Error::new(code, message)
    }
}
