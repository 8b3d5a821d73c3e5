//! Installing from a web server, in good weather and bad.

use std::process::Stdio;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use exchange::sharing::{DataFolder, DownloadProgress};

use crate::server::{Reply, Server};
use crate::town::{Town, names, refusal};

fn online() -> (Town, Server, DataFolder) {
    let town = Town::with_game();
    town.publish("ashen", "1.0.0", "depends: {base: ^1}", "");
    town.index();
    let (server, mut data) = (Server::of(town.path("site")), town.data("bo"));
    data.add_index(&server.url).unwrap();
    (town, server, data)
}

#[test]
fn a_reply_that_stays_bad_is_tried_three_times_and_installs_nothing() {
    let cases = [
        (Reply::Truncated, "download", "it was cut off after"),
        (Reply::Stalled, "download", "the server said nothing for 1 second"),
        (Reply::Silent, "download", "the server said nothing for 1 second"),
        (Reply::Head("503 Service Unavailable".into()), "download", "answered 503"),
        (Reply::Short, "checksum", "is not the file that was promised"),
        (Reply::Instead(b"<html>Sign in</html>".into()), "checksum", "is not the file that was promised"),
    ];
    let case = |(reply, code, words): (Reply, &str, &str)| {
        let (town, server, mut data) = online();
        data.downloader.patience = Duration::from_secs(1);
        server.will([Reply::Honest, reply.clone(), reply.clone(), reply]);
        let problem = refusal(data.install(&names(&["ashen"])), code);
        assert!(problem.message.contains(words), "{problem}");
        assert_eq!(server.requests().iter().filter(|path| *path == "/base-1.0.0.zip").count(), 3);
        assert_eq!((town.installed("bo").len(), town.store("bo")), (0, 0));
    };
    std::thread::scope(|scope| cases.into_iter().for_each(|each| drop(scope.spawn(move || case(each)))));
}

#[test]
fn a_download_recovers_follows_a_redirect_and_tells_its_progress() {
    let (town, server, mut data) = online();
    let heard = Arc::new(Mutex::new(Vec::new()));
    let kept = heard.clone();
    data.downloader.listener = Arc::new(move |progress| kept.lock().unwrap().push(progress));
    town.write("site/moved/here.zip", town.read("site/base-1.0.0.zip"));
    server.will([
        Reply::Truncated,
        Reply::Instead(b"PK".into()),
        Reply::Head("302 Found\r\nLocation: moved/here.zip".into()),
    ]);
    data.install(&names(&["base"])).unwrap();
    assert_eq!(town.installed("bo"), ["base 1.0.0"]);
    let (heard, size) = (heard.lock().unwrap(), town.read("site/base-1.0.0.zip").len() as u64);
    assert_eq!(heard.iter().filter(|progress| matches!(progress, DownloadProgress::Retrying(_))).count(), 2);
    assert!(heard.iter().any(
        |step| matches!(step, DownloadProgress::Fetching { done, total, .. } if (*done, *total) == (size, Some(size)))
    ));
}

#[test]
fn what_cannot_get_better_is_not_tried_again() {
    let (_town, server, mut data) = online();
    let link = format!("{}/base-1.0.0.zip", server.url);
    for (reply, code, words) in [
        (Reply::Head("404 Not Found".into()), "download", "404"),
        (Reply::Head("200 OK\r\nContent-Length: 999999999999".into()), "download", "larger than the limit"),
        (Reply::Head("302 Found\r\nLocation: file:///base.zip".into()), "download", "less safe"),
        (Reply::Instead(b"<!DOCTYPE html>".into()), "unreadable", "a web page"),
    ] {
        server.will([reply]);
        assert!(refusal(data.install(&names(&[&link])), code).message.contains(words), "{words}");
        assert_eq!(server.requests().len(), 1);
    }
    server.will(vec![Reply::Head("302 Found\r\nLocation: /base-1.0.0.zip".into()); 20]);
    assert!(refusal(data.install(&names(&[&link])), "download").message.contains("redirected"));
    let secure = refusal(data.install(&names(&[&link.replace("http:", "https:")])), "download");
    assert!(secure.message.contains("no secure connection"), "{secure}");
}

#[test]
fn a_link_can_carry_its_checksum() {
    let (town, server, mut data) = online();
    let index: serde_json::Value = serde_json::from_slice(&town.read("site/index.json")).unwrap();
    let link = |pack: usize| {
        format!("{}/base-1.0.0.zip#sha256={}", server.url, index["packs"][pack]["sha256"].as_str().unwrap())
    };
    refusal(data.install(&[link(0)]), "checksum");
    data.install(&[link(1)]).unwrap();
}

#[test]
fn a_proxy_is_not_asked_for_this_machine() {
    let (town, server, _) = online();
    let proxy = Server::of(town.path("nothing"));
    for url in [server.url.clone(), server.url.replace("127.0.0.1", "localhost")] {
        let mut command = town.command("cy", &format!("search --index {url}"));
        let variables = ["http_proxy", "HTTP_PROXY", "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"];
        command.envs(variables.map(|name| (name, &proxy.url))).env_remove("no_proxy").env_remove("NO_PROXY");
        assert!(String::from_utf8(command.output().unwrap().stdout).unwrap().starts_with("ashen"));
    }
    assert!(proxy.requests().is_empty());
}

#[test]
fn no_index_is_asked_before_it_is_added_or_when_nothing_is_lacking() {
    let (town, server, mut data) = online();
    server.will([]);
    refusal(town.data("cy").install(&names(&["ashen"])), "missing-pack");
    assert!(town.data("cy").search(&[]).unwrap().is_empty());
    data.install(&[town.name("site/base-1.0.0.zip")]).unwrap();
    data.remove_index(&format!("{}/", server.url)).unwrap();
    refusal(data.install(&names(&["ashen"])), "missing-pack");
    assert!(server.requests().is_empty());
}

#[test]
fn a_killed_install_leaves_nothing_and_holds_up_nobody() {
    let (town, server, mut data) = online();
    server.will([Reply::Honest, Reply::Stalled]);
    let mut child = town.command("bo", "install ashen").stderr(Stdio::null()).spawn().unwrap();
    server.wait_for("/base-1.0.0.zip");
    assert_eq!(town.store("bo"), 1, "one of the two zips has come");

    // Another install waits its turn, and can be called off.
    let stop = data.downloader.is_stopped.clone();
    data.downloader.listener =
        Arc::new(move |progress| stop.store(matches!(progress, DownloadProgress::Waiting), Ordering::Relaxed));
    assert!(refusal(data.install(&names(&["base"])), "download").message.contains("stopped"));

    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!town.data("bo").holdings().unwrap().packs.contains_key("ashen"));
    town.data("bo").install(&names(&["base"])).unwrap();
    assert_eq!((town.installed("bo"), town.store("bo")), (names(&["base 1.0.0"]), 1));
}

#[test]
fn installs_at_one_moment_all_take_effect() {
    let (town, _server, _) = online();
    town.publish("brine", "1.0.0", "depends: {base: ^1}", "");
    town.index();
    let start = |line| town.command("bo", line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    for mut child in ["install ashen", "install brine", "install ashen"].map(start) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!((town.installed("bo"), town.store("bo")), (names(&["ashen 1.0.0", "base 1.0.0", "brine 1.0.0"]), 3));
}
