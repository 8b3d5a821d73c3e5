//! What an order has done, as found by comparing the battle before and after it.

use super::{Order, Rehearse, sign};
use crate::actions::Action;
use crate::sentences::{Bonus, Slot, When};
use crate::specials::Fields;
use crate::{Datum, Engine, Instance, InstanceId, Named, Per, PieceId, SideId, Special, Thing};

/// The hooks through which what a special remembers can do nothing by itself.
const PASSIVE: [&str; 6] = ["check_order", "order_given", "check_side_order", "side_order_given", "show", "refresh"];

/// What a status that is no bane counts for, against one that is.
const OTHER_STATUS: f64 = 0.25;

#[derive(Clone, Default)]
pub struct Change {
    /// The pieces that are not as they were.
    pub touched: Vec<PieceId>,
    /// Those that are new.
    pub arrivals: Vec<PieceId>,
    /// The specials that have been given.
    pub given: Vec<InstanceId>,
    /// Whether figures, statuses or energy have changed, and whether that may be for the rest of the battle.
    pub has_figures: bool,
    pub is_for_good: bool,
    /// Whether anything has changed that takes a fight to show, as poison does not.
    pub needs_fight: bool,
    /// Whether there is a bonus that the figures do not show until it holds.
    pub is_conditional: bool,
    /// Whether anything else has that can pay or cost later, such as a place or a special with events.
    pub has_more: bool,
    /// Whether a script remembers something new, and whether that script does more than take orders.
    pub is_remembered: bool,
    pub is_heeded: bool,
    /// For how many rounds something goes on happening, such as poison.
    pub lasts: i32,
    /// By how much the numbers that scripts remember have fallen, which is how a price in Lua shows.
    pub paid: f64,
    /// Whether one of those numbers belongs to the building that took the order.
    pub has_lost_work: bool,
}

impl Change {
    pub fn between<E: Rehearse>(before: &E, after: &E, order: &Order) -> Self {
        let arrivals = (before.piece_count()..after.piece_count()).map(PieceId).collect();
        let mut change = Self { arrivals, has_more: !after.has_same_map(before), ..Self::default() };
        change.needs_fight = change.has_more;
        // New terrain may do something every turn.
        let mut each_turn = after.wiring().slot(Slot::Event(When::TurnStarts)).iter();
        if change.has_more && each_turn.any(|it| after.core().instances[it.instance].owner == Thing::Battle) {
            change.lasts = i32::MAX;
        }
        for piece in PieceId::all(before.piece_count()).filter(|&piece| !before.is_gone(piece.into())) {
            change.note_piece(before, after, piece, order);
        }
        for (id, now) in InstanceId::each(&after.core().instances) {
            let special = &after.wiring().attachments[id].special;
            match before.core().instances.get(id.0) {
                _ if after.is_gone(now.owner) => {}
                Some(was) if (was.is_silent, was.given) == (now.is_silent, now.given) => {
                    change.note_state::<E>(was, now, special, order);
                }
                None if now.given.is_none() && change.arrivals.iter().any(|&new| now.is_within(new.into())) => {}
                _ => change.note_special::<E>(id, now, special),
            }
        }
        change
    }

    pub fn lingers(&self) -> bool {
        self.has_figures || self.has_more || self.is_heeded
    }

    pub fn is_nothing(&self) -> bool {
        self.touched.is_empty() && self.arrivals.is_empty() && !self.lingers() && !self.is_remembered
    }

    fn note_piece<E: Rehearse>(&mut self, before: &E, after: &E, piece: PieceId, order: &Order) {
        let is_hurt = before.health(piece) != after.health(piece) || before.side_of(piece) != after.side_of(piece);
        let is_spent = order.to == Thing::Piece(piece) && order.per != Per::Turn;
        let is_there = !after.is_gone(piece.into());
        let has_effects = is_there && !before.effects(piece).iter().eq(after.effects(piece).iter());
        let has_figures = has_effects || (is_there && before.energy(piece) != after.energy(piece) && !is_hurt);
        let has_more = is_there
            && (before.at(piece) != after.at(piece)
                || before.type_of(piece) != after.type_of(piece)
                || after.is_waiting(piece) != (before.is_waiting(piece) && !is_spent)
                || (!is_hurt && !after.is_as_it_was(piece, before)));
        // A script does not say when it will lift what it has set.
        let is_a_scripts =
            |(instance, _): &(InstanceId, _)| !after.wiring().attachments[*instance].special.script.is_empty();
        self.is_for_good |= has_effects && after.effects(piece).iter().any(is_a_scripts);
        self.has_figures |= has_figures;
        self.needs_fight |= has_figures || has_more;
        self.has_more |= has_more;
        self.touched.extend((is_hurt || has_figures || has_more).then_some(piece));
    }

