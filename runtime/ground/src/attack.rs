//! An attack: its hooks, its rolls and its losses.

use battle::board::Cell;
use battle::sentences::{Happening, When, happen};
use battle::{Arms, AttackId, Datum, Owner, PieceId, Subject};
use content::diagnostic::{Code, Diagnostic, Outcome, phrase};
use content::number::{Fixed, narrow};
use content::text;

use super::clash::{Clash, damage, loss};
use super::effects::Status;
use super::hooks::Hook;
use super::unit::Post;
use super::{Battle, tell};

/// The attacks of a fight, with that of one of its two units first.
fn arms_of(unit: PieceId, attacker: PieceId, [attack, answer]: Arms) -> Arms {
    if unit == attacker { [attack, answer] } else { [answer, attack] }
}

impl Battle {
    pub(super) fn attack(&mut self, unit: PieceId, at: Cell, target: Option<PieceId>) -> Outcome<()> {
        self.attack_with(unit, at, target, None)
    }

    /// Without `with`, a unit that has several attacks uses its best.
    pub(super) fn attack_with(
        &mut self,
        unit: PieceId,
        at: Cell,
        target: Option<PieceId>,
        with: Option<AttackId>,
    ) -> Outcome<()> {
        let defender = self.choose_defender(unit, at, target)?;
        if let Some((with, defender)) = with.zip(defender) {
            // Where a special allows what no attack reaches, any of them will do.
            let reaching: Vec<AttackId> = self.attacks_on(unit, self.unit(unit).at, defender).collect();
            if !reaching.is_empty() && !reaching.contains(&with) {
                return self.turn_down(unit, &text!("attack {at}"), "that attack does not reach it");
            }
        }
        self.activate(unit);
        let (rules, used) = (&self.setup.rules.activation, &mut self.state.units[unit].used);
        (used.attacks, used.points) = (used.attacks + 1, used.points + rules.attack_cost);
        self.state.is_unsettled = true;
        // An attack is not to be taken back, even one that needs no roll.
        self.field.revelations = self.field.revelations.wrapping_add(1);

        let subject = defender.map_or(Subject::Piece(unit), |defender| Subject::Pair(unit, defender));
        let event = |_: &Self| [Datum::piece(unit), at.into(), defender.into(), false.into()];
        let defender = match self.signal(Hook::BeforeAttack, subject, event)? {
            Some(event) => event[2].as_piece().filter(|_| !event[3].is_true()),
            None => defender,
        };
        defender.map_or(Ok(()), |defender| self.engage(unit, defender, with))?;

        let (rules, piece) = (&self.setup.rules.activation, &mut self.state.units[unit]);
        if rules.attacks > 0 && piece.used.attacks >= rules.attacks {
            piece.used.moves = rules.moves - 1;
            piece.used.is_spent |= !piece.has(Status::MoveAfterAttack);
        }
        if piece.used.is_spent || !piece.is_alive() {
            self.spend(unit);
        }
        self.settle(unit)
    }

    /// An attack on a unit, unless what it sets off leaves one of the two out of it.
    pub(super) fn engage(&mut self, attacker: PieceId, defender: PieceId, with: Option<AttackId>) -> Outcome<()> {
        let is_afield = |battle: &Self, unit| matches!(battle.unit(unit).post, Post::Fielded | Post::Carried(_));
        let is_on = |battle: &Self| defender != attacker && is_afield(battle, attacker) && is_afield(battle, defender);
        let mut arms = if is_on(self) { self.choose_arms(attacker, defender, with)? } else { Arms::default() };
        let calls = self.state.core.calls;
        for (when, unit, other) in [(When::Attacks, attacker, defender), (When::IsAttacked, defender, attacker)] {
            if is_on(self) {
                happen(
                    self,
                    Happening { arms: arms_of(unit, attacker, arms), ..Happening::between(when, unit, other) },
                )?;
            }
        }
        // What that set off may have changed the answer.
        if is_on(self) && self.state.core.calls != calls {
            arms = self.choose_arms(attacker, defender, arms[0])?;
        }
        if is_on(self) { self.fight(attacker, defender, arms) } else { Ok(()) }
    }

