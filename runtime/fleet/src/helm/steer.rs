//! Where a ship should go.

use battle::board::{Direction, Hex, first_leg};
use battle::{PieceId, SideId};
use content::number::{Fixed, narrow};

use super::volley::Volley;
use crate::Battle;
use crate::effects::Status;
use crate::face::Face;
use crate::fire::FireTarget;
use crate::kinds::MovementMode;
use crate::movement::{Course, StopReason, StraightRun};
use crate::positions::ShipPosition;
use crate::ship::Ship;

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Close,
    Open,
    Hold,
}

/// The planning of one ship's move against one enemy.
struct Pilot<'a> {
    battle: &'a Battle,
    index: PieceId,
    ship: &'a Ship,
    target: FireTarget,
    /// The target's hex.
    enemy: Hex,
    wanted: i32,
}

impl Battle {
    pub(super) fn course(&self, index: PieceId, target: FireTarget) -> Course {
        let (ship, wanted) = (&self.state.ships[index], self.wanted_range(index, target.ship));
        let pilot = Pilot { battle: self, index, ship, target, enemy: self.state.ships[target.ship].at, wanted };
        Course { aim: Some((target.ship, wanted)), ..pilot.course() }
    }

    /// Toward a range that a player has chosen, whatever the rest of the fleet does.
    pub(super) fn course_to_range(&self, index: PieceId, target: FireTarget, wanted: i32) -> Course {
        let (ship, enemy) = (&self.state.ships[index], self.state.ships[target.ship].at);
        let pilot = Pilot { battle: self, index, ship, target, enemy, wanted };
        let detour = (!self.setup.chart.is_visible(ship.at, enemy)).then(|| pilot.detour()).flatten();
        detour.unwrap_or_else(|| match target.range.cmp(&wanted) {
            std::cmp::Ordering::Greater => pilot.close(None),
            std::cmp::Ordering::Less => pilot.open(),
            std::cmp::Ordering::Equal => pilot.stay("hold"),
        })
    }

    /// With no enemy known, a ship makes for the centre of the map, one hex at a time.
    pub(crate) fn search(&self, index: PieceId) -> Course {
        let (ship, centre) = (&self.state.ships[index], Hex::default());
        let Some(bearing) = ship.at.bearing(centre) else {
            return Course { facing: ship.facing, ..Course::new("search") };
        };
        let is_open = |hex| self.entry_cost(hex, ship.side).is_ok();
        let teams = &self.setup.teams;
        let teams_before = || SideId::all(teams.first(ship.side).0).filter(|&side| teams.first(side) == side);
        let way_past = match () {
            () if is_open(ship.at.step(bearing)) => None,
            () if is_open(centre) => self.way_round(index, centre, 0, |_| true).map(|(way, _)| way),
            // Teams circle a body at the centre each way by turns, so that they meet.
            () => (1..=3)
                .map(|turn| bearing.turned(if teams_before().count() % 2 == 0 { turn } else { -turn }))
                .find(|&way| is_open(ship.at.step(way))),
        };
        let heading = ship.facing.toward(way_past.unwrap_or(bearing), ship.stats().turn_rate);
        let run = self.plot(index, heading, false, |from, to, hexes| {
            hexes < 1 && way_past.map_or(to.distance(centre) < from.distance(centre), |way| heading == way)
        });
        Course { heading, hexes: run.hexes, facing: heading, ..Course::new("search") }
    }

    /// The first straight stretch of a cheapest path to a fitting hex within `range` of `goal`.
    pub(crate) fn way_round(
        &self,
        index: PieceId,
        goal: Hex,
        range: i32,
        fits: impl Fn(Hex) -> bool,
    ) -> Option<(Direction, i32)> {
        let ship = &self.state.ships[index];
        let cost = |hex| self.entry_cost(hex, ship.side).ok().map(|cost| narrow(cost.ceil()).max(1));
        first_leg(
            ship.at,
            ship.facing,
            cost,
            |hex| (hex.distance(goal) - range).max(0),
            |hex| hex.distance(goal) <= range && fits(hex),
        )
    }
}

