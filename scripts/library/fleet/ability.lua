--- An order that the ship can give every few turns.
---@type Special
local ability = {}

--- The helm uses it as soon as it would do some good.
---@param self Instance
---@return boolean
local function is_wanted(self)
  local ship, params = self.owner, self.params
  if ship.ordered then
    return ship:order("use-ability") == true
  end
  return (params.repair > 0 and ship.structure < ship.max_structure)
    or (params.damage > 0 and #ship:enemies(params.radius) > 0)
    or (params.power + params.to_hit > 0 and #ship:enemies(ship.reach) > 0)
end

function ability.turn_started(self, battle)
  if battle.turn < self.state.ready_on or not is_wanted(self) then
    return
  end
  local ship = self.owner --[[@as Ship]]
  self.state.ready_on, self.state.used_on = battle.turn + self.params.cooldown, battle.turn
  battle:log("{ship} uses its ability.", { ship = ship })
  ship:repair(self.params.repair)
  ship:gain(self.params.power)
  for _, enemy in ipairs(self.params.damage > 0 and ship:enemies(self.params.radius) or {}) do
    enemy:hit(self.params.damage, { attacker = ship })
  end
end

function ability.to_hit(self, battle)
  if self.state.used_on == battle.turn and self.params.to_hit > 0 then
    return self.params.to_hit
  end
end

function ability.show(self, battle)
  local cooldown = self.params.cooldown
  self.owner:gauge("ability", cooldown - math.max(0, self.state.ready_on - battle.turn), cooldown)
end

return ability
