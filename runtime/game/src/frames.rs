//! A recording laid out so that any moment of it is found at once. No rule is run.

use std::collections::HashMap;
use std::sync::Arc;

use battle::view::{Area, Board, Building, Marker, Objective, Offer, Piece, Question, Side, TurnOrder, View};
use battle::{Ending, Event};
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::MAP_SIDE;
use content::{Json, Text};
use serde::de::DeserializeOwned;

use super::Recording;

/// The values that one thing took, each with the first step that shows it.
struct Track<T>(Vec<(usize, T)>);

impl<T> Default for Track<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Track<T> {
    fn at(&self, step: usize) -> Option<&T> {
        self.0.get(self.0.partition_point(|(first, _)| *first <= step).checked_sub(1)?).map(|(_, value)| value)
    }
}

fn damaged<T>(step: usize, why: impl std::fmt::Display) -> Outcome<T> {
    Diagnostic::error(Code::BadRecording, format!("step {step} of this recording is damaged: {why}")).fail()
}

fn read<T: DeserializeOwned>(step: usize, value: &Json) -> Outcome<T> {
    T::deserialize(value).or_else(|cause| damaged(step, cause))
}

macro_rules! tracks {
    ($($field:ident $key:literal: $type:ty,)*) => {
        /// One for each of a view's fields but its pieces.
        #[derive(Default)]
        struct Tracks { $($field: Track<$type>,)* }

        impl Tracks {
            /// A field of a later release is passed over.
            fn take(&mut self, step: usize, key: &str, value: &Json) -> Outcome<()> {
                match key {
                    $($key => self.$field.0.push((step, read(step, value)?)),)*
                    _ => {}
                }
                Ok(())
            }

            fn show(&self, step: usize, view: &mut View) {
                // With no `..`, so that a new field cannot be forgotten.
                let View { $($field,)* pieces: _ } = view;
                $(self.$field.at(step).into_iter().for_each(|value| $field.clone_from(value));)*
            }
        }
    };
}

tracks! {
    title "title": Text,
    turn "turn": i32,
    last_turn "last-turn": i32,
    phase "phase": Text,
    active "active": Option<usize>,
    turn_order "turn-order": Option<TurnOrder>,
    board "board": Arc<Board>,
    unseen "unseen": Vec<[i32; 2]>,
    buildings "buildings": Vec<Building>,
    offer "offer": Option<Offer>,
    sides "sides": Vec<Side>,
    overlays "overlays": Vec<Area>,
    markers "markers": Vec<Marker>,
    objectives "objectives": Vec<Objective>,
    question "question": Option<Question>,
    ending "ending": Option<Ending>,
}

/// A recording to be watched. Step 0 is its opening position, and step `n` the position after `n` commands.
pub struct ReplayFrames {
    recording: Recording,
    /// The opening view, without its pieces.
    opening: View,
    fields: Tracks,
    /// In the order that they first came into play. `None` is out of play.
    pieces: Vec<Track<Option<Piece>>>,
}

impl ReplayFrames {
    /// Fails if the recording holds something that no battle could have shown.
    pub fn of(recording: Recording) -> Outcome<Self> {
        let (mut fields, mut pieces) = (Tracks::default(), Vec::<Track<Option<Piece>>>::new());
        let mut places: HashMap<&str, usize> = HashMap::new();
        let mut opening = recording.opening.clone();
        opening.pieces = Vec::new();
        let mut change = |step, id, piece: Option<&Piece>| {
            let place = *places.entry(id).or_insert(pieces.len());
            pieces.resize_with(pieces.len().max(place + 1), Track::default);
            pieces[place].0.push((step, piece.cloned()));
        };
        recording.opening.pieces.iter().for_each(|piece| change(0, &piece.id, Some(piece)));
        for (step, changes) in (1..).zip(recording.steps.iter().map(|step| &step.changes)) {
            changes.view.iter().try_for_each(|(key, value)| fields.take(step, key, value))?;
            changes.pieces.iter().for_each(|piece| change(step, &piece.id, Some(piece)));
            changes.gone.iter().for_each(|id| change(step, id, None));
        }
        for (step, board) in [&(0, opening.board.clone())].into_iter().chain(&fields.board.0) {
            if ![board.width, board.height].iter().all(|side| (1..=MAP_SIDE).contains(side)) {
                return damaged(*step, format!("a map is from 1 to {MAP_SIDE} cells each way"));
            }
        }
        Ok(Self { recording, opening, fields, pieces })
    }

    /// What it was made from.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The number of the last step.
    pub fn last(&self) -> usize {
        self.recording.steps.len()
    }

    /// All of the battle after a step. Its cost does not depend on which step that is.
    pub fn view(&self, step: usize) -> View {
        let mut view = self.opening.clone();
        self.fields.show(step, &mut view);
        view.pieces = self.pieces.iter().filter_map(|track| track.at(step)?.clone()).collect();
        view
    }

    /// What happened in a step.
    pub fn events(&self, step: usize) -> &[Event] {
        step.checked_sub(1).and_then(|place| self.recording.steps.get(place)).map_or(&[], |step| &step.events)
    }

    /// The turn that it is after a step.
    pub fn turn(&self, step: usize) -> i32 {
        self.fields.turn.at(step).copied().unwrap_or(self.opening.turn)
    }
}
