--- Each function is a hook, which the game calls when that thing happens.
---@type Special
local special = {}

function special.turn_started(self, battle)
  -- The special's parameters are in `self.params`, and what it remembers is in `self.state`.
  battle:log("A new special stirs for {owner} in turn {turn}.", { owner = self.owner, turn = battle.turn })
end

return special
