--- For a turn, takes two thirds off every hit.
local deflector = {}

function deflector.turn_started(self)
  self.state.is_up = self.state.charges > 0 and self.owner:order("deflect") == true
  if self.state.is_up then
    self.state.charges = self.state.charges - 1
  end
end

function deflector.before_hit(self, _, hit)
  if self.state.is_up then
    hit.damage = hit.damage / 3
  end
end

return deflector
