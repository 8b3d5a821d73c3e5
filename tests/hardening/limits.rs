//! Each limit, from just under and from just over. A refusal must come within a cap on memory.

use crate::yard::{Files, Yard, zipped};

const MB: usize = 1024 * 1024;
/// In megabytes.
const FOR_REFUSING: usize = 256;
const CHECK: &str = "check m tiny";

/// `make` gives a mod of some size, which `line` must take at `under`, and refuse at `over` in these words.
#[track_caller]
fn assert_limit(line: &str, [under, over]: [usize; 2], (code, words): (&str, &str), make: impl Fn(usize) -> Yard) {
    make(under).run(1024, line).assert_done();
    make(over).run(FOR_REFUSING, line).assert_refused(code, words);
}

/// It takes no room on most disks.
fn write_zeros(yard: &Yard, path: &str, bytes: usize) {
    std::fs::File::create(yard.path(path)).unwrap().set_len(bytes as u64).unwrap();
}

fn bytes_of(yard: &Yard, paths: &[&str]) -> usize {
    paths.iter().map(|path| yard.path(path).metadata().unwrap().len() as usize).sum()
}

fn comment(bytes: usize) -> String {
    format!("#{}\n", "x".repeat(bytes - 2))
}

#[test]
fn a_file_has_32_mb() {
    assert_limit(CHECK, [32 * MB, 32 * MB + 1], ("limit", "32 MB"), |bytes| Yard::with_mod("tiny", &comment(bytes)));
}

#[test]
fn all_packs_have_64_mb_of_yaml() {
    // The game and the ready-made specials count too, and have less than 10,000 bytes.
    assert_limit(CHECK, [64 * MB - 10_000, 64 * MB + 1], ("limit", "64 MB"), |bytes| {
        let yard = Yard::with_mod("tiny", &comment(bytes / 3));
        yard.write("m/more.yaml", comment(bytes / 3));
        yard.write("tiny/more.yaml", comment(bytes - bytes / 3 * 2));
        yard
    });
}

#[test]
fn a_pack_has_256_mb() {
    assert_limit(CHECK, [256 * MB, 256 * MB + 1], ("limit", "256 MB"), |bytes| {
        let yard = Yard::with_mod("tiny", "");
        (0..8).for_each(|number| write_zeros(&yard, &format!("m/{number}.ogg"), 31 * MB));
        write_zeros(&yard, "m/last.ogg", bytes - 8 * 31 * MB - bytes_of(&yard, &["m/pack.yaml"]));
        yard
    });
}

#[test]
fn a_pack_has_20_000_files() {
    let yard = Yard::with_mod("tiny", "");
    (2..20_000).for_each(|number| write_zeros(&yard, &format!("m/{number}.txt"), 0));
    yard.run(FOR_REFUSING, CHECK).assert_done();
    yard.write("m/last.txt", "");
    yard.run(FOR_REFUSING, CHECK).assert_refused("limit", "20000 files");
}

#[test]
#[ignore = "heavy: it zips half a gigabyte"]
fn a_zip_unpacks_to_256_mb_and_20_000_files() {
    let manifest = b"id: m\nversion: 1.0.0\nformat: 1\ndepends: [tiny]\n";
    let zip = |sizes: Vec<usize>| {
        let files = sizes.iter().enumerate().map(|(number, &size)| (format!("{number}.json"), vec![b' '; size]));
        let (yard, files): (_, Files) = (Yard::new(), files.chain([("pack.yaml".into(), manifest.into())]).collect());
        yard.write("m.zip", zipped(&files));
        yard.run(512, "check m.zip tiny")
    };
    let of_bytes = |bytes: usize| zip([vec![31 * MB; 8], vec![bytes - 8 * 31 * MB - manifest.len()]].concat());
    of_bytes(256 * MB).assert_done();
    of_bytes(256 * MB + 1).assert_refused("limit", "256 MB");
    zip(vec![0; 19_999]).assert_done();
    zip(vec![0; 20_000]).assert_refused("limit", "20000 files");
}

const BOXES: &str = "kinds: {boxes: {properties: {x: {}}}}\n";

