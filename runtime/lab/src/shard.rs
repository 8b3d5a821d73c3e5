//! Parts of a sweep, and joining them.

use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Outcome, counted, listed};
use game::document::{self, SWEEP};
use serde::{Deserialize, Serialize};

use super::report::SweepReport;
use super::sweep::SweepDesign;
use super::tally::Tally;

/// Every `count`th seed of a sweep, from the `index`th.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub(super) index: u32,
    pub(super) count: u32,
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 1, count: 1 }
    }
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(index, count): (&str, &str)| Some(Self { index: index.parse().ok()?, count: count.parse().ok()? });
        let shard = text.split_once('/').and_then(read).filter(|shard| shard.is_possible());
        shard.ok_or("write which shard of how many, counting from 1, such as `2/8`")
    }
}

impl Shard {
    fn is_possible(self) -> bool {
        (1..=self.count).contains(&self.index)
    }

    /// The same seeds, in so many shards.
    pub(super) fn split(self, parts: u32) -> impl Iterator<Item = Self> {
        (0..parts).map(move |part| Self { index: self.seed_at(part), count: self.count * parts })
    }

    pub(super) fn share_of(self, seeds: u32) -> u32 {
        seeds.saturating_sub(self.index - 1).div_ceil(self.count)
    }

    pub(super) fn seed_at(self, place: u32) -> u32 {
        self.index + place * self.count
    }
}

/// What a shard's JSON has beside its own figures.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Workings {
    #[serde(flatten)]
    pub shard: Shard,
    pub design: SweepDesign,
    pub tallies: Vec<Tally>,
}

impl Workings {
    /// Takes in other seeds of the same sweep.
    pub fn add(&mut self, part: Self) {
        self.tallies.iter_mut().zip(part.tallies).for_each(|(whole, part)| whole.add(part));
    }
}

#[derive(Deserialize)]
struct Document {
    shard: Option<Workings>,
}

fn refuse<T>(message: String, help: &str) -> Outcome<T> {
    Diagnostic::error(Code::BadShard, message).help(help).fail()
}

/// In what two sweeps differ, the paths of their packs aside.
fn difference(a: &Workings, b: &Workings) -> Option<&'static str> {
    let ((a, a_count), (b, b_count)) = ((&a.design, a.shard.count), (&b.design, b.shard.count));
    let variants = || a.variants.iter().zip(&b.variants);
    let tests = [
        (a.release != b.release, "they were fought by different releases of Sandtable"),
        (a.subject != b.subject, "they are of different studies"),
        (a.variants.len() != b.variants.len() || a.paths != b.paths, "they compare different things"),
        (variants().any(|(a, b)| a.content != b.content), "their packs or `--set`s differ"),
        (variants().any(|(a, b)| a.plan != b.plan), "their pairings differ"),
        (a.seed != b.seed, "their seeds differ"),
        (a.seeds != b.seeds, "their numbers of battles differ"),
        (a_count != b_count, "they split it into different numbers of shards"),
    ];
    tests.into_iter().find(|(differs, _)| *differs).map(|(_, how)| how)
}

fn read(file: &Path) -> Outcome<Workings> {
    let name = file.display();
    let Some(shard) = SWEEP.parse::<Document>(&document::read(file)?)?.shard else {
        return refuse(
            format!("`{name}` is a whole sweep, and not a shard"),
            "only a sweep with `--shard I/N` needs merging",
        );
    };
    if !shard.shard.is_possible() || shard.tallies.is_empty() || shard.tallies.len() != shard.design.variants.len() {
        return refuse(format!("`{name}` is damaged"), "fight that shard again");
    }
    if shard.tallies.iter().any(|tally| tally.seeds != shard.shard.share_of(shard.design.seeds)) {
        return refuse(format!("`{name}` was stopped before it had fought all its battles"), "fight that shard again");
    }
    Ok(shard)
}

/// Joins all the shards of one sweep, given in any order, into just what it would have given unsharded.
pub fn merge(files: &[PathBuf]) -> Outcome<SweepReport> {
    let Some((first, rest)) = files.split_first() else {
        return refuse("there are no shards".into(), "name their files");
    };
    let mut whole = read(first)?;
    let mut seen = std::collections::BTreeMap::from([(whole.shard.index, first)]);
    for file in rest {
        let part = read(file)?;
        if let Some(how) = difference(&whole, &part) {
            let message = format!("`{}` and `{}` are not of one sweep: {how}", first.display(), file.display());
            return refuse(message, "fight every shard with the same packs and the same command");
        }
        if let Some(twin) = seen.insert(part.shard.index, file) {
            let message = format!("`{}` and `{}` are both shard {}", twin.display(), file.display(), part.shard.index);
            return refuse(message, "give each shard once");
        }
        whole.add(part);
    }
    let (count, lacking) = (whole.shard.count, whole.shard.count as usize - seen.len());
    if lacking > 0 {
        let missing =
            (1..=count).filter(|index| !seen.contains_key(index)).take(20).map(|index| format!("{index}/{count}"));
        let message = format!("{} of {count} missing: {}", counted(lacking, "shard"), listed(missing));
        return refuse(message, "fight those with `--shard`, and give all the files at once");
    }
    Ok(SweepReport::new(&whole.design, &whole.tallies, None))
}
