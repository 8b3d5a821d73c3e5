--- The computer player. It goes by figures and never by names, so it uses a mod's units too, and it looks
--- only at what its side knows. Each branch of its forces has a file in `commander/`.
local air = require("scripts/commander/air")
local armies = require("scripts/commander/armies")
local industry = require("scripts/commander/industry")
local navy = require("scripts/commander/navy")
local plans = require("scripts/commander/plans")

---@type Special
local commander = {}

--- The order of a turn. Passengers come last, so that they can land from a ship that has just arrived.
local BRANCHES = { air.fly, navy.hunt, armies.march, navy.ferry, armies.land }

--- A unit's place in `BRANCHES`.
---@param plan Plan
---@param unit Unit
---@return integer
local function branch_of(plan, unit)
  local figures = unit.type
  if figures.fuel > 0 then
    return 1
  elseif figures.captures then
    return unit.carrier and 5 or 3
  end
  return plans.is_ferry(plan, figures) and 4 or 2
end

function commander.plan_turn(self, battle, event)
  if self.state.finished == battle.turn then
    return
  end
  local plan = plans.survey(self, battle, event.side)
  local waiting = { {}, {}, {}, {}, {} }
  for _, unit in ipairs(plan.units) do
    table.insert(waiting[branch_of(plan, unit)], unit)
  end

  local allowance = self.params.units_at_once
  for branch, act in ipairs(BRANCHES) do
    for _, unit in ipairs(waiting[branch]) do
      if unit.ready and allowance > 0 then
        allowance = allowance - 1
        act(plan, unit)
        if unit.ready then
          unit:wait()
        end
      end
    end
  end
  if allowance > 0 then
    industry.order(plan)
    self.state.finished = battle.turn
  end
end

commander.unit_created = industry.unit_created
commander.owner_changed = industry.owner_changed

return commander
