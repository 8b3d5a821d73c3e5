--- The shape of the Wall, found by flying an enemy at it. The position is in `hypershield-wall.yaml`.
local tests = {}

---@param t Tester
function tests.it_is_five_hexes_wide_and_square_to_the_bow(t)
  -- For each row, where a ship flying west from `q = 8` ends. Only the outer two get past.
  local ends = { [-3] = 0, [-2] = 4, [-1] = 4, [0] = 3, [1] = 3, [2] = 2, [3] = 0 }
  for row, q in pairs(ends) do
    local trial = t:start("behind-the-wall")
    trial:set({ foe = { at = { 8, row } } })
    trial:orders({ projector = { reserve = 1 }, friend = { reserve = 1 } })
    trial:orders({ foe = { reserve = 0, plan = { { forward = 8 } } } })
    trial:advance("round")
    trial:expect({ foe = { at = { q, row } } })
  end
end

return tests
