---@type Special
local special = {}

function special:turn_started()
  self.state.charge = self.state.charge + 1
end

function special:check_side_order()
  return self.state.charge < 2 and "it is not charged" or nil
end

function special:side_order_given(_, event)
  self.state.charge = 0
  self.state.songs = { "march", "anthem" }
  event.side:gain("gold", 1)
end

function special:order_given(_, event)
  local unit = event.unit
  if unit and event.order == "shoot" then
    local enemy = event.value[1]
    unit:attack(enemy, unit:attacks_on(enemy)[event.value[2]].id)
  end
end

function special:attack_value(_, event)
  return event.attack and event.attack.tags.fire and 50 or nil
end

function special:show(battle)
  battle.side:gauge("charge", self.state.charge, 2)
end

return special
