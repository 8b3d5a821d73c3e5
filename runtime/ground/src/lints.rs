//! The checks that a schema cannot make. Each passes over entries whose mistakes are already reported.

use std::collections::HashMap;

use battle::{misfits, misfits_of_kind, story};
use content::diagnostic::{Code, Diagnostic};
use content::pack::{Name, bare};
use content::{Content, Definition, Entry, Kind, RULES, Typed};

use super::catalogue::Catalogue;
use super::chart::{Chart, Drawing};
use super::forces::StartingForces;
use super::kinds::{Chassis, Faction, Map, Rules, Scenario, Terrain, UnitType};
use super::unit::MOST_SIDES;

pub fn lint(content: &Content, tests: &[(&Entry, &Scenario)], diagnostics: &mut Vec<Diagnostic>) {
    diagnostics.extend(misfits_of_kind::<UnitType>(content, &[UnitType::KIND], |unit| &unit.figures.specials));
    diagnostics.extend(misfits_of_kind::<Faction>(content, &[Faction::KIND], |faction| &faction.specials));
    diagnostics.extend(misfits_of_kind::<Terrain>(content, &[Terrain::KIND], |terrain| &terrain.specials));
    diagnostics.extend(misfits_of_kind::<Scenario>(content, &[Scenario::KIND], |scenario| &scenario.specials));
    let mut lint = Lint { content, catalogue: &Catalogue::new(content), diagnostics };
    sound::<UnitType>(content).for_each(|unit| lint.unit(unit));
    attack_tags(content, lint.catalogue, lint.diagnostics);
    sound::<Terrain>(content).for_each(|terrain| lint.terrain(terrain));
    sound::<Rules>(content).for_each(|rules| lint.rules(rules.entry, &[], &rules));

    let charts: HashMap<&str, Chart> =
        sound::<Map>(content).filter_map(|map| Some((map.entry.id.as_str(), lint.map(map)?))).collect();
    // Where units can stand is not known while a chassis or a terrain is at fault.
    let basis =
        [Chassis::KIND, Terrain::KIND].into_iter().filter_map(|kind| content.kind(kind)).flat_map(Kind::entries);
    let is_whole = basis.filter(|entry| !entry.is_abstract()).all(Entry::is_sound);
    let scenarios = sound::<Scenario>(content).map(|scenario| (scenario.entry, scenario.fields));
    for (entry, scenario) in scenarios.chain(tests.iter().copied()) {
        lint.sides(entry, scenario);
        lint.rules(entry, &[RULES], &scenario.rules.0);
        if let Some(chart) = lint.chart_of(entry, scenario, &charts).filter(|_| is_whole) {
            let mut forces = StartingForces::new(content, lint.catalogue, entry, scenario, chart);
            lint.diagnostics.append(&mut forces.problems);
            lint.story(entry, scenario, &forces.chart);
        }
    }
}

/// A sentence that counts only for a sort of attack that there is none of.
fn attack_tags(content: &Content, catalogue: &Catalogue, diagnostics: &mut Vec<Diagnostic>) {
    let attacks = || catalogue.designs.values().flat_map(|design| &design.attacks);
    for special in sound::<battle::SpecialKind>(content) {
        let bonuses = special.bonuses.iter().map(|(key, bonus)| ("bonuses", key, &bonus.attacks));
        for (section, key, tags) in bonuses.chain(special.events.iter().map(|(key, it)| ("events", key, &it.attacks))) {
            for (field, tag) in tags.given().filter(|(_, tag)| !attacks().any(|attack| attack.is(tag))) {
                let problem =
                    Diagnostic::warning(Code::UnknownName, format!("no unit has an attack with the tag `{tag}`"));
                let help = content::diagnostic::suggestion(tag, attacks().flat_map(|attack| &attack.tags));
                diagnostics.push(problem.at(content.place(special.entry, &[section, key, field])).maybe_help(help));
            }
        }
    }
}

fn sound<T: Definition>(content: &Content) -> impl Iterator<Item = Typed<'_, T>> {
    content.all::<T>().filter(|typed| typed.entry.is_sound())
}

