//! Compiles a script, and finds the mistakes that show without running it.

use std::collections::HashSet;
use std::sync::Arc;

use mlua::Lua;
use mlua::chunk::ChunkMode;

use super::bytecode::{Access, Finding, findings};
use super::fault::{Fault, locate};
use super::tokens::{Mention, Token, mentions, tokens};
use crate::diagnostic::{Code, Diagnostic, Place, Source, Span, did_you_mean};

/// The global that every table constructor is passed through, so that the tables which a file
/// makes as it loads can be made read-only.
pub const MADE: &str = "__made";

/// Standard globals that the sandbox lacks. Testing for one gives `nil`; using one is a mistake.
pub const WITHHELD: [&str; 15] = [
    "io",
    "os",
    "debug",
    "load",
    "loadfile",
    "loadstring",
    "dofile",
    "package",
    "coroutine",
    "collectgarbage",
    "rawset",
    "rawget",
    "rawlen",
    "warn",
    "_G",
];

const MOST_PROBLEMS: usize = 200;

pub struct Compiled {
    pub source: Arc<Source>,
    /// What Lua's messages call it.
    pub chunk_name: String,
    /// Empty if it does not compile.
    pub bytecode: Vec<u8>,
    pub problems: Vec<Diagnostic>,
    /// The assignments to locals of enclosing functions other than the file itself.
    pub outer_writes: Vec<Finding>,
    pub mentions: Vec<Mention>,
    /// Each `require("...")` that is spelt out.
    pub requires: Vec<(String, Span)>,
}

impl Compiled {
    pub fn new(lua: &Lua, key: &str, source: Arc<Source>, globals: &[String]) -> Self {
        // Lua shortens a longer name, and then it could not be told from a traceback.
        let chunk_name = key[key.ceil_char_boundary(key.len().saturating_sub(55))..].to_owned();
        let mut compiled = Self {
            source,
            chunk_name,
            bytecode: Vec::new(),
            problems: Vec::new(),
            outer_writes: Vec::new(),
            mentions: Vec::new(),
            requires: Vec::new(),
        };
        if let Err(error) = compiled.compile(lua, globals) {
            compiled.problems.push(compiled.syntax_error(&error));
        }
        compiled
    }

    fn compile(&mut self, lua: &Lua, globals: &[String]) -> mlua::Result<()> {
        let source = self.source.clone();
        let load = |text: &str| {
            lua.load(text).set_name(format!("={}", self.chunk_name)).set_mode(ChunkMode::Text).into_function()
        };
        load(source.text())?;
        let tokens: Vec<Token<'_>> = tokens(source.text()).collect();
        self.bytecode = load(&with_tables_noted(source.text(), &tokens))?.dump(false);
        self.mentions = mentions(&tokens);
        self.read_tokens(&tokens);
        let mut findings =
            findings(&self.bytecode).ok_or_else(|| Fault::error("its compiled form cannot be checked"))?;
        // Reading back a global that the script sets is the same mistake as setting it.
        let set: HashSet<String> = findings
            .iter()
            .filter(|found| found.access == Access::WritesGlobal)
            .map(|found| found.name.clone())
            .collect();
        findings.retain(|found| found.access != Access::ReadsGlobal || !set.contains(&found.name));
        for finding in findings {
            if self.problems.len() < MOST_PROBLEMS {
                self.judge(finding, &tokens, globals);
            }
        }
        Ok(())
    }

