//! One field of a form: its mark and name, its control, and what can be done to it.

use authoring::kinds::SPECIALS;
use authoring::{Control, Edit, EntryId, Field, Source};
use content::diagnostic::Diagnostic;
use eframe::egui::{Align, Label, Layout, Rect, Response, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::{is_collection, shape, unfolds};
use crate::command::{Command, Purpose, Question};
use crate::form::provenance::{self, Origin};
use crate::form::{Slot, digest, entry_choices, from_right, remedies, special_picker};
use crate::scope::{Scope, bare};
use crate::theme::{CORNER, GAP, ICON_SIZE, INDENT, Palette, ROW_HEIGHT};
use crate::widgets::{Icon, ListRow, PickerItem, picker, sentence};

/// The share of the width that the names take.
const NAME_SHARE: f32 = 0.41;
/// And that the numbers of a list's items take.
const NUMERAL_SHARE: f32 = 0.22;

pub struct Row<'a> {
    pub scope: Scope<'a>,
    pub field: &'a Field,
    pub outer: &'a Field,
    /// `None` if there is nothing to unfold.
    pub is_open: Option<bool>,
    pub is_current: bool,
    pub is_pursued: bool,
}

#[derive(Default)]
pub struct Touch {
    pub is_clicked: bool,
    pub command: Option<Command>,
}

