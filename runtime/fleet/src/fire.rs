//! A ship's fire action: each mount picks a target, pays and shoots.

use std::cmp::Reverse;

use battle::script::Fault;
use battle::sentences::{Happening, When, happen};
use battle::{Datum, Model, PieceId, Subject, Thing};
use content::diagnostic::{Outcome, phrase};
use content::number::Fixed;

use super::damage::Hit;
use super::design::MountDesign;
use super::effects::{LARGEST, Stat, Status};
use super::face::Face;
use super::hooks::Hook;
use super::kinds::WeaponKind;
use super::{Battle, tell};

/// A known enemy that a ship has a line of fire to.
#[derive(Clone, Copy)]
pub struct FireTarget {
    pub ship: PieceId,
    pub range: i32,
    /// The firer's face toward it.
    pub face: Face,
    /// Its face toward the firer.
    pub shown: Face,
    /// Breaks ties: fewer hexsides off the bow first, then the counter-clockwise one.
    pub off_bow: u8,
}

impl FireTarget {
    pub fn is_legal_for(&self, mount: &MountDesign) -> bool {
        self.range <= mount.range && mount.arc[self.face]
    }

    /// Nearest first, and never by the compass or by the order of a list.
    pub fn order(&self) -> (i32, u8, PieceId) {
        (self.range, self.off_bow, self.ship)
    }
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub ship: PieceId,
    pub mount: usize,
    pub target: PieceId,
    pub range: i32,
}

impl Shot {
    fn parties(&self) -> [Datum; 3] {
        [Datum::piece(self.ship), Thing::Mount(self.ship, self.mount).into(), Datum::piece(self.target)]
    }

    fn subject(&self) -> Subject {
        Subject::Mount(self.ship, self.mount)
    }
}

impl Battle {
    pub(super) fn mark(&self, index: PieceId, enemy: PieceId) -> FireTarget {
        let (ship, other) = (&self.state.ships[index], &self.state.ships[enemy]);
        let bearing = ship.at.bearing(other.at);
        FireTarget {
            ship: enemy,
            range: ship.at.distance(other.at),
            face: Face::toward(ship.facing, bearing),
            shown: Face::toward(other.facing, bearing.map(|bearing| bearing.opposite())),
            off_bow: bearing.map_or(0, |bearing| ship.facing.turn_rank(bearing)),
        }
    }

    /// The enemies within `range` that a mount could fire at if it bore on them.
    pub(super) fn marks(&self, index: PieceId, range: i32) -> Vec<FireTarget> {
        let ship = &self.state.ships[index];
        let least = i32::from(self.setup.rules.battle.same_hex_no_fire);
        let is_open = |at| (least..=range).contains(&ship.at.distance(at)) && self.setup.chart.is_visible(ship.at, at);
        self.known_positions(ship.side)
            .filter(|enemy| is_open(enemy.at))
            .map(|enemy| self.mark(index, enemy.ship()))
            .collect()
    }

    /// The marks of the mounts that are ready and can be paid for.
    pub(super) fn ready_marks(&self, index: PieceId) -> Vec<FireTarget> {
        let ship = &self.state.ships[index];
        let ranges = ship
            .ready_mounts()
            .filter(|(_, mount)| mount.least_power() <= ship.spendable())
            .map(|(_, mount)| mount.range);
        ranges.max().filter(|_| !ship.has(Status::Disarmed)).map_or_else(Vec::new, |range| self.marks(index, range))
    }

    pub(super) fn can_fire(&self, index: PieceId) -> bool {
        let (ship, marks) = (&self.state.ships[index], self.ready_marks(index));
        ship.ready_mounts()
            .any(|(place, mount)| mount.least_power() <= ship.spendable() && self.aim(index, place, &marks).is_some())
    }

    /// Fires all that can, spinal weapons first, and says whether anything did.
    pub(super) fn fire(&mut self, index: PieceId) -> Outcome<bool> {
        self.fire_on(index, None)
    }

