--- Turns a stock into structure, point for point.
local nanites = {}

function nanites.order_given(self, _, order)
  local amount = math.min(order.value, self.state.stock)
  self.state.stock = self.state.stock - amount
  self.owner:repair(amount)
end

return nanites
