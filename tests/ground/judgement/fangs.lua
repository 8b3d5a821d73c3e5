-- Its owner's attack destroys, whatever the figures say.
local fangs = {}

function fangs.before_attack(self, _, event)
  if event.attacker == self.owner then
    event.handled = true
    event.defender:destroy(self.owner)
  end
end

return fangs
