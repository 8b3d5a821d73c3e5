//! Compiles a script, and finds the mistakes that show without running it.

use std::collections::HashSet;
use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Help, Place, Source, Span, did_you_mean};
use mlua::Lua;
use mlua::chunk::ChunkMode;

use super::accesses::{Access, Finding, findings};
use super::bytecode::Chunk;
use super::fault::{Fault, locate};
use super::joining::drop_signs_of_nan;
use super::rewrite::{RESERVED, rewritten};
use super::tokens::{Mention, Token, mentions, tokens};
use super::withheld::withheld_global;

const MOST_PROBLEMS: usize = 200;

pub struct Compiled {
    pub source: Arc<Source>,
    /// What Lua's messages call it.
    pub chunk_name: String,
    /// Empty if it does not compile.
    pub bytecode: Vec<u8>,
    pub problems: Vec<Diagnostic>,
    /// The assignments to locals of enclosing functions.
    outer_writes: Vec<Finding>,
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
        let name = format!("={}", self.chunk_name);
        let dump = |text: &str| {
            lua.load(text).set_name(&name).set_mode(ChunkMode::Text).into_function().map(|main| main.dump(false))
        };
        let unreadable = || Fault::error("its compiled form cannot be checked");
        let written = dump(source.text())?;
        let findings = Chunk::read(&written).and_then(|chunk| findings(&chunk.main)).ok_or_else(unreadable)?;
        let (outer_writes, mut findings): (Vec<_>, Vec<_>) =
            findings.into_iter().partition(|found| matches!(found.access, Access::WritesOuter { .. }));
        let tokens: Vec<Token<'_>> = tokens(source.text()).collect();
        let to_run = dump(&rewritten(source.text(), &tokens, &outer_writes))?;
        let mut chunk = Chunk::read(&to_run).ok_or_else(unreadable)?;
        drop_signs_of_nan(&mut chunk.main).ok_or_else(|| Fault::error("one of its functions is too long"))?;
        (self.bytecode, self.outer_writes, self.mentions) = (chunk.write(), outer_writes, mentions(&tokens));
        self.read_tokens(&tokens);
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
            if token.text == "_ENV" || token.text.starts_with(RESERVED) {
                let problem = Diagnostic::error(Code::ScriptState, format!("a script cannot use `{}`", token.text));
                self.problems.push(
                    problem
                        .at(self.source.place(token.span()))
                        .help("globals are read-only; use `local`, or `self.state`"),
                );
            }
            let argument = match &tokens[index..] {
                _ if index > 0 && matches!(tokens[index - 1].text, "." | ":") => continue,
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
        let problem = match withheld_global(name) {
            _ if finding.access == Access::WritesGlobal => Diagnostic::error(
                Code::ScriptState,
                format!("this sets the global `{name}`, and globals are read-only"),
            )
            .help("put `local` before it; what must last between calls goes in `self.state`"),
            None => {
                let words = tokens
                    .iter()
                    .take(5_000)
                    .filter(|token| token.is_word() && token.text != name)
                    .map(|token| token.text);
                let help = match name {
                    "self" | "battle" => {
                        Some(format!("a hook is given `{name}`: start it with `(self, battle)`").into())
                    }
                    _ => did_you_mean(name, globals.iter().map(String::as_str).chain(words)),
                };
                Diagnostic::error(Code::UnknownName, format!("there is no `{name}` here")).maybe_help(help)
            }
            Some(reason) if next == "." || next.starts_with(['(', '[', '{', '"', '\'']) => {
                Diagnostic::error(Code::UnknownName, format!("scripts have no `{name}`")).help(reason)
            }
            Some(_) => return,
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
        Diagnostic::error(Code::ScriptSyntax, message).at(place).maybe_help(help.map(Help::from))
    }

    /// The mistake of a local that can still change after its file has loaded, by its mark.
    pub fn hidden_state(&self, mark: usize) -> Option<Diagnostic> {
        let Finding { name, line, .. } = self.outer_writes.get(mark)?;
        let range = self.source.line_range(*line);
        let written = tokens(self.source.text().get(range.clone())?).find(|token| token.text == name);
        let written = written.map(|token| Token { start: range.start + token.start, ..token }.span());
        let message = format!("`{name}` would keep its value from one call to the next, outside the battle");
        let field = super::yaml_name(name);
        let problem = Diagnostic::error(Code::ScriptState, message)
            .help(format!("declare `{field}` under the special's `state`, and use `self.state.{name}`"));
        Some(problem.at(written.map_or_else(|| self.source.place_of_line(*line), |span| self.source.place(span))))
    }

    /// The same for each of the file's own locals that a function assigns, whether or not that function lasts.
    pub fn assigned_file_locals(&self) -> Vec<Diagnostic> {
        let (mut seen, writes) = (HashSet::new(), self.outer_writes.iter().enumerate());
        writes
            .filter(|(_, write)| {
                matches!(write.access, Access::WritesOuter { owner: 0, .. }) && seen.insert(&write.name)
            })
            .filter_map(|(mark, _)| self.hidden_state(mark))
            .take(MOST_PROBLEMS)
            .collect()
    }
}
