//! What scripts can do with a battle's story.

use content::limits::{VARIABLE_TEXT, VARIABLES};
use content::pack::Name;

use super::kinds::PieceFilter;
use super::questions::{self, Asked};
use super::{events, is_value, objectives, speech, status_of, story_state};
use crate::actions::AnswerSpec;
use crate::script::{Fault, yaml_name};
use crate::view::Status;
use crate::{Call, Datum, Engine, Member, Reply, SideId};

const STATUSES: [Status; 4] = [Status::Open, Status::Met, Status::Failed, Status::Hidden];

pub fn members<E: Engine>() -> Vec<Member<E>> {
    vec![
        Member::query(
            "variable(name: string): any",
            "A variable of the scenario or its campaign. Nil for one that has no value yet.",
            |battle: &E, call| {
                let value = crate::knowledge::variable(battle, call.instance, &key(call)?);
                Ok(value.map(Datum::from_json).unwrap_or_default())
            },
        ),
        Member::action(
            "set_variable(name: string, value: boolean|integer|string|table)",
            "Sets a variable. One that the campaign declares lasts into later missions.",
            set_variable,
        ),
        Member::action(
            "say(text: string, options?: { speaker: string?, picture: string? })",
            "A line of dialogue. A picture is a path in the script's pack.",
            |battle: &mut E, call| {
                let (speaker, picture) = voice(battle, call, call.options(1, &["speaker", "picture"])?)?;
                let text = call.words(battle, call.text(call.argument(0))?.trim());
                speech::say(battle, text, speaker.as_deref(), picture.as_deref());
                Ok(Datum::Nil)
            },
        ),
        Member::action(
            "ask(text: string, answers: string[][], options?: { side: Side?, speaker: string?, picture: string? })",
            "Puts a question to a side, or to the first. Each answer is `{ key, text }`, and `question_answered` hears which is given.",
            ask,
        ),
        Member::query(
            "objective(key: string): \"open\"|\"met\"|\"failed\"|\"hidden\"",
            "How one of the scenario's objectives stands.",
            |battle: &E, call| Ok(status_of(battle, &objective(battle, call)?).map(Status::name).into()),
        ),
        Member::action(
            "set_objective(key: string, status: \"open\"|\"met\"|\"failed\"|\"hidden\")",
            "Opens, hides or settles one of the scenario's objectives.",
            |battle: &mut E, call| {
                let status = call.choice(call.argument(1), &STATUSES.map(|status| (status.name(), status)))?;
                Ok(objectives::settle(battle, &objective(battle, call)?, status)?.into())
            },
        ),
        Member::action(
            "run_event(key: string)",
            "Carries out one of the scenario's events now, whatever its `when` and `if`.",
            |battle: &mut E, call| {
                let (story, key) = (battle.story().clone(), key(call)?);
                let unknown = || Fault::unknown("this scenario's `events`", &key, story.events.keys());
                Ok(events::fire(battle, &key, story.events.get(&key).ok_or_else(unknown)?)?.into())
            },
        ),
        Member::query(
            "pieces(key: string): Piece[]",
            "The living pieces that the scenario or an event placed under a key.",
            |battle: &E, call| {
                let which = PieceFilter { pieces: vec![key(call)?], ..PieceFilter::default() };
                Ok(which
                    .among(battle)
                    .filter(|(_, actor)| actor.is_alive)
                    .map(|(piece, _)| Datum::piece(piece))
                    .collect())
            },
        ),
        Member::action(
            "withdraw(piece: Piece)",
            "Has a piece leave the battle alive. It does not count as lost, and stays on a campaign's roster.",
            |battle: &mut E, call| {
                speech::withdraw(battle, call.piece(call.argument(0))?);
                Ok(Datum::Nil)
            },
        ),
    ]
}

fn key(call: &Call) -> Result<Name, Fault> {
    Ok(yaml_name(call.text(call.argument(0))?).into())
}

fn objective(battle: &impl Engine, call: &Call) -> Result<Name, Fault> {
    let (key, known) = (key(call)?, &battle.story().objectives);
    if known.contains_key(&key) {
        Ok(key)
    } else {
        Err(Fault::unknown("this scenario's `objectives`", &key, known.keys()))
    }
}

impl Datum {
    /// As a variable holds it, if one can.
    pub fn to_variable(&self) -> Option<content::Json> {
        let is_empty = *self == Self::List(Vec::new());
        let value = if is_empty { serde_json::json!([]) } else { self.to_input(&|_| String::new()) };
        (!self.holds(&|_| true) && is_value(&value)).then_some(value)
    }
}

fn longest_text(value: &content::Json) -> usize {
    let fields = value.as_object().into_iter().flatten().map(|(key, inner)| key.len().max(longest_text(inner)));
    let items = value.as_array().into_iter().flatten().map(longest_text);
    fields.chain(items).chain(value.as_str().map(str::len)).max().unwrap_or(0)
}

fn set_variable<E: Engine>(battle: &mut E, call: &Call) -> Reply {
    let (name, given) = (key(call)?, call.argument(1));
    let value = given.to_variable().ok_or_else(|| call.wrong(super::VALUES, given))?;
    let variables = &mut story_state(battle).variables.0;
    if name.len().max(longest_text(&value)) > VARIABLE_TEXT {
        return Err(Fault::error(format!("a variable's name or text may be at most {VARIABLE_TEXT} bytes long")));
    }
    if variables.len() >= VARIABLES && !variables.contains_key(&name) {
        return Err(Fault::error(format!("a battle may have at most {VARIABLES} variables")));
    }
    variables.insert(name, value);
    Ok(Datum::Nil)
}

/// The speaker, and the picture as `pack:path`.
fn voice(battle: &impl Engine, call: &Call, options: &Datum) -> Result<(Option<String>, Option<String>), Fault> {
    let text = |name| Call::optional(options.field(name), |text| call.text(text).map(Name::to_string));
    let home = battle.wiring().attachments[call.instance].special.script.split(':').next().unwrap_or("");
    let picture = text("picture")?.map(|path| if path.contains(':') { path } else { format!("{home}:{path}") });
    Ok((text("speaker")?, picture))
}

fn ask<E: Engine>(battle: &mut E, call: &Call) -> Reply {
    let options = call.options(2, &["side", "speaker", "picture"])?;
    let answer = |pair: &Datum| match call.list(pair)? {
        [key, text] => {
            let answer = AnswerSpec { text: Some(call.text(text)?.to_string()), ..AnswerSpec::default() };
            Ok((yaml_name(call.text(key)?).into(), answer))
        }
        _ => Err(call.wrong("each answer as `{ key, text }`", pair)),
    };
    let answers = match call.list(call.argument(1))? {
        [] => return Err(Fault::error("a question needs at least one answer")),
        pairs => pairs.iter().map(answer).collect::<Result<_, Fault>>()?,
    };
    let side = Call::optional(options.field("side"), |side| call.side(side))?.unwrap_or(SideId(0));
    let ((speaker, picture), text) = (voice(battle, call, options)?, call.text(call.argument(0))?.to_string());
    let script = Some(battle.wiring().attachments[call.instance].special.script.clone());
    Ok(questions::ask(battle, Asked { side, text, script, speaker, picture, answers })?.into())
}