struct Lint<'a> {
    content: &'a Content,
    catalogue: &'a Catalogue,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Lint<'_> {
    fn unused(&mut self, entry: &Entry, field: &str, help: &str) {
        if self.content.writes(entry, field) {
            let problem =
                Diagnostic::warning(Code::UnusedField, format!("`{field}` of `{}` has no effect", entry.bare_id()));
            self.diagnostics.push(problem.at(self.content.key_place(entry, &[field])).help(help));
        }
    }

    fn unit(&mut self, unit: Typed<'_, UnitType>) {
        let (figures, entry) = (&unit.figures, unit.entry);
        for ((nearest, furthest), (attack, domain)) in
            figures.ranges().into_iter().zip([(figures.attack_ground, "ground"), (figures.attack_air, "air")])
        {
            let (min, max) = (format!("range-{domain}-min"), format!("range-{domain}-max"));
            if furthest > 0 && nearest > furthest {
                let message =
                    format!("`{min}` of unit `{}` is {nearest}, beyond its `{max}` of {furthest}", entry.bare_id());
                self.diagnostics.push(
                    Diagnostic::error(Code::BadUnit, message)
                        .at(self.content.latest_place(&[(entry, &[&min]), (entry, &[&max])])),
                );
            } else if furthest == 0 && attack > 0 {
                self.unused(
                    entry,
                    &format!("attack-{domain}"),
                    &format!("its `{max}` is 0, so it never fires this weapon"),
                );
            }
        }
        for (key, attack) in &figures.attacks {
            let (complaint, help) = match attack.range_max {
                Some(max) if max < attack.range_min => ("has a `range-min` beyond its `range-max`", "swap them"),
                _ if attack.attack_ground + attack.attack_air == 0 => {
                    ("cannot be used on anything", "give it an `attack-ground` or an `attack-air`")
                }
                _ => continue,
            };
            let problem = Diagnostic::error(
                Code::BadUnit,
                format!("the attack `{key}` of unit `{}` {complaint}", entry.bare_id()),
            );
            self.diagnostics.push(problem.at(self.content.key_place(entry, &["attacks", key])).help(help));
        }
        if figures.cargo_slots == 0 && figures.carries.as_ref().is_some_and(|carried| !carried.is_empty()) {
            self.unused(entry, "carries", "give it `cargo-slots: 1`");
        }
        let passages = self.catalogue.designs.get(&entry.id).map(|design| &design.passages[2..]);
        if passages.is_some_and(|passages| !passages.is_empty() && passages.iter().all(|passage| passage.cost == 0)) {
            let message = format!("unit `{}` cannot enter any terrain", entry.bare_id());
            let help = format!("give the chassis `{}` some `costs`, or a `default-cost`", bare(&unit.chassis));
            self.diagnostics.push(
                Diagnostic::warning(Code::BadUnit, message).at(self.content.place(entry, &["chassis"])).help(help),
            );
        }
    }

    fn terrain(&mut self, terrain: Typed<'_, Terrain>) {
        let flags = [
            ("stores", terrain.stores),
            ("repairs", terrain.repairs),
            ("guarded", terrain.guarded),
            ("decisive", terrain.decisive),
        ];
        for (field, _) in flags.into_iter().filter(|(_, is_set)| *is_set && !terrain.building) {
            self.unused(terrain.entry, field, "only a building has it: add `building: true`");
        }
        if terrain.symbol.as_ref().is_some_and(|symbol| symbol.trim().is_empty()) {
            let problem = Diagnostic::error(Code::BadValue, "a space cannot be a symbol, as maps pass over spaces");
            self.diagnostics.push(problem.at(self.content.place(terrain.entry, &["symbol"])));
        }
    }

    fn rules(&mut self, entry: &Entry, path: &[&str], rules: &Rules) {
        self.diagnostics.extend(misfits(self.content, entry, path, &[Scenario::KIND], &rules.specials));
        let sides = [path, &["sides"]].concat();
        self.diagnostics.extend(misfits(self.content, entry, &sides, &[Faction::KIND], &rules.sides.specials));
        for roll in rules.combat.luck.keys().filter(|roll| !roll.parse::<u16>().is_ok_and(|roll| roll < 10_000)) {
            let problem = Diagnostic::error(Code::BadValue, format!("`{roll}` is not a roll"));
            let place = self.content.key_place(entry, &[path, &["combat", "luck", roll]].concat());
            self.diagnostics
                .push(problem.at(place).help("a roll is a whole number of tenths below 10000, such as `15`"));
        }
    }

    fn map(&mut self, map: Typed<'_, Map>) -> Option<Chart> {
        self.legend(map.entry, map.legend.keys());
        self.read(Drawing::of_map(map))
    }

    fn legend<'k>(&mut self, entry: &Entry, symbols: impl Iterator<Item = &'k Name>) {
        for symbol in symbols.filter(|symbol| symbol.trim().chars().count() != 1) {
            let problem =
                Diagnostic::error(Code::BadMap, format!("`{symbol}` is not one character, so it cannot be a symbol"));
            self.diagnostics.push(problem.at(self.content.key_place(entry, &["legend", symbol])));
        }
    }

    fn read(&mut self, drawing: Drawing<'_>) -> Option<Chart> {
        Chart::read(self.content, self.catalogue, drawing).map_err(|problems| self.diagnostics.extend(problems)).ok()
    }

    fn chart_of(&mut self, entry: &Entry, scenario: &Scenario, charts: &HashMap<&str, Chart>) -> Option<Chart> {
        self.legend(entry, scenario.legend.keys());
        match (&scenario.rows, &scenario.map) {
            (Some(_), _) => self.read(Drawing::of_scenario(self.content, entry, scenario)?),
            (None, Some(map)) => {
                self.unused(entry, "grid", "it is for a scenario's own `rows`; a map has its own `grid`");
                self.unused(entry, "legend", "it is for a scenario's own `rows`; a map has its own `legend`");
                charts.get(map.as_str()).cloned()
            }
            (None, None) => {
                let problem = Diagnostic::error(Code::MissingField, format!("`{}` has no `map`", entry.bare_id()));
                let help = "name one of the `maps`, or draw one here under `rows: |`";
                self.diagnostics.push(problem.at(self.content.place(entry, &[])).help(help));
                None
            }
        }
    }

    fn story(&mut self, entry: &Entry, scenario: &Scenario, chart: &Chart) {
        let (stored, rules) =
            (scenario.buildings.values().flat_map(|building| building.stored.keys()), &scenario.rules.0.battle);
        let bounds = story::Bounds {
            kind: <crate::Battle as battle::Engine>::PIECES,
            sides: scenario.sides.keys().collect(),
            pieces: scenario.sides.values().flat_map(|side| side.pieces.keys()).chain(stored).cloned().collect(),
            last_turn: if rules.open_ended { rules.longest } else { rules.max_turns },
            is_on_map: &|cell| chart.grid.contains(cell.into()),
            is_building: Some(&|cell| self.catalogue.terrain(chart.grounds[cell.into()]).building),
        };
        story::lint(self.content, entry, &scenario.story, &bounds, self.diagnostics);
    }

    fn sides(&mut self, entry: &Entry, scenario: &Scenario) {
        let content = self.content;
        if !(2..=MOST_SIDES).contains(&scenario.sides.len()) {
            let message = format!(
                "a battle has from 2 to {MOST_SIDES} sides, and `{}` has {}",
                entry.bare_id(),
                scenario.sides.len()
            );
            self.diagnostics
                .push(Diagnostic::error(Code::BadScenario, message).at(content.key_place(entry, &["sides"])));
        }
        self.diagnostics.extend(battle::lint_teams(content, entry, scenario.teams(), scenario.sides.len()));
        for (key, side) in &scenario.sides {
            self.diagnostics.extend(misfits(content, entry, &["sides", key], &[Faction::KIND], &side.specials));
            let faction = side.faction.as_ref().and_then(|faction| content.get::<Faction>(faction));
            for (piece, placement) in &side.pieces {
                let (recruit, path) = (&placement.recruit, ["sides", key, "pieces", piece, "type"]);
                self.diagnostics.extend(misfits(content, entry, &path[..4], &[UnitType::KIND], &recruit.specials));
                let lacks = |faction: &Typed<'_, Faction>| {
                    !faction.roster.is_empty() && faction.roster.iter().all(|unit| **unit != *recruit.unit)
                };
                if let Some(faction) = faction.filter(lacks) {
                    let message =
                        format!("`{}` is not on the roster of `{}`", bare(&recruit.unit), faction.entry.bare_id());
                    let help = format!(
                        "add it: `factions: {{{}: {{roster: {{$append: [{}]}}}}}}`",
                        faction.entry.id,
                        bare(&recruit.unit)
                    );
                    self.diagnostics.push(
                        Diagnostic::warning(Code::NotOnRoster, message).at(content.place(entry, &path)).help(help),
                    );
                }
            }
        }
        for (building, holding) in &scenario.buildings {
            for (key, recruit) in &holding.stored {
                self.diagnostics.extend(misfits(
                    content,
                    entry,
                    &["buildings", building, "stored", key],
                    &[UnitType::KIND],
                    &recruit.specials,
                ));
            }
        }
    }
}
