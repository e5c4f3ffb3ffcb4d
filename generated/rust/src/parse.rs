// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! Bytes to tokens. The validator and the types both read these tokens, so no tree is built in between.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use jsonschema::json::{JsonText, JsonTextNode};
use regex::{Captures, Regex};

use crate::contract::LIMITS;
use crate::error::Error;
use crate::json_rules::{check_unmarked, too_deep};

/// Parses RFC 8259 JSON in UTF-8 and hands its root to `read`.
pub(crate) fn with_document<T>(
    json: &[u8],
    read: impl FnOnce(JsonTextNode) -> Result<T, Error>,
) -> Result<T, Error> {
    if nests_too_deep(json) {
        return Err(too_deep());
    }
    let cause = match JsonText::parse(json) {
        Ok(document) => return read(document.root()),
        Err(cause) => cause,
    };
    let Ok(text) = std::str::from_utf8(json) else {
        return Err(Error::new("syntax", "is not UTF-8; save it as UTF-8"));
    };
    // The parser stops at any lone surrogate, even in a value that a repeated key replaces. With a random
    // marker in the place of each, the text parses, and the ones that count can be found by their paths.
    let marker = format!("<{:016x}>", RandomState::new().hash_one(()));
    let marked = mark_lone_surrogates(text, &marker);
    let document = JsonText::parse(marked.as_bytes()).map_err(|_| not_json(text, &cause))?;
    check_unmarked(document.root(), &marker)?;
    read(document.root())
}

/// Depth is measured on the text, since it counts in a value that a repeated key replaces too.
fn nests_too_deep(json: &[u8]) -> bool {
    let opens = |byte: u8| byte == b'[' || byte == b'{';
    // Most records have too few brackets to need the slower loop. Sums that fit a byte are vectorised.
    let count = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(opens(byte))).sum::<u8>();
    let brackets: usize = json.chunks(128).map(count).map(usize::from).sum();
    if brackets <= LIMITS.max_depth {
        return false;
    }
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = json.iter();
    while let Some(&byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => _ = bytes.next(),
            _ if in_string => {}
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ if opens(byte) && depth == LIMITS.max_depth => return true,
            _ => depth += usize::from(opens(byte)),
        }
    }
    false
}

fn mark_lone_surrogates(text: &str, marker: &str) -> String {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        let pair = r"\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}";
        let half = r"\\u[dD][89a-fA-F][[:xdigit:]]{2}";
        Regex::new(&format!(r"\\\\|{pair}|({half})")).expect("the pattern is valid")
    });
    let replace = |escape: &Captures| escape.get(1).map_or(&escape[0], |_| marker).to_owned();
    ESCAPE.replace_all(text, replace).into_owned()
}

fn not_json(text: &str, cause: &serde_json::Error) -> Error {
    let line = text.split('\n').nth(cause.line().saturating_sub(1));
    let rest = line.and_then(|line| line.get(cause.column().saturating_sub(1)..));
    let starts = |word: &str| rest.is_some_and(|rest| rest.starts_with(word));
    let advice = if text.starts_with('\u{feff}') {
        "; remove the byte order mark"
    } else if starts("NaN") || starts("Infinity") {
        "; JSON has no NaN or Infinity"
    } else {
        ""
    };
    Error::new("syntax", format!("is not JSON: {cause}{advice}"))
}
