local medic = {}

function medic.turn_started(self, battle)
  for _, unit in ipairs(self.owner:neighbours()) do
    if unit.side == self.owner.side and unit:repair(1) > 0 then
      battle:log("{medic} repairs {unit}.", { medic = self.owner, unit = unit })
    end
  end
end

return medic
