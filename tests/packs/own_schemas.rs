//! A pack's JSON Schema means what the standard says.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::stories::moor;
use crate::workshop::Workshop;

/// Asserts that the entries refused are those that a validator refuses, given each schema untouched.
#[track_caller]
fn assert_standard(cases: &[(Value, Vec<Value>)]) {
    let kinds: Value =
        cases.iter().enumerate().map(|(place, (schema, _))| (format!("k{place}"), schema.clone())).collect();
    let (mut lines, mut expected) = (vec![format!("kinds: {kinds}")], Vec::new());
    for (place, (schema, entries)) in cases.iter().enumerate() {
        let oracle = jsonschema::draft202012::new(schema).unwrap();
        lines.push(format!("k{place}:"));
        for entry in entries {
            lines.push(format!("  e{}: {entry} # {schema}", lines.len()));
            expected.extend((!oracle.is_valid(entry)).then_some(lines.len()));
        }
    }
    let problems = moor(&lines.join("\n")).load().diagnostics;
    let refused: BTreeSet<usize> = problems.iter().map(|problem| problem.place.as_ref().unwrap().line()).collect();
    let disputed: Vec<&String> =
        refused.symmetric_difference(&expected.into_iter().collect()).map(|line| &lines[line - 1]).collect();
    assert!(disputed.is_empty(), "{disputed:#?}");
}

#[test]
fn keywords_beside_a_ref_apply_as_well_as_those_behind_it() {
    let numbers = [
        json!(false),
        json!(true),
        json!({"type": "integer", "minimum": 2}),
        json!({"type": "number", "minimum": 0, "maximum": 3}),
        json!({"enum": [1, 2, 2.5]}),
        json!({"allOf": [{"maximum": 2}]}),
        json!({"anyOf": [{"maximum": 1}, {"minimum": 4}]}),
        json!({"oneOf": [{"maximum": 2}, {"multipleOf": 2}]}),
        json!({"not": {"const": 2}}),
        json!({"if": {"minimum": 2}, "then": {"multipleOf": 2}}),
        json!({"if": {"maximum": 1}, "else": {"minimum": 4}}),
    ];
    let lists = [
        json!({"type": "array", "items": {"minimum": 2}}),
        json!({"prefixItems": [{"const": 1}]}),
        json!({"prefixItems": [{"maximum": 2}], "items": false}),
        json!({"contains": {"const": 2}}),
        json!({"contains": {"const": 1}, "minContains": 0, "maxContains": 1}),
        json!({"unevaluatedItems": false}),
    ];
    let (a, b) =
        (json!({"a": {"type": "integer", "minimum": 1}, "b": {}}), json!({"a": {"maximum": 1}, "b": {"const": 2}}));
    let maps = [
        json!({"properties": a, "required": ["a"]}),
        json!({"properties": b, "required": ["b"]}),
        json!({"properties": {"a": {}}, "additionalProperties": false}),
        json!({"additionalProperties": {"minimum": 2}}),
        json!({"patternProperties": {"^b": {"maximum": 1}}}),
        json!({"unevaluatedProperties": false}),
        json!({"dependentRequired": {"a": ["b"]}, "maxProperties": 2}),
        json!({"propertyNames": {"pattern": "^a$"}}),
    ];
    let of_maps = json!([{}, {"a": 0}, {"a": 1}, {"b": 1}, {"b": 2}, {"a": 1, "b": 2}, {"a": 2, "b": 2}]);
    let families = [
        (&numbers[..], json!([-1, 1, 2, 2.5, 3, 4])),
        (&lists, json!([[], [1], [2], [1, 1], [1, 2], [2, 3]])),
        (&maps, of_maps.clone()),
    ];
    let mut cases = Vec::new();
    for (schemas, values) in &families {
        let values = values.as_array().unwrap();
        for (behind, beside) in
            schemas.iter().flat_map(|a| schemas.iter().filter(|b| b.is_object()).map(move |b| (a, b)))
        {
            let mut both = beside.clone();
            both["$ref"] = "#/$defs/base".into();
            let entries: Vec<Value> = values.iter().map(|value| json!({"x": value})).collect();
            cases.push((json!({"$defs": {"base": behind}, "properties": {"x": both}}), entries));
            if values[0].is_object() {
                both["$defs"] = json!({"base": behind});
                let whole = [both, json!({"allOf": [behind, beside]}), json!({"oneOf": [behind, beside]})];
                cases.extend(whole.map(|schema| (schema, values.clone())));
            }
        }
    }
    assert_standard(&cases);
}

