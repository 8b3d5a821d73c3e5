-- Answers the asker.
---@type Special
local teller = {}

function teller.asked(self, _, event)
  if event.topic == "bonus" then
    return event.value + self.params.adds
  end
end

function teller.message(_, _, message)
  message.value = true
end

return teller
