//! Results to standard output, and diagnostics to standard error.

use std::io::{BufWriter, ErrorKind, Stdout, Write};
use std::process::ExitCode;

use battle::locale::Language;
use content::Json;
use content::diagnostic::{Code, Diagnostic, Outcome, counted, printable, printable_json, tidy};
use serde_json::json;

use super::watch::WatchLoop;

pub enum Failed {
    /// The reasons have been given.
    Reported,
    Because(Box<Diagnostic>),
    /// By Ctrl-C.
    Stopped,
}

/// The exit status by which shells know a command that Ctrl-C has ended.
pub const STOPPED: u8 = 130;

pub type Done = Result<(), Failed>;

impl From<Box<Diagnostic>> for Failed {
    fn from(problem: Box<Diagnostic>) -> Self {
        Self::Because(problem)
    }
}

pub struct Output {
    pub is_json: bool,
    pub diagnostics: Vec<Diagnostic>,
    /// With `--watch`, what loads go through.
    pub watcher: Option<WatchLoop>,
    /// The code given with `--language`.
    pub wanted_language: Option<String>,
    /// What a player's text goes through, once [`Self::speak`] has been called.
    pub language: Language,
    stdout: BufWriter<Stdout>,
    has_result: bool,
    fault: Option<std::io::Error>,
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        Self {
            is_json,
            diagnostics: Vec::new(),
            stdout: BufWriter::new(std::io::stdout()),
            watcher: None,
            wanted_language: None,
            language: Language::default(),
            has_result: false,
            fault: None,
        }
    }

    /// Takes up the language of `--language`, or else of `SANDTABLE_LANGUAGE` if `find` has that one.
    pub fn speak(&mut self, find: impl Fn(&str) -> Outcome<Language>) -> Done {
        let usual = || std::env::var("SANDTABLE_LANGUAGE").ok().and_then(|code| find(&code).ok());
        self.language = self.wanted_language.as_deref().map(&find).transpose()?.or_else(usual).unwrap_or_default();
        Ok(())
    }

    fn keep(&mut self, written: std::io::Result<()>) {
        self.fault = self.fault.take().or(written.err());
    }

    /// A line for people, which `--json` leaves out.
    pub fn line(&mut self, text: impl AsRef<str>) {
        if !self.is_json {
            let written = writeln!(self.stdout, "{}", printable(text.as_ref()));
            self.keep(written);
        }
    }

    /// A line for a player, in their language.
    pub fn tell(&mut self, margin: &str, text: &content::Text) {
        self.line(format!("{margin}{}", self.language.translate(text)));
    }

    /// The one document of `--json`.
    pub fn result(&mut self, json: impl FnOnce() -> Json) {
        if self.is_json {
            let written = writeln!(self.stdout, "{}", printable_json(format!("{:#}", json())));
            self.has_result = true;
            self.keep(written);
        }
    }

    pub fn report(&mut self, mut diagnostics: Vec<Diagnostic>) {
        let flushed = self.stdout.flush();
        self.keep(flushed);
        tidy(&mut diagnostics);
        // A command that loads twice warns once.
        diagnostics.retain(|new| new.is_error() || self.diagnostics.iter().all(|old| old.message != new.message));
        for diagnostic in &diagnostics {
            // There is nowhere left to complain of standard error.
            let _ = writeln!(anstream::stderr(), "{}\n", diagnostic.render(true));
        }
        self.diagnostics.append(&mut diagnostics);
    }

    /// "2 errors and 1 warning".
    pub fn tally(&self) -> String {
        let errors = self.diagnostics.iter().filter(|problem| problem.is_error()).count();
        let counts = [(errors, "error"), (self.diagnostics.len() - errors, "warning")];
        content::diagnostic::listed(
            counts.iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(count, noun)),
        )
    }

    /// A command that fails before it has a result gives its diagnostics as one.
    pub fn finish(mut self, done: Done) -> ExitCode {
        let mut status = match done {
            Ok(()) => 0,
            Err(Failed::Stopped) => STOPPED,
            Err(_) => 1,
        };
        if let Err(Failed::Because(problem)) = done {
            self.report(vec![*problem]);
        }
        if !self.has_result {
            let diagnostics = std::mem::take(&mut self.diagnostics);
            self.result(|| json!({"diagnostics": diagnostics}));
        }
        self.report(Vec::new());
        // A reader that has seen enough, such as `head`, is no fault.
        if let Some(fault) = self.fault.take().filter(|fault| fault.kind() != ErrorKind::BrokenPipe) {
            self.report(vec![Diagnostic::error(Code::Unwritable, format!("cannot write the result: {fault}"))]);
            status = 1;
        }
        ExitCode::from(status)
    }
}
