//! The author's panel for a war: its map to draw, beside the chosen place, the powers, the rules and the specials.

mod chart;

use authoring::kinds::{CAMPAIGNS, SCENARIOS};
use authoring::{Edit, EntryId, Field};
use eframe::egui::{CentralPanel, Frame, Label, Panel, RichText, ScrollArea, Ui, vec2};
use game::campaign::Start;

use self::chart::{Chart, Place, WAR, new_war};
use crate::command::{Command, MenuAction};
use crate::form::{entry_choices, entry_field, from_right};
use crate::panels::Excerpt;
use crate::prose::problems;
use crate::scope::Scope;
use crate::session::{Launch, fresh_seed};
use crate::theme::{GAP, Palette};
use crate::widgets::route_map::{RouteMap, Stop, Touch};
use crate::widgets::{heading, main_button, opener, picker};

const SIDE_WIDTH: f32 = 420.0;
const PLACE: &[&str] = &["name", "income", "yard", "forces", "battlefield", "description", "art"];
const POWER: &[&str] =
    &["name", "faction", "colour", "treasury", "sensors", "hidden", "shows-only", "caution", "favours", "description"];
const RULES: &[&str] = &[
    "battlefield",
    "turns",
    "places-to-win",
    "taken-by",
    "sieges",
    "repair-share",
    "upkeep",
    "battle-size",
    "computer-income",
    "refits",
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Move,
    Add,
    Join,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Place,
    Powers,
    Rules,
    Specials,
}

/// Asks whether a new campaign is to be a war, and where its battles are fought.
#[derive(Default)]
pub struct NewWar {
    is_wanted: bool,
    /// Its qualified id.
    battlefield: Option<String>,
}

impl NewWar {
    pub fn is_wanted(&mut self, ui: &mut Ui, scope: Scope<'_>) -> bool {
        ui.radio_value(&mut self.is_wanted, false, "A story, from mission to mission");
        ui.radio_value(&mut self.is_wanted, true, "A war, over a map of places");
        if self.is_wanted {
            let first = || Some(entry_choices(scope, SCENARIOS, false).next()?.value);
            self.battlefield = self.battlefield.take().or_else(first);
            ui.horizontal(|ui| entry_field(ui, scope, "Battlefield", SCENARIOS, &mut self.battlefield));
            ui.weak("Fleets and armies that meet fight on this scenario's map, in place of its own forces.");
        }
        self.is_wanted
    }

    pub fn making(&self, scope: Scope<'_>, name: &str) -> Option<Command> {
        let battlefield = self.battlefield.as_ref().filter(|_| !name.is_empty())?;
        Some(Command::Edit(new_war(scope.snapshot()?, name, battlefield)))
    }
}

#[derive(Default)]
pub struct WarPlanner {
    /// With the campaign's form, and the load and the campaign that both are from.
    chart: Option<(Chart, Field)>,
    read: Option<(u64, EntryId)>,
    /// Whether the graph of the war's missions is in front.
    shows_missions: bool,
    tool: Tool,
    page: Page,
    /// The keys of the chosen place and power.
    place: Option<String>,
    power: Option<String>,
    excerpt: Excerpt,
}

