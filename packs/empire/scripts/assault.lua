--- A unit that captures may attack a city that no enemy is in. It is used up, whether or not it takes it.
---@type Special
local assault = {}

function assault.can_attack(_, _, event)
  local attacker, terrain = event.attacker, event.at.terrain
  if not event.defender and attacker.type.captures and terrain and terrain.building then
    return not attacker.side:is_friend(event.at.owner) or nil
  end
end

function assault.before_attack(self, battle, event)
  local attacker = event.attacker
  if event.defender or not attacker.type.captures or not attacker.alive then
    return
  end
  local deed, shot = { unit = attacker, at = event.at }, { effect = "shell", from = attacker, at = event.at }
  if battle:roll(self.params.die) >= self.params.needed then
    battle:foretell("The city is taken")
    battle:log("{unit} takes the city at {at}, and becomes its garrison.", deed, shot)
    event.at:set_owner(attacker.side)
    attacker:remove()
  else
    battle:log("The city at {at} beats off {unit}.", deed, shot)
    attacker:destroy()
  end
end

return assault
