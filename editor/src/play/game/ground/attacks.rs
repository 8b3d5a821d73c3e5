//! The several attacks of one unit: listed on its sheet, and chosen among for a fight.

use eframe::egui::{Button, Key, Ui};
use ground::AttackSheet;

use super::{Aim, GroundControls, Pending};
use crate::play::game::scope::GroundScope;
use crate::play::keys::is_pressed;
use crate::words::tr;

/// "Bow: 30 at range 2 (pierce)".
pub fn told(sheet: &AttackSheet) -> String {
    let (name, is_air_only) = (tr(&sheet.name), sheet.range[0].1 == 0);
    let (attack, (least, most)) =
        if is_air_only { (sheet.attack[1], sheet.range[1]) } else { (sheet.attack[0], sheet.range[0]) };
    let range = if least.max(1) < most { format!("{}-{most}", least.max(1)) } else { most.to_string() };
    let air = (sheet.range[1].1 > 0).then(|| match sheet.attack[1] {
        _ if is_air_only => tr("against air only"),
        attack => tr!("{attack} against air"),
    });
    let notes = sheet.tags.iter().map(tr).chain(air).chain(sheet.is_unanswered.then(|| tr("unanswered")));
    match notes.collect::<Vec<_>>().join(", ") {
        notes if notes.is_empty() => tr!("{name}: {attack} at range {range}"),
        notes => tr!("{name}: {attack} at range {range} ({notes})"),
    }
}

impl GroundControls {
    /// A button for each attack that reaches, the best first. The forecast is of the one that is lit.
    pub(super) fn choose_attack(&mut self, ui: &mut Ui, ground: GroundScope<'_>, aim: &Aim) {
        let strike = self.known.prospects.strikes.iter().find(|strike| strike.target == aim.target);
        let found = strike.and_then(|strike| strike.attacks.iter().find(|(from, _)| *from == aim.from));
        let Some(((_, keys), sheet)) = found.zip(self.unit().and_then(|id| ground.engine.unit(id))) else { return };
        let current = keys.iter().position(|key| aim.with.as_ref() == Some(key)).unwrap_or(0);
        let is_open = self.pending.is_some() && keys.len() > 1;
        let mut chosen = keys.iter().cycle().nth(current + 1).filter(|_| is_open && is_pressed(ui, Key::A));
        for (place, key) in keys.iter().enumerate() {
            let Some(attack) = sheet.attacks.iter().find(|attack| attack.key == *key) else { continue };
            let button = ui.add(Button::new(told(attack)).selected(place == current).wrap());
            chosen = chosen.or(button.accessible_name(tr(&attack.name)).clicked().then_some(key));
        }
        if is_open {
            ui.weak(tr("Click another attack, or press A, to see its forecast."));
        }
        if let Some(key) = chosen.cloned() {
            self.pending = Some(Pending::Attack(Aim { with: Some(key), ..aim.clone() }));
        }
    }
}
