//! A move: a series of steps, any of which a special or a surprise may make the last.

use battle::board::Cell;
use battle::sentences::{Happening, When, happen, is_awaited};
use battle::{Datum, EngineBattle, PieceId, Subject};
use content::diagnostic::Outcome;
use content::text;

use super::hooks::Hook;
use super::legality::{Arrival, Refusal};
use super::unit::Post;
use super::{Battle, tell};

/// Where a unit has been, and with how many of its points spent.
type Trail = Vec<(Cell, i32)>;

impl Battle {
    pub(super) fn move_unit(&mut self, unit: PieceId, to: Cell) -> Outcome<()> {
        let is_eventful = self.has_secrets()
            || is_awaited(self, When::Steps, unit)
            || battle::is_heard(self, Hook::UnitStepped as usize, Subject::Piece(unit));
        let planned = self.known_to(self.unit(unit).side).plan_move(unit, to, is_eventful || self.journal.is_read);
        let (arrival, cost, path) = planned.or_else(|refusal| self.turn_down(unit, &text!("move to {to}"), refusal))?;
        if to == self.unit(unit).at && !self.is_change(unit, arrival) {
            return Ok(());
        }
        self.travel(unit, path, (!is_eventful).then_some((to, arrival, cost)))
    }

    /// Moves a unit along what [`Self::plan_steps`] gave, as a command.
    pub(super) fn follow(&mut self, unit: PieceId, path: Vec<Cell>) -> Outcome<()> {
        self.travel(unit, path, None)?;
        self.conclude(Some(unit))
    }

    /// As much of a chain of neighbouring cells as a unit can take now.
    pub(super) fn plan_steps(&self, unit: PieceId, cells: &[Cell]) -> Result<Vec<Cell>, Refusal> {
        // What fog alone hides is seen a step before it is met, so to plan by it comes to the same.
        let is_plain = self.field.hidden == 0 && self.state.bars.is_empty() && self.unit(unit).stats().sight > 0;
        if is_plain {
            self.open_steps(unit, cells)
        } else {
            self.known_to(self.unit(unit).side).open_steps(unit, cells)
        }
    }

    fn open_steps(&self, unit: PieceId, cells: &[Cell]) -> Result<Vec<Cell>, Refusal> {
        self.may_set_out(unit)?;
        let (mover, mut points, mut path) = (self.mover(unit), self.unit(unit).points_left(), Vec::new());
        for &next in cells {
            let Some(step) = mover.step(path.last().copied().unwrap_or(self.unit(unit).at), next, points) else {
                break;
            };
            path.push(next);
            points -= step.cost;
            if step.is_last || mover.is_stopped_at(next) {
                break;
            }
        }
        // It boards, or goes inside, only what it was making for.
        let is_end = |at: &Cell| match self.arrival(unit, *at) {
            Ok(arrival) => matches!(arrival, Arrival::Stand | Arrival::Capture) || Some(at) == cells.last(),
            Err(_) => false,
        };
        while path.pop_if(|at| !is_end(at)).is_some() {}
        if path.is_empty() { Err("it cannot take a step that way") } else { Ok(path) }
    }

    /// With a `jump`, which is where the move ends, what comes of it and its cost, nothing can happen on the way.
    #[inline]
    fn travel(&mut self, unit: PieceId, mut path: Vec<Cell>, jump: Option<(Cell, Arrival, i32)>) -> Outcome<()> {
        let (from, post) = (self.unit(unit).at, self.unit(unit).post);
        self.activate(unit);
        let used = &mut self.state.units[unit].used;
        (used.moves, used.has_moved) = (used.moves + 1, true);
        let arrival = if let Some((to, arrival, cost)) = jump {
            self.alter(unit, |unit| {
                (unit.at, unit.post, unit.used.points) = (to, Post::Fielded, unit.used.points + cost)
            });
            self.tell_move(unit, from, &path, false, false);
            Some(arrival)
        } else {
            self.walk(unit, &mut path)?
        };
        if let Post::Carried(carrier) = post {
            self.state.units[carrier].used.transfers += 1;
        }
        if let Some(arrival) = arrival {
            self.arrive(unit, arrival)?;
            self.signal(Hook::UnitMoved, Subject::Piece(unit), |_| {
                [Datum::piece(unit), from.into(), path.len().into()]
            })?;
            if self.unit(unit).is_alive() {
                happen(self, Happening::to(When::Moves, unit))?;
            }
        }
        self.settle(unit)
    }

    #[inline]
    fn may_set_out(&self, unit: PieceId) -> Result<(), Refusal> {
        self.may_move(unit)?;
        match self.unit(unit).post {
            Post::Carried(carrier) if !self.has_transfer(carrier) => Err("its carrier has had its transfer this turn"),
            _ => Ok(()),
        }
    }

    /// What a move would come to and cost. Its path is there if it is wanted, or a special may ask.
    #[inline]
    fn plan_move(&self, unit: PieceId, to: Cell, wants_path: bool) -> Result<(Arrival, i32, Vec<Cell>), Refusal> {
        self.may_set_out(unit)?;
        if !self.grid().contains(to) {
            return Err("that is off the map");
        }
        let arrival = self
            .arrival(unit, to)
            .or_else(|refusal| (to == self.unit(unit).at).then_some(Arrival::Stand).ok_or(refusal))?;
        let survey = self.search(unit, self.unit(unit).points_left(), Some(to));
        let cost = survey.cost(to).ok_or("it has no way there with the points that it has left")?;
        let mut path = Vec::new();
        if wants_path || !self.wiring.listeners[Hook::UnitMoved as usize].is_empty() {
            path.extend(survey.way_back(to));
            path.reverse();
        }
        Ok((arrival, cost, path))
    }

