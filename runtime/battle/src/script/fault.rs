//! Why a script stopped, on its way from Rust through Lua and back.

use std::fmt;

use content::diagnostic::{Code, Diagnostic, Help, suggestion};
use content::limits::{LUA_BYTES, MB};

use super::withheld::withheld;

/// A script's mistake, before its line is known.
#[derive(Clone, Debug)]
pub struct Fault {
    pub code: Code,
    pub message: String,
    pub help: Option<Help>,
    /// The finished report of a hook that failed inside this one.
    pub inner: Option<Box<Diagnostic>>,
}

impl Fault {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), help: None, inner: None }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Code::ScriptError, message)
    }

    /// "`what` has no `name`", with the nearest of `names`.
    pub fn unknown<S: AsRef<str>>(what: &str, name: &str, names: impl IntoIterator<Item = S>) -> Self {
        Self { help: suggestion(name, names), ..Self::new(Code::UnknownName, format!("{what} has no `{name}`")) }
    }

    /// A diagnostic's words, to be shown at the script's line instead of its own place.
    pub fn plain(problem: Diagnostic) -> Self {
        Self { help: problem.whole_help(), ..Self::new(problem.code, problem.message) }
    }

    pub fn help(self, help: impl Into<Help>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(super) fn out_of_memory() -> Self {
        Self::new(Code::ScriptBudget, format!("it needed more than the limit of {} MB of memory", LUA_BYTES / MB))
            .help("look for a table or a text that never stops growing")
    }

    /// The cause of an error, and the texts that may say where it happened, best first.
    pub(super) fn of(error: &mlua::Error) -> (Self, Vec<&str>) {
        match error {
            mlua::Error::CallbackError { traceback, cause } => {
                let (fault, mut trails) = Self::of(cause);
                trails.push(traceback);
                (fault, trails)
            }
            mlua::Error::BadArgument { cause, pos, .. } => {
                (Self::error(format!("argument {pos} is wrong: {}", Self::of(cause).0)), Vec::new())
            }
            mlua::Error::MemoryError(_) => (Self::out_of_memory(), Vec::new()),
            mlua::Error::RuntimeError(text) => (Self::of_text(text), vec![text]),
            other => {
                (other.downcast_ref::<Self>().cloned().unwrap_or_else(|| Self::error(other.to_string())), Vec::new())
            }
        }
    }

    /// Words one of Lua's own messages.
    pub(super) fn of_text(text: &str) -> Self {
        let (text, trail) = text.split_once("\nstack traceback:\n").unwrap_or((text, ""));
        // A trail starts with the function that made it, and then the one that raised the error.
        let is_scripts_own = trail.lines().nth(1).is_some_and(|raiser| {
            raiser.trim_start().starts_with("[C]") && (raiser.ends_with("'error'") || raiser.ends_with("'assert'"))
        });
        let message = locate(text).map_or(text, |(.., rest)| rest);
        let message = &message[..message.floor_char_boundary(2_000)];
        let called = message.strip_prefix("attempt to call a nil value").and_then(|rest| rest.split('\'').nth(1));
        match message {
            "not enough memory" => Self::out_of_memory(),
            _ if !is_scripts_own && (message.contains("stack overflow") || message == "error in error handling") => {
                Self::new(Code::ScriptBudget, "its functions called one another too deeply")
                    .help("look for a function that calls itself without end")
            }
            _ if is_address(message) => Self::error("it raised an error that is not a text"),
            _ if let Some(reason) = called.and_then(withheld) => Self::error(message).help(reason),
            _ if message.contains("a nil value") || message.contains("with nil") => {
                Self::error(message).help("something here is `nil`: check its spelling, and whether it can be missing")
            }
            _ => Self::error(message),
        }
    }
}

/// Whether this is how Lua writes a table, a function or an object of the battle's.
fn is_address(message: &str) -> bool {
    message.split_once(": ").is_some_and(|(kind, address)| {
        let digits = address.trim_start_matches("0x");
        matches!(kind, "table" | "function" | "userdata") && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}

/// Splits `chunk:line: rest`.
pub(super) fn locate(text: &str) -> Option<(&str, usize, &str)> {
    let first_line = text.lines().next()?;
    first_line.match_indices(':').find_map(|(at, _)| {
        let (line, _) = first_line[at + 1..].split_once(':')?;
        Some((text[..at].trim_start(), line.parse().ok()?, text[at + line.len() + 2..].trim_start()))
    })
}

/// Carries the failure of a hook out through the script that set it off.
pub fn escalate(diagnostic: Box<Diagnostic>) -> Fault {
    Fault { inner: Some(diagnostic.clone()), ..Fault::new(diagnostic.code, diagnostic.message) }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

impl From<Fault> for mlua::Error {
    fn from(fault: Fault) -> Self {
        Self::external(fault)
    }
}

impl From<Box<Diagnostic>> for Fault {
    fn from(diagnostic: Box<Diagnostic>) -> Self {
        escalate(diagnostic)
    }
}
