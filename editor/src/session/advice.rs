//! What a computer player would do in a person's place, and why, as an errand.

use std::sync::atomic::AtomicBool;

use battle::Command;
use battle::trying::Reason;
use content::Text;
use content::text::with_messages;
use game::SideQueries;
use game::transit::{read_queries, write_queries};
use platform::errand::Errand;
use serde::{Deserialize, Serialize};

pub struct Advise(pub SideQueries);

/// It is told twice, since the reasons take longer.
#[derive(Serialize, Deserialize)]
pub struct Advice {
    pub commands: Result<Vec<Command>, Text>,
    pub reasons: Vec<Reason>,
}

impl Errand for Advise {
    const NAME: &str = "advise";
    type News = Advice;

    fn run(self, _: &AtomicBool, tell: &(dyn Fn(Advice) + Sync)) {
        let commands = self.0.hint().map_err(|error| error.text());
        tell(Advice { commands: commands.clone(), reasons: Vec::new() });
        tell(Advice { commands, reasons: self.0.reasons(None).unwrap_or_default() });
    }

    fn write(&self) -> Vec<String> {
        write_queries(&self.0)
    }

    fn read(texts: Vec<String>) -> Option<Self> {
        read_queries(texts).map(Self)
    }

    fn write_news(advice: Advice) -> String {
        with_messages(|| serde_json::to_string(&advice)).unwrap_or_default()
    }

    fn read_news(&self, text: String) -> Option<Advice> {
        serde_json::from_str(&text).ok()
    }
}
