//! The tree of settings under `rules`.

use battle::settings;
use battle::trying::Trials;
use content::number::Fixed;
use content::pack::{Name, Ordered};
use content::{Definition, RULES};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const fn percent(n: i64) -> Fixed {
    Fixed::percent(n)
}

impl Definition for Rules {
    const KIND: &'static str = RULES;
    const NOUN: &'static str = RULES;
}

settings! {
    /// The figures of the game's rules. Any pack may patch them, and a scenario may for itself.
    Rules {
        /// How long a battle lasts.
        battle: Length,
        /// The standard map.
        map: MapSize,
        /// Where ships without a place of their own start.
        deployment: Deployment,
        /// Who acts first in a round.
        initiative: Initiative,
        /// How ships move.
        movement: Movement,
        /// What counts as light, heavy and battle-line.
        weight_classes: WeightClasses,
        /// The roll to hit.
        to_hit: ToHit,
        /// Missiles in flight.
        missiles: Missiles,
        /// Shooting down missiles.
        point_defence: Cover = Cover { range: 3, chance_per_point: percent(18), max_chance: percent(70) },
        /// Escorts taking hits for others.
        screening: Cover = Cover { range: 2, chance_per_point: percent(15), max_chance: percent(60) },
        /// The power kept for shields when no order says otherwise.
        reserve: Reserve,
        /// What hits that get through do.
        damage: Damage,
        /// Exploding wrecks.
        detonation: Detonation,
        /// What a side knows of its enemy.
        sensing: Sensing,
        /// The computer player.
        helm: Helm,
        /// The searching computer player.
        admiral: Admiral,
    }

    /// The work that `admiral` does. The worse half of its choices is dropped after each batch of samples.
    Admiral {
        /// The samples in a batch for each stance of the fleet. With 0 it takes none.
        stance_samples: i32 = 8; [0, 1000],
        /// How many more turns it plays out to judge a stance.
        stance_turns: i32 = 2; [0, 100],
        /// In how many ways it may change its stance in one turn.
        stance_changes: i32 = 2; [0, 10],
        /// The samples in a batch for each action of a ship. With 0 it leaves those to the helm.
        action_samples: i32 = 3; [0, 1000],
        /// How many more turns it plays out to judge an action.
        action_turns: i32 = 1; [0, 100],
        /// By how many points a choice must come out better than the helm's.
        margin: Fixed = Fixed::percent(30); [0, 1000],
        /// After this many turns without a shot from its ships, it stops waiting for the enemy to come.
        patience: i32 = 3; [1, 10_000],
        /// With more ships than this in the battle it takes fewer samples, and in the end none.
        full_strength: i32 = 32; [1, 5000],
    }

    /// How long a battle lasts.
    Length {
        /// The turn after which the side, or team, with the most points afloat wins.
        max_turns: i32 = 20; [1, 10_000],
        /// Each ship acts once in a round.
        rounds_per_turn: i32 = 3; [1, 10],
        /// Whether two ships in one hex are unable to fire at each other.
        same_hex_no_fire: bool = true,
    }

    /// The standard map.
    MapSize {
        /// In hexes.
        width: i32 = 72; [1, 512],
        /// In hexes.
        height: i32 = 40; [1, 512],
    }

    /// Where ships without a place of their own start.
    Deployment {
        /// Hexes between the two front ranks. With more sides, across the ring that the front ranks stand on.
        start_distance: i32 = 26; [0, 512],
        /// Rows between neighbours in a rank.
        spacing: i32 = 2; [0, 100],
        /// The most ships in a rank.
        rank_width: i32 = 20; [1, 5000],
        /// Hexes between ranks.
        rank_gap: i32 = 2; [0, 100],
    }

    /// Who acts first in a round.
    Initiative {
        /// The sides of the die that each ship rolls.
        die: i32 = 100; [1, 1_000_000],
        /// Added for each hex that the ship could pay to move.
        per_affordable_hex: i32 = 10,
    }

    /// How ships move.
    Movement {
        /// What ties a move to the ship's facing and its last move.
        mode: MovementMode,
        /// With `momentum`, the share of its last move that a ship drifts at the end of a round without one.
        drift: Fixed = percent(50); [0, 1],
    }

    /// What counts as light, heavy and battle-line.
    WeightClasses {
        /// The least weight that is heavy.
        heavy_from: i32 = 16,
        /// The least weight that is also battle-line.
        battle_line_from: i32 = 32,
    }

    /// The roll to hit. A fraction in the total is the chance of one more pip.
    ToHit {
        /// The sides of the die.
        die: i32 = 10; [1, 1_000_000],
        /// What the die and its modifiers must reach.
        needed: i32 = 6,
        /// Added to every ship's rolls.
        crew_rating: Fixed,
        /// The hexes that a target must have moved this turn for each -1.
        hexes_moved_per_pip: i32 = 4; [1, 1_000_000],
        /// Added for a light ship's beam at a heavy one.
        light_at_heavy: Fixed = percent(-50),
        /// Added for a heavy ship's beam at a light one.
        heavy_at_light: Fixed = percent(-50),
    }

    /// Missiles in flight.
    Missiles {
        /// The chance that a light ship dodges a heavy ship's missile.
        heavy_at_light_evade_chance: Fixed = percent(5); [0, 1],
    }

    /// Protection that nearby ships pool.
    Cover {
        /// How near a friend must be, in hexes.
        range: i32; [0, 1000],
        /// The chance that each point of rating gives.
        chance_per_point: Fixed; [0, 1],
        /// The highest that the chance can be.
        max_chance: Fixed; [0, 1],
    }

    /// The power kept for shields when no order says otherwise.
    Reserve {
        /// The share kept while no enemy threatens.
        out_of_danger_fraction: Fixed = percent(27); [0, 1],
        /// The part of the faction's `reserve-fraction` kept at the edge of danger. It grows to all at range 0.
        engaged_floor: Fixed = percent(48); [0, 1],
        /// Danger starts this many hexes beyond the enemy's reach.
        threat_margin: i32 = 6; [0, 1000],
        /// Enemies this much further than the nearest count toward that reach.
        threat_bubble: i32 = 4; [0, 1000],
    }

    /// What hits that get through do.
    Damage {
        /// The hits on a face's shield that bring it down.
        hits_to_drop_shield: i32 = 2; [1, 1000],
        /// The hits on the sensors that blind them.
        hits_to_disable_sensors: i32 = 5; [1, 1000],
        /// For each face, 1 to 6, the name of its table. Hits on a face without one damage no system.
        table_for_face: Ordered<Name>,
        /// Lists of equally likely systems: `shield-1` to `shield-6`, `core`, `weapon-mount`, `sensors`, or one of `inert`.
        tables: Ordered<Vec<Name>>,
        /// Systems whose hits are only counted, for specials to give a meaning.
        inert: Vec<Name>,
    }

    /// Exploding wrecks.
    Detonation {
        /// How far a blast reaches, in hexes.
        radius: i32 = 3; [0, 1000],
        /// The yield is divided by this and by the distance.
        divisor: Fixed = percent(300); [0.0001, 1_000_000],
    }

    /// What a side knows of its enemy.
    Sensing {
        /// Whether range and terrain hide ships.
        mode: SensingMode,
        /// How far each sensor rating sees. A rating that is not listed sees as far as the next below it.
        radius_by_rating: Ordered<i32>,
        /// The rating that tells an enemy's structure to a quarter. Below it, only whether it is damaged.
        quarters_from: i32 = 2,
        /// The rating that tells it to a tenth.
        tenths_from: i32 = 3,
    }

    /// The computer player.
    Helm {
        /// No ship prefers a shorter range than this.
        min_preferred_range: i32 = 4; [1, 1000],
        /// A missile counts as a beam of its damage divided by this.
        missile_weight_divisor: Fixed = percent(300); [0.0001, 1_000_000],
        /// A ship opens the range only if its stern battery is this share of its largest.
        withdraw_fire_fraction: Fixed = percent(70); [0, 100],
        /// Keeping the fleet together.
        formation: Formation,
        /// Closing up before the first contact.
        arrive_together: ArriveTogether,
        /// Choosing which way to face.
        heading: Heading,
        /// Seeking the enemy's weak faces.
        weak_arcs: WeakArcs,
        /// Sidestepping a stronger battery.
        evasion: Evasion,
        /// Ships that fight from afar, out of formation.
        standoff: Standoff,
        /// How every player tries the orders that specials offer.
        orders: Trials = Trials { crowd: 5, ..Trials::default() },
        /// The player `captain`.
        captain: super::Captain,
    }

    /// Keeping the fleet together.
    Formation {
        /// A ship stops closing once it is this much nearer the target than the fleet's centre is.
        leash: i32 = 4,
        /// An escort stays this near its charge.
        escort_station: i32 = 3; [0, 1000],
    }

    /// Closing up before the first contact.
    ArriveTogether {
        /// A ship stays this near a friend.
        support_range: i32 = 3; [0, 1000],
        /// It gives up after this many moves.
        patience_rounds: i32 = 24,
    }

    /// Choosing which way to face.
    Heading {
        /// For showing a face whose shield is up.
        live_shield_bonus: Fixed = percent(50),
        /// For showing the bow.
        bow_bonus: Fixed = percent(25),
        /// How much showing a broken shield counts against firepower.
        defence_weight: Fixed = percent(80),
    }

    /// Seeking the enemy's weak faces.
    WeakArcs {
        /// The softness of the stern.
        rear_bonus: Fixed = percent(50),
        /// The softness of the two faces beside the stern.
        flank_bonus: Fixed = percent(25),
        /// A mount looks this much further than its nearest target for a softer one.
        aim_slack: i32 = 2; [0, 1000],
        /// A ship looks this much further than the nearest enemy for one to steer by.
        steer_slack: i32 = 3; [0, 1000],
        /// How much softer a face must be to be worth circling to.
        min_gain: Fixed = percent(40),
        /// A closing ship starts to circle within this range.
        flank_within: i32 = 6,
        /// A circling ship may stray this far from the range it wants.
        orbit_slack: i32 = 1,
    }

    /// Sidestepping a stronger battery.
    Evasion {
        /// How many times its own battery the enemy's must be.
        threat_ratio: Fixed = percent(160),
        /// The share of that battery that a step must get below.
        reduce_to: Fixed = percent(50),
        /// How far beyond the range it wants a step may take it.
        range_slack: i32 = 2,
    }

    /// Ships that fight from afar, out of formation.
    Standoff {
        /// How many of the lightest escorts stay with such a ship.
        escorts: i32 = 2; [0, 5000],
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SensingMode {
    /// Every enemy that no special hides is known.
    #[default]
    Open,
    /// An enemy is known only while a ship sees it.
    Finite,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum MovementMode {
    /// A ship turns, and then goes straight ahead.
    #[default]
    Facing,
    /// A ship goes straight in any direction, and turns separately.
    Free,
    /// As `facing`, and a ship that does not advance in a round drifts on.
    Momentum,
}
