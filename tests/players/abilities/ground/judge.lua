--- The yardsticks. Each returns true if it has taken the unit's turn.
local lists = require("lists")

local function enemies(unit, range)
  return lists.filter(unit.side:enemies(), function(enemy)
    return unit:distance(enemy) <= range
  end)
end

local function friends(unit, range)
  return lists.filter(unit.side:units(), function(friend)
    return friend ~= unit and unit:distance(friend) <= range
  end)
end

local function strength(unit)
  return unit.strength
end

--- Whether the unit is within range of a place, or has moved to the far edge of that range.
local function approach(unit, place, range)
  local cell = unit:distance(place) > range
    and lists.best(unit:moves(), function(stop)
      local distance = stop:distance(place)
      return distance <= range and distance or -distance
    end)
  return unit:distance(place) <= range or (cell and cell:distance(place) <= range and unit:move(cell))
end

--- Enemies less friends round a cell.
local function catch(battle, unit, cell, radius, spares_self)
  local sum = 0
  for _, other in ipairs(battle:units_near(cell, radius)) do
    sum = sum + (other.side ~= unit.side and 1 or (spares_self and other == unit) and 0 or -1)
  end
  return sum
end

local function take_towns(unit, battle, order)
  local towns = lists.filter(battle:buildings(), function(town)
    local holder = town:units()[1]
    return town.owner ~= unit.side and (holder == nil or holder == unit)
  end)
  local step = #towns > 0 and not lists.has(towns, unit.at) and unit:toward(towns)
  if step then
    unit:move(step)
  end
  return lists.has(towns, unit.at) and unit:give_orders({ [order] = true }) or #towns > 0
end

local judgements = {}

function judgements.bolt(unit, _, state)
  local target = state.used < 2 and lists.best(enemies(unit, 3 + unit:stat("move")), strength)
  return target and approach(unit, target, 3) and unit:give_orders({ strike = target })
end

function judgements.mortar(unit, battle, state)
  local cell = state.used < 2
    and #enemies(unit, 5) > 0
    and lists.best(unit.at:within(4), function(aim)
      return catch(battle, unit, aim, 1)
    end)
  return cell and catch(battle, unit, cell, 1) >= 2 and unit:give_orders({ shell = cell })
end

function judgements.medic(unit, battle, state)
  local patient = battle.turn >= state.turn + 2
    and lists.best(friends(unit, 1 + unit:stat("move")), function(friend)
      return -friend.strength
    end)
  return patient and patient.strength <= 5 and approach(unit, patient, 1) and unit:give_orders({ mend = patient })
end

function judgements.frenzy(unit)
  return #enemies(unit, unit:stat("move")) > 0 and unit:give_orders({ rage = true }) and false
end

function judgements.sentinel(unit)
  return #enemies(unit, 7) > 0 and #enemies(unit, 1) == 0 and unit:give_orders({ watch = true })
end

function judgements.siege(unit, battle)
  return take_towns(unit, battle, "besiege")
end

function judgements.venom(unit, battle, state)
  local healthy = lists.filter(enemies(unit, 3 + unit:stat("move")), function(enemy)
    return not enemy:has_special("poisoned")
  end)
  local target = battle.turn >= state.turn + 2 and lists.best(healthy, strength)
  return target and approach(unit, target, 3) and unit:give_orders({ sting = target })
end

function judgements.summoner(unit)
  return unit:give_orders({ summon = true })
end

function judgements.nova(unit, battle, state)
  local function caught(cell)
    return catch(battle, unit, cell, 2, true)
  end
  local cell = battle.turn >= state.turn + 3 and #enemies(unit, 8) > 1 and lists.best(unit:moves(), caught)
  return cell and caught(cell) >= 2 and unit:move(cell) and unit:give_orders({ burst = true })
end

function judgements.warden(unit)
  return #enemies(unit, unit:stat("move")) > 0 and unit:give_orders({ ward = unit }) and false
end

function judgements.herald(unit, battle)
  return take_towns(unit, battle, "claim")
end

local judge = {}

function judge.choose_action(self, battle, event)
  local judgement = judgements[self.params.ability]
  if event.unit == self.owner and judgement and judgement(event.unit, battle, self.state) then
    self.state.used, self.state.turn = self.state.used + 1, battle.turn
    event.taken = true
  end
end

--- The orders that are given once the units have acted.
function judge.turn_ended(self, _, event)
  local ability = self.params.ability
  if ability == "hypnotist" then
    local awake = lists.filter(enemies(self.owner, 3), function(enemy)
      return not enemy:has_special("stunned")
    end)
    return #awake > 0 and self.owner:give_orders({ stun = lists.best(awake, strength) })
  end
  for _, at in ipairs((ability == "barracks" or ability == "foundry") and event.side:buildings() or {}) do
    at:give_orders({ [ability == "barracks" and "recruit" or "cast"] = "lenet" })
  end
end

return judge
