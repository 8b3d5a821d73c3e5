//! All that a panel may read as it draws.

use authoring::{EntryId, File, Listed, Snapshot};
use eframe::egui::Context;

use crate::art::{Gallery, Picture};
use crate::session::{Session, State};
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub session: &'a Session,
    /// The session's.
    pub state: &'a State,
    pub selected: Option<&'a EntryId>,
    pub gallery: &'a Gallery,
    pub settings: &'a Settings,
}

impl<'a> Scope<'a> {
    pub fn snapshot(&self) -> Option<&'a Snapshot> {
        self.state.snapshot.as_ref()
    }

    /// `None` for the rules and a manifest, which cannot be made, renamed or deleted.
    pub fn listed(&self, entry: &EntryId) -> Option<&'a Listed> {
        let entries = self.snapshot().filter(|_| *entry != EntryId::rules())?.entries(&entry.kind);
        entries.iter().rev().find(|listed| listed.entry.id == entry.id)
    }

    /// What the user sees an entry called.
    pub fn title(&self, entry: &EntryId) -> String {
        self.snapshot().map_or_else(|| bare(&entry.id).to_owned(), |snapshot| snapshot.title(entry))
    }

    /// As [`Self::title`], for a qualified id.
    pub fn title_of(&self, kind: &str, id: &str) -> String {
        self.title(&EntryId::new(kind, id))
    }

    /// What one entry of a kind is called.
    pub fn noun(&self, kind: &str) -> String {
        let kinds = self.snapshot().map(Snapshot::kinds).unwrap_or_default();
        kinds.into_iter().find(|known| known.name == kind).map_or_else(|| kind.to_owned(), |known| known.noun)
    }

    /// By the name that a problem's place gives it.
    pub fn file(&self, name: &str) -> Option<&'a File> {
        self.snapshot()?.files().iter().find(|file| file.name == name)
    }

    /// A file from its pack's root, with the pack unless that is the user's own.
    pub fn short_name(&self, name: &str) -> String {
        match self.file(name) {
            Some(file) if file.is_own => file.path.clone(),
            Some(file) => format!("{}/{}", file.pack, file.path),
            None => name.to_owned(),
        }
    }

    /// That of the person's battle, or else of the open packs.
    pub fn game(&self) -> Option<&'a game::Game> {
        self.state.sitting.as_ref().map(|sitting| sitting.queries.game()).or_else(|| self.snapshot()?.game())
    }

    pub fn theme(&self) -> game::theme::Theme {
        self.game().map(game::Game::theme).unwrap_or_default()
    }

    pub fn picture(&self, context: &Context, file: &str) -> Option<Picture> {
        self.gallery.get(context, self.snapshot()?, file)?.ok()
    }
}

/// An id without its pack.
pub fn bare(id: &str) -> &str {
    id.split_once(':').map_or(id, |(_, bare)| bare)
}
