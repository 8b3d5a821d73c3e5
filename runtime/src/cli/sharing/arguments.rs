//! What can be typed to pass packs on.

use std::path::PathBuf;

use clap::{Args, Subcommand};

#[derive(Subcommand)]
pub enum Verb {
    /// Check and test a pack, and zip it for sending
    Pack {
        /// The pack's folder
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// The zip to write, or a folder for it [default: ID-VERSION.zip in this folder]
        #[arg(short, long, value_name = "ZIP")]
        output: Option<PathBuf>,
        /// The version that players have [default: the latest beside the zip, or installed]
        #[arg(long, value_name = "PACK")]
        since: Option<String>,
        /// A pack that it depends on, if that is not installed
        #[arg(long = "pack", value_name = "DIR|ZIP|ID")]
        packs: Vec<String>,
    },
    /// Print a link that opens a mod in a browser
    Link {
        /// The pack's folder or zip
        #[arg(default_value = ".")]
        pack: String,
        /// A site that has Sandtable [default: the one last used in the editor]
        #[arg(long, value_name = "URL")]
        site: Option<String>,
        /// Where its zip is on the web, for a mod that does not fit inside a link
        #[arg(long, value_name = "URL")]
        from: Option<String>,
        /// A pack that it depends on, if that is not installed
        #[arg(long = "pack", value_name = "DIR|ZIP|ID")]
        packs: Vec<String>,
    },
    /// Write a web site that plays a pack, and a zip of that site
    Publish {
        /// The pack's folder, zip or id
        #[arg(default_value = ".")]
        pack: String,
        /// The folder to write; the zip goes beside it
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
        /// The web player, or a site that has it [default: the folder `web` beside this program]
        #[arg(long, value_name = "DIR|URL")]
        player: Option<String>,
        /// A pack that it depends on, if that is not installed
        #[arg(long = "pack", value_name = "DIR|ZIP|ID")]
        packs: Vec<String>,
    },
    /// Say what a mod changes, or what changed between two versions
    Diff {
        /// A folder, zip, link, id or ID@VERSION; with two, the older first
        #[arg(value_name = "PACK", num_args = 1..=2, default_value = ".")]
        named: Vec<String>,
        /// Write Markdown, for release notes
        #[arg(long, conflicts_with = "json")]
        markdown: bool,
        /// Load this pack with both
        #[arg(long = "pack", value_name = "DIR|ZIP|ID")]
        packs: Vec<String>,
        #[command(flatten)]
        web: Web,
    },
    /// Install packs or a set of mods, with all that they need
    Install {
        /// A zip, folder, link or .modset file; or an ID or ID@VERSION from an index
        #[arg(value_name = "ZIP|DIR|URL|ID|SET", required = true)]
        named: Vec<String>,
        /// Fetch a set's packs from the links in it, if no index of yours has them
        #[arg(long)]
        download: bool,
        /// Let a set take the place of yours of the same name
        #[arg(long)]
        replace: bool,
        /// Say what would happen, and change nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        web: Web,
    },
    /// Move installed packs to their newest versions
    Update {
        /// Without any, all of them
        #[arg(value_name = "ID")]
        ids: Vec<String>,
        /// Say what would happen, and change nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        web: Web,
    },
    /// Remove installed packs, and what only they needed
    Remove {
        /// As `installed` lists them
        #[arg(value_name = "ID", required = true)]
        ids: Vec<String>,
        /// Say what would happen, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// List the packs that can be named by id, and your sets of mods
    Installed,
    /// Look for packs in your indexes
    Search {
        /// Without any, all are listed
        #[arg(value_name = "WORD")]
        words: Vec<String>,
        #[command(flatten)]
        web: Web,
    },
    /// Write an index of a folder of zips, or choose which indexes you use
    #[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
    Index {
        /// The folder to write `index.json` in
        #[arg(required = true)]
        dir: Option<PathBuf>,
        #[command(subcommand)]
        verb: Option<IndexVerb>,
    },
    /// Keep mods together under a name, with their versions and order
    #[command(subcommand)]
    Modset(SetVerb),
}

#[derive(Subcommand)]
pub enum IndexVerb {
    /// Look in this index from now on
    Add {
        /// A link or a folder
        address: String,
        #[command(flatten)]
        patience: Patience,
    },
    /// Stop looking in an index; what came from it stays
    Remove {
        /// As `index list` shows it
        address: String,
    },
    /// List your indexes
    List,
}

#[derive(Subcommand)]
pub enum SetVerb {
    /// Save packs as a set, which `--pack NAME` then loads
    Save {
        /// What to call the set
        name: String,
        /// Folders, zips, ids or other sets; later ones win
        #[arg(value_name = "PACK", required = true)]
        packs: Vec<String>,
        /// Also write its file, for a friend
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Forget your set of the same name, instead of keeping it under a number
        #[arg(long)]
        replace: bool,
    },
    /// Write a set's file, for a friend to install
    Export {
        /// One of your sets
        name: String,
        /// The file, or a folder for it [default: NAME.modset in this folder]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Write its packs' zips beside it, for those that no index has
        #[arg(long)]
        with_packs: bool,
    },
    /// Show a set's load order, and the fields that several of its mods change
    Show {
        /// One of your sets, or a .modset file
        #[arg(value_name = "NAME|FILE")]
        name: String,
    },
    /// Move a set to the versions that are installed now
    Update {
        /// One of your sets
        name: String,
    },
    /// Forget a set
    Remove {
        /// One of your sets
        name: String,
    },
    /// List your sets
    List,
}

#[derive(Args)]
pub struct Web {
    /// Look in this index too, this once
    #[arg(long = "index", value_name = "URL|DIR")]
    pub indexes: Vec<String>,
    #[command(flatten)]
    pub patience: Patience,
}

#[derive(Args)]
pub struct Patience {
    /// How long a server may say nothing [default: 20]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<std::time::Duration>,
}

fn seconds(text: &str) -> Result<std::time::Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(std::time::Duration::from_secs_f64).ok_or("write a number of seconds, from 0.01 to 86400".into())
}
