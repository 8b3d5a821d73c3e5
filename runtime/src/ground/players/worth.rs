//! What a unit is worth, by its figures.

use crate::ground::catalogue::Stats;
use crate::ground::effects::Status;
use crate::ground::kinds::Domain;

/// The value of a whole unit of a type. A plain tank comes to about 100.
pub fn appraise(stats: &Stats, domain: Domain, strength: i32) -> i32 {
    let weapon = |target: usize| {
        if stats.range[target].1 > 0 { stats.attack[target] * (3 + stats.range[target].1.min(6)) / 4 } else { 0 }
    };
    let fire = weapon(0).max(weapon(1)) + weapon(0).min(weapon(1)) / 3;
    let uses = if stats.statuses & Status::Captures.bit() != 0 { 40 } else { 0 } + 30 * stats.slots.min(3);
    let mobility = 14 + stats.movement.min(12) + if domain == Domain::Air { 2 } else { 0 };
    ((fire + stats.defence.min(100) + uses + 10) * mobility / 20 * (8 + strength) / 16).max(1)
}
