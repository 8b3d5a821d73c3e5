//! Saves: a battle's state, with the text of the packs that it was fought under.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use battle::{Audit, Seed};
use content::Json;
use content::diagnostic::{Code, Diagnostic, Outcome, Source};
use content::pack::{data_folder, to_kebab};
use platform::storage;
use serde::{Deserialize, Serialize};

use super::document::{self, SAVE};
use super::snapshot::Snapshot;
use super::{Battle, Game, Loaded, Loader, Selection};

/// A battle as a file holds it. It opens whatever has become of its packs, and in every later release.
///
/// ```
/// use sandtable::{Command, Loader, Save, Selection};
///
/// let game = Loader::default().load(&Selection::of(["distant-sectors"])).into_game()?;
/// let mut battle = game.start("first-contact", None)?;
/// battle.apply(&Command::Advance)?;
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("contact.json");
/// Save::of(&battle, &[0])?.write(&path)?;
/// assert_eq!(Save::read(&path)?.open()?.fight()?.hash(), battle.fight()?.hash());
/// # Ok::<(), Box<sandtable::Diagnostic>>(())
/// ```
#[derive(Clone)]
pub struct Save {
    head: Head,
    /// The whole file. Its `state` is read when the engine is known.
    source: Arc<Source>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Head {
    kind: String,
    format: u32,
    release: String,
    engine: String,
    scenario: String,
    seed: Seed,
    held: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<Arc<Json>>,
    content: Snapshot,
}

#[derive(Serialize)]
struct Whole<'a> {
    #[serde(flatten)]
    head: &'a Head,
    state: Json,
}

impl Save {
    /// The battle as it now stands. `held` are the indices of the sides that the computer does not play.
    pub fn of(battle: &Battle, held: &[usize]) -> Outcome<Self> {
        let head = Head {
            kind: SAVE.kind.into(),
            format: SAVE.format,
            release: env!("CARGO_PKG_VERSION").into(),
            engine: battle.game().engine().into(),
            scenario: battle.scenario().into(),
            seed: battle.seed().clone(),
            held: held.to_vec(),
            note: battle.note.clone(),
            content: Snapshot::of(battle.game()),
        };
        let text = serde_json::to_string(&Whole { head: &head, state: battle.engine.saved() }).unwrap_or_default();
        let save = Self { head, source: Source::new("the save", text + "\n") };
        // A script can make a number too large for a file. That must be told while the battle is still here.
        let unfit = |problem: Box<Diagnostic>| {
            Diagnostic::because(Code::BadSave, "this battle cannot be saved as it stands", problem.cause())
        };
        save.restore(battle.game()).map_err(unfit)?;
        Ok(save)
    }

    /// Reads a save of this or an earlier format.
    pub fn read(path: &Path) -> Outcome<Self> {
        Self::parse(document::read(path)?)
    }

    /// As [`Self::read`], but `None` for a file that does not claim to be a save.
    #[doc(hidden)]
    pub fn recognise(path: &Path) -> Option<Outcome<Self>> {
        // A pipe can be read only once, so it is left for whoever asks next.
        let source = storage::is_file(path).then(|| document::read(path).ok())??;
        let starts_as_one = source.text().chars().take(256).collect::<String>().contains(SAVE.kind);
        (starts_as_one || SAVE.claims(source.text())).then(|| Self::parse(source))
    }

    fn parse(source: Arc<Source>) -> Outcome<Self> {
        Ok(Self { head: SAVE.parse(&source)?, source })
    }

    /// Writes it whole or not at all. It replaces an earlier save, but no other file.
    pub fn write(&self, path: &Path) -> Outcome<()> {
        if storage::exists(path) && !storage::is_file(path) {
            SAVE.in_the_way(path)
        } else {
            SAVE.write(path, self.source.text())
        }
    }

    #[doc(hidden)]
    pub fn text(&self) -> &str {
        self.source.text()
    }

    /// Where it goes if the player names no file: `saves/PACK-SCENARIO.json` in Sandtable's data folder.
    #[doc(hidden)]
    pub fn usual_path(&self) -> PathBuf {
        data_folder().unwrap_or_default().join("saves").join(to_kebab(self.scenario()) + ".json")
    }

    /// The qualified id of its scenario.
    pub fn scenario(&self) -> &str {
        &self.head.scenario
    }

    /// The indices of the sides that the computer did not play.
    pub fn held(&self) -> &[usize] {
        &self.head.held
    }

    /// The id and version of each of its packs, in load order.
    pub fn packs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.head.content.packs.iter().map(|pack| (pack.id.as_str(), pack.version.as_str()))
    }

    /// The battle, under the save's own copy of its packs. No hook is run.
    pub fn open(&self) -> Outcome<Battle> {
        let in_copy = |mut problem: Box<Diagnostic>| {
            problem.message = format!("in the packs inside `{}`, {}", self.source.name(), problem.message);
            problem
        };
        self.restore(&self.head.content.load(&mut Loader::default()).map_err(in_copy)?)
    }

    /// The battle, under the packs of `game`. If they differ from the save's, it moves to them as by
    /// [`Battle::edit`].
    pub fn open_on(&self, game: &Game) -> Outcome<Battle> {
        let packs = Snapshot::of(game);
        if packs == self.head.content {
            return self.restore(game);
        }
        // Copies of an earlier edition may turn out to be the same packs.
        let battle = self.open()?;
        if packs == Snapshot::of(battle.game()) { self.restore(game) } else { Self::moved(battle, game) }
    }

    /// Moves a battle that was opened from a save.
    #[doc(hidden)]
    pub fn moved(mut battle: Battle, game: &Game) -> Outcome<Battle> {
        let stays = |problem: Box<Diagnostic>| {
            match problem.code {
            Code::LiveEdit => Box::new(problem.help(
                "what has only a new name belongs under `renames` in `pack.yaml`; the save still opens on its own packs",
            )),
            _ => problem,
        }
        };
        if Snapshot::of(game) != Snapshot::of(battle.game()) {
            battle.edit(game).map_err(stays)?;
        }
        Ok(battle)
    }

    /// The save's packs, with the selection's in place of them or after them. `opened` came from it.
    #[doc(hidden)]
    pub fn load_with(&self, opened: &Battle, newer: &Selection) -> Loaded {
        self.head.content.load_with(opened.game(), newer)
    }

    fn restore(&self, game: &Game) -> Outcome<Battle> {
        let (head, audit) = (&self.head, Audit("the save"));
        audit.that(head.engine == game.engine(), "names another engine than its packs do")?;
        audit.that(game.scenarios().contains(&head.scenario), "names a scenario that its packs do not have")?;
        let mut battle = game.start(&head.scenario, Some(head.seed.clone()))?.restored(&self.source)?;
        battle.note.clone_from(&head.note);
        audit.among("held", head.held.iter().copied(), battle.sides().len())?;
        Ok(battle)
    }
}
