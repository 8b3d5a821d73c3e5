//! What may be typed next in Lua. It is read from the engine's LuaLS stubs, so it is never out of step with them.

use super::buffer::is_word;
use super::syntax::LUA_KEYWORDS;

/// The stubs' names for the table of hooks, and for a hook's `self`.
const HOOKS: &str = "Special";
const SELF: &str = "Instance";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    class: String,
    pub name: String,
    /// `(arguments): type` for a call, and `: type` for a field.
    pub signature: String,
    pub doc: String,
}

impl Term {
    fn word(name: &str, doc: &str) -> Self {
        Self { class: String::new(), name: name.into(), signature: String::new(), doc: doc.into() }
    }

    fn is_call(&self) -> bool {
        self.signature.starts_with('(')
    }

    /// What choosing it types.
    pub fn insertion(&self) -> String {
        match self.class.as_str() {
            HOOKS if self.signature.contains("event:") => format!("{}(self, battle, event)", self.name),
            HOOKS => format!("{}(self, battle)", self.name),
            _ if self.signature.starts_with("()") => format!("{}()", self.name),
            _ if self.is_call() => format!("{}(", self.name),
            _ => self.name.clone(),
        }
    }
}

#[derive(Debug, Default)]
pub struct Vocabulary(Vec<Term>);

impl Vocabulary {
    pub fn of_stubs(stubs: &str) -> Self {
        let (mut terms, mut class, mut doc) = (Vec::new(), "", "");
        for line in stubs.lines() {
            if let Some(heading) = line.strip_prefix("---@class ") {
                class = heading.trim_start_matches("(partial) ").split(':').next().unwrap_or_default();
            } else if let Some((name, rest)) = line.strip_prefix("---@field ").and_then(|field| field.split_once(' ')) {
                // A field's doc is on the line above it, or else a sentence after its type.
                let is_sentence = |at: &usize| {
                    rest.split_at_checked(*at).is_some_and(|(before, after)| {
                        !before.ends_with([':', ',']) && after.trim_start().starts_with(char::is_uppercase)
                    })
                };
                let end = rest.match_indices(' ').map(|(at, _)| at).find(is_sentence);
                let (shape, doc) = end.map_or((rest, doc), |end| rest.split_at(end));
                let signature = match shape.strip_prefix("fun(self: ") {
                    Some(call) => format!("({}", call.trim_start_matches(is_word).trim_start_matches(", ")),
                    None => format!(": {shape}"),
                };
                let name = name.trim_end_matches('?').into();
                terms.push(Term { class: class.into(), name, signature, doc: doc.trim().into() });
            }
            doc = line.strip_prefix("--- ").unwrap_or_default();
        }
        Self(terms)
    }

    /// The terms that could finish the word at the end of `text`, and the length of that word.
    pub fn complete(&self, text: &str) -> (Vec<Term>, usize) {
        let stem = text.trim_end_matches(is_word);
        let word = text.get(stem.len()..).unwrap_or_default();
        let mut terms = match stem.strip_suffix(['.', ':']) {
            Some(chain) if chain.ends_with('.') => Vec::new(),
            Some(chain) => self.members(chain, stem.ends_with(':')),
            None if word.len() < 2 => Vec::new(),
            None => LUA_KEYWORDS.iter().chain(&["battle", "self", "print"]).map(|word| Term::word(word, "")).collect(),
        };
        terms.retain(|term| term.name.starts_with(word));
        terms.sort_by(|one, other| one.name.cmp(&other.name));
        terms.dedup_by(|one, other| one.name == other.name);
        // A word that is whole must not turn Enter into a choice.
        if terms.iter().any(|term| term.insertion() == word) {
            terms.clear();
        }
        (terms, word.len())
    }

    /// Of whatever `chain` ends in. Lua has no declared types, so the class is guessed from the name.
    fn members(&self, chain: &str, are_calls: bool) -> Vec<Term> {
        let before = chain.trim_end_matches(is_word);
        let receiver = chain.get(before.len()..).unwrap_or_default();
        let class = match receiver {
            _ if receiver.starts_with(|c: char| c.is_ascii_digit()) => return Vec::new(),
            "params" | "state" => return used_after(chain, receiver),
            _ if before.ends_with("function ") => {
                return self.0.iter().filter(|term| term.class == HOOKS).cloned().collect();
            }
            "math" | "string" | "table" => return Vec::new(),
            "self" => Some(SELF),
            "event" => self.event_class(chain),
            _ => self.class_called(receiver),
        };
        let has_calls = |class: &str| self.0.iter().any(|term| term.class == class && term.is_call());
        let belongs = |term: &Term| match class {
            Some(class) => term.class == class,
            None => ![HOOKS, SELF].contains(&term.class.as_str()) && has_calls(&term.class),
        };
        self.0.iter().filter(|term| term.is_call() == are_calls && belongs(term)).cloned().collect()
    }

    /// The class of that name, or of the fields of that name.
    fn class_called(&self, name: &str) -> Option<&str> {
        let class = |name: &str| self.0.iter().map(|term| &*term.class).find(|class| class.eq_ignore_ascii_case(name));
        let of_field = |term: &Term| class(term.signature.strip_prefix(": ")?.trim_end_matches('?'));
        class(name).or_else(|| self.0.iter().filter(|term| term.name == name).find_map(of_field))
    }

    /// Of the hook that `text` ends inside.
    fn event_class(&self, text: &str) -> Option<&str> {
        let heading = text.rsplit_once("\nfunction ")?.1.split('(').next()?;
        let name = heading.rsplit(['.', ':']).next()?;
        let hook = self.0.iter().find(|term| term.class == HOOKS && term.name == name)?;
        hook.signature.split_once("event: ")?.1.split(')').next()
    }
}

/// The fields that the script has already used of a table that the engine does not declare.
fn used_after(text: &str, table: &str) -> Vec<Term> {
    let marker = format!("{table}.");
    let names = text.split(&marker).skip(1).filter_map(|after| after.split(|c| !is_word(c)).next());
    names.filter(|name| !name.is_empty()).map(|name| Term::word(name, "Used earlier in this file.")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offers(text: &str) -> Vec<String> {
        let vocabulary = Vocabulary::of_stubs(include_str!("../../../scripts/stubs/fleet.lua"));
        vocabulary.complete(text).0.iter().map(Term::insertion).collect()
    }

    #[test]
    fn a_colon_offers_calls_and_a_dot_offers_fields() {
        assert_eq!(offers("battle:rol"), ["roll("]);
        assert_eq!(offers("battle.ro"), ["round"]);
        assert_eq!(offers("self.own"), ["owner"]);
        assert_eq!(offers("x.side:shi"), ["ships()"]);
    }

    #[test]
    fn a_new_function_offers_hooks_with_their_arguments() {
        assert_eq!(offers("function storm.turn_s"), ["turn_started(self, battle)"]);
    }

    #[test]
    fn a_finished_keyword_a_number_and_a_join_offer_nothing() {
        for text in ["else", "x = 1.", "a ..", "end"] {
            assert_eq!(offers(text), [""; 0], "{text}");
        }
    }
}
