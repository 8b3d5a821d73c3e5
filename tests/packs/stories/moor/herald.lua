local herald = {}

local function note(self, word)
  local heard = { table.unpack(self.state.heard) }
  heard[#heard + 1] = word
  self.state.heard = heard
end

function herald.battle_started(_, battle)
  battle:say("Hear me.", { speaker = "Herald" })
  battle:ask("Peace?", { { "war", "No" }, { "peace", "Yes" } })
end

function herald.question_answered(self, battle, event)
  note(self, event.answer)
  battle:set_variable("terms_given", battle:variable("tribute") + 1)
  battle:set_objective("parley", "met")
  battle:run_event("feast")
  battle:withdraw(battle:pieces("envoy")[1])
end

function herald.objective_changed(self, battle, event)
  note(self, event.key .. " " .. battle:objective(event.key))
end

function herald.event_happened(self, _, event)
  note(self, event.key)
end

return herald
