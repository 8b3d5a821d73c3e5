//! The ground engine's computer players, judged by what they do.

mod bidding;
mod both;
mod classic;
mod games;
mod stage;
mod tactical;
