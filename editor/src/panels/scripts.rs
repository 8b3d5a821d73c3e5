//! Help with scripts: the console, the state of specials, and the trace of hooks.

use battle::probe::LiveSpecial;
use eframe::egui::{Frame, Key, Panel, ScrollArea, TextEdit, TextStyle, Ui, vec2};

use super::log::Lines;
use crate::command::Command;
use crate::scope::{Scope, bare};
use crate::session::BattleRequest;
use crate::theme::{GAP, ICON_SIZE, Palette, ROW_HEIGHT};
use crate::widgets::{ListRow, PickerItem, Query, is_entered, opener, picker, text_field};

#[derive(Default)]
pub struct Console {
    lines: Lines,
    typed: String,
    history: Vec<String>,
    /// How many lines back the user has gone.
    recalled: usize,
    /// The special and the owner that `self` stands for.
    host: Option<(String, String)>,
}

impl Console {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        let prompt = Panel::bottom("prompt").resizable(false).frame(Frame::NONE.inner_margin(vec2(0.0, GAP / 2.0)));
        let command = prompt.show(ui, |ui| ui.horizontal(|ui| self.prompt(ui, scope)).inner).inner;
        if scope.session.console.lines().is_empty() {
            ui.weak("What scripts print appears here. Type a line of Lua below, such as battle.turn, and press Enter.");
            ui.weak("It runs against a copy, so it cannot harm the battle.");
        }
        self.lines.show(ui, &scope.session.console, |_| true);
        command
    }

    fn prompt(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        let specials = &scope.state.specials;
        let is_host = |special: &LiveSpecial| {
            self.host.as_ref().is_some_and(|(id, owner)| special.special == *id && special.owner == *owner)
        };
        let place = specials.iter().position(is_host);
        let current =
            place.and_then(|place| specials.get(place)).map_or("no special", |special| bare(&special.special));
        let button = opener(ui, "Self", Some(&format!("self: {current}")), 20.0 * GAP)
            .on_hover_text("Run the line as one of the specials in play");
        let choice = |special: &LiveSpecial| PickerItem {
            name: bare(&special.special).into(),
            note: special.owner.clone(),
            value: Some((special.special.clone(), special.owner.clone())),
        };
        let nobody = PickerItem { name: "no special".into(), note: String::new(), value: None };
        self.host =
            picker(&button, || [nobody].into_iter().chain(specials.iter().map(choice))).unwrap_or(self.host.take());

        let field = TextEdit::singleline(&mut self.typed).font(TextStyle::Monospace).hint_text("Lua");
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name("A line of Lua");
        if field.has_focus() {
            self.recall(ui);
        }
        if !is_entered(ui, &field) || self.typed.trim().is_empty() {
            return None;
        }
        field.request_focus();
        self.history.push(self.typed.clone());
        self.recalled = 0;
        Some(Command::Cue(BattleRequest::Evaluate(std::mem::take(&mut self.typed), place)))
    }

    fn recall(&mut self, ui: &Ui) {
        let [back, forth] = [Key::ArrowUp, Key::ArrowDown].map(|key| ui.input(|input| input.num_presses(key)));
        if back != forth {
            self.recalled = (self.recalled + back).saturating_sub(forth).min(self.history.len());
            self.typed = self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default();
        }
    }
}

#[derive(Default)]
pub struct Trace {
    lines: Lines,
    typed: String,
}

impl Trace {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) {
        if text_field(ui, &mut self.typed, "Filter by special, hook or owner").changed() {
            self.lines.refilter();
        }
        if scope.session.trace.lines().is_empty() {
            ui.weak("While this panel is in sight, each hook that runs is listed here.");
        }
        let query = Query::new(&self.typed);
        self.lines.show(ui, &scope.session.trace, |line| query.matches(&[&line.text]));
    }
}

#[derive(Default)]
pub struct States {
    typed: String,
}

impl States {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) {
        text_field(ui, &mut self.typed, "Filter by special or owner");
        let (query, palette, mut rows) = (Query::new(&self.typed), Palette::of(ui), Vec::new());
        for special in scope.state.specials.iter().filter(|special| query.matches(&[&special.special, &special.owner]))
        {
            let (name, note, colour) = (bare(&special.special), &*special.owner, Some(palette.special));
            rows.push(ListRow { name, note, colour, ..ListRow::default() });
            let (margins, note_colour) = ([ICON_SIZE, 0.0], Some(palette.strong));
            rows.extend(special.state.iter().map(|(name, note)| ListRow {
                name,
                note,
                note_colour,
                margins,
                ..ListRow::default()
            }));
        }
        if rows.is_empty() {
            ui.weak("No such special is in this battle.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows.len(), |ui, range| {
            rows.get(range).unwrap_or_default().iter().for_each(|row| drop(row.show(ui).on_hover_text(row.note)));
        });
    }
}
