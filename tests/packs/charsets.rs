//! Files that are not UTF-8 are read as they were meant, and written back without harm.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, ISO_8859_2, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
    WINDOWS_1254, WINDOWS_1256,
};
use sandtable::{Loader, Selection};

use crate::workshop::Workshop;

/// Parted by commas. Asked with no more ado, the detector takes many of these for another charset.
const WESTERN: &str = "Été,Frégate,Cœur,Œil,Naïve,Noël,Aïeul,Où,Çà,Île,Château,Flèche,Créée,Haÿ,Maître,Dûment,À l’aube,\
    « Île »,Größe,Jäger,Übel,Öl,Fuß,Äußere,äöüß,Cañón,Ñandú,¡Fuego!,¿Quién?,Pingüino,Nº 1,2ª Flota,São João,Ação,AÇÃO,\
    Canhões,Città,Più,Così,Però,È,Caffè,Col·lecció,Ægir,Ærø,Åland,Søværn,Blåbær,Öö,æøå,Väinämöinen,Hääyö,Þór,Þórður,Það,\
    Höfðingi,Týr,Eyðun,Šokk,Žürii,Jõud,België,Reünie,Één,Zoë,Brontë,Éowyn,Fëanáro,Khazad-dûm,Mághdì,Ñørð,Tromsø,Seán,\
    Shqipëri,£5,5 €,¥100,ƒ20,½ speed,¾,¼ × ½,90°,±2,m²,m³,5 µs,§ 4,Acme™,Acme®,© Acme,“Hammer”,‘Anvil’,It’s,Wait…,A – B,\
    A—B,• one,†,‰,········,————————,•••,»»»,§§¤¤°°··";

fn hulls(names: &[&str]) -> String {
    names.iter().enumerate().map(|(place, name)| format!("  h{place}:\n    name: {name}\n")).collect()
}

