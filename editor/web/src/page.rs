//! What eframe leaves undone in a browser: the page's title, waking the window, and listing its widgets.

use std::cell::RefCell;

use eframe::egui::accesskit::{Node, TreeUpdate};
use eframe::egui::{Context, FullOutput, Plugin, ViewportCommand};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./window.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
}

thread_local! {
    static WINDOW: RefCell<Option<Context>> = const { RefCell::new(None) };
    static WIDGETS: RefCell<Option<TreeUpdate>> = const { RefCell::new(None) };
}

struct Page;

impl Plugin for Page {
    fn debug_name(&self) -> &'static str {
        "page"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Title(title) = command {
                set_title(title);
            }
        }
        WIDGETS.set(output.platform_output.accesskit_update.take());
    }
}

pub fn attach(context: &Context) {
    context.add_plugin(Page);
    WINDOW.set(Some(context.clone()));
}

/// Has the window drawn again.
#[wasm_bindgen]
pub fn wake() {
    WINDOW.with_borrow(|window| window.iter().for_each(Context::request_repaint));
}

/// The widgets of the last frame as JSON, since a canvas hides them from whatever drives the page. The first call
/// finds none.
#[wasm_bindgen]
pub fn widgets() -> String {
    WINDOW.with_borrow(|window| window.iter().for_each(Context::enable_accesskit));
    wake();
    let describe = |(_, node): &(_, Node)| {
        let bounds = node.bounds()?;
        Some(json!({
            "role": format!("{:?}", node.role()), "label": node.label(), "value": node.value(),
            "number": node.numeric_value(), "isEnabled": !node.is_disabled(),
            "x": bounds.x0, "y": bounds.y0, "width": bounds.width(), "height": bounds.height(),
        }))
    };
    WIDGETS.with_borrow(|tree| {
        tree.iter().flat_map(|tree| &tree.nodes).filter_map(describe).collect::<serde_json::Value>().to_string()
    })
}
