-- Stops whatever enters one column.
local snare = {}

function snare.unit_stepped(self, battle, event)
  event.stop = event.unit.at.x == self.params.x
end

return snare
