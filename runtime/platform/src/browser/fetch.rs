//! Downloads, for work that is written as if it could wait. Its first try names the files that it wants and fails, and
//! it is done again once they are here.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::task::Poll;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_futures::js_sys::{Promise, Uint8Array};

#[wasm_bindgen(raw_module = "./fetch.js")]
extern "C" {
    fn download(address: &str, limit: usize) -> Promise;
}

/// Of one piece of work, by address.
#[derive(Default)]
struct Downloads {
    finished: BTreeMap<String, Result<Vec<u8>, String>>,
    wanted: BTreeMap<String, Promise>,
}

thread_local! {
    static DOWNLOADS: RefCell<Downloads> = RefCell::default();
}

/// A file of at most `limit` bytes, or why it cannot be had.
pub fn get(address: &str, limit: usize) -> Poll<Result<Vec<u8>, String>> {
    DOWNLOADS.with_borrow_mut(|Downloads { finished, wanted }| {
        finished.get(address).cloned().map_or_else(
            || {
                wanted.entry(address.into()).or_insert_with(|| download(address, limit));
                Poll::Pending
            },
            Poll::Ready,
        )
    })
}

/// Whether this try lacks a file, and so must change nothing.
pub fn is_waiting() -> bool {
    DOWNLOADS.with_borrow(|downloads| !downloads.wanted.is_empty())
}

pub(super) async fn until_fetched<T>(work: impl Fn() -> T) -> T {
    let mut downloads = Downloads::default();
    loop {
        DOWNLOADS.set(downloads);
        let result = work();
        downloads = DOWNLOADS.take();
        if downloads.wanted.is_empty() {
            return result;
        }
        for (address, promise) in std::mem::take(&mut downloads.wanted) {
            let reply = JsFuture::from(promise).await.unwrap_or_else(|failure| failure);
            let bytes = reply.dyn_into::<Uint8Array>().map_err(|reason| reason.as_string().unwrap_or_default());
            downloads.finished.insert(address, bytes.map(|bytes| bytes.to_vec()));
        }
    }
}
