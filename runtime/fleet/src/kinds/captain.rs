//! The weights by which `captain` scores a plan. `cargo bench --bench captain -- fit` finds those under `weights`.

use battle::settings;
use content::number::Fixed;

fn thousandths(n: i64) -> Fixed {
    Fixed::whole(n) / Fixed::whole(1000)
}

settings! {
    /// How `captain` flies.
    Captain {
        /// How many of the nearest enemies, and of the nearest friends, a ship reckons with.
        crowd: i32 = 6; [1, 100],
        /// After this many turns of doing too little harm to win in time, it minds danger less each turn.
        patience: i32 = 3; [1, 1000],
        /// How many times its points a ship counts for, if the battle is lost with it.
        vital_ship: Fixed = Fixed::whole(6); [1, 1000],
        /// What it scores a plan by. They were fitted in play.
        weights: Weights,
    }

    /// What `captain` scores a plan by.
    Weights {
        /// How much more a ship's structure counts, the less of it is left.
        finish: Fixed = thousandths(738); [0, 100],
        /// How many times an enemy's structure is worth dealing to it.
        overkill: Fixed = thousandths(4460); [0, 100],
        /// How much more a hit counts on a face where it may wreck a core or a weapon.
        systems: Fixed = thousandths(200); [0, 100],
        /// How much an enemy's shield is expected to stop of a volley now.
        shield_now: Fixed = thousandths(911); [0, 100],
        /// The same, later in the turn.
        shield_later: Fixed = thousandths(1212); [0, 100],
        /// The same, when missiles arrive.
        shield_at_arrival: Fixed = thousandths(566); [0, 100],
        /// The same, next turn.
        shield_next_turn: Fixed = thousandths(300); [0, 100],
        /// The worth of damage that a shield stops, since that costs the enemy power.
        drain: Fixed = thousandths(85); [0, 100],
        /// The worth of a missile's damage.
        missile: Fixed = thousandths(842); [0, 100],
        /// How much of the damage that is flying at an enemy is counted as done.
        in_flight: Fixed = thousandths(895); [0, 100],
        /// The cost of using one of its last missiles.
        magazine: Fixed = thousandths(126); [0, 100],
        /// The worth of a volley after a move.
        move_first: Fixed = thousandths(731); [0, 100],
        /// The worth of a volley after waiting.
        wait_first: Fixed = thousandths(300); [0, 100],
        /// How much of the coming fire is expected to drain the power for a later volley.
        drained: Fixed = thousandths(436); [0, 100],
        /// How much of the power for a later volley serves the shields meanwhile.
        lent: Fixed = thousandths(1433); [0, 100],
        /// The cost of spending all its power on a move.
        thrift: Fixed = thousandths(31); [0, 100],
        /// The cost of damage that it may take this turn.
        caution: Fixed = thousandths(981); [0, 100],
        /// How much of the danger it is still in, if it fires before it moves away.
        lingering: Fixed = thousandths(1100); [0, 100],
        /// How much an enemy's missiles count in that danger.
        enemy_missile: Fixed = thousandths(1921); [0, 100],
        /// How readily an enemy is expected to turn its guns on it this turn.
        enemy_turning: Fixed = thousandths(2026); [0, 100],
        /// How much weaker an enemy's volley is expected to be for the power that it spends on closing.
        enemy_closing: Fixed = thousandths(2361); [0, 100],
        /// How much it counts on its friends to draw fire.
        cover: Fixed = thousandths(1104); [0, 100],
        /// The worth of drawing fire from its friends.
        decoy: Fixed = thousandths(50); [0, 100],
        /// How much it counts on moving to spoil an enemy's aim.
        dodging: Fixed = thousandths(1984); [0, 100],
        /// How many times a face's cap its shields are expected to stop this turn.
        own_cap: Fixed = thousandths(1123); [0, 100],
        /// How much it counts on the power that it has left for shields.
        own_power: Fixed = thousandths(627); [0, 100],
        /// How many times a face's cap its shields are expected to stop next turn.
        own_cap_next_turn: Fixed = thousandths(1031); [0, 100],
        /// The worth of the damage that it could do next turn.
        promise: Fixed = thousandths(86); [0, 100],
        /// The cost of the damage that it may take next turn.
        foresight: Fixed = thousandths(414); [0, 100],
        /// How readily a ship is expected to turn its guns on another next turn.
        turning: Fixed = thousandths(1161); [0, 100],
        /// How much weaker its own volley is expected to be for the power that it spends on closing.
        closing: Fixed = thousandths(1834); [0, 100],
        /// The cost of being further from the enemy than the range that it prefers.
        approach: Fixed = thousandths(35); [0, 100],
        /// The cost of being off the range that a special advises.
        advice: Fixed = thousandths(521); [0, 100],
        /// The cost of being far from the middle of its friends.
        huddle: Fixed = thousandths(321); [0, 100],
        /// The cost of being ahead of them.
        line: Fixed = thousandths(49); [0, 100],
        /// The worth of sharing point defence with a friend.
        point_defence: Fixed = thousandths(384); [0, 100],
        /// The cost of being where a wreck's blast would reach it.
        blast: Fixed = thousandths(5); [0, 100],
        /// The share of its power that it keeps for shields, in great danger.
        reserve: Fixed = thousandths(54); [0, 100],
        /// Added to that as far as its shields stop more than a point for each point of power.
        reserve_cheap: Fixed = thousandths(178); [0, 100],
        /// Added to that as far as it is damaged.
        reserve_damaged: Fixed = thousandths(100); [0, 100],
        /// How soon danger counts as great.
        alarm: Fixed = thousandths(2014); [0, 100],
    }
}
