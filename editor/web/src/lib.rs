//! What the page and its Web Workers call. On the desktop this crate is empty.

#![cfg(target_family = "wasm")]

mod allocator;
mod page;

use std::path::PathBuf;

use eframe::web_sys::HtmlCanvasElement;
use eframe::{WebOptions, WebRunner};
use game::{Loader, Selection};
use sandtable_editor::{Editor, Opening};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(news: String);
    #[wasm_bindgen(js_namespace = console)]
    fn error(words: String);
}

/// Opens the editor or, given packs, the last of them to be played under `title`.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, home: String, packs: Vec<String>, title: String) -> Result<(), JsValue> {
    let create: eframe::AppCreator<'static> = Box::new(move |creation| {
        let (context, home) = (&creation.egui_ctx, Some(PathBuf::from(home)));
        page::attach(context);
        Ok(Box::new(match packs.is_empty() {
            true => Editor::new(context, Opening { home, ..Opening::default() }),
            false => Editor::published(context, home, packs, title),
        }))
    });
    WebRunner::new().start(canvas, WebOptions::default(), create).await
}

/// Does an errand in a Web Worker.
#[wasm_bindgen]
pub fn serve(name: &str, texts: Vec<String>) {
    std::panic::set_hook(Box::new(|panic| error(panic.to_string())));
    sandtable_editor::serve_errand(name, texts, &post);
}

/// The hash that a bundled scenario ends with, or has after `turns`, to hold against the desktop's.
#[wasm_bindgen]
pub fn fight(pack: &str, scenario: &str, turns: i32) -> Result<String, String> {
    let fought = Loader::default().load(&Selection::of([pack])).into_game().and_then(|game| {
        let mut battle = game.start(scenario, None)?;
        while battle.ending().is_none() && battle.turn() <= turns {
            battle.apply_in_place(&battle::Command::Advance)?;
        }
        Ok(battle.hash())
    });
    fought.map_err(|problem| problem.message)
}
