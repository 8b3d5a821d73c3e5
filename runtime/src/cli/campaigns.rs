//! The campaign that `run` or `play` is asked for, and `run` of one.

use std::path::Path;

use battle::Seed;
use content::Text;
use content::diagnostic::{Diagnostic, Outcome, counted};
use content::text;
use game::campaign::{Campaign, Profile, Stage, Start, Step, View};
use game::{Game, Selection};
use serde_json::json;

use super::arguments::Run;
use super::battles::EventPrinter;
use super::opening::{Opening, misuse};
use super::output::{Done, Failed, Output};
use super::{load, or_bundled_with, wars};

/// A run stops once it has been led to one mission this often.
const MOST_VISITS: usize = 10;

/// What `run` or `play` is asked for.
pub enum PlayTarget {
    Battle(Box<Opening>),
    Campaign(Box<Campaign>),
}

/// An id means a scenario before it means a campaign.
pub fn find(
    output: &mut Output,
    run: &Run,
    profile: Option<&Profile>,
    holds_a_side: bool,
) -> Result<PlayTarget, Failed> {
    let found = search(output, run, profile, holds_a_side)?;
    let game = match &found {
        PlayTarget::Battle(opening) => opening.battle.game(),
        PlayTarget::Campaign(campaign) => campaign.game(),
    };
    output.speak(|code| game.language(code))?;
    Ok(found)
}

fn search(output: &mut Output, run: &Run, profile: Option<&Profile>, holds_a_side: bool) -> Result<PlayTarget, Failed> {
    let (name, is_id) = (run.scenario.as_str(), !run.scenario.contains(['.', '/', '\\']));
    let named: Vec<&str> = run.ai.iter().map(String::as_str).chain(is_id.then_some(name)).collect();
    let selection = run.packs.selection(&[], &named);
    let single =
        |opening| match run.difficulty.is_some() || run.mission.is_some() || run.power.is_some() || profile.is_some() {
            true => misuse(format!("`{name}` is not a campaign, so it has no difficulty, missions or profile")),
            false => Ok(PlayTarget::Battle(Box::new(opening))),
        };
    let campaign = if is_id {
        let game = load(output, or_bundled_with(selection, |game| is_campaign(game, name)))?;
        if !is_campaign(&game, name)? {
            if run.level.is_some() {
                misuse(super::opening::NO_LEVELS.into());
            }
            return single(Opening { battle: game.start(name, run.seed.as_deref().map(Seed::from))?, save: None });
        }
        begin(output, run, &game, profile, holds_a_side)?
    } else if Campaign::is_in(Path::new(name)) {
        resume(output, run, &Selection { packs: run.packs.packs.clone(), ..selection })?
    } else {
        return single(Opening::find(output, run)?);
    };
    if run.record.is_some() || run.level.is_some() {
        misuse("`--record` and `--level` are for single battles".into());
    }
    Ok(PlayTarget::Campaign(Box::new(seat(campaign, &run.ai, holds_a_side)?)))
}

/// False for a scenario. For what is neither, the complaint that has a spelling to suggest.
fn is_campaign(game: &Game, id: &str) -> Outcome<bool> {
    let suggests = |problem: &Diagnostic| problem.spelling().is_some();
    let Err(problem) = game.start(id, None) else { return Ok(false) };
    match Campaign::difficulties(game, id) {
        Ok(_) => Ok(true),
        Err(other) => Err(if suggests(&other) && !suggests(&problem) { other } else { problem }),
    }
}

fn begin(
    output: &mut Output,
    run: &Run,
    game: &Game,
    profile: Option<&Profile>,
    holds_a_side: bool,
) -> Result<Campaign, Failed> {
    let is_fresh = run.difficulty.is_some() || run.mission.is_some() || run.power.is_some() || run.seed.is_some();
    match profile.map(|profile| profile.resume(game, &run.scenario)).transpose()?.flatten() {
        Some(_) if is_fresh => misuse(
            "that profile is already playing this campaign, so it cannot be started another way; use another profile"
                .into(),
        ),
        Some((campaign, reason)) => {
            output.report(reason.into_iter().collect());
            Ok(campaign)
        }
        None => {
            let mut start = Start::default();
            (start.difficulty, start.mission, start.seed) =
                (run.difficulty.clone(), run.mission.clone(), run.seed.as_deref().map(Seed::from));
            (start.power, start.is_unattended) =
                (run.power.clone(), !holds_a_side && run.power.is_none() && run.mission.is_none());
            Ok(Campaign::start(game, &run.scenario, &start)?)
        }
    }
}

fn resume(output: &mut Output, run: &Run, newer: &Selection) -> Result<Campaign, Failed> {
    if run.difficulty.is_some() || run.mission.is_some() || run.power.is_some() || run.seed.is_some() {
        misuse("a saved campaign has its own difficulty, mission and dice".into());
    }
    let mut campaign = Campaign::read(Path::new(&run.scenario))?;
    if !(newer.packs.is_empty() && newer.needed.is_empty() && newer.settings.is_empty()) {
        let loaded = campaign.load_with(newer);
        output.report(loaded.diagnostics);
        campaign.edit(&loaded.game.ok_or(Failed::Reported)?)?;
    }
    Ok(campaign)
}

