//! Who and what an action is about, and the numbers that it names.

use std::borrow::Cow;

use content::number::{Fixed, narrow};
use content::pack::Name;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use crate::{Arms, At, Datum, Engine, InstanceId, Modifier, PieceId, SideId, Thing};

/// What `self`, `other` and `target` stand for while a sentence or a scenario's event is read.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The special that has the sentence.
    pub instance: Option<InstanceId>,
    /// The key of the sentence, or of the scenario's event.
    pub key: &'a Name,
    /// The piece, side or building that it acts for. The battle, in a scenario's event.
    pub own: Thing,
    pub other: Option<PieceId>,
    /// The value of an order.
    pub target: &'a Datum,
    /// The damage of the hit that set it off.
    pub dealt: Fixed,
    /// In a fight, the attacks of the piece that it is about and of that one's enemy.
    pub arms: Arms,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Party {
    #[serde(rename = "self")]
    Own,
    Other,
    Target,
}

impl Party {
    pub const WORDS: [&str; 3] = ["self", "other", "target"];

    pub fn named(word: &str) -> Option<Self> {
        Self::WORDS.iter().position(|known| *known == word).map(|place| [Self::Own, Self::Other, Self::Target][place])
    }

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

/// `self`, `other`, `target` or a cell.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Place {
    Of(Party),
    Cell(At),
}

impl Place {
    pub const OWN: Self = Self::Of(Party::Own);
}

/// A number, or the name of one.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Amount {
    Number(Fixed),
    Named(Name),
}

