--- Only weakens its owner, for two turns.
local curse = {}

function curse.order_given(self, battle)
  self.state.ends_on = battle.turn + 2
end

function curse.attack_value(self, battle)
  if battle.turn < self.state.ends_on then
    return { mul = 0.5 }
  end
end

return curse
