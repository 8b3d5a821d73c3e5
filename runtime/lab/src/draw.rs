//! Draws up a study's pairings.

use std::collections::BTreeSet;

use battle::{SideId, Teams};
use content::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use content::pack::{Name, bare};
use content::{Json, SCENARIOS};
use fleet::kinds::Fleet;
use game::Game;
use serde_json::json;

use super::brief::Brief;
use super::plan::{Pairing, PairingEntrant, Pool, Seating, SweepPlan};
use super::shop::Force;
use super::venue::Venue;

/// A study has no more different battles than this.
const MOST_BATTLES: usize = 10_000;

/// What takes a side.
#[derive(Clone)]
pub(super) struct Entrant {
    pub name: String,
    pub row: String,
    /// One for each line-up. If there are more line-ups, it goes round these.
    pub roles: Vec<Role>,
}

#[derive(Clone)]
pub(super) enum Role {
    /// Fields of a side, in place of its ships.
    Force(Json),
    Bought(Force),
    Faction(Name),
    Player(Name),
}

impl Entrant {
    pub fn new(name: &str, role: Role) -> Self {
        Self { name: name.to_owned(), row: name.to_owned(), roles: vec![role] }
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
    pub brief: &'a Brief,
    pub plan: SweepPlan,
    /// Every row that has been met, whether or not it was wanted.
    rows: BTreeSet<String>,
}

pub(super) fn draw(game: &Game, brief: &Brief) -> Outcome<SweepPlan> {
    let (fields, study) = (&brief.fields, &brief.fields.study);
    let (mut draw, venue) = (Draw::new(game, brief), |scenario: &str| [Venue::written(game, scenario)]);
    let entrants: Vec<Entrant> = if !fields.fleets.is_empty() {
        fields.fleets.iter().map(|fleet| Entrant::fleet(game, fleet)).collect()
    } else if !study.factions.is_empty() {
        study.factions.iter().map(|id| Entrant::new(bare(id), Role::Faction(Name::clone(id)))).collect()
    } else {
        study.players.iter().map(|id| Entrant::new(bare(id), Role::Player(id.clone()))).collect()
    };
    if brief.is_of_pieces {
        draw.matchups()?;
    } else if let Some(pricing) = &fields.price {
        draw.market(pricing)?;
    } else if !fields.budgets.is_empty() {
        draw.budgets()?;
    } else if entrants.len() > 1 {
        draw.plan.is_field = entrants.len() > 2 && brief.only.is_none();
        let entrants = told_apart(entrants);
        study.scenarios.iter().try_for_each(|id| draw.all_against_all(&venue(id), bare(id), &entrants))?;
    } else {
        draw.plan.is_swapped = study.rotate_sides;
        study.scenarios.iter().try_for_each(|scenario| draw.as_written(&Venue::written(game, scenario)))?;
        return draw.finished();
    }
    draw.with_totals().finished()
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
pub(super) fn told_apart(mut entrants: Vec<Entrant>) -> Vec<Entrant> {
    for place in (0..entrants.len()).rev() {
        let earlier = entrants[..place].iter().filter(|other| other.name == entrants[place].name).count();
        if earlier > 0 {
            entrants[place].name += &format!("-{}", earlier + 1);
            entrants[place].row += &format!("-{}", earlier + 1);
        }
    }
    entrants
}

impl<'a> Draw<'a> {
    pub fn new(game: &'a Game, brief: &'a Brief) -> Self {
        let (band, pairing_band) = (brief.fields.study.band, brief.fields.study.pairing_band);
        let plan = SweepPlan { band, pairing_band, is_swapped: true, ..SweepPlan::default() };
        Self { game, brief, plan, rows: BTreeSet::new() }
    }

    fn finished(self) -> Outcome<SweepPlan> {
        let (subject, mut sitters) =
            (bare(&self.brief.subject), self.plan.bought.iter().filter(|it| it.forces.is_empty()));
        let (message, help) = match &self.brief.only {
            _ if !self.plan.cells.is_empty() => return Ok(self.plan),
            Some(row) if sitters.any(|it| it.row == *row) => (
                format!("`{row}` can spend none of the budgets"),
                Some("add to its roster, or lower its prices".into()),
            ),
            Some(row) if !self.rows.is_empty() => {
                (format!("`{subject}` has no row `{row}`"), suggestion(row, &self.rows))
            }
            Some(row) => (format!("`{row}` has nobody to fight at the same cost"), None),
            None => (format!("`{subject}` has no two sides that can fight at the same cost"), None),
        };
        Diagnostic::error(Code::BadStudy, message).maybe_help(help).fail()
    }

    fn is_wanted(&mut self, row: &str) -> bool {
        let Some(only) = &self.brief.only else { return true };
        self.rows.insert(row.to_owned());
        only == row
    }

    /// A name, with its scenario if there are several.
    fn within(&self, scenario: &str, name: &str) -> String {
        if self.brief.fields.study.scenarios.len() > 1 { format!("{}/{name}", bare(scenario)) } else { name.to_owned() }
    }

    pub fn pool(&mut self, name: String, row: &str, column: &str, part: PairingEntrant) {
        if !self.is_wanted(row) {
            return;
        }
        match self.plan.cells.iter_mut().find(|cell| cell.row == row && cell.column == column) {
            Some(cell) => cell.parts.push(part),
            None => self.plan.cells.push(Pool { name, row: row.into(), column: column.into(), parts: vec![part] }),
        }
    }

    /// In twos, unless the scenario has a team for each. A side with no allies is a team by itself.
    pub fn all_against_all(&mut self, venues: &[Venue], column: &str, entrants: &[Entrant]) -> Outcome<()> {
        let mut meetings = vec![entrants.iter().collect::<Vec<_>>()];
        if leaders(self.sides(&venues[0])?.values()).iter().collect::<BTreeSet<_>>().len() != entrants.len() {
            let twos = |(place, first)| entrants[place + 1..].iter().map(move |second| vec![first, second]);
            meetings = entrants.iter().enumerate().flat_map(twos).collect();
        }
        for meeting in meetings {
            if !meeting.iter().any(|entrant| self.is_wanted(&entrant.row)) {
                continue;
            }
            let pairing = self.meet(venues, &meeting, &[])?;
            for (place, entrant) in meeting.iter().enumerate() {
                let name = if self.brief.fields.budgets.is_empty() {
                    self.within(&venues[0].scenario, &entrant.name)
                } else {
                    entrant.name.clone()
                };
                self.pool(name, &entrant.row, column, (pairing, place));
            }
        }
        Ok(())
    }

    fn sides(&self, venue: &Venue) -> Outcome<serde_json::Map<String, Json>> {
        if venue.made.is_some() {
            return Ok(["west", "east"].into_iter().map(|key| (key.to_owned(), json!({}))).collect());
        }
        let content = self.game.content();
        let scenarios = content.find_kind(SCENARIOS)?;
        let whole = content.json(scenarios, content.find_entry(scenarios, &venue.scenario)?);
        Ok(whole["sides"].as_object().cloned().unwrap_or_default())
    }

    /// Adds a pairing in which the entrants go round the teams, and gives its place. Its venues have the same sides.
    pub fn meet(&mut self, venues: &[Venue], entrants: &[&Entrant], settings: &[String]) -> Outcome<usize> {
        let written = self.sides(&venues[0])?;
        let (leaders, mut seatings) = (leaders(written.values()), Vec::new());
        let teams_before = |leader: usize| (0..leader).filter(|&side| leaders[side] == side).count();
        let line_ups = entrants.iter().map(|entrant| entrant.roles.len()).fold(venues.len(), usize::max);
        for (line_up, shift) in (0..line_ups).flat_map(|line_up| (0..entrants.len()).map(move |shift| (line_up, shift)))
        {
            let venue = &venues[line_up % venues.len()];
            let seats: Vec<usize> =
                leaders.iter().map(|&leader| (teams_before(leader) + shift) % entrants.len()).collect();
            let mut sides = serde_json::Map::new();
            for (side, ((key, old), &seat)) in written.iter().zip(&seats).enumerate() {
                let Entrant { name, roles, .. } = entrants[seat];
                // Alike rosters are bought alike, so each entrant starts at another of its forces.
                let role = &roles[(line_up + seat) % roles.len()];
                sides.insert(key.clone(), self.patch(venue, side, old, Some((name, role)))?);
            }
            seatings.push(Seating {
                scenario: venue.scenario.clone(),
                seats,
                allies: allies(&leaders),
                sides: Some(sides.into()),
                settings: [&venue.settings, settings].concat(),
                made: venue.made.clone(),
            });
        }
        let entrants: Vec<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let name = self.within(&venues[0].scenario, &entrants.join(" v "));
        self.add(Pairing { name, entrants, seatings, line_ups: (line_ups > 1).then_some(line_ups) })
    }

    fn add(&mut self, pairing: Pairing) -> Outcome<usize> {
        self.plan.pairings.push(pairing);
        if self.plan.pairings.iter().map(|pairing| pairing.seatings.len()).sum::<usize>() > MOST_BATTLES {
            let message = format!("this study has more than the limit of {MOST_BATTLES} different battles");
            return Diagnostic::error(Code::Limit, message).help("split it into several studies").fail();
        }
        Ok(self.plan.pairings.len() - 1)
    }

    /// What changes in the fields of a side, which are `old`.
    fn patch(&self, venue: &Venue, side: usize, old: &Json, role: Option<(&str, &Role)>) -> Outcome<Json> {
        let players = &self.brief.fields.study.players;
        let (mut patch, mut player) = (json!({}), players.get(side % players.len().max(1)));
        if let Some((_, Role::Force(_) | Role::Bought(_))) = role {
            let is_set = |field: &&str| old.get(field).is_some_and(|value| *value != json!({}));
            for field in ["faction", "colour", "fleet", "pieces", "flagship"].into_iter().filter(is_set) {
                patch[field] = json!({"$delete": true});
            }
        }
        match role {
            Some((_, Role::Player(own))) => player = Some(own),
            Some((_, Role::Faction(faction))) => patch["faction"] = json!(faction),
            Some((_, Role::Force(fields))) => {
                fields.as_object().into_iter().flatten().for_each(|(field, value)| patch[field] = value.clone());
            }
            Some((name, Role::Bought(force))) => {
                let pieces = venue.pieces(side, force);
                patch["name"] = name.into();
                patch["pieces"] = if venue.made.is_some() { pieces } else { json!({"$replace": pieces}) };
                force.faction.iter().for_each(|faction| patch["faction"] = json!(faction));
            }
            None => {}
        }
        let Some(player) = player else { return Ok(patch) };
        // A seat is `scenarios.ID.sides.KEY.FIELD=VALUE`, in which the field may be a special.
        for seat in self.game.seat(&venue.scenario, &[(side, &player.to_string())])? {
            let Some((path, value)) = seat.split_once('=') else { continue };
            let value = serde_json::from_str(value).unwrap_or(json!(value));
            *path.split('.').skip(4).fold(&mut patch, |inner, key| &mut inner[key]) = value;
        }
        Ok(patch)
    }

    fn as_written(&mut self, venue: &Venue) -> Outcome<()> {
        let (written, study, scenario) = (self.sides(venue)?, &self.brief.fields.study, venue.scenario.as_str());
        let entrants: Vec<String> = written.keys().cloned().collect();
        let mut seatings = Vec::new();
        for shift in 0..if study.rotate_sides { written.len() } else { 1 } {
            let seats: Vec<usize> = (0..written.len()).map(|side| (side + shift) % written.len()).collect();
            let mut sides = serde_json::Map::new();
            for &seat in &seats {
                let old = &written[&entrants[seat]];
                let mut side = if shift > 0 { old.clone() } else { json!({}) };
                lay(&self.patch(venue, seat, old, None)?, &mut side);
                sides.insert(entrants[seat].clone(), side);
            }
            let sides = if shift > 0 {
                Some(json!({"$replace": sides}))
            } else {
                (!study.players.is_empty()).then(|| sides.into())
            };
            let allies = allies(&leaders(seats.iter().map(|&seat| &written[&entrants[seat]])));
            let settings = venue.settings.clone();
            seatings.push(Seating { scenario: scenario.into(), seats, allies, sides, settings, made: None });
        }
        let pairing =
            self.add(Pairing { name: bare(scenario).into(), entrants: entrants.clone(), seatings, line_ups: None })?;
        for (place, side) in entrants.iter().enumerate() {
            self.pool(self.within(scenario, side), side, bare(scenario), (pairing, place));
        }
        Ok(())
    }

    fn with_totals(mut self) -> Self {
        let SweepPlan { cells, totals, .. } = &mut self.plan;
        for cell in cells.iter().filter(|_| cells.iter().any(|cell| cell.column != cells[0].column)) {
            match totals.iter_mut().find(|total| total.row == cell.row) {
                Some(total) => total.parts.extend(&cell.parts),
                None => totals.push(Pool { name: cell.row.clone(), column: "all".into(), ..cell.clone() }),
            }
        }
        self
    }
}

/// Merges maps key by key.
fn lay(changes: &Json, onto: &mut Json) {
    match changes.as_object() {
        Some(fields) if onto.is_object() => fields.iter().for_each(|(key, change)| lay(change, &mut onto[key])),
        _ => *onto = changes.clone(),
    }
}
