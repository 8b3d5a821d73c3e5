//! The files that the program writes and reads back.

use std::path::Path;

use exchange::sharing::DataFolder;
use game::ReplayFrames;
use sandtable::campaign::Start;
use sandtable::{Campaign, Game, Loader, Profile, Recorder, Recording, Save, Selection};
use serde_json::Value;

use super::player::{accepted, any_command, campaign_run, exercise, game_in, game_of, sample_games};
use super::{Dice, fuzz, mutate};
use crate::yard::{Files, ROOT, Yard, files_in, fixture};

/// Damages a document, mostly under one of the `keys`, and says whether its copy of its packs may have changed.
fn damage(dice: &mut Dice, file: &Path, keys: &[&str]) -> bool {
    let old = std::fs::read(file).unwrap();
    if dice.one_in(8) {
        std::fs::write(file, mutate::file(dice, "", &old)).unwrap();
        return true;
    }
    let mut document: Value = serde_json::from_slice(&old).unwrap();
    let part = &mut document[*dice.pick(keys)];
    mutate::tree(dice, part);
    std::fs::write(file, document.to_string()).unwrap();
    false
}

fn recorded(dice: &mut Dice, game: &Game, most_steps: usize) -> Recorder {
    let mut recorder = Recorder::start(game, dice.pick(&game.scenarios()).as_str(), None).unwrap();
    for _ in 0..dice.below(most_steps) {
        let command = any_command(dice, recorder.battle());
        drop(recorder.apply(&command));
    }
    recorder
}

#[test]
fn saves() {
    let games: Vec<Game> = sample_games().into_iter().map(game_of).collect();
    fuzz("saves", 5, |dice, yard| {
        let game = dice.pick(&games);
        let mut battle = game.start(dice.pick(&game.scenarios()).as_str(), None).unwrap();
        (0..dice.below(80)).for_each(|_| drop(battle.apply(&any_command(dice, &battle))));
        Save::of(&battle, &[0]).unwrap().write(&yard.path("sound.json")).unwrap();
        let opens = |_: &usize| {
            let file = yard.write("damaged.json", std::fs::read(yard.path("sound.json")).unwrap());
            let is_whole = damage(dice, &file, &["state"]);
            let opened = Save::read(&file).and_then(|save| if is_whole { save.open() } else { save.open_on(game) });
            accepted(opened).map(|mut battle| exercise(dice, &mut battle)).is_some()
        };
        (0..10).filter(opens).count() > 0
    });
}

#[test]
fn recordings() {
    let games: Vec<Game> = sample_games().into_iter().map(game_of).collect();
    fuzz("recordings", 10, |dice, yard| {
        let (game, file) = (dice.pick(&games), yard.path("recording.json"));
        let mut recorder = recorded(dice, game, 20);
        if dice.one_in(4) {
            recorder = Recorder::resume(recorder.battle().clone()).unwrap();
            recorder.edit(game).unwrap();
            (0..5).for_each(|_| drop(recorder.apply(&sandtable::Command::Advance)));
        }
        recorder.write(&file).unwrap();
        damage(dice, &file, &["steps", "steps", "steps", "steps", "opening", "result", "state", "seed"]);
        let Some(recording) = accepted(Recording::read(&file)) else { return false };
        if dice.one_in(3) {
            if let Some(mut battle) = accepted(recording.battle_at(dice.below(20))) {
                exercise(dice, &mut battle);
            }
        } else if dice.one_in(2) {
            accepted(recording.verify());
        }
        let Some(frames) = accepted(ReplayFrames::of(recording)) else { return false };
        (0..=frames.last() + 1).for_each(|step| drop((frames.view(step), frames.events(step), frames.turn(step))));
        true
    });
}

/// Writes the files into a folder, one of those with these endings damaged.
fn write_damaged(dice: &mut Dice, yard: &Yard, folder: &str, mut files: Files, endings: &[&str]) {
    let paths: Vec<String> =
        files.keys().filter(|path| endings.iter().any(|end| path.ends_with(end))).cloned().collect();
    let path = dice.pick(&paths);
    files.insert(path.clone(), mutate::file(dice, path, &files[path]));
    yard.write_all(folder, &files);
}