    /// The enemy that is attacked, which for a cell is the first there that may be, if it has any.
    fn choose_defender(&mut self, unit: PieceId, at: Cell, target: Option<PieceId>) -> Outcome<Option<PieceId>> {
        self.may_attack(unit).or_else(|refusal| self.turn_down(unit, &text!("attack"), refusal))?;
        let refusal = match target {
            _ if !self.grid().contains(at) => "that is off the map",
            Some(target) if !self.is_enemy(self.unit(unit).side, target) => "that is not an enemy",
            Some(target) if !self.unit(target).is_fielded() => "that unit is not in the field",
            Some(_) if self.allows_attack(unit, at, target)? => return Ok(target),
            Some(target) if self.is_in_reach(unit, self.unit(unit).at, target) => "a special rule forbids it",
            Some(target)
                if self
                    .unit(unit)
                    .reaches(self.unit(target).derived.domain, self.grid().distance(self.unit(unit).at, at)) =>
            {
                "something is in the way"
            }
            Some(_) => "it has no weapon for that unit at that distance",
            None => {
                for defender in self.defenders(unit, at) {
                    if self.allows_attack(unit, at, defender)? {
                        return Ok(defender);
                    }
                }
                "there is nothing there that it can attack"
            }
        };
        self.turn_down(unit, &text!("attack {at}"), refusal)
    }

    /// The figures of an attack, as the specials modify them.
    pub(super) fn modified_clash(&mut self, attacker: PieceId, defender: PieceId) -> Outcome<Clash> {
        let arms = self.choose_arms(attacker, defender, None)?;
        self.modified_clash_with(attacker, defender, arms)
    }

    pub(super) fn modified_clash_with(&mut self, attacker: PieceId, defender: PieceId, arms: Arms) -> Outcome<Clash> {
        self.modify_clash(self.clash_with(attacker, defender, arms))
    }

    /// Has scripts modify the figures of an attack, and settles it.
    pub(super) fn modify_clash(&mut self, mut clash: Clash) -> Outcome<Clash> {
        let (attacker, defender, arms) = (clash.attacker.unit, clash.defender.unit, clash.arms());
        let subject = Subject::Pair(attacker, defender);
        let (range, is_answered) = (clash.range, clash.is_answered);
        let figures = [
            (Hook::AttackValue, attacker, &mut clash.attacker.attack, "attack"),
            (Hook::DefenceValue, attacker, &mut clash.attacker.defence, "attacker-defence"),
            (Hook::AttackValue, defender, &mut clash.defender.attack, "counterattack"),
            (Hook::DefenceValue, defender, &mut clash.defender.defence, "defence"),
        ];
        for (hook, unit, figure, name) in figures {
            let is_used = is_answered || matches!(hook, Hook::AttackValue) == (unit == attacker);
            if is_used && battle::is_heard(self, hook as usize, subject) {
                let enemy = if unit == attacker { defender } else { attacker };
                let event = |battle: &Self| {
                    let [own, other] = arms_of(unit, attacker, arms).map(|attack| battle.attack_datum(attack));
                    [Datum::piece(unit), Datum::piece(enemy), (unit == attacker).into(), range.into(), own, other]
                };
                self.journal.explain_next(name);
                *figure = self.modified(Fixed::whole(*figure), &[(hook, Subject::Piece(unit))], event)?.round();
            }
        }
        Ok(clash.settled(self))
    }

    fn roll_luck(&mut self, purpose: &str) -> i32 {
        let (dice, luck) = (&mut self.state.core.dice, &self.setup.luck);
        dice.take_forced(purpose)
            .map_or_else(|| luck.rolls[dice.pick(purpose, &luck.weights)], |roll| roll.clamp(0, 10_000))
    }

