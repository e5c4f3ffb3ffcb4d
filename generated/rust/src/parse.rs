// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! Bytes to tokens. The validator and the types both read these tokens, so no tree is built in between.
//!
//! The parser stops at a lone surrogate and at a number that overflows a double. Yet a long integer is valid in a map,
//! a repeated key may replace either, and an issue needs a path. So such a text is parsed again, with a mark on each.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use jsonschema::json::{JsonText, JsonTextNode, Node};
use jsonschema_value::LazyInstance;
use regex::{Captures, Regex};

use crate::error::{Error, Issue};

const CUT_SHORT: &str =
    "ends in the middle of its JSON: it was cut short, perhaps by a writer that stopped";

/// It follows the U+FFFD that replaces a lone surrogate. After an integer it is an exponent that makes it 0, which the
/// parser takes. It is random, so that no record holds it.
pub(crate) static MARK: LazyLock<String> =
    LazyLock::new(|| format!("e-9{:020}", RandomState::new().hash_one(())));

/// Whether another crate in the build has turned on serde_json's `arbitrary_precision`.
pub(crate) static HOST_KEEPS_DIGITS: LazyLock<bool> =
    LazyLock::new(|| "1e999".parse::<serde_json::Number>().is_ok());

/// Parses RFC 8259 JSON in UTF-8. `read` gets its root, and whether it is known to be plain: free of lone surrogates
/// and of numbers that overflow a double.
pub(crate) fn with_document<T>(
    json: &[u8],
    read: impl FnOnce(JsonTextNode, bool) -> Result<T, Error>,
) -> Result<T, Error> {
    if let Ok(document) = JsonText::parse(json) {
        return read(document.root(), !*HOST_KEEPS_DIGITS);
    }
    let text = std::str::from_utf8(json).map_err(|cause| match cause.error_len() {
        Some(_) => Issue::new("syntax", "is not UTF-8; save it as UTF-8"),
        None => Issue::new("syntax", CUT_SHORT),
    })?;
    let text = marked(text);
    let document = JsonText::parse(text.as_bytes()).map_err(|cause| not_json(&text, &cause))?;
    read(document.root(), false)
}

fn marked(text: &str) -> String {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let pair = r"\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}";
        let half = r"\\u[dD][89a-fA-F][[:xdigit:]]{2}";
        let number = r"(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?";
        let escape = format!(r"\\\\|{pair}|{half}");
        let token = format!(r#""(?:[^"\\]|\\.)*"?|{number}"#);
        [escape, token].map(|pattern| Regex::new(&pattern).expect("the pattern is valid"))
    });
    let [escape, token] = &*PATTERNS;
    let text = token.replace_all(text, |found: &Captures| match &found[0] {
        other if !other.parse().is_ok_and(f64::is_infinite) => other.to_owned(),
        integer if is_plain_integer(integer) => format!("{integer}{}", *MARK),
        _ => format!("0{}", *MARK),
    });
    let mark_half = |found: &Captures| match found[0].len() == r"\ud800".len() {
        true => format!("\u{fffd}{}", *MARK),
        false => found[0].to_owned(),
    };
    escape.replace_all(&text, mark_half).into_owned()
}

/// A key or string as it may be shown.
pub(crate) fn unmarked(text: &str) -> String {
    text.replace(&*MARK, "")
}

/// A number as it was written. Any float that overflows is `1e999`.
pub(crate) fn literal(node: JsonTextNode<'_>) -> Option<&str> {
    let text = node.is_number().then(|| source(node))?;
    Some(match text.strip_suffix(&*MARK) {
        Some("0" | "-0") => "1e999",
        integer => integer.unwrap_or(text),
    })
}

fn source(node: JsonTextNode<'_>) -> &str {
    let LazyInstance::Deferred { bytes, .. } = node.lazy_value() else {
        unreachable!("a node of a text keeps its text");
    };
    std::str::from_utf8(bytes).expect("the parser takes only UTF-8")
}

/// Whether a number was written without a fraction or an exponent.
pub(crate) fn is_plain_integer(literal: &str) -> bool {
    !literal.contains(['.', 'e', 'E'])
}

fn not_json(text: &str, cause: &serde_json::Error) -> Issue {
    if cause.is_eof() && !text.trim_ascii().is_empty() {
        return Issue::new("syntax", CUT_SHORT);
    }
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
    // A record is most often one line of a file, whose number the parser does not know.
    let cause = cause.to_string().replace("at line 1 column", "at column");
    Issue::new("syntax", format!("is not JSON: {cause}{advice}"))
}
