//! A campaign as a file holds it: its progress, its battle's state, and the text of its packs.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use battle::story::is_value;
use battle::{Audit, COUNT, Seed, damaged};
use content::Json;
use content::diagnostic::{Code, Diagnostic, Outcome, Source};
use content::limits::PIECES;
use content::pack::Name;
use platform::storage;
use serde::{Deserialize, Serialize};

use super::progress::{CampaignState, Progress};
use super::storing::Kept;
use super::{Campaign, Stage};
use crate::document::{self, CAMPAIGN};
use crate::snapshot::Snapshot;
use crate::{Battle, Game, Loaded, Loader, Selection};

#[derive(Serialize, Deserialize)]
struct StoredCampaign {
    kind: String,
    format: u32,
    release: String,
    progress: Progress,
    /// Of the battle that is being fought, if one is.
    seed: Option<Seed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<Arc<Json>>,
    content: Snapshot,
    /// It is read again, with its places, when the engine is known.
    #[serde(skip_deserializing)]
    state: Option<Json>,
}

impl Campaign {
    /// Writes it whole or not at all. It replaces an earlier campaign, but no other file.
    pub fn write(&self, path: &Path) -> Outcome<()> {
        let source = self.source()?;
        if storage::exists(path) && !storage::is_file(path) {
            CAMPAIGN.in_the_way(path)
        } else {
            CAMPAIGN.write(path, source.text())
        }
    }

    /// The text of its file.
    pub(super) fn source(&self) -> Outcome<Arc<Source>> {
        let stored = StoredCampaign {
            kind: CAMPAIGN.kind.into(),
            format: CAMPAIGN.format,
            release: env!("CARGO_PKG_VERSION").into(),
            progress: self.progress.clone(),
            seed: self.battle.as_ref().map(|battle| battle.seed().clone()),
            note: self.battle.as_ref().and_then(|battle| battle.note.clone()),
            content: Snapshot::of(&self.game),
            state: self.battle.as_ref().map(|battle| battle.any_battle().saved()),
        };
        let source = Source::new("the campaign", serde_json::to_string(&stored).unwrap_or_default() + "\n");
        // A script can make a number too large for a file. That must not cost the file that is there.
        let unfit = |problem: Box<Diagnostic>| {
            Diagnostic::error(Code::BadSave, format!("this campaign cannot be saved as it stands: {}", problem.message))
        };
        self.battle.iter().try_for_each(|battle| battle.clone().restored(&source).map(drop)).map_err(unfit)?;
        Ok(source)
    }

    /// It changes with whatever the player does.
    pub(super) fn position(&self) -> u64 {
        let state = self.battle.as_ref().map(|battle| battle.any_battle().saved());
        content::number::digest(&serde_json::to_vec(&(&self.progress, state)).unwrap_or_default())
    }

    /// Reads one of this or an earlier format, under its own copy of its packs. [`Self::edit`] moves it to newer ones.
    pub fn read(path: &Path) -> Outcome<Self> {
        let source = document::read(path)?;
        let StoredCampaign { progress, seed, note, content, .. } = CAMPAIGN.parse(&source)?;
        let in_copy = |mut problem: Box<Diagnostic>| {
            problem.message = format!("in the packs inside `{}`, {}", source.name(), problem.message);
            problem
        };
        let mut campaign = Self::of(content.load(&mut Loader::default()).map_err(in_copy)?, progress);
        campaign.audit()?;
        if campaign.stage() == Stage::Battle {
            let Some(scenario) = campaign.scenario() else { return damaged("it is fighting an interlude") };
            let opening = if campaign.changes_its_scenario() {
                campaign.start_battle()
            } else {
                campaign.game.start(scenario, seed)
            };
            campaign.battle = Some(Battle::restored(opening?, &source)?);
            campaign.battle.iter_mut().for_each(|battle| battle.note.clone_from(&note));
        }
        campaign.kept = Kept::of_file(path.to_owned(), source, campaign.position());
        Ok(campaign)
    }

    /// Whether a file says that it holds a campaign.
    #[doc(hidden)]
    pub fn is_in(path: &Path) -> bool {
        storage::is_file(path) && document::read(path).is_ok_and(|source| CAMPAIGN.claims(source.text()))
    }

    /// The id of the campaign in a file, without loading its packs.
    pub(super) fn id_in(path: &Path) -> Outcome<Name> {
        Ok(Self::progress_in(&document::read(path)?)?.campaign)
    }

    pub(super) fn progress_in(source: &Arc<Source>) -> Outcome<Progress> {
        Ok(CAMPAIGN.parse::<StoredCampaign>(source)?.progress)
    }

    /// Its packs, with the selection's in place of them or after them.
    #[doc(hidden)]
    pub fn load_with(&self, newer: &Selection) -> Loaded {
        Snapshot::of(&self.game).load_with(&self.game, newer)
    }

    /// Checks all that the other methods take for granted.
    pub(super) fn audit(&self) -> Outcome<()> {
        self.whereabouts().map(drop).or_else(|problem| damaged(problem.message))?;
        self.audit_war()?;
        [&self.progress.now]
            .into_iter()
            .chain(&self.progress.before)
            .try_for_each(|state| audit_standing(&self.game, state))
    }
}

fn audit_standing(game: &Game, standing: &CampaignState) -> Outcome<()> {
    let audit = Audit("the campaign");
    audit.that(standing.variables.0.values().all(is_value), "has a variable of no known type")?;
    audit.within("roster", standing.roster.len(), 0..=PIECES)?;
    audit.within("bought", standing.bought, 0..=COUNT.end().unsigned_abs())?;
    let mut keys = BTreeSet::new();
    standing.roster.iter().try_for_each(|member| {
        Audit(format!("member `{}`", member.key))
            .that(keys.insert(&member.key), "needs a kebab-case key of its own")?;
        member.audit(game)
    })
}
