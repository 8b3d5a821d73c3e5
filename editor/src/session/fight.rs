//! A battle that can always be shown: a step or an edit counts only if its result can be viewed.

use std::sync::Arc;

use sandtable::{Battle, Command, Event, Game, Outcome, Seed};

use super::Scene;

/// A step passes over at most this many actions in which nothing happens.
const MOST_QUIET_ACTIONS: usize = 100;

#[derive(Clone)]
pub struct Fight {
    pub battle: Battle,
    pub scene: Arc<Scene>,
}

impl Fight {
    pub fn start(game: &Game, scenario: &str, seed: Option<&str>) -> Outcome<Self> {
        Self::of(game.start(scenario, seed.map(Seed::from))?, Vec::new())
    }

    /// The battle after the next thing that there is to tell of.
    pub fn stepped(&self) -> Outcome<Self> {
        let (mut battle, mut events) = (self.battle.clone(), Vec::new());
        for _ in 0..MOST_QUIET_ACTIONS {
            if !events.is_empty() || battle.ending().is_some() {
                break;
            }
            events = battle.apply(&Command::Advance)?;
        }
        Self::of(battle, events)
    }

    /// The same position under new content.
    pub fn edited(&self, game: &Game) -> Outcome<Self> {
        let mut battle = self.battle.clone();
        let events = battle.edit(game)?;
        Self::of(battle, events)
    }

    fn of(battle: Battle, events: Vec<Event>) -> Outcome<Self> {
        let (scenario, seed) = (battle.scenario().to_owned(), battle.seed().to_string());
        let scene = Arc::new(Scene { scenario, seed, view: battle.view(None)?, events });
        Ok(Self { battle, scene })
    }
}
