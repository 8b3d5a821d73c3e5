//! A temporary folder, and the command run in it under caps.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The bytes of files, by their paths from a folder.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn fixture(path: &str) -> PathBuf {
    Path::new(ROOT).join("tests/fixtures/format-1").join(path)
}

pub fn files_in(folder: &Path) -> Files {
    let mut files = Files::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(files_in(&entry.path()).into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            files.insert(name, std::fs::read(entry.path()).unwrap());
        }
    }
    files
}

pub fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub struct Yard(pub tempfile::TempDir);

/// What a command did.
pub struct Ran {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    /// Standard output, and then standard error.
    pub said: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Self { status: output.status.code(), said }
    }

    fn end(&self) -> &str {
        &self.said[self.said.floor_char_boundary(self.said.len().saturating_sub(2000))..]
    }

    #[track_caller]
    pub fn assert_done(&self) {
        assert_eq!(self.status, Some(0), "{}", self.end());
    }

    /// It must have failed with an error of this code, whose message has these words.
    #[track_caller]
    pub fn assert_refused(&self, code: &str, words: &str) {
        let is_it = |line: &str| line.starts_with(&format!("error[{code}]")) && line.contains(words);
        assert!(self.status == Some(1) && self.said.lines().any(is_it), "not {code}: {:?} {}", self.status, self.end());
    }
}

impl Yard {
    /// With copies of the small games `tiny`, `islet` and `coin`.
    pub fn new() -> Self {
        let yard = Self(tempfile::tempdir().unwrap());
        ["tiny", "islet", "coin"].iter().for_each(|game| drop(yard.write_all(game, &files_in(&fixture(game)))));
        yard
    }

    /// With the mod `m` of one of those games.
    pub fn with_mod(game: &str, content: &str) -> Self {
        let yard = Self::new();
        yard.write("m/pack.yaml", format!("id: m\nversion: 1.0.0\nformat: 1\ndepends: [{game}]\n"));
        yard.write("m/content.yaml", content);
        yard
    }

    /// The mod `m` of `tiny`, with a script whose special is attached to the scenario `duel`.
    pub fn with_script(script: &str) -> Self {
        let content = "specials: {s: {script: s.lua, state: {kept: null}, cell-state: {kept: null}}}
scenarios: {'tiny:duel': {specials: {s: {}}}}";
        let yard = Self::with_mod("tiny", content);
        yard.write("m/s.lua", script);
        yard
    }

    /// As [`Self::with_script`], with the body of a hook that runs in each turn.
    pub fn with_hook(body: &str) -> Self {
        Self::with_script(&format!("return {{ turn_started = function(self, battle)\n{body}\nend }}"))
    }

    /// Runs the command with the words of `line`, under caps.
    pub fn run(&self, megabytes: usize, line: &str) -> Ran {
        Ran::of(self.command(&caps(megabytes, 60)).args(line.split(' ')))
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn write_all(&self, folder: &str, files: &Files) -> PathBuf {
        files.iter().for_each(|(path, bytes)| drop(self.write(&format!("{folder}/{path}"), bytes)));
        self.path(folder)
    }

    /// The command, with a data folder of its own. Where there is a shell, `caps` are run in it first.
    pub fn command(&self, caps: &str) -> Command {
        let program = env!("CARGO_BIN_EXE_sandtable");
        let mut command = Command::new(if cfg!(unix) { "sh" } else { program });
        if cfg!(unix) {
            command.args(["-c", &format!("ulimit -c 0; {caps}; exec \"$0\" \"$@\""), program]);
        }
        // Each thread's stack counts against a cap on memory.
        command.env("RAYON_NUM_THREADS", "2").env("SANDTABLE_HOME", self.path("home")).env("RUST_BACKTRACE", "0");
        command.env_remove("CLICOLOR_FORCE").env_remove("SANDTABLE_LANGUAGE");
        command.current_dir(self.0.path()).stdin(Stdio::null());
        command
    }
}

/// Caps on memory, which only Linux enforces, and on processor time, which a busy machine does not use up.
pub fn caps(megabytes: usize, seconds: u32) -> String {
    let memory = if cfg!(target_os = "linux") { format!("; ulimit -d {}", megabytes * 1024) } else { String::new() };
    format!("ulimit -t {seconds}{memory}")
}
