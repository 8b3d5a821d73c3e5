//! Draws up a study's pairings.

use std::collections::BTreeSet;

use battle::{SideId, Teams};
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::{Name, bare};
use content::{Json, SCENARIOS};
use fleet::kinds::Fleet;
use game::Game;
use game::study::{FleetStudy, fleet_for};
use serde_json::json;

use super::brief::Brief;
use super::plan::{Pairing, PairingEntrant, Pool, Seating, SweepPlan};

/// One seed of a study takes no more battles than this.
const MOST_BATTLES: usize = 10_000;

/// What takes a side.
#[derive(Clone)]
pub(super) struct Entrant {
    pub name: String,
    pub row: String,
    pub role: Role,
}

#[derive(Clone)]
pub(super) enum Role {
    /// Fields of a side, in place of its ships.
    Force(Json),
    Faction(Name),
    Player(Name),
}

impl Entrant {
    fn new(name: &str, role: Role) -> Self {
        Self { name: name.to_owned(), row: name.to_owned(), role }
    }

    pub fn fleet(game: &Game, id: &str) -> Self {
        let mut side = json!({"name": bare(id), "fleet": id});
        if let Some(faction) = game.content().get::<Fleet>(id).and_then(|fleet| fleet.fields.faction.as_ref()) {
            side["faction"] = json!(faction);
        }
        Self::new(bare(id), Role::Force(side))
    }
}

pub(super) struct Draw<'a> {
    pub game: &'a Game,
    pub fields: &'a FleetStudy,
    pub plan: SweepPlan,
}

pub(super) fn draw(game: &Game, brief: &Brief) -> Outcome<SweepPlan> {
    let (fields, study) = (&brief.fields, &brief.fields.study);
    let plan =
        SweepPlan { band: study.band, pairing_band: study.pairing_band, is_swapped: true, ..SweepPlan::default() };
    let mut draw = Draw { game, fields, plan };
    let entrants: Vec<Entrant> = if !fields.fleets.is_empty() {
        fields.fleets.iter().map(|fleet| Entrant::fleet(game, fleet)).collect()
    } else if !study.factions.is_empty() {
        study.factions.iter().map(|id| Entrant::new(bare(id), Role::Faction(Name::clone(id)))).collect()
    } else {
        study.players.iter().map(|id| Entrant::new(bare(id), Role::Player(id.clone()))).collect()
    };
    if let Some(pricing) = &fields.price {
        draw.market(pricing)?;
    } else if !fields.budgets.is_empty() {
        fields.budgets.iter().try_for_each(|&budget| draw.budget(budget))?;
    } else if entrants.len() > 1 {
        draw.plan.is_field = entrants.len() > 2;
        let entrants = told_apart(entrants);
        study.scenarios.iter().try_for_each(|scenario| draw.all_against_all(scenario, bare(scenario), &entrants))?;
    } else {
        draw.plan.is_swapped = study.rotate_sides;
        study.scenarios.iter().try_for_each(|scenario| draw.as_written(scenario))?;
        return Ok(draw.plan);
    }
    Ok(draw.with_totals())
}

/// For each of a scenario's sides, the first side of its team.
fn leaders<'a>(sides: impl ExactSizeIterator<Item = &'a Json>) -> Vec<usize> {
    let (count, teams) = (sides.len(), Teams::of(sides.map(|side| side["team"].as_str())));
    SideId::all(count).map(|side| teams.first(side).0).collect()
}

/// As [`Seating::allies`] has them.
fn allies(leaders: &[usize]) -> Vec<(usize, usize)> {
    leaders.iter().copied().enumerate().filter(|(side, leader)| side != leader).collect()
}

/// Numbers those that share a name.
fn told_apart(mut entrants: Vec<Entrant>) -> Vec<Entrant> {
    for place in (0..entrants.len()).rev() {
        let earlier = entrants[..place].iter().filter(|other| other.name == entrants[place].name).count();
        if earlier > 0 {
            entrants[place].name += &format!("-{}", earlier + 1);
            entrants[place].row += &format!("-{}", earlier + 1);
        }
    }
    entrants
}

