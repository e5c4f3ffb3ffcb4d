// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

use std::fmt::{self, Display};

/// Why a record was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The contract's stable code, such as `schema` or `unsupported-version`.
    pub code: String,
    /// A JSON Pointer. For a missing field it names the field, and for a rule across fields their object.
    pub path: String,
    /// What is wrong, in one line that is safe to print. The wording may change.
    pub message: String,
}

impl Error {
    /// An error of the value at hand. Each container that it passes through adds its key with `under`.
    pub(crate) fn new(code: &str, message: impl Display) -> Self {
        Self {
            code: code.to_owned(),
            path: String::new(),
            message: message.to_string(),
        }
    }

    pub(crate) fn under(mut self, key: impl Display) -> Self {
        self.path.insert_str(0, &pointer_to(key));
        self
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(out, "{}  ", printable(&self.path))?;
        }
        write!(out, "{}  [{}]", self.message, self.code)
    }
}

impl std::error::Error for Error {}

pub(crate) fn pointer_to(key: impl Display) -> String {
    format!("/{}", key.to_string().replace('~', "~0").replace('/', "~1"))
}

/// The start of a record's text, with everything escaped that a terminal could act on.
pub(crate) fn printable(text: &str) -> String {
    let start: String = text.chars().take(120).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("{}{more}", start.escape_debug())
}
