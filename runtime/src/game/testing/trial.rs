//! One test's battle, and the steps that YAML and Lua tests share.

use super::expect;
use crate::battle::{Command, Engine, Forced};
use crate::content::{Entry, Json};
use crate::diagnostic::{Code, Diagnostic, Outcome, quoted, suggestion};
use crate::fleet::kinds::Scenario;
use crate::fleet::{self, ROLLS};
use crate::game::{Battle, Game};
use crate::number::narrow;

pub const VERBS: [&str; 9] = ["set", "dice", "orders", "refused", "hit", "advance", "expect", "log", "not-log"];
const MOMENTS: [&str; 6] = ["step", "missiles", "upkeep", "round", "turn", "battle"];

pub struct Trial {
    pub battle: fleet::Battle,
    /// The story since the last step that looked at it with `log`.
    story: Vec<String>,
    has_read_story: bool,
    /// The keys under the verb at which the last step failed.
    pub path: Vec<String>,
}

pub fn failed<T>(message: String, help: Option<String>) -> Outcome<T> {
    Diagnostic::error(Code::TestFailed, message).maybe_help(help).fail()
}

impl Trial {
    /// The battle has opened, and stands before its first turn.
    pub fn start(game: &Game, entry: &Entry, position: &Scenario) -> Outcome<Self> {
        let mut battle = Battle::new(game.open(entry, position)?, None).engine;
        battle.set_narrated(true);
        battle.apply(&Command::Advance)?;
        // The title is the test's own name, which must not satisfy what it looks for.
        let story =
            battle.take_events().into_iter().filter(|event| event.kind != "title").map(|event| event.text).collect();
        Ok(Self { battle, story, has_read_story: false, path: Vec::new() })
    }

    pub fn take(&mut self, verb: &str, argument: &Json) -> Outcome<()> {
        self.path.clear();
        self.story.extend(self.battle.take_events().into_iter().map(|event| event.text));
        match verb {
            "advance" => self.advance(argument),
            "log" | "not-log" => self.read_story(argument, verb == "log"),
            "expect" => expect::check(&self.battle, argument, &mut self.path),
            _ if !argument.is_object() => failed(format!("`{verb}` takes a map, not `{argument}`"), None),
            _ => {
                argument.as_object().into_iter().flatten().try_for_each(|(key, value)| self.take_for(verb, key, value))
            }
        }
    }

    fn take_for(&mut self, verb: &str, key: &str, value: &Json) -> Outcome<()> {
        self.path = vec![key.to_owned()];
        let orders = || Command::Orders { piece: key.to_owned(), orders: value.clone() };
        match verb {
            "set" => self.battle.arrange(key, value),
            "hit" => self.battle.strike(key, value),
            "orders" => self.battle.apply(&orders()),
            "refused" => match self.battle.piece_id(key).map(|_| self.battle.clone().apply(&orders()))? {
                Ok(()) => failed(format!("the orders for `{key}` should have been refused, but were taken"), None),
                Err(_) => Ok(()),
            },
            _ => self.force(key, value),
        }
    }

    fn force(&mut self, purpose: &str, rolls: &Json) -> Outcome<()> {
        if !ROLLS.contains(&purpose) {
            return failed(format!("there is no roll `{purpose}`"), suggestion(purpose, ROLLS));
        }
        let roll = |roll: &Json| {
            roll.as_bool().map(|happens| if happens { 1 } else { i32::MAX }).or(roll.as_i64().map(narrow))
        };
        let forced = match rolls {
            Json::Array(rolls) => rolls.iter().map(roll).collect::<Option<_>>().map(Forced::InTurn),
            one => roll(one).map(Forced::Always),
        };
        let Some(forced) = forced else {
            return failed(format!("a roll is a whole number, `true` or `false`, not `{rolls}`"), None);
        };
        self.battle.core_mut().dice.forced.insert(purpose.into(), forced);
        Ok(())
    }

    fn advance(&mut self, until: &Json) -> Outcome<()> {
        let (moment, times) = match (until.as_u64(), until.as_str()) {
            (Some(turns), _) => ("turn", turns),
            (_, Some(moment)) if MOMENTS.contains(&moment) => (moment, 1),
            (_, word) => {
                return failed(
                    format!("a test cannot advance by `{}`", word.unwrap_or("this")),
                    suggestion(word.unwrap_or(""), MOMENTS),
                );
            }
        };
        for _ in 0..times {
            self.battle.apply(&Command::Advance)?;
            while moment != "step" && !self.battle.is_at(moment) && self.battle.core().ending.is_none() {
                self.battle.apply(&Command::Advance)?;
            }
        }
        Ok(())
    }

    fn read_story(&mut self, texts: &Json, is_wanted: bool) -> Outcome<()> {
        self.has_read_story |= is_wanted;
        let mut rest = &self.story[..];
        for (place, text) in texts.as_array().map_or(std::slice::from_ref(texts), Vec::as_slice).iter().enumerate() {
            self.path = vec![place.to_string()];
            let text = text.as_str().map_or_else(|| text.to_string(), str::to_owned);
            match (rest.iter().position(|line| line.contains(&text)), is_wanted) {
                (Some(line), true) => rest = &rest[line..],
                (None, false) => {}
                (Some(line), false) => {
                    return failed(
                        format!("the story should not say `{text}`"),
                        Some(format!("it says: {}", rest[line])),
                    );
                }
                (None, true) => {
                    let told = rest[rest.len().saturating_sub(25)..].join("\n");
                    return failed(
                        format!("the story does not say `{text}`"),
                        Some(format!("its last lines are:\n{told}")),
                    );
                }
            }
        }
        Ok(())
    }

    pub fn end_step(&mut self) {
        if std::mem::take(&mut self.has_read_story) {
            self.story.clear();
        }
    }

    /// A roll that was listed and never made means the test did not do what its author thought.
    pub fn finish(&self) -> Outcome<()> {
        let is_unused = |forced: &Forced| matches!(forced, Forced::InTurn(rolls) if !rolls.is_empty());
        let unused: Vec<_> = self
            .battle
            .core()
            .dice
            .forced
            .iter()
            .filter(|(_, forced)| is_unused(forced))
            .map(|(purpose, _)| purpose)
            .collect();
        if unused.is_empty() {
            return Ok(());
        }
        failed(
            format!("not all the {} dice that this test lists were rolled", quoted(unused)),
            Some("list fewer, or give one value for all of them".into()),
        )
    }
}
