//! What may be ordered now, with which values, and why not. The screen, `play` and the computer all ask here.

use std::collections::BTreeSet;

use content::diagnostic::{Outcome, phrase};
use content::number::Fixed;
use content::pack::Name;

use super::limits::unless;
use super::{Hindrance, events, record};
use crate::actions::{self, Action, Choice, Mention, Party, Place, Scene};
use crate::story::Region;
use crate::{At, Datum, Engine, InstanceId, OrderSpec, PieceId, SideId, Takes, Thing};

/// No more values than this are listed for an order that takes several.
const MOST_VALUES: usize = 10_000;
const TARGET: Place = Place::Of(Party::Target);

/// One special's order, for a piece, a building or a side.
#[derive(Clone, Copy)]
pub struct Offer<'a> {
    pub instance: InstanceId,
    pub key: &'a Name,
    pub spec: &'a OrderSpec,
    pub to: Thing,
}

impl<'a> Offer<'a> {
    pub fn scene(&self, target: &'a Datum) -> Scene<'a> {
        Scene { target, ..Scene::of(self.instance, self.key, self.to) }
    }

    /// Whether it could be given now, with some value.
    pub fn is_ready(&self, battle: &impl Engine) -> Result<(), Hindrance> {
        self.spec.sentence.limits.check(battle, &self.scene(&Datum::Nil))?;
        let state = self.spec.sentence.conditions.state.as_ref();
        match self.spec.sentence.conditions.check(battle, &self.scene(&Datum::Nil)) {
            Err(Hindrance::While) if state.is_some_and(|state| state.of == Some(TARGET)) => Ok(()),
            checked => checked,
        }
    }

    /// Whether it may be given now with a value, as far as its sentence says. Its script may say more.
    pub fn allows<E: Engine>(&self, battle: &E, value: &Datum) -> Result<(), Hindrance> {
        let (sentence, scene) = (&self.spec.sentence, self.scene(value));
        sentence.limits.check(battle, &scene)?;
        unless(scene.choice().is_some_and(|choice| !self.has_choice(battle, choice)), Hindrance::Choice)?;
        scene.aims().try_for_each(|aim| self.may_aim(battle, &scene, aim))?;
        sentence.conditions.check(battle, &scene)?;
        unless(!self.has_room(battle, &scene), Hindrance::NoRoom)
    }

    /// The cells that it is aimed from, which for a side are those of all its pieces.
    fn origins(&self, battle: &impl Engine) -> Vec<At> {
        let Thing::Side(side) = self.to else {
            return self.scene(&Datum::Nil).at(battle, Place::OWN).into_iter().collect();
        };
        let pieces = battle.pieces().filter(|&piece| battle.side_of(piece) == side && battle.is_fielded(piece));
        pieces.map(|piece| battle.at(piece)).collect()
    }

    /// Whether one piece or cell of its value may be chosen.
    fn may_aim(&self, battle: &impl Engine, scene: &Scene<'_>, aim: Thing) -> Result<(), Hindrance> {
        let sentence = &self.spec.sentence;
        let at = match aim {
            Thing::Piece(piece) => battle.at(piece),
            Thing::Cell(at) => at,
            _ => return Ok(()),
        };
        let origins = self.origins(battle);
        let distance = Fixed::from(origins.iter().map(|&from| battle.distance(from, at)).min().unwrap_or(1001));
        unless(sentence.within.as_ref().is_some_and(|it| distance > scene.number(battle, it)), Hindrance::TooFar)?;
        unless(sentence.beyond.as_ref().is_some_and(|it| distance <= scene.number(battle, it)), Hindrance::TooNear)?;
        let is_in_line = || origins.iter().any(|&from| battle.has_line(from, at));
        unless(sentence.in_line == Some(true) && !is_in_line(), Hindrance::NoLine)?;
        let is_target = match (aim, sentence.target.as_deref()) {
            (Thing::Piece(piece), _) if !sentence.items.is_empty() && !battle.is_fielded(piece) => false,
            (Thing::Piece(piece), Some(target)) if self.spec.also_takes.is_empty() => target.fits(battle, scene, piece),
            (Thing::Piece(piece), Some(_)) => self.spec.target_of(Takes::Piece).fits(battle, scene, piece),
            (Thing::Cell(at), Some(Choice { on: Some(terrain), .. })) => battle.terrain_at(at) == Some(terrain),
            _ => true,
        };
        unless(!is_target, Hindrance::Target)
    }

    /// Whether the piece that it would put in a chosen cell, or in its own building, could stand there.
    fn has_room<E: Engine>(&self, battle: &E, scene: &Scene<'_>) -> bool {
        let cell = |place| if let Some(Thing::Cell(at)) = scene.spot(place) { Some(at) } else { None };
        self.spec.sentence.items.iter().all(|item| match item.actions.first() {
            Some(Action::Teleport(place)) if item.to.is_none() => scene
                .piece()
                .zip(cell(*place))
                .is_none_or(|(piece, at)| battle.at(piece) != at && battle.can_stand(piece, at)),
            Some(Action::Spawn(kind)) => cell(item.at.unwrap_or(Place::OWN)).is_none_or(|at| {
                scene
                    .entry(battle, E::PIECES, kind)
                    .is_some_and(|kind| battle.can_arrive(&kind, scene.side(battle), at))
            }),
            _ => true,
        })
    }

    /// The values that its sentence allows now, of the pieces that a side knows. An order that takes a number has no
    /// list of them, and one that takes a cell has one only if it says `within`. Each value of an order that takes
    /// several is a list.
    pub fn values(&self, battle: &impl Engine, side: SideId) -> Vec<Datum> {
        if self.is_ready(battle).is_err() {
            return Vec::new();
        }
        let mut values = self.candidates(battle, side, self.spec.takes);
        for &takes in &self.spec.also_takes {
            let more = self.candidates(battle, side, takes);
            let longer =
                |(value, next): (&Datum, &Datum)| self.scene(value).targets().iter().chain([next]).cloned().collect();
            let pairs = values.iter().flat_map(|value| more.iter().map(move |next| (value, next)));
            values = pairs.take(MOST_VALUES).map(longer).collect();
        }
        values.retain(|value| self.allows(battle, value).is_ok());
        values
    }

    /// What one of its values might be.
    pub(crate) fn candidates(&self, battle: &impl Engine, side: SideId, takes: Takes) -> Vec<Datum> {
        match takes {
            Takes::Nothing => vec![true.into()],
            Takes::Choice => self.choices(battle).iter().map(|choice| self.spec.chosen(choice).into()).collect(),
            Takes::Piece => {
                let is_known = |&piece: &PieceId| !battle.is_gone(piece.into()) && battle.knows_piece(side, piece);
                PieceId::all(battle.piece_count()).filter(is_known).map(Datum::from).collect()
            }
            Takes::Cell => {
                let Some(within) = &self.spec.sentence.within else { return Vec::new() };
                let (within, mut seen) =
                    (self.scene(&Datum::Nil).whole(battle, within).clamp(0, 1000), BTreeSet::new());
                let cells = self.origins(battle).into_iter().flat_map(|at| battle.cells_of(Region { at, within }));
                cells.filter(|&at| seen.insert(at)).map(|at| Thing::Cell(at).into()).collect()
            }
            Takes::Number | Takes::Integer => Vec::new(),
        }
    }

    /// The cells that it would act on, with a value.
    pub fn area(&self, battle: &impl Engine, value: &Datum) -> Vec<At> {
        let (scene, mut mentions, mut cells) = (self.scene(value), actions::Mentions::default(), Vec::new());
        mentions.items(&self.spec.sentence.items);
        for (_, mention) in &mentions.0 {
            let Mention::Choice(choice @ Choice { within: Some(within), .. }) = mention else { continue };
            let Some(at) = scene.at(battle, choice.of.unwrap_or(Place::OWN)) else { continue };
            let region = Region { at, within: scene.whole(battle, within).clamp(0, 1000) };
            cells.extend(battle.cells_of(region).into_iter().filter(|&cell| {
                choice.is_near(battle, &scene, cell) && choice.in_line.is_none_or(|it| it == battle.has_line(at, cell))
            }));
        }
        cells.extend(scene.at(battle, TARGET));
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

impl OrderSpec {
    /// The part of its `target` that is about one of its values: `on` is of a cell, and `tag` of a type, if it takes those.
    pub fn target_of(&self, takes: Takes) -> Choice {
        let mut target = self.sentence.target.as_deref().cloned().unwrap_or_default();
        if takes == Takes::Cell && !self.also_takes.is_empty() {
            return Choice { on: target.on, ..Choice::default() };
        }
        target.on.take_if(|_| takes != Takes::Cell && self.has(Takes::Cell));
        target.filter.tag.take_if(|_| self.choices_from.is_some());
        target
    }
}

/// Carries out the order with a key, for each of the instances that offer it and allow it. Gives those whose scripts
/// are to hear of it.
pub fn carry_out<E: Engine>(
    battle: &mut E,
    to: Thing,
    key: &str,
    value: &Datum,
    offering: &[InstanceId],
) -> Outcome<Vec<InstanceId>> {
    let mut heard = Vec::new();
    for &instance in offering {
        let special = battle.wiring().attachments[instance].special.clone();
        let Some((key, spec)) = special.orders.get_key_value(key) else { continue };
        let offer = Offer { instance, key, spec, to };
        if battle.core().instances[instance].is_silent || offer.allows(battle, value).is_err() {
            continue;
        }
        let (scene, limits) = (offer.scene(value), &spec.sentence.limits);
        limits.pay(battle, &scene);
        let works = limits.roll(battle, &scene);
        record::note(battle, instance, key, unless(!works, Hindrance::Chance));
        if works {
            events::run(battle, instance, &scene, "orders", &spec.sentence.items)?;
            heard.push(instance);
        } else {
            actions::tell(battle, &scene, "failed", phrase("{cause} fails."), |_| []);
        }
    }
    Ok(heard)
}