    fn read_tokens(&mut self, tokens: &[Token<'_>]) {
        for (index, token) in tokens.iter().enumerate() {
            if matches!(token.text, "_ENV" | MADE) {
                let problem = Diagnostic::error(Code::ScriptState, format!("a script cannot use `{}`", token.text));
                self.problems.push(
                    problem
                        .at(self.source.place(token.span()))
                        .help("globals are read-only; use `local`, or `self.state`"),
                );
            }
            let argument = match &tokens[index..] {
                [Token { text: "require", .. }, Token { text: "(", .. }, argument, Token { text: ")", .. }, ..] => {
                    argument
                }
                [Token { text: "require", .. }, argument, ..] => argument,
                _ => continue,
            };
            self.requires.extend(argument.string().map(|name| (name.to_owned(), argument.span())));
        }
    }

    /// Where `name` stands on a line, and the token after it.
    fn find<'a>(&self, tokens: &'a [Token<'a>], name: &str, line: usize) -> (Place, &'a str) {
        let range = self.source.line_range(line);
        let on_line = tokens.partition_point(|token| token.start < range.start)
            ..tokens.partition_point(|token| token.start < range.end);
        match on_line.take(500).find(|&index| tokens[index].text == name) {
            Some(index) => {
                (self.source.place(tokens[index].span()), tokens.get(index + 1).map_or("", |next| next.text))
            }
            None => (self.source.place_of_line(line), ""),
        }
    }

    fn judge(&mut self, finding: Finding, tokens: &[Token<'_>], globals: &[String]) {
        let name = finding.name.as_str();
        if finding.access == Access::ReadsGlobal && globals.iter().any(|global| global == name) {
            return;
        }
        let (place, next) = self.find(tokens, name, finding.line);
        let problem = match finding.access {
            Access::WritesOuter(0) => hidden_state(name),
            Access::WritesOuter(_) => return self.outer_writes.push(finding),
            Access::WritesGlobal => Diagnostic::error(
                Code::ScriptState,
                format!("this sets the global `{name}`, and globals are read-only"),
            )
            .help("put `local` before it; what must last between calls goes in `self.state`"),
            Access::ReadsGlobal if !WITHHELD.contains(&name) => {
                let words = tokens
                    .iter()
                    .take(5_000)
                    .filter(|token| token.is_word() && token.text != name)
                    .map(|token| token.text);
                let help = match name {
                    "self" | "battle" => Some(format!("a hook is given `{name}`: start it with `(self, battle)`")),
                    _ => did_you_mean(name, globals.iter().map(String::as_str).chain(words)),
                };
                Diagnostic::error(Code::UnknownName, format!("there is no `{name}` here")).maybe_help(help)
            }
            Access::ReadsGlobal if matches!(next, "." | "(" | "[") || next.starts_with(['"', '\'']) => {
                Diagnostic::error(Code::UnknownName, format!("scripts have no `{name}`"))
                    .help("a script cannot reach files, clocks or the program; it sees only the battle")
            }
            Access::ReadsGlobal => return,
        };
        if !self.problems.iter().any(|earlier| earlier.message == problem.message) {
            self.problems.push(problem.at(place));
        }
    }

    fn syntax_error(&self, error: &mlua::Error) -> Diagnostic {
        let mlua::Error::SyntaxError { message, .. } = error else {
            let fault = Fault::of(error).0;
            return Diagnostic::error(fault.code, format!("this script cannot be compiled: {fault}"))
                .at(self.source.place_of_line(1));
        };
        let (line, message) = locate(message).map_or((1, message.as_str()), |(_, line, rest)| (line, rest));
        let last_written = self.source.line_of(self.source.text().trim_end().len());
        let place = self.source.place_of_line(line.min(last_written));
        let text = place.excerpt().0;
        let help = match () {
            () if message.contains("'end' expected") => {
                Some("every `function`, `if`, `for` and `while` needs its `end`")
            }
            () if text.contains("!=") => Some("Lua writes \"not equal\" as `~=`"),
            () if text.contains("+=") || text.contains("-=") => Some("Lua has no `+=`: write `x = x + 1`"),
            () if message.contains("'then' expected near '='") => Some("compare with `==`"),
            () if message.contains("near '-'") => Some("a `-` in a name from YAML is `_` in Lua"),
            () => None,
        };
        let message = format!("this is not valid Lua: {}", message.replace("<eof>", "the end of the file"));
        Diagnostic::error(Code::ScriptSyntax, message).at(place).maybe_help(help.map(str::to_owned))
    }
}

pub fn hidden_state(name: &str) -> Diagnostic {
    Diagnostic::error(
        Code::ScriptState,
        format!("`{name}` would keep its value from one call to the next, outside the battle"),
    )
    .help(format!("declare `{}` under the special's `state`, and use `self.state.{name}`", super::yaml_name(name)))
}

/// The source with each `{...}` as `(__made{...})`. No line moves.
fn with_tables_noted(source: &str, tokens: &[Token<'_>]) -> String {
    let mut noted = String::with_capacity(source.len());
    let mut copied = 0;
    for token in tokens.iter().filter(|token| matches!(token.text, "{" | "}")) {
        noted.push_str(&source[copied..token.start]);
        noted.extend(if token.text == "{" { ["(", MADE, "{"] } else { ["}", ")", ""] });
        copied = token.start + 1;
    }
    noted + &source[copied..]
}
