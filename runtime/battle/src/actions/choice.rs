//! A choice of pieces: whom an action or a bonus is for, and what must be so for it.

use std::borrow::Cow;

use content::number::Fixed;
use content::pack::Name;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;

use super::scene::{Amount, Party, Place, Scene, health_of};
use crate::story::PieceFilter;
use crate::{At, Engine, PieceId, Thing, has_special};

/// The pieces that fit every field that is given.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Choice {
    /// Whose they are.
    pub are: Option<Relation>,
    /// Only those that are no further away than this, in cells.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-reads" = "within {}", "x-start" = 2))]
    pub within: Option<Amount>,
    /// Only those that are further away than this, in cells.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-reads" = "beyond {}"))]
    pub beyond: Option<Amount>,
    /// Where that is measured from: `self`, which is the default, `other`, `target` or a cell. With no `are` and no
    /// distance, it names the piece that is meant.
    #[schemars(extend("x-reads" = "of {}"))]
    pub of: Option<Place>,
    #[serde(flatten)]
    pub filter: PieceFilter,
    /// Only those that have this much of their structure or strength left, in percent.
    #[schemars(extend("x-reads" = "left with {} % health", "x-start" = {"max": 50}))]
    pub health: Option<MinMax>,
    /// Only those that have this much experience.
    #[schemars(extend("x-engine" = "ground"))]
    #[schemars(extend("x-reads" = "at a level of {}", "x-start" = {"min": 1}))]
    pub experience: Option<MinMax>,
    /// Only aircraft or, if false, only the others.
    #[schemars(extend("x-engine" = "ground"))]
    #[schemars(extend("x-reads" = "{in the air|on the ground}"))]
    pub flying: Option<bool>,
    /// Only those on this terrain.
    #[schemars(extend("x-ref" = "terrain"))]
    #[schemars(extend("x-reads" = "on {}"))]
    pub on: Option<Name>,
    /// Only those whose ground has this `height`.
    #[schemars(extend("x-engine" = "ground"))]
    #[schemars(extend("x-reads" = "at a height of {}", "x-start" = {"min": 1}))]
    pub height: Option<MinMax>,
    /// Only those whose ground is so, beside that of the owner or of `of`.
    #[schemars(extend("x-engine" = "ground"))]
    #[schemars(extend("x-reads" = "standing {}"))]
    pub stands: Option<Stands>,
    /// Only those that have cover against fire from the owner or from `of`. If false, only the others.
    #[schemars(extend("x-engine" = "ground"))]
    #[schemars(extend("x-reads" = "{in cover|out of cover}"))]
    pub covered: Option<bool>,
    /// Only those that terrain lets a shot reach from the owner or from `of`. If false, only the others.
    #[serde(rename = "in-line")]
    #[schemars(extend("x-reads" = "{in a clear line|out of line}"))]
    pub in_line: Option<bool>,
    /// Only those whose side is played so.
    #[serde(rename = "played-by")]
    #[schemars(extend("x-reads" = "played by {}"))]
    pub played_by: Option<PlayedBy>,
    /// Only those that have this special.
    #[schemars(extend("x-ref" = "specials"))]
    #[schemars(extend("x-reads" = "affected by {}"))]
    pub has: Option<Name>,
    /// Only those that do not have this special.
    #[schemars(extend("x-ref" = "specials"))]
    #[schemars(extend("x-reads" = "free of {}"))]
    pub lacks: Option<Name>,
    /// How many. With too few or too many, a `while` does not hold. An action takes the nearest, up to the `max`.
    #[schemars(extend("x-reads" = "numbering {}", "x-start" = {"max": 1}))]
    pub count: Option<MinMax>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Relation {
    /// Its own side's and its allies', but for the owner itself.
    Friends,
    /// Its enemies'.
    Enemies,
    /// Anyone's, and the owner too.
    Any,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Stands {
    /// Above it.
    Higher,
    /// Below it.
    Lower,
    /// At the same height.
    Level,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PlayedBy {
    /// A person, or a program through `play`.
    Person,
    /// One of the computer players.
    Computer,
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct MinMax {
    /// At least this.
    #[schemars(range(min = -100))]
    #[schemars(extend("x-reads" = "*at least* {}"))]
    pub min: Option<Amount>,
    /// At most this.
    #[schemars(range(min = -100))]
    #[schemars(extend("x-reads" = "*at most* {}"))]
    pub max: Option<Amount>,
}

impl MinMax {
    fn hold(&self, battle: &impl Engine, scene: &Scene<'_>, value: Fixed) -> bool {
        self.min.as_ref().is_none_or(|min| value >= scene.number(battle, min))
            && self.max.as_ref().is_none_or(|max| value <= scene.number(battle, max))
    }
}

/// A [`Choice`], for which `self`, `other` or `target` may stand.
#[derive(Clone, Deserialize)]
#[serde(from = "WordOrChoice")]
pub struct Pieces(pub Box<Choice>);

#[derive(Deserialize)]
#[serde(untagged)]
enum WordOrChoice {
    Word(Party),
    Choice(Box<Choice>),
}

impl From<WordOrChoice> for Pieces {
    fn from(written: WordOrChoice) -> Self {
        match written {
            WordOrChoice::Word(party) => Self(Box::new(Choice::of(party))),
            WordOrChoice::Choice(choice) => Self(choice),
        }
    }
}

impl JsonSchema for Pieces {
    fn schema_name() -> Cow<'static, str> {
        "Pieces".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = content::schema_of::<Choice>();
        schema["type"] = ["object", "string"].into();
        schema["x-words"] = Party::WORDS.into();
        schema.try_into().unwrap_or_else(|_| Choice::json_schema(generator))
    }
}

impl std::ops::Deref for Pieces {
    type Target = Choice;

    fn deref(&self) -> &Choice {
        &self.0
    }
}

impl Choice {
    pub fn of(party: Party) -> Self {
        Self { of: Some(Place::Of(party)), ..Self::default() }
    }

    pub fn has_distance(&self) -> bool {
        self.within.is_some() || self.beyond.is_some()
    }

    /// Whether it looks among the pieces, and does not only test one.
    pub fn looks_about(&self) -> bool {
        self.are.is_some() || self.has_distance() || self.count.is_some()
    }

    /// The one party that it means, if it names one.
    pub fn party(&self) -> Option<Place> {
        self.of.filter(|_| !self.looks_about())
    }

    /// Whether a piece fits, wherever `of` says that it is.
    pub fn fits(&self, battle: &impl Engine, scene: &Scene<'_>, piece: PieceId) -> bool {
        self.is_related(battle, scene, piece)
            && (!self.has_distance() || self.is_near(battle, scene, battle.at(piece)))
            && self.health.as_ref().is_none_or(|bounds| bounds.hold(battle, scene, health_of(battle, piece)))
            && self.flying.is_none_or(|flies| flies == battle.flies(piece))
            && self.on.as_ref().is_none_or(|terrain| battle.terrain_at(battle.at(piece)) == Some(terrain))
            && self.experience.as_ref().is_none_or(|it| it.hold(battle, scene, battle.actor(piece).experience.into()))
            && self
                .filter
                .side
                .as_ref()
                .is_none_or(|it| scene.side_named(battle, Some(it)) == Some(battle.side_of(piece)))
            && (!self.filter.is_particular() || self.filter.admits(&battle.actor(piece)))
            && self.height.as_ref().is_none_or(|it| it.hold(battle, scene, battle.height_at(battle.at(piece)).into()))
            && (!self.is_relative() || self.is_so_placed(battle, scene, piece))
            && self.played_by.is_none_or(|it| (it == PlayedBy::Person) == battle.core().is_held(battle.side_of(piece)))
            && self.has.as_ref().is_none_or(|special| has_special(battle, piece, special))
            && self.lacks.as_ref().is_none_or(|special| !has_special(battle, piece, special))
    }

    /// Whether it asks how a piece stands to another.
    pub fn is_relative(&self) -> bool {
        self.stands.is_some() || self.covered.is_some() || self.in_line.is_some()
    }

    /// A choice that tests only one piece does not compare it with itself, but with the owner or else with `other`.
    fn is_so_placed(&self, battle: &impl Engine, scene: &Scene<'_>, piece: PieceId) -> bool {
        let places = [self.of.unwrap_or(Place::OWN), Place::OWN, Place::Of(Party::Other)];
        let place = places.into_iter().find(|&it| self.looks_about() || scene.thing(it) != Some(piece.into()));
        let Some(from) = place.and_then(|place| scene.at(battle, place)) else { return false };
        let stands = || match battle.height_at(battle.at(piece)) - battle.height_at(from) {
            0 => Stands::Level,
            1.. => Stands::Higher,
            _ => Stands::Lower,
        };
        self.stands.is_none_or(|wanted| wanted == stands())
            && self.covered.is_none_or(|wanted| wanted == battle.has_cover(piece, from))
            && self.in_line.is_none_or(|wanted| wanted == battle.has_line(from, battle.at(piece)))
    }

    fn is_related(&self, battle: &impl Engine, scene: &Scene<'_>, piece: PieceId) -> bool {
        let is_enemy = || battle.teams().is_enemy(scene.side(battle), battle.side_of(piece));
        match self.are {
            None | Some(Relation::Any) => true,
            Some(Relation::Enemies) => is_enemy(),
            Some(Relation::Friends) => !is_enemy() && scene.own != Thing::Piece(piece),
        }
    }

    /// Whether a cell is at the distance that it asks for.
    pub fn is_near(&self, battle: &impl Engine, scene: &Scene<'_>, at: At) -> bool {
        let Some(centre) = scene.at(battle, self.of.unwrap_or(Place::OWN)) else { return false };
        let distance = Fixed::from(battle.distance(centre, at));
        self.within.as_ref().is_none_or(|most| distance <= scene.number(battle, most))
            && self.beyond.as_ref().is_none_or(|least| distance > scene.number(battle, least))
    }

    /// The living pieces that fit, in canonical order. Only those on the map are at any distance.
    fn among<'a>(&'a self, battle: &'a impl Engine, scene: &'a Scene<'_>) -> impl Iterator<Item = PieceId> + 'a {
        let party = self.party().map(|party| scene.thing(party));
        let pieces = match party {
            Some(Some(Thing::Piece(piece) | Thing::Mount(piece, _))) => piece.0..piece.0 + 1,
            Some(None) => 0..0,
            _ => 0..battle.piece_count(),
        };
        let is_meant = move |&piece: &PieceId| match party.flatten() {
            Some(Thing::Cell(at)) => battle.is_fielded(piece) && battle.at(piece) == at,
            Some(Thing::Side(side)) => battle.side_of(piece) == side && !battle.is_gone(piece.into()),
            _ if self.has_distance() => battle.is_fielded(piece),
            _ => !battle.is_gone(piece.into()),
        };
        pieces.map(PieceId).filter(is_meant).filter(|&piece| self.fits(battle, scene, piece))
    }

    /// The pieces that an action is done to.
    pub fn pick(&self, battle: &impl Engine, scene: &Scene<'_>) -> Vec<PieceId> {
        let mut pieces: Vec<PieceId> = self.among(battle, scene).collect();
        let Some(MinMax { min, max }) = &self.count else { return pieces };
        if min.as_ref().is_some_and(|min| (pieces.len() as i32) < scene.whole(battle, min)) {
            return Vec::new();
        }
        if let Some(max) = max {
            let centre = scene.at(battle, self.of.unwrap_or(Place::OWN));
            pieces.sort_by_key(|&piece| centre.map(|centre| battle.distance(centre, battle.at(piece))));
            pieces.truncate(scene.whole(battle, max).max(0) as usize);
        }
        pieces
    }

    /// As a `while`: whether the owner fits or, if it looks about, whether enough others do.
    pub fn holds(&self, battle: &impl Engine, scene: &Scene<'_>) -> bool {
        match (&self.count, scene.thing(self.of.unwrap_or(Place::OWN))) {
            (Some(count), _) => count.hold(battle, scene, (self.among(battle, scene).count() as i32).into()),
            (None, Some(Thing::Piece(piece))) if !self.looks_about() => self.fits(battle, scene, piece),
            _ => self.among(battle, scene).next().is_some(),
        }
    }
}
