//! A small game, a mod of it that is open for editing, and a home, all in a temporary folder.

use std::path::PathBuf;

use authoring::{Applied, Edit, EntryId, Field, FieldId, Setup, Snapshot, Workspace};
use serde_json::Value;

const GAME: &str = "\
rules:
  battle: {max-turns: 9}
weapons:
  gun:
    description: A plain gun.
    max-power: 4
    bands:
      short: {to: 4, damage: 2}
      long: {to: 8, damage: 1}
  big-gun: {extends: gun, name: Big Gun, max-power: 6}
hulls:
  boat: {structure: 12, limit: 3}
ships:
  gunboat:
    hull: boat
    mounts:
      bow: {weapon: gun, faces: [1, 2, 3]}
      stern: {weapon: gun}
  barge: {hull: boat, specials: {plating: {}}}
factions:
  navy: {colour: blue, roster: [gunboat, barge]}
specials:
  plating:
    description: Stops a little of each hit.
    script: plating.lua
    params:
      amount: {type: integer, default: 1, minimum: 0, maximum: 5, x-unit: points, description: How much}
scenarios:
  duel:
    sides:
      west: {pieces: {one: {type: gunboat, at: [-3, 0]}}}
      east: {pieces: {two: {type: gunboat, at: [3, 0]}}}
";

pub const MANIFEST: &str = "id: mine\nversion: 1.0.0\nformat: 1\ndepends: {game: ^1.0}\n";

pub struct Bench {
    folder: tempfile::TempDir,
    pub workspace: Workspace,
}

/// `ships game:gunboat mounts.bow`, or `rules rules battle`.
pub fn field(words: &str) -> FieldId {
    let words: Vec<&str> = words.split(' ').collect();
    EntryId::new(words[0], words[1]).field(&words.get(2).map_or(Vec::new(), |keys| keys.split('.').collect()))
}

pub fn entry(words: &str) -> EntryId {
    field(words).entry
}

pub fn set(at: &str, value: Value) -> Edit {
    Edit::Set(vec![(field(at), value)])
}

impl Bench {
    /// The mod `mine`, with these files.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let mut bench = Self { folder: tempfile::tempdir().unwrap(), workspace: Workspace::open(Setup::default()) };
        bench.write("../home/packs/game/pack.yaml", "id: game\nversion: 1.0.0\nformat: 1\nengine: fleet\n");
        bench.write("../home/packs/game/game.yaml", GAME);
        bench.write("../home/packs/game/plating.lua", "return {}\n");
        bench.write("pack.yaml", MANIFEST);
        files.iter().for_each(|(path, text)| bench.write(path, text));
        bench.reopen();
        bench
    }

    pub fn empty() -> Self {
        Self::with(&[])
    }

    /// With one file, `a.yaml`.
    pub fn of(text: &str) -> Self {
        Self::with(&[("a.yaml", text)])
    }

    pub fn setup(&self) -> Setup {
        Setup {
            packs: Vec::new(),
            own: Some(self.folder.path().join("mine")),
            home: Some(self.folder.path().join("home")),
        }
    }

    /// As after a kill: the old workspace is told nothing.
    pub fn reopen(&mut self) {
        self.workspace = Workspace::open(Setup::default());
        self.workspace = Workspace::open(self.setup());
    }

    /// From the mod's folder, or after `../` from beside it.
    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path.strip_prefix("../").map_or(format!("mine/{path}"), str::to_owned))
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), bytes).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.workspace.snapshot()
    }

    #[track_caller]
    pub fn field(&self, at: &str) -> Field {
        self.snapshot().field(&field(at)).unwrap()
    }

    #[track_caller]
    pub fn value(&self, at: &str) -> Value {
        self.field(at).value.unwrap()
    }

    /// Applies an edit, and asserts that the packs then have no problem.
    #[track_caller]
    pub fn apply(&mut self, edit: Edit) -> Applied {
        let applied = self.workspace.apply(&edit).unwrap_or_else(|refusal| panic!("{refusal}"));
        assert_sound(self.snapshot());
        applied
    }

    #[track_caller]
    pub fn set(&mut self, at: &str, value: Value) {
        self.apply(set(at, value));
    }
}

#[track_caller]
pub fn assert_sound(snapshot: &Snapshot) {
    let problems: String = snapshot.problems().iter().map(|problem| format!("{}\n", problem.diagnostic)).collect();
    assert!(problems.is_empty() && snapshot.game().is_some(), "{problems}");
}
