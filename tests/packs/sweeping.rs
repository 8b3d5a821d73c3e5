//! `$all` changes the value that each entry had, once, whatever the entry inherits.

use rand_core::{Rng, SeedableRng};
use sandtable::{Game, Loader};
use serde_json::{Value, json};

use crate::workshop::Workshop;

/// `plus` has 60, `twice` 100 and `heir` 65.
const FAMILY: &str = "
hulls:
  root: {structure: 50, weight: 1, tags: [old]}
  same: {extends: root}
  plus: {extends: root, structure: {$add: 10}, tags: {$append: [new]}}
  twice: {extends: root, structure: {$mul: 2}}
  heir: {extends: plus, structure: {$add: 5}}
  fixed: {extends: root, structure: 30}
  heavy: {extends: root, weight: 9, structure: {$mul: 3}}
";
const MEMBERS: [&str; 7] = ["root", "same", "plus", "twice", "heir", "fixed", "heavy"];
const DOUBLE_THE_LIGHT: &str = "$all: [{$where: {weight: 1}, structure: {$mul: 2}}]";

/// `FAMILY`, and a mod of it with these lines under `hulls`.
fn family(lines: &[&str]) -> Workshop {
    let hulls = format!("hulls:\n  {}", lines.join("\n  "));
    Workshop::with(FAMILY).pack("n", "depends: {m: '*'}").file("n/content.yaml", &hulls)
}

fn set(workshop: &Workshop, settings: &[&str]) -> Game {
    let mut selection = workshop.selection();
    selection.settings = settings.iter().map(ToString::to_string).collect();
    Loader::default().load(&selection).into_game().unwrap()
}

fn structures(game: &Game) -> [Value; 7] {
    MEMBERS.map(|id| game.show(&format!("hulls.{id}.structure")).unwrap())
}

#[test]
fn it_works_on_what_a_child_had_and_leaves_a_child_that_fails_its_where() {
    assert_eq!(structures(&family(&[DOUBLE_THE_LIGHT]).game()), [100, 100, 120, 200, 130, 60, 150]);
    assert_eq!(structures(&family(&["$all: [{structure: 7}]"]).game()), [7; 7]);
    let game = family(&["$all: [{tags: {$append: [last], $remove: [new]}}]"]).game();
    assert_eq!(game.show("hulls.heir.tags").unwrap(), json!(["old", "last"]));
}

#[test]
fn a_child_follows_a_patch_of_its_parent_that_comes_after() {
    let patched = |patch: &str| structures(&family(&[DOUBLE_THE_LIGHT, &format!("m:root: {patch}")]).game());
    assert_eq!(patched("{structure: {$add: 1}}"), [101, 101, 121, 201, 131, 60, 153]);
    assert_eq!(patched("{structure: 50}"), [50, 50, 60, 100, 65, 60, 150]);
    // The `$where` was tested before this.
    assert_eq!(patched("{weight: 5}"), [100, 100, 120, 200, 130, 60, 150]);

    let additions = "$all: [{$where: {weight: 1}, limit: 30, tags: {$append: [a, b]}}]";
    let game = family(&[additions, "m:root: {limit: {$add: 1}, tags: {$remove: [a]}}"]).game();
    assert_eq!(game.show("hulls.heir.limit").unwrap(), 31);
    assert_eq!(game.show("hulls.heir.tags").unwrap(), json!(["old", "new", "b"]));
    assert!(game.show("hulls.heavy.limit").is_err());
}

#[test]
fn an_entry_that_it_does_not_reach_starts_from_what_it_made_of_the_parent() {
    let later = "hulls: {late: {extends: plus, weight: 9, structure: {$add: 1}}}";
    let workshop = family(&[DOUBLE_THE_LIGHT]).pack("o", "depends: {n: '*'}").file("o/content.yaml", later);
    assert_eq!(workshop.game().show("hulls.late.structure").unwrap(), 121);
    assert_eq!(set(&workshop, &["hulls.$all={structure: {$mul: 3}}"]).show("hulls.late.structure").unwrap(), 363);
}

