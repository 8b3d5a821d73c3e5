//! The terrain of a map on which every cell has one. Its cost follows what is in sight, not the map's size.

use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, FontId, Pos2, Rect, TextureHandle, TextureOptions, pos2};
use sandtable::view::Board;

use super::canvas::Canvas;
use super::ground::{SMALLEST_GRID, SMALLEST_WRITING};
use crate::art;

/// How much of a terrain's own colour is in its cells. At full strength it would drown the pieces.
const STRENGTH: f32 = 0.5;

pub struct Land {
    board: Arc<Board>,
    /// The theme's, by which a change of theme is noticed.
    ground: Color32,
    /// For each cell, row by row, its place among the board's areas.
    areas: Vec<Option<usize>>,
    colours: Vec<Color32>,
    /// A pixel for each cell, for when the cells are too small to draw.
    overview: TextureHandle,
}

fn place(board: &Board, [x, y]: [i32; 2]) -> Option<usize> {
    let is_on_board = (0..board.width).contains(&x) && (0..board.height).contains(&y);
    is_on_board.then(|| y as usize * board.width as usize + x as usize)
}

impl Land {
    /// The one kept, unless the board or the theme has changed.
    pub fn keep<'a>(kept: &'a mut Option<Self>, canvas: &Canvas<'_>) -> &'a Self {
        let board = &canvas.view.board;
        let is_current = |land: &Self| {
            (Arc::ptr_eq(&land.board, board) || land.board == *board) && land.ground == canvas.palette.map
        };
        let land = kept.take().filter(is_current).unwrap_or_else(|| Self::survey(canvas));
        kept.insert(Self { board: board.clone(), ..land })
    }

    fn survey(canvas: &Canvas<'_>) -> Self {
        let (board, palette) = (canvas.view.board.clone(), canvas.palette);
        let size = [board.width, board.height].map(|side| side.max(1) as usize);
        let mut areas = vec![None; size.iter().product()];
        for (index, area) in board.terrain.iter().enumerate() {
            for place in area.cells.iter().filter_map(|&cell| place(&board, cell)) {
                areas.get_mut(place).into_iter().for_each(|cell| *cell = Some(index));
            }
        }
        let muted =
            |[red, green, blue]: [u8; 3]| palette.map.lerp_to_gamma(Color32::from_rgb(red, green, blue), STRENGTH);
        let colours: Vec<Color32> = board.terrain.iter().map(|area| muted(area.colour)).collect();
        let pixel =
            |area: &Option<usize>| area.and_then(|area| colours.get(area).copied()).unwrap_or(palette.beyond_map);
        let pixels = ColorImage::new(size, areas.iter().map(pixel).collect());
        let overview = canvas.painter.ctx().load_texture("land", pixels, TextureOptions::NEAREST);
        Self { board, ground: palette.map, areas, colours, overview }
    }

    /// `bounds` is the whole map, on the screen.
    pub fn paint(&self, canvas: &Canvas<'_>, bounds: Rect) {
        let Canvas { painter, lens, palette, tiling, .. } = canvas;
        if lens.scale < SMALLEST_GRID {
            painter.image(self.overview.id(), bounds, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
            return;
        }
        let known = |cell| Some((cell, (*self.areas.get(place(&self.board, cell)?)?)?));
        let cells: Vec<([i32; 2], usize)> = tiling.cells(lens.sight()).filter_map(known).collect();
        canvas.fill(cells.iter().filter_map(|&(cell, area)| Some((cell, *self.colours.get(area)?))));
        // A terrain's symbol tells it apart where its colour does not. The commonest needs none.
        let commonest = self.board.terrain.iter().map(|area| area.cells.len()).max();
        for (index, area) in self.board.terrain.iter().enumerate() {
            let centres = cells.iter().filter(|(_, own)| *own == index).map(|&(cell, _)| canvas.centre(cell));
            if let Some(picture) = canvas.picture(&area.likeness) {
                centres.for_each(|centre| art::paint(painter, &picture, centre, lens.scale, 0.0, Color32::WHITE));
            } else if lens.scale >= SMALLEST_WRITING && Some(area.cells.len()) != commonest {
                let (font, ink) = (FontId::monospace((lens.scale * 0.42).round()), palette.text.gamma_multiply(0.5));
                let symbol = painter.layout_no_wrap(area.symbol.clone(), font, ink);
                centres.for_each(|centre| painter.galley(centre - symbol.size() / 2.0, symbol.clone(), ink));
            }
        }
    }
}
