//! A mod with a faction, a ship, a weapon, patches and a special: the whole of a first mod.

use serde_json::json;

use crate::workshop::Workshop;

fn ashen() -> Workshop {
    let content = r##"
weapons:
  pulse-laser:
    extends: laser-cannon
    max-power: 3
  distant-sectors:laser-cannon:
    bands: {short: {damage: {$add: 1}}}
hulls:
  $all:
    - $where: {weight: {$min: 16}}
      structure: {$mul: 1.1}
ships:
  lancer:
    hull: light-cruiser
    structure: 30
    mounts:
      nose: {weapon: pulse-laser, faces: [1, 2, 3]}
factions:
  compact: {name: Ashen Compact, colour: "#cc7722", roster: [lancer]}
  distant-sectors:earth: {roster: {$append: [lancer]}}
specials:
  ion-storm:
    script: scripts/ion-storm.lua
    params:
      one-in: {type: integer, default: 3, minimum: 1, description: Odds of a storm each turn}
    state: {storms: 0}
scenarios:
  stormy-contact:
    extends: distant-sectors:first-contact
    specials:
      ion-storm: {one-in: 1}
      second-front: {special: ion-storm, one-in: 1}
  ambush:
    sides:
      ashen:
        faction: compact
        pieces:
          flagship: {type: lancer, at: [-9, 1], facing: 0}
          escort: {type: lancer, count: 2}
      raiders: {faction: krelath, fleet: krelath-18}
"##;
    let script = r#"
local storm = {}
function storm.turn_started(self, battle)
  if battle:roll(self.params.one_in) == 1 then
    self.state.storms = self.state.storms + 1
    battle:log("Storm {n}", { n = self.state.storms })
  end
end
return storm
"#;
    Workshop::new().pack("ashen", "").file("ashen/content.yaml", content).file("ashen/scripts/ion-storm.lua", script)
}

#[test]
fn definitions_and_patches_merge_as_promised() {
    let game = ashen().game();
    let show = |path| game.show(path).unwrap();
    assert_eq!(show("weapons.laser-cannon.bands.short.damage"), 3);
    assert_eq!(show("weapons.ashen:pulse-laser.bands.short.damage"), 3);
    assert_eq!(show("weapons.pulse-laser.max-power"), 3);
    assert_eq!(show("hulls.heavy-cruiser.structure"), 50);
    assert_eq!(show("hulls.light-cruiser.structure"), 26);
    assert_eq!(show("ships.lancer.structure"), 30);
    assert_eq!(show("ships.lancer.shield-cap"), 9);
    assert_eq!(show("ships.lancer.mounts.nose.faces.2"), 3);
    assert_eq!(show("factions.earth.roster").as_array().unwrap().last().unwrap(), "ashen:lancer");
}

#[test]
fn each_attachment_of_a_special_has_its_own_state() {
    let run = ashen().json("ashen", &["run", "stormy-contact"], 0);
    let storms: Vec<_> = run["log"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|line| line.as_str().unwrap().starts_with("Storm "))
        .take(5)
        .collect();
    assert_eq!(storms, ["Storm 1", "Storm 1", "Storm 2", "Storm 2", "Storm 3"]);
}

#[test]
fn placed_and_deployed_pieces_share_a_side() {
    let view = ashen().game().start("ambush", None).unwrap().view(None).unwrap();
    let ids: Vec<_> = view.pieces.iter().map(|piece| piece.id.as_str()).collect();
    assert_eq!(ids, ["A-escort-1", "A-escort-2", "A-flagship", "B-light-cruiser-1", "B-destroyer-1", "B-destroyer-2"]);
    assert_eq!((view.pieces[0].at, view.pieces[2].at), ([-13, 0], [-9, 1]));
    assert_eq!(view.sides[0].colour, [0xCC, 0x77, 0x22]);
}

#[test]
fn explain_gives_each_setter_in_order() {
    let history = ashen().json("ashen", &["explain", "weapons.pulse-laser.bands.short.damage"], 0);
    let steps: Vec<_> =
        history.as_array().unwrap().iter().map(|step| json!([step["pack"], step["file"], step["value"]])).collect();
    assert_eq!(
        steps,
        [json!(["distant-sectors", "distant-sectors/weapons.yaml", 2]), json!(["ashen", "content.yaml", 3])]
    );
    assert_eq!(history[1]["line"], 7);
    let history =
        ashen().json("ashen", &["explain", "ships.lancer.structure", "--set", "ships.lancer.structure={$add: 5}"], 0);
    assert_eq!(history.as_array().unwrap().iter().map(|step| &step["value"]).collect::<Vec<_>>(), [26, 30, 35]);
}