impl StraightRun {
    fn is_blocked(&self) -> bool {
        self.hexes == 0 && matches!(self.stop, Some(StopReason::Body | StopReason::Barred | StopReason::Edge))
    }
}

impl Pilot<'_> {
    fn course(&self) -> Course {
        if self.ship.has(Status::Immobile) {
            return self.stay("hold");
        }
        if let Some(course) = self.escort().or_else(|| self.regroup()) {
            return course;
        }
        let centre = self.fleet_centre();
        let intent = self.intent(centre);
        let is_leashed = intent == Intent::Hold && self.target.range > self.wanted;
        if !is_leashed
            && !self.battle.setup.chart.is_visible(self.ship.at, self.enemy)
            && let Some(course) = self.detour()
        {
            return course;
        }
        let evasion =
            (intent != Intent::Open && self.ship.derived.advice.evades != Some(false)).then(|| self.evade()).flatten();
        evasion.unwrap_or_else(|| match intent {
            Intent::Close => self.close(centre),
            Intent::Open => self.open(),
            Intent::Hold => self.orbit(),
        })
    }

    fn is_free_of_facing(&self) -> bool {
        self.battle.setup.rules.movement.mode == MovementMode::Free
    }

    /// As near to a direction as the ship can head this round.
    fn head(&self, direction: Direction) -> Direction {
        if self.is_free_of_facing() {
            direction
        } else {
            self.ship.facing.toward(direction, self.ship.stats().turn_rate)
        }
    }

    /// A run, after which the ship spends what turning it has left on its best heading if it `settles`.
    fn finish(&self, reason: &'static str, heading: Direction, hexes: i32, settles: bool) -> Course {
        let (ship, rate) = (self.ship, self.ship.stats().turn_rate);
        let (facing, turning) = match hexes {
            _ if self.is_free_of_facing() => (ship.facing, rate),
            0 if settles => (ship.facing, rate),
            _ => (heading, if settles { rate - ship.facing.turn_to(heading).abs() } else { 0 }),
        };
        let best = || self.battle.best_heading(self.index, (ship.at.ahead(heading, hexes), facing), self.enemy, true);
        Course {
            heading,
            hexes,
            facing: if turning > 0 { facing.toward(best(), turning) } else { facing },
            ..Course::new(reason)
        }
    }

    fn stay(&self, reason: &'static str) -> Course {
        self.finish(reason, self.ship.facing, 0, true)
    }

    /// The volley that is left after a run, once the ship has turned what it can toward the target.
    fn volley_after(&self, heading: Direction, hexes: i32) -> Volley {
        let (battle, ship, end) = (self.battle, self.ship, self.ship.at.ahead(heading, hexes));
        let (turning, bearing) = (ship.stats().turn_rate - ship.facing.turn_to(heading).abs(), end.bearing(self.enemy));
        let face = Face::toward(bearing.map_or(heading, |bearing| heading.toward(bearing, turning)), bearing);
        let power = ship.spendable() - battle.run_cost(self.index, heading, hexes);
        battle.volley(self.index, end.distance(self.enemy), face, power)
    }

    /// Shortens a run that would end under fire without the power to answer. In the last round
    /// there is no later volley to save for.
    fn thrifty(&self, heading: Direction, hexes: i32) -> i32 {
        let (battle, ship) = (self.battle, self.ship);
        let is_sound = |&hexes: &i32| {
            let end = ship.at.ahead(heading, hexes);
            let is_paid = || {
                self.volley_after(heading, hexes).cost + battle.run_cost(self.index, heading, hexes) <= ship.spendable()
            };
            let is_safe = || battle.threats_to(ship.side, end).next().is_none();
            (is_paid() || is_safe()) && !battle.holds_enemy(end, ship.side)
        };
        if battle.is_last_round() { hexes } else { (1..=hexes).rev().find(is_sound).unwrap_or(0) }
    }

    /// A ship that can never pay for both a step and a full volley would stay in its worst band for
    /// good. It takes the part of a run after which a weaker volley does the most damage.
    fn out_of_worst_band(&self, heading: Direction, hexes: i32) -> i32 {
        let (battle, ship) = (self.battle, self.ship);
        let now = battle.volley(self.index, self.target.range, self.target.face, ship.spendable());
        (1..=hexes)
            .filter(|&hexes| now.is_parked && !battle.holds_enemy(ship.at.ahead(heading, hexes), ship.side))
            .map(|hexes| (self.volley_after(heading, hexes).worth, hexes))
            .filter(|&(worth, _)| worth > now.worth)
            .max()
            .map_or(0, |(_, hexes)| hexes)
    }

    /// Heads for a hex until within `range` of it, going round whatever is in the way.
    fn close_on(&self, reason: &'static str, goal: Hex, range: i32) -> Option<Course> {
        let heading = self.head(self.ship.at.bearing(goal)?);
        let run = self.battle.plot(self.index, heading, false, |from, to, _| {
            from.distance(goal) > range && to.distance(goal) < from.distance(goal) && to != goal
        });
        if let Some(leg) =
            run.is_blocked().then(|| self.battle.way_round(self.index, goal, range.max(1), |_| true)).flatten()
        {
            return Some(self.follow(reason, leg));
        }
        let hexes = self.thrifty(heading, run.hexes);
        Some(self.finish(reason, heading, hexes, hexes > 0 || run.hexes > 0))
    }

    fn follow(&self, reason: &'static str, (way, length): (Direction, i32)) -> Course {
        let heading = self.head(way);
        let run = self.battle.plot(self.index, heading, false, |_, _, hexes| heading == way && hexes < length);
        let end = self.ship.at.ahead(heading, run.hexes);
        self.finish(
            reason,
            heading,
            run.hexes,
            run.hexes > 0
                && end.distance(self.enemy) <= self.wanted
                && self.battle.setup.chart.is_visible(end, self.enemy),
        )
    }

    /// `None` if a friend that fits is within `range`, or if none fits.
    fn nearest_friend_beyond(&self, range: i32, fits: impl Fn(&ShipPosition) -> bool) -> Option<Hex> {
        let (ship, mut nearest) = (self.ship, None);
        for friend in self.battle.positions(ship.side) {
            let distance = ship.at.distance(friend.at);
            if nearest.is_some_and(|((least, _), _)| distance > least) || friend.ship() == self.index || !fits(friend) {
                continue;
            }
            if distance <= range {
                return None;
            }
            let order = (distance, ship.at.bearing(friend.at).map(|bearing| ship.facing.turn_rank(bearing)));
            nearest = nearest.filter(|(least, _)| *least <= order).or(Some((order, friend.at)));
        }
        nearest.map(|(_, at)| at)
    }

    /// A ship with a screen stays by the nearest without one. Only the lightest stay by one that stands off.
    fn escort(&self) -> Option<Course> {
        let (ship, rules) = (self.ship, self.battle.doctrine(self.index));
        if ship.stats().screen == 0 {
            return None;
        }
        let lighter = self.battle.positions(ship.side).iter().rev().take_while(|friend| friend.ship() > self.index);
        let most = rules.standoff.escorts as usize;
        let is_lightest = lighter.filter(|friend| friend.has_screen).take(most).count() < most;
        let is_anchor = |position: &ShipPosition| {
            let friend = &self.battle.state.ships[position.ship()];
            !position.has_screen
                && friend.derived.advice.group == ship.derived.advice.group
                && (is_lightest || !friend.has(Status::OutOfFormation))
        };
        let anchor = self.nearest_friend_beyond(rules.formation.escort_station, is_anchor)?;
        self.close_on("escort", anchor, rules.formation.escort_station)
    }

    /// Until the first contact, a ship that has strayed closes up with its nearest friend.
    fn regroup(&self) -> Option<Course> {
        let rules = &self.battle.doctrine(self.index).arrive_together;
        if self.battle.state.is_engaged[self.ship.side] || self.ship.regroupings > rules.patience_rounds {
            return None;
        }
        let is_mobile = |friend: &ShipPosition| !self.battle.state.ships[friend.ship()].has(Status::Immobile);
        let friend = self.nearest_friend_beyond(rules.support_range, is_mobile)?;
        self.close_on("regroup", friend, rules.support_range)
    }

    /// The mean position of the ships in formation, unless this one is alone or out of it.
    fn fleet_centre(&self) -> Option<Hex> {
        let line = self.battle.positions(self.ship.side).iter().filter(|ship| ship.keeps_station);
        Hex::mean(line.clone().map(|ship| ship.at)).filter(|_| self.ship.keeps_station() && line.take(2).count() > 1)
    }

    fn is_leashed(&self, at: Hex, centre: Option<Hex>) -> bool {
        centre.is_some_and(|centre| {
            centre.distance(self.enemy) - at.distance(self.enemy) > self.battle.doctrine(self.index).formation.leash
        })
    }

    fn intent(&self, centre: Option<Hex>) -> Intent {
        let derived = &self.ship.derived;
        let fights_astern = || {
            derived.battery[Face::STERN]
                >= derived.largest_battery * self.battle.doctrine(self.index).withdraw_fire_fraction
        };
        match self.target.range {
            range if range > self.wanted && !self.is_leashed(self.ship.at, centre) => Intent::Close,
            0 => Intent::Open,
            range if range < self.wanted && derived.advice.withdraws.unwrap_or_else(fights_astern) => Intent::Open,
            _ => Intent::Hold,
        }
    }

    /// Makes for a hex within the wanted range that has a line of fire, or at least is in the open.
    fn detour(&self) -> Option<Course> {
        let chart = &self.battle.setup.chart;
        let has_line =
            |hex| if chart.smothers(self.enemy) { !chart.smothers(hex) } else { chart.is_visible(hex, self.enemy) };
        if chart.smothers(self.enemy) && has_line(self.ship.at) && self.target.range <= self.wanted {
            return None;
        }
        let leg =
            self.battle.way_round(self.index, self.enemy, self.wanted, |hex| hex != self.enemy && has_line(hex))?;
        Some(self.follow("detour", leg))
    }

    /// One step in a direction, if the ship can turn to it, pay for it and stop there.
    fn one_step(&self, heading: Direction) -> Option<Hex> {
        let is_possible = self.head(heading) == heading
            && self.battle.plot(self.index, heading, false, |_, _, hexes| hexes < 1).hexes == 1;
        is_possible.then(|| self.ship.at.step(heading))
    }

    /// Steps out of the arc of a battery that is much stronger than the one it answers with.
    fn evade(&self) -> Option<Course> {
        let (battle, ship, rules) = (self.battle, self.ship, &self.battle.doctrine(self.index).evasion);
        let mut strongest: Option<(Fixed, FireTarget)> = None;
        for enemy in battle.threats_to(ship.side, ship.at).map(ShipPosition::ship) {
            let battery = battle.battery_at(enemy, ship.at);
            if battery.is_positive() && strongest.is_none_or(|(most, _)| battery >= most) {
                let mark = battle.mark(self.index, enemy);
                strongest = strongest
                    .filter(|(most, first)| *most == battery && first.order() < mark.order())
                    .or(Some((battery, mark)));
            }
        }
        let (incoming, threat) = strongest?;
        if incoming < ship.derived.battery[threat.face] * rules.threat_ratio {
            return None;
        }
        let step = |turn: i32| {
            let heading = ship.facing.turned(turn);
            let to = ship.at.step(heading);
            let (battery, range) = (battle.battery_at(threat.ship, to), to.distance(self.enemy));
            let still_fights = (1..=ship.derived.reach.min(self.wanted + rules.range_slack)).contains(&range)
                && ship.derived.battery[Face::toward(heading, to.bearing(self.enemy))].is_positive();
            (battery < incoming * rules.reduce_to && still_fights && self.one_step(heading).is_some())
                .then_some((battery, heading))
        };
        let (_, heading) = Direction::TURNS.into_iter().filter_map(step).min_by_key(|(battery, _)| *battery)?;
        Some(self.finish("evade", heading, 1, true))
    }

    /// One hexside off the direct bearing, on the side that leads round to a much softer face.
    fn swing(&self) -> Option<Direction> {
        let (bearing, shown) = (self.ship.at.bearing(self.enemy)?, self.target.shown);
        let softness = |way: i32| {
            self.battle.softness(self.index, self.target.ship, Face::ALL[(shown.offset() + way).rem_euclid(6) as usize])
        };
        let way = Direction::TURNS.into_iter().min_by_key(|&way| -softness(way))?;
        let swings = match way {
            _ if way == 0 || softness(way) - softness(0) < self.battle.doctrine(self.index).weak_arcs.min_gain => {
                return None;
            }
            3 => [bearing.turned(1), bearing.turned(-1)],
            _ => [bearing.turned(-way.signum()); 2],
        };
        swings.into_iter().min_by_key(|&swing| self.ship.facing.turn_rank(swing))
    }

    fn orbit(&self) -> Course {
        let slack = self.battle.doctrine(self.index).weak_arcs.orbit_slack;
        let keeps_range = |to: Hex| {
            (1..=self.ship.derived.reach).contains(&to.distance(self.enemy))
                && (to.distance(self.enemy) - self.wanted).abs() <= slack
        };
        let swing = self.swing().filter(|&swing| self.one_step(swing).is_some_and(keeps_range));
        swing.map_or_else(|| self.stay("hold"), |swing| self.finish("hold", swing, 1, true))
    }

    fn close(&self, centre: Option<Hex>) -> Course {
        let (ship, enemy) = (self.ship, self.enemy);
        let direct = ship.at.bearing(enemy).unwrap_or(ship.facing);
        let shortens = |heading: &Direction| {
            self.head(*heading) == *heading && ship.at.step(*heading).distance(enemy) < self.target.range
        };
        let is_oblique = ship.derived.advice.oblique_until.is_some_and(|range| self.target.range > range);
        let aside = match () {
            () if is_oblique => [direct.turned(1), direct.turned(-1)].into_iter().find(shortens),
            () if self.target.range <= self.battle.doctrine(self.index).weak_arcs.flank_within => {
                self.swing().filter(shortens)
            }
            () => None,
        };
        let heading = aside.unwrap_or_else(|| self.head(direct));
        let wants = |from: Hex, to: Hex, _| {
            from.distance(enemy) > self.wanted
                && to.distance(enemy) < from.distance(enemy)
                && !self.is_leashed(from, centre)
        };
        let run = self.battle.plot(self.index, heading, false, wants);
        if let Some(course) = run.is_blocked().then(|| self.detour()).flatten() {
            return course;
        }
        let hexes = match self.thrifty(heading, run.hexes) {
            0 if run.hexes > 0 => self.out_of_worst_band(heading, run.hexes),
            hexes => hexes,
        };
        // A ship that stops short to save its volley turns to deliver it.
        self.finish(
            "close",
            heading,
            hexes,
            hexes < run.hexes || ship.at.ahead(heading, hexes).distance(enemy) <= self.wanted,
        )
    }

    fn open(&self) -> Course {
        let heading = self.head(self.ship.at.bearing(self.enemy).map_or(self.ship.facing, Direction::opposite));
        let wants = |from: Hex, to: Hex, _| {
            from.distance(self.enemy) < self.wanted && to.distance(self.enemy) > from.distance(self.enemy)
        };
        let run = self.battle.plot(self.index, heading, false, wants);
        let has_arrived = self.ship.at.ahead(heading, run.hexes).distance(self.enemy) >= self.wanted;
        // With no room or no power to run, showing its stern gains a ship nothing.
        self.finish("open", heading, run.hexes, has_arrived || (run.hexes == 0 && run.stop.is_some()))
    }
}
