//! A step's events, set out in time: what moves when, and what is drawn. Times are in seconds at the normal pace.

use std::collections::BTreeMap;

use battle::view::{Effect, Likeness, Piece, Rgb, View};
use battle::{Event, Topic};
use eframe::egui::{Pos2, Vec2};
use serde::Deserialize;
use serde_json::Value as Json;

use super::tiling::{Tiling, heading};
use crate::sound::Cue;

/// The keys by which an event names the piece that acts.
const ACTORS: [&str; 4] = ["ship", "attacker", "unit", "owner"];
/// A move takes the first, the second more for each cell, and at most the third.
const MOVE_TIME: [f32; 3] = [0.14, 0.045, 0.55];
const GLIDE_TIME: f32 = 0.25;
/// Between the shots of a volley.
const SHOT_GAP: f32 = 0.16;
const FIGURE_TIME: f32 = 0.7;
/// The events past so many in one step are not drawn.
const MOST_EVENTS: usize = 2_000;

/// Where a colour comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Side(usize),
    Own(Rgb),
    Fire,
    Shield,
    Special,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Visual {
    /// The way that a piece went.
    Wake(Vec<Pos2>),
    Effect {
        effect: Effect,
        from: Option<Pos2>,
        is_miss: bool,
    },
    /// What a piece lost, and what its shields stopped.
    Figure {
        lost: f64,
        stopped: f64,
    },
    Wreck,
}

#[derive(Clone, Debug)]
pub struct Beat {
    pub start: f32,
    pub length: f32,
    pub at: Pos2,
    pub ink: Ink,
    pub sight: Visual,
}

/// Something to be heard.
#[derive(Clone)]
pub struct Noise {
    pub start: f32,
    pub cue: Cue,
    /// The piece that fires, with the key of its mount, since either may have a sound of its own.
    pub firer: Option<(Likeness, Option<String>)>,
}

/// One stretch of a piece's travels.
pub struct MoveSegment {
    pub start: f32,
    pub length: f32,
    pub way: Vec<Pos2>,
}

/// What happens to one piece.
#[derive(Default)]
pub struct PieceTimeline {
    pub legs: Vec<MoveSegment>,
    /// When its gauges change.
    pub hurt: Option<f32>,
    pub destroyed: Option<f32>,
}

#[derive(Default)]
pub struct Timeline {
    pub beats: Vec<Beat>,
    pub noises: Vec<Noise>,
    /// By the piece's id.
    pub parts: BTreeMap<String, PieceTimeline>,
    pub length: f32,
}

/// How long an effect lasts, and how far into that it arrives.
fn timing(effect: Effect) -> (f32, f32) {
    match effect {
        Effect::Beam => (0.35, 0.1),
        Effect::Cannon => (0.8, 0.35),
        Effect::Missile | Effect::Shell => (0.35, 0.35),
        Effect::Strike => (0.7, 0.5),
        Effect::Tether | Effect::Repair => (0.6, 0.15),
        Effect::Teleport => (0.5, 0.25),
        Effect::Explosion => (0.6, 0.1),
        _ => (0.4, 0.05),
    }
}

fn cue_of(effect: Effect, tiling: Tiling) -> Cue {
    match effect {
        Effect::Beam if !tiling.is_rectangular() => Cue::Beam,
        Effect::Beam | Effect::Shell => Cue::Shot,
        Effect::Cannon => Cue::Cannon,
        Effect::Missile | Effect::Strike => Cue::Missile,
        Effect::Explosion => Cue::Explosion,
        Effect::Shield => Cue::Shield,
        Effect::Repair => Cue::Repair,
        _ => Cue::Special,
    }
}

struct TimelineWriter<'a> {
    line: Timeline,
    tiling: Tiling,
    /// Each piece's side, and where it is by now.
    cast: BTreeMap<&'a str, (usize, Pos2)>,
    /// When the next thing may begin, and when the last shot lands.
    now: f32,
    impact: f32,
    /// Whether every piece acts together with the others, and so fires from where it ends the round.
    is_at_once: bool,
}

