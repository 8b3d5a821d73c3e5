--- The tractor beam: a hit drags its target toward the firer, one hex at a time.
---@type Special
local tractor = {}

---@param ship Ship
---@param target Ship
---@return boolean
local function can_drag(ship, target)
  return target.alive and target.weight <= ship.weight and not target:has_status("immobile")
end

function tractor.choose_target(_, _, aim)
  if aim.ordered then
    return aim.ordered
  end
  for _, target in ipairs(aim.targets) do
    if can_drag(aim.ship, target) then
      return target
    end
  end
end

function tractor.after_shot(self, battle, shot)
  local ship, target, dragged = shot.ship, shot.target, 0
  -- A jump, unlike an advance, adds nothing to the target's evasion.
  while shot.hit and dragged < self.params.pull and can_drag(ship, target) do
    local way = target.at:bearing(ship)
    if not (way and target:place(target.at:step(way))) then
      break
    end
    dragged = dragged + 1
  end
  if dragged > 0 then
    local beam = { effect = "tether", from = ship, at = target, colour = "cyan" }
    battle:log("{ship} drags {target} to {to}.", { ship = ship, target = target, to = target.at }, beam)
  end
end

return tractor
