local beacon = {}

function beacon.turn_started(self)
  self.state.turns = self.state.turns + 1
  print("beacon lit " .. self.state.turns)
end

function beacon.show(self)
  self.owner:gauge("glow", self.params.brightness, 10)
end

return beacon
