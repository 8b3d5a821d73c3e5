-- One die settles a fight, an army assaults an empty city, and a side needs a city or an army.
local lists = require("lists")
local warfare = {}

function warfare.can_attack(_, battle, event)
  if not event.defender then
    return event.attacker.type.assaults and event.at.terrain.building and event.at.owner ~= event.attacker.side
  end
end

function warfare.before_attack(_, battle, event)
  event.handled = true
  local attacker, defender = event.attacker, event.defender
  if not defender then
    if battle:roll(12) > 6 then
      event.at:set_owner(attacker.side)
    end
    attacker:destroy()
    return
  end
  local roll = battle:roll(12)
  if roll <= 4 then
    attacker:damage(1, defender)
  elseif roll >= 9 then
    defender:damage(1, attacker)
    attacker:place(event.at)
  end
end

function warfare.command_done(_, battle)
  for _, side in ipairs(battle.sides) do
    local has_army = lists.any(side:units(), function(unit)
      return unit.type.assaults
    end)
    if #side:buildings() == 0 and not has_army then
      side:eliminate()
    end
  end
end

return warfare
