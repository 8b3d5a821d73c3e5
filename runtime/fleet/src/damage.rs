//! What a hit does: screening, shields, structure, systems, and the explosion of a wreck.

use std::cmp::Reverse;

use super::kinds::ShipType;
use battle::board::{Direction, Hex};
use battle::sentences::{Happening, When, happen, in_fight};
use battle::{Account, AccountKey, Datum, EngineBattle, Model, Owner, PieceId, SideId, Subject, Thing};
use content::diagnostic::{Outcome, phrase};
use content::number::{Fixed, narrow};
use content::pack::Name;
use content::{Definition, Text};
use serde::{Deserialize, Serialize};

use super::effects::{LARGEST, Stat};
use super::face::Face;
use super::hooks::Hook;
use super::setup::System;
use super::ship::Ship;
use super::{Battle, tell};

/// One hit rolls for no more systems than this, however it spreads.
const MOST_SYSTEM_ROLLS: i64 = 1_000;

/// A destroyed ship that has yet to explode.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wreck {
    pub ship: PieceId,
    pub strength: Fixed,
}

#[derive(Clone)]
pub struct Hit {
    pub kind: Name,
    /// What a study counts it under.
    pub source: Name,
    pub attacker: Option<PieceId>,
    /// The place of the attacker's mount that it came from.
    pub mount: Option<usize>,
    pub target: PieceId,
    pub damage: Fixed,
    pub origin: Hex,
    pub spread: i32,
    pub bypasses_shields: bool,
    pub can_be_screened: bool,
}

impl Hit {
    pub fn new(kind: &'static str, attacker: Option<PieceId>, target: PieceId, damage: Fixed, origin: Hex) -> Self {
        Self {
            kind: Name::new_static(kind),
            source: Name::new_static(kind),
            attacker,
            mount: None,
            target,
            damage,
            origin,
            spread: 0,
            bypasses_shields: false,
            can_be_screened: true,
        }
    }

    /// Whether it is a weapon's, and not a blast's or a special's.
    fn is_aimed(&self) -> bool {
        matches!(self.kind.as_str(), "beam" | "missile" | "spinal")
    }

    fn parties(&self) -> [Datum; 3] {
        [Datum::piece(self.target), self.attacker.into(), (&self.kind).into()]
    }
}

impl Ship {
    /// Shields stop whole points only, for as long as the face's cap and the ship's power last.
    fn absorb(&mut self, face: Face, damage: Fixed) -> Fixed {
        let (cap, cost) = (self.stats().shield_cap - self.absorbed[face], self.stats().shield_cost);
        let points = narrow(damage.floor().min(cap.into()).min(self.pool.buys(cost))).max(0);
        self.absorbed[face] += points;
        self.drain(cost * points);
        points.into()
    }
}

impl Battle {
    pub(super) fn hit(&mut self, hit: Hit) -> Outcome<Fixed> {
        let origin = hit.origin;
        self.hit_from(hit, |victim| victim.bearing(origin))
    }

