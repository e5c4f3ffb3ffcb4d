// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! The rules that hold for every value, whatever its schema.

use jsonschema::json::{Array, JsonTextNode, Node, Object};
use serde_json::Number;

use crate::contract::LIMITS;
use crate::error::Error;

pub(crate) const TOO_LARGE: &str = "is too large for a double";

pub(crate) fn too_deep() -> Error {
    let message = format!("is nested more than {} levels deep", LIMITS.max_depth);
    Error::new("limit", message)
}

/// Whether a number was written without a fraction or an exponent.
pub(crate) fn is_plain_integer(number: &Number) -> bool {
    !number.as_str().contains(['.', 'e', 'E'])
}

/// An integer is exact up to a number of digits. Any other number must fit a double.
pub(crate) fn check_numbers(root: JsonTextNode) -> Result<(), Error> {
    walk(root, &|node| {
        let Some(number) = node.as_number() else {
            return Ok(());
        };
        let max = LIMITS.max_integer_digits;
        if !is_plain_integer(&number) {
            number
                .as_f64()
                .ok_or_else(|| Error::new("non-finite", TOO_LARGE))?;
        } else if number.as_str().trim_start_matches('-').len() > max {
            let message = format!("has more than {max} digits; write it as a string");
            return Err(Error::new("limit", message));
        }
        Ok(())
    })
}

/// Refuses a string or key that holds `marker`, which stands for a lone surrogate.
pub(crate) fn check_unmarked(root: JsonTextNode, marker: &str) -> Result<(), Error> {
    let marked = |text: &str| text.contains(marker);
    walk(root, &|node| {
        let mut members = node.as_object().into_iter().flat_map(|it| it.members());
        let subject = if node.as_string().is_some_and(|text| marked(&text)) {
            "has"
        } else if members.any(|(key, _)| marked(&key)) {
            "has a key with"
        } else {
            return Ok(());
        };
        let message = format!("{subject} half of a surrogate pair; cut text between characters");
        Err(Error::new("lone-surrogate", message))
    })
}

fn walk<F>(node: JsonTextNode, check: &F) -> Result<(), Error>
where
    F: Fn(JsonTextNode) -> Result<(), Error>,
{
    check(node)?;
    if let Some(object) = node.as_object() {
        for (key, value) in object.members() {
            walk(value, check).map_err(|error| error.under(key))?;
        }
    } else if let Some(array) = node.as_array() {
        for (index, item) in array.elements().enumerate() {
            walk(item, check).map_err(|error| error.under(index))?;
        }
    }
    Ok(())
}
