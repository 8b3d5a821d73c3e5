//! `play`: a request on each line of standard input, and a reply to each on standard output.

mod campaign;
mod lines;
mod request;
mod saving;
mod session;

use std::io::{self, ErrorKind, Write};

use battle::locale::Language;
use content::Json;
use content::diagnostic::{Code, Diagnostic, Outcome, printable_json};
use game::Save;
use game::campaign::Profile;
use serde_json::json;

use self::campaign::CampaignRun;
use self::lines::Lines;
use self::request::Request;
use self::saving::LastSave;
use self::session::{ClientBattle, Session};
use super::arguments::Run;
use super::campaigns::{self, PlayTarget};
use super::opening::{Opening, misuse};
use super::output::{Done, Failed, Output};

/// Goes up only with a change that could break a client. New keys and commands do not count.
const PROTOCOL: u32 = 1;

enum Partner {
    Battle(Box<Session>),
    Campaign(Box<CampaignRun>),
}

pub fn play(output: &mut Output, run: &Run, sides: &[String], profile: Option<&str>) -> Done {
    // The replies are all that goes to standard output.
    output.is_json = false;
    let greeting = json!({"protocol": PROTOCOL, "release": env!("CARGO_PKG_VERSION")});
    let mut partner = match meet(output, run, sides, profile) {
        Ok(partner) => partner,
        Err(failed) => {
            let problem = match &failed {
                Failed::Because(problem) => Some(&**problem),
                Failed::Reported | Failed::Stopped => output.diagnostics.iter().find(|problem| problem.is_error()),
            };
            problem.map(|problem| send(greeting, Err(problem.clone().into()))).transpose()?;
            return Err(failed);
        }
    };
    let conversed = converse(&mut partner, greeting, &output.language);
    match &mut partner {
        Partner::Battle(session) => session.write_recording()?,
        Partner::Campaign(campaign_run) => campaign_run.store()?,
    }
    Ok(conversed?)
}

fn meet(output: &mut Output, run: &Run, sides: &[String], profile: Option<&str>) -> Result<Partner, Failed> {
    let profile = profile.map(Profile::named).transpose()?;
    Ok(match campaigns::find(output, run, profile.as_ref(), true)? {
        PlayTarget::Battle(opening) => Partner::Battle(Box::new(begin(output, run, *opening, sides)?)),
        PlayTarget::Campaign(_) if !sides.is_empty() => {
            misuse("a campaign says which side is the player's, so `--side` cannot go with it".into())
        }
        PlayTarget::Campaign(campaign) => Partner::Campaign(Box::new(CampaignRun::new(
            *campaign,
            profile,
            LastSave::at(run.scenario.as_ref()),
            output.language.clone(),
        ))),
    })
}

fn begin(output: &mut Output, run: &Run, opening: Opening, sides: &[String]) -> Result<Session, Failed> {
    let keys = opening.battle.sides();
    let named = |side: &String| request::side(&side.as_str().into(), &keys);
    let mut held = sides.iter().map(named).collect::<Outcome<Vec<_>>>().unwrap_or_else(|problem| {
        misuse(format!("{}; {}", problem.message, problem.help.unwrap_or_default()));
    });
    if held.is_empty() {
        held.extend(opening.save.as_ref().map(Save::held).filter(|held| !held.is_empty()).unwrap_or(&[0]));
    }
    let (held, others): (Vec<usize>, Vec<usize>) = (0..keys.len()).partition(|side| held.contains(side));
    let opening = opening.seat(output, run, &others)?;
    let table = match &run.record {
        Some(file) => ClientBattle::Recorded(Box::new(opening.recorder()?), file.clone()),
        None => ClientBattle::Plain(opening.battle),
    };
    let mut session = Session::new(table, held, output.language.clone());
    session.last_save = LastSave::at(run.scenario.as_ref());
    // A file that cannot be written is better heard of before the battle than after it.
    session.write_recording()?;
    Ok(session)
}

/// Goes on until the client quits, has no more to say, or stops listening.
fn converse(partner: &mut Partner, greeting: Json, language: &Language) -> Outcome<()> {
    let first = match partner {
        Partner::Battle(session) => Ok(session.greet()),
        Partner::Campaign(campaign_run) => campaign_run.greet(),
    };
    let mut is_open = send(greeting, worded(first.clone(), language))?;
    first?;
    let mut lines = Lines::new(io::stdin().lock());
    while is_open {
        let unreadable = |cause| Diagnostic::error(Code::Unreadable, format!("cannot read standard input: {cause}"));
        let Some(line) = lines.next().transpose().map_err(unreadable)? else { break };
        let (id, request) = line.map_or_else(|problem| (None, Err(problem)), |line| Request::read(&line));
        let is_last = matches!(request, Ok(Request::Quit));
        let head = id.map_or_else(|| json!({}), |id| json!({"id": id}));
        let answer = request.and_then(|request| match partner {
            Partner::Battle(session) => session.answer(request),
            Partner::Campaign(campaign_run) => campaign_run.answer(request),
        });
        is_open = send(head, worded(answer, language))? && !is_last;
    }
    Ok(())
}

/// A refusal in the player's language.
fn worded(answer: Outcome<Json>, language: &Language) -> Outcome<Json> {
    answer.map_err(|problem| Box::new(Diagnostic { message: language.translate(&problem.text()), ..*problem }))
}

/// Writes one line with the keys of `head` and of the answer, and says whether anyone still listens.
fn send(head: Json, answer: Outcome<Json>) -> Outcome<bool> {
    let parts =
        [json!({"ok": answer.is_ok()}), head, answer.unwrap_or_else(|problem| json!({"error": brief(&problem)}))];
    let keys = parts.into_iter().filter_map(|part| if let Json::Object(keys) = part { Some(keys) } else { None });
    let line = printable_json(format!("{}\n", keys.flatten().collect::<Json>()));
    let mut stdout = io::stdout().lock();
    match stdout.write_all(line.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => Ok(true),
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(cause) => Diagnostic::error(Code::Unwritable, format!("cannot write a reply: {cause}")).fail(),
    }
}

/// A problem as a reply gives it. Only one in a pack or a save has a place.
fn brief(problem: &Diagnostic) -> Json {
    let mut brief = json!({"code": problem.code.name(), "message": problem.message, "help": problem.help});
    if let Some(place) = &problem.place {
        (brief["file"], brief["line"]) = (place.file().into(), place.line().into());
    }
    brief
}