#[test]
fn yaml_nests_64_deep() {
    assert_limit(CHECK, [64, 65], ("limit", "64"), |depth| {
        // The file, the section and the entry are three.
        let (open, close) = ("[".repeat(depth - 3), "]".repeat(depth - 3));
        Yard::with_mod("tiny", &format!("{BOXES}boxes: {{a: {{x: {open}1{close}}}}}"))
    });
}

/// It counts as a thousand values.
fn long_text() -> String {
    "x".repeat(999 * 64)
}

#[test]
fn aliases_stand_for_a_million_values() {
    assert_limit(CHECK, [1_000_000, 1_000_001], ("limit", "1000000 values"), |values| {
        // What is anchored counts once itself.
        let aliases = ["*a,".repeat(998), "*b,".repeat(values - 999_001)].concat();
        Yard::with_mod("tiny", &format!("{BOXES}boxes: {{a: {{x: [&a {}, &b 1, {aliases}]}}}}", long_text()))
    });
}

#[test]
fn a_schema_stands_for_a_million_values() {
    // Each reference brings a few values more than its text.
    assert_limit(CHECK, [995, 1001], ("limit", "1000000 values"), |thousands| {
        let properties: String = (0..thousands).map(|number| format!("p{number}: {{$ref: '#/$defs/a'}},")).collect();
        let schema = format!("{{$defs: {{a: {{description: {}}}}}, properties: {{{properties}}}}}", long_text());
        Yard::with_mod("tiny", &format!("kinds: {{boxes: {schema}}}"))
    });
}

#[test]
fn entries_inherit_256_mb() {
    assert_limit(CHECK, [255, 257], ("limit", "256 MB"), |heirs| {
        let heirs: String = (0..heirs).map(|number| format!("  h{number}: {{extends: first}}\n")).collect();
        Yard::with_mod("tiny", &format!("hulls:\n  first: {{description: {}}}\n{heirs}", "x".repeat(MB)))
    });
}

fn plain(width: usize, height: usize) -> String {
    format!("maps: {{plain: {{rows: \"{}\"}}}}\n", format!("{}\\n", ".".repeat(width)).repeat(height))
}

#[test]
fn a_map_is_512_by_512() {
    Yard::with_mod("islet", &plain(512, 512)).run(FOR_REFUSING, "check m islet").assert_done();
    let space = |width, height| format!("maps: {{space: {{width: {width}, height: {height}}}}}");
    Yard::with_mod("tiny", &space(512, 512)).run(FOR_REFUSING, CHECK).assert_done();
    for (width, height) in [(513, 512), (512, 513)] {
        Yard::with_mod("islet", &plain(width, height))
            .run(FOR_REFUSING, "check m islet")
            .assert_refused("limit", "512");
        Yard::with_mod("tiny", &space(width, height)).run(FOR_REFUSING, CHECK).assert_refused("out-of-range", "512");
    }
}

fn sides_of(pieces: usize, kind: &str) -> String {
    let piece = |number| format!("p{number}: {{type: {kind}, at: [{}, {}]}},", number % 100, number / 100);
    let [a, b] = [0..2500, 2500..pieces].map(|numbers| numbers.map(piece).collect::<String>());
    format!("{{a: {{pieces: {{{a}}}}}, b: {{pieces: {{{b}}}}}}}")
}

#[test]
fn a_fleet_battle_has_5000_pieces() {
    assert_limit(CHECK, [5000, 5001], ("limit", "5000"), |pieces| {
        let sides = sides_of(pieces, "gunboat");
        let space = "maps: {space: {width: 512, height: 512}}";
        Yard::with_mod("tiny", &format!("{space}\nscenarios: {{crowd: {{map: space, sides: {sides}}}}}"))
    });
}

#[test]
fn a_ground_battle_has_5000_pieces() {
    assert_limit("check m islet", [5000, 5001], ("limit", "5000"), |pieces| {
        let sides = sides_of(pieces, "scout");
        Yard::with_mod("islet", &format!("{}scenarios: {{crowd: {{map: plain, sides: {sides}}}}}", plain(100, 60)))
    });
}

#[test]
fn lua_has_64_mb() {
    // Lua itself and the text that is being made need a little of it.
    assert_limit("run duel --pack m --pack tiny", [62, 64], ("script-budget", "64 MB"), |megabytes| {
        Yard::with_hook(&format!("local t = {{}} for i = 1, {megabytes} * 16 do t[i] = ('x'):rep(65536) end"))
    });
}
