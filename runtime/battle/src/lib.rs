//! What engines share: dice, commands, events, views, and the specials that hook into a battle.

#![cfg_attr(
    not(test),
    warn(clippy::disallowed_methods, clippy::disallowed_types, clippy::unwrap_used, clippy::expect_used)
)]

pub mod actions;
mod aiming;
mod api;
mod art_style;
mod audit;
pub mod board;
mod casting;
mod choices;
mod command;
pub mod components;
mod convert;
mod datum;
mod dice;
mod display;
pub mod effects;
mod engine;
mod event;
mod forecast;
mod hooks;
mod ids;
mod inspect;
mod joining;
mod kinds;
pub mod knowledge;
mod layers;
mod ledger;
mod lints;
pub mod locale;
mod model;
mod modifier;
mod orders;
mod pieces_api;
pub mod probe;
pub mod resources;
mod runner;
pub mod script;
mod scripts;
mod search;
pub mod sentences;
pub mod side_orders;
pub mod sketching;
mod specials;
pub mod story;
mod stubs;
mod teams;
pub mod trying;
#[warn(missing_docs)]
pub mod view;
mod visual;
mod working;

use serde::{Deserialize, Serialize};

pub use aiming::Aiming;
pub use api::{Api, Call, Class, Member, Reply, aliases, shared_members};
pub use audit::{Audit, COUNT, Census, damaged, read_state};
pub use casting::{PIECE_TYPE, cast, special_kind};
pub use command::{Command, Target, is_refusal, refuse, refuse_edit, refuse_loss};
pub use convert::to_datum;
pub use datum::{Datum, Thing};
pub use dice::{Dice, Forced, Seed};
pub use display::{Author, Display, Shown};
pub use effects::silence;
pub use engine::{Engine, EngineBattle, Inspect, find_among, find_piece, side_letter};
pub use event::{Event, Journal, RawEvent, TextBudget, Topic};
pub use forecast::{Forecast, Loss, Prospect, Risk, branches, branches_up_to};
pub use hooks::{CommonHook, HookSpec, Subject, Timing, ask, ask_if, is_heard, react, react_if};
pub use ids::{Ids, InstanceId, PieceId, SideId};
pub use inspect::{arrange_specials, bad_step, core_facts, resources_of, specials_had, specials_of, step_fields};
pub use joining::{
    Given, announce_arrival, exchange_specials, give, has_special, join, refresh, restore_wiring, rewire, take,
};
pub use kinds::{Colour, Marking, OrderFor, OrderSpec, Per, SeenBy, SpecialKind, Takes, Tutorial, briefing, rgb_of};
pub use layers::{Joins, layers};
pub use ledger::{Account, AccountKey, DamageLedger};
pub use lints::{misfits, misfits_of_kind};
pub use model::{Arms, At, AttackId, Figure, Model, Named};
pub use modifier::Modifier;
pub use orders::{number_within, offers, order_fields};
pub use pieces_api::{give_listed, piece_members, read_places, side_members};
pub use probe::unheard;
pub use runner::begin_command;
pub use scripts::{Scripts, Special, hook_of};
pub use search::{Score, search_alone, side_by_side};
pub use specials::{Attachment, Instance, Owner, Wiring};
pub use stubs::{reference, stubs};
pub use teams::{MOST_SIDES, Teams, lint_teams};
pub use working::credit;

content::shown_as_printed!(board::Cell, board::Hex, Seed);

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// The index of the winning side, which of a team is its first, or `None` for a draw.
    pub winner: Option<usize>,
}

/// The part of a battle's state that every engine has.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Core {
    pub dice: Dice,
    pub turn: i32,
    pub instances: Vec<Instance>,
    pub ending: Option<Ending>,
    /// Roughly how many values the instances have added to their state.
    pub remembered: usize,
    #[serde(default, skip_serializing_if = "story::StoryState::is_unstarted")]
    pub story: story::StoryState,
    #[serde(default, skip_serializing_if = "resources::Stores::is_empty")]
    pub stores: resources::Stores,
    /// The sides that people play, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub held: Vec<SideId>,
    #[serde(skip)]
    pub running: sentences::Running,
    /// Goes up whenever a special acts, so that the engine can tell that what it worked out may be stale.
    #[serde(skip)]
    pub calls: u64,
    /// From the seed, and keeps an enemy from working out where a piece with an uncounted number came from.
    #[serde(default)]
    pub salt: u32,
    /// Set in a pack's test, which is kept from nobody, and so names the pieces that join by counting them.
    #[serde(skip)]
    pub is_tested: bool,
    /// Set on a copy on which an order is tried. A roll there counts for what it is expected to bring.
    #[serde(skip)]
    pub is_rehearsal: bool,
    /// Set on a copy that holds only what one side knows.
    #[serde(skip)]
    pub knower: Option<std::sync::Arc<knowledge::Knower>>,
}

impl Core {
    /// The first side of the team that has won, if one has.
    pub fn winner(&self) -> Option<SideId> {
        self.ending?.winner.map(SideId)
    }

    pub fn is_held(&self, side: SideId) -> bool {
        self.held.contains(&side)
    }

    /// A digest of a position: an engine's pieces, with the turn and all that the specials remember.
    pub fn digest(&self, pieces: &impl Serialize) -> u64 {
        let remembers = |instance: &&Instance| {
            !(instance.state.is_empty() && instance.piece_state.is_empty() && instance.cell_state.is_empty())
        };
        let mut instances: Vec<&Instance> = self.instances.iter().filter(remembers).collect();
        // Those that joined in play stand last, until a save or a live edit sorts them in.
        instances.sort_by_key(|instance| instance.identity());
        let stores: Vec<_> = instances
            .iter()
            .map(|instance| {
                (instance.owner, &instance.state, &instance.piece_state, instance.cell_state.iter().collect::<Vec<_>>())
            })
            .collect();
        let mut bytes = serde_json::to_vec(&(self.turn, self.ending, pieces, stores)).unwrap_or_default();
        if !self.story.is_unstarted() {
            bytes.extend(serde_json::to_vec(&self.story).unwrap_or_default());
        }
        let is_touched =
            |instance: &&Instance| instance.given.is_some() || instance.is_taken || !instance.counts.is_empty();
        let mut touched: Vec<&Instance> = self.instances.iter().filter(is_touched).collect();
        touched.sort_by_key(|instance| instance.identity());
        if !touched.is_empty() || !self.stores.is_empty() {
            let touched: Vec<_> =
                touched.iter().map(|it| (it.owner, &it.special, it.given, it.is_taken, &it.counts)).collect();
            bytes.extend(serde_json::to_vec(&(touched, &self.stores)).unwrap_or_default());
        }
        content::number::digest(&bytes)
    }
}
