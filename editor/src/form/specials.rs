//! Choosing a special to attach, from what each does and what can be set on it.

use authoring::{Attachable, Edit, FieldId};
use eframe::egui::{Key, Popup, PopupCloseBehavior, Response, RichText, ScrollArea, Ui};

use super::summary;
use crate::command::Command;
use crate::scope::Scope;
use crate::theme::{GAP, LIST_HEIGHT, Palette, TOOLTIP_WIDTH};
use crate::widgets::{Query, choice_card, tag, text_field};

fn card(ui: &mut Ui, scope: Scope<'_>, special: &Attachable) -> Response {
    let palette = Palette::of(ui);
    choice_card(ui, &format!("Attach {}", special.name), |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(format!("{} ", special.name)).strong());
            match special.id.split_once(':') {
                _ if special.is_ready_made => tag(ui, "ready-made", palette.good),
                named => tag(
                    ui,
                    &named.zip(scope.snapshot()).map(|((pack, _), it)| it.pack_title(pack)).unwrap_or_default(),
                    palette.faint,
                ),
            }
        });
        ui.label(&special.description);
        let param = |(key, default): &(String, Option<_>)| {
            format!("{} {}", key.replace('-', " "), default.as_ref().map(summary).unwrap_or_default()).trim().to_owned()
        };
        if !special.params.is_empty() {
            tag(
                ui,
                &format!("You can set: {}", special.params.iter().map(param).collect::<Vec<_>>().join(", ")),
                palette.faint,
            );
        }
    })
}

/// Opens the specials that fit `field` under a button. Enter takes the first that matches the search.
pub fn special_picker(button: &Response, scope: Scope<'_>, field: &FieldId) -> Option<Command> {
    let popup = Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let contents = |ui: &mut Ui| {
        ui.set_width(TOOLTIP_WIDTH + 8.0 * GAP);
        let kept = ui.data_mut(|data| data.remove_temp::<String>(button.id)).filter(|_| !button.clicked());
        let (mut typed, is_entered) = (kept.unwrap_or_default(), ui.input(|input| input.key_pressed(Key::Enter)));
        let search = text_field(ui, &mut typed, "Search the specials");
        if !search.has_focus() && !ui.is_sizing_pass() {
            search.request_focus();
        }
        let (query, mut specials) = (Query::new(&typed), scope.snapshot()?.attachables(field));
        specials.retain(|special| query.matches(&[&special.name, &special.description]));
        specials.sort_by_key(|special| !query.matches(&[&special.name]));
        ui.data_mut(|data| data.insert_temp(button.id, typed));
        if specials.is_empty() {
            ui.weak("No special that fits here matches.");
        }
        let area = ScrollArea::vertical().max_height(1.4 * LIST_HEIGHT).min_scrolled_height(1.4 * LIST_HEIGHT);
        let clicked = area.show(ui, |ui| {
            specials.iter().filter(|special| card(ui, scope, special).clicked()).reduce(|first, _| first)
        });
        let id = clicked.inner.or(specials.first().filter(|_| is_entered))?.id.clone();
        ui.close();
        Some(Command::Edit(Edit::Add { to: field.clone(), key: Some(id), value: None }))
    };
    popup.show(contents)?.inner
}
