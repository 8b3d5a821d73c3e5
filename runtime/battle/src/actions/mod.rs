//! What events and orders do. A scenario's event, a special's sentence and a script's call all come here.

mod choice;
mod kinds;
mod lints;
mod mentions;
pub(crate) mod moving;
mod scene;
mod telling;
mod wording;

use content::SPECIALS;
use content::diagnostic::{Outcome, phrase};
use content::number::Fixed;
use content::pack::{Name, Ordered};

pub use self::choice::{Choice, MinMax, Pieces, PlayedBy, Relation, Stands};
pub use self::kinds::{Action, ActionKind, ActionSpec, AnswerSpec, Button, Reinforcement, SideChange, TerrainChange};
pub use self::lints::{ActionLint, Parties};
pub use self::mentions::{Mention, Mentions, Need};
pub use self::scene::{Amount, LIVE_FIELDS, Party, Place, Scene};
pub(crate) use self::telling::tell;
pub use self::wording::{Speaker, name_of_amount};
use crate::story::{self, Region, recount};
use crate::{At, Datum, Engine, Given, PieceId, SideId, Thing, resources, sentences};

/// Carries out one item of a `do`.
pub fn carry_out<E: Engine>(battle: &mut E, scene: &Scene<'_>, item: &ActionSpec) -> Outcome<()> {
    item.actions.iter().try_for_each(|action| Acting { battle: &mut *battle, scene, item }.act(action))?;
    sentences::follow_position(battle);
    Ok(())
}

struct Acting<'a, E> {
    battle: &'a mut E,
    scene: &'a Scene<'a>,
    item: &'a ActionSpec,
}

