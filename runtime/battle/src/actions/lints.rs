//! What a schema cannot check of a sentence or of a scenario's `do`: that whoever and whatever it names is there.

use content::diagnostic::{Code, Diagnostic, suggestion};
use content::{Content, Params};

use super::scene::{AmountName, LIVE_FIELDS};
use super::{Action, ActionKind, ActionSpec, Amount, Mention, Mentions, Need, Party, Place};
use crate::story::{EntryPlace, lint_values};
use crate::{OrderSpec, Takes};

/// What `self`, `other` and `target` can stand for.
#[derive(Clone, Copy, Default)]
pub struct Parties<'a> {
    /// Those of the special. A scenario's event has none, and no `self`.
    pub params: Option<&'a Params>,
    pub has_other: bool,
    /// Whether it is set off by a hit or a loss, which has an amount.
    pub has_dealt: bool,
    /// The order that it is in.
    pub order: Option<&'a OrderSpec>,
}

pub struct ActionLint<'a> {
    pub content: &'a Content,
    /// The kind that pieces are of.
    pub pieces: &'static str,
    /// Whether every cell must have a terrain.
    pub needs_terrain: bool,
    pub parties: Parties<'a>,
}

fn error(message: String, help: &str) -> Diagnostic {
    Diagnostic::error(Code::BadEvent, message).help(help)
}

