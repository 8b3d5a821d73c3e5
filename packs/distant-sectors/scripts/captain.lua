--- A ship's captain. Skill adds to the ship's aim, and comes of living through battles.
---@type Special
local captain = {}

function captain.refresh(self)
  local bonus = self.state.skill * self.params.to_hit_per_skill
  self.owner:modify("to_hit", bonus > 0 and bonus or nil)
end

function captain.battle_ended(self, battle)
  self.state.battles = self.state.battles + 1
  local skill = math.min(self.state.battles // self.params.battles_per_skill, self.params.max_skill)
  if skill > self.state.skill then
    self.state.skill = skill
    battle:log(
      "Captain {name} of {ship} now has skill {skill}.",
      { name = self.state.name, ship = self.owner, skill = skill }
    )
  end
end

function captain.show(self)
  self.owner:gauge("skill", self.state.skill, math.max(self.params.max_skill, 1), self.state.name)
end

return captain
