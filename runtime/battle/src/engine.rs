//! What an engine gives the rest of the program.

use std::any::Any;
use std::sync::Arc;

use content::diagnostic::{Diagnostic, Outcome, Source};
use content::number::Fixed;
use content::pack::Name;
use content::{Content, Definition, Entry, Json, KindSpec, SCENARIOS, Text};

use super::story::{Story, StoryEngine};
use super::view::View;
use super::{
    Api, Command, Core, Dice, Ending, Event, Forecast, Ids, InstanceId, Journal, PieceId, RawEvent, Scripts, Seed,
    SideId, Teams, Thing, Wiring,
};

/// An engine, which is also the type of its battles.
pub trait Engine: super::Model + Clone {
    type Scenario: Definition;
    /// How a scenario or an event places a piece.
    type Placement: schemars::JsonSchema;
    /// The kind that pieces are of.
    const PIECES: &'static str;
    /// Whether a side can tell the state of an enemy's special that makes no secret of it.
    const SHOWS_ENEMY_SPECIALS: bool;
    const HAS_BUILDINGS: bool;
    /// What players call that which a piece has to spend in a turn.
    const ENERGY: &'static str;

    fn api() -> &'static Api<Self>;
    /// Each after those that it needs merged.
    fn kinds() -> Vec<KindSpec>;
    /// The checks that a schema cannot make. `tests` are those that set up a battle as a scenario does.
    fn lint(content: &Content, tests: &[(&Entry, &Self::Scenario)], diagnostics: &mut Vec<Diagnostic>);
    /// The battle before its first command, which is the same for every seed but for its dice. The
    /// content has no errors.
    fn open(scripts: &Arc<Scripts>, entry: &Entry, scenario: &Self::Scenario) -> Outcome<Self>;
    fn story_of(scenario: &Self::Scenario) -> &Story;
    /// Makes a placement, which may be empty, that of a piece with a past. It is to stand where
    /// `stand_in` would, if there is one.
    fn place_veteran(content: &Content, placement: &mut Json, damage: Fixed, experience: i32, stand_in: Option<&Json>);
    /// What narration calls a piece of a type, after its side's name.
    fn label(content: &Content, kind: &Entry) -> Text {
        content.name_of(Self::PIECES, kind)
    }
    /// An empty battle, which holds a real one's place while that is lent to Lua.
    fn vacant(&self) -> Self;
    /// The same position under the content of `fresh`. What is spent and lost stays so.
    fn rebound(&self, fresh: &Self) -> Outcome<Self>;
    /// This battle's scenario, in the `state` that a save holds. That may be anything. No hook is run.
    fn restored(&self, save: &Arc<Source>) -> Outcome<Self>;
}

