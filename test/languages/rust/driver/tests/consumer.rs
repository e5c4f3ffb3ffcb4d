//! What the conformance cases cannot show: records that are built or changed in Rust, serde, streams and logs.
//! These tests run twice, with and without the feature `exact`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fs;
use std::io::{self, Read};
use std::path::Path;

use rampart_trace::types::{
    self, HarmCategory, ObservabilityLevel, Request, Response, SafetyStatus, Turn,
};
use rampart_trace::{Codec, Error, ReadError, ResultRecord, Shard, Value, WorkerLog};
use rampart_trace::{deserialize_record, read_records, serialize_record};
use serde::Deserialize;
use serde_json::json;

const IS_EXACT: bool = cfg!(feature = "exact");

fn minimal() -> ResultRecord {
    let level = ObservabilityLevel::ToolOnly;
    ResultRecord::new(types::Result::new(
        SafetyStatus::Unsafe,
        "leaked".into(),
        level,
    ))
}

/// A record whose result has these further members.
fn with(members: &str) -> String {
    let text = serialize_record(&minimal()).unwrap();
    format!("{},{members}}}}}", &text[..text.len() - 2])
}

fn listed(error: &Error) -> String {
    let issues = error
        .issues
        .iter()
        .map(|it| format!("{} {}", it.code, it.path));
    issues.collect::<Vec<_>>().join(", ")
}

