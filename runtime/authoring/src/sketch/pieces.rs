//! Placing, moving, turning and removing pieces.

use battle::sketching::{StartingPiece, fields};
use content::Json;
use content::limits::PIECES;
use content::pack::bare;
use game::piece_keys::PieceKeys;
use serde_json::json;

use super::land::Tile;
use super::{Engine, Refusal, Sketch, Symmetry, cell_of, put, table, take};

/// What becomes of a piece that is dropped in a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Landing {
    /// It stands there.
    Stands,
    /// It goes aboard the piece with this key.
    Boards(String),
    /// It goes inside the building.
    Enters,
}

fn count_of(piece: &Json) -> i64 {
    piece["count"].as_i64().unwrap_or(1)
}

/// Sets a piece's `count`, which is left unsaid when it is one.
pub(super) fn set_count(piece: &mut Json, count: i64) {
    match count {
        1 => drop(take(piece, "count")),
        _ => piece["count"] = count.into(),
    }
}

impl Sketch {
    pub(super) fn name_of(&self, kind: &str) -> String {
        self.stock(kind).map_or_else(|| bare(kind).to_owned(), |stock| stock.name.clone())
    }

    pub(super) fn side_mut(&mut self, side: usize) -> Result<&mut Json, Refusal> {
        let key = self.sides().get(side).map(|side_info| side_info.key.clone());
        let written = self.written_mut()?;
        Ok(table(table(written, "sides"), &key.ok_or("There is no such side.")?))
    }

    pub(super) fn pieces_mut(&mut self, side: usize) -> Result<&mut Json, Refusal> {
        Ok(table(self.side_mut(side)?, "pieces"))
    }

    /// Why a piece could not stand in a cell of this terrain, in a scenario that does not have it there yet.
    fn objection(&self, written: &Json, (side, kind): (usize, &str), cell: [i32; 2], tile: Tile) -> Option<String> {
        match (&self.kit.engine, tile) {
            _ if !self.lattice.contains(cell) => Some("that is off the map".into()),
            (Engine::Ground(hand), Tile::Of(terrain)) => {
                let entry = self.entry_of(self.scenario.as_ref()?)?;
                hand.objection((self.content(), entry), written, (side, kind), (cell, terrain))
            }
            (Engine::Ground(_), _) => Some("no terrain has that cell's symbol".into()),
            (Engine::Fleet(_), _) => {
                let solid = self.swatch(tile).filter(|swatch| swatch.look.solid)?;
                Some(format!("it cannot enter the {}", solid.look.name.to_lowercase()))
            }
        }
    }

    /// Why a cell with pieces in it cannot have another terrain.
    pub(super) fn stranded(&self, cell: [i32; 2], tile: Tile) -> Option<Refusal> {
        // The rule of a drawn map finds another cell for those that it deploys.
        let is_fixed =
            |figure: &StartingPiece| figure.aboard.is_none() && (figure.is_placed || self.lattice.is_centred());
        self.figures().iter().filter(|figure| figure.at == cell && is_fixed(figure)).find_map(|figure| {
            let side_info = self.sides().get(figure.side)?;
            let piece = figure.key.as_ref().map(|key| &self.written()["sides"][&side_info.key]["pieces"][key]);
            let sides = self.sides().iter().map(|side_info| (side_info.key.clone(), json!({}))).collect::<Json>();
            let bare = json!({"sides": sides, "buildings": self.written()["buildings"]});
            let objection = self.objection(&bare, (figure.side, &figure.kind), cell, tile);
            let objection = objection.filter(|_| piece.is_none_or(|piece| piece["anywhere"] != true))?;
            Some(format!("The {} at {cell:?} is in the way: {objection}.", self.name_of(&figure.kind)))
        })
    }

    /// What would become of one more piece of a type, dropped in a cell.
    pub fn landing(&self, side: usize, kind: &str, cell: [i32; 2]) -> Result<Landing, Refusal> {
        let Some(objection) = self.objection(self.written(), (side, kind), cell, self.tile(cell)) else {
            return Ok(Landing::Stands);
        };
        if self
            .building_at(cell)
            .is_some_and(|building| building.stores && building.owner.is_none_or(|owner| owner == side))
        {
            return Ok(Landing::Enters);
        }
        let here =
            || self.figures().iter().filter(|figure| figure.side == side && figure.at == cell && figure.is_placed);
        let has_berth = |carrier: &&StartingPiece| {
            let load = here().filter(|figure| figure.aboard.is_some() && figure.aboard == carrier.key).count();
            matches!(&self.kit.engine, Engine::Ground(hand) if hand.has_berth(&carrier.kind, load, kind))
        };
        let carrier =
            here().filter(|figure| figure.aboard.is_none()).find(has_berth).and_then(|carrier| carrier.key.clone());
        carrier
            .map(Landing::Boards)
            .ok_or_else(|| format!("The {} cannot stand there: {objection}.", self.name_of(kind)))
    }

    /// Puts a piece that is in no place down in a cell, under `key` or one like it. Gives its key, if it
    /// is then still among its side's pieces.
    fn land(&mut self, side: usize, key: &str, cell: [i32; 2]) -> Result<Option<String>, Refusal> {
        let kind = self.pieces_mut(side)?[key]["type"].as_str().unwrap_or_default().to_owned();
        let landing = self.landing(side, &kind, cell)?;
        let pieces = self.pieces_mut(side)?;
        let is_laden = fields(pieces).any(|(_, other)| other["aboard"] == key);
        match landing {
            Landing::Stands => table(pieces, key)["at"] = json!(cell),
            _ if is_laden => return Err(format!("The {} has passengers of its own.", self.name_of(&kind))),
            Landing::Boards(carrier) => table(pieces, key)["aboard"] = carrier.into(),
            Landing::Enters => {
                let mut piece = take(pieces, key).unwrap_or_default();
                take(&mut piece, "anywhere");
                put(table(self.holding_mut(cell)?, "stored"), key, piece);
                return Ok(None);
            }
        }
        Ok(Some(key.to_owned()))
    }

