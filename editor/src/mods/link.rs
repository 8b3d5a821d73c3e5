//! The part of "Share this mod" that gives a link.

use std::path::Path;

use content::diagnostic::{Code, Outcome};
use eframe::egui::{TextEdit, Ui};
use exchange::sharing::{DataFolder, Parcel};
use platform::host;

use crate::theme::Palette;
use crate::widgets::{main_button, problem, text_field};

/// Past this many characters, some chat programs refuse a message.
const SHORT_LINK: usize = 2_000;

pub struct LinkPanel {
    parcel: Parcel,
    data: DataFolder,
    site: String,
    /// Where the zip is on the web. `None` if the mod fits inside the link.
    from: Option<String>,
    link: Outcome<String>,
    is_copied: bool,
}

impl LinkPanel {
    pub fn new(parcel: Parcel, home: &Path) -> Self {
        let data = DataFolder::new(home);
        let site = host::site().unwrap_or_else(|| data.site());
        let link = parcel.link(&site);
        let from = link.as_ref().is_err_and(|problem| problem.code == Code::Limit).then(String::new);
        Self { parcel, data, site, from, link, is_copied: false }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let mut has_changed = false;
        if let Some(from) = &mut self.from {
            ui.label("This mod is too large to travel inside a link. Put its zip on the web, and the link fetches it.");
            has_changed |= text_field(ui, from, "The zip's address").changed();
            for other in self.parcel.companions() {
                ui.label(format!("Whoever opens it must have installed {}.", other.title()));
            }
        }
        if host::site().is_none() {
            has_changed |= text_field(ui, &mut self.site, "The address of a site that has Sandtable").changed();
        }
        if has_changed {
            let (parcel, site) = (&self.parcel, &self.site);
            self.link = self.from.as_ref().map_or_else(|| parcel.link(site), |from| parcel.link_from(site, from));
            self.is_copied = false;
        }
        let link = match &self.link {
            Ok(link) => link,
            Err(_) if self.from.as_ref().is_some_and(|from| from.trim().is_empty()) => return,
            Err(failure) => return problem(ui, failure),
        };
        // Some pages may not use the clipboard, but the keys that copy a selection always work.
        ui.add(TextEdit::singleline(&mut link.as_str()).desired_width(f32::INFINITY)).accessible_name("The link");
        ui.horizontal_wrapped(|ui| {
            if ui.add(main_button(ui, "Copy the link")).clicked() {
                ui.ctx().copy_text(link.clone());
                // It is only a convenience.
                let _ = host::site().is_none().then(|| self.data.remember_site(&self.site));
                self.is_copied = true;
            }
            match (self.is_copied, self.site.trim().is_empty()) {
                (true, _) => ui.colored_label(Palette::of(ui).good, "Copied. Paste it into a message."),
                (_, true) => ui.weak("With no site, your friend pastes it into File > Open."),
                _ => ui.weak("Your friend can play it at once, or make it their own."),
            }
        });
        if link.len() > SHORT_LINK {
            ui.weak(format!("It has {} characters, which suits mail better than chat.", link.len()));
        }
    }
}