    /// Resolves a hit, and gives what got through. `bearing` says where it lies from its victim.
    pub(super) fn hit_from(&mut self, mut hit: Hit, bearing: impl Fn(Hex) -> Option<Direction>) -> Outcome<Fixed> {
        if !self.state.ships[hit.target].is_alive {
            return Ok(Fixed::ZERO);
        }
        if let Some(escort) = hit.can_be_screened.then(|| self.screen(hit.target)).flatten() {
            tell!(
                self,
                Damage,
                "screened",
                "{ship} takes the hit meant for {target}.",
                ship = escort,
                target = hit.target
            );
            hit.target = escort;
        }
        let (victim, subject) = (&self.state.ships[hit.target], Subject::Piece(hit.target));
        let (face, landed) = (Face::toward(victim.facing, bearing(victim.at)), hit.damage);
        self.journal.explain("damage");
        self.journal.note(phrase("as it lands"), landed);
        hit.damage = self.fought(hit.target, Stat::DamageTaken, landed, (hit.attacker, None)).max(Fixed::ZERO);
        let event = |_: &Self| {
            let [target, attacker, kind] = hit.parties();
            [
                target,
                attacker,
                kind,
                hit.origin.into(),
                face.number().into(),
                hit.damage.into(),
                hit.bypasses_shields.into(),
            ]
        };
        let (event, modifiers) = (self.signal(Hook::BeforeHit, subject, event)?, self.journal.modifiers());
        if let Some(event) = event {
            (hit.damage, hit.bypasses_shields) =
                (event[5].number().unwrap_or_default().clamp(Fixed::ZERO, LARGEST), event[6].is_true());
            if !self.state.ships[hit.target].is_alive || (landed.is_positive() && !hit.damage.is_positive()) {
                return Ok(Fixed::ZERO);
            }
        }

        let victim = &mut self.state.ships[hit.target];
        let is_shielded =
            !hit.bypasses_shields && !victim.is_shield_down(face) && !self.setup.chart.disables_shields(victim.at);
        let absorbed = if is_shielded { victim.absorb(face, hit.damage) } else { Fixed::ZERO };
        let internal = hit.damage - absorbed;
        self.tell_hit(&hit, face, absorbed, modifiers);
        self.enter_hit(&hit, face, internal);
        self.wound(hit.target, internal, hit.attacker, hit.mount)?;
        let rolls = if hit.spread > 0 { internal.div_ceil(hit.spread.into()) } else { internal.is_positive().into() };
        // In a rehearsal every roll would strike the same system.
        for _ in 0..rolls.min(if self.state.core.is_rehearsal { 0 } else { MOST_SYSTEM_ROLLS }) {
            self.damage_system(hit.target, face)?;
        }

        let event = |_: &Self| {
            let [target, attacker, kind] = hit.parties();
            [target, attacker, kind, face.number().into(), absorbed.into(), internal.into()]
        };
        self.signal(Hook::AfterHit, subject, event)?;
        hit.attacker.map(|attacker| self.signal(Hook::HitDealt, Subject::Piece(attacker), event)).transpose()?;
        if let Some(attacker) = hit.attacker.filter(|_| hit.is_aimed()) {
            happen(
                self,
                Happening { mount: hit.mount, dealt: internal, ..Happening::between(When::Hits, attacker, hit.target) },
            )?;
            if self.state.ships[hit.target].is_alive {
                happen(self, Happening { dealt: internal, ..Happening::between(When::IsHit, hit.target, attacker) })?;
            }
        }
        Ok(internal)
    }

    /// A figure of a ship's in a fight with an enemy, from one of its mounts, with its terms noted.
    pub(super) fn fought(
        &mut self,
        index: PieceId,
        stat: Stat,
        base: Fixed,
        (enemy, mount): (Option<PieceId>, Option<usize>),
    ) -> Fixed {
        let figures = in_fight(self, index, enemy, mount);
        let figure = figures.figure(&[stat], base);
        if self.journal.is_explaining() {
            let sign = if stat == Stat::Evasion { -1 } else { 1 };
            battle::credit(self, base, &figures.terms(&[stat]), sign, stat == Stat::DamageTaken);
        }
        figure
    }

    /// The escort that takes a hit for a ship that has no screen of its own, if one does.
    fn screen(&mut self, index: PieceId) -> Option<PieceId> {
        let (ship, rules) = (&self.state.ships[index], &self.setup.rules.screening);
        if ship.stats().screen > 0 {
            return None;
        }
        let near = self.friends_near(ship.side, ship.at, rules.range).filter(|(_, friend)| friend.stats().screen > 0);
        let escorts: Vec<PieceId> = near.map(|(escort, _)| escort).collect();
        let chance: Fixed =
            escorts.iter().map(|&escort| rules.chance_per_point * self.state.ships[escort].stats().screen).sum();
        let dice = &mut self.state.core.dice;
        dice.chance("screen", chance.min(rules.max_chance)).then(|| dice.choose("escort", &escorts).copied())?
    }

