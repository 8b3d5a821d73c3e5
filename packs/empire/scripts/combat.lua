--- An ordinary attack: one roll on the table for the odds says what each of the two units keeps.
local lists = require("lists")
local odds = require("scripts/odds")

---@type Special
local combat = {}

function combat.can_attack(_, battle, event)
  if event.defender then
    return odds.percent(battle, event.attacker, event.defender) > 0
  end
end

--- Of the enemies in a square that it can attack, the one that gives the attacker the worst odds.
---@param battle Battle
---@param attacker Unit
---@param at Cell
---@return Unit?
local function best_defender(battle, attacker, at)
  local enemies = lists.filter(at:units(), function(unit)
    return attacker.side:is_enemy(unit.side) and odds.percent(battle, attacker, unit) > 0
  end)
  return lists.best(enemies, function(unit)
    local attack, defence = odds.strengths(battle, attacker, unit)
    return defence / attack
  end)
end

function combat.before_attack(_, battle, event)
  event.handled = true -- The engine's own way of fighting is never used.
  local attacker = event.attacker
  local defender = attacker.alive and attacker.type.attack == "normal" and best_defender(battle, attacker, event.at)
  if not defender then
    return
  end

  local column = odds.column(battle, attacker, defender)
  local roll = battle:roll(#column.attacker)
  local fight = { attacker = attacker, defender = defender, odds = column.name, roll = roll }
  battle:foretell("Odds of {odds} against {defender}", fight)
  local shot = { effect = "shell", from = attacker, at = defender }
  battle:log("{attacker} attacks {defender} at {odds}, and rolls {roll}.", fight, shot)
  defender:damage(odds.loss(defender, column.defender[roll]), attacker)
  attacker:damage(odds.loss(attacker, column.attacker[roll]), defender)

  -- `place` refuses a dead unit, and a square that is closed to it or still holds an enemy.
  if attacker:place(event.at) then
    battle:log("{attacker} advances to {at}.", { attacker = attacker, at = event.at })
    attacker:send("advanced")
  end
end

return combat
