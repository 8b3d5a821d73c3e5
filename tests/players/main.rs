//! The ground engine's computer players, judged by what they do.

mod bidding;
mod classic;
mod every;
mod games;
mod orders;
mod search;
mod stage;
mod tactical;
mod teams;