    fn tell_hit(&mut self, hit: &Hit, face: Face, absorbed: Fixed, modifiers: Datum) {
        let internal = hit.damage - absorbed;
        let template = match (absorbed.is_positive(), internal.is_positive()) {
            (_, false) => "{ship} stops it all on its {side} shield.",
            (true, true) => "{ship} stops {absorbed} on its {side} shield and takes {internal}, leaving {structure}.",
            (false, true) => "{ship} takes {internal} on its {side}, leaving {structure}.",
        };
        tell!(
            self,
            Damage,
            "hit",
            template,
            ship = hit.target,
            cause = &hit.kind,
            face = face.number(),
            side = face.name(),
            damage = hit.damage,
            absorbed = absorbed,
            internal = internal,
            structure = (self.state.ships[hit.target].structure() - internal).max(Fixed::ZERO),
            at = self.state.ships[hit.target].at,
            bearing = (i32::from(self.state.ships[hit.target].facing) + face.offset()) % 6,
            modifiers = modifiers,
        );
        self.keep_from_enemy(hit.target);
    }

    fn enter_hit(&mut self, hit: &Hit, face: Face, internal: Fixed) {
        let Some(ledger) = &mut self.journal.ledger else { return };
        let (victim, teams) = (&self.state.ships[hit.target], &self.setup.teams);
        let dealer = hit.attacker.map(|attacker| self.state.ships[attacker].side);
        if dealer.is_none_or(|dealer| teams.is_enemy(dealer, victim.side)) {
            let is_aimed = hit.is_aimed();
            let entry = Account {
                hits: 1,
                aimed: is_aimed.into(),
                astern: (is_aimed && (face == Face::STERN || face.is_beside_stern())).into(),
                ..Account::of_blow(internal.min(victim.structure()), internal >= victim.structure())
            };
            // A hit that no ship dealt counts for the victim's enemy, if it has only one.
            let mut enemies = SideId::all(self.setup.sides.len()).filter(|&side| teams.is_enemy(side, victim.side));
            let dealer = dealer.or(enemies.next().filter(|_| enemies.next().is_none()));
            ledger.enter(dealer, AccountKey::Weapon, &hit.source, entry);
        }
    }

    /// Takes structure from a ship, past shields and systems.
    pub(super) fn wound(
        &mut self,
        index: PieceId,
        damage: Fixed,
        attacker: Option<PieceId>,
        mount: Option<usize>,
    ) -> Outcome<()> {
        let ship = &self.state.ships[index];
        if !ship.is_alive || !damage.is_positive() {
            return Ok(());
        }
        if let Some(ledger) = &mut self.journal.ledger {
            let party = |ship: PieceId| (self.state.ships[ship].side, &self.state.ships[ship].kind);
            let by = attacker.map(party).filter(|&(side, _)| self.setup.teams.is_enemy(side, ship.side));
            ledger.wound(party(index), by, damage.min(ship.structure()), damage >= ship.structure());
        }
        let ship = &mut self.state.ships[index];
        let left = (ship.structure() - damage).max(Fixed::ZERO);
        ship.damage = ship.stats().structure - left;
        if left.is_positive() {
            return happen(self, Happening { dealt: damage, ..Happening::between(When::Damaged, index, attacker) });
        }
        ship.is_alive = false;
        let (power, at) = (ship.pool, ship.at);
        self.replot(index);
        tell!(self, Damage, "destroyed", "{ship} is destroyed!", ship = index, at = at);
        let event = self.signal(Hook::ShipDestroyed, Subject::Piece(index), |_| {
            [Datum::piece(index), attacker.into(), power.into()]
        })?;
        let power = event.and_then(|event| event[2].number()).unwrap_or(power).clamp(Fixed::ZERO, LARGEST);
        self.state
            .wrecks
            .push(Wreck { ship: index, strength: power * self.state.ships[index].stats().explosion_yield });
        happen(self, Happening::between(When::Destroyed, index, attacker))?;
        if let Some(killer) = attacker.filter(|&killer| killer != index && self.state.ships[killer].is_alive) {
            happen(self, Happening { mount, ..Happening::between(When::Kills, killer, index) })?;
        }
        battle::silence(self, |_, owner| matches!(owner, Owner::Piece(own) | Owner::Mount(own, _) if own == index));
        self.track(index);
        Ok(())
    }

