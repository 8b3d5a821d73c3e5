//! What a scenario fixes for the length of a battle, worked out once from the content.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use battle::board::Cell;
use battle::story::{Arrivals, Story};
use battle::view::{Board, Rgb};
use battle::{Attachment, Colour, Owner, Scripts, Seed, SideId, Teams, briefing};
use content::Entry;
use content::Text;
use content::diagnostic::{Code, Diagnostic, Outcome, capitalised};
use content::pack::Name;

use super::buildings::Building;
use super::catalogue::{Catalogue, UNEXPLORED};
use super::chart::{Chart, Drawing};
use super::forces::StartingForces;
use super::hooks::Hook;
use super::kinds::{Faction, Player, Rules, Scenario, Side, UnitType};
use super::players::Lore;
use super::unit::Unit;

pub struct SideSetup {
    pub key: Name,
    pub name: Text,
    pub team: Option<Name>,
    pub faction: Option<Name>,
    pub colour: Rgb,
    pub player: Player,
    pub sites: Vec<Cell>,
}

/// The table of rolls, which is never empty.
pub struct RollTable {
    pub rolls: Vec<i32>,
    pub weights: Vec<i32>,
}

pub struct Setup {
    pub scripts: Arc<Scripts>,
    pub scenario: Name,
    pub title: Text,
    /// Told at the start.
    pub briefing: Vec<Text>,
    pub seed: Option<Seed>,
    pub story: Arc<Story>,
    pub rules: Rules,
    pub luck: RollTable,
    pub catalogue: Catalogue,
    pub chart: Chart,
    /// As it starts, with nothing hidden.
    pub board: Arc<Board>,
    pub sides: Vec<SideSetup>,
    pub teams: Teams,
    /// As they start.
    pub units: Vec<Unit>,
    /// Those that the scenario lists, as they start.
    pub buildings: Vec<Building>,
    /// The specials of the battle and of its sides, but for those of terrain.
    pub attachments: Vec<(Owner, Arc<Attachment>)>,
    /// The specials of each terrain, by ground, and whether the map starts with it.
    pub terrain_attachments: Vec<(Vec<Arc<Attachment>>, bool)>,
    /// The specials of each type of unit, by its place in the catalogue.
    pub type_attachments: Vec<Vec<Arc<Attachment>>>,
    /// The specials that the scenario gives single units, by their ids.
    piece_attachments: HashMap<Name, Vec<Arc<Attachment>>>,
    arrivals: Arrivals,
    pub lore: Lore,
}

impl RollTable {
    pub fn average(&self) -> i32 {
        let weights = || self.weights.iter().map(|&weight| i64::from(weight));
        let (sum, total): (i64, i64) =
            (weights().zip(&self.rolls).map(|(weight, &roll)| weight * i64::from(roll)).sum(), weights().sum());
        content::number::narrow((sum + total / 2) / total)
    }

    fn new(rules: &Rules) -> Self {
        let listed = rules
            .combat
            .luck
            .iter()
            .filter_map(|(roll, &weight)| Some((roll.parse::<u16>().ok()?.into(), weight.into())));
        let mut table: Vec<(i32, i32)> = listed.filter(|(_, weight)| *weight > 0).take(10_000).collect();
        table.sort_unstable();
        table.extend(table.is_empty().then_some((10, 1)));
        let (rolls, weights) = table.into_iter().unzip();
        Self { rolls, weights }
    }
}