impl WarPlanner {
    /// `None` unless the campaign is a war, and its map is in front.
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, campaign: &EntryId) -> Option<Vec<Command>> {
        let (snapshot, read) = (scope.snapshot()?, Some((scope.state.loads, campaign.clone())));
        if self.read != read {
            (self.chart, self.read) =
                (Chart::read(snapshot, campaign).and_then(|it| Some((it, snapshot.form(campaign)?))), read);
        }
        let (chart, form) = self.chart.take_if(|_| !self.shows_missions)?;
        let bar = Frame::NONE.fill(Palette::of(ui).panel).inner_margin(vec2(GAP, GAP * 0.75));
        let strip = Panel::top("war's strip").frame(bar);
        let mut commands = strip.show(ui, |ui| ui.horizontal_wrapped(|ui| self.strip(ui, scope, &chart)).inner).inner;
        let side = Panel::right("war's pages").frame(bar).resizable(false).exact_size(SIDE_WIDTH);
        commands.extend(side.show(ui, |ui| self.pages(ui, scope, &chart, &form)).inner);
        let hint = match self.tool {
            Tool::Move => {
                "Click a place to change it, or drag it elsewhere. A square is a yard, and the number is the income."
            }
            Tool::Add => "Click where a new place is to be. It is joined to the chosen one.",
            Tool::Join => "Drag from one place to another, or click them in turn, to lay a route or to take it away.",
        };
        Panel::bottom("war's status").frame(bar).resizable(false).show(ui, |ui| ui.add(Label::new(hint).truncate()));
        commands.extend(CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.map(ui, scope, &chart)).inner);
        self.chart = Some((chart, form));
        Some(commands)
    }

    /// Beside the graph of a war's missions, the way back to its map.
    pub fn way_back(&mut self, ui: &mut Ui) {
        self.shows_missions &= self.chart.is_some() && !ui.button("The war's map").clicked();
    }

    fn chosen<'a>(&self, chart: &'a Chart) -> Option<&'a Place> {
        chart.places.iter().find(|place| Some(&place.key) == self.place.as_ref())
    }

    fn strip(&mut self, ui: &mut Ui, scope: Scope<'_>, chart: &Chart) -> Vec<Command> {
        let mut commands =
            Vec::from_iter([MenuAction::Undo, MenuAction::Redo].into_iter().filter_map(|it| it.button(ui, scope)));
        ui.separator();
        let button = opener(ui, "Which campaign", Some(&scope.title(&chart.entry)), 18.0 * GAP);
        commands.extend(
            picker(&button, || entry_choices(scope, CAMPAIGNS, false))
                .map(|id| Command::Plan(EntryId::new(CAMPAIGNS, &id))),
        );
        commands.extend(MenuAction::NewCampaign.button(ui, scope));
        ui.separator();
        for (tool, name) in [(Tool::Move, "Choose and move"), (Tool::Add, "Add places"), (Tool::Join, "Lay routes")] {
            if ui.selectable_value(&mut self.tool, tool, name).clicked() && tool == Tool::Join {
                self.place = None;
            }
        }
        ui.separator();
        self.shows_missions |= ui.button("Its missions").clicked();
        let power = chart.powers.iter().find(|it| Some(&it.key) == self.power.as_ref()).or(chart.powers.first());
        let play = |ui: &mut Ui| {
            let name = format!("Play as {}", power.map_or("nobody", |power| &power.name));
            ui.add_enabled(!scope.state.is_broken(), main_button(ui, name)).clicked()
        };
        if from_right(ui, play) {
            let mut start = Start::default();
            (start.power, start.seed) = (power.map(|power| power.key.clone()), Some(fresh_seed("").as_str().into()));
            commands.push(Command::Play(Launch::Campaign(chart.entry.id.clone(), start.into())));
        }
        commands
    }

    fn map(&mut self, ui: &mut Ui, scope: Scope<'_>, chart: &Chart) -> Option<Command> {
        let (palette, chosen) = (Palette::of(ui), self.chosen(chart));
        let picture = |file: &Option<String>| scope.picture(ui.ctx(), file.as_ref()?);
        let stop = |place: &Place| {
            let owner = chart.powers.iter().find(|power| Some(&power.key) == place.owner.as_ref());
            let (colour, pieces) =
                (owner.map_or(palette.faint, |it| palette.adopt(it.colour)), place.forces.values().sum::<i64>());
            Stop {
                name: place.name(),
                caption: format!("Place {}", place.name()),
                at: place.at,
                colour,
                picture: picture(&place.art),
                income: place.income,
                has_yard: place.yard > 0,
                is_dim: false,
                badges: Vec::from_iter((pieces > 0).then(|| (content::diagnostic::counted(pieces, "piece"), colour))),
                ring: chosen.filter(|chosen| chosen.key == place.key).map(|_| palette.strong),
            }
        };
        let map = RouteMap {
            name: "The war's map".into(),
            stops: chart.places.iter().map(stop).collect(),
            routes: chart.routes(),
            backdrop: picture(&chart.art),
            drags_lines: self.tool == Tool::Join,
            ..RouteMap::default()
        };
        let at = |index: usize| chart.places.get(index);
        let (place, command) = match (map.show(ui)?, self.tool, chosen) {
            (Touch::Space(at), Tool::Add, _) if scope.session.is_settled() => {
                let (key, edit) = chart.add_place(at, chosen);
                (Some(key), Some(Command::Edit(edit)))
            }
            (Touch::Space(_), Tool::Add, _) => return None,
            (Touch::Space(_), ..) => (None, None),
            (Touch::Line(from, to), ..) => (None, Some(Command::Edit(chart.toggle_route(at(from)?, at(to)?)))),
            (Touch::Stop(to), Tool::Join, Some(from)) if from.key != at(to)?.key => {
                (None, Some(Command::Edit(chart.toggle_route(from, at(to)?))))
            }
            (Touch::Stop(index), ..) => (Some(at(index)?.key.clone()), None),
            (Touch::Moving(index, to), ..) => {
                let key = &at(index)?.key;
                (
                    Some(key.clone()),
                    Some(Command::Drag(Edit::Set(vec![(chart.field(&["places", key, "at"]), to.into())]))),
                )
            }
        };
        (self.place, self.page) = (place, Page::Place);
        command
    }

    fn pages(&mut self, ui: &mut Ui, scope: Scope<'_>, chart: &Chart, form: &Field) -> Vec<Command> {
        ui.horizontal(|ui| {
            for (page, name) in
                [(Page::Place, "Place"), (Page::Powers, "Powers"), (Page::Rules, "Rules"), (Page::Specials, "Specials")]
            {
                ui.selectable_value(&mut self.page, page, name).accessible_name(format!("{name} page"));
            }
        });
        ui.separator();
        let area = ScrollArea::vertical().id_salt(self.page as u8).auto_shrink(false);
        let page = |ui: &mut Ui| match (self.page, self.chosen(chart)) {
            (Page::Place, Some(place)) => self.place_page(ui, scope, chart, form, place),
            (Page::Place, None) => {
                heading(ui, "Draw the war");
                ui.label("Add places and lay routes between them. Then click a place to give it an owner, an income, a yard and forces.");
                Vec::from_iter(problems(ui, scope, &chart.entry.field(&[])))
            }
            (Page::Powers, _) => self.powers_page(ui, scope, chart, form),
            (Page::Rules, _) => {
                let mut commands = self.fields(ui, scope, form, &[], &["name", "description", "art"]);
                commands.extend(self.fields(ui, scope, form, &[WAR], RULES));
                commands
            }
            (Page::Specials, _) => {
                ui.weak("A special acts between battles: give it a `when` and something to `do`. Piece specials go into every battle with every piece.");
                self.fields(ui, scope, form, &[], &["specials", "piece-specials", "variables"])
            }
        };
        area.show(ui, page).inner
    }

    /// Some of the fields that are under `path` in the campaign.
    fn fields(&mut self, ui: &mut Ui, scope: Scope<'_>, form: &Field, path: &[&str], keys: &[&str]) -> Vec<Command> {
        let is_at = |inner: &Field, key: &str| inner.id.keys.last().is_some_and(|last| last == key);
        let outer = path.iter().try_fold(form, |outer, key| outer.children.iter().find(|inner| is_at(inner, key)));
        outer.map(|outer| self.excerpt.show(ui, scope, outer, keys)).unwrap_or_default()
    }

    fn place_page(
        &mut self,
        ui: &mut Ui,
        scope: Scope<'_>,
        chart: &Chart,
        form: &Field,
        place: &Place,
    ) -> Vec<Command> {
        let mut edit = None;
        ui.horizontal(|ui| {
            heading(ui, place.name());
            let remove =
                |ui: &mut Ui| ui.add_enabled(chart.places.len() > 2, eframe::egui::Button::new("Remove the place"));
            edit = from_right(ui, remove).clicked().then(|| chart.remove_place(place));
        });
        let mut commands = Vec::from_iter(problems(ui, scope, &chart.field(&["places", &place.key])));
        ui.horizontal_wrapped(|ui| {
            ui.label("Owner");
            for power in chart.powers.iter().map(Some).chain([None]) {
                let (is_its, name) =
                    (power.map(|it| &it.key) == place.owner.as_ref(), power.map_or("Nobody", |it| &it.name));
                if ui.selectable_label(is_its, name).accessible_name(format!("Owned by {name}")).clicked() && !is_its {
                    edit = Some(chart.set_owner(place, power));
                }
            }
        });
        commands.extend(self.fields(ui, scope, form, &[WAR, "places", &place.key], PLACE));
        commands.extend(edit.map(Command::Edit));
        commands
    }

    fn powers_page(&mut self, ui: &mut Ui, scope: Scope<'_>, chart: &Chart, form: &Field) -> Vec<Command> {
        let chosen = chart.powers.iter().find(|it| Some(&it.key) == self.power.as_ref()).or(chart.powers.first());
        let mut commands = Vec::new();
        ui.horizontal_wrapped(|ui| {
            for power in &chart.powers {
                let name = RichText::new(&power.name).color(Palette::of(ui).adopt(power.colour));
                let button = ui.selectable_label(chosen.is_some_and(|chosen| chosen.key == power.key), name);
                button
                    .accessible_name(format!("Power {}", power.name))
                    .clicked()
                    .then(|| self.power = Some(power.key.clone()));
            }
            if chart.powers.len() < 8 && ui.button("Add a power").clicked() {
                let edit = chart.add_power();
                self.power = if let Edit::Add { key, .. } = &edit { key.clone() } else { None };
                commands.push(Command::Edit(edit));
            }
        });
        if let Some(power) = chosen {
            commands.extend(problems(ui, scope, &chart.field(&["powers", &power.key])));
            commands.extend(self.fields(ui, scope, form, &[WAR, "powers", &power.key], POWER));
            let is_removed = chart.powers.len() > 2 && ui.button("Remove the power").clicked();
            commands.extend(is_removed.then(|| Command::Edit(chart.remove_power(power))));
        }
        commands
    }
}
