//! What a player can tell a battle to do.

use content::diagnostic::{Code, Diagnostic, Fact, Help, Outcome};
use content::{Json, Text};
use serde::{Deserialize, Serialize};

/// The only way that a battle changes. Pieces are named by id. An engine refuses the commands that
/// it has no use for: the fleet engine takes `Advance`, `Orders`, `SideOrders`, `Answer`, `Undo` and `Redo`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Command {
    /// Has the computer play one piece's action, or one phase.
    Advance,
    /// Gives a ship its orders for the turn, or has a unit carry out those of its specials.
    Orders {
        /// Who takes them.
        piece: String,
        /// For a ship, `plan`, `target` and `reserve`; and what its specials offer.
        orders: Json,
    },
    /// Gives a building the orders that its terrain's specials offer.
    OrdersAt {
        /// The building.
        at: [i32; 2],
        /// By key.
        orders: Json,
    },
    /// Gives a side one of the orders that are for it as a whole. It is carried out at once.
    SideOrders {
        /// The index of the side.
        side: usize,
        /// The order's key, with its value.
        orders: Json,
    },
    /// Moves a unit by its cheapest path. It boards, captures or is stored if that is where it ends.
    Move {
        /// The unit.
        piece: String,
        /// Where it ends.
        to: [i32; 2],
    },
    /// Has a unit attack from where it stands. One that has several attacks uses its best.
    Attack {
        /// The attacker.
        piece: String,
        /// What it attacks.
        target: Target,
    },
    /// As [`Self::Attack`], with one of the unit's `attacks`.
    AttackWith {
        /// The attacker.
        piece: String,
        /// What it attacks.
        target: Target,
        /// The key of the attack.
        with: String,
    },
    /// Puts a unit that is stored in a building on a cell beside it, or into a carrier there.
    Deploy {
        /// The stored unit.
        piece: String,
        /// The cell.
        to: [i32; 2],
    },
    /// Puts a carrier's passenger on a cell beside it.
    Unload {
        /// The passenger.
        piece: String,
        /// The cell.
        to: [i32; 2],
    },
    /// Leaves a unit as it is for the rest of the turn.
    Wait {
        /// The unit.
        piece: String,
    },
    /// Ends the side's turn, or seals its bid.
    EndTurn,
    /// Takes back the last command, unless its side has learnt anything by it.
    Undo,
    /// Gives again the last command that was taken back.
    Redo,
    /// Answers the question that an event or a script has asked.
    Answer {
        /// The key of one of its answers.
        answer: String,
    },
    /// Answers the question of the compensated opening.
    Bid {
        /// The package that would be worth moving second, or `None` for none of those on offer.
        package: Option<usize>,
    },
}

impl Command {
    /// The id of the piece that it is given to.
    #[doc(hidden)]
    pub fn piece(&self) -> Option<&str> {
        match self {
            Self::Orders { piece, .. }
            | Self::Move { piece, .. }
            | Self::Attack { piece, .. }
            | Self::AttackWith { piece, .. }
            | Self::Deploy { piece, .. }
            | Self::Unload { piece, .. }
            | Self::Wait { piece } => Some(piece),
            _ => None,
        }
    }
}

/// What a unit attacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a `target` is the id of a piece, or a cell as `[x, y]`")]
#[non_exhaustive]
pub enum Target {
    /// A piece, by id.
    Piece(String),
    /// Whatever defends a cell.
    Cell([i32; 2]),
}

/// Turns a command down.
pub fn refuse<T>(message: impl Into<Text>, help: Option<String>) -> Outcome<T> {
    Diagnostic::for_player(Code::IllegalCommand, message.into()).maybe_help(help.map(Help::from)).fail()
}

/// Whether the rules turned a command down, which changes nothing. Any other failure is a script's.
pub fn is_refusal(problem: &Diagnostic) -> bool {
    problem.code == Code::IllegalCommand && problem.place.is_none()
}

/// Turns a live edit down.
pub fn refuse_edit<T>(message: String) -> Outcome<T> {
    Diagnostic::error(Code::LiveEdit, message).fail()
}

/// As [`refuse_edit`], because something in play is gone from the packs or has changed its type.
pub fn refuse_loss<T>(message: String) -> Outcome<T> {
    Diagnostic::error(Code::LiveEdit, message).stating(Fact::Lost).fail()
}
