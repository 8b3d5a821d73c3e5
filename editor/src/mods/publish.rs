//! "Publish as a web site": the open game, with a player of its own.

use std::path::PathBuf;

use authoring::Setup;
use content::pack::free_name;
use eframe::egui::{Context, Label, Ui};
use exchange::sharing::Published;
use platform::{host, storage};

use super::job::Task;
use super::report::JobReport;
use crate::dialogs::{Dialog, FOLDER, PathField, Verdict, buttons};
use crate::scope::Scope;
use crate::theme::Palette;
use crate::widgets::{heading, main_button};

#[derive(Default)]
pub struct Publish {
    /// Where the site goes, and where the player is. `None` until the dialog is first shown.
    paths: Option<[PathField; 2]>,
    task: Task<Published>,
    published: Option<Published>,
    report: JobReport,
}

impl Publish {
    fn start(&mut self, context: &Context, setup: &Setup, [folder, player]: [PathBuf; 2]) {
        let (Some(own), others) = (setup.own.clone(), setup.packs.clone()) else { return };
        self.report = JobReport::default();
        self.task = Task::start(context, &setup.home.clone().unwrap_or(own.clone()), move |data| {
            let parcel = data.parcel(&own.display().to_string(), &others)?;
            data.publish(&parcel, &player.display().to_string(), &folder)
        });
    }
}

impl Dialog for Publish {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some((scope, id)) = scope.and_then(|scope| Some((scope, scope.state.own()?))) else {
            return Verdict::Cancelled;
        };
        if let Some(done) = self.task.take() {
            (self.published, self.report) = done;
            self.published.iter().for_each(|site| host::hand_over(&site.zip));
        }
        heading(ui, "Publish as a web site");
        if let Some(site) = &self.published {
            ui.colored_label(Palette::of(ui).good, format!("The site of {} is ready.", site.title));
            let place =
                host::outbox().map_or(site.zip.display().to_string(), |_| "Its zip is in your downloads.".into());
            ui.add(Label::new(place).selectable(true));
            ui.label("Upload the zip to a host such as itch.io, or put the files in it on any web site.");
            return if ui.add(main_button(ui, "Close")).clicked() { Verdict::Cancelled } else { Verdict::Undecided };
        }
        ui.label("Visitors go straight into your game, in their browser, with nothing to install.");
        let [folder, player] = self.paths.get_or_insert_with(|| {
            let name = format!("{id}-site");
            let folder = host::outbox().map(|outbox| free_name(&outbox.join(&name)));
            let player = host::site().map(PathBuf::from).or(storage::player_folder().filter(|it| storage::exists(it)));
            [folder.unwrap_or(scope.settings.workshop().join(name)), player.unwrap_or_default()]
                .map(|path| PathField::at(&path))
        });
        if host::outbox().is_none() {
            ui.strong("Where does it go?");
            folder.show(ui, "Folder", &[FOLDER]);
            ui.strong("Where is the web player?");
            player.show(ui, "The folder web of a download, or a Sandtable site's address", &[FOLDER]);
        }
        let is_saved = scope.state.unsaved().is_empty();
        if !is_saved {
            ui.colored_label(Palette::of(ui).warning, "Save what you have typed in Source first.");
        }
        let is_ready = is_saved && scope.session.is_settled() && !self.task.is_under_way();
        let paths = folder.path().zip(player.path()).filter(|_| is_ready);
        if self.task.is_under_way() {
            self.task.show(ui);
        }
        self.report.show(ui);
        let context = ui.ctx().clone();
        let start = paths.map(|paths| {
            move || {
                self.start(&context, &scope.state.setup, paths.into());
                Verdict::Undecided
            }
        });
        buttons(ui, "Publish", None, start)
    }

    fn is_busy(&self) -> bool {
        self.task.is_under_way()
    }
}
