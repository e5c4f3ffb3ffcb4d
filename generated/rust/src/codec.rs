// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! The one way in and out, for a record or a part of one.

use crate::ResultRecord;
use crate::contract::{LIMITS, check_version};
use crate::error::{Error, Issues};
use crate::parse::parse;
use crate::schema::Described;
use crate::tree::Json;
use crate::typed::Typed;
use crate::writer::Writer;

/// Reads and validates one record, from text or UTF-8 bytes. Of repeated keys the last wins.
pub fn deserialize_record(json: impl AsRef<[u8]>) -> Result<ResultRecord, Error> {
    Codec::default().deserialize_record(json)
}

/// Writes a record as one line of JSON, with no line break, unless a reader would refuse it or read it as another value.
pub fn serialize_record(record: &ResultRecord) -> Result<String, Error> {
    Codec::default().serialize_record(record)
}

/// Reads and writes records with a size limit of your own.
#[derive(Debug, Clone, Copy)]
pub struct Codec {
    /// The largest record, in UTF-8 bytes. The default is the contract's `max_record_bytes`. A higher limit raises
    /// that on keys and values in proportion.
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
        self.validate::<ResultRecord, _>(json.as_ref(), Issues::default(), Typed::from_valid)
    }

    /// Like [`serialize_record`].
    pub fn serialize_record(&self, record: &ResultRecord) -> Result<String, Error> {
        self.write(record)
    }

    pub(crate) fn write<D: Described>(&self, value: &D) -> Result<String, Error> {
        let Writer { json, issues } = Writer::of(value, D::max_depth());
        self.validate::<D, _>(&json, issues, |_| ())?;
        Ok(String::from_utf8(json).expect("the writer writes UTF-8"))
    }

    /// Gives a value in another type, if it is a valid `D`.
    pub(crate) fn convert<D: Described, T: Typed>(&self, value: &impl Typed) -> Result<T, Error> {
        let Writer { json, issues } = Writer::of(value, D::max_depth());
        self.validate::<D, _>(&json, issues, T::from_valid)
    }

    /// Applies every rule for a `D`. `issues` are those that the text cannot show.
    fn validate<D: Described, T>(
        &self,
        json: &[u8],
        mut issues: Issues,
        then: fn(Json) -> T,
    ) -> Result<T, Error> {
        let (root, values) = parse(json, self.max_bytes, D::max_depth(), &mut issues)?;
        if D::IS_RECORD {
            check_version(&root)?;
        }
        D::schema().check(&root, values, &mut issues);
        issues.into_result().map(|()| then(root))
    }
}
