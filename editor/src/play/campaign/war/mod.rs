//! A war between its battles: the map, the chosen place, the news, and the way on.

mod map;
mod place;
mod reports;

use std::collections::BTreeSet;

use eframe::egui::{Button, CentralPanel, Color32, Frame, Id, Panel, RichText, ScrollArea, Ui, vec2};
use game::campaign::war::{Force, Place, WarView};
use game::campaign::{Stage, Step, View};

use crate::play::keys::way_on;
use crate::play::telling::remark;
use crate::scope::Scope;
use crate::session::PlayerRequest;
use crate::theme::{GAP, Palette};
use crate::words::tr;

const SIDE_WIDTH: f32 = 400.0;

/// What the screen remembers between frames.
#[derive(Clone, Default)]
struct Focus {
    /// The key of the chosen place.
    place: Option<String>,
    /// The keys of its pieces that the player has unticked.
    staying: BTreeSet<String>,
    /// Whether the next place that is touched is where the others are to go.
    is_aiming: bool,
    /// The key of the piece whose refit is open.
    refitting: Option<String>,
    /// The last turn in which the player has given orders.
    turn: i32,
}

/// All that the parts of the screen read.
#[derive(Clone, Copy)]
struct Page<'a> {
    scope: Scope<'a>,
    view: &'a View,
    war: &'a WarView,
    palette: &'static Palette,
}

impl Focus {
    fn choose(&mut self, place: Option<&Place>) {
        *self = Self { place: place.map(|place| place.key.clone()), turn: self.turn, ..Self::default() };
    }

    fn chosen<'a>(&self, war: &'a WarView) -> Option<&'a Place> {
        war.places.iter().find(|place| Some(&place.key) == self.place.as_ref())
    }

    /// The keys of the pieces in a place that an order is for.
    fn going(&self, place: &Place) -> Vec<String> {
        let ready = place.pieces.iter().filter(|piece| !piece.building && !self.staying.contains(&piece.veteran.key));
        ready.map(|piece| piece.veteran.key.clone()).collect()
    }

    fn send(&mut self, from: &Place, to: &Place) -> Option<Step> {
        self.is_aiming = false;
        Some(self.going(from))
            .filter(|pieces| !pieces.is_empty())
            .map(|pieces| Step::Send { pieces, to: to.key.clone() })
    }
}

impl Page<'_> {
    fn colour(&self, power: Option<usize>) -> Color32 {
        power
            .and_then(|power| self.war.powers.get(power))
            .map_or(self.palette.faint, |it| self.palette.adopt(it.colour))
    }

    fn power_name(&self, power: Option<usize>) -> String {
        power.and_then(|power| self.war.powers.get(power)).map_or_else(|| tr("Independents"), |power| tr(&power.name))
    }

    fn place_name(&self, place: usize) -> String {
        self.war.places.get(place).map(|place| tr(&place.name)).unwrap_or_default()
    }

    /// If a place is about to change hands, whether it is to the player.
    fn siege(&self, place: &Place) -> Option<bool> {
        match place.owner == self.war.player {
            true => (!place.forces.is_empty()).then_some(false),
            false => place.pieces.iter().any(|piece| piece.takes_places).then_some(true),
        }
    }

    fn takes_orders(&self) -> bool {
        self.view.stage == Stage::Orders
    }
}

/// "2 × Frigate, 1 × Destroyer".
fn listed(force: &Force) -> String {
    force.types.iter().map(|(name, count)| format!("{count} × {}", tr(name))).collect::<Vec<_>>().join(", ")
}

