//! Translations as translators and gettext's tools write them, and the codes of their languages.

use battle::locale::{closest_language, language_name};
use content::text::{Message, Text};
use serde_json::json;

use crate::workshop::Workshop;

const HEADER: &str = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n";

/// A mod with a hull of each name.
fn named(names: &[&str]) -> Workshop {
    let hulls = names.iter().enumerate().map(|(place, name)| format!("  h{place}: {{name: '{name}'}}\n"));
    Workshop::with(&format!("hulls:\n{}", hulls.collect::<String>()))
}

fn told(workshop: &Workshop, language: &str, text: &str) -> Option<String> {
    Some(workshop.game().language(language).ok()?.translate(text))
}

/// The file that `translate` writes, which a second run must leave as it is.
#[track_caller]
fn update(workshop: &Workshop, arguments: &[&str]) -> String {
    let [first, second] = [(); 2].map(|()| {
        let file = workshop.json("m", &[&["translate"], arguments].concat(), 0)["files"][0]["file"].clone();
        std::fs::read_to_string(workshop.path("m").join(file.as_str().unwrap())).unwrap()
    });
    assert_eq!(first, second);
    first
}

#[track_caller]
fn assert_has(file: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(file.contains(part), "{part} is not in\n{file}"));
}

#[test]
fn every_layout_and_escape_that_msgfmt_accepts_is_read_and_survives_an_update() {
    for (entry, words) in [
        (r#"msgid "gun" msgstr "canon""#, "canon"),
        ("msgid\n\"g\" \"un\"\nmsgstr\n\n  \"ca\"\"non\"", "canon"),
        ("msgid\"gun\"\nmsgstr\t\"canon\" # at sea", "canon"),
        ("msgid \"gun\"\nmsgstr \\\n\"ca\\\nnon\"", "canon"),
        ("domain \"m\"\nmsgid \"gun\"\nmsgstr \"canon\"", "canon"),
        ("msgid \"gun\" msgid_plural \"guns\" msgstr [ 0 ] \"canon\" msgstr[01] \"canons\"", "canon"),
        (r#"msgid "\147un" msgstr "pi\303" "\250\x63" "e""#, "pièce"),
        (r#"msgid "gun" msgstr "a\a\b\f\v\t\"\\z""#, "a\u{7}\u{8}\u{c}\u{b}\t\"\\z"),
        ("#~| msgid \"old\"\n#~ msgid \"x\" msgstr\n#~ \"y\"\nmsgid \"gun\"\nmsgstr \"canon\"", "canon"),
        ("#! fuzzy\nmsgid \"gun\"\nmsgstr \"canon\"", "gun"),
    ] {
        let workshop = named(&["gun"]).file("m/locales/fr.po", &format!("{HEADER}{entry}"));
        assert_eq!(told(&workshop, "fr", "gun").unwrap(), words, "{entry}");
        update(&workshop, &["--language", "fr"]);
        assert_eq!(told(&workshop, "fr", "gun").unwrap(), words, "{entry}");
    }
    let latin = format!("{}msgid \"gun\" msgstr \"pi\\350ce\"", HEADER.replace("UTF-8", "ISO-8859-1"));
    assert_eq!(told(&named(&["gun"]).file("m/locales/fr.po", &latin), "fr", "gun").unwrap(), "pièce");
}

#[test]
fn a_slip_is_reported_at_its_line() {
    for (entry, line, cause) in [
        ("msgid \"gun\"\nmsgstr \"le \"gros\" canon\"", 2, "a quote inside a text"),
        ("msgid \"gun\"\nmsgstr “canon”", 2, "straight double quotes"),
        ("msgid \"gun\"\nmsgstr \"\"\n\"canon\n", 3, "no closing quote"),
        ("msgid \"gun\"\nmsgstr \"a\\é\"", 2, "a backslash"),
        ("msgid \"gun\"\nmsgid \"hull\"\nmsgstr \"\"", 2, "`msgstr` should come here"),
        ("msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"", 3, "`msgstr[0]` should come here"),
        ("\nmsgid \"gun\"\n", 2, "the file ends"),
    ] {
        let problem = &named(&["gun"]).file("m/locales/fr.po", entry).json("m", &["check"], 1)["diagnostics"][0];
        assert!(problem["line"] == line && problem["message"].as_str().unwrap().contains(cause), "{problem}");
    }
}

#[test]
fn an_update_loses_nothing_that_a_translator_wrote() {
    let old = r#"# Anne, 2026
#    indented
#, fuzzy
msgid ""
msgstr "Last-Translator: Anne\nX-Generator: Poedit\nPlural-Forms: nplurals=2; plural=n>1;\n"

#. hulls.gone.name
#. Ask Pierre.
#: ships.yaml:3
#, fuzzy, no-wrap
#| msgid "Big gun"
msgid "Gun"
msgstr "Gros canon"

msgctxt "verb"
msgid "Mine"
msgstr "Miner"

msgid "Mine"
msgstr "Première"

msgid "Mine"
msgstr "Seconde"

msgid "mine"
msgstr "minuscule"

# Not sure yet.
#, max-length:8
msgid "Sloop"
msgstr ""

# Nor of this.
msgid "Vanished"
msgstr ""

#~| msgid "Older"
#~ msgid "Old"
#~ msgid_plural "Olds"
#~ msgstr[0] "Vieux"
#~ msgstr[1] ""

# The end.
"#;
    let workshop = named(&["Gun", "Mine", "Sloop"]).file("m/locales/fr.po", &old.replace('\n', "\r\n"));
    let new = update(&workshop, &["--language", "fr"]);
    assert_eq!(new.matches('\n').count(), new.matches("\r\n").count());
    let parts = [
        "# Anne, 2026\n#    indented\n#, fuzzy\nmsgid \"\"",
        "Last-Translator: Anne\\n\"\n\"X-Generator: Poedit\\n\"\n\"Plural-Forms: nplurals=2; plural=n>1;\\n",
        "#: ships.yaml:3\n#. hulls.h0.name\n#. Ask Pierre.\n#, fuzzy, no-wrap\n#| msgid \"Big gun\"\nmsgid \"Gun\"",
        "#~ msgctxt \"verb\"\n#~ msgid \"Mine\"\n#~ msgstr \"Miner\"",
        "#~ msgstr \"Première\"",
        "#~ msgid \"mine\"\n#~ msgstr \"minuscule\"",
        "# Not sure yet.\n#. hulls.h2.name\n#, max-length:8\nmsgid \"Sloop\"",
        "# Nor of this.\n#~ msgid \"Vanished\"",
        &old[old.find("#~|").unwrap()..],
    ];
    assert_has(&new.replace("\r\n", "\n"), &parts);
    assert!(!new.contains("hulls.gone") && new.matches("#~ msgctxt").count() == 2, "{new}");
    assert_eq!(told(&workshop, "fr", "Mine").unwrap(), "Seconde");
}

#[test]
fn words_that_were_written_into_the_template_stay_there() {
    let workshop = named(&["Gun", "Sloop"]).file("m/locales/m.pot", "msgid \"Gun\"\nmsgstr \"Canon\"\n");
    assert_has(&update(&workshop, &[]), &["msgid \"Gun\"\nmsgstr \"Canon\"", "msgid \"Sloop\""]);
}

#[test]
fn the_template_and_every_language_have_the_plurals_that_msgmerge_would_otherwise_drop() {
    let plural = "msgid \"{n} shots\"\nmsgid_plural \"{n} shots\"\n";
    let workshop = named(&["{n} shots", "{count} left", "{count} hits", "{ship} sinks"])
        .file("m/locales/ru.po", &format!("{plural}msgstr[0] \"a\"\nmsgstr[1] \"b\"\nmsgstr[2] \"c\"\n"))
        .file(
            "m/locales/de.po",
            "msgid \"{n} shots\"\nmsgstr \"{n} Schuss\"\nmsgid \"{count} hits\" msgstr \"Treffer\"",
        );
    let parts =
        [plural, "msgid_plural \"{count} left\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"", "{ship} sinks\"\nmsgstr \"\""];
    assert_has(&update(&workshop, &[]), &parts);
    assert_has(&update(&workshop, &[]), &["{count} hits\"\nmsgstr \"\""]);
    let german = format!("{plural}msgstr[0] \"{{n}} Schuss\"\nmsgstr[1] \"{{n}} Schuss\"");
    assert_has(&update(&workshop, &["--language", "de"]), &[&german]);
    let reworded = workshop.file("m/content.yaml", "hulls: {a: {name: '{n} big shots'}}");
    let offered = "#, fuzzy\nmsgid \"{n} big shots\"\nmsgid_plural \"{n} big shots\"\nmsgstr[0] \"a\"";
    assert_has(&update(&reworded, &["--language", "ru"]), &[offered, "nplurals=3"]);
}

/// The forms that 0, 1, 2, 3, 5, 11, 21 and 102 take, once each form's number has been filled in.
fn forms(workshop: &Workshop, language: &str) -> String {
    let language = workshop.game().language(language).unwrap();
    let line = |count: i32| {
        let values = vec![("count".into(), count.to_string().into())];
        let message =
            Message { pack: "m".into(), context: "hulls".into(), template: "{count} shots left".into(), values };
        Text::new(format!("{count} shots left"), Some(message))
    };
    [0, 1, 2, 3, 5, 11, 21, 102].map(|count| language.translate(&line(count))).concat()
}

#[test]
fn a_new_file_counts_as_its_language_does() {
    for (language, wanted) in [
        ("ar", "01233445"),
        ("be", "20112201"),
        ("cy", "01235555"),
        ("de", "10111111"),
        ("is", "10111101"),
        ("lt", "20111201"),
        ("lv", "20111101"),
        ("pt", "10111111"),
        ("pt_BR", "00111111"),
        ("sl", "30123331"),
        ("sr@latin", "20112201"),
        ("vi", "00000000"),
    ] {
        let workshop = named(&["{count} shots left"]);
        let fill = |file: String, form| file.replace(&format!("[{form}] \"\""), &format!("[{form}] \"{form}\""));
        let filled = (0..6).fold(update(&workshop, &["--language", language]), fill);
        assert_has(&filled, &[&format!("Language: {language}\\n")]);
        assert_eq!(forms(&workshop.file(&format!("m/locales/{language}.po"), &filled), language), wanted, "{language}");
    }
}

#[test]
fn a_rule_is_worked_out_as_gettext_does() {
    let entry = "msgid \"{count} shots left\" msgid_plural \"{count} shots left\" msgstr[0] \"0\" msgstr[1] \"1\"";
    for (language, rule, wanted) in [
        ("xx", "Plural-Forms: nplurals=2; plural=n == 0 ? 0 : 10 / n > 2", "01110000"),
        ("xx", "Plural-Forms: nplurals=2, plural=n && 6 % n;", "00001111"),
        ("fr", "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;", "00111111"),
        ("ar", "", "10111111"),
    ] {
        let file = format!("msgid \"\" msgstr \"{rule}\"\n{entry}");
        let workshop = named(&["{count} shots left"]).file(&format!("m/locales/{language}.po"), &file);
        assert_eq!(forms(&workshop, language), wanted, "{rule}");
        update(&workshop, &["--language", language]);
        assert_eq!(forms(&workshop, language), wanted, "{rule}");
    }
}

/// Each file gives its own name for `gun`, and for a word that no other has.
fn in_languages(files: &[&str]) -> Workshop {
    files.iter().fold(named(&["gun"]), |workshop, file| {
        let entries = format!("msgid \"gun\" msgstr \"{file}\" msgid \"only {file}\" msgstr \"found\"");
        workshop.file(&format!("m/locales/{file}.po"), &entries)
    })
}

#[test]
fn a_language_falls_back_on_another_country_and_never_on_another_script() {
    let workshop = in_languages(&["sr", "sr@latin", "zh-Hans", "zh_TW", "pt", "pt_BR", "ca", "ca@valencia", "de"]);
    let game = workshop.game();
    let codes = game.languages();
    assert_eq!(codes, ["ca", "ca-Valencia", "de", "pt", "pt-BR", "sr", "sr-Latn", "zh-Hans", "zh-TW"]);
    for (file, code, spellings) in [
        ("sr", "sr", "sr sr_RS.UTF-8 sr-Cyrl"),
        ("sr@latin", "sr-Latn", "sr@latin sr-Latn sr_RS.UTF-8@latin sr_RS@latin.UTF-8 sr-ME"),
        ("zh-Hans", "zh-Hans", "zh zh_CN.GBK zh-Hans zh-SG zh-Hans-HK"),
        ("zh_TW", "zh-TW", "zh_TW zh-Hant zh-HK"),
        ("pt", "pt", "pt pt-PT"),
        ("ca", "ca", "ca ca_ES"),
        ("ca@valencia", "ca-Valencia", "ca_ES@valencia ca-valencia"),
        ("de", "de", "de_DE@euro"),
    ] {
        for wanted in spellings.split(' ') {
            assert_eq!(game.language(wanted).unwrap().translate("gun"), file, "{wanted}");
            assert_eq!(closest_language(&codes, wanted).unwrap(), code, "{wanted}");
        }
    }
    assert_eq!(game.language("pt-BR").unwrap().translate("only pt"), "found");
    for (wanted, other) in [("sr@latin", "only sr"), ("sr", "only sr@latin"), ("zh-Hans", "only zh_TW")] {
        assert_eq!(game.language(wanted).unwrap().translate(other), other);
    }
    assert_eq!(told(&in_languages(&["zh_TW"]), "zh-Hans", "gun"), None);
    let names = ["sr", "sr-Latn", "zh-Hans", "zh-TW"].map(language_name);
    assert_eq!(names, ["Српски (sr)", "Srpski (sr-Latn)", "简体中文 (zh-Hans)", "繁體中文 (zh-TW)"]);
}

#[test]
fn each_script_of_a_language_is_written_to_a_file_of_its_own() {
    for (files, wanted, written) in [
        (&["sr"][..], "sr@latin", "locales/sr-Latn/m.po"),
        (&["sr@latin"], "sr", "locales/sr/m.po"),
        (&["sr", "sr@latin"], "sr-Latn", "locales/sr@latin.po"),
        (&["zh_TW"], "zh-Hans", "locales/zh-Hans/m.po"),
    ] {
        let done = in_languages(files).json("m", &["translate", "--language", wanted], 0);
        let file = done["files"][0]["file"].as_str().unwrap().replace('\\', "/");
        assert!(file.ends_with(written), "{file}");
        assert_eq!(done["files"][0]["translated"], json!(files.len() - 1));
    }
}
