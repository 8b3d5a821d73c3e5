//! The values that a search may move, and a mod that moves them.

use content::Json;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::number::Fixed;
use game::Game;
use game::study::Dial;
use serde::{Deserialize, Serialize};

use crate::stock::Stock;

/// A dial with finer steps than this is moved several at a time.
const MOST_STEPS: i64 = 100;

/// A place among its levels for each dial.
pub(super) type Point = Vec<usize>;

/// A dial in one game.
pub(super) struct TunedDial {
    /// With qualified ids.
    pub path: String,
    pub levels: Vec<Fixed>,
    /// The level that it has now.
    pub origin: usize,
}

/// A unit that states no `value` has the one that its figures come to.
fn unstated_value(game: &Game, path: &str) -> Option<(String, Fixed)> {
    let unit = game.content().full_path(path.strip_suffix(".value")?).ok()?;
    let price = Stock::of(game).ok()?.item(unit.strip_prefix("units.")?)?.price;
    Some((unit + ".value", Fixed::whole(price)))
}

/// The number at a path, if that is one.
pub(super) fn value_at(game: &Game, path: &str) -> Outcome<Option<Fixed>> {
    let stated = game.show(path).map(|value| value.as_f64().and_then(Fixed::from_f64));
    stated.or_else(|lost| unstated_value(game, path).map(|(_, value)| Some(value)).ok_or(lost))
}

impl TunedDial {
    /// Its levels are steps from the value that it has now.
    pub fn new(game: &Game, dial: &Dial) -> Outcome<Self> {
        let refuse =
            |fault: String| Diagnostic::error(Code::BadStudy, format!("`{}` cannot be tuned: {fault}", dial.path));
        let now = value_at(game, &dial.path)?.ok_or_else(|| refuse("it is not a number".into()))?;
        if !(dial.min..=dial.max).contains(&now) {
            let fault = format!("it is {now}, which is outside its range of {} to {}", dial.min, dial.max);
            return refuse(fault).help("widen the range to take in the value that it has now").fail();
        }
        let is_whole = [now, dial.min, dial.max].iter().all(|value| value.is_whole());
        let step = dial.step.unwrap_or(if is_whole { Fixed::ONE } else { Fixed::percent(1) });
        let step = step * Fixed::whole(((dial.max - dial.min).buys(step) - 1).max(0) / MOST_STEPS + 1);
        let (below, above) = ((now - dial.min).buys(step) as i32, (dial.max - now).buys(step) as i32);
        let levels = (-below..=above).map(|steps| now + step * steps).collect();
        let path = game.content().full_path(&dial.path);
        let path = path.or_else(|lost| unstated_value(game, &dial.path).map(|(path, _)| path).ok_or(lost))?;
        Ok(Self { path, levels, origin: below as usize })
    }

    pub fn last(&self) -> usize {
        self.levels.len() - 1
    }

    /// How far a level is from the origin, as a share of the whole range.
    pub fn offset(&self, level: usize) -> f64 {
        (level as f64 - self.origin as f64) / self.last().max(1) as f64
    }

    /// The levels in a share of its range, which are at least one.
    pub fn steps_in(&self, share: f64) -> usize {
        ((self.last() as f64 * share).round() as usize).max(1)
    }
}

/// One value that tuning moved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Adjustment {
    /// With qualified ids.
    pub path: String,
    /// What it was.
    pub from: Json,
    /// What it should be.
    pub to: Json,
}

pub(super) fn adjustments(dials: &[TunedDial], point: &[usize]) -> Vec<Adjustment> {
    let moved = dials.iter().zip(point).filter(|(dial, level)| **level != dial.origin);
    let adjustment = |(dial, &level): (&TunedDial, &usize)| Adjustment {
        path: dial.path.clone(),
        from: dial.levels[dial.origin].to_json(),
        to: dial.levels[level].to_json(),
    };
    moved.map(adjustment).collect()
}

/// As a pack's YAML, with each old value in a comment.
pub(super) fn as_yaml(adjustments: &[Adjustment]) -> String {
    let mut sorted: Vec<(Vec<&str>, &Adjustment)> =
        adjustments.iter().map(|adjustment| (adjustment.path.split('.').collect(), adjustment)).collect();
    sorted.sort_by(|a, b| a.0.cmp(&b.0));
    let (mut yaml, mut last) = (String::new(), &[][..]);
    for (keys, adjustment) in &sorted {
        let shared = keys.iter().zip(last).take_while(|(a, b)| a == b).count();
        for (depth, key) in keys.iter().enumerate().skip(shared) {
            let is_plain = key.split(':').all(content::pack::is_kebab);
            let key = if is_plain { (*key).to_owned() } else { Json::from(*key).to_string() };
            yaml +=
                &format!("{}\n{}{key}:", if depth == 0 && !last.is_empty() { "\n" } else { "" }, "  ".repeat(depth));
        }
        yaml += &format!(" {} # was {}", adjustment.to, adjustment.from);
        last = keys;
    }
    yaml + "\n"
}
