//! The schema, rules and limits that are embedded in the crate.

use std::sync::LazyLock;

use jsonschema::json::{JsonTextNode, Node, Object};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use crate::error::{Error, printable};

#[derive(Deserialize)]
pub(crate) struct Limits {
    pub max_depth: usize,
    pub max_integer_digits: usize,
    pub max_integer_field: u64,
    pub max_record_bytes: usize,
}

#[derive(Deserialize)]
pub(crate) struct RulesFile {
    pub rules: Vec<Rule>,
}

#[derive(Deserialize)]
pub(crate) struct Rule {
    pub code: String,
    /// The subschemas whose values it applies to.
    pub at: Vec<String>,
    #[serde(flatten)]
    pub kind: RuleKind,
}

#[derive(Deserialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub(crate) enum RuleKind {
    LessThan { left: String, right: String },
    Timestamp { pattern: String },
}

pub(crate) static SCHEMA: LazyLock<Value> = LazyLock::new(|| load(include_str!("schema.json")));
pub(crate) static RULES: LazyLock<RulesFile> = LazyLock::new(|| load(include_str!("rules.json")));
pub(crate) static LIMITS: LazyLock<Limits> = LazyLock::new(|| load(include_str!("limits.json")));

/// The key and value by which a record names its version: the first required field with a constant string.
static STAMP: LazyLock<(String, &str)> = LazyLock::new(|| {
    items(&SCHEMA["required"])
        .filter_map(Value::as_str)
        .find_map(|key| Some((key.into(), SCHEMA["properties"][key]["const"].as_str()?)))
        .expect("the embedded schema names a version")
});

fn load<T: DeserializeOwned>(text: &str) -> T {
    serde_json::from_str(text).expect("the embedded contract is well-formed")
}

/// The items of an array, or none for any other value.
pub(crate) fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// Refuses an object that does not name this version. Anything but an object is left to the schema.
pub(crate) fn check_version(root: JsonTextNode) -> Result<(), Error> {
    let (key, wanted) = &*STAMP;
    let found = match root.as_object().map(|object| object.get(key)) {
        None => return Ok(()),
        Some(None) => "missing".to_owned(),
        Some(Some(value)) => match value.as_string() {
            Some(text) if text == *wanted => return Ok(()),
            Some(text) => format!("\"{}\"", printable(&text)),
            None => "not a string".to_owned(),
        },
    };
    let advice = "for an older record, run `rampart-trace migrate`";
    let message = format!("is {found}, and this reader takes \"{wanted}\"; {advice}");
    Err(Error::new("unsupported-version", message).under(key))
}
