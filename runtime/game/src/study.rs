//! The kind `studies`, and its checks. The module `lab` runs them.

use battle::{Seed, SpecialKind};
use content::diagnostic::{Code, Diagnostic, Help, suggestion};
use content::number::Fixed;
use content::pack::{Name, Ordered, bare};
use content::{Content, Definition, Entry, KindSpec, Ref};
use fleet::kinds::{Faction, Fleet, Hull, Scenario, ShipType};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::EngineKind;

/// The name of the kind.
pub const STUDIES: &str = "studies";

/// A question about balance, which `sandtable sweep` answers by fighting many battles.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Study {
    /// Where it is fought. If it names nothing to compare, it measures how often each side of these wins.
    #[schemars(length(min = 1, max = 1000))]
    pub scenarios: Vec<Ref<Scenario>>,
    /// Factions to play all against all, from both sides.
    #[serde(default)]
    #[schemars(length(max = 32), extend("x-drops-deleted" = true, "uniqueItems" = true))]
    pub factions: Vec<Ref<Faction>>,
    /// Computer players to play all against all, from both sides. If there is only one, or the study
    /// compares something else, they take the sides in order.
    #[serde(default)]
    #[schemars(length(max = 32))]
    pub players: Vec<Name>,
    /// Where it measures a scenario's own sides: whether to play each seed again with each other side first.
    #[serde(default)]
    pub rotate_sides: bool,
    /// How many battles each pairing fights. A seed played from both sides counts as two.
    #[serde(default = "usual_battles")]
    #[schemars(range(min = 1))]
    pub battles: u32,
    /// Any text. The battles have the seeds `SEED-1`, `SEED-2` and so on. Without it, 1.
    pub seed: Option<Seed>,
    /// The win rates that every cell must have, or `sandtable test` fails.
    pub band: Option<Band>,
    /// The same for each pairing by itself.
    pub pairing_band: Option<Band>,
    /// The values that `sandtable tune` may move, by names of your own.
    #[serde(default)]
    #[schemars(extend("maxProperties" = 100))]
    pub dials: Ordered<Dial>,
}

fn usual_battles() -> u32 {
    300
}

/// A question about balance, which `sandtable sweep` answers by fighting many battles.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(extend("x-either" = {
    "of": [["factions", "budgets"], ["fleets"], ["price"]],
    "code": "bad-study",
    "help": "a study compares one sort of thing; make another for the rest"
}))]
pub struct FleetStudy {
    #[serde(flatten)]
    pub study: Study,
    /// With `factions`: at each budget, each faction fields its fleet `FACTION-BUDGET` while that is legal and within the budget. Otherwise several forces are bought from its roster.
    #[serde(default)]
    #[schemars(length(max = 32), inner(range(min = 0)), extend("uniqueItems" = true))]
    pub budgets: Vec<i32>,
    /// Fleets to play all against all, from both sides.
    #[serde(default)]
    #[schemars(length(max = 32), extend("x-drops-deleted" = true, "uniqueItems" = true))]
    pub fleets: Vec<Ref<Fleet>>,
    /// Measures what a hull adds to a fleet, and finds its fair price.
    pub price: Option<Pricing>,
}

impl Definition for Study {
    const KIND: &'static str = STUDIES;
    const NOUN: &'static str = "study";
}

impl Definition for FleetStudy {
    const KIND: &'static str = STUDIES;
    const NOUN: &'static str = "study";
}

/// A range of rates, in which 0.5 is one battle in two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Band {
    /// The lowest, such as 0.4.
    #[schemars(range(min = -1, max = 1))]
    pub min: Fixed,
    /// The highest, such as 0.6.
    #[schemars(range(min = -1, max = 1))]
    pub max: Fixed,
}

impl Band {
    /// Whether a rate lies in it, its ends included.
    pub fn holds(self, rate: f64) -> bool {
        (self.min.to_f64()..=self.max.to_f64()).contains(&rate)
    }
}

/// A number that may move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Dial {
    /// Its path, such as `hulls.frigate.structure`.
    pub path: String,
    /// The least that it may be.
    pub min: Fixed,
    /// The most that it may be.
    pub max: Fixed,
    /// It moves in steps of this. Without it, 1 if `min`, `max` and its value are whole, and otherwise 0.01.
    #[schemars(range(min = 0.0001))]
    pub step: Option<Fixed>,
}

/// A hull to price.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Pricing {
    /// The hull.
    pub hull: Ref<Hull>,
    /// The comparisons to average over, by names of your own.
    #[schemars(extend("minProperties" = 1, "maxProperties" = 32))]
    pub lists: Ordered<Comparison>,
    /// The prices to try beside its own. Without any, from a half to one and a half times its own.
    #[serde(default)]
    #[schemars(length(max = 32), inner(range(min = 0)))]
    pub prices: Vec<i32>,
    /// What buying it at its own price must add to the win rate, or `sandtable test` fails.
    pub band: Option<Band>,
}

/// Two ways to spend the same points.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Comparison {
    /// A fleet that has the hull. At each price, its other ships are made up to the points of `without`.
    pub with: Ref<Fleet>,
    /// A fleet that lacks it.
    pub without: Ref<Fleet>,
    /// The fleets that both fight.
    #[schemars(length(min = 1, max = 32))]
    pub against: Vec<Ref<Fleet>>,
}

pub(super) fn kind(engine: EngineKind) -> KindSpec {
    match engine {
        EngineKind::Fleet => KindSpec::of::<FleetStudy>(),
        EngineKind::Ground => KindSpec::of::<Study>(),
    }
}

