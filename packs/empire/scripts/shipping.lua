--- What ships do with their cargo, beyond what `rules.cargo` says.
local lists = require("lists")

---@type Special
local shipping = {}

--- A ship has room in step with its strength. What no longer fits is lost, the newest first.
---@param ship Unit
local function fit_hold(ship)
  local slots = ship.type.cargo_slots
  if slots > 0 then
    local room, cargo = slots * ship.strength // ship.max_strength, ship:cargo()
    ship:modify("cargo_slots", room - slots)
    for place = #cargo, room + 1, -1 do
      cargo[place]:destroy()
    end
  end
end

--- A ship unloads everything as it enters port.
---@param ship Unit
local function unload_in_port(ship)
  if ship.type.cargo_slots > 0 and ship.at.owner == ship.side then
    for _, passenger in ipairs(ship:cargo()) do
      passenger:place(ship.at)
    end
  end
end

--- The units in the same square that an order is about: ships to `board`, or passengers to `load`.
---@param unit Unit
---@param order string
---@return Unit[]
local function partners(unit, order)
  return lists.filter(unit.fielded and unit.at:units() or {}, function(other)
    return (order == "board" and unit:can_board(other)) or (order == "load" and other:can_board(unit))
  end)
end

function shipping.refresh(_, battle)
  for _, unit in ipairs(battle:units()) do
    fit_hold(unit)
  end
end

function shipping.unit_damaged(_, _, event)
  fit_hold(event.unit)
end

function shipping.unit_stepped(_, _, event)
  unload_in_port(event.unit)
end

function shipping.message(_, _, message)
  if message.topic == "advanced" then
    unload_in_port(message.unit)
  elseif message.topic == "repaired" then
    fit_hold(message.unit)
  end
end

function shipping.check_order(_, _, event)
  local unit = event.unit --[[@as Unit]]
  if #partners(unit, event.order) == 0 then
    return event.order == "board" and "no ship here has room for it" or "there is nothing here that it has room for"
  end
end

function shipping.order_given(_, _, event)
  local unit = event.unit --[[@as Unit]]
  for _, other in ipairs(partners(unit, event.order)) do
    if event.order == "load" then
      other:board(unit)
    elseif not unit.carrier then
      unit:board(other)
    end
  end
end

return shipping
