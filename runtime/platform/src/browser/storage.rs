//! Files in the page's memory, which `storage.js` keeps in the browser's storage. There are no links.

use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::clock::SystemTime;
use crate::storage::Facts;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = sizeAndTime)]
    fn size_and_time(file: &str) -> Option<Vec<f64>>;
    fn read(file: &str) -> Option<Vec<u8>>;
    fn write(file: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = remove)]
    fn remove_file(file: &str) -> bool;
    #[wasm_bindgen(js_name = rename)]
    fn rename_all(from: &str, to: &str) -> bool;
    fn children(folder: &str) -> Option<Vec<String>>;
    #[wasm_bindgen(js_name = keepFolder)]
    fn keep_folder(folder: &str, is_kept: bool);
    fn lock(file: &str) -> bool;
    fn unlock(file: &str);
    fn watch(paths: Vec<String>, changed: JsValue) -> u32;
    fn unwatch(watch: u32);
    pub fn trouble() -> Option<String>;
}

pub(super) fn key(path: &Path) -> String {
    absolute(path).to_string_lossy().into_owned()
}

fn missing() -> io::Error {
    io::Error::new(ErrorKind::NotFound, "there is no such file or folder")
}

pub fn facts(path: &Path) -> io::Result<Facts> {
    let folder = Facts { is_file: false, is_folder: true, is_read_only: false, size: 0, modified: None };
    match size_and_time(&key(path)).as_deref() {
        Some(&[size, time]) => {
            let modified = Some(SystemTime::UNIX_EPOCH + Duration::from_millis(time as u64));
            Ok(Facts { is_file: true, is_folder: false, size: size as u64, modified, ..folder })
        }
        _ => children(&key(path)).filter(|_| path != "").map(|_| folder).ok_or_else(missing),
    }
}

pub fn is_link(_: &Path) -> bool {
    false
}

pub fn is_taken(path: &Path) -> bool {
    facts(path).is_ok()
}

pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    facts(path).map(|_| absolute(path))
}

/// The current folder is the top one.
pub fn absolute(path: &Path) -> PathBuf {
    let mut whole = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => whole.push(name),
            Component::ParentDir => drop(whole.pop()),
            _ => {}
        }
    }
    whole
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek + use<>> {
    read(&key(path)).map(Cursor::new).ok_or_else(missing)
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = children(&key(folder)).ok_or_else(missing)?;
    names.sort();
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::new(path, &[&read(&key(path)).unwrap_or_default(), bytes].concat())?.replace()
}

pub fn remove(file: &Path) -> io::Result<()> {
    remove_file(&key(file)).then_some(()).ok_or_else(missing)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    rename_all(&key(from), &key(to)).then_some(()).ok_or_else(missing)
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.ancestors().any(crate::storage::is_file) {
        return Err(io::Error::new(ErrorKind::NotADirectory, "a file is in the way of its folder"));
    }
    keep_folder(&key(folder), true);
    Ok(())
}

pub fn remove_if_empty(folder: &Path) {
    keep_folder(&key(folder), false);
}

pub struct Draft {
    target: PathBuf,
    bytes: Vec<u8>,
}

impl Draft {
    pub fn new(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        if crate::storage::is_folder(target) {
            return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
        }
        make_folder(target.parent().unwrap_or(target))?;
        Ok(Self { target: target.to_owned(), bytes: bytes.to_vec() })
    }

    pub fn replace(self) -> io::Result<()> {
        write(&key(&self.target), &self.bytes);
        Ok(())
    }

    pub fn create(self) -> io::Result<()> {
        if is_taken(&self.target) { Err(ErrorKind::AlreadyExists.into()) } else { self.replace() }
    }
}

pub struct Lock(Option<String>);

impl Lock {
    /// Nothing else in this tab runs meanwhile, and a write is stored only if no other tab has made one first.
    pub fn wait_for(_: &Path) -> io::Result<Self> {
        Ok(Self(None))
    }

    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        Ok(lock(&key(path)).then(|| Self(Some(key(path)))))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.iter().for_each(|file| unlock(file));
    }
}

pub struct Watch(u32);

impl Watch {
    pub fn new(locations: &[PathBuf], changed: impl Fn() + Send + 'static) -> io::Result<Self> {
        let paths = locations.iter().map(|location| key(location)).collect();
        Ok(Self(watch(paths, Closure::<dyn Fn()>::new(changed).into_js_value())))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        unwatch(self.0);
    }
}

pub fn data_folder() -> Option<PathBuf> {
    Some("/data".into())
}

pub fn home_folder() -> Option<PathBuf> {
    Some("/".into())
}

pub fn documents_folder() -> Option<PathBuf> {
    home_folder()
}

/// The page's own site is the player.
pub fn player_folder() -> Option<PathBuf> {
    None
}
