//! Some of an entry's fields as the inspector shows them, for other panels.

use authoring::Field;
use eframe::egui::{Ui, vec2};

use super::{Bookmarks, Walk, find};
use crate::command::Command;
use crate::scope::Scope;
use crate::theme::GAP;
use crate::widgets::Query;

/// Remembers what has been folded.
#[derive(Default)]
pub struct Excerpt(Bookmarks);

impl Excerpt {
    /// Those of `outer`'s fields that have these keys.
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, outer: &Field, keys: &[&str]) -> Vec<Command> {
        let mut walk =
            Walk { scope, place: &mut self.0, query: Query::new(""), is_only_mine: false, commands: Vec::new() };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP / 2.0, 2.0);
            keys.iter()
                .filter_map(|&key| find(outer, &[key.to_owned()]))
                .for_each(|field| walk.visit(ui, field, outer, false));
        });
        walk.place.current = None;
        walk.commands
    }
}
