//! The table's cells, under headings and beside ids that stay in sight.

use std::ops::Range;

use authoring::{Column, Edit, Field, FieldId, Listed};
use eframe::egui::{
    Align, Checkbox, Layout, Pos2, Rect, Response, Role, ScrollArea, Sense, Stroke, Ui, UiBuilder, WidgetInfo, pos2,
    vec2,
};

use super::TablePanel;
use crate::command::{Command, Verb};
use crate::form::provenance::{self, Origin};
use crate::form::{Slot, summary};
use crate::scope::{Scope, bare};
use crate::theme::{COLUMN_WIDTH, ICON_SIZE, NAME_COLUMN_WIDTH, Palette, ROW_HEIGHT};
use crate::widgets::{Icon, ListRow, in_words};

/// Room for a column's name, and above it the groups that it is in.
const HEADING_HEIGHT: f32 = 1.7 * ROW_HEIGHT;

/// Room for the mark of a value that the user's mod sets.
const CELL_MARGIN: f32 = ICON_SIZE / 2.0;

/// The places of the cells that show between two distances.
fn in_sight(from: f32, to: f32, size: f32, count: usize) -> Range<usize> {
    ((from.max(0.0) / size) as usize).min(count)..((to / size) as usize + 1).min(count)
}

fn clipped(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    part.shrink_clip_rect(rect);
    part
}

fn tick_box(ui: &mut Ui, row: Rect, name: &str, mut is_ticked: bool) -> bool {
    let rect = Rect::from_min_size(row.left_bottom() + vec2(2.0, -ROW_HEIGHT), vec2(ICON_SIZE, ROW_HEIGHT));
    let builder = UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::left_to_right(Align::Center));
    ui.new_child(builder).add(Checkbox::without_text(&mut is_ticked)).accessible_name(name).changed()
}

impl TablePanel {
    pub(super) fn grid(&mut self, ui: &mut Ui, scope: Scope<'_>, entries: &[Listed]) -> Vec<Command> {
        let (columns, mut commands) = (std::mem::take(&mut self.columns), Vec::new());
        let frozen = vec2(NAME_COLUMN_WIDTH, HEADING_HEIGHT);
        let size = frozen + vec2(columns.len() as f32 * COLUMN_WIDTH, (self.rows.len() + 1) as f32 * ROW_HEIGHT);
        ScrollArea::both().id_salt(&self.kind).auto_shrink(false).show_viewport(ui, |ui, sight| {
            let origin = ui.allocate_space(size).1.min;
            let screen = sight.translate(origin.to_vec2());
            let (split, origin) = (screen.min + frozen, origin + frozen);
            let places = in_sight(sight.left(), sight.right() - frozen.x, COLUMN_WIDTH, columns.len());
            let shown = || columns.iter().enumerate().take(places.end).skip(places.start);
            let left = |place: usize| origin.x + place as f32 * COLUMN_WIDTH;
            let mut ids =
                clipped(ui, "ids", Rect::from_min_max(pos2(screen.left(), split.y), pos2(split.x, screen.bottom())));
            let mut cells = clipped(ui, "cells", Rect::from_min_max(split, screen.max));
            for row in in_sight(sight.top(), sight.bottom() - frozen.y, ROW_HEIGHT, self.rows.len()) {
                let Some(listed) = self.rows.get(row).and_then(|&place| entries.get(place)) else { continue };
                let top = origin.y + row as f32 * ROW_HEIGHT;
                let band = Rect::from_x_y_ranges(screen.x_range(), top..=top + ROW_HEIGHT);
                self.paint_band(ui, band.intersect(screen.with_min_y(split.y)), row, listed);
                commands.extend(self.id_cell(&mut ids, scope, band.with_max_x(split.x), listed));
                for (place, column) in shown() {
                    let rect = Rect::from_min_size(pos2(left(place), top), vec2(COLUMN_WIDTH, ROW_HEIGHT));
                    let id = FieldId { entry: listed.entry.clone(), keys: column.keys.clone() };
                    commands.extend(self.cell(&mut cells, scope, rect, id));
                }
            }
            let headings =
                clipped(ui, "headings", Rect::from_min_max(pos2(split.x, screen.top()), pos2(screen.right(), split.y)));
            for (place, column) in shown() {
                let rect = Rect::from_min_size(pos2(left(place), screen.top()), vec2(COLUMN_WIDTH, HEADING_HEIGHT));
                self.heading(&headings, rect, column);
            }
            self.corner(ui, screen, split, entries);
        });
        self.columns = columns;
        commands
    }