    fn fight(&mut self, attacker: PieceId, defender: PieceId, arms: Arms) -> Outcome<()> {
        self.journal.explain("attack");
        if self.journal.is_explaining() {
            self.explain_clash(attacker, defender, arms);
        }
        let (clash, subject) = (self.modified_clash_with(attacker, defender, arms)?, Subject::Pair(attacker, defender));
        if self.journal.is_explaining() {
            self.explain_damage(&clash);
        }
        self.tell_attack(attacker, defender, &clash);
        let rolls = [self.roll_luck("attack"), if clash.is_answered { self.roll_luck("counterattack") } else { 0 }];
        let (dealt, taken) = (damage(clash.attacker.volley, rolls[0]), damage(clash.defender.volley, rolls[1]));
        let template = match clash.is_answered {
            true => "The rolls are {roll} and {counter_roll} tenths: {dealt} damage is dealt, and {taken} taken.",
            false => "The roll is {roll} tenths: {dealt} damage is dealt.",
        };
        let [a, d] = [attacker, defender].map(Datum::piece);
        tell!(
            self,
            Damage,
            "damage",
            template,
            attacker = a.clone(),
            defender = d.clone(),
            roll = rolls[0],
            counter_roll = clash.is_answered.then_some(rolls[1]),
            dealt = dealt,
            taken = taken
        );

        let rules = &self.rules().combat;
        let mut losses = [loss(rules, clash.attacker.strength, taken), loss(rules, clash.defender.strength, dealt)];
        if self.state.core.is_rehearsal {
            self.note_luck(attacker, clash.defender.volley, losses[0]);
            self.note_luck(defender, clash.attacker.volley, losses[1]);
        }
        let fields = |battle: &Self, losses: [i32; 2]| {
            let [attack, answer] = arms.map(|attack| battle.attack_datum(attack));
            [a.clone(), d.clone(), losses[0].into(), losses[1].into(), attack, answer]
        };
        let event = move |battle: &Self| fields(battle, losses);
        let logged = self.journal.events.len();
        self.journal.explain("attacker-loss");
        self.journal.note(phrase("damage taken"), losses[0].into());
        self.journal.explain_next("defender-loss");
        self.journal.note(phrase("damage taken"), losses[1].into());
        let (event, modifiers) = (self.signal(Hook::BeforeLosses, subject, event)?, self.journal.modifiers());
        if let Some(damage) = logged.checked_sub(1).and_then(|place| self.journal.events.get_mut(place)) {
            damage.values.push(("modifiers".into(), modifiers));
        }
        if let Some(event) = event {
            losses = [2, 3].map(|field| event[field].number().map_or(0, |loss| narrow(loss.round())));
        }
        let losses =
            [(attacker, losses[0]), (defender, losses[1])].map(|(unit, loss)| loss.clamp(0, self.unit(unit).strength));
        let gains = &self.rules().experience;
        let gains = match losses[1] {
            0 => [0, gains.for_holding],
            loss if loss < self.unit(defender).strength => [gains.for_fighting; 2],
            _ => [gains.for_destroying, 0],
        };
        self.gain_experience(attacker, gains[0]);
        self.gain_experience(defender, gains[1]);
        let arms_of =
            |unit| if [attacker, defender].contains(&unit) { arms_of(unit, attacker, arms) } else { [None, arms[0]] };
        self.wound_with(&[(defender, losses[1], Some(attacker)), (attacker, losses[0], Some(defender))], arms_of)?;
        self.signal(Hook::AfterAttack, subject, |battle| fields(battle, losses))?;
        for (firer, unit, loss) in
            [(attacker, defender, losses[1]), (defender, attacker, losses[0])].into_iter().filter(|hit| hit.2 > 0)
        {
            for (when, piece, other) in [(When::Hits, firer, unit), (When::IsHit, unit, firer)] {
                if self.unit(piece).is_alive() {
                    happen(
                        self,
                        Happening {
                            dealt: loss.into(),
                            arms: arms_of(piece),
                            ..Happening::between(when, piece, other)
                        },
                    )?;
                }
            }
        }
        Ok(())
    }

