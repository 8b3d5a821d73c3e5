//! The ground engine, as the shared model sees it.

use std::sync::Arc;

use battle::board::Cell;
use battle::effects::NoEffect;
use battle::script::Fault;
use battle::sentences::in_fight;
use battle::{At, Attachment, Call, Datum, Figure, Model, Owner, PieceId, Scripts, SideId};
use content::diagnostic::Outcome;
use content::number::{Fixed, narrow};
use content::pack::Name;

use super::Battle;
use super::effects::{Bar, Effects, FIGURES, Stat, Status};
use super::kinds::Domain;
use super::lines::Line;
use super::unit::bit;

impl Model for Battle {
    type Stat = Stat;
    type Status = Status;
    type OwnEffect = NoEffect;
    type Cell = Cell;
    const FIGURES: &[Figure] = FIGURES;
    const HAS_WHOLE_HEALTH: bool = true;
    const TELLS_OF_HARM: bool = true;

    fn scripts(&self) -> &Arc<Scripts> {
        &self.setup.scripts
    }

    fn called_for(&self) -> Vec<(Owner, Arc<Attachment>)> {
        self.wanted()
    }

    #[inline]
    fn is_gone(&self, owner: Owner) -> bool {
        matches!(owner, Owner::Piece(unit) if !self.unit(unit).is_alive())
    }

    #[inline]
    fn effects(&self, piece: PieceId) -> &Effects {
        &self.unit(piece).effects
    }

    fn effects_mut(&mut self, piece: PieceId) -> &mut Effects {
        &mut self.state.units[piece].effects
    }

    fn reckon(&mut self, unit: PieceId) {
        let setup = self.setup.clone();
        self.alter(unit, |unit| unit.reckon(unit.derived.design, &setup.catalogue.designs[unit.derived.design]));
    }

    fn reckon_all(&mut self) {
        let designs = &self.setup.catalogue.designs;
        self.state.units.iter_mut().for_each(|unit| unit.reckon(unit.derived.design, &designs[unit.derived.design]));
        self.lay_field();
    }

    fn bars_mut(&mut self) -> &mut Vec<Bar> {
        &mut self.state.bars
    }

    fn reckon_bars(&mut self, opened: &[Cell]) {
        opened.iter().for_each(|&cell| self.field.tiles[cell].barred = 0);
        self.mark_bars();
    }

    fn type_of(&self, piece: PieceId) -> &Name {
        &self.unit(piece).kind
    }

    fn faction_of(&self, side: SideId) -> Option<&Name> {
        self.setup.sides.get(side.0)?.faction.as_ref()
    }

    fn attack_is(&self, attack: battle::AttackId, tag: &str) -> bool {
        self.attack_of(attack).is(tag)
    }

    fn own_id(&self, piece: PieceId) -> &Name {
        &self.unit(piece).id
    }

    #[inline]
    fn at(&self, piece: PieceId) -> At {
        self.unit(piece).at.into()
    }

    #[inline]
    fn is_fielded(&self, piece: PieceId) -> bool {
        self.unit(piece).is_fielded()
    }

    fn flies(&self, piece: PieceId) -> bool {
        self.unit(piece).derived.domain == Domain::Air
    }

    fn health(&self, piece: PieceId) -> (Fixed, Fixed) {
        let unit = self.unit(piece);
        (if unit.is_alive() { unit.strength.into() } else { Fixed::ZERO }, unit.derived.whole.into())
    }

    fn stat(&self, piece: PieceId, stat: Stat) -> Fixed {
        let stat = if stat == Stat::Attack { Stat::AttackGround } else { stat };
        match self.unit(piece).stats().clone().figure(stat) {
            Some((figure, _)) if !FIGURES[stat as usize].is_fought => (*figure).into(),
            Some(_) => self.fought(piece, &in_fight(self, piece, None, None), stat).into(),
            None => in_fight(self, piece, None, None).figure(&[stat], Fixed::ZERO),
        }
    }

    fn has_status(&self, piece: PieceId, status: Status) -> bool {
        self.unit(piece).has(status)
    }

    fn energy(&self, piece: PieceId) -> Fixed {
        self.unit(piece).points_left().into()
    }

    fn read_place(&self, call: &Call, datum: &Datum) -> Result<Cell, Fault> {
        super::api::place(self, call, datum)
    }

    fn is_on_map(&self, at: At) -> bool {
        self.grid().contains(at.into())
    }

    fn terrain_at(&self, at: At) -> Option<&Name> {
        let ground = self.is_on_map(at).then(|| self.field.tiles[at.into()].ground)?;
        self.setup.catalogue.grounds.get_index(ground.into()).map(|(id, _)| id)
    }

    fn around(&self, at: At) -> Vec<At> {
        self.grid().around(at.into()).map(Into::into).collect()
    }

    fn middle(&self, at: At) -> [i64; 2] {
        self.grid().middle(at.into())
    }

    fn has_line(&self, from: At, to: At) -> bool {
        self.is_on_map(from) && self.is_on_map(to) && self.is_clear(Line::Fire, from.into(), to.into())
    }

