//! Translations in `locales/`.

use sandtable::{Command, Game, Language, Loader, Selection, Text};
use serde_json::json;

use crate::workshop::Workshop;

const SCRIPT: &str = r#"
local storm = {}
function storm.turn_started(self, battle)
  assert(battle.turn > 0, "not for players")
  local mood = battle.turn == 1 and --[[translate]] "calm" or "wild"
  if mood == "never said" then return end
  battle:log("{count} bolts fall, and it is {mood}.", { count = 22, mood = mood })
  battle:log("Wind " .. tostring(battle.turn + 1) .. " knots")
  battle:log(("Rain at %d%%"):format(40))
end
return storm
"#;

const RUSSIAN: &str = include_str!("../fixtures/format-1/ru.po");

fn stormy() -> Workshop {
    Workshop::with_special("name: Ion storm, gauges: {deep-charge: {}}", SCRIPT)
}

/// A special that does this as the battle starts.
fn telling(code: &str) -> Workshop {
    Workshop::with_special("", &format!("return {{ battle_started = function(self, battle) {code} end }}"))
}

/// What the specials tell as `duel` starts, in a language.
fn lines_in(workshop: &Workshop, code: &str) -> Vec<String> {
    let game = workshop.load().into_game().unwrap();
    let (language, events) = (game.language(code).unwrap(), game.start("duel", None).unwrap().apply(&Command::Advance));
    events.unwrap().iter().filter(|event| event.kind == "log").map(|event| language.translate(&event.text)).collect()
}

fn read(workshop: &Workshop, file: &str) -> String {
    std::fs::read_to_string(workshop.path(file)).unwrap()
}

fn ids(po: &str) -> Vec<&str> {
    po.lines().filter_map(|line| line.strip_prefix("msgid \"")?.strip_suffix('"')).skip(1).collect()
}

#[test]
fn the_template_has_what_a_player_sees_and_nothing_else() {
    let workshop = stormy();
    workshop.json("m", &["translate"], 0);
    let template = read(&workshop, "m/locales/m.pot");
    let wanted = ["m", "Ion storm", "deep charge", "duel", "blue", "red", "one", "two", "calm"];
    let mut wanted =
        [&wanted[..], &["{count} bolts fall, and it is {mood}.", "Wind {1} knots", "Rain at {1}%"]].concat();
    let mut found = ids(&template);
    found.sort_unstable();
    wanted.sort_unstable();
    assert_eq!(found, wanted);
}

#[test]
fn the_computer_players_can_be_translated() {
    let workshop = stormy();
    workshop.json("m", &["translate", "--of", "sandtable"], 0);
    let template = read(&workshop, "m/locales/sandtable.pot");
    for text in ["Admiral", "Flies each ship by rules of thumb.", "Apex", "Follows a few fixed habits."] {
        assert!(ids(&template).contains(&text), "{text}");
    }
}

#[test]
fn another_pack_translates_scripts_names_and_narration_and_the_battle_is_the_same() {
    let engine =
        "msgid \"Turn {turn}\"\nmsgstr \"Ход {turn}\"\nmsgid \"{side} {piece}\"\nmsgstr \"{piece} ({side})\"\n";
    let saved_by_notepad = format!("\u{feff}{}", RUSSIAN.replace('\n', "\r\n"));
    let workshop = stormy()
        .pack("ru", "depends: {m: '*'}")
        .file("ru/locales/ru/m.po", &saved_by_notepad)
        .file("ru/locales/ru/sandtable.po", engine);
    let run = ["run", "duel", "--pack", "m", "--set", "rules.battle.max-turns=1"];
    let plain = workshop.json("", &[&run[..], &["--record", "r.json"]].concat(), 0);
    let told = workshop.json("", &[&run[..], &["--pack", "ru", "--language", "ru_RU.UTF-8"]].concat(), 0);
    assert_eq!(plain["hash"], told["hash"]);
    let log = told["log"].as_array().unwrap();
    for line in ["Дуэль", "Ход 1", "Падают 22 молнии, тихо.", "Ветер: 2", "Rain at 40%"] {
        assert!(log.contains(&json!(line)), "{line} is not in {log:#?}");
    }
    assert!(log.iter().any(|line| line.as_str().unwrap().starts_with("Первый (Синие) ")), "{log:#?}");
    let replay = ["replay", "r.json", "--verify", "--language", "ru", "--pack", "m", "--pack", "ru"];
    assert_eq!(workshop.json("", &replay, 0)["log"], told["log"]);
    assert_eq!(
        workshop.json("", &["run", "duel", "--pack", "m", "--language", "de"], 1)["diagnostics"][0]["code"],
        "missing-translation"
    );
}