    fn tell_attack(&mut self, attacker: PieceId, defender: PieceId, clash: &Clash) {
        if !self.journal.is_read {
            return;
        }
        let (a, d, from, to) = (clash.attacker, clash.defender, self.unit(attacker).at, self.unit(defender).at);
        // Both sides hear of it, so it names no unit and no cell that one of them may not know.
        let is_open = clash.range <= 1 && (!self.is_foggy() || self.field.is_partial);
        let is_shown = |unit: &PieceId| is_open && (self.field.is_partial || self.is_known_to_all(*unit));
        let supporters = |unit, beside| {
            let mut found: Vec<PieceId> = self.supporters(unit, beside).filter(is_shown).collect();
            found.sort_unstable();
            found.into_iter().map(Datum::piece).collect::<Datum>()
        };
        let side = self.unit(attacker).side;
        let is_closed = |&cell: &Cell| {
            let zones = self.units_around(cell).filter(|&unit| !self.unit(unit).has(Status::NoZone));
            self.units_at(cell).chain(zones).any(|unit| !self.is_enemy(side, unit) && is_shown(&unit))
        };
        let ring: Datum = self.grid().around(to).filter(|&cell| self.grid().contains(cell)).filter(is_closed).collect();
        let (backers, guards) = (supporters(attacker, to), supporters(defender, from));
        let [with, answer] = clash.arms().map(|attack| Datum::from(attack.map(|id| &self.attack_of(id).key)));
        let notes = [
            a.with.map(|with| self.attack_of(with).name.clone()),
            d.with.map(|with| text!("met with {name}", name = self.attack_of(with).name.clone())),
            (a.support > 0).then(|| text!("attack support {number}", number = a.support)),
            (d.support > 0).then(|| text!("defence support {number}", number = d.support)),
            clash.is_surrounded.then(|| text!("surrounded")),
        ];
        let notes = content::Text::joined(&notes.into_iter().flatten().collect::<Vec<_>>());
        let template = match (clash.range > 1, clash.is_answered) {
            (true, true) => {
                "{attacker} fires at {defender}{notes} from {range} away: {attack} against {defence}, answered by {counterattack} against {attacker_defence}."
            }
            (true, _) if a.with.is_some() => {
                "{attacker} fires at {defender}{notes} from {range} away: {attack} against {defence}."
            }
            (true, _) => "{attacker} fires at {defender} from {range} away: {attack} against {defence}.",
            (_, true) => {
                "{attacker} attacks {defender}{notes}: {attack} against {defence}, answered by {counterattack} against {attacker_defence}."
            }
            (_, false) => "{attacker} attacks {defender}{notes}: {attack} against {defence}, unanswered.",
        };
        tell!(
            self,
            Fire,
            "attack",
            template,
            attacker = attacker,
            defender = defender,
            from = from,
            to = to,
            range = clash.range,
            notes = if notes.is_empty() { notes } else { text!(" ({notes})") },
            base_attack = a.base_attack,
            attack_support = a.support,
            attack_supporters = backers,
            attack = a.attack,
            attacker_terrain = a.shelter + a.cover,
            attacker_defence = a.defence,
            volley = a.volley,
            defence_support = d.support,
            defence_supporters = guards,
            terrain = d.shelter + d.cover,
            defence = d.defence,
            ring = ring,
            surrounded = clash.is_surrounded,
            answered = clash.is_answered,
            counter_base_attack = d.base_attack,
            counterattack = d.attack,
            counter_volley = d.volley,
            strength = a.firers(),
            skill = Fixed::whole(a.skill),
            counter_strength = d.firers(),
            counter_skill = Fixed::whole(d.skill),
            modifiers = self.journal.modifiers(),
        );
        let chosen = [("with", with), ("answer", answer)].into_iter().filter(|(_, key)| *key != Datum::Nil);
        if let Some(event) = self.journal.events.last_mut().filter(|event| event.kind == "attack") {
            event.values.extend(chosen.map(|(field, key)| (field.into(), key)));
        }
    }

    pub(super) fn gain_experience(&mut self, unit: PieceId, gain: i32) {
        let highest = self.rules().experience.highest();
        let unit = &mut self.state.units[unit];
        unit.experience = unit.experience.saturating_add(gain).clamp(0, highest);
    }

    /// Takes strength from units all at once, each with whoever did it. Only then are specials told.
    pub(super) fn wound(&mut self, wounds: &[(PieceId, i32, Option<PieceId>)]) -> Outcome<()> {
        self.wound_with(wounds, |_| Arms::default())
    }

