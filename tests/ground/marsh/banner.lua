-- While its owner lives its side's units move further, and it fights better itself.
local banner = {}

function banner.refresh(self)
  for _, unit in ipairs(self.owner.side and self.owner.side:units() or {}) do
    unit:modify("move", { add = 1, group = "banner" })
  end
end

function banner.attack_value(_, battle, event)
  return event.attacking and { mul = 3 } or nil
end

function banner.defence_value()
  return 20
end

return banner
