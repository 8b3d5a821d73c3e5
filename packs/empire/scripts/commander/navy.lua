--- Warships hunt, explore and blockade. Ferries fetch stranded armies, and land them where there is work.
local armies = require("scripts/commander/armies")
local plans = require("scripts/commander/plans")
local navy = {}

---@param plan Plan
---@param ship Unit
---@return boolean
local function cruise(plan, ship)
  local params, known = plan.self.params, { unexplored = "closed" }
  local is_in_dock = ship.at.owner == plan.side and ship.strength < ship.max_strength
  if ship.type.city_repair > 0 and (is_in_dock or ship.strength * 100 <= ship.max_strength * params.repair_at) then
    return plans.head_for(ship, plan.cities, known)
  end
  return plans.close_on(ship, plans.prey(plan, ship, params.chase), { within = params.chase })
    or plans.head_for(ship, {}, { unexplored = "goal" })
    or plans.head_for(ship, plan.targets, known)
end

---@param plan Plan
---@param ship Unit
function navy.hunt(plan, ship)
  plans.keep_on(plan, ship, cruise)
end

--- One leg of a loaded ferry's voyage. It keeps out of port, even one taken this turn, where it would have to unload.
---@param plan Plan
---@param ferry Unit
---@return boolean
local function deliver(plan, ferry)
  local army, ports = ferry:cargo()[1], plan.side:buildings()
  if not army then
    return false
  end
  local path = ferry:path(armies.prizes(plan, army), { landing = army, avoid = ports, unexplored = "closed" })
    or ferry:path({}, { landing = army, avoid = ports, unexplored = "goal" })
  return path ~= nil and ferry:follow(path)
end

---@param plan Plan
---@param ferry Unit
function navy.ferry(plan, ferry)
  local memory, patience = plan.self:state_of(ferry), plan.self.params.patience
  if #plan.stranded > 0 and memory.waited < patience then
    ferry:give_orders({ load = true })
  end
  local load = #ferry:cargo()
  if load == 0 then
    memory.waited = 0
  elseif load >= ferry:stat("cargo_slots") then
    memory.waited = patience
  else
    memory.waited = memory.waited + 1
  end

  if load > 0 and memory.waited >= patience then
    plans.keep_on(plan, ferry, deliver)
  elseif #plan.stranded > 0 then
    local avoid = load > 0 and plan.side:buildings() or nil
    plans.head_for(ferry, plan.stranded, { landing = plan.stranded[1], avoid = avoid, unexplored = "closed" })
  elseif load == 0 then
    plans.head_for(ferry, plan.cities, { unexplored = "closed" })
  end
end

return navy
