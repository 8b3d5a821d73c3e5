//! Decodes files as people really save them, and encodes them the same way again.

use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic, Source, Span};

/// Windows-1252 from 0x80 to 0x9F; its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{fffd}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{fffd}', 'Ž', '\u{fffd}', '\u{fffd}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{fffd}', 'ž', 'Ÿ',
];

/// How a file's letters are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithMark,
    Utf16 {
        is_little_endian: bool,
        has_mark: bool,
    },
    Windows1252,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xFF, 0xFE, ..] => Self::Utf16 { is_little_endian: true, has_mark: true },
            [0xFE, 0xFF, ..] => Self::Utf16 { is_little_endian: false, has_mark: true },
            [1..=127, 0, 1..=127, 0, ..] => Self::Utf16 { is_little_endian: true, has_mark: false },
            [0, 1..=127, 0, 1..=127, ..] => Self::Utf16 { is_little_endian: false, has_mark: false },
            _ if std::str::from_utf8(bytes).is_err() => Self::Windows1252,
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8WithMark,
            _ => Self::Utf8,
        }
    }

    /// Text that Windows-1252 cannot hold becomes UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithMark => format!("\u{feff}{text}").into(),
            Self::Utf16 { is_little_endian, has_mark } => {
                let units = has_mark.then_some(0xFEFF).into_iter().chain(text.encode_utf16());
                units.flat_map(if is_little_endian { u16::to_le_bytes } else { u16::to_be_bytes }).collect()
            }
            Self::Windows1252 => {
                let byte = |c: char| match WINDOWS_1252.iter().position(|&letter| letter == c) {
                    Some(place) => Some(0x80 + place as u8),
                    None => u8::try_from(c).ok().filter(|byte| !(0x80..0xA0).contains(byte)),
                };
                text.chars().map(byte).collect::<Option<_>>().unwrap_or_else(|| text.into())
            }
        }
    }
}

/// Reads UTF-8 or UTF-16. Anything else is taken for Windows-1252, with a warning, as that is a guess.
pub fn decode(name: String, mut bytes: Vec<u8>, diagnostics: &mut Vec<Diagnostic>) -> Arc<Source> {
    if let Encoding::Utf16 { is_little_endian, has_mark } = Encoding::of(&bytes) {
        let unit = if is_little_endian { u16::from_le_bytes } else { u16::from_be_bytes };
        let units: Vec<u16> = bytes.as_chunks().0.iter().skip(has_mark.into()).copied().map(unit).collect();
        return Source::new(name, String::from_utf16_lossy(&units));
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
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

/// Whether a spreadsheet would take it for a formula, once any apostrophes that guard it are off.
pub fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// For a cell of CSV, so that it stays text.
pub fn guarded(text: &str) -> String {
    if is_formula(text) { format!("'{text}") } else { text.to_owned() }
}
