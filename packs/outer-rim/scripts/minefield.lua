--- Minefields. A mine stays where it was thrown until an enemy comes near it.
---@type Special
local minefield = {}

---@param self Instance
---@param ship Ship
---@return integer
local function mines_left(self, ship)
  return ship:has_tag("minelayer") and self.params.mines - self:state_of(ship).laid or 0
end

---@param self Instance
---@param battle Battle
---@param ship Ship
---@param hex Hex
---@return boolean has_laid
local function try_laying(self, battle, ship, hex)
  local is_possible = mines_left(self, ship) > 0 and ship:distance(hex) <= self.params.range and ship:can_land(hex)
  if not (is_possible and ship:spend(self.params.power)) then
    return false
  end
  local own = self:state_of(ship)
  own.laid = own.laid + 1
  table.insert(self.state.mines, hex)
  battle:log("{ship} lays a mine.", { ship = ship })
  return true
end

function minefield.order_given(self, battle, order)
  if not try_laying(self, battle, order.ship, order.value) then
    battle:log("{ship} cannot lay a mine there.", { ship = order.ship })
  end
end

--- The helm opens a turn by throwing a mine into the path of an enemy that is near.
function minefield.choose_action(self, battle, action)
  local ship = action.ship
  if battle.round > 1 or mines_left(self, ship) == 0 then
    return
  end
  local enemy = ship:enemies(self.params.alert_range)[1]
  local way = enemy and ship.at:bearing(enemy)
  if way then
    local hexes = math.min(self.params.range, ship:distance(enemy) - 1)
    action.taken = try_laying(self, battle, ship, ship.at:step(way, hexes))
  end
end

function minefield.ship_stepped(self, battle, step)
  local ship = step.ship
  if self.owner:is_friend(ship.side) then
    return
  end
  for place, mine in ipairs(self.state.mines) do
    if ship:distance(mine) <= self.params.radius then
      table.remove(self.state.mines, place)
      battle:log("{ship} sets off a mine at {mine}.", { ship = ship, mine = mine }, { effect = "explosion", at = mine })
      ship:hit(self.params.damage, { from = mine, kind = "mine" })
      step.stop = true
      return
    end
  end
end

function minefield.show(self, battle)
  for _, ship in ipairs(self.owner:ships()) do
    if ship:has_tag("minelayer") then
      ship:gauge("mines", mines_left(self, ship), self.params.mines)
    end
  end
  battle:overlay("mined", self.state.mines)
end

return minefield
