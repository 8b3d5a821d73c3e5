//! Specials in sentences, in both engines.

use battle::sentences::describe_special;
use rand_core::Rng;
use sandtable::{Battle, Command, Game, Loader, Save, Selection};
use serde_json::json;

use crate::workshop::Workshop;

/// The game `glade`, with more content.
fn glade(content: &str) -> Workshop {
    let workshop = Workshop::new().pack("glade", "engine: ground\ndepends: {}\n");
    let workshop = workshop.file("glade/game.yaml", include_str!("sentences/glade/game.yaml"));
    workshop.file("glade/wizard.lua", include_str!("sentences/glade/wizard.lua")).file("glade/content.yaml", content)
}

fn gulf(content: &str) -> Workshop {
    let workshop = Workshop::new().pack("gulf", "engine: fleet\ndepends: {}\n");
    workshop.file("gulf/game.yaml", include_str!("sentences/gulf/game.yaml")).file("gulf/content.yaml", content)
}

fn order(piece: &str, orders: serde_json::Value) -> Command {
    Command::Orders { piece: piece.into(), orders }
}

fn started(game: &Game) -> Battle {
    let mut battle = game.start("s", None).unwrap();
    battle.apply(&Command::Advance).unwrap();
    battle
}

#[test]
fn the_tests_of_both_small_games_pass() {
    for (pack, count) in [("glade", 45), ("gulf", 12)] {
        let mut selection = Selection::of([format!("{}/tests/packs/sentences/{pack}", env!("CARGO_MANIFEST_DIR"))]);
        selection.with_tests = true;
        let results = Loader::default().load(&selection).into_game().unwrap().test(pack);
        let failures: String =
            results.iter().filter_map(|result| Some(format!("{}\n", result.failure.as_ref()?))).collect();
        assert_eq!((failures.as_str(), results.len()), ("", count));
    }
}

#[test]
fn each_mistake_in_a_sentence_is_reported_at_its_line() {
    gulf(
        "
specials:
  a: {bonuses: {b: {modify: {defence: 1}}}} # => unknown-field
  b: {events: {e: {when: captures, do: [{repair: 1}]}}} # => bad-event
  c: {events: {e: {when: turn-starts, do: [{damage: 1, to: other}]}}} # => bad-event
  d: {events: {e: {when: hits, do: [{damage: 1, to: target}]}}} # => bad-event
  e: {events: {e: {when: damaged, do: [{damage: 1}]}}} # => bad-event
  f: {events: {e: {when: hit, do: [{damage: 1}]}}} # => bad-value
  g: {events: {e: {when: hits, do: [{damage: 1, to: othr}]}}} # => wrong-type
  h: {events: {e: {when: hits, do: [{damage: pionts}]}}} # => unknown-name
  i: {events: {e: {when: hits, do: [{give: burnin}]}}} # => unknown-reference
  j: {events: {e: {when: hits, do: [{ready: true}]}}} # => unknown-field
  k: {events: {e: {when: hits, do: [{damage: 1, turns: 2}]}}} # => bad-event
  l: {events: {e: {when: hits, do: [{damage: 1, repair: 2}]}}} # => bad-event
  m: {events: {e: {when: hits, chance: 30, do: [{damage: 1}]}}} # => out-of-range
  n: {events: {e: {when: moves, do: [{repair: dealt}]}}} # => bad-event
  o: {events: {e: {when: hits, do: [{gain: {glod: 1}}]}}} # => unknown-reference
  p: {bonuses: {b: {against: {type: hulk}, modify: {turn-rate: 1}}}} # => bad-event
  q: {bonuses: {b: {status: hiden}}} # => bad-value
  r: {orders: {o: {within: 3, do: [{repair: 1}]}}} # => bad-event
  s: {orders: {o: {takes: number, do: [{repair: 1, to: target}]}}} # => bad-event
  t: {events: {e: {when: arrives, do: [{spawn: swarm}]}}} # => bad-event
  u: {bonuses: {b: {modify: {to-hit: {ad: 1}}}}} # => unknown-field
  signal: {events: {e: {when: hits, do: [{set: {alarm: true}}, {objective: {flee: open}}]}}}
  fine: {params: {size: {type: number, default: 1}}, events: {e: {when: hits, do: [{damage: other.points}, {repair: size}]}}}
ships:
  swarm: {hull: boat, specials: {t: {}}}
scenarios:
  s:
    sides: {a: {pieces: {a: {type: hulk}}}, b: {pieces: {b: {type: hulk}}}}
    objectives: {flee: {side: a, hidden: true, survive: {turns: 3}}}
    events:
      alarmed: {if: {alarm: true}, do: [{say: Run}]}
      one: {do: [{damage: 1}]} # => bad-event
      two: {do: [{damage: 1, to: self}]} # => bad-event
      three: {do: [{damage: 1, to: {side: c}}]} # => unknown-reference
",
    )
    .check();
}