/// A battle of any engine.
pub trait EngineBattle: Inspect + StoryEngine + Any + Send + Sync {
    fn core(&self) -> &Core;
    fn core_mut(&mut self) -> &mut Core;
    fn wiring(&self) -> &Arc<Wiring>;
    fn set_wiring(&mut self, wiring: Wiring);
    /// To change both at once.
    fn wiring_and_core(&mut self) -> (&mut Wiring, &mut Core);
    fn journal(&mut self) -> &mut Journal;
    /// Says which sides people play from now on.
    fn set_held(&mut self, sides: Vec<SideId>);
    /// How the sentences of a special are faring, while the story is read.
    fn sentence_reports(&self, special: &str) -> Vec<super::sentences::SentenceReport>;
    /// Carries out one of its scenario's events now.
    fn run_event(&mut self, key: &str) -> Outcome<()>;
    /// The qualified id of its scenario.
    fn scenario(&self) -> &Name;
    /// The seed that its scenario names.
    fn own_seed(&self) -> Option<&Seed>;
    fn side_count(&self) -> usize;
    /// Its key in the scenario.
    fn side_key(&self, side: SideId) -> &Name;
    fn side_of(&self, piece: PieceId) -> SideId;
    /// As narration and `tostring` call it.
    fn name_of(&self, thing: Thing) -> Text;
    /// As commands, views and tests call it.
    fn id_of(&self, thing: Thing) -> String;
    fn knows_piece(&self, side: SideId, piece: PieceId) -> bool;
    /// Whether a side would see a change to a cell.
    fn sees_cell(&self, side: SideId, cell: [i32; 2]) -> bool;
    /// Carries out a command in place. If a script fails, the battle is left half way through it.
    fn apply(&mut self, command: &Command) -> Outcome<()>;
    /// What a side knows or, for `None`, everything.
    fn view(&self, viewer: Option<SideId>) -> Outcome<View>;
    /// Tells apart positions: the pieces, and what the specials remember.
    fn hash(&self) -> u64;
    /// Its state, as a save holds it. Every later release must read this shape.
    fn saved(&self) -> Json;
    /// The engine's own computer players, each with what a side's fields say to seat it.
    fn players(&self) -> Vec<(&'static str, Option<String>)>;
    /// Whether the battle is waiting for this side's commands.
    fn awaits(&self, side: SideId) -> bool;
    /// The commands that the side may give now, as far as they can be listed.
    fn legal(&self, side: SideId) -> Outcome<Vec<Command>>;
    /// What may come of a command, as far as the side that gives it can tell.
    fn forecast(&self, command: &Command) -> Outcome<Forecast>;

    fn sides(&self) -> Ids<SideId> {
        SideId::all(self.side_count())
    }

    /// Every piece that has been in the battle.
    fn pieces(&self) -> Ids<PieceId> {
        PieceId::all(self.piece_count())
    }

    /// Words that its scenario has.
    fn scenario_text(&self, words: &str) -> Text {
        Text::of(SCENARIOS, self.scenario(), words)
    }

    /// What a piece is called after its side's name. Its state has only the words, which are its type's name, or
    /// one that the scenario gave it, and perhaps a number.
    fn label_text(&self, label: &str, type_name: &Text) -> Text {
        let is_typical = label.strip_prefix(type_name.as_str()).is_some_and(|rest| !rest.contains(char::is_alphabetic));
        if is_typical { type_name.beside(label) } else { self.scenario_text(label) }
    }

    /// The `team` that the scenario gives a side.
    fn team_of(&self, _side: SideId) -> Option<&str> {
        None
    }

    /// Which sides are allies. Rules ask often, so an engine keeps this at hand.
    fn teams(&self) -> Teams {
        Teams::default()
    }

    /// Whether an instance works for a side or for an ally of it.
    fn works_for_team(&self, instance: InstanceId, side: SideId) -> bool {
        self.side_of_instance(instance).is_some_and(|owner| !self.teams().is_enemy(side, owner))
    }

    /// Ends the battle, unless it is over, with a victory for a side's team or with a draw.
    fn finish(&mut self, winner: Option<SideId>) {
        let winner = winner.map(|side| self.teams().first(side).0);
        self.core_mut().ending.get_or_insert(Ending { winner });
    }

    /// The sides of the team that has won, with those of them that were put out.
    fn winners(&self) -> Vec<SideId> {
        self.core().winner().into_iter().flat_map(|side| self.teams().allies(side)).collect()
    }

    /// Adds a line to the story. A side does not hear of what names a piece that it does not know.
    fn log(&mut self, mut event: RawEvent) {
        if self.journal().is_read {
            let is_kept_from = |&side: &SideId| {
                let is_unknown = |thing| matches!(thing, Thing::Piece(piece) | Thing::Mount(piece, _) if !self.knows_piece(side, piece));
                event.hidden_from.contains(&side) || event.values.iter().any(|(_, value)| value.holds(&is_unknown))
            };
            event.hidden_from = self.sides().filter(is_kept_from).collect();
            self.journal().keep(event);
        }
    }

    /// Has only one side and its allies know of the line that was just told, if it is a secret.
    fn keep_to(&mut self, side: SideId, is_secret: bool) {
        let teams = self.teams();
        self.keep_from(&|other| is_secret && teams.is_enemy(side, other));
    }

    /// Keeps the line that was just told from some more sides.
    fn keep_from(&mut self, is_kept_from: &dyn Fn(SideId) -> bool) {
        let (sides, journal) = (self.sides(), self.journal());
        if let Some(event) = journal.events.last_mut().filter(|_| journal.is_read) {
            event.hidden_from = sides.filter(|side| is_kept_from(*side) || event.hidden_from.contains(side)).collect();
        }
    }

    /// As [`Self::apply`], and keeps nothing for an undo.
    fn apply_for_good(&mut self, command: &Command) -> Outcome<()> {
        self.apply(command)
    }

    /// The commands that the engine's own player would give next, for an engine whose players give any.
    fn hint(&self) -> Outcome<Vec<Command>> {
        Ok(Vec::new())
    }

    /// The best few choices that the engine's own player sees for one of a side's pieces or, without one, for
    /// whatever it would give a command to next.
    fn reasons(&self, side: SideId, piece: Option<&str>) -> Outcome<Vec<super::trying::Reason>>;

    /// For an engine whose commands are too many to list, the figures that a side's must reckon with.
    fn limits(&self, _side: SideId) -> Option<Json> {
        None
    }

    /// The side that an instance works for, unless it is the battle's own.
    fn side_of_instance(&self, instance: InstanceId) -> Option<SideId> {
        match self.core().instances[instance].owner {
            Thing::Side(side) => Some(side),
            Thing::Piece(piece) | Thing::Mount(piece, _) => Some(self.side_of(piece)),
            Thing::Battle | Thing::Cell(_) => None,
        }
    }

    fn seed(&mut self, seed: &Seed) {
        self.core_mut().dice = Dice::new(seed);
        self.core_mut().salt = self.core().dice.aside().roll("salt", i32::MAX).unsigned_abs();
    }

    /// Whether to keep events for [`Self::take_events`].
    fn set_narrated(&mut self, is_read: bool) {
        self.journal().is_read = is_read;
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.journal().take().word(&|thing| self.name_of(thing), &|thing| self.id_of(thing))
    }
}

/// A battle laid open for a pack's tests: its facts, and ways to arrange a position.
pub trait Inspect {
    /// The purposes of rolls, by which a test forces them.
    fn rolls(&self) -> &'static [&'static str];
    /// What a test can advance past, beside a `step` and the `battle`.
    fn moments(&self) -> &'static [&'static str];
    /// Whether the battle has just passed one of its moments.
    fn is_at(&self, moment: &str) -> bool;
    /// Everything that a test can state an expectation about.
    fn facts(&self) -> Json;
    /// The side and the type of every piece that has been in the battle.
    fn types(&self) -> Vec<(SideId, &Name)>;
    /// The whole id of a piece that a test names.
    fn piece_id(&self, id: &str) -> Outcome<&str>;
    /// Changes a piece by fiat, and lets the specials take it in.
    fn arrange(&mut self, id: &str, changes: &Json) -> Outcome<()>;
    /// Hits a piece from nowhere.
    fn strike(&mut self, id: &str, blow: &Json) -> Outcome<()>;
}

