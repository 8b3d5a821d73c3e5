--- A factory that keeps its own money.
local foundry = {}

function foundry.turn_started(self, _, event)
  for _, at in ipairs(event.side:buildings()) do
    if at.terrain.id == self.source then
      self:state_at(at).money = self:state_at(at).money + 25
    end
  end
end

function foundry.check_order(self, battle, order)
  return battle:entry("units", order.value).price <= self:state_at(order.at).money and #order.at:units() == 0
end

function foundry.order_given(self, battle, order)
  local purse = self:state_at(order.at)
  purse.money = purse.money - battle:entry("units", order.value).price
  battle:spawn(order.value, order.at.owner, order.at)
end

return foundry
