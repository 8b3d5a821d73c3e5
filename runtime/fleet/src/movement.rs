//! Turning and advancing.

use battle::board::{Direction, Hex};
use battle::sentences::{Happening, When, happen};
use battle::{Datum, EngineBattle, PieceId, SideId, Subject};
use content::diagnostic::{Outcome, phrase};
use content::number::{Fixed, narrow};

use super::effects::Status;
use super::hooks::Hook;
use super::kinds::MovementMode;
use super::ship::Momentum;
use super::{Battle, tell};

/// Why a ship can go no further.
#[derive(Clone, Copy, PartialEq)]
pub enum StopReason {
    Immobile,
    Power,
    Edge,
    Body,
    Barred,
    Enemy,
}

impl StopReason {
    pub fn reason(self) -> &'static str {
        phrase(match self {
            Self::Immobile => "it cannot leave its hex",
            Self::Power => "it has no more power to spend",
            Self::Edge => "the map ends there",
            Self::Body => "a body is in the way",
            Self::Barred => "the way is barred",
            Self::Enemy => "it cannot stop on an enemy",
        })
    }
}

/// How far a ship can go in a straight line.
#[derive(Clone, Copy)]
pub struct StraightRun {
    pub hexes: i32,
    /// `None` if it goes as far as was wanted.
    pub stop: Option<StopReason>,
}

/// One move: a straight advance, and the way the ship faces afterwards.
#[derive(Clone, Copy)]
pub struct Course {
    pub heading: Direction,
    pub hexes: i32,
    pub facing: Direction,
    pub is_free: bool,
    /// For `ship_moved`.
    pub reason: &'static str,
    /// The enemy that the helm steered by, and the range it wanted.
    pub aim: Option<(PieceId, i32)>,
}

impl Course {
    pub fn new(reason: &'static str) -> Self {
        Self {
            heading: Direction::default(),
            hexes: 0,
            facing: Direction::default(),
            is_free: false,
            reason,
            aim: None,
        }
    }
}

impl Battle {
    /// Whether a ship of `side` could enter the hex, power aside, and what that multiplies its cost by.
    pub(super) fn entry_cost(&self, hex: Hex, side: SideId) -> Result<Fixed, StopReason> {
        match self.setup.chart.cost(hex) {
            None if self.setup.chart.contains(hex) => Err(StopReason::Body),
            None => Err(StopReason::Edge),
            Some(_) if self.is_barred(hex, side) => Err(StopReason::Barred),
            Some(cost) => Ok(cost),
        }
    }

    /// Whether the enemy is known or not.
    pub(super) fn is_barred(&self, hex: Hex, side: SideId) -> bool {
        let bars_it = |bar: &super::effects::Bar| bar.except.is_none_or(|owner| self.setup.teams.is_enemy(owner, side));
        self.state.bars.iter().any(|bar| bars_it(bar) && bar.cells.binary_search(&hex).is_ok())
    }

    pub(super) fn holds_enemy(&self, hex: Hex, side: SideId) -> bool {
        self.enemy_positions(side).iter().any(|position| position.at == hex)
    }

    /// Plots a straight run for as long as `wants(from, to, hexes so far)`. A run that would end on
    /// an enemy is cut back.
    pub(super) fn plot(
        &self,
        index: PieceId,
        heading: Direction,
        is_free: bool,
        wants: impl Fn(Hex, Hex, i32) -> bool,
    ) -> StraightRun {
        self.cut_back(index, heading, self.plot_past_enemies(index, heading, is_free, wants))
    }

