//! What a client can ask.

use std::path::PathBuf;

use battle::Command;
use content::Json;
use content::diagnostic::{Code, Diagnostic, Help, Outcome, suggestion};
use game::campaign::Step;
use serde::Deserialize;
use serde_json::Map;

/// Each command with its keys. A battle takes those before `view`, and a campaign those after `quit`.
const COMMANDS: [(&str, &[&str]); 32] = [
    ("advance", &[]),
    ("orders", &["piece", "orders"]),
    ("orders-at", &["at", "orders"]),
    ("side-orders", &["side", "orders"]),
    ("move", &["piece", "to"]),
    ("attack", &["piece", "target"]),
    ("attack-with", &["piece", "target", "with"]),
    ("deploy", &["piece", "to"]),
    ("unload", &["piece", "to"]),
    ("wait", &["piece"]),
    ("end-turn", &[]),
    ("undo", &[]),
    ("redo", &[]),
    ("bid", &["package"]),
    ("answer", &["answer"]),
    ("view", &["side"]),
    ("forecast", &["of"]),
    ("save", &["file"]),
    ("quit", &[]),
    ("continue", &[]),
    ("choose", &["choice"]),
    ("repair", &["member"]),
    ("buy", &["recruit"]),
    ("pick", &["member", "deploys"]),
    ("retry", &[]),
    ("send", &["pieces", "to"]),
    ("build", &["recruit", "place"]),
    ("cancel", &["member"]),
    ("fit", &["member", "component"]),
    ("unfit", &["member", "component"]),
    ("delegate", &[]),
    ("settle", &[]),
];

pub enum Request {
    Command(Command),
    Step(Step),
    /// Of this side, or else of the side in turn.
    View(Option<Json>),
    Forecast(Command),
    /// To this file, or else to the usual one.
    Save(Option<PathBuf>),
    Quit,
}

fn bad<T>(message: String, help: impl Into<Option<String>>) -> Outcome<T> {
    Diagnostic::error(Code::BadRequest, message).maybe_help(help.into().map(Help::from)).fail()
}

fn example() -> String {
    r#"a request is one JSON object on one line, such as `{"command": "view"}`"#.into()
}

impl Request {
    /// Also gives its `id`, which the reply repeats even if the rest is at fault.
    pub fn read(line: &str) -> (Option<Json>, Outcome<Self>) {
        match serde_json::from_str(line) {
            Ok(Json::Object(mut keys)) => (keys.shift_remove("id"), Self::of(keys)),
            Ok(_) => (None, bad("this line is not a JSON object".into(), example())),
            Err(cause) => {
                let reason = cause.to_string().replace(" at line 1 column ", ", at column ");
                (None, bad(format!("this line is not JSON: {reason}"), example()))
            }
        }
    }

    fn of(mut keys: Map<String, Json>) -> Outcome<Self> {
        let Some(name) = keys.get("command").and_then(Json::as_str) else {
            return bad("a request needs a `command`, as text".into(), example());
        };
        let Some(&(name, known)) = COMMANDS.iter().find(|(known, _)| *known == name) else {
            return bad(
                format!("there is no command `{name}`"),
                suggestion::<String>(name, COMMANDS.map(|(name, _)| name)),
            );
        };
        if let Some(key) = keys.keys().find(|key| *key != "command" && !known.contains(&key.as_str())) {
            let help = suggestion::<String>(key, known).unwrap_or("it takes nothing but an `id`".into());
            return bad(format!("`{name}` takes no `{key}`"), help);
        }
        if let Some(key) = known.iter().find(|key| !matches!(name, "view" | "save") && !keys.contains_key(**key)) {
            return bad(format!("`{name}` needs `{key}`"), format!("it takes {}", content::diagnostic::quoted(known)));
        }
        match name {
            "view" => Ok(Self::View(keys.remove("side"))),
            "forecast" => match keys.remove("of").and_then(|of| Map::deserialize(of).ok()).map(Self::of).transpose()? {
                Some(Self::Command(command)) => Ok(Self::Forecast(command)),
                _ => bad("`of` must be a command for the battle".into(), "give one of those in `legal`".to_owned()),
            },
            "save" if !keys.contains_key("file") => Ok(Self::Save(None)),
            "save" => match keys.get("file").and_then(Json::as_str).filter(|file| !file.is_empty()) {
                Some(file) => Ok(Self::Save(Some(file.into()))),
                None => bad("`file` must be a path, as text".into(), "give one such as `battle.json`".to_owned()),
            },
            "quit" => Ok(Self::Quit),
            _ if COMMANDS.iter().skip_while(|(known, _)| *known != "quit").any(|(step, _)| *step == name) => {
                Step::deserialize(Json::Object(keys)).map(Self::Step).or_else(|cause| {
                    bad(format!("this `{name}` cannot be read: {cause}"), "give one of those in `legal`".to_owned())
                })
            }
            _ => Command::deserialize(Json::Object(keys)).map(Self::Command).or_else(|cause| {
                let help = "a piece is its id as text, and a cell is two whole numbers, as `[3, 4]`";
                bad(format!("this `{name}` cannot be read: {cause}"), help.to_owned())
            }),
        }
    }
}

/// The index of a side that is given by its key or by its index.
pub fn side(named: &Json, keys: &[String]) -> Outcome<usize> {
    let name = named.as_str().map_or_else(|| named.to_string(), str::to_owned);
    let found = keys.iter().position(|key| *key == name).or(name.parse().ok().filter(|&side| side < keys.len()));
    found.map_or_else(|| bad(format!("there is no side `{name}`"), suggestion::<String>(&name, keys)), Ok)
}
