//! Keeps a sweep's figures up with the packs.

use std::sync::Arc;

use eframe::egui::Context;
use game::Game;
use game::snapshot::Snapshot;
use lab::{Answer, Baseline, Question, SweepQuestion, SweepReport, SweepRequest};

use super::inquiry::Inquiry;

/// What changes are measured from.
#[derive(Clone)]
pub enum Since {
    /// The packs as they were.
    Mark(Game, Arc<Snapshot>),
    /// The packs without the one that has this id.
    Without(String),
}

impl Since {
    pub fn now(game: &Game) -> Self {
        Self::Mark(game.clone(), Arc::new(Snapshot::of(game)))
    }
}

impl PartialEq for Since {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Mark(own, _), Self::Mark(other, _)) => own.is(other),
            (Self::Without(own), Self::Without(other)) => own == other,
            _ => false,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct MeterRequest {
    pub request: SweepRequest,
    pub since: Option<Since>,
    pub stronger: bool,
}

pub struct Reading {
    pub report: SweepReport,
    /// The shares of their battles that the usual player and the stronger one have fought.
    pub progress: [f32; 2],
    /// Whether there is nothing to compare with, since the study cannot be fought in the game before.
    pub is_new: bool,
}

#[derive(Default)]
pub struct Meter {
    pub inquiry: Inquiry<MeterRequest>,
    pub reading: Option<Reading>,
}

impl Meter {
    pub fn follow(&mut self, context: &Context, game: &Game, order: MeterRequest) {
        let question = |order: &MeterRequest| {
            let before = order.since.as_ref().and_then(|since| match since {
                Since::Mark(marked, packs) => (!marked.is(game)).then(|| Baseline::Copy(Snapshot::clone(packs))),
                Since::Without(pack) => Some(Baseline::Without(pack.clone())),
            });
            let (request, stronger) = (order.request.clone(), order.stronger);
            Question::Sweep(SweepQuestion { request, before, stronger, ..SweepQuestion::default() })
        };
        if self.inquiry.follow(context, game, order, question) {
            self.reading = match self.inquiry.answer() {
                Some(Answer::Sweep(it)) => {
                    Some(Reading { report: it.report(), progress: it.progress(), is_new: it.is_new })
                }
                _ => None,
            };
        }
    }
}
