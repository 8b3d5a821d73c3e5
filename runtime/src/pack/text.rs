//! Decodes files as people really save them.

use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic, Source, Span};

/// Windows-1252 from 0x80 to 0x9F; its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{fffd}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{fffd}', 'Ž', '\u{fffd}', '\u{fffd}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{fffd}', 'ž', 'Ÿ',
];

/// Reads UTF-8 or UTF-16. Anything else is taken for Windows-1252, with a warning, as that is a guess.
pub fn decode(name: String, mut bytes: Vec<u8>, diagnostics: &mut Vec<Diagnostic>) -> Arc<Source> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => return Source::new(name, utf16(rest, u16::from_le_bytes)),
        [0xFE, 0xFF, rest @ ..] => return Source::new(name, utf16(rest, u16::from_be_bytes)),
        [1..=127, 0, 1..=127, 0, ..] => return Source::new(name, utf16(&bytes, u16::from_le_bytes)),
        [0, 1..=127, 0, 1..=127, ..] => return Source::new(name, utf16(&bytes, u16::from_be_bytes)),
        [0xEF, 0xBB, 0xBF, ..] => drop(bytes.drain(..3)),
        _ => {}
    }
    let error = match String::from_utf8(bytes) {
        Ok(text) => return Source::new(name, text),
        Err(error) => error,
    };
    let letter = |&byte: &u8| WINDOWS_1252.get(usize::from(byte).wrapping_sub(0x80)).copied().unwrap_or(byte.into());
    let source = Source::new(name, error.as_bytes().iter().map(letter).collect::<String>());
    let first = error.as_bytes().iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    diagnostics.push(
        Diagnostic::warning(Code::Encoding, "this file is not UTF-8, so it was read as Windows-1252")
            .at(source.place(Span::of(first..first + 1)))
            .help("save it as UTF-8, so that its letters are the same for everyone"),
    );
    source
}