pub fn show(ui: &mut Ui, scope: Scope<'_>, view: &View, war: &WarView) -> Option<PlayerRequest> {
    let (id, page) =
        (Id::unique(("war", view.title.as_str(), war.player)), Page { scope, view, war, palette: Palette::of(ui) });
    let mut focus: Focus = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    // A new turn opens on its news, and the first on the player's forces.
    if page.takes_orders() && std::mem::replace(&mut focus.turn, war.turn) != war.turn {
        focus.choose(
            war.places.iter().filter(|_| war.turn == 1).max_by_key(|place| (place.pieces.len(), place.can_build)),
        );
    }
    let (frame, mut request, mut step) = (Frame::NONE.fill(page.palette.panel).inner_margin(1.5 * GAP), None, None);
    Panel::top("war's figures").resizable(false).frame(frame.inner_margin(GAP)).show(ui, |ui| figures(ui, page));
    let width = SIDE_WIDTH.min(ui.available_width() / 2.0);
    Panel::right("war's side").exact_size(width).resizable(false).frame(frame).show(ui, |ui| {
        let foot =
            Panel::bottom("war's ways on").resizable(false).frame(Frame::NONE.inner_margin(vec2(0.0, GAP / 2.0)));
        foot.show(ui, |ui| request = ways_on(ui, page));
        ScrollArea::vertical().id_salt((&focus.place, view.stage as u8)).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP * 0.75;
            super::said(ui, view);
            match (view.stage, &war.encounter, focus.chosen(war)) {
                (Stage::Won | Stage::Lost, ..) => reports::ending(ui, page),
                (_, Some(encounter), _) => reports::encounter(ui, page, encounter),
                (Stage::Orders, _, Some(place)) => step = place::show(ui, page, &mut focus, place),
                _ => reports::news(ui, page, &mut focus),
            }
        });
    });
    step = step.or(CentralPanel::default().frame(Frame::NONE).show(ui, |ui| map::show(ui, page, &mut focus)).inner);
    ui.data_mut(|data| data.insert_temp(id, focus));
    request.or(step.map(PlayerRequest::Step))
}

fn figures(ui: &mut Ui, Page { view, war, palette, .. }: Page<'_>) {
    ui.horizontal_wrapped(|ui| {
        let (turn, turns, points, income) = (war.turn, war.turns, view.points, (war.income - war.upkeep).max(0));
        ui.label(RichText::new(tr!("Turn {turn} of {turns}")).strong());
        ui.separator();
        ui.label(RichText::new(tr!("Treasury {points}")).strong().color(palette.good));
        ui.weak(match war.upkeep {
            0 => tr!("{income} more next turn"),
            upkeep => tr!("{income} more next turn, after {upkeep} for upkeep"),
        });
        ui.separator();
        for (index, power) in war.powers.iter().enumerate() {
            let (name, places) = (tr(&power.name), power.places);
            let words = if war.player == Some(index) { tr!("{name} (you): {places}") } else { tr!("{name}: {places}") };
            let words = RichText::new(words).color(palette.adopt(power.colour));
            ui.label(if places == 0 { words.strikethrough() } else { words });
            ui.add_space(GAP / 2.0);
        }
        ui.weak(
            war.places_to_win.map_or_else(|| tr("Take every enemy place to win."), |count| tr!("{count} places win.")),
        );
    });
}

fn ways_on(ui: &mut Ui, page: Page<'_>) -> Option<PlayerRequest> {
    remark(ui, page.scope);
    let is_stuck = page.scope.state.remark.as_ref().is_some_and(|remark| remark.is_bad);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.y = 4.0 * GAP;
        let other = |ui: &mut Ui, name: String, step| ui.add(Button::new(name)).clicked().then_some(step);
        let main = |ui: &mut Ui, name: String| way_on(ui, true, name).then_some(Step::Continue);
        let step = match page.view.stage {
            Stage::Orders => main(ui, tr("End turn")).or(other(ui, tr("Suggest orders"), Step::Delegate)),
            Stage::Encounter => {
                main(ui, tr("Fight the battle")).or(other(ui, tr("Let the computer fight it"), Step::Settle))
            }
            Stage::Waiting if is_stuck => main(ui, tr("Try again")),
            Stage::Waiting => {
                ui.spinner();
                ui.label(tr!("{power} is moving…", power = page.power_name(Some(page.war.active))));
                Some(Step::Continue)
            }
            Stage::Won | Stage::Lost => return way_on(ui, true, tr("Done")).then_some(PlayerRequest::Leave),
            _ => main(ui, tr("Go on")),
        };
        step.map(PlayerRequest::Step)
    };
    ui.horizontal_wrapped(row).inner
}
