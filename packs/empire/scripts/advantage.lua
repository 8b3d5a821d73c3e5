--- Answers the question that every fight asks of both units: what does its side's strength count for?
---@type Special
local advantage = {}

function advantage.message(self, _, message)
  if message.topic == "advantage" then
    message.value = math.max(1, message.value * self.params.percent // 100)
  end
end

return advantage
