//! Keeps the answer to a question up with the packs.

use content::diagnostic::Diagnostic;
use eframe::egui::Context;
use game::Game;
use lab::{Answer, Question};

use super::job::Job;

/// `K` tells one question from another, and is cheap to make in every frame.
pub struct Inquiry<K> {
    /// `None` once it has been given up.
    asked: Option<(Game, K)>,
    job: Option<Job>,
    /// The latest, with the game that it is of.
    answer: Option<(Answer, Game)>,
    /// Whether the answer is to an earlier question.
    pub is_stale: bool,
}

impl<K> Default for Inquiry<K> {
    fn default() -> Self {
        Self { asked: None, job: None, answer: None, is_stale: false }
    }
}

impl<K: PartialEq> Inquiry<K> {
    /// Takes in what has been told, and says whether that is news. A new question waits for the last to stop, so a
    /// drag never piles up work.
    pub fn follow(&mut self, context: &Context, game: &Game, key: K, question: impl FnOnce(&K) -> Question) -> bool {
        if self.asked.as_ref().is_some_and(|(asked, last)| !asked.is(game) || *last != key) {
            self.rest();
            self.asked = None;
        }
        self.is_stale |= self.asked.is_none();
        let is_news = self.receive();
        if self.asked.is_none() && self.job.is_none() {
            self.job = Some(Job::start(context, game, question(&key)));
            self.asked = Some((game.clone(), key));
        }
        is_news
    }

    /// Asks afresh, whatever was asked before.
    pub fn ask(&mut self, context: &Context, game: &Game, key: K, question: Question) {
        *self = Self {
            asked: Some((game.clone(), key)),
            job: Some(Job::start(context, game, question)),
            ..Self::default()
        };
    }

    pub fn receive(&mut self) -> bool {
        let news = self.job.as_mut().and_then(Job::latest).zip(self.asked.as_ref().map(|(game, _)| game.clone()));
        self.job.take_if(|job| job.is_over());
        let is_news = news.is_some();
        (self.answer, self.is_stale) = (news.or(self.answer.take()), self.is_stale && !is_news);
        is_news
    }

    /// Settles for the latest answer.
    pub fn stop(&self) {
        self.job.iter().for_each(Job::stop);
    }

    /// Stops until it is next followed.
    pub fn rest(&mut self) {
        self.stop();
        self.asked.take_if(|_| self.job.is_some());
    }

    pub fn is_under_way(&self) -> bool {
        self.job.is_some()
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref().map(|(answer, _)| answer)
    }

    /// The game that the answer is of.
    pub fn game(&self) -> Option<&Game> {
        self.answer.as_ref().map(|(_, game)| game)
    }

    pub fn trouble(&self) -> Option<Diagnostic> {
        if let Answer::Refused(refusal) = self.answer()? { Some(refusal.problem()) } else { None }
    }
}