    fn paint_band(&self, ui: &Ui, band: Rect, row: usize, listed: &Listed) {
        let palette = Palette::of(ui);
        if self.ticked.contains(&listed.entry) {
            ui.painter().rect_filled(band, 0.0, palette.tinted(palette.info, 0.16));
        } else if row % 2 == 1 {
            ui.painter().rect_filled(band, 0.0, palette.raised);
        }
    }

    fn corner(&mut self, ui: &mut Ui, screen: Rect, split: Pos2, entries: &[Listed]) {
        let (rect, line) = (Rect::from_min_max(screen.min, split), Stroke::new(1.0, Palette::of(ui).line));
        ui.painter().hline(screen.x_range(), split.y, line);
        ui.painter().vline(split.x, screen.y_range(), line);
        let title = format!("Id ({} rows)", self.rows.len());
        self.sorter(ui, rect.with_min_x(rect.left() + ICON_SIZE), &title, &[]);
        let is_full = !self.rows.is_empty() && self.ticked.len() == self.rows.len();
        if tick_box(ui, rect, "Tick every row", is_full) {
            let all = self.rows.iter().filter(|_| !is_full).filter_map(|&place| entries.get(place));
            self.ticked = all.map(|listed| listed.entry.clone()).collect();
        }
    }

    fn heading(&mut self, ui: &Ui, rect: Rect, column: &Column) {
        let Some((key, groups)) = column.keys.split_last() else { return };
        let groups = groups.iter().map(|group| bare(group)).collect::<Vec<_>>().join(" / ");
        let above = ListRow {
            name: &groups,
            colour: Some(Palette::of(ui).faint),
            margins: [CELL_MARGIN, 0.0],
            ..ListRow::default()
        };
        above.paint(ui, rect.with_max_y(rect.bottom() - 0.8 * ROW_HEIGHT), false);
        self.sorter(ui, rect, &in_words(key), &column.keys).on_hover_ui(|ui| {
            ui.strong(column.keys.join("."));
            ui.label(column.description.replace('`', ""));
        });
    }

    fn sorter(&mut self, ui: &Ui, rect: Rect, title: &str, keys: &[String]) -> Response {
        let (palette, rect) = (Palette::of(ui), rect.with_min_y(rect.bottom() - ROW_HEIGHT));
        let response = ui.interact(rect, ui.make_persistent_id(keys), Sense::click());
        let name = || format!("Sort by {}", if keys.is_empty() { "id".into() } else { keys.join(".") });
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        let order = self.sort.as_ref().filter(|(sorted, _)| sorted == keys).map(|(_, is_reversed)| *is_reversed);
        let margins = [CELL_MARGIN, if order.is_some() { ICON_SIZE } else { 0.0 }];
        ListRow { name: title, colour: Some(palette.strong), margins, ..ListRow::default() }.paint(
            ui,
            rect,
            response.hovered(),
        );
        if let Some(is_reversed) = order {
            let icon = if is_reversed { Icon::Open } else { Icon::Up };
            icon.paint(ui.painter(), rect.with_min_x(rect.right() - ICON_SIZE), palette.info);
        }
        if response.clicked() {
            self.sort_by(keys);
            ui.ctx().request_repaint();
        }
        response
    }

