//! Work on the data folder, which is done in the background.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use content::diagnostic::Outcome;
use eframe::egui::{Context, ProgressBar, Ui};
use exchange::sharing::{DataFolder, DownloadProgress, Downloader, Holdings, Receipt, Review};

use super::report::{JobReport, size};
use crate::background::BackgroundTask;
use crate::theme::LIST_WIDTH;

/// One piece of work, with how far it has got. It is called off when it is dropped.
pub struct Task<T> {
    task: BackgroundTask<(Option<T>, JobReport)>,
    progress: Arc<Mutex<Option<DownloadProgress>>>,
    downloader: Downloader,
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { task: BackgroundTask::default(), progress: Arc::default(), downloader: Downloader::default() }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.downloader.is_stopped.store(true, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn start(
        context: &Context,
        home: &Path,
        work: impl FnOnce(&mut DataFolder) -> Outcome<T> + Clone + Send + 'static,
    ) -> Self {
        let (mut downloader, progress) = (Downloader::default(), Arc::new(Mutex::new(None)));
        let (latest, window) = (progress.clone(), context.clone());
        downloader.listener = Arc::new(move |step| {
            latest.lock().into_iter().for_each(|mut latest| *latest = Some(step.clone()));
            window.request_repaint();
        });
        let (home, shared) = (home.to_owned(), downloader.clone());
        let task = BackgroundTask::fetching(context, move || {
            let mut data = DataFolder::new(&home);
            data.downloader = shared.clone();
            let result = work.clone()(&mut data).map_err(|problem| data.diagnostics.push(*problem)).ok();
            (result, JobReport::of(data.diagnostics))
        });
        Self { task, progress, downloader }
    }

    pub fn is_under_way(&self) -> bool {
        self.task.is_under_way()
    }

    pub fn take(&mut self) -> Option<(Option<T>, JobReport)> {
        self.task.take()
    }

    pub fn show(&self, ui: &mut Ui) {
        let (words, share) = match self.progress.lock().ok().and_then(|progress| progress.clone()) {
            _ if self.downloader.is_stopped.load(Ordering::Relaxed) => return drop(ui.weak("Stopping…")),
            None => return drop(ui.weak("Working…")),
            Some(DownloadProgress::Checking(name)) => return drop(ui.weak(format!("Checking {name}…"))),
            Some(DownloadProgress::Waiting) => ("Waiting for another install to finish".into(), None),
            Some(DownloadProgress::Retrying(reason)) => (format!("Trying again: {reason}"), None),
            Some(DownloadProgress::Fetching { name, done, total }) => {
                let whole = total.map(|total| format!(" of {}", size(total))).unwrap_or_default();
                (
                    format!("Fetching {name}: {}{whole}", size(done)),
                    total.map(|total| done as f32 / total.max(1) as f32),
                )
            }
        };
        ui.label(words);
        ui.horizontal(|ui| {
            share.into_iter().for_each(|share| drop(ui.add(ProgressBar::new(share).desired_width(LIST_WIDTH))));
            if ui.button("Stop").clicked() {
                self.downloader.is_stopped.store(true, Ordering::Relaxed);
            }
        });
    }
}

#[derive(Clone)]
pub enum Job {
    /// Only reads what there is.
    Look,
    /// With whether the links in a set may be followed.
    Install(Vec<String>, bool),
    Update(Vec<String>),
    Remove(String),
    AddIndex(String),
    RemoveIndex(String),
    /// Gives the set of this name these mods. Without any, it is forgotten.
    EditSet(String, Vec<String>),
    UpdateSet(String),
    /// Into this folder.
    ExportSet(String, PathBuf),
    /// Against an older version, or else what it depends on.
    Compare(Option<String>, String),
}

/// How things stand after a job.
#[derive(Default)]
pub struct Done {
    pub lines: Vec<String>,
    pub has_installed: bool,
    /// Files for the user to send on.
    pub written: Vec<PathBuf>,
    /// The same job, with leave to follow the links that it asked for.
    pub retry: Option<Job>,
    pub news: Option<String>,
    pub holdings: Holdings,
    pub set: Option<String>,
    pub review: Option<Review>,
}

impl Job {
    /// `set` is the one that is shown. A failure goes among the data folder's diagnostics.
    pub fn run(self, data: &mut DataFolder, set: Option<String>) -> Done {
        let mut done = Done { set, ..Done::default() };
        let result = self.perform(data, &mut done);
        let holdings = data.holdings().map(|holdings| done.holdings = holdings);
        data.diagnostics.extend(result.and(holdings).err().map(|problem| *problem));
        done.set = done.set.or_else(|| done.holdings.sets.first().map(|set| set.name.clone()));
        let set = done.holdings.sets.iter().find(|set| Some(&set.name) == done.set.as_ref());
        done.review = set.and_then(|set| data.review_set(&set.name).ok());
        done
    }

    fn perform(self, data: &mut DataFolder, done: &mut Done) -> Outcome<()> {
        let told = |receipt: Receipt| Some(receipt.lines()).filter(|lines| !lines.is_empty());
        match self {
            Self::Look => {}
            Self::Install(names, follows_links) => {
                data.follows_links = follows_links;
                let receipt = data.install(&names);
                done.retry = data.lacks_leave().then_some(Self::Install(names, true));
                let receipt = receipt?;
                done.set = receipt.sets.first().map(|set| set.name.clone()).or(done.set.take());
                let is_new = receipt.sets.is_empty() && receipt.changes.iter().any(|change| change.from.is_none());
                (done.lines, done.has_installed) = (receipt.lines(), true);
                done.lines.extend(
                    is_new.then(|| "Under Installed, press its Play, or tick it to play it with other mods.".into()),
                );
            }
            Self::Update(ids) => done.lines = told(data.update(&ids)?).unwrap_or(vec!["No update was found.".into()]),
            Self::Remove(id) => done.lines = data.remove(&[id])?.lines(),
            Self::AddIndex(address) => done.lines.push(format!("Added {}", data.add_index(&address)?.0)),
            Self::RemoveIndex(address) => {
                done.lines
                    .push(format!("Removed {}. What came from it stays installed.", data.remove_index(&address)?));
            }
            Self::EditSet(name, packs) => {
                done.set = Some(data.edit_set(&name, &packs)?.name).filter(|_| !packs.is_empty());
            }
            Self::UpdateSet(name) => drop(data.update_set(&name)?),
            Self::ExportSet(name, folder) => {
                let (set, files) = data.export_set(&name, &folder.join(""), true)?;
                done.lines.push(format!("Wrote the set to {}", folder.display()));
                done.written = files;
                done.lines.push(match set.unlinked().next() {
                    Some(_) => {
                        format!("Send all of that folder. Your friend drops {} on this window.", set.file_name())
                    }
                    None => format!("Send just {}. Your friend drops it on this window.", set.file_name()),
                });
            }
            Self::Compare(old, new) => done.news = Some(data.diff(old.as_deref(), &new, &[])?.text()),
        }
        Ok(())
    }
}
