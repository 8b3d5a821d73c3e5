//! Sides, their factions, and the buying of their forces.

use std::collections::HashMap;

use battle::MOST_SIDES;
use battle::sketching::PieceType;
use battle::story::in_words;
use content::Json;
use content::pack::bare;
use serde_json::json;

use super::{Engine, Refusal, Sketch, put, table, take};
use crate::EntryId;

/// One line of a side's purchases.
#[derive(Clone, Debug)]
pub struct Trade<'a> {
    /// The type.
    pub stock: &'a PieceType,
    /// How many the side has, outside buildings.
    pub count: usize,
}

impl Sketch {
    fn is_on_roster(&self, side: usize, kind: &str) -> bool {
        let roster = self.sides().get(side).and_then(|side_info| side_info.roster.as_ref());
        roster.is_none_or(|roster| roster.iter().any(|id| id == kind))
    }

    /// The types that a side may buy or has.
    pub fn trades(&self, side: usize) -> Vec<Trade<'_>> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        self.figures()
            .iter()
            .filter(|figure| figure.side == side)
            .for_each(|figure| *counts.entry(&figure.kind).or_default() += 1);
        let trade = |stock| Trade { stock, count: counts.get(PieceType::id(stock)).copied().unwrap_or(0) };
        self.kit
            .stock
            .iter()
            .map(trade)
            .filter(|trade| trade.count > 0 || self.is_on_roster(side, trade.stock.id()))
            .collect()
    }

    /// What a side's pieces are worth, with those inside its buildings.
    pub fn points(&self, side: usize) -> i64 {
        let worth = |kind: &str| self.stock(kind).map_or(0, |stock| stock.points);
        let held = self.holdings().filter(|holding| holding.owner == Some(side)).flat_map(|holding| holding.stored);
        let fielded: i64 = self.trades(side).iter().map(|trade| trade.stock.points * trade.count as i64).sum();
        fielded + held.map(|(_, kind, count)| worth(&kind) * count).sum::<i64>()
    }

    /// A type if it is on a side's roster, or else one there of the same class.
    pub(super) fn counterpart(&self, side: usize, kind: &str) -> Result<String, Refusal> {
        let class = self.stock(kind).map(|stock| &stock.class);
        let alike = self.kit.stock.iter().filter(|stock| Some(&stock.class) == class).map(PieceType::id);
        let found = [kind].into_iter().chain(alike).find(|kind| self.is_on_roster(side, kind));
        found.map(str::to_owned).ok_or_else(|| format!("The other side has nothing like the {}.", self.name_of(kind)))
    }

    /// Turns a side's fleet list into pieces of its own. Gives the key of one of each type.
    pub(super) fn unpack(&mut self, side: usize) -> Result<HashMap<String, String>, Refusal> {
        let listed = self.figures().iter().filter(|figure| figure.side == side && figure.key.is_none());
        let listed: Vec<String> = listed.map(|figure| figure.kind.clone()).collect();
        let faction = self.sides().get(side).map(|side_info| side_info.likeness.id.clone()).filter(|id| !id.is_empty());
        let written = self.side_mut(side)?;
        if let Some(faction) = take(written, "fleet").and(faction) {
            written["faction"] = faction.into();
        }
        let (mut taken, mut keys) = (self.piece_keys(), HashMap::new());
        for kind in listed {
            let key = self.enlist(side, &kind, &mut taken)?;
            keys.insert(kind, key);
        }
        Ok(keys)
    }

    /// Adds a piece for the game's rule to deploy.
    pub fn buy(&mut self, side: usize, kind: &str) -> Result<(), Refusal> {
        self.attempt(|sketch| {
            sketch.unpack(side)?;
            sketch.enlist(side, kind, &mut sketch.piece_keys()).map(drop)
        })
    }

    /// Removes a piece of a type: one that has not been placed, if there is one.
    pub fn sell(&mut self, side: usize, kind: &str) -> Result<(), Refusal> {
        let alike = self.figures().iter().filter(|figure| figure.side == side && figure.kind == kind);
        let figure = alike.max_by_key(|figure| !figure.is_placed).cloned();
        self.dismiss(&figure.ok_or_else(|| format!("This side has no {}.", self.name_of(kind)))?)
    }

    /// Whether sides can be given lists from the kind `fleets`.
    pub fn has_fleet_lists(&self) -> bool {
        matches!(self.kit.engine, Engine::Fleet(_))
    }

    /// Gives a side a fleet list and its faction, in place of all that it has.
    pub fn adopt_fleet(&mut self, side: usize, fleet: &EntryId) -> Result<(), Refusal> {
        let faction = self.kit.snapshot.value(fleet, &["faction".into()]);
        let written = self.side_mut(side)?;
        written
            .as_object_mut()
            .into_iter()
            .for_each(|fields| fields.retain(|key, _| key != "pieces" && key != "flagship"));
        match faction {
            Some(faction) => written["faction"] = faction,
            None => drop(take(written, "faction")),
        }
        written["fleet"] = fleet.id.as_str().into();
        self.line_up_pieces();
        Ok(())
    }

    /// Gives a side another faction. Each piece that is not on its roster becomes one of the same class
    /// that is, or goes. Gives how many went.
    pub fn set_faction(&mut self, side: usize, faction: &str) -> Result<usize, Refusal> {
        let before = self.figures().len();
        self.unpack(side)?;
        // A side that was called for its faction is called for the new one.
        let (snapshot, old) = (self.kit.snapshot.clone(), self.sides().get(side).ok_or("There is no such side.")?);
        let name = |id: &str| snapshot.side_name(id).unwrap_or_else(|| in_words(id));
        let follows =
            old.name == name(&old.likeness.id) && self.sides().iter().all(|other| other.name != name(faction));
        if follows {
            self.side_mut(side)?["name"] = name(faction).into();
        }
        self.side_mut(side)?["faction"] = faction.into();
        self.line_up_pieces();
        let mut pieces = self.pieces_mut(side)?.take();
        if let Some(pieces) = pieces.as_object_mut() {
            pieces.retain(|_, piece| {
                let Some(kind) = piece["type"].as_str() else { return true };
                self.counterpart(side, kind).map(|kind| piece["type"] = kind.into()).is_ok()
            });
            let keys: Vec<String> = pieces.keys().cloned().collect();
            let is_adrift = |piece: &&mut Json| {
                piece["aboard"].as_str().is_some_and(|carrier| !keys.iter().any(|key| key == carrier))
            };
            pieces.values_mut().filter(is_adrift).for_each(|piece| drop(take(piece, "aboard")));
        }
        *self.pieces_mut(side)? = pieces;
        self.line_up_pieces();
        Ok(before.saturating_sub(self.figures().len()))
    }

    /// A side's team, if it has one.
    pub fn team(&self, side: usize) -> Option<&str> {
        self.written()["sides"][&self.sides().get(side)?.key]["team"].as_str()
    }

    /// The teams that its sides have, and then a name for a new one.
    pub fn teams_on_offer(&self) -> Vec<String> {
        let mut teams: Vec<String> = Vec::new();
        for team in (0..self.sides().len()).filter_map(|side| self.team(side)) {
            teams.extend((!teams.iter().any(|known| known == team)).then(|| team.to_owned()));
        }
        let fresh = (1..).map(|number| format!("team-{number}")).find(|name| !teams.contains(name));
        teams.into_iter().chain(fresh).collect()
    }

    /// Puts a side in a team, or in none.
    pub fn set_team(&mut self, side: usize, team: Option<&str>) -> Result<(), Refusal> {
        self.attempt(|sketch| {
            let written = sketch.side_mut(side)?;
            match team {
                Some(team) => written["team"] = team.into(),
                None => drop(take(written, "team")),
            }
            sketch.refuse_one_team(0..sketch.sides().len())
        })
    }

    fn refuse_one_team(&self, mut sides: impl Iterator<Item = usize>) -> Result<(), Refusal> {
        let first = sides.next().and_then(|side| self.team(side));
        match first.is_some() && sides.all(|side| self.team(side) == first) {
            true => Err("Every side would be in the same team, with nobody to fight.".into()),
            false => Ok(()),
        }
    }

    /// Adds a side, with one piece so that the battle can still start.
    pub fn add_side(&mut self, faction: &str) -> Result<(), Refusal> {
        let side = self.sides().len();
        if side >= MOST_SIDES {
            return Err(format!("A battle has {side} sides at most."));
        }
        let name =
            self.kit.snapshot.side_name(faction).filter(|name| self.sides().iter().all(|other| other.name != *name));
        let written = name.map_or(json!({"faction": faction}), |name| json!({"faction": faction, "name": name}));
        put(table(self.written_mut()?, "sides"), bare(faction), written);
        self.line_up_pieces();
        let first = self.trades(side).first().map(|trade| trade.stock.id().to_owned());
        first.map_or(Ok(()), |kind| self.buy(side, &kind))
    }

    /// Removes a side with its pieces. Its buildings become neutral.
    pub fn remove_side(&mut self, side: usize) -> Result<(), Refusal> {
        let key =
            self.sides().get(side).filter(|_| self.sides().len() > 2).ok_or("A battle needs two sides.")?.key.clone();
        self.refuse_one_team((0..self.sides().len()).filter(|&other| other != side))?;
        let owned: Vec<_> =
            self.holdings().filter(|holding| holding.owner == Some(side)).map(|holding| holding.at).collect();
        owned.into_iter().try_for_each(|cell| self.write_owner(cell, None))?;
        take(table(self.written_mut()?, "sides"), &key);
        self.line_up_pieces();
        Ok(())
    }
}