#[test]
fn settings_count_in_the_order_given() {
    let (workshop, double, one) = (family(&[]), "hulls.$all={structure: {$mul: 2}}", "hulls.root.structure=1");
    assert_eq!(structures(&set(&workshop, &[one, double])), [2, 2, 22, 4, 32, 60, 6]);
    assert_eq!(structures(&set(&workshop, &[double, one])), [1, 1, 11, 2, 16, 60, 3]);
}

#[test]
fn explain_tells_of_it_once_and_last() {
    let history = family(&[DOUBLE_THE_LIGHT]).game().explain("hulls.heir.structure").unwrap();
    let steps: Vec<Value> = history.iter().map(|step| json!([step.pack, step.value])).collect();
    assert_eq!(json!(steps), json!([["m", 50], ["m", 60], ["m", 65], ["n", 130]]));
}

#[test]
fn a_difficulty_patches_each_scenario_once_whatever_it_inherits() {
    let workshop = crate::stories::moor(
        "
scenarios:
  first:
    rows: '. . . . . .'
    sides:
      blue: {pieces: {a: {type: scout}}}
      red: {pieces: {b: {type: scout}}, specials: {handicap: {experience: 1}}}
  second: {extends: first, sides: {green: {pieces: {c: {type: scout}}}}}
  third: {extends: second, sides: {red: {specials: {handicap: {experience: 3}}}}}
campaigns:
  war:
    difficulties: {hard: {enemies: {specials: {handicap: {experience: {$add: 1}}}}}}
    missions: {a: {scenario: first, victory: b}, b: {scenario: second, victory: c}, c: {scenario: third}}
",
    );
    let game = set(&workshop, &["difficulty.war=hard"]);
    let sides = ["first.sides.red", "second.sides.red", "second.sides.green", "third.sides.red", "third.sides.green"];
    let found = sides.map(|side| game.show(&format!("scenarios.{side}.specials.handicap.experience")).unwrap());
    assert_eq!(found, [2, 2, 1, 4, 1]);
}

struct Dice(rand_pcg::Pcg32);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    /// Some of `structure`, `weight` and `tags`, each set or adjusted.
    fn fields(&mut self) -> Value {
        let mut fields = json!({});
        for field in ["structure", "weight"] {
            let number = 1 + self.below(3);
            match self.below(5) {
                0 => fields[field] = json!(number),
                1 => fields[field] = json!({"$add": number}),
                2 => fields[field] = json!({"$mul": number.min(2)}),
                _ => {}
            }
        }
        let tags = json!([format!("t{}", self.below(3))]);
        match self.below(4) {
            0 => fields["tags"] = tags,
            1 => fields["tags"] = json!({"$append": tags}),
            _ => {}
        }
        fields
    }

    fn sweep(&mut self) -> Value {
        let mut sweep = self.fields();
        match self.below(3) {
            0 => sweep["$where"] = json!({"weight": {"$min": 1 + self.below(4)}}),
            1 => sweep["$where"] = json!({"tags": {"$has": format!("t{}", self.below(3))}}),
            _ => {}
        }
        sweep
    }
}

/// The model: what one item of `$all` makes of a finished entry.
fn swept(mut entry: Value, sweep: &Value) -> Value {
    let (least, tag) = (&sweep["$where"]["weight"]["$min"], &sweep["$where"]["tags"]["$has"]);
    if entry["weight"].as_i64() < least.as_i64() || !(tag.is_null() || entry["tags"].as_array().unwrap().contains(tag))
    {
        return entry;
    }
    for (field, change) in sweep.as_object().unwrap().iter().filter(|(field, _)| *field != "$where") {
        let old = &entry[field];
        entry[field] = match change.as_object().and_then(|change| change.iter().next()) {
            Some((name, by)) if name == "$add" => json!(old.as_i64().unwrap() + by.as_i64().unwrap()),
            Some((name, by)) if name == "$mul" => json!(old.as_i64().unwrap() * by.as_i64().unwrap()),
            Some((_, more)) => old.as_array().unwrap().iter().chain(more.as_array().unwrap()).cloned().collect(),
            None => change.clone(),
        };
    }
    entry
}

