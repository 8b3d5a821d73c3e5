specials:
  barrage: {orders: {barrage: {for: side, takes: piece, within: 3, uses: 1, do: [{damage: 5, to: target}]}}}
  tug: {orders: {tow: {per: action, takes: piece, also-takes: [cell], within: 3, do: [{teleport: target, to: target}]}}}
