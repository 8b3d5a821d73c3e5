--- When the helm flies it, the ship keeps its place until an enemy comes near or it is hurt.
---@type Special
local guard = {}

function guard.after_hit(self, _, hit)
  self:state_of(hit.target).roused = true
end

function guard.choose_action(self, _, action)
  local ship, within = action.ship, self.params.within
  if action.range and action.range <= within then
    self:state_of(ship).roused = true
  end
  if within > 0 and self:state_of(ship).roused then
    return
  end
  action.taken = true
  local enemy = ship:nearest_enemy()
  if not ship:fire() and enemy and ship:distance(enemy) <= ship.reach then
    ship:turn_toward(ship:best_heading(enemy), ship.turn_rate)
  end
end

return guard