#[test]
fn plural_forms_follow_the_number() {
    let line = r#"battle:log("{count} bolts fall, and it is {mood}.", { count = count, mood = "calm" })"#;
    let workshop = telling(&format!("for _, count in ipairs({{ 1, 11, 21, 3, 5, 0.5 }}) do {line} end"));
    let told = lines_in(&workshop.file("m/locales/ru.po", RUSSIAN), "ru");
    let wanted = [
        "Падает 1 молния",
        "Падают 11 молний",
        "Падает 21 молния",
        "Падают 3 молнии",
        "Падают 5 молний",
        "Падают 0.5 молнии",
    ];
    assert_eq!(told, wanted.map(|start| format!("{start}, тихо.")));
}

#[test]
fn check_reports_each_fault_of_a_translation_at_its_line() {
    let faulty = r#"msgid "" # 
msgstr "Plural-Forms: nplurals=2; plural=n/0;\n"

msgid "Wind {1} knots"
msgstr "Vent {2}"

msgid "Iron storm"
msgstr "Tempête"

msgid "wild"
msgstr "sauvage"
msgid "wild"
msgstr "fou"
"#
    .replace(" # ", "");
    let workshop =
        stormy().file("m/locales/fr.po", &faulty).file("m/locales/french.po", "").file("m/locales/fr/n.po", "");
    let found = |status| {
        let diagnostics = workshop.json("m", &["check"], status)["diagnostics"].clone();
        let brief = |problem: &serde_json::Value| {
            format!("{} {} {}", problem["file"], problem["line"], problem["code"]).replace('"', "")
        };
        diagnostics.as_array().unwrap().iter().map(brief).collect::<Vec<_>>()
    };
    let wanted = [
        "locales/fr.po 1 missing-translation",
        "locales/fr.po 1 bad-translation",
        "locales/fr.po 4 bad-translation",
        "locales/fr.po 7 stale-translation",
        "locales/fr.po 12 bad-translation",
        "locales/fr/n.po 1 bad-translation",
        "locales/french.po 1 bad-translation",
    ];
    assert_eq!(found(0), wanted);
    workshop.write("m/locales/fr.po", b"msgid \"a\"\nmsgstr \"b\n");
    assert_eq!(found(1)[0], "locales/fr.po 2 syntax");
}

#[test]
fn an_update_keeps_every_translation_and_offers_that_of_a_changed_text() {
    let workshop = stormy().file("m/locales/ru.po", RUSSIAN).file("m/s.lua", &SCRIPT.replace(" knots", " knots now"));
    let counts = workshop.json("m", &["translate", "--language", "ru"], 0)["files"][0].clone();
    assert_eq!((&counts["texts"], &counts["translated"], &counts["fuzzy"]), (&json!(12), &json!(5), &json!(2)));
    let updated = read(&workshop, "m/locales/ru.po");
    for part in [
        "#, fuzzy\nmsgid \"Wind {1} knots now\"\nmsgstr \"Ветер: {1}\"",
        "#~ msgid \"Wind {1} knots\"",
        "# As at sea.",
        "msgstr[2] \"Падают",
    ] {
        assert!(updated.contains(part), "{part} is not in {updated}");
    }
    workshop.json("m", &["translate", "--language", "ru"], 0);
    assert_eq!(read(&workshop, "m/locales/ru.po"), updated);
}

