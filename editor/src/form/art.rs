//! Pictures and sounds: choosing among thumbnails, showing an entry's own, and where a dropped file goes.

use std::sync::Arc;

use authoring::kinds::{CAMPAIGNS, FACTIONS, HULLS, TERRAIN};
use authoring::{Asset, EntryId, FieldId};
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, Color32, Context, Id, Key, Popup, PopupCloseBehavior, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2,
    WidgetInfo, vec2,
};
use serde::Deserialize;

use super::{Input, Slot, entry_choices};
use crate::art::{self, Pose};
use crate::command::{Command, Question};
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, LIST_HEIGHT, MAP_FONT, Palette};
use crate::widgets::{PickerItem, Query, text_field};

pub const TILE: Vec2 = vec2(104.0, 92.0);
const DROP_TARGET: &str = "where a dropped picture goes";

/// A box with a name under it and room for a picture, which it gives too.
pub fn tile(ui: &mut Ui, (name, told): (&str, &str), colour: Option<Color32>, is_selected: bool) -> (Response, Rect) {
    let ((rect, response), palette) = (ui.allocate_exact_size(TILE, Sense::click()), Palette::of(ui));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, told));
    let is_lit = is_selected || response.hovered() || response.has_focus();
    ui.painter().rect_filled(rect, CORNER, if is_lit { palette.selection } else { palette.raised });
    let mut job = LayoutJob::simple_singleline(name.to_owned(), MAP_FONT, colour.unwrap_or(palette.text));
    (job.wrap, job.halign) = (
        TextWrapping { max_rows: 2, max_width: TILE.x - GAP / 2.0, ..TextWrapping::default() },
        eframe::egui::Align::Center,
    );
    ui.painter().galley(rect.center_bottom() - vec2(0.0, 3.9 * GAP), ui.painter().layout_job(job), palette.text);
    (response, Rect::from_center_size(rect.center_top() + vec2(0.0, 4.0 * GAP), Vec2::splat(6.5 * GAP)))
}

/// Rows of tiles, of which only those in sight are drawn. Gives the one that `draw` says was clicked.
pub fn grid<'a, T>(
    ui: &mut Ui,
    items: &'a [T],
    height: f32,
    mut draw: impl FnMut(&mut Ui, &T) -> bool,
) -> Option<&'a T> {
    if items.is_empty() {
        ui.weak("Nothing matches.");
    }
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    let (across, mut clicked) = (((ui.available_width() - GAP) / (TILE.x + GAP / 2.0)).max(1.0) as usize, None);
    let area =
        ScrollArea::vertical().id_salt("tiles").max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show_rows(ui, TILE.y, items.len().div_ceil(across), |ui, rows| {
        for row in items.chunks(across).take(rows.end).skip(rows.start) {
            ui.horizontal(|ui| row.iter().filter(|item| draw(ui, item)).for_each(|item| clicked = Some(item)));
        }
    });
    clicked
}

/// `selected` is a `pack:path`.
pub fn tiles<'a>(
    ui: &mut Ui,
    scope: Scope<'_>,
    assets: &[&'a Asset],
    selected: Option<&str>,
    height: f32,
) -> Option<&'a Asset> {
    let draw = |ui: &mut Ui, asset: &&Asset| {
        let palette = Palette::of(ui);
        let (name, colour) = match asset {
            Asset { is_unused: true, .. } => (format!("{} (unused)", asset.title), Some(palette.warning)),
            _ => (asset.title.clone(), asset.is_own.then_some(palette.info)),
        };
        let (response, rect) = tile(ui, (&name, &name), colour, selected == Some(&asset.file));
        let word = |word: &str, colour| {
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, word, MAP_FONT, colour);
        };
        match scope.snapshot().filter(|_| !asset.is_sound).map(|packs| scope.gallery.get(ui.ctx(), packs, &asset.file))
        {
            Some(Some(Ok(picture))) => {
                picture.paint(ui.painter(), Pose::upright(rect.center(), rect.width()), palette.info)
            }
            Some(Some(Err(_))) => word("damaged", palette.error),
            Some(None) => {}
            None => word("sound", palette.faint),
        }
        response.clicked()
    };
    grid(ui, assets, height, draw).copied()
}

