--- A nuclear attack needs no roll, and spares nothing within its blast: neither friends nor cities.
---@type Special
local nuclear = {}

function nuclear.can_attack(_, _, event)
  local attacker = event.attacker
  if not event.defender and attacker.type.attack == "nuclear" and attacker.side:is_enemy(event.at.owner) then
    return true
  end
end

function nuclear.before_attack(_, battle, event)
  local missile = event.attacker
  if missile.type.attack ~= "nuclear" or not missile.alive then
    return
  end
  battle:foretell("It explodes")
  battle:log("A nuclear blast levels {at}.", { at = event.at }, { effect = "explosion", at = event.at })
  missile:destroy()
  for _, cell in ipairs(event.at:within(missile.type.blast_radius)) do
    for _, unit in ipairs(cell:units()) do
      unit:destroy(missile)
    end
    if cell.owner then
      cell:set_owner(nil)
    end
  end
end

return nuclear
