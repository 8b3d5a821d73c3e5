--- Armies make for the nearest city or enemy, then for the unknown, and then for a ship.
local lists = require("lists")
local odds = require("scripts/odds")
local plans = require("scripts/commander/plans")
local armies = {}

--- The cities that an army could take, and the enemy armies that it could attack.
---@param plan Plan
---@param army Unit
---@return Place[]
function armies.prizes(plan, army)
  local id = army.type.id
  if not plan.prizes[id] then
    local prizes = lists.filter(plan.targets, function(city)
      return not plan.side:is_friend(city.owner)
    end)
    for _, enemy in ipairs(plan.side:enemies()) do
      if enemy.type.captures and odds.percent(plan.battle, army, enemy) > 0 then
        table.insert(prizes, enemy.at)
      end
    end
    plan.prizes[id] = prizes
  end
  return plan.prizes[id]
end

--- Does whatever there is to do on foot. False if there is nothing.
---@param plan Plan
---@param army Unit
---@return boolean
local function campaign(plan, army)
  local prizes = armies.prizes(plan, army)
  local nearest = army:path(prizes, { unexplored = "goal" })
  if not nearest then
    return false
  end
  if #nearest == 0 or plan.side:has_explored(nearest[#nearest]) then
    plans.charge(army, nearest)
  elseif not plans.close_on(army, prizes, { unexplored = "closed" }) then
    -- Explorers keep out of one another's tracks, so that they fan out.
    army:follow(army:path({}, { unexplored = "goal", avoid = plan.trodden }) or nearest)
    table.insert(plan.trodden, army.at)
  end
  -- A fight may have changed what there is to march on.
  if army.attacks > 0 then
    plan.prizes = {}
  end
  return true
end

---@param plan Plan
---@param army Unit
function armies.march(plan, army)
  -- One that has found nothing to do looks again only when there is news, or after a rest.
  local memory, turn, prizes = plan.self:state_of(army), plan.battle.turn, #armies.prizes(plan, army)
  if prizes ~= memory.prizes or turn >= memory.rests_until then
    if campaign(plan, army) then
      memory.rests_until = 0
      return
    end
    memory.prizes, memory.rests_until = prizes, turn + plan.self.params.patience
  end
  plan.berths = plan.berths
    or lists.filter(plan.ships, function(unit)
      return army:can_board(unit) and plan.self:state_of(unit).waited < plan.self.params.patience
    end)
  if #plan.berths > 0 then
    plans.head_for(army, plan.berths, { unexplored = "closed", within = plan.self.params.call })
  end
  if army.carrier then
    memory.rests_until, plan.berths = 0, nil
  else
    table.insert(plan.stranded, army)
  end
end

--- A passenger steps ashore wherever it has something to do.
---@param plan Plan
---@param army Unit
function armies.land(plan, army)
  campaign(plan, army)
end

return armies
