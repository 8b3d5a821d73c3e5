//! A player who gives random commands, and looks at all that a front end might.

use std::collections::BTreeSet;
use std::path::Path;

use sandtable::campaign::{Start, Step};
use sandtable::view::{Order, View};
use sandtable::{Battle, Campaign, Command, Diagnostic, Game, Loaded, Loader, Outcome, Per, Save, Selection, Takes};
use serde_json::{Value, json};

use super::Dice;
use crate::yard::ROOT;

/// `packs` are folders of the repository.
pub fn game_of(packs: &[&str]) -> Game {
    let folders = packs.iter().map(|pack| Path::new(ROOT).join(pack));
    Loader::default().load(&Selection::of(folders)).into_game().unwrap()
}

/// The folders of games to start from, each with its mods after it.
pub fn sample_games() -> Vec<&'static [&'static str]> {
    let mut games: Vec<&[&str]> = vec![
        &["tests/fixtures/format-1/tiny", "tests/hardening/samples/voyage"],
        &["tests/fixtures/format-1/islet"],
        &["tests/ground/conquest"],
    ];
    if super::is_long() {
        // The small ones are much quicker, so they come up more often.
        games = games.repeat(3);
        games.extend::<[&[&str]; 4]>([
            &["packs/distant-sectors", "packs/outer-rim"],
            &["packs/lunar-front", "packs/lost-patrol"],
            &["packs/lunar-front", "tests/ground/marsh"],
            &["packs/empire"],
        ]);
    }
    games
}

/// A problem must be fit for a terminal.
pub fn read(problem: &Diagnostic) {
    let shown = problem.render(false);
    assert!(!shown.contains(|c: char| c.is_control() && !"\n\t".contains(c)), "{shown:?}");
    assert!(!problem.message.is_empty() && json!(problem).is_object());
}

pub fn accepted<T>(outcome: Outcome<T>) -> Option<T> {
    outcome.inspect_err(|problem| read(problem)).ok()
}

pub fn game_in(loaded: Loaded) -> Option<Game> {
    loaded.diagnostics.iter().take(50).for_each(read);
    assert_eq!(loaded.game.is_none(), loaded.diagnostics.iter().any(Diagnostic::is_error), "{:?}", loaded.diagnostics);
    loaded.game
}

fn value_for(dice: &mut Dice, order: &Order, view: &View, near: [i32; 2]) -> Value {
    let [least, most] = order.range;
    match order.takes {
        Takes::Number => json!(least + (most - least) * dice.below(5) as f64 / 4.0),
        Takes::Integer => json!((least + (most - least) * dice.below(5) as f64 / 4.0) as i64),
        Takes::Choice => json!(dice.any(&order.choices)),
        Takes::Piece => json!(dice.any(&view.pieces).map(|piece| &piece.id)),
        Takes::Cell => json!(near.map(|part| part + dice.below(9) as i32 - 4)),
        _ => json!(true),
    }
}

/// Orders that are too many for `legal` to list, made up from what the view describes.
pub fn invent_orders(dice: &mut Dice, battle: &Battle, side: usize) -> Option<Command> {
    let view = accepted(battle.view(Some(side)))?;
    let (own, enemies): (Vec<_>, Vec<_>) = view.pieces.iter().partition(|piece| piece.side == side);
    let (piece, mut orders) = (*dice.any(&own)?, json!({}));
    let is_fleet = battle.game().engine() == "fleet";
    if is_fleet {
        let action = |_| match dice.below(3) {
            0 => json!({}),
            _ => json!({"turn": dice.below(5) as i32 - 2, "forward": dice.below(9)}),
        };
        orders["plan"] = (0..3).map(action).collect();
        orders["reserve"] = json!(dice.below(5) as f64 / 4.0);
        dice.any(&enemies).into_iter().for_each(|enemy| orders["target"] = json!(enemy.id));
    }
    if let Some(order) = dice.any(&piece.orders) {
        let value = value_for(dice, order, &view, piece.at);
        match order.per {
            Per::Action if is_fleet => orders["plan"][dice.below(3)] = json!({&order.id: value}),
            Per::Move if is_fleet => orders["plan"][dice.below(3)][&order.id] = value,
            _ => orders[&order.id] = value,
        }
    }
    Some(Command::Orders { piece: piece.id.clone(), orders })
}

