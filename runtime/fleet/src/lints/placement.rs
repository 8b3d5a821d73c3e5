//! A scenario makes a battle: legal sides, with terrain and ships where they can be.

use battle::board::Hex;
use battle::{MOST_SIDES, misfits, story};
use content::diagnostic::{Code, Diagnostic, Severity, counted};
use content::limits::PIECES as MOST_PIECES;
use content::pack::{Name, bare};
use content::{Content, Definition, Entry, RULES};

use super::attachments::PIECES;
use super::legality::{self, Purchase};
use crate::chart::Chart;
use crate::deployment::Zone;
use crate::forces::{lists, starting_ships};
use crate::kinds::{Faction, Fleet, Map, Rules, Scenario, ShipType, Side};
use crate::setup::{chart_of, faction_of, lay};

fn off_map(chart: &Chart) -> String {
    format!(
        "the map is {} by {}: `r` may be at most {} either way, and `q + r/2` at most {}",
        chart.width,
        chart.height,
        chart.height / 2,
        f64::from(chart.width) / 2.0
    )
}

fn misplaced(content: &Content, holder: &Entry, key: &Name, chart: &Chart, hex: Hex) -> Diagnostic {
    let problem = match chart.ground(hex) {
        Some(other) => {
            Diagnostic::error(Code::BadPlacement, format!("terrain `{key}` overlaps the {} at {hex}", other.name))
                .help("a hex holds one terrain at most")
        }
        None => Diagnostic::error(Code::BadPlacement, format!("terrain `{key}` leaves the map at {hex}"))
            .help(off_map(chart)),
    };
    problem.at(content.place(holder, &["terrain", key, "at"]))
}

pub fn check_maps(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    let Some(rules) = content.get::<Rules>(RULES) else { return };
    for map in content.all::<Map>().filter(|map| map.entry.is_sound()) {
        let mut chart = Chart::new(map.width.unwrap_or(rules.map.width), map.height.unwrap_or(rules.map.height));
        lay(content, &mut chart, map.terrain.iter(), |key, chart, hex| {
            diagnostics.push(misplaced(content, map.entry, key, chart, hex))
        });
    }
}

pub fn check_scenario(content: &Content, entry: &Entry, scenario: &Scenario, diagnostics: &mut Vec<Diagnostic>) {
    let chart = chart_of(content, entry, scenario, |holder, key, chart, hex| {
        diagnostics.push(misplaced(content, holder, key, chart, hex))
    });
    let count: i64 =
        scenario.sides.values().flat_map(|side| lists(content, side)).map(|(_, count)| i64::from(count)).sum();
    let (sides, at_sides) = (scenario.sides.len(), || content.key_place(entry, &["sides"]));
    if !(2..=MOST_SIDES).contains(&sides) {
        let message = format!("a battle has from 2 to {MOST_SIDES} sides, and `{}` has {sides}", entry.bare_id());
        let keys = content::diagnostic::quoted(scenario.sides.keys());
        let help =
            (sides > 2).then(|| format!("they are {keys}; to replace a parent's, use its keys or `$replace`").into());
        return diagnostics.push(Diagnostic::error(Code::BadScenario, message).maybe_help(help).at(at_sides()));
    }
    if count > MOST_PIECES as i64 {
        let message = format!("this battle has {count} ships, over the limit of {MOST_PIECES}");
        return diagnostics.push(Diagnostic::error(Code::Limit, message).at(at_sides()));
    }
    diagnostics.extend(battle::lint_teams(content, entry, scenario.teams(), sides));
    let zones = Zone::all(scenario.sides.len(), scenario.teams());
    let is_map_known = scenario.map.as_ref().is_none_or(|map| content.get::<Map>(map).is_some());
    let is_alone = |side: &Side| side.fleet.is_none() && side.pieces.values().map(|piece| piece.count).eq([1]);
    let is_duel = scenario.sides.values().all(is_alone);
    for (index, (key, side)) in scenario.sides.iter().enumerate() {
        let mut check = SideCheck { content, entry, key, side, is_duel, diagnostics };
        if check.legality() && is_map_known {
            check.positions(&chart, zones[index], &scenario.rules.0);
        }
    }
    let labels = |(index, side): (usize, _)| {
        starting_ships(content, side, zones[index], &scenario.rules.0).into_iter().map(|ship| ship.label)
    };
    let keys = scenario.sides.values().flat_map(|side| side.pieces.keys().cloned());
    let bounds = story::Bounds {
        kind: <crate::Battle as battle::Engine>::PIECES,
        sides: scenario.sides.keys().collect(),
        pieces: keys
            .chain(scenario.sides.values().enumerate().filter(|_| !scenario.story.is_empty()).flat_map(labels))
            .collect(),
        last_turn: scenario.rules.0.battle.max_turns,
        is_on_map: &|hex| !is_map_known || chart.contains(hex.into()),
        is_building: None,
    };
    story::lint(content, entry, &scenario.story, &bounds, diagnostics);
}

