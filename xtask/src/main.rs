//! `cargo xtask`: the builds that take more than Cargo.

mod dist;
mod tools;
mod web;

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Build the editor and player for browsers, into target/web
    Web {
        /// Cargo's profile; `quick` is quicker to build, and much larger and slower
        #[arg(long, default_value = "web")]
        profile: String,
        /// Compile with Clippy, and fail at any warning
        #[arg(long)]
        lint: bool,
    },
    /// Build the downloads, into target/dist
    Dist {
        /// A system to build for, as Rust names it [default: this one and, on Linux, Windows too]
        #[arg(long = "target", value_name = "TRIPLE")]
        targets: Vec<String>,
        /// Cargo's profile for the two programs
        #[arg(long, default_value = "release")]
        profile: String,
        /// A web player that has been built [default: build it]
        #[arg(long, value_name = "DIR")]
        web: Option<std::path::PathBuf>,
    },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Web { profile, lint } => web::build(&profile, lint).map(drop),
        Task::Dist { targets, profile, web } => {
            dist::build(targets, &profile, &web.map_or_else(|| web::build("web", false), Ok)?)
        }
    }
}
