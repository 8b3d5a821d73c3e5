//! Lights what an order may be aimed at, and the cells that it would reach.

use battle::{Aiming, Takes, Target};

use super::orders::Picking;
use super::scope::GameScope;
use crate::board::{Cell, Input, Mark};
use crate::play::telling::title;

/// An order that waits for its target, or whose button is pointed at.
#[derive(Clone, PartialEq)]
pub struct Aimed {
    pub picking: Picking,
    /// The piece or the building that is to be given it, unless the side is.
    pub to: Option<Target>,
    /// Where a ship will be by then.
    pub from: Option<Cell>,
    pub is_picking: bool,
}

/// What has been worked out for the last such order, in one position.
#[derive(Default)]
pub struct OrderAim(Option<(Aimed, Option<Aiming>)>);

impl OrderAim {
    pub fn marks(&mut self, game: GameScope<'_>, aimed: Option<Aimed>, input: &Input) -> Vec<Mark> {
        let Some(aimed) = aimed else { return Vec::new() };
        self.0.take_if(|(known, _)| *known != aimed);
        let Picking { order, values } = &aimed.picking;
        let work_out = || (aimed.clone(), game.queries().aiming(aimed.to.as_ref(), (&order.id, values), aimed.from));
        let (_, Some(aiming)) = self.0.get_or_insert_with(work_out) else { return Vec::new() };
        let (palette, is_aimed) =
            (game.palette, matches!(order.takes, Takes::Piece | Takes::Cell) || !order.also_takes.is_empty());
        let mut marks = vec![
            Mark::Tint { cells: aiming.targets.clone(), colour: palette.special, strength: 0.26 },
            Mark::Outline { cells: aiming.targets.clone(), colour: palette.special },
        ];
        let pointed = input.pointed.as_ref().filter(|pointed| pointed.is_on_map && aimed.is_picking);
        let (cell, piece) = match pointed {
            Some(pointed) => (pointed.cell, pointed.piece.as_deref()),
            None if is_aimed => return marks,
            None => ([0, 0], None),
        };
        match aiming.at(cell, piece) {
            Ok(cells) => {
                let reached = game.view.pieces.iter().filter(|piece| cells.contains(&piece.at));
                marks.extend(reached.map(|piece| Mark::Ring { piece: piece.id.clone(), colour: palette.arc }));
                marks.push(Mark::Tint { cells, colour: palette.arc, strength: 0.45 });
            }
            Err(reason) => marks.push(Mark::Label { cell, text: title(&reason), colour: palette.warning }),
        }
        marks
    }
}