    /// One that has been given or taken. If the pack says what it is worth, that is all.
    fn note_special<E: Engine>(&mut self, id: InstanceId, instance: &Instance, special: &Special) {
        if let Thing::Piece(piece) | Thing::Mount(piece, _) = instance.owner
            && !self.touched.contains(&piece)
        {
            self.touched.push(piece);
        }
        if special.worth.is_some() {
            return;
        }
        let acts = !special.sentences.events.is_empty() || is_active::<E>(special);
        let turns = instance.given.filter(|_| !instance.is_silent).and_then(|given| given.turns);
        let is_timed = |when| matches!(when, When::TurnStarts | When::TurnEnds | When::Given | When::Expires);
        let is_plain = |action: &Action| matches!(action, Action::Damage(_) | Action::Gain(_) | Action::Show(_));
        self.needs_fight |= !special.script.is_empty()
            || !special.sentences.bonuses.is_empty()
            || !special.sentences.events.iter().all(|ready| is_timed(ready.event.when))
            || !special.actions().all(is_plain);
        self.given.push(id);
        self.has_figures = true;
        self.is_for_good |= turns.is_none();
        self.is_conditional |= special.sentences.bonuses.iter().any(|ready| ready.bonus.is_conditional());
        self.has_more |= acts || !special.orders.is_empty();
        self.lasts = self.lasts.max(if acts { turns.unwrap_or(i32::MAX) } else { 0 });
    }

    fn note_state<E: Engine>(&mut self, was: &Instance, now: &Instance, special: &Special, order: &Order) {
        if (&was.state, &was.piece_state, &was.cell_state) == (&now.state, &now.piece_state, &now.cell_state) {
            return;
        }
        self.is_remembered = true;
        self.is_heeded |= is_active::<E>(special);
        self.paid += fall(&was.state, &now.state);
        for (piece, fields) in &now.piece_state {
            let earlier = was.piece_state.get(piece).unwrap_or(&special.piece_state);
            self.paid += fall(earlier, fields);
            if earlier != fields && !self.touched.contains(piece) {
                self.touched.push(*piece);
            }
        }
        for (&cell, fields) in &now.cell_state {
            let fall = fall(was.cell_state.get(&cell).unwrap_or(&special.cell_state), fields);
            self.paid += fall;
            self.has_lost_work |= fall > 0.0 && order.to == Thing::Cell(cell);
        }
    }

    /// For each figure and status of the touched pieces that differs, how much better it is for a side: up to 1 for
    /// each, times the piece's worth.
    pub fn figures<E: Rehearse>(&self, before: &E, after: &E, side: SideId) -> Vec<f64> {
        let is_there = |battle: &E, piece: PieceId| piece.0 < battle.piece_count() && !battle.is_gone(piece.into());
        let mut differences = Vec::new();
        for &piece in self.touched.iter().filter(|&&piece| is_there(before, piece) && is_there(after, piece)) {
            if before.type_of(piece) != after.type_of(piece) {
                continue;
            }
            let worth = after.worth(piece) * sign(after, side, piece);
            for (&(_, stat), figure) in E::Stat::ALL.iter().zip(E::FIGURES) {
                let [was, now] = [before, after].map(|battle| battle.stat(piece, stat).to_f64());
                let sense = if figure.is_cost { -worth } else { worth };
                differences.extend((was != now).then(|| sense * (now - was) / was.abs().max(now.abs()).max(2.0)));
            }
            for &(_, status) in E::Status::ALL {
                let [was, now] = [before, after].map(|battle| battle.has_status(piece, status));
                let sense = if E::BANES.contains(&status) { -worth } else { OTHER_STATUS * worth };
                differences.extend((was != now).then_some(if now { sense } else { -sense }));
            }
        }
        differences
    }

    /// As [`Self::figures`], for what the pieces have left to spend in this turn.
    pub fn energies<E: Rehearse>(&self, before: &E, after: &E, side: SideId) -> impl Iterator<Item = f64> {
        let unhurt =
            self.touched.iter().filter(|&&it| it.0 < before.piece_count() && before.health(it) == after.health(it));
        unhurt.filter_map(move |&piece| {
            let [was, now] = [before, after].map(|battle| battle.energy(piece).to_f64());
            (was != now).then(|| after.worth(piece) * sign(after, side, piece) * (now - was) / was.max(now))
        })
    }
}

impl Bonus {
    fn is_conditional(&self) -> bool {
        let Self { modify: _, status: _, seen_by: _, to, against, attacks, conditions } = self;
        let is_timed = conditions.state.is_some() || conditions.variables.is_some() || conditions.during.is_some();
        to.is_some() || against.is_some() || attacks.with.is_some() || attacks.against_attack.is_some() || is_timed
    }
}

fn is_active<E: Engine>(special: &Special) -> bool {
    let mut hooks = special.hooks.iter().filter_map(|&(hook, _)| E::api().hooks.get(hook));
    hooks.any(|hook| !PASSIVE.contains(&hook.name))
}

fn fall(was: &Fields, now: &Fields) -> f64 {
    was.iter().zip(now).map(|((_, was), (_, now))| fall_of(was, now)).sum()
}

fn fall_of(was: &Datum, now: &Datum) -> f64 {
    match (was, now) {
        (Datum::Number(was), Datum::Number(now)) => (*was - *now).to_f64().max(0.0),
        (Datum::List(was), Datum::List(now)) => was.iter().zip(now).map(|(was, now)| fall_of(was, now)).sum(),
        (Datum::Map(was), Datum::Map(now)) => {
            let of = |key: &Datum| now.binary_search_by(|(other, _)| other.cmp(key)).ok().map(|place| &now[place].1);
            was.iter().filter_map(|(key, was)| Some(fall_of(was, of(key)?))).sum()
        }
        _ => 0.0,
    }
}
