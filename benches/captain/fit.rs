//! Fits `rules.helm.captain.weights` by an evolution strategy, starting from the weights as they are.
//!
//! A trial multiplies every weight by a random factor for one player, and divides it by the same for another. The two
//! take turns with one fleet, against each other or against the helm. Each generation moves the weights toward the
//! players that did better. The fleets are of stock ships, with random multipliers.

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

/// Adds the two scenarios of a trial to a pack.
fn add_trial(pack: &mut Value, trial: usize, players: [Weights; 2], dice: &mut Pcg32) {
    let (list, is_against_helm) =
        (pick(dice, &["18", "18", "32", "32", "plain-52", "52", "52", "68"]), trial.is_multiple_of(3));
    let fleets = [(); 2].map(|()| {
        let mut figure = || pick(dice, &[0.7, 0.85, 1.0, 1.0, 1.0, 1.2, 1.4]);
        let multipliers = json!({"structure": {"$mul": figure()}, "shield-cost": {"$mul": figure()}, "move-cost": {"$mul": figure()}});
        (pick(dice, &FACTIONS), multipliers)
    });
    let distance = pick(dice, &[18, 22, 25, 26, 26, 29, 34]);
    for turn in 0..2 {
        let scenario = &mut json!({"rules": {"deployment": {"start-distance": distance}}});
        for (side, (faction, multipliers)) in fleets.iter().enumerate() {
            let id = format!("trial-{trial}-{turn}-{side}");
            let doctrine = json!({"captain": {"weights": players[(turn + side) % 2]}});
            pack["factions"][&id] = json!({"extends": faction, "multipliers": multipliers, "doctrine": doctrine});
            let player = if side == 1 && is_against_helm { "helm" } else { "captain" };
            scenario["sides"][["a", "b"][side]] =
                json!({"fleet": format!("{faction}-{list}"), "faction": id, "player": player});
        }
        pack["scenarios"][format!("trial-{trial}-{turn}")] = scenario.take();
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
