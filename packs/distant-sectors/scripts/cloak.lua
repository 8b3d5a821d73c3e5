--- Cloaks, and the scans that find them. Each side has an instance, which looks after the side's own cloaked
--- ships. A scan is a message, which its enemies' instances answer.
local lists = require("lists")

---@type Special
local cloak = {}

local BOW = 2
--- The helm's escorts stay only with ships of their own group.
local CLOAKED_GROUP = 1

---@param battle Battle
---@return boolean
local function is_sensing_finite(battle)
  return battle.scenario.rules.sensing.mode == "finite"
end

---@param list any[]
---@param wanted any
---@return boolean
local function has(list, wanted)
  return lists.any(list, function(item)
    return item == wanted
  end)
end

--- The ships of a side that its faction, or the scenario, fits with a cloak.
---@param battle Battle
---@param side Side
---@return Ship[]
local function fitted(battle, side)
  local hulls, types = side.faction and side.faction.cloaked_hulls or {}, battle.scenario.cloaked_ships or {}
  local own_types = side.faction and side.faction.cloaked_types or {}
  if #hulls + #types + #own_types == 0 then
    return {}
  end
  return lists.filter(side:ships(), function(ship)
    return has(hulls, ship.type.hull) or has(types, ship.type.id) or has(own_types, ship.type.id)
  end)
end

