//! A small fight that shows what an entry does. It is laid over the packs in memory, and nothing is written.

use battle::sketching::fields;
use battle::view::{Grid, View};
use battle::{Command, unheard};
use content::Json;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::bare;
use game::{Battle, Game, Loader};
use serde_json::json;

use super::examples::SECTIONS;
use super::kinds::{SCENARIOS, SPECIALS, TERRAIN};
use super::trial::{duel, has_rows, names, piece_kind, trial};
use super::{Bearer, EntryId, Snapshot};

/// So many types are tried, each on so many terrains, until one can stand there.
const MOST_TRIED: usize = 3;
/// So many seeds are tried, each for so many steps, for one with which an event happens.
const MOST_SEEDS: u32 = 8;
const MOST_STEPS: usize = 100;
/// The share of health that each of a side's pieces has lost, so that there is something to heal and someone to kill.
const WOUNDS: [[f64; 3]; 2] = [[0.9, 0.6, 0.0], [0.0, 0.0, 0.7]];
/// Where each side's pieces stand, on a map of rows and in open space. They are near enough to help one another.
const ON_LAND: [[[i32; 2]; 3]; 2] = [[[3, 2], [2, 1], [2, 2]], [[6, 1], [6, 2], [6, 3]]];
const IN_SPACE: [[[i32; 2]; 3]; 2] = [[[-1, 0], [-2, 0], [-2, 1]], [[2, 0], [2, -1], [1, 1]]];
const ROWS: [usize; 2] = [9, 5];

/// A scenario that only the battle in the window knows of.
pub struct Rehearsal {
    /// Its qualified id.
    pub scenario: String,
    sections: Json,
    loader: Loader,
    /// The last game that it was laid over, and what came of that.
    staged: Option<[Game; 2]>,
}

impl Rehearsal {
    /// Three pieces that have the special meet three that do not. They are like those of the battle in `view`.
    pub fn of(snapshot: &Snapshot, special: &EntryId, view: Option<&View>) -> Outcome<Self> {
        let (_, kind) = sound(snapshot)?;
        let mut bearers = snapshot.bearers(special);
        bearers.retain(|bearer| bearer.has_it);
        let rule = snapshot.value(special, &[]).unwrap_or_default();
        let has_events = fields(&rule["events"]).next().is_some();
        let drafts = (Casting { snapshot, special, kind, view, bearers, rule }).drafts();
        let (mut rehearsal, battle) =
            Self::first_of(snapshot, special, (format!("Trying {}", snapshot.title(special)), drafts))?;
        let mut seeds = (1..=MOST_SEEDS).filter(|_| has_events);
        if let Some(seed @ 2..) = seeds.find(|&seed| sets_off(&battle, seed, &special.id)) {
            (rehearsal.sections[SCENARIOS][bare(&rehearsal.scenario)]["seed"], rehearsal.staged) = (seed.into(), None);
        }
        Ok(rehearsal)
    }

    /// A few pieces that are the entry, have it or are on its roster meet their like. `model` is the scenario whose
    /// map to fight on, where one is needed.
    pub fn of_entry(snapshot: &Snapshot, entry: &EntryId, model: Option<&str>) -> Outcome<Self> {
        sound(snapshot)?;
        Ok(Self::first_of(snapshot, entry, trial(snapshot, entry, model.or(Some("")))?)?.0)
    }

    /// One type of ship or unit against another.
    pub fn of_duel(snapshot: &Snapshot, pair: [&EntryId; 2]) -> Outcome<Self> {
        Ok(Self::first_of(snapshot, pair[0], duel(snapshot, pair))?.0)
    }