/// Opens the pictures or the sounds that fit a field under a button. Enter takes the first that matches the search.
pub fn asset_picker(button: &Response, slot: Slot<'_>, fits: impl Fn(&str) -> bool) -> Option<Input> {
    let popup = Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let contents = |ui: &mut Ui| {
        ui.set_width(4.0 * (TILE.x + GAP));
        let kept =
            ui.data_mut(|data| data.remove_temp::<(String, Arc<Vec<Asset>>)>(button.id)).filter(|_| !button.clicked());
        let (mut typed, assets) = kept.or_else(|| Some((String::new(), slot.scope.snapshot()?.assets().into())))?;
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
        let offers = |ui: &mut Ui| {
            let import = ui.button("Import a file…").on_hover_text("You can also drop it on the window").clicked();
            let none = slot.value().is_some() && !slot.field.is_required && ui.button("None").clicked();
            let search = text_field(ui, &mut typed, "Search the files");
            if !search.has_focus() && !ui.is_sizing_pass() {
                search.request_focus();
            }
            import
                .then(|| Input::Other(Command::Ask(Question::Picture(slot.field.id.clone()))))
                .or(none.then_some(Input::Clear))
        };
        let (offered, query) = (ui.horizontal(offers).inner, Query::new(&typed));
        let found: Vec<&Asset> = assets.iter().filter(|it| fits(&it.file) && query.matches(&[&it.file])).collect();
        let chosen =
            tiles(ui, slot.scope, &found, slot.text(), LIST_HEIGHT).or(found.first().copied().filter(|_| is_entered));
        let input = offered.or(chosen.map(|asset| Input::Set(asset.file.as_str().into())));
        ui.data_mut(|data| data.insert_temp(button.id, (typed, assets)));
        input.inspect(|_| ui.close())
    };
    popup.show(contents)?.inner
}

/// Draws an entry's picture as its style has it, for a side of this colour. Gives whether it has one.
pub fn portrait(ui: &Ui, scope: Scope<'_>, entry: &EntryId, rect: Rect, colour: Color32) -> bool {
    let value = |field: &str| scope.snapshot()?.value(entry, &[field.into()]);
    let Some(picture) = value(art::FIELD).and_then(|file| scope.picture(ui.ctx(), file.as_str()?)) else {
        return false;
    };
    let style = value("art-style").and_then(|style| Deserialize::deserialize(style).ok()).unwrap_or_default();
    let pose = Pose::upright(rect.center(), rect.size().min_elem()).styled(style, colour);
    picture.paint(&ui.painter_at(rect.expand(GAP)), pose, colour);
    true
}

/// An entry's picture, large, or else a word that it has none.
pub fn preview(ui: &mut Ui, scope: Scope<'_>, entry: &EntryId, colour: Color32) {
    let (rect, palette) = (ui.allocate_space(Vec2::splat(12.0 * GAP)).1, Palette::of(ui));
    ui.painter().rect_filled(rect, CORNER, palette.map);
    if !portrait(ui, scope, entry, rect.shrink(2.0 * GAP), colour) {
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "Drop a\npicture here", MAP_FONT, palette.faint);
    }
}

/// All that can have a picture: the selected entry, the user's own and then the others, with pieces before the rest.
pub fn bearers(scope: Scope<'_>) -> impl Iterator<Item = PickerItem<EntryId>> {
    let pieces = scope.snapshot().and_then(|packs| packs.piece_kind());
    let mut all = Vec::new();
    for kind in pieces.into_iter().chain([FACTIONS, HULLS, TERRAIN, CAMPAIGNS]) {
        let noun = scope.noun(kind);
        all.extend(entry_choices(scope, kind, false).map(|it| PickerItem {
            name: it.name,
            note: format!("{noun}, {}", it.note),
            value: EntryId::new(kind, &it.value),
        }));
    }
    all.sort_by_key(|it| (Some(&it.value) != scope.selected, it.value.id.split(':').next() != scope.state.own()));
    all.into_iter()
}

/// Has a picture that is dropped in this frame go to an entry. The last to ask gets it.
pub fn claim_drop(context: &Context, entry: EntryId) {
    context.data_mut(|data| data.insert_temp(Id::unique(DROP_TARGET), Some(entry.field(&[art::FIELD]))));
}

/// Takes this frame's claim.
pub fn drop_target(context: &Context) -> Option<FieldId> {
    context.data_mut(|data| data.remove_temp::<Option<FieldId>>(Id::unique(DROP_TARGET))).flatten()
}
