//! A fleet's plans on the map. Movement is blue and arcs are orange, always.

use battle::Command;
use battle::view::{Area, Piece, Style};
use eframe::egui::Color32;
use fleet::{Duty, Leg, PlanOutcome, ShipPlan};

use super::panel::deed_of;
use super::{FleetControls, is_fire, is_on_duty};
use crate::board::{Cell, Input, Mark, Tiling, figure, heading};
use crate::play::game::orders::told;
use crate::play::game::scope::FleetScope;
use crate::words::tr;

fn ghost(ship: &Piece, (at, facing): (Cell, i32)) -> Mark {
    let mut ghost = ship.clone();
    (ghost.at, ghost.facing, ghost.shields) = (at, Some(facing), Vec::new());
    Mark::Ghost(ghost)
}

/// The line of a passage, and the ship at its end.
fn course(ship: &Piece, passage: &PlanOutcome, colour: Color32) -> Vec<Mark> {
    let moves = passage.legs.iter().filter(|leg| leg.from.0 != leg.to.0);
    let end =
        passage.legs.last().map(|leg| leg.to).filter(|&(at, facing)| (at, Some(facing)) != (ship.at, ship.facing));
    moves
        .map(|leg| Mark::Path { cells: vec![leg.from.0, leg.to.0], colour })
        .chain(end.map(|end| ghost(ship, end)))
        .collect()
}

impl FleetControls {
    pub fn marks(&mut self, game: FleetScope<'_>, input: &Input, hint: &[Command]) -> Vec<Mark> {
        let mut marks = self.arc(game);
        marks.extend(self.ship.iter().chain(&self.group).map(|id| Mark::Selected { piece: id.clone() }));
        if !game.is_awaited() {
            return marks;
        }
        for ship in game.own() {
            let Some(plan) = self.plan_of(game, &ship.id) else {
                marks.push(Mark::Ring { piece: ship.id.clone(), colour: game.palette.good });
                continue;
            };
            let Ok(passage) = self.passage(game, &ship.id, &plan) else { continue };
            let is_selected = self.ship.as_ref() == Some(&ship.id) || self.group.contains(&ship.id);
            let colour = if is_selected { game.palette.info } else { game.palette.faint };
            marks.extend(course(ship, &passage, colour));
            if let (Some(Duty::Go { to, .. }), Some(last)) = (&plan.duty, passage.legs.last()) {
                marks.extend([
                    Mark::Line { from: last.to.0, to: *to, colour },
                    Mark::Outline { cells: vec![*to], colour },
                ]);
            }
            if is_selected {
                marks.extend(plan.target.clone().map(|piece| Mark::Target { piece, colour: game.palette.error }));
            }
            if is_selected && self.group.is_empty() {
                marks.extend(waypoints(game, &plan, &passage));
            }
        }
        marks.extend(self.charted(game).into_iter().flat_map(|(_, passage)| foreseen(game, &passage)));
        for command in hint {
            if let Command::Orders { piece, orders } = command
                && let (Some(ship), Ok(passage)) = (game.piece(piece), self.passage(game, piece, &ShipPlan::of(orders)))
            {
                marks.extend(course(ship, &passage, game.palette.good));
            }
        }
        marks.extend(self.lanes(game, input));
        marks
    }

    /// Where the ship in hand can go in the round that is being planned.
    fn lanes(&mut self, game: FleetScope<'_>, input: &Input) -> Vec<Mark> {
        let Some((ship, leg)) = self.in_hand(game).zip(self.leg(game)).filter(|_| self.picking.is_none()) else {
            return Vec::new();
        };
        let (cells, colour) = (leg.reach.iter().map(|reachable| reachable.at).collect(), game.palette.info);
        let mut marks = vec![Mark::Tint {
            cells,
            colour,
            strength: if self.pointed.or(self.pinned).is_some() { 0.55 } else { 0.3 },
        }];
        let costs = leg.reach.iter().map(|reachable| (reachable.at, figure(reachable.cost)));
        marks.extend(costs.map(|(cell, text)| Mark::Figure { cell, text, colour: game.palette.strong }));
        let pointed = input.pointed.as_ref().filter(|pointed| pointed.piece.is_none());
        if let Some(reachable) =
            pointed.and_then(|pointed| leg.reach.iter().find(|reachable| reachable.at == pointed.cell))
        {
            let (round, power) = (self.round + 1, figure(reachable.cost));
            marks.extend([
                Mark::Path { cells: vec![leg.from.0, reachable.at], colour: game.palette.strong },
                ghost(ship, (reachable.at, (leg.from.1 + reachable.action.turn).rem_euclid(6))),
                Mark::Label { cell: reachable.at, text: tr!("Round {round}: move here for {power} power"), colour },
            ]);
        }
        marks
    }