    pub(super) fn plot_past_enemies(
        &self,
        index: PieceId,
        heading: Direction,
        is_free: bool,
        wants: impl Fn(Hex, Hex, i32) -> bool,
    ) -> StraightRun {
        let ship = &self.state.ships[index];
        let (mut at, mut power) = (ship.at, ship.spendable());
        let mut run = StraightRun { hexes: 0, stop: None };
        while run.stop.is_none() && wants(at, at.step(heading), run.hexes) {
            match self
                .entry_cost(at.step(heading), ship.side)
                .map(|cost| if is_free { Fixed::ZERO } else { cost * ship.stats().move_cost })
            {
                _ if ship.has(Status::Immobile) => run.stop = Some(StopReason::Immobile),
                Err(stop) => run.stop = Some(stop),
                Ok(cost) if cost > power => run.stop = Some(StopReason::Power),
                Ok(cost) => (at, power, run.hexes) = (at.step(heading), power - cost, run.hexes + 1),
            }
        }
        run
    }

    /// A run as far as its last hex that is free of enemies.
    pub(super) fn cut_back(&self, index: PieceId, heading: Direction, mut run: StraightRun) -> StraightRun {
        let ship = &self.state.ships[index];
        while run.hexes > 0 && self.holds_enemy(ship.at.ahead(heading, run.hexes), ship.side) {
            run = StraightRun { hexes: run.hexes - 1, stop: Some(StopReason::Enemy) };
        }
        run
    }

    /// The power that a run costs.
    pub(super) fn run_cost(&self, index: PieceId, heading: Direction, hexes: i32) -> Fixed {
        let ship = &self.state.ships[index];
        if self.setup.chart.is_empty() {
            return ship.stats().move_cost * hexes;
        }
        (1..=hexes)
            .filter_map(|step| self.setup.chart.cost(ship.at.ahead(heading, step)))
            .map(|cost| cost * ship.stats().move_cost)
            .sum()
    }

    /// Carries out a course that was plotted without the enemies that are not known, and may end on one.
    pub(super) fn travel_blind(&mut self, index: PieceId, course: Course) -> Outcome<()> {
        let hexes = self.plot(index, course.heading, false, |_, _, hexes| hexes < course.hexes).hexes;
        self.travel(index, Course { hexes, ..course })
    }

    /// Carries out a course that has been plotted. A special may cut it short.
    pub(super) fn travel(&mut self, index: PieceId, course: Course) -> Outcome<()> {
        let (from, was_facing) = (self.state.ships[index].at, self.state.ships[index].facing);
        if course.hexes == 0 && course.facing == was_facing {
            // A special may get the ship where its own power could not.
            return if course.reason == "close" { self.has_moved(index, from, 0, &course) } else { Ok(()) };
        }
        let (told_before, were_unaware) = (self.journal.events.len(), self.unaware_of(index));
        self.state.ships[index].facing = course.facing;
        let mut hexes = 0;
        while hexes < course.hexes {
            let ship = &mut self.state.ships[index];
            let (left, entered) = (ship.at, ship.at.step(course.heading));
            if !course.is_free {
                ship.drain(self.setup.chart.cost(entered).unwrap_or_default() * ship.stats().move_cost);
            }
            hexes += 1;
            (ship.at, ship.hexes_moved) = (entered, ship.hexes_moved.saturating_add(1));
            if !self.enter(index, left)? || self.state.ships[index].at != entered {
                break;
            }
        }
        if hexes > 0 && course.reason != "drift" && self.setup.rules.movement.mode == MovementMode::Momentum {
            self.state.ships[index].momentum = Some(Momentum { heading: course.heading, speed: hexes, is_fresh: true });
        }
        self.tell_move(index, from, hexes, &course);
        if were_unaware != 0 && self.is_sensing_finite() {
            self.keep_from(&|side| were_unaware & 1 << side.0 != 0);
        }
        if self.journal.is_read {
            // The move is told before whatever it ran into.
            self.journal.events[told_before..].rotate_right(1);
        }
        let sighters = if were_unaware == 0 { 0 } else { were_unaware & !self.unaware_of(index) };
        if sighters != 0 {
            let (teams, ship) = (self.setup.teams, &self.state.ships[index]);
            let own = ship.side;
            tell!(self, Movement, "sighted", "{ship} comes into sight at {at}.", ship = index, at = ship.at);
            self.keep_from(&|side| teams.is_enemy(side, own) && sighters & 1 << side.0 == 0);
        }
        self.has_moved(index, from, hexes, &course)
    }

