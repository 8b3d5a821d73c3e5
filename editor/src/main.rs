//! Reads the command line and opens the window.

// A double click then opens no console beside the window.
#![windows_subsystem = "windows"]

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use authoring::user_home;
use clap::Parser;
use eframe::egui::ViewportBuilder;
use egui_system_font_provider::SystemFontProvider;
use platform::{host, storage};
use sandtable_editor::{Editor, FirstBattle, Opening, use_system_fonts};

/// Battles allocate much, on many threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Examples:
  sandtable-editor                         Choose a game, to play it or to make a mod of it
  sandtable-editor my-mod                  Edit the pack in the folder my-mod
  sandtable-editor my-mod --scenario raid  Edit it beside that battle
  sandtable-editor --play my-mod.zip       Play a mod that you were sent
  sandtable-editor battle.json             Watch a recording

Settings, saves and installed mods are kept in the folder SANDTABLE_HOME, or else in your data folder.";

/// Makes and changes packs, beside a battle that takes each change.
#[derive(Parser)]
#[command(name = "sandtable-editor", version, after_help = EXAMPLES)]
struct Arguments {
    /// A pack's folder, zip or id, a link to a mod, or a recording [default: the pack in this folder, or else the start page]
    pack: Option<String>,
    /// Play, with no authoring panels: a scenario, a campaign or a save, or else choose on the first page
    #[arg(long, value_name = "SCENARIO|CAMPAIGN|SAVE")]
    play: Option<Option<String>>,
    /// The scenario to fight [default: the pack's first]
    #[arg(long, value_name = "ID")]
    scenario: Option<String>,
    /// Any text; the same seed gives the same battle
    #[arg(long, value_name = "S")]
    seed: Option<String>,
    /// Tell battles in this language, such as `fr`, if a pack has it [default: as last time]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Wait for Play before fighting
    #[arg(long)]
    paused: bool,
}

/// The menu that macOS would get ends the program at Cmd+Q, with no question about unsaved work. Without it, the keys
/// reach the editor's own Quit.
fn without_system_menu(_builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(_builder, false);
}

fn main() -> ExitCode {
    let Arguments { pack, play, scenario, seed, language, paused } = Arguments::parse();
    let pack = pack.or_else(|| storage::exists(Path::new("pack.yaml")).then(|| ".".into()));
    let home = user_home();
    let persistence_path = home.as_ref().map(|home| home.join("window.ron"));
    let opening = Opening { pack, battle: FirstBattle { scenario, seed, is_paused: paused }, home };
    let viewport = ViewportBuilder::default()
        .with_title("Sandtable")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../icon.png")).unwrap_or_default())
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([800.0, 500.0]);
    let options = eframe::NativeOptions {
        viewport,
        persistence_path,
        system_font_fallback: false,
        event_loop_builder: Some(Box::new(without_system_menu)),
        ..Default::default()
    };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        use_system_fonts(&creation.egui_ctx, Arc::new(SystemFontProvider::new()));
        let editor = match play {
            Some(wanted) => Editor::playing(&creation.egui_ctx, opening, wanted.as_deref()),
            None => Editor::new(&creation.egui_ctx, opening),
        };
        Ok(Box::new(editor.in_language(language)))
    });
    match eframe::run_native("sandtable-editor", options, create) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(eframe::Error::WinitEventLoop(_)) => host::alert(
            "there is no display to open the editor's window on, but `sandtable run` fights a battle without one.",
        ),
        Err(cause) => host::alert(&format!("the editor cannot open its window: {cause}")),
    }
    ExitCode::FAILURE
}
