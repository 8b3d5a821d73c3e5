//! `link`, `publish`, and what opens a link.

use std::io::Write;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use rand_core::{Rng, SeedableRng};

use crate::server::Server;
use crate::town::{Town, manifest, names, refusal};

const SITE: &str = "https://example.org/play/";

/// A mod that needs another, which is not installed anywhere.
fn ember(town: &Town) -> String {
    town.write("armoury/pack.yaml", manifest("armoury", "2.0.0", "depends: {distant-sectors: ^1}"));
    town.write("armoury/guns.yaml", "weapons: {lance: {extends: laser-cannon, max-power: 7}}");
    let rest = "name: \"<Ember> & Co\"\nauthors: [Al]\ndepends: {armoury: ^2}";
    town.write("ember/pack.yaml", manifest("ember", "1.0.0", rest));
    town.write("ember/guns.yaml", "weapons: {'armoury:lance': {max-power: 9}} # Größer\r\n");
    let link = town.json("al", &format!("link ember --pack armoury --site {SITE}"), 0);
    link["link"].as_str().unwrap().to_owned()
}

fn player(town: &Town, program: &str) {
    let files = format!(r#"{{"index.html": 30, "{program}/code.wasm": 4}}"#);
    town.write("web/site.json", format!(r#"{{"kind": "sandtable-site", "format": 1, "player": {files}}}"#));
    town.write("web/index.html", "<title>Sandtable</title><body>");
    town.write(&format!("web/{program}/code.wasm"), "code");
}

#[test]
fn a_link_carries_a_mod_and_what_it_needs_byte_for_byte() {
    let town = Town::new();
    let link = ember(&town);
    assert!(link.starts_with("https://example.org/play/#mod=1."), "{link}");
    let parcel = town.data("bo").receive(&link).unwrap();
    assert_eq!((parcel.release.title(), &parcel.release.authors[..]), ("<Ember> & Co", &["Al".to_owned()][..]));
    assert_eq!(Vec::from_iter(parcel.companions().map(|pack| pack.id.as_str())), ["armoury"]);
    parcel.unpack(&town.path("mine")).unwrap();
    assert_eq!(town.read("mine/ember/guns.yaml"), town.read("ember/guns.yaml"));

    town.data("cy").install(&[link]).unwrap();
    assert_eq!(town.json("cy", "show weapons.lance.max-power --pack ember", 0), 9);
}

#[test]
fn a_link_of_the_first_format_still_opens() {
    let (town, link) = (Town::new(), include_str!("../fixtures/format-2/link.txt"));
    town.data("bo").install(&names(&[link])).unwrap();
    assert_eq!(town.json("bo", "show weapons.lance.max-power --pack ember", 0), 9);
}

#[test]
fn a_link_replaces_nothing_that_its_receiver_has() {
    let town = Town::new();
    let link = ember(&town);
    town.write("mine/ember/guns.yaml", "# My own");
    town.write("older/pack.yaml", manifest("ember", "0.5.0", "depends: {distant-sectors: ^1}"));
    let mut data = town.data("bo");
    data.install(&[town.name("older")]).unwrap();
    let (before, parcel) = (town.installed("bo"), data.receive(&link).unwrap());
    assert_eq!(parcel.keep(&data.home).unwrap(), parcel.keep(&data.home).unwrap());
    assert_eq!(parcel.unpack(&town.path("mine")).unwrap(), town.path("mine/ember-2"));
    assert_eq!((town.installed("bo"), town.read("mine/ember/guns.yaml")), (before, b"# My own".to_vec()));
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_says_so_and_one_that_mail_has_wrapped_opens() {
    let town = Town::new();
    let (link, mut data) = (ember(&town), town.data("bo"));
    for place in link.find("1.").unwrap() + 2..link.len() - 1 {
        let other = if &link[place..=place] == "A" { "_" } else { "A" };
        for damaged in [link[..place].to_owned(), format!("{}{other}{}", &link[..place], &link[place + 1..])] {
            // A few bits of a compressed stream mean nothing.
            match data.receive(&damaged) {
                Ok(parcel) => assert_eq!(parcel.link(SITE).unwrap(), link),
                Err(problem) => assert!(problem.message.starts_with("this link is damaged"), "{}", problem.message),
            }
        }
    }
    for wrapped in [format!("{}\r\n {}.", &link[..90], &link[90..]), format!("{}%20{})", &link[..90], &link[90..])] {
        assert_eq!(data.receive(&wrapped).unwrap().release.id, "ember");
    }
    refusal(data.receive(&link.replace("#mod=1.", "#mod=2.")), "newer-format");
}

#[test]
fn a_link_cannot_fill_the_memory_or_name_a_file_of_its_receiver() {
    let town = Town::new();
    ember(&town);
    let mut stream = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    stream.write_all(&vec![0; 5 << 20]).unwrap();
    let bomb = format!("#mod=1.{}", BASE64_URL_SAFE_NO_PAD.encode(stream.finish().unwrap()));
    refusal(town.data("bo").receive(&bomb), "limit");
    town.json("al", "pack armoury -o armoury.zip", 0);
    for address in [town.name("armoury.zip"), format!("file://{}", town.name("armoury.zip"))] {
        let problem = refusal(town.data("bo").receive(&format!("#from={address}")), "unreadable");
        assert!(problem.message.contains("no web address"), "{}", problem.message);
    }
}

#[test]
fn a_large_mod_is_fetched_from_an_address_and_no_other_file_is_taken_for_it() {
    let town = Town::new();
    ember(&town);
    let mut noise = vec![0; 30_000];
    rand_pcg::Pcg32::seed_from_u64(1).fill_bytes(&mut noise);
    town.write("armoury/noise.bin", noise);
    let refused = town.run("al", "link armoury");
    assert!(String::from_utf8_lossy(&refused.stderr).contains("--from"));

    town.json("al", "pack armoury -o site/armoury.zip", 0);
    let server = Server::of(town.path("site"));
    let address = format!("{}/armoury.zip", server.url);
    let link = town.json("al", &format!("link armoury --site {SITE} --from {address}"), 0);
    let link = link["link"].as_str().unwrap();
    assert_eq!(town.data("bo").receive(link).unwrap().source, Some(address));
    town.write("armoury/guns.yaml", "");
    town.json("al", "pack armoury -o site/armoury.zip", 0);
    refusal(town.data("bo").receive(link), "checksum");
}

#[test]
fn a_published_site_has_the_player_the_packs_and_its_title_as_text() {
    let town = Town::new();
    ember(&town);
    player(&town, "program-1");
    town.json("al", "publish ember --pack armoury -o out --player web", 0);
    assert_eq!(town.read("out/index.html"), b"<title>&lt;Ember&gt; &amp; Co</title><body>");
    let site: serde_json::Value = serde_json::from_slice(&town.read("out/site.json")).unwrap();
    let zips = Vec::from_iter(site["game"]["zips"].as_object().unwrap().keys().map(|zip| format!("out/{zip}")));
    assert_eq!(town.json("bo", &format!("show weapons.lance.max-power --pack {} --pack {}", zips[0], zips[1]), 0), 9);
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(town.read("out.zip"))).unwrap();
    assert!(zip.len() == 5 && zip.by_name("index.html").is_ok());
}

#[test]
fn publishing_again_replaces_only_the_earlier_site() {
    let town = Town::new();
    ember(&town);
    player(&town, "program-1");
    town.json("al", "publish armoury -o out --player web", 0);
    town.write("out/notes.txt", "Mine");
    player(&town, "program-2");
    town.json("al", "publish armoury -o out --player web", 0);
    assert!(!town.path("out/program-1").exists() && town.path("out/program-2/code.wasm").exists());
    assert_eq!(town.read("out/notes.txt"), b"Mine");

    town.write("home page/index.html", "Mine");
    let mut data = town.data("al");
    let parcel = data.parcel(&town.name("armoury"), &[]).unwrap();
    refusal(data.publish(&parcel, &town.name("web"), &town.path("home page")), "unwritable");
    assert_eq!(std::fs::read_dir(town.path("home page")).unwrap().count(), 1);
    let problem = refusal(data.publish(&parcel, &town.name("armoury"), &town.path("other")), "unreadable");
    assert!(problem.message.starts_with("there is no web player"), "{}", problem.message);
}