/// The id of a faction's fleet for a budget, which the faction's own pack or any other may define.
pub fn fleet_for<'a>(content: &'a Content, faction: &str, budget: i32) -> Option<&'a Name> {
    let wanted = format!("{}-{budget}", bare(faction));
    let stock = content.get::<Fleet>(&format!("{faction}-{budget}"));
    stock.or_else(|| content.all::<Fleet>().find(|fleet| fleet.entry.bare_id() == wanted)).map(|fleet| &fleet.entry.id)
}

struct StudyCheck<'a> {
    content: &'a Content,
    entry: &'a Entry,
    diagnostics: &'a mut Vec<Diagnostic>,
}

pub(super) fn lint(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    for found in content.all::<Study>().filter(|found| found.entry.is_sound()) {
        StudyCheck { content, entry: found.entry, diagnostics }.study(found.fields, &ground::kinds::Player::NAMES);
    }
    for found in content.all::<FleetStudy>().filter(|found| found.entry.is_sound()) {
        let mut check = StudyCheck { content, entry: found.entry, diagnostics };
        check.study(&found.study, &fleet::kinds::Player::NAMES);
        check.fleets(found.fields);
    }
}

impl StudyCheck<'_> {
    fn fault(&mut self, path: &[&str], fault: &str, help: Option<Help>) {
        let problem = Diagnostic::error(Code::BadStudy, format!("study `{}` {fault}", self.entry.bare_id()));
        self.diagnostics.push(problem.at(self.content.place(self.entry, path)).maybe_help(help));
    }

    fn band(&mut self, path: &[&str], band: Option<Band>) {
        if band.is_some_and(|band| band.min > band.max) {
            self.fault(path, "has a band whose `min` is above its `max`", None);
        }
    }

    fn study(&mut self, study: &Study, built_in: &[&str]) {
        self.band(&["band"], study.band);
        self.band(&["pairing-band"], study.pairing_band);
        if study.factions.len() == 1 {
            self.fault(&["factions"], "has only one faction to compare", Some("add another".into()));
        }
        let content = self.content;
        let specials = || content.all::<SpecialKind>().map(|special| special.entry);
        for (place, player) in study.players.iter().enumerate() {
            if !built_in.contains(&player.as_str())
                && !specials().any(|special| special.id == *player || special.bare_id() == player)
            {
                let help = suggestion(player, built_in.iter().copied().chain(specials().map(Entry::bare_id)));
                self.fault(
                    &["players", &place.to_string()],
                    &format!("names no computer player with `{player}`"),
                    help,
                );
            }
        }
        for (key, dial) in &study.dials {
            let path = ["dials", key, "path"];
            match content.show(&dial.path) {
                Ok(value) if value.is_number() => {}
                Ok(_) => self.fault(&path, &format!("cannot move `{}`, which is not a number", dial.path), None),
                Err(lost) => {
                    self.fault(&path, &format!("cannot move `{}`: {}", dial.path, lost.message), lost.whole_help())
                }
            }
            if dial.min > dial.max {
                self.fault(&["dials", key, "min"], "has a dial whose `min` is above its `max`", None);
            }
        }
    }

    fn fleets(&mut self, fleet_study: &FleetStudy) {
        let (content, factions) = (self.content, &fleet_study.study.factions);
        // Merging has reported a study of two sorts of thing.
        let is_of_factions = !factions.is_empty() || !fleet_study.budgets.is_empty();
        if [is_of_factions, !fleet_study.fleets.is_empty(), fleet_study.price.is_some()]
            .into_iter()
            .filter(|is| *is)
            .count()
            > 1
        {
            return;
        }
        if factions.is_empty() != fleet_study.budgets.is_empty() {
            let help = "each faction fights the others at each budget".into();
            let field = if factions.is_empty() { "budgets" } else { "factions" };
            return self.fault(&[field], "needs both `factions` and `budgets`, or neither", Some(help));
        }
        if fleet_study.fleets.len() == 1 {
            self.fault(&["fleets"], "has only one fleet to compare", Some("add another".into()));
        }
        let is_whole = content.packs.is_complete(self.entry.pack());
        for (place, &budget) in fleet_study.budgets.iter().enumerate().filter(|_| is_whole && factions.len() > 1) {
            let is_cheap =
                |ship: &Ref<ShipType>| content.get::<ShipType>(ship).is_none_or(|it| it.figures.points <= budget);
            let can_buy =
                |faction: &Name| content.get::<Faction>(faction).is_none_or(|it| it.roster.iter().any(is_cheap));
            if factions
                .iter()
                .filter(|faction| fleet_for(content, faction, budget).is_some() || can_buy(faction))
                .count()
                < 2
            {
                let fault = format!("has no two factions that can field anything for the budget {budget}");
                self.fault(&["budgets", &place.to_string()], &fault, Some("raise it, or add to their rosters".into()));
            }
        }
        let Some(price) = &fleet_study.price else { return };
        self.band(&["price", "band"], price.band);
        let has_hull = |fleet: &Name| {
            let is_it = |ship: &Name| content.get::<ShipType>(ship).is_some_and(|ship| *ship.hull == *price.hull);
            Some(content.get::<Fleet>(fleet)?.ships.iter().any(|(ship, count)| *count > 0 && is_it(ship)))
        };
        for (key, list) in &price.lists {
            for (field, fleet, is_wanted) in [("with", &list.with, true), ("without", &list.without, false)] {
                if has_hull(fleet) == Some(!is_wanted) {
                    let fault = format!("needs a fleet {field} the hull `{}` here", bare(&price.hull));
                    self.fault(&["price", "lists", key, field], &fault, None);
                }
            }
        }
    }
}
