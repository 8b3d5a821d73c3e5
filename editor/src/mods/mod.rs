//! The Mods window, where packs are installed and switched on, and the dialog that sends one's own to others.

mod browse;
mod installed;
mod invitation;
mod job;
mod link;
mod publish;
mod report;
mod set;
mod share;

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Context, Id, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};
use exchange::sharing::{Holdings, IndexedPack, ModSet, Review};

pub use self::invitation::Invitation;
use self::job::{Done, Job, Task};
pub use self::publish::Publish;
use self::report::JobReport;
pub use self::share::Share;
use crate::command::Command;
use crate::dialogs::{Dialog, PathField, Verdict};
use crate::form::from_right;
use crate::scope::Scope;
use crate::theme::{FOOTER_HEIGHT, GAP, Palette};
use crate::widgets::heading;

const LARGEST: eframe::egui::Vec2 = vec2(1120.0, 760.0);
const LAST_SET: &str = "the set of mods that was last shown";

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Installed,
    Browse,
}

/// What a part of the window asks for.
enum ModsRequest {
    Do(Job),
    Show(Tab),
    /// By its name, which need not be saved yet.
    ChooseSet(String),
    Leave(Command),
}

/// All that the window's parts may read.
#[derive(Default)]
struct ModsScope {
    holdings: Holdings,
    /// What the indexes have.
    found: Vec<IndexedPack>,
    /// Why some index could not be read.
    index_trouble: JobReport,
    /// The name of the set that ticks go into.
    set: Option<String>,
    review: Option<Review>,
    /// The folder to offer for a set's files.
    workshop: PathBuf,
}

impl ModsScope {
    fn set(&self) -> Option<&ModSet> {
        self.holdings.sets.iter().find(|set| Some(&set.name) == self.set.as_ref())
    }
}

pub struct Mods {
    home: PathBuf,
    mods: ModsScope,
    tab: Tab,
    task: Task<Done>,
    /// Indexes are read apart from the rest, so that a slow one holds nothing up.
    browsing: Task<Vec<IndexedPack>>,
    report: JobReport,
    /// What a pack changes, while that is shown in place of the list.
    news: Option<String>,
    installed: installed::List,
    browse: browse::List,
    panel: set::Panel,
    source: PathField,
}

impl Mods {
    /// Installs `files` at once.
    pub fn new(context: &Context, home: &Path, workshop: PathBuf, files: &[PathBuf]) -> Self {
        let set = context.data(|data| data.get_temp(Id::unique(LAST_SET)));
        let mut mods = Self {
            home: home.to_owned(),
            mods: ModsScope { set, workshop, ..ModsScope::default() },
            tab: Tab::Installed,
            task: Task::default(),
            browsing: Task::default(),
            report: JobReport::default(),
            news: None,
            installed: Default::default(),
            browse: Default::default(),
            panel: Default::default(),
            source: PathField::at(Path::new("")),
        };
        let names: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
        mods.start(context, if names.is_empty() { Job::Look } else { Job::Install(names, false) });
        mods
    }

    fn start(&mut self, context: &Context, job: Job) {
        let (set, shown) = (self.mods.set.clone(), self.mods.holdings.sets.clone());
        // Files that are dropped on the window are installed before any set has been shown, and replace none.
        let shown = Some(shown).filter(|_| !matches!(job, Job::Install(..)));
        self.report = JobReport::default();
        self.task = Task::start(context, &self.home, move |data| {
            data.shown_sets = shown;
            Ok(job.run(data, set))
        });
    }

    fn browse(&mut self, context: &Context) {
        self.browsing = Task::start(context, &self.home, |data| data.search(&[]));
    }

    fn receive(&mut self, context: &Context) {
        if let Some((Some(done), mut report)) = self.task.take() {
            let has_new_indexes = done.holdings.indexes != self.mods.holdings.indexes;
            done.written.iter().for_each(|file| platform::host::hand_over(file));
            if done.has_installed {
                self.source = PathField::at(Path::new(""));
            }
            (report.lines, report.retry) = (done.lines, done.retry);
            (self.mods.holdings, self.mods.set, self.mods.review) = (done.holdings, done.set, done.review);
            (self.report, self.news) = (report, done.news);
            if let Some(set) = &self.mods.set {
                context.data_mut(|data| data.insert_temp(Id::unique(LAST_SET), set.clone()));
            }
            if has_new_indexes {
                self.browse.address.clear();
                self.browse(context);
            }
        }
        if let Some((found, report)) = self.browsing.take() {
            (self.mods.found, self.mods.index_trouble) = (found.unwrap_or_default(), report);
        }
        for found in &mut self.mods.found {
            found.installed = self.mods.holdings.packs.get(&found.release.id).map(|pack| pack.release.version.clone());
        }
    }

