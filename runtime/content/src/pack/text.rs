//! Decodes files as people really save them, and encodes them the same way again.

use std::sync::Arc;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::charset::{Basis, charset_named, charset_of, declaration, without_mark};
use crate::diagnostic::{Code, Diagnostic, Source, Span};

/// Reads a file in the charset that it declares. If that has to be guessed, there is a warning.
pub fn decode(name: String, bytes: Vec<u8>, diagnostics: &mut Vec<Diagnostic>) -> Arc<Source> {
    let (charset, basis) = charset_of(&name, &bytes);
    let body = without_mark(&bytes);
    // A line end that a script has added to UTF-16 is half a letter.
    let body = if [UTF_16LE, UTF_16BE].contains(&charset) { body.as_chunks::<2>().0.as_flattened() } else { body };
    let (text, _) = charset.decode_without_bom_handling(body);
    if matches!(basis, Basis::ByteOrderMark | Basis::Evident) {
        return Source::new(name, text);
    }
    // A byte that is no letter comes out as a control code, which YAML forbids.
    let source = Source::new(name, text.replace(|letter| ('\u{80}'..'\u{a0}').contains(&letter), "\u{fffd}"));
    let (text, charset) = (source.text(), charset.name());
    let (first, message) = match basis {
        Basis::Guessed => (
            text.match_indices(|letter: char| !letter.is_ascii()).next(),
            format!("this file is not UTF-8, so it was read as {}", crate::diagnostic::capitalised(charset)),
        ),
        _ => (text.match_indices('\u{fffd}').next(), format!("this is no letter of {charset}, the file's charset")),
    };
    diagnostics.extend(first.map(|(at, letter)| {
        Diagnostic::warning(Code::Encoding, message)
            .at(source.place(Span::of(at..at + letter.len())))
            .help("save it as UTF-8, so that its letters are the same for everyone")
    }));
    source
}

/// The bytes that take the place of `old`: in its charset if they would read back as this text, or else in UTF-8.
/// The error says why some of `old` could not be read, and so would be lost.
pub(super) fn encode(name: &str, text: &str, old: &[u8]) -> Result<Vec<u8>, String> {
    let (charset, basis) = charset_of(name, old);
    let mark = if basis == Basis::ByteOrderMark { "\u{feff}" } else { "" };
    if [UTF_16LE, UTF_16BE].contains(&charset) {
        let bytes_of = if charset == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Ok(mark.encode_utf16().chain(text.encode_utf16()).flat_map(bytes_of).collect());
    }
    let place = declaration(name, text.as_bytes());
    let label = place.clone().map_or("UTF-8", |place| &text[place]);
    let declared = charset_named(label.as_bytes());
    let charset = if basis == Basis::Declared { declared.unwrap_or(UTF_8) } else { charset };
    if basis == Basis::Guessed && declared.is_none() {
        return Err(format!("Sandtable does not know its charset, {label}"));
    }
    if charset != UTF_8 {
        if text.contains('\u{fffd}') {
            return Err(format!("some of its bytes are not letters of {}", charset.name()));
        }
        let (bytes, ..) = charset.encode(text);
        if is_within(label, &bytes) && decode(name.into(), bytes.to_vec(), &mut Vec::new()).text() == text {
            return Ok(bytes.into());
        }
    }
    let is_true = label.eq_ignore_ascii_case("UTF-8") || (declared.is_none() && text.is_ascii());
    Ok(match place.filter(|_| !is_true) {
        Some(place) => format!("{mark}{}UTF-8{}", &text[..place.start], &text[place.end..]).into(),
        None => format!("{mark}{text}").into(),
    })
}

/// ASCII and the ISO charsets are read as their Windows supersets, but other programs hold a file to its word.
fn is_within(label: &str, bytes: &[u8]) -> bool {
    match label.to_ascii_uppercase() {
        label if label.ends_with("ASCII") => bytes.is_ascii(),
        label if label.contains("8859") => !bytes.iter().any(|byte| (0x80..0xA0).contains(byte)),
        _ => true,
    }
}

/// Whether a spreadsheet would take it for a formula, once any apostrophes that guard it are off.
pub fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// For a cell of CSV, so that it stays text.
pub fn guarded(text: &str) -> String {
    if is_formula(text) { format!("'{text}") } else { text.to_owned() }
}
