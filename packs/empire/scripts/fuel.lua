--- A unit with `fuel` burns one for each step, attack, or turn of hovering. Landing fills it up.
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
  if event.unit then
    settle(self, battle, event.unit)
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
