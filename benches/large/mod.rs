//! A large pack to measure with.

use std::fmt::Write;
use std::path::Path;

/// A mod of weapons, hulls and ships that refer to and extend one another, 500 entries to a file.
pub fn generate(folder: &Path, entries: usize) -> usize {
    std::fs::write(
        folder.join("pack.yaml"),
        "id: large\nversion: 1.0.0\nformat: 1\ndepends: {distant-sectors: ^1.0}\n",
    )
    .unwrap();
    let mut bytes = 0;
    for file in 0..entries / 500 {
        let (mut weapons, mut hulls, mut ships) =
            ("weapons:\n".to_owned(), "hulls:\n".to_owned(), "ships:\n".to_owned());
        for n in file * 200..file * 200 + 200 {
            let (power, near) = (1 + n % 7, 3 + n % 4);
            writeln!(weapons, "  weapon-{n}:\n    name: Weapon {n}\n    kind: beam\n    max-power: {power}\n    bands:\n      short: {{to: {near}, damage: 2, to-hit: 2}}\n      medium: {{to: 11, damage: 1, to-hit: 1}}\n      long: {{to: 15, to-hit: -1}}").unwrap();
            if n % 2 == 0 {
                writeln!(hulls, "  hull-{n}:\n    extends: destroyer\n    name: Hull {n}\n    points: {power}\n    weight: {near}\n    structure: {{$add: {power}}}\n    shield-cost: 0.65\n    move-cost: 1.3\n    tags: [generated]").unwrap();
            }
            let hull = n - n % 2;
            writeln!(ships, "  ship-{n}:\n    hull: hull-{hull}\n    magazine: {near}\n    mounts:\n      port: {{weapon: weapon-{n}, faces: [1, 2, 6]}}\n      starboard: {{weapon: weapon-{hull}, faces: [2, 3, 4]}}\n      bow: {{weapon: plasma-torpedo, faces: [2]}}").unwrap();
        }
        let text = weapons + &hulls + &ships;
        bytes += text.len();
        std::fs::write(folder.join(format!("part-{file}.yaml")), text).unwrap();
    }
    bytes
}
