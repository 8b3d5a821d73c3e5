--- Where aircraft can land, and how much fuel they can spare.
local landing = {}

--- Its side's cities, and the places of the carriers that have room for it.
---@param unit Unit
---@return Cell[]
function landing.places(unit)
  local places = {}
  for _, city in ipairs(unit.side:buildings()) do
    table.insert(places, city)
  end
  for _, ship in ipairs(unit.side:units()) do
    if ship == unit.carrier or (ship.fielded and unit:can_board(ship)) then
      table.insert(places, ship.at)
    end
  end
  return places
end

--- The fuel that would be left after flying straight to the nearest of those.
---@param unit Unit
---@param fuel integer What it has.
---@param from Cell
---@return integer
function landing.spare(unit, fuel, from)
  local spare = -1
  for _, place in ipairs(landing.places(unit)) do
    spare = math.max(spare, fuel - from:distance(place))
  end
  return spare
end

return landing
