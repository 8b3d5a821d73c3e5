--- While its owner lives, no enemy can attack.
---@type Special
local jammer = {}

function jammer.can_attack(self, _, event)
  if event.attacker.side ~= self.owner.side then
    return false
  end
end

return jammer
