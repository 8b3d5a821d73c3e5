--- Makes a world as the battle starts. All its chance is the battle's own, so a seed always gives the same one.
--- It knows no terrain by name and no shape of cell, so it serves any ground game, on hexes too.
local lists = require("lists")

---@type Special
local world = {}

---@class Island
---@field cells Cell[] Its land, in the order that it rose.
---@field shore Cell[] The sea that it may grow into. A cell is here once for each piece of land beside it.

--- How far a cell is from the nearest of some others.
---@param cell Cell
---@param others Cell[]
---@return number
local function clearance(cell, others)
  local nearest = math.huge
  for _, other in ipairs(others) do
    nearest = math.min(nearest, cell:distance(other))
  end
  return nearest
end

--- Places for islands to start from. Each is the loneliest of some tries, which spreads them out.
---@param self Instance
---@param battle Battle
---@return Cell[]
local function scatter(self, battle)
  local seeds = {}
  for _ = 1, math.max(self.params.islands, #battle.sides) do
    local tries = {}
    for try = 1, self.params.tries do
      tries[try] = battle:cell(battle:roll(battle.width) - 1, battle:roll(battle.height) - 1)
    end
    seeds[#seeds + 1] = lists.best(tries, function(cell)
      local to_edge = math.min(cell.x, cell.y, battle.width - 1 - cell.x, battle.height - 1 - cell.y)
      return math.min(clearance(cell, seeds), 2 * to_edge)
    end)
  end
  return seeds
end

--- Raises one cell of an island's shore, if any is left that is off the map's edge and touches no other island.
---@param self Instance
---@param battle Battle
---@param island Island
local function grow(self, battle, island)
  while #island.shore > 0 do
    local cell = table.remove(island.shore, battle:roll(#island.shore))
    local is_inside = cell.x > 0 and cell.y > 0 and cell.x < battle.width - 1 and cell.y < battle.height - 1
    local is_free = is_inside and cell.terrain.id ~= self.params.land
    local is_apart = is_free
      and not lists.any(cell:neighbours(), function(next_to)
        return next_to.terrain.id == self.params.land and not lists.has(island.cells, next_to)
      end)
    if is_apart then
      cell:set_terrain(self.params.land)
      table.insert(island.cells, cell)
      for _, next_to in ipairs(cell:neighbours()) do
        table.insert(island.shore, next_to)
      end
      return
    end
  end
end

--- Puts cities on an island, and gives them. The first is on the land that rose last, which is on the coast.
---@param self Instance
---@param battle Battle
---@param island Island
---@return Cell[]
local function settle(self, battle, island)
  local cities, sites = {}, island.cells
  local wanted = math.max(1, #sites // self.params.cells_per_city)
  while #sites > 0 and #cities < wanted do
    local city = sites[#cities == 0 and #sites or battle:roll(#sites)]
    city:set_terrain(self.params.city)
    table.insert(cities, city)
    sites = lists.filter(sites, function(site)
      return site:distance(city) >= self.params.spacing
    end)
  end
  return cities
end

function world.battle_started(self, battle)
  ---@type Island[]
  local islands = {}
  for place, seed in ipairs(scatter(self, battle)) do
    islands[place] = { cells = {}, shore = { seed } }
  end
  -- They grow by turns, so that all come out about the same size.
  for _ = 1, battle.width * battle.height * self.params.land_share // 100 // #islands do
    for _, island in ipairs(islands) do
      grow(self, battle, island)
    end
  end
  for place, island in ipairs(islands) do
    local capital, side = settle(self, battle, island)[1], battle.sides[place]
    if side then
      assert(capital, "the map is too small to give every side an island")
      capital:set_owner(side)
    end
  end
end

return world
