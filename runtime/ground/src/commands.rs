//! Commands as players give them: with ids for units, listed, and forecast.

use battle::board::Cell;
use battle::{Command, EngineBattle, Forecast, Loss, PieceId, SideId, Target, refuse};
use content::diagnostic::{Outcome, suggestion};

use super::Battle;
use super::act::Act;
use super::orders::Recipient;
use super::sequence::Phase;
use super::unit::{Post, Unit};

impl Battle {
    /// The unit with this id, for a side that knows of it or for anyone. One that is not known is
    /// refused in the same words as one that is not there.
    pub(super) fn find_unit(&self, id: &str, side: Option<SideId>) -> Outcome<PieceId> {
        let living = self.nameable(side).filter(|(_, unit)| unit.is_alive()).map(|(_, unit)| &unit.id);
        self.unit_called(id, side)
            .map_or_else(|| refuse(format!("no unit `{id}` is known"), suggestion(id, living)), Ok)
    }

    /// A side's own units, and the living ones of others that it knows of.
    fn nameable(&self, side: Option<SideId>) -> impl Iterator<Item = (PieceId, &Unit)> + Clone {
        PieceId::each(&self.state.units).filter(move |(index, unit)| {
            side.is_none_or(|side| unit.side == side || (unit.is_alive() && self.knows(side, *index)))
        })
    }

    pub(super) fn unit_called(&self, id: &str, side: Option<SideId>) -> Option<PieceId> {
        let known = self.nameable(side);
        let is_own = |(_, unit): &(PieceId, &Unit)| side.is_none_or(|side| unit.side == side);
        let serials = known.clone().filter(is_own).filter_map(|(index, unit)| Some((index, unit.serial.as_ref()?)));
        battle::find_among(known.map(|(index, unit)| (index, &unit.id)).chain(serials), id)
    }

    /// Carries out any command but `undo` and `redo`, and keeps nothing for those.
    pub(super) fn obey(&mut self, command: &Command) -> Outcome<()> {
        battle::begin_command();
        if self.is_over() {
            return refuse("the battle is over", None);
        }
        if self.state.phase == Phase::Opening {
            self.begin()?;
            if *command == Command::Advance {
                return self.close();
            }
        }
        self.state.queue.iter_mut().for_each(|queue| queue.is_under_way = true);
        let side = Some(self.state.side);
        match (command, self.state.phase) {
            (Command::Advance, Phase::Bidding) => self.bid_by_computer()?,
            (Command::Bid { package }, Phase::Bidding) => self.answer(*package)?,
            (Command::EndTurn, Phase::Bidding) => self.seal_bid()?,
            (_, Phase::Bidding) => return refuse("the sides are still bidding for who moves second", None),
            (Command::Advance, _) => self.play_by_computer()?,
            (Command::Orders { piece, orders }, _) => {
                self.give_orders(Recipient::Unit(self.find_unit(piece, side)?), orders)?
            }
            (Command::OrdersAt { at, orders }, _) => self.give_orders(Recipient::Building((*at).into()), orders)?,
            (Command::SideOrders { side, orders }, _) => self.give_side_orders(SideId(*side), orders)?,
            _ => self.perform(self.act_of(command)?)?,
        }
        self.close()
    }

    /// An answer may have decided the battle, and cannot be taken back.
    pub(super) fn after_answer(&mut self) -> Outcome<()> {
        self.history = Default::default();
        self.test_elimination()?;
        if self.state.is_out[self.state.side] && !self.is_over() {
            self.end_turn()?;
        }
        self.close()
    }

    fn act_of(&self, command: &Command) -> Outcome<Act> {
        let find = |id: &str| self.find_unit(id, Some(self.state.side));
        Ok(match command {
            Command::Move { piece, to } => Act::Move { unit: find(piece)?, to: (*to).into() },
            Command::Attack { piece, target: Target::Cell(at) } => {
                Act::Attack { unit: find(piece)?, at: (*at).into(), target: None }
            }
            Command::Attack { piece, target: Target::Piece(target) } => {
                let (unit, target) = (find(piece)?, find(target)?);
                Act::Attack { unit, at: self.unit(target).at, target: Some(target) }
            }
            Command::AttackWith { piece, target, with } => {
                let plain = self.act_of(&Command::Attack { piece: piece.clone(), target: target.clone() })?;
                plain.with(self.attack_called(find(piece)?, with)?)
            }
            Command::Deploy { piece, to } | Command::Unload { piece, to } => {
                let (unit, is_deploy) = (find(piece)?, matches!(command, Command::Deploy { .. }));
                match self.unit(unit).post {
                    Post::Carried(_) if is_deploy => {
                        return self.turn_down(
                            unit,
                            &content::text!("be deployed"),
                            "it is being carried, and must be unloaded",
                        );
                    }
                    Post::Stored(_) if !is_deploy => {
                        return self.turn_down(
                            unit,
                            &content::text!("be unloaded"),
                            "it is inside a building, and must be deployed",
                        );
                    }
                    _ => Act::Exit { unit, to: (*to).into() },
                }
            }
            Command::Wait { piece } => Act::Wait { unit: find(piece)? },
            Command::EndTurn => Act::EndTurn,
            Command::Bid { .. } => return refuse("no bidding is under way", None),
            _ => return refuse("that command cannot be given here", None),
        })
    }

