//! Where battles are fought: a scenario as it is written, or the fair arena, which is made in memory.

use std::cmp::Reverse;

use battle::board::{Cell, Grid};
use content::pack::bare;
use content::{Json, RULES, SCENARIOS};
use game::Game;
use game::study::FleetStudy;
use ground::census::{Census, TerrainUse};
use serde_json::json;

use super::shop::{Dice, Force, Item, Shop};
use super::stock::Stock;

/// The share of the middle of each of the arena's maps that is other terrain.
const ROUGHNESS: [f64; 4] = [0.0, 0.15, 0.25, 0.35];
const WIDTH: i32 = 14;
const LEAST_HEIGHT: i32 = 9;
/// The columns at each end in which an army stands.
const DEPTH: i32 = 3;
const SYMBOLS: &str = ".abcdefg";
/// On the ground, a battle in the arena is drawn after so many turns.
const TURNS: i32 = 20;
/// The most pieces in a force of a study or a search, in space and on the ground.
const MOST_PIECES: [i64; 2] = [200, 90];

#[derive(Clone, Default)]
pub(super) struct Venue {
    /// A scenario of the game. For one that is made, it is only asked about computer players.
    pub scenario: String,
    /// The fields of a scenario that no pack has.
    pub made: Option<Json>,
    /// What lets the game's settings of rules take effect in it.
    pub settings: Vec<String>,
    /// On a made map, the cells of each side's first piece, its second and so on.
    spots: Vec<[Cell; 2]>,
}

/// The paths that a game's settings set, each with its value.
pub(super) fn settings_of(game: &Game) -> impl Iterator<Item = (&str, &str)> {
    game.settings().iter().filter_map(|setting| setting.split_once('='))
}

/// The path at which a scenario has a value of its own in place of the rule at `path`.
pub(super) fn own_rule(game: &Game, scenario: &str, path: &str) -> Option<String> {
    let own = path.strip_prefix(RULES)?.starts_with('.').then(|| format!("{SCENARIOS}.{scenario}.{path}"))?;
    (game.show(&own).ok()? != game.show(path).ok()?).then_some(own)
}

impl Venue {
    pub fn written(game: &Game, scenario: &str) -> Self {
        let is_set = |own: &String| {
            let full = |path: &str| game.content().full_path(path).ok();
            settings_of(game).any(|(path, _)| path.starts_with(SCENARIOS) && full(path) == full(own))
        };
        let repeated =
            |(path, value)| Some(format!("{}={value}", own_rule(game, scenario, path).filter(|own| !is_set(own))?));
        Self {
            scenario: scenario.into(),
            settings: settings_of(game).filter_map(repeated).collect(),
            ..Self::default()
        }
    }

    /// A force as the `pieces` of the side with this index.
    pub fn pieces(&self, side: usize, force: &Force) -> Json {
        let key = |id: &str| match force.pieces.keys().filter(|other| bare(other) == bare(id)).count() {
            1 => bare(id).to_owned(),
            _ => id.replace(':', "-"),
        };
        if self.spots.is_empty() {
            return force.pieces.iter().map(|(id, count)| (key(id), json!({"type": id, "count": count}))).collect();
        }
        let units = force.pieces.iter().flat_map(|(id, &count)| std::iter::repeat_n(id, count as usize));
        let placed = |(number, (id, spot)): (usize, (&String, &[Cell; 2]))| {
            (format!("{}-{}", key(id), number + 1), json!({"type": id, "at": spot[side % 2]}))
        };
        units.zip(&self.spots).enumerate().map(placed).collect()
    }
}

/// A place where neither side has the better of it.
pub(super) struct FairArena<'a> {
    /// Battles go round these.
    pub venues: Vec<Venue>,
    /// The most pieces of a side.
    pub room: i32,
    /// On the ground, the terrain that most of it is.
    floor: Option<&'a TerrainUse>,
}

impl FairArena<'_> {
    pub fn admits(&self, piece: &str) -> bool {
        self.floor.is_none_or(|floor| floor.open_to.contains(piece))
    }
}

/// A map whose halves are alike. `terrain` starts with its floor.
fn draw_map(grid: Grid, terrain: &[&TerrainUse], roughness: f64) -> String {
    let mut dice = Dice::new(&roughness.to_string());
    let mut rows = vec![vec!['.'; grid.width as usize]; grid.height as usize];
    let features =
        SYMBOLS.chars().zip(terrain).skip(1).map(|(symbol, terrain)| (symbol, (terrain.cells as f64).sqrt()));
    for cell in grid.cells().filter(|cell| (DEPTH..WIDTH / 2).contains(&cell.x)) {
        let Some(symbol) = dice.pick(features.clone()).filter(|_| dice.share() < roughness) else { continue };
        [cell, grid.opposite(cell)].into_iter().for_each(|cell| rows[cell.y as usize][cell.x as usize] = symbol);
    }
    rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
}