impl ActionLint<'_> {
    /// `spot` is that of the sentence.
    pub fn mentions(&self, spot: &EntryPlace<'_>, mentions: &Mentions<'_>, diagnostics: &mut Vec<Diagnostic>) {
        for (path, mention) in &mentions.0 {
            let problem = match mention {
                Mention::Amount(Amount::Named(name)) => self.amount(name),
                Mention::Place { place: Place::Of(party), need, is_written: true } => self.party(*party, *need),
                Mention::Place { need, is_written: false, .. } => self.default_party(path.last(), *need),
                Mention::Side(name) if self.parties.params.is_some() => {
                    Party::named(name).and_then(|party| self.party(party, Need::Side))
                }
                Mention::Entry(id) if *id == Party::Target.word() => self.target("an entry", &[Takes::Choice]),
                _ => None,
            };
            diagnostics.extend(problem.map(|problem| spot.along(path).blame(problem)));
        }
    }

    fn party(&self, party: Party, need: Need) -> Option<Diagnostic> {
        match party {
            _ if self.parties.params.is_none() => Some(error(
                format!("a scenario's event has no `{}`", party.word()),
                "choose pieces by their keys, side, type or tag, and a place as `[x, y]`",
            )),
            Party::Other if !self.parties.has_other => Some(error(
                "there is no `other` here".into(),
                if self.parties.order.is_some() {
                    "what an order is aimed at is its `target`"
                } else {
                    "`other` is the second piece in an attack, a hit or a kill, or the piece that `who` names"
                },
            )),
            Party::Own | Party::Other => None,
            Party::Target if need == Need::Side => self.target("a side", &[Takes::Piece, Takes::Cell]),
            Party::Target => self.target("a piece or a place", &[Takes::Piece, Takes::Cell]),
        }
    }

    /// `self` is meant, since nothing else is said.
    fn default_party(&self, field: Option<&String>, need: Need) -> Option<Diagnostic> {
        let help =
            if need == Need::Piece { "add a line such as `to: {side: KEY}`" } else { "give a cell, as `[x, y]`" };
        let message = format!("in a scenario's event, this needs `{}`", field?);
        (self.parties.params.is_none() && need >= Need::Place).then(|| error(message, help))
    }

    fn target(&self, wanted: &str, fitting: &[Takes]) -> Option<Diagnostic> {
        let takes = fitting.iter().map(|takes| format!("`takes: {}`", format!("{takes:?}").to_lowercase()));
        match self.parties.order {
            Some(order) if fitting.iter().any(|&takes| order.has(takes)) => None,
            Some(_) => Some(error(
                format!("the `target` of this order is not {wanted}"),
                &format!("give the order {}", takes.collect::<Vec<_>>().join(" or ")),
            )),
            None if self.parties.has_other => {
                Some(error("only an order has a `target`".into(), "here the second piece is `other`"))
            }
            None => Some(error("only an order has a `target`".into(), "use `self`, or a choice of pieces")),
        }
    }

    fn amount(&self, written: &str) -> Option<Diagnostic> {
        let AmountName { party, field, .. } = AmountName::of(written);
        let params = self.parties.params.into_iter().flat_map(|params| &params.0).filter(|_| party.is_none());
        if let Some((_, param)) = params.clone().find(|(name, _)| *name == field) {
            let is_number =
                matches!(param["type"].as_str(), Some("number" | "integer")) || param["default"].is_number();
            return (!is_number)
                .then(|| error(format!("the parameter `{field}` is not a number"), "give it `type: number`"));
        }
        let (kind, live) = match (party, field, self.parties.order) {
            (None, "target", _) => return self.target("a number", &[Takes::Number, Takes::Integer]),
            (None, "dealt", _) => {
                let help = "it is the damage of the hit, under `when: hits`, `is-hit` or `damaged`";
                return (!self.parties.has_dealt).then(|| error("nothing is `dealt` here".into(), help));
            }
            (Some(Party::Target), _, Some(order)) if order.has(Takes::Choice) => {
                (order.choices_from.as_deref().unwrap_or(self.pieces), &[][..])
            }
            (Some(Party::Target), ..) if let Some(problem) = self.target("a piece", &[Takes::Piece]) => {
                return Some(problem);
            }
            (Some(party), ..) if let Some(problem) = self.party(party, Need::Piece) => return Some(problem),
            _ => (self.pieces, &LIVE_FIELDS[..]),
        };
        let fields = self.content.kind(kind).into_iter().flat_map(content::Kind::number_fields);
        let fields = fields.chain(live.iter().copied()).filter(|_| self.parties.params.is_some());
        let known: Vec<&str> = params.map(|(name, _)| name.as_str()).chain(fields).collect();
        (!known.contains(&field)).then(|| {
            let message = format!("`{written}` is not a number, a parameter of the special or a field of the piece");
            Diagnostic::error(Code::UnknownName, message).maybe_help(suggestion(field, known))
        })
    }

    /// What is amiss with one item of a `do` wherever it stands.
    pub fn item(&self, spot: &EntryPlace<'_>, item: &ActionSpec, diagnostics: &mut Vec<Diagnostic>) {
        let is_stray = |extra: &&str| item.actions.iter().all(|action| !action.kind().extras().contains(extra));
        for extra in item.extras().filter(is_stray) {
            let verbs: Vec<String> = ActionKind::leaders()[extra].iter().map(|verb| format!("`{verb}`")).collect();
            let verbs = match verbs.split_last() {
                Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
                _ => verbs.concat(),
            };
            let help = "put it in the same item as that, without a `-` of its own";
            diagnostics.push(spot.under(extra).blame_key(error(format!("`{extra}` goes with {verbs}"), help)));
        }
        for (key, answer) in item.answers.iter().flatten() {
            lint_values(&spot.under("answers").under(key).under("set"), &answer.set, diagnostics);
        }
        for special in item.with.iter().flatten() {
            diagnostics.extend(self.gift(special).map(|problem| spot.under("with").blame(problem)));
        }
        let missing = |message: &str, help: &str| Diagnostic::error(Code::MissingField, message).help(help);
        for action in item.actions.iter() {
            let problem = match action {
                Action::Ask(_) if item.answers.as_ref().is_none_or(|answers| answers.is_empty()) => Some(missing(
                    "this question has no `answers`",
                    "add a line such as `answers: {agree: {text: Very well}, refuse: {text: Never}}`",
                )),
                Action::ChangeTerrain(change) if change.cells.is_none() && change.at.is_none() => {
                    Some(missing("`change-terrain` has no `cells`", "list them, or give one place under `at`"))
                }
                Action::ChangeTerrain(change) if change.terrain.is_none() && self.needs_terrain => {
                    Some(missing("`change-terrain` has no `type`", "name one of the `terrain`"))
                }
                Action::Give(special) => self.gift(special),
                Action::Set(values) => {
                    lint_values(&spot.under(action.field()), values, diagnostics);
                    None
                }
                _ => None,
            };
            diagnostics.extend(problem.map(|problem| spot.under(action.field()).blame_key(problem)));
        }
    }

    /// A special that is given has only its defaults.
    fn gift(&self, id: &str) -> Option<Diagnostic> {
        let special = self.content.get::<crate::SpecialKind>(id)?;
        let (name, _) = special.params.0.iter().find(|(_, param)| param.get("default").is_none())?;
        let message = format!("special `{}` cannot be given: its `{name}` has no default", special.entry.bare_id());
        Some(error(message, "give that parameter a `default`"))
    }
}
