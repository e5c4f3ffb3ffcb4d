#![doc = include_str!("../README.md")]

mod codec;
mod contract;
mod current_run;
mod error;
mod fields;
mod keyword;
mod parse;
mod schema;
mod stream;
mod tree;
mod typed;
pub mod types;
mod value;
mod value_serde;
mod worker_log;
mod writer;

pub use codec::{Codec, deserialize_record, serialize_record};
pub use error::{Error, Issue};
/// The version of serde_json whose values convert into a [`Value`].
pub use serde_json;
pub use stream::{ReadError, Records, read_records};
pub use types::ResultRecord;
pub use value::{Map, Value};
pub use worker_log::{Shard, WorkerLog};