impl Timeline {
    /// `before` are the pieces as they were, and `view` has them as they are.
    pub fn of(events: &[Event], before: &[Piece], view: &View) -> Self {
        let tiling = Tiling::of(&view.board);
        let cast =
            view.pieces.iter().chain(before).map(|piece| (piece.id.as_str(), (piece.side, tiling.centre(piece.at))));
        let is_round = |event: &Event| event.kind == "round";
        let (events, is_at_once) =
            (events.get(..MOST_EVENTS).unwrap_or(events), events.iter().filter(|it| is_round(it)).count() > 1);
        let mut writer =
            TimelineWriter { line: Self::default(), tiling, cast: cast.collect(), now: 0.0, impact: 0.0, is_at_once };
        let pieces = || before.iter().chain(&view.pieces);
        match is_at_once {
            true => events.split(is_round).for_each(|round| writer.round(round, &pieces)),
            false => events.iter().for_each(|event| writer.voiced(event, pieces())),
        }
        // What no event accounts for, such as a jump that a special made.
        let start = (writer.now - GLIDE_TIME).max(0.0);
        for piece in &view.pieces {
            let end = tiling.centre(piece.at);
            if let Some(&(_, here)) = writer.cast.get(piece.id.as_str()).filter(|(_, here)| *here != end) {
                let part = writer.line.parts.entry(piece.id.clone()).or_default();
                let start = part.legs.last().map_or(start, |leg| start.max(leg.start + leg.length));
                part.legs.push(MoveSegment { start, length: GLIDE_TIME, way: vec![here, end] });
            }
        }
        let legs = writer.line.parts.values().flat_map(|part| &part.legs).map(|leg| leg.start + leg.length);
        let beats = writer.line.beats.iter().map(|beat| beat.start + beat.length);
        Self {
            length: legs.chain(beats).fold(if events.is_empty() { 0.0 } else { GLIDE_TIME }, f32::max),
            ..writer.line
        }
    }
}

