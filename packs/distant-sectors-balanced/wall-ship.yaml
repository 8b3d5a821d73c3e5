# yaml-language-server: $schema=../../schemas/fleet.json
hulls:
  distant-sectors:wall-ship:
    points: 18 # was 16

# Each list that has one gives up a frigate to pay for it.
fleets:
  distant-sectors:zandrax-wall-52: {ships: {zandrax-frigate: 1}}
  distant-sectors:zandrax-wall-68: {ships: {zandrax-frigate: {$delete: true}}}
  distant-sectors:zandrax-wall-132: {ships: {zandrax-frigate: 1}}

studies:
  distant-sectors:wall-ship: {price: {prices: [16, 19, 20]}}
