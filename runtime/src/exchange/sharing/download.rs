//! Fetches a file, from the web or a disk, and makes sure that it is the right one.

use std::io::Read;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ureq::http::{Response, StatusCode, Uri};
use ureq::tls::TlsConfig;
use ureq::{Agent, Body, Proxy};

use super::address::{Address, followed};
use crate::diagnostic::{Code, Diagnostic, Outcome, counted};
use crate::limits::MB;
use crate::pack::{Digest, read_bounded};

/// The pause before each further try.
const PAUSES: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(800)];
const REDIRECTS: usize = 10;
/// In bytes a second. A reply that stays slower would never time out, and never end.
const SLOWEST: u64 = 1000;

/// What is going on, for whoever is waiting.
#[derive(Clone, Debug)]
pub enum Progress {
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
pub struct Courier {
    /// How long a server may say nothing.
    pub patience: Duration,
    /// Told of each step.
    pub listener: Arc<dyn Fn(Progress) + Send + Sync>,
    /// Set from another thread to give up. Nothing is then changed.
    pub is_stopped: Arc<AtomicBool>,
}

impl Default for Courier {
    fn default() -> Self {
        Self { patience: Duration::from_secs(20), listener: Arc::new(drop), is_stopped: Arc::default() }
    }
}

/// What is known of a file before it comes.
#[derive(Clone, Copy)]
pub struct Expected<'a> {
    /// The most bytes that it may have.
    pub limit: usize,
    pub sha256: Option<&'a Digest>,
}

enum Failure {
    /// Another try may go better.
    Passing(String),
    Lasting(String),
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

impl Courier {
    pub(super) fn tell(&self, progress: Progress) {
        (self.listener)(progress);
    }

    pub(super) fn go_on(&self) -> Outcome<()> {
        match self.is_stopped.load(Ordering::Relaxed) {
            true => Diagnostic::error(Code::Download, "it was stopped, and nothing has changed").fail(),
            false => Ok(()),
        }
    }

    pub(super) fn fetch(&self, address: &Address, expected: Expected<'_>) -> Outcome<Vec<u8>> {
        let name = address.to_string();
        let (mut pauses, mut tries) = (PAUSES.iter().filter(|_| matches!(address, Address::Web(_))), 0);
        loop {
            tries += 1;
            let bytes = match address {
                Address::Disk(path) => Ok(read_bounded(&name, std::fs::File::open(path), expected.limit)?),
                Address::Web(url) => self.request(url).and_then(|reply| self.receive(&name, reply, expected.limit)),
            };
            self.go_on()?;
            let failure = match bytes.and_then(|bytes| expected.check(bytes)) {
                Ok(bytes) => return Ok(bytes),
                Err(failure) => failure,
            };
            let (reason, pause) = match (failure, pauses.next()) {
                (Failure::Passing(reason), Some(pause)) => (reason, pause),
                (Failure::Altered(_), Some(pause)) => ("it came with the wrong checksum".into(), pause),
                (failure, _) => return verdict(&name, failure, expected, tries).fail(),
            };
            self.tell(Progress::Retrying(format!("{name}: {reason}")));
            std::thread::sleep(*pause);
        }
    }

    /// Redirects are followed here, so that each step chooses its own proxy.
    fn request(&self, url: &str) -> Result<Response<Body>, Failure> {
        let mut url = url.to_owned();
        for _ in 0..=REDIRECTS {
            let uri: Uri = url.parse().map_err(|_| Failure::Lasting("that is not a web address".into()))?;
            let reply = self.agent(&uri).get(&uri).call().map_err(|cause| self.explain(cause))?;
            let status = reply.status();
            let link = reply.headers().get("location").map(|link| String::from_utf8_lossy(link.as_bytes()));
            let answer = format!("the server answered {status}");
            url = match link.filter(|_| status.is_redirection()).map(|link| Address::of(&followed(&url, &link))) {
                Some(Address::Web(next)) if next.starts_with("https") || !url.starts_with("https") => next,
                Some(next) => return Err(Failure::Lasting(format!("it leads on to `{next}`, which is less safe"))),
                None if status == StatusCode::OK => return Ok(reply),
                None if status.is_server_error() || matches!(status.as_u16(), 408 | 429) => {
                    return Err(Failure::Passing(answer));
                }
                None => return Err(Failure::Lasting(answer)),
            };
        }
        Err(Failure::Lasting(format!("it is redirected more than {REDIRECTS} times")))
    }

