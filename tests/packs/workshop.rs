//! A temporary folder of mods.

use std::path::{Path, PathBuf};
use std::process::Output;

use sandtable::{Battle, Command, Diagnostic, Game, Loaded, Loader, Outcome, Selection};
use serde_json::Value;

pub struct Workshop {
    folder: tempfile::TempDir,
    packs: Vec<String>,
    /// Each problem that a line is marked with, by `=> code` in a comment: file, line, code.
    marked: Vec<(String, usize, String)>,
}

pub const DUEL: &str = "
scenarios:
  duel:
    sides:
      blue: {pieces: {one: {type: earth-frigate, at: [-3, 0]}}}
      red: {pieces: {two: {type: earth-frigate, at: [3, 0]}}}
";

impl Workshop {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), packs: Vec::new(), marked: Vec::new() }
    }

    /// The mod `m`, with one file.
    pub fn with(content: &str) -> Self {
        Self::new().pack("m", "").file("m/content.yaml", content)
    }

    /// The mod `m`, whose scenario `duel` has a special with these declarations and this script.
    pub fn with_special(declarations: &str, script: &str) -> Self {
        let special = format!("    specials: {{s: {{}}}}\nspecials:\n  s: {{script: s.lua, {declarations}}}\n");
        Self::with(&format!("{DUEL}{special}")).file("m/s.lua", script)
    }

    /// A mod of Distant Sectors, unless `manifest` has its own `depends`.
    pub fn pack(mut self, id: &str, manifest: &str) -> Self {
        let depends = if manifest.contains("depends") { "" } else { "depends: {distant-sectors: ^1.0}\n" };
        self.packs.push(id.into());
        self.file(&format!("{id}/pack.yaml"), &format!("id: {id}\nversion: 1.0.0\nformat: 1\n{depends}{manifest}"))
    }

    pub fn file(mut self, path: &str, text: &str) -> Self {
        self.marked.retain(|(file, ..)| file != path);
        for (line, text) in text.lines().enumerate() {
            self.marked.extend(text.split("=> ").skip(1).map(|code| (path.into(), line + 1, code.trim().into())));
        }
        self.write(path, text.as_bytes());
        self
    }

    pub fn write(&self, path: &str, bytes: &[u8]) {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), bytes).unwrap();
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn selection(&self) -> Selection {
        Selection::of(self.packs.iter().map(|id| self.path(id)))
    }

    pub fn load(&self) -> Loaded {
        Loader::default().load(&self.selection())
    }

    /// Asserts that the problems are exactly those marked, and gives them.
    #[track_caller]
    pub fn check(&self) -> Vec<Diagnostic> {
        let diagnostics = self.load().diagnostics;
        self.assert_marked(&diagnostics);
        diagnostics
    }

    #[track_caller]
    pub fn assert_marked(&self, diagnostics: &[Diagnostic]) {
        let locate = |problem: &Diagnostic| {
            let place = problem.place.as_ref().unwrap_or_else(|| panic!("no place: {problem}"));
            let file = Path::new(place.file()).strip_prefix(self.folder.path()).unwrap_or(Path::new(place.file()));
            (file.to_string_lossy().replace('\\', "/"), place.line(), problem.code.name().to_owned())
        };
        let (mut found, mut marked) = (diagnostics.iter().map(locate).collect::<Vec<_>>(), self.marked.clone());
        found.sort();
        marked.sort();
        assert_eq!(found, marked, "\n{}", diagnostics.iter().map(|problem| format!("{problem}\n")).collect::<String>());
    }

    /// The game, whose warnings must be exactly those marked.
    #[track_caller]
    pub fn game(&self) -> Game {
        let loaded = self.load();
        self.assert_marked(&loaded.diagnostics);
        loaded.game.unwrap()
    }

    /// What the specials tell in the first turn of `duel`, or the first problem on the way.
    pub fn first_turn(&self) -> Outcome<Vec<String>> {
        let mut battle = self.load().into_game()?.start("duel", None)?;
        play_turn(&mut battle)
    }

    /// Runs the command in a folder of the workshop.
    pub fn run(&self, folder: &str, arguments: &[&str]) -> Output {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sandtable"));
        command
            .current_dir(self.path(folder))
            .env("SANDTABLE_HOME", self.path("home"))
            .args(arguments)
            .output()
            .unwrap()
    }

    /// Runs the command with `--json`, and asserts its exit status.
    #[track_caller]
    pub fn json(&self, folder: &str, arguments: &[&str], status: i32) -> Value {
        let output = self.run(folder, &[arguments, &["--json"]].concat());
        assert_eq!(output.status.code(), Some(status), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

/// Plays to the end of the turn, and gives what the specials told.
pub fn play_turn(battle: &mut Battle) -> Outcome<Vec<String>> {
    let (turn, mut lines) = (battle.turn(), Vec::new());
    while battle.turn() == turn && battle.ending().is_none() {
        lines.extend(
            battle
                .apply(&Command::Advance)?
                .into_iter()
                .filter(|event| event.kind == "log")
                .map(|event| event.text.into()),
        );
    }
    Ok(lines)
}
