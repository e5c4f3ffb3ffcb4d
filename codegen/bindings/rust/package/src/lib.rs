#![doc = include_str!("../README.md")]

mod contract;
mod error;
mod fields;
mod json_rules;
mod keyword;
mod parse;
mod schema;
mod typed;
pub mod types;

use jsonschema::json::JsonTextNode;

use contract::LIMITS;
pub use error::Error;
/// The version of serde_json whose `Map` and `Value` hold free-form data.
pub use serde_json;
use typed::Typed;
pub use types::ResultRecord;

/// Reads and validates one record, from text or UTF-8 bytes. Of repeated keys the last wins.
///
/// # Errors
///
/// The first defect that it finds.
pub fn deserialize_record(json: impl AsRef<[u8]>) -> Result<ResultRecord, Error> {
    Codec::default().deserialize_record(json)
}

/// Writes a record as one line of JSON, with no line break.
///
/// # Errors
///
/// The first defect for which a reader would refuse it, or read it as another value.
pub fn serialize_record(record: &ResultRecord) -> Result<String, Error> {
    Codec::default().serialize_record(record)
}

/// Reads and writes records with a size limit of your own.
#[derive(Debug, Clone, Copy)]
pub struct Codec {
    /// The largest record, in UTF-8 bytes. The default is the contract's `max_record_bytes`.
    pub max_bytes: usize,
}

impl Default for Codec {
    fn default() -> Self {
        let max_bytes = LIMITS.max_record_bytes;
        Self { max_bytes }
    }
}

impl Codec {
    /// Like [`deserialize_record`].
    pub fn deserialize_record(&self, json: impl AsRef<[u8]>) -> Result<ResultRecord, Error> {
        self.validate(json.as_ref(), ResultRecord::from_valid)
    }

    /// Like [`serialize_record`].
    pub fn serialize_record(&self, record: &ResultRecord) -> Result<String, Error> {
        record.check_writable(0)?;
        let text = serde_json::to_string(record).map_err(|cause| Error::new("not-json", cause))?;
        self.validate(text.as_bytes(), |_| ())?;
        Ok(text)
    }

    fn validate<T>(&self, json: &[u8], then: fn(JsonTextNode) -> T) -> Result<T, Error> {
        if json.len() > self.max_bytes {
            let message = format!("is larger than the limit of {} bytes", self.max_bytes);
            return Err(Error::new("limit", message));
        }
        parse::with_document(json, |root| {
            contract::check_version(root)?;
            json_rules::check_numbers(root)?;
            schema::check(root)?;
            Ok(then(root))
        })
    }
}
