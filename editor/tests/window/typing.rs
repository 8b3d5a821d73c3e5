//! The source view, and what becomes of unsaved work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::accesskit::Role;
use eframe::egui::epaint::text::MissingGlyphPolicy;
use eframe::egui::{Event, FallbackRequest, FontDefinitions, ImeEvent, Key, OutputCommand, Shape};

use crate::driver::{Folder, LUA, Window, YAML};

/// Finds some text in a file, which selects it.
fn select(window: &mut Window, file: &str, text: &str) {
    window.go_to(file);
    window.fill(Role::TextInput, "Find in this file", text);
    window.find(Some(Role::MultilineTextInput), "Source text").focus();
    window.0.run_steps(3);
}

fn retype(window: &mut Window, file: &str, old: &str, new: &str) {
    select(window, file, old);
    window.write(new);
}

fn with_unsaved_work(folder: &Folder) -> Window {
    let mut window = folder.mid_battle();
    retype(&mut window, "content.yaml", "default: 3", "default: 7");
    window.wait_for("glow: 7 / 10");
    window.wait_for("Not saved: content.yaml");
    window
}

#[test]
fn typing_reaches_the_battle_before_it_is_saved_and_saving_keeps_the_line_ends() {
    let folder = Folder::new();
    folder.save(YAML, "\n", "\r\n");
    let before = folder.read(YAML);
    let mut window = with_unsaved_work(&folder);
    assert_eq!(folder.read(YAML), before);
    window.command(Key::S);
    window.settle();
    assert_eq!(folder.read(YAML), before.replace("default: 3", "default: 7"));
}

#[test]
fn undo_runs_back_through_source_and_forms_alike() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.go_to("scout");
    window.set_number("structure", "444");
    window.settle();
    retype(&mut window, "content.yaml", "default: 3", "default: 7");
    assert!(window.shows("structure: 444"));
    window.command(Key::Z);
    window.wait("the typing to go", |window| window.shows("default: 3") && window.shows("structure: 444"));
    window.command(Key::Z);
    window.wait_for("structure: 9000");
}

#[test]
fn a_change_outside_that_meets_unsaved_work_is_a_conflict_and_either_side_can_be_kept() {
    for (choice, kept) in [("Keep mine", 7), ("Take the disk's", 5)] {
        let folder = Folder::new();
        let mut window = with_unsaved_work(&folder);
        folder.save(YAML, "default: 3", "default: 5");
        window.wait_for("content.yaml was changed outside.");
        window.command(Key::S);
        window.click("Compare and choose…");
        assert!(folder.read(YAML).contains("default: 5"), "saving overwrites nothing");
        window.click(choice);
        window.settle();
        window.wait_for(&format!("glow: {kept} / 10"));
        assert!(folder.read(YAML).contains(&format!("default: {kept}")));
    }
}

#[test]
fn unsaved_work_comes_back_in_the_next_run() {
    let folder = Folder::new();
    drop(with_unsaved_work(&folder));
    assert!(folder.read(YAML).contains("default: 3"));
    // It opens on Source, where it was left.
    let mut window = Window::open(folder.opening());
    window.wait_for("Unsaved work in content.yaml has come back.");
    window.click("Save it");
    window.settle();
    assert!(folder.read(YAML).contains("default: 7"));
}

#[test]
fn closing_with_unsaved_work_offers_to_save_it() {
    let folder = Folder::new();
    let mut window = with_unsaved_work(&folder);
    window.go_to("Start page");
    window.click("Save and close");
    window.wait_for("Your own");
    assert!(folder.read(YAML).contains("default: 7"));
}

#[test]
fn a_failed_write_says_why_and_keeps_the_edit() {
    let folder = Folder::new();
    let mut window = folder.window();
    // A file stands where the new one needs a folder.
    folder.write("duel/extra", "");
    window.go_to("New file…");
    window.enter("extra/more.yaml");
    window.wait_for("extra/more.yaml could not be saved.");
    std::fs::remove_file(folder.path("duel/extra")).unwrap();
    window.click("Try again");
    window.settle();
    assert!(folder.path("duel/extra/more.yaml").is_file());
}

