//! Small positions, with the computer to play the first side.

use sandtable::{Battle, Command, Event, Game, Loader, Selection};
use serde_json::Value;

pub const PLAYERS: [&str; 2] = ["classic", "tactical"];
pub const SEARCHERS: [&str; 3] = ["sequence", "simulation", "apex"];

pub fn load(settings: &[String]) -> Game {
    let mut selection = Selection::of(
        ["proving-ground", "oddities"].map(|pack| format!("{}/tests/players/{pack}", env!("CARGO_MANIFEST_DIR"))),
    );
    selection.settings = settings.to_vec();
    Loader::default().load(&selection).into_game().unwrap_or_else(|problem| panic!("{problem}"))
}

/// Each piece is `type x y` or `type aboard carrier`, and then any fields in YAML. Its key is its type.
#[derive(Clone, Copy, Default)]
pub struct Stage<'a> {
    pub rows: &'a [&'a str],
    pub union: &'a [&'a str],
    pub xenon: &'a [&'a str],
    /// Entries of `buildings` and of `rules`, in YAML.
    pub buildings: &'a str,
    pub rules: &'a str,
}

fn pieces(listed: &[&str]) -> String {
    let piece = |(place, text): (usize, &&str)| {
        let words: Vec<&str> = text.splitn(4, ' ').collect();
        let is_repeated = listed[..place].iter().any(|earlier| earlier.split(' ').next() == Some(words[0]));
        let key = if is_repeated { format!("{}-{place}", words[0]) } else { words[0].into() };
        let at = match words[1] {
            "aboard" => format!("aboard: {}", words[2]),
            x => format!("at: [{x}, {}]", words[2]),
        };
        format!("{key}: {{type: {}, {at}, {}}}", words[0], words.get(3).unwrap_or(&""))
    };
    listed.iter().enumerate().map(piece).collect::<Vec<_>>().join(", ")
}

impl Stage<'_> {
    pub fn game(&self, player: &str) -> Game {
        let [union, xenon] =
            [self.union, self.xenon].map(|side| format!("{{player: {player}, pieces: {{{}}}}}", pieces(side)));
        let (rows, Self { buildings, rules, .. }) = (self.rows.join("\\n"), self);
        let sides = format!("{{union: {union}, xenon: {xenon}}}");
        let scenario = format!("{{rows: \"{rows}\", sides: {sides}, buildings: {{{buildings}}}, rules: {{{rules}}}}}");
        load(&[format!("scenarios.skirmish={{$replace: {scenario}}}")])
    }

    pub fn start(&self, player: &str) -> Battle {
        opened(&self.game(player), "skirmish", 1)
    }

    /// The first side's first turn.
    pub fn turn(&self, player: &str) -> Played {
        self.turns(player, 1)
    }

    /// The first side's turns, against an enemy that does nothing.
    pub fn turns(&self, player: &str, turns: i32) -> Played {
        let (mut battle, mut events) = (self.start(player), Vec::new());
        while battle.turn() <= turns && battle.ending().is_none() {
            events.extend(battle.apply(if battle.awaits(0) { &Command::Advance } else { &Command::EndTurn }).unwrap());
        }
        Played { battle, events }
    }
}

pub fn opened(game: &Game, scenario: &str, seed: u64) -> Battle {
    let mut battle = game.start(scenario, Some(seed.into())).unwrap();
    battle.apply(&Command::Advance).unwrap();
    battle
}

pub struct Played {
    pub battle: Battle,
    events: Vec<Event>,
}

impl Played {
    /// One field of each event of a kind. A piece is given by its key.
    pub fn told(&self, kind: &str, field: &str) -> Vec<String> {
        let word = |value: &Value| {
            value.as_str().map_or(value.to_string(), |id| id.split_once('-').map_or(id, |(_, key)| key).into())
        };
        self.events.iter().filter(|event| event.kind == kind).map(|event| word(&event.data[field])).collect()
    }

    /// Of one of the first side's pieces.
    pub fn fact(&self, key: &str, fact: &str) -> Value {
        self.battle.facts()["pieces"][format!("A-{key}")][fact].clone()
    }

    pub fn column(&self, key: &str) -> i64 {
        self.fact(key, "at")[0].as_i64().unwrap()
    }

    pub fn winner(&self) -> Option<usize> {
        self.battle.ending()?.winner
    }

    pub fn story(&self) -> String {
        self.events.iter().map(|event| format!("\n{}", event.text)).collect()
    }
}
