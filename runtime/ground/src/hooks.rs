//! The hooks of the ground engine. Each event's fields are passed in the order listed here.

use battle::Timing::{Query, Reaction};

battle::hooks! {
    "unit" "Unit" "unit_created";
    RoundStarted "round_started" Reaction, "Before the first side's turn, each time round." {}
    TurnStarted "turn_started" Reaction, "A side's turn begins, and its units are ready. A unit's or a side's special hears of its own side's turns. By initiative, a unit's hears as its own turn begins, and the others as the round does." {
        "side": "Side" "The side.",
    }
    PlanTurn "plan_turn" Reaction, "Makes a side's special its computer player. It is called again and again in that side's turn, and gives commands such as `unit:move`. The turn ends when a call gives none, and leaves nothing to the engine." {
        "side": "Side" "The side.",
        "leave=": "Unit|boolean|nil" "Set it to a unit, and the engine's own player acts for that unit when the call is over. With `true` it acts for whichever it likes of those that have not had their turn.",
    }
    ChooseAction "choose_action" Reaction, "One of the engine's computer players is about to act for a unit. A special may act for it instead." {
        "unit": "Unit" "The unit.",
        "taken=": "boolean" "Set it to end the unit's turn. No further special is then asked.",
    }
    TurnEnded "turn_ended" Reaction, "A side has ended its turn. By initiative, a unit's special hears as its own turn ends, and the others as the round does." {
        "side": "Side" "The side.",
    }
    UnitTurnStarted "unit_turn_started" Reaction, "Where units take turns by initiative, a unit's turn begins." {
        "unit": "Unit" "The unit.",
    }
    UnitTurnEnded "unit_turn_ended" Reaction, "Where units take turns by initiative, the turn of a unit that lives has ended." {
        "unit": "Unit" "The unit.",
    }
    RoundEnded "round_ended" Reaction, "After the last side's turn, and before time can run out." {}
    CommandDone "command_done" Reaction, "A move, an attack or any other command of a side's has been carried out, and victory is about to be tested." {
        "side": "Side" "The side.",
        "unit": "Unit?" "The unit that it was given to.",
    }
    CheckOrder "check_order" Query("string|boolean|nil"), "One of this special's orders is about to be given, or listed. Return a reason, or `false`, to refuse it." {
        "unit": "Unit?" "The unit, unless it is for a building.",
        "at": "Cell" "The cell of the unit or the building.",
        "order": "string" "The order's key.",
        "value": "any" "Its value.",
    }
    OrderGiven "order_given" Reaction, "One of this special's orders is given. Unless it is `per: turn`, it has taken the unit's turn." {
        "unit": "Unit?" "The unit, unless it is for a building.",
        "at": "Cell" "The cell of the unit or the building.",
        "order": "string" "The order's key.",
        "value": "any" "Its value.",
    }
    UnitStepped "unit_stepped" Reaction, "A moving unit has entered a cell." {
        "unit": "Unit" "The unit.",
        "from": "Cell" "The cell that it left.",
        "boards": "boolean" "Whether it is about to board a carrier here.",
        "stop=": "boolean" "Set it to end the move here or, if the unit cannot stop here, in the last cell where it could.",
    }
    UnitMoved "unit_moved" Reaction, "A unit has ended a move, and has boarded, captured or been stored if it was to." {
        "unit": "Unit" "The unit.",
        "from": "Cell" "Where it started.",
        "steps": "integer" "How many cells it entered.",
    }
    UnitBoarded "unit_boarded" Reaction, "A unit has boarded a carrier. The specials of both hear of it." {
        "unit": "Unit" "The passenger.",
        "carrier": "Unit" "The carrier.",
    }
    UnitJoined "unit_joined" Reaction, "A friend has moved onto a unit and become part of it." {
        "unit": "Unit" "The unit that is left.",
        "friend": "Unit" "The one that is gone.",
        "surplus": "integer" "The strength that there was no room for.",
    }
    UnitDeployed "unit_deployed" Reaction, "A unit has been deployed from a building, or unloaded." {
        "unit": "Unit" "The unit.",
        "from": "Cell" "The cell of the building or the carrier.",
        "carrier": "Unit?" "The carrier that it left.",
    }
    UnitStored "unit_stored" Reaction, "A unit has gone inside a building." {
        "unit": "Unit" "The unit.",
        "at": "Cell" "The building.",
    }
    BuildingCaptured "building_captured" Reaction, "A unit has taken a building. Every special hears of it." {
        "unit": "Unit" "The capturer.",
        "at": "Cell" "The building.",
        "from": "Side?" "Who owned it.",
    }
    OwnerChanged "owner_changed" Reaction, "A building has changed hands in any way: by capture, by a script, or as its side went out. Every special hears of it." {
        "at": "Cell" "The building.",
        "from": "Side?" "Who owned it.",
    }
    CanAttack "can_attack" Query("boolean?"), "Asked of each enemy and each empty cell within a unit's longest range. Return `true` to allow the attack, `false` to forbid it, or nothing to leave it. One `false` outweighs all." {
        "attacker": "Unit" "The unit.",
        "at": "Cell" "The cell.",
        "defender": "Unit?" "The enemy there.",
        "allowed": "boolean" "What the unit's weapons say.",
    }
    BeforeAttack "before_attack" Reaction, "A unit has paid for an attack. The specials of both units hear of it." {
        "attacker": "Unit" "The unit.",
        "at": "Cell" "The cell that it attacks.",
        "defender=": "Unit?" "The enemy that defends.",
        "handled=": "boolean" "Set it to resolve the attack yourself: the engine then rolls nothing, and nobody gains experience.",
    }
    AttackValue "attack_value" Query("Modifier?"), "A unit is about to fire, as attacker or in reply. The answer modifies its attack, after support and before a surround and the cap." {
        "unit": "Unit" "The unit.",
        "enemy": "Unit" "The other one.",
        "attacking": "boolean" "Whether it is the one that attacks.",
        "range": "integer" "In cells.",
        "attack": "Attack?" "The one of its `attacks` that it fights with.",
        "enemy_attack": "Attack?" "The one that the enemy fights with.",
    }
    DefenceValue "defence_value" Query("Modifier?"), "A unit is about to be fired at. The answer modifies its defence, after terrain and support and before a surround and the cap." {
        "unit": "Unit" "The unit.",
        "enemy": "Unit" "The other one.",
        "attacking": "boolean" "Whether it is the one that attacks.",
        "range": "integer" "In cells.",
        "attack": "Attack?" "The one of its `attacks` that it fights with.",
        "enemy_attack": "Attack?" "The one that the enemy fights with.",
    }
    BeforeLosses "before_losses" Reaction, "An attack has been rolled. The specials of both units hear of it." {
        "attacker": "Unit" "The unit that attacks.",
        "defender": "Unit" "Its target.",
        "attacker_loss=": "integer" "The strength that the attacker is about to lose.",
        "defender_loss=": "integer" "The strength that the defender is about to lose.",
        "attack": "Attack?" "The one of the attacker's `attacks` that it used.",
        "answer": "Attack?" "The one that the defender answered with.",
    }
    AfterAttack "after_attack" Reaction, "An attack has been resolved. The specials of both units hear of it, if those live." {
        "attacker": "Unit" "The unit that attacked.",
        "defender": "Unit" "Its target.",
        "attacker_loss": "integer" "The strength that the attacker lost.",
        "defender_loss": "integer" "The strength that the defender lost.",
        "attack": "Attack?" "The one of the attacker's `attacks` that it used.",
        "answer": "Attack?" "The one that the defender answered with.",
    }
    UnitDamaged "unit_damaged" Reaction, "A unit has lost strength, and lives." {
        "unit": "Unit" "The unit.",
        "loss": "integer" "How much.",
        "attacker": "Unit?" "What did it.",
    }
    UnitDestroyed "unit_destroyed" Reaction, "A unit has been destroyed. Its own specials hear nothing more, and their effects are lifted." {
        "unit": "Unit" "The unit.",
        "attacker": "Unit?" "What destroyed it.",
    }
}
