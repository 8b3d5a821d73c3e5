//! Keeps a campaign in a profile, whose progress never goes back unless the player begins again.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use content::diagnostic::{Outcome, Source};
use content::pack::{FileAsRead, LARGEST_FILE, alone_in};

use super::{Autosaves, Campaign, Profile};
use crate::document::{self, CAMPAIGN};

/// What a campaign knows of the files that hold it. Its clones are the same game, so they share this.
#[derive(Default)]
pub(super) struct Kept {
    /// The file that it was read from or was last the profile's progress in, as it was then. `None` if it is new.
    file: Option<(PathBuf, Arc<Source>)>,
    /// Its [position](Campaign::position) when it was read or last kept.
    position: u64,
    /// Where it is kept while the profile's progress is another game's.
    aside: Option<Autosaves>,
}

impl Kept {
    pub fn of_file(path: PathBuf, source: Arc<Source>, position: u64) -> Arc<Mutex<Self>> {
        Arc::new(Mutex::new(Self { file: Some((path, source)), position, aside: None }))
    }
}

impl Campaign {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The autosave that [`Profile::store`] has put it in, if the profile's progress is that of another game.
    pub fn autosave(&self) -> Option<PathBuf> {
        Some(self.kept().aside.as_ref()?.path()?.to_owned())
    }
}

impl Profile {
    /// Keeps a campaign as the profile's progress in it, if it goes on from that progress, has been begun anew, or has
    /// come further. Otherwise it is kept as an [autosave](Campaign::autosave), as is any progress of another game
    /// that it takes the place of.
    pub fn store(&self, campaign: &Campaign) -> Outcome<()> {
        let (source, position, path) = (campaign.source()?, campaign.position(), self.file_of(campaign.id()));
        let (bytes, kept) = (source.text().as_bytes(), &mut *campaign.kept());
        alone_in(self.folder(), || {
            let mut progress = FileAsRead::read(&path, LARGEST_FILE)?;
            let is_known = |old: &Arc<Source>| kept.file.as_ref().is_some_and(|(_, known)| known.text() == old.text());
            if let Some(other) = document::text_of(&progress).filter(|old| !is_known(old)) {
                if let Some((origin, known)) = &kept.file {
                    if position == kept.position {
                        return Ok(());
                    }
                    let aside =
                        kept.aside.get_or_insert_with(|| Autosaves::after_text(self, origin, known.text(), None));
                    let won = |other| Campaign::progress_in(other).map(|progress| progress.headway());
                    // Progress that cannot be read may be a later release's, and further on.
                    if CAMPAIGN.claims(other.text()) && !won(&other).is_ok_and(|won| won < campaign.progress.headway())
                    {
                        aside.keep_bytes(self, campaign.id(), bytes, None)?;
                        kept.position = position;
                        return Ok(());
                    }
                }
                Autosaves::default().keep_bytes(self, campaign.id(), progress.bytes().unwrap_or_default(), None)?;
            }
            progress.replace(bytes)?;
            kept.aside.take().iter_mut().for_each(Autosaves::clear);
            (kept.file, kept.position) = (Some((path.clone(), source.clone())), position);
            Ok(())
        })
    }
}
