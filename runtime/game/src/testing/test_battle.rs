//! One test's battle, and the steps that YAML and Lua tests share.

use battle::{Command, CommonHook, Event, Forced};
use content::diagnostic::{Code, Diagnostic, Help, Outcome, quoted, suggestion};
use content::number::narrow;
use content::{Entry, Json};

use super::expect;
use crate::engines::AnyBattle;
use crate::{Battle, Game};

pub const VERBS: [&str; 11] =
    ["set", "dice", "orders", "do", "refused", "forecast", "hit", "advance", "expect", "log", "not-log"];

pub struct TestBattle {
    pub battle: Box<dyn AnyBattle>,
    /// The data of the last event of each kind.
    events: serde_json::Map<String, Json>,
    forecast: Json,
    /// The story since the last step that looked at it with `log`.
    story: Vec<String>,
    has_read_story: bool,
    /// The keys under the verb at which the last step failed.
    pub path: Vec<String>,
}

pub fn failed<T>(message: String, help: Option<String>) -> Outcome<T> {
    Diagnostic::error(Code::TestFailed, message).maybe_help(help.map(Help::from)).fail()
}

/// A command as `play` takes it, or for short: `end-turn`, `{move: PIECE, to: CELL}`, `{bid: PACKAGE}`.
fn command(json: &Json) -> Outcome<Command> {
    const SHORT: [&str; 6] = ["move", "attack", "deploy", "unload", "wait", "bid"];
    let mut fields = json.as_object().cloned().unwrap_or_default();
    if json.is_string() {
        fields.insert("command".into(), json.clone());
    } else if let Some((verb, subject)) = SHORT.iter().find_map(|&verb| Some((verb, fields.remove(verb)?))) {
        let is_chosen = verb == "attack" && fields.contains_key("with");
        fields.insert("command".into(), if is_chosen { "attack-with" } else { verb }.into());
        fields.insert(if verb == "bid" { "package" } else { "piece" }.into(), subject);
    }
    serde_json::from_value(fields.into()).or_else(|cause| {
        failed(
            format!("`{json}` is not a command: {cause}"),
            Some("write one as `{move: tank, to: [3, 1]}` or `end-turn`".into()),
        )
    })
}

impl TestBattle {
    /// The battle of a scenario or a test has opened, and stands before its first turn.
    pub fn start(game: &Game, entry: &Entry) -> Outcome<Self> {
        let mut battle = Battle::new(game, game.0.engine.open(&game.0.scripts, entry)?, None).engine;
        battle.core_mut().is_tested = true;
        battle.set_narrated(true);
        battle.apply(&Command::Advance)?;
        let (events, forecast, story, has_read_story, path) = Default::default();
        let mut trial = Self { battle, events, forecast, story, has_read_story, path };
        trial.listen();
        trial.draw().map(|()| trial)
    }

    /// Calls the `show` hooks as a front end would, so that a broken one fails the test.
    fn draw(&self) -> Outcome<()> {
        let is_shown = !self.battle.wiring().listeners[CommonHook::Show as usize].is_empty();
        if is_shown { self.battle.view(None).map(drop) } else { Ok(()) }
    }

    fn listen(&mut self) {
        // The title is the test's own name, which must not satisfy what it looks for.
        for Event { kind, text, data, .. } in
            self.battle.take_events().into_iter().filter(|event| event.kind != "title")
        {
            self.story.push(text.into());
            self.events.insert(kind, data.into());
        }
    }

    pub fn facts(&self) -> Json {
        let mut facts = self.battle.facts();
        facts["events"] = self.events.clone().into();
        facts["forecast"] = self.forecast.clone();
        facts
    }

    pub fn take(&mut self, verb: &str, argument: &Json) -> Outcome<()> {
        self.path.clear();
        self.take_step(verb, argument)?;
        self.listen();
        if matches!(verb, "set" | "orders" | "do" | "hit" | "advance") { self.draw() } else { Ok(()) }
    }

    fn take_step(&mut self, verb: &str, argument: &Json) -> Outcome<()> {
        match verb {
            "advance" => self.advance(argument),
            "log" | "not-log" => self.read_story(argument, verb == "log"),
            "expect" => expect::check(&*self.battle, &self.facts(), argument, &mut self.path),
            "forecast" => {
                self.battle.forecast(&command(argument)?).map(|forecast| self.forecast = serde_json::json!(forecast))
            }
            "do" | "refused" if let Json::Array(commands) = argument => {
                commands.iter().enumerate().try_for_each(|(place, written)| {
                    self.path = vec![place.to_string()];
                    let command = command(written)?;
                    if verb == "do" {
                        self.battle.apply(&command)
                    } else {
                        self.refuses(&command, &format!("`{written}`"))
                    }
                })
            }
            "do" => failed(format!("`do` takes a list of commands, not `{argument}`"), None),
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
            "refused" => self.refuses(&orders(), &format!("the orders for `{key}`")),
            _ => self.force(key, value),
        }
    }

    /// A misspelt id would be refused too, and so must not pass for what the test means.
    fn refuses(&self, command: &Command, what: &str) -> Outcome<()> {
        let written = serde_json::json!(command);
        [&written["piece"], &written["target"]]
            .into_iter()
            .filter_map(Json::as_str)
            .try_for_each(|id| self.battle.piece_id(id).map(drop))?;
        match self.battle.clone().apply(command) {
            Ok(()) => failed(format!("{what} should have been refused"), None),
            Err(problem) if problem.code == Code::IllegalCommand => Ok(()),
            Err(problem) => Err(problem),
        }
    }

    fn force(&mut self, purpose: &str, rolls: &Json) -> Outcome<()> {
        if !self.battle.rolls().contains(&purpose) {
            return failed(format!("there is no roll `{purpose}`"), suggestion(purpose, self.battle.rolls()));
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
        let moments = [&["step"], self.battle.moments(), &["battle"]].concat();
        let (moment, times) = match (until.as_u64(), until.as_str()) {
            (Some(turns), _) => ("turn", turns),
            (_, Some(moment)) if moments.contains(&moment) => (moment, 1),
            (_, word) => {
                return failed(
                    format!("a test cannot advance by `{}`", word.unwrap_or("this")),
                    suggestion(word.unwrap_or(""), moments),
                );
            }
        };
        for _ in 0..times {
            self.battle.apply(&Command::Advance)?;
            while moment != "step" && !self.battle.is_at(moment) && self.battle.core().ending.is_none() {
                let turn = self.battle.core().turn;
                self.battle.apply(&Command::Advance)?;
                if self.battle.core().turn != turn {
                    self.draw()?;
                }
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
