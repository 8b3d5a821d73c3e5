//! What the player reads of a war: its news, a battle before and after, and its end.

use eframe::egui::{Button, RichText, Ui};
use game::campaign::Stage;
use game::campaign::war::Encounter;

use super::{Focus, Page, listed};
use crate::play::telling::{aside, section};
use crate::theme::{HEADLINE_FONT, TITLE_FONT};
use crate::widgets::card;
use crate::words::tr;

/// The news of this many turns is shown.
const TURNS_SHOWN: i32 = 3;

pub(super) fn news(ui: &mut Ui, page: Page<'_>, focus: &mut Focus) {
    let (war, palette) = (page.war, page.palette);
    if page.takes_orders() {
        let is_idle = |piece: &game::campaign::war::Piece| piece.way.is_empty() && !piece.building;
        let can_buy = war.offers.iter().any(|offer| offer.price <= page.view.points && offer.objection.is_none());
        section(ui, tr("Waiting for your orders"));
        ui.horizontal_wrapped(|ui| {
            for place in &war.places {
                let (name, has_yard) = (tr(&place.name), can_buy && place.can_build.is_some_and(|left| left > 0));
                let words = match (place.pieces.iter().any(is_idle), has_yard) {
                    _ if page.siege(place) == Some(false) => tr!("{name}: the enemy is there"),
                    _ if page.siege(place) == Some(true) => tr!("{name}: being taken"),
                    (true, true) => tr!("{name}: forces and yard"),
                    (true, false) => tr!("{name}: forces"),
                    (false, true) => tr!("{name}: yard"),
                    (false, false) => continue,
                };
                ui.button(words).clicked().then(|| focus.choose(Some(place)));
            }
        });
        aside(
            ui,
            tr(
                "Choose a place on the map, or drag from one to another to send all that is there. The number in a place is its income, and the one above it is the strength of the forces there. A square is a yard.",
            ),
        );
    }
    let mut turn = None;
    for item in war.news.iter().rev().take_while(|item| item.turn > war.turn - TURNS_SHOWN) {
        (turn.replace(item.turn) != Some(item.turn)).then(|| section(ui, tr!("News of turn {turn}", turn = item.turn)));
        let colour = item.good.map_or(palette.text, |is_good| if is_good { palette.good } else { palette.error });
        if ui.add(Button::new(RichText::new(tr(&item.text)).color(colour)).frame(false).wrap()).clicked() {
            focus.choose(item.place.and_then(|place| war.places.get(place)));
        }
    }
}

pub(super) fn encounter(ui: &mut Ui, page: Page<'_>, encounter: &Encounter) {
    let (place, palette, [attackers, _]) = (page.place_name(encounter.place), page.palette, &encounter.forces);
    let (words, colour) = match encounter.victory {
        Some(true) => (tr!("Victory at {place}"), palette.good),
        Some(false) => (tr!("Defeat at {place}"), palette.error),
        None if attackers.power == page.war.player => (tr!("You attack {place}"), palette.strong),
        None => (tr!("You are attacked at {place}"), palette.warning),
    };
    ui.label(RichText::new(words).font(HEADLINE_FONT).color(colour));
    for (side, force) in encounter.forces.iter().enumerate() {
        card(ui, |ui| {
            let (power, strength) = (page.power_name(force.power), force.strength);
            let Some(lost) = encounter.losses.as_ref().and_then(|losses| losses.get(side)) else {
                ui.colored_label(page.colour(force.power), tr!("{power}, strength {strength}"));
                ui.label(listed(force));
                return;
            };
            ui.colored_label(page.colour(force.power), power);
            let [left, lost] = [force, lost].map(|it| if it.types.is_empty() { tr("nothing") } else { listed(it) });
            ui.label(tr!("Lost: {lost}"));
            ui.label(tr!("Left: {left}"));
        });
    }
    encounter.refuge.map(|place| ui.label(tr!("The losers fall back to {place}.", place = page.place_name(place))));
    encounter
        .victory
        .is_none()
        .then(|| aside(ui, tr("The computer fights by the same rules as you would. Losses and damage last.")));
}

pub(super) fn ending(ui: &mut Ui, page: Page<'_>) {
    let (words, colour) = match page.view.stage {
        Stage::Won => (tr("The war is won"), page.palette.good),
        _ => (tr("The war is lost"), page.palette.error),
    };
    ui.label(RichText::new(words).font(TITLE_FONT).color(colour));
    let turn = page.war.turn;
    page.war
        .winner
        .map(|power| ui.label(tr!("{power} wins the war in turn {turn}.", power = page.power_name(Some(power)))));
    news(ui, page, &mut Focus::default());
}
