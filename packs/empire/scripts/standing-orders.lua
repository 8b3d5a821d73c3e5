--- Orders that last from turn to turn: a journey to a far square, exploring, and sentry duty.
--- Each ends when an enemy comes near, or when the player moves the unit or attacks with it.
local landing = require("scripts/landing")
local lists = require("lists")

---@type Special
local orders = {}

---@param self Instance
---@param unit Unit
---@return boolean
local function has_orders(self, unit)
  local own = self.state.is_used and self:state_of(unit)
  return own and (unit:has_status("resting") or own.goal ~= nil or own.explores)
end

---@param self Instance
---@param unit Unit
local function wake(self, unit)
  if has_orders(self, unit) then
    local own = self:state_of(unit)
    own.goal, own.explores = nil, false
    unit:set_status("resting", false)
  end
end

---@param self Instance
---@param unit Unit
---@return boolean
local function is_alarmed(self, unit)
  return lists.any(unit.side:enemies(), function(enemy)
    return unit:distance(enemy) <= self.params.alarm
  end)
end

--- As much of a path as an aircraft can fly and still land. For anything else, all of it.
---@param unit Unit
---@param path Cell[]
---@return Cell[]
local function within_fuel(unit, path)
  if unit.type.fuel == 0 or unit.type.attack == "nuclear" then
    return path
  end
  local safe, fuel = {}, unit:send("fuel")
  for steps, cell in ipairs(path) do
    if landing.spare(unit, fuel - steps, cell) < 0 then
      break
    end
    safe[steps] = cell
  end
  return safe
end

--- The way to the nearest unknown square. An aircraft that has no fuel for that goes home first.
---@param unit Unit
---@return Cell[]?
local function way_to_explore(unit)
  if unit.type.fuel == 0 then
    return unit:path({}, { unexplored = "goal" })
  end
  local reach = (landing.spare(unit, unit:send("fuel"), unit.at) - 1) // 2
  return reach > 0 and unit:path({}, { unexplored = "goal", within = reach }) or unit:path(landing.places(unit))
end

---@param unit Unit
---@return boolean
local function has_found_a_city(unit)
  return unit.type.captures
    and lists.any(unit.at:neighbours(), function(cell)
      return cell.terrain.building and not unit.side:is_friend(cell.owner)
    end)
end

--- Step by step, since each one shows more.
---@param self Instance
---@param battle Battle
---@param unit Unit
local function explore(self, battle, unit)
  while unit.ready and unit.movement_left > 0 do
    local path = way_to_explore(unit)
    if not path or #path == 0 then
      wake(self, unit)
      return battle:log("{unit} has nothing left to explore.", { unit = unit })
    elseif not unit:follow({ path[1] }) then
      break
    elseif not unit.alive or is_alarmed(self, unit) then
      return
    elseif has_found_a_city(unit) then
      return battle:log("{unit} finds a city, and waits for orders.", { unit = unit })
    end
  end
  self:state_of(unit).explores = true
end

--- Takes a unit as far toward a goal as it can go this turn, and remembers the goal if there is further to go.
---@param self Instance
---@param battle Battle
---@param unit Unit
---@param goal Cell
local function travel(self, battle, unit, goal)
  wake(self, unit)
  -- What it finds on the way may close its path, so it plans again after each leg.
  local path = unit:path({ goal })
  while path and #path > 0 do
    local leg = within_fuel(unit, path)
    if #leg == 0 then
      return battle:log("{unit} has only the fuel to get back, and waits for orders.", { unit = unit })
    elseif not unit:follow(leg) then
      break
    elseif not unit.alive or is_alarmed(self, unit) then
      return
    end
    path = unit:path({ goal })
  end
  local is_shut_out = path and #path == 1 and unit.ready and unit.movement_left > 0
  if path and #path > 0 and not is_shut_out then
    self:state_of(unit).goal = goal
  end
end

function orders.check_order(self, _, event)
  local unit = event.unit --[[@as Unit]]
  if event.order == "go-to" then
    return unit:path({ event.value }) ~= nil or "it has no way there"
  elseif event.order == "explore" then
    return unit.type.attack ~= "nuclear" or "a missile cannot explore"
  elseif event.order == "wake" then
    return has_orders(self, unit) or "it is not on a journey or on sentry"
  elseif unit.type.fuel > 0 and not unit.carrier and unit.at.owner ~= unit.side then
    return "it must land first"
  end
  return not unit:has_status("resting") or "it is on sentry already"
end

function orders.order_given(self, battle, event)
  local unit = event.unit --[[@as Unit]]
  wake(self, unit)
  self.state.is_used = true -- Until now there was no need to look at any unit.
  if event.order == "go-to" then
    travel(self, battle, unit, event.value)
  elseif event.order == "explore" then
    explore(self, battle, unit)
  elseif event.order == "sentry" then
    unit:set_status("resting", true)
  end
end

function orders.turn_started(self, battle, event)
  for _, unit in ipairs(self.state.is_used and event.side:units() or {}) do
    local own = self:state_of(unit)
    if has_orders(self, unit) and is_alarmed(self, unit) then
      wake(self, unit)
      battle:log("{unit} sights the enemy, and waits for orders.", { unit = unit })
    elseif own.goal and unit.alive then
      travel(self, battle, unit, own.goal)
    elseif own.explores and unit.alive then
      explore(self, battle, unit)
    end
  end
end

function orders.unit_moved(self, _, event)
  wake(self, event.unit)
end

function orders.before_attack(self, _, event)
  wake(self, event.attacker)
end

function orders.show(self, battle)
  local side = self.owner --[[@as Side]]
  for _, unit in ipairs(side:units()) do
    local goal = self:state_of(unit).goal
    if goal then
      battle:overlay("journey", unit:path({ goal }) or { goal })
    end
  end
end

return orders
