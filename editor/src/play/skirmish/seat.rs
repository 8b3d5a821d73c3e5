//! One side of a skirmish: who plays it, as whom, and with what.

use crate::words::{tr_engine, tr_of, tr_player};
use authoring::{Control, EntryId};
use eframe::egui::{Button, Grid, Slider, Ui};
use game::{Game, Occupant};

use super::{DraftSkirmish, FIELD_WIDTH, choices, params, purchase};
use crate::play::telling::{aside, entry_name};
use crate::scope::Scope;
use crate::widgets::{PickerItem, in_words, opener, picker};
use crate::words::tr;

fn occupant_name(occupant: &Occupant) -> String {
    match occupant {
        Occupant::Person => tr("A person"),
        Occupant::Computer(id) => {
            let player = tr_player(id, &in_words(id));
            tr!("Computer: {player}")
        }
        Occupant::Nobody => tr("Nobody: leave this side out"),
    }
}

pub fn show(ui: &mut Ui, scope: Scope<'_>, game: &Game, draft: &mut DraftSkirmish, side: usize) -> Option<()> {
    let (number, seat) = (side + 1, draft.skirmish.seats.get(side)?.clone());
    let name = seat
        .faction
        .as_ref()
        .and_then(|id| entry_name(scope, "factions", id))
        .unwrap_or_else(|| tr_of("scenarios", &draft.skirmish.scenario, &in_words(&seat.key)));
    ui.strong(tr!("Side {number}: {name}"));
    Grid::new("seat").num_columns(2).show(ui, |ui| {
        occupant(ui, scope, draft, side);
        if seat.occupant != Occupant::Nobody {
            team(ui, draft, side);
            faction(ui, scope, game, draft, side);
        }
        if seat.occupant != Occupant::Nobody && draft.has_pieces() {
            force(ui, game, draft, side);
            handicap(ui, draft, side);
        }
    });
    if seat.occupant == Occupant::Nobody {
        return None;
    }
    purchase::show(ui, scope, game, draft, side);
    let scenario = EntryId::new("scenarios", &draft.skirmish.scenario);
    // A faction's own specials are part of the game, and no player's to set.
    let holders = [scenario.field(&["sides", &seat.key, "specials"]), scenario.field(&["rules", "sides", "specials"])];
    params::show(
        ui,
        scope,
        &tr!("Rules of side {number}"),
        &holders,
        &draft.players,
        &mut draft.skirmish.seats.get_mut(side)?.params,
    );
    None
}

/// How a computer player plays. The schema tells of the engine's own.
fn manner(scope: Scope<'_>, draft: &DraftSkirmish, side: usize) -> Option<String> {
    let seat = draft.skirmish.seats.get(side)?;
    let player = draft.players.iter().find(|player| seat.occupant == Occupant::Computer(player.id.clone()))?;
    if !player.description.is_empty() {
        return Some(tr_player(&player.id, &player.description));
    }
    let field = EntryId::new("scenarios", &draft.skirmish.scenario).field(&["sides", &seat.key, "player"]);
    let Control::Choice(choices) = scope.snapshot()?.field(&field)?.control else { return None };
    choices
        .into_iter()
        .find(|choice| choice.value == player.id.as_str())
        .map(|player| tr_engine(&player.description.replace('`', "")))
}

fn occupant(ui: &mut Ui, scope: Scope<'_>, draft: &mut DraftSkirmish, side: usize) -> Option<()> {
    let manner = manner(scope, draft, side);
    let others = draft
        .skirmish
        .seats
        .iter()
        .enumerate()
        .filter(|(other, taken)| *other != side && taken.occupant != Occupant::Nobody);
    let (can_leave, number, seat) = (others.count() >= 2, side + 1, draft.skirmish.seats.get_mut(side)?);
    ui.label(tr("Played by"));
    let button = opener(ui, &tr!("Who plays side {number}"), Some(&occupant_name(&seat.occupant)), FIELD_WIDTH);
    let computers = draft.players.iter().map(|player| Occupant::Computer(player.id.clone()));
    let all = [Occupant::Person].into_iter().chain(computers).chain(can_leave.then_some(Occupant::Nobody));
    ui.end_row();
    if let Some(manner) = manner {
        ui.label("");
        ui.vertical(|ui| aside(ui, manner));
        ui.end_row();
    }
    seat.occupant =
        picker(&button, || all.map(|value| PickerItem { name: occupant_name(&value), note: String::new(), value }))?;
    None
}

