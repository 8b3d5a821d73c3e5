//! Links, redirects, passwords, proxies and certificates. Every server and proxy here is the test's own.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use exchange::sharing::DownloadProgress;

use crate::server::{Reply, Server, head_of};
use crate::town::{Town, names, refusal};

fn online() -> (Town, Server) {
    let town = Town::with_game();
    town.index();
    let server = Server::of(town.path("site"));
    (town, server)
}

fn moved(to: &str) -> Reply {
    Reply::Head(format!("302 Found\r\nLocation: {to}"))
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn link_in_set(town: &Town, person: &str) -> Option<String> {
    town.data(person).save_set("s", &names(&["base"])).unwrap().packs[0].url.clone()
}

#[test]
fn zips_are_found_beside_an_index_before_or_after_its_redirect() {
    let (town, server) = online();
    town.write("site/store/blob", town.read("site/index.json"));
    server.always("/old/index.json", moved("/index.json"));
    town.write("site/release/base-1.0.0.zip", town.read("site/base-1.0.0.zip"));
    server.always("/release/index.json", moved("/store/blob?signed=1"));
    for (person, folder, found) in [("al", "old", ""), ("bo", "release", "/release")] {
        town.data(person).add_index(&format!("{}/{folder}", server.url)).unwrap();
        town.data(person).install(&names(&["base"])).unwrap();
        assert_eq!(link_in_set(&town, person), Some(format!("{}{found}/base-1.0.0.zip", server.url)));
    }

    town.data("al").export_set("s", &town.path("site/s.modset"), false).unwrap();
    server.always("/short/link", moved("../s.modset"));
    town.data("cy").install(&[format!("{}/short/link", server.url)]).unwrap();
    assert_eq!(town.installed("cy"), ["base 1.0.0"]);
}

#[test]
fn a_file_name_stays_a_file_name_in_a_link() {
    let (town, server) = online();
    std::fs::create_dir_all(town.path("site/my mods")).unwrap();
    std::fs::rename(town.path("site/base-1.0.0.zip"), town.path("site/my mods/é #1+%.zip")).unwrap();
    exchange::sharing::write_index(&town.path("site/my mods"), &mut Vec::new()).unwrap();
    let mut data = town.data("bo");
    data.add_index(&format!(" {}/a/../my mods/#top", server.url.replace("http", "HTTP"))).unwrap();
    data.install(&names(&["base"])).unwrap();
    assert_eq!(server.requests().last().unwrap(), "/my%20mods/%C3%A9%20%231%2B%25.zip");
    town.data("cy").add_index(url::Url::from_file_path(town.path("site/my mods")).unwrap().as_str()).unwrap();
}

#[test]
fn a_compressed_reply_is_unpacked_up_to_the_limit() {
    let (town, server) = online();
    for file in ["index.json", "base-1.0.0.zip"] {
        server.always(&format!("/{file}"), Reply::Gzip(gzipped(&town.read(&format!("site/{file}")))));
    }
    town.json("bo", &format!("install base --index {}", server.url), 0);
    server.always("/index.json", Reply::Gzip(gzipped(&[b' '; 1 << 20]).repeat(33)));
    assert!(refusal(town.data("bo").add_index(&server.url), "download").message.contains("limit of 32 MB"));
}

#[test]
fn a_busy_server_is_left_alone_for_as_long_as_it_asks_within_a_minute() {
    let (town, server) = online();
    let link = [format!("{}/base-1.0.0.zip", server.url)];
    let busy = |wait: &str| Reply::Head(format!("429 Too Many Requests\r\nRetry-After: {wait}"));
    server.will([busy("0")]);
    town.data("al").install(&link).unwrap();

    for wait in ["45", "Sun, 06 Nov 1994 08:50:15 GMT\r\nDate: Sun, 06 Nov 1994 08:49:30 GMT"] {
        let mut data = town.data("bo");
        let stop = data.downloader.is_stopped.clone();
        data.downloader.listener = Arc::new(move |step| {
            stop.store(
                matches!(step, DownloadProgress::Retrying(why) if why.contains("wait 45 seconds")),
                Ordering::Relaxed,
            );
        });
        server.will([busy(wait)]);
        assert!(refusal(data.install(&link), "download").message.contains("stopped"));
        assert_eq!(server.requests().len(), 1);
    }
    server.will([busy("3600")]);
    assert!(refusal(town.data("bo").install(&link), "download").message.contains("wait 3600 seconds"));
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn a_password_goes_to_its_own_server_and_nowhere_else() {
    let (town, server) = online();
    let other = Server::of(town.path("site"));
    server.always("/index.json", moved(&format!("{}/again.json", server.url)));
    server.always("/again.json", moved(&format!("{}/index.json", other.url)));
    let private = server.url.replace("//", "//ann:hunter2;p%40ss@");
    town.json("bo", &format!("index add {private}"), 0);
    // "ann:hunter2;p@ss" in Base64.
    let is_signed = |head: &String| head.contains("Basic YW5uOmh1bnRlcjI7cEBzcw==");
    assert_eq!(Vec::from_iter(server.heads().iter().map(is_signed)), [true, true]);
    assert!(!other.heads()[0].to_lowercase().contains("authorization"));

    town.write("site/broken.zip", crate::town::zipped(&[("pack.yaml", "id: a\nversion: 1.0.0\nformat: 1\nx: 1")]));
    for line in [
        "install base",
        "installed",
        "index list",
        "search",
        "modset save s base -o s.modset",
        "install LINK/none.zip",
        "install LINK/index.json",
        "diff LINK/broken.zip",
        "check LINK/base-1.0.0.zip",
        "modset save t LINK/s.modset",
        "index remove LINK/other",
        "install http://ann:hunter2#@127.0.0.1:x/a.zip",
        "index add ftp://ann:hunter2@127.0.0.1/",
    ] {
        for flag in ["", " --json"] {
            let output = town.run("bo", &(line.replace("LINK", &private) + flag));
            let told = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(!told.is_empty() && !told.contains("hunter2"), "{line}: {told}");
        }
    }
    assert_eq!(link_in_set(&town, "bo"), None);
}

/// Speaks SOCKS 5 and HTTP's `CONNECT`, and leads only to `server`. Gives its port, and how it was spoken to.
fn proxy(server: &Server) -> (u16, Arc<Mutex<Vec<&'static str>>>) {
    let (listener, heard) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(Vec::new())));
    let (port, log, target) = (listener.local_addr().unwrap().port(), heard.clone(), server.url.replace("http://", ""));
    let serve = move |mut client: TcpStream| -> std::io::Result<u64> {
        let mut first = [0];
        client.peek(&mut first)?;
        if first == [5] {
            log.lock().unwrap().push("socks");
            client.read_exact(&mut [0; 3])?;
            client.write_all(&[5, 0])?;
            client.read_exact(&mut [0; 10])?;
            client.write_all(&[5, 0, 0, 1, 127, 0, 0, 1, 0, 0])?;
        } else {
            log.lock().unwrap().push("http");
            head_of(&client);
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        }
        let mut server = TcpStream::connect(&target)?;
        server.write_all(format!("{}\r\n\r\n", head_of(&client).join("\r\n")).as_bytes())?;
        std::io::copy(&mut server, &mut client)
    };
    std::thread::spawn(move || listener.incoming().flatten().for_each(|client| drop(serve(client))));
    (port, heard)
}

