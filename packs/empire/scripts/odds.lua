--- The arithmetic of a fight, which attacks, counterattacks and the computer player share.
local lists = require("lists")
local odds = {}

--- What one unit's strength counts for against another, in percent. With 0 it cannot attack that one.
---@param battle Battle
---@param attacker Unit
---@param defender Unit
---@return integer
function odds.percent(battle, attacker, defender)
  -- In a forecast, a square that the side has not explored has no terrain.
  local terrain = defender.at.terrain
  local is_out_of_reach = terrain
    and lists.has(battle:entry("chassis", attacker.type.chassis).never_attacks, terrain.id)
  if is_out_of_reach or attacker.type.attack == "spy" then
    return 0
  end
  return battle:entry("attack-matrix", attacker.type.fights_as).against[defender.type.fights_as] or 0
end

--- The attacker's strength and the defender's, with all that adjusts them.
---@param battle Battle
---@param attacker Unit
---@param defender Unit
---@return integer attack
---@return integer defence
function odds.strengths(battle, attacker, defender)
  local shelter = defender.at.owner == defender.side and defender.type.city_defence or 100
  local attack = attacker.strength * odds.percent(battle, attacker, defender) * attacker:send("advantage", 100)
  local defence = defender.strength * shelter * defender:send("advantage", 100)
  return attack, defence
end

--- The combat table for a fight. Odds are rounded toward even, so it is the most lopsided that they reach.
---@param battle Battle
---@param attacker Unit
---@param defender Unit
---@return table
function odds.column(battle, attacker, defender)
  local attack, defence = odds.strengths(battle, attacker, defender)
  local reached = lists.filter(battle:entries("combat-tables"), function(column)
    local p, q = column.odds[1], column.odds[2]
    return (p >= q and attack * q >= defence * p) or (p <= q and attack * q <= defence * p)
  end)
  assert(#reached > 0, "`combat-tables` needs a table for even odds, with `odds: [1, 1]`")
  return lists.best(reached, function(column)
    return math.max(column.odds[1] / column.odds[2], column.odds[2] / column.odds[1])
  end)
end

--- The strength that a unit loses if it keeps some percent, which is rounded up.
---@param unit Unit
---@param kept integer
---@return integer
function odds.loss(unit, kept)
  return unit.strength - math.ceil(unit.strength * kept / 100)
end

return odds