    /// The lit mount's arc by range band, from where the ship will be in the round that is being planned.
    fn arc(&mut self, game: FleetScope<'_>) -> Vec<Mark> {
        let Some((ship, place)) = self.ship.as_ref().and_then(|id| game.piece(id)).zip(self.pointed.or(self.pinned))
        else {
            return Vec::new();
        };
        let Some(mount) = game.engine.ship(&ship.id).and_then(|sheet| sheet.mounts.into_iter().nth(place)) else {
            return Vec::new();
        };
        let from = self.leg(game).map_or((ship.at, ship.facing.unwrap_or(0)), |leg| leg.to);
        let (tiling, colour, mut marks) = (Tiling::of(&game.view.board), game.palette.arc, Vec::new());
        // The labels stand in a line, out through the middle of the arc.
        let ways = mount.faces.iter().map(|face| heading(from.1 + 2 - face));
        let way = ways.fold(heading(from.1 + 1) * 0.2, |sum, way| sum + way).normalized();
        let mut nearest = 1;
        for (depth, (band, cells)) in (0_u8..).zip(mount.bands.iter().zip(game.engine.arc(&mount, from))) {
            let middle = tiling.centre(from.0) + way * (nearest + band.to) as f32 / 2.0;
            let gap = |cell: &Cell| tiling.centre(*cell).distance(middle);
            let label = cells.iter().copied().min_by(|one, other| gap(one).total_cmp(&gap(other)));
            let (name, damage, aim) = (tr(&band.name), figure(band.damage), format!("{:+}", band.to_hit));
            marks.extend(label.map(|cell| Mark::Label {
                cell,
                text: tr!("{name}: {damage} damage, {aim} to hit"),
                colour,
            }));
            marks.push(Mark::Tint { cells, colour, strength: (0.42 - 0.1 * f32::from(depth)).max(0.08) });
            nearest = band.to + 1;
        }
        marks
    }
}

/// Where the walls and the like of a ship's specials will stand at the end of its plan.
fn foreseen(game: FleetScope<'_>, passage: &PlanOutcome) -> Vec<Mark> {
    let is_new = |area: &&Area| !game.view.overlays.iter().any(|now| now.cells == area.cells);
    let marks = |area: &Area| {
        let (cells, colour, name) = (area.cells.clone(), game.palette.adopt(area.colour), tr(&area.name));
        let label = cells.first().map(|&cell| Mark::Label { cell, text: tr!("{name}, by this plan"), colour });
        label.into_iter().chain([Mark::Hatch { cells, colour }])
    };
    passage.overlays.iter().filter(|area| area.style != Style::Outline).filter(is_new).flat_map(marks).collect()
}

fn waypoints(game: FleetScope<'_>, plan: &ShipPlan, passage: &PlanOutcome) -> Vec<Mark> {
    let waypoint = |(round, leg): (usize, &Leg)| {
        let (action, power) = (plan.actions.get(round).cloned().unwrap_or_default(), figure(leg.cost));
        let (note, colour) = match action.specials.iter().next() {
            Some((key, value)) => (told(*game, key, value), game.palette.special),
            None if is_on_duty(plan) => {
                (deed_of(game, leg), if leg.fired.is_empty() { game.palette.info } else { game.palette.arc })
            }
            None if is_fire(&action) && leg.fired.is_empty() => (tr("hold"), game.palette.faint),
            None if is_fire(&action) => (tr("fire"), game.palette.arc),
            None if action.forward == 0 => (tr("turn"), game.palette.info),
            None => (tr!("{power} power"), game.palette.info),
        };
        Mark::Waypoint { cell: leg.to.0, number: round + 1, note, colour }
    };
    passage.legs.iter().enumerate().map(waypoint).collect()
}
