// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

//! Parses RFC 8259 JSON within the limits.
//!
//! serde_json cannot: it rounds a long integer, and stops at a lone surrogate or a number that overflows, which need a
//! path and are allowed in a value that a repeated key replaces.

use std::borrow::Cow;

use indexmap::IndexMap;

use crate::contract::LIMITS;
use crate::error::{Issue, Issues, too_deep, too_large};
use crate::tree::{Json, Literal, Member};

const CUT_SHORT: &str =
    "ends in the middle of its JSON: it was cut short, perhaps by a writer that stopped";
const HALF_A_PAIR: &str = "half of a surrogate pair; cut text between characters";

/// Gives the root and the number of keys and values. It adds to `issues` those that do not stop the parse.
pub(crate) fn parse<'a>(
    json: &'a [u8],
    max_bytes: usize,
    max_depth: usize,
    issues: &mut Issues,
) -> Result<(Json<'a>, usize), Issue> {
    if json.len() > max_bytes {
        return Err(too_large(max_bytes));
    }
    let text = std::str::from_utf8(json).map_err(|cause| match cause.error_len() {
        Some(_) => Issue::new("syntax", "is not UTF-8; save it as UTF-8"),
        None => Issue::new("syntax", CUT_SHORT),
    })?;
    let growth = (max_bytes as f64 / LIMITS.max_record_bytes as f64).max(1.0);
    let mut parser = Parser {
        text,
        items: Vec::with_capacity(16),
        members: Vec::with_capacity(64),
        unescaped: String::with_capacity(1024),
        max_values: (LIMITS.max_record_values as f64 * growth) as usize,
        ..Parser::default()
    };
    let mut root = parser
        .value(max_depth)
        .map_err(|stop| parser.explain(stop))?;
    if parser.next_token().is_some() {
        return Err(parser.explain(Stop::Syntax));
    }
    if parser.has_faults {
        root.take_faults(issues);
    }
    Ok((root, parser.values))
}

