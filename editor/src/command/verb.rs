//! What can be done to an entry.

use authoring::kinds::{FACTIONS, SPECIALS};
use authoring::{EntryId, Sketch, StoryForm, can_measure, can_try};
use eframe::egui::Ui;

use super::Command;
use crate::scope::Scope;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Try,
    Build,
    Paint,
    Plan,
    Design,
    Measure,
    Duplicate,
    Derive,
    Rename,
    ChangeId,
    FindUses,
    Revert,
    Delete,
}

impl Verb {
    pub const ALL: [Self; 13] = [
        Self::Try,
        Self::Build,
        Self::Paint,
        Self::Plan,
        Self::Design,
        Self::Measure,
        Self::Duplicate,
        Self::Derive,
        Self::Rename,
        Self::ChangeId,
        Self::FindUses,
        Self::Revert,
        Self::Delete,
    ];

    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Try => ("Try in battle", "Fight a small battle with it now. Nothing is added to your mod."),
            Self::Build => ("Edit sentences", "Open it in the rule builder"),
            Self::Paint => ("Paint", "Open it in the painter"),
            Self::Plan => ("Edit missions", "Open its graph of missions"),
            Self::Design => ("Design", "Open it on a page of its own"),
            Self::Measure => ("Measure", "Fight it many times in Balance, and see who wins how often"),
            Self::Duplicate => ("Duplicate…", "Make a copy that goes its own way"),
            Self::Derive => ("Derive…", "Make a variant that follows this one, except where you change it"),
            Self::Rename => ("Rename…", "Give it another name"),
            Self::ChangeId => ("Change its id…", "Change what the files call it, and everything that refers to it"),
            Self::FindUses => ("Find uses", "List everything that refers to it"),
            Self::Revert => ("Revert my changes", "Drop all that your mod does to it"),
            Self::Delete => ("Delete…", "See what uses it, and then remove it"),
        }
    }

    pub fn suits(self, scope: Scope<'_>, entry: &EntryId) -> bool {
        let listed = scope.listed(entry).filter(|listed| !listed.is_deleted);
        listed.zip(scope.snapshot()).is_some_and(|(listed, snapshot)| match self {
            Self::Try => !listed.is_abstract && can_try(snapshot, &entry.kind),
            Self::Build => entry.kind == SPECIALS && !listed.is_abstract,
            Self::Paint => Sketch::suits(&entry.kind),
            Self::Plan => StoryForm::is_campaign(&entry.kind),
            Self::Design => entry.kind == FACTIONS || snapshot.piece_kind() == Some(&entry.kind),
            Self::Measure => !listed.is_abstract && can_measure(snapshot, &entry.kind),
            Self::ChangeId => listed.is_own,
            Self::Revert => listed.is_patched && !listed.is_own,
            _ => true,
        })
    }

    /// An item for each verb that suits the entry.
    pub fn menu(ui: &mut Ui, scope: Scope<'_>, entry: &EntryId) -> Option<Command> {
        let suitable = Self::ALL.into_iter().filter(|verb| verb.suits(scope, entry));
        let clicked = suitable.filter(|verb| ui.button(verb.words().0).on_hover_text(verb.words().1).clicked());
        clicked.reduce(|first, _| first).map(|verb| Command::OnEntry(verb, entry.clone()))
    }
}
