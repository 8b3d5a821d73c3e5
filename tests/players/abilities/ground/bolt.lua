local bolt = {}

function bolt.check_order(self, _, order)
  if self.state.bolts == 0 then
    return "it has no bolts left"
  elseif self.owner:distance(order.value) > 3 then
    return "that is too far"
  end
end

function bolt.order_given(self, _, order)
  self.state.bolts = self.state.bolts - 1
  order.value:damage(3, self.owner)
end

return bolt