impl TimelineWriter<'_> {
    /// A piece's id, or two numbers.
    fn spot(&self, value: Option<&Json>) -> Option<Pos2> {
        match value? {
            Json::String(id) => self.cast.get(id.as_str()).map(|(_, at)| *at),
            pair => {
                Some(self.tiling.point([pair.get(0)?.as_f64()?, pair.get(1)?.as_f64()?].map(|n| n.clamp(-1e5, 1e5))))
            }
        }
    }

    fn add(&mut self, start: f32, length: f32, at: Pos2, ink: Ink, sight: Visual) {
        let cue = match sight {
            Visual::Wake(ref way) => (way.len() > 1).then_some(Cue::Move),
            Visual::Effect { effect, .. } => Some(cue_of(effect, self.tiling)),
            Visual::Figure { lost, .. } => (lost > 0.0).then_some(Cue::Hit),
            Visual::Wreck => None,
        };
        self.line.noises.extend(cue.map(|cue| Noise { start, cue, firer: None }));
        self.line.beats.push(Beat { start, length, at, ink, sight });
    }

    /// Writes an event, and notes who made the first noise of it if that is a shot.
    fn voiced<'p>(&mut self, event: &Event, mut pieces: impl Iterator<Item = &'p Piece>) {
        let (first, text) = (self.line.noises.len(), |key: &str| event.data.get(key).and_then(Json::as_str));
        self.event(event);
        let is_shot = matches!(event.kind.as_str(), "shot" | "launch") || text("defender").is_some();
        if let Some(noise) = self.line.noises.get_mut(first).filter(|_| is_shot) {
            let firer = pieces.find(|piece| text("attacker").or(text("ship")) == Some(&piece.id));
            noise.firer = firer.map(|piece| (piece.likeness.clone(), text("weapon").map(str::to_owned)));
        }
    }

    /// All the moves of a round together, and then all its fire.
    fn round<'p, P: Iterator<Item = &'p Piece>>(&mut self, events: &[Event], pieces: &impl Fn() -> P) {
        let ship = |event: &Event| Some(event.data.get("ship")?.as_str()?.to_owned());
        let (mut start, mut ends) = (self.now, BTreeMap::new());
        for (event, id) in events.iter().filter_map(|event| Some((event, ship(event)?))) {
            self.now = ends.get(&id).copied().unwrap_or(start);
            self.impact = self.now;
            // A shot from elsewhere shows that a special has put the ship there.
            let jump = self.spot(event.data.get("from")).zip(self.cast.get(id.as_str()).copied());
            match (event.kind.as_str(), jump) {
                ("move", _) => self.voiced(event, pieces()),
                ("shot", Some((there, (side, here)))) if there != here => {
                    self.travel(&id, vec![here, there], Ink::Side(side));
                }
                _ => {}
            }
            ends.insert(id, self.now);
        }
        start = ends.into_values().fold(start, f32::max);
        (self.now, self.impact) = (start, start);
        let (mut end, mut firer) = (start, None);
        for event in events.iter().filter(|event| event.kind != "move") {
            if matches!(event.kind.as_str(), "shot" | "launch" | "arrival")
                && std::mem::replace(&mut firer, ship(event)) != firer
            {
                self.now = start;
            }
            self.voiced(event, pieces());
            end = end.max(self.now).max(self.impact);
        }
        (self.now, self.impact) = (end, end);
    }

    fn shoot(&mut self, effect: Effect, from: Option<Pos2>, at: Pos2, ink: Ink, is_miss: bool) {
        let (length, arrival) = timing(effect);
        self.add(self.now, length, at, ink, Visual::Effect { effect, from, is_miss });
        self.impact = self.now + arrival;
        self.now += if from.is_some() { arrival.max(SHOT_GAP) } else { arrival };
    }

    /// Where the last shot lands.
    fn burst(&mut self, effect: Effect, from: Option<Pos2>, at: Pos2, ink: Ink) {
        self.add(self.impact, timing(effect).0, at, ink, Visual::Effect { effect, from, is_miss: false });
    }

    fn part(&mut self, id: Option<&str>) -> Option<&mut PieceTimeline> {
        Some(self.line.parts.entry(id?.to_owned()).or_default())
    }

    fn travel(&mut self, id: &str, mut way: Vec<Pos2>, ink: Ink) -> Option<()> {
        way.dedup();
        let (end, [least, each, most]) = (*way.last()?, MOVE_TIME);
        let cells: f32 = way.iter().zip(way.iter().skip(1)).map(|(one, other)| one.distance(*other)).sum();
        let (start, length) = (self.now.max(self.impact), (least + each * cells).min(most));
        self.add(start, length, end, ink, Visual::Wake(way.clone()));
        self.part(Some(id))?.legs.push(MoveSegment { start, length, way });
        (self.now, self.impact) = (start + length, start + length);
        self.cast.get_mut(id).map(|(_, at)| *at = end)
    }

    fn event(&mut self, event: &Event) -> Option<()> {
        let (get, number) = (|key: &str| event.data.get(key), |key: &str| event.data.get(key).and_then(Json::as_f64));
        let actor = ACTORS.iter().find_map(|key| get(key)?.as_str().filter(|id| self.cast.contains_key(id)));
        let acting = actor.and_then(|id| self.cast.get(id).copied());
        let (ink, here) = (acting.map_or(Ink::Fire, |(side, _)| Ink::Side(side)), acting.map(|(_, at)| at));
        let (from, to, at) = (self.spot(get("from")), self.spot(get("to")), self.spot(get("at")).or(here));
        let (from, to, at) = match event.kind.as_str() {
            "shot" | "launch" if self.is_at_once => (here.or(from), self.spot(get("target")).or(to), at),
            "hit" | "destroyed" if self.is_at_once => (from, to, here.or(at)),
            _ => (from, to, at),
        };
        let is_miss = get("hit").is_some_and(|hit| *hit == false);
        if let Some(effect) = get("effect").and_then(|effect| Effect::deserialize(effect).ok()) {
            let ink = get("effect-colour").and_then(|rgb| Rgb::deserialize(rgb).ok()).map_or(Ink::Special, Ink::Own);
            let (from, at) = (self.spot(get("effect-from")), self.spot(get("effect-at"))?);
            self.now = self.now.max(self.impact);
            self.shoot(effect, from, at, ink, false);
            return Some(());
        }
        match (event.kind.as_str(), event.topic) {
            ("move" | "deploy" | "unload", _) => {
                let path =
                    get("path").and_then(Json::as_array).into_iter().flatten().filter_map(|cell| self.spot(Some(cell)));
                let start = from.or_else(|| self.spot(get("carrier"))).or(here);
                self.travel(actor?, start.into_iter().chain(path).chain(to).collect(), ink)?;
            }
            ("shot", _) => {
                let is_great = get("weapon-kind").is_some_and(|kind| *kind == "spinal");
                self.shoot(if is_great { Effect::Cannon } else { Effect::Beam }, from, to?, ink, is_miss);
            }
            ("launch", _) => self.shoot(Effect::Missile, from, from? + (to? - from?).normalized() * 0.9, ink, false),
            ("arrival", _) => {
                self.shoot(Effect::Missile, from, to.or_else(|| self.spot(get("target")))?, Ink::Fire, is_miss)
            }
            ("attack", _) => {
                self.now = self.now.max(self.impact);
                let effect = if number("range") > Some(1.0) { Effect::Shell } else { Effect::Beam };
                self.shoot(effect, from, to?, ink, false);
                let defender =
                    get("defender").and_then(|id| self.cast.get(id.as_str()?)).map(|(side, _)| Ink::Side(*side));
                if get("answered").is_some_and(|answered| *answered == true) {
                    self.shoot(Effect::Beam, to, from?, defender?, false);
                }
                self.now += SHOT_GAP;
            }
            ("hit" | "loss", _) => {
                let (lost, stopped) = (number("internal").or(number("lost"))?, number("absorbed").unwrap_or(0.0));
                let way = number("bearing").map_or(Vec2::ZERO, |way| heading(way as i32));
                if stopped > 0.0 {
                    self.burst(Effect::Shield, Some(at? + way), at?, Ink::Shield);
                }
                let impact = self.impact;
                self.add(impact, FIGURE_TIME, at?, ink, Visual::Figure { lost, stopped });
                self.part(actor)?.hurt.get_or_insert(impact);
            }
            ("harm", _) if let Some(lost) = number("lost") => {
                self.burst(Effect::Pulse, None, at?, Ink::Special);
                self.add(self.impact, FIGURE_TIME, at?, ink, Visual::Figure { lost, stopped: 0.0 });
            }
            ("destroyed", _) => {
                self.burst(Effect::Explosion, None, at?, Ink::Fire);
                let impact = self.impact;
                self.add(impact, 0.0, at?, ink, Visual::Wreck);
                self.now = self.now.max(impact + SHOT_GAP);
                self.part(actor)?.destroyed = Some(impact);
            }
            ("blast", _) => self.shoot(Effect::Explosion, None, at?, Ink::Fire, false),
            ("capture" | "sighted", _) => self.burst(Effect::Pulse, None, at?, ink),
            // A special that picks no effect still shows where it acted.
            (_, Topic::Special) => self.burst(Effect::Pulse, None, at?, Ink::Special),
            _ => {}
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use battle::Command;
    use game::{Loader, Selection};

    use super::*;

    #[test]
    fn in_a_turn_that_is_played_at_once_the_ships_set_off_together_and_end_where_they_are() {
        let game = Loader::default().load(&Selection::of(["distant-sectors"])).into_game().unwrap();
        let mut battle = game.start("first-contact", None).unwrap();
        let (before, mut events) = (battle.view(None).unwrap(), Vec::new());
        while battle.turn() < 2 {
            events.extend(battle.apply(&Command::Advance).unwrap());
        }
        let view = battle.view(None).unwrap();
        let line = Timeline::of(&events, &before.pieces, &view);
        let at_the_start = line.parts.values().filter(|part| part.legs.first().is_some_and(|leg| leg.start == 0.0));
        assert!(at_the_start.count() > before.pieces.len() / 2);
        for (piece, leg) in view.pieces.iter().filter_map(|it| Some((it, line.parts.get(&it.id)?.legs.last()?))) {
            assert_eq!(leg.way.last(), Some(&Tiling::of(&view.board).centre(piece.at)), "{}", piece.id);
        }
        assert!(line.noises.iter().any(|noise| noise.cue == Cue::Move));
    }

    #[test]
    fn in_a_whole_battle_every_piece_travels_from_where_it_was_to_where_it_is_and_each_effect_is_drawn() {
        let game = Loader::default().load(&Selection::of(["outer-rim"])).into_game().unwrap();
        let mut effects = Vec::new();
        for scenario in ["salvage-rights", "wall-and-cannon"] {
            let mut battle = game.start(scenario, None).unwrap();
            let mut before = battle.view(None).unwrap();
            while battle.ending().is_none() && battle.turn() < 7 {
                let (events, view) = (battle.apply(&Command::Advance).unwrap(), battle.view(None).unwrap());
                let (line, tiling) = (Timeline::of(&events, &before.pieces, &view), Tiling::of(&view.board));
                for old in &before.pieces {
                    let part = line.parts.get(&old.id);
                    let ends =
                        part.and_then(|part| Some([*part.legs.first()?.way.first()?, *part.legs.last()?.way.last()?]));
                    match view.pieces.iter().find(|new| new.id == old.id) {
                        Some(new) if new.at != old.at => {
                            assert_eq!(ends, Some([old.at, new.at].map(|at| tiling.centre(at))))
                        }
                        Some(_) => {}
                        None => assert!(part.is_some_and(|part| part.destroyed.is_some()), "{} vanishes", old.id),
                    }
                }
                let effect =
                    |beat: &Beat| if let Visual::Effect { effect, .. } = beat.sight { Some(effect) } else { None };
                effects.extend(line.beats.iter().filter_map(effect));
                before = view;
            }
        }
        let wanted = [
            Effect::Beam,
            Effect::Cannon,
            Effect::Missile,
            Effect::Explosion,
            Effect::Shield,
            Effect::Tether,
            Effect::Repair,
        ];
        assert_eq!(wanted.iter().find(|effect| !effects.contains(effect)), None);
    }
}