    /// Takes a path step by step, and cuts it to what was taken. Gives what comes of where the unit
    /// stops, unless a special has taken it off its way.
    fn walk(&mut self, unit: PieceId, path: &mut Vec<Cell>) -> Outcome<Option<Arrival>> {
        let (start, post, sightings) = (self.unit(unit).at, self.unit(unit).post, self.field.sightings);
        let mut trail: Trail = vec![(start, self.unit(unit).used.points)];
        // The move is told first, though only what its steps set off shows how far it goes.
        let logged = self.journal.events.len();
        let (mut is_diverted, mut toll) = (false, 0);
        let unaware: Vec<_> = self.sides().filter(|&side| !self.knows(side, unit)).collect();
        for &next in path.iter() {
            let (mover, from) = (self.mover(unit), self.unit(unit).at);
            let step = mover.step(from, next, self.unit(unit).points_left());
            let Some(step) = step.filter(|_| from == start || !mover.is_stopped_at(from)) else {
                self.field.revelations = self.field.revelations.wrapping_add(1);
                // A step into something unseen is paid for, or it would find that at no cost.
                let tried =
                    || self.known_to(self.unit(unit).side).mover(unit).step(from, next, self.unit(unit).points_left());
                toll = step.is_none().then(tried).flatten().map_or(0, |step| step.cost);
                break;
            };
            self.alter(unit, |unit| {
                (unit.at, unit.post, unit.used.points) = (next, Post::Fielded, unit.used.points + step.cost)
            });
            trail.push((next, self.unit(unit).used.points));
            let is_boarding = Some(&next) == path.last() && matches!(self.arrival(unit, next), Ok(Arrival::Board(_)));
            let event = |_: &Self| [Datum::piece(unit), from.into(), is_boarding.into(), false.into()];
            let is_stopped =
                self.signal(Hook::UnitStepped, Subject::Piece(unit), event)?.is_some_and(|event| event[3].is_true());
            if self.unit(unit).is_fielded() {
                happen(self, Happening::to(When::Steps, unit))?;
            }
            is_diverted = !self.unit(unit).is_fielded() || self.unit(unit).at != next || self.is_over();
            if is_diverted
                || is_stopped
                || step.is_last
                || self.may_go_on(unit).is_err()
                || self.field.sightings != sightings
            {
                break;
            }
        }
        let is_short = trail.len() <= path.len();
        let arrival = if is_diverted { None } else { self.come_to_rest(unit, &mut trail, post, path.last().copied()) };
        self.state.units[unit].used.points += toll;
        path.truncate(trail.len() - 1);
        let after = self.journal.events.split_off(logged);
        let is_revealed = unaware.into_iter().any(|side| self.knows(side, unit));
        self.tell_move(unit, start, path, is_short && !is_diverted, is_revealed);
        self.journal.events.extend(after);
        Ok(arrival)
    }

    fn may_go_on(&self, unit: PieceId) -> Result<(), Refusal> {
        self.is_ready(unit)?;
        if self.unit(unit).has(super::effects::Status::Immobile) { Err("it is immobile") } else { Ok(()) }
    }

    /// Backs a unit along its trail to the last cell that it may stop in. Short of its goal it only
    /// stands: it does not board, capture or go inside what it meant to pass.
    fn come_to_rest(&mut self, unit: PieceId, trail: &mut Trail, post: Post, goal: Option<Cell>) -> Option<Arrival> {
        while let Some(&(at, points)) = trail.last() {
            self.alter(unit, |unit| (unit.at, unit.used.points) = (at, points));
            match self.arrival(unit, at) {
                Ok(arrival) if goal.is_none_or(|goal| goal == at) => return Some(arrival),
                _ if trail.len() == 1 => break,
                Ok(Arrival::Stand) => return Some(Arrival::Stand),
                _ => trail.pop(),
            };
        }
        if matches!(post, Post::Carried(carrier) if self.takes(carrier, unit, true) && self.unit(carrier).at == self.unit(unit).at)
        {
            self.alter(unit, |unit| unit.post = post);
        }
        None
    }

    fn tell_move(&mut self, unit: PieceId, from: Cell, path: &[Cell], is_short: bool, is_revealed: bool) {
        let Some(to) = path.last().copied().or(is_short.then_some(from)) else { return };
        let template = if is_short { "{unit} is stopped at {to}." } else { "{unit} moves to {to}." };
        if self.is_foggy() || is_revealed {
            // Whoever sees it arrive need not have seen where it came from.
            tell!(self, Movement, "move", template, unit = unit, to = to);
        } else {
            tell!(
                self,
                Movement,
                "move",
                template,
                unit = unit,
                from = from,
                to = to,
                path = path.iter().copied().collect::<Datum>()
            );
        }
    }

    /// A unit has come to rest in its cell.
    #[inline]
    pub(super) fn arrive(&mut self, unit: PieceId, arrival: Arrival) -> Outcome<()> {
        match arrival {
            Arrival::Board(carrier) => return self.board(unit, carrier),
            Arrival::Join(host) => return self.join(unit, host),
            Arrival::Capture => self.capture(unit)?,
            Arrival::Stand | Arrival::Store => {}
        }
        if self.unit(unit).is_fielded() && !self.is_over() { self.take_in(unit) } else { Ok(()) }
    }
}
