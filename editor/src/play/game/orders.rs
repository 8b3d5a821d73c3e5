//! The orders that specials declare, as controls. Nothing here knows what any of them does.

use battle::view::Order;
use battle::{Command, Takes};
use eframe::egui::{Button, DragValue, RichText, Ui};
use serde_json::Value as Json;

use super::scope::GameScope;
use crate::board::Pointed;
use crate::form::to_json;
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

/// One of an order's choices in words, and what there is to say of it.
fn choice_of(game: GameScope<'_>, key: &str, choice: &str) -> [String; 2] {
    game.queries()
        .entry_chosen(key, choice)
        .unwrap_or_else(|| [game.queries().text_of_order(key, &in_words(choice)), Default::default()])
        .map(|words| tr(&words))
}

/// An order with its value, in words.
pub fn told(game: GameScope<'_>, key: &str, value: &Json) -> String {
    let name = tr(&game.queries().text_of_order(key, &in_words(key)));
    match value {
        Json::Bool(_) => name,
        Json::String(id) if game.find(id).is_some() => format!("{name}: {}", game.name(id)),
        Json::String(choice) => {
            let [words, _] = choice_of(game, key, choice);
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
        Some((_, Takes::Piece)) => tr!("{order_name}: click a piece on the map. Escape cancels."),
        _ => tr!("{order_name}: click a place on the map. Escape cancels."),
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
    let mut toggle = |ui: &mut Ui, [words, about]: [String; 2], spoken: String, value: Json| {
        let (is_on, refused) = (current == Some(&value), refused(&value));
        let mut button = ui.add_enabled(refused.is_none(), Button::new(words).selected(is_on)).accessible_name(spoken);
        if let Some(command) = refused {
            let reason = || tr(&game.queries().refusal(&command).unwrap_or_default());
            button = button.on_disabled_hover_ui(|ui| drop(ui.label(reason())));
        } else if !about.is_empty() {
            button = button.on_hover_text(about);
        }
        if button.clicked() {
            given = Some(if is_on { Given::Withdrawn } else { Given::Value(value) });
        }
    };
    let row = ui.horizontal_wrapped(|ui| match order.takes {
        Takes::Nothing => {
            toggle(ui, [name.clone(), String::new()], name.clone(), true.into());
            None
        }
        Takes::Choice => {
            ui.label(RichText::new(&name).color(game.palette.special));
            for choice in &order.choices {
                let [words, about] = choice_of(game, &order.id, choice);
                toggle(ui, [priced(order, choice, &words), about], format!("{name}: {words}"), choice.as_str().into());
            }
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

/// A choice's words, with what it costs.
fn priced(order: &Order, choice: &str, words: &str) -> String {
    let price = order.prices.iter().find(|price| price.choice == choice);
    price.map_or_else(|| words.to_owned(), |price| format!("{words} ({})", tr(&price.cost)))
}

/// The row of an order that takes several values. Its number and its choice are set here, and the rest on the map.
fn several(ui: &mut Ui, game: GameScope<'_>, order: &Order, current: Option<&Json>) -> Option<Given> {
    let (id, name, [least, most]) = (ui.make_persistent_id(&order.id), name_of(order), order.range);
    let mut amount = ui.data(|data| data.get_temp::<f64>(id)).unwrap_or(1.0).max(least).min(most);
    let (mut chosen, mut is_withdrawn) = (None, false);
    ui.horizontal_wrapped(|ui| {
        if !all_takes(order).any(|takes| takes == Takes::Choice) {
            chosen = ui.button(format!("{name}…")).clicked().then_some("");
        } else {
            ui.label(RichText::new(&name).color(game.palette.special));
        }
        if let Some(takes) = all_takes(order).find(|takes| matches!(takes, Takes::Number | Takes::Integer)) {
            let field = DragValue::new(&mut amount).range(least..=most).speed(0.1);
            ui.add(field.max_decimals(if takes == Takes::Integer { 0 } else { 2 }))
                .accessible_name(tr!("{name}: amount"));
        }
        for choice in &order.choices {
            let [words, about] = choice_of(game, &order.id, choice);
            let price = order.prices.iter().find(|price| price.choice == *choice);
            let refusal = price.and_then(|price| price.refusal.as_ref());
            let button = ui.add_enabled(refusal.is_none(), Button::new(priced(order, choice, &words)));
            let button = button.accessible_name(format!("{name}: {words}"));
            let button = match refusal {
                Some(refusal) => button.on_disabled_hover_text(tr(refusal)),
                None if about.is_empty() => button,
                None => button.on_hover_text(about),
            };
            chosen = chosen.or(button.clicked().then_some(choice.as_str()));
        }
        is_withdrawn = current.is_some_and(|value| {
            ui.add(Button::new(told(game, &order.id, value)).selected(true)).on_hover_text(tr("Withdraw")).clicked()
        });
    });
    ui.data_mut(|data| data.insert_temp(id, amount));
    if !order.description.is_empty() {
        aside(ui, tr(&order.description));
    }
    let picking = chosen.map(|choice| {
        let value = |takes| match takes {
            Takes::Choice => choice.into(),
            Takes::Number | Takes::Integer => to_json(amount, takes == Takes::Integer),
            _ => Json::Null,
        };
        Picking { order: order.clone(), values: all_takes(order).map(value).collect() }
    });
    let given = picking.map(|picking| picking.whole().map_or(Given::Picking(picking), Given::Value));
    given.or(is_withdrawn.then_some(Given::Withdrawn))
}

fn number(ui: &mut Ui, order: &Order, current: Option<&Json>) -> Option<Given> {
    let (id, name, [least, most]) = (ui.make_persistent_id(&order.id), name_of(order), order.range);
    let kept = ui.data(|data| data.get_temp::<f64>(id)).unwrap_or(1.0_f64.max(least).min(most));
    let (mut value, is_whole) = (current.and_then(Json::as_f64).unwrap_or(kept), order.takes == Takes::Integer);
    let is_clicked = ui.add(Button::new(&name).selected(current.is_some())).clicked();
    let field = DragValue::new(&mut value).range(least..=most).speed(0.1).max_decimals(if is_whole { 0 } else { 2 });
    let is_changed = ui.add(field).accessible_name(tr!("{name}: amount")).changed();
    ui.data_mut(|data| data.insert_temp(id, value));
    match (is_clicked, current) {
        (true, Some(_)) => Some(Given::Withdrawn),
        (true, None) => Some(Given::Value(to_json(value, is_whole))),
        (false, Some(_)) if is_changed => Some(Given::Value(to_json(value, is_whole))),
        _ => None,
    }
}
