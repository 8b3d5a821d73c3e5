//! The one place where the lab is set to work. It tells its answers as they come, and ends when nobody wants them.

use std::sync::atomic::AtomicBool;

use eframe::egui::Context;
use game::Game;
use game::transit::{read_game, write_game};
use lab::{Answer, Question, RunOptions};
use platform::errand::{Errand, Sent, side_by_side};

/// One part of a question.
pub struct LabErrand(Game, Question);

impl Errand for LabErrand {
    const NAME: &str = "lab";
    type News = Answer;

    /// One core is left to the window.
    fn run(self, stop: &AtomicBool, tell: &(dyn Fn(Answer) + Sync)) {
        lab::answer(&self.0, &self.1, RunOptions { jobs: (RunOptions::cores() - 1).max(1), stop }, tell);
    }

    fn write(&self) -> Vec<String> {
        vec![write_game(&self.0), serde_json::to_string(&self.1).unwrap_or_default()]
    }

    fn read(texts: Vec<String>) -> Option<Self> {
        let [game, question] = texts.try_into().ok()?;
        Some(Self(read_game(game)?, serde_json::from_str(&question).ok()?))
    }

    fn write_news(answer: Answer) -> String {
        serde_json::to_string(&answer).unwrap_or_default()
    }

    fn read_news(&self, text: String) -> Option<Answer> {
        serde_json::from_str(&text).ok()
    }
}

/// Each part, with the last that it has told.
pub struct Job(Vec<(Sent<Answer>, Option<Answer>)>);

impl Job {
    pub fn start(context: &Context, game: &Game, question: Question) -> Self {
        let send = |part| {
            let context = context.clone();
            (Sent::new(LabErrand(game.clone(), part), move || context.request_repaint()), None)
        };
        Self(question.split(side_by_side()).into_iter().map(send).collect())
    }

    /// The answer so far, if that has changed since this was asked.
    pub fn latest(&mut self) -> Option<Answer> {
        let hear = |(sent, last): &mut (Sent<Answer>, Option<Answer>)| sent.latest().map(|answer| *last = Some(answer));
        let has_news = self.0.iter_mut().filter_map(hear).count() > 0;
        has_news.then(|| Answer::merge(self.0.iter().filter_map(|(_, last)| last.clone())))?
    }

    pub fn is_over(&self) -> bool {
        self.0.iter().all(|(sent, _)| sent.is_over())
    }

    pub fn stop(&self) {
        self.0.iter().for_each(|(sent, _)| sent.stop());
    }
}
