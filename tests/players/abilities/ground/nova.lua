--- Hurts every other unit within 2, friend or enemy.
local nova = {}

function nova.check_order(self, battle)
  return battle.turn >= self.state.ready_on
end

function nova.order_given(self, battle)
  self.state.ready_on = battle.turn + 3
  for _, unit in ipairs(battle:units_near(self.owner, 2)) do
    if unit ~= self.owner then
      unit:damage(2, self.owner)
    end
  end
end

return nova
