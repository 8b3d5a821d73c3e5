# yaml-language-server: $schema=../../../schemas/fleet.json
campaigns:
  sector-war:
    name: The Sector War
    description: >-
      Four powers fight over twenty-four worlds. Build ships, send them out, and fight the battles yourself or leave
      them to your officers. Only a heavy cruiser or a battleship can take a world, and from another power it must
      stay there for a turn.
    piece-specials:
      ships-captain: {}
      ships-crew: {}
    difficulties:
      easy:
        description: The other powers have three quarters of their income.
        patch: {campaigns: {distant-sectors:sector-war: {war: {computer-income: 75}}}}
      normal:
        description: Everyone plays by the same rules.
      hard:
        description: The other powers have a third more income.
        patch: {campaigns: {distant-sectors:sector-war: {war: {computer-income: 133}}}}
    default-difficulty: normal

    war:
      turns: 48
      places-to-win: 13
      battlefield: high-orbit
      taken-by: takes-worlds
      sieges: true
      repair-share: 50
      upkeep: 3
      refits: [auxiliary-reactor, shield-generator, drive-booster, armour-belt, fire-director, flak-battery, command-suite]
      powers:
        earth:
          faction: earth
          description: Long lasers and good shields. Its sensors see two routes away.
          treasury: 24
          sensors: 2
        krelath:
          faction: krelath
          description: Fast and deadly up close. No foreign sensor shows its fleets.
          treasury: 20
          hidden: true
        vraygon:
          faction: vraygon
          description: Thick, slow hulls. Foreign sensors show its capital ships, and not their escorts.
          treasury: 20
          shows-only: capital-ship
        zandrax:
          faction: zandrax
          description: Fast and tough, with nearly every gun in the bow.
          treasury: 24
      places:
        sol:
          at: [7, 12]
          owner: earth
          income: 4
          yard: 3
          routes: [new-geneva, tycho-reach]
          forces: {earth-heavy-cruiser: 1, earth-light-cruiser: 1, earth-destroyer: 2, earth-frigate: 2}
        new-geneva: {name: New Geneva, at: [28, 8], owner: earth, income: 2, routes: [halcyon, wayfarer]}
        tycho-reach: {name: Tycho Reach, at: [8, 36], owner: earth, income: 2, routes: [halcyon]}
        halcyon: {at: [25, 29], income: 2, yard: 1, routes: [meridian], forces: {earth-destroyer: 1, earth-frigate: 2}}
        wayfarer: {at: [50, 12], income: 2, battlefield: rock-belt, routes: [velth, meridian], forces: {earth-light-cruiser: 1, earth-destroyer: 1}}
        meridian: {at: [41, 38], income: 3, yard: 1, routes: [aurum], forces: {earth-light-cruiser: 1, earth-destroyer: 3}}

        kral:
          at: [93, 12]
          owner: krelath
          income: 4
          yard: 3
          routes: [ysmir, velth]
          forces: {krelath-heavy-cruiser: 1, krelath-light-cruiser: 1, krelath-destroyer: 2, krelath-frigate: 2}
        ysmir: {at: [92, 35], owner: krelath, income: 2, routes: [tessaly, duskfall]}
        velth: {at: [72, 8], owner: krelath, income: 2, routes: [tessaly]}
        tessaly: {at: [75, 27], income: 2, yard: 1, routes: [aurum], forces: {earth-destroyer: 1, earth-frigate: 2}}
        duskfall: {at: [80, 50], income: 2, battlefield: rock-belt, routes: [dholm, aurum], forces: {earth-light-cruiser: 1, earth-destroyer: 1}}
        aurum: {at: [59, 38], income: 3, yard: 1, routes: [corona], forces: {earth-light-cruiser: 1, earth-destroyer: 3}}

        vray-prime:
          name: Vray Prime
          at: [93, 86]
          owner: vraygon
          income: 4
          yard: 3
          routes: [oromund, dholm]
          forces: {vraygon-heavy-cruiser: 1, vraygon-light-cruiser: 1, vraygon-destroyer: 2, vraygon-frigate: 2}
        oromund: {at: [72, 90], owner: vraygon, income: 2, routes: [kestrel, saltmarch]}
        dholm: {at: [92, 63], owner: vraygon, income: 2, routes: [kestrel]}
        kestrel: {at: [75, 70], income: 2, yard: 1, routes: [corona], forces: {earth-destroyer: 1, earth-frigate: 2}}
        saltmarch: {at: [50, 86], income: 2, battlefield: rock-belt, routes: [redmaw, corona], forces: {earth-light-cruiser: 1, earth-destroyer: 1}}
        corona: {at: [59, 61], income: 3, yard: 1, routes: [nadir], forces: {earth-light-cruiser: 1, earth-destroyer: 3}}

        zandra:
          at: [7, 86]
          owner: zandrax
          income: 4
          yard: 3
          routes: [gnash, redmaw]
          forces: {zandrax-heavy-cruiser: 1, zandrax-light-cruiser: 1, zandrax-destroyer: 2, zandrax-frigate: 2}
        gnash: {at: [8, 63], owner: zandrax, income: 2, routes: [embers, longwatch]}
        redmaw: {at: [28, 90], owner: zandrax, income: 2, routes: [embers]}
        embers: {at: [25, 71], income: 2, yard: 1, routes: [nadir], forces: {earth-destroyer: 1, earth-frigate: 2}}
        longwatch: {at: [20, 50], income: 2, battlefield: rock-belt, routes: [tycho-reach, nadir], forces: {earth-light-cruiser: 1, earth-destroyer: 1}}
        nadir: {at: [41, 61], income: 3, yard: 1, routes: [meridian], forces: {earth-light-cruiser: 1, earth-destroyer: 3}}

    specials:
      welcome:
        when: campaign-starts
        do:
          - say: >-
              The independent worlds beside ours are thinly guarded. Take the nearest first, and keep the heavy cruiser
              alive: without it we can win every battle and still take nothing.
            speaker: Chief of staff
      distress-call:
        when: turn-starts
        turn: 6
        do: [{begin: distress-call}]
      commissions:
        description: Names the captains.
        script: scripts/commissions.lua
        params:
          earth:
            first: [Ada, Bram, Chen, Dara, Emeka, Farah, Goran, Hana, Ines, Jonas, Kiran, Lucia]
            last: [Achterberg, Baptiste, Castellan, Dunmore, Eskola, Ferrant, Galloway, Hirano, Imrie, Joubert]
          krelath:
            first: [Aeth, Cyr, Iss, Lyth, Naev, Oss, Ryl, Sael, Thyr, Vey]
            last: [Kalith, Marassi, Nethyr, Sarneth, Tessik, Ulvane, Velluth, Yrrin]
          vraygon:
            first: [Borrum, Dolm, Gorvan, Hrund, Mogra, Orlo, Thrum, Ulda, Vorn]
            last: [Deepkeel, Goldvault, Ironwake, Longwatch, Oremantle, Slowtide, Stonehelm]
          zandrax:
            first: [Brakk, Drax, Gharr, Krug, Rakka, Skarn, Tazz, Vrok, Zurn]
            last: [Bonesplit, Firstbite, Hullrend, Nevershield, Redprow, Starhowl, Twofang]
          independents:
            first: [Old, Mad, Honest, Lucky, Quiet]
            last: [Abbot, Corrie, Finch, Marlow, Pike, Tamsin]

    missions:
      distress-call:
        name: A distress call
        briefing: >-
          A wreck from the last war has drifted into a trade lane, its holds still full, and pirates are cutting into
          it. No ship of the fleet is near, but two privateers offer their guns for a share.
        choices:
          hire: {text: Hire the privateers and fight for the wreck., next: the-derelict}
          sell: {text: Sell the pirates the salvage rights., next: sold}
      the-derelict:
        scenario: the-derelict
        debriefing:
          victory: The pirates scatter. The cargo will pay for a cruiser.
          defeat: The pirates strip the wreck. At least the ships that were lost were not ours.
        reward: 12
      sold:
        name: A quiet bargain
        briefing: The pirates pay four points, and everyone agrees that nothing happened.
        reward: 4
