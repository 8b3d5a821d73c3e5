--- The Hypershield Wall: a barrier ahead of its ship, bought anew with power every turn. It soaks up
--- fire that crosses it on the way to the ship or its friends, and enemies cannot enter it.
---@type Special
local wall = {}

local BOW = 2

--- The hexes of the Wall, or none while it is down.
---@param self Instance
---@param battle Battle
---@return Hex[]
local function hexes(self, battle)
  local ship = self.owner --[[@as Ship]]
  if self.state.pool <= 0 then
    return {}
  end
  local terrain = battle:terrain(ship)
  if terrain and terrain.disables_shields then
    return {}
  end
  local facing = ship.facing
  local centre = ship.at:step(facing, self.params.distance)
  local all, left, right = { centre }, centre, centre
  for length = 1, (self.params.width - 1) // 2 do
    -- One hexside off the bow and then two, by turns, keeps each wing square to the facing.
    local off = length % 2 == 1 and 1 or 2
    left, right = left:step(facing + off), right:step(facing - off)
    all[#all + 1] = left
    all[#all + 1] = right
  end
  return all
end

--- A player says how much. The helm gives all it can once an enemy is near.
---@param self Instance
---@return number
local function power_wanted(self)
  local ship, most = self.owner, self.params.draw_per_turn
  if ship.ordered then
    return math.min(ship:order("wall") or most, most)
  end
  local enemy = ship:nearest_enemy()
  return enemy and ship:distance(enemy) <= self.params.raise_range and most or 0
end

function wall.refresh(self, battle)
  self.owner:advise({ face = BOW })
  battle:bar(hexes(self, battle))
end

function wall.turn_started(self, battle)
  self.state.pool = self.owner:draw(power_wanted(self)) * self.params.absorption_per_power
  local standing = hexes(self, battle)
  battle:bar(standing)
  if #standing > 0 then
    battle:log(
      "{ship} raises the Hypershield Wall, at a strength of {pool}.",
      { ship = self.owner, pool = self.state.pool }
    )
  end
end

function wall.ship_moved(self, battle)
  battle:bar(hexes(self, battle))
end

--- The hexes that the Wall bars are those that it stands on.
function wall.before_hit(self, battle, hit)
  if self.state.pool <= 0 or hit.damage <= 0 or not battle:crosses(hit.from, hit.target) then
    return
  end
  local absorbed = math.min(hit.damage, self.state.pool)
  hit.damage = hit.damage - absorbed
  self.state.pool = self.state.pool - absorbed
  battle:tally("damage absorbed", absorbed)
  local values = { absorbed = absorbed, pool = self.state.pool }
  local centre = self.owner.at:step(self.owner.facing, self.params.distance)
  if self.state.pool > 0 then
    local flash = { effect = "shield", at = centre, from = hit.from, colour = "orange" }
    battle:log("The Wall absorbs {absorbed}, and has {pool} left.", values, flash)
  else
    battle:log("The Wall absorbs {absorbed}, and falls.", values, { effect = "explosion", at = centre })
    battle:bar({})
  end
end

function wall.show(self, battle)
  self.owner:gauge("pool", self.state.pool, self.params.draw_per_turn * self.params.absorption_per_power)
  battle:overlay("wall", hexes(self, battle))
  self.owner:offer("wall", { max = self.params.draw_per_turn, start = self.params.draw_per_turn })
end

return wall
