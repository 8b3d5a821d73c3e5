//! What sentences cost: a battle in which every piece has three, against one with none. `cargo bench --bench sentences`.

use std::time::Instant;

use sandtable::{Game, Loader, Selection};

const SPECIALS: &str = "
specials:
  last-stand: {bonuses: {desperate: {while: {health: {max: 50}}, modify: {AIM: 1}}}}
  banner: {bonuses: {inspire: {to: {are: friends, within: 2}, modify: {AIM: {add: 1, group: command}}}}}
  martyr: {events: {gift: {when: destroyed, do: [{repair: 1, to: {are: friends, within: 3}}]}}}
  hardy: {bonuses: {spur: {while: {health: {max: 50}}, modify: {STANDING: 1}}}}
  incendiary: {events: {ignite: {when: hits, chance: 0.3, do: [{give: burning, to: other, turns: 2}]}}}
  burning: {events: {burn: {when: turn-starts, do: [{damage: 1}]}}}
  mending: {events: {mend: {when: turn-ends, chance: 0.2, do: [{repair: 1}]}}}
";

fn load(game: &str, content: &str) -> Game {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("pack.yaml"), format!("id: m\nversion: 1.0.0\nformat: 1\ndepends: [{game}]\n"))
        .unwrap();
    std::fs::write(folder.path().join("content.yaml"), content).unwrap();
    Loader::default().load(&Selection::of([folder.path().to_str().unwrap()])).into_game().unwrap()
}

/// Milliseconds for a battle: the least of nine batches.
fn time(game: &Game, scenario: &str) -> f64 {
    let batch = |_| {
        let start = Instant::now();
        (0..30_u64).for_each(|seed| drop(game.start(scenario, Some(seed.into())).unwrap().fight().unwrap()));
        start.elapsed().as_secs_f64() * 1000.0 / 30.0
    };
    (0..9).map(batch).fold(f64::MAX, f64::min)
}

fn main() {
    let games = [
        ("distant-sectors", "first-contact", "ships", "to-hit", "shield-cap"),
        ("lunar-front", "first-landing", "units", "attack", "move"),
    ];
    for (game, scenario, kind, aim, standing) in games {
        let specials = SPECIALS.replace("AIM", aim).replace("STANDING", standing);
        let plain = time(&load(game, &specials), scenario);
        for three in [["last-stand", "banner", "martyr"], ["hardy", "incendiary", "mending"]] {
            let attached = three.map(|special| format!("{special}: {{}}")).join(", ");
            let with =
                time(&load(game, &format!("{specials}{kind}: {{$all: [{{specials: {{{attached}}}}}]}}")), scenario);
            println!(
                "{scenario} with {}: {with:.2} ms against {plain:.2} ms, {:.2} times",
                three.join(", "),
                with / plain
            );
        }
    }
}
