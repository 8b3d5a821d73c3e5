//! The parameters of the specials that a scenario, a side or a faction attaches, in the inspector's controls.

use crate::words::tr_of;
use std::collections::BTreeMap;

use authoring::{Control, Field, FieldId};
use eframe::egui::{CollapsingHeader, Label, Ui, vec2};
use game::Opponent;
use serde_json::Value as Json;

use crate::form::{Input, Slot};
use crate::scope::{Scope, bare};
use crate::theme::{GAP, ROW_HEIGHT};
use crate::widgets::in_words;

/// So few are shown without being asked for.
const FEW: usize = 3;

/// The fields under one that have a value of their own to set.
fn leaves(field: Field, found: &mut Vec<Field>) {
    match field.control {
        Control::Toggle | Control::Number { .. } | Control::Choice(_) | Control::Text => found.push(field),
        Control::Group | Control::Map { .. } => field.children.into_iter().for_each(|child| leaves(child, found)),
        _ => {}
    }
}

/// Of two holders that attach under one key, the first counts. `values` are by the keys below a holder.
/// Specials that are `players` are left out, since they are chosen by name.
pub fn show(
    ui: &mut Ui,
    scope: Scope<'_>,
    title: &str,
    holders: &[FieldId],
    players: &[Opponent],
    values: &mut BTreeMap<Vec<String>, Json>,
) {
    let (mut attached, mut rows) = (Vec::new(), Vec::new());
    for holder in holders {
        for attachment in
            scope.snapshot().and_then(|snapshot| snapshot.field(holder)).into_iter().flat_map(|field| field.children)
        {
            let mut found = Vec::new();
            let is_player = players.iter().any(|player| bare(&player.id) == bare(&attachment.label));
            if !is_player && !attached.contains(&attachment.label) {
                attached.push(attachment.label.clone());
                leaves(attachment, &mut found);
            }
            rows.extend(
                found
                    .into_iter()
                    .map(|field| (field.id.keys.iter().skip(holder.keys.len()).cloned().collect::<Vec<_>>(), field)),
            );
        }
    }
    if rows.is_empty() {
        return;
    }
    CollapsingHeader::new(title).default_open(rows.len() <= FEW).show(ui, |ui| {
        for (keys, mut field) in rows {
            let of_special = |words: &str| {
                tr_of(content::SPECIALS, keys.iter().find(|key| key.contains(':')).map_or("", String::as_str), words)
            };
            let about = of_special(&field.description);
            let name = keys.iter().map(|key| of_special(&in_words(key))).collect::<Vec<_>>().join(": ");
            field.value = values.get(&keys).cloned().or(field.value);
            let row = |ui: &mut Ui| {
                let caption = |ui: &mut Ui| {
                    ui.set_width(26.0 * GAP);
                    ui.add(Label::new(&name).truncate()).on_hover_text(about);
                };
                ui.allocate_ui(vec2(26.0 * GAP, ROW_HEIGHT), caption);
                Slot { scope, field: &field, name: &format!("{title}: {name}"), is_cramped: false }.show(ui)
            };
            match ui.horizontal(row).inner {
                Some(Input::Set(value) | Input::Drag(value)) => drop(values.insert(keys, value)),
                Some(Input::Emptied | Input::Clear) => drop(values.remove(&keys)),
                Some(Input::Other(_)) | None => {}
            }
        }
    });
}
