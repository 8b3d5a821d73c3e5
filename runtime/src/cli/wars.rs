//! `run` and `sweep` of a campaign that is a war.

use content::text;
use game::Game;
use game::campaign::{Campaign, Stage, Step, View};
use lab::WarSweep;
use serde_json::json;

use super::output::{Done, Failed, Output};
use super::progress::{Progress, options};

/// How many wars a sweep plays unless it is told.
const WARS: u32 = 100;

/// The id of a war, if that is all that is named. A scenario of the same id comes first.
pub fn named<'a>(game: &Game, subjects: &'a [String]) -> Option<&'a str> {
    let [id] = subjects else { return None };
    (Campaign::powers(game, id).is_ok_and(|powers| !powers.is_empty()) && game.start(id, None).is_err()).then_some(id)
}

pub fn sweep(
    output: &mut Output,
    game: &Game,
    id: &str,
    wars: Option<u32>,
    seed: Option<&str>,
    jobs: Option<u16>,
) -> Done {
    let (wars, progress) = (wars.unwrap_or(WARS).into(), Progress::new());
    let sweep = WarSweep { campaign: id, wars, seed: seed.unwrap_or("1") };
    let report = sweep.run(game, options(jobs), |done| progress.show((done, wars), "(each a whole war)"))?;
    drop(progress);
    output.line(report.text());
    output.result(|| json!(report));
    if report.complete { Ok(()) } else { Err(Failed::Stopped) }
}

/// Tells a war's news as it comes.
#[derive(Default)]
pub struct Chronicle {
    /// The number of the last item told, and its turn.
    told: (u64, i32),
}

impl Chronicle {
    pub fn tell(&mut self, output: &mut Output, view: &View) {
        let news = view.war.iter().flat_map(|war| &war.news);
        for item in news.filter(|item| item.number > self.told.0).collect::<Vec<_>>() {
            (item.turn != self.told.1).then(|| output.tell("\n", &text!("Turn {turn}", turn = item.turn)));
            output.tell("  ", &item.text);
            self.told = (item.number, item.turn);
        }
    }
}

/// What the computer does next for the player, on a war's map.
pub fn step(campaign: &mut Campaign) -> Result<Step, Failed> {
    if campaign.stage() == Stage::Orders {
        campaign.apply(&Step::Delegate)?;
    }
    Ok(if matches!(campaign.stage(), Stage::Encounter | Stage::Battle) { Step::Settle } else { Step::Continue })
}

/// How a war has ended.
pub fn conclude(output: &mut Output, campaign: &Campaign, view: &View) {
    let Some(war) = &view.war else { return };
    output.line("");
    for power in &war.powers {
        output.tell(
            "",
            &text!("{power}: {places}", power = power.name, places = content::Text::counted(power.places, "place")),
        );
    }
    let (winner, turn) = (war.winner.and_then(|power| war.powers.get(power)), war.turn);
    output.tell(
        "",
        &match winner {
            Some(winner) => text!("{power} wins the war in turn {turn}.", power = winner.name),
            None if war.player.is_some() => text!("The campaign is lost."),
            None => text!("The war is drawn."),
        },
    );
    let result = match (view.stage, war.player) {
        (Stage::Won, _) => "won",
        (_, None) => "drawn",
        _ => "lost",
    };
    let places = serde_json::Map::from_iter(war.powers.iter().map(|power| (power.key.clone(), power.places.into())));
    output.result(|| {
        json!({
            "campaign": campaign.id(), "result": result, "winner": winner.map(|power| &power.key), "turns": turn,
            "battles": war.battles, "places": places, "variables": view.variables,
        })
    });
}
