//! The choices that an order offers one piece or side, and what each costs.

use content::pack::{Name, bare};
use content::{Text, text};

use super::script::lua_name;
use super::sentences::orders::Offer;
use super::view::Price;
use super::{Datum, Engine, resources};

impl Offer<'_> {
    /// The list that `choices-among` names, which is empty if nothing here has one.
    fn among<E: Engine>(&self, battle: &E, name: &Name) -> Vec<Name> {
        let (scene, content) = (self.scene(&Datum::Nil), &battle.scripts().content);
        let state = &battle.core().instances[self.instance].state;
        let remembered = state.iter().find(|(field, _)| *field == lua_name(name)).map(|(_, list)| match list {
            Datum::List(items) => items.iter().filter_map(Datum::text).cloned().collect(),
            _ => Vec::new(),
        });
        let param = || {
            let list = battle.wiring().attachments[self.instance].params.get(name.as_str())?.as_array()?;
            Some(list.iter().filter_map(|item| item.as_str()).map(Name::from).collect())
        };
        let of_type = || content.words(E::PIECES, battle.type_of(scene.piece()?), name);
        let of_faction = || content.words("factions", battle.faction_of(scene.side(battle))?, name);
        remembered.or_else(param).or_else(of_type).or_else(of_faction).unwrap_or_default()
    }

    /// As a player gives them.
    pub fn choices(&self, battle: &impl Engine) -> Vec<Name> {
        let spec = self.spec;
        let Some(among) = spec.choices_among.as_ref().map(|name| self.among(battle, name)) else {
            return spec.choices.clone();
        };
        if spec.has_open_choices() {
            return among;
        }
        let is_listed = |choice: &&Name| among.iter().any(|it| it == spec.chosen(choice) || it == bare(choice));
        spec.choices.iter().filter(is_listed).cloned().collect()
    }

    /// Whether it offers a choice, which for an entry is the whole id.
    pub(super) fn has_choice(&self, battle: &impl Engine, value: &Name) -> bool {
        self.spec.choices_among.is_none() || self.choices(battle).iter().any(|it| self.spec.chosen(it) == value)
    }

    pub(super) fn prices(&self, battle: &impl Engine, choices: &[Name]) -> Vec<Price> {
        let Some(cost) = &self.spec.sentence.limits.cost else { return Vec::new() };
        let price = |choice: &Name| {
            let value = self.spec.chosen(choice).into();
            let (scene, content) = (self.scene(&value), &battle.scripts().content);
            let each = cost.iter().map(|(id, amount)| {
                text!("{count} {name}", count = scene.number(battle, amount), name = resources::name(content, id))
            });
            let refusal = self.spec.sentence.limits.check(battle, &scene).err().map(|why| why.words(content));
            Price { choice: choice.to_string(), cost: Text::listed(each), refusal }
        };
        choices.iter().map(price).collect()
    }
}