/// Puts the players of `--ai` into every mission: the player's side first, unless a client holds it, and then the others.
fn seat(mut campaign: Campaign, players: &[String], holds_a_side: bool) -> Outcome<Campaign> {
    let (own, other) = match (players, holds_a_side) {
        ([], _) => return Ok(campaign),
        _ if campaign.view().war.is_some() => {
            misuse("in a war, the sides of its battlefields say who plays them, so `--ai` cannot go with it".into())
        }
        ([other], true) => (None, Some(other)),
        ([own, other @ ..], false) if other.len() < 2 => (Some(own), other.first()),
        _ => misuse("in a campaign, `--ai` takes one player for all the sides against the player's".into()),
    };
    let (game, mut settings) = (campaign.game().clone(), campaign.game().settings().to_vec());
    for (scenario, side) in campaign.scenarios() {
        let sides = 0..game.start(&scenario, None)?.sides().len();
        let seats: Vec<_> =
            sides.filter_map(|index| Some((index, if index == side { own? } else { other? }))).collect();
        settings.extend(game.seat(&scenario, &seats)?);
    }
    campaign.edit(&game.under_settings(settings)?).map(|()| campaign)
}

/// Has the computer play a campaign to its end, and tells the story.
pub fn run(output: &mut Output, mut campaign: Campaign, tries: usize, preferred: &[String]) -> Done {
    let (mut visits, mut tried) = (Vec::<String>::new(), 0);
    output.tell("== ", &campaign.view().title);
    let mut chronicle = wars::Chronicle::default();
    loop {
        let view = campaign.view();
        chronicle.tell(output, &view);
        for line in view.said.iter().filter(|_| !matches!(view.stage, Stage::Waiting | Stage::Battle)) {
            let (speaker, text) = (&line.speaker, &line.text);
            output.tell("\n", &speaker.as_ref().map_or(text.clone(), |speaker| text!("{speaker}: {text}")));
        }
        let step = match view.stage {
            Stage::Won | Stage::Lost if view.war.is_some() => {
                wars::conclude(output, &campaign, &view);
                return Ok(());
            }
            _ if view.war.is_some() && view.mission.is_empty() => {
                visits.clear();
                wars::step(&mut campaign)?
            }
            Stage::Briefing | Stage::Choice
                if visits.iter().filter(|visit| **visit == view.mission).count() >= MOST_VISITS * tries =>
            {
                break;
            }
            Stage::Briefing => {
                campaign.prepare()?;
                brief(output, &campaign.view());
                visits.push(view.mission);
                Step::Continue
            }
            Stage::Battle => {
                let mut story = EventPrinter::new(output);
                let battle =
                    campaign.battle().cloned().ok_or(Failed::Reported)?.narrate(|events| story.tell(events))?;
                campaign.report(battle)?;
                continue;
            }
            Stage::Debriefing => {
                debrief(output, &view);
                tried = if view.can_retry { (tried + 1) % tries } else { 0 };
                if tried > 0 { Step::Retry } else { Step::Continue }
            }
            Stage::Choice => {
                let wanted = preferred
                    .iter()
                    .find_map(|key| view.choices.iter().find(|choice| choice.key == *key || choice.next == *key));
                let choice = wanted.or(view.choices.first()).ok_or(Failed::Reported)?;
                if view.is_victory.is_none() {
                    brief(output, &view);
                    visits.push(view.mission.clone());
                }
                output.tell("\n", &text!("Chosen: {text}", text = choice.text));
                Step::Choose { choice: choice.key.clone() }
            }
            _ => {
                view.is_victory.is_none().then(|| brief(output, &view));
                break;
            }
        };
        campaign.apply(&step)?;
    }
    conclude(output, &campaign);
    Ok(())
}

fn brief(output: &mut Output, view: &View) {
    output.tell("\n== ", &view.heading);
    output.line("");
    output.language.translate(&view.text).lines().for_each(|line| output.line(line));
    view.objectives.iter().for_each(|goal| {
        output
            .tell("  - ", &if goal.optional { text!("{text} (optional)", text = goal.text) } else { goal.text.clone() })
    });
    let deployed: Vec<_> = view
        .roster
        .iter()
        .filter(|member| member.deploys && view.stage == Stage::Briefing)
        .map(|member| member.name.clone())
        .collect();
    (!deployed.is_empty())
        .then(|| output.tell("", &text!("From the roster: {names}.", names = Text::listed(deployed))));
    output.line("");
}

fn debrief(output: &mut Output, view: &View) {
    output.line("");
    output.language.translate(&view.text).lines().for_each(|line| output.line(line));
    (!view.fallen.is_empty())
        .then(|| output.tell("", &text!("Lost from the roster: {names}.", names = Text::listed(view.fallen.clone()))));
    (view.earned != 0).then(|| {
        output.tell(
            "",
            &text!(
                "Earned {earned}, making {points}.",
                earned = Text::counted(view.earned, "point"),
                points = view.points
            ),
        )
    });
}

fn conclude(output: &mut Output, campaign: &Campaign) {
    let (view, history) = (campaign.view(), campaign.history());
    output.line("");
    for fought in history {
        let result = if fought.victory { "won " } else { "lost" };
        output.line(format!("{result}  {} ({})", fought.id, counted(fought.turns, "turn")));
    }
    let (result, verdict) = match view.stage {
        Stage::Won => ("won", text!("The campaign is won.")),
        Stage::Lost => ("lost", text!("The campaign is lost.")),
        _ => ("unfinished", format!("Stopped: the campaign keeps coming back to `{}`.", view.mission).into()),
    };
    output.tell("", &verdict);
    output.result(
        || json!({"campaign": campaign.id(), "result": result, "missions": history.iter().map(with_winners).collect::<Vec<_>>(), "variables": view.variables}),
    );
}

fn with_winners(fought: &game::campaign::Fought) -> serde_json::Value {
    let mut mission = json!(fought);
    mission.as_object_mut().map(|fields| fields.shift_remove("allies"));
    mission["winners"] = json!(fought.winners());
    mission
}
