//! What may be ordered now, with which values, and why not. The screen, `play` and the computer all ask here.

use content::diagnostic::{Outcome, phrase};
use content::number::Fixed;
use content::pack::Name;

use super::limits::unless;
use super::{Hindrance, events, record};
use crate::actions::{self, Action, Choice, Mention, Party, Place, Scene};
use crate::story::Region;
use crate::{At, Datum, Engine, InstanceId, OrderSpec, PieceId, SideId, Takes, Thing};

const TARGET: Place = Place::Of(Party::Target);

/// One special's order, for a piece or a building.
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
        if let Some((from, at)) = scene.at(battle, Place::OWN).zip(scene.at(battle, TARGET)) {
            let distance = Fixed::from(battle.distance(from, at));
            unless(sentence.within.as_ref().is_some_and(|it| distance > scene.number(battle, it)), Hindrance::TooFar)?;
            unless(
                sentence.beyond.as_ref().is_some_and(|it| distance <= scene.number(battle, it)),
                Hindrance::TooNear,
            )?;
            unless(sentence.in_line == Some(true) && !battle.has_line(from, at), Hindrance::NoLine)?;
        }
        let is_target = match (value, sentence.target.as_deref()) {
            (Datum::Thing(Thing::Piece(piece)), _) if !sentence.items.is_empty() && !battle.is_fielded(*piece) => false,
            (Datum::Thing(Thing::Piece(piece)), Some(target)) => target.fits(battle, &scene, *piece),
            (Datum::Thing(Thing::Cell(at)), Some(Choice { on: Some(terrain), .. })) => {
                battle.terrain_at(*at) == Some(terrain)
            }
            _ => true,
        };
        unless(!is_target, Hindrance::Target)?;
        sentence.conditions.check(battle, &scene)?;
        unless(!self.has_room(battle, &scene), Hindrance::NoRoom)
    }

    /// Whether the piece that it would put in a chosen cell, or in its own building, could stand there.
    fn has_room<E: Engine>(&self, battle: &E, scene: &Scene<'_>) -> bool {
        let cell = |place| if let Some(Thing::Cell(at)) = scene.thing(place) { Some(at) } else { None };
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
    /// list of them, and one that takes a cell has one only if it says `within`.
    pub fn values(&self, battle: &impl Engine, side: SideId) -> Vec<Datum> {
        let (spec, scene) = (self.spec, self.scene(&Datum::Nil));
        let mut values: Vec<Datum> = match spec.takes {
            _ if self.is_ready(battle).is_err() => Vec::new(),
            Takes::Nothing => vec![true.into()],
            Takes::Choice => spec.choices.iter().map(|choice| spec.chosen(choice).into()).collect(),
            Takes::Piece => {
                let is_known = |&piece: &PieceId| !battle.is_gone(piece.into()) && battle.knows_piece(side, piece);
                PieceId::all(battle.piece_count()).filter(is_known).map(Datum::from).collect()
            }
            Takes::Cell => {
                let reach = spec.sentence.within.as_ref().map(|within| scene.whole(battle, within).clamp(0, 1000));
                let region = scene.at(battle, Place::OWN).zip(reach).map(|(at, within)| Region { at, within });
                region.into_iter().flat_map(|region| battle.cells_of(region)).map(|at| Thing::Cell(at).into()).collect()
            }
            Takes::Number | Takes::Integer => Vec::new(),
        };
        values.retain(|value| self.allows(battle, value).is_ok());
        values
    }

    /// The cells that it would act on, with a value.
    pub fn area(&self, battle: &impl Engine, value: &Datum) -> Vec<At> {
        let (scene, mut mentions, mut cells) = (self.scene(value), actions::Mentions::default(), Vec::new());
        mentions.items(&self.spec.sentence.items);
        for (_, mention) in &mentions.0 {
            let Mention::Choice(choice @ Choice { within: Some(within), .. }) = mention else { continue };
            let Some(at) = scene.at(battle, choice.of.unwrap_or(Place::OWN)) else { continue };
            let region = Region { at, within: scene.whole(battle, within).clamp(0, 1000) };
            cells.extend(battle.cells_of(region).into_iter().filter(|&cell| choice.is_near(battle, &scene, cell)));
        }
        cells.extend(scene.at(battle, TARGET));
        cells.sort_unstable();
        cells.dedup();
        cells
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
