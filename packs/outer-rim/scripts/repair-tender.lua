--- The repair tender. Each turn it gives one friend back some structure, and one lost mount or broken shield.
local lists = require("lists")

---@type Special
local tender = {}

local FACES = { 1, 2, 3, 4, 5, 6 }

---@param ship Ship
---@return Mount?
local function lost_mount(ship)
  return lists.filter(ship:mounts(), function(mount)
    return mount.lost
  end)[1]
end

---@param ship Ship
---@return integer?
local function broken_shield(ship)
  return lists.filter(FACES, function(face)
    return ship:shield(face) ~= "up"
  end)[1]
end

--- The friend that a player named, or else the one that has lost the most.
---@param self Instance
---@return Ship?
local function patient(self)
  local named = self.owner:order("repair")
  local damaged = lists.filter(self.owner:friends(self.params.range), function(friend)
    local is_damaged = friend.structure < friend.max_structure or lost_mount(friend) or broken_shield(friend)
    return is_damaged and (named == nil or named == friend)
  end)
  return lists.best(damaged, function(friend)
    return friend.max_structure - friend.structure
  end)
end

function tender.turn_started(self, battle)
  local friend = patient(self)
  if not (friend and self.owner:spend(self.params.power)) then
    return
  end
  local values = { ship = self.owner, friend = friend, mended = friend:repair(self.params.structure) }
  local work = { effect = "repair", from = self.owner, at = friend, colour = "green" }
  battle:log("{ship} repairs {friend}, giving back {mended} structure.", values, work)
  local mount, face = lost_mount(friend), broken_shield(friend)
  if mount then
    mount:repair()
  elseif face then
    friend:repair_shield(face)
  end
end

function tender.show(self, battle)
  battle:overlay("reach", self.owner.at:within(self.params.range))
end

return tender
