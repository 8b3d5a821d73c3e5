//! The mods that are switched on: their order, and the fields that they contend for.

use content::pack::to_kebab;
use eframe::egui::{Button, CollapsingHeader, ComboBox, Label, RichText, ScrollArea, Ui};
use exchange::sharing::{Contest, ModSet, Pin, Review, Verdict};

use super::job::Job;
use super::{ModsRequest, ModsScope};
use crate::command::Command;
use crate::form::from_right;
use crate::theme::{GAP, Palette};
use crate::widgets::{Icon, heading, is_entered, main_button, problem, tag, text_field};

const MOST_CONTESTS: usize = 200;

#[derive(Default)]
pub struct Panel {
    /// The name of a new set, as it is being typed.
    naming: Option<String>,
    is_doomed: bool,
}

fn title<'a>(mods: &'a ModsScope, id: &'a str) -> &'a str {
    mods.holdings.packs.get(id).map_or(id, |pack| pack.release.title())
}

fn chosen(set: &ModSet) -> Vec<String> {
    set.chosen().map(|pin| pin.id.clone()).collect()
}

impl Panel {
    pub(super) fn show(&mut self, ui: &mut Ui, mods: &ModsScope) -> Option<ModsRequest> {
        let mut request = ui.horizontal(|ui| self.chooser(ui, mods)).inner;
        let Some(set) = mods.set() else {
            ui.label("Tick a mod to switch it on.");
            ui.weak("The mods that you tick make a set, which you can play, put in order and send to a friend.");
            return request;
        };
        request = ui.horizontal_wrapped(|ui| self.buttons(ui, mods, set)).inner.or(request);
        ScrollArea::vertical().id_salt("order").auto_shrink(false).show(ui, |ui| {
            request = staleness(ui, mods, set).or(request.take());
            ui.add_space(GAP / 2.0);
            ui.strong("Load order");
            ui.weak("Where two change the same thing, the lower one wins.");
            for pin in &set.packs {
                request = ui.horizontal(|ui| member(ui, mods, set, pin)).inner.or(request.take());
            }
            ui.add_space(GAP / 2.0);
            mods.review.iter().for_each(|review| contests(ui, mods, review));
        });
        self.is_doomed &= request.is_none();
        request
    }

    fn chooser(&mut self, ui: &mut Ui, mods: &ModsScope) -> Option<ModsRequest> {
        if let Some(typed) = &mut self.naming {
            let row = |ui: &mut Ui| {
                let is_cancelled = ui.button("Cancel").clicked();
                let is_clicked = ui.add_enabled(!to_kebab(typed).is_empty(), Button::new("Start it")).clicked();
                let field = text_field(ui, typed, "The new set's name");
                let is_done = is_clicked || is_entered(ui, &field);
                if ui.memory(|memory| memory.focused().is_none()) {
                    field.request_focus();
                }
                (is_cancelled, Some(to_kebab(typed)).filter(|name| is_done && !name.is_empty()))
            };
            let (is_cancelled, name) = from_right(ui, row);
            self.naming.take_if(|_| is_cancelled || name.is_some());
            return name.map(ModsRequest::ChooseSet);
        }
        heading(ui, "Switched on");
        let row = |ui: &mut Ui| {
            self.naming = ui.button("New set…").clicked().then(String::new);
            let current = mods.set.as_ref()?;
            let names = |ui: &mut Ui| {
                let names = mods.holdings.sets.iter().map(|set| &set.name);
                names.filter(|name| ui.selectable_label(*name == current, *name).clicked()).last().cloned()
            };
            let list =
                ComboBox::from_id_salt("set").width(20.0 * GAP).truncate().selected_text(current).show_ui(ui, names);
            list.response.accessible_name("Set of mods");
            list.inner.flatten().map(ModsRequest::ChooseSet)
        };
        from_right(ui, row)
    }

    fn buttons(&mut self, ui: &mut Ui, mods: &ModsScope, set: &ModSet) -> Option<ModsRequest> {
        if self.is_doomed {
            let is_sure = ui.button("Yes, forget this set").clicked();
            self.is_doomed = !ui.button("Keep it").clicked();
            return is_sure.then(|| ModsRequest::Do(Job::EditSet(set.name.clone(), Vec::new())));
        }
        let plays = ui.add(main_button(ui, "Play")).accessible_name("Play these mods").clicked();
        let watches = ui.button("Watch").on_hover_text("Open them in the editor, beside a battle").clicked();
        let sends = ui.button("Send to a friend").on_hover_text("Write the files that give someone else just these");
        self.is_doomed = ui.button("Forget…").on_hover_text("Forget this set. Its mods stay installed.").clicked();
        let export =
            || ModsRequest::Do(Job::ExportSet(set.name.clone(), mods.workshop.join(format!("{}-set", set.name))));
        let command =
            plays.then(|| Command::OpenToPlay(set.file_name())).or(watches.then(|| Command::Open(set.file_name())));
        command.map(ModsRequest::Leave).or(sends.clicked().then(export))
    }
}

