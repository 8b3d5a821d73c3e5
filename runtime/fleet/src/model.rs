//! The fleet engine, as the shared model sees it.

use std::sync::Arc;

use battle::board::Hex;
use battle::script::Fault;
use battle::{At, Attachment, Call, Datum, EngineBattle, Figure, Model, Owner, PieceId, Scripts, SideId};
use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::Name;

use super::Battle;
use super::damage::Hit;
use super::effects::{Bar, Effects, FIGURES, LARGEST, ShipEffect, Stat, Status};

impl Model for Battle {
    type Stat = Stat;
    type Status = Status;
    type OwnEffect = ShipEffect;
    type Cell = Hex;
    const FIGURES: &[Figure] = FIGURES;
    const HAS_WHOLE_HEALTH: bool = false;
    const TELLS_OF_HARM: bool = false;

    fn scripts(&self) -> &Arc<Scripts> {
        &self.setup.scripts
    }

    fn called_for(&self) -> Vec<(Owner, Arc<Attachment>)> {
        self.setup.attachments.iter().cloned().chain(self.pieces().flat_map(|ship| self.specials_of(ship))).collect()
    }

    fn shows_details(&self) -> bool {
        !self.is_sensing_finite()
    }

    #[inline]
    fn is_gone(&self, owner: Owner) -> bool {
        match owner {
            Owner::Piece(ship) => !self.state.ships[ship].is_alive,
            Owner::Mount(ship, mount) => {
                !self.state.ships[ship].is_alive || self.state.ships[ship].mounts[mount].is_lost
            }
            Owner::Battle | Owner::Side(_) | Owner::Cell(_) => false,
        }
    }

    fn effects(&self, piece: PieceId) -> &Effects {
        &self.state.ships[piece].effects
    }

    fn effects_mut(&mut self, piece: PieceId) -> &mut Effects {
        &mut self.state.ships[piece].effects
    }

    /// That includes what follows from its losses.
    fn reckon(&mut self, ship: PieceId) {
        let senses = |battle: &Self| {
            let ship = &battle.state.ships[ship];
            (ship.has(Status::Hidden), ship.derived.hidden_from, ship.stats().sensors)
        };
        let before = senses(self);
        self.state.ships[ship].reckon(&self.setup);
        if senses(self) != before {
            self.update_contacts();
        }
        self.replot(ship);
    }

    fn reckon_all(&mut self) {
        self.state.ships.iter_mut().for_each(|ship| ship.reckon(&self.setup));
        self.update_contacts();
    }

    fn bars_mut(&mut self) -> &mut Vec<Bar> {
        &mut self.state.bars
    }

    fn type_of(&self, piece: PieceId) -> &Name {
        &self.state.ships[piece].kind
    }

    fn faction_of(&self, side: SideId) -> Option<&Name> {
        self.setup.sides.get(side.0)?.faction.as_ref()
    }

    fn own_id(&self, piece: PieceId) -> &Name {
        &self.state.ships[piece].id
    }

    fn at(&self, piece: PieceId) -> At {
        self.state.ships[piece].at.into()
    }

    fn is_fielded(&self, piece: PieceId) -> bool {
        self.state.ships[piece].is_alive
    }

    fn health(&self, piece: PieceId) -> (Fixed, Fixed) {
        (self.state.ships[piece].structure(), self.state.ships[piece].stats().structure)
    }

    fn stat(&self, piece: PieceId, stat: Stat) -> Fixed {
        let ship = &self.state.ships[piece];
        match FIGURES[stat as usize].is_fought {
            true => {
                battle::sentences::in_fight(self, piece, None, None).figure(&[stat], ship.design.stats.figure(stat))
            }
            false => ship.stats().figure(stat),
        }
    }

    fn has_status(&self, piece: PieceId, status: Status) -> bool {
        self.state.ships[piece].has(status)
    }

    fn energy(&self, piece: PieceId) -> Fixed {
        self.state.ships[piece].spendable()
    }

    fn read_place(&self, call: &Call, datum: &Datum) -> Result<Hex, Fault> {
        super::api::place(self, call, datum)
    }

    fn is_on_map(&self, at: At) -> bool {
        self.setup.chart.contains(at.into())
    }

    fn terrain_at(&self, at: At) -> Option<&Name> {
        self.setup.chart.ground(at.into()).map(|ground| &ground.id)
    }

    fn around(&self, at: At) -> Vec<At> {
        (0..6).map(|way| Hex::from(at).step(way.into()).into()).collect()
    }

    fn middle(&self, [q, r]: At) -> [i64; 2] {
        [i64::from(2 * q + r) * 1000, i64::from(r) * 1732]
    }

    fn has_line(&self, from: At, to: At) -> bool {
        self.setup.chart.is_visible(from.into(), to.into())
    }

    fn can_stand(&self, piece: PieceId, at: At) -> bool {
        self.can_land(piece, at.into())
    }

    fn can_arrive(&self, _: &str, side: SideId, at: At) -> bool {
        self.entry_cost(at.into(), side).is_ok() && !self.holds_enemy(at.into(), side)
    }

    fn harm(&mut self, piece: PieceId, amount: Fixed, by: Option<PieceId>) -> Outcome<()> {
        self.wound(piece, amount, by, None)
    }

    fn harm_from(&mut self, piece: PieceId, amount: Fixed, by: Option<PieceId>, from: At) -> Outcome<()> {
        self.hit(Hit { can_be_screened: false, ..Hit::new("special", by, piece, amount, from.into()) }).map(drop)
    }

    fn mend(&mut self, piece: PieceId, amount: Fixed) -> Fixed {
        let ship = &mut self.state.ships[piece];
        let lost = if ship.is_alive { ship.stats().structure - ship.structure() } else { Fixed::ZERO };
        let mended = amount.min(lost).max(Fixed::ZERO);
        if mended.is_positive() {
            ship.damage = lost - mended;
        }
        mended
    }

    fn drain(&mut self, piece: PieceId, amount: Fixed) {
        let ship = &mut self.state.ships[piece];
        ship.drain(amount.max(ship.pool.min(LARGEST) - LARGEST));
    }

    fn put(&mut self, piece: PieceId, at: At) -> Outcome<()> {
        self.jump(piece, at.into(), self.state.ships[piece].facing)
    }

    fn transform(&mut self, piece: PieceId, kind: &Name) -> Outcome<()> {
        self.state.becoming.retain(|(ship, _)| *ship != piece);
        self.state.becoming.push((piece, kind.clone()));
        Ok(())
    }

    fn strike_at(&mut self, piece: PieceId, enemy: PieceId) -> Outcome<()> {
        if self.is_fielded(piece) { self.fire_on(piece, Some(enemy)).map(drop) } else { Ok(()) }
    }
}
