//! What the shared model needs of an engine. Effects, specials, actions and sentences are written once, over this.

use std::sync::Arc;

use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::Name;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::effects::{Bar, EffectsOf, OwnEffect};
use super::script::Fault;
use super::{Attachment, Call, Datum, EngineBattle, Owner, PieceId, Scripts, SideId};

/// In the board's own coordinates.
pub type At = [i32; 2];

/// One of the `attacks` of a type: the place of the type among its engine's, and that of the attack among the type's.
#[derive(Clone, Copy, PartialEq)]
pub struct AttackId(pub u32, pub u32);

/// The attacks with which a piece and its enemy fight, where they have several and use one.
pub type Arms = [Option<AttackId>; 2];

/// An enum of words that scripts and sentences use. [`named!`](crate::named) declares one.
pub trait Named: Copy + PartialEq + Serialize + DeserializeOwned + 'static {
    /// As Lua spells them, in order.
    const ALL: &[(&str, Self)];

    fn place(self) -> usize;
}

/// A figure of a piece that specials can modify. [`figures!`](crate::figures) declares an engine's.
pub struct Figure {
    /// As Lua spells it.
    pub name: &'static str,
    /// What a player sees it called.
    pub words: &'static str,
    pub doc: &'static str,
    /// Whether it is worked out for each fight, so that it can depend on the enemy.
    pub is_fought: bool,
    /// Whether less of it is better.
    pub is_cost: bool,
}

/// Declares an engine's `Stat` and `FIGURES`: each with its name, `fought` or `standing`, `good` or `cost`, what
/// players call it, and what it is.
#[macro_export]
macro_rules! figures {
    ($($variant:ident = $name:literal, $when:ident, $sense:ident, $words:expr, $doc:literal;)*) => {
        $crate::named!(Stat { $($variant = $name,)* });

        pub const FIGURES: &[$crate::Figure] = &[$($crate::Figure {
            name: $name,
            words: $words,
            doc: $doc,
            is_fought: $crate::figures!($when),
            is_cost: $crate::figures!($sense),
        },)*];
    };
    (fought) => { true };
    (standing) => { false };
    (cost) => { true };
    (good) => { false };
}

/// An engine's pieces and map, as effects, actions and sentences read and change them. What changes a piece does
/// nothing to one that is not alive.
pub trait Model: EngineBattle + Sized {
    type Stat: Named;
    type Status: Named;
    /// The effects that only this engine has.
    type OwnEffect: OwnEffect;
    type Cell: Copy + Ord + From<At> + Into<At> + Into<Datum>;

    /// One for each [`Self::Stat`].
    const FIGURES: &[Figure];
    /// Whether health comes in whole numbers.
    const HAS_WHOLE_HEALTH: bool;
    /// Whether [`Self::harm`] has an event of its own for what is lost.
    const TELLS_OF_HARM: bool;

    /// Those of its setup, which are newer than its wiring's while a live edit is being taken in.
    fn scripts(&self) -> &Arc<Scripts>;
    /// The specials that the content calls for.
    fn called_for(&self) -> Vec<(Owner, Arc<Attachment>)>;
    /// Whether a side that knows of an enemy piece sees all of its state.
    fn shows_details(&self) -> bool {
        true
    }
    /// Whether an owner has been destroyed, or has left.
    fn is_gone(&self, owner: Owner) -> bool;

    fn effects(&self, piece: PieceId) -> &EffectsOf<Self>;
    fn effects_mut(&mut self, piece: PieceId) -> &mut EffectsOf<Self>;
    /// Works out again what follows from a piece's effects.
    fn reckon(&mut self, piece: PieceId);
    /// Works out again all that follows from the state and the content.
    fn reckon_all(&mut self);
    fn bars_mut(&mut self) -> &mut Vec<Bar<Self::Cell>>;
    /// Takes in a change to the bars, by which some cells may have been opened.
    fn reckon_bars(&mut self, _opened: &[Self::Cell]) {}