#[test]
fn each_mistake_in_attacks_and_in_the_values_of_an_order_is_reported_at_its_line() {
    glade(
        "
units:
  a: {chassis: legs, attacks: {bow: {attack-ground: 1, range-min: 3, range-max: 2}}} # => bad-unit
  b: {chassis: legs, attacks: {stare: {}}} # => bad-unit
  fine: {chassis: legs, attacks: {torch: {attack-ground: 1, tags: [fire]}}}
specials:
  a: {bonuses: {b: {with: fyre, modify: {attack: 1}}}} # => unknown-name
  b: {bonuses: {b: {with: fire, modify: {move: 1}}}} # => bad-event
  c: {events: {e: {when: moves, against-attack: fire, do: [{repair: 1}]}}} # => bad-event
  d: {orders: {o: {also-takes: [cell], do: [{repair: 1}]}}} # => bad-event
  e: {orders: {o: {for: side, per: action, do: [{repair: 1}]}}} # => bad-event
  f: {orders: {o: {takes: choice, choices-among: rooster, do: [{spawn: target}]}}} # => unknown-name
  g: {orders: {o: {takes: cell, also-takes: [choice], do: [{repair: 1}]}}} # => bad-value
",
    )
    .check();
}

#[test]
fn a_fleet_is_shown_the_orders_and_the_gauges_of_its_own_side() {
    let workshop = gulf(
        "
specials:
  barrage: {orders: {barrage: {for: side, takes: piece, target: {are: enemies}, uses: 2, do: [{damage: 5, to: target}]}}}
scenarios:
  s: {sides: {a: {specials: {barrage: {}}, pieces: {a: {type: hulk}}}, b: {pieces: {b: {type: hulk}}}}}
",
    );
    let mut battle = started(&workshop.game());
    battle.apply(&Command::Advance).unwrap();
    let listed = |side| battle.legal(side).unwrap().into_iter().filter(|it| matches!(it, Command::SideOrders { .. }));
    let barrage = Command::SideOrders { side: 0, orders: json!({"barrage": "B-b"}) };
    assert_eq!((listed(0).collect::<Vec<_>>(), listed(1).count()), (vec![barrage.clone()], 0));
    battle.apply(&barrage).unwrap();
    // Its gauges are its gold, the uses and the cooldown.
    let [own, enemys] = [0, 1].map(|viewer| battle.view(Some(viewer)).unwrap().sides.remove(0));
    assert_eq!((own.orders.len(), own.gauges.get(1).map(|uses| (uses.value, uses.max))), (1, Some((1.0, 2.0))));
    assert!(enemys.orders.is_empty() && enemys.gauges.is_empty());
}

#[test]
fn rules_that_multiply_without_end_stop_the_battle_at_their_line() {
    let workshop = glade(
        "
specials:
  echo: {events: {again: {when: damaged, do: [{repair: 9, to: {are: any}}, {damage: 1, to: {are: enemies}}]}}}
scenarios:
  s:
    rows: '. . . . . . . . . . . . . . . . . . . . . . . . . . . . . .'
    specials: {echo: {}}
    events: {start: {do: [{damage: 1, to: {side: a}}]}}
    sides: {a: {pieces: {a: {type: soldier, count: 12}}}, b: {pieces: {b: {type: soldier, count: 12}}}}
",
    );
    let problem = workshop.game().start("s", None).unwrap().apply(&Command::Advance).unwrap_err().to_string();
    assert!(problem.contains("keep setting one another off") && problem.contains("content.yaml:3:"), "{problem}");
}

