--- Takes a building in two turns running.
local siege = {}

function siege.check_order(_, _, order)
  return order.at.terrain.building and order.at.owner ~= order.unit.side
end

function siege.order_given(self, _, order)
  self.state.progress = (self.state.at == order.at and self.state.progress or 0) + 1
  self.state.at = order.at
  if self.state.progress == 2 then
    self.state.progress = 0
    order.at:set_owner(order.unit.side)
  end
end

return siege
