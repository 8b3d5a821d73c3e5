//! The page, whose files come in as copies and go out as downloads.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use super::storage::key;
use crate::host::Wanted;

pub const CAN_QUIT: bool = false;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(endings: &str, done: JsValue);
    #[wasm_bindgen(js_name = takeArrivals)]
    fn take_arrivals() -> Vec<String>;
    #[wasm_bindgen(js_name = handOver)]
    fn download(file: &str);
    #[wasm_bindgen(js_name = site)]
    fn address() -> String;
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();
    #[wasm_bindgen(js_name = setBusy)]
    pub fn set_busy(is_busy: bool);
}

/// The browser's chooser knows nothing of the program's own folders.
pub fn choose(wanted: Wanted, done: impl FnOnce(Option<PathBuf>) + Send + 'static) {
    let Wanted::File(_, endings) = wanted else { return done(None) };
    let done = Closure::once_into_js(move |file: Option<String>| done(file.map(PathBuf::from)));
    choose_file(&format!(".{}", endings.join(",.")), done);
}

/// A drop counts only once it has been read.
pub fn arrivals(_: Vec<PathBuf>) -> Vec<PathBuf> {
    take_arrivals().into_iter().map(PathBuf::from).collect()
}

pub fn outbox() -> Option<PathBuf> {
    Some("/passing/out".into())
}

pub fn hand_over(file: &Path) {
    download(&key(file));
}

pub fn site() -> Option<String> {
    Some(address())
}
