//! Controls that choose from a list: a schema's words, an entry, a file.

use authoring::{EntryId, Listed, is_picture, is_sound};
use eframe::egui::{Popup, Response, Ui};

use super::art::asset_picker;
use super::{Input, Slot, from_right, summary};
use crate::command::Command;
use crate::scope::{Scope, bare};
use crate::theme::{GAP, NUMBER_WIDTH};
use crate::widgets::{Icon, PickerItem, opener, picker};

/// The one reference that may name a template.
const EXTENDS: &str = "extends";

fn menu(button: &Response, choices: &[authoring::FieldOption], current: Option<usize>) -> Option<Input> {
    let items = |ui: &mut Ui| {
        let is_clicked = |(place, choice): &(usize, &authoring::FieldOption)| {
            let item = ui.selectable_label(Some(*place) == current, &choice.label);
            if choice.description.is_empty() { item } else { item.on_hover_text(&choice.description) }.clicked()
        };
        choices.iter().enumerate().filter(is_clicked).reduce(|first, _| first)
    };
    let (place, choice) = Popup::menu(button).width(button.rect.width()).show(items)?.inner?;
    (Some(place) != current).then(|| Input::Set(choice.value.clone()))
}

pub fn choice(ui: &mut Ui, slot: Slot<'_>, choices: &[authoring::FieldOption]) -> Option<Input> {
    let current = choices.iter().position(|choice| Some(&choice.value) == slot.value());
    let button = opener(ui, slot.name, slot.value().map(summary).as_deref(), ui.available_width());
    menu(&button, choices, current)
}

/// For a field that may take one of several shapes.
pub fn form(ui: &mut Ui, slot: Slot<'_>, forms: &[authoring::FieldOption], chosen: usize) -> Option<Input> {
    let current = forms.get(chosen).map(|form| form.label.as_str());
    menu(&opener(ui, &format!("{} form", slot.name), current, 1.3 * NUMBER_WIDTH), forms, Some(chosen))
}

/// The entries that the user's mod may refer to, its own first.
pub fn entry_choices(scope: Scope<'_>, kind: &str, with_templates: bool) -> impl Iterator<Item = PickerItem<String>> {
    let Some(snapshot) = scope.snapshot() else { return Vec::new().into_iter() };
    let mut entries = snapshot.choices(kind);
    entries.retain(|listed| with_templates || !listed.is_abstract);
    entries.sort_by_key(|listed| !listed.is_own);
    let choice = |Listed { entry, title, pack, .. }: &Listed| {
        let note = if scope.settings.shows_ids { entry.id.clone() } else { snapshot.pack_title(pack) };
        PickerItem { name: title.clone(), note: format!("{note}\n{}", bare(&entry.id)), value: entry.id.clone() }
    };
    entries.into_iter().map(choice).collect::<Vec<_>>().into_iter()
}

/// A named choice of an entry, for a dialog.
pub fn entry_field(ui: &mut Ui, scope: Scope<'_>, name: &str, kind: &str, id: &mut Option<String>) {
    ui.label(name);
    let button = opener(
        ui,
        &format!("Choose the {}", name.to_lowercase()),
        id.as_ref().map(|id| scope.title_of(kind, id)).as_deref(),
        16.0 * GAP,
    );
    *id = picker(&button, || entry_choices(scope, kind, false)).or(id.take());
}

fn nothing(slot: Slot<'_>) -> Option<PickerItem<Input>> {
    let is_clearable = slot.value().is_some() && !slot.field.is_required;
    is_clearable.then(|| PickerItem { name: "(none)".into(), note: String::new(), value: Input::Clear })
}

fn setting(PickerItem { name, note, value }: PickerItem<String>) -> PickerItem<Input> {
    PickerItem { name, note, value: Input::Set(value.into()) }
}

pub fn reference(ui: &mut Ui, slot: Slot<'_>, kind: &str) -> Option<Input> {
    from_right(ui, |ui| {
        let target = slot.text().filter(|_| !slot.is_cramped);
        let title = slot.text().map(|id| slot.scope.title_of(kind, id));
        let followed =
            target.filter(|_| Icon::GoTo.button(ui, &format!("Go to {}", title.as_deref().unwrap_or(""))).clicked());
        let button = opener(ui, slot.name, title.as_deref(), ui.available_width());
        let choices = || entry_choices(slot.scope, kind, slot.field.label == EXTENDS).map(setting).chain(nothing(slot));
        let follow = |id| Input::Other(Command::inspect(&EntryId::new(kind, id)));
        picker(&button, choices).or(followed.map(follow))
    })
}

pub fn file(ui: &mut Ui, slot: Slot<'_>) -> Option<Input> {
    let (snapshot, pattern) = (slot.scope.snapshot()?, slot.field.pattern.as_deref().unwrap_or(""));
    let fits = |file: &str| file.rsplit('.').next().is_some_and(|ending| pattern.contains(ending));
    let is_asset = |file: &str| is_picture(file) || is_sound(file);
    if pattern.split(|letter: char| !letter.is_alphanumeric()).any(|ending| is_asset(&format!(".{ending}"))) {
        let name = slot.text().and_then(|file| file.rsplit([':', '/']).next());
        return asset_picker(&opener(ui, slot.name, name, ui.available_width()), slot, fits);
    }
    let named = slot.text().and_then(|file| file.split_once(':'));
    let text = snapshot.files().iter().find(|file| named == Some((&file.pack, &file.path)));
    from_right(ui, |ui| {
        let opened = text.filter(|file| Icon::GoTo.button(ui, &format!("Open {}", file.path)).clicked());
        let button = opener(ui, slot.name, slot.text().map(bare), ui.available_width());
        let choices = || {
            let files = snapshot.file_choices().into_iter().filter(|file| !is_picture(file));
            files.map(|file| setting(PickerItem::of_id(&file))).chain(nothing(slot))
        };
        picker(&button, choices).or(opened.map(|file| Input::Other(Command::OpenFile(file.name.clone()))))
    })
}
