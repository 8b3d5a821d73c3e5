//! The panels that there are.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pane {
    Content,
    Inspector,
    Battle,
    Painter,
    Planner,
    Designer,
    Builder,
    Replay,
    Table,
    Balance,
    Source,
    Problems,
    Log,
    Forces,
    Console,
    Specials,
    Hooks,
}

impl Pane {
    /// Whether it has the whole dock while it is in front.
    pub fn is_wide(self) -> bool {
        matches!(self, Self::Designer | Self::Builder | Self::Replay | Self::Painter | Self::Planner)
    }

    /// Whether it has the height of the panels above and below it too, while it is in front.
    pub fn is_tall(self) -> bool {
        self == Self::Balance
    }

    /// Its title, and what it shows.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Content => ("Content", "Every entry and file of the open packs"),
            Self::Inspector => ("Inspector", "The selected entry, as a form"),
            Self::Battle => ("Battle", "The map"),
            Self::Painter => ("Painter", "Paint a map, and place the pieces of a scenario"),
            Self::Planner => ("Missions", "A campaign's missions, and what leads from one to the next"),
            Self::Designer => ("Ship designer", "Arm a ship, see what it comes to, and duel with it"),
            Self::Builder => ("Builder", "Put a rule together from sentences, and watch it act"),
            Self::Replay => ("Replay", "Watch a recording, and play on from any moment"),
            Self::Table => ("Table", "All entries of one kind, side by side"),
            Self::Balance => ("Balance", "Who wins how often, measured again as you edit"),
            Self::Source => ("Source", "A file's YAML or Lua"),
            Self::Problems => ("Problems", "What is wrong, and how to mend it"),
            Self::Log => ("Log", "The battle's story"),
            Self::Forces => ("Forces", "Each side's pieces"),
            Self::Console => ("Console", "What scripts print, and a line to try Lua in"),
            Self::Specials => ("State", "What each special remembers just now"),
            Self::Hooks => ("Hooks", "Which hooks of which scripts have run"),
        }
    }
}
