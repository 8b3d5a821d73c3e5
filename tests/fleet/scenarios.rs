//! Scenarios made up by the tests, as a mod of Distant Sectors.

use rand_core::Rng;
use rand_pcg::Pcg32;
use sandtable::{Battle, Command, Event, Game, Loader, Selection};
use serde_json::{Map, Value, json};

/// Loads a mod that has this content.
pub fn game_with(content: &Value) -> Game {
    let folder = tempfile::tempdir().unwrap();
    let manifest = "id: trials\nversion: 1.0.0\nformat: 1\ndepends: {distant-sectors: '*'}\n";
    std::fs::write(folder.path().join("pack.yaml"), manifest).unwrap();
    std::fs::write(folder.path().join("content.yaml"), format!("{content:#}")).unwrap();
    Loader::default().load(&Selection::of([folder.path()])).into_game().unwrap()
}

/// Loads scenarios, to be started by [`start`].
pub fn game_of(scenarios: impl IntoIterator<Item = Value>) -> Game {
    game_with(&json!({"scenarios": numbered("trial", scenarios)}))
}

/// Starts the scenario at this place in the list that [`game_of`] was given.
pub fn start(game: &Game, scenario: usize, seed: u64) -> Battle {
    game.start(&format!("trial-{scenario}"), Some(seed.into())).unwrap()
}

pub fn numbered(stem: &str, entries: impl IntoIterator<Item = Value>) -> Map<String, Value> {
    entries.into_iter().enumerate().map(|(number, entry)| (format!("{stem}-{number}"), entry)).collect()
}

pub fn advance(battle: &mut Battle) -> Vec<Event> {
    battle.apply(&Command::Advance).unwrap()
}

pub fn orders(piece: &str, orders: Value) -> Command {
    Command::Orders { piece: piece.into(), orders }
}

/// Has the helm fight to the end, and gives all that happened.
pub fn story(battle: Battle) -> (Battle, Vec<Event>) {
    let mut story = Vec::new();
    (battle.narrate(|events| story.extend_from_slice(events)).unwrap(), story)
}

pub fn distance([q, r]: [i64; 2], [other_q, other_r]: [i64; 2]) -> i64 {
    let (q, r) = (q - other_q, r - other_r);
    (q.abs() + r.abs() + (q + r).abs()) / 2
}

pub fn hex(json: &Value) -> [i64; 2] {
    serde_json::from_value(json.clone()).unwrap()
}

/// Seeded choices.
pub struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        least + i64::from(self.0.next_u32()) % (most - least + 1)
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.0.next_u32() as usize % choices.len()]
    }
}

pub const WIDTH: i64 = 30;
pub const HEIGHT: i64 = 16;

/// Four ships a side, scattered among terrain on a small map. Odd seeds have finite sensing.
pub fn skirmish(seed: u64) -> Value {
    let mut chance = Chance::new(seed);
    let mut taken: Vec<[i64; 2]> = Vec::new();
    let mut free_hex = |chance: &mut Chance| loop {
        let r = chance.between(1 - HEIGHT / 2, HEIGHT / 2 - 1);
        let at = [chance.between(2 - WIDTH / 2, WIDTH / 2 - 2) - r / 2, r];
        if taken.iter().all(|&other| distance(at, other) > 2) {
            taken.push(at);
            break at;
        }
    };
    let terrain = ["planet", "moon", "asteroid", "asteroids", "asteroids", "nebula", "nebula"]
        .map(|terrain| json!({"type": terrain, "at": free_hex(&mut chance)}));
    let mut side = || {
        let faction = chance.pick(&["earth", "vraygon", "zandrax", "krelath"]);
        let ships = [(); 4].map(|()| {
            let hull = chance.pick(&["frigate", "destroyer", "missile-destroyer", "light-cruiser", "heavy-cruiser"]);
            json!({"type": format!("{faction}-{hull}"), "at": free_hex(&mut chance), "facing": chance.between(0, 5)})
        });
        json!({"faction": faction, "pieces": numbered("ship", ships)})
    };
    json!({
        "sides": {"west": side(), "east": side()},
        "terrain": numbered("feature", terrain),
        "rules": {
            "battle": {"max-turns": 8},
            "map": {"width": WIDTH, "height": HEIGHT},
            "sensing": {"mode": if seed.is_multiple_of(2) { "open" } else { "finite" }},
        },
    })
}
