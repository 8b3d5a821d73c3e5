--- Aircraft strike and scout as far out as they can and still get home. Missiles wait for a city in range.
local lists = require("lists")
local plans = require("scripts/commander/plans")
local air = {}

--- The way to the nearest city or carrier that a plane can land on.
---@param plan Plan
---@param plane Unit
---@return Cell[]
local function way_home(plan, plane)
  if plane.carrier then
    return {}
  end
  ---@type Place[]
  local bases = lists.filter(plan.ships, function(ship)
    return plane:can_board(ship)
  end)
  table.move(plan.cities, 1, #plan.cities, #bases + 1, bases)
  return plane:path(bases) or {}
end

---@param plan Plan
---@param plane Unit
---@return boolean
local function sortie(plan, plane)
  local home = way_home(plan, plane)
  local reach = math.max(0, (plane:send("fuel") - #home - plan.self.params.spare_fuel) // 2)
  return plans.close_on(plane, plans.prey(plan, plane, reach), { within = reach })
    or plans.head_for(plane, {}, { unexplored = "goal", within = reach })
    or plane:follow(home)
end

--- It aims at an enemy's city, unless the blast would reach one of its own.
---@param plan Plan
---@param missile Unit
---@return boolean
local function launch(plan, missile)
  local targets = lists.filter(plan.targets, function(city)
    local function is_in_blast(other)
      return other:distance(city) <= missile.type.blast_radius
    end
    return plan.side:is_enemy(plan.side:owner_of(city))
      and not lists.any(plan.cities, is_in_blast)
      and not lists.any(plan.side:allies(), function(ally)
        return lists.any(ally:buildings(), is_in_blast)
      end)
  end)
  return plans.close_on(missile, targets, { within = missile:send("fuel") })
end

---@param plan Plan
---@param unit Unit
function air.fly(plan, unit)
  -- One that has stopped over a carrier, which had no room then, may land now.
  if not unit.carrier and unit.at.owner ~= plan.side then
    unit:give_orders({ board = true })
  end
  plans.keep_on(plan, unit, unit.type.attack == "nuclear" and launch or sortie)
end

return air