#[test]
fn a_download_goes_through_a_socks_or_an_http_proxy() {
    let (town, server) = online();
    let (port, heard) = proxy(&server);
    for scheme in ["socks5", "socks5h", "http"] {
        let mut data = town.data(scheme);
        data.downloader.proxy = Some(format!("{scheme}://127.0.0.1:{port}"));
        data.install(&[format!("{}/base-1.0.0.zip", server.url)]).unwrap();
    }
    assert_eq!((heard.lock().unwrap().clone(), server.requests().len()), (vec!["socks", "socks", "http"], 3));
}

#[test]
fn a_proxy_that_cannot_be_used_is_an_error_and_its_password_is_not_shown() {
    let (town, server) = online();
    let no_proxy = Server::of(town.path("nothing")).url.replace("http://", "ann:hunter2@");
    for scheme in ["socks5", "http"] {
        let mut data = town.data("bo");
        data.downloader.proxy = Some(format!("{scheme}://{no_proxy}"));
        let told = refusal(data.add_index(&server.url), "download").to_string();
        assert!(told.contains("through the proxy") && !told.contains("hunter2"), "{told}");
    }
    for setting in [format!("sock://{no_proxy}"), format!("http://{no_proxy}x"), format!("http:// {no_proxy}")] {
        let output = town.command("bo", &format!("index add {}", server.url)).env("ALL_PROXY", setting).output();
        let told = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(told.contains("the proxy in `ALL_PROXY`") && !told.contains("hunter2"), "{told}");
    }
    assert!(server.requests().is_empty());
}

/// On Linux a variable names the system's list of authorities.
#[cfg(target_os = "linux")]
#[test]
fn the_systems_authorities_are_trusted_and_no_others() {
    use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
    let town = Town::with_game();
    let pem = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tls/server.pem");
    #[allow(deprecated, reason = "it is the provider that the product has")]
    let config = rustls::ServerConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let (certificate, key) = (CertificateDer::from_pem_file(pem).unwrap(), PrivateKeyDer::from_pem_file(pem).unwrap());
    let config = Arc::new(config.with_single_cert(vec![certificate], key).unwrap());
    let (listener, zip) = (TcpListener::bind("127.0.0.1:0").unwrap(), town.read("site/base-1.0.0.zip"));
    let line = format!("install https://{}/base.zip", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let mut stream = rustls::StreamOwned::new(rustls::ServerConnection::new(config.clone()).unwrap(), stream);
            head_of(&mut stream);
            let head = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", zip.len());
            let _ = stream.write_all(&[head.as_bytes(), &zip].concat());
        }
    });
    let told = String::from_utf8(town.run("bo", &line).stderr).unwrap();
    assert!(told.contains("no secure connection"), "{told}");
    let output = town.command("bo", &line).env("SSL_CERT_FILE", pem).output().unwrap();
    assert_eq!(town.installed("bo"), ["base 1.0.0"], "{output:?}");
}
