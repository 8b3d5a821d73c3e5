//! The editing figures of `docs/performance.md`: `cargo bench --bench authoring`, with a word for some of them.

mod large;

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Instant;

use authoring::{Edit, EntryId, Sample, Setup, Workspace, start_mod};
use sandtable::{Battle, Command};

// As the two programs have.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const RUNS: usize = 41;
const SLIDER: [&str; 3] = ["bands", "short", "damage"];

/// Prints the least and the median of several runs. `work` is given the number of each.
fn measure(label: &str, runs: usize, mut work: impl FnMut(usize)) {
    let mut time = |run| {
        let start = Instant::now();
        work(run);
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..runs).map(&mut time).collect();
    times.sort_by(f64::total_cmp);
    println!("{label}: least {:.1} ms, median {:.1} ms", times[0], times[runs / 2]);
}

/// A battle in its second turn, with the workspace that it came from.
struct Desk {
    workspace: Workspace,
    battle: Battle,
    told: mpsc::Receiver<()>,
}

impl Desk {
    fn open(own: &Path, others: &[&Path]) -> Self {
        let packs = others.iter().map(|pack| pack.to_string_lossy().into_owned()).collect();
        let (tell, told) = mpsc::channel();
        let workspace =
            Workspace::watching(Setup { packs, own: Some(own.into()), home: None }, move || _ = tell.send(()));
        let mut battle = workspace.game().unwrap().start("first-contact", None).unwrap();
        while battle.turn() < 2 {
            battle.apply(&Command::Advance).unwrap();
        }
        Self { workspace, battle, told }
    }

    /// Moves the battle onto the last load, which must have this damage, and makes what a window would draw.
    fn take(&mut self, damage: usize) {
        let game = self.workspace.snapshot().game().unwrap();
        assert_eq!(game.show("weapons.laser-cannon.bands.short.damage").unwrap(), damage);
        self.battle.edit(game).unwrap();
        self.battle.view(None).unwrap();
    }

    fn slide(mut self, label: &str, runs: usize) {
        let field = EntryId::new("weapons", "distant-sectors:laser-cannon").field(&SLIDER);
        measure(label, runs, |run| {
            self.workspace.preview(&Edit::Set(vec![(field.clone(), run.into())])).unwrap();
            self.take(run);
        });
    }

    /// Saves `file` as a text editor does, by renaming, each time with another patch at its end.
    fn save(mut self, label: &str, runs: usize, file: &Path) {
        let (text, draft) = (std::fs::read_to_string(file).unwrap(), file.with_extension("tmp"));
        measure(label, runs, |run| {
            let patch =
                format!("---\nweapons:\n  distant-sectors:laser-cannon: {{bands: {{short: {{damage: {run}}}}}}}\n");
            std::fs::write(&draft, text.clone() + &patch).unwrap();
            std::fs::rename(&draft, file).unwrap();
            while self.told.recv().is_ok() && !self.workspace.refresh() {}
            self.take(run);
        });
        std::fs::write(file, text).unwrap();
    }
}

/// What a browser, a table and an inspector ask of 10,000 entries.
fn browse(mut workspace: Workspace) {
    let weapons: Vec<EntryId> =
        workspace.snapshot().entries("weapons").iter().map(|listed| listed.entry.clone()).collect();
    let mut snapshots = Vec::new();
    measure("setting a field of 1,000 entries", 5, |run| {
        let rows = weapons.iter().take(1000).map(|entry| (entry.field(&["spread"]), (run + 1).into()));
        workspace.apply(&Edit::Set(rows.collect())).unwrap();
        snapshots.push(workspace.snapshot().clone());
    });
    measure("listing every entry, once a load", snapshots.len(), |run| {
        let snapshot = &snapshots[run];
        assert!(snapshot.kinds().iter().map(|kind| snapshot.entries(&kind.name).len()).sum::<usize>() > 10_000);
    });
    let (snapshot, keys) = (workspace.snapshot(), SLIDER.map(String::from));
    measure("a column of 4,000 values", RUNS, |_| {
        assert!(weapons.iter().all(|entry| snapshot.value(entry, &keys).is_some()))
    });
    measure("a ship's form", RUNS, |_| drop(snapshot.form(&EntryId::new("ships", "large:ship-7")).unwrap()));
    let used = EntryId::new("weapons", "distant-sectors:plasma-torpedo");
    measure("finding 4,000 uses", 5, |_| assert!(snapshot.uses(&used).len() > 4000));
}

fn main() {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let wants = |name: &str| name.contains(&word);
    let folder = tempfile::tempdir().unwrap();
    let [small, large]: [PathBuf; 2] = ["small", "large"].map(|name| folder.path().join(name));
    start_mod(&small, &Setup { packs: vec!["distant-sectors".into()], ..Setup::default() }, Sample::With).unwrap();
    std::fs::create_dir(&large).unwrap();
    large::generate(&large, 10_000);

    if wants("slider-small") {
        Desk::open(&small, &[]).slide("slider to battle", 10 * RUNS);
    }
    if wants("save-small") {
        Desk::open(&small, &[]).save("save to battle", RUNS, &small.join("content.yaml"));
    }
    if wants("save-large") {
        Desk::open(&small, &[&large]).save("save to battle, beside a 2 MB pack", RUNS, &small.join("content.yaml"));
        Desk::open(&large, &[]).save("save to battle, in a 2 MB pack", RUNS, &large.join("part-0.yaml"));
    }
    if wants("slider-large") {
        Desk::open(&large, &[]).slide("slider to battle, in a 2 MB pack", RUNS);
    }
    if wants("browse") {
        browse(Desk::open(&large, &[]).workspace);
    }
}
