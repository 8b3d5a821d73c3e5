//! Fights any two forces in the arena, with no load for each. Searches use it.

use battle::{AccountKey, DamageLedger};
use content::Json;
use content::diagnostic::{Diagnostic, Outcome};
use game::{Game, Loader};
use serde::Deserialize;

use super::arena::{Arena, Stage};
use super::brief::Brief;
use super::draw::{Draw, Entrant, Role};
use super::shop::Force;
use super::venue::Venue;

pub(super) struct Ring {
    /// For each venue: a game, the id of a scenario in it, and that scenario's fields.
    stages: Vec<(Venue, Game, String, Json)>,
    /// Who plays both sides.
    pub player: Option<String>,
}

/// A battle, as it went for the first of its two forces.
pub(super) struct Bout {
    /// `None` for a draw.
    pub is_won: Option<bool>,
    /// Whether it lasted until time ran out.
    pub is_late: bool,
    /// The share of its cost that it has left, less the same for its enemy.
    pub margin: f64,
    pub ledger: DamageLedger,
}

impl Ring {
    /// `sample` is any legal force.
    pub fn new(game: &Game, brief: &Brief, venues: &[Venue], settings: &[String], sample: Force) -> Outcome<Self> {
        let (mut draw, entrant) = (Draw::new(game, brief), Entrant::new("sample", Role::Bought(sample)));
        draw.meet(venues, &[&entrant; 2], settings)?;
        let arena = Arena::of_plan(game, brief, draw.plan, &mut Loader::default())?;
        let stage =
            |(venue, it): (&Venue, &Stage)| Ok((venue.clone(), it.game.clone(), it.scenario.clone(), it.fields()?));
        let stages = venues.iter().zip(arena.stages.iter().flatten().step_by(2)).map(stage).collect::<Outcome<_>>()?;
        Ok(Self { stages, player: arena.player })
    }

    /// `turn` says which side the first force takes, and in which venue.
    pub fn fight(&self, forces: [&Force; 2], turn: usize, seed: &str, price: impl Fn(&str) -> f64) -> Outcome<Bout> {
        let ((venue, game, id, fields), seat) = (&self.stages[turn / 2 % self.stages.len()], turn % 2);
        let mut fields = fields.clone();
        for (side, written) in fields["sides"].as_object_mut().into_iter().flat_map(|it| it.values_mut()).enumerate() {
            let force = forces[(side + seat) % 2];
            (written["faction"], written["pieces"]) = (force.faction.clone().into(), venue.pieces(side, force));
        }
        check(game, id, &fields)?;
        let (battle, ledger) = game.start_changed(id, &fields, seed)?.fight_with_ledger()?;
        let left = |side: usize, force: &Force| {
            let lost = ledger.accounts.iter().filter(|it| (it.0, it.1) == (Some(side), AccountKey::Piece));
            let lost = lost.filter_map(|(.., id, it)| {
                Some(price(id) * it.lost.min((*force.pieces.get(id.as_str())?).into()) as f64)
            });
            1.0 - lost.sum::<f64>() / force.pieces.iter().map(|(id, &count)| price(id) * f64::from(count)).sum::<f64>()
        };
        Ok(Bout {
            is_won: battle.ending().and_then(|ending| ending.winner).map(|winner| winner == seat),
            is_late: Some(battle.turn().into()) >= fields["rules"]["battle"]["max-turns"].as_i64(),
            margin: left(seat, forces[0]) - left(1 - seat, forces[1]),
            ledger,
        })
    }
}

/// Ships are deployed by the game's rule, which may have no room for them. On the ground, the arena has a cell for each.
fn check(game: &Game, id: &str, fields: &Json) -> Outcome<()> {
    let content = game.content();
    let Some(written) = content.get::<fleet::kinds::Scenario>(id) else { return Ok(()) };
    let scenario = fleet::kinds::Scenario::deserialize(fields).ok();
    let problems = scenario.iter().flat_map(|scenario| fleet::check_scenario(content, written.entry, scenario));
    problems.into_iter().find(Diagnostic::is_error).map_or(Ok(()), |problem| problem.at(None).fail())
}
