// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! The rules that hold for every value, whatever its schema.

use jsonschema::json::{Array, JsonTextNode, Node, Object};

use crate::contract::LIMITS;
use crate::error::{Issue, Issues};
use crate::parse::{MARK, is_plain_integer, literal};

const HALF_A_PAIR: &str = "half of a surrogate pair; cut text between characters";

pub(crate) fn check(node: JsonTextNode, issues: &mut Issues) {
    let lone_surrogate = |subject| Issue::new("lone-surrogate", format!("{subject} {HALF_A_PAIR}"));
    if let Some(object) = node.as_object() {
        for (key, value) in object.members() {
            if key.contains(&*MARK) {
                issues.push(lone_surrogate("has a key with"));
            }
            let earlier = issues.list().len();
            check(value, issues);
            issues.nest(earlier, key);
        }
    } else if let Some(array) = node.as_array() {
        for (index, item) in array.elements().enumerate() {
            let earlier = issues.list().len();
            check(item, issues);
            issues.nest(earlier, index);
        }
    } else if let Some(issue) = literal(node).and_then(number_issue) {
        issues.push(issue);
    } else if node.as_string().is_some_and(|text| text.contains(&*MARK)) {
        issues.push(lone_surrogate("has"));
    }
}

/// An integer is exact up to a number of digits. Any other number must fit a double.
fn number_issue(literal: &str) -> Option<Issue> {
    if !is_plain_integer(literal) {
        let overflows = literal.parse().is_ok_and(f64::is_infinite);
        return overflows.then(|| Issue::new("non-finite", "is too large for a double"));
    }
    let max = LIMITS.max_integer_digits;
    let message = || format!("has more than {max} digits; write it as a string");
    (literal.trim_start_matches('-').len() > max).then(|| Issue::new("limit", message()))
}