    /// As [`Self::fire`], at one enemy only if one is given.
    pub(super) fn fire_on(&mut self, index: PieceId, only: Option<PieceId>) -> Outcome<bool> {
        let ready_marks = |battle: &Self| {
            let mut marks = battle.ready_marks(index);
            marks.retain(|mark| only.is_none_or(|only| mark.ship == only));
            marks
        };
        let mut marks = ready_marks(self);
        if marks.is_empty() {
            return Ok(false);
        }
        let mut has_fired = false;
        for is_spinal in [true, false] {
            // Beams leave the power that the launchers after them will need.
            let mut tubes = if is_spinal { Vec::new() } else { self.tubes_to_launch(index, &marks) };
            for place in 0..self.state.ships[index].mounts.len() {
                let ship = &self.state.ships[index];
                let (mount, state) = (&ship.design.mounts[place], &ship.mounts[place]);
                if (mount.kind == WeaponKind::Spinal) != is_spinal || state.is_lost || state.has_fired || state.is_held
                {
                    continue;
                }
                tubes.retain(|&(tube, _)| tube > place);
                let power = match mount.kind {
                    WeaponKind::Beam => {
                        (ship.spendable() - tubes.iter().map(|&(_, arming)| arming).sum()).min(mount.power)
                    }
                    WeaponKind::Missile if ship.magazine() == 0 => continue,
                    WeaponKind::Missile | WeaponKind::Spinal => mount.power.min(ship.spendable()),
                };
                if power < mount.least_power() || !ship.is_alive || ship.has(Status::Disarmed) {
                    continue;
                }
                let Some(mark) = self.choose_target(index, place, &marks)? else { continue };
                let (calls, side) = (self.state.core.calls, self.state.ships[index].side);
                let enemies = self.enemy_positions(side).len();
                self.shoot(Shot { ship: index, mount: place, target: mark.ship, range: mark.range }, power)?;
                has_fired = true;
                if self.state.core.calls != calls || self.is_sensing_finite() {
                    marks = ready_marks(self);
                } else if self.enemy_positions(side).len() != enemies {
                    marks.retain(|mark| self.state.ships[mark.ship].is_alive);
                }
            }
        }
        self.state.is_engaged[self.state.ships[index].side] |= has_fired;
        Ok(has_fired)
    }

    /// The launchers that have a target, a round and the power, with what each costs.
    fn tubes_to_launch(&self, index: PieceId, marks: &[FireTarget]) -> Vec<(usize, Fixed)> {
        let ship = &self.state.ships[index];
        let mut power = ship.spendable();
        let tubes = ship
            .ready_mounts()
            .filter(|(place, mount)| mount.kind == WeaponKind::Missile && self.aim(index, *place, marks).is_some());
        let is_paid = |&(_, arming): &(usize, Fixed)| (arming <= power).then(|| power -= arming).is_some();
        tubes.map(|(place, mount)| (place, mount.power)).filter(is_paid).take(ship.magazine() as usize).collect()
    }

    fn ordered_mark(&self, index: PieceId, mount: &MountDesign, marks: &[FireTarget]) -> Option<FireTarget> {
        let ordered = self.state.ships[index].orders.as_ref()?.target?;
        marks.iter().find(|mark| mark.ship == ordered && mark.is_legal_for(mount)).copied()
    }

    /// The ordered target, or else the softest face among the nearest. Missiles spare the doomed.
    fn aim(&self, index: PieceId, place: usize, marks: &[FireTarget]) -> Option<FireTarget> {
        let (mount, side) = (&self.state.ships[index].design.mounts[place], self.state.ships[index].side);
        self.ordered_mark(index, mount, marks).or_else(|| {
            let is_worth = |mark: &&FireTarget| {
                mark.is_legal_for(mount) && (mount.kind != WeaponKind::Missile || !self.is_doomed(side, mark.ship))
            };
            if self.has_captain(side) {
                return self.captains_mark(index, mount, marks.iter().filter(is_worth).copied().collect());
            }
            // Whether a mark is doomed is the dear question, so it is asked only of one that is nearer than all before.
            let nearer =
                |least: i32, mark: &FireTarget| if mark.range < least && is_worth(&mark) { mark.range } else { least };
            let nearest = Some(marks.iter().fold(i32::MAX, nearer)).filter(|&nearest| nearest < i32::MAX)?;
            let furthest = nearest + self.doctrine(index).weak_arcs.aim_slack;
            let near = marks.iter().filter(|mark| mark.range <= furthest).filter(is_worth);
            if self.state.stances[side].finishes {
                let effort = |ship: PieceId| {
                    self.reported_structure(side, ship) / self.state.ships[ship].design.points.max(1).into()
                };
                return near.min_by_key(|mark| (effort(mark.ship), mark.order())).copied();
            }
            near.min_by_key(|mark| (Reverse(self.softness(index, mark.ship, mark.shown)), mark.order())).copied()
        })
    }