/// One of `legal`, each sort as likely as another, but for the end of a turn, which is rare.
pub fn choose(dice: &mut Dice, legal: &[Command]) -> Command {
    let mut sorts = Vec::new();
    for command in legal.iter().filter(|command| **command != Command::EndTurn) {
        let sort = std::mem::discriminant(command);
        sorts.extend((!sorts.contains(&sort)).then_some(sort));
    }
    let sort = dice.any(&sorts).filter(|_| !dice.one_in(24));
    let alike: Vec<_> =
        legal.iter().filter(|command| sort.is_none_or(|sort| *sort == std::mem::discriminant(command))).collect();
    dice.any(&alike).map_or(Command::Advance, |command| (*command).clone())
}

pub fn awaited(dice: &mut Dice, battle: &Battle) -> Option<usize> {
    dice.any(&(0..battle.sides().len()).filter(|&side| battle.awaits(side)).collect::<Vec<_>>()).copied()
}

pub fn any_command(dice: &mut Dice, battle: &Battle) -> Command {
    match awaited(dice, battle).filter(|_| dice.one_in(3)) {
        Some(side) if dice.one_in(3) => invent_orders(dice, battle, side).unwrap_or(Command::Advance),
        Some(side) => choose(dice, &accepted(battle.legal(side)).unwrap_or_default()),
        None => Command::Advance,
    }
}

/// Plays a battle whose content or state is damaged. A command may be refused, and a script may fail.
pub fn exercise(dice: &mut Dice, battle: &mut Battle) {
    let mut faults = BTreeSet::new();
    for _ in 0..*dice.pick(&[5, 20, 60, 150]) {
        let command = any_command(dice, battle);
        if dice.one_in(12) && matches!(command, Command::Attack { .. } | Command::Move { .. }) {
            accepted(battle.forecast(&command));
        }
        if let Err(problem) = battle.apply(&command) {
            read(&problem);
            if command == Command::Advance && !faults.insert(problem.message) {
                break;
            }
        }
    }
    accepted(battle.view(None));
    accepted(battle.view(Some(dice.below(2))));
    accepted(battle.clone().edit(battle.game()));
    if let Some(save) = accepted(Save::of(battle, &[0])) {
        assert_eq!(save.open_on(battle.game()).unwrap().hash(), battle.hash());
    }
}

pub fn campaign_run(dice: &mut Dice, campaign: &mut Campaign) {
    for _ in 0..dice.below(8) {
        let view = campaign.view();
        let member = dice.any(&view.roster).map(|member| member.key.clone()).unwrap_or_default();
        let step = match (dice.below(10), dice.any(&view.choices), dice.any(&view.recruits)) {
            (_, Some(choice), _) => Step::Choose { choice: choice.key.clone() },
            (0, _, Some(recruit)) => Step::Buy { recruit: recruit.id.clone() },
            (1, ..) => Step::Repair { member },
            (2, ..) => Step::Pick { member, deploys: dice.one_in(2) },
            (3, ..) => Step::Retry,
            _ => Step::Continue,
        };
        accepted(campaign.apply(&step));
        if let Some(mut battle) = campaign.battle().cloned() {
            for _ in 0..dice.below(300) {
                if battle.apply(&Command::Advance).is_err() {
                    break;
                }
            }
            accepted(campaign.report(battle));
        }
    }
}

/// Uses a game whose content is damaged, beginning with the scenario or the campaign that `hint` names, if it does.
pub fn try_out(dice: &mut Dice, game: &Game, hint: &str) {
    let mut preferred = |ids: Vec<String>| {
        let named = ids.iter().find(|id| id.split(':').next_back().is_some_and(|bare| hint.contains(bare)));
        named.or(dice.any(&ids)).cloned()
    };
    let (scenario, campaign) = (preferred(game.scenarios()), preferred(game.campaigns()));
    if let Some(mut battle) = scenario.and_then(|id| accepted(game.start(&id, Some((dice.below(99) as u64).into())))) {
        exercise(dice, &mut battle);
    }
    let campaign = campaign.filter(|_| hint.contains("campaign") || dice.one_in(8));
    if let Some(mut campaign) = campaign.and_then(|id| accepted(Campaign::start(game, &id, &Start::default()))) {
        campaign_run(dice, &mut campaign);
    }
}