    pub(super) fn command_of(&self, act: Act) -> Command {
        let id = |unit: PieceId| self.unit(unit).id.to_string();
        let aim =
            |at: Cell, target: Option<PieceId>| target.map_or(Target::Cell(at.into()), |it| Target::Piece(id(it)));
        match act {
            Act::Move { unit, to } => Command::Move { piece: id(unit), to: to.into() },
            Act::Attack { unit, at, target } => Command::Attack { piece: id(unit), target: aim(at, target) },
            Act::AttackWith { unit, at, target, with } => Command::AttackWith {
                piece: id(unit),
                target: aim(at, target),
                with: self.attack_of(with).key.to_string(),
            },
            Act::Exit { unit, to } if self.unit(unit).is_stored() => Command::Deploy { piece: id(unit), to: to.into() },
            Act::Exit { unit, to } => Command::Unload { piece: id(unit), to: to.into() },
            Act::Wait { unit } => Command::Wait { piece: id(unit) },
            Act::EndTurn => Command::EndTurn,
        }
    }

    /// All that a unit may do now, its specials' orders aside.
    pub(super) fn acts(&mut self, unit: PieceId) -> Outcome<Vec<Act>> {
        if self.is_ready(unit).is_err() {
            return Ok(Vec::new());
        }
        let mut acts: Vec<Act> = self.moves(unit).into_iter().map(|(to, ..)| Act::Move { unit, to }).collect();
        let mut targets = self.targets(unit, usize::MAX)?;
        targets.sort_by_key(|(_, target)| target.and_then(|target| self.shown_order(self.state.side, target)));
        for (at, target) in targets {
            let plain = Act::Attack { unit, at, target };
            let choices: Vec<_> =
                target.into_iter().flat_map(|target| self.attacks_on(unit, self.unit(unit).at, target)).collect();
            acts.push(plain);
            acts.extend(choices.iter().filter(|_| choices.len() > 1).map(|&with| plain.with(with)));
        }
        acts.extend(self.exits(unit).map(|(to, _)| Act::Exit { unit, to }));
        acts.push(Act::Wait { unit });
        Ok(acts)
    }

    pub(super) fn legal_commands(&self, side: SideId) -> Outcome<Vec<Command>> {
        if !self.awaits(side) {
            return Ok((!self.is_over()).then_some(Command::Advance).into_iter().collect());
        }
        battle::begin_command();
        let mut commands = self.bids();
        if self.state.phase == Phase::Playing {
            let mut known = self.imagined_by(side);
            for (unit, _) in self.army(side) {
                commands.extend(known.acts(unit)?.into_iter().map(|act| self.command_of(act)));
                commands.extend(known.listed_orders(Recipient::Unit(unit))?);
            }
            for building in self.state.buildings.iter().filter(|building| building.owner == Some(side)) {
                commands.extend(known.listed_orders(Recipient::Building(building.at))?);
            }
            if !self.state.foiled.contains(&side.into()) {
                commands.extend(battle::side_orders::listed(&mut known, side)?);
            }
            commands.push(Command::EndTurn);
        }
        commands.extend((!self.history.done.is_empty()).then_some(Command::Undo));
        commands.extend((!self.history.undone.is_empty()).then_some(Command::Redo));
        commands.push(Command::Advance);
        Ok(commands)
    }

    pub(super) fn foresee(&self, command: &Command) -> Outcome<Forecast> {
        if matches!(command, Command::Advance | Command::Undo | Command::Redo | Command::Bid { .. }) {
            return refuse("that command has no forecast", None);
        }
        let known = self.imagined_by(self.state.side);
        let play = |battle: &mut Self| {
            battle.foretold = Some(Default::default());
            battle.obey(command)?;
            let loss = |(index, before): (PieceId, &Unit)| -> Option<Loss> {
                let left = battle.strength_kept(index);
                let is_touched = left != before.strength || !battle.unit(index).is_alive();
                is_touched.then(|| (before.id.to_string(), before.strength - left, left == 0))
            };
            let losses = known.living().filter_map(loss).collect();
            Ok((
                (losses, battle.state.core.ending.map(|ending| ending.winner)),
                battle.foretold.take().unwrap_or_default(),
            ))
        };
        let (results, is_exact) = battle::branches(&known, play)?;
        let (mut forecast, mut narrated) = (Forecast::with_notes(results, is_exact), known.clone());
        narrated.set_narrated(true);
        narrated.obey(command)?;
        forecast.figures = narrated
            .take_events()
            .into_iter()
            .find(|event| event.kind == "attack")
            .map(|event| event.data)
            .unwrap_or_default();
        Ok(forecast)
    }
}