#[test]
fn a_problem_in_a_script_leads_to_its_line_and_completion_helps_to_mend_it() {
    let folder = Folder::new();
    let before = folder.read(LUA);
    folder.save(LUA, "self.owner:gauge(\"glow\", self.params.brightness, 10)", "nonsense(");
    let mut window = Window::open(folder.opening());
    window.wait_for("beacon.lua:");
    let link = window.words().into_iter().find(|words| words.starts_with("scripts/beacon.lua:")).unwrap();
    window.click(&link);
    window.wait_for("function beacon.show");
    folder.write(LUA, &before);
    window.wait_for("glow: 3 / 10");
    retype(&mut window, "scripts/beacon.lua", "gauge(", "gau");
    window.wait_for("gauge(name: string");
    window.press(Key::Enter);
    window.command(Key::S);
    window.settle();
    assert_eq!(folder.read(LUA), before);
}

#[test]
fn a_pack_whose_manifest_cannot_be_read_is_mended_in_source() {
    let folder = Folder::new();
    folder.save("duel/pack.yaml", "id: duel", "id: [duel");
    let mut window = Window::open(folder.opening());
    window.wait_for("The pack has errors.");
    retype(&mut window, "pack.yaml", "[duel", "duel");
    window.wait_for("glow: 3 / 10");
}

#[test]
fn a_bundled_file_cannot_be_typed_in() {
    let folder = Folder::new();
    let mut window = folder.window();
    retype(&mut window, "weapons.yaml", "max-power", "zzz");
    window.wait_for("This file belongs to distant-sectors.");
    assert!(!window.shows("zzz"));
}

/// Gives what the event puts on the clipboard.
fn send(window: &mut Window, event: Event) -> Option<String> {
    window.0.input_mut().events.push(event);
    window.0.step();
    window.0.output().platform_output.commands.iter().find_map(|command| match command {
        OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    })
}

fn saved(window: &mut Window, folder: &Folder) -> String {
    window.wait_for("Not saved: content.yaml");
    window.command(Key::S);
    window.settle();
    folder.read(YAML)
}

#[test]
fn source_is_cut_copied_and_pasted_with_the_line_ends_of_its_file() {
    let folder = Folder::new();
    folder.save(YAML, "\n", "\r\n");
    let (before, mut window) = (folder.read(YAML), folder.window());
    select(&mut window, "content.yaml", "default: 3");
    assert_eq!(send(&mut window, Event::Copy).unwrap(), "default: 3");
    assert_eq!(send(&mut window, Event::Cut).unwrap(), "default: 3");
    assert_eq!(send(&mut window, Event::Copy), None);
    send(&mut window, Event::Paste("default: 7".into()));
    window.command(Key::End);
    send(&mut window, Event::Paste("# Été\n# Зима\n".into()));
    assert_eq!(saved(&mut window, &folder), before.replace("default: 3", "default: 7") + "# Été\r\n# Зима\r\n");
}

#[test]
fn a_bundled_file_can_be_copied_from_and_not_cut() {
    let folder = Folder::new();
    let mut window = folder.window();
    select(&mut window, "weapons.yaml", "max-power");
    assert!(window.0.output().platform_output.ime.is_none());
    assert_eq!(send(&mut window, Event::Cut).unwrap(), "max-power");
    window.wait_for("This file belongs to distant-sectors.");
    assert_eq!(send(&mut window, Event::Copy).unwrap(), "max-power");
}

#[test]
fn a_field_of_a_form_is_copied_and_pasted_into() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.go_to("scout");
    window.find(Some(Role::SpinButton), "structure").click();
    window.0.run_steps(3);
    window.command(Key::A);
    assert_eq!(send(&mut window, Event::Copy).unwrap(), "9000");
    send(&mut window, Event::Paste("444\n".into()));
    window.press(Key::Enter);
    window.settle();
    assert!(folder.read(YAML).contains("structure: 444"));
}