enum Stop {
    Syntax,
    TooDeep,
    TooMany,
}

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    at: usize,
    values: usize,
    max_values: usize,
    has_faults: bool,
    // What the open containers and string hold so far, so that each is allocated once, at its own size.
    items: Vec<Json<'a>>,
    members: Vec<Member<'a>>,
    unescaped: String,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    /// Steps past the next byte if it is one of these.
    fn take(&mut self, any_of: &[u8]) -> bool {
        let is_next = any_of.iter().any(|&byte| self.peek() == Some(byte));
        self.at += usize::from(is_next);
        is_next
    }

    /// Skips white space, and gives the first byte after it.
    fn next_token(&mut self) -> Option<u8> {
        while let Some(b' ' | b'\t' | b'\r' | b'\n') = self.peek() {
            self.at += 1;
        }
        self.peek()
    }

    fn expect(&mut self, byte: u8) -> Result<(), Stop> {
        self.next_token();
        self.take(&[byte]).then_some(()).ok_or(Stop::Syntax)
    }

    fn count(&mut self) -> Result<(), Stop> {
        self.values += 1;
        (self.values <= self.max_values)
            .then_some(())
            .ok_or(Stop::TooMany)
    }

    #[cold]
    fn faulty(&mut self, code: &str, message: String, value: Json<'a>) -> Json<'a> {
        self.has_faults = true;
        Json::Faulty(Box::new((Issue::new(code, message), value)))
    }

    /// Containers may nest `room` levels deep in it. Inlining this and `string` spares a copy of each value.
    #[inline(always)]
    fn value(&mut self, room: usize) -> Result<Json<'a>, Stop> {
        self.count()?;
        match self.next_token() {
            Some(b'{' | b'[') if room == 0 => Err(Stop::TooDeep),
            Some(b'{') => self.object(room - 1),
            Some(b'[') => self.array(room - 1),
            Some(b'"') => {
                let mut is_whole = true;
                let text = Json::String(self.string(&mut is_whole)?);
                Ok(match is_whole {
                    true => text,
                    false => self.faulty("lone-surrogate", format!("has {HALF_A_PAIR}"), text),
                })
            }
            Some(b't') => self.word("true").map(|()| Json::Bool(true)),
            Some(b'f') => self.word("false").map(|()| Json::Bool(false)),
            Some(b'n') => self.word("null").map(|()| Json::Null),
            _ => self.number(),
        }
    }

    fn word(&mut self, word: &str) -> Result<(), Stop> {
        word.bytes()
            .all(|byte| self.take(&[byte]))
            .then_some(())
            .ok_or(Stop::Syntax)
    }

    /// Reads from an opening bracket to `close`, with commas between the entries.
    fn list(
        &mut self,
        close: u8,
        mut entry: impl FnMut(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.at += 1;
        let mut has_more = self.next_token() != Some(close);
        while has_more {
            entry(self)?;
            has_more = self.expect(b',').is_ok();
        }
        self.expect(close)
    }

    fn array(&mut self, room: usize) -> Result<Json<'a>, Stop> {
        let start = self.items.len();
        self.list(b']', |parser| {
            parser.value(room).map(|it| parser.items.push(it))
        })?;
        Ok(Json::Array(self.items.split_off(start)))
    }

    fn object(&mut self, room: usize) -> Result<Json<'a>, Stop> {
        let start = self.members.len();
        let mut is_whole = true;
        self.list(b'}', |parser| {
            parser.count()?;
            let key = parser.string(&mut is_whole)?;
            parser.expect(b':')?;
            parser.value(room).map(|it| parser.members.push((key, it)))
        })?;
        let mut members = self.members.split_off(start);
        // Of repeated keys the last wins. Among a few, comparing each pair rules them out faster than hashing.
        let repeats = |at: usize| members[..at].iter().any(|it| it.0 == members[at].0);
        if members.len() > 32 || (1..members.len()).any(repeats) {
            members = Vec::from_iter(IndexMap::<_, _>::from_iter(members));
        }
        let object = Json::Object(members);
        Ok(match is_whole {
            true => object,
            false => self.faulty(
                "lone-surrogate",
                format!("has a key with {HALF_A_PAIR}"),
                object,
            ),
        })
    }

    /// A lone surrogate becomes U+FFFD, and clears `is_whole`.
    #[inline(always)]
    fn string(&mut self, is_whole: &mut bool) -> Result<Cow<'a, str>, Stop> {
        self.expect(b'"')?;
        let start = self.plain_text();
        match self.take(b"\"") {
            true => Ok(start.into()),
            false => self.escaped_string(start, is_whole).map(Cow::Owned),
        }
    }

    fn escaped_string(&mut self, start: &str, is_whole: &mut bool) -> Result<String, Stop> {
        start.clone_into(&mut self.unescaped);
        while !self.take(b"\"") {
            let character = self.escape()?;
            *is_whole &= character.is_some();
            self.unescaped.push(character.unwrap_or('\u{fffd}'));
            let plain = self.plain_text();
            self.unescaped.push_str(plain);
        }
        Ok(self.unescaped.clone())
    }

    #[inline(always)]
    fn plain_text(&mut self) -> &'a str {
        let start = self.at;
        self.at += plain_length(self.rest());
        &self.text[start..self.at]
    }

    /// None for a lone surrogate.
    fn escape(&mut self) -> Result<Option<char>, Stop> {
        self.word("\\")?;
        let character = match self.peek() {
            Some(b'b') => '\u{8}',
            Some(b'f') => '\u{c}',
            Some(b'n') => '\n',
            Some(b'r') => '\r',
            Some(b't') => '\t',
            Some(byte @ (b'"' | b'\\' | b'/')) => byte.into(),
            _ => {
                let first = self.code_unit()?;
                let is_pair = first >> 10 == 0xd800 >> 10
                    && matches!(
                        self.rest(),
                        [b'\\', b'u', b'd' | b'D', b'c'..=b'f' | b'C'..=b'F', ..]
                    );
                if !is_pair {
                    return Ok(char::from_u32(first));
                }
                self.at += 1;
                let offset = ((first - 0xd800) << 10) + self.code_unit()? - 0xdc00;
                return Ok(char::from_u32(0x10000 + offset));
            }
        };
        self.at += 1;
        Ok(Some(character))
    }

    fn code_unit(&mut self) -> Result<u32, Stop> {
        self.word("u")?;
        (0..4).try_fold(0, |unit, _| {
            let digit = self.peek().and_then(|byte| char::from(byte).to_digit(16));
            self.at += usize::from(digit.is_some());
            Ok(unit * 16 + digit.ok_or(Stop::Syntax)?)
        })
    }

    fn digits(&mut self) -> Result<usize, Stop> {
        let count = self
            .rest()
            .iter()
            .take_while(|it| it.is_ascii_digit())
            .count();
        self.at += count;
        (count > 0).then_some(count).ok_or(Stop::Syntax)
    }

    /// An integer is exact up to a number of digits. Any other number must fit a double.
    fn number(&mut self) -> Result<Json<'a>, Stop> {
        let start = self.at;
        self.take(b"-");
        let digits = if self.take(b"0") { 1 } else { self.digits()? };
        if self.take(b".") {
            self.digits()?;
        }
        if self.take(b"eE") {
            self.take(b"+-");
            self.digits()?;
        }
        let literal = Literal(&self.text[start..self.at]);
        let number = Json::Number(literal);
        let max = LIMITS.max_integer_digits;
        Ok(match literal.is_plain() {
            true if digits > max => {
                let message = format!("has more than {max} digits; write it as a string");
                self.faulty("limit", message, number)
            }
            false if literal.double().is_infinite() => {
                self.faulty("non-finite", "is too large for a double".into(), number)
            }
            _ => number,
        })
    }

    fn explain(&self, stop: Stop) -> Issue {
        let (before, rest) = self.text.split_at(self.at);
        let advice = match stop {
            Stop::TooDeep => return too_deep(),
            Stop::TooMany => {
                let advice = "store bulk data as a string, or raise the size limit";
                let message = format!(
                    "has more than {} keys and values; {advice}",
                    self.max_values
                );
                return Issue::new("limit", message);
            }
            _ if self.text.trim_ascii().is_empty() => return Issue::new("syntax", "is empty"),
            _ if rest.is_empty() => return Issue::new("syntax", CUT_SHORT),
            _ if rest.starts_with('\u{feff}') => "; remove the byte order mark",
            _ if rest.starts_with("NaN") || rest.starts_with("Infinity") => {
                "; JSON has no NaN or Infinity"
            }
            _ => "",
        };
        let (above, line) = before.rsplit_once('\n').unwrap_or(("", before));
        let mut place = format!("column {}", line.chars().count() + 1);
        if line.len() < before.len() {
            place = format!("line {}, {place}", above.split('\n').count() + 1);
        }
        Issue::new("syntax", format!("is not JSON at {place}{advice}"))
    }
}

/// How many bytes come before the first quote, backslash or control character. It tests eight at a time.
fn plain_length(bytes: &[u8]) -> usize {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    // Sets the high bit of the first byte that is below a bound, and of none before it.
    let below = |word: u64, bound: u64| word.wrapping_sub(EACH * bound) & !word & (EACH * 0x80);
    let equal = |word: u64, byte: u8| below(word ^ (EACH * u64::from(byte)), 1);
    let mut length = 0;
    while let Some(&chunk) = bytes[length..].first_chunk() {
        let word = u64::from_le_bytes(chunk);
        let found = below(word, 0x20) | equal(word, b'"') | equal(word, b'\\');
        if found != 0 {
            return length + found.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    let is_plain = |byte: &&u8| !matches!(byte, ..0x20 | b'"' | b'\\');
    length + bytes[length..].iter().take_while(is_plain).count()
}
