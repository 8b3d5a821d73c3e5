//! The hooks of the fleet engine. Each event's fields are passed in the order listed here.

use battle::Timing::{Query, Reaction};

battle::hooks! {
    "ship" "Ship" "ship_created";
    PlanTurn "plan_turn" Reaction, "After missiles have arrived and pools have refilled: the time for a computer player to call `ship:give_orders`." {}
    TurnStarted "turn_started" Reaction, "After orders are given, and before reserves are set: the time for a standing draw of power." {}
    ReservesSet "reserves_set" Reaction, "After reserves are set, just before the first round." {}
    RoundStarted "round_started" Reaction, "After shield caps are reset, and before initiative is rolled." {}
    RoundEnded "round_ended" Reaction, "After every ship has acted, and before wrecks explode." {}
    TurnEnded "turn_ended" Reaction, "After the last round, and before victory is tested." {}
    ChooseAction "choose_action" Reaction, "The helm is about to act for a ship. A special may act for it instead." {
        "ship": "Ship" "The ship.",
        "taken=": "boolean" "Set it to use up the action. No further special is then asked.",
        "range": "integer?" "The range to the nearest enemy that its side knows of.",
    }
    OrderGiven "order_given" Reaction, "A ship carries out one of this special's orders that is given per action or per move." {
        "ship": "Ship" "The ship.",
        "order": "string" "The order's key.",
        "value": "any" "Its value.",
    }
    ShipStepped "ship_stepped" Reaction, "A ship has entered a hex, by a step or a jump." {
        "ship": "Ship" "The ship.",
        "from": "Hex" "The hex that it left.",
        "stop=": "boolean" "Set it to end the move here.",
    }
    ShipMoved "ship_moved" Reaction, "A ship has turned, advanced or jumped, or the helm has meant to close and could not." {
        "ship": "Ship" "The ship.",
        "from": "Hex" "Where it started.",
        "hexes": "integer" "How many hexes it advanced.",
        "reason": "string" "`ordered`, `special` or `drift`, or what the helm meant: `close`, `open`, `hold`, `evade`, `escort`, `regroup`, `detour`, `search` or `errand`.",
        "target": "Ship?" "The enemy that the helm steered by.",
        "wanted": "integer?" "The range that the helm wanted.",
    }
    ChooseTarget "choose_target" Query("Ship|false|nil"), "A mount is about to fire. Return one of the targets, `false` to hold fire, or nothing to leave the choice alone." {
        "ship": "Ship" "The firer.",
        "mount": "Mount" "The mount.",
        "targets": "Ship[]" "Its legal targets, nearest first.",
        "ordered": "Ship?" "The ordered target, if it is among them.",
    }
    BeforeShot "before_shot" Reaction, "A mount has paid for a shot or a launch." {
        "ship": "Ship" "The firer.",
        "mount": "Mount" "The mount.",
        "target": "Ship" "Its target.",
        "range": "integer" "In hexes.",
        "damage=": "number" "What it will do if it hits.",
        "handled=": "boolean" "Set it to resolve the shot yourself: the engine then rolls and launches nothing.",
    }
    ToHit "to_hit" Query("Modifier?"), "A ship rolls to hit. The answer modifies the total that is added to the die." {
        "ship": "Ship" "The firer.",
        "mount": "Mount" "The mount.",
        "target": "Ship" "Its target.",
        "range": "integer" "In hexes.",
        "evasion": "number" "What the target's evasion has already taken off.",
    }
    ToBeHit "to_be_hit" Query("Modifier?"), "As `to_hit`, but asked of the target's specials." {
        "ship": "Ship" "The firer.",
        "mount": "Mount" "The mount.",
        "target": "Ship" "Its target.",
        "range": "integer" "In hexes.",
        "evasion": "number" "What the target's evasion has already taken off.",
    }
    AfterShot "after_shot" Reaction, "A shot has been resolved, or a missile launched." {
        "ship": "Ship" "The firer.",
        "mount": "Mount" "The mount.",
        "target": "Ship" "Its target.",
        "hit": "boolean" "Whether it hit. False for a launch.",
    }
    Interception "interception" Query("Modifier?"), "A missile arrives. The answer modifies the chance of shooting it down, after the limit on point defence." {
        "target": "Ship" "The ship that it is aimed at, whose specials are asked.",
        "attacker": "Ship" "The ship that launched it.",
    }
    BeforeHit "before_hit" Reaction, "A ship is hit: after screening, and before its shields." {
        "target": "Ship" "The ship, whose specials hear of it.",
        "attacker": "Ship?" "The firer, or the wreck that exploded.",
        "kind": "string" "`beam`, `missile`, `spinal`, `blast`, or what a script called it.",
        "from": "Hex" "Where it came from; for a missile, where it was launched.",
        "face": "integer" "The face that it strikes.",
        "damage=": "number" "Its damage.",
        "bypasses_shields=": "boolean" "Whether it ignores shields.",
    }
    AfterHit "after_hit" Reaction, "A hit has been resolved. The target's specials hear of it." {
        "target": "Ship" "The ship that was hit.",
        "attacker": "Ship?" "The firer, or the wreck that exploded.",
        "kind": "string" "As for `before_hit`.",
        "face": "integer" "The face that it struck.",
        "absorbed": "number" "What the shields stopped.",
        "internal": "number" "What got through.",
    }
    HitDealt "hit_dealt" Reaction, "As `after_hit`, but heard by the attacker's specials." {
        "target": "Ship" "The ship that was hit.",
        "attacker": "Ship" "The firer, or the wreck that exploded.",
        "kind": "string" "As for `before_hit`.",
        "face": "integer" "The face that it struck.",
        "absorbed": "number" "What the shields stopped.",
        "internal": "number" "What got through.",
    }
    SystemHit "system_hit" Reaction, "A hit has rolled a system on its table, even one that is immune." {
        "ship": "Ship" "The ship.",
        "system": "string" "As the table names it, such as `core`.",
    }
    MountLost "mount_lost" Reaction, "A mount has been destroyed. Its own specials hear nothing more, and their effects are lifted." {
        "ship": "Ship" "The ship.",
        "mount": "Mount" "The mount.",
    }
    ShipDestroyed "ship_destroyed" Reaction, "A ship has been destroyed. Its own specials hear nothing more, and their effects are lifted." {
        "ship": "Ship" "The ship.",
        "attacker": "Ship?" "What destroyed it.",
        "power=": "number" "The power in it, which feeds its explosion.",
    }
}
