//! The embedded schema with its rules, compiled by the jsonschema crate.

use std::sync::LazyLock;

use jsonschema::error::ValidationErrorKind as Kind;
use jsonschema::json::{JsonText, JsonTextNode};
use jsonschema::{PatternOptions, ValidationError, Validator};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::contract::{RULES, SCHEMA, items};
use crate::error::{Error, pointer_to};
use crate::rules::{self, Defect};

static VALIDATOR: LazyLock<Validator<JsonText>> = LazyLock::new(compile);

pub(crate) fn check(root: JsonTextNode) -> Result<(), Error> {
    VALIDATOR.validate(root).map_err(|error| explain(&error))
}

fn compile() -> Validator<JsonText> {
    let mut schema = SCHEMA.clone();
    for rule in &RULES.rules {
        for place in &rule.at {
            let subschema = schema.pointer_mut(&place[1..]);
            all_of(subschema.expect("a rule's place is in the schema")).push(rules::of_rule(rule));
        }
    }
    sharpen(&mut schema);
    jsonschema::options_for::<JsonText>()
        .offline()
        .with_pattern_options(PatternOptions::regex())
        .with_keyword(rules::KEYWORD, |_, defect, _| {
            Ok(Box::new(
                Defect::deserialize(defect).expect("it was written from one"),
            ))
        })
        .build(&schema)
        .expect("the embedded schema is valid")
}

fn all_of(schema: &mut Value) -> &mut Vec<Value> {
    let keywords = schema
        .as_object_mut()
        .expect("a schema with rules is an object");
    let list = keywords.entry("allOf").or_insert(json!([]));
    list.as_array_mut().expect("`allOf` is an array")
}

/// Adds the checks of numeric types, and makes the first error of any value name the defect itself.
fn sharpen(schema: &mut Value) {
    let Some(keywords) = schema.as_object_mut() else {
        return;
    };
    for (keyword, value) in keywords.iter_mut() {
        match (keyword.as_str(), value) {
            ("$defs" | "properties", Value::Object(named)) => named.values_mut().for_each(sharpen),
            ("anyOf", Value::Array(branches)) => branches.iter_mut().for_each(sharpen),
            ("items" | "additionalProperties", subschema) => sharpen(subschema),
            _ => {}
        }
    }
    if let Some(Value::Array(branches)) = keywords.remove("anyOf") {
        // Beside `properties` it is a rule across fields, which the object's description explains.
        let choice = if keywords.contains_key("properties") {
            let description = schema["description"].as_str().unwrap_or_default();
            let message = format!("has fields that do not go together. {description}");
            rules::refuse(json!({ "not": { "anyOf": branches } }), "schema", &message)
        } else {
            choose_between(branches)
        };
        all_of(schema).push(choice);
    }
    let types = items(&schema["type"]).chain([&schema["type"]]);
    let mut checks: Vec<Value> = types.flat_map(rules::of_type).collect();
    if !checks.is_empty() {
        checks.push(schema.take());
        *schema = json!({ "allOf": checks });
    }
}

/// An `anyOf` as an `if` that takes the same values, so that only the branch that was meant complains.
fn choose_between(mut branches: Vec<Value>) -> Value {
    if let Some(null) = branches.iter().position(|one| one["type"] == "null") {
        return json!({ "if": branches.remove(null), "else": choose_between(branches) });
    }
    let [first, second] = &branches[..] else {
        let keyword = if branches.len() == 1 {
            "allOf"
        } else {
            "anyOf"
        };
        return json!({ keyword: branches });
    };
    let forbidden = |key: &&Value| {
        let key = key.as_str().unwrap_or_default();
        resolve(second)["properties"][key] == false
    };
    match items(&resolve(first)["required"]).find(forbidden) {
        Some(key) => json!({ "if": { "required": [key] }, "then": first, "else": second }),
        None => json!({ "if": first, "else": second }),
    }
}

fn resolve(schema: &Value) -> &Value {
    let reference = schema["$ref"]
        .as_str()
        .filter(|_| schema["properties"].is_null());
    let target = reference.and_then(|place| SCHEMA.pointer(&place[1..]));
    target.map_or(schema, resolve)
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
