//! The same packs with something added, for a study.

use content::diagnostic::Outcome;
use content::pack::{FORMAT, Files, MANIFEST, Name, Pack, Shelf};
use content::{Json, SCENARIOS};

use super::{Battle, Game, Loader, Selection};

impl Game {
    /// The id of the pack that [`Self::amended`] adds.
    #[doc(hidden)]
    pub const AMENDMENT: &str = "this-study";

    /// Loads it again with more settings, and with `sections` as the content of one more pack.
    #[doc(hidden)]
    pub fn amended(&self, loader: &mut Loader, settings: &[String], sections: Option<&Json>) -> Outcome<Self> {
        let packs = &self.content().packs.packs;
        let mut sources: Vec<_> = packs.iter().map(|pack| Ok(Files::clone(&pack.files))).collect();
        sources.extend(sections.map(|sections| {
            let depends = packs.iter().map(|pack| format!("{}: \"={}\"", pack.id(), pack.manifest.version));
            let (id, depends) = (Self::AMENDMENT, depends.collect::<Vec<_>>().join(", "));
            let manifest = format!("id: {id}\nversion: 1.0.0\nformat: {FORMAT}\ndepends: {{{depends}}}\n");
            Files::from_texts(id, [(MANIFEST, manifest), ("battles.yaml", format!("{sections:#}"))])
        }));
        let (settings, first_edition) = ([&self.0.settings, settings].concat(), self.content().first_edition());
        let selection = Selection { settings, first_edition, ..Selection::default() };
        loader.merge(sources, &Shelf::default(), &selection, None).into_game()
    }

    /// Loads it again without one of its packs.
    #[doc(hidden)]
    pub fn without(&self, pack: &str, loader: &mut Loader) -> Outcome<Self> {
        let others = self.content().packs.packs.iter().filter(|other| other.id() != pack);
        let sources = others.map(|pack| Ok(Files::clone(&pack.files))).collect();
        loader.merge(sources, &Shelf::default(), &Selection::default(), None).into_game()
    }

    /// Starts a scenario with other `fields` than its own, which nothing checks.
    #[doc(hidden)]
    pub fn start_changed(&self, scenario: &str, fields: &Json, seed: &str) -> Outcome<Battle> {
        let entry = self.content().find_entry(self.content().find_kind(SCENARIOS)?, scenario)?;
        Ok(Battle::new(self, self.0.engine.open_changed(&self.0.scripts, entry, fields)?, Some(seed.into())))
    }

    /// What a user would name to load its packs.
    #[doc(hidden)]
    pub fn names(&self) -> Vec<String> {
        let name = |pack: &Pack| pack.files.location().map_or(pack.id().to_string(), |path| path.display().to_string());
        self.content().packs.packs.iter().map(name).collect()
    }

    #[doc(hidden)]
    pub fn settings(&self) -> &[String] {
        &self.0.settings
    }

    /// Tells apart games whose YAML, Lua or settings differ, wherever their packs lie and whatever their line ends.
    #[doc(hidden)]
    pub fn digest(&self) -> u64 {
        let mut text = self.0.settings.join("\n");
        for pack in &self.content().packs.packs {
            let scripts = pack.files.texts().filter(|(path, _)| path.ends_with(".lua") && !path.starts_with("tests/"));
            text.extend(["\0", pack.id()]);
            let sources = pack.files.content().chain(scripts.map(|(_, source)| source));
            text.extend(sources.flat_map(|source| source.text().lines()).flat_map(|line| ["\n", line]));
        }
        content::number::digest(text.as_bytes())
    }
}

impl Battle {
    /// The id of the special of each instance that it has had.
    #[doc(hidden)]
    pub fn special_ids(&self) -> impl Iterator<Item = &Name> {
        self.engine.core().instances.iter().map(|instance| &instance.special)
    }
}