fn draws(window: &Window, text: &str) -> bool {
    window
        .0
        .output()
        .shapes
        .iter()
        .any(|drawn| matches!(&drawn.shape, Shape::Text(words) if words.galley.text() == text))
}

#[test]
fn an_input_method_shows_its_draft_at_the_caret_and_only_its_result_reaches_the_file() {
    let folder = Folder::new();
    folder.write(YAML, &(folder.read(YAML) + "# old words\n"));
    let (before, mut window) = (folder.read(YAML), folder.window());
    window.0.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    select(&mut window, "content.yaml", "old words");
    let draft = |text: &str| Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None });
    let caret = |window: &Window| window.0.output().platform_output.ime.unwrap().cursor_rect;
    let start = caret(&window);
    assert!(window.find(Some(Role::MultilineTextInput), "Source text").rect().contains(start.center()));

    send(&mut window, draft("ni hao"));
    assert!(draws(&window, "ni hao") && caret(&window).left() > start.left());
    send(&mut window, Event::Ime(ImeEvent::Commit(String::new())));
    assert!(!draws(&window, "ni hao") && window.shows("# old words"));

    send(&mut window, draft("ni hao"));
    send(&mut window, Event::Ime(ImeEvent::Commit("你好 Viê".into())));
    send(&mut window, Event::Ime(ImeEvent::DeleteSurrounding { before_chars: 1, after_chars: 0 }));
    send(&mut window, Event::Ime(ImeEvent::Commit("ệt".into())));
    assert_eq!(saved(&mut window, &folder), before.replace("old words", "你好 Việt"));
}

#[test]
fn the_fonts_of_the_system_are_still_asked_when_a_pack_brings_its_own() {
    let folder = Folder::new();
    folder.write(YAML, &(folder.read(YAML) + "# old words\n"));
    let mut window = folder.window();
    let was_asked = Arc::new(AtomicBool::new(false));
    let asked = was_asked.clone();
    let system = move |request: &FallbackRequest<'_>| {
        asked.fetch_or(request.cluster == "你", Ordering::Relaxed);
        None
    };
    window.0.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    sandtable_editor::use_system_fonts(&window.0.ctx, Arc::new(system));
    std::fs::write(folder.path("duel/hack.ttf"), FontDefinitions::default().font_data["Hack"].as_ref()).unwrap();
    folder.save(YAML, "default: 3", "default: 5");
    window.wait_for("glow: 5 / 10");
    retype(&mut window, "content.yaml", "old words", "你");
    assert!(was_asked.load(Ordering::Relaxed));
}

#[test]
fn the_list_of_languages_marks_the_one_in_use_however_its_code_was_written() {
    let folder = Folder::new();
    ["sr", "sr@latin"].iter().for_each(|code| folder.write(&format!("duel/locales/{code}.po"), ""));
    folder.write("home/editor.json", r#"{"language": "sr_RS.UTF-8@latin"}"#);
    let mut window = folder.window();
    window.go_to("Language…");
    window.wait_for("Srpski (sr-Latn)");
    assert_eq!(["Srpski (sr-Latn)", "Српски (sr)"].map(|name| window.is_ticked(name)), [Some(true), Some(false)]);
}

#[test]
fn the_caret_is_drawn_where_it_is_after_a_word_that_runs_from_right_to_left() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.0.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    retype(&mut window, "content.yaml", "default: 3", "default: 3 # مدفع 12");
    window.press(Key::ArrowLeft);
    let caret = window.0.output().platform_output.ime.unwrap().cursor_rect;
    window.press(Key::ArrowLeft);
    let digit = caret.left() - window.0.output().platform_output.ime.unwrap().cursor_rect.left();
    assert!(digit > 5.0, "a digit is {digit} points wide");
    window.click_at(caret.center());
    window.write("x");
    assert!(window.shows("مدفع 1x2"));
}
