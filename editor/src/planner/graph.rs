//! The missions as boxes to drag and connect.

use authoring::kinds::SCENARIOS;
use authoring::{FieldEdit, LinkKind, MissionNode, StoryForm};
use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, Area, Button, Color32, Frame, Id, Key, Order, Pos2, Rect, Response, RichText, Role, ScrollArea, Sense,
    Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::area::{BOX, GraphArea, Scale, is_small};
use super::arrows::{self, Arrow, WAYS};
use crate::command::{Command, MissionPlace, Question};
use crate::form::entry_choices;
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, ICON_SIZE, LIST_WIDTH, MAP_FONT, Palette, ROW_HEIGHT};
use crate::widgets::{Chooser, Icon, ListRow, PickerItem};

/// In percent: how far on from the selected mission a new one is put.
const STRIDE: i32 = 34;

/// What a new mission is.
enum Stop {
    /// By its scenario's qualified id.
    Battle(String),
    NewMap,
    Interlude,
}

/// A mission that is about to be added.
struct Asking {
    at: [i32; 2],
    /// The key of the one that will lead to it, and how.
    from: Option<(String, LinkKind)>,
    chooser: Chooser,
    /// Whether the click that asked for it is over.
    is_armed: bool,
}

#[derive(Default)]
pub struct Graph {
    selected: Option<String>,
    /// The way that is being drawn from the selected mission.
    drawing: Option<LinkKind>,
    /// The mission that is being dragged, and where its centre has got to.
    carried: Option<(String, Pos2)>,
    asking: Option<Asking>,
    scale: Option<(Sizes, Scale)>,
    /// Where a mission with a new map has just been asked for.
    unpainted: Option<MissionPlace>,
    /// The keys of the missions when that was, so that the new one is selected once it is there.
    earlier: Option<Vec<String>>,
}

/// What a scale was worked out for: the number of missions, and the sizes of the panel and the picture.
type Sizes = (usize, Vec2, Option<Vec2>);

