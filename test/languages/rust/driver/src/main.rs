//! Uses the binding as a consumer does. The protocol is in test/languages/language.ts.

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use rampart_trace::serde_json::{self, Map, Value, json};
use rampart_trace::{deserialize_record, serialize_record};

const ROUNDS: usize = 15;

fn main() {
    let args: Vec<String> = env::args().collect();
    let input = fs::read_to_string(&args[2]).unwrap();
    let lines: Vec<&str> = input.lines().collect();
    match args[1].as_str() {
        "round-trip" => lines.into_iter().for_each(round_trip),
        "time" => measure(&lines),
        job => panic!("there is no job {job}"),
    }
}

fn round_trip(hex: &str) {
    let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    let bytes: Vec<u8> = (0..hex.len()).step_by(2).map(byte).collect();
    let answer = match deserialize_record(bytes) {
        Ok(record) => json!({ "text": serialize_record(&record).unwrap() }),
        Err(error) => json!({ "code": error.code, "path": error.path }),
    };
    println!("{answer}");
}

fn measure(lines: &[&str]) {
    let read = |at: usize| deserialize_record(lines[at]).unwrap();
    let parse = |at: usize| serde_json::from_str::<Value>(lines[at]).unwrap();
    let records: Vec<_> = (0..lines.len()).map(read).collect();
    let values: Vec<_> = (0..lines.len()).map(parse).collect();
    let write = |at: usize| serialize_record(&records[at]).unwrap();
    let print = |at: usize| serde_json::to_string(&values[at]).unwrap();
    let jobs: [(&str, &dyn Fn(usize)); 4] = [
        ("deserialize_record", &|at| _ = black_box(read(at))),
        ("serde_json::from_str", &|at| _ = black_box(parse(at))),
        ("serialize_record", &|at| _ = black_box(write(at))),
        ("serde_json::to_string", &|at| _ = black_box(print(at))),
    ];
    let mut times = jobs.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for ((_, job), samples) in jobs.iter().zip(&mut times) {
            let start = Instant::now();
            (0..lines.len()).for_each(job);
            samples.push(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    let mut medians = Map::new();
    for ((name, _), mut samples) in jobs.into_iter().zip(times) {
        samples.sort_by(f64::total_cmp);
        medians.insert(name.to_owned(), samples[ROUNDS / 2].into());
    }
    println!("{}", Value::Object(medians));
}
