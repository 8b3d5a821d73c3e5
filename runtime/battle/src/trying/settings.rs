//! The settings by which computer players try orders.

use content::pack::Name;

crate::settings! {
    /// How computer players try the orders that specials offer.
    Trials {
        /// The keys of the sides whose computer players give no orders. Name one to see what orders are worth to it.
        none_for: Vec<Name>,
        /// How many pieces, cells or numbers it tries for one order. With 0 it gives no orders.
        width: i32 = 6; [0, 256],
        /// How many of those it follows through a bout, where an order pays only later.
        finalists: i32 = 3; [1, 256],
        /// How many pieces of each team take part in a bout, the nearest first.
        crowd: i32 = 3; [1, 100],
        /// How many rounds of turns a bout lasts.
        rounds: i32 = 2; [1, 20],
        /// For how many more rounds it follows what lasts, such as poison or income.
        patience: i32 = 6; [0, 100],
        /// The percent that a round counts for, against the one before.
        discount: i32 = 80; [0, 100],
        /// How much better an order must come out than doing without, in percent of an ordinary piece's worth.
        margin: i32 = 2; [0, 1000],
        /// How much more the scarcest order must gain, in percent of an ordinary piece's worth.
        reserve: i32 = 4; [0, 1000],
        /// The percent of an order's gain that it holds against using one that is scarce.
        thrift: i32 = 20; [0, 1000],
        /// In a fleet battle, the percent of a ship's worth that it holds against each hex that it must go out of its way.
        straying: i32 = 4; [0, 1000],
        /// The percent of a piece's worth that it counts for doubling one of its figures for good.
        figures: i32 = 20; [0, 1000],
        /// How many rounds it will save up for a better piece.
        saving: i32 = 2; [0, 20],
        /// The percent of its worth that a new piece loses if the whole force is of its type already.
        variety: i32 = 60; [0, 100],
    }
}