struct SideCheck<'a> {
    content: &'a Content,
    entry: &'a Entry,
    key: &'a Name,
    side: &'a Side,
    /// Whether each side is one ship.
    is_duel: bool,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl SideCheck<'_> {
    /// Says whether all of the side's ships are known, so that more can be checked.
    fn legality(&mut self) -> bool {
        let (content, entry, key, side) = (self.content, self.entry, self.key.as_str(), self.side);
        let fleet = side.fleet.as_ref().map(|fleet| content.get::<Fleet>(fleet).filter(|fleet| fleet.entry.is_sound()));
        let faction = faction_of(content, side);
        let mut purchases: Vec<Purchase<'_>> = fleet.flatten().into_iter().flat_map(legality::purchases).collect();
        // A fleet's own faults are reported at the fleet, and here only those of using it so.
        let is_foreign =
            fleet.flatten().is_some_and(|fleet| fleet.faction.as_deref() != faction.map(|faction| &faction.entry.id));
        for purchase in purchases.iter_mut().filter(|_| is_foreign) {
            (purchase.holder, purchase.path) = (entry, vec!["sides", key, "fleet"]);
        }
        for (name, placement) in &side.pieces {
            let field = if placement.count > 1 { "count" } else { "type" };
            purchases.push(Purchase {
                ship: &placement.ship,
                count: placement.count,
                holder: entry,
                path: vec!["sides", key, "pieces", name, field],
            });
            self.diagnostics.extend(misfits(
                content,
                entry,
                &["sides", key, "pieces", name],
                PIECES,
                &placement.specials,
            ));
        }
        self.diagnostics.extend(misfits(content, entry, &["sides", key], &[Faction::KIND], &side.specials));
        if matches!(fleet, Some(None)) {
            return false;
        }
        if is_foreign || !side.pieces.is_empty() {
            let mut found = Vec::new();
            legality::check(content, &format!("side `{key}`"), faction, &purchases, Severity::Warning, &mut found);
            // A test sets up whatever position it needs, and a duel has no fleets.
            let has_floors = !content.is_test(entry) && !self.is_duel;
            self.diagnostics.extend(found.into_iter().filter(|problem| problem.code != Code::UnderFloor || has_floors));
        }
        if purchases.iter().all(|purchase| purchase.count == 0) {
            let problem = Diagnostic::error(Code::BadScenario, format!("side `{key}` has no ships"))
                .help("give it a `fleet`, or `pieces`");
            self.diagnostics.push(problem.at(content.key_place(entry, &["sides", key])));
        }
        purchases.iter().all(|purchase| content.get::<ShipType>(purchase.ship).is_some())
    }

    fn positions(&mut self, chart: &Chart, zone: Zone, rules: &Rules) {
        let (content, key) = (self.content, self.key.as_str());
        let recruits = starting_ships(content, self.side, zone, rules);
        for recruit in recruits.iter().filter(|recruit| chart.cost(recruit.at).is_none()) {
            let (name, is_placed) =
                recruit.placement.map_or(("", false), |(name, placement)| (name.as_str(), placement.at.is_some()));
            let (verb, path) = if is_placed {
                ("is", vec!["sides", key, "pieces", name, "at"])
            } else {
                ("would deploy", vec!["sides", key])
            };
            let (fault, help) = match chart.ground(recruit.at) {
                Some(body) => (
                    format!("inside the {}", body.name),
                    "move one of the two; a ship is never moved for you".to_owned(),
                ),
                None => ("off the map".to_owned(), off_map(chart)),
            };
            let problem = Diagnostic::error(
                Code::BadPlacement,
                format!("`{}` of side `{key}` {verb} at {}, {fault}", recruit.label, recruit.at),
            );
            let size: [&[&str]; 2] = [&[RULES, "map", "width"], &[RULES, "map", "height"]];
            let suspects = [(self.entry, &path[..]), (self.entry, size[0]), (self.entry, size[1])];
            let place = content.latest_place(&suspects[..if chart.contains(recruit.at) { 1 } else { 3 }]);
            self.diagnostics.push(problem.at(place).help(help));
        }
        if let Some(hull) = &self.side.flagship {
            let count = recruits.iter().filter(|recruit| *recruit.ship.hull == **hull).count();
            if count != 1 {
                let message = format!(
                    "side `{key}` has {} of its flagship's hull `{}`, and needs exactly one",
                    counted(count, "ship"),
                    bare(hull)
                );
                self.diagnostics.push(
                    Diagnostic::error(Code::BadScenario, message)
                        .at(content.place(self.entry, &["sides", key, "flagship"])),
                );
            }
        }
    }
}