impl Row<'_> {
    /// Its path, such as `bands.short.damage`, which no other field has.
    fn name(&self) -> String {
        self.field.id.keys.iter().map(|key| bare(key)).collect::<Vec<_>>().join(".")
    }

    pub fn show(&self, ui: &mut Ui) -> Touch {
        let rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), ROW_HEIGHT));
        if self.is_pursued {
            ui.scroll_to_rect(rect, Some(Align::Center));
        }
        let is_tall = Slot { scope: self.scope, field: self.field, name: "", is_cramped: false }.is_tall();
        if !is_tall && !ui.is_rect_visible(rect.expand(ROW_HEIGHT)) {
            ui.advance_cursor_after_rect(rect);
            return Touch::default();
        }
        let depth = self.field.id.keys.len().saturating_sub(1) as f32;
        let share = if matches!(shape(self.outer), Control::List { .. }) { NUMERAL_SHARE } else { NAME_SHARE };
        let (names, rest) = rect.split_left_right_at_fraction(share);
        let (mut controls, corner) = rest.split_left_right_at_x(rect.right() - ICON_SIZE - GAP);
        let names = names.with_min_x(rect.left() + (depth * INDENT).min(names.width() / 2.0));
        self.paint_ground(ui, rect.with_min_x(names.left()));
        let label = self.label(ui, names);
        let mut command = None;
        label.context_menu(|ui| command = self.menu(ui));

        if is_tall {
            controls = controls.with_min_x(names.left()).translate(vec2(0.0, ROW_HEIGHT));
        }
        let layout = Layout::left_to_right(if is_tall { Align::Min } else { Align::Center });
        let builder =
            UiBuilder::new().scope_id(ui.make_persistent_id(&self.field.id)).max_rect(controls).layout(layout);
        let mut inside = ui.new_child(builder);
        command = self.controls(&mut inside).or(command);
        controls = controls.union(inside.min_rect());
        let corner = corner.with_max_x(corner.left() + ICON_SIZE + 2.0).shrink2(vec2(1.0, 2.0));
        if self.is_revertible() && Icon::Revert.button_at(ui, corner, &format!("Revert {}", self.name())).clicked() {
            command = Some(Command::Edit(Edit::Revert(vec![self.field.id.clone()])));
        }
        ui.advance_cursor_after_rect(rect.with_max_y(controls.bottom()));
        command = self.problems(ui).or(command);
        Touch { is_clicked: label.clicked(), command }
    }

    fn paint_ground(&self, ui: &Ui, rect: Rect) {
        let palette = Palette::of(ui);
        if self.is_current {
            ui.painter().rect_filled(rect, CORNER, palette.tinted(palette.info, 0.16));
        } else if unfolds(self.field) && self.field.id.keys.len() == 1 {
            ui.painter().rect_filled(rect, CORNER, palette.raised);
        }
    }

    fn label(&self, ui: &Ui, rect: Rect) -> Response {
        let (field, palette) = (self.field, Palette::of(ui));
        let (text, mark) = (&field.title, rect.with_max_x(rect.left() + ICON_SIZE * 0.8));
        let response = ui.interact(rect, ui.make_persistent_id((&field.id, "name")), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("About {}", self.name())));
        match self.is_open {
            Some(is_open) => {
                Icon::of_fold(is_open).paint(ui.painter(), mark, provenance::colour(self.scope, field, palette))
            }
            None => Origin::of(field).paint(ui, mark.center(), provenance::colour(self.scope, field, palette)),
        }
        let colour = match Origin::of(field) {
            _ if provenance::is_mine(self.scope, field) => palette.strong,
            Origin::Default if !unfolds(field) => palette.faint,
            _ => palette.text,
        };
        let name = ListRow { name: text, colour: Some(colour), margins: [mark.width(), 0.0], ..ListRow::default() };
        name.paint(ui, rect, response.hovered() || response.has_focus());
        response.on_hover_ui(|ui| {
            ui.strong(text);
            provenance::explain(ui, self.scope, field);
        })
    }

    /// What the user's own entry cannot do without has nothing to go back to.
    fn is_revertible(&self) -> bool {
        let Field { provenance, is_required, id, .. } = self.field;
        let has_parent =
            || self.scope.snapshot().and_then(|packs| packs.value(&id.entry, &["extends".into()])).is_some();
        let is_bedrock = matches!(provenance.source, Source::Defined) && (*is_required || is_collection(self.outer));
        provenance.can_revert && (!is_bedrock || has_parent())
    }

    fn controls(&self, ui: &mut Ui) -> Option<Command> {
        let (field, name) = (self.field, self.name());
        let slot = Slot { scope: self.scope, field, name: &name, is_cramped: false };
        let control = |ui: &mut Ui| slot.show(ui).map(|input| input.upon(vec![field.id.clone()]));
        if !unfolds(field) && !is_collection(self.outer) {
            return control(ui);
        }
        from_right(ui, |ui| {
            let buttons = [self.remove_button(ui), self.add_button(ui), self.follow_button(ui)];
            let rest = |ui: &mut Ui| {
                let command = control(ui);
                if unfolds(field) && self.is_open != Some(true) {
                    let words = Some(digest(self.scope, field)).filter(|words| !words.is_empty());
                    ui.add(Label::new(RichText::new(words.unwrap_or("none".into())).weak()).truncate());
                }
                command
            };
            ui.with_layout(Layout::left_to_right(Align::Center), rest).inner.or(buttons.into_iter().flatten().next())
        })
    }

    fn remove_button(&self, ui: &mut Ui) -> Option<Command> {
        let is_spare = match shape(self.outer) {
            Control::List { min, .. } => self.outer.children.len() > *min,
            other => matches!(other, Control::Map { .. }),
        };
        let is_clicked = is_spare && Icon::Remove.button(ui, &format!("Remove {}", self.name())).clicked();
        is_clicked.then(|| Command::Edit(Edit::Remove(self.field.id.clone())))
    }

    fn add_button(&self, ui: &mut Ui) -> Option<Command> {
        let (field, control) = (self.field, shape(self.field));
        let is_full = matches!(control, Control::List { max: Some(max), .. } if field.children.len() >= *max);
        if !is_collection(field) || !unfolds(field) || is_full {
            return None;
        }
        let button = Icon::Add.button(ui, &format!("Add to {}", self.name()));
        let add = |key, value| Command::Edit(Edit::Add { to: field.id.clone(), key, value });
        let unused = |kind: &str| {
            let is_used = |id: &str, inner: &Field| {
                inner.id.keys.last().is_some_and(|key| key == id)
                    || inner.value.as_ref().is_some_and(|value| value == id)
            };
            let is_unused =
                move |choice: &PickerItem<String>| !field.children.iter().any(|inner| is_used(&choice.value, inner));
            entry_choices(self.scope, kind, false).filter(is_unused).collect::<Vec<_>>().into_iter()
        };
        match control {
            Control::Map { key_kind: Some(kind) } if kind == SPECIALS => special_picker(&button, self.scope, &field.id),
            Control::Map { key_kind: Some(kind) } => picker(&button, || unused(kind)).map(|id| add(Some(id), None)),
            Control::Map { .. } => {
                button.clicked().then(|| Command::Ask(Question::Name(Purpose::NewKey(field.id.clone()))))
            }
            Control::List { item, .. } if let Control::Reference { kind } = &**item => {
                picker(&button, || unused(kind)).map(|id| add(None, Some(id.into())))
            }
            _ => button.clicked().then(|| add(None, None)),
        }
    }

    /// For a key that names an entry.
    fn follow_button(&self, ui: &mut Ui) -> Option<Command> {
        let Control::Map { key_kind: Some(kind) } = shape(self.outer) else { return None };
        let id = self.field.id.keys.last().filter(|key| key.contains(':'))?;
        Icon::GoTo
            .button(ui, &format!("Go to {}", self.field.title))
            .clicked()
            .then(|| Command::inspect(&EntryId::new(kind, id)))
    }

    fn menu(&self, ui: &mut Ui) -> Option<Command> {
        let Field { id, provenance, value, is_required, .. } = self.field;
        let place = self.outer.children.iter().position(|child| child.id == *id).filter(|_| is_collection(self.outer));
        let shift = |to: Option<usize>| {
            let to = to.filter(|&to| to < self.outer.children.len())?;
            Some(Command::Edit(Edit::Move { field: id.clone(), to }))
        };
        let has_own_key = matches!(shape(self.outer), Control::Map { key_kind: None });
        let items = [
            ("Revert", provenance.can_revert.then(|| Command::Edit(Edit::Revert(vec![id.clone()])))),
            ("Clear", (value.is_some() && !is_required).then(|| Command::Edit(Edit::Remove(id.clone())))),
            ("Rename…", has_own_key.then(|| Command::Ask(Question::Name(Purpose::RenameKey(id.clone()))))),
            ("Move up", shift(place.and_then(|place| place.checked_sub(1)))),
            ("Move down", shift(place.map(|place| place + 1))),
            ("Show in Source", provenance.place.clone().map(Command::OpenPlace)),
        ];
        let offered = items.into_iter().filter_map(|(name, command)| Some((name, command?)));
        let clicked = offered.filter(|(name, _)| ui.button(*name).clicked()).reduce(|first, _| first);
        if ui.button("Copy path").on_hover_text("For `sandtable explain` and `--set`").clicked() {
            let entry = if id.entry == EntryId::rules() { "" } else { &format!(".{}", id.entry.id) };
            ui.ctx().copy_text(format!("{}{entry}.{}", id.entry.kind, id.keys.join(".")));
        }
        clicked.map(|(_, command)| command)
    }

    /// Those of this field, under it.
    fn problems(&self, ui: &mut Ui) -> Option<Command> {
        let found =
            self.scope.snapshot()?.problems().iter().find(|problem| problem.field.as_ref() == Some(&self.field.id))?;
        let (Diagnostic { message, .. }, palette) = (&found.diagnostic, Palette::of(ui));
        ui.label(RichText::new(sentence(message)).small().color(palette.of_problem(&found.diagnostic)));
        remedies(ui, self.scope, found)
    }
}
