//! What a person needs in order to choose: where a unit can go, what it can attack, and what threatens it.

use std::collections::BTreeSet;

use battle::board::Cell;
use battle::{Aiming, Command, Forecast, PieceId, SideId, Target};
use content::diagnostic::Outcome;

use super::Battle;
use super::effects::Status;
use super::kinds::Domain;
use super::legality::Arrival;
use super::orders::Recipient;
use super::sequence::Phase;
use super::unit::Post;

/// All that a unit may do now.
#[derive(Clone, Debug, Default)]
pub struct Prospects {
    /// Where it may end a move, or be deployed or unloaded.
    pub ways: Vec<ReachableCell>,
    /// What it may attack, now or after one of those moves.
    pub strikes: Vec<AttackOption>,
    /// The cells in its reach at which an enemy's zone of control would end a move.
    pub zones: Vec<[i32; 2]>,
    /// The orders that it may be given now, of those whose values can be listed.
    pub orders: Vec<Command>,
    /// Why it cannot move, in words that follow "it cannot:".
    pub hindrance: Option<&'static str>,
}

/// One cell that a unit can get to.
#[derive(Clone, Debug)]
pub struct ReachableCell {
    /// What takes it there.
    pub command: Command,
    /// From its own cell to that one.
    pub path: Vec<[i32; 2]>,
    /// In movement points. To be set down has none.
    pub cost: Option<i32>,
    /// What it does on arriving, beside standing there: `board`, `enter`, `capture` or `join`.
    pub action: Option<&'static str>,
}

/// One thing that a unit can attack.
#[derive(Clone, Debug)]
pub struct AttackOption {
    /// Its cell.
    pub at: [i32; 2],
    /// As the command names it.
    pub target: Target,
    /// The cells that it can be attacked from: the unit's own first, and then the cheapest to get to.
    pub from: Vec<[i32; 2]>,
    /// For a unit that has several attacks, each of those cells with the keys of those that reach from there, the best first.
    pub attacks: Vec<([i32; 2], Vec<String>)>,
}

/// What a unit could do in its side's next turn, by its figures.
#[derive(Clone, Debug, Default)]
pub struct ThreatRange {
    /// Where it could go.
    pub moves: Vec<[i32; 2]>,
    /// Where it could attack.
    pub fire: Vec<[i32; 2]>,
}

/// A unit's figures.
#[derive(Clone, Debug)]
pub struct UnitSheet {
    /// Against units on the ground, and in the air.
    pub attack: [i32; 2],
    /// The nearest and the furthest, likewise.
    pub range: [(i32, i32); 2],
    /// Its own, before terrain.
    pub defence: i32,
    /// How many units it can carry.
    pub slots: i32,
    /// If it has several attacks, each of them.
    pub attacks: Vec<super::AttackSheet>,
}

fn action(arrival: Arrival) -> Option<&'static str> {
    match arrival {
        Arrival::Stand => None,
        Arrival::Board(_) => Some("board"),
        Arrival::Store => Some("enter"),
        Arrival::Capture => Some("capture"),
        Arrival::Join(_) => Some("join"),
    }
}

impl Battle {
    /// Whether two people at one screen have anything to keep from each other.
    pub fn is_secretive(&self) -> bool {
        let shows_secrets = self.wiring.attachments.iter().any(|attachment| attachment.special.openness.shows_secrets);
        self.is_foggy() || self.field.hidden > 0 || shows_secrets || self.state.phase == Phase::Bidding
    }

    pub fn sheet(&self, side: SideId, id: &str) -> Option<UnitSheet> {
        let (known, unit) = (self.known_to(side), self.unit_called(id, Some(side))?);
        let (stats, attacks) = (known.unit(unit).stats(), known.attack_sheets(unit));
        Some(UnitSheet {
            attack: stats.attack,
            range: stats.range,
            defence: stats.defence,
            slots: stats.slots,
            attacks,
        })
    }

    /// What a whole unit of a type is worth.
    pub fn value_of_type(&self, kind: &str) -> Option<i64> {
        Some(self.setup.catalogue.designs.get(kind)?.value.into())
    }

    /// The percentage that a cell adds to defence, if the side has explored it.
    pub fn shelter_at(&self, side: SideId, at: [i32; 2]) -> Option<i32> {
        let cell = Cell::from(at);
        let terrain = || self.setup.catalogue.terrain(self.ground_as_seen(side, cell));
        (self.grid().contains(cell) && self.has_explored(side, cell)).then(|| terrain().defence)
    }

