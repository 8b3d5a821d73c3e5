# yaml-language-server: $schema=../../../schemas/ground.json
campaigns:
  long-day:
    name: The Long Day
    description: Sixteen missions from sunrise to sunset, which bring in the units a few at a time. Start here.
    art: art/moon.svg
    side: union
    variables: {spared: false, points: 0}
    carry: {damage: false, experience: true}
    recruits:
      bison: {price: 2}
      kilroy: {price: 2, needs: [hammer-and-anvil]}
      hadrian: {price: 5, needs: [far-bank]}
      polar: {price: 4, needs: [the-gap]}
      rabbit: {price: 4, needs: [ore-road]}
      seeker: {price: 3, needs: [noon]}
      slagger: {price: 5, needs: [slag]}
      titan: {price: 6, needs: [foundry]}
    default-difficulty: normal
    difficulties:
      easy:
        name: Easy
        description: Xenon's attacks are a fifth weaker, and you start with points to spend.
        variables: {points: 8}
        enemies: {specials: {handicap: {attack: -20}}}
      normal:
        name: Normal
        description: Xenon's militia charges at you. Its regulars, late in the day, do not.
      hard:
        name: Hard
        description: Xenon's attacks are a tenth stronger.
        enemies: {specials: {handicap: {attack: 10}}}
    missions:
      sunrise:
        scenario: sunrise
        at: [6, 14]
        briefing: >-
          Xenon was a mining company until it declared itself a country. Now its Marshal, Tarn, has turned the Sling,
          the rail that threw ore into orbit, to point at the Earth. It takes one lunar day of sunlight to charge:
          fourteen of ours. You have landed at dawn, Colonel, a long way west of it. Major Quill, of intelligence, will
          be on the radio.

          A listening post overlooks the landing field. Your Bison tanks can beat its patrol, most cheaply from the
          hills, which add to a unit's defence. But only infantry takes a base, so keep a Charlie alive and walk it in.
        debriefing:
          victory: >-
            The post is silent and the ships are unloading. Lieutenant Pike's troop did well, and is yours to keep for
            as long as it lasts. Veterans grow more dangerous with each fight, and points will buy others to stand
            beside them.
        deploy: {max: 0}
        joins: [pike]
        reward: 3
        victory: hammer-and-anvil

      hammer-and-anvil:
        scenario: hammer-and-anvil
        at: [22, 10]
        briefing: >-
          The road east runs through a crater, and Xenon's militia has dug in on the peak at its centre. Attacked from
          one side, it could stay there all day. So half of your force has driven round to the far gate.

          A unit with enemies on opposite sides of it is surrounded, and fights at half strength. Every friend beside
          your target adds to your attack as well. The Lenet is a light tank and the Kilroy is slow, heavy infantry:
          neither is much alone, so let neither fight alone.
        debriefing:
          victory: >-
            The crater is clear. The prisoners' suits are patched, and some of the patches have been patched. Quill has
            gone quiet, and is reading about something that they call the Short Winter.
        deploy: {max: 1, stand-ins: [veterans]}
        joins: [abara]
        reward: 3
        victory: finders-keepers

      finders-keepers:
        scenario: finders-keepers
        at: [38, 16]
        briefing: >-
          Half of your tanks are still in orbit, and you cannot wait for them. Ahead lie three factories whose staff
          have run away. Whoever first walks infantry into one owns everything inside, and can deploy it at once.

          The north factory holds three Bisons, and on foot Xenon will be there first. The Mule is a truck: quick on a
          road, and no use in a fight. A Charlie is already aboard.
        debriefing:
          victory: >-
            You have more tanks than you landed with. Each has a miner's name painted inside the hatch, and a date nine
            years old. It is the same date in all of them.
        deploy: {max: 1, stand-ins: [veterans]}
        bonuses: {depot: 2}
        reward: 3
        victory: far-bank

      far-bank:
        scenario: far-bank
        at: [54, 10]
        briefing: >-
          A rift crosses the plain from north to south, and one bridge crosses the rift. A tank on that bridge has no
          cover and three enemies in front of it.

          Do not send one yet. The Hadrian fires from two to five hexes away and takes no reply, though it cannot move
          and fire in one turn. Shell the far bank until its defenders break or come over to you, and keep tanks in
          front of the guns for when they do. A worn unit that goes into your factory comes out whole.
        debriefing:
          victory: >-
            The bridge is whole. Its builder's plate says I. Dacosta, as do most things here. Sergeant Moss has asked to
            bring her battery along. She says that she has only just got it sighted.
        deploy: {max: 2, stand-ins: [veterans]}
        joins: [moss]
        reward: 3
        victory: the-gap

      the-gap:
        scenario: the-gap
        at: [70, 16]
        briefing: >-
          Tarn has noticed you. His counterattack is coming through the only gap in the mountains, and your supply dump
          is on this side of it.

          A unit must stop when it comes beside an enemy, so a short line can shut a pass. Three Polars have come down
          from orbit: slow, and very hard to hurt. Get them into the gap, put the gun behind them, and remember that
          infantry needs no pass. You do not have to advance. You have only to be here afterwards.
        debriefing:
          victory: >-
            The attack has spent itself. Quill has finished reading. Nine years ago a supply flight was put off for a
            quarter, to save money, and an air plant failed. Six hundred people died. The shift foreman who kept the
            rest alive was called Tarn.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 3
        victory: ore-road

      ore-road:
        scenario: ore-road
        at: [88, 22]
        briefing: >-
          A column of Polars has left the ore terminal and is grinding towards your camp by the south road. Nothing that
          you have to hand can stop it. But it has left the terminal almost empty, and the old ore road goes round by
          the north.

          This is a race. The Panther is infantry on motorcycles, and covers nine hexes of road in a turn. The Rabbit
          hits hard and can move again after it attacks. Fight only what is in the way.
        debriefing:
          victory: >-
            With its base gone, the column stopped where it was and put out a flag. In the terminal's office a telephone
            was ringing. The caller gave her name as Ines Dacosta, said that she had built the Sling, and asked for a
            lift.
        deploy: {max: 0}
        joins: [wren]
        reward: 3
        victory: the-engineer

      the-engineer:
        scenario: the-engineer
        at: [84, 42]
        briefing: >-
          Dacosta has reached your lines in a stolen Mule. From the relay station at the head of this valley she can
          send Earth the plans of the Sling. Tarn knows that, and has put two Octopus rocket launchers on the hills
          above the road.

          An escort's work is done ahead of the thing that it escorts. An Octopus reaches four hexes, but cannot fire at
          a unit beside it. Let the Grizzlies, your hardest hitters, break the roadblock, run something fast at the
          launchers, and only then bring up the truck.
        debriefing:
          victory: >-
            The plans are sent, and Earth's answer is that nothing it has can hit the Sling in time. Dacosta expected
            that. She has found herself a seat in the command truck, and has begun to correct the maps.
        deploy: {max: 2, stand-ins: [veterans]}
        bonuses: {launchers: 2}
        reward: 3
        victory: noon

      noon:
        scenario: noon
        at: [66, 46]
        briefing: >-
          The sun is overhead, half of your time is gone, and you are in the middle of a plain with no cover for a
          hundred miles. Xenon has aircraft.

          The Eagle flies over any ground and wrecks tanks, and a tank cannot fire back. The Seeker can, but is no match
          for a tank itself. So move as one body, with each sort covering the other. An Eagle must come alongside to
          attack, and will still be there when your turn comes.
        debriefing:
          victory: >-
            Three wrecks lie on the plain. Dacosta has been over them with a notebook, and says that the next airfield
            will have parts enough to make some that fly for you.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 3
        victory: no-bridge

      no-bridge:
        scenario: no-bridge
        at: [48, 42]
        briefing: >-
          Tarn has learnt from the last rift, and has dropped the bridge over this one. It is three hexes wide, and no
          tank will ever climb out of it.

          The Pelican carries any ground unit, and sets it down on a plain or a road. You have three, so your army will
          arrive in pieces: choose a landing ground where the first piece can live until the second comes. Captain
          Ferreira has an Eagle to cover you, and there is a factory on the island that nobody can drive to.
        debriefing:
          victory: >-
            The army is across, and the Pelicans have gone back for the fuel. The shadows have begun to point east, the
            way that you are going.
        deploy: {max: 2, stand-ins: [veterans]}
        joins: [ferreira]
        bonuses: {island: 2}
        reward: 3
        victory: slag

      slag:
        scenario: slag
        at: [30, 48]
        briefing: >-
          Xenon's Heavy Brigade is waiting among the slag heaps, and your own heavy tanks are still on the wrong side of
          the rift. What you have is fast.

          The Lynx fires at exactly two hexes, takes no reply, and can then drive away. The Slagger is a tank that can
          keep up with it. The enemy moves four hexes a turn, so end each turn more than five from him, or behind a
          Slagger. Close in only on what is already hurt.
        debriefing:
          victory: >-
            The Heavy Brigade never caught anything. It was the last of Tarn's militia that would come out to fight for
            him. The rest are behind a wall, and behind them are professionals.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 3
        victory: front-door

      front-door:
        scenario: front-door
        at: [12, 54]
        briefing: >-
          Here is the wall. Its one gate is blocked by three Trigger mines, which never fire and are nearly impossible
          to shift. Behind it stands an Atlas, a siege gun that cannot move but reaches six hexes. The plan is that you
          should queue at the mines and be shelled.

          Decline. Infantry can cross mountains, and the mines are controlled from a factory behind the north end of the
          ridge. Keep the tanks out of range until the door is opened from inside.
        debriefing:
          victory: >-
            You are inside Xenon proper. There are greenhouses here, and a school. Quill has stopped calling it the
            objective.
        deploy: {max: 2, stand-ins: [veterans]}
        bonuses: {controls: 2}
        reward: 3
        victory: clear-skies

      clear-skies:
        scenario: clear-skies
        at: [14, 78]
        briefing: >-
          Xenon's air force is based beyond the next rift, and nothing can go further until it is beaten. You now have
          one of about the same size.

          The Falcon kills aircraft and nothing else, and between Falcons the one that has help wins. The Hawkeye's
          missiles hit aircraft from two to five hexes away, if it has not moved. Draw their fighters over your
          missiles, and hold your Eagles back until that is settled.
        debriefing:
          victory: >-
            The airfields are yours. That evening, by the clock, a call came from the town of Second Chance, where most
            of Xenon lives. Its council wished to know, purely as a question, how you treat places that surrender.
        deploy: {max: 2, stand-ins: [veterans]}
        bonuses: {fighters: 2}
        reward: 3
        victory: foundry

      foundry:
        scenario: foundry
        at: [34, 84]
        briefing: >-
          Before the town comes the foundry: four halls, where the Titan is built. It is the best all-round tank on the
          Moon, and both sides have it. There is no trick of ground here, and he has more of them.

          What there is, is repair. A squad with one machine left comes out of a factory with eight, and keeps all that
          it has learnt. Take the two near halls, pull each unit out before it dies, and finish off theirs before they
          can do the same. Then take the far halls.
        debriefing:
          victory: >-
            The foundry has stopped for the first time in thirty years, and the town has opened its locks to you. One
            bay of the casting hall is empty. The tracks that lead out of it are twice as wide as a Titan's.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 3
        victory: giants

      giants:
        scenario: giants
        at: [54, 78]
        briefing: >-
          Tarn has called the town's surrender treason, and has sent three Giants to open its dome. If one of them gets
          beside your base, he will have done it.

          Nothing that you own can trade blows with a Giant. But it moves two hexes a turn, cannot enter wasteland, and
          loses half of its armour when it is surrounded, like anything else. Slow them with units on the rocks, shell
          them all the way, and attack only from both sides at once.
        debriefing:
          victory: >-
            The last Giant stopped within sight of the school. Three thousand people watched it through the dome, and
            not one of them is Tarn's any longer. He has a day and a half of sunlight, and his regulars.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 3
        victory: two-gates

      two-gates:
        scenario: two-gates
        at: [72, 86]
        briefing: >-
          The last ridge before the Sling has two gates, with a dead volcano between them. Tarn must hold both. His
          reserve waits behind, with a Hunter, the one aircraft that is deadly to ground and air alike. You have a
          Hunter too.

          Split your force evenly and you will lose two fair fights. Throw nearly all of it at one gate, and be through
          before the other's garrison can come round.
        debriefing:
          victory: >-
            From the top of the pass you can see it: a bright line ruled up the side of a mountain, and the Earth
            hanging over the end. The sun is a hand's breadth above the ground.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 3
        victory: the-sling

      the-sling:
        scenario: the-sling
        at: [92, 78]
        briefing: >-
          Three bridges, a railhead, and the breech of the Sling, with a Giant before it and an Atlas on each side. At
          sunset it fires.

          Do not go straight up the middle. Each Atlas draws on a power house, one in the north and one in the south,
          and falls silent when your infantry takes it. There is a Giant in crates at the railhead for whoever wants it.
          Take the place apart in order, and leave time for the walk to the breech.
        debriefing:
          victory: >-
            Dacosta threw the switch herself, and fourteen days of sunlight went into the rail with nothing on it. It
            glowed, sagged, and lay down on the mountain.

            Nobody has found Tarn. Quill was remarking on that, and on how many lift shafts there are here, when the sun
            went down. The story goes on in The Long Night.
        deploy: {max: 3, stand-ins: [veterans]}
