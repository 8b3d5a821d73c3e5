--- Cities build armies, but for a few that have a project: one unit of a type that the side is short of.
local lists = require("lists")
local plans = require("scripts/commander/plans")
local industry = {}

--- Tells a city what to build, and says whether it can.
---@param city Cell
---@param unit_type table
---@return boolean
local function build(city, unit_type)
  return city:give_orders({ build = unit_type.id })
end

---@param plan Plan
function industry.order(plan)
  local self, types = plan.self, plan.battle:entries("units")
  local army = lists.best(types, function(unit_type)
    return unit_type.captures and unit_type.cost > 0 and -unit_type.cost or -math.huge
  end)

  -- How many of each type it has or is building, and the cities that are free.
  local counts, free = {}, {}
  for _, unit in ipairs(plan.units) do
    counts[unit.type.id] = (counts[unit.type.id] or 0) + 1
  end
  local cities = plan.side:buildings()
  for _, city in ipairs(cities) do
    local works = self:state_at(city)
    if works.is_done and army and build(city, army) then
      works.project, works.is_done = nil, false
    end
    if works.project then
      counts[works.project] = (counts[works.project] or 0) + 1
    else
      table.insert(free, city)
    end
  end

  -- Stranded armies need a ship however few cities there are, so then everything is rounded up.
  local round = #plan.stranded > 0 and math.ceil or math.floor
  local yards = round(#cities * self.params.yards / 100) - (#cities - #free)
  if yards <= 0 then
    return
  end
  table.sort(types, function(a, b)
    return a.per_city > b.per_city
  end)
  for _, unit_type in ipairs(types) do
    local wanted = (plans.is_ferry(plan, unit_type) and round or math.floor)(#cities * unit_type.per_city)
    for _, city in ipairs(free) do
      if yards == 0 or (counts[unit_type.id] or 0) >= wanted then
        break
      elseif not self:state_at(city).project and build(city, unit_type) then
        self:state_at(city).project = unit_type.id
        counts[unit_type.id], yards = (counts[unit_type.id] or 0) + 1, yards - 1
      end
    end
  end
end

---@param self Instance
---@param event { unit: Unit }
function industry.unit_created(self, _, event)
  local works = self:state_at(event.unit.at)
  if works.project then
    works.is_done = true
  end
end

---@param self Instance
---@param event { at: Cell }
function industry.owner_changed(self, _, event)
  local works = self:state_at(event.at)
  works.project, works.is_done = nil, false
end

return industry