fn profile(dice: &mut Dice, yard: &Yard, games: &[Game]) -> bool {
    let (game, profile) = (dice.pick(games), Profile::named_in(&yard.path("home"), "Ada").unwrap());
    let mut campaign = Campaign::start(game, dice.pick(&game.campaigns()).as_str(), &Start::default()).unwrap();
    campaign_run(dice, &mut campaign);
    profile.store(&campaign).unwrap();
    match dice.below(12) {
        0 => damage(dice, &profile.folder().join("profile.json"), &["name", "format"]),
        _ => damage(dice, &profile.file_of(campaign.id()), &["progress"]),
    };
    let resumed = Profile::named_in(&yard.path("home"), "Ada").and_then(|profile| profile.resume(game, campaign.id()));
    accepted(resumed).flatten().map(|(mut campaign, _)| campaign_run(dice, &mut campaign)).is_some()
}

fn shards(dice: &mut Dice, yard: &Yard) -> bool {
    let names = ["shard-1.json", "shard-2.json"];
    let files = names.map(|name| yard.write(name, std::fs::read(fixture(name)).unwrap()));
    // Damage to what they must agree on gets further if it is the same in both.
    let (seed, count) = (dice.below(usize::MAX) as u64, 1 + dice.below(2));
    files.iter().take(count).for_each(|file| _ = damage(&mut Dice::new(seed), file, &["shard"]));
    let Some(report) = accepted(lab::merge(&files)) else { return false };
    drop((report.text(true), report.csv(), report.problems(), serde_json::json!(report)));
    report.write_html(&yard.path("report.html")).unwrap();
    true
}

/// An index, a set of mods and a ledger. None of them has an address in it.
fn installation(dice: &mut Dice, yard: &Yard) -> bool {
    let mut files = files_in(&fixture("index"));
    files.insert("harbour.modset".into(), std::fs::read(fixture("harbour.modset")).unwrap());
    let is_ledger = dice.one_in(3);
    if is_ledger {
        yard.write_all("site", &files);
    } else {
        write_damaged(dice, yard, "site", files, &[".json", ".modset"]);
    }
    let mut data = DataFolder::new(&yard.path("home"));
    data.indexes.push(yard.path("site").display().to_string());
    let is_installed = accepted(data.install(&[yard.path("site/harbour.modset").display().to_string()])).is_some();
    if is_ledger {
        damage(dice, &yard.path("home/installed.json"), &["packs", "sets"]);
    }
    drop((accepted(data.holdings()), accepted(data.search(&[])), accepted(data.review_set("harbour"))));
    drop((accepted(data.update(&[])), accepted(data.remove(&["heavy-boats".into()]))));
    is_installed
}

fn translation(dice: &mut Dice, yard: &Yard) -> bool {
    write_damaged(dice, yard, "voyage", files_in(&Path::new(ROOT).join("tests/hardening/samples/voyage")), &[".po"]);
    let loaded = Loader::default().load(&Selection::of([fixture("tiny"), yard.path("voyage")]));
    let Some(game) = game_in(loaded) else { return false };
    let Some(language) = accepted(game.language("ru")) else { return false };
    let tell = |events: &[sandtable::Event]| events.iter().for_each(|event| drop(language.translate(&event.text)));
    game.start("crossing", None).unwrap().narrate(tell).is_ok()
}

#[test]
fn profiles_shards_indexes_sets_and_translations() {
    let games = sample_games().into_iter().map(game_of).filter(|game| !game.campaigns().is_empty());
    let games: Vec<Game> = games.collect();
    fuzz("documents", 16, |dice, yard| match dice.below(4) {
        0 => profile(dice, yard, &games),
        1 => shards(dice, yard),
        2 => installation(dice, yard),
        _ => translation(dice, yard),
    });
}