/// What the ids of a side's pieces start with.
pub fn side_letter(side: SideId) -> &'static str {
    ["A", "B", "C", "D", "E", "F", "G", "H"].get(side.0).unwrap_or(&"N")
}

/// The place among `ids` of the piece with this id. The side's letter may be left off if only one
/// side has such a piece.
pub fn find_piece<'a>(ids: impl Iterator<Item = &'a Name> + Clone, id: &str) -> Option<PieceId> {
    find_among(PieceId::each(ids), id)
}

/// As [`find_piece`], among pieces that are each given with an id that it answers to.
pub fn find_among<'a>(mut ids: impl Iterator<Item = (PieceId, &'a Name)> + Clone, id: &str) -> Option<PieceId> {
    let mut unlettered = ids.clone().filter(|(_, name)| name.get(2..) == Some(id));
    let found = ids.find(|(_, name)| *name == id).or_else(|| unlettered.next().filter(|_| unlettered.next().is_none()));
    found.map(|(piece, _)| piece)
}

/// The methods of [`EngineBattle`] that only give a field, for a battle that has the usual ones.
#[macro_export]
macro_rules! fight_fields {
    () => {
        fn core(&self) -> &Core {
            &self.state.core
        }

        fn core_mut(&mut self) -> &mut Core {
            &mut self.state.core
        }

        fn wiring(&self) -> &Arc<Wiring> {
            &self.wiring
        }

        fn set_wiring(&mut self, wiring: Wiring) {
            self.wiring = Arc::new(wiring);
        }

        fn wiring_and_core(&mut self) -> (&mut Wiring, &mut Core) {
            (Arc::make_mut(&mut self.wiring), &mut self.state.core)
        }

        fn sentence_reports(&self, special: &str) -> Vec<$crate::sentences::SentenceReport> {
            $crate::sentences::reports(self, &self.journal.records, special)
        }

        fn side_key(&self, side: $crate::SideId) -> &Name {
            &self.setup.sides[side].key
        }

        fn journal(&mut self) -> &mut Journal {
            &mut self.journal
        }

        fn set_held(&mut self, sides: Vec<$crate::SideId>) {
            if self.state.core.held != sides {
                self.state.core.held = sides;
                $crate::sentences::follow_position(self);
            }
        }

        fn scenario(&self) -> &Name {
            &self.setup.scenario
        }

        fn own_seed(&self) -> Option<&Seed> {
            self.setup.seed.as_ref()
        }

        fn side_count(&self) -> usize {
            self.setup.sides.len()
        }
    };
}
