//! A game and a battle as text, for a copy of the program that shares no memory with this one. Nothing stores these.

use std::cell::RefCell;

use battle::Seed;
use content::diagnostic::Source;
use content::text::with_messages;
use serde::Deserialize;
use serde_json::json;

use super::snapshot::Snapshot;
use super::{Battle, Game, Loader, SideQueries};

thread_local! {
    /// The last game that was written or read, with its text, since one battle's steps all have the same.
    static LAST: RefCell<Option<(Game, String)>> = const { RefCell::new(None) };
    static LOADER: RefCell<Loader> = RefCell::default();
}

pub fn write_game(game: &Game) -> String {
    LAST.with_borrow_mut(|last| {
        last.take_if(|(known, _)| !known.is(game));
        let write = || (game.clone(), serde_json::to_string(&Snapshot::of(game)).unwrap_or_default());
        last.get_or_insert_with(write).1.clone()
    })
}

pub fn read_game(text: String) -> Option<Game> {
    LAST.with_borrow_mut(|last| {
        if last.as_ref().is_none_or(|(_, known)| *known != text) {
            let snapshot: Snapshot = serde_json::from_str(&text).ok()?;
            *last = Some((LOADER.with_borrow_mut(|loader| snapshot.load(loader)).ok()?, text));
        }
        last.as_ref().map(|(game, _)| game.clone())
    })
}

pub fn write_battle(battle: &Battle) -> String {
    let state = with_messages(|| battle.engine.saved());
    let mut whole = json!({"scenario": battle.scenario(), "seed": battle.seed()});
    whole["state"] = state;
    whole.to_string()
}

pub fn read_battle(game: &Game, text: String) -> Option<Battle> {
    #[derive(Deserialize)]
    struct Head {
        scenario: String,
        seed: Seed,
    }
    let Head { scenario, seed } = serde_json::from_str(&text).ok()?;
    game.start(&scenario, Some(seed)).and_then(|battle| battle.restored(&Source::new("a battle", text))).ok()
}

pub fn write_queries(SideQueries { battle, side }: &SideQueries) -> Vec<String> {
    vec![write_game(battle.game()), write_battle(battle), side.0.to_string()]
}

pub fn read_queries(texts: Vec<String>) -> Option<SideQueries> {
    let [game, battle, side] = texts.try_into().ok()?;
    Some(SideQueries::new(read_battle(&read_game(game)?, battle)?, side.parse().ok()?))
}