#[test]
fn what_a_ref_or_an_all_of_brings_has_its_types_and_defaults_and_slips_are_still_caught() {
    let kinds = "
kinds:
  things:
    $defs: {base: {required: [cost], properties: {cost: {type: integer}, size: {type: integer, default: 3}}}}
    $ref: '#/$defs/base'
    required: [name]
    properties: {rank: {type: integer}}
  others: {allOf: [{properties: {size: {type: integer, default: 3}}}]}
others: {one: {size: {$mul: 1.5}, free: 1}}
things:
  one: {name: One, cost: 2, size: {$mul: 1.5}}
";
    let game = moor(kinds).game();
    assert_eq!(["things.one.size", "others.one.size"].map(|path| game.show(path).unwrap()), [5, 5]);
    moor(&format!("{kinds}  a: {{name: A, cost: 1, rnak: 1}} # => unknown-field\n  b: {{cost: 1}} # => missing-field"))
        .check();
}

/// Each schema of a field, with a value in which `@` stands for a weapon's id.
const REFERENCES: [(&str, &str); 17] = [
    ("{anyOf: [{type: string, x-ref: weapons}, {type: 'null'}]}", "@"),
    ("{type: [string, 'null'], x-ref: weapons}", "@"),
    ("{anyOf: [{x-ref: weapons}, {const: none}]}", "@"),
    ("{anyOf: [{type: string, x-ref: hulls}, {type: string, x-ref: weapons}]}", "@"),
    ("{oneOf: [{type: string, x-ref: weapons}, {type: string, x-ref: hulls}]}", "@"),
    ("{oneOf: [{type: integer}, {type: array, items: {x-ref: weapons}}]}", "[@]"),
    ("{allOf: [{x-ref: weapons}, {minLength: 1}]}", "@"),
    ("{$ref: '#/$defs/gun', description: A gun, $defs: {gun: {x-ref: weapons}}}", "@"),
    ("{if: {required: [armed]}, then: {properties: {a: {x-ref: weapons}}}}", "{armed: true, a: @}"),
    ("{if: {required: [armed]}, else: {properties: {a: {x-ref: weapons}}}}", "{a: @}"),
    ("{dependentSchemas: {armed: {properties: {a: {x-ref: weapons}}}}}", "{armed: true, a: @}"),
    ("{type: object, patternProperties: {'^gun': {x-ref: weapons}}}", "{other: text, gun-a: @}"),
    ("{type: object, patternProperties: {'^n': {}}, additionalProperties: {x-ref: weapons}}", "{n: text, a: @}"),
    ("{type: object, unevaluatedProperties: {x-ref: weapons}}", "{a: @}"),
    ("{type: array, prefixItems: [{type: string}, {x-ref: weapons}]}", "[text, @]"),
    ("{type: array, prefixItems: [{type: string}], items: {x-ref: weapons}}", "[text, @]"),
    ("{anyOf: [{type: integer}, {type: object, propertyNames: {x-ref: weapons}}]}", "{@ : 1}"),
];

