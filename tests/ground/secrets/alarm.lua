--- Notes every move and rolls for it, without a word.
---@type Special
local alarm = {}

function alarm.unit_stepped(self, battle)
  self.state.has_rung = battle:roll(6) > 0
end

return alarm