#[test]
fn the_bundled_example_tells_its_battle_in_russian() {
    let told =
        Workshop::new().json("", &["run", "first-contact", "--pack", "distant-sectors-ru", "--language", "ru"], 0);
    let lines = told["log"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
    assert_eq!(
        lines.filter(|line| line.contains(|letter: char| letter.is_ascii_alphabetic())).collect::<Vec<_>>(),
        [""; 0]
    );
    assert_eq!(told["log"][0], "Первый контакт");
}

#[test]
fn no_template_can_stall_a_translation() {
    let gaps: String = (1..=60).map(|number| format!("{{{number}}} ")).collect();
    let workshop = telling(r#"battle:log(("ab "):rep(600) .. "word")"#);
    assert_eq!(
        lines_in(&workshop.file("m/locales/fr.po", &format!("msgid \"{gaps}word\"\nmsgstr \"x\"")), "fr"),
        ["x"]
    );
}

#[test]
fn names_that_a_script_passes_as_strings_or_joins_into_one_are_translated() {
    let workshop = telling(
        r#"local ship = battle:pieces("one")[1]
        battle:log(ship.name .. " is hit " .. 3 .. " times")
        battle:log("{a} and its {b}, but {c}", { a = ship.name, b = "laser-cannon", c = "Hurry" })"#,
    );
    let own = "msgid \"{1} is hit {2} times\" msgstr \"{2} x {1}\" msgid \"blue\" msgstr \"синие\" msgid \"one\" msgstr \"первый\"";
    let workshop = workshop.file("m/locales/ru.po", own).pack("ru", "depends: [distant-sectors-ru]");
    assert_eq!(lines_in(&workshop, "ru"), ["3 x Первый (Синие)", "Первый (Синие) and its лазерная пушка, but Hurry"]);
}

/// A language in which each letter of every template is `ж`.
fn made_up(packs: &[&str]) -> (Game, Language) {
    let workshop = Workshop::new().pack("zh", &format!("depends: [{}]", packs.join(", ")));
    for file in workshop.json("zh", &["translate", "--language", "xx"], 0)["files"].as_array().unwrap() {
        let file = format!("zh/{}", file["file"].as_str().unwrap());
        let entries = read(&workshop, &file)
            .split("\n\n")
            .skip(1)
            .map(|entry| {
                let id = entry.split("msgid ").nth(1).unwrap().split("\nmsg").next().unwrap().to_owned();
                let mut is_name = false;
                let mask = |letter: char| {
                    is_name = (is_name || letter == '{') && letter != '}';
                    if letter.is_ascii_alphabetic() && !is_name { 'ж' } else { letter }
                };
                let words: String = id.replace("\\n", " ").chars().map(mask).collect();
                entry.split("msgstr").next().unwrap().to_owned()
                    + &if entry.contains("msgid_plural") {
                        format!("msgstr[0] {words}\nmsgstr[1] {words}\n\n")
                    } else {
                        format!("msgstr {words}\n\n")
                    }
            })
            .collect::<String>();
        workshop.write(&file, entries.as_bytes());
    }
    let game = Loader::default().load(&Selection::of([workshop.path("zh")])).into_game().unwrap();
    let language = game.language("xx").unwrap();
    (game, language)
}

/// What is still in Latin letters after so many steps of each scenario.
fn left_in_english(packs: &[&str], scenarios: Option<&[&str]>, steps: usize) -> Vec<String> {
    let ((game, language), mut texts) = (made_up(packs), Vec::new());
    for scenario in scenarios.map_or_else(|| game.scenarios(), |ids| ids.iter().map(ToString::to_string).collect()) {
        let mut battle = game.start(&scenario, None).unwrap();
        for step in 0..steps {
            let Ok(events) = battle.apply(&Command::Advance) else { break };
            texts.extend(events.into_iter().map(|event| event.text));
            if step % 20 == 0 {
                let view = battle.view(None).unwrap();
                let gauges =
                    view.pieces.iter().flat_map(|piece| &piece.gauges).flat_map(|gauge| [&gauge.name, &gauge.note]);
                let pieces = view
                    .pieces
                    .iter()
                    .flat_map(|piece| [&piece.name, &piece.kind, &piece.class].into_iter().chain(&piece.specials));
                let orders = view.pieces.iter().flat_map(|piece| &piece.orders).flat_map(|order| {
                    [&order.id, &*order.description]
                        .into_iter()
                        .chain(&order.choices)
                        .map(|words| order.description.beside(words))
                });
                let statuses = view
                    .pieces
                    .iter()
                    .flat_map(|piece| &piece.statuses)
                    .map(|status| Text::of("", "sandtable", status));
                texts.extend(orders.chain(statuses));
                let areas = view.board.terrain.iter().chain(&view.overlays).map(|area| &area.name);
                let objectives = view.objectives.iter().map(|objective| &objective.text);
                texts.extend(
                    gauges.chain(pieces).chain(areas).chain(objectives).chain([&view.title, &view.phase]).cloned(),
                );
            }
            if battle.ending().is_some() {
                break;
            }
        }
    }
    let translated = texts.iter().map(|text| language.translate(text));
    let left = translated.filter(|text| text.contains(|letter: char| letter.is_ascii_alphabetic()));
    left.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

#[test]
fn the_templates_cover_every_word_of_a_battle() {
    assert_eq!(left_in_english(&["distant-sectors"], Some(&["first-contact"]), 150), [""; 0]);
    assert_eq!(left_in_english(&["lunar-front"], Some(&["first-landing"]), 40), [""; 0]);
    assert_eq!(left_in_english(&["hamlet"], Some(&["harvest-night"]), 30), [""; 0]);
}

#[test]
#[ignore = "fights every bundled scenario"]
fn the_templates_cover_every_word_of_every_bundled_scenario() {
    let left = ["outer-rim", "lunar-front", "empire", "hamlet", "breach"]
        .map(|pack| left_in_english(&[pack], None, 400))
        .concat();
    assert!(left.is_empty(), "{}", left.join("\n"));
}
