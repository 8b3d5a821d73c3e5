//! Requests to web servers, in a browser, which follows redirects and proxies by itself.

use std::task::Poll;
use std::time::Duration;

use platform::fetch;
pub use platform::fetch::is_waiting;
use url::Url;

use super::address::Trail;
use super::download::{DownloadProgress, Downloader, Failure};

/// A page cannot pause, so it tries once.
pub const PAUSES: [Duration; 0] = [];

pub fn path_of(_: &Url) -> Option<std::path::PathBuf> {
    None
}

impl Downloader {
    pub(super) fn get(&self, name: &str, url: &Url, _: &mut Trail, limit: usize) -> Result<Vec<u8>, Failure> {
        self.tell(DownloadProgress::Fetching { name: name.to_owned(), done: 0, total: None });
        match fetch::get(url.as_str(), limit) {
            Poll::Ready(reply) => reply.map_err(Failure::Lasting),
            Poll::Pending => Err(Failure::Lasting("it has not come yet".into())),
        }
    }
}