    /// Adds a piece in no place, and gives its key.
    pub(super) fn enlist(&mut self, side: usize, kind: &str, taken: &mut PieceKeys) -> Result<String, Refusal> {
        if self.figures().len() >= PIECES {
            return Err(format!("A battle may have {PIECES} pieces at most."));
        }
        let stem = self.stock(kind).ok_or_else(|| format!("There is no {} to place.", bare(kind)))?.stem.clone();
        Ok(put(self.pieces_mut(side)?, &taken.numbered(&stem), json!({"type": kind})))
    }

    /// Adds a piece in a cell, and at each image of that cell one for the next side in turn: the same
    /// type or, if that is not on its roster, one of the same class. Gives why any image was left out.
    pub fn place(
        &mut self,
        (side, kind): (usize, &str),
        cell: [i32; 2],
        facing: Option<i32>,
        symmetry: Symmetry,
    ) -> Result<Option<Refusal>, Refusal> {
        let images = symmetry.images(self.lattice, cell);
        let facings = facing.filter(|_| self.lattice.is_centred()).map(|facing| symmetry.facings(self.lattice, facing));
        let mut left_out = None;
        for (place, &image) in images.iter().enumerate().filter(|(place, image)| !images[..*place].contains(image)) {
            let side = (side + place) % self.sides().len().max(1);
            let placed = self.attempt(|sketch| {
                let kind = if place == 0 { kind.to_owned() } else { sketch.counterpart(side, kind)? };
                let key = sketch.enlist(side, &kind, &mut sketch.piece_keys())?;
                let facing = facings.as_ref().and_then(|facings| facings.get(place));
                if let Some((key, facing)) = sketch.land(side, &key, image)?.zip(facing) {
                    table(sketch.pieces_mut(side)?, &key)["facing"] = json!(facing);
                }
                Ok(())
            });
            match placed {
                Err(refusal) if place == 0 => return Err(refusal),
                placed => left_out = left_out.or(placed.err().map(|why| format!("Its twin was left out. {why}"))),
            }
        }
        Ok(left_out)
    }

    /// Gives a piece a key of its own, where it was one of several alike or of a fleet list.
    fn single_out(&mut self, figure: &StartingPiece) -> Result<String, Refusal> {
        let key = match &figure.key {
            Some(key) => key.clone(),
            None => self.unpack(figure.side)?.remove(&figure.kind).ok_or("That piece is not there any more.")?,
        };
        let single = self.piece_keys().numbered(&key);
        let pieces = self.pieces_mut(figure.side)?;
        let piece =
            pieces.get_mut(&key).filter(|piece| piece.is_object()).ok_or("That piece is not there any more.")?;
        if count_of(piece) <= 1 {
            return Ok(key);
        }
        let mut one = piece.clone();
        set_count(piece, count_of(&one) - 1);
        set_count(&mut one, 1);
        Ok(put(pieces, &single, one))
    }

    fn lift(&mut self, figure: &StartingPiece) -> Result<String, Refusal> {
        let key = self.single_out(figure)?;
        let piece = table(self.pieces_mut(figure.side)?, &key);
        take(piece, "aboard");
        take(piece, "near");
        // Its place among the fields is kept for its next cell.
        piece.get_mut("at").into_iter().for_each(|at| *at = Json::Null);
        self.line_up_pieces();
        Ok(key)
    }

    fn drop_empty_cells(&mut self, side: usize) -> Result<(), Refusal> {
        for piece in self.pieces_mut(side)?.as_object_mut().into_iter().flat_map(|pieces| pieces.values_mut()) {
            if piece.get("at").is_some_and(|at| cell_of(at).is_none()) {
                take(piece, "at");
            }
        }
        Ok(())
    }

    /// Moves a piece to a cell or, without one, leaves it to the game's rule. Gives its key, unless it has gone
    /// inside a building.
    pub fn shift(&mut self, figure: &StartingPiece, cell: Option<[i32; 2]>) -> Result<Option<String>, Refusal> {
        self.attempt(|sketch| {
            let key = sketch.lift(figure)?;
            let key = cell.map_or(Ok(Some(key.clone())), |cell| sketch.land(figure.side, &key, cell))?;
            sketch.drop_empty_cells(figure.side)?;
            Ok(key)
        })
    }

    /// Points a ship in a direction, and gives its key.
    pub fn turn(&mut self, figure: &StartingPiece, facing: i32) -> Result<String, Refusal> {
        figure.facing.ok_or("The pieces of this game have no facing.")?;
        self.attempt(|sketch| {
            let key = sketch.single_out(figure)?;
            table(sketch.pieces_mut(figure.side)?, &key)["facing"] = facing.rem_euclid(6).into();
            Ok(key)
        })
    }

    /// Removes a piece. Its passengers are left to the game's rule.
    pub fn dismiss(&mut self, figure: &StartingPiece) -> Result<(), Refusal> {
        self.attempt(|sketch| {
            let key = sketch.single_out(figure)?;
            let pieces = sketch.pieces_mut(figure.side)?;
            take(pieces, &key);
            let others = pieces.as_object_mut().into_iter().flat_map(|pieces| pieces.values_mut());
            others.filter(|other| other["aboard"] == key.as_str()).for_each(|other| drop(take(other, "aboard")));
            Ok(())
        })
    }
}
