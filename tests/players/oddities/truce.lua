-- Its owner may not be attacked.
local truce = {}

function truce.can_attack(self, _, event)
  if event.defender == self.owner then
    return false
  end
end

return truce
