//! Fits `rules.helm.captain.weights` by an evolution strategy, starting from the weights as they are.
//!
//! A trial multiplies every weight by a random factor for one player, and divides it by the same for another. The two
//! take turns with one fleet, against each other or against the helm. Each generation moves the weights toward the
//! players that did better. Half of the fleets are stock ones with random multipliers, and half are made up.

use std::collections::BTreeMap;

use rand_core::Rng;
use rand_pcg::Pcg32;
use sandtable::{Game, Loader, Selection};
use serde_json::{Value, json};

use crate::FACTIONS;

const TRIALS: usize = 300;
/// How far a trial strays, and how far a generation may move at first, in the logarithm of a weight.
const SPREAD: f64 = 0.3;
const PACE: f64 = 0.12;

type Weights = BTreeMap<String, f64>;

fn pick<T: Copy>(dice: &mut Pcg32, choices: &[T]) -> T {
    choices[dice.next_u32() as usize % choices.len()]
}

/// Each weight times `e` to its number.
fn scaled(weights: &Weights, by: impl Iterator<Item = f64>) -> Weights {
    let scale = |weight: f64, by: f64| ((weight * by.exp()).clamp(0.002, 50.0) * 1e4).round() / 1e4;
    weights.iter().zip(by).map(|((name, &weight), by)| (name.clone(), scale(weight, by))).collect()
}

/// Adds some ships of a type that is made up, with a weapon that is too, and gives their placement.
fn invent(pack: &mut Value, id: &str, dice: &mut Pcg32) -> Value {
    let hulls = [("frigate", 1, 4), ("destroyer", 2, 3), ("light-cruiser", 4, 2), ("heavy-cruiser", 6, 1)];
    let ((hull, mounts, count), reach) = (pick(dice, &hulls), pick(dice, &[6, 9, 12, 16, 20, 25]));
    let mut band =
        |to: i32, best: i32| json!({"to": to, "damage": pick(dice, &[0, 1, best]), "to-hit": pick(dice, &[-1, 0, 2])});
    let bands = json!({"near": band(reach / 2, 36 / reach), "far": band(reach, 1)});
    let (power, pierces) = (pick(dice, &[3, 5, 7]), pick(dice, &[false, false, false, false, true]));
    pack["weapons"][id] = json!({"kind": "beam", "max-power": power, "bands": bands, "bypasses-shields": pierces});
    let mut ship = json!({"hull": hull, "turn-rate": pick(dice, &[1, 2, 2, 3])});
    for figure in ["structure", "move-cost", "shield-cost"] {
        ship[figure] = json!({"$mul": pick(dice, &[0.5, 1.0, 1.0, 2.0])});
    }
    let arcs: [&[i32]; 6] = [&[2], &[1, 2, 3], &[1, 2, 3], &[1, 3, 4, 6], &[4, 5, 6], &[1, 2, 3, 4, 5, 6]];
    let (faces, last) = (pick(dice, &arcs), pick(dice, &[id, id, "neutronic-missile", "plasma-torpedo"]));
    for mount in 0..mounts {
        ship["mounts"][format!("mount-{mount}")] =
            json!({"weapon": if mount % 2 == 1 { last } else { id }, "faces": faces});
    }
    pack["ships"][id] = ship;
    json!({"type": id, "count": count})
}

