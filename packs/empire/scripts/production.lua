--- Each city that has an owner works on one type of unit, and delivers it when the time has been served.
local lists = require("lists")
local name_of = require("scripts/names")

---@type Special
local production = {}

--- The type that a city is building, and the turns that this one takes.
---@param self Instance
---@param battle Battle
---@param city Cell
---@return table type
---@return integer turns
local function job(self, battle, city)
  local works = self:state_at(city)
  local making = battle:entry("units", works.making or self.params.first)
  return making, works.is_first and making.first_cost > 0 and making.first_cost or making.cost
end

---@param self Instance
---@param city Cell
---@param making string?
local function retool(self, city, making)
  local works = self:state_at(city)
  works.making, works.progress, works.is_first = making, 0, true
end

---@param city Cell
---@return boolean
local function is_occupied(city)
  return lists.any(city:units(), function(unit)
    return unit.side:is_enemy(city.owner)
  end)
end

function production.turn_started(self, battle, event)
  for _, city in ipairs(event.side:buildings()) do
    local works, making, turns = self:state_at(city), job(self, battle, city)
    works.progress = math.min(works.progress + 1, turns)
    local unit = works.progress == turns and not is_occupied(city) and battle:spawn(making.id, event.side, city)
    if unit then
      works.progress, works.is_first = 0, false
      battle:log("{unit} is built at {city}, in {name}.", { unit = unit, city = city, name = name_of(city) })
      if works.rally then
        unit:give_orders({ ["go-to"] = works.rally })
      end
    end
  end
end

function production.owner_changed(self, _, event)
  retool(self, event.at, nil)
  self:state_at(event.at).rally = nil
end

function production.check_order(_, battle, event)
  if event.order == "rally" then
    return
  end
  local wanted = battle:entry("units", event.value)
  local needs = battle:entry("chassis", wanted.chassis).built_beside
  local has_it = lists.any(event.at:neighbours(), function(cell)
    return cell.terrain and cell.terrain.id == needs
  end)
  if wanted.cost == 0 then
    return "no city can build that"
  elseif needs and not has_it then
    return "only a port builds ships"
  end
end

function production.order_given(self, battle, event)
  if event.order == "rally" then
    self:state_at(event.at).rally = event.value ~= event.at and event.value or nil
  elseif event.value ~= job(self, battle, event.at).id then
    retool(self, event.at, event.value)
  end
end

function production.show(self, battle)
  for _, city in ipairs(battle:buildings()) do
    city:label(name_of(city))
    if city.owner then
      local works, making, turns = self:state_at(city), job(self, battle, city)
      city:gauge("production", works.progress, turns, making.name)
      if works.rally then
        city:gauge("rally", 1, 1, ("[%d, %d]"):format(works.rally.x, works.rally.y))
      end
    end
  end
end

return production
