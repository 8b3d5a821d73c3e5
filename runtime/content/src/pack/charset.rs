//! Which charset a file is in: the one that it declares, or else a guess.

use std::collections::BTreeSet;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The letters past ASCII of the languages that Windows-1252 serves: French, German, Spanish, Portuguese,
/// Italian and Catalan, the Scandinavian languages, Icelandic and Faroese, Finnish and Estonian, and Dutch.
const WESTERN_ALPHABETS: [&str; 9] = [
    "àâæçéèêëîïôœùûüÿ",
    "äéöüß",
    "áéíïñóúü",
    "áàâãçéêíóôõúü",
    "àçèéìíïòóùúü",
    "åäæéèóòöøü",
    "áæðéíóöøúýþ",
    "åäõöšüž",
    "áäéèêëíïóôöúûü",
];
/// How much of a file a guess goes by.
const SAMPLE_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    ByteOrderMark,
    /// Nothing else could make these bytes.
    Evident,
    Declared,
    Guessed,
}

/// Text that is well-formed UTF-8 is taken for that whatever it declares, since a text editor that converts a
/// file leaves its declaration as it was.
pub fn charset_of(name: &str, bytes: &[u8]) -> (&'static Encoding, Basis) {
    let declared = declaration(name, bytes).and_then(|label| charset_named(&bytes[label]));
    match (Encoding::for_bom(bytes), bytes, declared.filter(|charset| *charset != UTF_8)) {
        (Some((charset, _)), ..) if charset != UTF_8 || str::from_utf8(bytes).is_ok() => {
            (charset, Basis::ByteOrderMark)
        }
        (_, [1..=127, 0, 1..=127, 0, ..], _) => (UTF_16LE, Basis::Evident),
        (_, [0, 1..=127, 0, 1..=127, ..], _) => (UTF_16BE, Basis::Evident),
        (.., Some(charset)) if bytes.is_ascii() || str::from_utf8(bytes).is_err() => (charset, Basis::Declared),
        _ if str::from_utf8(bytes).is_ok() => (UTF_8, Basis::Evident),
        _ => (guess(without_mark(bytes)), Basis::Guessed),
    }
}

pub fn without_mark(bytes: &[u8]) -> &[u8] {
    &bytes[Encoding::for_bom(bytes).map_or(0, |(_, length)| length)..]
}

/// Where an XML declaration, or the header of a gettext file, names a charset.
pub fn declaration(name: &str, bytes: &[u8]) -> Option<Range<usize>> {
    let after = |bytes: &[u8], word: &str| {
        bytes.windows(word.len()).position(|part| part.eq_ignore_ascii_case(word.as_bytes())).map(|at| at + word.len())
    };
    let ending = name.rsplit('.').next().unwrap_or_default();
    let word_end = if without_mark(bytes).starts_with(b"<?xml") {
        after(&bytes[..after(bytes, "?>")?], "encoding")?
    } else if ["po", "pot"].iter().any(|gettext| ending.eq_ignore_ascii_case(gettext)) {
        let mut end = 0;
        bytes.split_inclusive(|byte| b"\r\n".contains(byte)).find_map(|line| {
            end += line.len();
            let is_comment = without_mark(line).trim_ascii_start().starts_with(b"#");
            after(line, "charset=").filter(|_| !is_comment).map(|at| end - line.len() + at)
        })?
    } else {
        return None;
    };
    let start = word_end + bytes[word_end..].iter().take_while(|byte| b"=\"' \t\r\n".contains(byte)).count();
    let length = bytes[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    Some(start..start + length).filter(|label| !label.is_empty())
}

/// By any name that the web or gettext has for it. A declaration that can be read as ASCII is not in UTF-16.
pub fn charset_named(label: &[u8]) -> Option<&'static Encoding> {
    let label = match &*label.to_ascii_uppercase() {
        b"CHARSET" => b"UTF-8".as_slice(),
        b"CP874" => b"windows-874",
        b"CP932" => b"Shift_JIS",
        b"CP936" => b"GBK",
        b"CP949" => b"EUC-KR",
        b"CP950" => b"Big5",
        _ => label,
    };
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

/// The detector takes one in twenty short Western names for something else, and most rows of signs. So it is
/// asked only about a file with a word that is not Western, and leans to the West unless there are several.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let (as_western, _) = WINDOWS_1252.decode_without_bom_handling(&sample);
    let words = as_western.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic());
    let words: BTreeSet<&str> = words.filter(|word| !word.is_ascii()).collect();
    let country = match words.iter().filter(|word| !is_western(word)).count() {
        0 => return WINDOWS_1252,
        foreign if foreign == 1 || foreign * 10 < words.len() => Some(b"fr".as_slice()),
        _ => None,
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(country, Utf8Detection::Deny)
}

/// Whether one Western language has all of its letters. Polish shows itself by signs in the midst of a word.
fn is_western(word: &str) -> bool {
    let word: Vec<char> = word.chars().flat_map(char::to_lowercase).collect();
    let letters = || word.iter().filter(|letter| matches!(letter, 'ß'..='ž') && letter.is_alphabetic());
    let is_polish = |part: &[char]| part[0].is_alphabetic() && "³¹¿".contains(part[1]) && part[2].is_alphabetic();
    WESTERN_ALPHABETS.iter().any(|alphabet| letters().all(|letter| alphabet.contains(*letter)))
        && !word.iter().any(|letter| letter.is_control())
        && !word.windows(3).any(is_polish)
        // The first byte of every katakana in Shift JIS.
        && !word.windows(3).any(|part| part[0] == 'ƒ' && part[1] != 'ƒ' && part[2] == 'ƒ')
}
