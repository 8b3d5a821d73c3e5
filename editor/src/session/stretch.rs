//! The computer's next few actions, which may take long enough to be an errand.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use battle::{Command, Event};
use content::diagnostic::Outcome;
use content::text::with_messages;
use game::Battle;
use game::transit::{read_battle, read_game, write_battle, write_game};
use platform::errand::Errand;

/// A step passes over at most this many actions in which nothing happens.
const MOST_QUIET_ACTIONS: usize = 100;
/// And a turn that is played at once has at most this many.
const MOST_ACTIONS: usize = 5_000;
/// What scripts print in one step beyond this many lines is left out.
pub const MOST_PRINTS: usize = 500;

thread_local! {
    /// In a Web Worker, which has no console of the editor's.
    static PRINTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Asks for a battle to be played on until there is something to tell of, or it waits for a person.
pub struct Advance {
    pub battle: Battle,
    /// The side that is told, or `None` if everything is.
    pub viewer: Option<usize>,
    /// The sides that people play.
    pub held: Vec<usize>,
    /// Whether it goes on to the end of the turn, whatever there is to tell.
    pub is_whole: bool,
}

pub struct Stretch {
    pub battle: Battle,
    pub events: Vec<Event>,
    pub actions: usize,
    /// What its scripts printed, if that was in a Web Worker.
    pub printed: Vec<String>,
}

impl Advance {
    pub fn play(self) -> Outcome<Stretch> {
        let (Self { mut battle, viewer, held, is_whole }, mut events, mut actions) = (self, Vec::new(), 0);
        let (turn, most) = (battle.turn(), if is_whole { MOST_ACTIONS } else { MOST_QUIET_ACTIONS });
        while actions < most && battle.ending().is_none() {
            events.extend(battle.apply(&Command::Advance)?);
            actions += 1;
            let is_told = |event: &Event| viewer.is_none_or(|side| !event.hidden_from.contains(&side));
            let is_done = if is_whole { battle.turn() > turn + 1 } else { events.iter().any(is_told) };
            if is_done || held.iter().any(|side| battle.awaits(*side)) {
                break;
            }
        }
        Ok(Stretch { battle, events, actions, printed: Vec::new() })
    }
}

/// A Web Worker tells of no failure. The step is then played again on the page, where the error has its place.
impl Errand for Advance {
    const NAME: &str = "advance";
    type News = Outcome<Stretch>;

    fn run(self, _: &AtomicBool, tell: &(dyn Fn(Self::News) + Sync)) {
        tell(self.play());
    }

    fn write(&self) -> Vec<String> {
        let sides = serde_json::json!([self.viewer, self.held, self.is_whole]).to_string();
        vec![write_game(self.battle.game()), write_battle(&self.battle), sides]
    }

    fn read(texts: Vec<String>) -> Option<Self> {
        let [game, battle, sides] = texts.try_into().ok()?;
        let (battle, (viewer, held, is_whole)) =
            (read_battle(&read_game(game)?, battle)?, serde_json::from_str(&sides).ok()?);
        PRINTED.take();
        battle::script::set_console(|text| {
            PRINTED.with_borrow_mut(|printed| printed.extend((printed.len() < MOST_PRINTS).then(|| text.to_owned())));
        });
        Some(Self { battle, viewer, held, is_whole })
    }

    fn write_news(news: Self::News) -> String {
        let Ok(Stretch { battle, events, actions, .. }) = news else { return String::new() };
        let told = with_messages(|| serde_json::to_string(&(events, actions, PRINTED.take()))).unwrap_or_default();
        format!("{told}\n{}", write_battle(&battle))
    }

    fn read_news(&self, text: String) -> Option<Self::News> {
        let (told, battle) = text.split_once('\n')?;
        let (events, actions, printed) = serde_json::from_str(told).ok()?;
        Some(Ok(Stretch { battle: read_battle(self.battle.game(), battle.into())?, events, actions, printed }))
    }
}

#[cfg(test)]
mod tests {
    use game::{Loader, Selection};

    use super::*;

    #[test]
    fn a_battle_that_crosses_as_text_at_every_step_goes_as_one_that_stays() {
        for (pack, scenario) in [("distant-sectors", "wall-and-cannon"), ("breach", ""), ("hamlet", "")] {
            let game = Loader::default().load(&Selection::of([pack])).into_game().unwrap();
            let scenario = game.scenarios().into_iter().find(|id| id.ends_with(scenario)).unwrap();
            let mut battles = [(); 2].map(|()| game.start(&scenario, None).unwrap());
            for _ in 0..12 {
                let [stays, crosses] =
                    battles.map(|battle| Advance { battle, viewer: None, held: Vec::new(), is_whole: false });
                let news = Advance::write_news(Advance::read(crosses.write()).unwrap().play());
                let (stayed, crossed) = (stays.play().unwrap(), crosses.read_news(news).unwrap().unwrap());
                let told = |stretch: &Stretch| with_messages(|| serde_json::json!(stretch.events));
                assert_eq!((told(&stayed), stayed.battle.hash()), (told(&crossed), crossed.battle.hash()), "{pack}");
                battles = [stayed.battle, crossed.battle];
            }
        }
    }
}
