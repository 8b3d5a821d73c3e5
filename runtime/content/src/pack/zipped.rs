//! Reads a pack out of a zip, as people's programs really make them.

use std::collections::HashSet;
use std::io::{self, Read, Seek};

use encoding_rs::Encoding;
use zip::result::ZipError;
use zip::{CompressionMethod, SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::disk::{read_bounded, unreadable};
use super::files::{TEXTS, has_extension, is_hidden};
use super::spellings::normal;
use super::{Files, MANIFEST, Picture, decode, is_pack_path};
use crate::diagnostic::{Code, Diagnostic, Outcome};
use crate::limits::{FILE_BYTES, YAML_BYTES};

/// Those that Windows and others write names in, besides the zip format's own.
const CODE_PAGES: &str = "ibm866 shift_jis gbk big5 euc-kr windows-874 windows-1250 windows-1251 windows-1252 \
    windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 koi8-u macintosh";
/// This many names are enough to tell a code page by, and this many folders of each.
const SAMPLE: (usize, usize) = (1000, 8);
const ZIP_AGAIN: &str = "unzip it and name the folder, or ask its author for a zip made with `sandtable pack`";

impl Files {
    pub(super) fn read_zip(&mut self, zip: impl Read + Seek) -> Outcome<()> {
        let label = self.label().to_owned();
        let not_zip = |_| {
            unreadable(&label, "it is neither a folder nor a whole zip").help(
                "name the folder that holds `pack.yaml`, or a zip of it; unpack a `.7z`, `.rar` or `.tar.gz` first",
            )
        };
        let mut archive = ZipArchive::new(zip).map_err(not_zip)?;
        let names = names(&label, &mut archive, &mut self.problems)?;
        // People zip the folder as often as its contents.
        let manifests = names.iter().filter(|name| !is_hidden(name)).filter_map(|name| name.strip_suffix(MANIFEST));
        let mut roots = manifests.filter(|folder| folder.is_empty() || folder.ends_with('/'));
        let wrapper = roots.clone().min_by_key(|folder| folder.len());
        if let Some((one, other)) = wrapper.and_then(|one| Some((one, roots.find(|other| !other.starts_with(one))?))) {
            return unreadable(&label, format!("it holds several packs, such as `{one}` and `{other}`"))
                .help("unzip it, and name each pack's folder")
                .fail();
        }
        let wrapper = normal(wrapper.unwrap_or(""));
        for (index, name) in names.iter().enumerate().filter(|(_, name)| !name.is_empty() && !name.ends_with('/')) {
            if !is_pack_path(name) {
                let message = format!("`{label}` holds `{name}`, which leads out of the pack");
                return Diagnostic::error(Code::OutsidePack, message).fail();
            }
            let inside = name.splitn(wrapper.matches('/').count() + 1, '/').last();
            let Some(path) = inside.filter(|_| normal(name).starts_with(&*wrapper) && !is_hidden(name)) else {
                continue;
            };
            if archive.by_index_data(index).is_ok_and(|entry| entry.encrypted()) {
                return unreadable(&label, "it is locked with a password").command_help(ZIP_AGAIN).fail();
            }
            let entry = archive.by_index(index).map_err(|cause| refusal(&label, cause))?;
            let method = entry.compression();
            if entry.is_symlink() {
                self.refuse_link(path);
            } else if let Err(problem) = self.add(path.to_owned(), entry.size(), None, || Ok(entry)) {
                return explained(*problem, &label, method).fail();
            }
        }
        Ok(())
    }
}

fn refusal(label: &str, cause: ZipError) -> Diagnostic {
    unreadable(label, cause).help("a pack is a folder, or a zip of one")
}

/// Why a file of the zip could not be read.
fn explained(problem: Diagnostic, label: &str, method: CompressionMethod) -> Diagnostic {
    match problem.code {
        Code::Unreadable if !SUPPORTED_COMPRESSION_METHODS.contains(&method) => {
            unreadable(label, format!("its compression method is {method}, and not Deflate")).command_help(ZIP_AGAIN)
        }
        Code::Unreadable => problem.help("the zip is faulty; download it again, or ask for another"),
        _ => problem,
    }
}

fn tidied(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches("./").to_owned()
}

/// The name of each entry. A zip does not say which code page a name that is not Unicode is in, and a name is too
/// short to guess that from. So it is the one in which the names are those that the pack's own files refer to.
fn names(label: &str, zip: &mut ZipArchive<impl Read + Seek>, problems: &mut Vec<Diagnostic>) -> Outcome<Vec<String>> {
    let standard = zip.file_names().map(|name| name.map(|name| tidied(&name))).collect::<Result<Vec<_>, _>>();
    let standard = standard.map_err(|cause| refusal(label, cause))?;
    let raw: Vec<Vec<u8>> = zip.file_names_raw().map(Vec::from).collect();
    let is_unicode = |index: usize| str::from_utf8(&raw[index]).is_ok();
    let can_be_named =
        |name: &str| [Picture::EXTENSIONS, Picture::SOUNDS, ["lua", "json"]].iter().any(|it| has_extension(name, it));
    let doubtful = (0..raw.len()).filter(|&index| !is_unicode(index));
    let doubtful: Vec<usize> = doubtful.filter(|&index| can_be_named(&standard[index])).take(SAMPLE.0).collect();
    if doubtful.is_empty() {
        return Ok(standard);
    }
    let name_in = |page: Option<&'static Encoding>, index: usize| match page.filter(|_| !is_unicode(index)) {
        Some(page) => tidied(&page.decode_without_bom_handling(&raw[index]).0),
        None => standard[index].clone(),
    };
    let written = paths_written_in(zip, &standard);
    let is_written = |name: &str| {
        let tails = name.rmatch_indices('/').take(SAMPLE.1).map(|(slash, _)| &name[slash + 1..]);
        tails.chain([name]).any(|tail| paths_in(tail).iter().any(|path| written.contains(path)))
    };
    let unmet = |page| doubtful.iter().filter(move |&&index| !is_written(&name_in(page, index)));
    let pages = CODE_PAGES.split(' ').map(|label| Encoding::for_label(label.as_bytes()));
    let page = [None].into_iter().chain(pages).min_by_key(|&page| unmet(page).count()).flatten();
    if let Some(&index) = unmet(page).next() {
        let name = name_in(page, index);
        let message = format!("`{label}` does not say which alphabet its names are in, so `{name}` may be misread");
        problems.push(Diagnostic::warning(Code::UnportableName, message).command_help(
            "its author can zip it with `sandtable pack`, which writes names in Unicode, or name the files with a to z",
        ));
    }
    Ok((0..raw.len()).map(|index| name_in(page, index)).collect())
}

/// It stops at a file that cannot be read, which is reported when its turn comes.
fn paths_written_in(zip: &mut ZipArchive<impl Read + Seek>, names: &[String]) -> HashSet<String> {
    let (mut paths, mut room) = (HashSet::new(), YAML_BYTES);
    for (index, name) in names.iter().enumerate().filter(|(_, name)| has_extension(name, &TEXTS)) {
        let entry = zip.by_index(index).map_err(io::Error::other);
        let Ok(bytes) = read_bounded(name, entry, FILE_BYTES.min(room)) else { break };
        room -= bytes.len();
        paths.extend(paths_in(decode(name.clone(), bytes, &mut Vec::new()).text()));
    }
    paths
}

/// The stretches of a text that could be paths and are not all ASCII, spelt alike for YAML and for `require`.
fn paths_in(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || "\"'()[]{},:#".contains(c)).filter(|word| !word.is_ascii());
    words.map(|word| normal(word.trim_end_matches(".lua")).replace(['.', '\\'], "/").trim_matches('/').into()).collect()
}
