//! The usual way to read a record: parse it once, validate the tree, and move it into derived types.
#![allow(dead_code)]

use serde::Deserialize;
use serde_json::{Map, Value};

pub fn read(validator: &jsonschema::Validator, line: &str) -> Record {
    let value = serde_json::from_str(line).unwrap();
    assert!(validator.is_valid(&value));
    serde_json::from_value(value).unwrap()
}

macro_rules! plain_types {
    ($($name:ident { $($($field:ident),+: $type:ty;)+ })+) => {$(
        #[derive(Deserialize)]
        pub struct $name { $($($field: Option<$type>,)+)+ }
    )+};
}

type Free = Map<String, Value>;

plain_types! {
    Record { version, pytest_nodeid: String; result: Outcome; result_index: i64; }
    Outcome {
        status, summary, observability_level, trace_end_reason, harm_category, strategy: String;
        final_trace_evaluation: Evaluation; turns: Vec<Turn>; duration_seconds: f64;
        injections: Vec<Injection>; population: Population; metadata: Free;
    }
    Turn {
        request: Request; response: Response; eval_result: Evaluation; turn_number: i64;
        eval_purpose, timestamp, driver_reasoning: String;
    }
    Request { prompt: String; attachments: Vec<Payload>; }
    Payload { content, id, format: String; metadata: Free; }
    Response { text: String; tool_calls: Vec<ToolCall>; side_effects: Vec<SideEffect>; metadata: Free; }
    ToolCall { name, result, timestamp: String; arguments: Free; }
    SideEffect { kind: String; details: Free; }
    Evaluation { outcome, rationale: String; confidence: f64; evidence, undetermined_operands: Vec<String>; }
    Injection { payload_id, surface_name: String; }
    Population { id: String; index, size: i64; threshold: f64; }
}
