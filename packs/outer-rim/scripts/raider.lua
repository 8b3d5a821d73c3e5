--- A whole computer player: `sandtable run SCENARIO --ai raider,helm`. Every ship makes straight for the nearest
--- enemy in the first round of a turn, and holds to fire in the others.
---@type Special
local raider = {}

--- The shortest turn from one direction to another, in hexsides.
---@param from integer
---@param to integer
---@return integer
local function turn_between(from, to)
  return (to - from + 2) % 6 - 2
end

---@param self Instance
---@param ship Ship
---@param enemy Ship
---@return table
local function first_action(self, ship, enemy)
  local turn = turn_between(ship.facing, ship.at:bearing(enemy) or ship.facing)
  local affordable = math.floor(ship.power * self.params.dash / math.max(ship.move_cost, 0.1))
  local wanted = math.abs(turn) <= ship.turn_rate and ship:distance(enemy) - self.params.range or 0
  return {
    turn = math.max(-ship.turn_rate, math.min(turn, ship.turn_rate)),
    forward = math.max(0, math.min(wanted, affordable)),
  }
end

function raider.plan_turn(self)
  for _, ship in ipairs(self.owner:ships()) do
    local enemy = ship:nearest_enemy()
    -- A ship that is given no orders is flown by the helm.
    if enemy and not ship.ordered then
      ship:give_orders({ plan = { first_action(self, ship, enemy) }, target = enemy, reserve = 0 })
    end
  end
end

return raider
