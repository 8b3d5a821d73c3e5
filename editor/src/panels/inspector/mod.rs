//! The selected entry, as a form.

mod excerpt;
mod header;
mod row;

use std::collections::HashMap;

use authoring::{Control, EntryId, Field, FieldId};
use eframe::egui::{Frame, Panel, ScrollArea, Sense, Ui, Vec2, vec2};

pub use self::excerpt::Excerpt;
use self::row::Row;
use crate::balance::FormFigure;
use crate::command::Command;
use crate::form::provenance::{self, Origin};
use crate::form::{from_right, is_set_of_numbers};
use crate::scope::Scope;
use crate::theme::{FOOTER_HEIGHT, GAP, Palette};
use crate::widgets::{Query, tag, text_field};

/// Fields that every kind has and few entries need, which go last.
const LAST: [&str; 3] = ["tags", "extends", "abstract"];
/// Fields that only the files need, which are shown with the ids or when they are searched for.
const WORKINGS: [&str; 5] = ["symbol", "legend", "rows", "code", "imported-as"];
/// A group with more fields than this, or a map or list with more items, starts folded.
const MOST_UNFOLDED: usize = 16;
/// So do the items of a map or list with more than this many.
const MOST_UNFOLDED_ITEMS: usize = 4;

#[derive(Default)]
pub struct Inspector {
    /// With the load that it was made from.
    form: Option<(u64, EntryId, Option<Field>)>,
    /// What was shown before, the latest last.
    trail: Vec<EntryId>,
    typed: String,
    is_only_mine: bool,
    place: Bookmarks,
    figure: FormFigure,
}

/// Where the user is in the forms.
#[derive(Default)]
struct Bookmarks {
    folds: HashMap<FieldId, bool>,
    /// The field that the footer explains.
    current: Option<FieldId>,
    /// Whether that is yet to be scrolled into sight.
    is_pursued: bool,
}

/// One frame's way through a form.
struct Walk<'a> {
    scope: Scope<'a>,
    place: &'a mut Bookmarks,
    query: Query,
    is_only_mine: bool,
    commands: Vec<Command>,
}

impl Inspector {
    /// Unfolds the way to a field, and scrolls to it.
    pub fn reveal(&mut self, field: FieldId) {
        if field.keys.is_empty() {
            return;
        }
        (self.typed, self.is_only_mine) = (String::new(), false);
        let mut outer = field.clone();
        while !outer.keys.is_empty() {
            self.place.folds.insert(outer.clone(), true);
            outer.keys.pop();
        }
        (self.place.current, self.place.is_pursued) = (Some(field), true);
    }

    fn catch_up(&mut self, scope: Scope<'_>, entry: &EntryId) {
        match self.form.take() {
            Some(form) if form.1 == *entry && form.0 == scope.state.loads => return self.form = Some(form),
            Some((_, earlier, _)) if earlier != *entry => {
                self.typed.clear();
                if self.trail.pop_if(|last| last == entry).is_none() {
                    self.trail.push(earlier);
                }
            }
            _ => {}
        }
        self.form = Some((scope.state.loads, entry.clone(), scope.snapshot().and_then(|packs| packs.form(entry))));
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let Some(entry) = scope.selected else { return header::welcome(ui, scope).into_iter().collect() };
        self.catch_up(scope, entry);
        let mut commands = header::show(ui, scope, entry, self.trail.last());
        let Some((.., Some(form))) = &self.form else {
            commands.extend(header::absence(ui, scope, entry));
            return commands;
        };
        commands.extend(self.figure.show(ui, scope, entry));
        ui.horizontal(|ui| {
            from_right(ui, |ui| {
                ui.checkbox(&mut self.is_only_mine, "Mine only").on_hover_text("Show only what your mod sets");
                text_field(ui, &mut self.typed, "Find a field");
            });
        });
        let current = self.place.current.as_ref().filter(|id| id.entry == *entry).and_then(|id| find(form, &id.keys));
        let footer = Panel::bottom("explanation").exact_size(FOOTER_HEIGHT).resizable(false);
        footer.frame(Frame::NONE.inner_margin(vec2(0.0, GAP / 2.0))).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| commands.extend(explanation(ui, scope, current)));
        });
        let (query, is_only_mine) = (Query::new(&self.typed), self.is_only_mine);
        let mut walk = Walk { scope, place: &mut self.place, query, is_only_mine, commands };
        ScrollArea::vertical().id_salt(entry).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP / 2.0, 2.0);
            let (last, first): (Vec<_>, Vec<_>) = form.children.iter().partition(|child| LAST.contains(&&*child.label));
            let shows_all = scope.settings.shows_ids || !self.typed.is_empty();
            let is_wanted = |field: &&Field| {
                shows_all
                    || !WORKINGS.contains(&&*field.label)
                    || current.is_some_and(|it| it.id.keys.starts_with(&field.id.keys))
            };
            first.into_iter().chain(last).filter(is_wanted).for_each(|field| walk.visit(ui, field, form, false));
        });
        walk.place.is_pursued = false;
        walk.commands
    }
}

