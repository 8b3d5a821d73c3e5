--- An order that cannot be given with a hidden enemy in the cell to the east or to the west.
---@type Special
local survey = {}

function survey.check_order(_, battle, event)
  for _, cell in ipairs(event.at:neighbours()) do
    for _, unit in ipairs(cell:units()) do
      if cell.y == event.at.y and unit.side ~= battle.side and unit:has_status("hidden") then
        return "an enemy is there"
      end
    end
  end
end

return survey