    /// Of the first of some scenarios whose battle can start, and that battle.
    fn first_of(snapshot: &Snapshot, entry: &EntryId, (title, drafts): (String, Vec<Json>)) -> Outcome<(Self, Battle)> {
        let ((game, kind), id) = (sound(snapshot)?, format!("trying-{}", bare(&entry.id)));
        let (scenario, loader) = (format!("{}:{id}", Game::AMENDMENT), Loader::default());
        let (mut rehearsal, mut first_problem) = (Self { scenario, sections: Json::Null, loader, staged: None }, None);
        for mut draft in drafts {
            draft["name"] = title.as_str().into();
            (rehearsal.sections, rehearsal.staged) = (json!({SCENARIOS: {&id: draft}}), None);
            match rehearsal.over(game).and_then(|game| game.start(&rehearsal.scenario, None)) {
                Ok(battle) => return Ok((rehearsal, battle)),
                Err(problem) => _ = first_problem.get_or_insert(*problem),
            }
        }
        let cause = first_problem.map_or_else(|| format!("there are no {kind}"), |problem| problem.message);
        let problem = Diagnostic::error(Code::UnknownReference, format!("no fight can be set up for it: {cause}"));
        problem.help("put it in one of your scenarios, and play that").fail()
    }

    /// The game, with the scenario in it.
    pub fn over(&mut self, game: &Game) -> Outcome<Game> {
        if let Some([_, staged]) = self.staged.as_ref().filter(|[plain, _]| plain.is(game)) {
            return Ok(staged.clone());
        }
        let staged = game.amended(&mut self.loader, &[], Some(&self.sections))?;
        self.staged = Some([game.clone(), staged.clone()]);
        Ok(staged)
    }
}

/// The game, and the kind that its pieces are of.
fn sound(snapshot: &Snapshot) -> Outcome<(&Game, &str)> {
    let problem = || Diagnostic::error(Code::UnknownReference, "there is nothing to try while the packs have errors");
    snapshot.game().zip(piece_kind(snapshot)).ok_or_else(|| problem().into())
}

/// Whether one of a special's events happens early in a battle, with other dice.
fn sets_off(battle: &Battle, seed: u32, special: &str) -> bool {
    let Ok(mut battle) = battle.game().start(battle.scenario(), Some(seed.to_string().as_str().into())) else {
        return false;
    };
    let has_happened =
        |battle: &Battle| battle.sentence_reports(special).iter().any(|it| it.section == "events" && it.times > 0);
    let mut step = |_| unheard(|| battle.apply(&Command::Advance)).ok().map(|_| has_happened(&battle));
    (0..MOST_STEPS).map_while(&mut step).any(|has_happened| has_happened)
}

/// Chooses the pieces and the ground.
struct Casting<'a> {
    snapshot: &'a Snapshot,
    special: &'a EntryId,
    /// The kind that pieces are of.
    kind: &'a str,
    view: Option<&'a View>,
    /// Those that have the special.
    bearers: Vec<Bearer>,
    rule: Json,
}

/// An entry's id and its fields.
type Candidate = (String, Json);

