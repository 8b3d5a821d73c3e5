//! The figures for orders in `docs/performance.md`: `cargo bench --bench orders`. After `--` it takes the number of
//! battles, the names of abilities or `tuned` or `unseen`, and settings of `Trials` such as `crowd=4`.

use sandtable::{Game, Loader, Selection};

// As the `sandtable` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PACKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/players/abilities");
const SIDES: [&str; 2] = ["blue", "red"];
/// For each set, engine and scenario, its abilities. The settings were first chosen on the `tuned` ones alone.
const ABILITIES: [(&str, &str, &str, &[&str]); 8] = [
    ("tuned", "ground", "field", &["bolt", "mortar", "medic", "frenzy", "sentinel", "self-harm"]),
    ("tuned", "ground", "works", &["barracks"]),
    ("tuned", "ground", "towns", &["siege"]),
    ("tuned", "fleet", "field", &["torpedo", "tender", "overload", "barrage", "deflector", "leak"]),
    ("unseen", "ground", "field", &["venom", "summoner", "nova", "warden", "hypnotist", "curse"]),
    ("unseen", "ground", "works", &["foundry"]),
    ("unseen", "ground", "towns", &["herald"]),
    ("unseen", "fleet", "field", &["torch", "hangar", "jammer", "pulse", "nanites"]),
];
const HARMFUL: [&str; 3] = ["self-harm", "leak", "curse"];

struct Arena<'a> {
    engine: &'a str,
    scenario: &'a str,
    battles: u64,
    settings: Vec<&'a String>,
}

impl Arena<'_> {
    /// The game in which some sides have an ability, and give its orders unaided or by its script.
    fn game(&self, ability: &str, sides: &[&str], is_scripted: bool) -> Game {
        let trials = if self.engine == "ground" { "rules.players.orders" } else { "rules.helm.orders" };
        let mut selection = Selection::of([format!("{PACKS}/{}", self.engine)]);
        selection.settings = self.settings.iter().map(|setting| format!("{trials}.{setting}")).collect();
        selection.settings.extend(is_scripted.then(|| format!("{trials}.width=0")));
        for side in sides {
            let bearer = match (self.engine, self.scenario) {
                ("fleet", _) => format!("ships.{side}-hero"),
                (_, "works") => format!("terrain.{side}-works"),
                _ => format!("units.{side}-hero"),
            };
            let judge = if is_scripted { format!(", judge: {{ability: {ability}}}") } else { String::new() };
            selection.settings.push(format!("{bearer}.specials={{{ability}: {{}}{judge}}}"));
        }
        Loader::default().load(&selection).into_game().unwrap()
    }

    /// The share of battles that a side wins, with draws as halves, and the seconds that they take.
    fn fight(&self, game: &Game, side: usize, battles: u64) -> (f64, f64) {
        let start = platform::clock::processor_time();
        let score = |seed: u64| {
            let battle = game.start(self.scenario, Some(seed.into())).unwrap().fight().unwrap();
            battle.ending().unwrap().winner.map_or(0.5, |winner| f64::from(winner == side))
        };
        let wins: f64 = (0..battles).map(score).sum();
        (wins / battles as f64, (platform::clock::processor_time() - start).as_secs_f64())
    }

    /// In points, over both seats. Without the ability the two come to 50, as the seeds are the same.
    fn gain(&self, ability: &str, is_scripted: bool) -> f64 {
        let rate = |side: usize| self.fight(&self.game(ability, &[SIDES[side]], is_scripted), side, self.battles / 2).0;
        50.0 * (rate(0) + rate(1)) - 50.0
    }

    /// In milliseconds, where a third of both sides' pieces have the ability.
    fn time(&self, ability: &str, is_scripted: bool) -> f64 {
        let battles = (self.battles / 10).max(1);
        1e3 * self.fight(&self.game(ability, &SIDES, is_scripted), 0, battles).1 / battles as f64
    }
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let battles = words.iter().find_map(|word| word.parse().ok()).unwrap_or(2000);
    let names: Vec<&String> = words.iter().filter(|it| !it.contains('=') && it.parse::<u64>().is_err()).collect();
    let (mut shares, mut slowest) = (Vec::new(), 0.0_f64);
    println!("{:<18}{:>8}{:>8}{:>8}{:>10}{:>8}", "ability", "unaided", "script", "share", "time", "times");
    for (set, engine, scenario, abilities) in ABILITIES {
        let settings = words.iter().filter(|word| word.contains('=')).collect();
        let arena = Arena { engine, scenario, battles, settings };
        let is_named = |it: &&&str| names.is_empty() || names.iter().any(|name| [set, engine, it].contains(&&***name));
        for ability in abilities.iter().filter(is_named) {
            let (name, unaided) = (format!("{engine} {ability}"), arena.gain(ability, false));
            if HARMFUL.contains(ability) {
                println!("{name:<18}{unaided:>+8.1}   (it only harms; the target is -2 or better)");
                continue;
            }
            let (scripted, time) = (arena.gain(ability, true), arena.time(ability, false));
            let (share, times) = (100.0 * unaided / scripted, time / arena.time(ability, true));
            println!("{name:<18}{unaided:>+8.1}{scripted:>+8.1}{share:>7.0}%{time:>7.1} ms{times:>8.1}");
            shares.push(share);
            slowest = slowest.max(times);
        }
    }
    let mean = |most: f64| shares.iter().map(|share| share.min(most)).sum::<f64>() / shares.len() as f64;
    let least = shares.iter().copied().fold(f64::INFINITY, f64::min);
    println!("share of the script's gain: {:.0}% on average (target 90%), {least:.0}% at least (70%)", mean(f64::MAX));
    println!("on average with none counted above 100%: {:.0}%", mean(100.0));
    println!("time against the script's: {slowest:.1} times at most (target 4)");
}
