//! Plays a step's timeline: where each piece is at this moment.

use std::collections::HashMap;

use battle::view::{Marker, Piece};
use eframe::egui::{Pos2, Ui, Vec2};

use super::pieces::{self, Placed};
use super::scene::BoardScene;
use super::tiling::Tiling;
use super::timeline::{MoveSegment, Noise, PieceTimeline, Timeline, Visual};

/// In seconds at the normal pace. A longer step, such as a whole army's turn, is hurried.
const LONGEST: f32 = 14.0;
const TURN_TIME: f32 = 0.15;
const FADE_TIME: f32 = 0.2;

#[derive(Default)]
pub struct Playback {
    /// The story and the step that are being shown.
    moment: Option<(u64, u64)>,
    /// The pieces and markers of the step before, and of this one.
    before: (Vec<Piece>, Vec<Marker>),
    after: (Vec<Piece>, Vec<Marker>),
    pub timeline: Timeline,
    /// How far into the timeline it is.
    pub time: f32,
    /// Those that have begun in this frame.
    pub noises: Vec<Noise>,
}

/// The point that is a part of the way along a line, and the way that the line goes there.
pub fn along(way: &[Pos2], part: f32) -> Option<(Pos2, Vec2)> {
    let stretches = || way.iter().zip(way.iter().skip(1));
    let mut left = part.clamp(0.0, 1.0) * stretches().map(|(one, other)| one.distance(*other)).sum::<f32>();
    for (&one, &other) in stretches() {
        if left <= one.distance(other) {
            return Some((one + (other - one).normalized() * left, (other - one).normalized()));
        }
        left -= one.distance(other);
    }
    Some((*way.last()?, Vec2::ZERO))
}