    /// The height of a cell and the cover that it gives beside it, if the side has explored it.
    pub fn relief_at(&self, side: SideId, at: [i32; 2]) -> Option<[i32; 2]> {
        self.shelter_at(side, at)?;
        let terrain = self.setup.catalogue.terrain(self.ground_as_seen(side, at.into()));
        Some([terrain.height, terrain.cover])
    }

    pub fn prospects(&self, side: SideId, id: &str) -> Outcome<Prospects> {
        battle::begin_command();
        let (unit, mut known) = (self.find_unit(id, Some(side))?, self.imagined_by(side));
        if self.unit(unit).side != side {
            return Ok(Prospects::default());
        }
        let (here, survey) = (known.unit(unit).at, known.survey(unit, known.unit(unit).points_left()));
        let mut moves = known.moves(unit);
        moves.sort_by_key(|&(_, cost, _)| cost);
        let moved = moves.iter().map(|&(to, cost, arrival)| {
            let mut path: Vec<[i32; 2]> = survey.way_back(to).chain([here]).map(Into::into).collect();
            path.reverse();
            let command = Command::Move { piece: id.into(), to: to.into() };
            ReachableCell { command, path, cost: Some(cost), action: action(arrival) }
        });
        let exits = known.exits(unit).filter(|(to, _)| moves.iter().all(|(end, ..)| end != to));
        let set_down = exits.map(|(to, arrival)| ReachableCell {
            command: known.command_of(super::act::Act::Exit { unit, to }),
            path: vec![here.into(), to.into()],
            cost: None,
            action: action(arrival),
        });
        let ways: Vec<ReachableCell> = moved.chain(set_down).collect();
        let mover = known.mover(unit);
        let zones = moves.iter().map(|&(at, ..)| at).filter(|&at| mover.is_stopped_at(at)).map(Into::into).collect();
        let hindrance = known.may_move(unit).err().filter(|_| ways.is_empty());
        let orders = known.listed_orders(Recipient::Unit(unit))?;
        let stands = moves.iter().filter(|(.., arrival)| *arrival == Arrival::Stand).map(|&(at, cost, _)| (at, cost));
        let strikes = known.strikes(unit, stands)?;
        Ok(Prospects { ways, strikes, zones, orders, hindrance })
    }

    /// It leaves the unit elsewhere, so it is for a copy.
    fn strikes(&mut self, unit: PieceId, stands: impl Iterator<Item = (Cell, i32)>) -> Outcome<Vec<AttackOption>> {
        let (before, mut strikes) = (self.unit(unit).clone(), Vec::<AttackOption>::new());
        let enemies = self.living().filter(|(other, _)| self.is_enemy(before.side, *other)).map(|(_, other)| other.at);
        let foreign = self.state.buildings.iter().filter(|building| !self.is_team_building(before.side, building.at));
        let marks: Vec<Cell> = enemies.chain(foreign.map(|building| building.at)).collect();
        let grid = self.grid();
        let is_near = |from: Cell| marks.iter().any(|&mark| grid.distance(from, mark) <= before.longest_range());
        for (from, cost) in [(before.at, None)].into_iter().chain(stands.map(|(at, cost)| (at, Some(cost)))) {
            match cost {
                Some(_) if !is_near(from) => continue,
                Some(cost) => self.alter(unit, |piece| {
                    (piece.at, piece.post, piece.used.has_moved) = (from, Post::Fielded, true);
                    piece.used.points = before.used.points + cost;
                }),
                None => {}
            }
            for (at, enemy) in self.targets(unit, usize::MAX)? {
                let id = enemy.map(|enemy| self.unit(enemy).id.to_string());
                let target = id.map_or(Target::Cell(at.into()), Target::Piece);
                let keys = enemy.filter(|_| self.has_attacks(unit)).map(|enemy| self.attack_keys(unit, enemy));
                let attacks = Vec::from_iter(keys.transpose()?.map(|keys| (from.into(), keys)));
                match strikes.iter_mut().find(|strike| strike.target == target) {
                    Some(strike) => {
                        strike.from.push(from.into());
                        strike.attacks.extend(attacks);
                    }
                    None => strikes.push(AttackOption { at: at.into(), target, from: vec![from.into()], attacks }),
                }
            }
        }
        Ok(strikes)
    }