fn team_name(team: &Option<String>) -> String {
    team.as_deref().map(in_words).map_or_else(|| tr("No team: everyone's enemy"), |name| tr!("Team {name}"))
}

/// The scenario's own teams are offered, and then numbered ones until every side could have a partner.
fn team(ui: &mut Ui, draft: &mut DraftSkirmish, side: usize) -> Option<()> {
    let count = Some(draft.skirmish.seats.len()).filter(|count| *count > 2)?;
    let written = draft.written.seats.iter().filter_map(|seat| seat.team.clone());
    let mut teams = vec![None];
    for team in written.chain((1..=count.div_ceil(2)).map(|number| number.to_string())).map(Some) {
        let is_needed = draft.written.seats.iter().any(|seat| seat.team == team) || teams.len() <= count.div_ceil(2);
        if is_needed && !teams.contains(&team) {
            teams.push(team);
        }
    }
    let (number, seat) = (side + 1, draft.skirmish.seats.get_mut(side)?);
    ui.label(tr("Team"));
    let button = opener(ui, &tr!("Team of side {number}"), Some(&team_name(&seat.team)), FIELD_WIDTH);
    ui.end_row();
    let item = |value| PickerItem { name: team_name(&value), note: String::new(), value };
    seat.team = picker(&button, || teams.into_iter().map(item))?;
    None
}

fn faction(ui: &mut Ui, scope: Scope<'_>, game: &Game, draft: &mut DraftSkirmish, side: usize) -> Option<()> {
    choices(scope, "factions").next()?;
    let (number, seat) = (side + 1, draft.skirmish.seats.get(side)?);
    ui.label(tr("Faction"));
    let current = seat.faction.as_ref().and_then(|id| entry_name(scope, "factions", id));
    let button = opener(ui, &tr!("Faction of side {number}"), current.as_deref(), FIELD_WIDTH);
    ui.end_row();
    let chosen = Some(picker(&button, || choices(scope, "factions"))?).filter(|id| seat.faction.as_ref() != Some(id));
    // The force stays if the new faction can field it.
    let (budget, held) = (draft.budget, seat.force.as_ref().or(draft.forces.get(side))?.clone());
    let market = draft.market(game, &Some(chosen.clone()?));
    let is_sold = held.keys().all(|id| market.items.iter().any(|item| item.id == *id));
    let (bought, seat) = ((!is_sold).then(|| market.fill(budget)), draft.skirmish.seats.get_mut(side)?);
    (seat.faction, seat.force) = (chosen, bought.or(seat.force.take()));
    seat.params.clear();
    None
}

fn force(ui: &mut Ui, game: &Game, draft: &mut DraftSkirmish, side: usize) -> Option<()> {
    let (number, seat, own, budget) =
        (side + 1, draft.skirmish.seats.get(side)?.clone(), draft.forces.get(side)?.clone(), draft.budget);
    let is_written = draft.written.seats.get(side)?.faction == seat.faction;
    let market = draft.market(game, &seat.faction);
    let is_sold = own.keys().all(|id| market.items.iter().any(|item| item.id == *id));
    let mut force = seat.force.clone();
    ui.label(tr("Force"));
    ui.horizontal(|ui| {
        let keep =
            ui.add_enabled(is_sold || is_written, Button::new(tr("The scenario's own")).selected(force.is_none()));
        force.take_if(|_| keep.clicked());
        let buy = ui.add(Button::new(tr("Buy to the budget")).selected(force.is_some()));
        if buy.accessible_name(tr!("Buy a force for side {number}")).clicked() && force.is_none() {
            force = Some(if is_sold && !own.is_empty() && market.price(&own) == budget {
                own
            } else {
                market.fill(budget)
            });
        }
    });
    ui.end_row();
    draft.skirmish.seats.get_mut(side)?.force = force;
    None
}

fn handicap(ui: &mut Ui, draft: &mut DraftSkirmish, side: usize) -> Option<()> {
    let (number, seat) = (side + 1, draft.skirmish.seats.get_mut(side)?);
    let mut handicap = 100 - seat.health;
    ui.label(tr("Handicap"));
    let slider =
        ui.add(Slider::new(&mut handicap, 0..=90).step_by(5.0).suffix("%").text(tr("less health at the start")));
    slider.accessible_name(tr!("Handicap of side {number}"));
    seat.health = 100 - handicap;
    ui.end_row();
    None
}
