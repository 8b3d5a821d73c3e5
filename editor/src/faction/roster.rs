//! A faction's ships or units, and the templates that more are made from.

use authoring::{Edit, EntryId, Listed, Snapshot};
use eframe::egui::{Color32, ScrollArea, TextEdit, Ui, Vec2};

use crate::command::{Command, MenuAction, Verb};
use crate::form::art::{claim_drop, grid, portrait, tile};
use crate::form::{Slot, from_right};
use crate::scope::Scope;
use crate::theme::{GAP, Palette};
use crate::widgets::{Icon, Query, heading};

const ROW_HEIGHT: f32 = 34.0;
/// The list scrolls past so many.
const MOST_IN_SIGHT: f32 = 7.0;

#[derive(Default)]
pub struct Roster {
    members: Vec<EntryId>,
    typed: String,
}

/// A piece that was made for this roster alone goes with its place there.
fn dismissal(snapshot: &Snapshot, faction: &EntryId, place: usize, member: &EntryId) -> Edit {
    let is_own = snapshot.entries(&member.kind).iter().any(|listed| listed.entry == *member && listed.is_own);
    match is_own && snapshot.uses(member).len() == 1 {
        true => Edit::Delete(member.clone()),
        false => Edit::Remove(faction.field(&["roster", &place.to_string()])),
    }
}

fn row(
    ui: &mut Ui,
    scope: Scope<'_>,
    faction: &EntryId,
    (place, member): (usize, &EntryId),
    colour: Color32,
) -> Option<Command> {
    let (snapshot, title) = (scope.snapshot()?, scope.title(member));
    let rect = ui.allocate_space(Vec2::splat(ROW_HEIGHT - 4.0)).1;
    portrait(ui, scope, member, rect, colour);
    if ui.rect_contains_pointer(rect.with_max_x(ui.max_rect().right())) {
        claim_drop(ui.ctx(), member.clone());
    }
    from_right(ui, |ui| {
        let is_removed = Icon::Remove.button(ui, &format!("Remove {title}")).clicked() && scope.session.is_settled();
        let designs = ui.button("Design").accessible_name(format!("Design {title}")).clicked();
        let points = snapshot.value(member, &["points".into()]).and_then(|points| points.as_i64());
        points.into_iter().for_each(|points| drop(ui.weak(content::diagnostic::counted(points, "point"))));
        let name = snapshot.field(&member.field(&["name"])).filter(|field| field.value.is_some());
        let renaming = match &name {
            Some(field) => Slot { scope, field, name: &format!("Name of piece {}", place + 1), is_cramped: false }
                .show(ui)
                .map(|it| it.upon(vec![field.id.clone()])),
            None => {
                ui.with_layout(eframe::egui::Layout::left_to_right(eframe::egui::Align::Center), |ui| ui.label(&title));
                None
            }
        };
        let removal = is_removed.then(|| Command::Edit(dismissal(snapshot, faction, place, member)));
        removal.or(designs.then(|| Command::OnEntry(Verb::Design, member.clone()))).or(renaming)
    })
}

impl Roster {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, faction: &EntryId, colour: Color32) -> Option<Command> {
        let (snapshot, kind) = scope.snapshot().and_then(|packs| Some((packs, packs.piece_kind()?)))?;
        let ids: Vec<String> = serde_json::from_value(snapshot.value(faction, &["roster".into()])?).unwrap_or_default();
        let was_empty =
            std::mem::replace(&mut self.members, ids.iter().map(|id| EntryId::new(kind, id)).collect()).is_empty();
        if was_empty != self.is_empty() {
            ui.ctx().request_repaint();
        }
        heading(ui, format!("2. Its {kind}"));
        let list = |ui: &mut Ui| {
            let rows = self.members.iter().enumerate();
            rows.map(|member| {
                ui.push_id(member.1, |ui| ui.horizontal(|ui| row(ui, scope, faction, member, colour)).inner).inner
            })
            .fold(None, Option::or)
        };
        // Its height is fixed, so that the templates stay under the pointer as it fills.
        let height = (MOST_IN_SIGHT * ROW_HEIGHT).min(ui.available_height() * 0.4);
        let command = ScrollArea::vertical().id_salt("members").max_height(height).auto_shrink(false).show(ui, |ui| {
            if self.members.is_empty() {
                ui.weak(format!(
                    "Click a template below to give it a {} of its own. Three or four make a good start.",
                    scope.noun(kind)
                ));
            }
            list(ui)
        });
        ui.separator();
        ui.horizontal(|ui| {
            ui.strong("Add one from a template");
            ui.add(TextEdit::singleline(&mut self.typed).hint_text("Search").desired_width(22.0 * GAP))
                .accessible_name("Search the templates");
        });
        let (query, mut templates) = (Query::new(&self.typed), snapshot.usable(kind));
        templates.retain(|it| !self.members.contains(&it.entry) && query.matches(&[&it.title, &it.entry.id]));
        let draw = |ui: &mut Ui, listed: &&Listed| {
            let (response, rect) = tile(ui, (&listed.title, &format!("Add one like {}", listed.title)), None, false);
            if !portrait(ui, scope, &listed.entry, rect, colour) {
                ui.painter().circle_filled(rect.center(), rect.width() / 4.0, Palette::of(ui).line);
            }
            response.clicked()
        };
        // Until the last one is there, the next could be given its id.
        let template = grid(ui, &templates, ui.available_height(), draw).filter(|_| scope.session.is_settled());
        let adding = |template: &&Listed| match snapshot.own() {
            Some(_) => Command::Edit(snapshot.recruiting(faction, &template.entry).1),
            None => MenuAction::StartMod.into(),
        };
        template.map(adding).or(command.inner)
    }
}