fn find<'a>(form: &'a Field, keys: &[String]) -> Option<&'a Field> {
    keys.iter().try_fold(form, |outer, key| outer.children.iter().find(|inner| inner.id.keys.last() == Some(key)))
}

fn explanation(ui: &mut Ui, scope: Scope<'_>, current: Option<&Field>) -> Option<Command> {
    let palette = Palette::of(ui);
    if let Some(field) = current {
        ui.strong(scope.snapshot()?.describe(&field.id));
        return provenance::explain(ui, scope, field);
    }
    ui.weak("Click a field's name to see what it means, and where its value comes from.");
    ui.horizontal_wrapped(|ui| {
        for (origin, meaning) in Origin::MARKED {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(GAP), Sense::hover());
            origin.paint(ui, rect.center(), palette.faint);
            tag(ui, meaning, palette.faint);
        }
        tag(ui, "blue: by your mod", palette.info);
    });
    None
}

/// The control that a field has in its present shape.
fn shape(field: &Field) -> &Control {
    if let Control::OneOf { control, .. } = &field.control { control } else { &field.control }
}

fn is_collection(field: &Field) -> bool {
    matches!(shape(field), Control::Map { .. } | Control::List { .. })
}

fn unfolds(field: &Field) -> bool {
    (is_collection(field) || matches!(shape(field), Control::Group)) && !is_set_of_numbers(field)
}

fn starts_unfolded(field: &Field, outer: &Field) -> bool {
    let is_in_crowd = is_collection(outer) && outer.children.len() > MOST_UNFOLDED_ITEMS;
    let size = match is_collection(field) {
        true => field.children.len(),
        false => {
            field.children.iter().map(|inner| if is_collection(inner) { 1 } else { inner.children.len().max(1) }).sum()
        }
    };
    let is_used = field.children.iter().any(|inner| inner.value.is_some());
    size <= MOST_UNFOLDED && is_used && (!is_in_crowd || field.provenance.can_revert)
}

impl Walk<'_> {
    fn leads_to_match(&self, field: &Field) -> bool {
        self.query.matches(&[&field.label, &field.title])
            || field.children.iter().any(|inner| self.leads_to_match(inner))
    }

    /// Everything inside a field that matches the search is shown.
    fn visit(&mut self, ui: &mut Ui, field: &Field, outer: &Field, is_in_match: bool) {
        if (self.is_only_mine && !provenance::is_mine(self.scope, field))
            || !(is_in_match || self.leads_to_match(field))
        {
            return;
        }
        let is_searching = !self.query.is_empty() || self.is_only_mine;
        let is_open = (unfolds(field) && !field.children.is_empty()).then(|| {
            is_searching || self.place.folds.get(&field.id).copied().unwrap_or_else(|| starts_unfolded(field, outer))
        });
        let is_current = self.place.current.as_ref() == Some(&field.id);
        let is_pursued = is_current && self.place.is_pursued;
        let touch = Row { scope: self.scope, field, outer, is_open, is_current, is_pursued }.show(ui);
        if let Some(is_open) = is_open.filter(|_| touch.is_clicked) {
            self.place.folds.insert(field.id.clone(), !is_open);
        }
        if touch.is_clicked || touch.command.is_some() {
            self.place.current = Some(field.id.clone());
        }
        self.commands.extend(touch.command);
        if is_open == Some(true) {
            let is_in_match = is_in_match || self.query.matches(&[&field.label, &field.title]);
            field.children.iter().for_each(|inner| self.visit(ui, inner, field, is_in_match));
        }
    }
}
