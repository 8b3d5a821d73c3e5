-- Nobody fires across the third column.
local walls = {}

function walls.can_attack(_, _, event)
  if (event.attacker.at.x - 2) * (event.at.x - 2) < 0 then
    return false
  end
end

return walls
