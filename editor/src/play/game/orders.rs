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
    /// Its value is to be picked on the map.
    Picking,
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
        other => format!("{name}: {other}"),
    }
}

/// What the player is to do, while an order waits for a piece or a cell.
pub fn prompt(order: &Order) -> String {
    let order_name = name_of(order);
    match order.takes {
        Takes::Piece => tr!("{order_name}: click a piece on the map. Escape cancels."),
        _ => tr!("{order_name}: click a place on the map. Escape cancels."),
    }
}

/// The value that a click gives an order.
pub fn picked(order: &Order, clicked: &Pointed) -> Option<Json> {
    match order.takes {
        Takes::Piece => clicked.piece.clone().map(Json::from),
        _ => clicked.is_on_map.then(|| clicked.cell.as_slice().into()),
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
                toggle(ui, [words.clone(), about], format!("{name}: {words}"), choice.as_str().into());
            }
            None
        }
        Takes::Number | Takes::Integer => number(ui, order, current),
        _ => {
            let is_picking = ui.button(format!("{name}…")).clicked();
            let withdrawn = current.filter(|value| {
                ui.add(Button::new(told(game, &order.id, value)).selected(true)).on_hover_text(tr("Withdraw")).clicked()
            });
            withdrawn.map(|_| Given::Withdrawn).or(is_picking.then_some(Given::Picking))
        }
    });
    if !order.description.is_empty() {
        aside(ui, tr(&order.description));
    }
    given.or(row.inner)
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
