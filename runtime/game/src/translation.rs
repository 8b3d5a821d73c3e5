//! The languages that a game's packs speak.

use battle::locale::{Language, languages};
use content::diagnostic::Outcome;

use super::{Game, Loader, Recording};

impl Game {
    /// The codes of the languages that its packs have translations into, such as `fr` and `pt-BR`.
    pub fn languages(&self) -> Vec<String> {
        languages(&self.content().packs)
    }

    /// Its packs' translations into one of those. A battle is always in the words that were written, and a front
    /// end passes each text through this as it shows it.
    pub fn language(&self, code: &str) -> Outcome<Language> {
        Language::of(&[self.content()], code)
    }
}

impl Recording {
    /// The translations of the packs inside it, and over those the ones that `other` has.
    #[doc(hidden)]
    pub fn language(&self, code: &str, other: Option<&Game>) -> Outcome<Language> {
        // A recording outlives the rules that it was made under, so its packs may not load.
        let own = self.content.load(&mut Loader::default()).ok();
        Language::of(&own.iter().chain(other).map(Game::content).collect::<Vec<_>>(), code)
    }
}