/// Gives each of them to a field, to a kind and to a parameter. Each use has `id` and `mark`, and is at one of the paths.
fn users(id: &str, mark: &str) -> (String, Vec<String>) {
    let (mut sections, mut paths) = (<[String; 5]>::default(), Vec::new());
    let [fields, kinds, specials, hulls, things] = &mut sections;
    for (n, (schema, value)) in REFERENCES.into_iter().enumerate() {
        let (in_kind, value) = (schema.replace("#/$defs", "#/properties/x/$defs"), value.replace('@', id));
        *fields += &format!("    x{n}: {schema}\n");
        *kinds += &format!("  k{n}: {{properties: {{x: {in_kind}}}}}\n");
        *specials += &format!("  s{n}: {{script: s.lua, params: {{x: {schema}}}}}\n");
        *hulls += &format!("  f{n}: {{x{n}: {value}}} {mark}\n  p{n}: {{specials: {{s{n}: {{x: {value}}}}}}} {mark}\n");
        *things += &format!("k{n}: {{one: {{x: {value}}}}} {mark}\n");
        paths.extend([format!("hulls.f{n}.x{n}"), format!("hulls.p{n}.specials.s{n}.x"), format!("k{n}.one.x")]);
    }
    (format!("fields:\n  hulls:\n{fields}kinds:\n{kinds}specials:\n{specials}hulls:\n{hulls}{things}"), paths)
}

fn armoury(content: &str) -> Workshop {
    let weapons = "weapons: {gun: {bands: {short: {to: 1}}}, plan: {abstract: true}}";
    let workshop = Workshop::new().pack("m", "engine: fleet\ndepends: {}").file("m/weapons.yaml", weapons);
    workshop.file("m/s.lua", "return {}").file("m/content.yaml", content)
}

#[test]
fn an_x_ref_is_resolved_and_checked_wherever_it_stands() {
    let (content, paths) = users("gun", "");
    let game = armoury(&content).game();
    for path in paths {
        assert!(game.show(&path).unwrap().to_string().contains("\"m:gun\""), "{path}");
    }
    armoury(&users("gnu", "# => unknown-reference").0).check();
    armoury(&users("plan", "# => abstract-reference").0).check();
    let deleter = armoury(&content).pack("n", "depends: [m]");
    deleter.file("n/a.yaml", "weapons: {m:gun: {$delete: true}} # => deleted-in-use").check();
}

#[test]
fn an_x_ref_does_not_count_in_a_form_that_the_value_does_not_take() {
    let game = armoury(
        "
kinds:
  things:
    properties:
      optional: {anyOf: [{type: string, x-ref: weapons}, {type: 'null'}]}
      word: {anyOf: [{x-ref: weapons}, {const: none}]}
      listed: {x-ref: weapons, enum: [gun]}
    if: {properties: {sort: {const: armed}}, required: [sort]}
    then: {properties: {what: {x-ref: weapons}}}
things:
  plain: {optional: null, word: none, listed: gun, sort: plain, what: gun}
  armed: {extends: plain, sort: armed, word: m:gun}
  $all: [{$where: {word: gun}, name: Found}]
",
    )
    .game();
    let shown = |id: &str| {
        ["optional", "word", "listed", "what"].map(|field| game.show(&format!("things.{id}.{field}")).unwrap())
    };
    assert_eq!(
        json!([shown("plain"), shown("armed")]),
        json!([[null, "none", "m:gun", "gun"], [null, "m:gun", "m:gun", "m:gun"]])
    );
    assert_eq!(game.show("things.armed.name").unwrap(), "Found");
}

#[test]
fn a_schema_cannot_name_a_kind_or_a_default_that_is_not_there() {
    armoury("kinds: {things: {properties: {x: {anyOf: [{x-ref: wepons}, {type: integer}]}}}} # => bad-schema").check();
    armoury("kinds: {things: {properties: {x: {x-ref: weapons, default: gnu}}}} # => unknown-reference").check();
}

#[test]
fn the_ids_in_a_default_are_made_whole() {
    let game = armoury(
        "
kinds: {things: {properties: {main: {x-ref: weapons, default: gun}}}}
fields: {hulls: {spares: {type: array, items: {x-ref: weapons}, default: [gun]}}}
things: {one: {}}
hulls: {boat: {}, bare: {spares: {$remove: [gun]}}}
",
    )
    .game();
    let shown = ["things.one.main", "hulls.boat.spares", "hulls.bare.spares"].map(|path| game.show(path).unwrap());
    assert_eq!(json!(shown), json!(["m:gun", ["m:gun"], []]));
}