impl Graph {
    pub fn selected<'a>(&self, stops: &'a [MissionNode]) -> Option<&'a MissionNode> {
        let chosen = stops.iter().find(|stop| Some(&stop.key) == self.selected.as_ref());
        chosen.or(stops.iter().find(|stop| stop.is_start)).or(stops.first())
    }

    pub fn hint(&self) -> &'static str {
        match self.drawing {
            Some(_) => "Choose the mission that it leads to, or an empty spot for a new one. Escape gives up.",
            None => "Drag a mission to move it. Drag one of the words by it to another mission, to lead there.",
        }
    }

    /// Asks for a mission to follow the selected one: after a victory, unless something does already.
    pub fn ask_for_next(&mut self, stops: &[MissionNode]) {
        let from = self.selected(stops);
        let [x, y] = from.map_or([10 - STRIDE, 50], |stop| stop.at);
        let is_free = |[x, y]: &[i32; 2]| {
            stops.iter().all(|stop| (stop.at[0] - x).abs() > STRIDE / 2 || (stop.at[1] - y).abs() > 10)
        };
        let near = [1, 0, -1]
            .into_iter()
            .flat_map(|across| [0, -1, 1, -2, 2].map(|down| [x + across * STRIDE, y + down * 22]));
        let at =
            near.filter(|at| at.iter().all(|percent| (0..=100).contains(percent))).find(is_free).unwrap_or([50, 50]);
        let is_open = |stop: &&MissionNode| {
            stop.leads.iter().all(|lead| !matches!(lead.way, LinkKind::Victory | LinkKind::Choice))
        };
        self.ask(at, from.filter(is_open).map(|stop| (stop.key.clone(), LinkKind::Victory)));
    }

    fn ask(&mut self, at: [i32; 2], from: Option<(String, LinkKind)>) {
        self.asking = Some(Asking { at, from, chooser: Chooser::default(), is_armed: false });
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, story: &StoryForm, stops: &[MissionNode]) -> Option<Command> {
        let art = scope.snapshot().and_then(|packs| packs.value(story.entry(), &[crate::art::FIELD.into()]));
        let picture = art.and_then(|file| scope.picture(ui.ctx(), file.as_str()?)).map(|picture| picture.texture);
        let sizes = (stops.len(), ui.available_size(), picture.as_ref().map(TextureHandle::size_vec2));
        let is_new = self.scale.is_none_or(|(earlier, _)| earlier != sizes);
        self.scale.take_if(|_| is_new);
        let (_, scale) = *self.scale.get_or_insert_with(|| (sizes, Scale::new(stops, sizes.1, sizes.2)));
        let contents = |ui: &mut Ui| {
            let (ground, sheet) = backdrop(ui, scale, picture.as_ref());
            if let Some(stop) = self.selected(stops).filter(|_| is_new) {
                ui.scroll_to_rect(Rect::from_center_size(sheet.point(stop.at), 2.0 * BOX), None);
            }
            let mut changes = self.missions(ui, scope, story, stops, &ground, (sheet, scale.mission));
            changes.extend(self.add_mission(ui, scope, story, sheet));
            changes
        };
        let changes = ScrollArea::both().auto_shrink(false).show(ui, contents).inner;
        if let Some(new) =
            self.earlier.as_ref().and_then(|earlier| stops.iter().find(|stop| !earlier.contains(&stop.key)))
        {
            (self.selected, self.earlier) = (Some(new.key.clone()), None);
        }
        if let Some(place) = self.unpainted.take() {
            self.earlier = Some(stops.iter().map(|stop| stop.key.clone()).collect());
            return Some(Command::Ask(Question::NewMission(place)));
        }
        (!changes.is_empty()).then(|| Command::Edit(story.edit(&changes)))
    }

    fn missions(
        &mut self,
        ui: &mut Ui,
        scope: Scope<'_>,
        story: &StoryForm,
        stops: &[MissionNode],
        ground: &Response,
        (sheet, size): (GraphArea, Vec2),
    ) -> Vec<FieldEdit> {
        let (palette, mut changes) = (Palette::of(ui), Vec::new());
        let centre = |stop: &MissionNode| {
            self.carried
                .as_ref()
                .filter(|(key, _)| *key == stop.key)
                .map_or(sheet.point(stop.at), |dragged| sheet.0.clamp(dragged.1))
        };
        let boxes: Vec<Rect> = stops.iter().map(|stop| Rect::from_center_size(centre(stop), size)).collect();
        let selected = self.selected(stops).map(|stop| stop.key.clone()).unwrap_or_default();
        let crosses = paint_arrows(ui, stops, &boxes, &selected);
        let obstacles: Vec<Rect> = boxes.iter().copied().chain(crosses.iter().map(|(rect, ..)| *rect)).collect();
        let (mut is_landing, pointer) = (ground.clicked(), ui.input(|input| input.pointer.latest_pos()));
        let mut target = stops
            .iter()
            .zip(&boxes)
            .rfind(|(_, rect)| pointer.is_some_and(|at| rect.contains(at)))
            .map(|(stop, _)| stop);
        for (stop, &rect) in stops.iter().zip(&boxes) {
            let response = mission(ui, scope, story, stop, rect, stop.key == selected);
            if response.clicked() && self.drawing.is_some() {
                (is_landing, target) = (true, Some(stop));
            } else if response.clicked() || response.drag_started() {
                self.selected = Some(stop.key.clone());
            }
            if response.dragged() {
                let total = response.total_drag_delta().unwrap_or_default();
                self.carried = Some((stop.key.clone(), sheet.point(stop.at) + total));
            } else if let Some((key, at)) = self.carried.take_if(|(key, _)| *key == stop.key) {
                changes.push(story.move_mission(&key, sheet.percent(at)));
            }
        }
        changes.extend(
            crosses
                .into_iter()
                .filter(|(rect, name, _)| Icon::Remove.button_at(ui, *rect, name).clicked())
                .map(|button| button.2),
        );
        if let Some((stop, &rect)) = stops.iter().zip(&boxes).find(|(stop, _)| stop.key == selected) {
            is_landing |= self.handles(ui, stop, rect, &obstacles);
            if let Some((way, at)) = self.drawing.zip(pointer) {
                Arrow::new(rect, Rect::from_center_size(at, Vec2::ZERO), 0, &[]).paint(
                    ui.painter(),
                    way,
                    Stroke::new(2.0, arrows::colour(way, palette)),
                );
            }
        }
        let spot = pointer.filter(|at| ui.clip_rect().contains(*at)).map(|at| sheet.percent(at));
        match (self.drawing.take_if(|_| is_landing || ui.input(|input| input.key_pressed(Key::Escape))), target, spot) {
            (Some(way), Some(target), _) if is_landing => changes.push(story.connect(&selected, way, &target.key)),
            (Some(way), None, Some(at)) if is_landing => self.ask(at, Some((selected, way))),
            (None, None, Some(at)) if ground.double_clicked() => self.ask(at, None),
            _ => {}
        }
        changes
    }

    /// The words by the selected mission, each of which starts an arrow. Gives whether one has been dropped.
    fn handles(&mut self, ui: &mut Ui, stop: &MissionNode, rect: Rect, obstacles: &[Rect]) -> bool {
        let ways: Vec<_> =
            WAYS.into_iter().filter(|(way, ..)| *way != LinkKind::Defeat || stop.scenario.is_some()).collect();
        let (size, palette, mut is_dropped) = (vec2(6.5 * GAP, ICON_SIZE), Palette::of(ui), false);
        let row = vec2(ways.len() as f32 * (size.x + 2.0), size.y);
        let below = Align2::CENTER_TOP.anchor_size(rect.center_bottom() + vec2(0.0, GAP / 2.0), row);
        let lift = if stop.is_start { 2.5 * GAP } else { GAP / 2.0 };
        let above = Align2::CENTER_BOTTOM.anchor_size(rect.center_top() - vec2(0.0, lift), row);
        let hidden = |row: Rect| obstacles.iter().filter(|obstacle| obstacle.intersects(row)).count();
        let first = if hidden(above) < hidden(below) { above.min } else { below.min };
        for (place, (way, name, meaning)) in ways.into_iter().enumerate() {
            let colour = arrows::colour(way, palette);
            let words = RichText::new(name).font(MAP_FONT).color(colour);
            let button =
                Button::new(words).small().fill(palette.panel).stroke(Stroke::new(1.0, colour)).corner_radius(GAP);
            let slot = Rect::from_min_size(first + vec2(place as f32 * (size.x + 2.0), 0.0), size);
            ui.spacing_mut().button_padding.x = 0.0;
            let response =
                ui.place(slot, button.sense(Sense::click_and_drag())).accessible_name(format!("Lead on by {name}"));
            if response.clicked() || response.drag_started() {
                self.drawing = Some(way);
            }
            is_dropped |= response.drag_stopped();
            response.on_hover_text(format!("Drag this to a mission: {meaning}"));
        }
        is_dropped
    }

    /// Asks which battle the new mission has.
    fn add_mission(&mut self, ui: &Ui, scope: Scope<'_>, story: &StoryForm, sheet: GraphArea) -> Vec<FieldEdit> {
        let Some(mut asking) = self.asking.take().filter(|_| !ui.input(|input| input.key_pressed(Key::Escape))) else {
            return Vec::new();
        };
        let contents = |ui: &mut Ui| {
            ui.set_width(LIST_WIDTH);
            ui.strong("Which battle is fought there?");
            let battle = |PickerItem { name, note, value }| PickerItem { name, note, value: Stop::Battle(value) };
            let new = PickerItem { name: "A new map…".into(), note: "to paint now".into(), value: Stop::NewMap };
            let interlude = PickerItem {
                name: "An interlude".into(),
                note: "only words and choices".into(),
                value: Stop::Interlude,
            };
            asking.chooser.show(
                ui,
                "Search the scenarios",
                [new, interlude].into_iter().chain(entry_choices(scope, SCENARIOS, false).map(battle)),
            )
        };
        let area = Area::new(Id::unique("new mission")).order(Order::Foreground).fixed_pos(sheet.point(asking.at));
        let shown = area.show(ui.ctx(), |ui| Frame::popup(ui.style()).show(ui, contents).inner);
        let Some(scenario) = shown.inner else {
            let is_dismissed = std::mem::replace(&mut asking.is_armed, true) && shown.response.clicked_elsewhere();
            self.asking = (!is_dismissed).then_some(asking);
            return Vec::new();
        };
        let scenario = match scenario {
            Stop::Battle(scenario) => Some(scenario),
            Stop::Interlude => None,
            Stop::NewMap => {
                self.unpainted = Some(MissionPlace::In(story.entry().clone(), asking.at, asking.from));
                return Vec::new();
            }
        };
        let (key, mut changes) = story.add_mission(scenario.as_deref(), asking.at);
        changes.extend(asking.from.map(|(from, way)| story.connect(&from, way, &key)));
        self.selected = Some(key);
        changes
    }
}

