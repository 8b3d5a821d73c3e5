--- Cities build armies, but for some that have a project: a type of unit that the side is short of.
local lists = require("lists")
local plans = require("scripts/commander/plans")
local industry = {}

--- Has a city build the first of some types that it can, and gives that type.
---@param plan Plan
---@param city Cell
---@param types table[]
---@return table?
local function build(plan, city, types)
  for _, unit_type in ipairs(types) do
    if city:give_orders({ build = unit_type.id }) then
      local works = plan.self:state_at(city)
      works.project, works.is_done = not unit_type.captures and unit_type.id or nil, false
      return unit_type
    end
  end
end

--- How many of each type the side has or is building, and the cities that are free for a new project.
---@param plan Plan
---@return table<string, integer> counts
---@return Cell[] free
local function take_stock(plan)
  local counts, free = {}, {}
  for _, unit in ipairs(plan.units) do
    local id = unit.type.id
    counts[id] = (counts[id] or 0) + 1
  end
  for _, city in ipairs(plan.cities) do
    local works = plan.self:state_at(city)
    if works.project and not works.is_done then
      counts[works.project] = (counts[works.project] or 0) + 1
    else
      table.insert(free, city)
    end
  end
  return counts, free
end

--- The types that the side is short of, the commonest first. Stranded armies call for more ferries.
---@param plan Plan
---@param counts table<string, integer>
---@return table[]
local function shortages(plan, counts)
  local short = lists.filter(plan.battle:entries("units"), function(unit_type)
    local wanted = math.floor(#plan.cities * unit_type.per_city)
    if unit_type.per_city > 0 and plans.is_ferry(plan, unit_type) then
      wanted = wanted + math.ceil(#plan.stranded / unit_type.cargo_slots)
    end
    return (counts[unit_type.id] or 0) < wanted
  end)
  table.sort(short, function(a, b)
    return a.per_city > b.per_city
  end)
  return short
end

---@param plan Plan
function industry.order(plan)
  local cities, counts, free = #plan.cities, take_stock(plan)
  -- With armies to spare, every city may build something else.
  local yards = #plan.stranded > cities and cities or cities * plan.self.params.yards // 100
  local busy = cities - #free
  local short = busy < yards and shortages(plan, counts) or {}
  for _, city in ipairs(free) do
    local project = busy < yards and build(plan, city, short)
    if project then
      counts[project.id], busy = (counts[project.id] or 0) + 1, busy + 1
      short = shortages(plan, counts)
    elseif plan.self:state_at(city).is_done then
      local armies = lists.filter(plan.battle:entries("units"), function(unit_type)
        return unit_type.captures
      end)
      build(plan, city, armies)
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