macro_rules! written_as {
    ($type:ty, $schema:tt) => {
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

written_as!(Amount, {
    "type": ["number", "string"], "x-form": "any", "x-amount": true, "minimum": -1_000_000, "maximum": 1_000_000,
});
written_as!(Place, {
    "type": ["string", "array"], "x-form": "any", "x-place": true, "pattern": "^(self|other|target)$",
    "examples": Party::WORDS, "items": {"type": "integer"}, "minItems": 2, "maxItems": 2,
});

/// The numbers that every piece has in play, beside the fields of its type.
pub const LIVE_FIELDS: [&str; 5] = ["health", "left", "lost", "experience", "height"];

/// The parts of the name of a number, such as `-other.health`.
pub struct AmountName<'a> {
    pub is_negative: bool,
    pub party: Option<Party>,
    pub field: &'a str,
}

impl<'a> AmountName<'a> {
    pub fn of(name: &'a str) -> Self {
        let (is_negative, name) = name.strip_prefix('-').map_or((false, name), |rest| (true, rest));
        let owned = name.split_once('.').and_then(|(party, field)| Some((Some(Party::named(party)?), field)));
        let (party, field) = owned.unwrap_or((None, name));
        Self { is_negative, party, field }
    }
}

impl<'a> Scene<'a> {
    pub fn of_scenario(key: &'a Name) -> Self {
        let (own, target) = (Thing::Battle, &Datum::Nil);
        Self { instance: None, key, own, other: None, target, dealt: Fixed::ZERO, arms: Arms::default() }
    }

    pub fn of(instance: InstanceId, key: &'a Name, own: Thing) -> Self {
        Self { instance: Some(instance), own, ..Self::of_scenario(key) }
    }

    /// Words that the special or the scenario has.
    pub fn words(&self, battle: &impl Engine, words: &str) -> content::Text {
        self.instance
            .map_or_else(|| battle.scenario_text(words), |it| battle.wiring().attachments[it].special.text(words))
    }

    pub fn piece(&self) -> Option<PieceId> {
        if let Thing::Piece(piece) = self.own { Some(piece) } else { None }
    }

    /// The values of an order, of which there may be several.
    pub fn targets(&self) -> &'a [Datum] {
        if let Datum::List(values) = self.target { values } else { std::slice::from_ref(self.target) }
    }

    /// What was chosen from a list.
    pub fn choice(&self) -> Option<&'a Name> {
        self.targets().iter().find_map(Datum::text)
    }

    /// The pieces and the cells that were chosen.
    pub fn aims(&self) -> impl Iterator<Item = Thing> + use<'a> {
        self.targets().iter().filter_map(|value| if let Datum::Thing(thing) = value { Some(*thing) } else { None })
    }

    /// Of an order that takes both a piece and a cell, the `target` is here the piece.
    pub fn thing(&self, place: Place) -> Option<Thing> {
        match place {
            Place::Cell(at) => Some(Thing::Cell(at)),
            Place::Of(Party::Own) => Some(self.own),
            Place::Of(Party::Other) => self.other.map(Thing::Piece),
            Place::Of(Party::Target) => self.aims().min_by_key(|aim| matches!(aim, Thing::Cell(_))),
        }
    }

    /// As [`Self::thing`], where a place is wanted. The `target` is then the cell.
    pub fn spot(&self, place: Place) -> Option<Thing> {
        let cell = self.aims().find(|aim| place == Place::Of(Party::Target) && matches!(aim, Thing::Cell(_)));
        cell.or_else(|| self.thing(place))
    }

    pub fn at(&self, battle: &impl Engine, place: Place) -> Option<At> {
        match self.spot(place)? {
            Thing::Piece(piece) | Thing::Mount(piece, _) => Some(battle.at(piece)),
            Thing::Cell(at) => Some(at),
            Thing::Battle | Thing::Side(_) => None,
        }
    }

    fn side_of(battle: &impl Engine, thing: Thing) -> Option<SideId> {
        match thing {
            Thing::Piece(piece) | Thing::Mount(piece, _) => Some(battle.side_of(piece)),
            Thing::Side(side) => Some(side),
            Thing::Cell(at) => battle.owner_at(at).flatten(),
            Thing::Battle => Some(SideId(0)),
        }
    }

    /// The side that it acts for, which in a scenario's event is the first.
    pub fn side(&self, battle: &impl Engine) -> SideId {
        Self::side_of(battle, self.own).unwrap_or_default()
    }

    /// The side with a key, or that of `self`, `other` or `target`. Without a name, its own.
    pub fn side_named(&self, battle: &impl Engine, name: Option<&Name>) -> Option<SideId> {
        let of_party = |party| Self::side_of(battle, self.thing(Place::Of(party))?);
        let side = match name {
            None => of_party(Party::Own),
            Some(name) => {
                let keyed = SideId::all(battle.side_count()).find(|&side| battle.side_key(side) == name);
                keyed.or_else(|| of_party(Party::named(name)?))
            }
        };
        side.filter(|side| side.0 < battle.side_count())
    }

    /// The whole id of an entry that an action names, which `target` leaves to the order's choice.
    pub fn entry(&self, battle: &impl Engine, kind: &str, id: &Name) -> Option<Name> {
        if id != Party::Target.word() {
            return Some(id.clone());
        }
        let (content, chosen) = (&battle.scripts().content, self.choice()?);
        let (kind, home) = (content.kind(kind)?, battle.core().instances[self.instance?].special.split_once(':')?.0);
        let found = kind.entry(chosen).or_else(|| kind.entry(&format!("{home}:{chosen}")));
        found.or_else(|| content.find_entry(kind, chosen).ok()).map(|entry| entry.id.clone())
    }

    /// A name that stands for nothing here counts as 0.
    #[inline]
    pub fn number(&self, battle: &impl Engine, amount: &Amount) -> Fixed {
        match amount {
            Amount::Number(number) => *number,
            Amount::Named(name) => {
                let name = AmountName::of(name);
                let number = self.named_number(battle, &name).unwrap_or_default();
                (if name.is_negative { -number } else { number }).clamp(-Modifier::LARGEST, Modifier::LARGEST)
            }
        }
    }

    pub fn whole(&self, battle: &impl Engine, amount: &Amount) -> i32 {
        narrow(self.number(battle, amount).round())
    }

    fn named_number<E: Engine>(&self, battle: &E, name: &AmountName<'_>) -> Option<Fixed> {
        let param = self.instance.and_then(|instance| battle.wiring().attachments[instance].params.get(name.field));
        let content = &battle.scripts().content;
        match (name.party, name.field, param) {
            (None, _, Some(param)) => Fixed::from_f64(param.as_f64()?),
            (None, "dealt", _) => Some(self.dealt),
            (None, "target", _) => self.targets().iter().find_map(Datum::number),
            (Some(Party::Target), field, _) if self.choice().is_some() => {
                let orders = &battle.wiring().attachments[self.instance?].special.orders;
                let kind = orders.get(self.key)?.choices_from.as_deref().unwrap_or(E::PIECES);
                content.number(kind, &self.entry(battle, kind, &Party::Target.word().into())?, field)
            }
            (party, field, _) => {
                let Thing::Piece(piece) = self.thing(Place::Of(party.unwrap_or(Party::Own)))? else { return None };
                let (left, whole) = battle.health(piece);
                match field {
                    _ if let Some(number) = content.number(E::PIECES, battle.type_of(piece), field) => Some(number),
                    "health" => Some(health_of(battle, piece)),
                    "height" => Some(battle.height_at(battle.at(piece)).into()),
                    "left" => Some(left),
                    "lost" => Some(whole - left),
                    "experience" => Some(battle.actor(piece).experience.into()),
                    _ => None,
                }
            }
        }
    }
}

/// In percent.
pub fn health_of(battle: &impl Engine, piece: PieceId) -> Fixed {
    let (left, whole) = battle.health(piece);
    left * 100 / whole.max(Fixed::ONE)
}
