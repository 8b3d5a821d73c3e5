--- Orders that last from turn to turn: a journey to a far square, and sentry duty.
--- Either ends when an enemy comes near, or when the player moves the unit or attacks with it.
local lists = require("lists")

---@type Special
local orders = {}

---@param self Instance
---@param unit Unit
---@return boolean
local function has_orders(self, unit)
  return self.state.is_used and (unit:has_status("resting") or self:state_of(unit).goal ~= nil)
end

---@param self Instance
---@param unit Unit
local function wake(self, unit)
  if has_orders(self, unit) then
    self:state_of(unit).goal = nil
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

--- Takes a unit as far toward a goal as it can go this turn, and remembers the goal if there is further to go.
---@param self Instance
---@param unit Unit
---@param goal Cell
local function travel(self, unit, goal)
  wake(self, unit)
  -- What it finds on the way may close its path, so it plans again after each leg.
  local path = unit:path({ goal })
  while path and unit:follow(path) do
    if is_alarmed(self, unit) then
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
  elseif event.order == "wake" then
    return has_orders(self, unit) or "it is not on a journey or on sentry"
  elseif unit.type.fuel > 0 and not unit.carrier and unit.at.owner ~= unit.side then
    return "it must land first"
  end
  return not unit:has_status("resting") or "it is on sentry already"
end

function orders.order_given(self, _, event)
  local unit = event.unit --[[@as Unit]]
  wake(self, unit)
  self.state.is_used = true -- Until now there was no need to look at any unit.
  if event.order == "go-to" then
    travel(self, unit, event.value)
  elseif event.order == "sentry" then
    unit:set_status("resting", true)
  end
end

function orders.turn_started(self, battle, event)
  for _, unit in ipairs(self.state.is_used and event.side:units() or {}) do
    local goal = self:state_of(unit).goal
    if (goal or unit:has_status("resting")) and is_alarmed(self, unit) then
      wake(self, unit)
      battle:log("{unit} sights the enemy, and waits for orders.", { unit = unit })
    elseif goal and unit.alive then
      travel(self, unit, goal)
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
