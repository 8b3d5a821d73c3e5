//! What a unit may do and what threatens it, on the map.

use battle::{Command, Target};
use eframe::egui::Color32;
use ground::ReachableCell;

use super::{GroundControls, Pending};
use crate::board::{Cell, Input, Mark};
use crate::play::game::scope::GameScope;
use crate::words::tr;

/// What arriving does, as the runtime names it, in a player's words.
pub fn action_name(action: Option<&str>) -> String {
    match action {
        Some("board") => tr("Board"),
        Some("enter") => tr("Go inside"),
        Some("capture") => tr("Capture"),
        Some("join") => tr("Join"),
        _ => tr("Move here"),
    }
}

fn crosshairs(target: &Target, at: Cell, colour: Color32) -> Mark {
    match target {
        Target::Piece(piece) => Mark::Target { piece: piece.clone(), colour },
        _ => Mark::Outline { cells: vec![at], colour },
    }
}

impl GroundControls {
    pub fn marks(&self, game: GameScope<'_>, input: &Input, hint: &[Command]) -> Vec<Mark> {
        let (palette, known, mut marks) = (game.palette, &self.known, Vec::new());
        if let Some(threat) = known.threat.as_ref().or(known.all_threats.as_ref().filter(|_| self.shows_threats)) {
            marks.push(Mark::Hatch { cells: threat.fire.clone(), colour: palette.error });
        }
        let reach = known.threat.iter().map(|threat| threat.moves.clone());
        marks.extend(reach.map(|cells| Mark::Tint { cells, colour: palette.error, strength: 0.18 }));
        let sites = game.view.offer.iter().flat_map(|offer| offer.sites.iter().enumerate());
        marks.extend(sites.map(|(side, cells)| Mark::Tint {
            cells: cells.clone(),
            colour: game.colour(side),
            strength: 0.4,
        }));
        marks.extend(known.ready.iter().filter(|id| self.unit() != Some(id)).filter_map(|id| {
            let found = game.find(id)?;
            match found.piece {
                Some(_) => Some(Mark::Ring { piece: id.clone(), colour: palette.good }),
                None => Some(Mark::Outline { cells: vec![found.at], colour: palette.good }),
            }
        }));
        match self.unit().filter(|id| game.piece(id).is_some()) {
            Some(id) => marks.push(Mark::Selected { piece: id.into() }),
            None => marks.extend(self.cell(game).map(|at| Mark::Outline { cells: vec![at], colour: palette.strong })),
        }
        if let Some(Pending::Risk(cell, notes)) = &self.pending {
            marks.push(Mark::Label { cell: *cell, text: notes.join(". "), colour: palette.error });
        }
        let is_named = |it: &&battle::view::Building| !game.view.board.terrain.iter().any(|area| area.name == it.name);
        let names = game.view.buildings.iter().filter(is_named);
        marks.extend(names.map(|building| Mark::Name { cell: building.at, text: tr(&building.name) }));
        if self.picking.is_none() {
            marks.extend(self.prospects(game, input));
        }
        marks.extend(hint.iter().filter_map(|command| match command {
            Command::Move { piece, to } | Command::Deploy { piece, to } | Command::Unload { piece, to } => {
                Some(Mark::Path { cells: vec![game.find(piece)?.at, *to], colour: palette.good })
            }
            Command::Attack { target: Target::Piece(piece), .. }
            | Command::AttackWith { target: Target::Piece(piece), .. } => {
                Some(Mark::Label { cell: game.piece(piece)?.at, text: tr("Attack this"), colour: palette.good })
            }
            _ => None,
        }));
        marks
    }

    fn prospects(&self, game: GameScope<'_>, input: &Input) -> Vec<Mark> {
        let (palette, prospects) = (game.palette, &self.known.prospects);
        let ends = || prospects.ways.iter().filter_map(|way| Some((*way.path.last()?, way)));
        let mut marks = vec![
            Mark::Tint { cells: ends().map(|(cell, _)| cell).collect(), colour: palette.info, strength: 0.26 },
            Mark::Hatch { cells: prospects.zones.clone(), colour: palette.warning },
        ];
        let cost = |(cell, way): (Cell, &ReachableCell)| {
            Some(Mark::Figure { cell, text: way.cost?.to_string(), colour: palette.strong })
        };
        marks.extend(ends().filter_map(cost));
        marks.extend(prospects.strikes.iter().map(|strike| crosshairs(&strike.target, strike.at, palette.error)));
        let joined =
            if let Some(Pending::Join(cell, _) | Pending::Risk(cell, _)) = &self.pending { Some(*cell) } else { None };
        let end = self.weighed().map(|aim| aim.from).or(joined).or(input.pointed.as_ref().map(|pointed| pointed.cell));
        if let Some((cell, way)) = end.and_then(|cell| Some((cell, self.way_to(cell)?))) {
            marks.push(Mark::Path { cells: way.path.clone(), colour: palette.strong });
            let ghost = self.unit().and_then(|id| game.piece(id)).filter(|_| way.action.is_none()).cloned();
            marks.extend(ghost.map(|mut ghost| {
                ghost.at = cell;
                Mark::Ghost(ghost)
            }));
            let text = match way.action {
                None if self.weighed().is_none() && prospects.zones.contains(&cell) => {
                    Some(tr("Zone of control: a move ends here"))
                }
                action => action.map(|_| action_name(action)),
            };
            marks.extend(text.map(|text| Mark::Label { cell, text, colour: palette.strong }));
        }
        if let Some(aim) = self.weighed() {
            marks.push(Mark::Line { from: aim.from, to: aim.at, colour: palette.error });
            marks.extend(self.attack_forecast.marks(game));
        }
        marks
    }
}
