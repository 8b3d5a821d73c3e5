//! Questions to a side, for whose answers the battle waits.

use content::diagnostic::{Code, Diagnostic, Outcome, quoted, suggestion};
use content::limits::QUESTIONS;
use content::pack::{Name, Ordered};
use content::{Text, text::SCRIPTS};
use serde::{Deserialize, Serialize};

use super::{announce, in_words, look, recount, story_state};
use crate::actions::AnswerSpec;
use crate::{Command, Engine, EngineBattle, SideId, Thing, refuse, view};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Asked {
    pub side: SideId,
    pub text: String,
    /// The `pack:path` of the script that asked, unless the scenario did.
    #[serde(skip)]
    pub script: Option<Name>,
    pub speaker: Option<String>,
    pub picture: Option<String>,
    /// Never empty.
    pub answers: Ordered<AnswerSpec>,
}

impl PartialEq for Asked {
    fn eq(&self, other: &Self) -> bool {
        (self.side, &self.text) == (other.side, &other.text)
    }
}

impl Asked {
    fn text(&self, battle: &(impl EngineBattle + ?Sized)) -> Text {
        let words = self.text.trim();
        self.script.as_ref().map_or_else(|| battle.scenario_text(words), |script| Text::of(SCRIPTS, script, words))
    }
}

fn text_of(question: &Text, key: &Name, answer: &AnswerSpec) -> Text {
    question.beside(&answer.text.clone().unwrap_or_else(|| in_words(key)))
}

pub fn ask(battle: &mut impl EngineBattle, asked: Asked) -> Outcome<()> {
    if battle.core().story.questions.len() >= QUESTIONS {
        return Diagnostic::error(Code::Limit, format!("more than {QUESTIONS} questions are waiting for answers"))
            .fail();
    }
    if !asked.answers.is_empty() {
        let template = if asked.speaker.is_some() { "{speaker}: {text}" } else { "{text}" };
        let (text, side) = (asked.text(battle), asked.side.into());
        let speaker = asked.speaker.as_ref().map(|speaker| text.beside(speaker));
        recount(battle, "ask", template, [("text", text.into()), ("speaker", speaker.into()), ("side", side)]);
        story_state(battle).questions.push(asked);
    }
    Ok(())
}

/// The question that is open.
pub fn question(battle: &(impl EngineBattle + ?Sized)) -> Option<view::Question> {
    let asked = battle.core().story.questions.first()?;
    let text = asked.text(battle);
    let answer = |(key, answer)| view::Answer { key: Name::to_string(key), text: text_of(&text, key, answer) };
    Some(view::Question {
        side: asked.side.0,
        text: text.clone(),
        speaker: asked.speaker.as_ref().map(|speaker| text.beside(speaker)),
        picture: asked.picture.clone(),
        answers: asked.answers.iter().map(answer).collect(),
    })
}

/// Deals with a command while a question is open, or one that answers none. False for the engine's own.
#[inline]
pub fn intercept<E: Engine>(battle: &mut E, command: &Command) -> Outcome<bool> {
    let Some(asked) = battle.core().story.questions.first() else {
        return if matches!(command, Command::Answer { .. }) { refuse("no question is open", None) } else { Ok(false) };
    };
    crate::begin_command();
    let keys = || asked.answers.keys();
    let place = match command {
        Command::Advance => 0,
        Command::Answer { answer } => match asked.answers.get_index_of(answer.as_str()) {
            Some(place) => place,
            None => return refuse(format!("`{answer}` is not one of the answers"), suggestion(answer, keys())),
        },
        _ => {
            return refuse("a question is waiting for an answer", Some(format!("`answer` it with {}", quoted(keys()))));
        }
    };
    let mut asked = story_state(battle).questions.remove(0);
    let Some((key, answer)) = asked.answers.swap_remove_index(place) else { return Ok(true) };
    let side = Thing::Side(asked.side);
    let values = [
        ("side", side.into()),
        ("text", text_of(&asked.text(battle), &key, &answer).into()),
        ("answer", (&key).into()),
    ];
    recount(battle, "answer", "{side} answers: {text}", values);
    battle.keep_to(asked.side, true);
    story_state(battle).variables.set(&answer.set);
    *story_state(battle).answers.entry(key.clone()).or_default() += 1;
    announce(battle, crate::CommonHook::QuestionAnswered, vec![(&key).into(), side.into()])?;
    look(battle).map(|()| true)
}