    fn id_cell(&mut self, ui: &mut Ui, scope: Scope<'_>, rect: Rect, listed: &Listed) -> Option<Command> {
        let Listed { entry, pack, is_own, .. } = listed;
        if tick_box(ui, rect, &format!("Tick {}", entry.id), self.ticked.contains(entry)) && !self.ticked.remove(entry)
        {
            self.ticked.insert(entry.clone());
        }
        let (rect, name) = (rect.with_min_x(rect.left() + ICON_SIZE + 2.0), &*listed.title);
        let response = ui.interact(rect, ui.make_persistent_id(entry), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::RowHeader, true, &entry.id));
        let (note_colour, is_selected) = (is_own.then_some(Palette::of(ui).info), scope.selected == Some(entry));
        let note = if scope.settings.shows_ids { entry.id.clone() } else { scope.snapshot()?.pack_title(pack) };
        ListRow { name, note: &note, note_colour, is_selected, ..ListRow::default() }.paint(
            ui,
            rect,
            response.hovered(),
        );
        let mut command = response.clicked().then(|| Command::inspect(entry));
        response.context_menu(|ui| command = Verb::menu(ui, scope, entry));
        command
    }

    /// Its own field or, in a ticked row, that of every ticked row.
    fn reach(&self, id: &FieldId) -> Vec<FieldId> {
        if !self.ticked.contains(&id.entry) {
            return vec![id.clone()];
        }
        self.ticked.iter().map(|entry| FieldId { entry: entry.clone(), keys: id.keys.clone() }).collect()
    }

    fn cell(&mut self, ui: &mut Ui, scope: Scope<'_>, rect: Rect, id: FieldId) -> Option<Command> {
        let field = self.cells.remove(&id).unwrap_or_else(|| scope.snapshot()?.field(&id));
        let command = field.as_ref().and_then(|field| match self.live.as_ref() == Some(&id) {
            true => self.live_cell(ui, scope, rect, field),
            false => {
                self.still_cell(ui, scope, rect, field);
                None
            }
        });
        self.cells.insert(id, field);
        command
    }

    /// It comes to life when it is pointed at, unless another cell is in use.
    fn still_cell(&mut self, ui: &Ui, scope: Scope<'_>, rect: Rect, field: &Field) {
        let (palette, context) = (Palette::of(ui), ui.ctx());
        let text = scope.session.drafted(&field.id).or(field.value.as_ref()).map(summary).unwrap_or_default();
        let response = ui.interact(rect, ui.make_persistent_id(&field.id), Sense::click());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(text.clone()),
            ..WidgetInfo::labeled(Role::Cell, true, name_of(&field.id))
        });
        let origin = Origin::of(field);
        let colour = match origin {
            _ if field.provenance.can_revert => palette.info,
            Origin::Default | Origin::Inherited => palette.faint,
            _ => palette.text,
        };
        let margins = [CELL_MARGIN, 0.0];
        ListRow { name: &text, colour: Some(colour), margins, ..ListRow::default() }.paint(
            ui,
            rect,
            response.has_focus(),
        );
        if field.provenance.can_revert {
            origin.paint(ui, rect.left_center() + vec2(ICON_SIZE / 3.0, 0.0), colour);
        }
        let is_free = || context.dragged_id().is_none() && !context.text_edit_focused() && !context.any_popup_open();
        if response.clicked() || (response.hovered() && is_free()) {
            self.live = Some(field.id.clone());
            context.request_repaint();
        }
    }

    fn live_cell(&self, ui: &mut Ui, scope: Scope<'_>, rect: Rect, field: &Field) -> Option<Command> {
        let name = name_of(&field.id);
        let (room, corner) = rect.shrink(1.0).split_left_right_at_x(rect.right() - ICON_SIZE);
        let builder = UiBuilder::new().scope_id(ui.make_persistent_id((&field.id, "live"))).max_rect(room);
        let mut inside = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
        let input = Slot { scope, field, name: &name, is_cramped: true }.show(&mut inside);
        if field.provenance.can_revert {
            let revert = Icon::Revert.button_at(ui, corner, &format!("Revert {name}"));
            if revert.on_hover_ui(|ui| drop(provenance::explain(ui, scope, field))).clicked() {
                return Some(Command::Edit(Edit::Revert(self.reach(&field.id))));
            }
        }
        input.map(|input| input.upon(self.reach(&field.id)))
    }
}

fn name_of(id: &FieldId) -> String {
    format!("{} of {}", id.keys.join("."), bare(&id.entry.id))
}
