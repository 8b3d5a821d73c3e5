--- Does by its calls what sentences do.
---@type Special
local wizard = {}

function wizard.order_given(self, battle)
  local unit = self.owner --[[@as Unit]]
  unit:give("burning", { turns = 1 })
  unit:take("swift")
  unit:become("knight")
  unit.side:gain("gold", unit.side:resource("gold"))
  battle:spawn("wisp", unit.side, { 1, 0 }, { name = "Familiar", specials = { "giant" } })
end

return wizard