    fn agent(&self, uri: &Uri) -> Agent {
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, which public downloads can do without")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let patience = Some(self.patience);
        Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            .proxy(Proxy::try_from_env().filter(|_| !uri.host().is_some_and(is_this_machine)))
            .user_agent(concat!("sandtable/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_resolve(patience)
            .timeout_connect(patience)
            .timeout_send_request(patience)
            .timeout_recv_response(patience)
            .timeout_per_read(patience)
            .build()
            .new_agent()
    }

    fn receive(&self, name: &str, reply: Response<Body>, limit: usize) -> Result<Vec<u8>, Failure> {
        let (total, start) = (reply.body().content_length(), Instant::now());
        let (mut body, mut bytes, mut part) = (reply.into_body().into_reader(), Vec::new(), vec![0; 1 << 16]);
        while self.go_on().is_ok() {
            let done = bytes.len() as u64;
            if done.max(total.unwrap_or(0)) > limit as u64 {
                return Err(Failure::Lasting(format!("it is larger than the limit of {} MB", limit / MB)));
            }
            if start.elapsed() > self.patience.saturating_mul(3) + Duration::from_secs(done / SLOWEST) {
                return Err(Failure::Passing("the server is sending it too slowly".into()));
            }
            self.tell(Progress::Fetching { name: name.to_owned(), done, total });
            match body.read(&mut part).map_err(ureq::Error::from) {
                Ok(0) => break,
                Ok(count) => bytes.extend_from_slice(&part[..count]),
                Err(cause @ ureq::Error::Timeout(_)) => return Err(self.explain(cause)),
                Err(_) => {
                    let whole = total.map(|total| format!(" of {total}")).unwrap_or_default();
                    return Err(Failure::Passing(format!("it was cut off after {done}{whole} bytes")));
                }
            }
        }
        Ok(bytes)
    }

    fn explain(&self, cause: ureq::Error) -> Failure {
        use std::io::ErrorKind::{ConnectionRefused, InvalidData};
        use ureq::Error::{BadUri, HostNotFound, Http, Io, Protocol, Rustls, Timeout, Tls};
        let insecure =
            |cause: &dyn std::fmt::Display| Failure::Lasting(format!("no secure connection can be made ({cause})"));
        match cause {
            Timeout(_) => Failure::Passing(format!(
                "the server said nothing for {}",
                counted(self.patience.as_secs_f32(), "second")
            )),
            HostNotFound => Failure::Passing("no server of that name can be found".into()),
            Io(cause) if cause.kind() == ConnectionRefused => Failure::Passing("no server answers there".into()),
            Io(cause) if cause.kind() == InvalidData => insecure(&cause),
            Io(cause) => Failure::Passing(cause.to_string()),
            Rustls(_) | Tls(_) => insecure(&cause),
            BadUri(_) | Http(_) => Failure::Lasting("that is not a web address".into()),
            Protocol(_) => Failure::Lasting("what answers there is not a web server".into()),
            other => Failure::Passing(other.to_string()),
        }
    }
}

/// A proxy would take such a name to mean itself.
fn is_this_machine(host: &str) -> bool {
    let host = host.trim_matches(['[', ']']).trim_end_matches('.').to_ascii_lowercase();
    let is_own = |address: IpAddr| address.to_canonical().is_loopback() || address.is_unspecified();
    host == "localhost" || host.ends_with(".localhost") || host.parse().is_ok_and(is_own)
}

fn verdict(name: &str, failure: Failure, expected: Expected<'_>, tries: usize) -> Diagnostic {
    let failed = |reason| Diagnostic::error(Code::Download, format!("cannot download `{name}`: {reason}"));
    match failure {
        Failure::Lasting(reason) => failed(reason).help("check the address, or ask whoever gave it to you"),
        Failure::Passing(reason) => {
            failed(reason).help(format!("it was tried {tries} times; check your connection, or try later"))
        }
        Failure::Altered(found) => {
            let wanted = expected.sha256.map(|wanted| format!("{wanted:.12}")).unwrap_or_default();
            let message =
                format!("`{name}` is not the file that was promised: its SHA-256 begins {found:.12}, not {wanted}");
            Diagnostic::error(Code::Checksum, message)
                .help("it was damaged or replaced; whoever hosts it may need to run `sandtable index` again")
        }
    }
}
