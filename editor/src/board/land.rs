//! The terrain and fog of a map on which every cell has a terrain. Its cost follows what is in sight, not the map's size.

use std::sync::Arc;

use battle::view::{Area, Board, Grid};
use eframe::egui::{Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions, pos2};

use super::canvas::{Canvas, scatter};
use super::contour::Contour;
use super::ground::{SMALLEST_ART, SMALLEST_GRID};
use super::stencil::Stencil;
use super::terrain;
use super::tiling::Cell;

/// How much darker than the next one cell may be.
const MOTTLE: f32 = 0.06;
/// How much of a cell that is out of sight is lost in the fog.
const FOG: f32 = 0.5;

#[derive(Clone, Copy, Default)]
struct Tile {
    /// Its place among the board's areas. `None` has not been explored.
    area: Option<u32>,
    is_unseen: bool,
    colour: Color32,
}

pub struct Land {
    board: Arc<Board>,
    unseen: Vec<Cell>,
    /// The theme's, by which a change of theme is noticed.
    ground: Color32,
    /// Row by row.
    tiles: Vec<Tile>,
    /// The whole map as a picture, made when the cells are first too small to draw.
    overview: Option<TextureHandle>,
}

fn place(board: &Board, [x, y]: Cell) -> Option<usize> {
    let is_on_board = (0..board.width).contains(&x) && (0..board.height).contains(&y);
    is_on_board.then(|| y as usize * board.width as usize + x as usize)
}

impl Land {
    /// The one kept, unless the board, the fog or the theme has changed.
    pub fn keep<'a>(kept: &'a mut Option<Self>, canvas: &Canvas<'_>) -> &'a mut Self {
        let board = &canvas.view.board;
        let is_current = |land: &Self| {
            (Arc::ptr_eq(&land.board, board) || land.board == *board)
                && land.ground == canvas.palette.map
                && land.unseen == canvas.view.unseen
        };
        let land = kept.take().filter(is_current).unwrap_or_else(|| Self::survey(canvas));
        kept.insert(Self { board: board.clone(), ..land })
    }

    fn survey(canvas: &Canvas<'_>) -> Self {
        let (board, unseen, palette) = (canvas.view.board.clone(), canvas.view.unseen.clone(), canvas.palette);
        let unexplored = Tile { colour: palette.unexplored, ..Tile::default() };
        let mut tiles = vec![unexplored; board.width.max(1) as usize * board.height.max(1) as usize];
        for (index, area) in (0..).zip(&board.terrain) {
            let shades = [0.0, 0.33, 0.67, 1.0]
                .map(|dim| terrain::colour(area, palette).lerp_to_gamma(palette.map, MOTTLE * dim));
            for &cell in &area.cells {
                let colour = shades.get((scatter(cell) * 3.99) as usize).copied().unwrap_or_default();
                if let Some(tile) = place(&board, cell).and_then(|place| tiles.get_mut(place)) {
                    *tile = Tile { area: Some(index), is_unseen: false, colour };
                }
            }
        }
        for &cell in &unseen {
            if let Some(tile) = place(&board, cell).and_then(|place| tiles.get_mut(place)) {
                (tile.is_unseen, tile.colour) = (true, tile.colour.lerp_to_gamma(palette.unexplored, FOG));
            }
        }
        Self { board, unseen, ground: palette.map, tiles, overview: None }
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        self.tiles.get(place(&self.board, cell)?).copied()
    }

    /// The terrain in a cell that has been explored.
    pub fn area(&self, cell: Cell) -> Option<&Area> {
        self.board.terrain.get(self.tile(cell)?.area? as usize)
    }

    /// A pixel for each square, or two for each hex, since every other column of those is half a hex lower.
    fn picture(&self) -> ColorImage {
        let (width, height) = (self.board.width.max(1), self.board.height.max(1));
        let is_staggered = self.board.grid == Grid::OffsetHex;
        let rows = if is_staggered { 2 * height + 1 } else { height };
        let cell = |x: i32, row: i32| [x, if is_staggered { (row - x % 2).div_euclid(2) } else { row }];
        let pixel = |x, row| self.tile(cell(x, row)).map_or(Color32::TRANSPARENT, |tile| tile.colour);
        let pixels = (0..rows).flat_map(|row| (0..width).map(move |x| pixel(x, row)));
        ColorImage::new([width as usize, rows as usize], pixels.collect())
    }

    /// `bounds` is the whole map, on the screen.
    pub fn paint(&mut self, canvas: &Canvas<'_>, bounds: Rect) {
        let Canvas { painter, lens, palette, tiling, .. } = canvas;
        if lens.scale < SMALLEST_GRID {
            let options =
                TextureOptions { minification: eframe::egui::TextureFilter::Linear, ..TextureOptions::NEAREST };
            let overview =
                self.overview.take().unwrap_or_else(|| painter.ctx().load_texture("land", self.picture(), options));
            painter.image(overview.id(), bounds, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
            self.overview = Some(overview);
            return;
        }
        let tiles = || tiling.cells(lens.sight()).filter_map(|cell| Some((cell, self.tile(cell)?)));
        if lens.scale < SMALLEST_ART {
            return canvas.fill(Stencil::Tile, tiles().map(|(cell, tile)| (cell, tile.colour)));
        }
        let (mut shown, mut veiled) = (vec![Vec::new(); self.board.terrain.len()], Vec::new());
        for (cell, tile) in tiles() {
            match tile.area.and_then(|area| shown.get_mut(area as usize)) {
                Some(cells) => {
                    cells.push(cell);
                    veiled.extend(tile.is_unseen.then(|| (cell, palette.unexplored.gamma_multiply(FOG))));
                }
                None => veiled.push((cell, palette.unexplored)),
            }
        }
        let areas: Vec<&Area> = self.board.terrain.iter().collect();
        terrain::paint(canvas, &areas, &shown, |cell| Some(self.tile(cell)?.area? as usize));
        let [_, whole] = Contour::WHOLE.textures(painter.ctx(), *tiling);
        canvas.pave(&whole, 1, veiled.into_iter());
    }
}
