//! What a schema cannot check of a special's sentences.

use std::collections::BTreeSet;

use content::diagnostic::{Code, Diagnostic, suggestion};
use content::pack::Name;
use content::{Content, Typed};

use super::{Bonus, Conditions, SpecialEvent, When};
use crate::actions::{Action, ActionLint, ActionSpec, Mentions, Parties, Place};
use crate::script::yaml_name;
use crate::story::{EntryPlace, lint_condition};
use crate::{Engine, OrderFor, OrderSpec, Per, SpecialKind, Takes};

pub fn lint<E: Engine>(content: &Content, special: Typed<'_, SpecialKind>, diagnostics: &mut Vec<Diagnostic>) {
    let (spot, parties) = (
        EntryPlace::of(content, special.entry),
        Parties { params: Some(&special.fields.params), ..Parties::default() },
    );
    let mut lint =
        SentenceLint { content, special, pieces: E::PIECES, needs_terrain: E::HAS_BUILDINGS, parties, diagnostics };
    special.bonuses.iter().for_each(|(key, bonus)| lint.bonus::<E>(&spot.under("bonuses").under(key), bonus));
    special.events.iter().for_each(|(key, event)| lint.event::<E>(&spot.under("events").under(key), key, event));
    special.orders.iter().for_each(|(key, order)| lint.order(&spot.under("orders").under(key), order));
    let mut keys = BTreeSet::new();
    let named = [
        ("bonuses", Vec::from_iter(special.bonuses.keys())),
        ("events", special.events.keys().collect()),
        ("orders", special.orders.keys().collect()),
    ];
    for (section, key) in named.iter().flat_map(|(section, keys)| keys.iter().map(move |key| (section, key))) {
        if !keys.insert(key) {
            lint.complain(
                &spot.under(section).under(key),
                format!("this special has two sentences called `{key}`"),
                "give each a name of its own",
            );
        }
    }
}

struct SentenceLint<'a, 'b> {
    content: &'a Content,
    special: Typed<'a, SpecialKind>,
    pieces: &'static str,
    needs_terrain: bool,
    parties: Parties<'a>,
    diagnostics: &'b mut Vec<Diagnostic>,
}

