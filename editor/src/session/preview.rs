//! What a list of saves or recordings shows of a battle.

use std::path::Path;

use battle::view::{Grid, Rgb, View};
use content::Text;
use game::{Recording, ReplayFrames};
use serde::{Deserialize, Serialize};

/// The most spots that its map has, across and down.
pub const SIZE: [usize; 2] = [48, 32];
const MOST_DOTS: usize = 150;
/// In bytes. A larger save is listed by its name alone.
const LARGEST_SAVE: usize = 16 << 20;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preview {
    pub title: Text,
    pub turn: i32,
    /// The map. `a` stands for the first of the colours, and a dot for none.
    pub rows: Vec<String>,
    pub colours: Vec<Rgb>,
    /// Pieces and buildings that have a side, in hundredths of the map.
    pub dots: Vec<([u8; 2], Rgb)>,
}

impl Preview {
    pub fn of(view: &View) -> Self {
        let board = &view.board;
        let [width, height] = [board.width, board.height].map(|side| side.max(1) as f32);
        let place = |[x, y]: [i32; 2]| match board.grid {
            Grid::AxialHex => [(x as f32 + y as f32 / 2.0) / width + 0.5, y as f32 / height + 0.5],
            _ => [(x as f32 + 0.5) / width, (y as f32 + 0.5) / height],
        };
        let [across, down] = [width.min(SIZE[0] as f32), height.min(SIZE[1] as f32)];
        let mut rows = vec![vec!['.'; across as usize]; down as usize];
        for (letter, area) in ('a'..='z').zip(&board.terrain) {
            for [x, y] in area.cells.iter().map(|&cell| place(cell)) {
                let spot = rows.get_mut((y * down) as usize).and_then(|row| row.get_mut((x * across) as usize));
                spot.into_iter().for_each(|spot| *spot = letter);
            }
        }
        let buildings = view.buildings.iter().filter_map(|building| Some((building.at, building.owner?)));
        let dot = |(at, side): ([i32; 2], usize)| {
            Some((place(at).map(|it| (100.0 * it) as u8), view.sides.get(side)?.colour))
        };
        let dots = view.pieces.iter().map(|piece| (piece.at, piece.side)).chain(buildings).filter_map(dot);
        Self {
            title: view.title.clone(),
            turn: view.turn,
            rows: rows.into_iter().map(String::from_iter).collect(),
            colours: board.terrain.iter().take(26).map(|area| area.colour).collect(),
            dots: dots.take(MOST_DOTS).collect(),
        }
    }

    /// Of the save of a battle, or of a campaign that is in one.
    pub fn of_save(path: &Path) -> Option<Self> {
        #[derive(Deserialize)]
        struct File {
            note: Note,
        }
        #[derive(Deserialize)]
        struct Note {
            preview: Preview,
        }
        let bytes = content::pack::read_bytes(path, LARGEST_SAVE).ok()?;
        Some(serde_json::from_slice::<File>(&bytes).ok()?.note.preview)
    }

    /// Its opening position, with the turn that it reaches.
    pub fn of_recording(path: &Path) -> Option<Self> {
        let frames = ReplayFrames::of(Recording::read(path).ok()?).ok()?;
        Some(Self { turn: frames.turn(frames.last()), ..Self::of(&frames.view(0)) })
    }
}