/// Adds the two scenarios of a trial to a pack.
fn add_trial(pack: &mut Value, trial: usize, players: [Weights; 2], dice: &mut Pcg32) {
    let list = pick(dice, &["18", "18", "32", "32", "plain-52", "52", "52", "68"]);
    // What each side is given, and its faction.
    let forces = if trial.is_multiple_of(2) {
        [(); 2].map(|()| {
            let mut faction = json!({"extends": pick(dice, &FACTIONS)});
            for figure in ["structure", "shield-cost", "move-cost"] {
                faction["multipliers"][figure] = json!({"$mul": pick(dice, &[0.7, 0.85, 1.0, 1.0, 1.0, 1.2, 1.4])});
            }
            (json!({"fleet": format!("{}-{list}", faction["extends"].as_str().unwrap())}), faction)
        })
    } else {
        let ids: Vec<String> = (0..pick(dice, &[1, 2, 2, 3])).map(|kind| format!("made-{trial}-{kind}")).collect();
        let pieces: Value = ids.iter().map(|id| (id, invent(pack, id, dice))).collect();
        [(); 2].map(|()| (json!({"pieces": pieces}), json!({"roster": ids})))
    };
    let distance = pick(dice, &[18, 22, 25, 26, 26, 29, 34]);
    for turn in 0..2 {
        let mut scenario = json!({"rules": {"deployment": {"start-distance": distance}}});
        for (place, (mut side, mut faction)) in forces.clone().into_iter().enumerate() {
            let id = format!("trial-{trial}-{turn}-{place}");
            faction["doctrine"] = json!({"captain": {"weights": players[(turn + place) % 2]}});
            side["player"] = json!(if place == 1 && trial.is_multiple_of(3) { "helm" } else { "captain" });
            (side["faction"], pack["factions"][&id]) = (json!(id), faction);
            scenario["sides"][["a", "b"][place]] = side;
        }
        pack["scenarios"][format!("trial-{trial}-{turn}")] = scenario;
    }
}

/// The share of its points that the first side keeps, less the second's, and a little for winning.
fn margin(game: &Game, scenario: &str, seed: u64) -> f64 {
    let points = |battle: &sandtable::Battle| {
        battle.view(None).unwrap().sides.iter().map(|side| side.points as f64).collect::<Vec<_>>()
    };
    let battle = game.start(scenario, Some(seed.into())).unwrap();
    let (before, battle) = (points(&battle), battle.fight().unwrap());
    let (after, result) = (points(&battle), battle.winners().first().map_or(0.0, |&side| [0.15, -0.15][side]));
    after[0] / before[0] - after[1] / before[1] + result
}

/// `start` is the weights as a generation printed them, or any of them.
pub fn fit(generations: u64, start: &str) {
    let start: fleet::kinds::Weights = serde_json::from_str(start).unwrap();
    let mut weights: Weights = serde_json::from_value(json!(start)).unwrap();
    let (folder, mut dice, mut loader) = (tempfile::tempdir().unwrap(), Pcg32::new(generations, 1), Loader::default());
    let manifest = "{id: drill, version: 1.0.0, format: 1, depends: {distant-sectors: '*'}}";
    std::fs::write(folder.path().join("pack.yaml"), manifest).unwrap();
    for generation in 0..generations {
        let mut stray = || (0..weights.len()).map(|_| pick(&mut dice, &[-SPREAD, SPREAD])).collect::<Vec<_>>();
        let (strays, mut pack): (Vec<_>, _) = ((0..TRIALS).map(|_| stray()).collect(), json!({}));
        for (trial, stray) in strays.iter().enumerate() {
            let players = [1.0, -1.0].map(|sign| scaled(&weights, stray.iter().map(|by| by * sign)));
            add_trial(&mut pack, trial, players, &mut dice);
        }
        std::fs::write(folder.path().join("trials.yaml"), format!("{pack:#}")).unwrap();
        let game = loader.load(&Selection::of([folder.path()])).into_game().unwrap();
        let margins = |trial: usize| {
            let seed = generation * TRIALS as u64 + trial as u64;
            [0, 1].map(|turn| margin(&game, &format!("trial-{trial}-{turn}"), seed))
        };
        let margins: Vec<[f64; 2]> = (0..TRIALS).map(margins).collect();
        let gains = || margins.iter().map(|[more, less]| more - less);
        let noise = gains().map(|gain| gain * gain).sum::<f64>().sqrt() * SPREAD;
        let pace = PACE * (1.0 - 0.8 * generation as f64 / generations as f64);
        let slope = |weight: usize| gains().zip(&strays).map(|(gain, stray)| gain * stray[weight]).sum::<f64>() / noise;
        weights = scaled(&weights, (0..weights.len()).map(|weight| pace * slope(weight).clamp(-2.5, 2.5)));
        let lead = margins.iter().step_by(3).flatten().sum::<f64>() / (2 * TRIALS.div_ceil(3)) as f64;
        println!("generation {generation}, {lead:+.2} against the helm: {}", json!(weights));
    }
}
