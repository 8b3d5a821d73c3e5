//! The tree of settings under `rules`.

use battle::settings;
use content::pack::Ordered;
use content::{Attachments, Definition, RULES, Ref};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Chassis, UnitType};

impl Definition for Rules {
    const KIND: &'static str = RULES;
    const NOUN: &'static str = RULES;
}

settings! {
    /// The figures of the game's rules. Any pack may patch them, and a scenario may for itself.
    Rules {
        /// How long a battle lasts.
        battle: Length,
        /// How a side is put out, other than by losing its base.
        victory: Victory,
        /// What a unit may do in a turn.
        activation: Activation,
        /// What stops a move.
        movement: Movement,
        /// Carriers and their passengers.
        cargo: Cargo,
        /// What buildings hold.
        buildings: Buildings,
        /// The arithmetic of an attack.
        combat: Combat,
        /// What units learn from battles.
        experience: Experience,
        /// What a side can see.
        fog: Fog,
        /// Bidding for who moves second.
        opening: Opening,
        /// Computer players.
        players: Players,
        /// Specials that every battle has. One under the same key in a scenario's own `specials` replaces it.
        specials: Attachments,
        /// What every side has.
        sides: EverySide,
    }

    /// What every side has.
    EverySide {
        /// Specials, with one instance for each side. A faction's or a side's own under the same key replaces it. One that has `plan_turn` is the game's computer player, and plays the sides that name no other.
        specials: Attachments,
    }

    /// How long a battle lasts.
    Length {
        /// The battle ends when every side has had this many turns.
        max_turns: i32 = 50; [1, 10000],
        /// Who wins then.
        on_time: OnTime,
        /// Sets `max-turns` aside: the battle is drawn after `quiet-turns` or `longest` instead.
        open_ended: bool,
        /// In an open-ended battle, the turns without a loss or a capture that make a draw.
        quiet_turns: i32 = 100; [1, 10000],
        /// The last turn of an open-ended battle.
        longest: i32 = 5000; [1, 10000],
    }

    /// How a side is put out.
    Victory {
        /// Whether a side is out when, after a fight, it has no unit that keeps it alive.
        elimination: bool = true,
        /// Whether that is also tested after a capture.
        after_capture: bool,
        /// Whether a side that owns a building fights on, whatever units it has.
        buildings_keep_alive: bool,
        /// Whether the last of the sides that go out together wins, when none is left. Otherwise it is a draw.
        last_side_wins_ties: bool = true,
    }

    /// What a unit may do in a turn.
    Activation {
        /// Whether sides take turns, or units do.
        order: ActivationOrder,
        /// Whether turning to another unit ends the turn of the one that last acted.
        exclusive: bool = true,
        /// How many moves a unit may make. 0 for any number, while its points last.
        moves: i32 = 1; [0, 100],
        /// How many attacks it may make. The last one ends its turn. 0 for any number, while its points last.
        attacks: i32 = 1; [0, 100],
        /// The movement points that an attack costs.
        attack_cost: i32; [0, 1000],
    }

    /// What stops a move.
    Movement {
        /// Whether a step to a cell beside an enemy is the last of a move.
        zones_of_control: bool = true,
        /// How many of a side's units a cell holds. 0 for any number.
        stack: i32 = 1; [0, 1000],
        /// Whether a unit may pass through a cell in which friends leave it no room to stop.
        pass_friends: bool = true,
        /// Whether a unit may move onto a weakened unit of its own side and type, where it has no room to stand, and become part of that.
        joining: bool,
        /// Whether aircraft may stop on a `guarded` building that is not their side's.
        aircraft_stop_anywhere: bool,
    }

    /// Carriers and their passengers.
    Cargo {
        /// How many units may board or leave one carrier in a turn. 0 for any number.
        transfers: i32 = 1; [0, 1000],
        /// Whether boarding ends the passenger's turn.
        boarding_spends: bool = true,
        /// Whether a passenger may move and attack from its carrier's cell.
        passengers_act: bool,
        /// Whether a passenger sees from its carrier's cell, where there is fog.
        passengers_see: bool,
        /// Whether a unit may board a carrier on terrain that is closed to it, for 1 point.
        board_over_closed_terrain: bool,
        /// Whether the units under `carries-from-factory` may board anywhere.
        from_factory_anywhere: bool,
        /// Whether a unit cannot pass through a carrier that it could board.
        carriers_block: bool,
        /// Whether a loaded carrier may attack.
        loaded_carriers_attack: bool = true,
        /// Whether a carrier's losses bring its passengers down to its own strength.
        shares_losses: bool = true,
    }

    /// What buildings hold.
    Buildings {
        /// Whether a scenario may put units inside only those buildings that store them.
        only_stores_hold: bool,
    }

    /// The arithmetic of an attack.
    Combat {
        /// Whether a unit that is attacked from the next cell fires back.
        counterattacks: bool = true,
        /// Whether a unit's damage is multiplied by the strength that it has left, as a squad's is. If not, it counts once.
        strength_multiplies: bool = true,
        /// Supporters add the sum of figure times strength, over this times the attacker's strength. 0 for no support.
        support_divisor: i32 = 2; [0, 100],
        /// A surrounded defender's attack and defence are divided by this.
        surround_divisor: i32 = 2; [1, 100],
        /// The most that an attack or a defence counts for. A defence stops that many hundredths of an attack.
        cap: i32 = 100; [0, 100000],
        /// The damage that takes one point of strength.
        damage_per_loss: i32 = 100; [1, 100000],
        /// The damage that a unit of more than 1 strength takes before it loses any.
        cushion: i32 = 50; [0, 100000],
        /// How likely each roll is, by its value in tenths: with `{5: 1, 15: 3}` a quarter of volleys do half their damage. Without any, every roll is 10.
        luck: Ordered<u16>,
    }

    /// What units learn from battles.
    Experience {
        /// For each level from 0, a unit's damage in percent. The last is the highest level.
        multipliers: Vec<u16> = vec![100],
        /// What a defender gains that loses nothing.
        for_holding: i32 = 2; [0, 1000],
        /// What both gain when the defender loses some strength and lives.
        for_fighting: i32 = 1; [0, 1000],
        /// What an attacker gains that destroys the defender.
        for_destroying: i32 = 2; [0, 1000],
    }

    /// What a side can see.
    Fog {
        /// Whether a side knows only the map that it has explored, and the enemies that it has in sight.
        enabled: bool,
    }

    /// Bidding for who moves second.
    Opening {
        /// Whether two sides bid, before the first turn, for the least package that makes it worth moving second.
        compensated: bool,
        /// The units of each package, the least first.
        packages: Vec<Vec<Ref<UnitType>>>,
        /// The most cells that a side has for its package. Larger packages are not offered.
        max_sites: i32 = 6; [0, 100],
        /// How far from its base those cells may be.
        site_distance: i32 = 5; [1, 100],
        /// All of these must be able to reach such a cell from the base.
        site_chassis: Vec<Ref<Chassis>>,
    }

    /// Computer players.
    Players {
        /// The player of a side that names none.
        default: Player,
        /// The percent of a unit's value that it keeps until it is destroyed. The rest goes with its strength.
        kill_share: i32 = 25; [0, 100],
        /// After this many turns without a loss or a capture, a player throws caution away.
        patience: i32 = 8; [1, 10000],
        /// For how many turns a player reckons with an enemy that has gone out of sight in fog. `classic` never does.
        memory: i32 = 8; [0, 10000],
        /// How many turns of a trial battle a player fights to judge a package of the compensated opening.
        trial_turns: i32 = 8; [1, 50],
        /// How all but `classic` try the orders that specials offer.
        orders: battle::trying::Trials,
        /// The habits of `classic`.
        classic: Habits,
        /// What `tactical` weighs.
        tactical: Weights,
        /// How much `sequence` searches.
        sequence: Search = Search { width: 2, samples: 0, turns: 1, ..Search::default() },
        /// How much `simulation` searches.
        simulation: Search,
        /// How much `apex` searches.
        apex: Search = Search { width: 12, finalists: 4, samples: 2, ..Search::default() },
    }

    /// The work that a searching player does for each activation. Scores are in the units of a unit's `value`.
    Search {
        /// How many activations it tries with average rolls.
        width: i32 = 3; [1, 64],
        /// How many of the best it tries again with sampled rolls.
        finalists: i32 = 2; [1, 64],
        /// How many samples each finalist gets, before the worse half are dropped and the rest get as many again.
        samples: i32 = 1; [0, 256],
        /// How many turns of any side it plays out after its own.
        turns: i32 = 2; [0, 16],
        /// How many units of each side take part in a trial, the nearest first.
        crowd: i32 = 8; [1, 100],
        /// The percent that it counts of how much worse `tactical` scores an activation than that unit's best.
        trust: i32 = 50; [0, 1000],
        /// How much better another activation must come out than the one that `tactical` would choose.
        margin: i32 = 2; [0, 100000],
    }

    /// The habits of `classic`. Scores are in the units of a unit's `value`.
    Habits {
        /// A unit with at most this percent of its strength goes in for repair, if it can at once.
        repair_at: i32 = 38; [0, 100],
        /// An immobile gun is deployed only where it has this many enemies at its range.
        gun_targets: i32 = 4; [0, 1000],
        /// The percent of its distance that a base counts for, to a capturer.
        base_distance: i32 = 70; [0, 1000],
        /// How much further a building counts when an enemy guards it.
        guarded_distance: i32 = 20; [0, 1000],
        /// Units fall back when an aircraft with a capturer aboard is this near their base.
        alarm_distance: i32 = 10; [0, 1000],
        /// They still attack a target that is this near the base.
        defence_distance: i32 = 4; [0, 1000],
        /// The percent that harm to a capturer counts for.
        capturer_target: i32 = 150; [0, 1000],
        /// The percent that harm to a unit that fires from afar counts for.
        ranged_target: i32 = 130; [0, 1000],
        /// The score for attacking from terrain with a defence of 100.
        cover: i32 = 10; [0, 1000],
        /// An attack that is expected to lose this much more than it destroys is not made.
        losing_trade: i32 = 10; [0, 100000],
    }

    /// What `tactical` weighs. Scores are in the units of a unit's `value`.
    Weights {
        /// The percent that the harm which enemies could do next turn counts for.
        caution: i32 = 80; [0, 1000],
        /// The percent that its own losses in an attack count for.
        thrift: i32 = 100; [0, 1000],
        /// The percent that it counts of what an attack adds to a friend's next one, by support or a surround.
        teamwork: i32 = 70; [0, 1000],
        /// The score for each friend beside a unit that is under threat.
        cohesion: i32 = 2; [0, 1000],
        /// The score for coming a turn nearer to the enemy.
        advance: i32 = 8; [0, 1000],
        /// The score for a capturer or a carrier coming a turn nearer to its goal.
        errand: i32 = 16; [0, 1000],
        /// The score for taking a building, besides the units inside.
        building: i32 = 60; [0, 100000],
        /// The percent that strength regained by repair counts for.
        repair: i32 = 80; [0, 1000],
        /// A unit with at most this percent of its strength heads for repair, if that is near.
        repair_at: i32 = 50; [0, 100],
        /// The percent that harm to a capturer counts for.
        capturer_target: i32 = 130; [0, 1000],
        /// The percent that harm to a capturer that is closing on its base counts for.
        intruder_target: i32 = 300; [0, 10000],
        /// The percent of its value that it costs, besides, to lose a unit that an objective needs alive.
        ward: i32 = 600; [0, 100000],
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum OnTime {
    /// The last in the scenario's order of the sides that are left.
    #[default]
    LastSide,
    /// The side with the most buildings. A tie is a draw.
    MostBuildings,
    /// Nobody.
    Draw,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ActivationOrder {
    /// Each side has a turn, in which all its units act.
    #[default]
    Sides,
    /// Each unit has a turn of its own, the one with the most `initiative` first.
    Initiative,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// Follows a few fixed habits.
    Classic,
    /// Weighs trades, threats, routes and objectives.
    #[default]
    Tactical,
    /// Tries two activations, and the enemy's reply to each, with average rolls.
    Sequence,
    /// Tries more, a turn further, and the best of them again with sampled rolls.
    Simulation,
    /// As `simulation`, with more activations and more rolls.
    Apex,
}

impl Player {
    pub const NAMES: [&str; 5] = ["classic", "tactical", "sequence", "simulation", "apex"];
}

impl Experience {
    pub fn highest(&self) -> i32 {
        content::number::narrow(self.multipliers.len() as i64 - 1).max(0)
    }

    /// In percent.
    pub fn multiplier(&self, level: i32) -> i64 {
        self.multipliers.get(level.clamp(0, self.highest()) as usize).map_or(100, |&percent| percent.into())
    }
}
