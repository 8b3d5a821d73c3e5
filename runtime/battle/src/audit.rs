//! Checks on a state that came from a file, which may hold anything.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Outcome, Source};
use content::limits::{FURTHEST_CELL, LUA_BYTES, PIECES};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::specials::Fields;
use super::{Core, Datum, Thing};

/// What a counter may hold. It leaves more room to count on in than any battle can use.
pub const COUNT: RangeInclusive<i32> = 0..=1_000_000_000;
const MENDING: &str = "a save cannot be edited by hand; use another copy of it";

pub fn damaged<T>(reason: impl Display) -> Outcome<T> {
    Diagnostic::because(Code::BadSave, "this save is damaged", reason).help(MENDING).fail()
}

/// The `state` of a JSON document, in an engine's own type.
pub fn read_state<S: DeserializeOwned>(source: &Arc<Source>) -> Outcome<S> {
    #[derive(Deserialize)]
    struct Holder<S> {
        state: S,
    }
    let misread = |cause| Diagnostic::of_json(Code::BadSave, "this save is damaged", source, &cause).help(MENDING);
    Ok(serde_json::from_str::<Holder<S>>(source.text()).map_err(misread)?.state)
}

/// The checks of one part of a state, which their complaints name.
pub struct Audit<S>(pub S);

impl<S: Display> Audit<S> {
    pub fn that(&self, is_sound: bool, fault: &str) -> Outcome<()> {
        if is_sound { Ok(()) } else { damaged(format!("{} {fault}", self.0)) }
    }

    pub fn within<T: PartialOrd + Display>(&self, field: &str, value: T, range: RangeInclusive<T>) -> Outcome<()> {
        if range.contains(&value) {
            return Ok(());
        }
        damaged(format!("`{field}` of {} is {value}, and must be from {} to {}", self.0, range.start(), range.end()))
    }

    /// Each of `indices` must be a place in a list of `count` things.
    pub fn among(&self, field: &str, indices: impl IntoIterator<Item = impl Into<usize>>, count: usize) -> Outcome<()> {
        indices.into_iter().map(Into::into).find(|&index| index >= count).map_or(Ok(()), |index| {
            damaged(format!("`{field}` of {} names number {index}, of {count} that are counted from 0", self.0))
        })
    }

    /// A value must be one that a script could have made.
    pub fn datum(&self, datum: &Datum, census: &Census) -> Outcome<()> {
        match datum {
            Datum::Thing(thing) => self.that(census.has(*thing), "refers to something that is not in the battle"),
            Datum::List(items) => items.iter().try_for_each(|item| self.datum(item, census)),
            Datum::Map(pairs) => {
                let has_keys = pairs.iter().all(|(key, _)| matches!(key, Datum::Number(_) | Datum::Text(_)));
                self.that(has_keys && pairs.is_sorted_by(|a, b| a.0 < b.0), "holds a table whose keys are amiss")?;
                pairs.iter().try_for_each(|(_, value)| self.datum(value, census))
            }
            _ => Ok(()),
        }
    }

    pub fn fields(&self, fields: &Fields, census: &Census) -> Outcome<()> {
        fields.iter().try_for_each(|(_, value)| self.datum(value, census))
    }
}

/// What there is in a battle to refer to.
pub struct Census {
    pub sides: usize,
    /// For each piece, how many mounts it has.
    pub mounts: Vec<usize>,
}

impl Census {
    fn has(&self, thing: Thing) -> bool {
        match thing {
            Thing::Battle => true,
            Thing::Side(side) => side.0 < self.sides,
            Thing::Piece(piece) => piece.0 < self.mounts.len(),
            Thing::Mount(piece, mount) => self.mounts.get(piece.0).is_some_and(|&mounts| mount < mounts),
            Thing::Cell(cell) => cell.iter().all(|along| (-FURTHEST_CELL..=FURTHEST_CELL).contains(along)),
        }
    }
}

impl Core {
    pub fn audit(&self, census: &Census) -> Outcome<()> {
        let battle = Audit("the battle");
        battle.within("pieces", census.mounts.len(), 0..=PIECES)?;
        battle.within("turn", self.turn, 1..=*COUNT.end())?;
        battle.within("remembered", self.remembered, 0..=LUA_BYTES)?;
        battle.among("winner", self.winner(), census.sides)?;
        battle.among("held", self.held.iter().copied(), census.sides)?;
        self.story.audit(census)?;
        self.stores.audit(census.sides)?;
        for instance in &self.instances {
            let special = Audit(format!("special `{}`", instance.special));
            if let Some(given) = instance.given {
                special.that(matches!(instance.owner, Thing::Piece(_)), "was given to something that is no piece")?;
                special.among("by", given.by, census.mounts.len())?;
                special.within("turns", given.turns.unwrap_or(0), COUNT)?;
            }
            for count in &instance.counts {
                special.datum(&count.bearer.into(), census)?;
                [count.uses, count.turn].into_iter().try_for_each(|number| special.within("counts", number, COUNT))?;
            }
            let pieces = instance.piece_state.iter().map(|(&piece, fields)| (Thing::Piece(piece), fields));
            let cells = instance.cell_state.iter().map(|(&cell, fields)| (Thing::Cell(cell), fields));
            for (holder, fields) in [(instance.owner, &instance.state)].into_iter().chain(pieces).chain(cells) {
                special.datum(&holder.into(), census)?;
                special.fields(fields, census)?;
            }
        }
        Ok(())
    }
}
