//! Missiles, from launch to arrival.

use battle::board::{Direction, Hex};
use battle::{Datum, PieceId, SideId, Subject, Thing};
use content::Text;
use content::diagnostic::{Outcome, phrase};
use content::number::Fixed;
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::damage::Hit;
use super::fire::Shot;
use super::hooks::Hook;
use super::{Battle, tell};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Missile {
    pub name: Name,
    pub launcher: PieceId,
    /// The place of its launcher's mount.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mount: Option<usize>,
    pub side: SideId,
    pub is_from_heavy: bool,
    pub target: PieceId,
    pub damage: Fixed,
    pub spread: i32,
    pub bypasses_shields: bool,
    pub origin: Hex,
    /// Its exact position is this, divided by `scale`.
    pub at: [i64; 2],
    pub scale: i64,
    /// Where it lay from its target when it was last anywhere but on top of it.
    pub approach: Option<Direction>,
}

impl Missile {
    /// Where it is, which need not be in the middle of a hex.
    pub fn place(&self) -> [Fixed; 2] {
        self.at.map(|scaled| Fixed::whole(scaled) / Fixed::whole(self.scale))
    }

    /// The direction in which it lies from a hex.
    fn bearing_from(&self, hex: Hex) -> Option<Direction> {
        Direction::of_vector(self.at[0] - i64::from(hex.q) * self.scale, self.at[1] - i64::from(hex.r) * self.scale)
            .or(self.approach)
    }
}

impl Battle {
    pub(super) fn launch(&mut self, shot: Shot, damage: Fixed) {
        let (ship, to) = (&self.state.ships[shot.ship], self.state.ships[shot.target].at);
        let (mount, origin) = (&ship.design.mounts[shot.mount], ship.at);
        self.plot.incoming[shot.target] += damage;
        self.state.missiles.push(Missile {
            name: mount.weapon_name.as_str().into(),
            launcher: shot.ship,
            mount: Some(shot.mount),
            side: ship.side,
            is_from_heavy: !ship.design.class.is_light(),
            target: shot.target,
            damage,
            spread: mount.spread,
            bypasses_shields: mount.bypasses_shields,
            origin,
            at: [origin.q.into(), origin.r.into()],
            scale: 1,
            approach: to.bearing(origin),
        });
        tell!(
            self,
            Fire,
            "launch",
            "{ship} launches its {weapon} at {target}, range {range}.",
            ship = shot.ship,
            weapon = Thing::Mount(shot.ship, shot.mount),
            target = shot.target,
            from = origin,
            to = to,
            range = shot.range,
            damage = damage,
            modifiers = self.journal.modifiers(),
        );
    }

    /// Each covers an even share of the way that is left, the last share being its arrival.
    pub(super) fn fly_missiles(&mut self) {
        let shares = i64::from(self.setup.rules.battle.rounds_per_turn + 2 - self.state.round).max(2);
        for missile in &mut self.state.missiles {
            let target = self.state.ships[missile.target].at;
            missile.approach = missile.bearing_from(target);
            let toward = |from: i64, target: i32| from * (shares - 1) + i64::from(target) * missile.scale;
            missile.at = [toward(missile.at[0], target.q), toward(missile.at[1], target.r)];
            missile.scale *= shares;
        }
    }

    /// The ratings of a ship and of its friends nearby.
    pub(super) fn point_defence(&self, index: PieceId) -> i64 {
        let (ship, range) = (&self.state.ships[index], self.setup.rules.point_defence.range);
        self.friends_near(ship.side, ship.at, range).map(|(_, friend)| i64::from(friend.stats().point_defence)).sum()
    }

    pub(super) fn interception_chance(&self, points: i64) -> Fixed {
        let rules = &self.setup.rules.point_defence;
        (rules.chance_per_point * Fixed::whole(points)).min(rules.max_chance)
    }

    /// Whether the missiles already flying at a ship should finish it, as far as an enemy side knows.
    pub(super) fn is_doomed(&self, side: SideId, index: PieceId) -> bool {
        let ship = &self.state.ships[index];
        let incoming = self.plot.incoming[index];
        let needed = || self.reported_structure(side, index) + ship.stats().shield_cap.into();
        let known_defence = || {
            let near = self
                .friends_near(ship.side, ship.at, self.setup.rules.point_defence.range)
                .filter(|(_, friend)| friend.rating_of(side).is_some());
            near.map(|(_, friend)| i64::from(friend.stats().point_defence)).sum()
        };
        incoming.is_positive()
            && incoming >= needed()
            && incoming * (Fixed::ONE - self.interception_chance(known_defence())) >= needed()
    }

    /// That of its weapon, of which its state has only the words.
    pub(super) fn name_of_missile(&self, missile: &Missile) -> Text {
        let mut names = self.state.ships[missile.launcher].design.mounts.iter().map(|mount| &mount.weapon_name);
        names.find(|name| **name == *missile.name).cloned().unwrap_or_else(|| Text::verbatim(&*missile.name))
    }

    pub(super) fn land_missiles(&mut self) -> Outcome<()> {
        self.plot.incoming.fill(Fixed::ZERO);
        for missile in std::mem::take(&mut self.state.missiles) {
            self.journal.explain("interception");
            let fate = self.fate(&missile)?;
            let target = Datum::piece(missile.target);
            let template = fate.unwrap_or("The {weapon} reaches {target}, for {damage}.");
            tell!(
                self,
                Fire,
                "arrival",
                template,
                weapon = self.name_of_missile(&missile),
                target = target,
                damage = missile.damage,
                hit = fate.is_none(),
                from = missile.place().into_iter().collect::<Datum>(),
                to = self.state.ships[missile.target].at,
                modifiers = self.journal.modifiers(),
            );
            if fate.is_none() {
                let hit = Hit::new("missile", Some(missile.launcher), missile.target, missile.damage, missile.origin);
                self.hit_from(
                    Hit {
                        source: missile.name.clone(),
                        mount: missile.mount,
                        spread: missile.spread,
                        bypasses_shields: missile.bypasses_shields,
                        ..hit
                    },
                    |hex| missile.bearing_from(hex),
                )?;
            }
        }
        Ok(())
    }

    /// What stops a missile, if anything does.
    fn fate(&mut self, missile: &Missile) -> Outcome<Option<&'static str>> {
        let target = &self.state.ships[missile.target];
        if !target.is_alive {
            return Ok(Some("The {weapon} meant for {target} finds only wreckage."));
        }
        let can_dodge = missile.is_from_heavy && target.design.class.is_light();
        if can_dodge && self.state.core.dice.chance("dodge", self.setup.rules.missiles.heavy_at_light_evade_chance) {
            return Ok(Some("{target} dodges the {weapon}."));
        }
        let base = self.interception_chance(self.point_defence(missile.target));
        self.journal.note(phrase("point defence"), base);
        let question = [(Hook::Interception, Subject::Piece(missile.target))];
        let chance =
            self.modified(base, &question, |_| [Datum::piece(missile.target), Datum::piece(missile.launcher)])?;
        Ok(self
            .state
            .core
            .dice
            .chance("point-defence", chance)
            .then_some("Point defence shoots down the {weapon} meant for {target}."))
    }
}
