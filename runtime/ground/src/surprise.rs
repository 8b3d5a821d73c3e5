//! A player's command is first tried on what its side knows. What is refused there is refused, at no cost. What turns
//! out otherwise in the real battle has told the side a secret, and is paid for.

use battle::{Command, EngineBattle, PieceId, RawEvent, SideId, Thing, knowledge, story};
use content::diagnostic::Outcome;

use super::sequence::Phase;
use super::{Battle, tell};

/// What a side expects of its command.
enum Expected {
    /// What does come of it, as nothing is kept from the side.
    Truth,
    /// The battle after it, on what the side knows.
    Copy(Box<Battle>),
    /// Nothing, as a script cannot do without what the side does not know.
    Unknown,
}

impl Battle {
    /// Carries out a player's command.
    pub(super) fn obey_as_known(&mut self, command: &Command) -> Outcome<()> {
        let expected = self.expect(command)?;
        self.attempt(command, &expected).map(drop)
    }

    /// As [`Self::obey_as_known`], and says whether the side has learnt nothing by it.
    pub(super) fn obey_and_judge(&mut self, command: &Command) -> Outcome<bool> {
        let (expected, marks, event) = (self.expect(command)?, self.marks(), self.journal.events.len());
        let (tellings, side) = (self.tellings(), self.state.side);
        let before = matches!(expected, Expected::Copy(_)).then(|| self.without_history());
        if !self.attempt(command, &expected)? || self.marks() != marks {
            return Ok(false);
        }
        Ok(match (expected, before) {
            (Expected::Truth, _) => self.tellings() == tellings,
            (Expected::Copy(copy), Some(before)) => {
                copy.tellings() == (0, tellings.1)
                    && heard_by(side, &self.journal.events[event..]).eq(heard_by(side, &copy.journal.events))
                    && knowledge::has_same_state(self, &*copy, side)
                    && battle::unheard(|| self.looks_like(&copy, &before, side)).unwrap_or(false)
            }
            _ => false,
        })
    }

    fn expect(&self, command: &Command) -> Outcome<Expected> {
        let is_sure = matches!(command, Command::Advance | Command::EndTurn) || self.state.phase != Phase::Playing;
        if is_sure || (!self.has_secrets() && knowledge::knows_all(self, self.state.side)) {
            return Ok(Expected::Truth);
        }
        let mut copy = Box::new(self.imagined_by(self.state.side));
        copy.journal.is_read = self.journal.is_read;
        match battle::unheard(|| copy.obey(command)) {
            Ok(()) => Ok(Expected::Copy(copy)),
            Err(problem) if battle::is_refusal(&problem) => Err(problem),
            Err(_) => Ok(Expected::Unknown),
        }
    }

    /// Says whether the command was carried out, and not foiled.
    fn attempt(&mut self, command: &Command, expected: &Expected) -> Outcome<bool> {
        match self.obey(command) {
            Err(problem) if battle::is_refusal(&problem) && !matches!(expected, Expected::Truth) => {
                self.foil(command).ok_or(problem)?.map(|()| false)
            }
            outcome => outcome.map(|()| true),
        }
    }

    /// Something unknown is in the way of a command. The unit or the building does nothing more this turn.
    fn foil(&mut self, command: &Command) -> Option<Outcome<()>> {
        let side = self.state.side;
        let (thing, unit) = match command {
            Command::OrdersAt { at, .. } => (Thing::Cell(*at), None),
            Command::SideOrders { .. } => (Thing::Side(side), None),
            _ => self.find_unit(command.piece()?, Some(side)).ok().map(|unit| (Thing::Piece(unit), Some(unit)))?,
        };
        self.state.foiled.push(thing);
        if let Some(unit) = unit {
            if self.unit(unit).is_fielded() {
                self.activate(unit);
            }
            self.spend(unit);
            let template = "Something unseen is in the way of {unit}, which loses its turn.";
            tell!(self, Movement, "foiled", template, unit = thing);
        } else if thing == Thing::Side(side) {
            let template =
                "Something unseen is in the way, and {side} can be given no more orders as a whole this turn.";
            tell!(self, Movement, "foiled", template, side = thing);
        } else {
            let template = "Something unseen is in the way of the building at {at}, which loses its turn.";
            tell!(self, Movement, "foiled", template, at = thing);
        }
        self.keep_to(side, true);
        Some(self.conclude(unit).and_then(|()| self.close()))
    }

    /// What the side in turn can tell has changed, and no undo may cross.
    fn marks(&self) -> (u32, SideId, Option<PieceId>, i32, Phase) {
        (self.field.revelations, self.state.side, self.unit_in_turn(), self.state.core.turn, self.state.phase)
    }

    /// The rolls that have been made, and the lines of the story that have been told.
    fn tellings(&self) -> (u32, u32) {
        (self.state.core.dice.rolls, self.state.core.story.disclosures)
    }

    /// Whether a side sees what it expected. A copy cannot always tell what specials show or how objectives stand, so
    /// those may also be as they were before.
    fn looks_like(&self, expected: &Self, before: &Self, side: SideId) -> Outcome<bool> {
        let (mut view, viewer) = (self.seen_by(Some(side))?, Some(side));
        let objectives = std::mem::take(&mut view.objectives);
        let is_shown_by = |battle: &Self| battle.display_for(viewer).is_ok_and(|it| view == expected.view_with(&it));
        Ok([expected, before].into_iter().any(|battle| story::objectives(battle, viewer) == objectives)
            && [expected, before].into_iter().any(is_shown_by))
    }
}

fn heard_by(side: SideId, event: &[RawEvent]) -> impl Iterator<Item = impl PartialEq> {
    event.iter().filter(move |event| !event.hidden_from.contains(&side)).map(|event| (&event.template, &event.values))
}