impl Draw<'_> {
    /// A name, with its scenario if there are several.
    fn within(&self, scenario: &str, name: &str) -> String {
        if self.fields.study.scenarios.len() > 1 { format!("{}/{name}", bare(scenario)) } else { name.to_owned() }
    }

    pub fn pool(&mut self, name: String, row: &str, column: &str, part: PairingEntrant) {
        match self.plan.cells.iter_mut().find(|cell| cell.row == row && cell.column == column) {
            Some(cell) => cell.parts.push(part),
            None => self.plan.cells.push(Pool { name, row: row.into(), column: column.into(), parts: vec![part] }),
        }
    }

    fn budget(&mut self, budget: i32) -> Outcome<()> {
        let (game, study) = (self.game, &self.fields.study);
        let entrant = |faction: &Name| {
            let fleet = fleet_for(game.content(), faction, budget)?;
            Some(Entrant { row: bare(faction).into(), ..Entrant::fleet(game, fleet) })
        };
        let entrants = told_apart(study.factions.iter().filter_map(|faction| entrant(faction)).collect());
        study.scenarios.iter().try_for_each(|scenario| self.all_against_all(scenario, &budget.to_string(), &entrants))
    }

    /// In twos, unless the scenario has a team for each. A side with no allies is a team by itself.
    fn all_against_all(&mut self, scenario: &str, column: &str, entrants: &[Entrant]) -> Outcome<()> {
        let mut meetings = vec![entrants.iter().collect::<Vec<_>>()];
        if leaders(self.sides(scenario)?.values()).iter().collect::<BTreeSet<_>>().len() != entrants.len() {
            let twos = |(place, first)| entrants[place + 1..].iter().map(move |second| vec![first, second]);
            meetings = entrants.iter().enumerate().flat_map(twos).collect();
        }
        for meeting in meetings {
            let pairing = self.meet(scenario, &meeting, &[])?;
            for (place, entrant) in meeting.iter().enumerate() {
                let name = if self.fields.budgets.is_empty() {
                    self.within(scenario, &entrant.name)
                } else {
                    entrant.name.clone()
                };
                self.pool(name, &entrant.row, column, (pairing, place));
            }
        }
        Ok(())
    }

    fn sides(&self, scenario: &str) -> Outcome<serde_json::Map<String, Json>> {
        let content = self.game.content();
        let scenarios = content.find_kind(SCENARIOS)?;
        let whole = content.json(scenarios, content.find_entry(scenarios, scenario)?);
        Ok(whole["sides"].as_object().cloned().unwrap_or_default())
    }

    /// Adds a pairing in which the entrants go round the teams, and gives its place.
    pub fn meet(&mut self, scenario: &str, entrants: &[&Entrant], settings: &[String]) -> Outcome<usize> {
        let written = self.sides(scenario)?;
        let (leaders, mut seatings) = (leaders(written.values()), Vec::new());
        let teams_before = |leader: usize| (0..leader).filter(|&side| leaders[side] == side).count();
        for shift in 0..entrants.len() {
            let seats: Vec<usize> =
                leaders.iter().map(|&leader| (teams_before(leader) + shift) % entrants.len()).collect();
            let mut sides = serde_json::Map::new();
            for (side, ((key, old), &seat)) in written.iter().zip(&seats).enumerate() {
                sides.insert(key.clone(), self.patch(scenario, side, old, Some(&entrants[seat].role))?);
            }
            let (sides, allies) = (Some(sides.into()), allies(&leaders));
            seatings.push(Seating { scenario: scenario.into(), seats, allies, sides, settings: settings.to_vec() });
        }
        let entrants: Vec<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        self.add(Pairing { name: self.within(scenario, &entrants.join(" v ")), entrants, seatings })
    }

    fn add(&mut self, pairing: Pairing) -> Outcome<usize> {
        self.plan.pairings.push(pairing);
        if self.plan.battles_a_seed() > MOST_BATTLES {
            let message = format!("one seed of this study takes more than the limit of {MOST_BATTLES} battles");
            return Diagnostic::error(Code::Limit, message).help("split it into several studies").fail();
        }
        Ok(self.plan.pairings.len() - 1)
    }

    /// What changes in the fields of a side, which are `old`.
    fn patch(&self, scenario: &str, side: usize, old: &Json, role: Option<&Role>) -> Outcome<Json> {
        let players = &self.fields.study.players;
        let (mut patch, mut player) = (json!({}), players.get(side % players.len().max(1)));
        match role {
            Some(Role::Player(own)) => player = Some(own),
            Some(Role::Faction(faction)) => patch["faction"] = json!(faction),
            Some(Role::Force(force)) => {
                let is_set = |field: &&str| old.get(field).is_some_and(|value| *value != json!({}));
                for field in ["faction", "colour", "fleet", "pieces", "flagship"].into_iter().filter(is_set) {
                    patch[field] = json!({"$delete": true});
                }
                force.as_object().into_iter().flatten().for_each(|(field, value)| patch[field] = value.clone());
            }
            None => {}
        }
        let Some(player) = player else { return Ok(patch) };
        // A seat is `scenarios.ID.sides.KEY.FIELD=VALUE`, in which the field may be a special.
        for seat in self.game.seat(scenario, &[(side, &player.to_string())])? {
            let Some((path, value)) = seat.split_once('=') else { continue };
            let value = serde_json::from_str(value).unwrap_or(json!(value));
            *path.split('.').skip(4).fold(&mut patch, |inner, key| &mut inner[key]) = value;
        }
        Ok(patch)
    }

    fn as_written(&mut self, scenario: &str) -> Outcome<()> {
        let (written, study) = (self.sides(scenario)?, &self.fields.study);
        let entrants: Vec<String> = written.keys().cloned().collect();
        let mut seatings = Vec::new();
        for shift in 0..if study.rotate_sides { written.len() } else { 1 } {
            let seats: Vec<usize> = (0..written.len()).map(|side| (side + shift) % written.len()).collect();
            let mut sides = serde_json::Map::new();
            for &seat in &seats {
                let old = &written[&entrants[seat]];
                let mut side = if shift > 0 { old.clone() } else { json!({}) };
                lay(&self.patch(scenario, seat, old, None)?, &mut side);
                sides.insert(entrants[seat].clone(), side);
            }
            let sides = if shift > 0 {
                Some(json!({"$replace": sides}))
            } else {
                (!study.players.is_empty()).then(|| sides.into())
            };
            let allies = allies(&leaders(seats.iter().map(|&seat| &written[&entrants[seat]])));
            seatings.push(Seating { scenario: scenario.into(), seats, allies, sides, settings: Vec::new() });
        }
        let pairing = self.add(Pairing { name: bare(scenario).into(), entrants: entrants.clone(), seatings })?;
        for (place, side) in entrants.iter().enumerate() {
            self.pool(self.within(scenario, side), side, bare(scenario), (pairing, place));
        }
        Ok(())
    }

    fn with_totals(mut self) -> SweepPlan {
        let SweepPlan { cells, totals, .. } = &mut self.plan;
        for cell in cells.iter().filter(|_| cells.iter().any(|cell| cell.column != cells[0].column)) {
            match totals.iter_mut().find(|total| total.row == cell.row) {
                Some(total) => total.parts.extend(&cell.parts),
                None => totals.push(Pool { name: cell.row.clone(), column: "all".into(), ..cell.clone() }),
            }
        }
        self.plan
    }
}

/// Merges maps key by key.
fn lay(changes: &Json, onto: &mut Json) {
    match changes.as_object() {
        Some(fields) if onto.is_object() => fields.iter().for_each(|(key, change)| lay(change, &mut onto[key])),
        _ => *onto = changes.clone(),
    }
}
