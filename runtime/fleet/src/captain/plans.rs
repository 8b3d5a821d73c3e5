//! What a ship could do with the rest of its turn: move, fire, or both in either order. It takes the first step of
//! the best plan, and plans afresh in the next round.

use battle::board::{Direction, Hex};

use super::gunnery::{Guard, Prey, Salvo};
use super::outlook::{LONGEST_RUN, Outlook};
use super::share;
use crate::effects::Status;
use crate::face::{Face, PerFace};
use crate::kinds::MovementMode;
use crate::movement::Course;

/// The moves that are weighed in each direction, beside the longest. The best is then tried a little longer and shorter.
const RUNS: [i32; 3] = [1, 4, 8];

#[derive(Clone, Copy)]
pub enum FirstStep {
    Fire,
    /// A course that goes nowhere is a wait.
    Move(Course),
}

/// A straight move, and the facings that may follow it: within `turning` hexsides of `facing`.
#[derive(Clone, Copy)]
struct Run {
    heading: Direction,
    hexes: i32,
    facing: Direction,
    turning: i32,
    /// The most hexes that the ship could go that way.
    longest: i32,
}

/// How the search for a plan stands.
struct Search {
    score: f64,
    step: FirstStep,
    run: Run,
    /// The worth of firing now, the power that it takes, and the danger that follows where the ship is.
    now: Option<(f64, f64, f64)>,
    /// Whether any move gives a line of fire.
    has_line: bool,
}

/// An enemy that could be fired on from a hex.
struct Opening<'a> {
    prey: &'a Prey<'a>,
    way: Option<Direction>,
    salvos: PerFace<Salvo>,
    guard: Guard,
}