    /// Tells of a ship in a new hex, and says whether it can go on.
    fn enter(&mut self, index: PieceId, from: Hex) -> Outcome<bool> {
        self.track(index);
        let event = self
            .signal(Hook::ShipStepped, Subject::Piece(index), |_| [Datum::piece(index), from.into(), false.into()])?;
        let ship = &self.state.ships[index];
        Ok(event.is_none_or(|event| !event[2].is_true() && ship.is_alive && !ship.has(Status::Immobile)))
    }

    fn tell_move(&mut self, index: PieceId, from: Hex, hexes: i32, course: &Course) {
        let template = match (hexes, course.reason) {
            (0, _) => "{ship} turns to face {facing}.",
            (_, "drift") => "{ship} drifts {distance} {heading}, to {to}.",
            _ if course.heading == course.facing => "{ship} moves {distance} {heading}, to {to}.",
            _ => "{ship} moves {distance} {heading}, to {to}, and turns to face {facing}.",
        };
        tell!(
            self,
            Movement,
            "move",
            template,
            ship = index,
            from = from,
            to = from.ahead(course.heading, hexes),
            hexes = hexes,
            distance = content::Text::counted(hexes, "hex"),
            heading = course.heading.compass(),
            facing = course.facing.compass(),
        );
    }

    fn has_moved(&mut self, index: PieceId, from: Hex, hexes: i32, course: &Course) -> Outcome<()> {
        let (target, wanted) = course.aim.unzip();
        let event = |_: &Self| {
            [
                Datum::piece(index),
                from.into(),
                hexes.into(),
                course.reason.into(),
                target.map(Datum::piece).unwrap_or_default(),
                wanted.into(),
            ]
        };
        if self.state.ships[index].is_alive {
            self.signal(Hook::ShipMoved, Subject::Piece(index), event)?;
        }
        if hexes > 0 && course.reason != "drift" && self.state.ships[index].is_alive {
            happen(self, Happening::to(When::Moves, index))?;
        }
        Ok(())
    }

    /// Whether a ship could be put down in a hex.
    pub(super) fn can_land(&self, index: PieceId, hex: Hex) -> bool {
        let side = self.state.ships[index].side;
        self.entry_cost(hex, side).is_ok() && !self.holds_enemy(hex, side)
    }

    /// Moves a ship without crossing what lies between. The special that does it tells of it.
    pub(super) fn jump(&mut self, index: PieceId, to: Hex, facing: Direction) -> Outcome<()> {
        let ship = &mut self.state.ships[index];
        let from = std::mem::replace(&mut ship.at, to);
        (ship.facing, ship.momentum) = (facing, None);
        self.enter(index, from)?;
        self.has_moved(index, from, 0, &Course::new("special"))
    }

    /// With momentum, a ship that did not advance this round keeps a share of its last move.
    pub(super) fn drift(&mut self) -> Outcome<()> {
        for index in self.pieces() {
            let ship = &mut self.state.ships[index];
            let Some(Momentum { heading, speed, is_fresh }) = ship.momentum.take().filter(|_| ship.is_alive) else {
                continue;
            };
            let speed = if is_fresh { speed } else { narrow((self.setup.rules.movement.drift * speed).floor()) };
            ship.momentum = (speed > 0).then_some(Momentum { heading, speed, is_fresh: false });
            if !is_fresh {
                let (facing, hexes) = (ship.facing, self.plot(index, heading, true, |_, _, hexes| hexes < speed).hexes);
                self.travel(index, Course { heading, hexes, facing, is_free: true, ..Course::new("drift") })?;
            }
        }
        Ok(())
    }
}
