--- The emergency burst: a ship adds free hexes to a move, and pays with its structure and its aim.
local lists = require("lists")

---@type Special
local burst = {}

---@param self Instance
---@param ship Ship
---@return integer
local function uses_left(self, ship)
  return self.params.uses_per_turn - self:state_of(ship).uses
end

--- A burst that gains nothing costs nothing, and is not used up.
---@param self Instance
---@param battle Battle
---@param ship Ship
---@param hexes integer
---@return boolean has_moved
local function try_burst(self, battle, ship, hexes)
  if ship:advance(hexes, { free = true }) == 0 then
    return false
  end
  local own, stress = self:state_of(ship), self.params.stress_damage
  own.uses = own.uses + 1
  table.insert(self.state.strained, ship)
  battle:log("{ship} strains in an emergency burst, losing {stress} structure.", { ship = ship, stress = stress })
  ship:modify("to_hit", self.params.to_hit)
  battle:tally("bursts")
  ship:damage(stress)
  return true
end

--- How far straight ahead each step still brings the ship nearer, without passing the range it wants.
---@param ship Ship
---@param target Ship
---@param wanted integer
---@param most integer
---@return integer
local function closing_hexes(ship, target, wanted, most)
  local start, facing, range = ship.at, ship.facing, ship:distance(target)
  local hexes = math.min(most, range - wanted)
  while hexes > 0 and target:distance(start:step(facing, hexes)) > range - hexes do
    hexes = hexes - 1
  end
  return hexes
end

function burst.refresh(self)
  for _, ship in ipairs(self.state.strained) do
    ship:modify("to_hit", self.params.to_hit)
  end
end

function burst.turn_ended(self)
  for _, ship in ipairs(self.state.strained) do
    self:state_of(ship).uses = 0
    ship:modify("to_hit", nil)
  end
  self.state.strained = {}
end

function burst.order_given(self, battle, order)
  local ship, hexes = order.ship, math.min(order.value, self.params.extra_hexes)
  if uses_left(self, ship) <= 0 then
    battle:log("{ship} cannot burst again this turn.", { ship = ship })
  elseif hexes > 0 and not try_burst(self, battle, ship, hexes) then
    battle:log("{ship} cannot burst: it has no way ahead.", { ship = ship })
  end
end

--- The helm bursts when a move to close the range falls short.
function burst.ship_moved(self, battle, move)
  if move.reason ~= "close" or uses_left(self, move.ship) <= 0 then
    return
  end
  local hexes = closing_hexes(move.ship, move.target, move.wanted, self.params.extra_hexes)
  if hexes > 0 then
    try_burst(self, battle, move.ship, hexes)
  end
end

function burst.show(self, battle)
  local fitted = lists.filter(battle:ships(), function(ship)
    return ship == self.owner or ship.side == self.owner
  end)
  for _, ship in ipairs(fitted) do
    ship:gauge("bursts", uses_left(self, ship), self.params.uses_per_turn)
    ship:offer("burst", { min = 1, max = self.params.extra_hexes, start = self.params.extra_hexes })
  end
  local strained = lists.filter(fitted, function(ship)
    return self:state_of(ship).uses > 0
  end)
  battle:overlay("strained", strained)
end

return burst
