//! Where a file is: on the web, or on a disk.

use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Web(String),
    Disk(PathBuf),
}

fn after_scheme<'a>(text: &'a str, scheme: &str) -> Option<&'a str> {
    text.split_once("://").filter(|(found, _)| found.eq_ignore_ascii_case(scheme)).map(|(_, rest)| rest)
}

/// Spells the bytes that `is_plain` refuses with `%`.
fn encoded(text: &str, is_plain: impl Fn(u8) -> bool) -> String {
    text.bytes().map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") }).collect()
}

fn decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or(""));
    for part in parts {
        match part.split_at_checked(2).and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest))) {
            Some((byte, rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            None => bytes.extend([b'%'].into_iter().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

impl Address {
    pub fn of(typed: &str) -> Self {
        let link = typed.trim();
        if let Some(path) = after_scheme(link, "file") {
            let is_on_drive = cfg!(windows) && path.get(2..3) == Some(":");
            return Self::Disk(decoded(path.strip_prefix('/').filter(|_| is_on_drive).unwrap_or(path)).into());
        }
        match ["http", "https"].into_iter().find_map(|scheme| Some((scheme, after_scheme(link, scheme)?))) {
            Some((scheme, rest)) => Self::Web(format!("{scheme}://{}", encoded(rest, |byte| byte.is_ascii_graphic()))),
            None => Self::Disk(typed.into()),
        }
    }

    /// The file at a path from the folder that this one is in.
    pub fn beside(&self, path: &str) -> Self {
        match self {
            Self::Disk(own) => Self::Disk(own.parent().unwrap_or(Path::new("")).join(path)),
            Self::Web(own) => {
                let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~/".contains(&byte);
                Self::Web(followed(own, &encoded(path, is_plain)))
            }
        }
    }

    /// The address, if it is one that can be passed on: on the web, and with no password in it.
    pub fn public(&self) -> Option<String> {
        if let Self::Web(url) = self { Some(url.clone()).filter(|url| !parts(url).1.contains('@')) } else { None }
    }
}

/// A URL's scheme, its host as written, and its path.
fn parts(url: &str) -> (&str, &str, &str) {
    let (scheme, rest) = url.split(['?', '#']).next().and_then(|url| url.split_once("://")).unwrap_or_default();
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    (scheme, host, path)
}

/// Where a link leads from the page at `url`.
pub fn followed(url: &str, link: &str) -> String {
    let (scheme, host, path) = parts(url);
    match link.as_bytes() {
        _ if !parts(link).0.is_empty() && !parts(link).0.contains('/') => link.to_owned(),
        [b'/', b'/', ..] => format!("{scheme}:{link}"),
        [b'/', ..] => format!("{scheme}://{host}{link}"),
        [b'?', ..] => format!("{scheme}://{host}{path}{link}"),
        _ => {
            let mut folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
            let mut link = link.trim_start_matches("./");
            while let Some(rest) = link.strip_prefix("../") {
                (folder, link) = (folder.rsplit_once('/').map_or("", |(above, _)| above), rest);
            }
            format!("{scheme}://{host}{folder}/{link}")
        }
    }
}

/// A password is left out.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Disk(path) => path.display().fmt(f),
            Self::Web(url) => match parts(url).1.rsplit_once('@') {
                Some((account, _)) => url.replacen(&format!("{account}@"), "", 1).fmt(f),
                None => url.fmt(f),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_followed_as_a_browser_would() {
        for (link, wanted) in [
            ("g", "http://a/b/c/g"),
            ("./g", "http://a/b/c/g"),
            ("/g", "http://a/g"),
            ("//g", "http://g"),
            ("?y", "http://a/b/c/d?y"),
            ("../../../g", "http://a/g"),
            ("/go?to=https://e/f", "http://a/go?to=https://e/f"),
            ("https://e/f", "https://e/f"),
        ] {
            assert_eq!(followed("http://a/b/c/d?q", link), wanted);
        }
    }

    #[test]
    fn a_file_name_stays_a_file_name_and_a_password_stays_secret() {
        let index = Address::of("HTTP://ann:secret@a/my mods/index.json");
        assert_eq!(index.beside("é #1+.zip").to_string(), "http://a/my%20mods/%C3%A9%20%231%2B.zip");
        assert_eq!(index.public(), None);
        assert_eq!(Address::of("file:///my%20mods/100%"), Address::Disk("/my mods/100%".into()));
    }
}
