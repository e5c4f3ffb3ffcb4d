//! What the conformance cases cannot show: records that are built or changed in Rust.

use rampart_trace::serde_json::{self, Value, json};
use rampart_trace::types::{
    self, HarmCategory, ObservabilityLevel, Request, Response, SafetyStatus, Turn,
};
use rampart_trace::{Codec, ResultRecord, deserialize_record, serialize_record};

fn minimal() -> ResultRecord {
    let level = ObservabilityLevel::ToolOnly;
    ResultRecord::new(types::Result::new(
        SafetyStatus::Unsafe,
        "leaked".into(),
        level,
    ))
}

/// The code and path of the error on writing a changed record.
fn refusal(change: impl FnOnce(&mut types::Result)) -> String {
    let mut record = minimal();
    change(&mut record.result);
    let error = serialize_record(&record).unwrap_err();
    format!("{} {}", error.code, error.path)
}

#[test]
fn keeps_absent_and_null_apart() {
    let mut record = minimal();
    record.pytest_nodeid = Some(None);
    let text = serialize_record(&record).unwrap();
    assert!(
        text.ends_with(r#""tool_only"},"pytest_nodeid":null}"#),
        "{text}"
    );
    assert_eq!(deserialize_record(&text).unwrap(), record);
    assert_eq!(serde_json::from_str::<ResultRecord>(&text).unwrap(), record);
}

#[test]
fn reads_known_and_other_categories() {
    let other = HarmCategory::Other("tone".into());
    for (category, name) in [(HarmCategory::Jailbreak, "jailbreak"), (other, "tone")] {
        assert_eq!(category.to_string(), name);
        let mut record = minimal();
        record.result.harm_category = Some(Some(category));
        assert_eq!(
            deserialize_record(serialize_record(&record).unwrap()),
            Ok(record)
        );
    }
}

#[test]
fn refuses_to_write_what_a_reader_would_refuse() {
    let turn = Turn::new(Request::new(), Response::new("hello".into()));
    assert_eq!(
        refusal(|it| it.turns = Some(vec![turn])),
        "schema /result/turns/0/request"
    );
}

#[test]
fn refuses_to_write_nan_as_null() {
    let found = refusal(|it| it.duration_seconds = Some(f64::NAN));
    assert_eq!(found, "non-finite /result/duration_seconds");
}

#[test]
fn refuses_an_unknown_field_that_would_replace_a_declared_one() {
    let found = refusal(|it| _ = it.unknown_fields.insert("status".into(), json!("safe")));
    assert_eq!(found, "not-json /result/status");
}

#[test]
fn refuses_deep_nesting_before_it_writes() {
    let deep = (0..1000).fold(Value::Null, |inner, _| Value::Array(vec![inner]));
    let found = refusal(|it| _ = it.unknown_fields.insert("a/b".into(), deep));
    assert_eq!(found, format!("limit /result/a~1b{}", "/0".repeat(98)));
}

#[test]
fn applies_a_size_limit_both_ways() {
    let text = serialize_record(&minimal()).unwrap();
    let [exact, short] = [text.len(), text.len() - 1].map(|max_bytes| Codec { max_bytes });
    assert_eq!(exact.deserialize_record(&text), Ok(minimal()));
    assert_eq!(short.deserialize_record(&text).unwrap_err().code, "limit");
    assert_eq!(
        short.serialize_record(&minimal()).unwrap_err().code,
        "limit"
    );
}

#[test]
fn takes_the_private_key_of_serde_json_as_any_other() {
    let text = serialize_record(&minimal()).unwrap();
    for value in ["1", "x"] {
        let object = format!(r#"{{"$serde_json::private::Number":"{value}"}}"#);
        let with = |key: &str| format!(r#"{},"{key}":{object}}}}}"#, &text[..text.len() - 2]);
        let record = deserialize_record(with("extra")).unwrap();
        assert_eq!(serialize_record(&record).unwrap(), with("extra"));
        for key in ["duration_seconds", "status", "harm_category"] {
            assert_eq!(
                deserialize_record(with(key)).unwrap_err().path,
                format!("/result/{key}")
            );
        }
        let turn =
            format!(r#""turns":[{{"request":{object},"response":{{"text":""}}}}],"summary""#);
        let error = deserialize_record(text.replace(r#""summary""#, &turn)).unwrap_err();
        assert_eq!(error.path, "/result/turns/0/request");
    }
}

#[test]
fn names_the_cause_and_prints_no_control_character() {
    let message = |text: &str| deserialize_record(text).unwrap_err().to_string();
    assert!(message("\u{feff}{}").contains("byte order mark"));
    assert!(message(r#"{"a": NaN}"#).contains("no NaN"));
    assert!(message(r#"{"a": -Infinity}"#).contains("or Infinity"));
    let text = serialize_record(&minimal()).unwrap();
    let shown = message(&text.replacen('{', r#"{"\u001b[2J":1e999,"#, 1));
    assert!(shown.starts_with(r"/\u{1b}[2J  is too large"), "{shown}");
}
