//! Runs the cases of `conformance/cases.jsonl`, which `rampart-trace vendor` puts beside this crate.

use std::fs;

use rampart_trace::{deserialize_record, serialize_record};
use serde::Deserialize;
use serde_json::{Number, Value};

/// The codes that every language must give. For the other defects, its own parser may refuse first.
const EXACT_CODES: [&str; 5] = [
    "schema",
    "unsupported-version",
    "timestamp",
    "index-range",
    "integer-notation",
];

#[derive(Deserialize)]
struct Case {
    name: Option<String>,
    text: String,
    valid: bool,
    code: Option<String>,
    /// The path of the issue, or of an ancestor.
    path: Option<String>,
}

#[test]
fn every_case_gets_its_verdict() {
    // Cargo starts a test in its package's folder.
    let lines = fs::read_to_string("conformance/cases.jsonl").expect("conformance/cases.jsonl");
    let cases: Vec<Case> = serde_json::Deserializer::from_str(&lines)
        .into_iter()
        .map(|case| case.expect("each line is a case"))
        .collect();
    assert!(!cases.is_empty(), "there are no cases");
    let faults: Vec<String> = cases
        .iter()
        .filter_map(|case| {
            let name = case.name.as_ref().unwrap_or(&case.text);
            Some(format!("{name}: {}", run(case).err()?))
        })
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn run(case: &Case) -> Result<(), Box<dyn std::error::Error>> {
    let outcome = deserialize_record(&case.text);
    if case.valid {
        let record = outcome?;
        let written = serialize_record(&record)?;
        // serde_json cannot parse every valid text, such as one where a repeated key hides a lone surrogate.
        let changed = match serde_json::from_str(&case.text) {
            Ok(before) => !same(&before, &serde_json::from_str(&written)?),
            Err(_) => false,
        };
        if changed || deserialize_record(&written)? != record {
            return Err(format!("came back as {written}").into());
        }
        return Ok(());
    }
    let error = outcome.err().ok_or("was taken")?;
    let Some(code) = case.code.as_deref().filter(|it| EXACT_CODES.contains(it)) else {
        return Ok(());
    };
    let path = case.path.as_deref().unwrap_or_default();
    if error.code == code && format!("{}/", error.path).starts_with(&format!("{path}/")) {
        return Ok(());
    }
    Err(format!("expected {code} at \"{path}\", but got {error}").into())
}

fn same(before: &Value, after: &Value) -> bool {
    match (before, after) {
        (Value::Number(a), Value::Number(b)) => same_number(a, b),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            let kept = |(key, a)| b.get::<String>(key).is_some_and(|b| same(a, b));
            a.len() == b.len() && a.iter().all(kept)
        }
        _ => before == after,
    }
}

/// Numbers keep their value, not their spelling. Two integers must agree in every digit.
fn same_number(a: &Number, b: &Number) -> bool {
    let is_float = |number: &Number| number.as_str().contains(['.', 'e', 'E']);
    let by_value = is_float(a) || is_float(b) || a.as_f64() == Some(0.0);
    a == b || (by_value && a.as_f64() == b.as_f64())
}
