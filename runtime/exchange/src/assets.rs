//! A pack's pictures and sounds, which loading never looks into: which are damaged, and which nothing uses.

use content::diagnostic::{Code, Diagnostic};
use content::pack::{Files, MANIFEST, Picture};

/// The endings of the files that can name a picture or a sound.
const TEXTS: [&str; 7] = ["yaml", "yml", "lua", "json", "md", "txt", "html"];

fn ending(path: &str) -> String {
    path.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_ascii_lowercase())
}

/// Whether a file's name is that of a sound.
pub fn is_sound(path: &str) -> bool {
    Picture::SOUNDS.contains(&ending(path).as_str())
}

/// Whether a file's name is that of a picture.
pub fn is_picture(path: &str) -> bool {
    Picture::EXTENSIONS.contains(&ending(path).as_str())
}

fn png_flaw(bytes: &[u8]) -> Option<&'static str> {
    let Some(mut rest) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n") else { return Some("it is not a PNG") };
    loop {
        let chunk = rest.split_first_chunk::<4>().and_then(|(length, rest)| {
            let (body, rest) = rest.split_at_checked((u32::from_be_bytes(*length) as usize).checked_add(4)?)?;
            Some((body, rest.split_first_chunk::<4>()?))
        });
        let Some((body, (sum, after))) = chunk else { return Some("it is cut short") };
        let mut crc = flate2::Crc::new();
        crc.update(body);
        match crc.sum() == u32::from_be_bytes(*sum) {
            false => return Some("a part of it has been changed"),
            true if body == b"IEND" => return None,
            true => rest = after,
        }
    }
}

fn svg_flaw(bytes: &[u8]) -> Option<&'static str> {
    let Ok(text) = str::from_utf8(bytes) else { return Some("it is not an SVG") };
    // Some drawing programs write entities. Those files are left to whatever draws them.
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    match crate::tiled::xml::is_tame(text).then(|| roxmltree::Document::parse_with_options(text, options))? {
        Ok(document) => (document.root_element().tag_name().name() != "svg").then_some("it is not an SVG"),
        Err(_) => Some("it is cut short, or is not an SVG"),
    }
}

fn wav_flaw(bytes: &[u8]) -> Option<&'static str> {
    let header = bytes.strip_prefix(b"RIFF").and_then(|rest| rest.split_first_chunk::<4>());
    let Some((length, rest)) = header.filter(|(_, rest)| rest.starts_with(b"WAVE")) else {
        return Some("it is not a WAV");
    };
    // A recorder that did not know the length writes the largest.
    (rest.len() + 1..u32::MAX as usize).contains(&(u32::from_le_bytes(*length) as usize)).then_some("it is cut short")
}

/// What is wrong with a picture or a sound, as far as can be told without drawing or playing it.
pub fn flaw(path: &str, bytes: &[u8]) -> Option<&'static str> {
    match ending(path).as_str() {
        // A picture is drawn as what it is, whatever it is called.
        "png" | "svg" if bytes.starts_with(b"\x89PNG") => png_flaw(bytes),
        "png" => svg_flaw(bytes).and(png_flaw(bytes)),
        "svg" => svg_flaw(bytes),
        "wav" => wav_flaw(bytes),
        "ogg" => (!bytes.starts_with(b"OggS")).then_some("it is not an Ogg file"),

        _ => None,
    }
}

/// A warning of each damaged picture and sound of a pack.
pub fn damaged(files: &Files) -> Vec<Diagnostic> {
    let warn = |path: &str| {
        let cause = match files.picture(path)?.read() {
            Ok(bytes) => flaw(path, &bytes)?.to_owned(),
            Err(problem) => problem.message,
        };
        let problem = Diagnostic::warning(Code::DamagedFile, format!("`{}` is damaged: {cause}", files.name_of(path)));
        Some(problem.help("save it again from the program that made it"))
    };
    files.paths().filter(|path| is_picture(path) || is_sound(path)).filter_map(warn).collect()
}

/// Of a pack's `paths`, the pictures and sounds that none of its `files` names, even in a comment. A script that may
/// put a name together keeps all that it could mean, and a pack that has no entries is there for others to use.
pub fn unused<'a>(
    paths: impl Iterator<Item = &'a str>,
    files: impl Iterator<Item = (&'a str, &'a [u8])>,
) -> Vec<String> {
    let files = files.filter(|(path, _)| TEXTS.contains(&ending(path).as_str()));
    let texts: Vec<_> = files.map(|(path, bytes)| (path, String::from_utf8_lossy(bytes).to_lowercase())).collect();
    let has_entries = texts.iter().any(|(path, _)| *path != MANIFEST && ending(path).starts_with('y'));
    let is_named = |path: &str| {
        let path = path.to_lowercase();
        // Outside ASCII, a text may spell the name in another charset, or with other marks.
        let (name, end) = (path.rsplit('/').next().unwrap_or(&path), format!(".{}", ending(&path)));
        let is_put_together = |text: &str| {
            let mut ends = text.match_indices(&end).map(|(at, _)| &text[..at]);
            ends.any(|before| {
                before.ends_with(['"', '\'']) || before.rsplit(['"', '\'']).next().is_some_and(|it| it.contains('%'))
            })
        };
        !name.is_ascii()
            || texts.iter().any(|(file, text)| text.contains(name) || (ending(file) == "lua" && is_put_together(text)))
    };
    let assets = paths.filter(|path| has_entries && (is_picture(path) || is_sound(path)));
    assets.filter(|path| !is_named(path)).map(str::to_owned).collect()
}

/// Takes what nothing uses out of the files for a zip, with a warning that says so.
pub(crate) fn leave_out_unused(contents: &mut content::pack::Contents) -> Option<Diagnostic> {
    let files = contents.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()));
    let unused = unused(contents.keys().map(String::as_str), files);
    contents.retain(|path, _| !unused.contains(path));
    let message = format!("the zip leaves out what nothing uses: {}", content::diagnostic::quoted(&unused));
    let help = "to keep a file for other packs to use, name it in your README";
    (!unused.is_empty()).then(|| Diagnostic::warning(Code::UnusedFile, message).help(help))
}