#[test]
fn a_special_describes_itself_from_its_sentences() {
    let game = gulf("").game();
    let words = |id: &str| -> Vec<String> {
        describe_special(game.scripts(), &format!("gulf:{id}")).iter().map(|it| it.text.to_string()).collect()
    };
    assert_eq!(words("martyr"), ["When it is destroyed, repair each friend within 3 by 5."]);
    assert_eq!(words("last-stand"), ["While it is left with at most 50% of its health: it has +1 to hit."]);
    assert_eq!(words("incendiary"), ["When it hits another, give Burning to the other for 2 turns (30% chance)."]);
    assert_eq!(words("mint"), ["When its turn starts, give 20 Gold to its side."]);
    assert_eq!(
        words("mortar"),
        ["On an order, choose a cell within 8, and damage each piece within 1 of the target by 4 (2 times a battle)."]
    );
}

const MORTAR: &str = "
scenarios:
  s:
    grid: square
    rows: '. . . . . . . .'
    sides:
      blue: {specials: {mint: {}}, pieces: {one: {type: soldier, at: [0, 0], specials: {mortar: {}}}}}
      red: {pieces: {foe: {type: knight, at: [3, 0]}}}
";

#[test]
fn an_order_lists_the_cells_in_its_range_and_shows_its_uses() {
    let mut battle = started(&glade(MORTAR).game());
    let listed = battle.legal(0).unwrap().into_iter().filter(|command| matches!(command, Command::Orders { .. }));
    assert_eq!(listed.collect::<Vec<_>>(), [2, 3, 4].map(|x| order("A-one", json!({"shell": [x, 0]}))));
    battle.apply(&order("one", json!({"shell": [3, 0]}))).unwrap();
    let gauge = battle.view(Some(0)).unwrap().pieces[0].gauges.pop().unwrap();
    assert_eq!((gauge.name.as_str(), gauge.value, gauge.max), ("mortar", 1.0, 2.0));
}

#[test]
fn a_live_edit_changes_the_numbers_and_keeps_what_is_used() {
    let mut battle = started(&glade(MORTAR).game());
    battle.apply(&order("one", json!({"shell": [3, 0]}))).unwrap();
    let workshop = glade(MORTAR);
    let mut selection = workshop.selection();
    let changes = [
        "specials.mortar.orders.shell.do.0.damage=7",
        "specials.mortar.orders.shell.uses=2",
        "resources.gold.start=50",
    ];
    selection.settings = changes.map(String::from).into();
    battle.edit(&Loader::default().load(&selection).into_game().unwrap()).unwrap();
    assert_eq!(battle.facts()["sides"]["blue"]["resources"]["gold"], 70);
    for command in
        [Command::EndTurn, Command::EndTurn, order("one", json!({"shell": [3, 0]})), Command::EndTurn, Command::EndTurn]
    {
        battle.apply(&command).unwrap();
    }
    assert_eq!(battle.view(None).unwrap().pieces[1].gauges[0].value, 20.0 - 4.0 - 7.0);
    assert!(battle.apply(&order("one", json!({"shell": [3, 0]}))).unwrap_err().message.contains("no uses left"));
}

#[test]
fn an_enemy_neither_sees_nor_hears_of_a_sides_resources() {
    let mut battle = glade(MORTAR).game().start("s", None).unwrap();
    let told = battle.apply(&Command::Advance).unwrap().into_iter().find(|event| event.kind == "resource").unwrap();
    assert_eq!(told.hidden_from, [1]);
    let gold = |viewer| battle.view(Some(viewer)).unwrap().sides[0].gauges.first().map(|gauge| gauge.value);
    assert_eq!([gold(0), gold(1)], [Some(35.0), None]);
}