/// Each group of names is a file of its own.
#[track_caller]
fn assert_read(groups: &[(&'static Encoding, Vec<&str>)]) {
    let workshop = Workshop::with("");
    for (file, (charset, names)) in groups.iter().enumerate() {
        let text = format!("hulls:\n{}", hulls(names).replace("  h", &format!("  f{file}-h")));
        let (bytes, _, is_lossy) = charset.encode(&text);
        assert!(!is_lossy, "{text}");
        workshop.write(&format!("m/{file}.yaml"), &bytes);
    }
    let game = workshop.load().into_game().unwrap();
    let read = |file: usize, place: usize| game.show(&format!("hulls.f{file}-h{place}.name")).unwrap();
    let misread = groups.iter().enumerate().flat_map(|(file, (_, names))| {
        names
            .iter()
            .enumerate()
            .map(move |(place, name)| (*name, read(file, place)))
            .filter(|(name, read)| read != name)
    });
    assert_eq!(misread.collect::<Vec<_>>(), []);
}

#[test]
fn western_names_in_windows_1252_are_read_alone_and_together() {
    let names: Vec<&str> = WESTERN.split(',').collect();
    let groups = [1, 2, 5, names.len()].into_iter().flat_map(|size| names.chunks(size));
    assert_read(&groups.map(|group| (WINDOWS_1252, group.to_vec())).collect::<Vec<_>>());
}

#[test]
fn every_letter_and_sign_of_windows_1252_is_read_wherever_it_stands() {
    let bytes: Vec<u8> = (0x80..=0xFF).collect();
    let (letters, _) = WINDOWS_1252.decode_without_bom_handling(&bytes);
    let shapes = |c: char| [format!("a {c} b"), format!("{c}ber 5{c}."), format!("Ra{c}ter"), format!("x{c}{c}{c}{c}")];
    let names: Vec<String> =
        letters.chars().filter(|c| !c.is_control() && !c.is_whitespace()).flat_map(shapes).collect();
    assert_read(&names.iter().map(|name| (WINDOWS_1252, vec![name.as_str()])).collect::<Vec<_>>());
}

#[test]
fn other_charsets_are_guessed() {
    assert_read(&[
        (WINDOWS_1251, vec!["Пушка"]),
        (WINDOWS_1251, vec!["Тяжёлый крейсер", "Фрегат"]),
        (KOI8_R, vec!["Тяжелый крейсер", "Фрегат"]),
        (WINDOWS_1250, vec!["Działo", "Ciężki krążownik", "Żołnierz"]),
        (WINDOWS_1250, vec!["Těžký křižník", "Stíhačka", "Průzkumná loď", "Střední dělo"]),
        (WINDOWS_1253, vec!["Βαρύ καταδρομικό", "Φρεγάτα"]),
        (WINDOWS_1254, vec!["Ağır kruvazör", "Güneş ışığı", "Dövüşçü", "Küçük savaşçı"]),
        (WINDOWS_1256, vec!["سفينة حربية", "مدفع ثقيل"]),
        (SHIFT_JIS, vec!["レーザー砲", "重巡洋艦"]),
        (GBK, vec!["激光炮", "重型巡洋舰"]),
        (BIG5, vec!["雷射砲", "飛彈發射器", "驅逐艦", "航空母艦", "戰鬥機", "護衛艦"]),
        (EUC_KR, vec!["레이저 대포", "순양함"]),
    ]);
}

#[test]
fn files_that_are_a_little_damaged_still_load() {
    let text = "hulls:\n  skiff:\n    name: Été\n";
    let utf16 = |bytes_of: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes_of).collect::<Vec<u8>>();
    let western = WINDOWS_1252.encode(text).0;
    for bytes in [
        utf16(u16::to_be_bytes),
        [&utf16(u16::to_le_bytes)[..], b"\n"].concat(),
        [b"\xEF\xBB\xBF", &*western].concat(),
        [&*western, b"# f\x81r\n"].concat(),
    ] {
        let workshop = Workshop::with("");
        workshop.write("m/content.yaml", &bytes);
        assert_eq!(workshop.load().into_game().unwrap().show("hulls.skiff.name").unwrap(), "Été");
    }
}

fn po(label: &str, words: &str) -> String {
    format!(
        "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset={label}\\n\"\n\nmsgid \"Gun\"\nmsgstr \"{words}\"\n"
    )
}

/// A mod with a hull `Gun`, and one with this name.
fn translated(po: &[u8], name: &str) -> Workshop {
    let workshop = Workshop::with(&format!("hulls:\n{}", hulls(&["Gun", name])));
    workshop.write("m/locales/xx.po", po);
    workshop
}

fn gun(workshop: &Workshop) -> String {
    workshop.game().language("xx").unwrap().translate("Gun")
}

#[test]
fn a_translation_is_read_and_written_in_the_charset_of_its_header() {
    let samples =
        [("windows-1251", WINDOWS_1251, "Я"), ("KOI8-R", KOI8_R, "Пушка"), ("ISO-8859-2", ISO_8859_2, "Dělo")];
    // The second byte of each of these is a backslash.
    for (label, charset, words) in samples.into_iter().chain([("CP932", SHIFT_JIS, "性能"), ("CP950", BIG5, "成功")])
    {
        let workshop = translated(&charset.encode(&po(label, words)).0, "Sloop");
        workshop.json("m", &["translate", "--language", "xx"], 0);
        let bytes = std::fs::read(workshop.path("m/locales/xx.po")).unwrap();
        let (text, _) = charset.decode_without_bom_handling(&bytes);
        assert!([label, words, "Sloop"].iter().all(|part| text.contains(part)), "{text}");
        assert_eq!(gun(&workshop), words);
    }
}

#[test]
fn a_translation_becomes_utf8_and_says_so_when_its_charset_cannot_hold_a_new_text() {
    for (label, charset, words, name) in [
        ("CP1251", WINDOWS_1251, "Пушка", "Frégate"),
        ("ISO-8859-1", WINDOWS_1252, "Cañón", "It’s"),
        ("ASCII", WINDOWS_1252, "Canon", "Frégate"),
        // A text editor has converted this one, and left its header.
        ("CP1251", encoding_rs::UTF_8, "Пушка", "Sloop"),
    ] {
        let workshop = translated(&charset.encode(&po(label, words)).0, name);
        workshop.json("m", &["translate", "--language", "xx"], 0);
        let text = std::fs::read_to_string(workshop.path("m/locales/xx.po")).unwrap();
        assert!(["charset=UTF-8\\n", words, name].iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn a_file_that_could_not_be_read_whole_is_not_written_over() {
    for (label, cause) in [("CP850", "does not know its charset, CP850"), ("CP1252", "not letters of windows-1252")] {
        let bytes =
            po(label, "Gesch?tz").bytes().map(|byte| if byte == b'?' { 0x81 } else { byte }).collect::<Vec<_>>();
        let workshop = translated(&bytes, "Sloop");
        let said = workshop.json("m", &["translate", "--language", "xx"], 1).to_string();
        assert!(said.contains(cause), "{said}");
        assert_eq!(std::fs::read(workshop.path("m/locales/xx.po")).unwrap(), bytes);
    }
}

#[test]
fn an_import_keeps_a_guessed_charset_only_while_the_file_reads_back_the_same() {
    let old = "hulls:\n  skiff:\n    name: Тяжёлый крейсер\n";
    // `Я` alone would be taken for `ß`.
    for (name, is_utf8) in [("Лёгкий крейсер", false), ("Frégate", true), ("Я", true)] {
        let workshop = Workshop::with("").file("hulls.csv", &format!("id,name\nskiff,{name}\n"));
        workshop.write("m/content.yaml", &WINDOWS_1251.encode(old).0);
        workshop.json("", &["import", "hulls.csv", "--into", "m"], 0);
        let new = old.replace("Тяжёлый крейсер", name);
        let wanted = if is_utf8 { new.as_bytes().into() } else { WINDOWS_1251.encode(&new).0 };
        assert_eq!(std::fs::read(workshop.path("m/content.yaml")).unwrap(), *wanted, "{name}");
    }
}

#[test]
fn a_tiled_map_is_read_in_the_charset_of_its_declaration() {
    let map = r#"<?xml version="1.0" encoding='ISO-8859-2'?>
<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<properties><property name="name" value="Měsíc"/></properties>
<tileset firstgid="1" name="set"><tile id="0" type="plain"/></tileset>
<layer name="land" width="2" height="1"><data encoding="csv">1,1</data></layer></map>"#;
    let workshop = Workshop::new().pack("m", "depends: {lunar-front: '*'}");
    workshop.write("moon.tmx", &ISO_8859_2.encode(map).0);
    assert_eq!(workshop.json("", &["import", "moon.tmx", "--into", "m"], 0)["diagnostics"], serde_json::json!([]));
    let game = Loader::default().load(&Selection::of([workshop.path("m")])).into_game().unwrap();
    assert_eq!(game.show("maps.moon.name").unwrap(), "Měsíc");
}
