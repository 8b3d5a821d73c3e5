--- Hurts every ship within 1 of a hex up to 9 away.
local barrage = {}

function barrage.order_given(self, battle, order)
  if self.state.salvoes > 0 and self.owner:distance(order.value) <= 9 then
    self.state.salvoes = self.state.salvoes - 1
    for _, ship in ipairs(battle:ships_near(order.value, 1)) do
      ship:damage(5, self.owner)
    end
  end
end

return barrage
