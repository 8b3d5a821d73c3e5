local squall = {}

function squall.turn_started(self, battle)
  if battle:roll(self.params.one_in) == 1 then
    self.state.gusts = self.state.gusts + 1
    battle:log("{count} gusts blow.", { count = self.state.gusts })
  end
end

return squall
