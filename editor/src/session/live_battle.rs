//! A battle that can always be shown: a step or an edit counts only if its result can be viewed.

use std::sync::Arc;

use battle::{Command, Event, Seed};
use content::diagnostic::Outcome;
use game::{Battle, Game, SideQueries};

use super::people::{People, WaitingFor};
use super::stretch::{Advance, Stretch};
use super::{Scene, Trail};

#[derive(Clone)]
pub struct LiveBattle {
    pub battle: Battle,
    pub scene: Arc<Scene>,
    /// Without one, the computer plays every side and everything is shown.
    pub people: Option<People>,
}

impl LiveBattle {
    pub fn start(game: &Game, scenario: &str, seed: Option<&str>) -> Outcome<Self> {
        Self::held(game.start(scenario, seed.map(Seed::from))?, &[])
    }

    /// With people on these sides.
    pub fn held(mut battle: Battle, sides: &[usize]) -> Outcome<Self> {
        battle.set_held(sides);
        let (people, trail) = (People::new(&battle, sides), Trail::from(&battle));
        Self::of(battle, Vec::new(), people, trail)
    }

    pub fn stance(&self) -> Option<WaitingFor> {
        Some(self.people.as_ref()?.stance(&self.battle))
    }

    /// Its next step, for the computer to play.
    pub fn advance(&self, is_at_once: bool) -> Advance {
        let (viewer, held) = self.people.as_ref().map(|people| (people.side, people.held())).unzip();
        Advance {
            battle: self.battle.clone(),
            viewer,
            held: held.unwrap_or_default(),
            is_whole: is_at_once && viewer.is_some(),
        }
    }

    pub fn stepped(&self, Stretch { battle, events, actions, .. }: Stretch) -> Outcome<Self> {
        let (mut people, mut trail) = (self.people.clone(), self.scene.trail.clone());
        (0..actions).for_each(|_| trail.command(&Command::Advance));
        people.iter_mut().for_each(People::advance);
        Self::of(battle, events, people, trail)
    }

    /// The battle after a person's commands. Once one is done, a surprise that spoils the rest is no failure.
    pub fn given(&self, commands: &[Command]) -> Outcome<Self> {
        let (mut battle, mut people, mut events) = (self.battle.clone(), self.people.clone(), Vec::new());
        let mut trail = self.scene.trail.clone();
        people.iter_mut().for_each(People::close_recap);
        let is_planned = SideQueries::new(battle.clone(), 0).is_planned();
        for (place, command) in commands.iter().enumerate() {
            people
                .iter_mut()
                .filter(|_| *command == Command::EndTurn)
                .for_each(|people| people.finish(&battle, is_planned));
            match (*command != Command::EndTurn || !is_planned).then(|| battle.apply(command)) {
                Some(Err(problem)) if place > 0 && problem.code == content::diagnostic::Code::IllegalCommand => break,
                Some(applied) => {
                    events.extend(applied?);
                    trail.command(command);
                }
                None => {}
            }
        }
        // A turn can also pass by itself, once its unit can do no more or a special has ended it.
        if events.iter().any(|event| matches!(event.kind.as_str(), "side-turn" | "unit-turn")) {
            people.iter_mut().for_each(|people| people.finish(&battle, false));
        }
        Self::of(battle, events, people, trail)
    }

    /// The battle after one of its scenario's events. No command leads there, so a recording of it starts afresh.
    pub fn after_event(&self, key: &str) -> Outcome<Self> {
        let mut battle = self.battle.clone();
        let (events, trail) = (battle.run_event(key)?, Trail::from(&battle));
        Self::of(battle, events, self.people.clone(), trail)
    }

    /// The same position, through the eyes of the person who is awaited. They watch a planned turn as their side saw it.
    pub fn handed_over(&self) -> Outcome<Self> {
        let mut people = self.people.clone();
        people.iter_mut().for_each(|people| people.side = people.awaited(&self.battle).unwrap_or(people.side));
        let sitting = people
            .as_ref()
            .map(|people| people.sitting(&self.battle))
            .filter(|it| it.before.is_some() && !it.has_acted);
        let mut live = Self::of(self.battle.clone(), Vec::new(), people, self.scene.trail.clone())?;
        if let Some((scene, sitting)) = Arc::get_mut(&mut live.scene).zip(sitting) {
            scene.events = sitting.recap;
        }
        Ok(live)
    }

    /// The same position under new content, and under the settings that it was set up with.
    pub fn edited(&self, game: &Game) -> Outcome<Self> {
        let mut battle = self.battle.clone();
        let events = battle.edit(&game.set_like(self.battle.game())?)?;
        let mut trail = self.scene.trail.clone();
        trail.edit(battle.game().clone());
        Self::of(battle, events, self.people.clone(), trail)
    }

    fn of(battle: Battle, mut events: Vec<Event>, mut people: Option<People>, trail: Trail) -> Outcome<Self> {
        if let Some(people) = &mut people {
            people.hear(&events);
            people.turn_openly(&battle);
            events.retain(|event| people.knows(event));
        }
        let viewer = people.as_ref().map(|people| people.side).filter(|_| battle.ending().is_none());
        let (scenario, seed) = (battle.scenario().to_owned(), battle.seed().to_string());
        let mut view = battle.view(viewer)?;
        battle.game().tidy(&mut view);
        let scene = Arc::new(Scene { scenario, seed, view, events, trail });
        Ok(Self { battle, scene, people })
    }
}