    fn header(&mut self, ui: &mut Ui) -> bool {
        heading(ui, "Mods");
        ui.add_space(2.0 * GAP);
        for (tab, name) in [(Tab::Installed, "Installed"), (Tab::Browse, "Get more")] {
            if ui.selectable_label(self.tab == tab && self.news.is_none(), name).clicked() {
                (self.tab, self.news) = (tab, None);
            }
        }
        from_right(ui, |ui| ui.button("Close").clicked())
    }

    fn list(&mut self, ui: &mut Ui) -> Option<ModsRequest> {
        if let Some(news) = &self.news {
            let is_done = ui.button("Back").clicked();
            ScrollArea::vertical().id_salt("news").auto_shrink(false).show(ui, |ui| report::notes(ui, news));
            return is_done.then_some(ModsRequest::Show(self.tab));
        }
        match self.tab {
            Tab::Installed => installed::source(ui, &mut self.source).or(self.installed.show(ui, &self.mods)),
            Tab::Browse => {
                let (request, is_stale) = self.browse.show(ui, &self.mods, self.browsing.is_under_way());
                if is_stale {
                    self.browse(ui.ctx());
                }
                request
            }
        }
    }

    fn footer(&mut self, ui: &mut Ui) -> Option<ModsRequest> {
        if self.task.is_under_way() {
            self.task.show(ui);
            return None;
        }
        ScrollArea::vertical().id_salt("report").auto_shrink(false).show(ui, |ui| self.report.show(ui)).inner
    }
}

impl Dialog for Mods {
    fn show(&mut self, ui: &mut Ui, _: Option<Scope<'_>>) -> Verdict {
        self.receive(ui.ctx());
        let size = (ui.ctx().content_rect().size() - vec2(8.0 * GAP, 8.0 * GAP)).min(LARGEST);
        let whole = ui.allocate_space(size).1;
        let (top, rest) = whole.split_top_bottom_at_y(whole.top() + 4.5 * GAP);
        let (body, bottom) = rest.split_top_bottom_at_y(rest.bottom() - FOOTER_HEIGHT);
        let (left, right) = body.split_left_right_at_fraction(0.56);
        let (line, is_busy) = ((1.0, Palette::of(ui).line), self.task.is_under_way());
        ui.painter().hline(whole.x_range(), body.top(), line);
        ui.painter().hline(whole.x_range(), body.bottom(), line);
        ui.painter().vline(right.left(), body.y_range(), line);
        let part = |ui: &mut Ui, name: &str, rect: Rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        let inset = |rect: Rect| rect.shrink2(vec2(0.0, 1.5 * GAP));
        let mut header = part(ui, "header", top.with_max_y(top.bottom() - GAP));
        let is_closed = header.with_layout(Layout::left_to_right(Align::Center), |ui| self.header(ui)).inner;
        let mut list = part(ui, "list", inset(left).with_max_x(left.right() - 2.0 * GAP));
        let mut panel = part(ui, "set", inset(right).with_min_x(right.left() + 2.0 * GAP));
        if is_busy {
            [&mut list, &mut panel].into_iter().for_each(|ui| {
                ui.disable();
                ui.set_opacity(1.0);
            });
        }
        let request = self.list(&mut list).or(self.panel.show(&mut panel, &self.mods));
        match request.or(self.footer(&mut part(ui, "footer", bottom.with_min_y(bottom.top() + GAP)))) {
            Some(ModsRequest::Do(job)) => self.start(ui.ctx(), job),
            Some(ModsRequest::Show(tab)) => (self.tab, self.news) = (tab, None),
            Some(ModsRequest::ChooseSet(name)) => {
                self.mods.set = Some(name);
                self.start(ui.ctx(), Job::Look);
            }
            Some(ModsRequest::Leave(command)) => return command.into(),
            None if is_closed => return Verdict::Cancelled,
            None => {}
        }
        Verdict::Undecided
    }

    fn is_busy(&self) -> bool {
        self.task.is_under_way()
    }
}
