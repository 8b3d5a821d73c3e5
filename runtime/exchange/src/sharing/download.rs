//! Fetches a file, from the web or a disk, and makes sure that it is the right one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::{Digest, read_bounded};
use platform::clock::Instant;
use platform::storage;

use super::address::{Address, Trail};
use super::transport;

/// The longest that a busy server is waited for, each time.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// What is going on, for whoever is waiting.
#[derive(Clone, Debug)]
pub enum DownloadProgress {
    /// For another install to finish.
    Waiting,
    /// Part of a file has come.
    Fetching {
        /// Its address.
        name: String,
        /// In bytes.
        done: u64,
        /// If it is known.
        total: Option<u64>,
    },
    /// A try has failed for this reason, and there will be another.
    Retrying(String),
    /// The pack or set with this name is being loaded.
    Checking(String),
}

/// How files are fetched.
#[derive(Clone)]
pub struct Downloader {
    /// How long a server may say nothing.
    pub patience: Duration,
    /// The address of a proxy for every request, in place of the system's.
    pub proxy: Option<String>,
    /// Told of each step.
    pub listener: Arc<dyn Fn(DownloadProgress) + Send + Sync>,
    /// Set from another thread to give up. Nothing is then changed.
    pub is_stopped: Arc<AtomicBool>,
}

impl Default for Downloader {
    fn default() -> Self {
        Self { patience: Duration::from_secs(20), proxy: None, listener: Arc::new(drop), is_stopped: Arc::default() }
    }
}

/// What is known of a file before it comes.
#[derive(Clone, Copy)]
pub struct Expected<'a> {
    /// The most bytes that it may have.
    pub limit: usize,
    pub sha256: Option<&'a Digest>,
}

#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser does not say why a download failed"))]
pub(super) enum Failure {
    /// Another try may go better.
    Passing(String),
    /// With how long the server asks to be left alone.
    Busy(String, Duration),
    Lasting(String),
    /// The proxy may be at fault.
    Proxy(String),
    Altered(Digest),
}

impl Expected<'_> {
    fn check(self, bytes: Vec<u8>) -> Result<Vec<u8>, Failure> {
        match self.sha256.map(|wanted| (wanted, Digest::of([bytes.as_slice()]))) {
            Some((wanted, found)) if *wanted != found => Err(Failure::Altered(found)),
            _ => Ok(bytes),
        }
    }
}

impl Downloader {
    pub(super) fn tell(&self, progress: DownloadProgress) {
        (self.listener)(progress);
    }

    pub(super) fn go_on(&self) -> Outcome<()> {
        match self.is_stopped.load(Ordering::Relaxed) || transport::is_waiting() {
            true => Diagnostic::error(Code::Download, "it was stopped, and nothing has changed").fail(),
            false => Ok(()),
        }
    }

    /// Gives the file's bytes, and the way by which they came.
    pub(super) fn fetch(&self, address: &Address, expected: Expected<'_>) -> Outcome<(Vec<u8>, Trail)> {
        let name = address.to_string();
        let (mut pauses, mut tries) = (transport::PAUSES.iter().filter(|_| matches!(address, Address::Web(_))), 0);
        loop {
            tries += 1;
            let mut trail = Trail(vec![address.clone()]);
            let bytes = match address {
                Address::Disk(path) => Ok(read_bounded(&name, storage::open(path), expected.limit)?),
                Address::Web(url) => self.get(&name, url, &mut trail, expected.limit),
                Address::Faulty(_, reason) => Err(Failure::Lasting(reason.clone())),
            };
            self.go_on()?;
            let failure = match bytes.and_then(|bytes| expected.check(bytes)) {
                Ok(bytes) => return Ok((bytes, trail)),
                Err(failure) => failure,
            };
            let (reason, pause) = match (failure, pauses.next()) {
                (Failure::Passing(reason), Some(&pause)) => (reason, pause),
                (Failure::Busy(reason, wait), Some(&pause)) if wait <= LONGEST_WAIT => (reason, wait.max(pause)),
                (Failure::Altered(_), Some(&pause)) => ("it came with the wrong checksum".into(), pause),
                (failure, _) => return verdict(&name, failure, expected, tries).fail(),
            };
            self.tell(DownloadProgress::Retrying(format!("{name}: {reason}")));
            let end = Instant::now() + pause;
            while let Some(left) = end.checked_duration_since(Instant::now()) {
                self.go_on()?;
                platform::clock::sleep(left.min(Duration::from_millis(25)));
            }
        }
    }
}

fn verdict(name: &str, failure: Failure, expected: Expected<'_>, tries: usize) -> Diagnostic {
    let failed = |reason| Diagnostic::error(Code::Download, format!("cannot download `{name}`: {reason}"));
    match failure {
        Failure::Lasting(reason) => failed(reason).help("check the address, or ask whoever gave it to you"),
        Failure::Passing(reason) => {
            failed(reason).help(format!("it was tried {tries} times; check your connection, or try later"))
        }
        Failure::Busy(reason, _) => failed(reason).help("try again after that"),
        Failure::Proxy(reason) => failed(reason).help("check the proxy's setting; Sandtable never goes round a proxy"),
        Failure::Altered(found) => {
            let wanted = expected.sha256.map(|wanted| format!("{wanted:.12}")).unwrap_or_default();
            let message =
                format!("`{name}` is not the file that was promised: its SHA-256 begins {found:.12}, not {wanted}");
            Diagnostic::error(Code::Checksum, message)
                .command_help("it was damaged or replaced; whoever hosts it may need to run `sandtable index` again")
        }
    }
}