    /// As [`Self::wound`], in a fight in which `arms_of` gives a unit's attack and its enemy's.
    fn wound_with(
        &mut self,
        wounds: &[(PieceId, i32, Option<PieceId>)],
        arms_of: impl Fn(PieceId) -> Arms,
    ) -> Outcome<()> {
        let between = |when, unit, other| Happening { arms: arms_of(unit), ..Happening::between(when, unit, other) };
        let wounds = || wounds.iter().filter(|(_, loss, _)| *loss > 0);
        let mut fallen = Vec::new();
        for &(unit, loss, by) in wounds() {
            self.weaken(unit, loss, by, &mut fallen);
        }
        for &(unit, loss, by) in wounds() {
            if self.unit(unit).is_alive() {
                self.signal(Hook::UnitDamaged, Subject::Piece(unit), |_| [Datum::piece(unit), loss.into(), by.into()])?;
            }
        }
        for &(unit, by) in &fallen {
            self.signal(Hook::UnitDestroyed, Subject::Piece(unit), |_| [Datum::piece(unit), by.into()])?;
        }
        for &(unit, loss, by) in wounds() {
            if self.unit(unit).is_alive() {
                happen(self, Happening { dealt: loss.into(), ..between(When::Damaged, unit, by) })?;
            }
        }
        for &(unit, by) in &fallen {
            happen(self, between(When::Destroyed, unit, by))?;
            if let Some(killer) = by.filter(|&killer| killer != unit && self.unit(killer).is_alive()) {
                happen(self, between(When::Kills, killer, Some(unit)))?;
            }
        }
        if !fallen.is_empty() {
            battle::silence(self, |_, owner| fallen.iter().any(|(unit, _)| owner == Owner::Piece(*unit)));
        }
        Ok(())
    }

    fn weaken(&mut self, unit: PieceId, loss: i32, by: Option<PieceId>, fallen: &mut Vec<(PieceId, Option<PieceId>)>) {
        if !self.unit(unit).is_alive() {
            return;
        }
        let (lost, at) = (loss.min(self.unit(unit).strength), self.unit(unit).at);
        let left = self.unit(unit).strength - lost;
        if let Some(ledger) = &mut self.journal.ledger {
            let party = |unit: PieceId| (self.state.units[unit].side, &self.state.units[unit].kind);
            let enemy = by.map(party).filter(|(side, _)| self.setup.teams.is_enemy(*side, party(unit).0));
            ledger.wound(party(unit), enemy, lost.into(), left == 0);
        }
        self.state.units[unit].strength = left;
        self.note_action(|battle, side| battle.knows(side, unit));
        match left {
            0 => tell!(self, Damage, "destroyed", "{unit} is destroyed.", unit = unit, at = at, lost = lost),
            _ => tell!(
                self,
                Damage,
                "loss",
                "{unit} loses {lost}, and is down to {strength}.",
                unit = unit,
                at = at,
                lost = lost,
                strength = left
            ),
        }
        if self.unit(unit).derived.load > 0 && (left == 0 || self.rules().cargo.shares_losses) {
            for passenger in
                self.passengers(unit).filter(|&passenger| self.unit(passenger).strength > left).collect::<Vec<_>>()
            {
                self.weaken(passenger, self.unit(passenger).strength - left, by, fallen);
            }
        }
        if left == 0 {
            self.alter(unit, |unit| unit.post = Post::Gone);
            self.spend(unit);
            self.state.is_unsettled = true;
            fallen.push((unit, by));
        }
    }

    pub(super) fn destroy(&mut self, unit: PieceId, by: Option<PieceId>) -> Outcome<()> {
        self.wound(&[(unit, self.unit(unit).strength, by)])
    }

    /// Units join in play only up to the limit, and the list of those that ever did has its own.
    pub(super) fn has_room_for(&self, units: usize) -> Outcome<()> {
        let most = content::limits::PIECES;
        if self.state.units.len() + units > usize::from(u16::MAX)
            || (self.state.units.len() + units > most && self.living().count() + units > most)
        {
            return Diagnostic::error(Code::Limit, format!("the battle would be over the limit of {most} pieces"))
                .fail();
        }
        Ok(())
    }
}