pub fn eased(part: f32) -> f32 {
    let part = part.clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

fn turned(from: Vec2, to: Vec2, part: f32) -> Vec2 {
    let angle = (to.dot(-from.rot90())).atan2(to.dot(from));
    Vec2::angled(from.angle() + angle * eased(part))
}

impl Playback {
    pub fn is_running(&self) -> bool {
        self.time < self.timeline.length
    }

    /// Moves on by a frame. Gives whether this is another story.
    pub fn advance(&mut self, ui: &Ui, stage: &BoardScene<'_>) -> bool {
        let last = self.moment.replace((stage.story, stage.step));
        let was = self.time;
        let is_new_story = last.is_none_or(|(story, _)| story != stage.story);
        if last != self.moment {
            let now = (stage.view.pieces.clone(), stage.view.markers.clone());
            self.before = std::mem::replace(&mut self.after, now);
            if is_new_story {
                self.before = (stage.before.unwrap_or_default().to_vec(), Vec::new());
            }
            self.timeline = Timeline::of(stage.events, &self.before.0, stage.view);
            self.time = if is_new_story && stage.before.is_none() { f32::INFINITY } else { 0.0 };
        } else {
            let hurry = |seconds: f32| self.timeline.length / seconds.max(0.001);
            let pace = (stage.pace * hurry(LONGEST).max(1.0)).max(stage.within.map_or(0.0, hurry));
            self.time += ui.input(|input| input.stable_dt).clamp(0.001, 0.25) * pace.max(0.01);
        }
        if !stage.pace.is_finite() || ui.style().animation_time == 0.0 {
            self.time = f32::INFINITY;
        }
        let frame = if last == self.moment && self.time.is_finite() { was..self.time } else { 0.0..0.0 };
        self.noises = self.timeline.noises.iter().filter(|noise| frame.contains(&noise.start)).cloned().collect();
        if self.is_running() {
            ui.ctx().request_repaint();
        }
        is_new_story
    }

    /// Where the last thing that has begun takes place.
    pub fn action(&self) -> Option<Pos2> {
        self.timeline.beats.iter().rev().find(|beat| beat.start <= self.time).map(|beat| beat.at)
    }

    /// Where pieces were destroyed in this step.
    pub fn wrecks(&self) -> impl Iterator<Item = Pos2> {
        self.timeline.beats.iter().filter(|beat| beat.sight == Visual::Wreck).map(|beat| beat.at)
    }

    /// The pieces as they are at this moment, with those that are yet to be destroyed.
    pub fn place<'a>(&'a self, pieces: &'a [Piece], tiling: Tiling) -> Vec<Placed<'a>> {
        let mut placed = pieces::place(pieces, tiling);
        if !self.is_running() {
            return placed;
        }
        let earlier = pieces::place(&self.before.0, tiling);
        let mut left: HashMap<&str, Placed<'_>> =
            earlier.iter().map(|drawn| (drawn.piece.id.as_str(), *drawn)).collect();
        let still = PieceTimeline::default();
        let part = |piece: &Piece| self.timeline.parts.get(&piece.id).unwrap_or(&still);
        for drawn in &mut placed {
            let part = part(drawn.piece);
            match left.remove(drawn.piece.id.as_str()) {
                Some(old) => *drawn = self.between(old, *drawn, part),
                None => {
                    *drawn = self.between(*drawn, *drawn, part);
                    drawn.opacity = eased((self.time - part.legs.first().map_or(0.0, |leg| leg.start)) / FADE_TIME);
                }
            }
        }
        for &old in earlier.iter().filter(|old| left.contains_key(old.piece.id.as_str())) {
            let (part, mut last) = (part(old.piece), old);
            last.at = part.legs.last().and_then(|leg| leg.way.last().copied()).unwrap_or(old.at);
            let end = part.destroyed.or(part.legs.last().map(|leg| leg.start + leg.length)).unwrap_or(0.0);
            placed
                .push(Placed { opacity: 1.0 - eased((self.time - end) / FADE_TIME), ..self.between(old, last, part) });
        }
        placed.retain(|drawn| drawn.opacity > 0.0);
        placed
    }

    fn between<'a>(&self, old: Placed<'a>, new: Placed<'a>, part: &PieceTimeline) -> Placed<'a> {
        let (time, end) = (self.time, part.legs.last().map_or(0.0, |leg| leg.start + leg.length));
        let has_changed = time >= part.hurt.unwrap_or(end);
        let mut now = Placed { piece: if has_changed { new.piece } else { old.piece }, ..new };
        let begun = part.legs.iter().enumerate().rfind(|(_, leg)| leg.start <= time);
        let mut ahead = old.ahead;
        match begun {
            None if part.legs.is_empty() => now.at = old.at.lerp(new.at, eased(time / FADE_TIME)),
            None => now = Placed { piece: now.piece, ..old },
            Some((index, MoveSegment { start, length, way })) => {
                let gone = eased((time - start) / length);
                let (at, course) = along(way, gone).unwrap_or((new.at, Vec2::ZERO));
                // A piece leaves its seat in one ring, and takes one in another.
                let seat = |drawn: Placed<'_>, cell: Option<&Pos2>| {
                    Some(drawn.at - *cell.unwrap_or(&drawn.at)).filter(|_| drawn.is_stacked).unwrap_or_default()
                };
                let leaving = if index == 0 { seat(old, way.first()) * (1.0 - gone) } else { Vec2::ZERO };
                let arriving = if index + 1 == part.legs.len() { seat(new, way.last()) * gone } else { Vec2::ZERO };
                (now.at, now.is_stacked) = (at + leaving + arriving, new.is_stacked && time >= end);
                now.radius = old.radius + (new.radius - old.radius) * gone;
                if course != Vec2::ZERO {
                    ahead = ahead.map(|ahead| turned(ahead, course, (time - start) / TURN_TIME));
                }
            }
        }
        now.ahead = match (ahead, new.ahead) {
            (Some(from), Some(to)) => Some(turned(from, to, (time - (end - TURN_TIME).max(0.0)) / TURN_TIME)),
            (_, to) => to,
        };
        now
    }

    /// Each thing in flight, and where it is at this moment.
    pub fn fly<'a>(&self, markers: &'a [Marker], tiling: Tiling) -> Vec<(&'a Marker, Pos2)> {
        let part = if self.is_running() { eased(self.time / self.timeline.length) } else { 1.0 };
        let is_same_flight = markers.len() >= self.before.1.len();
        let place = |(index, marker): (usize, &'a Marker)| {
            let at = tiling.point(marker.at);
            match self
                .before
                .1
                .get(index)
                .filter(|old| is_same_flight && (old.side, &old.name) == (marker.side, &marker.name))
            {
                Some(old) => Some((marker, tiling.point(old.at).lerp(at, part))),
                None => (part >= 1.0).then_some((marker, at)),
            }
        };
        markers.iter().enumerate().filter_map(place).collect()
    }
}
