//! Reading JSON Lines.

use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader, Read};

use crate::error::too_large;
use crate::{Codec, Error, ResultRecord};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Reads a stream of JSON Lines, one record at a time. It does its own buffering.
pub fn read_records<R: Read>(source: R) -> Records<R> {
    Codec::default().read_records(source)
}

impl Codec {
    /// Like [`read_records`].
    pub fn read_records<R: Read>(&self, source: R) -> Records<R> {
        Records {
            codec: *self,
            source: Some(BufReader::with_capacity(1 << 16, source)),
            line: 0,
            buffer: Vec::new(),
        }
    }
}

/// Gives, for each line that is not blank, its number from 1 and its record, or else an error.
#[derive(Debug)]
#[must_use = "nothing is read until you iterate"]
pub struct Records<R> {
    codec: Codec,
    /// None after the end or an I/O error.
    source: Option<BufReader<R>>,
    line: usize,
    buffer: Vec<u8>,
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<(usize, ResultRecord), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let max_bytes = self.codec.max_bytes;
        // A line that fills this is too long, even without a byte order mark and CRLF.
        let room = max_bytes.saturating_add(BYTE_ORDER_MARK.len() + b"\r\n".len() + 1);
        loop {
            let mut source = self.source.take()?;
            self.line += 1;
            let line = self.line;
            match read_line(&mut source, room, &mut self.buffer) {
                Ok(()) if self.buffer.is_empty() => return None,
                Ok(()) => self.source = Some(source),
                Err(error) => return Some(Err(ReadError::Io { line, error })),
            }
            let text = self.buffer.strip_prefix(BYTE_ORDER_MARK);
            let text = text.filter(|_| line == 1).unwrap_or(&self.buffer);
            let text = text.strip_suffix(b"\n").unwrap_or(text);
            let text = text.strip_suffix(b"\r").unwrap_or(text);
            let outcome = if text.len() > max_bytes {
                Err(too_large(max_bytes).into())
            } else if text.iter().all(|byte| b" \t\r".contains(byte)) {
                continue;
            } else {
                self.codec.deserialize_record(text)
            };
            let outcome = outcome.map_err(|error| ReadError::Invalid { line, error });
            return Some(outcome.map(|record| (line, record)));
        }
    }
}

/// Reads past the next line, and keeps at most `room` bytes of it.
fn read_line(source: &mut impl BufRead, room: usize, kept: &mut Vec<u8>) -> io::Result<()> {
    kept.clear();
    if source.take(room as u64).read_until(b'\n', kept)? == room && !kept.ends_with(b"\n") {
        source.skip_until(b'\n')?;
    }
    Ok(())
}

/// Why a line gave no record.
#[derive(Debug)]
pub enum ReadError {
    /// The line was refused. Reading goes on with the next.
    Invalid {
        /// Its number, from 1.
        line: usize,
        /// Its issues.
        error: Error,
    },
    /// The stream failed, so this line and all after it are lost. It is the last item.
    Io {
        /// The number of the line, from 1.
        line: usize,
        /// The stream's own error.
        error: io::Error,
    },
}

impl Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Invalid { line, error } => write!(out, "line {line}  {error}"),
            Self::Io { line, error } => write!(out, "line {line}  could not be read: {error}"),
        }
    }
}

impl std::error::Error for ReadError {}
