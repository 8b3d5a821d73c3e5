//! What a diagnostic's words say, in a form that code can act on. No code reads the words themselves.

/// Something that a message says.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The game has no kind of the name that was asked for.
    UnknownKind,
    /// Something in play is gone from the packs, or has changed its type.
    Lost,
    /// It names its own row of a spreadsheet.
    NamesRow,
    /// It says that something failed, and this is why.
    Cause(String),
}

/// Something that a help advises.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// To write one word in place of another.
    Spelling { wrong: String, meant: String },
    /// To type something at the command line.
    Command,
}

/// How to mend a problem.
#[derive(Clone, Debug)]
pub struct Help {
    pub words: String,
    pub advice: Option<Box<Advice>>,
}

impl Help {
    pub fn spelling(wrong: &str, meant: &str) -> Self {
        let advice = Advice::Spelling { wrong: wrong.into(), meant: meant.into() };
        Self { words: format!("did you mean `{meant}`?"), advice: Some(advice.into()) }
    }

    /// Words that are of use only at the command line.
    pub fn command(words: impl Into<String>) -> Self {
        Self { words: words.into(), advice: Some(Advice::Command.into()) }
    }
}

impl From<String> for Help {
    fn from(words: String) -> Self {
        Self { words, advice: None }
    }
}

impl From<&str> for Help {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

/// For a refusal that nothing acts on.
impl From<Help> for String {
    fn from(help: Help) -> Self {
        help.words
    }
}

impl std::fmt::Display for Help {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.words)
    }
}
