-- On the lowest roll of a die, its owner's attack destroys the target.
local lucky = {}

function lucky.before_losses(self, battle, event)
  if event.attacker == self.owner and battle:roll(self.params.sides) == 1 then
    event.defender_loss = event.defender.strength
  end
end

return lucky
