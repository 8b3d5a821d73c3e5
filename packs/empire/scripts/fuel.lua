--- A unit with `fuel` burns one for each step, attack, or turn of hovering. Landing fills it up.
local landing = require("scripts/landing")

---@type Special
local fuel = {}

---@param self Instance
---@param unit Unit
---@return integer
local function left(self, unit)
  return math.max(0, unit.type.fuel - self:state_of(unit).burnt)
end

---@param self Instance
---@param unit Unit
local function burn(self, unit)
  local tank = self:state_of(unit)
  tank.burnt = tank.burnt + 1
end

--- Fills up a unit that is aboard or in its side's city, and brings down any other that has run dry.
---@param self Instance
---@param battle Battle
---@param unit Unit
local function settle(self, battle, unit)
  if unit.type.fuel == 0 or not unit.alive then
    return
  elseif unit.carrier or unit.at.owner == unit.side then
    self:state_of(unit).burnt = 0
  elseif left(self, unit) == 0 then
    battle:foretell("It runs out of fuel")
    battle:log("{unit} runs out of fuel.", { unit = unit })
    unit:destroy()
  end
end

--- A missile is never meant to come back.
---@param self Instance
---@param unit Unit
---@return boolean
local function is_stranded(self, unit)
  local returns = unit.alive and unit.type.fuel > 0 and unit.type.attack ~= "nuclear"
  return returns and landing.spare(unit, left(self, unit), unit.at) < 0
end

function fuel.unit_stepped(self, _, event)
  local unit = event.unit
  if unit.type.fuel > 0 then
    burn(self, unit)
    event.stop = event.stop or left(self, unit) == 0
    if unit.at.owner == unit.side then
      unit:spend()
    end
  end
end

function fuel.before_attack(self, _, event)
  if event.attacker.type.fuel > 0 then
    burn(self, event.attacker)
  end
end

function fuel.unit_boarded(self, battle, event)
  if event.unit.type.fuel > 0 then
    event.unit:spend()
    settle(self, battle, event.unit)
  end
end

function fuel.message(self, _, message)
  local unit = message.unit
  if message.topic == "fuel" then
    message.value = left(self, unit)
  elseif message.topic == "advanced" and unit.type.fuel > 0 and unit.at.owner == unit.side then
    unit:spend()
  end
end

function fuel.command_done(self, battle, event)
  local unit = event.unit
  if unit then
    settle(self, battle, unit)
    if unit.side.held and is_stranded(self, unit) then
      battle:foretell("It will not have the fuel to get back")
    end
  end
end

--- A player is shown no more moves than there is fuel for.
function fuel.turn_started(self, _, event)
  for _, unit in ipairs(event.side.held and event.side:units() or {}) do
    if unit.type.fuel > 0 and left(self, unit) < unit.movement_left then
      unit:spend(unit.movement_left - left(self, unit))
    end
  end
end

--- An aircraft over a city that its side takes has landed there.
function fuel.owner_changed(self, battle, event)
  for _, unit in ipairs(event.at:units()) do
    settle(self, battle, unit)
  end
end

function fuel.turn_ended(self, battle, event)
  for _, unit in ipairs(event.side:units()) do
    if unit.type.fuel > 0 and not unit.moved and unit.attacks == 0 then
      burn(self, unit)
      settle(self, battle, unit)
    end
  end
end

function fuel.show(self, battle)
  for _, unit in ipairs(battle:units()) do
    if unit.type.fuel > 0 then
      unit:gauge("fuel", left(self, unit), unit.type.fuel)
    end
  end
end

return fuel