    fn damage_system(&mut self, index: PieceId, face: Face) -> Outcome<()> {
        let ship = &mut self.state.ships[index];
        let rolled = ship.is_alive.then(|| self.state.core.dice.choose("system", &self.setup.tables[face])).flatten();
        let Some((name, system)) = rolled.cloned() else { return Ok(()) };
        let (rules, mut shield) = (&self.setup.rules.damage, None);
        let news = match system {
            System::Shield(face) => {
                ship.shield_hits[face] += 1;
                shield = Some(face.name());
                match ship.shield_hits[face] {
                    hits if hits == rules.hits_to_drop_shield => Some("{ship} loses its {shield} shield."),
                    1 => Some("{ship} has its {shield} shield damaged."),
                    _ => None,
                }
            }
            System::Core => (ship.cores() > 1).then(|| {
                ship.cores_lost += 1;
                ship.drain(ship.design.core_power);
                "{ship} loses a power core."
            }),
            System::Sensors => {
                ship.sensor_hits += 1;
                (ship.sensor_hits == rules.hits_to_disable_sensors).then_some("{ship} loses its sensors.")
            }
            System::Mount => {
                let working: Vec<usize> = (0..ship.mounts.len()).filter(|&place| !ship.mounts[place].is_lost).collect();
                if let Some(&place) =
                    (working.len() > 1).then(|| self.state.core.dice.choose("mount", &working)).flatten()
                {
                    self.lose_mount(index, place)?;
                }
                None
            }
            System::Inert => {
                match ship.inert_hits.iter_mut().find(|(counted, _)| *counted == name) {
                    Some((_, hits)) => *hits += 1,
                    None => ship.inert_hits.push((name.clone(), 1)),
                }
                None
            }
        };
        if let Some(template) = news {
            self.reckon(index);
            tell!(self, Damage, "system", template, ship = index, system = &name, shield = shield);
            self.keep_from_enemy(index);
        }
        self.signal(Hook::SystemHit, Subject::Piece(index), |_| [Datum::piece(index), name.into()]).map(drop)
    }

    pub(super) fn lose_mount(&mut self, index: PieceId, place: usize) -> Outcome<()> {
        if std::mem::replace(&mut self.state.ships[index].mounts[place].is_lost, true) {
            return Ok(());
        }
        self.reckon(index);
        let (mount, ship) = (Thing::Mount(index, place), &self.state.ships[index]);
        let label = || Text::of(ShipType::KIND, &ship.kind, &ship.mounts[place].id.replace('-', " "));
        tell!(
            self,
            Damage,
            "mount-lost",
            "{ship} loses its {weapon} ({mount}).",
            ship = index,
            weapon = mount,
            mount = label()
        );
        self.keep_from_enemy(index);
        self.signal(Hook::MountLost, Subject::Mount(index, place), |_| [Datum::piece(index), mount.into()])?;
        battle::silence(self, |_, owner| owner == mount);
        Ok(())
    }

    /// Wave after wave, until no blast destroys another ship. In a wave the larger yield goes first.
    pub(super) fn detonate_wrecks(&mut self) -> Outcome<()> {
        while !self.state.wrecks.is_empty() {
            let mut wave = std::mem::take(&mut self.state.wrecks);
            wave.sort_unstable_by_key(|wreck| wreck.ship);
            wave.sort_by_cached_key(|wreck| (Reverse(wreck.strength), self.state.core.dice.roll("tie", i32::MAX)));
            for Wreck { ship: wreck, strength } in wave.into_iter().filter(|wreck| wreck.strength.is_positive()) {
                let (at, rules) = (self.state.ships[wreck].at, self.setup.rules.detonation.clone());
                tell!(
                    self,
                    Fire,
                    "blast",
                    "The wreck of {ship} explodes, with a yield of {strength}.",
                    ship = wreck,
                    at = at,
                    strength = strength
                );
                for victim in self.pieces() {
                    let distance = self.state.ships[victim].at.distance(at);
                    if distance <= rules.radius {
                        let damage = Fixed::whole(strength.div_ceil(rules.divisor * distance.max(1))).min(LARGEST);
                        self.hit(Hit { can_be_screened: false, ..Hit::new("blast", Some(wreck), victim, damage, at) })?;
                    }
                }
            }
        }
        Ok(())
    }
}
