//! The orders that specials declare, as controls. Nothing here knows what any of them does.

use battle::view::Order;
use battle::{Command, Takes};
use eframe::egui::{Button, DragValue, RichText, Ui};
use game::ChosenEntry;
use serde_json::Value as Json;

use super::scope::GameScope;
use crate::board::Pointed;
use crate::form::to_json;
use crate::play::handbook::card;
use crate::play::telling::aside;
use crate::widgets::in_words;
use crate::words::tr;

pub enum Given {
    Value(Json),
    /// An order that was standing is taken back.
    Withdrawn,
    /// What is left of its value is to be picked on the map.
    Picking(Picking),
}

/// An order whose values are being chosen.
#[derive(Clone, PartialEq)]
pub struct Picking {
    pub order: Order,
    /// One for each that it takes, and null for those that are still to be picked.
    pub values: Vec<Json>,
}

fn all_takes(order: &Order) -> impl Iterator<Item = Takes> {
    [order.takes].into_iter().chain(order.also_takes.iter().copied())
}

impl Picking {
    /// With nothing chosen yet.
    pub fn of(order: Order) -> Self {
        Self { values: all_takes(&order).map(|_| Json::Null).collect(), order }
    }

    /// The place of the next value to pick, and what it is.
    pub fn next(&self) -> Option<(usize, Takes)> {
        all_takes(&self.order).enumerate().zip(&self.values).find(|(_, value)| value.is_null()).map(|(next, _)| next)
    }

    /// The order's whole value, once nothing is left to pick.
    fn whole(&self) -> Option<Json> {
        let value = if let [only] = &self.values[..] { only.clone() } else { self.values.clone().into() };
        self.next().is_none().then_some(value)
    }

    /// Takes in a click on the map, and gives the order's whole value if that was the last.
    pub fn click(&mut self, clicked: &Pointed) -> Option<Json> {
        let (place, takes) = self.next()?;
        *self.values.get_mut(place)? = match takes {
            Takes::Piece => clicked.piece.clone()?.into(),
            _ => clicked.is_on_map.then(|| clicked.cell.as_slice().into())?,
        };
        self.whole()
    }
}

fn name_of(order: &Order) -> String {
    tr(&order.description.beside(&in_words(&order.id)))
}

/// One of an order's choices in words, and the entry that it stands for, if any.
fn choice_of(game: GameScope<'_>, key: &str, choice: &str) -> (String, Option<ChosenEntry>) {
    let entry = game.queries().entry_chosen(key, choice);
    let name =
        entry.as_ref().map_or_else(|| game.queries().text_of_order(key, &in_words(choice)), |it| it.name.clone());
    (tr(&name), entry)
}

/// The button of a choice, with what it costs. One that stands for an entry has that one's card.
fn choice_button(
    ui: &mut Ui,
    game: GameScope<'_>,
    (order, choice): (&Order, &str),
    is_on: bool,
    refusal: Option<&dyn Fn() -> String>,
) -> bool {
    let (words, entry) = choice_of(game, &order.id, choice);
    let price = order.prices.iter().find(|price| price.choice == choice).map(|price| &price.cost);
    let figure = price.or(entry.as_ref().and_then(|entry| entry.figure.as_ref()));
    let caption = figure.map_or_else(|| words.clone(), |figure| format!("{words} ({})", tr(figure)));
    if entry.is_some() {
        ui.end_row();
    }
    let button = ui.add_enabled(refusal.is_none(), Button::new(caption).selected(is_on));
    let button = button.accessible_name(format!("{}: {words}", name_of(order)));
    let button = button.on_disabled_hover_ui(|ui| drop(refusal.map(|reason| ui.label(reason()))));
    let Some(ChosenEntry { kind, id, .. }) = entry else { return button.clicked() };
    card::link(ui, game.scope, &kind, &id, &words);
    card::on_hover(button, game.scope, &kind, &id).clicked()
}

/// The number of an order, between its bounds.
fn amount(ui: &mut Ui, order: &Order, current: Option<f64>, is_whole: bool) -> (f64, bool) {
    let (id, name, [least, most]) = (ui.make_persistent_id(&order.id), name_of(order), order.range);
    let mut value = current.or(ui.data(|data| data.get_temp(id))).or(order.start).unwrap_or(1.0).max(least).min(most);
    let field = DragValue::new(&mut value).range(least..=most).speed(0.1).max_decimals(if is_whole { 0 } else { 2 });
    let is_changed = ui.add(field).accessible_name(tr!("{name}: amount")).changed();
    ui.weak(tr!("from {least} to {most}", least = least.to_string(), most = most.to_string()));
    if is_changed {
        ui.data_mut(|data| data.insert_temp(id, value));
    }
    (value, is_changed)
}

/// An order with its value, in words.
pub fn told(game: GameScope<'_>, key: &str, value: &Json) -> String {
    let name = tr(&game.queries().text_of_order(key, &in_words(key)));
    match value {
        Json::Bool(_) => name,
        Json::String(id) if game.find(id).is_some() => format!("{name}: {}", game.name(id)),
        Json::String(choice) => {
            let (words, _) = choice_of(game, key, choice);
            format!("{name}: {words}")
        }
        Json::Array(values) if values.iter().any(|value| !value.is_number()) => {
            let prefix = format!("{name}: ");
            let each = values.iter().map(|value| told(game, key, value).replacen(&prefix, "", 1));
            format!("{prefix}{}", each.collect::<Vec<_>>().join(", "))
        }
        other => format!("{name}: {other}"),
    }
}

