//! What the map painter asks of the fleet engine. It answers for scenarios that have mistakes too.

use battle::sketching::{LineUp, PieceType, StartingPiece, StartingSide, Swatch, fields, read};
use battle::view::{Area, Likeness};
use battle::{Colour, MOST_SIDES, Teams};
use content::diagnostic::{Severity, capitalised};
use content::limits::PIECES;
use content::pack::bare;
use content::{Content, Entry, Json, Typed};
use serde::Deserialize;

use super::deployment::Zone;
use super::forces::{lists, starting_ships};
use super::kinds::{Faction, Rules, ShipType, Side, Terrain};
use super::lints::legality::{self, Purchase};
use super::setup::faction_of;

pub struct Sketcher {
    rules: Rules,
}

impl Sketcher {
    pub fn new(rules: &Json) -> Self {
        Self { rules: Rules::deserialize(rules).unwrap_or_default() }
    }

    /// Of a map that gives none.
    pub fn standard_size(&self) -> [i32; 2] {
        [self.rules.map.width, self.rules.map.height]
    }

    /// How far apart the game's rule deploys the sides.
    pub fn start_distance(&self) -> i32 {
        self.rules.deployment.start_distance
    }

    pub fn swatches(&self, content: &Content) -> Vec<Swatch> {
        let swatch = |terrain: Typed<'_, Terrain>| Swatch {
            look: Area {
                name: capitalised(&terrain.entry.name()).into(),
                colour: terrain.colour.rgb(),
                solid: !terrain.passable,
                symbol: String::new(),
                likeness: Likeness::of::<Terrain>(content, &terrain.entry.id),
                layers: Terrain::layers(content, &terrain.entry.id),
                cells: Vec::new(),
                style: Default::default(),
            },
            description: terrain.entry.description().to_owned(),
            radius: terrain.radius,
            is_building: false,
            stores: false,
            is_decisive: false,
        };
        content.all::<Terrain>().map(swatch).collect()
    }

    pub fn stock(&self, content: &Content) -> Vec<PieceType> {
        let heaviest = self.rules.weight_classes.battle_line_from.max(1);
        let stock = |ship: Typed<'_, ShipType>| PieceType {
            likeness: Likeness::of::<ShipType>(content, &ship.entry.id),
            name: capitalised(&ship.entry.name()),
            class: bare(&ship.hull).replace('-', " "),
            stem: bare(&ship.hull).to_owned(),
            points: ship.figures.points.into(),
            size: (ship.figures.weight.clamp(0, 1_000_000) * 100 / heaviest).min(100),
            captures: false,
        };
        content.all::<ShipType>().map(stock).collect()
    }

    pub fn line_up(&self, content: &Content, entry: &Entry, scenario: &Json) -> LineUp {
        let mut line_up = LineUp::default();
        let sides = || fields(&scenario["sides"]).take(MOST_SIDES);
        let teams = Teams::of(sides().map(|(_, written)| written["team"].as_str()));
        let zones = Zone::all(sides().count(), teams);
        for (index, (key, written)) in sides().enumerate() {
            let mut side: Side = read(written).unwrap_or_default();
            side.pieces.extend(fields(&written["pieces"]).filter_map(|(key, piece)| Some((key.into(), read(piece)?))));
            let faction = faction_of(content, &side);
            let taken: Vec<_> = line_up.sides.iter().map(|side_info| side_info.colour).collect();
            let name = side.name.clone().unwrap_or_else(|| capitalised(&key.replace('-', " ")));
            let purchase = |(ship, count)| Purchase { ship, count, holder: entry, path: Vec::new() };
            let (purchases, mut problems) = (lists(content, &side).map(purchase).collect::<Vec<_>>(), Vec::new());
            legality::check(content, &name, faction, &purchases, Severity::Warning, &mut problems);
            let ships: i64 = purchases.iter().map(|purchase| i64::from(purchase.count)).sum();
            let faults = problems.iter().map(|problem| (problem.message.replace('`', ""), problem.is_error()));
            line_up.sides.push(StartingSide {
                key: key.clone(),
                colour: Colour::unlike(side.colour.as_ref().or(faction.map(|faction| &faction.fields.colour)), &taken),
                likeness: faction
                    .map(|faction| Likeness::of::<Faction>(content, &faction.entry.id))
                    .unwrap_or_default(),
                roster: faction.map(|faction| faction.roster.iter().map(|ship| ship.to_string()).collect()),
                faults: faults.chain((ships == 0).then(|| (format!("{name} has no ships"), true))).collect(),
                name,
            });
            if ships <= PIECES as i64 {
                line_up.figures.extend(starting_ships(content, &side, zones[index], &self.rules).into_iter().map(
                    |recruit| StartingPiece {
                        side: index,
                        key: recruit.placement.map(|(key, _)| key.to_string()),
                        kind: recruit.ship.entry.id.to_string(),
                        at: recruit.at.into(),
                        facing: Some(recruit.facing.into()),
                        is_placed: recruit.placement.is_some_and(|(_, placement)| placement.at.is_some()),
                        aboard: None,
                    },
                ));
            }
        }
        line_up
    }
}