/// What lies behind the missions. Dragging it pans the graph.
fn backdrop(ui: &mut Ui, scale: Scale, picture: Option<&TextureHandle>) -> (Response, GraphArea) {
    let (whole, ground) = ui.allocate_exact_size(scale.whole, Sense::CLICK | Sense::DRAG);
    ground.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The graph of missions"));
    if ground.dragged() {
        ui.scroll_with_delta_animation(ground.drag_delta(), ScrollAnimation::none());
    }
    let sheet = Rect::from_center_size(whole.center(), scale.sheet);
    ui.painter().rect_filled(whole, 0.0, Palette::of(ui).map);
    if let Some(picture) = picture {
        let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        ui.painter().image(picture.id(), sheet, all, Color32::WHITE.gamma_multiply(0.35));
    }
    (ground, GraphArea(sheet))
}

/// Gives the place, the name and the change of a button that removes each of the selected mission's.
fn paint_arrows(ui: &Ui, stops: &[MissionNode], boxes: &[Rect], selected: &str) -> Vec<(Rect, String, FieldEdit)> {
    let (palette, mut crosses) = (Palette::of(ui), Vec::new());
    for (stop, &from) in stops.iter().zip(boxes) {
        for (place, lead) in stop.leads.iter().enumerate() {
            let Some((other, &to)) = stops.iter().zip(boxes).find(|(other, _)| other.key == lead.to) else { continue };
            let is_returned = other.key != stop.key && other.leads.iter().any(|back| back.to == stop.key);
            let rank =
                usize::from(is_returned) + stop.leads.iter().take(place).filter(|other| other.to == lead.to).count();
            let (arrow, colour, is_own) =
                (Arrow::new(from, to, rank, boxes), arrows::colour(lead.way, palette), stop.key == selected);
            arrow.paint(ui.painter(), lead.way, Stroke::new(if is_own { 2.5 } else { 1.5 }, colour));
            let is_plain = matches!(lead.way, LinkKind::Victory | LinkKind::Defeat) || is_small(from);
            let words = if is_plain && !is_own { "" } else { &lead.label };
            if let Some(plate) = arrow.label(ui.painter(), words, colour, palette).filter(|_| is_own) {
                let cross = Rect::from_center_size(plate.center_top() - vec2(0.0, GAP * 1.2), Vec2::splat(ICON_SIZE));
                crosses.push((cross, format!("Remove the {} to {}", lead.label, other.name), lead.removal.clone()));
            }
        }
    }
    crosses
}