impl Setup {
    pub fn new(scripts: &Arc<Scripts>, entry: &Entry, scenario: &Scenario) -> Outcome<Self> {
        let (content, rules) = (&*scripts.content, scenario.rules.0.clone());
        let catalogue = Catalogue::new(content);
        let chart =
            Drawing::of_scenario(content, entry, scenario).and_then(|map| Chart::read(content, &catalogue, map).ok());
        let chart = chart
            .ok_or_else(|| Diagnostic::error(Code::BadMap, format!("the map of `{}` cannot be used", entry.id)))?;
        let StartingForces { chart, units, buildings, .. } =
            StartingForces::new(content, &catalogue, entry, scenario, chart);
        let attach = |specials| Attachment::all(specials, &entry.id, scripts);
        let specials = Attachment::overlay(&attach(&rules.specials), &attach(&scenario.specials));
        let used: BTreeSet<usize> = chart.grid.cells().map(|cell| chart.grounds[cell].into()).collect();
        let of_terrain = |(ground, (id, terrain)): (usize, (&Name, &super::catalogue::Ground))| {
            (
                Attachment::all(&terrain.terrain.specials, id, scripts),
                ground > UNEXPLORED.into() && used.contains(&ground),
            )
        };
        let of_type = |id| {
            content.get::<UnitType>(id).map(|unit| Attachment::all(&unit.figures.specials, &unit.entry.id, scripts))
        };
        let mut setup = Self {
            scripts: scripts.clone(),
            scenario: entry.id.clone(),
            title: content.name_of(content::SCENARIOS, entry).capitalised(),
            briefing: briefing(entry, scenario.objective.as_deref(), scenario.tutorial.as_ref()),
            seed: scenario.seed.clone(),
            story: Arc::new(scenario.story.clone()),
            arrivals: Arrivals::of(&scenario.story, &entry.id, scripts),
            lore: Lore::default(),
            luck: RollTable::new(&rules),
            board: Arc::new(super::view::board(&catalogue, chart.grid, |cell| Some(chart.grounds[cell]))),
            sides: Vec::new(),
            teams: scenario.teams(),
            buildings,
            attachments: specials.into_iter().map(|attachment| (Owner::Battle, attachment)).collect(),
            terrain_attachments: catalogue.grounds.iter().enumerate().map(of_terrain).collect(),
            type_attachments: catalogue.designs.keys().map(|id| of_type(id).unwrap_or_default()).collect(),
            piece_attachments: units.iter().map(|(unit, specials)| (unit.id.clone(), attach(specials))).collect(),
            units: units.into_iter().map(|(unit, _)| unit).collect(),
            rules,
            catalogue,
            chart,
        };
        scenario.sides.iter().for_each(|(key, side)| setup.add_side(key, side));
        Ok(setup)
    }

    fn add_side(&mut self, key: &Name, side: &Side) {
        let (scripts, index) = (&self.scripts, SideId(self.sides.len()));
        let faction = side.faction.as_ref().and_then(|faction| scripts.content.get::<Faction>(faction));
        let taken: Vec<Rgb> = self.sides.iter().map(|side| side.colour).collect();
        self.sides.push(SideSetup {
            key: key.clone(),
            name: Text::of(
                content::SCENARIOS,
                &self.scenario,
                &side.name.clone().unwrap_or_else(|| capitalised(&key.replace('-', " "))),
            ),
            team: side.team.clone(),
            faction: faction.map(|faction| faction.entry.id.clone()),
            colour: Colour::unlike(side.colour.as_ref().or(faction.map(|faction| &faction.fields.colour)), &taken),
            player: side.player.unwrap_or(self.rules.players.default),
            sites: side.sites.iter().map(|&site| site.into()).collect(),
        });
        let inherited = faction.map(|faction| Attachment::all(&faction.specials, &faction.entry.id, scripts));
        let attached = Attachment::all(&side.specials, &self.scenario, scripts);
        let attached = Attachment::overlay(&inherited.unwrap_or_default(), &attached);
        let plays = |attached: &Arc<Attachment>| {
            attached.special.hooks.iter().any(|&(hook, _)| hook == Hook::PlanTurn as usize)
        };
        let has_player = side.player.is_some() || attached.iter().any(plays);
        let mut shared = Attachment::all(&self.rules.sides.specials, &self.scenario, scripts);
        shared.retain(|special| !(has_player && plays(special)));
        let specials = Attachment::overlay(&shared, &attached);
        self.attachments.extend(specials.into_iter().map(|attachment| (Owner::Side(index), attachment)));
    }

    pub fn specials_of(&self, unit: &Unit) -> Vec<Arc<Attachment>> {
        let id = unit.counted_id();
        let attached = self.piece_attachments.get(id).map_or_else(|| self.arrivals.specials_of(id), Vec::as_slice);
        Attachment::overlay(&self.type_attachments[unit.derived.design], attached)
    }

    /// The turn after which the battle ends, at the latest.
    pub fn last_turn(&self) -> i32 {
        if self.rules.battle.open_ended { self.rules.battle.longest } else { self.rules.battle.max_turns }
    }
}