impl Stock<'_> {
    /// The scenario of the first study of factions at budgets, if two sides fight in it.
    fn proving_ground(&self) -> Option<Venue> {
        let study = self.game.content().all::<FleetStudy>().find(|study| !study.budgets.is_empty())?;
        let scenario = study.study.scenarios.first()?;
        (self.game.start(scenario, None).ok()?.sides().len() == 2).then(|| Venue::written(self.game, scenario))
    }

    fn maps(&self, census: &Census, floor: &TerrainUse, room: i32) -> Vec<Venue> {
        let others = census.terrain.iter().filter(|terrain| terrain.id != floor.id && terrain.cells > 0);
        let terrain: Vec<&TerrainUse> = [floor].into_iter().chain(others).collect();
        let legend: Json = SYMBOLS.chars().zip(&terrain).map(|(symbol, it)| (symbol, it.id.as_str())).collect();
        let grid = Grid { layout: census.layout, width: WIDTH, height: LEAST_HEIGHT.max((room + DEPTH - 1) / DEPTH) };
        let mut spots: Vec<[Cell; 2]> =
            grid.cells().filter(|cell| cell.x < DEPTH).map(|cell| [cell, grid.opposite(cell)]).collect();
        spots.sort_by_key(|[cell, _]| grid.distance(*cell, Cell::new(DEPTH - 1, grid.height / 2)));
        let mut rules = json!({});
        let fair = [
            ("battle", "max-turns", json!(TURNS)),
            ("battle", "on-time", json!("draw")),
            ("battle", "open-ended", json!(false)),
            ("victory", "elimination", json!(true)),
            ("victory", "last-side-wins-ties", json!(false)),
            ("opening", "compensated", json!(false)),
        ];
        for (group, rule, value) in fair {
            if settings_of(self.game).all(|(path, _)| path != format!("{RULES}.{group}.{rule}")) {
                rules[group][rule] = value;
            }
        }
        let map = |roughness| {
            let rows = draw_map(grid, &terrain, roughness);
            let made =
                json!({"name": "The arena", "rows": rows, "grid": grid.layout, "legend": legend, "rules": rules});
            Venue { scenario: self.model.clone(), made: Some(made), settings: Vec::new(), spots: spots.clone() }
        };
        ROUGHNESS.map(map).into()
    }

    /// For up to `room` pieces a side. On the ground, it is mostly of the commonest terrain that most of `pieces` can enter.
    pub fn arena(&self, pieces: &[&str], room: i64) -> FairArena<'_> {
        let room = room.clamp(1, MOST_PIECES[usize::from(self.census.is_some())]) as i32;
        let closed = |terrain: &&TerrainUse| {
            (pieces.iter().filter(|piece| !terrain.open_to.contains(**piece)).count(), Reverse(terrain.cells))
        };
        let floor = self.census.iter().flat_map(|census| &census.terrain).min_by_key(closed);
        let open_space =
            || Venue { scenario: self.model.clone(), made: Some(json!({"name": "The arena"})), ..Venue::default() };
        let venues = match self.census.as_ref().zip(floor) {
            Some((census, floor)) => self.maps(census, floor, room),
            None => vec![self.proving_ground().unwrap_or_else(open_space)],
        };
        FairArena { venues, room, floor }
    }

    /// For forces of a budget, of which some are bought from a faction.
    pub fn arena_at(&self, budget: i64, faction: Option<&str>) -> FairArena<'_> {
        let (own, all) = (self.shop(faction, 0), self.shop(None, 0));
        let pieces: Vec<&str> = own.items.iter().map(|item| item.id.as_str()).collect();
        self.arena(&pieces, budget / all.items.first().map_or(1, |cheapest| cheapest.price))
    }

    /// What a faction brings to an arena. On the ground that leaves out what could only stand by, such as a transport.
    pub fn shop_in(&self, arena: &FairArena<'_>, faction: Option<&str>) -> Shop {
        let admitted = self.shop(faction, arena.room).keeping(|item| arena.admits(&item.id));
        let fights = |item: &Item| self.census.as_ref().is_none_or(|census| census.fighters.contains(item.id.as_str()));
        Some(admitted.keeping(fights)).filter(|shop| !shop.items.is_empty()).unwrap_or(admitted)
    }
}