    /// The first special that answers decides.
    fn choose_target(&mut self, index: PieceId, place: usize, marks: &[FireTarget]) -> Outcome<Option<FireTarget>> {
        let subject = Subject::Mount(index, place);
        if !battle::is_heard(self, Hook::ChooseTarget as usize, subject) {
            return Ok(self.aim(index, place, marks));
        }
        let mount = &self.state.ships[index].design.mounts[place];
        let mut legal: Vec<FireTarget> = marks.iter().filter(|mark| mark.is_legal_for(mount)).copied().collect();
        if legal.is_empty() {
            return Ok(None);
        }
        legal.sort_by_key(FireTarget::order);
        let ordered = self.ordered_mark(index, mount, marks).map(|mark| Thing::Piece(mark.ship));
        let targets = legal.iter().map(|mark| Thing::Piece(mark.ship)).collect();
        let mut event = vec![Datum::piece(index), Thing::Mount(index, place).into(), targets, ordered.into()];
        let read = |answer: &Datum| match (answer, legal.iter().find(|mark| answer.as_piece() == Some(mark.ship))) {
            (Datum::Nil, _) => Ok(None),
            (Datum::Bool(false), _) => Ok(Some(None)),
            (_, Some(mark)) => Ok(Some(Some(*mark))),
            (_, None) => Err(Fault::error("it must return one of the event's `targets`, `false` or nothing")),
        };
        let answers = battle::ask(self, Hook::ChooseTarget as usize, subject, &mut event, read)?;
        Ok(answers.first().copied().unwrap_or_else(|| self.aim(index, place, marks)))
    }

    fn shoot(&mut self, shot: Shot, power: Fixed) -> Outcome<()> {
        let ship = &mut self.state.ships[shot.ship];
        ship.drain(power);
        ship.mounts[shot.mount].has_fired = true;
        happen(
            self,
            Happening { mount: Some(shot.mount), ..Happening::between(When::Attacks, shot.ship, shot.target) },
        )?;
        happen(self, Happening::between(When::IsAttacked, shot.target, shot.ship))?;
        if !(self.state.ships[shot.ship].is_alive && self.state.ships[shot.target].is_alive) {
            return Ok(());
        }
        let ship = &mut self.state.ships[shot.ship];
        let mount = &ship.design.mounts[shot.mount];
        let (kind, Some(&band)) = (mount.kind, mount.band(shot.range)) else { return Ok(()) };
        let mut damage = (if kind == WeaponKind::Beam { power } else { mount.damage }) + band.damage;
        if kind == WeaponKind::Missile {
            ship.missiles_launched += 1;
            if ship.magazine() == 0 {
                self.reckon(shot.ship);
            }
        }
        self.journal.explain("damage");
        self.journal.note(
            if kind == WeaponKind::Beam { phrase("power put in") } else { phrase("weapon") },
            damage - band.damage,
        );
        self.journal.note(phrase("range band"), band.damage);
        damage = self.fought(shot.ship, Stat::Damage, damage, (Some(shot.target), Some(shot.mount)));
        let [firer, mount, target] = shot.parties();
        let before = self.signal(Hook::BeforeShot, shot.subject(), |_| {
            [firer, mount, target, shot.range.into(), damage.into(), false.into()]
        })?;
        damage = before.as_ref().and_then(|event| event[4].number()).unwrap_or(damage).clamp(Fixed::ZERO, LARGEST);
        let has_hit = match kind {
            _ if before.is_some_and(|event| event[5].is_true()) => {
                self.journal.modifiers();
                false
            }
            WeaponKind::Missile => {
                self.launch(shot, damage);
                false
            }
            WeaponKind::Beam | WeaponKind::Spinal => self.roll_to_hit(shot, band.to_hit, damage)?,
        };
        let [firer, mount, target] = shot.parties();
        self.signal(Hook::AfterShot, shot.subject(), |_| [firer, mount, target, has_hit.into()]).map(drop)
    }

    /// What the target's movement this turn, and its specials, take off a roll.
    pub(super) fn evasion(&self, index: PieceId) -> Fixed {
        let ship = &self.state.ships[index];
        Fixed::from(ship.hexes_moved / self.setup.rules.to_hit.hexes_moved_per_pip) + ship.stats().evasion
    }