    fn height_at(&self, at: At) -> i32 {
        if self.is_on_map(at) { self.terrain(at.into()).height } else { 0 }
    }

    fn has_cover(&self, piece: PieceId, from: At) -> bool {
        self.is_on_map(from) && self.cover(piece, self.unit(piece).at, from.into()) > 0
    }

    fn cut_turn(&mut self) {
        self.state.is_turn_cut = true;
    }

    fn buildings_of(&self, side: SideId, terrain: &str) -> Option<Vec<At>> {
        let ground = self.setup.catalogue.ground(terrain).filter(|&it| self.setup.catalogue.terrain(it).building)?;
        Some(self.holdings(side).filter(|&at| self.field.tiles[at].ground == ground).map(Into::into).collect())
    }

    /// A unit is not put where it would have to go inside, or could only stop by capturing.
    fn can_stand(&self, piece: PieceId, at: At) -> bool {
        self.is_on_map(at) && self.has_room(piece, at.into()).is_ok() && {
            let (terrain, is_owned) =
                (self.terrain(at.into()), self.field.tiles[at.into()].is_owned_by(self.unit(piece).side));
            !terrain.building || if is_owned { !terrain.stores } else { !terrain.guarded }
        }
    }

    fn can_arrive(&self, kind: &str, side: SideId, at: At) -> bool {
        let Some(design) = self.setup.catalogue.designs.get(kind).filter(|_| self.is_on_map(at)) else { return false };
        let (tile, terrain) = (self.field.tiles[at.into()], self.terrain(at.into()));
        let is_full =
            self.rules().movement.stack > 0 && self.units_at(at.into()).count() >= self.rules().movement.stack as usize;
        let is_open = design.passages[usize::from(tile.ground)].cost > 0 && tile.barred & bit(side) == 0;
        match tile.is_owned_by(side) {
            true if terrain.stores => true,
            is_owned => (is_owned || !terrain.building) && is_open && !is_full && !self.holds_enemy_of(side, at.into()),
        }
    }

    fn harm(&mut self, piece: PieceId, amount: Fixed, by: Option<PieceId>) -> Outcome<()> {
        self.wound(&[(piece, narrow(amount.round()).min(self.unit(piece).strength), by)])
    }

    fn mend(&mut self, piece: PieceId, amount: Fixed) -> Fixed {
        let unit = &mut self.state.units[piece];
        let mended = if unit.is_alive() { narrow(amount.round()).min(unit.derived.whole - unit.strength) } else { 0 };
        unit.strength += mended;
        mended.into()
    }

    fn drain(&mut self, piece: PieceId, amount: Fixed) {
        let unit = &mut self.state.units[piece];
        unit.used.points = (unit.used.points + narrow(amount.round()).min(unit.points_left())).max(0);
    }

    fn put(&mut self, piece: PieceId, at: At) -> Outcome<()> {
        self.alter(piece, |unit| unit.at = at.into());
        Ok(())
    }

    fn transform(&mut self, piece: PieceId, kind: &Name) -> Outcome<()> {
        let (setup, old) = (self.setup.clone(), self.unit(piece).derived.design);
        let Some((place, kind, design)) =
            setup.catalogue.designs.get_full(kind).filter(|_| self.unit(piece).is_alive())
        else {
            return Ok(());
        };
        self.alter(piece, |unit| {
            let (left, whole) = (Fixed::from(unit.strength), unit.derived.whole);
            if let Some(number) = unit.label.strip_prefix(&*setup.catalogue.designs[old].name) {
                unit.label = format!("{}{number}", design.name).into();
            }
            unit.kind = kind.clone();
            unit.reckon(place, design);
            unit.strength = narrow((left * unit.derived.whole / whole.into()).round()).max(1);
        });
        self.state.is_unsettled = true;
        battle::exchange_specials(self, piece, &setup.specials_of(self.unit(piece)))
    }

    fn strike_at(&mut self, piece: PieceId, enemy: PieceId) -> Outcome<()> {
        let is_able =
            self.unit(piece).is_fielded() && !self.unit(piece).has(Status::Disarmed) && self.unit(enemy).is_fielded();
        if is_able
            && self.is_enemy(self.unit(piece).side, enemy)
            && self.allows_attack(piece, self.unit(enemy).at, Some(enemy))?
        {
            self.field.revelations = self.field.revelations.wrapping_add(1);
            self.engage(piece, enemy, None)?;
        }
        Ok(())
    }

    fn set_ready(&mut self, piece: PieceId, is_ready: bool) {
        self.spend(piece);
        if is_ready && self.unit(piece).is_alive() {
            self.reactivate(piece);
        }
    }

    fn add_experience(&mut self, piece: PieceId, levels: i32) {
        self.gain_experience(piece, levels);
    }

    fn take_building(&mut self, piece: PieceId) -> Outcome<()> {
        let unit = self.unit(piece);
        if unit.is_fielded() && !self.is_team_building(unit.side, unit.at) { self.capture(piece) } else { Ok(()) }
    }
}
