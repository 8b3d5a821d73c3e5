local lists = require("lists")
local production = {}

function production.turn_started(self, battle, event)
  for _, city in ipairs(event.side:buildings()) do
    local works = self:state_at(city)
    works.progress = works.progress + 1
    if works.progress >= battle:entry("units", works.making).cost and battle:spawn(works.making, event.side, city) then
      works.progress = 0
    end
  end
end

function production.check_order(_, battle, event)
  local is_port = lists.any(event.at:neighbours(), function(cell)
    return cell.terrain.symbol == "~"
  end)
  return event.value ~= "ferry" or is_port or "only a port builds ships"
end

function production.order_given(self, battle, event)
  local works = self:state_at(event.at)
  works.making, works.progress = event.value, 0
end

function production.show(self, battle)
  for _, city in ipairs(battle:buildings()) do
    city:gauge("progress", self:state_at(city).progress, 3)
  end
end

return production
