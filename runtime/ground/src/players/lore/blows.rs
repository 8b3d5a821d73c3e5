//! What one type's attack does to another where a script settles it, which only playing it can show.

use battle::board::Cell;
use battle::{Owner, PieceId, SideId};

use crate::Battle;
use crate::catalogue::UNEXPLORED;
use crate::players::planner::MoveEnd;
use crate::players::strikes::{REACTIONS, Strike};
use crate::players::worth::ExpectedLoss;

/// No more blows than this are kept.
const MOST_KEPT: usize = 1 << 16;

/// All that is taken to decide an attack.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blow {
    /// The side, type, strength and experience of the attacker, and of its target.
    parties: [(SideId, usize, i32, i32); 2],
    range: i32,
    /// Of the target's cell.
    ground: u16,
    is_owned: bool,
}

impl Battle {
    /// The value that a target and its attacker lose, as they would if they were alone. `None` where a special that is
    /// one unit's own has a say, or nothing could be learnt.
    pub(in crate::players) fn usual_tolls(&self, attacker: PieceId, target: PieceId) -> Option<[f64; 2]> {
        let is_own = |it: &battle::Instance| {
            !it.is_silent && [attacker, target].into_iter().any(|unit| it.owner == Owner::Piece(unit))
        };
        let mut listeners = REACTIONS.iter().flat_map(|&hook| &self.wiring.listeners[hook as usize]);
        listeners.all(|listener| !is_own(&self.state.core.instances[listener.instance])).then_some(())?;

        let ([a, d], at) = ([attacker, target].map(|unit| self.unit(unit)), self.unit(target).at);
        let blow = Blow {
            parties: [a, d].map(|unit| (unit.side, unit.derived.design, unit.strength, unit.experience)),
            range: self.grid().distance(a.at, at),
            ground: self.field.tiles[at].ground,
            is_owned: self.field.tiles[at].is_owned_by(d.side),
        };
        let known = self.setup.lore.blows.lock().ok()?.get(&blow).copied();
        let [dealt, taken] = known.unwrap_or_else(|| {
            let found = battle::unheard(|| self.try_blow(blow));
            battle::begin_command();
            if let Ok(mut blows) = self.setup.lore.blows.lock()
                && blows.len() < MOST_KEPT
            {
                blows.insert(blow, found);
            }
            found
        })?;
        let aboard = |unit| self.passengers(unit).map(|passenger| self.present_worth(passenger)).sum::<f64>();
        Some([dealt.value + dealt.share * aboard(target), taken.value + taken.share * aboard(attacker)])
    }

    fn try_blow(&self, Blow { parties, range, ground, is_owned }: Blow) -> Option<[ExpectedLoss; 2]> {
        let (mut ring, at) = (self.proving_ground(parties[1].0).ok()?, Cell::default());
        let from = self.grid().within(at, range).find(|&cell| self.grid().distance(at, cell) == range)?;
        ring.level_for(parties[0].1, from)?;
        match ground {
            UNEXPLORED => ring.level_for(parties[1].1, at)?,
            _ if is_owned => ring.lay_own(ground, at)?,
            _ => ring.lay(ground, at)?,
        }
        let mut bring = |(side, design, strength, experience), at| {
            let unit = ring.bring(design, side, at)?;
            ring.alter(unit, |unit| (unit.strength, unit.experience) = (unit.derived.whole.min(strength), experience));
            Some(unit)
        };
        let (unit, target) = (bring(parties[0], from)?, bring(parties[1], at)?);
        ring.state.side = parties[0].0;
        let strike = ring.played_out(Strike::unrated(unit, MoveEnd::standing(from), target)).ok()?;
        Some([strike.dealt, strike.taken])
    }
}