    /// Of the units that a side knows, one or else every enemy.
    pub fn threat(&self, side: SideId, id: Option<&str>) -> ThreatRange {
        let known = self.known_to(side);
        let (mut moves, mut fire) = (BTreeSet::<[i32; 2]>::new(), BTreeSet::<[i32; 2]>::new());
        let afield = known.living().filter(|(_, unit)| unit.is_fielded());
        for (index, unit) in afield.filter(|(index, unit)| id.map_or(self.is_enemy(side, *index), |id| unit.id == id)) {
            let points = if unit.has(Status::Immobile) { 0 } else { unit.stats().movement };
            for end in known.survey(index, points).cells() {
                let is_here = end.at == unit.at;
                if !is_here && known.has_room(index, end.at).is_err() {
                    continue;
                }
                moves.insert(end.at.into());
                let can_pay = points - end.cost >= known.rules().activation.attack_cost;
                if is_here || (can_pay && !unit.has(Status::MoveOrFire)) {
                    let is_in_range = |cell: &Cell| {
                        let distance = known.grid().distance(end.at, *cell);
                        [Domain::Ground, Domain::Air].into_iter().zip(unit.stats().range).any(
                            |(domain, (least, most))| {
                                (least.max(1)..=most).contains(&distance)
                                    && known.has_shot(index, end.at, domain, *cell)
                            },
                        )
                    };
                    let near = known.grid().within(end.at, unit.longest_range());
                    fire.extend(near.filter(is_in_range).map(<[i32; 2]>::from));
                }
            }
        }
        ThreatRange { moves: moves.into_iter().collect(), fire: fire.into_iter().collect() }
    }

    /// The ids of the side's units that still have something to do.
    pub fn ready_units(&self, side: SideId) -> Outcome<Vec<String>> {
        battle::begin_command();
        let (mut known, mut ready) = (self.imagined_by(side), Vec::new());
        for (unit, piece) in self.army(side).filter(|(unit, _)| self.is_ready(*unit).is_ok()) {
            let has_action = piece.is_fielded() && known.offers(unit).any(|offer| known.is_action(&offer));
            if has_action
                || !known.moves(unit).is_empty()
                || known.exits(unit).next().is_some()
                || !known.targets(unit, 1)?.is_empty()
            {
                ready.push(piece.id.to_string());
            }
        }
        Ok(ready)
    }

    /// The orders that a building may be given now, of those whose values can be listed.
    pub fn building_orders(&self, side: SideId, at: [i32; 2]) -> Outcome<Vec<Command>> {
        battle::begin_command();
        let is_on_map = self.grid().contains(at.into());
        if is_on_map { self.imagined_by(side).listed_orders(Recipient::Building(at.into())) } else { Ok(Vec::new()) }
    }

    /// An order of one of a side's units or buildings.
    pub fn aiming(&self, side: SideId, to: Option<&Target>, (key, chosen): (&str, &[content::Json])) -> Option<Aiming> {
        let Some(to) = to else {
            return Aiming::of(self.imagined_by(side), side, chosen, |known| {
                battle::side_orders::offers(known, side).find(|offer| offer.key == key)
            });
        };
        let recipient = match to {
            Target::Piece(id) => {
                Recipient::Unit(self.find_unit(id, Some(side)).ok().filter(|&unit| self.unit(unit).side == side)?)
            }
            Target::Cell(at) if self.grid().contains((*at).into()) => Recipient::Building((*at).into()),
            _ => return None,
        };
        Aiming::of(self.imagined_by(side), side, chosen, |known| {
            known.offers_to(recipient).find(|offer| offer.key == key)
        })
    }

    /// Whether there is a command to take back, and one to give again.
    pub fn undo_and_redo(&self) -> [bool; 2] {
        [!self.history.done.is_empty(), !self.history.undone.is_empty()]
    }

    /// What may come of the last of some commands, once the others have been carried out.
    pub fn foresee_after(&self, side: SideId, before: &[Command], last: &Command) -> Outcome<Forecast> {
        let mut known = self.imagined_by(side);
        before.iter().try_for_each(|command| known.obey(command))?;
        known.foresee(last)
    }
}