impl<'a> SentenceLint<'a, '_> {
    fn complain(&mut self, spot: &EntryPlace<'_>, message: impl Into<String>, help: &str) {
        self.diagnostics.push(spot.blame_key(Diagnostic::error(Code::BadEvent, message).help(help)));
    }

    fn parts(
        &mut self,
        spot: &EntryPlace<'_>,
        parties: Parties<'_>,
        mentions: &Mentions<'_>,
        conditions: &Conditions,
        items: &[ActionSpec],
    ) {
        let lint =
            ActionLint { content: self.content, pieces: self.pieces, needs_terrain: self.needs_terrain, parties };
        lint.mentions(spot, mentions, self.diagnostics);
        items
            .iter()
            .enumerate()
            .for_each(|(place, item)| lint.item(&spot.under("do").under(place), item, self.diagnostics));
        conditions
            .variables
            .iter()
            .for_each(|condition| lint_condition(&spot.under("if"), condition, self.diagnostics));
    }

    fn bonus<E: Engine>(&mut self, spot: &EntryPlace<'_>, bonus: &Bonus) {
        let is_fought =
            |name: &Name| E::FIGURES.iter().any(|figure| figure.is_fought && yaml_name(figure.name) == *name);
        let standing = bonus.modify.keys().find(|name| !is_fought(name)).or(bonus.status.as_ref());
        if let Some(name) = standing.filter(|_| bonus.against.is_some()) {
            let fought = E::FIGURES.iter().filter(|figure| figure.is_fought).map(|figure| yaml_name(figure.name));
            let help =
                format!("`against` goes with {}; for the rest, use `while`", content::diagnostic::quoted(fought));
            self.complain(&spot.under("against"), format!("`{name}` is the same whoever the enemy is"), &help);
        }
        if let Some((name, (field, _))) = standing.zip(bonus.attacks.given().next()) {
            let message = format!("`{name}` is the same whatever attack is made");
            self.complain(
                &spot.under(field),
                message,
                "this goes with `attack`, `defence`, `damage` and `damage-taken`",
            );
        }
        if bonus.seen_by.is_some() && bonus.status.as_ref().is_none_or(|status| status != "hidden") {
            self.complain(
                &spot.under("seen-by"),
                "this bonus hides nothing, so it has no `seen-by`",
                "add `status: hidden`",
            );
        }
        if bonus.to.as_ref().is_some_and(|to| to.count.is_some()) {
            self.complain(
                &spot.under("to").under("count"),
                "a bonus is for every piece that fits",
                "leave out `count`",
            );
        }
        self.parts(
            spot,
            Parties { has_other: standing.is_none(), ..self.parties },
            &bonus.mentions(),
            &bonus.conditions,
            &[],
        );
    }

    fn event<E: Engine>(&mut self, spot: &EntryPlace<'_>, key: &Name, event: &SpecialEvent) {
        let has_other = event.when.has_other() || event.who.is_some();
        if event.when == When::Captures && !E::HAS_BUILDINGS {
            let message = format!("nothing is captured in a {} battle", E::api().name);
            self.complain(
                &spot.under("when"),
                message,
                "for a ship that reaches a place, use `when: moves` with `while: {on: TERRAIN}`",
            );
        }
        if event.when == When::Joined && !E::HAS_BUILDINGS {
            self.complain(&spot.under("when"), "ships do not join one another", "this is for units on the ground");
        }
        if let Some((field, _)) = event.attacks.given().next().filter(|_| !event.when.is_of_a_fight()) {
            let help = "it goes with an attack, a hit or a kill";
            self.complain(&spot.under(field), format!("no attack is made here, so there is no `{field}`"), help);
        }
        if event.when == When::Steps && !E::HAS_BUILDINGS {
            self.complain(&spot.under("when"), "a ship's move has no steps to wait for", "use `when: moves`");
        }
        if event.who.is_some() && !event.when.happens_to_anyone() {
            self.complain(
                &spot.under("who"),
                "this happens only to the owner, so it has no `who`",
                "to act on others, use `to` under `do`",
            );
        }
        if event.against.is_some() && !has_other {
            self.complain(
                &spot.under("against"),
                "there is no `other` here to be against",
                "to test the owner, use `while`",
            );
        }
        let is_limited = event.limits.uses.is_some() || event.limits.cooldown.is_some() || event.limits.cost.is_some();
        let is_certain = !is_limited
            && event.limits.chance.is_none()
            && event.conditions.state.is_none()
            && event.against.is_none()
            && event.attacks.given().next().is_none();
        if let Some(place) = event.items.iter().position(|item| is_certain && self.sets_off::<E>(event, item)) {
            let help = "give it some `uses` or a `cooldown`, or have something else set it off";
            self.complain(
                &spot.under("do").under(place),
                format!("the event `{key}` would set itself off for ever"),
                help,
            );
        }
        let parties = Parties { has_other, has_dealt: event.when.has_dealt(), ..self.parties };
        self.parts(spot, parties, &event.mentions(), &event.conditions, &event.items);
    }

    /// Whether an item of an event makes the very thing happen that the event waits for.
    fn sets_off<E: Engine>(&self, event: &SpecialEvent, item: &ActionSpec) -> bool {
        let is_to_self = item.to.as_ref().is_none_or(|to| to.party() == Some(Place::OWN)) && event.who.is_none();
        let id = &self.special.entry.id;
        let has_it = |kind: &Name| {
            let kinds = self.content.kind(E::PIECES);
            let json = kinds.and_then(|kinds| Some(self.content.json(kinds, kinds.entry(kind)?))).unwrap_or_default();
            json["specials"]
                .as_object()
                .into_iter()
                .flatten()
                .any(|(key, it)| it["special"].as_str().unwrap_or(key) == id)
        };
        item.actions.iter().any(|action| match (event.when, action) {
            (When::Damaged, Action::Damage(_) | Action::Hit(_)) => is_to_self,
            (When::Attacks, Action::Attack(_)) => is_to_self,
            (When::Arrives, Action::Spawn(kind)) => event.who.is_none() && has_it(kind),
            (When::Given, Action::Spawn(_)) => item.with.iter().flatten().any(|special| special == id),
            _ => false,
        })
    }

    /// Something must have the list that an order's choices are among.
    fn list(&mut self, spot: &EntryPlace<'_>, name: &Name) {
        let kinds = [self.pieces, "factions"].into_iter().filter_map(|kind| self.content.kind(kind));
        let own = self.special.params.0.keys().map(String::as_str).chain(self.special.state.keys().map(Name::as_str));
        let known: Vec<&str> = own.chain(kinds.flat_map(content::Kind::list_fields)).collect();
        if !known.contains(&name.as_str()) {
            let message = format!("`{name}` is not a list of the special's, of a piece's type or of a faction");
            let problem = Diagnostic::error(Code::UnknownName, message).maybe_help(suggestion(name, known));
            self.diagnostics.push(spot.blame(problem));
        }
    }

    fn order(&mut self, spot: &EntryPlace<'_>, order: &'a OrderSpec) {
        let (sentence, is_aimed) = (&order.sentence, order.has(Takes::Piece) || order.has(Takes::Cell));
        let aims = [
            ("within", sentence.within.is_some()),
            ("beyond", sentence.beyond.is_some()),
            ("in-line", sentence.in_line.is_some()),
            ("target", sentence.target.is_some() && !order.has(Takes::Choice)),
        ];
        for (field, _) in aims.into_iter().filter(|(_, is_given)| *is_given && !is_aimed) {
            let message = format!("this order is not aimed at anything, so it has no `{field}`");
            self.complain(&spot.under(field), message, "give it `takes: piece` or `takes: cell`");
        }
        let count = |sorts: &[Takes]| order.all_takes().filter(|takes| sorts.contains(takes)).count();
        let is_muddled =
            count(&[Takes::Nothing]) > 0 || count(&[Takes::Choice]) > 1 || count(&[Takes::Number, Takes::Integer]) > 1;
        if is_muddled && !order.also_takes.is_empty() {
            let help = "`takes` is the first value; there can be one choice, one number, and pieces and cells";
            self.complain(&spot.under("also-takes"), "an order cannot take these values together", help);
        }
        if order.recipient == OrderFor::Side && order.per != Per::Turn {
            let message = "an order for a side takes no piece's action or move";
            self.complain(&spot.under("per"), message, "leave out `per`, and limit it with `cooldown` or `uses`");
        }
        order.choices_among.iter().for_each(|name| self.list(&spot.under("choices-among"), name));
        let parties = Parties { order: Some(order), ..self.parties };
        self.parts(spot, parties, &sentence.mentions(), &sentence.conditions, &sentence.items);
    }
}