impl<E: Engine> Acting<'_, E> {
    fn act(&mut self, action: &Action) -> Outcome<()> {
        let (scene, item) = (self.scene, self.item);
        match action {
            Action::Damage(amount) => self.harm(amount, None)?,
            Action::Hit(amount) => self.harm(amount, self.place(item.at))?,
            Action::Repair(amount) => self.repair(amount),
            Action::Give(special) => self.give(special)?,
            Action::Take(special) => self.take(special),
            Action::Push(cells) => self.push(cells)?,
            Action::Teleport(place) => self.teleport(*place)?,
            Action::Spawn(kind) => self.spawn(kind)?,
            Action::Become(kind) => self.transform(kind)?,
            Action::Attack(enemies) => {
                for (piece, enemy) in self.pairs(enemies) {
                    self.battle.strike_at(piece, enemy)?;
                }
            }
            Action::Drain(amount) => {
                let amount = scene.number(self.battle, amount);
                self.pieces().into_iter().for_each(|piece| self.battle.drain(piece, amount));
            }
            Action::Ready(is_ready) => self.pieces().into_iter().for_each(|it| self.battle.set_ready(it, *is_ready)),
            Action::EndTurn(true) => self.battle.cut_turn(),
            Action::EndTurn(false) => {}
            Action::Experience(levels) => {
                let levels = scene.whole(self.battle, levels);
                self.pieces().into_iter().for_each(|piece| self.battle.add_experience(piece, levels));
            }
            Action::Capture(which) => {
                which.pick(self.battle, scene).into_iter().try_for_each(|piece| self.battle.take_building(piece))?;
            }
            Action::Gain(amounts) => self.gain(amounts, 1),
            Action::Spend(amounts) => self.gain(amounts, -1),
            Action::Show(effect) => self.show(*effect),
            Action::Say(text) => story::say_as(self.battle, scene.words(self.battle, text.trim()), item),
            Action::Ask(text) => self
                .side(item.side.as_ref())
                .map_or(Ok(()), |side| story::ask_as(self.battle, scene, side, text, item))?,
            Action::Point(text) => self.point(text),
            Action::Reinforce(wave) => self.reinforce(wave)?,
            Action::Remove(which) => {
                which.pick(self.battle, scene).into_iter().for_each(|it| story::withdraw(self.battle, it))
            }
            Action::ChangeSide(change) => self.change_side(change),
            Action::ChangeTerrain(change) => self.change_terrain(change)?,
            Action::Set(values) => self.battle.core_mut().story.variables.set(values),
            Action::Add(amounts) => {
                let story = self.battle.story().clone();
                for (name, &amount) in amounts {
                    self.battle.core_mut().story.variables.add(name, amount.into(), &story.variables);
                }
            }
            Action::Objective(statuses) => {
                statuses.iter().try_for_each(|(key, &status)| story::settle(self.battle, key, status))?;
            }
            Action::Win(side) => self.side(Some(side)).into_iter().for_each(|side| self.battle.finish(Some(side))),
            Action::Lose(side) => self.side(Some(side)).map_or(Ok(()), |side| story::defeat_team(self.battle, side))?,
        }
        Ok(())
    }

    /// Those of its `to`.
    fn pieces(&self) -> Vec<PieceId> {
        match &self.item.to {
            Some(to) => to.pick(self.battle, self.scene),
            None => Choice::of(Party::Own).pick(self.battle, self.scene),
        }
    }

    /// Each of those with each of some others.
    fn pairs(&self, others: &Choice) -> Vec<(PieceId, PieceId)> {
        let others = others.pick(self.battle, self.scene);
        self.pieces().into_iter().flat_map(|piece| others.iter().map(move |&other| (piece, other))).collect()
    }

    fn place(&self, place: Option<Place>) -> Option<At> {
        self.scene.at(self.battle, place.unwrap_or(Place::OWN))
    }

    fn side(&self, name: Option<&Name>) -> Option<SideId> {
        self.scene.side_named(self.battle, name)
    }

    /// An amount of structure or strength.
    fn health(&self, amount: &Amount) -> Fixed {
        let amount = self.scene.number(self.battle, amount).max(Fixed::ZERO);
        if E::HAS_WHOLE_HEALTH { amount.rounded() } else { amount }
    }

    /// Who answers for what is done to a piece: the owner or, if that is the piece itself, whoever gave it the special.
    fn doer(&self, piece: PieceId) -> Option<PieceId> {
        let giver = || self.battle.core().instances[self.scene.instance?].given?.by;
        self.scene.piece().filter(|&own| own != piece).or_else(giver)
    }

    fn tell<const N: usize>(
        &mut self,
        kind: &'static str,
        line: &'static str,
        values: impl FnOnce(&E) -> [(&'static str, Datum); N],
    ) {
        tell(self.battle, self.scene, kind, line, values);
    }

    fn harm(&mut self, amount: &Amount, from: Option<At>) -> Outcome<()> {
        let amount = self.health(amount);
        for piece in self.pieces().into_iter().filter(|_| amount.is_positive()) {
            if !self.battle.is_gone(piece.into()) {
                let values = |battle: &E| {
                    let lost = (from.is_none() && !E::TELLS_OF_HARM).then(|| amount.min(battle.health(piece).0));
                    let at = Thing::Cell(battle.at(piece));
                    [("piece", piece.into()), ("amount", amount.into()), ("at", at.into()), ("lost", lost.into())]
                };
                self.tell("harm", phrase("{cause}: {piece} takes {amount} damage."), values);
                let by = self.doer(piece);
                match from {
                    Some(from) => self.battle.harm_from(piece, amount, by, from)?,
                    None => self.battle.harm(piece, amount, by)?,
                }
            }
        }
        Ok(())
    }

    fn repair(&mut self, amount: &Amount) {
        let amount = self.health(amount);
        for piece in self.pieces() {
            let mended = self.battle.mend(piece, amount);
            if mended.is_positive() {
                self.tell("repair", phrase("{cause}: {piece} regains {amount}."), |_| {
                    [
                        ("piece", piece.into()),
                        ("amount", mended.into()),
                        ("effect", "repair".into()),
                        ("effect_at", piece.into()),
                    ]
                });
            }
        }
    }

    fn give(&mut self, special: &Name) -> Outcome<()> {
        let Some(special) = self.scene.entry(self.battle, SPECIALS, special) else { return Ok(()) };
        let turns = self.item.turns.as_ref().map(|turns| self.scene.whole(self.battle, turns).max(0));
        for piece in self.pieces() {
            if !crate::has_special(self.battle, piece, &special) {
                self.tell_special("give", phrase("{cause}: {piece} now has {name}."), piece, &special);
            }
            crate::give(self.battle, piece, &special, Given { turns, by: self.doer(piece) })?;
        }
        Ok(())
    }

    fn take(&mut self, special: &Name) {
        let Some(special) = self.scene.entry(self.battle, SPECIALS, special) else { return };
        for piece in self.pieces() {
            if crate::take(self.battle, piece, &special) {
                self.tell_special("take", phrase("{cause}: {piece} no longer has {name}."), piece, &special);
            }
        }
    }

    fn tell_special(&mut self, kind: &'static str, line: &'static str, piece: PieceId, special: &Name) {
        let name = |battle: &E| sentences::name_in(&battle.scripts().content, SPECIALS, special).into();
        self.tell(kind, line, |battle| [("piece", piece.into()), ("name", name(battle)), ("id", special.into())]);
    }

    fn push(&mut self, cells: &Amount) -> Outcome<()> {
        let (Some(from), cells) = (self.place(self.item.at), self.scene.whole(self.battle, cells)) else {
            return Ok(());
        };
        let mut pieces = self.pieces();
        // Those in front go first, and leave room for the rest.
        pieces.sort_by_key(|&piece| -cells.signum() * self.battle.distance(from, self.battle.at(piece)));
        for piece in pieces {
            if let Some(to) = moving::pushed(self.battle, piece, from, cells) {
                self.shift(piece, to, phrase("{cause}: {piece} is moved to {to}."), "tether")?;
            }
        }
        Ok(())
    }

    fn teleport(&mut self, place: Place) -> Outcome<()> {
        let Some(wanted) = self.place(Some(place)) else { return Ok(()) };
        for piece in self.pieces() {
            if let Some(to) = moving::room_near(self.battle, piece, wanted) {
                self.shift(piece, to, phrase("{cause}: {piece} jumps to {to}."), "teleport")?;
            }
        }
        Ok(())
    }

    /// The line is told once the piece is there, as whoever sees it arrive need not have seen where it was.
    fn shift(&mut self, piece: PieceId, to: At, line: &'static str, effect: &'static str) -> Outcome<()> {
        self.battle.put(piece, to)?;
        let to = Datum::from(Thing::Cell(to));
        self.tell("shift", line, |_| {
            [("piece", piece.into()), ("to", to.clone()), ("effect", effect.into()), ("effect_at", to)]
        });
        Ok(())
    }

    fn spawn(&mut self, kind: &Name) -> Outcome<()> {
        let (kind, item) = (self.scene.entry(self.battle, E::PIECES, kind), self.item);
        let (Some(kind), Some(at), Some(side)) = (kind, self.place(item.at), self.side(item.side.as_ref())) else {
            return Ok(());
        };
        let placement = serde_json::json!({"type": kind, "at": at, "name": item.name});
        let wave = [(content::pack::bare(&kind).into(), placement)].into_iter().collect();
        for _ in 0..item.count.as_ref().map_or(1, |count| self.scene.whole(self.battle, count).min(100)) {
            let piece = PieceId(self.battle.piece_count());
            self.battle.reinforce(side, &wave)?;
            if self.battle.piece_count() > piece.0 {
                self.battle.set_ready(piece, false);
                let values = |battle: &E| [("piece", piece.into()), ("at", Thing::Cell(battle.at(piece)).into())];
                self.tell("reinforce", phrase("{cause}: {piece} arrives at {at}."), values);
                for special in item.with.iter().flatten() {
                    crate::give(self.battle, piece, special, Given::default())?;
                }
            }
        }
        Ok(())
    }

    fn transform(&mut self, kind: &Name) -> Outcome<()> {
        let Some(kind) = self.scene.entry(self.battle, E::PIECES, kind) else { return Ok(()) };
        for piece in self.pieces() {
            if *self.battle.type_of(piece) != kind {
                let name = |battle: &E| sentences::name_in(&battle.scripts().content, E::PIECES, &kind).into();
                self.tell("become", phrase("{cause}: {was} turns into {name}."), |battle| {
                    [("piece", piece.into()), ("was", battle.name_of(piece.into()).into()), ("name", name(battle))]
                });
                self.battle.transform(piece, &kind)?;
            }
        }
        Ok(())
    }

    fn gain(&mut self, amounts: &Ordered<Amount>, sign: i32) {
        let Some(side) = self.side(self.item.side.as_ref()) else { return };
        for (id, amount) in amounts {
            let change = resources::gain(self.battle, side, id, self.scene.number(self.battle, amount) * sign);
            let line = match change {
                Fixed::ZERO => continue,
                _ if change.is_positive() => phrase("{cause}: {side} gains {amount} {name}."),
                _ => phrase("{cause}: {side} loses {amount} {name}."),
            };
            self.tell("resource", line, |battle| {
                let name = resources::name(&battle.scripts().content, id);
                [
                    ("side", side.into()),
                    ("amount", change.max(-change).into()),
                    ("name", name.into()),
                    ("id", id.into()),
                ]
            });
            let viewers = SideId::all(self.battle.side_count());
            let blind: Vec<SideId> = viewers.filter(|&by| !resources::is_seen_by(self.battle, by, side, id)).collect();
            self.battle.keep_from(&|viewer| blind.contains(&viewer));
        }
    }

    /// An effect for a cell that an order has chosen is drawn there, whether or not a piece is.
    fn show(&mut self, effect: crate::view::Effect) {
        let from = self.scene.spot(self.item.at.unwrap_or(Place::OWN)).filter(|_| self.place(self.item.at).is_some());
        let party = self.item.to.as_ref().map_or(from, |to| self.scene.thing(to.party()?));
        let places = party.map_or_else(|| self.pieces().into_iter().map(Thing::from).collect(), |party| vec![party]);
        for at in places.into_iter().filter(|at| matches!(at, Thing::Piece(_) | Thing::Cell(_))) {
            let colour =
                self.item.colour.as_ref().map(|colour| colour.rgb().map(i32::from).into_iter().collect::<Datum>());
            self.tell("show", "{cause}", |_| {
                let (effect, from) = (crate::visual::name_of(effect).into(), from.filter(|&from| from != at).into());
                [("effect", effect), ("effect_at", at.into()), ("effect_from", from), ("effect_colour", colour.into())]
            });
            if let Thing::Cell(at) = at {
                self.keep_to_witnesses(Some(at));
            }
        }
    }

    fn point(&mut self, text: &str) {
        let pieces = self.item.to.as_ref().map(|_| self.pieces().into_iter().map(Datum::piece).collect::<Datum>());
        let at = self.item.at.and_then(|at| self.place(Some(at))).map(Thing::Cell);
        let values = [
            ("text", self.scene.words(self.battle, text.trim()).into()),
            ("pieces", pieces.into()),
            ("at", at.into()),
            ("button", Datum::from_json(&serde_json::json!(self.item.button))),
        ];
        recount(self.battle, "point", "{text}", values);
    }

    /// Keeps the line that was just told from the sides that do not see a cell.
    fn keep_to_witnesses(&mut self, at: Option<At>) {
        let is_seen = |side| at.is_some_and(|at| self.battle.sees_cell(side, at));
        let witnesses: Vec<bool> = SideId::all(self.battle.side_count()).map(is_seen).collect();
        self.battle.keep_from(&|side| !witnesses[side]);
    }

    fn reinforce(&mut self, wave: &Reinforcement) -> Outcome<()> {
        let (Some(side), first) = (self.side(Some(&wave.side)), self.battle.piece_count()) else { return Ok(()) };
        self.battle.reinforce(side, &wave.pieces)?;
        for piece in (first..self.battle.piece_count()).map(PieceId) {
            let at = Thing::Cell(self.battle.at(piece)).into();
            recount(self.battle, "reinforce", "{piece} arrives at {at}.", [("piece", piece.into()), ("at", at)]);
        }
        Ok(())
    }

    fn change_side(&mut self, change: &SideChange) {
        let Some(side) = self.side(Some(&change.to)) else { return };
        for piece in change.which.pick(self.battle, self.scene) {
            let (was, from) = (self.battle.name_of(piece.into()), self.battle.side_of(piece));
            self.battle.hand_over(piece, side);
            if self.battle.side_of(piece) != from {
                let values = [("was", was.into()), ("piece", piece.into()), ("side", side.into())];
                recount(self.battle, "change-side", "{was} goes over to {side}.", values);
            }
        }
    }

    fn change_terrain(&mut self, change: &TerrainChange) -> Outcome<()> {
        let within = change.within.as_ref().map_or(0, |cells| self.scene.whole(self.battle, cells).clamp(0, 100));
        let centre = change.at.and_then(|at| self.place(Some(at)));
        let mut cells = change.cells.clone().unwrap_or_default();
        cells.extend(centre.into_iter().flat_map(|at| self.battle.cells_of(Region { at, within })));
        cells.retain(|&at| self.battle.is_on_map(at));
        cells.retain(|&at| change.only.as_ref().is_none_or(|only| self.battle.terrain_at(at) == Some(only)));
        let Some(at) = cells.first().map(|&first| centre.unwrap_or(first)) else { return Ok(()) };
        self.battle.repaint(&cells, change.terrain.as_ref())?;
        recount(self.battle, "terrain", "The map has changed at {at}.", [("at", Thing::Cell(at).into())]);
        self.keep_to_witnesses(Some(at));
        Ok(())
    }
}
