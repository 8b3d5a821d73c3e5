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
    Faction,
    Art,
    Builder,
    Replay,
    Table,
    Balance,
    Source,
    Problems,
    History,
    Log,
    Forces,
    Console,
    Specials,
    Hooks,
}

impl Pane {
    /// Whether it is a screen, which takes the place of the dock and has its tab beside the menus.
    pub fn is_wide(self) -> bool {
        matches!(self, Self::Designer | Self::Builder | Self::Replay | Self::Painter | Self::Planner)
            || matches!(self, Self::Faction | Self::Art)
    }

    /// Its place in the manual.
    pub fn page(self) -> &'static str {
        match self {
            Self::Content => "editor.md#content",
            Self::Inspector => "editor.md#forms",
            Self::Table => "editor.md#tables",
            Self::Source => "editor.md#source",
            Self::Problems => "editor.md#problems",
            Self::History => "editor.md#undo-and-history",
            Self::Console | Self::Specials | Self::Hooks => "editor.md#panels-for-scripts",
            Self::Battle | Self::Log | Self::Forces => "editor.md#the-battle",
            Self::Faction => "new-faction.md",
            Self::Designer => "designer.md",
            Self::Art => "designer.md#pictures-and-sounds",
            Self::Builder => "new-rule.md",
            Self::Painter => "painter.md",
            Self::Planner => "campaign-editor.md",
            Self::Replay => "replaying.md",
            Self::Balance => "balancing.md",
        }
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
            Self::Designer => ("Designer", "The ship designer or unit designer: see what a piece comes to, and duel"),
            Self::Faction => ("Faction", "A faction's name, looks and pieces, with a fight and its balance"),
            Self::Art => ("Art", "Every picture and sound of the open packs"),
            Self::History => ("History", "Your edits, to go back and forward through"),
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
