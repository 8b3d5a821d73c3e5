--- What the computer player knows as it starts to move, and the steps that all its branches share.
local lists = require("lists")
local odds = require("scripts/odds")
local plans = {}

---@class Plan
---@field self Instance The commander, with its parameters and its memory.
---@field battle Battle
---@field side Side
---@field units Unit[] Its own.
---@field ships Unit[] Those of them that carry others.
---@field cities Cell[] Its own.
---@field targets Cell[] The other cities that it has found.
---@field prizes table<string, Place[]> By type of unit, what an army of that type marches on.
---@field stranded Unit[] Its armies that have nothing left to do where they are.
---@field trodden Cell[] Where its explorers have gone this turn.
---@field berths Unit[]? Its ferries that are taking armies aboard.

---@param self Instance
---@param battle Battle
---@param side Side
---@return Plan
function plans.survey(self, battle, side)
  local units = side:units()
  return {
    self = self,
    battle = battle,
    side = side,
    units = units,
    ships = lists.filter(units, function(unit)
      return unit.type.cargo_slots > 0
    end),
    cities = side:buildings(),
    targets = lists.filter(battle:buildings(), function(city)
      return side:has_explored(city) and not side:is_friend(city.owner)
    end),
    prizes = {},
    stranded = {},
    trodden = {},
  }
end

--- Whether a type of unit is one that carries armies.
---@param plan Plan
---@param unit_type table
---@return boolean
function plans.is_ferry(plan, unit_type)
  return unit_type.cargo_slots > 0
    and (
      not unit_type.carries
      or lists.any(unit_type.carries, function(id)
        return plan.battle:entry("units", id).captures
      end)
    )
end

--- The enemies within some range that a unit could attack at odds that the commander accepts.
---@param plan Plan
---@param unit Unit
---@param range integer
---@return Unit[]
function plans.prey(plan, unit, range)
  return lists.filter(plan.side:enemies(), function(enemy)
    if unit:distance(enemy) > range or odds.percent(plan.battle, unit, enemy) == 0 then
      return false
    end
    local attack, defence = odds.strengths(plan.battle, unit, enemy)
    return attack * plan.self.params.boldness >= defence
  end)
end

--- Takes a unit along a path or, if that is one step, attacks what is there. False if it did neither.
---@param unit Unit
---@param path Cell[]?
---@return boolean
function plans.charge(unit, path)
  return path ~= nil and ((#path == 1 and unit:attack(path[1])) or unit:follow(path))
end

--- Takes a unit one leg toward the nearest goal, or attacks that if it is beside it. False if it did neither.
---@param unit Unit
---@param goals Place[]
---@param options PathOptions
---@return boolean
function plans.close_on(unit, goals, options)
  return #goals > 0 and plans.charge(unit, unit:path(goals, options))
end

--- Takes a unit one leg toward the nearest goal, without a fight. False if it did not move.
---@param unit Unit
---@param goals Place[]
---@param options PathOptions
---@return boolean
function plans.head_for(unit, goals, options)
  local path = unit:path(goals, options)
  return path ~= nil and unit:follow(path)
end

--- Makes a unit's moves one after another, until it is done or has nothing to do.
---@param plan Plan
---@param unit Unit
---@param move fun(plan: Plan, unit: Unit): boolean
function plans.keep_on(plan, unit, move)
  if unit.ready and move(plan, unit) then
    plans.keep_on(plan, unit, move)
  end
end

return plans
