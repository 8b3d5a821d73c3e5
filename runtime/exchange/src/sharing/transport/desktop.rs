//! Requests to web servers, on the desktop.

#[path = "proxy.rs"]
mod proxy;

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use content::diagnostic::counted;
use content::limits::MB;
use percent_encoding::percent_decode_str;
use platform::clock::{Instant, SystemTime};
use ureq::http::{HeaderMap, Response, StatusCode};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};
use url::Url;

use self::proxy::Route;
use super::address::{Address, Trail, has_account, with_account};
use super::download::{DownloadProgress, Downloader, Failure};

/// The pause before each further try.
pub const PAUSES: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(800)];
const REDIRECTS: usize = 10;
/// In bytes a second. A reply that stays slower would never time out, and never end.
const SLOWEST: u64 = 1000;

/// Whether a file is still on its way. Here each is waited for.
pub fn is_waiting() -> bool {
    false
}

/// What a `file:` link stands for.
pub fn path_of(url: &Url) -> Option<std::path::PathBuf> {
    url.to_file_path().ok()
}

impl Downloader {
    pub(super) fn get(&self, name: &str, url: &Url, trail: &mut Trail, limit: usize) -> Result<Vec<u8>, Failure> {
        self.request(url, trail).and_then(|reply| self.receive(name, reply, limit))
    }

    /// Redirects are followed here, so that each step chooses its own proxy, and none leaves `https`.
    fn request(&self, url: &Url, trail: &mut Trail) -> Result<Response<Body>, Failure> {
        let mut url = url.clone();
        for _ in 0..=REDIRECTS {
            let reply = self.ask(&url)?;
            let link = reply.headers().get("location").filter(|_| reply.status().is_redirection());
            let Some(link) = link else { return accepted(reply) };
            let next = url.join(&String::from_utf8_lossy(link.as_bytes()));
            let next = next.map_err(|_| Failure::Lasting("it leads on to what is not a web address".into()))?;
            if next.scheme() != "https" && next.scheme() != url.scheme() {
                let next = with_account(next, None);
                return Err(Failure::Lasting(format!("it leads on to `{next}`, which is less safe")));
            }
            // A password is only for the server that it was given for.
            url = if next.origin() == url.origin() && !has_account(&next) {
                with_account(next, Some(&url))
            } else {
                next
            };
            trail.0.push(Address::Web(url.clone()));
        }
        Err(Failure::Lasting(format!("it is redirected more than {REDIRECTS} times")))
    }

    fn ask(&self, url: &Url) -> Result<Response<Body>, Failure> {
        let route = Route::to(url, self.proxy.as_deref()).map_err(Failure::Proxy)?;
        let agent = self.agent(route.as_ref().map(|route| route.proxy.clone()));
        let mut request = agent.get(with_account(url.clone(), None).as_str());
        if has_account(url) {
            // `ureq` would send them with their `%` signs.
            let account = format!("{}:{}", url.username(), url.password().unwrap_or(""));
            let account = BASE64_STANDARD.encode(Vec::from_iter(percent_decode_str(&account)));
            request = request.header("authorization", format!("Basic {account}"));
        }
        request.call().map_err(|cause| match (self.explain(cause), route) {
            (Failure::Passing(reason), Some(route)) => Failure::Passing(format!("through {route}, {reason}")),
            (Failure::Lasting(reason), Some(route)) => Failure::Proxy(format!("through {route}, {reason}")),
            (failure, _) => failure,
        })
    }

    fn agent(&self, proxy: Option<Proxy>) -> Agent {
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, which public downloads can do without")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider);
        let patience = Some(self.patience);
        Agent::config_builder()
            .tls_config(tls.root_certs(RootCerts::PlatformVerifier).build())
            .proxy(proxy)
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

    /// The limit is on what a compressed reply unpacks to.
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
            self.tell(DownloadProgress::Fetching { name: name.to_owned(), done, total });
            match body.read(&mut part).map_err(ureq::Error::from) {
                Ok(0) => break,
                Ok(count) => bytes.extend_from_slice(&part[..count]),
                Err(cause @ ureq::Error::Timeout(_)) => return Err(self.explain(cause)),
                Err(ureq::Error::Decompress(..)) => {
                    return Err(Failure::Passing("the server compressed it, and it came cut off or damaged".into()));
                }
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

/// A reply that is not a redirect, if it holds the file.
fn accepted(reply: Response<Body>) -> Result<Response<Body>, Failure> {
    let status = reply.status();
    let answer = format!("the server answered {status}");
    match asked_wait(reply.headers()) {
        _ if status == StatusCode::OK => Ok(reply),
        _ if !status.is_server_error() && !matches!(status.as_u16(), 408 | 429) => Err(Failure::Lasting(answer)),
        Some(wait) => {
            Err(Failure::Busy(format!("{answer}, and asks to wait {}", counted(wait.as_secs(), "second")), wait))
        }
        None => Err(Failure::Passing(answer)),
    }
}

/// A date is measured by the server's own clock, as this machine's may be wrong.
fn asked_wait(headers: &HeaderMap) -> Option<Duration> {
    let text = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
    let date = |name: &str| httpdate::parse_http_date(text(name)?).ok();
    let until = || date("retry-after")?.duration_since(date("date").unwrap_or_else(SystemTime::now)).ok();
    text("retry-after")?.parse().ok().map(Duration::from_secs).or_else(until)
}
