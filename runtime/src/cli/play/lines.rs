//! A client's input, cut into lines of bounded length.

use std::io::{self, BufRead};

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::{MB, REQUEST_BYTES};

/// The lines that are not blank. They may end in LF, CRLF or CR, and start with a byte-order mark.
pub struct Lines<R>(io::Bytes<R>);

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self(input.bytes())
    }

    /// Of a line that is too long, it keeps only enough to show that.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in &mut self.0 {
            match byte? {
                b'\n' | b'\r' => return Ok(Some(line)),
                byte if line.len() <= REQUEST_BYTES => line.push(byte),
                _ => {}
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Outcome<String>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.next_bytes().transpose()?.map(|bytes| decode(&bytes)) {
                Ok(Ok(line)) if line.is_empty() => {}
                line => return Some(line),
            }
        }
    }
}

fn decode(bytes: &[u8]) -> Outcome<String> {
    if bytes.len() > REQUEST_BYTES {
        let message = format!("this line is longer than the limit of {} MB", REQUEST_BYTES / MB);
        return Diagnostic::error(Code::Limit, message).help("end each request with a line break").fail();
    }
    // UTF-16 passes for UTF-8, but for its zeros.
    match str::from_utf8(bytes).ok().filter(|line| !line.contains('\0')) {
        Some(line) => Ok(line.trim_start_matches('\u{feff}').trim().to_owned()),
        None => Diagnostic::error(Code::BadRequest, "this line is not UTF-8").help("send every line as UTF-8").fail(),
    }
}
