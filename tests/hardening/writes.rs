//! Every kind of write, cut short. A limit on the size of files kills the process in the middle of one or, if the
//! signal is ignored, fails the write as a full disk does.

use std::process::Command;

use authoring::{Edit, Setup, Workspace};

use crate::yard::{ROOT, Ran, Yard, files_in, fixture};

/// A write that is killed may leave one of these, which nothing reads.
fn is_draft(path: &str) -> bool {
    path.rsplit('/').next().is_some_and(|name| name.starts_with(".tmp"))
}

/// A spreadsheet holds the time that it was made, so the end of its zip must show that it is whole.
fn is_same(path: &str, found: Option<&Vec<u8>>, wanted: Option<&Vec<u8>>) -> bool {
    let is_zip =
        |bytes: Option<&Vec<u8>>| bytes.is_some_and(|bytes| zip::ZipArchive::new(std::io::Cursor::new(bytes)).is_ok());
    // Each export has a name of its own, which is always as long.
    let is_export = path == "b.csv" && found.map(Vec::len) == wanted.map(Vec::len);
    // A line that is cut short in the list of outputs is passed over.
    found == wanted
        || is_export
        || path == "home/outputs.txt"
        || (path.ends_with(".xlsx") && is_zip(found) && is_zip(wanted))
}

/// `command` is given the lines that the shell runs before it. Each file must end up as it was, or as it is when
/// the command is left to finish.
#[track_caller]
fn assert_whole_or_untouched(yard: &Yard, command: impl Fn(&str) -> Command) {
    let (root, name) = (yard.path(""), format!("{:?}", command(":").get_args().skip(3).collect::<Vec<_>>()));
    let before = files_in(&root);
    Ran::of(&mut command(":")).assert_done();
    let after = files_in(&root);
    let changed = after.iter().filter(|(path, bytes)| before.get(*path) != Some(bytes));
    let longest = changed.map(|(_, bytes)| bytes.len()).max().unwrap();
    // The limit is in blocks of 512 bytes or, in some shells, of 1024.
    let mut cuts = vec![(0, true), (longest / 2048, true), (longest / 2048, false)];
    cuts.dedup();
    for (blocks, is_killed) in cuts {
        std::fs::remove_dir_all(&root).unwrap();
        yard.write_all(".", &before);
        let ran =
            Ran::of(&mut command(&format!("ulimit -f {blocks}{}", if is_killed { "" } else { "; trap '' XFSZ" })));
        assert_eq!(ran.status.is_none(), is_killed, "{name}: {}", ran.said);
        assert!(is_killed || ran.said.contains("cannot write"), "{name}: {}", ran.said);
        let found = files_in(&root);
        for path in found.keys().chain(before.keys()).filter(|path| !(is_killed && is_draft(path))) {
            assert!(
                [&before, &after].iter().any(|state| is_same(path, found.get(path), state.get(path))),
                "{name}: {path}"
            );
        }
    }
    // Nothing that is left stands in the way of another try.
    Ran::of(&mut command(":")).assert_done();
    let found = files_in(&root);
    assert!(after.keys().all(|path| is_same(path, found.get(path), after.get(path))), "{name}");
}

#[track_caller]
fn assert_safe(yard: &Yard, line: &str, input: &str) {
    let input = yard.write("input", input);
    assert_whole_or_untouched(yard, |caps| {
        let mut command = yard.command(caps);
        command.args(line.split(' ')).stdin(std::fs::File::open(&input).unwrap());
        command
    });
}

fn samples(yard: &Yard) {
    yard.write_all("samples", &files_in(format!("{ROOT}/tests/hardening/samples").as_ref()));
}

#[test]
fn saves_recordings_and_profiles() {
    let yard = Yard::new();
    samples(&yard);
    yard.write("recording.json", std::fs::read(fixture("recording.json")).unwrap());
    yard.write("save.json", std::fs::read(fixture("fleet-round.json")).unwrap());
    assert_safe(&yard, "run duel --pack tiny --record recording.json", "");
    assert_safe(&yard, "play duel --pack tiny", r#"{"command": "save", "file": "save.json"}"#);
    let play = "play voyage --pack tiny --pack samples/voyage --profile Ada";
    assert_safe(&yard, play, "");
    assert_safe(&yard, play, r#"{"command": "continue"}"#);
}

#[test]
fn reports_and_spreadsheets() {
    let yard = Yard::new();
    yard.run(2000, "sweep toss --pack coin --battles 4 --csv a.csv --html a.html").assert_done();
    ["b.csv", "b.xlsx"]
        .iter()
        .for_each(|file| yard.run(2000, &format!("export ships --pack tiny -o {file}")).assert_done());
    assert_safe(&yard, "sweep toss --pack coin --battles 2 --csv a.csv --html a.html", "");
    assert_safe(&yard, "export hulls --pack tiny -o b.csv", "");
    assert_safe(&yard, "export hulls --pack tiny -o b.xlsx", "");
}

#[test]
fn imports_and_translations() {
    let yard = Yard::with_mod("tiny", &format!("{}hulls:\n  raft: {{structure: 3}}\n", "# A remark.\n".repeat(300)));
    samples(&yard);
    yard.write("hulls.csv", "id,structure\nraft,4\n");
    assert_safe(&yard, "import hulls.csv --into m --pack tiny", "");
    assert_safe(&yard, "import samples/imports/hexes.tmj --into other --pack islet", "");
    assert_safe(&yard, "translate samples/voyage --language ru --pack tiny", "");
}

#[test]
fn new_mods() {
    let yard = Yard::new();
    assert_safe(&yard, "new fresh --from tiny", "");
    assert_safe(
        &yard,
        "tune toss --pack coin --vary factions.heads.specials.toss.chance=0..1 --band 0.1..0.95 -o tuned",
        "",
    );
}

#[test]
fn zips_indexes_installs_and_sets() {
    let yard = Yard::with_mod("tiny", "hulls: {raft: {}}");
    for line in [
        "pack tiny -o site/tiny.zip",
        "index site",
        "index add site",
        "install m",
        "modset save both m -o both.modset",
        "remove m",
    ] {
        assert_safe(&yard, line, "");
    }
}

/// The editor's writes are made by this test itself, run again in another process.
#[test]
fn edits_pictures_and_unsaved_work() {
    const STEP: &str = "SANDTABLE_TEST_STEP";
    if let Ok(step) = std::env::var(STEP) {
        let mut workspace =
            Workspace::open(Setup { packs: vec!["tiny".into()], own: Some("m".into()), home: Some("home".into()) });
        let text = "# A remark.\n".repeat(300);
        let done = match step.as_str() {
            "type" => workspace.apply(&Edit::Type { path: "content.yaml".into(), text, joins: false }).map(drop),
            "save" => workspace.save(),
            _ => workspace.add_picture("ship.svg".as_ref()).map(drop),
        };
        return println!("{done:?} {:?}", workspace.status());
    }
    let yard = Yard::with_mod("tiny", "hulls: {raft: {}}");
    yard.write("ship.svg", format!("<svg>{}</svg>", "<g/>".repeat(1000)));
    for step in ["type", "save", "picture"] {
        assert_whole_or_untouched(&yard, |caps| {
            let mut command = Command::new("sh");
            command
                .args(["-c", &format!("ulimit -c 0; {caps}; exec \"$0\" \"$@\"")])
                .arg(std::env::current_exe().unwrap());
            command.args(["--nocapture", "edits_pictures_and_unsaved_work"]).env(STEP, step).current_dir(yard.path(""));
            command
        });
    }
}
