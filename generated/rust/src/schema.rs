// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! The embedded schema with its rules, compiled by the jsonschema crate.

use std::collections::HashSet;

use jsonschema::error::ValidationErrorKind as Kind;
use jsonschema::{PatternOptions, ValidationError, Validator};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::contract::{LIMITS, load};
use crate::error::{Issue, Issues, pointer_to};
use crate::keyword::{Defect, KEYWORD};
use crate::tree::{Json, Tree};
use crate::typed::Typed;

/// The validator builds all its errors or only the first. For more keys and values, all could take gigabytes.
const MAX_VALUES_TO_LIST: usize = 200_000;

/// A struct or union that the schema defines.
pub(crate) trait Described: Typed {
    const IS_RECORD: bool;

    fn schema() -> &'static Schema;

    /// A part is at least one level down in its record.
    fn max_depth() -> usize {
        LIMITS.max_depth - usize::from(!Self::IS_RECORD)
    }
}

pub(crate) struct Schema(Validator<Tree>);

impl Schema {
    pub fn compile(definition: &str) -> Self {
        let mut record: Value = load(include_str!("schema.json"));
        let mut definitions = std::mem::replace(&mut record["$defs"], json!({}));
        definitions["ResultRecord"] = record;
        let mut schema = definitions[definition].clone();
        schema["$defs"] = definitions;
        let validator = jsonschema::options_for::<Tree>()
            .offline()
            .with_pattern_options(PatternOptions::regex())
            .with_keyword(KEYWORD, |_, defect, _| {
                let defect = Defect::deserialize(defect).expect("the generator knows the defects");
                Ok(Box::new(defect))
            })
            .build(&schema);
        Self(validator.expect("the embedded schema is valid"))
    }

    /// Adds one issue for each defect that is not among them yet. `root` has so many keys and `values`.
    pub fn check(&self, root: &Json, values: usize, issues: &mut Issues) {
        if self.0.is_valid(root) {
            return;
        }
        let errors: Vec<_> = match values <= MAX_VALUES_TO_LIST {
            true => self.0.iter_errors(root).map(explain).collect(),
            false => Vec::from_iter(self.0.validate(root).err().map(explain)),
        };
        let all = issues.list().iter().chain(errors.iter().map(|it| &it.0));
        let faulty: HashSet<_> = all.map(|issue| issue.path.clone()).collect();
        for (issue, fields) in errors {
            let is_known = match fields.is_empty() {
                true => issues.list().iter().any(|it| it.path == issue.path),
                false => fields.iter().any(|field| faulty.contains(field)),
            };
            if !is_known {
                issues.push(issue);
            }
        }
    }
}

/// The issue, and for a rule across fields their paths.
fn explain(error: ValidationError) -> (Issue, Vec<String>) {
    let mut path = error.instance_path().to_string();
    let mut fields = Vec::new();
    let path_of = |key: &Value| path.clone() + &pointer_to(key.as_str().unwrap_or_default());
    let mut issue = match error.kind() {
        Kind::Not { schema } => {
            fields.extend(schema["keys"].as_array().into_iter().flatten().map(path_of));
            let text = |key| schema[key].as_str().unwrap_or_default();
            Issue::new(text("code"), text("message"))
        }
        Kind::Required { property } => {
            path = path_of(property);
            Issue::new("schema", "is required")
        }
        Kind::Enum { options } => Issue::new("schema", format!("must be one of {options}")),
        // A masked message quotes only the schema, never the record.
        _ => Issue::new("schema", error.masked_with("the value")),
    };
    issue.path = path;
    (issue, fields)
}