--- How many ships this side's enemies have, known or not.
---@param self Instance
---@param battle Battle
---@return integer
local function count_enemies(self, battle)
  local count = 0
  for _, side in ipairs(battle.sides) do
    count = count + (self.owner:is_enemy(side) and #side:ships() or 0)
  end
  return count
end

--- This side's ships that are still under their cloaks, detected or not.
---@param self Instance
---@return Ship[]
local function cloaked(self)
  return lists.filter(self.owner:ships(), function(ship)
    return self:state_of(ship).phase ~= "visible"
  end)
end

--- Tells the engine what a ship's state means.
---@param self Instance
---@param ship Ship
local function apply(self, ship)
  local own = self:state_of(ship)
  local is_cloaked = own.phase ~= "visible"
  ship:set_status("hidden", is_cloaked and #own.scanners == 0)
  ship:set_status("disarmed", is_cloaked)
  ship:set_status("inactive", own.phase == "decloaking")
  ship:modify("screen", is_cloaked and { mul = 0 } or nil)
  ship:modify("point_defence", is_cloaked and { mul = 0 } or nil)
  local oblique_until = self.params.scan_range - self.params.oblique_margin
  local advice = { withdraws = false, evades = false, oblique_until = oblique_until, group = CLOAKED_GROUP }
  ship:advise(is_cloaked and advice or nil)
end

---@param self Instance
---@param battle Battle
---@param ship Ship
---@param phase "decloaking"|"visible"
---@param text string
local function change_phase(self, battle, ship, phase, text)
  self:state_of(ship).phase = phase
  apply(self, ship)
  battle:log(text, { ship = ship })
end

---@param self Instance
---@param ship Ship
---@return boolean
local function can_scan(self, ship)
  return ship.alive and ship.sensors >= self.params.scan_min_sensors and not ship:has_status("disarmed")
end

--- Whether a scanner has the sensors, the range and the line to find one of this side's ships.
---@param self Instance
---@param battle Battle
---@param scanner Ship
---@param ship Ship
---@return boolean
local function can_detect(self, battle, scanner, ship)
  local range = self.params.scan_range + self.owner.faction.scan_range_against + scanner:send("scan_bonus", 0)
  return can_scan(self, scanner)
    and scanner:distance(ship) <= range
    and (not is_sensing_finite(battle) or battle:has_line(scanner, ship))
end

--- Where sensing is finite, a contact lasts only while a ship that made it could make it again.
---@param self Instance
---@param battle Battle
local function recheck_contacts(self, battle)
  if not is_sensing_finite(battle) then
    return
  end
  for _, ship in ipairs(cloaked(self)) do
    local own = self:state_of(ship)
    if #own.scanners > 0 then
      own.scanners = lists.filter(own.scanners, function(scanner)
        return can_detect(self, battle, scanner, ship)
      end)
      apply(self, ship)
    end
  end
end

---@param battle Battle
---@param ship Ship
---@param face integer
local function scan(battle, ship, face)
  battle:log("{ship} scans off face {face}.", { ship = ship, face = face })
  ship:send("scan", face)
end

--- The face toward the middle of the enemies that are known, or else the bow.
---@param ship Ship
---@return integer
local function face_to_scan(ship)
  local enemies, q, r = ship:enemies(), 0, 0
  if #enemies == 0 then
    return BOW
  end
  -- The sum of the ways to them points where their mean does, and needs no rounding.
  for _, enemy in ipairs(enemies) do
    q, r = q + enemy.at.q - ship.at.q, r + enemy.at.r - ship.at.r
  end
  return ship:face_toward({ ship.at.q + q, ship.at.r + r })
end

--- Whether a ship is as near as the helm will take it. One that outranges its enemy stops short.
---@param ship Ship
---@return boolean
local function is_in_position(ship)
  return lists.any(ship:enemies(), function(enemy)
    local range, outside = ship:distance(enemy), enemy.reach + 1
    return range <= ship.preferred_range or (ship.reach > outside and range <= outside)
  end)
end

function cloak.refresh(self, battle)
  if not self.state.has_begun then
    local has_cloaks = lists.any(battle.sides, function(side)
      return #fitted(battle, side) > 0
    end)
    if not has_cloaks then
      battle:retire()
      return
    end
    self.state.has_begun = true
    for _, ship in ipairs(fitted(battle, self.owner)) do
      self:state_of(ship).phase = --[[translate]]
        "cloaked"
    end
  end
  for _, ship in ipairs(cloaked(self)) do
    apply(self, ship)
  end
end

function cloak.turn_started(self, battle)
  for _, ship in ipairs(cloaked(self)) do
    if not ship:spend(math.round(self.params.power_fraction * ship.max_power), { reserve = true }) then
      change_phase(self, battle, ship, "visible", "{ship} cannot power its cloak, and appears.")
    end
  end
end

--- Detected ships may slip away. Then the helm decloaks all its ships, if enough of them are in position.
function cloak.reserves_set(self, battle)
  local ships = cloaked(self)
  local has_quorum = #lists.filter(ships, is_in_position) >= math.ceil(self.params.decloak_quorum * #ships)
  for _, ship in ipairs(ships) do
    local own = self:state_of(ship)
    if #own.scanners > 0 and battle:chance(self.params.evade_chance) then
      battle:log("{ship} slips off the enemy's scanners.", { ship = ship })
      own.scanners = {}
      apply(self, ship)
    end
    if ship:order("decloak") or (has_quorum and not ship.ordered) then
      change_phase(self, battle, ship, --[[translate]] "decloaking", "{ship} begins to decloak.")
    end
  end
end

function cloak.turn_ended(self, battle)
  for _, ship in ipairs(cloaked(self)) do
    if self:state_of(ship).phase == "decloaking" then
      change_phase(self, battle, ship, --[[translate]] "visible", "{ship} decloaks.")
    end
  end
end

function cloak.order_given(self, battle, order)
  if can_scan(self, order.ship) then
    scan(battle, order.ship, order.value)
  else
    battle:log("{ship} cannot scan.", { ship = order.ship })
  end
end

--- The helm scans when it cannot fire: while an enemy is hidden or, if it cannot know that, in the last round.
function cloak.choose_action(self, battle, action)
  local ship = action.ship
  if not can_scan(self, ship) or ship:can_fire() then
    return
  end
  if is_sensing_finite(battle) then
    action.taken = battle.round == battle.scenario.rules.battle.rounds_per_turn
  else
    action.taken = #ship:enemies() < count_enemies(self, battle)
  end
  if action.taken then
    scan(battle, ship, face_to_scan(ship))
  end
end

function cloak.message(self, battle, message)
  local scanner = message.ship
  if message.topic ~= "scan" or self.owner:is_friend(scanner.side) then
    return
  end
  for _, ship in ipairs(cloaked(self)) do
    local scanners = self:state_of(ship).scanners
    local is_new = scanner:face_toward(ship) == message.value and not has(scanners, scanner)
    if is_new and can_detect(self, battle, scanner, ship) then
      table.insert(scanners, scanner)
      apply(self, ship)
      battle:log("{scanner} detects {ship} under its cloak.", { scanner = scanner, ship = ship })
    end
  end
end

cloak.ship_stepped = recheck_contacts
cloak.after_hit = recheck_contacts

function cloak.show(self, battle)
  local ships = cloaked(self)
  for _, ship in ipairs(ships) do
    local own = self:state_of(ship)
    ship:gauge("cloak", own.phase == "cloaked" and 1 or 0, 1, #own.scanners > 0 and "detected" or own.phase)
  end
  battle:overlay("cloaked", ships)
  local has_quarry = lists.any(battle.sides, function(side)
    local hulls = side.faction and side.faction.cloaked_hulls or {}
    return self.owner:is_enemy(side) and #hulls + #(battle.scenario.cloaked_ships or {}) > 0
  end)
  for _, ship in ipairs(self.owner:ships()) do
    ship:offer("decloak", has(ships, ship))
    ship:offer("scan", has_quarry and can_scan(self, ship))
  end
end

return cloak
