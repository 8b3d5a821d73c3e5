//! A temporary folder with packs, an index and people's data folders in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use exchange::sharing::{DataFolder, write_index};
use sandtable::{Diagnostic, Outcome};
use serde_json::Value;

/// A game that loads quickly.
pub const GAME: &str = "
weapons:
  gun: {max-power: 4, bands: {short: {to: 8, damage: 1, to-hit: 2}}}
hulls:
  boat: {structure: 12}
ships:
  gunboat: {hull: boat, mounts: {bow: {weapon: gun}, stern: {weapon: gun, faces: [5]}}}
  tug: {hull: boat, structure: 5}
maps:
  strait: {width: 30, height: 10}
scenarios:
  duel:
    map: strait
    sides:
      west: {pieces: {one: {type: gunboat, at: [-3, 0]}}}
      east: {pieces: {two: {type: gunboat, at: [3, 0]}}}
";

pub struct Town(tempfile::TempDir);

pub fn manifest(id: &str, version: &str, rest: &str) -> String {
    format!("id: {id}\nversion: {version}\nformat: 1\n{rest}\n")
}

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| name.to_string()).collect()
}

#[track_caller]
pub fn refusal<T>(outcome: Outcome<T>, code: &str) -> Diagnostic {
    let problem = *outcome.err().expect("it should fail");
    assert_eq!(problem.code.name(), code, "{problem}");
    problem
}

impl Town {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With version 1.0.0 of the game `base` in the folder `site`.
    pub fn with_game() -> Self {
        let town = Self::new();
        town.publish("base", "1.0.0", "engine: fleet", GAME);
        town
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn name(&self, path: &str) -> String {
        self.path(path).display().to_string()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> String {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
        self.name(path)
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.path(path)).unwrap()
    }

    /// Puts a pack's zip in the folder `site`.
    pub fn publish(&self, id: &str, version: &str, rest: &str, content: &str) -> String {
        let zip = zipped(&[("pack.yaml", &manifest(id, version, rest)), ("content.yaml", content)]);
        self.write(&format!("site/{id}-{version}.zip"), zip)
    }

    pub fn index(&self) {
        write_index(&self.path("site"), &mut Vec::new()).unwrap();
    }

    pub fn data(&self, person: &str) -> DataFolder {
        DataFolder::new(&self.path(person))
    }

    /// Of someone who has added `site`, newly indexed.
    pub fn customer(&self, person: &str) -> DataFolder {
        self.index();
        let mut data = self.data(person);
        data.add_index(&self.name("site")).unwrap();
        data
    }

    /// "id version" of each pack in someone's ledger.
    pub fn installed(&self, person: &str) -> Vec<String> {
        let ledger = fs::read(self.path(person).join("installed.json")).unwrap_or(br#"{"packs": []}"#.into());
        let ledger: Value = serde_json::from_slice(&ledger).unwrap();
        let line = |pack: &Value| format!("{} {}", pack["id"].as_str().unwrap(), pack["version"].as_str().unwrap());
        ledger["packs"].as_array().unwrap().iter().map(line).collect()
    }

    pub fn store(&self, person: &str) -> usize {
        fs::read_dir(self.path(person).join("store")).map_or(0, Iterator::count)
    }

    pub fn command(&self, person: &str, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable"));
        command.current_dir(self.0.path()).env("SANDTABLE_HOME", self.path(person)).args(line.split(' '));
        command
    }

    pub fn run(&self, person: &str, line: &str) -> Output {
        self.command(person, line).output().unwrap()
    }

    /// Runs the command with `--json`, and asserts its exit status.
    #[track_caller]
    pub fn json(&self, person: &str, line: &str, status: i32) -> Value {
        let output = self.run(person, &format!("{line} --json"));
        assert_eq!(output.status.code(), Some(status), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").join(path)
}
