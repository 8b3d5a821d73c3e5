//! Links to mods. All that matters is after the `#`, which a browser sends to no server.
//!
//! | The fragment | Holds |
//! |---|---|
//! | `mod=1.DATA` | The packs themselves. `DATA` is URL-safe Base64 of a zlib stream of uncompressed zips, each after its length in four bytes, the lowest first. The mod comes last. |
//! | `from=ADDRESS&sha256=SUM` | Where the mod's zip is and, if it is known, its checksum. |

use std::io::{Read, Write};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::MB;
use content::pack::Digest;
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use url::{Url, form_urlencoded};

use super::address::Address;

/// In characters. Browsers take far more, but mail and chat do not.
pub const LONGEST_LINK: usize = 32_000;
/// What the packs inside a link may unpack to.
pub const LARGEST_INSIDE: usize = 4 * MB;
const FORMAT: u32 = 1;

pub enum Fragment {
    Zips(Vec<Vec<u8>>),
    From(Address, Option<Digest>),
}

/// Whether it is meant as a link to a mod, whole or not.
pub fn is_link(typed: &str) -> bool {
    typed.split_once('#').is_some_and(|(_, fragment)| fragment.starts_with("mod=") || fragment.starts_with("from="))
}

fn damaged(why: &str) -> Diagnostic {
    Diagnostic::error(Code::Unreadable, format!("this link is damaged: {why}"))
        .help("mail and chat can cut a long link short; ask for it again, or for the mod's zip")
}

/// An address that anyone may be given: on the web, and with no password in it.
pub fn public(typed: &str) -> Outcome<String> {
    let address = Address::of(typed.trim());
    let problem = Diagnostic::error(Code::Download, format!("`{address}` cannot go into a link"));
    address.public().ok_or(problem.help("give an address that starts with `https://`, and has no password").into())
}

/// Without a site, the link can only be pasted into Sandtable.
pub fn link(site: &str, fragment: &str) -> Outcome<String> {
    let site = if site.trim().is_empty() { String::new() } else { public(site)? };
    Ok(format!("{}#{fragment}", site.split('#').next().unwrap_or_default()))
}

pub fn inside(zips: &[Vec<u8>]) -> String {
    let mut stream = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory does not fail.
    let _ = zips.iter().try_for_each(|zip| stream.write_all(&[&(zip.len() as u32).to_le_bytes(), &zip[..]].concat()));
    format!("mod={FORMAT}.{}", BASE64_URL_SAFE_NO_PAD.encode(stream.finish().unwrap_or_default()))
}

pub fn from(address: &str, sha256: &Digest) -> Outcome<String> {
    let pairs = [("from", public(address)?), ("sha256", sha256.to_string())];
    Ok(form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
}

pub fn read(link: &str) -> Outcome<Fragment> {
    // Mail breaks long lines, and a sentence may end just after the link.
    let fragment: String = link.split_once('#').map_or("", |parts| parts.1).split_whitespace().collect();
    let fragment = fragment.trim_end_matches(['.', ',', ';', '!', '?', ')', '>', '"', '\'']);
    let value = |name: &str| form_urlencoded::parse(fragment.as_bytes()).find(|pair| pair.0 == name).map(|pair| pair.1);
    if let Some(data) = value("mod") {
        return unpack(&data.split_whitespace().collect::<String>()).map(Fragment::Zips);
    }
    let address = value("from").and_then(|typed| Url::parse(&public(&typed).ok()?).ok());
    let address = address.ok_or_else(|| damaged("it has no web address to fetch the mod from"))?;
    let sha256 = value("sha256").map(|sum| Digest::try_from(sum.into_owned())).transpose();
    Ok(Fragment::From(Address::Web(address), sha256.map_err(|_| damaged("its checksum is not whole"))?))
}

fn unpack(data: &str) -> Outcome<Vec<Vec<u8>>> {
    let cut = || damaged("it has been cut short or changed");
    let (format, data) = data.split_once('.').ok_or_else(cut)?;
    if format.parse::<u32>().map_err(|_| cut())? > FORMAT {
        let problem = Diagnostic::error(Code::NewerFormat, "this link was made by a newer Sandtable");
        return problem.help("open it there, or ask for the mod's zip").fail();
    }
    let (packed, mut bytes) = (BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|_| cut())?, Vec::new());
    ZlibDecoder::new(&packed[..]).take(LARGEST_INSIDE as u64 + 1).read_to_end(&mut bytes).map_err(|_| cut())?;
    if bytes.len() > LARGEST_INSIDE {
        let message = format!("this link unpacks to more than the limit of {} MB", LARGEST_INSIDE / MB);
        return Diagnostic::error(Code::Limit, message).help("ask for the mod's zip").fail();
    }
    let (mut zips, mut rest) = (Vec::new(), &bytes[..]);
    while zips.is_empty() || !rest.is_empty() {
        let (length, after) = rest.split_first_chunk().ok_or_else(cut)?;
        let (zip, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or_else(cut)?;
        zips.push(zip.to_vec());
        rest = after;
    }
    Ok(zips)
}
