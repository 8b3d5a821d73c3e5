//! The dials of one faction: those of a study's that are its own, or else some that are picked for it.

use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::bare;
use game::study::Dial;
use game::{EngineKind, Game};

use super::dial::value_at;
use crate::brief::Brief;
use crate::stock::{FACTIONS, Stock};

/// Dials are picked for no more of a faction's pieces than this.
const MOST_PIECES: usize = 10;
/// A picked dial goes down and up to so many percent of its value, in about so many steps.
const WIDE: [i64; 2] = [30, 300];
const NARROW: [i64; 2] = [60, 160];
const STEPS: i64 = 40;

fn around(game: &Game, path: String, [least, most]: [i64; 2], is_whole: bool) -> Option<Dial> {
    let now = value_at(game, &path).ok().flatten().filter(|now| now.is_positive())?;
    let (min, max) = (now * Fixed::percent(least), now * Fixed::percent(most));
    let steps = [1, 2, 5, 10, 25, 50, 100, 200, 500, 1000].map(Fixed::percent);
    let step = steps.into_iter().rfind(|step| *step * Fixed::whole(STEPS) <= max - min).unwrap_or(steps[0]);
    Some(Dial { path, min, max, step: Some(if is_whole { step.max(Fixed::ONE) } else { step }) })
}

/// Only what no other faction of the study has is moved, so that the rest of the game stays as it is.
pub(super) fn of_row(game: &Game, brief: &Brief, row: &str) -> Outcome<Vec<Dial>> {
    let (stock, study) = (Stock::of(game)?, &brief.fields.study);
    let Some(faction) = stock.factions().into_iter().rfind(|faction| bare(faction) == row) else {
        return Ok(Vec::new());
    };
    let others: Vec<String> =
        study.factions.iter().filter(|id| ***id != faction).flat_map(|id| stock.roster(id)).collect();
    let pieces = stock.roster(&faction).into_iter().filter(|id| !others.contains(id));
    let pieces: Vec<String> = pieces.map(|id| format!("{}.{id}.", stock.kind())).collect();
    let whole = format!("{FACTIONS}.{faction}.");
    let is_own = |dial: &&Dial| {
        let path = game.content().full_path(&dial.path).unwrap_or_default();
        pieces.iter().chain([&whole]).any(|start| path.starts_with(start))
    };
    let mut dials: Vec<Dial> = study.dials.values().filter(is_own).cloned().collect();
    if !dials.is_empty() {
        return Ok(dials);
    }
    let fields: &[(&str, [i64; 2], bool)] = match game.engine_kind() {
        EngineKind::Fleet => &[("structure", NARROW, true), ("core-power", NARROW, false)],
        EngineKind::Ground if brief.fields.budgets.is_empty() => {
            &[("attack-ground", NARROW, true), ("defence", NARROW, true)]
        }
        EngineKind::Ground => &[("value", WIDE, true)],
    };
    dials.extend(around(game, whole + "multipliers.structure", WIDE, false));
    for piece in pieces.iter().take(MOST_PIECES) {
        dials.extend(
            fields
                .iter()
                .filter_map(|&(field, range, is_whole)| around(game, format!("{piece}{field}"), range, is_whole)),
        );
    }
    Ok(dials)
}
