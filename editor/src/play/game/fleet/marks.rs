//! A fleet's plans on the map. Movement is blue and arcs are orange, always.

use battle::Command;
use battle::view::Piece;
use eframe::egui::Color32;
use fleet::{Leg, Passage, Plan};

use super::{Bridge, is_fire};
use crate::board::{Cell, Input, Mark, Tiling, figure, heading};
use crate::play::game::orders::told;
use crate::play::game::table::Table;
use crate::words::tr;

fn ghost(ship: &Piece, (at, facing): (Cell, i32)) -> Mark {
    let mut ghost = ship.clone();
    (ghost.at, ghost.facing, ghost.shields) = (at, Some(facing), Vec::new());
    Mark::Ghost(ghost)
}

/// The line of a passage, and the ship at its end.
fn course(ship: &Piece, passage: &Passage, colour: Color32) -> Vec<Mark> {
    let moves = passage.legs.iter().filter(|leg| leg.from.0 != leg.to.0);
    let end =
        passage.legs.last().map(|leg| leg.to).filter(|&(at, facing)| (at, Some(facing)) != (ship.at, ship.facing));
    moves
        .map(|leg| Mark::Path { cells: vec![leg.from.0, leg.to.0], colour })
        .chain(end.map(|end| ghost(ship, end)))
        .collect()
}

impl Bridge {
    pub fn marks(&mut self, table: Table<'_>, input: &Input, hint: &[Command]) -> Vec<Mark> {
        let mut marks = self.arc(table);
        marks.extend(self.ship.clone().map(|piece| Mark::Selected { piece }));
        if !table.is_awaited() {
            return marks;
        }
        for ship in table.own() {
            let Some(plan) = self.plan_of(table, &ship.id) else {
                marks.push(Mark::Ring { piece: ship.id.clone(), colour: table.palette.good });
                continue;
            };
            let Ok(passage) = self.passage(table, &ship.id, &plan) else { continue };
            let is_in_hand = self.ship.as_ref() == Some(&ship.id);
            marks.extend(course(ship, &passage, if is_in_hand { table.palette.info } else { table.palette.faint }));
            marks.extend(is_in_hand.then(|| waypoints(table, &plan, &passage)).into_iter().flatten());
        }
        for command in hint {
            if let Command::Orders { piece, orders } = command
                && let (Some(ship), Ok(passage)) = (table.piece(piece), self.passage(table, piece, &Plan::of(orders)))
            {
                marks.extend(course(ship, &passage, table.palette.good));
            }
        }
        marks.extend(self.lanes(table, input));
        marks
    }

    /// Where the ship in hand can go in the round that is being planned.
    fn lanes(&mut self, table: Table<'_>, input: &Input) -> Vec<Mark> {
        let Some((ship, leg)) = self.in_hand(table).zip(self.leg(table)).filter(|_| self.picking.is_none()) else {
            return Vec::new();
        };
        let (cells, colour) = (leg.reach.iter().map(|berth| berth.at).collect(), table.palette.info);
        let mut marks = vec![Mark::Tint {
            cells,
            colour,
            strength: if self.pointed.or(self.pinned).is_some() { 0.55 } else { 0.3 },
        }];
        let costs = leg.reach.iter().map(|berth| (berth.at, figure(berth.cost)));
        marks.extend(costs.map(|(cell, text)| Mark::Figure { cell, text, colour: table.palette.strong }));
        let pointed = input.pointed.as_ref().filter(|pointed| pointed.piece.is_none());
        if let Some(berth) = pointed.and_then(|pointed| leg.reach.iter().find(|berth| berth.at == pointed.cell)) {
            let (round, power) = (self.round + 1, figure(berth.cost));
            marks.extend([
                Mark::Path { cells: vec![leg.from.0, berth.at], colour: table.palette.strong },
                ghost(ship, (berth.at, (leg.from.1 + berth.action.turn).rem_euclid(6))),
                Mark::Label { cell: berth.at, text: tr!("Round {round}: move here for {power} power"), colour },
            ]);
        }
        marks
    }

    /// The lit mount's arc by range band, from where the ship will be in the round that is being planned.
    fn arc(&mut self, table: Table<'_>) -> Vec<Mark> {
        let Some((ship, place)) = self.ship.as_ref().and_then(|id| table.piece(id)).zip(self.pointed.or(self.pinned))
        else {
            return Vec::new();
        };
        let Some(mount) = table.counsel().ship(&ship.id).and_then(|sheet| sheet.mounts.into_iter().nth(place)) else {
            return Vec::new();
        };
        let from = self.leg(table).map_or((ship.at, ship.facing.unwrap_or(0)), |leg| leg.to);
        let (tiling, colour, mut marks) = (Tiling::of(&table.view.board), table.palette.arc, Vec::new());
        // The labels stand in a line, out through the middle of the arc.
        let ways = mount.faces.iter().map(|face| heading(from.1 + 2 - face));
        let way = ways.fold(heading(from.1 + 1) * 0.2, |sum, way| sum + way).normalized();
        let mut nearest = 1;
        for (depth, (band, cells)) in (0_u8..).zip(mount.bands.iter().zip(table.counsel().arc(&mount, from))) {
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

fn waypoints(table: Table<'_>, plan: &Plan, passage: &Passage) -> Vec<Mark> {
    let waypoint = |(round, leg): (usize, &Leg)| {
        let (action, power) = (plan.actions.get(round).cloned().unwrap_or_default(), figure(leg.cost));
        let (note, colour) = match action.specials.iter().next() {
            Some((key, value)) => (told(table, key, value), table.palette.special),
            None if is_fire(&action) => (tr("fire"), table.palette.arc),
            None if action.forward == 0 => (tr("turn"), table.palette.info),
            None => (tr!("{power} power"), table.palette.info),
        };
        Mark::Waypoint { cell: leg.to.0, number: round + 1, note, colour }
    };
    let target = plan.target.clone().map(|piece| Mark::Target { piece, colour: table.palette.error });
    passage.legs.iter().enumerate().map(waypoint).chain(target).collect()
}
