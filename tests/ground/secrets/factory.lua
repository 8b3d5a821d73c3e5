--- Builds some tanks out of sight, and then one in the enemy's sight, and one for the enemy.
---@type Special
local factory = {}

function factory.battle_started(self, battle)
  local side = self.owner --[[@as Side]]
  for _ = 1, self.params.unseen do
    battle:spawn("tank", side, { 13, 0 }, { stored = true })
  end
end

function factory.turn_started(self, battle)
  if battle.turn == 1 then
    battle:spawn("tank", self.owner --[[@as Side]], { 5, 2 })
    battle:spawn("tank", battle.sides[1], { 0, 2 })
  end
end

return factory
