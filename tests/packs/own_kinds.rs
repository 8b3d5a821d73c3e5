//! Kinds and fields that a pack declares with its own JSON Schemas.

use serde_json::json;

use crate::workshop::Workshop;

const CREWS: &str = "
kinds:
  crews:
    properties:
      skill: {$ref: 'schemas/parts.json#/$defs/skill'}
      home: {x-ref: factions}
      motto: {type: string, pattern: '^[A-Z]'}
    required: [home]
fields:
  hulls:
    heat: {type: integer, default: 2, minimum: 0}
";

fn crews(content: &str) -> Workshop {
    let parts = "{\n\t\"$defs\": {\"skill\": {\"type\": \"integer\", \"maximum\": 5, \"default\": 1}}\n}";
    Workshop::with(content).file("m/kinds.yaml", CREWS).file("m/schemas/parts.json", parts)
}

#[test]
fn they_merge_and_patch_like_the_rest() {
    let workshop = crews(
        "crews:\n  green: {home: earth}\n  old: {extends: green, skill: {$add: 2}}\nships:\n  hot: {hull: frigate, heat: {$mul: 1.25}}\n",
    );
    let game =
        workshop.pack("later", "depends: {m: '*'}").file("later/a.yaml", "crews: {$all: [{skill: {$add: 1}}]}").game();
    assert_eq!(
        ["crews.green.skill", "crews.old.skill", "hulls.frigate.heat", "ships.hot.heat"]
            .map(|path| game.show(path).unwrap()),
        [2, 4, 2, 3]
    );
    assert_eq!(game.show("crews.old.home").unwrap(), json!("distant-sectors:earth"));
}

#[test]
fn they_are_validated_like_the_rest() {
    crews(
        "
crews:
  a: {home: earth, skill: 6} # => out-of-range
  b: {home: erth} # => unknown-reference
  c: {skill: 1} # => missing-field
  d: {home: earth, skil: 1} # => unknown-field
  e: {home: earth, motto: quiet} # => bad-value
hulls:
  cold: {heat: -1} # => out-of-range
",
    )
    .check();
}

#[test]
fn scripts_read_them() {
    let script = "return { turn_started = function(self, battle)
      battle:log('{skill} {heat}', { skill = battle:entry('crews', 'green').skill, heat = battle:ships()[1].type.heat })
    end }";
    let workshop = Workshop::with_special("", script)
        .file("m/kinds.yaml", &CREWS.replace("$ref: 'schemas/parts.json#/$defs/skill'", "default: 4"));
    assert_eq!(workshop.file("m/crews.yaml", "crews: {green: {home: earth}}").first_turn().unwrap(), ["4 2"]);
}

#[test]
fn a_schema_is_checked_and_never_leaves_its_pack() {
    Workshop::with(
        "
kinds:
  a: {$ref: ../outside.json} # => outside-pack
  b: {$ref: 'file:///outside.json'} # => outside-pack
  c: {$ref: 'https://example.invalid/schema.json'} # => outside-pack
  d: {properties: {x: {minimun: 1}}} # => bad-schema
  e: {properties: {x: {type: int}}} # => bad-schema
  f: {properties: {x: {$ref: '#'}}} # => limit
  g: {properties: {x: {minimum: few}}} # => bad-schema
  h: {properties: {x: {type: integer, maximum: 1, default: 2}}} # => out-of-range
  weapons: {} # => duplicate-id
fields:
  hulls: {weight: {type: integer}} # => duplicate-id
a:
  unreported: {x: 1}
",
    )
    .file("outside.json", "{}")
    .check();
}

#[test]
fn a_schema_that_doubles_at_every_step_is_refused() {
    let levels: Vec<String> = (1..30)
        .map(|level| format!("l{level}: {{allOf: [{{$ref: '#/$defs/l{0}'}}, {{$ref: '#/$defs/l{0}'}}]}}", level - 1))
        .collect();
    Workshop::with(&format!(
        "kinds: {{a: {{$ref: '#/$defs/l29', $defs: {{l0: {{}}, {}}}}}}} # => limit",
        levels.join(", ")
    ))
    .check();
}
