//! Which values of an order are worth a trial, the likeliest first, and from where each can be given.

use content::number::Fixed;

use super::trial::Bench;
use super::{Rehearse, fielded, place_of, sign};
use crate::actions::{Action, Choice, Party, Place};
use crate::sentences::orders::Offer;
use crate::{At, Datum, Per, PieceId, Takes, Thing};

/// Only this many of the nearest pieces are thought of as targets.
const MOST_NEAR: usize = 24;
/// Of more choices than this, others are tried each turn.
const MOST_CHOICES: usize = 32;
/// The most lists of values that are thought of, for an order that takes several.
const MOST_LISTS: usize = 256;
/// How many places a script is asked about, for one value.
const MOST_ASKED: usize = 8;
/// The `max` of an order that states none.
pub(super) const UNBOUNDED: i64 = 1000;

/// A value, and the way that it is to be given from, if not from the best that allows it.
type Candidate = (Datum, Option<usize>);

impl<E: Rehearse> Bench<'_, E> {
    pub(super) fn ways_by_merit(&self, per: Per) -> Vec<usize> {
        let merit = |way: usize| (self.ways[way].share, self.ways[way].score(per));
        let mut ways: Vec<usize> = (0..self.ways.len()).collect();
        ways.sort_by(|&a, &b| merit(b).0.total_cmp(&merit(a).0).then(merit(b).1.total_cmp(&merit(a).1)));
        ways
    }

    fn place(&self, way: usize) -> Option<At> {
        self.ways[way].to.or_else(|| place_of(self.known, self.giver))
    }

    pub(super) fn nearest_way(&self, ways: &[usize], goal: At) -> Option<usize> {
        ways.iter().copied().min_by_key(|&way| self.place(way).map(|at| self.known.distance(at, goal)))
    }

    /// The first of some ways from which an order may be given. A script is asked about one for each distance and terrain.
    pub(super) fn way_for(&mut self, offer: &Offer<'_>, value: &Datum, ways: &[usize]) -> Option<usize> {
        let goal = self.aim(offer, value);
        let within = self.range(offer);
        let is_scripted = !self.known.wiring().attachments[offer.instance].special.script.is_empty();
        let nearest = goal.and_then(|goal| self.nearest_way(ways, goal));
        let mut asked = Vec::new();
        for &way in ways {
            let distance = self.place(way).zip(goal).map(|(at, goal)| self.known.distance(at, goal));
            if distance.zip(within).is_some_and(|(distance, within)| distance > within) {
                continue;
            }
            if is_scripted {
                let case = (distance, self.place(way).and_then(|at| self.known.terrain_at(at)).cloned());
                if asked.contains(&case) || (asked.len() >= MOST_ASKED && Some(way) != nearest) {
                    continue;
                }
                asked.push(case);
            }
            if self.known.may_give(offer, value, self.ways[way].to) {
                return Some(way);
            }
        }
        None
    }

    fn range(&self, offer: &Offer<'_>) -> Option<i32> {
        offer.spec.sentence.within.as_ref().map(|within| offer.scene(&Datum::Nil).whole(self.known, within))
    }

    /// How far round a party the order acts, if its sentence says that it does.
    fn radius(&self, offer: &Offer<'_>, round: Party) -> Option<i32> {
        let choices = offer.spec.sentence.items.iter().flat_map(|item| {
            let others = item.actions.iter().filter_map(|action| match action {
                Action::Attack(pieces) | Action::Remove(pieces) => Some(&**pieces),
                Action::ChangeSide(change) => Some(&*change.which),
                _ => None,
            });
            item.to.as_deref().into_iter().chain(others)
        });
        let radius = |choice: &Choice| match &choice.within {
            _ if choice.of.unwrap_or(Place::OWN) != Place::Of(round) => None,
            Some(within) => Some(offer.scene(&Datum::Nil).whole(self.known, within)),
            None => (round == Party::Target).then_some(0),
        };
        choices.filter_map(radius).max()
    }

    pub(super) fn values(&self, offer: &Offer<'_>, ways: &[usize]) -> Vec<Candidate> {
        if offer.spec.takes == Takes::Nothing && offer.spec.also_takes.is_empty() {
            return self.spots(offer, ways).into_iter().map(|way| (true.into(), way)).collect();
        }
        if offer.spec.also_takes.is_empty() {
            return self.values_of(offer, offer.spec.takes).into_iter().map(|value| (value, None)).collect();
        }
        // Each list of values has the sum of their ranks, in which a choice counts for nothing.
        let mut lists: Vec<(usize, Vec<Datum>)> = vec![(0, Vec::new())];
        for takes in offer.spec.all_takes() {
            let more = self.values_of(offer, takes);
            let longer = |(rank, list): &(usize, Vec<Datum>)| {
                let rank = |place: usize| rank + if takes == Takes::Choice { 0 } else { place };
                let each = more.iter().enumerate();
                each.map(|(place, next)| (rank(place), list.iter().chain([next]).cloned().collect()))
                    .collect::<Vec<_>>()
            };
            lists = lists.iter().flat_map(longer).collect();
            lists.sort_by_key(|(rank, _)| *rank);
            lists.truncate(MOST_LISTS);
        }
        lists.into_iter().map(|(_, list)| (Datum::List(list), None)).collect()
    }

    fn values_of(&self, offer: &Offer<'_>, takes: Takes) -> Vec<Datum> {
        match takes {
            Takes::Nothing => vec![true.into()],
            Takes::Choice => {
                let mut choices = offer.candidates(self.known, self.scale.side, takes);
                let (count, turn) = (choices.len(), self.known.core().turn as usize);
                choices.rotate_left(if count > MOST_CHOICES { turn * MOST_CHOICES % count } else { 0 });
                choices.truncate(MOST_CHOICES);
                choices
            }
            Takes::Number | Takes::Integer => self.numbers(offer, takes).into_iter().map(Datum::from).collect(),
            Takes::Piece => self.pieces(offer).into_iter().map(Datum::from).collect(),
            Takes::Cell => self.cells(offer).into_iter().map(|at| Thing::Cell(at).into()).collect(),
        }
    }

    /// Where the first piece or cell of a value is, unless that is the giver.
    pub(super) fn aim(&self, offer: &Offer<'_>, value: &Datum) -> Option<At> {
        offer.scene(value).aims().find(|&aim| aim != self.giver).and_then(|aim| place_of(self.known, aim))
    }

    /// The enemies and the friends that are nearest to the giver, those that are in the thick of it or hurt first.
    fn near(&self) -> [Vec<PieceId>; 2] {
        let (battle, here) = (&*self.known, place_of(self.known, self.giver));
        let from_here = |piece: PieceId| here.map_or(0, |here| battle.distance(here, battle.at(piece)));
        let (mut friends, mut enemies): (Vec<PieceId>, Vec<PieceId>) =
            fielded(battle).partition(|&piece| sign(battle, self.scale.side, piece) > 0.0);
        for pieces in [&mut friends, &mut enemies] {
            // Not by their places in the list, which would tell when each joined.
            pieces.sort_by_key(|&piece| (from_here(piece), battle.at(piece)));
            pieces.truncate(if here.is_some() { MOST_NEAR } else { 8 * MOST_NEAR });
        }
        let urgency = |piece: PieceId, others: &[PieceId]| {
            let gap = others.iter().map(|&other| battle.distance(battle.at(piece), battle.at(other))).min();
            let ((left, whole), worth) = (battle.health(piece), battle.worth(piece) / self.scale.ordinary);
            let hurt =
                if sign(battle, self.scale.side, piece) > 0.0 { 1.0 - left.to_f64() / whole.to_f64() } else { 0.0 };
            let distance = f64::from((gap.unwrap_or(0) - battle.reach(piece)).max(0) + from_here(piece) / 3);
            (100.0 * (distance - 12.0 * hurt - 2.0 * worth)) as i64
        };
        let others = friends.clone();
        friends.sort_by_cached_key(|&piece| urgency(piece, &enemies));
        enemies.sort_by_cached_key(|&piece| urgency(piece, &others));
        [enemies, friends]
    }

    /// Whether a cell may be in an order's range from some way.
    fn is_in_range(&self, within: Option<i32>, at: At) -> bool {
        let is_within = |way, within| self.place(way).is_none_or(|from| self.known.distance(from, at) <= within);
        within.is_none_or(|within| (0..self.ways.len()).any(|way| is_within(way, within)))
    }

    fn pieces(&self, offer: &Offer<'_>) -> Vec<PieceId> {
        let (target, within) = (offer.spec.target_of(Takes::Piece), self.range(offer));
        let may_fit = |&piece: &PieceId| {
            let value = piece.into();
            (target.has_distance() || target.fits(self.known, &offer.scene(&value), piece))
                && self.is_in_range(within, self.known.at(piece))
        };
        let [enemies, friends] = self.near().map(|pieces| pieces.into_iter().filter(may_fit).collect());
        by_turns(vec![enemies, friends])
    }

    /// What a blow over an area would be worth to the side, and what help there would be.
    fn catch(&self, pieces: &[PieceId], centre: At, radius: i32, mover: Option<PieceId>) -> [f64; 2] {
        let (battle, mut sums) = (&*self.known, [0.0; 2]);
        for &piece in pieces.iter().filter(|&&it| Some(it) != mover && battle.distance(centre, battle.at(it)) <= radius)
        {
            let ((left, whole), sign) = (battle.health(piece), sign(battle, self.scale.side, piece));
            let (weight, hurt) =
                (1.0 + battle.worth(piece) / self.scale.ordinary, 1.0 - left.to_f64() / whole.to_f64());
            sums[0] -= weight * if sign > 0.0 { 0.7 } else { -1.0 };
            sums[1] += if sign > 0.0 { weight * (0.3 + hurt) } else { -0.1 };
        }
        sums
    }

    /// For an order without a value: the best way that allows it, and those that bring the most pieces near.
    fn spots(&self, offer: &Offer<'_>, ways: &[usize]) -> Vec<Option<usize>> {
        let (mut spots, is_script) = (vec![None], offer.spec.sentence.items.is_empty());
        let Thing::Piece(giver) = self.giver else { return spots };
        let radii = self.radius(offer, Party::Own).map_or(if is_script { vec![1, 2] } else { vec![] }, |it| vec![it]);
        let pieces = if ways.len() > 1 && !radii.is_empty() { self.near().concat() } else { return spots };
        for radius in radii {
            let catch =
                |way: usize| self.place(way).map_or([0.0; 2], |at| self.catch(&pieces, at, radius, Some(giver)));
            let catches: Vec<(usize, [f64; 2])> = ways.iter().map(|&way| (way, catch(way))).collect();
            for sort in 0..2 {
                let merit = |&(way, catch): &(usize, [f64; 2])| {
                    catch[sort] + 8.0 * self.ways[way].score(offer.spec.per) / self.scale.ordinary
                };
                let better = catches.iter().filter(|(_, catch)| catch[sort] > catches[0].1[sort].max(0.0));
                let best = better.rev().max_by(|a, b| merit(a).total_cmp(&merit(b))).map(|&(way, _)| way);
                spots.extend((!spots.contains(&best)).then_some(best));
            }
        }
        spots
    }

    fn cells(&self, offer: &Offer<'_>) -> Vec<At> {
        let (battle, within, [enemies, friends]) = (&*self.known, self.range(offer), self.near());
        let (pieces, radius) = ([&enemies[..], &friends].concat(), self.radius(offer, Party::Target));
        let is_script = offer.spec.sentence.items.is_empty();
        let mut lists = Vec::new();
        if let Some(radius) = radius.or(is_script.then_some(1)) {
            let mut cells: Vec<At> = Vec::new();
            for at in enemies.iter().take(8).chain(friends.iter().take(4)).map(|&piece| battle.at(piece)) {
                let round = if radius > 0 { battle.around(at) } else { Vec::new() };
                cells.extend([at].into_iter().chain(round));
            }
            let mut catches: Vec<(At, [f64; 2])> = Vec::new();
            for at in cells {
                if catches.iter().all(|(other, _)| *other != at) && battle.is_on_map(at) && self.is_in_range(within, at)
                {
                    catches.push((at, self.catch(&pieces, at, radius, None)));
                }
            }
            let mut best = |sort: usize, most: usize| {
                catches.sort_by(|a, b| b.1[sort].total_cmp(&a.1[sort]));
                catches.iter().filter(|(_, catch)| catch[sort] > 0.0).take(most).map(|&(at, _)| at).collect()
            };
            lists.extend([best(0, 12), best(1, 2)]);
            let stands = enemies.iter().map(|&enemy| battle.at(enemy)).filter(|&at| self.is_in_range(within, at));
            lists.insert(1, stands.collect());
        }
        let places =
            |action: &Action| matches!(action, Action::Teleport(_) | Action::Spawn(_) | Action::ChangeTerrain(_));
        if radius.is_none() || offer.spec.sentence.items.iter().flat_map(|item| item.actions.iter()).any(places) {
            lists.push(self.open_cells(offer, &enemies, within));
        }
        let mut cells = by_turns(lists);
        cells.retain(|&at| battle.is_on_map(at));
        cells
    }

    /// Cells to jump to or to put something in: beside enemies, toward them, and away from them.
    fn open_cells(&self, offer: &Offer<'_>, enemies: &[PieceId], within: Option<i32>) -> Vec<At> {
        let (battle, own) = (&*self.known, || self.near()[1].first().map(|&friend| self.known.at(friend)));
        let Some(here) = place_of(battle, self.giver).or_else(own) else { return Vec::new() };
        let goal = enemies.first().map_or(here, |&enemy| battle.at(enemy));
        let terrain = offer.spec.target_of(Takes::Cell).on;
        let is_open = |at: At| {
            terrain.as_ref().is_none_or(|terrain| battle.terrain_at(at) == Some(terrain))
                && fielded(battle).all(|piece| battle.at(piece) != at)
        };
        let mut allowed: Vec<At> = (offer.candidates(battle, self.scale.side, Takes::Cell).into_iter())
            .filter_map(|value| if let Datum::Thing(Thing::Cell(at)) = value { Some(at) } else { None })
            .filter(|&at| is_open(at))
            .collect();
        allowed.sort_by_key(|&at| (battle.distance(at, goal).max(1), battle.distance(at, here)));
        let beside = |&enemy: &PieceId| {
            let mut cells = battle.around(battle.at(enemy));
            cells.retain(|&at| self.is_in_range(within, at) && is_open(at));
            cells.into_iter().min_by_key(|&at| battle.distance(here, at))
        };
        let line = |sense: i32| {
            let next = |at: &At| battle.around(*at).into_iter().min_by_key(|&it| sense * battle.distance(it, goal));
            let line: Vec<At> = std::iter::successors(Some(here), next).take(7).collect();
            [3, 1, 6, 2].into_iter().filter_map(|steps| line.get(steps).copied()).collect::<Vec<At>>()
        };
        let (toward, away) = match allowed.last() {
            Some(&furthest) => (allowed.iter().copied().take(12).collect(), vec![furthest]),
            None => (line(1), line(-1)),
        };
        by_turns(vec![enemies.iter().take(3).filter_map(beside).collect(), toward, away])
    }

    /// Every one of a few, or else some from the most to the least.
    fn numbers(&self, offer: &Offer<'_>, takes: Takes) -> Vec<Fixed> {
        let (min, max) = (offer.spec.min, offer.spec.max);
        let mut numbers: Vec<Fixed> = [4, 2, 1, 3, 0].map(|quarters| min + (max - min) * quarters / 4.into()).into();
        if max == Fixed::whole(UNBOUNDED) {
            let energy = if let Thing::Piece(piece) = self.giver { self.known.energy(piece) } else { Fixed::ZERO };
            let shares = [2, 4].map(|parts| energy / parts.into());
            numbers = shares.into_iter().chain([10, 3, 1, 30, 100, 1000].map(Fixed::whole)).collect();
        }
        let is_whole = takes == Takes::Integer;
        let whole = (0..8).map(|step| min + step.into()).filter(|_| is_whole);
        let numbers = numbers.into_iter().chain(whole).map(|it| if is_whole { it.rounded() } else { it });
        by_turns(vec![numbers.filter(|number| (min..=max).contains(number)).collect()])
    }
}

/// The first of each list, then the second of each, and so on, with nothing twice.
fn by_turns<T: Copy + PartialEq>(lists: Vec<Vec<T>>) -> Vec<T> {
    let mut all = Vec::new();
    for place in 0..lists.iter().map(Vec::len).max().unwrap_or(0) {
        for item in lists.iter().filter_map(|list| list.get(place)) {
            all.extend((!all.contains(item)).then_some(*item));
        }
    }
    all
}
