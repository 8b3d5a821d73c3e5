# yaml-language-server: $schema=../../../schemas/ground.json
campaigns:
  long-night:
    name: The Long Night
    description: The advanced campaign. Sixteen missions back over the same ground, in the dark, with the tables turned.
    art: art/moon.svg
    side: union
    variables: {rescued: false, points: 2}
    roster:
      pike: {type: bison, name: Pike's Troop}
      moss: {type: hadrian, name: Moss's Battery}
      wren: {type: rabbit, name: Wren's Raiders}
    carry: {damage: true, experience: true}
    repair-cost: 2
    recruits:
      bison: {price: 2}
      kilroy: {price: 2}
      seeker: {price: 3}
      polar: {price: 4}
      lynx: {price: 4}
      hadrian: {price: 5}
      titan: {price: 6, needs: [walking-wounded]}
    default-difficulty: normal
    difficulties:
      easy:
        name: Easy
        description: Xenon's attacks are a fifth weaker, and you start with points to spend.
        variables: {points: 10}
        enemies: {specials: {handicap: {attack: -20}}}
      normal:
        name: Normal
        description: For those who have finished The Long Day.
      hard:
        name: Hard
        description: Xenon's attacks are a tenth stronger, and you start with no points.
        variables: {points: 0}
        enemies: {specials: {handicap: {attack: 10}}}
    missions:
      lights-out:
        scenario: lights-out
        at: [92, 78]
        briefing: >-
          The Sling is wrecked and the sun has set. Your machines are on their batteries. Tarn's best are not: he kept
          them in the mines, with reactors, and they have come up behind you. The town's air plant was fed from the
          Sling, so its three thousand people must leave with you. The ships are where you left them, and can lift at
          sunrise. Out here, a veteran's damage stays until you pay to mend it.

          First, break out. In this darkness a unit sees two hexes, and a gun can fire only at what some friend sees.
          Let the Rabbits look, let the Hadrians shoot, and send no tank where nobody has been.
        debriefing:
          victory: >-
            You are over the bridges. Behind you, one after another, lights are coming on at the heads of the lift
            shafts.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 4
        victory: rearguard

      rearguard:
        scenario: rearguard
        at: [72, 86]
        briefing: >-
          The town needs a day to pack, and you must buy it at the two gates. A fast column is making for the north one
          and a slow column for the south. Together they are more than you can fight.

          They are not together. You stand between them, with the shorter road. Go at the first with everything, finish
          it quickly, and turn on the second.
        debriefing:
          victory: >-
            Both columns are scrap. In the town they are loading ore wagons with children, seed trays and, against
            orders, a piano.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 4
        victory: heavy-lift

      heavy-lift:
        scenario: heavy-lift
        at: [54, 78]
        briefing: >-
          Tarn has set up two Atlas guns where they will cover the town's only road, and has cratered the way to them.
          The wagons leave in twelve turns, whether the guns are there or not.

          Your veterans are loading the wagons, but Dacosta has got two of Tarn's Giants running. On their own tracks
          they would arrive next week, so fly them. A Pelican is helpless and a Giant is slow, but together they are the
          fastest heavy tank on the Moon. An Atlas cannot fire at what is beside it, or at anything in the air, but each
          has a Seeker for that.
        debriefing:
          victory: >-
            The Giants' cells are flat, and they stay where they stopped. The wagons went out between them, four miles
            of lamps, heading west.
        deploy: {max: 0}
        reward: 4
        victory: walking-wounded

      walking-wounded:
        scenario: walking-wounded
        at: [34, 84]
        briefing: >-
          Three fights without a workshop have left your line squads with two or three machines each. The foundry could
          mend them. You hold its east halls, and a fresh Xenon force has got round to the west of it.

          Those wrecks have seasoned crews, and will be better than anything Tarn has once they are whole. Get them
          indoors first, however much ground it costs, and have whatever is still fit keep the doors clear.
        debriefing:
          victory: >-
            The army looks like an army again. The foundry hands drew the fires, swept the floor, and locked up behind
            them.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 4
        victory: grounded

      grounded:
        scenario: grounded
        at: [14, 78]
        briefing: >-
          The cold has got into your aircraft, and they are travelling on wagons. The only heated sheds are at the
          airfield that you left behind you, square across your road, and Xenon is flying from it.

          You have three Hawkeyes, and one that moves cannot fire. So move one while two stand, and never let a tank get
          out from under them. It is a slow way to cross a plain, but a safe one.
        debriefing:
          victory: >-
            The wagons crossed the airfield with their lamps lit. The sheds were warm for long enough to thaw two
            Falcons, which Quill is saving for an emergency.
        deploy: {max: 0}
        reward: 4
        victory: our-wall

      our-wall:
        scenario: our-wall
        at: [12, 54]
        briefing: >-
          The column has halted behind the wall to change its air filters, and a Xenon force that got ahead of you is
          coming back to catch it there. For once the gate, the mines and the siege gun are yours.

          Two mines leave a hole one hex wide. An enemy that attacks from beside a mine finds the mine's armour added to
          its target's, so stand just behind the hole. Bring the Atlas out early. And you know very well how this wall
          was taken last time.
        debriefing:
          victory: >-
            The wall held, which Dacosta says is the first time that it has done what it was for. The road west is open
            as far as the slag heaps.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 4
        victory: hunted

      hunted:
        scenario: hunted
        at: [30, 48]
        briefing: >-
          Four Polars are carrying the spare air plant, in pieces, and it is too heavy for the wagons' road. They must
          go through the slag heaps, in the dark, and Tarn has filled the heaps with Lynxes and Rabbits.

          Do not chase them. Keep closed up, so that nothing can be surrounded, and keep going. A Lynx cannot fire at a
          tank that is beside it, and has no armour: when one is careless, step up to it. Three of the four loads will
          make a working plant.
        debriefing:
          victory: >-
            The plant is bolted together and running. It smells of hot dust, and people keep coming to stand near it.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 4
        victory: the-span

      the-span:
        scenario: the-span
        at: [48, 42]
        briefing: >-
          No Pelican could lift a loaded wagon, so the great rift needs a bridge after all. Dacosta is building one out
          of ore conveyor, from the far side. It will be ready on turn 6.

          Until then you have your back to the drop, and three Mules full of people to keep out of the fight. Hold a
          ring wide enough for them to shelter in, leave the road to the bridge clear, and do not be tempted outwards.
          More of the enemy keep coming, and the only way to win is to leave.
        debriefing:
          victory: >-
            The bridge bore every wagon, and fell down some time afterwards with nobody on it. Dacosta regards this as
            exact engineering.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 4
        victory: midnight

      midnight:
        scenario: midnight
        at: [66, 46]
        briefing: >-
          It is midnight on the great plain, and the column has stopped to sleep. With the rift behind you no tank can
          follow, so Tarn has thawed out every Pelican that he owns, and is sending his tanks by air.

          A passenger dies with its carrier, and loses a machine for each that the carrier does. Your two Falcons can do
          more in one turn now than your tanks can in five after the landing. The escort will offer you a fight. Refuse
          it, and go for the transports.
        debriefing:
          victory: >-
            Half of the night is gone. Among the wrecks Quill found a pilot of seventeen, who asked whether it was true
            that the Union was holding his mother hostage. She was in wagon forty, and had a good deal to say to him.
        deploy: {max: 2, stand-ins: [veterans]}
        bonuses: {lifters: 2}
        reward: 4
        victory: the-relay

      the-relay:
        scenario: the-relay
        at: [84, 42]
        briefing: >-
          The ships must be told to expect three thousand passengers, so Dacosta went ahead to the relay station with
          two Polars. Xenon let her in and closed the valley behind her.

          She has a good corner, and can last for some turns if the Polars keep their places. The relief has the whole
          valley to cross, and a roadblock in it whose only purpose is to waste your time. Spend no turn on it that you
          can avoid.
        debriefing:
          victory: >-
            Dacosta was found sitting on the remains of the dish, working out how many people will fit in a cargo hold.
            The answer is all of them, if the piano stays.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 4
        victory: stop-thief

      stop-thief:
        scenario: stop-thief
        at: [88, 22]
        briefing: >-
          Tarn overheard the message, and has seen that he need not beat you if he can burn the ships. Four squads of
          Panthers have left the ore terminal with demolition charges, and an escort to open the way.

          You won this race once, from the other side, and only your advance guard is placed to run it again. Nothing
          there can catch a Panther, but it must stop when it comes beside you, and off the road it is slow. Block both
          roads where they are narrow, and spend your shots on the riders.
        debriefing:
          victory: >-
            The charges have been collected and the riders put in a wagon. The sprint has cost you, though. Every tank
            in the army is showing a red lamp.
        deploy: {max: 0}
        reward: 4
        victory: on-foot

      on-foot:
        scenario: on-foot
        at: [70, 16]
        briefing: >-
          The batteries are flat. The nearest charger is in your own old workshop beyond the gap, and Xenon's tanks are
          sitting in the gap. You have infantry, and nothing else.

          A mountain adds 40 to a unit's defence, and no tank can follow it there. A seasoned Kilroy on a mountain is a
          match for a tank on the flat. Make them come to the foot of the slopes, while the Charlies go over the top to
          the workshop.
        debriefing:
          victory: >-
            The tanks are charging, six at a time. The infantry has been told that it will never have to walk again, and
            does not believe it.
        deploy: {max: 0}
        bonuses: {workshop: 2}
        reward: 4
        victory: last-bridge

      last-bridge:
        scenario: last-bridge
        at: [54, 10]
        briefing: >-
          The wagons are over the last rift, and the bridge is mined. Two squads of Polars, the last to be charged, are
          still on the east bank. Tarn's main body is about as far from the bridge as they are.

          Blow it now, and his tanks can only watch while his guns and infantry try their luck. Wait, and you may save
          two good crews, but must hold an open bridge against all of it. Either way, keep this bank until the wagons
          are well clear.
        debriefing:
          victory: >-
            The wagons are clear. Tarn is filling the rift with a hill, one bucket at a time, and will be across in a
            day. Some of his units have stopped answering him.
        deploy: {max: 2, stand-ins: [veterans]}
        bonuses: {stragglers: 2}
        reward: 4
        victory: three-corners

      three-corners:
        scenario: three-corners
        at: [38, 16]
        briefing: >-
          The column has air for two days and three days to go. There is more in the north factory, where you once found
          three Bisons. A battalion of Xenon deserters has got there first, and Tarn has sent a force to punish them.

          Each of the three sides will fire on both of the others. Whoever attacks first does the hard work for the one
          who comes last. Let them wear each other down, then take the factory and keep it clear for the three turns
          that the pumping needs.
        debriefing:
          victory: >-
            The tanks are full. Those deserters who were left asked whether there was room on the ships, and Dacosta did
            her sum again.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 4
        victory: the-anvil

      the-anvil:
        scenario: the-anvil
        at: [22, 10]
        briefing: >-
          You stayed in the crater with the rearguard, and a transmitter on the peak that sounds like three thousand
          people, so that Tarn would come for you and not for the wagons. It has worked. He is at both gates, and means
          to do to you just what you did here on the first morning.

          A unit is surrounded only if every hex round it is held or touched by the enemy. Stand in a ring, shoulder to
          shoulder, and nobody can get behind you. Keep the peak in the middle, and fill each hole as it opens.
        debriefing:
          victory: >-
            You left by the west gate with what could still move. The wagons are at the landing field. So is everything
            that Tarn has left, and this time he has come himself.
        deploy: {max: 2, stand-ins: [veterans]}
        reward: 4
        victory: second-sunrise

      second-sunrise:
        scenario: second-sunrise
        at: [6, 14]
        briefing: >-
          The people are aboard. The ships must lift at sunrise, and as they rise they will be in plain view of the old
          listening post, where Tarn is waiting in the last Giant.

          He will send everything else at you first. Meet it on the ridge, as you did on the first morning, with the
          guns behind and the workshop busy. But holding is not enough this time. Judge when the attack is spent, and go
          and get him while there are still turns left.
        debriefing:
          victory: >-
            They cut Tarn out of the Giant as the sun came up. He asked how many of the town had died on the road, and
            Dacosta told him: nobody. He had her say it again.

            He went up in the last ship, under guard, to be tried. He means to read six hundred names into the record,
            and Quill has promised to see that the court sits through them all. The piano is still on the landing field.
        deploy: {max: 3, stand-ins: [veterans]}