fn mission(
    ui: &Ui,
    scope: Scope<'_>,
    story: &StoryForm,
    stop: &MissionNode,
    rect: Rect,
    is_selected: bool,
) -> Response {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let response = ui.interact(rect, ui.make_persistent_id(&stop.key), Sense::click_and_drag());
    let field = story.entry().field(&["missions", &stop.key]);
    let problem = scope.snapshot().iter().flat_map(|packs| packs.problems()).find(|found| {
        let is_of_scenario = |entry| Some(entry) == stop.scenario.as_ref() && found.diagnostic.is_error();
        found.field.as_ref().is_some_and(|at| {
            (at.entry == field.entry && at.keys.starts_with(&field.keys)) || is_of_scenario(&at.entry)
        })
    });
    let problem = problem.map(|found| (&found.diagnostic.message, palette.of_problem(&found.diagnostic)));
    let edge = if is_selected || response.hovered() || response.has_focus() { palette.info } else { palette.line };
    let corner = if stop.scenario.is_some() { 2.0 * CORNER } else { rect.height() / 2.5 };
    let fill = if is_selected { palette.selection } else { palette.raised };
    painter.rect(rect, corner, fill, Stroke::new(1.5, problem.map_or(edge, |(_, colour)| colour)), StrokeKind::Inside);
    let is_end = stop.leads.iter().all(|lead| !matches!(lead.way, LinkKind::Victory | LinkKind::Choice));
    let note = match &stop.scenario {
        _ if problem.is_some() => "has a problem",
        _ if is_end => "wins the campaign",
        Some(_) => "battle",
        None => "interlude",
    };
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(note.to_owned()),
        ..WidgetInfo::selected(Role::Button, true, is_selected, format!("Mission {}", stop.name))
    });
    if is_small(rect) {
        let mut job = LayoutJob::simple_singleline(stop.name.clone(), MAP_FONT, palette.strong);
        job.wrap = TextWrapping::truncate_at_width(rect.width() - GAP);
        let name = painter.layout_job(job);
        painter.galley(rect.center() - name.size() / 2.0, name, palette.strong);
    } else {
        let line = |down: f32| Rect::from_min_size(rect.min + vec2(2.0, down), vec2(BOX.x - 4.0, ROW_HEIGHT));
        let note = ListRow { note, note_colour: problem.map(|(_, colour)| colour), ..ListRow::default() };
        ListRow { name: &stop.name, colour: Some(palette.strong), ..ListRow::default() }.paint(ui, line(2.0), false);
        note.paint(ui, line(ROW_HEIGHT), false);
    }
    if stop.is_start {
        painter.text(rect.left_top() + vec2(2.0, -2.0), Align2::LEFT_BOTTOM, "Start", MAP_FONT, palette.strong);
    }
    response.on_hover_text(problem.map_or(stop.name.clone(), |(message, _)| message.replace('`', "")))
}