    /// Notes the terms of a roll to hit that come before the specials are asked.
    fn explain_aim(&mut self, shot: Shot, band: Fixed, class: Fixed) {
        let (ship, target) = (&self.state.ships[shot.ship], &self.state.ships[shot.target]);
        let (aim, nimbleness) = (ship.design.stats.to_hit, target.design.stats.evasion);
        let terms = [
            (phrase("range band"), band),
            (phrase("sizes of the two ships"), class),
            (phrase("terrain"), self.setup.chart.to_hit(ship.at, target.at)),
            (phrase("target's movement"), target.stats().evasion - self.evasion(shot.target)),
            (phrase("target's own evasion"), -nimbleness),
            (phrase("ship's own aim"), aim),
        ];
        self.journal.explain_next("to-hit");
        terms.into_iter().for_each(|(reason, add)| self.journal.note(reason, add));
    }

    fn roll_to_hit(&mut self, shot: Shot, band: Fixed, damage: Fixed) -> Outcome<bool> {
        let (ship, target, rules) =
            (&self.state.ships[shot.ship], &self.state.ships[shot.target], &self.setup.rules.to_hit);
        let mount = &ship.design.mounts[shot.mount];
        let class = match (mount.kind, ship.design.class.is_light(), target.design.class.is_light()) {
            (WeaponKind::Beam, true, false) => rules.light_at_heavy,
            (WeaponKind::Beam, false, true) => rules.heavy_at_light,
            _ => Fixed::ZERO,
        };
        let kind = if mount.kind == WeaponKind::Beam { "beam" } else { "spinal" };
        let hit = Hit {
            source: mount.weapon_name.as_str().into(),
            mount: Some(shot.mount),
            spread: mount.spread,
            bypasses_shields: mount.bypasses_shields,
            ..Hit::new(kind, Some(shot.ship), shot.target, damage, ship.at)
        };
        let (die, needed, terrain) = (rules.die, rules.needed, self.setup.chart.to_hit(ship.at, target.at));
        let (aim, nimbleness) = (ship.design.stats.to_hit, target.design.stats.evasion);
        let movement = self.evasion(shot.target) - target.stats().evasion;
        if self.journal.is_explaining() {
            self.explain_aim(shot, band, class);
        }
        let aim = self.fought(shot.ship, Stat::ToHit, aim, (Some(shot.target), Some(shot.mount)));
        let evasion = movement + self.fought(shot.target, Stat::Evasion, nimbleness, (Some(shot.ship), None));
        let base = band + class + aim + terrain - evasion;
        let event = |_: &Self| {
            let [firer, mount, target] = shot.parties();
            [firer, mount, target, shot.range.into(), evasion.into()]
        };
        let total =
            self.modified(base, &[(Hook::ToHit, shot.subject()), (Hook::ToBeHit, Subject::Piece(shot.target))], event)?;

        if self.state.core.is_rehearsal {
            let faces = (total + (die + 1 - needed).into()).clamp(Fixed::ZERO, die.into());
            let expected = Hit { damage: damage * faces / die.into(), ..hit };
            return if faces.is_positive() { self.hit(expected).map(|_| true) } else { Ok(false) };
        }
        let dice = &mut self.state.core.dice;
        let roll = dice.roll("to-hit", die);
        let modifier = total.floor() + i64::from(dice.chance("pip", total.fraction()));
        let has_hit = i64::from(roll) + modifier >= needed.into();
        let template = match has_hit {
            true => "{ship} fires its {weapon} at {target}, range {range}, and hits for {damage}.",
            false => "{ship} fires its {weapon} at {target}, range {range}, and misses.",
        };
        tell!(
            self,
            Fire,
            "shot",
            template,
            ship = shot.ship,
            weapon = Thing::Mount(shot.ship, shot.mount),
            target = shot.target,
            from = hit.origin,
            to = self.state.ships[shot.target].at,
            range = shot.range,
            roll = roll,
            modifier = modifier,
            needed = needed,
            hit = has_hit,
            damage = damage,
            weapon_kind = kind,
            die = die,
            modifiers = self.journal.modifiers(),
        );
        if has_hit {
            self.hit(hit)?;
        }
        Ok(has_hit)
    }
}
