//! What can be typed.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use content::diagnostic::{Code, suggestion};
use exchange::game_engines;

/// In a command's help, the flags that many commands have come after its own.
const SHARED: usize = 100;

/// Checks, inspects and fights Sandtable packs.
#[derive(Parser)]
#[command(
    name = "sandtable",
    version,
    after_help = "Start with `sandtable list scenarios`, then `sandtable run` one of them."
)]
pub struct Cli {
    #[command(subcommand)]
    pub verb: Verb,
    /// Write the result as one JSON document
    #[arg(long, global = true, display_order = SHARED)]
    pub json: bool,
    /// Tell battles in this language, such as `fr`, if a pack has it
    #[arg(long, global = true, value_name = "CODE", display_order = SHARED)]
    pub language: Option<String>,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Start a mod, or a game, that already works
    New {
        /// The folder to make; its name is the pack's id
        dir: PathBuf,
        /// The game or mod to build on
        #[arg(long, value_name = "PACK", required_unless_present = "engine")]
        from: Option<String>,
        /// Start a game of your own on this engine instead
        #[arg(long, conflicts_with = "from", value_parser = game_engines())]
        engine: Option<String>,
        #[command(flatten)]
        packs: Packs,
    },
    /// Report every mistake in packs, their scripts and their tests
    Check {
        /// Folders, zips or ids; without any, the pack in this folder
        #[arg(value_name = "PACK")]
        named: Vec<String>,
        /// Check again whenever a file changes
        #[arg(long)]
        watch: bool,
        #[command(flatten)]
        packs: Packs,
    },
    /// List the entries of a kind, such as `ships` or `scenarios`
    List {
        /// The name of a section of a pack's files
        kind: String,
        #[command(flatten)]
        packs: Packs,
    },
    /// Show a value after merging
    Show {
        /// Such as `rules.to-hit`, or `weapons.ID.bands.short.damage`
        path: String,
        #[command(flatten)]
        packs: Packs,
    },
    /// Show who set a value, in order
    Explain {
        /// Such as `rules.to-hit.needed`, or `hulls.ID.structure`
        path: String,
        #[command(flatten)]
        packs: Packs,
    },
    /// Have the computer fight a scenario or a whole campaign, and tell the story
    Run {
        #[command(flatten)]
        run: Run,
        #[command(flatten)]
        unattended: Unattended,
        /// Fight again whenever a file changes
        #[arg(long, conflicts_with = "record")]
        watch: bool,
    },
    /// Play a battle or a campaign in JSON Lines, as a bot or another front end does
    #[command(mut_arg("ai", |ai| ai.help("The computer player of each side that you do not hold, in the scenario's order")))]
    Play {
        #[command(flatten)]
        run: Run,
        /// The sides that you hold, by key or by number from 0 [default: those of the save, or the first]
        #[arg(long = "side", value_name = "A,B", value_delimiter = ',')]
        sides: Vec<String>,
        /// Go on with this profile's progress in the campaign, and keep it there
        #[arg(long, value_name = "NAME")]
        profile: Option<String>,
    },
    /// Tell the story of a recording
    Replay {
        /// What `--record` or the editor wrote
        file: PathBuf,
        /// Also fight the battle again, and check that every step is the same
        #[arg(long)]
        verify: bool,
        /// Take translations from this pack too
        #[arg(long = "pack", value_name = "DIR|ZIP|ID", requires = "language")]
        translations: Vec<String>,
    },
    /// Fight many battles of a study or a scenario, and report who wins how often
    Sweep(super::balance::SweepArguments),
    /// Join the shards of a sweep
    Merge {
        /// The JSON of every shard, in any order
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        forms: super::balance::Forms,
    },
    /// Search for the smallest change that balances a study, and write it as a mod
    Tune(super::tune::Tune),
    /// Measure the fair price of a ship, a unit or a special
    Worth(super::worth::WorthArguments),
    /// Search for a faction's strongest and weakest ways to spend a budget
    Exploit(super::exploit::ExploitArguments),
    /// Run a pack's own tests
    Test {
        /// A folder, zip or id; without it, the pack in this folder
        #[arg(value_name = "PACK")]
        named: Vec<String>,
        /// Leave out the studies that state a band, which take many battles
        #[arg(long)]
        skip_studies: bool,
        #[command(flatten)]
        packs: Packs,
    },
    /// Write a game's handbook for players as one web page
    Handbook {
        /// A folder, zip or id; without it, the pack in this folder
        #[arg(value_name = "PACK")]
        named: Vec<String>,
        /// The HTML file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        packs: Packs,
    },
    /// Write the templates for translators or, with `--language`, start or update a translation
    Translate {
        /// The pack to write into; without it, the pack in this folder
        dir: Option<String>,
        /// Whose texts: a pack that it depends on, or `sandtable` for the engines' and the window's [default: its own]
        #[arg(long = "of", value_name = "ID")]
        subjects: Vec<String>,
        #[command(flatten)]
        packs: Packs,
    },
    #[command(flatten)]
    Sharing(super::sharing::Verb),
    /// Write the entries of a kind as a spreadsheet, for `import` to read back
    Export {
        /// Such as `ships` or `rules`; an .xlsx can hold several
        #[arg(value_name = "KIND", required = true, value_delimiter = ',')]
        kinds: Vec<String>,
        /// It ends in .xlsx, .csv or .tsv
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        packs: Packs,
    },
    /// Bring a spreadsheet, a Tiled map or another program's scenarios into a pack
    Import {
        /// An .xlsx, .csv, .tsv, .tmx, .tmj or .json
        file: PathBuf,
        /// The pack's folder, which is made if need be
        #[arg(long, value_name = "DIR")]
        into: PathBuf,
        /// What a spreadsheet's rows are [default: the kind that its headings fit]
        #[arg(long)]
        kind: Option<String>,
        /// Let a spreadsheet's cells win where they are at odds with the pack's own values
        #[arg(long)]
        replace: bool,
        /// Say what would change, and write nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        packs: Packs,
    },
    /// Print a script that lets a shell complete these commands
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[group(skip)]
pub struct Run {
    /// The id of a scenario or a campaign, a scenario file that `import` can read, or a save
    #[arg(value_name = "SCENARIO|CAMPAIGN|FILE")]
    pub scenario: String,
    /// One of the campaign's difficulties [default: its own]
    #[arg(long, value_name = "KEY")]
    pub difficulty: Option<String>,
    /// Begin the campaign at this mission
    #[arg(long, value_name = "KEY")]
    pub mission: Option<String>,
    /// In a war, the power that the player takes [default: the first; for `run`, none]
    #[arg(long, value_name = "KEY")]
    pub power: Option<String>,
    /// Which level of a file that has several: its number from 1, or its name [default: the first]
    #[arg(long, value_name = "N|NAME")]
    pub level: Option<String>,
    /// Any text; the same seed gives the same battle [default: the scenario's own, or 1]
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// The computer player of each side. Fleets: helm, captain, admiral. Ground: classic, tactical, sequence, simulation, apex. Or a special that plans turns
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub ai: Vec<String>,
    /// Write a recording for `replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub packs: Packs,
}

/// How the computer plays a campaign.
#[derive(Args)]
pub struct Unattended {
    /// How often to fight a mission of the campaign before taking its defeat
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    pub tries: u8,
    /// The choices to take in the campaign whenever they are offered [default: the first of each]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub choose: Vec<String>,
}

#[derive(Args)]
pub struct Packs {
    /// Load this pack, or set of mods, too; later ones win
    #[arg(long = "pack", value_name = "DIR|ZIP|ID", display_order = SHARED)]
    pub packs: Vec<String>,
    /// Change a value on top of every pack
    #[arg(long = "set", value_name = "PATH=VALUE", value_parser = setting, display_order = SHARED)]
    pub settings: Vec<String>,
    /// Leave out the warnings with this code
    #[arg(long = "mute", value_name = "CODE", value_parser = code, display_order = SHARED)]
    pub muted: Vec<Code>,
}

fn setting(text: &str) -> Result<String, String> {
    if text.contains('=') {
        Ok(text.to_owned())
    } else {
        Err("write a path, `=` and a value, such as `rules.battle.max-turns=10`".into())
    }
}

fn code(name: &str) -> Result<Code, String> {
    Code::named(name).ok_or_else(|| suggestion(name, Code::ALL.iter().map(|code| code.name())).unwrap_or_default())
}