    /// The id of a piece's type.
    fn type_of(&self, piece: PieceId) -> &Name;
    /// The id of a side's faction.
    fn faction_of(&self, side: SideId) -> Option<&Name>;
    /// Whether an attack has a tag, or has that for its key.
    fn attack_is(&self, _attack: AttackId, _tag: &str) -> bool {
        false
    }
    /// As commands name a piece.
    fn own_id(&self, piece: PieceId) -> &Name;
    fn at(&self, piece: PieceId) -> At;
    /// Whether a piece is alive, on the map, and inside nothing.
    fn is_fielded(&self, piece: PieceId) -> bool;
    fn flies(&self, _piece: PieceId) -> bool {
        false
    }
    /// The structure or strength that a piece has left, and what it has when whole.
    fn health(&self, piece: PieceId) -> (Fixed, Fixed);
    /// With every special's changes, but those against particular enemies.
    fn stat(&self, piece: PieceId, stat: Self::Stat) -> Fixed;
    fn has_status(&self, piece: PieceId, status: Self::Status) -> bool;
    /// The power or the movement points that a piece has left to spend.
    fn energy(&self, piece: PieceId) -> Fixed;

    /// A script's word for a place.
    fn read_place(&self, call: &Call, datum: &Datum) -> Result<Self::Cell, Fault>;
    fn is_on_map(&self, at: At) -> bool;
    /// The id of a cell's terrain.
    fn terrain_at(&self, at: At) -> Option<&Name>;
    /// The cells that touch one, on the map or not.
    fn around(&self, at: At) -> Vec<At>;
    /// The middle of a cell, in units that are the same across and down.
    fn middle(&self, at: At) -> [i64; 2];
    /// Whether terrain lets a shot pass.
    fn has_line(&self, from: At, to: At) -> bool;
    fn height_at(&self, _at: At) -> i32 {
        0
    }
    /// Whether the terrain beside a piece shelters it from fire that comes from a cell.
    fn has_cover(&self, _piece: PieceId, _from: At) -> bool {
        false
    }
    /// Ends the turn that is being taken, once the command is over.
    fn cut_turn(&mut self) {}
    /// The cells of a side's buildings. `None` for a terrain that is no building.
    fn buildings_of(&self, _side: SideId, _terrain: &str) -> Option<Vec<At>> {
        None
    }
    fn can_stand(&self, piece: PieceId, at: At) -> bool;
    /// Whether a new piece of a type could stand in a cell.
    fn can_arrive(&self, kind: &str, side: SideId, at: At) -> bool;

    /// Takes structure or strength, whatever would shield it.
    fn harm(&mut self, piece: PieceId, amount: Fixed, by: Option<PieceId>) -> Outcome<()>;
    /// Harms a piece as a weapon in a cell would.
    fn harm_from(&mut self, piece: PieceId, amount: Fixed, by: Option<PieceId>, _from: At) -> Outcome<()> {
        self.harm(piece, amount, by)
    }
    /// Gives back structure or strength, and says how much.
    fn mend(&mut self, piece: PieceId, amount: Fixed) -> Fixed;
    /// Takes from a piece's [energy](Self::energy), or adds to it.
    fn drain(&mut self, piece: PieceId, amount: Fixed);
    /// Puts a piece in a cell where it can stand, without crossing what lies between.
    fn put(&mut self, piece: PieceId, at: At) -> Outcome<()>;
    /// Gives a piece another type, with the same share of its health.
    fn transform(&mut self, piece: PieceId, kind: &Name) -> Outcome<()>;
    /// Has a piece attack an enemy out of turn, if its weapons reach.
    fn strike_at(&mut self, piece: PieceId, enemy: PieceId) -> Outcome<()>;
    /// Gives a piece its turn back, or ends it.
    fn set_ready(&mut self, _piece: PieceId, _is_ready: bool) {}
    fn add_experience(&mut self, _piece: PieceId, _levels: i32) {}
    /// Has a piece take the building that it stands on.
    fn take_building(&mut self, _piece: PieceId) -> Outcome<()> {
        Ok(())
    }
}
