# yaml-language-server: $schema=../../schemas/ground.json
# The settings marked as variants are off in the standard game.
rules:
  battle:
    max-turns: 50
    on-time: last-side
    open-ended: false                # variant: no limit, and a draw when nothing happens
    quiet-turns: 100
    longest: 5000
  victory:
    elimination: true
    last-side-wins-ties: true
    after-capture: false             # variant
  activation: {exclusive: true, moves: 1, attacks: 1}
  movement:
    zones-of-control: true
    stack: 1
    aircraft-stop-anywhere: false    # variant
  cargo:
    transfers: 1
    loaded-carriers-attack: true     # variant, if false
    from-factory-anywhere: false     # variant
    carriers-block: false            # variant
  buildings:
    only-stores-hold: false          # variant
  combat:
    support-divisor: 2
    surround-divisor: 2
    cap: 100
    damage-per-loss: 100
    cushion: 50
    luck: {2: 3, 5: 7, 6: 8, 7: 9, 8: 6, 9: 9, 10: 10, 11: 10, 12: 6, 13: 9, 14: 10, 15: 6, 20: 5, 40: 2}
  experience:
    multipliers: [100, 105, 110, 120, 130, 140, 160, 200, 200]
    for-holding: 2
    for-fighting: 1
    for-destroying: 2
  opening:
    compensated: false
    max-sites: 6
    site-distance: 5
    site-chassis: [foot, treads]
    packages:
      - []
      - [charlie]
      - [lenet]
      - [charlie, charlie]
      - [bison]
      - [charlie, lenet]
      - [polar]
      - [lenet, lenet]
      - [kilroy, lenet]
      - [charlie, bison]
      - [bison, bison]
      - [polar, charlie]
      - [polar, lenet]
      - [grizzly, charlie]
      - [polar, polar]
      - [polar, bison, charlie]
      - [lenet, lenet, charlie, charlie]
      - [polar, polar, charlie]
      - [bison, bison, charlie, charlie]
      - [polar, polar, lenet]
      - [polar, polar, charlie, charlie]
      - [polar, polar, polar]
      - [polar, polar, lenet, lenet]
      - [polar, polar, bison, bison]
      - [polar, polar, polar, charlie]
      - [polar, polar, lenet, lenet, charlie]
      - [polar, polar, polar, lenet, charlie]
      - [polar, polar, polar, polar]
      - [polar, polar, polar, charlie, charlie]
      - [polar, polar, polar, lenet, lenet]
      - [polar, polar, polar, polar, charlie]
      - [polar, polar, polar, polar, charlie, charlie]
  players:
    default: tactical
    kill-share: 25
    patience: 8
    memory: 8
    trial-turns: 8
    classic:
      repair-at: 38                  # 3 of 8
      gun-targets: 4
      base-distance: 70
      guarded-distance: 20
      alarm-distance: 10
      defence-distance: 4
      capturer-target: 150
      ranged-target: 130
      cover: 10
      losing-trade: 10
    tactical:
      caution: 80
      thrift: 100
      teamwork: 70
      cohesion: 2
      advance: 8
      errand: 16
      building: 60
      repair: 80
      repair-at: 50
      capturer-target: 130
      intruder-target: 300
      ward: 600