/// Three packs, each of which defines hulls and ships, sweeps them and patches them.
fn random_packs(dice: &mut Dice) -> Workshop {
    let (mut workshop, mut count) = (Workshop::new(), 0);
    for (pack, manifest) in [("p0", "engine: fleet\ndepends: {}"), ("p1", "depends: [p0]"), ("p2", "depends: [p1]")] {
        let mut content = json!({"hulls": {}, "ships": {}});
        for (kind, letter) in [("hulls", 'h'), ("ships", 's')] {
            for number in count..count + 3 {
                let mut entry = dice.fields();
                if number > 0 && dice.below(5) > 0 {
                    entry["extends"] = format!("{letter}{}", dice.below(number)).into();
                }
                if kind == "ships" && (entry["extends"].is_null() || dice.below(4) == 0) {
                    entry["hull"] = format!("h{}", dice.below(count + 3)).into();
                }
                content[kind][format!("{letter}{number}")] = entry;
            }
            content[kind]["$all"] = (0..dice.below(3)).map(|_| dice.sweep()).collect();
            let patched = dice.below(count + 3);
            content[kind][format!("p{}:{letter}{patched}", patched / 3)] = dice.fields();
        }
        count += 3;
        workshop = workshop.pack(pack, manifest).file(&format!("{pack}/content.yaml"), &content.to_string());
    }
    workshop
}

#[test]
fn one_more_all_makes_of_any_entry_what_it_would_make_of_a_plain_one() {
    let mut loader = Loader::default();
    for seed in 0..50 {
        let mut dice = Dice(rand_pcg::Pcg32::seed_from_u64(seed));
        let (workshop, kind) = (random_packs(&mut dice), ["hulls", "ships"][dice.below(2)]);
        let before = loader.load(&workshop.selection()).into_game().unwrap().show(kind).unwrap();
        let sweeps = [dice.sweep(), dice.sweep()];
        let last = json!({kind: {"$all": sweeps}}).to_string();
        let workshop = workshop.pack("last", "depends: [p2]").file("last/content.yaml", &last);
        let game = loader.load(&workshop.selection()).into_game().unwrap();
        for (id, entry) in before.as_object().unwrap() {
            let expected = sweeps.iter().fold(entry.clone(), swept);
            assert_eq!(game.show(&format!("{kind}.{id}")).unwrap(), expected, "seed {seed}, {id}");
            let told = game.explain(&format!("{kind}.{id}.structure")).unwrap();
            assert_eq!(told.last().unwrap().value, expected["structure"], "seed {seed}, {id}");
        }
    }
}

#[test]
fn a_child_that_says_nothing_is_like_its_parent() {
    let mut loader = Loader::default();
    for seed in 0..30 {
        let workshop = random_packs(&mut Dice(rand_pcg::Pcg32::seed_from_u64(seed)));
        for pack in 0..3 {
            let twins = (pack * 3..pack * 3 + 3).map(|n| (format!("twin{n}"), json!({"extends": format!("h{n}")})));
            let content = json!({"hulls": twins.collect::<Value>()});
            workshop.write(&format!("p{pack}/twins.yaml"), content.to_string().as_bytes());
        }
        let game = loader.load(&workshop.selection()).into_game().unwrap();
        for (number, field) in (0..9).flat_map(|number| ["structure", "weight", "tags"].map(|field| (number, field))) {
            let [parent, twin] = ["h", "twin"].map(|id| game.show(&format!("hulls.{id}{number}.{field}")).unwrap());
            assert_eq!(twin, parent, "seed {seed}, {field} of h{number}");
        }
    }
}
