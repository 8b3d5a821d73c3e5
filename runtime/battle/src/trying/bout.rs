//! Following an order that pays or costs only later: the pieces near by fight on for a round or two, by the real rules
//! and with middling luck, once with the order and once without.

use super::change::Change;
use super::trial::{Bench, Trial, rehearsal};
use super::{Rehearse, fielded, percent, place_of, sign};
use crate::{At, Per, PieceId, Takes, Thing};

/// What winning within a bout is worth, in ordinary pieces. A bout is too rough to be trusted with more.
const VICTORY: f64 = 0.5;
/// The share of their lasting worth that changed figures count for while it is not known that they last.
const FOR_NOW: f64 = 0.1;

/// What a bout is played with.
#[derive(Clone, PartialEq)]
struct Billing {
    way: usize,
    is_action: bool,
    cast: Vec<PieceId>,
}

struct Bout<E> {
    /// What the side has gained in each round that has been played, unless a script failed in it.
    gains: Vec<Option<f64>>,
    battle: E,
}

impl<E: Rehearse> Bench<'_, E> {
    /// Adds what comes later to the gains of the likeliest trials that leave something behind, and drops the others.
    pub(super) fn follow_finalists(&self, trials: &mut Vec<Trial<'_, E>>) {
        let figures = percent(self.settings.figures);
        trials.retain_mut(|trial| {
            let Change { has_figures, has_more, is_heeded, is_conditional, .. } = trial.change;
            if !has_figures {
                return true;
            }
            let mut differences = trial.change.figures(self.before(trial.way), &trial.after, self.scale.side);
            differences.extend(trial.change.energies(self.before(trial.way), &trial.after, self.scale.side));
            let is_worse = !differences.is_empty() && differences.iter().all(|&difference| difference <= 0.0);
            let is_only_worse = is_worse && trial.gain <= 0.0 && !has_more && !is_heeded && !is_conditional;
            trial.gain += trial.odds * FOR_NOW * figures * differences.iter().sum::<f64>();
            !is_only_worse
        });
        let promise = |trial: &Trial<'_, E>| trial.gain + self.ways[trial.way].score(trial.order.per);
        trials.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        let (mut followed, mut without) = (Vec::new(), Vec::new());
        trials.retain_mut(|trial| {
            if trial.is_purchase || !trial.change.lingers() {
                return true;
            }
            // A script that has done its good at once, and takes no part in fights, is most likely counting uses.
            let special = &self.known.wiring().attachments[trial.offer.instance].special;
            let Change { has_figures, has_more, .. } = trial.change;
            if trial.gain > 0.0 && !has_figures && !has_more && !special.openness.takes_part_in_fights {
                return true;
            }
            let most = self.settings.finalists as usize * if trial.offer.spec.has(Takes::Choice) { 2 } else { 1 };
            followed.push(trial.offer.key);
            let is_finalist = followed.iter().filter(|&&key| key == trial.offer.key).count() <= most;
            let later = is_finalist.then(|| self.follow(trial, &mut without)).flatten();
            later.map(|later| trial.gain += trial.odds * later).is_some()
        });
    }

    /// What an order goes on to bring. `without` has the bouts that are played without any, as far as they have gone.
    fn follow(&self, trial: &mut Trial<'_, E>, without: &mut Vec<(Billing, Bout<E>)>) -> Option<f64> {
        let (change, is_action) = (trial.change.clone(), trial.order.per != Per::Turn);
        let is_piece = matches!(self.giver, Thing::Piece(_));
        let lasts = if change.is_heeded && !is_piece { i32::MAX } else { change.lasts };
        let idle = lasts.saturating_sub(self.settings.rounds - 1).clamp(0, self.settings.patience);
        let is_fought = change.needs_fight || change.is_heeded;
        let billing =
            Billing { way: trial.way, is_action, cast: if is_fought { self.cast(trial) } else { Vec::new() } };
        if billing.cast.is_empty() && lasts == 0 && !change.is_for_good && !change.is_heeded {
            return Some(0.0);
        }
        let place = without.iter().position(|(other, _)| *other == billing).unwrap_or_else(|| {
            let mut before = rehearsal(self.before(trial.way), 0.5);
            if let (Thing::Piece(piece), true) = (self.giver, is_action) {
                before.set_ready(piece, false);
            }
            without.push((billing.clone(), Bout { gains: Vec::new(), battle: before }));
            without.len() - 1
        });
        let (plain, mut ordered) =
            (&mut without[place].1, Bout { gains: Vec::new(), battle: rehearsal(&*trial.after, 0.5) });
        let (mut later, mut weight) = (0.0, 1.0);
        for round in 0..self.settings.rounds + idle {
            let gain = self.gain_in(&mut ordered, round, &billing.cast)? - self.gain_in(plain, round, &billing.cast)?;
            (later, weight) = (later + weight * gain, weight * percent(self.settings.discount));
            let instances = &ordered.battle.core().instances;
            let remains = change.given.iter().filter_map(|given| instances.get(given.0)).any(|it| !it.is_silent);
            if round == 0 && !is_action {
                let own = trial.offer.instance;
                trial.change.is_remembered |=
                    instances.get(own.0).is_some_and(|it| it.state != self.known.core().instances[own].state);
                let is_only_a_bonus = !change.has_more && !change.is_heeded && !change.is_for_good;
                // What takes no action and does nothing yet can as well be given next turn, and then lasts the longer.
                if gain <= 0.0 && is_only_a_bonus && self.scarcity(trial) > 0.0 {
                    return Some(gain);
                }
                // A script that has only cost so far is not trusted to make it up.
                if gain < 0.0 && !change.has_more && !change.has_figures && is_piece {
                    return Some(gain);
                }
                if !remains && idle == 0 && (gain > 0.0 || !trial.change.is_remembered) && !change.is_for_good {
                    return Some(gain);
                }
            }
            if round >= self.settings.rounds && gain == 0.0 && !remains && is_piece {
                break;
            }
        }
        let lasting: f64 = change.figures(&plain.battle, &ordered.battle, self.scale.side).into_iter().sum();
        Some(later + percent(self.settings.figures) * lasting)
    }

    /// The pieces that an order touches, and the nearest of each team that could come to blows there.
    fn cast(&self, trial: &Trial<'_, E>) -> Vec<PieceId> {
        let (battle, side) = (&*trial.after, self.scale.side);
        let giver = if let Thing::Piece(piece) = self.giver { Some(piece) } else { None };
        let leads = trial.change.touched.iter().chain(&trial.change.arrivals).copied().chain(giver);
        let mut cast: Vec<PieceId> = leads.filter(|&it| battle.is_fielded(it)).take(4 * self.crowd()).collect();
        let aim = self.aim(&trial.offer, &trial.order.value);
        let mut places: Vec<At> = cast.iter().map(|&piece| battle.at(piece)).chain(aim).collect();
        // One that has jumped away is followed by those that it left.
        places.extend(place_of(self.before(trial.way), self.giver));
        let (friends, enemies): (Vec<PieceId>, Vec<PieceId>) =
            fielded(battle).partition(|&it| sign(battle, side, it) > 0.0);
        if places.is_empty() {
            let gap =
                |&friend: &PieceId| enemies.iter().map(|&it| battle.distance(battle.at(friend), battle.at(it))).min();
            places.extend(friends.iter().copied().min_by_key(gap).map(|front| battle.at(front)));
        }
        let distance =
            |piece: PieceId| places.iter().map(|&at| battle.distance(at, battle.at(piece))).min().unwrap_or(0);
        let lead = cast.iter().map(|&piece| battle.reach(piece)).max().unwrap_or(0);
        for mut team in [friends, enemies] {
            team.retain(|&piece| distance(piece) <= lead + battle.reach(piece));
            team.sort_by_cached_key(|&piece| (distance(piece), battle.at(piece)));
            cast.extend(team.into_iter().take(self.crowd()));
        }
        cast.sort_by_key(|&piece| (self.known.piece_count() <= piece.0, piece));
        cast.dedup();
        let has_team = |team: f64| cast.iter().any(|&piece| sign(battle, side, piece) == team);
        if has_team(1.0) && has_team(-1.0) { cast } else { Vec::new() }
    }

    fn crowd(&self) -> usize {
        self.settings.crowd as usize
    }

    /// What the side gains in one round of a bout, which is played if it is the next. After the fight nobody acts.
    fn gain_in(&self, bout: &mut Bout<E>, round: i32, cast: &[PieceId]) -> Option<f64> {
        if bout.gains.len() == round as usize {
            let weigh = |battle: &E| self.scale.weigh(battle, VICTORY * self.scale.ordinary);
            let is_acting = |piece: &PieceId| piece.0 < bout.battle.piece_count() && round < self.settings.rounds;
            let (cast, before): (Vec<_>, _) = (cast.iter().copied().filter(is_acting).collect(), weigh(&bout.battle));
            let played = self.play_round(&mut bout.battle, &cast);
            bout.gains.push(played.map(|()| weigh(&bout.battle) - before));
        }
        *bout.gains.get(round as usize)?
    }

    pub(super) fn play_round(&self, battle: &mut E, cast: &[PieceId]) -> Option<()> {
        if battle.core().ending.is_some() { Some(()) } else { self.attempt(|| battle.play_round(cast)) }
    }
}
