id: duel
version: 0.1.0
format: 1
depends:
  distant-sectors: "*"
