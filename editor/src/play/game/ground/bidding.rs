//! The compensated opening: the questions that find a player's secret bid.

use battle::Command;
use battle::view::Offer;
use eframe::egui::{Button, Ui};

use crate::play::game::scope::GameScope;
use crate::play::telling::section;
use crate::widgets::{heading, main_button};
use crate::words::tr;

pub fn bidding(ui: &mut Ui, game: GameScope<'_>, offer: &Offer, may_skip: bool) -> Option<Command> {
    heading(ui, tr("Who moves second?"));
    ui.label(tr("Moving first is worth something, so the side that moves second gets extra units, on the coloured cells. Each side bids in secret, and the one that asks for less moves second with what it asked for."));
    if !game.is_awaited() {
        return None;
    }
    let Some(last) = offer.asked else {
        section(ui, tr("Your bid is found."));
        return ui.add(main_button(ui, tr("Seal my bid"))).clicked().then_some(Command::EndTurn);
    };
    section(ui, tr("Which is the least that you would move second for?"));
    let mut command = None;
    for (place, package) in offer.packages.iter().enumerate().take(last + 1) {
        let units = package.iter().map(tr).collect::<Vec<_>>().join(", ");
        if ui.add(Button::new(if units.is_empty() { tr("Nothing at all") } else { units }).wrap()).clicked() {
            command = Some(Command::Bid { package: Some(place) });
        }
    }
    if ui.add(main_button(ui, tr("None of these is enough"))).clicked() {
        command = Some(Command::Bid { package: None });
    }
    if may_skip && ui.button(tr("Open without bidding")).clicked() {
        command = Some(Command::EndTurn);
    }
    command
}
