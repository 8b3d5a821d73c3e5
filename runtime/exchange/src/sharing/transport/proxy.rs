//! Which proxy a request goes through.

use std::fmt;

use ureq::Proxy;
use url::{Host, Url};

/// In the order in which `ureq` reads them.
const VARIABLES: [&str; 6] = ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

/// A proxy, and where it is named. That is all that is shown of it, as its address may hold a password.
pub struct Route {
    pub proxy: Proxy,
    source: String,
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the proxy {}", self.source)
    }
}

impl Route {
    /// `None` for a direct one. A proxy that is `given` takes the place of the system's.
    pub fn to(url: &Url, given: Option<&str>) -> Result<Option<Self>, String> {
        if let Some(given) = given {
            return Self::named(given, "that was given".into()).map(Some);
        }
        // `ureq` would pass over a setting that it cannot read, and go round the proxy.
        let setting = |name: &&str| Some((std::env::var_os(name).filter(|value| !value.is_empty())?, name.to_string()));
        let source = match VARIABLES.iter().find_map(setting) {
            Some((value, name)) => Self::named(&value.to_string_lossy(), format!("in `{name}`"))?.source,
            None => "in the system's settings".into(),
        };
        let is_exempt = |proxy: &Proxy| url.as_str().parse().is_ok_and(|uri| proxy.is_no_proxy(&uri));
        let proxy = Proxy::try_from_env().filter(|proxy| !is_this_machine(url) && !is_exempt(proxy));
        Ok(proxy.map(|proxy| Self { proxy, source }))
    }

    fn named(address: &str, source: String) -> Result<Self, String> {
        // `ureq` takes a port that is no number for the usual one.
        let has_host = Url::parse(&format!("http://{}", address.split_once("://").map_or(address, |parts| parts.1)));
        match (Proxy::new(address), has_host) {
            (Ok(proxy), Ok(_)) => Ok(Self { proxy, source }),
            _ => {
                Err(format!("the proxy {source} is not an address such as `http://HOST:PORT` or `socks5h://HOST:PORT`"))
            }
        }
    }
}

/// A proxy would take such a name to mean itself.
fn is_this_machine(url: &Url) -> bool {
    let is_local = |address: std::net::IpAddr| address.to_canonical().is_loopback() || address.is_unspecified();
    match url.host() {
        Some(Host::Domain(name)) => name.trim_end_matches('.').rsplit('.').next() == Some("localhost"),
        Some(Host::Ipv4(address)) => is_local(address.into()),
        Some(Host::Ipv6(address)) => is_local(address.into()),
        None => false,
    }
}
