//! Where a file is: on the web, or on a disk.

use std::fmt;
use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Outcome};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use platform::storage;
use url::Url;

/// What a path cannot hold as it is, for every server to read it alike.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b'/');

#[derive(Clone, PartialEq)]
pub enum Address {
    Web(Url),
    Disk(PathBuf),
    /// A link that leads nowhere, as it may be shown, and why not.
    Faulty(String, String),
}

impl Address {
    pub fn of(typed: &str) -> Self {
        let Some((scheme, rest)) = typed.trim().split_once("://") else { return Self::Disk(typed.into()) };
        // Where a password ends cannot be told in such a link, but it is at an `@`.
        let shown = || format!("{scheme}://{}", rest.rsplit('@').next().unwrap_or(rest));
        match Url::parse(typed) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Self::Web(url),
            Ok(url) if let ("file", Some(path)) = (url.scheme(), super::transport::path_of(&url)) => Self::Disk(path),
            _ if storage::exists(Path::new(typed)) => Self::Disk(typed.into()),
            Ok(_) => Self::Faulty(shown(), "only a link that starts with `https://` or `http://` can be used".into()),
            Err(cause) => Self::Faulty(shown(), format!("that is not a web address ({cause})")),
        }
    }

    /// The file at a path from the folder that this one is in.
    pub fn beside(&self, path: &str) -> Self {
        match self {
            Self::Disk(file) => Self::Disk(file.parent().unwrap_or(Path::new("")).join(path)),
            Self::Web(url) => url
                .join(&utf8_percent_encode(path, RESERVED).to_string())
                .map_or_else(|cause| Self::Faulty(path.into(), cause.to_string()), Self::Web),
            Self::Faulty(..) => self.clone(),
        }
    }

    /// The address, if it is one that can be passed on: on the web, and with no password in it.
    pub fn public(&self) -> Option<String> {
        if let Self::Web(url) = self { Some(url).filter(|url| !has_account(url)).map(Url::to_string) } else { None }
    }

    /// With its password, for the user's own list of indexes.
    pub fn in_full(&self) -> String {
        if let Self::Web(url) = self { url.to_string() } else { self.to_string() }
    }
}

pub fn has_account(url: &Url) -> bool {
    !url.username().is_empty() || url.password().is_some()
}

/// `url`, with the name and password of another, or without any.
pub fn with_account(mut url: Url, of: Option<&Url>) -> Url {
    // They are refused only by an address that has no host, and so has neither.
    let _ = (url.set_username(of.map_or("", Url::username)), url.set_password(of.and_then(Url::password)));
    url
}

/// A password is left out.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Disk(path) => path.display().fmt(f),
            Self::Web(url) => with_account(url.clone(), None).fmt(f),
            Self::Faulty(shown, _) => shown.fmt(f),
        }
    }
}

/// The addresses that a download went through: the one that was asked for, and each that it was sent on to.
#[derive(Clone, PartialEq)]
pub struct Trail(pub Vec<Address>);

impl Trail {
    /// Where a file that is beside the downloaded one may be, the likeliest first. A site that has moved has it
    /// beside the last address, and one that sends each download on to a file store has it beside an earlier one.
    pub fn beside(&self, path: &str) -> Vec<Link> {
        let is_private = self.0.iter().any(|address| address.public().is_none());
        let mut links: Vec<Link> = Vec::new();
        for address in self.0.iter().rev().map(|address| address.beside(path)) {
            if links.iter().all(|link| link.address != address) {
                links.push(Link { public: address.public().filter(|_| !is_private), address });
            }
        }
        links
    }
}

#[derive(Clone)]
pub struct Link {
    pub address: Address,
    /// As it may be passed on, unless a password led to it.
    pub public: Option<String>,
}

/// What the first link that works gives. If none does, it is the failure of the last, which the user knows best.
pub fn first_of<T>(links: &[Link], fetch: impl Fn(&Link) -> Outcome<T>) -> Outcome<T> {
    let nowhere = Diagnostic::error(Code::Download, "there is no address to download from").fail();
    links.iter().fold(nowhere, |found, link| found.or_else(|_| fetch(link)))
}
