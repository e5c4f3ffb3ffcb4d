// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! The limits that are measured on the text: before anything is built, and also in a value that a repeated key replaces.

use crate::contract::LIMITS;
use crate::error::Issue;

pub(crate) fn too_large(max_bytes: usize) -> Issue {
    let message = format!("is larger than the limit of {max_bytes} bytes");
    Issue::new("limit", message)
}

pub(crate) fn too_deep() -> Issue {
    let message = format!("is nested more than {} levels deep", LIMITS.max_depth);
    Issue::new("limit", format!("{message} in a record"))
}

pub(crate) fn check(json: &[u8], max_bytes: usize, max_depth: usize) -> Result<(), Issue> {
    if json.len() > max_bytes {
        return Err(too_large(max_bytes));
    }
    let growth = (max_bytes as f64 / LIMITS.max_record_bytes as f64).max(1.0);
    let max_values = (LIMITS.max_record_values as f64 * growth) as usize;
    // Most records have too few bytes and brackets to need measuring. Sums that fit a byte are vectorised.
    let opens = |&byte: &u8| u8::from(byte == b'[' || byte == b'{');
    let count = |chunk: &[u8]| usize::from(chunk.iter().map(opens).sum::<u8>());
    if json.len() / 2 < max_values && json.chunks(128).map(count).sum::<usize>() <= max_depth {
        return Ok(());
    }
    let Extent { depth, values } = measure(json);
    if depth > max_depth {
        return Err(too_deep());
    }
    if values > max_values {
        let advice = "store bulk data as a string, or raise the size limit";
        let message = format!("has more than {max_values} keys and values; {advice}");
        return Err(Issue::new("limit", message));
    }
    Ok(())
}

pub(crate) struct Extent {
    pub depth: usize,
    /// Keys and values together.
    pub values: usize,
}

pub(crate) fn measure(json: &[u8]) -> Extent {
    let mut depth = 0;
    let mut open = 0_usize;
    // But for the root, each key or value follows a comma, a colon or the bracket of a container that is not empty.
    let mut values = 1;
    let mut rest = json;
    while let [byte, after @ ..] = rest {
        rest = after;
        match byte {
            b'"' => rest = past_string(rest),
            b',' | b':' => values += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            b'[' | b'{' => {
                open += 1;
                depth = depth.max(open);
                values += usize::from(!matches!(rest.trim_ascii_start(), [b']' | b'}', ..]));
            }
            _ => {}
        }
    }
    Extent { depth, values }
}

fn past_string(mut rest: &[u8]) -> &[u8] {
    while let Some(at) = memchr::memchr(b'"', rest) {
        let backslashes = rest[..at].iter().rev().take_while(|&&byte| byte == b'\\');
        rest = &rest[at + 1..];
        if backslashes.count() % 2 == 0 {
            return rest;
        }
    }
    &[]
}
