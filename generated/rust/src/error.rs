// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

use std::fmt::{self, Display};

use crate::contract::LIMITS;

/// A record's further issues are not listed.
const MAX_ISSUES: usize = 100;

/// One defect of a record.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Issue {
    /// The contract's stable code, such as `schema` or `unsupported-version`.
    pub code: String,
    /// A JSON Pointer. For a missing field it names the field, and for a rule across fields their object.
    pub path: String,
    /// What is wrong, in one line that is safe to print. The wording may change.
    pub message: String,
}

impl Issue {
    /// An issue of the value at hand. Each container that it passes through adds its key with `under`.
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

impl Display for Issue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(out, "{}  ", printable(&self.path))?;
        }
        write!(out, "{}  [{}]", self.message, self.code)
    }
}

/// Why a record was refused. It prints as its issues, with a semicolon between them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The code of the first issue.
    pub code: String,
    /// The path of the first issue.
    pub path: String,
    /// The message of the first issue.
    pub message: String,
    /// One for each defect: at least one, and at most 100.
    pub issues: Vec<Issue>,
}

impl From<Issue> for Error {
    fn from(issue: Issue) -> Self {
        Self {
            issues: vec![issue.clone()],
            code: issue.code,
            path: issue.path,
            message: issue.message,
        }
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let issues: Vec<_> = self.issues.iter().map(Issue::to_string).collect();
        out.write_str(&issues.join("; "))
    }
}

impl std::error::Error for Error {}

/// The issues found so far.
#[derive(Default)]
pub(crate) struct Issues(Vec<Issue>);

impl Issues {
    pub fn list(&self) -> &[Issue] {
        &self.0
    }

    pub fn push(&mut self, issue: Issue) {
        if self.0.len() < MAX_ISSUES {
            self.0.push(issue);
        }
    }

    /// Puts all but the first `earlier` issues under a key.
    pub fn nest(&mut self, earlier: usize, key: impl Display) {
        for issue in &mut self.0[earlier..] {
            issue.path.insert_str(0, &pointer_to(&key));
        }
    }

    pub fn into_result(self) -> Result<(), Error> {
        let issues = self.0;
        let first = issues.first().cloned().map(Error::from);
        first.map_or(Ok(()), |first| Err(Error { issues, ..first }))
    }
}

pub(crate) fn too_large(max_bytes: usize) -> Issue {
    let message = format!("is larger than the limit of {max_bytes} bytes");
    Issue::new("limit", message)
}

pub(crate) fn too_deep() -> Issue {
    let max = LIMITS.max_depth;
    Issue::new(
        "limit",
        format!("nests deeper than the {max} levels of a record"),
    )
}

pub(crate) fn pointer_to(key: impl Display) -> String {
    format!("/{}", key.to_string().replace('~', "~0").replace('/', "~1"))
}

/// The start of a record's text, with everything escaped that a terminal could act on.
pub(crate) fn printable(text: &str) -> String {
    let start: String = text.chars().take(120).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("{}{more}", start.escape_debug())
}