impl Casting<'_> {
    fn all(&self, kind: &str) -> Vec<Candidate> {
        let usable = self.snapshot.choices(kind).into_iter().filter(|listed| !listed.is_abstract);
        usable.map(|it| (it.entry.id.clone(), self.snapshot.value(&it.entry, &[]).unwrap_or_default())).collect()
    }

    /// What the first sentence that says so asks of the piece in one of its fields.
    fn asked(&self, holders: &[&str], field: &str) -> Option<&Json> {
        let mut sentences = SECTIONS.iter().flat_map(|section| fields(&self.rule[section]));
        sentences.find_map(|(_, sentence)| holders.iter().find_map(|holder| sentence[holder].get(field)))
    }

    fn meets(&self, holders: &[&str], (id, value): &Candidate) -> bool {
        self.asked(holders, "type").is_none_or(|wanted| wanted == id)
            && self.asked(holders, "tag").is_none_or(|tag| names(&value["tags"], tag))
    }

    /// Whether a type has the special, by itself or by its hull or a weapon.
    fn has_it(&self, (id, value): &Candidate) -> bool {
        let mut holders = self.bearers.iter().map(|bearer| &bearer.field.entry);
        holders.any(
            |it| if it.kind == self.kind { it.id == *id } else { it.kind != TERRAIN && names(value, &json!(it.id)) },
        )
    }

    fn drafts(&self) -> Vec<Json> {
        let is_armed = |value: &Json| {
            fields(&value["mounts"]).chain(fields(&value["attacks"])).next().is_some()
                || [&value["attack-ground"], &value["move"]].iter().all(|it| it.as_i64() > Some(0))
        };
        let fielded = |id: &str| self.view.and_then(|view| view.pieces.iter().position(|it| it.likeness.id == id));
        let price = |value: &Json| value["points"].as_i64().or(value["attack-ground"].as_i64()).unwrap_or(0);
        let mut types = self.all(self.kind);
        types.sort_by_cached_key(|it| {
            (!self.has_it(it), !self.meets(&["while"], it), !is_armed(&it.1), fielded(&it.0).unwrap_or(usize::MAX))
        });
        let mut drafts = Vec::new();
        for own in types.iter().take(MOST_TRIED) {
            let rival = types.iter().min_by_key(|it| {
                // Where a script does the fighting, only its own type is known to be a match for it.
                let is_unlike =
                    (!is_armed(&it.1), it.1["chassis"] != own.1["chassis"], (it.0 == own.0) == is_armed(&own.1));
                (
                    !self.meets(&["against", "target"], it),
                    self.has_it(it),
                    is_unlike,
                    price(&it.1).abs_diff(price(&own.1)),
                )
            });
            let cast = [own, rival.unwrap_or(own)];
            match has_rows(self.snapshot) {
                true => drafts.extend(self.grounds(&own.0).iter().map(|ground| self.scenario(cast, Some(ground)))),
                false => drafts.push(self.scenario(cast, None)),
            }
        }
        drafts
    }

    /// Terrains to fill a map with: the commonest of those that the type stands on in the view, and then the others.
    fn grounds(&self, kind: &str) -> Vec<String> {
        let mut grounds = self.all(TERRAIN);
        grounds.sort_by_key(|(id, value)| {
            let area = self.view.and_then(|view| view.board.terrain.iter().find(|area| area.likeness.id == *id));
            let mut pieces = self.view.into_iter().flat_map(|view| &view.pieces).filter(|it| it.likeness.id == kind);
            let is_trodden = area.is_some_and(|area| pieces.any(|piece| area.cells.contains(&piece.at)));
            (value["building"] == true, !is_trodden, std::cmp::Reverse(area.map(|area| area.cells.len())))
        });
        grounds.into_iter().take(MOST_TRIED).map(|(id, _)| id).collect()
    }

    fn scenario(&self, cast: [&Candidate; 2], ground: Option<&String>) -> Json {
        let cells = if ground.is_some() { ON_LAND } else { IN_SPACE };
        let holder = self.bearers.iter().map(|bearer| &bearer.field.entry).find(|entry| entry.kind == TERRAIN);
        let is_lent = !self.has_it(cast[0]) && holder.is_none();
        let pieces = |side: usize| {
            let piece = |(place, (at, wound)): (usize, ([i32; 2], f64))| {
                let (id, value) = cast[side];
                let mut piece = match value["strength"].as_f64() {
                    Some(whole) => {
                        json!({"type": id, "at": at, "strength": (whole * (1.0 - wound)).round().max(1.0) as i64})
                    }
                    None => json!({"type": id, "at": at, "damage": wound, "facing": 3 * side}),
                };
                if side == 0 && is_lent {
                    piece[SPECIALS] = json!({&self.special.id: {}});
                }
                (format!("{}-{}", bare(id), side * cells[0].len() + place + 1), piece)
            };
            cells[side].into_iter().zip(WOUNDS[side]).enumerate().map(piece).collect::<Json>()
        };
        let mut scenario = json!({"sides": {"blue": {"colour": "blue", "pieces": pieces(0)}, "red": {"colour": "red", "pieces": pieces(1)}}});
        if let Some(terrain) = holder.map(|it| json!(it.id)).or_else(|| self.asked(&["while"], "on").cloned()) {
            let under = |(place, at)| (format!("patch-{place}"), json!({"type": terrain, "at": at}));
            scenario[TERRAIN] = cells[0].iter().enumerate().map(under).collect();
        }
        if let Some(ground) = ground {
            let is_square = self.view.is_some_and(|view| view.board.grid == Grid::Square);
            scenario["grid"] = if is_square { "square" } else { "hex" }.into();
            scenario["rows"] = format!("{}\n", ["."; ROWS[0]].join(" ")).repeat(ROWS[1]).into();
            scenario["legend"] = json!({".": ground});
        }
        scenario
    }
}