#[test]
fn a_hits_arithmetic_names_the_sentence() {
    let game = glade(
        "
scenarios:
  s:
    rows: '. .'
    sides:
      blue: {pieces: {one: {type: page, at: [0, 0], strength: 5}}}
      red: {pieces: {foe: {type: soldier, at: [1, 0]}}}
",
    )
    .game();
    let attack = Command::Attack { piece: "one".into(), target: sandtable::Target::Piece("foe".into()) };
    let figures = started(&game).forecast(&attack).unwrap().figures;
    let term =
        figures["modifiers"].as_array().unwrap().iter().find(|term| term["special"] == "glade:last-stand").unwrap();
    assert_eq!((&term["sentence"], &term["add"]), (&json!("desperate"), &json!(20)));
}

/// Gives random orders, and at each step checks that a save and a live edit leave the battle as it is.
fn play_at_random(game: &Game, seed: u64) {
    let (mut battle, mut dice) = (game.start("s", Some(seed.into())).unwrap(), rand_pcg::Pcg32::new(seed, 1));
    for step in 0..120 {
        let side = (0..2).find(|&side| battle.awaits(side)).unwrap_or(0);
        let mut commands = battle.legal(side).unwrap();
        if dice.next_u32() % 2 == 0 {
            commands.retain(|command| {
                matches!(command, Command::Orders { .. } | Command::OrdersAt { .. } | Command::Advance)
            });
        }
        let Some(command) = commands.get(dice.next_u32() as usize % commands.len().max(1)) else { break };
        let twin = (step % 8 == 7).then(|| Save::of(&battle, &[0]).unwrap().open_on(game).unwrap());
        battle.apply(command).unwrap();
        if let Some(mut twin) = twin {
            twin.apply(command).unwrap();
            assert_eq!(twin.facts(), battle.facts(), "seed {seed}, step {step}");
            twin.edit(game).unwrap();
            assert_eq!((twin.hash(), twin.facts()), (battle.hash(), battle.facts()), "seed {seed}, step {step}");
        }
    }
}

#[test]
fn a_save_or_an_edit_at_any_step_changes_nothing() {
    let ground = glade(
        "
scenarios:
  s:
    grid: square
    rows: |
      K . t . s . .
      . . . t . . K
    rules: {fog: {enabled: true}}
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [6, 1], owner: red}}
    sides:
      blue:
        specials: {incendiary: {}}
        pieces: {a: {type: page, specials: {tricks: {}, giant: {}}}, b: {type: knight, specials: {mortar: {}, woodsman: {}}}}
      red: {pieces: {a: {type: page, specials: {wizard: {}, watch: {}}}, b: {type: soldier, specials: {tricks: {}, thorns: {}}}}}
",
    )
    .game();
    let fleet = gulf(
        "
scenarios:
  s:
    sides:
      blue: {pieces: {a: {type: fireship, at: [-1, 0], specials: {tricks: {}, mint: {}}}, b: {type: fireship, at: [-1, 1]}}}
      red: {pieces: {a: {type: fireship, at: [1, 0], specials: {wreckage: {}, heavy: {}}}, b: {type: gunboat, at: [1, 1], specials: {martyr: {}}}}}
",
    )
    .game();
    (0..3).for_each(|seed| [&ground, &fleet].into_iter().for_each(|game| play_at_random(game, seed)));
}

#[test]
fn a_packs_own_declaration_of_a_new_name_wins_for_it_alone() {
    let workshop = gulf("").pack("old", "engine: fleet\ndepends: {}\n").file(
        "old/content.yaml",
        "
kinds: {resources: {properties: {mined-at: {type: string}}}}
resources: {ore: {mined-at: the belt}}
fields: {specials: {events: {type: integer}}}
specials: {counter: {events: 3}}
",
    );
    let workshop = workshop.file(
        "gulf/content.yaml",
        "
scenarios:
  s: {sides: {a: {pieces: {a: {type: hulk, specials: {mint: {}}}}}, b: {pieces: {b: {type: hulk}}}}}
",
    );
    let shown = |path: &str| workshop.json("", &["show", path, "--pack", "gulf", "--pack", "old"], 0);
    assert_eq!([shown("resources.ore.mined-at"), shown("specials.counter.events")], [json!("the belt"), json!(3)]);
    let battle = workshop.game().start("s", None).unwrap().fight().unwrap();
    assert_eq!(battle.facts()["sides"]["a"]["resources"], json!({"gold": 100 + 9 * 20}));
}
