# yaml-language-server: $schema=../../../schemas/fleet.json
campaigns:
  safe-conduct:
    name: Safe Conduct
    description: Carry an ambassador through three empires, and find who wants them at war. Eight battles out of ten, by one of two roads.
    art: story/sectors.svg
    side: earth
    variables: {friend: nobody, charged: false, points: 0}
    roster:
      patience: {type: earth-heavy-cruiser, name: Patience}
      candour: {type: earth-light-cruiser, name: Candour}
      tact: {type: earth-destroyer, name: Tact}
      thrift: {type: earth-destroyer, name: Thrift}
    repair-cost: 4
    recruits:
      earth-frigate: {price: 2}
      earth-destroyer: {price: 4}
      earth-light-cruiser: {price: 10}
      earth-heavy-cruiser: {price: 18, needs: [breakers-yard, ghost-light]}
    default-difficulty: normal
    difficulties:
      easy: {name: Easy, description: The Admiralty gives you 24 points to start with., variables: {points: 24}}
      normal: {name: Normal, description: You have what you earn.}
      hard: {name: Hard, description: The Admiralty charges you 5 points a battle for missiles., variables: {charged: true}}
    missions:
      distress-call:
        scenario: distress-call
        at: [7, 62]
        briefing: >-
          In one month a Zandrax colony, a Vraygon convoy and a Krelath shrine have been burnt, and Earth's markings
          were found at all three. Earth did none of it. Ambassador Leclair, who is eighty and does not hurry, is going
          to say so in person. You command her ship, Captain, the heavy cruiser Patience. Commander Imre is your second.

          A distress call from the shoals has turned out to be Zandrax bait. Their ships can burst across the rocks for
          nothing, but it spoils their aim, and small ships have a short reach. Your cruisers outrange them. Stay on
          your own side of the belt, and make them cross open space.
        debriefing:
          victory: >-
            Leclair has had a piece of the flag from Keth brought to her cabin. It is a very good copy. Your ships keep
            their damage from here on, and points pay for repairs and for new hulls.
        deploy: {max: 3, stand-ins: [cruiser, destroyer]}
        reward: 12
        victory: wolves

      wolves:
        scenario: wolves
        at: [19, 42]
        briefing: >-
          Somebody would rather that the ambassador did not arrive. Five ships are waiting ahead, Krelath built, with
          their badges burnt off.

          A Krelath ship can jump ten hexes and come out astern of you, where a hit can knock out a power core. But the
          jump costs a third of its power, and your lasers cover every side. Keep together, hold power back for the
          shields, and shoot whatever has just arrived.
        debriefing:
          victory: >-
            The Krelath court says that it has no such ships, and sounds as if it were worried to hear of them.
        deploy: {max: 4, stand-ins: [cruiser, destroyer]}
        reward: 18
        victory: anchorage

      anchorage:
        name: Last Anchorage
        at: [32, 52]
        briefing: >-
          This is the last port that flies Earth's flag. Leclair will not go on without two things: the records of the
          picket that watched the burnt convoy, and one of the ships that burnt it. With those, she can make one friend.
          The Vraygon and the Zandrax loathe each other, so whichever she calls on, the other will take it badly.
        choices:
          yard: {text: Fetch the picket ship from the Vraygon breakers., next: breakers-yard}
          veil: {text: Hunt the raiders in the Veil., next: ghost-light}
          vraygon:
            text: Take the proof to the Vraygon, and ask for a monitor.
            next: the-toll
            needs: [breakers-yard, ghost-light]
            set: {friend: vraygon}
          zandrax:
            text: Take the proof to the Zandrax, and ask for a wall ship.
            next: trial-by-wall
            needs: [breakers-yard, ghost-light]
            set: {friend: zandrax}

      breakers-yard:
        scenario: breakers-yard
        at: [30, 20]
        briefing: >-
          The picket was the Grandmother, the last of Earth's command ships. The Vraygon seized her as damages, and mean
          to cut her up, records and all.

          Get a fast ship to the yard, and a crew will bring her out. Do it before the bailiff's squadron comes up, for
          every friend within six hexes of her shoots straighter. Vraygon hulls take a great deal of killing, so gather
          round her and put every shot into one ship.
        debriefing:
          victory: >-
            The records show the convoy burning, and nothing near it at all. Nothing, Imre points out, in the shape of a
            heavy cruiser.
        deploy: {max: 5, stand-ins: [cruiser, destroyer]}
        joins: [grandmother]
        reward: 14
        victory: anchorage

      ghost-light:
        scenario: ghost-light
        at: [34, 84]
        briefing: >-
          The raiders go to ground in the Veil, and they have cloaks, which no navy admits to owning.

          A cloaked ship cannot fire, spends nearly half of its power on hiding, and needs a whole turn to come out. A
          cruiser can scan one face to ten hexes. Keep out of the cloud, scan where you would be if you were they, and
          have your guns ready for the turn in which they appear.
        debriefing:
          victory: >-
            In the wreck were forty Earth flags, still in their wrappers, and a pay chest with the seal of Duke Orrec,
            the Krelath Emperor's uncle. He was passed over for the throne, as being too fond of war.
        deploy: {max: 5, stand-ins: [cruiser, destroyer]}
        reward: 14
        victory: anchorage

      the-toll:
        scenario: the-toll
        at: [52, 26]
        briefing: >-
          By Vraygon law a petitioner is heard if she reaches the court, and the strait before the court is kept by a
          monitor. It is all perfectly polite.

          The court rises in six turns, and will not forgive you for sinking the Tollkeeper. It keeps its post, and no
          shot passes through a planet, so run along the south side of the three pillars. Power spent on speed is not
          there for shields: save some for the last stretch, which has no cover, and give the escorts other ships to
          think about.
        debriefing:
          victory: >-
            Leclair spoke for six hours, which the court thought brisk. It finds that Orrec owes it a convoy, and that
            you may collect.
        deploy: {max: 5, stand-ins: [cruiser, destroyer]}
        reward: 16
        victory: cinder

      cinder:
        scenario: cinder
        at: [67, 18]
        briefing: >-
          Orrec's cloaks are made on Cinder, a Vraygon mining world that he has quietly taken. The court wants it back
          unbroken, and has lent you the Tollkeeper.

          Troops land at the end of a turn, and only if no enemy is within four hexes of the planet. A heavy cruiser
          lands four companies a turn and the monitor eight, but it crawls. Start it moving at once, and fight the
          battle where it will be. More enemies come every third turn, so land in the lulls.
        debriefing:
          victory: >-
            The works are taken, and there will be no more ghosts. Orrec has stopped hiding, and has declared himself
            Emperor.
        deploy: {max: 5, stand-ins: [cruiser, destroyer]}
        joins: [tollkeeper]
        reward: 16
        victory: long-gun

      trial-by-wall:
        scenario: trial-by-wall
        at: [54, 76]
        briefing: >-
          The Zandrax do not read evidence. They hold that a person who is telling the truth fights better, and have
          named their champion.

          Her Hypershield Wall stands two hexes ahead of her and soaks up whatever crosses it, but it is only five hexes
          wide. Divide your fleet, so that she cannot face both halves. You need not kill her: half of her structure is
          thought to be proof enough.
        debriefing:
          victory: >-
            You are found to be truthful. The feast had hardly begun when word came that Orrec, with nothing left to
            gain by stealth, is making for the hatcheries.
        deploy: {max: 5, stand-ins: [cruiser, destroyer]}
        reward: 18
        victory: the-hatchery

      the-hatchery:
        scenario: the-hatchery
        at: [69, 84]
        briefing: >-
          If Orrec holds the Horde's eggs, he holds the Horde. His troops are in two heavy cruisers, coming in from
          north and south behind his battle line. The Nest Mother has put herself under your orders.

          They cannot land while any ship of yours is within three hexes of the planet, so always leave one there. This
          time the Wall is on your side: your shots pass through it and theirs do not. Watch for those that jump round
          the end.
        debriefing:
          victory: >-
            Eleven thousand hatchlings are to be named Leclair. Orrec has stopped hiding, and has declared himself
            Emperor.
        deploy: {max: 5, stand-ins: [cruiser, destroyer]}
        joins: [nest-mother]
        reward: 18
        victory: long-gun

      long-gun:
        scenario: long-gun
        at: [80, 50]
        briefing: >-
          The true Emperor is nine years old and shut up in his palace, and Orrec's battleship, the Birthright, bars the
          way there. Earth has at last sent help: one ship, the gunstar Last Word.

          Her photonic cannon goes straight through a ship's shields, but she must lie still for four turns to charge
          it, and a hit on a power core spills the charge. The Birthright will be here on turn 4, and her vanguard is
          here now. Start charging at once, keep them off the gunstar's stern, and do not waste the shot on anything
          small.
        debriefing:
          victory: >-
            The Birthright has broken in two. Half of Orrec's captains have remembered urgent business elsewhere.
        deploy: {max: 6, stand-ins: [cruiser, destroyer]}
        joins: [last-word]
        reward: 20
        bonuses: {gun: 6}
        victory: the-pretender

      the-pretender:
        scenario: the-pretender
        at: [93, 40]
        briefing: >-
          Orrec is aboard his carrier, above the throne world. Its squadrons strike twelve hexes out, and it will try to
          keep you at just that distance.

          Point defence thins a raid, so keep the small ships close to the large ones. Then choose. Push through his
          escorts and sink the carrier, or draw them off and land troops at the palace: with the Emperor free, nobody
          will take the Duke's orders.
        debriefing:
          victory: >-
            The Emperor received the ambassador in the palace kitchen, where he had been living. The four powers signed
            there, on the bread table, and Leclair corrected the spelling. Afterwards she asked whether the Patience
            might take the long way home. She had hardly had time to look out of the window.
        deploy: {max: 7, stand-ins: [gunstar, cruiser, destroyer]}
