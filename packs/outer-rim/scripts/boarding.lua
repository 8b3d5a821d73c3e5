--- Boarding. Each side adds a die to the `assault` of its hull, and if the boarders beat the crew, the ship is theirs.
---@type Special
local boarding = {}

---@param self Instance
---@param target Ship
---@return boolean
local function can_board(self, target)
  local ship = self.owner --[[@as Ship]]
  return self.state.sent < self.params.parties
    and target.alive
    and target.side:is_enemy(ship.side)
    and ship:distance(target) <= self.params.range
    and target.structure <= self.params.most_structure * target.max_structure
end

---@param self Instance
---@param battle Battle
---@param target Ship
local function board(self, battle, target)
  local ship = self.owner --[[@as Ship]]
  self.state.sent = self.state.sent + 1
  local attack = ship.type.assault + battle:roll(self.params.die)
  local defence = target.type.assault + battle:roll(self.params.die)
  local boats = { effect = "strike", from = ship, at = target, colour = "red" }
  if attack > defence then
    battle:log("{ship} boards {target}, and takes it.", { ship = ship, target = target }, boats)
    target:change_side(ship.side)
  else
    battle:log("{ship} boards {target}, and is thrown back.", { ship = ship, target = target }, boats)
  end
end

function boarding.order_given(self, battle, order)
  if can_board(self, order.value) then
    board(self, battle, order.value)
  else
    battle:log("{ship} cannot board {target}.", { ship = self.owner, target = order.value })
  end
end

--- The helm boards whenever it can.
function boarding.choose_action(self, battle, action)
  for _, enemy in ipairs(self.owner:enemies(self.params.range)) do
    if can_board(self, enemy) then
      board(self, battle, enemy)
      action.taken = true
      return
    end
  end
end

function boarding.show(self)
  self.owner:gauge("parties", self.params.parties - self.state.sent, self.params.parties)
end

return boarding
