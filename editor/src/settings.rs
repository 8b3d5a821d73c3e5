//! What the editor remembers between runs, in one file of the data folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use content::diagnostic::Outcome;
use content::pack::{FileAsRead, LARGEST_FILE, alone_in};
use eframe::egui::ThemePreference;
use platform::storage::{self, absolute};
use serde::{Deserialize, Serialize};

const FILE: &str = "editor.json";
const MOST_RECENT: usize = 8;
const ZOOMS: [f32; 9] = [0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub theme: ThemePreference,
    pub zoom: f32,
    /// Whether sides are drawn in the theme's colours rather than their packs'.
    pub has_safe_colours: bool,
    /// The code of the language that battles are told in, where the packs have it.
    pub language: Option<String>,
    /// The name of the player whose saves and campaigns are shown.
    pub profile: Option<String>,
    pub play: crate::preferences::Preferences,
    /// Folders and zips, the latest first.
    pub recent: Vec<PathBuf>,
    /// For each mod that was started here of a zip or a folder, those, which could not be found by their ids.
    pub bases: BTreeMap<PathBuf, Vec<String>>,
    /// Where the last new pack was put.
    pub workshop: Option<PathBuf>,
    /// Whether ids, symbols and lines of files are shown beside names.
    pub shows_ids: bool,
    /// For each pack, where the user was in it. Only the workbench reads them.
    pub places: BTreeMap<String, serde_json::Value>,
    /// Only the dock reads it, so that a layout from another release costs no other setting.
    pub layout: serde_json::Value,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemePreference::System,
            zoom: 1.0,
            has_safe_colours: false,
            language: None,
            profile: None,
            play: Default::default(),
            recent: Vec::new(),
            bases: BTreeMap::new(),
            workshop: None,
            shows_ids: false,
            places: BTreeMap::new(),
            layout: serde_json::Value::Null,
        }
    }
}

impl Settings {
    /// A file that is missing or damaged gives the defaults.
    pub fn read(home: &Path) -> Self {
        let bytes = content::pack::read_bytes(&home.join(FILE), LARGEST_FILE).unwrap_or_default();
        let mut settings: Self = serde_json::from_slice(&bytes).unwrap_or_default();
        settings.zoom_by(0);
        settings
    }

    /// Writes what has changed since they were `before`. The rest stays as another window may have left it.
    pub fn write(&self, before: &Self, home: &Path) -> Outcome<()> {
        alone_in(home, || {
            let mut file = FileAsRead::read(&home.join(FILE), LARGEST_FILE)?;
            let theirs: Self = serde_json::from_slice(file.bytes().unwrap_or_default()).unwrap_or_default();
            let mut mine = self.clone();
            let is_news = |pack: &&PathBuf| !before.recent.contains(pack) && !self.recent.contains(pack);
            mine.recent.splice(
                self.recent.len().min(1)..self.recent.len().min(1),
                theirs.recent.iter().filter(is_news).cloned(),
            );
            mine.recent.truncate(MOST_RECENT);
            mine.bases = theirs.bases.clone().into_iter().chain(mine.bases).collect();
            let moved = self.places.clone().into_iter().filter(|(pack, place)| before.places.get(pack) != Some(place));
            mine.places = theirs.places.clone().into_iter().chain(moved).collect();
            let [mine, before, mut merged] = [&mine, before, &theirs].map(|settings| serde_json::json!(settings));
            for (name, value) in
                mine.as_object().into_iter().flatten().filter(|(name, value)| before.get(name) != Some(value))
            {
                merged.as_object_mut().map(|merged| merged.insert(name.clone(), value.clone()));
            }
            file.replace(format!("{merged:#}").as_bytes())
        })
    }

    pub fn remember_bases(&mut self, pack: &Path, bases: &[String]) {
        let paths = bases.iter().map(Path::new).filter(|path| storage::exists(path));
        let paths: Vec<String> = paths.map(|path| absolute(path).display().to_string()).collect();
        self.bases.extend((!paths.is_empty()).then(|| (absolute(pack), paths)));
    }

    pub fn bases_of(&self, pack: &Path) -> Vec<String> {
        self.bases.get(&absolute(pack)).cloned().unwrap_or_default()
    }

    pub fn remember(&mut self, pack: &Path) {
        let pack = absolute(pack);
        self.recent.retain(|known| *known != pack);
        self.recent.insert(0, pack);
        self.recent.truncate(MOST_RECENT);
    }

    /// The folder to offer for a new pack.
    pub fn workshop(&self) -> PathBuf {
        let usual = || Some(storage::documents_folder()?.join("Sandtable"));
        self.workshop.clone().or_else(usual).unwrap_or_default()
    }

    pub fn zoom_by(&mut self, steps: isize) {
        let place = ZOOMS.iter().rposition(|&zoom| zoom <= self.zoom).unwrap_or(0);
        self.zoom = ZOOMS.get(place.saturating_add_signed(steps)).copied().unwrap_or(self.zoom);
    }
}