fn staleness(ui: &mut Ui, mods: &ModsScope, set: &ModSet) -> Option<ModsRequest> {
    let is_stale = |pin: &&Pin| mods.holdings.packs.get(&pin.id).is_some_and(|pack| !pack.is_pinned_by(pin));
    let stale: Vec<&str> = set.packs.iter().filter(is_stale).map(|pin| title(mods, &pin.id)).collect();
    stale.first()?;
    let words = format!("This set keeps another version of {} than you have installed.", stale.join(", "));
    ui.colored_label(Palette::of(ui).warning, words);
    ui.button("Use the installed versions").clicked().then(|| ModsRequest::Do(Job::UpdateSet(set.name.clone())))
}

fn member(ui: &mut Ui, mods: &ModsScope, set: &ModSet, pin: &Pin) -> Option<ModsRequest> {
    let (palette, name, mut order) = (Palette::of(ui), title(mods, &pin.id), chosen(set));
    let place = order.iter().position(|id| *id == pin.id);
    let follows =
        |later: &str, earlier: &str| mods.review.as_ref().is_some_and(|review| review.must_follow(later, earlier));
    let row = |ui: &mut Ui| {
        let Some(place) = place else {
            let is_game = mods.holdings.packs.get(&pin.id).is_some_and(|pack| pack.release.engine.is_some());
            tag(ui, if is_game { "the game" } else { "needed by another" }, palette.faint);
            return false;
        };
        let is_removed = Icon::Remove.button(ui, &format!("Switch {name} off")).clicked();
        let mut swap = None;
        for (icon, way, first) in [(Icon::Open, "later", Some(place)), (Icon::Up, "earlier", place.checked_sub(1))] {
            let pair = first.and_then(|first| order.get(first).zip(order.get(first + 1)));
            let is_free = pair.is_some_and(|(earlier, later)| !follows(later, earlier));
            let button = ui.add_enabled_ui(is_free, |ui| icon.button(ui, &format!("Load {name} {way}"))).inner;
            let button = if pair.is_some() {
                button.on_disabled_hover_text("Their authors have fixed this order")
            } else {
                button
            };
            swap = swap.or(first.filter(|_| button.clicked()));
        }
        swap.into_iter().for_each(|first| order.swap(first, first + 1));
        order.retain(|id| !(is_removed && *id == pin.id));
        is_removed || swap.is_some()
    };
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - 20.0 * GAP);
        ui.add(Label::new(name).truncate());
    });
    tag(ui, &pin.version.to_string(), palette.faint);
    from_right(ui, row).then(|| ModsRequest::Do(Job::EditSet(set.name.clone(), order)))
}

fn contests(ui: &mut Ui, mods: &ModsScope, review: &Review) {
    review.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).for_each(|found| problem(ui, found));
    if review.contests.is_empty() && review.set.chosen().count() > 1 {
        ui.colored_label(Palette::of(ui).good, "No two of them change the same field.");
    }
    for group in review.contests.chunk_by(|a, b| a.verdict == b.verdict) {
        let Some(verdict) = group.first().map(|contest| contest.verdict) else { continue };
        let (name, colour) = match verdict {
            Verdict::Conflict => ("Conflicts", Palette::of(ui).warning),
            Verdict::Override => ("Overridden on purpose", Palette::of(ui).text),
            Verdict::Combined => ("Changes that add up", Palette::of(ui).text),
        };
        let header =
            CollapsingHeader::new(RichText::new(format!("{name}: {}", group.len())).color(colour)).id_salt(name);
        header.default_open(verdict == Verdict::Conflict).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 4.0;
            group.iter().take(MOST_CONTESTS).for_each(|found| contest(ui, mods, found));
            if group.len() > MOST_CONTESTS {
                ui.weak(format!("And {} more.", group.len() - MOST_CONTESTS));
            }
        });
    }
}

fn contest(ui: &mut Ui, mods: &ModsScope, contest: &Contest) {
    ui.label(RichText::new(&contest.path).monospace().strong());
    let first_that_counts = contest.moves.iter().rposition(|step| !step.adjusts).unwrap_or(0);
    for (place, step) in contest.moves.iter().enumerate() {
        let words = format!("{} {}", title(mods, &step.pack), step.words());
        let label = match place.cmp(&first_that_counts) {
            std::cmp::Ordering::Less => ui.weak(format!("{words}, and loses")),
            std::cmp::Ordering::Equal if place > 0 => ui.label(format!("{words}, and wins")),
            _ => ui.label(words),
        };
        label.on_hover_text(format!("{}, line {}", step.file, step.line));
    }
    ui.add_space(GAP / 2.0);
}
