//! Objectives and questions, as a view has them.

use content::Text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that a side must do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    /// Its key in the scenario.
    pub key: String,
    /// Whose it is.
    pub side: usize,
    /// In a sentence.
    pub text: Text,
    /// How it stands. A view has none that is hidden.
    pub status: Status,
    /// Whether the side can win without it.
    pub optional: bool,
    /// How far it has come, and how far it must, where that can be counted.
    pub progress: Option<[i32; 2]>,
    /// Its place on the map, if it has one.
    pub cells: Vec<[i32; 2]>,
}

/// How an objective stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// It is still to do.
    Open,
    /// It is done.
    Met,
    /// It can no longer be done.
    Failed,
    /// It is neither shown nor counted.
    Hidden,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Met => "met",
            Self::Failed => "failed",
            Self::Hidden => "hidden",
        }
    }
}

/// A question that a side must answer before the battle goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// Who is asked.
    pub side: usize,
    /// The question.
    pub text: Text,
    /// Who asks.
    pub speaker: Option<Text>,
    /// The `pack:path` of a PNG or SVG.
    pub picture: Option<String>,
    /// At least one.
    pub answers: Vec<Answer>,
}

/// One answer to a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// What the command `answer` names.
    pub key: String,
    /// What the player reads.
    pub text: Text,
}