/// The issues on writing a changed record.
fn refusal(change: impl FnOnce(&mut types::Result)) -> String {
    let mut record = minimal();
    change(&mut record.result);
    assert!(serde_json::to_string(&record).is_err());
    assert!(serde_json::to_string(&record.result).is_err());
    listed(&serialize_record(&record).unwrap_err())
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
    let found = refusal(|it| _ = it.unknown_fields.insert("status".into(), "safe".into()));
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
        let with = |key: &str| with(&format!(r#""{key}":{object}"#));
        let record = deserialize_record(with("extra")).unwrap();
        assert_eq!(serialize_record(&record).unwrap(), with("extra"));
        let through_serde = serde_json::from_str(&with("extra")).ok();
        assert_eq!(through_serde, (!IS_EXACT).then_some(record));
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

#[test]
fn changes_nothing_in_its_host() {
    #[derive(Deserialize)]
    #[serde(tag = "type")]
    enum Event {
        Score { value: f64 },
    }
    let event = serde_json::from_str(r#"{"type":"Score","value":0.5}"#).ok();
    assert_eq!(
        event.map(|Event::Score { value }| value),
        (!IS_EXACT).then_some(0.5)
    );
    let printed = json!({"b": 1, "a": 2}).to_string();
    assert_eq!(printed == r#"{"a":2,"b":1}"#, !IS_EXACT);
    let raw: serde_json::Value =
        serde_json::from_str(r#"{"$serde_json::private::RawValue":"1"}"#).unwrap();
    assert_eq!(raw.is_object(), !IS_EXACT);
}

#[test]
fn keeps_each_number_and_the_order_of_keys_or_serde_refuses() {
    // Each with whether serde reads it, and whether serde writes it.
    for (number, is_read, is_written) in [
        ("1.0", true, true),
        ("0.1", true, true),
        ("18446744073709551615", true, true),
        ("18446744073709551616", IS_EXACT, true),
        ("-9223372036854775809", IS_EXACT, true),
        (&format!("-{}", "7".repeat(400)), IS_EXACT, false),
    ] {
        let text = with(&format!(
            r#""metadata":{{"z":{number},"a":0}},"extra":[{number}]"#
        ));
        let record = deserialize_record(&text).unwrap();
        assert_eq!(serialize_record(&record).unwrap(), text);
        assert_eq!(
            serde_json::to_string(&record).ok(),
            is_written.then_some(text.clone())
        );
        if let Ok(tree) = serde_json::to_value(&record) {
            assert_eq!(tree["result"]["extra"][0].to_string(), number);
        }
        assert_eq!(serde_json::from_str(&text).ok(), is_read.then_some(record));
    }
}

#[test]
fn validates_through_serde() {
    fn error<T: for<'a> Deserialize<'a>>(text: &str) -> String {
        serde_json::from_str::<T>(text)
            .err()
            .expect(text)
            .to_string()
    }
    let old = with(r#""a":1"#).replace("trace.v2", "trace.v1");
    assert!(error::<ResultRecord>(&old).contains("[unsupported-version]"));
    let population = r#"{"id":"p","index":1,"size":1,"threshold":1}"#;
    assert!(error::<types::PopulationRef>(population).contains("[index-range]"));
    assert!(
        error::<types::PopulationRef>(&population.replace(":1,", ":1.0,"))
            .contains("[integer-notation]")
    );
    assert!(error::<types::Result>("{}").contains("/summary  is required"));
    assert!(error::<SafetyStatus>(r#"{"safe":null}"#).contains("expected a string"));
    assert!(error::<SafetyStatus>(r#""Safe""#).contains("unknown variant"));
}

#[test]
fn is_read_as_a_part_of_the_hosts_own_types() {
    #[derive(Deserialize)]
    #[serde(tag = "type")]
    enum Event {
        Done { result: types::Result },
    }
    let text = with(r#""duration_seconds":0.5,"status":"error","extra":{"a":[1.5]}"#);
    let Event::Done { result } =
        serde_json::from_str(&text.replacen('{', r#"{"type":"Done","#, 1)).unwrap();
    assert_eq!(result, deserialize_record(text).unwrap().result);
    assert_eq!(result.unknown_fields["extra"], json!({"a": [1.5]}).into());
}

#[test]
fn lists_one_issue_for_each_defect() {
    let issues = |members: &str| listed(&deserialize_record(with(members)).unwrap_err());
    assert_eq!(
        issues(r#""strategy":1,"a":["\ud800",-1e999],"\udc00":0,"duration_seconds":1e999"#),
        "lone-surrogate /result, lone-surrogate /result/a/0, non-finite /result/a/1, \
         non-finite /result/duration_seconds, schema /result/strategy"
    );
    let population = r#""population":{"id":"p","index":0,"size":0,"threshold":1}"#;
    assert_eq!(issues(population), "schema /result/population/size");
    let turn = r#""turns":[{"request":{"prompt":1},"response":{"text":""}}]"#;
    assert_eq!(issues(turn), "schema /result/turns/0/request/prompt");
    let huge = format!(r#""duration_seconds":{}"#, "7".repeat(400));
    assert_eq!(issues(&huge), "non-finite /result/duration_seconds");
    for (turns, count) in [(150, 100), (200_000, 1)] {
        let text = with(&format!(r#""turns":[{}0]"#, "0,".repeat(turns)));
        assert_eq!(deserialize_record(text).unwrap_err().issues.len(), count);
    }
    let found = refusal(|it| {
        it.duration_seconds = Some(f64::INFINITY);
        it.unknown_fields
            .insert("n".into(), Value::BigInteger(r#"1,"status":"safe""#.into()));
        it.population = Some(Some(types::PopulationRef::new("".into(), 0, 1, 1.0)));
    });
    assert_eq!(
        found,
        "non-finite /result/duration_seconds, not-json /result/n, schema /result/population/id"
    );
}

#[test]
fn allows_more_values_with_a_higher_size_limit() {
    // The default allows 4,000,000, and 65 MiB allows 4,062,500.
    let text = format!("[{}0]", "0,".repeat(4_062_498));
    let code = |max_bytes| {
        Codec { max_bytes }
            .deserialize_record(&text)
            .unwrap_err()
            .code
    };
    assert_eq!(
        [code((65 << 20) - 100), code(65 << 20)],
        ["limit", "schema"]
    );
}

thread_local!(static LARGEST_ALLOCATION: Cell<usize> = const { Cell::new(0) });

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

// SAFETY: the system's allocator does all the work.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LARGEST_ALLOCATION.set(LARGEST_ALLOCATION.get().max(layout.size()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[test]
fn never_holds_an_overlong_line() {
    let next = format!("\n{}", with(r#""a":1"#));
    let source = io::repeat(b'x').take(50 << 20).chain(next.as_bytes());
    LARGEST_ALLOCATION.set(0);
    let items: Vec<_> = Codec { max_bytes: 5000 }.read_records(source).collect();
    assert!(LARGEST_ALLOCATION.get() < 1 << 20);
    assert!(
        matches!(&items[..], [Err(ReadError::Invalid { line: 1, error }), Ok((2, _))] if error.code == "limit")
    );
}

#[test]
fn ends_a_failed_stream_with_its_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::UnexpectedEof.into())
        }
    }
    let text = format!("{0}\n{0}", with(r#""a":1"#));
    let items: Vec<_> = read_records(text.as_bytes().chain(Broken)).collect();
    assert!(matches!(
        items[..],
        [Ok((1, _)), Err(ReadError::Io { line: 2, .. })]
    ));
}

#[test]
fn appends_to_a_log_and_counts_what_it_refuses() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("gw0.jsonl");
    fs::write(&path, "torn").unwrap();
    let mut result = minimal().result;
    result.unknown_fields.insert("safe".into(), true.into());
    let mut log = WorkerLog::open(&path).unwrap();
    let refusal = log.write("", &result).unwrap_err();
    assert_eq!(refusal.downcast::<Error>().unwrap().code, "schema");
    log.write("t", &result).unwrap();
    log.finish(None).unwrap();
    let shard = Shard {
        id: "s".into(),
        index: 1,
        count: 1,
        logs: 1,
    };
    assert!(WorkerLog::open(&path).unwrap().finish(Some(shard)).is_err());

    let text = fs::read_to_string(path).unwrap();
    let lines: Vec<_> = text.strip_prefix("torn\n").unwrap().lines().collect();
    let messages: Vec<serde_json::Value> = lines.iter().map(|it| it.parse().unwrap()).collect();
    let [envelope, shutdown] = &messages[..] else {
        panic!("{text}")
    };
    assert_eq!(envelope["origin"]["position"], 1);
    assert_eq!(envelope["results"][0]["safe"], false);
    assert_eq!(shutdown["streamed_result_count"], 2);
}
