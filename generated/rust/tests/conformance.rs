// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! Runs the cases in `conformance/`, which `rampart-trace vendor` puts beside this crate.

use std::fs;
use std::io::{self, Read};

use rampart_trace::{Codec, ReadError, deserialize_record, serialize_record};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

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

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    name: String,
    hex: String,
    max_bytes: usize,
    entries: Vec<Entry>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    line: usize,
    code: Option<String>,
    #[serde(default)]
    cut_short: bool,
}

fn load<T: DeserializeOwned>(name: &str) -> Vec<T> {
    // Cargo starts a test in its package's folder.
    let lines = fs::read_to_string(format!("conformance/{name}")).expect(name);
    assert!(!lines.is_empty(), "{name} has no cases");
    let case = |line| serde_json::from_str(line).expect("each line is a case");
    lines.lines().map(case).collect()
}

#[test]
fn every_case_gets_its_verdict() {
    let faults: Vec<String> = load::<Case>("cases.jsonl")
        .iter()
        .filter_map(|case| {
            let name = case.name.as_ref().unwrap_or(&case.text);
            Some(format!("{name}: {}", run(case).err()?))
        })
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A stream that gives at most so many bytes at a time.
struct Chunks<'a>(&'a [u8], usize);

impl Read for Chunks<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(into)
    }
}

#[test]
fn every_stream_gives_its_entries() {
    for Stream {
        name,
        hex,
        max_bytes,
        entries,
    } in load("streams.jsonl")
    {
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).expect("hexadecimal");
        let bytes: Vec<u8> = (0..hex.len()).step_by(2).map(byte).collect();
        for size in [1, 2, 7, bytes.len()] {
            let mut found = Vec::new();
            for item in (Codec { max_bytes }).read_records(Chunks(&bytes, size)) {
                let (line, code, message) = match item {
                    Ok((line, _)) => (line, None, String::new()),
                    Err(ReadError::Invalid { line, error }) => {
                        (line, Some(error.code), error.message)
                    }
                    Err(error) => panic!("{name}: {error}"),
                };
                let must_say_so = entries.iter().any(|it| it.line == line && it.cut_short);
                let cut_short = must_say_so && message.contains("cut short");
                found.push(Entry {
                    line,
                    code,
                    cut_short,
                });
            }
            assert_eq!(found, entries, "{name}, in chunks of {size}");
        }
    }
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

/// Numbers keep their value, not their spelling.
fn same(before: &Value, after: &Value) -> bool {
    match (before, after) {
        (Value::Number(a), Value::Number(b)) => {
            a == b || (a.is_f64() || b.is_f64()) && a.as_f64() == b.as_f64()
        }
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
