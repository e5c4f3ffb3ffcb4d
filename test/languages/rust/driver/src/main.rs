//! Uses the binding as a consumer does. The protocol is in test/languages/language.ts.

mod peer;

use std::fs::{self, File};
use std::hint::black_box;
use std::time::Instant;
use std::{env, panic};

use rampart_trace::{Shard, WorkerLog, deserialize_record, read_records, serialize_record};
use serde_json::{Map, Value, json};

const ROUNDS: usize = 15;

fn main() {
    let args: Vec<String> = env::args().collect();
    let input = fs::read_to_string(&args[2]).unwrap();
    let lines: Vec<&str> = input.lines().collect();
    match args[1].as_str() {
        "round-trip" => lines.into_iter().for_each(round_trip),
        "log" => {
            let outcome = panic::catch_unwind(|| log(&args[2]));
            assert_eq!(outcome.is_err(), input.contains(r#""fails""#));
            println!("{{}}");
        }
        "time" => measure(&lines),
        job => panic!("there is no job {job}"),
    }
}

fn round_trip(hex: &str) {
    let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    let bytes: Vec<u8> = (0..hex.len()).step_by(2).map(byte).collect();
    let answer = match deserialize_record(bytes) {
        Ok(record) => json!({ "text": serialize_record(&record).unwrap() }),
        Err(error) => {
            let paths: Vec<_> = error.issues.iter().map(|issue| &issue.path).collect();
            json!({ "code": error.code, "path": error.path, "paths": paths })
        }
    };
    println!("{answer}");
}

fn log(path: &str) {
    let mut log = WorkerLog::open(format!("{path}.log")).unwrap();
    for entry in read_records(File::open(path).unwrap()) {
        let (_, mut record) = entry.unwrap();
        let nodeid = record.pytest_nodeid.flatten().unwrap();
        assert_ne!(nodeid, "fails");
        if nodeid == "refused" {
            let population = record.result.population.iter_mut().flatten();
            population.for_each(|it| it.index = it.size);
        }
        assert_eq!(
            log.write(&nodeid, &record.result).is_err(),
            nodeid == "refused"
        );
    }
    let shard = Shard {
        id: "only".into(),
        index: 0,
        count: 1,
        logs: 1,
    };
    log.finish(Some(shard)).unwrap();
}

fn measure(lines: &[&str]) {
    let schema = fs::read("schemas/trace.v2.schema.json").unwrap();
    let validator = jsonschema::validator_for(&serde_json::from_slice(&schema).unwrap()).unwrap();
    let read = |at: usize| deserialize_record(lines[at]).unwrap();
    let records: Vec<_> = (0..lines.len()).map(read).collect();
    let jobs: [(&str, &dyn Fn(usize)); 3] = [
        ("read", &|at| _ = black_box(read(at))),
        ("peer", &|at| {
            _ = black_box(peer::read(&validator, lines[at]))
        }),
        ("write", &|at| {
            _ = black_box(serialize_record(&records[at]).unwrap())
        }),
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