/// What the player is to do, while an order waits for a piece or a cell.
pub fn prompt(picking: &Picking) -> String {
    let order_name = name_of(&picking.order);
    match picking.next() {
        Some((_, Takes::Piece)) => tr!("{order_name}: click a piece on the map."),
        _ => tr!("{order_name}: click a place on the map."),
    }
}

/// Each order once, though several specials may offer it.
pub fn distinct(orders: &[Order]) -> impl Iterator<Item = &Order> {
    let is_first = |place: usize, order: &Order| orders.iter().position(|other| other.id == order.id) == Some(place);
    orders.iter().enumerate().filter(move |(place, order)| is_first(*place, order)).map(|(_, order)| order)
}

/// One order's row. `current` is its value if it stands, and `refused` gives the command for a value that may not be given.
pub fn control(
    ui: &mut Ui,
    game: GameScope<'_>,
    order: &Order,
    current: Option<&Json>,
    refused: &dyn Fn(&Json) -> Option<Command>,
) -> Option<Given> {
    let (name, mut given) = (name_of(order), None);
    if let Some(reason) = order.refusal.as_ref().filter(|_| current.is_none()).map(tr) {
        ui.horizontal_wrapped(|ui| {
            ui.add_enabled(false, Button::new(name));
            ui.colored_label(game.palette.warning, tr!("Not now: {reason}."));
        });
        return None;
    }
    if !order.also_takes.is_empty() {
        return several(ui, game, order, current);
    }
    let mut toggle = |ui: &mut Ui, choice: Option<&str>| {
        let value = choice.map_or(true.into(), Json::from);
        let (is_on, refused) = (current == Some(&value), refused(&value));
        let reason = || tr(&refused.as_ref().and_then(|command| game.queries().refusal(command)).unwrap_or_default());
        let is_clicked = match choice {
            Some(choice) => choice_button(ui, game, (order, choice), is_on, refused.is_some().then_some(&reason)),
            None => ui
                .add_enabled(refused.is_none(), Button::new(&name).selected(is_on))
                .on_disabled_hover_ui(|ui| drop(ui.label(reason())))
                .clicked(),
        };
        if is_clicked {
            given = Some(if is_on { Given::Withdrawn } else { Given::Value(value) });
        }
    };
    let row = ui.horizontal_wrapped(|ui| match order.takes {
        Takes::Nothing => {
            toggle(ui, None);
            None
        }
        Takes::Choice => {
            ui.label(RichText::new(&name).color(game.palette.special));
            order.choices.iter().for_each(|choice| toggle(ui, Some(choice)));
            None
        }
        Takes::Number | Takes::Integer => number(ui, order, current),
        _ => {
            let is_picking = ui.button(format!("{name}…")).clicked();
            let withdrawn = current.filter(|value| {
                ui.add(Button::new(told(game, &order.id, value)).selected(true)).on_hover_text(tr("Withdraw")).clicked()
            });
            withdrawn.map(|_| Given::Withdrawn).or(is_picking.then(|| Given::Picking(Picking::of(order.clone()))))
        }
    });
    if !order.description.is_empty() {
        aside(ui, tr(&order.description));
    }
    given.or(row.inner)
}

/// The row of an order that takes several values. Its number and its choice are set here, and the rest on the map.
fn several(ui: &mut Ui, game: GameScope<'_>, order: &Order, current: Option<&Json>) -> Option<Given> {
    let (name, mut number) = (name_of(order), 0.0);
    let (mut chosen, mut is_withdrawn) = (None, false);
    ui.horizontal_wrapped(|ui| {
        if !all_takes(order).any(|takes| takes == Takes::Choice) {
            chosen = ui.button(format!("{name}…")).clicked().then_some("");
        } else {
            ui.label(RichText::new(&name).color(game.palette.special));
        }
        if let Some(takes) = all_takes(order).find(|takes| matches!(takes, Takes::Number | Takes::Integer)) {
            (number, _) = amount(ui, order, None, takes == Takes::Integer);
        }
        for choice in &order.choices {
            let refusal =
                order.prices.iter().find(|price| price.choice == *choice).and_then(|price| price.refusal.as_ref());
            let reason = || refusal.map(tr).unwrap_or_default();
            if choice_button(ui, game, (order, choice), false, refusal.is_some().then_some(&reason)) {
                chosen = Some(choice);
            }
        }
        is_withdrawn = current.is_some_and(|value| {
            ui.add(Button::new(told(game, &order.id, value)).selected(true)).on_hover_text(tr("Withdraw")).clicked()
        });
    });

    if !order.description.is_empty() {
        aside(ui, tr(&order.description));
    }
    let picking = chosen.map(|choice| {
        let value = |takes| match takes {
            Takes::Choice => choice.into(),
            Takes::Number | Takes::Integer => to_json(number, takes == Takes::Integer),
            _ => Json::Null,
        };
        Picking { order: order.clone(), values: all_takes(order).map(value).collect() }
    });
    let given = picking.map(|picking| picking.whole().map_or(Given::Picking(picking), Given::Value));
    given.or(is_withdrawn.then_some(Given::Withdrawn))
}

fn number(ui: &mut Ui, order: &Order, current: Option<&Json>) -> Option<Given> {
    let is_whole = order.takes == Takes::Integer;
    let is_clicked = ui.add(Button::new(name_of(order)).selected(current.is_some())).clicked();
    let (value, is_changed) = amount(ui, order, current.and_then(Json::as_f64), is_whole);
    match (is_clicked, current) {
        (true, Some(_)) => Some(Given::Withdrawn),
        (true, None) => Some(Given::Value(to_json(value, is_whole))),
        (false, Some(_)) if is_changed => Some(Given::Value(to_json(value, is_whole))),
        _ => None,
    }
}