impl Outlook<'_> {
    /// Staying comes first, and then the least turns, so that no tie is settled by the compass.
    pub fn best_step(&self, can_fire: bool) -> FirstStep {
        let (battle, ship, rate) = (self.battle, self.ship, self.ship.stats().turn_rate);
        let stay = Run { heading: ship.facing, hexes: 0, facing: ship.facing, turning: rate, longest: 0 };
        let mut search = Search { score: f64::MIN, step: FirstStep::Fire, run: stay, now: None, has_line: false };
        self.weigh(stay, can_fire, &mut search);
        let is_free = battle.setup.rules.movement.mode == MovementMode::Free;
        for turn in Direction::TURNS.into_iter().filter(|turn| is_free || turn.abs() <= rate) {
            let heading = ship.facing.turned(turn);
            let (facing, turning) = if is_free { (ship.facing, rate) } else { (heading, rate - turn.abs()) };
            let longest = battle.plot_past_enemies(self.index, heading, false, |_, _, hexes| hexes < LONGEST_RUN).hexes;
            for hexes in RUNS.into_iter().filter(|&hexes| hexes < longest).chain((longest > 0).then_some(longest)) {
                self.weigh(Run { heading, hexes, facing, turning, longest }, can_fire, &mut search);
            }
        }
        let best = search.run;
        let near = [-2, -1, 1, 2].map(|more| best.hexes + more).into_iter();
        for hexes in near.filter(|hexes| (1..best.longest).contains(hexes) && !RUNS.contains(hexes)) {
            self.weigh(Run { hexes, ..best }, can_fire, &mut search);
        }
        let way_in = || battle.way_in(self.index, self.prey.first()?.contact.at, search.has_line);
        if matches!(search.step, FirstStep::Fire) { search.step } else { way_in().map_or(search.step, FirstStep::Move) }
    }

    fn openings(&self, at: Hex, is_open: &[bool]) -> Vec<Opening<'_>> {
        let ranges = self.ship.ready_mounts().map(|(_, mount)| mount.range);
        let reach = ranges.max().filter(|_| !self.ship.has(Status::Disarmed)).unwrap_or(-1);
        let near =
            self.prey.iter().zip(is_open).filter(|(prey, is_open)| **is_open && at.distance(prey.contact.at) <= reach);
        near.map(|(prey, _)| Opening {
            prey,
            way: at.bearing(prey.contact.at),
            salvos: self.battle.salvos(self.index, at, prey),
            guard: prey.guard(self.battle, prey.contact.face_toward(at), &self.tenderness),
        })
        .collect()
    }

    /// The worth of the best volley, and the power that it takes.
    fn volley(&self, openings: &[Opening], facing: Direction, power: f64, is_now: bool) -> (f64, f64) {
        let volley = |it: &Opening| {
            it.prey.volley(&it.salvos[Face::toward(facing, it.way)], power, it.guard, self.weights, is_now)
        };
        openings.iter().map(volley).fold((0.0, 0.0), |best, next| if next.0 > best.0 { next } else { best })
    }

    /// Scores the plans that have this move in them, with each facing that may follow it.
    fn weigh(&self, run: Run, can_fire: bool, search: &mut Search) {
        let (ship, weights, has_round) = (self.ship, self.weights, self.rounds_left() > 0);
        let at = ship.at.ahead(run.heading, run.hexes);
        if run.hexes > 0 && self.prey.iter().any(|prey| prey.contact.at == at) {
            return;
        }
        let (is_open, cost) = (self.lines_from(at), self.battle.run_cost(self.index, run.heading, run.hexes).to_f64());
        let (pool, spendable) = (ship.pool.to_f64() - cost, ship.spendable().to_f64() - cost);
        let waste = weights.thrift.to_f64() * self.points() * cost / ship.full_pool().to_f64().max(0.001);
        let prospect = self.prospect(at, run.hexes, &is_open);
        let openings = if has_round || run.hexes == 0 { self.openings(at, &is_open) } else { Vec::new() };
        search.has_line |= is_open.contains(&true);
        for turn in Direction::TURNS.into_iter().filter(|turn| turn.abs() <= run.turning) {
            let (facing, is_still) = (run.facing.turned(turn), run.hexes == 0 && turn == 0);
            let (exposure, standing) = (self.exposure(&prospect, facing), self.standing(&prospect, facing) - waste);
            if is_still && can_fire {
                let (worth, power) = self.volley(&openings, facing, spendable, true);
                search.now = (worth > 0.0).then(|| (worth, power, self.danger(exposure, pool - power)));
            }
            // To fire, and then move.
            if let Some((worth, power, here)) = search.now.filter(|now| is_still || (has_round && now.1 <= spendable)) {
                let there = self.danger(exposure, pool - power);
                let score = standing + worth - there - (here - there).max(0.0) * share(weights.lingering);
                if score > search.score {
                    (search.score, search.step, search.run) = (score, FirstStep::Fire, run);
                }
            }
            // To move, and then fire or not.
            let mut score = standing - self.danger(exposure, pool);
            if has_round && !openings.is_empty() {
                let drained = exposure.shielded.min(ship.stats().shield_cap.into()) * ship.stats().shield_cost.to_f64();
                let left = spendable - drained * share(weights.drained) * self.calm;
                let (worth, power) = self.volley(&openings, facing, left, false);
                let weight = if is_still { weights.wait_first } else { weights.move_first };
                let danger = self.danger(exposure, pool - power * (1.0 - share(weights.lent)));
                score = score.max(standing + worth * weight.to_f64() - danger);
            }
            if score > search.score {
                (search.score, search.step, search.run) = (score, FirstStep::Move(self.course(&run, facing)), run);
            }
        }
    }

    /// Specials hear what a move was for. A ship that has closed as far as it could would have gone further.
    fn course(&self, run: &Run, facing: Direction) -> Course {
        let (ship, course) =
            (self.ship, Course { heading: run.heading, hexes: run.hexes, facing, ..Course::new("hold") });
        let Some(enemy) = self.prey.first().map(|prey| &prey.contact) else { return course };
        let (before, after) = (ship.at.distance(enemy.at), ship.at.ahead(run.heading, run.hexes).distance(enemy.at));
        let (reason, wanted) = match after.cmp(&before) {
            std::cmp::Ordering::Less if run.hexes == run.longest => {
                ("close", after.min(self.battle.wanted_range(self.index, enemy.index)))
            }
            std::cmp::Ordering::Less => ("close", after),
            std::cmp::Ordering::Equal => ("hold", after),
            std::cmp::Ordering::Greater => ("open", after),
        };
        Course { reason, aim: Some((enemy.index, wanted)), ..course }
    }
}
