//! Specials that are part of a piece: components, which take room and can be knocked out, and whatever else lasts
//! from one battle of a campaign to the next.

use content::number::Fixed;
use content::pack::Name;
use schemars::JsonSchema;
use serde::Deserialize;

use super::actions::{Amount, Scene};
use super::{Attachment, Datum, Engine, InstanceId, Modifier, Owner, PieceId};

/// What makes a special a component.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Component {
    /// How much of a piece's `room` it takes.
    #[serde(default = "one")]
    #[schemars(range(min = 0))]
    pub room: i32,
    /// What a yard asks for it, and what a formula can add to a piece's price.
    #[serde(default)]
    #[schemars(range(min = 0), extend("x-unit" = "points"))]
    pub price: i32,
    /// How likely it is to be knocked out each time that its piece is damaged, from 0 to 1.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub knock_out: Fixed,
}

fn one() -> i32 {
    1
}

/// How a special lasts from battle to battle.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Lasting {
    /// What the player reads of it between battles. `{skill}` stands for that field of its `state`.
    pub text: Option<String>,
    /// The fields of its `state` that go back to their starting values when the piece is repaired.
    pub mended: Vec<Name>,
}

/// A piece has been damaged, which may cost it this component.
pub(crate) fn endanger<E: Engine>(battle: &mut E, instance: InstanceId, piece: PieceId) {
    let special = battle.wiring().attachments[instance].special.clone();
    let (core, chance) = (battle.core_mut(), special.sentences.knock_out);
    let is_at_risk = core.instances[instance].owner == Owner::Piece(piece) && !core.instances[instance].is_silent;
    if is_at_risk && !core.is_rehearsal && core.dice.chance(super::api::SPECIAL_ROLL, chance) {
        let scene = Scene::of(instance, &special.id, piece.into());
        crate::actions::tell(battle, &scene, "knocked-out", "{cause} of {piece} is knocked out.", |_| {
            [("piece", Datum::piece(piece))]
        });
        battle.keep_to(battle.side_of(piece), !battle.shows_details());
        knock_out(battle, &[instance]);
    }
}

/// Has instances work no more.
pub fn knock_out<E: Engine>(battle: &mut E, instances: &[InstanceId]) {
    super::joining::take_instances(battle, instances);
    super::sentences::follow_position(battle);
}

impl Attachment {
    /// If it is a component, the changes that it always makes to its own piece, each with the place of its figure.
    pub fn fixed_changes(&self) -> Vec<(usize, Modifier)> {
        let number = |amount: &Amount| match amount {
            Amount::Number(number) => Some(*number),
            Amount::Named(name) => Fixed::from_f64(self.params.get(name.as_str())?.as_f64()?),
        };
        let bonuses = self.special.sentences.bonuses.iter().filter(|ready| {
            let (bonus, conditions) = (&ready.bonus, &ready.bonus.conditions);
            let has_conditions =
                conditions.state.is_some() || conditions.variables.is_some() || conditions.during.is_some();
            self.special.component.is_some() && bonus.to.is_none() && bonus.against.is_none() && !has_conditions
        });
        let changes = bonuses.flat_map(|ready| ready.changes()).map(|(figure, change)| {
            let (add, mul, group) = change.parts();
            let (add, mul) = (add.and_then(number).unwrap_or_default(), mul.and_then(number).unwrap_or(Fixed::ONE));
            (figure, Modifier { add, mul, group: group.cloned() })
        });
        changes.collect()
    }
}
