//! One activation played out on a copy of what the side knows, and the turns that follow it.

use battle::board::Cell;
use battle::{Dice, Forced, PieceId, SideId};
use content::diagnostic::Outcome;
use content::number::digest;

use crate::Battle;
use crate::act::Act;
use crate::kinds::{Player, Search};
use crate::players::planner::Planner;

/// How the dice fall in a trial.
#[derive(Clone, Copy)]
pub enum PlayoutDice {
    Average,
    /// Within one sample a unit has the same luck in a turn whatever else is done, so that trials differ only by choice.
    Sample(u32),
}

pub struct Playout {
    start: Battle,
    side: SideId,
    turns: i32,
    /// The units that are too far from the activation to take part. They stand where they are.
    bystanders: Vec<PieceId>,
    /// What winning is worth.
    pub stake: f64,
}

impl Playout {
    pub fn new(planner: &Planner, settings: &Search, acts: &[Act]) -> Self {
        let mut start = planner.battle.clone();
        start.field.is_trial = true;
        let centre: Cell = acts.first().and_then(|act| act.unit()).map(|unit| planner.at(unit)).unwrap_or_default();
        let beyond_the_nearest = |side| {
            let mut army: Vec<PieceId> = start.army(side).map(|(unit, _)| unit).collect();
            army.sort_by_key(|&unit| planner.distance(unit, centre));
            army.into_iter().skip(settings.crowd as usize)
        };
        let bystanders = SideId::all(start.setup.sides.len()).flat_map(beyond_the_nearest).collect();
        let stake = 100.0 + start.living().map(|(unit, _)| start.present_worth(unit)).sum::<f64>() / 2.0;
        Self { start, side: planner.side, turns: settings.turns, bystanders, stake }
    }

    /// How the battle stands for the side, on average over the ends of the last two turns that are played.
    pub fn value(&self, acts: &[Act], luck: PlayoutDice) -> Outcome<f64> {
        let mut battle = self.start.clone();
        self.activate(&mut battle, acts.to_vec(), luck)?;
        let mut values = [0.0; 2];
        for turn in 0..=self.turns {
            let moment = if turn == 0 { moment(&self.start) } else { moment(&battle) };
            for &unit in &self.bystanders {
                battle.state.units[unit].used.is_spent = true;
            }
            while !battle.is_over() && self::moment(&battle) == moment {
                battle::begin_command();
                let plan = if battle.has_overrun() { Vec::new() } else { battle.next_plan(Player::Tactical)? };
                self.activate(&mut battle, plan, luck)?;
            }
            let value = battle.standing_with(self.side, self.stake);
            values = [if turn < 2 { value } else { values[1] }, value];
        }
        Ok((values[0] + values[1]) / 2.0)
    }

    fn activate(&self, battle: &mut Battle, plan: Vec<Act>, luck: PlayoutDice) -> Outcome<()> {
        let unit = plan.first().and_then(|act| act.unit()).map_or(u32::MAX, |unit| battle.state.core.rank(unit) as u32);
        let sample = if let PlayoutDice::Sample(sample) = luck { sample } else { u32::MAX };
        let lot = [sample, unit, battle.state.core.turn as u32, self.start.state.steps].map(u32::to_le_bytes);
        battle.state.core.dice = Dice::of(digest(lot.as_flattened()));
        if matches!(luck, PlayoutDice::Average) {
            let roll = battle.setup.luck.average();
            battle.state.core.dice.forced =
                ["attack", "counterattack"].map(|purpose| (purpose.into(), Forced::Always(roll))).into();
        }
        battle::begin_command();
        battle.follow_plan(plan, Player::Tactical)
    }
}

fn moment(battle: &Battle) -> (i32, SideId) {
    (battle.state.core.turn, battle.state.side)
}
