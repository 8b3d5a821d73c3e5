//! The chosen place: what is known to be there, the player's pieces and their orders, and its yard.

use eframe::egui::{Button, Checkbox, ProgressBar, RichText, Ui, Vec2, vec2};
use game::campaign::Step;
use game::campaign::war::{Offer, Piece, Place};

use super::{Focus, Page, listed};
use crate::art::Pose;
use crate::form::from_right;
use crate::play::handbook::card;
use crate::play::telling::{aside, section};
use crate::theme::{CORNER, GAP, HEADLINE_FONT, ROW_HEIGHT};
use crate::words::tr;

/// Marks what can take a place.
const FLAG: &str = "⚑";

pub(super) fn show(ui: &mut Ui, page: Page<'_>, focus: &mut Focus, place: &Place) -> Option<Step> {
    ui.horizontal(|ui| {
        ui.label(RichText::new(tr(&place.name)).font(HEADLINE_FONT).strong());
        ui.colored_label(page.colour(place.owner), page.power_name(place.owner));
        from_right(ui, |ui| ui.button(tr("News")).clicked()).then(|| focus.choose(None));
    });
    let (income, yard) = (place.income, place.yard);
    ui.weak(if yard > 0 { tr!("Income {income}. Its yard builds {yard} a turn.") } else { tr!("Income {income}.") });
    (!place.description.is_empty()).then(|| ui.label(tr(&place.description)));
    intelligence(ui, page, place);
    if let Some(is_ours) = page.siege(place) {
        let ours = || (page.palette.good, tr!("You take it at the end of this turn, if one marked {FLAG} stays."));
        let theirs = || (page.palette.error, tr("Drive them out in this turn, or they may take it."));
        let (colour, words) = if is_ours { ours() } else { theirs() };
        ui.colored_label(colour, words);
    }
    let orders = (!place.pieces.is_empty()).then(|| forces(ui, page, focus, place)).flatten();
    orders.or(place.can_build.and_then(|left| shipyard(ui, page, place, left)))
}

fn intelligence(ui: &mut Ui, page: Page<'_>, place: &Place) {
    for force in &place.forces {
        let (power, strength) = (page.power_name(force.power), force.strength);
        ui.colored_label(page.colour(force.power), tr!("{power}, strength {strength}"));
        ui.label(listed(force));
        force.seen.into_iter().for_each(|turn| aside(ui, tr!("As last seen, in turn {turn}.")));
    }
    let owner = place.owner.filter(|_| place.owner != page.war.player && place.pieces.is_empty());
    if !place.in_sight {
        aside(ui, tr("Your sensors do not reach this far."));
    } else if owner.and_then(|owner| page.war.powers.get(owner)).is_some_and(|owner| owner.hides) {
        ui.colored_label(
            page.palette.warning,
            tr("This power hides from sensors. There may be more here than you see."),
        );
    } else if place.forces.is_empty() && place.pieces.is_empty() {
        aside(ui, tr("There are no forces here."));
    }
}

/// Whether only some types can take a place.
fn needs_takers(page: Page<'_>) -> bool {
    page.war.offers.iter().any(|offer| !offer.takes_places)
}

fn forces(ui: &mut Ui, page: Page<'_>, focus: &mut Focus, place: &Place) -> Option<Step> {
    let (strength, mut step) = (place.pieces.iter().map(|piece| piece.strength).sum::<i64>(), None);
    section(ui, tr!("Your forces, strength {strength}"));
    let going = focus.going(place);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 3.5 * GAP;
        ui.label(tr("Send the ticked to"));
        for next in place.routes.iter().filter_map(|&next| page.war.places.get(next)) {
            let name = tr(&next.name);
            if ui.add_enabled(!going.is_empty(), Button::new(&name)).accessible_name(tr!("Send to {name}")).clicked() {
                step = focus.send(place, next);
            }
        }
        focus.is_aiming ^=
            ui.add_enabled(!going.is_empty(), Button::new(tr("Further…")).selected(focus.is_aiming)).clicked();
        let is_sent = place.pieces.iter().any(|piece| !piece.way.is_empty() && going.contains(&piece.veteran.key));
        if is_sent && ui.button(tr("Stay here")).clicked() {
            step = focus.send(place, place);
        }
    });
    focus.is_aiming.then(|| ui.colored_label(page.palette.info, tr("Now choose a place on the map.")));
    let is_foreign = |piece: &Piece| {
        piece.way.last().and_then(|&to| page.war.places.get(to)).is_some_and(|to| to.owner != page.war.player)
    };
    let is_led = |piece: &Piece| {
        let mut all = page.war.places.iter().flat_map(|place| &place.pieces);
        all.any(|other| other.takes_places && other.way.last() == piece.way.last())
    };
    if place.pieces.iter().any(|piece| is_foreign(piece) && !is_led(piece)) {
        ui.colored_label(
            page.palette.warning,
            tr!("Nothing marked {FLAG} is going, so they can fight there, but not take it."),
        );
    }
    for piece in &place.pieces {
        step =
            step.or(ui.push_id(&piece.veteran.key, |ui| row(ui, page, focus, piece, place.can_build.is_some())).inner);
    }
    step
}

fn row(ui: &mut Ui, page: Page<'_>, focus: &mut Focus, piece: &Piece, is_docked: bool) -> Option<Step> {
    let (veteran, palette, mut step) = (&piece.veteran, page.palette, None);
    let (name, member, health, price) = (tr(&veteran.name), veteran.key.clone(), veteran.health, veteran.repair_price);
    ui.horizontal(|ui| {
        let mut goes = !piece.building && !focus.staying.contains(&member);
        let label = if piece.takes_places && needs_takers(page) { format!("{name} {FLAG}") } else { name.clone() };
        if let Some(art) = veteran.likeness.art.as_ref().and_then(|file| page.scope.picture(ui.ctx(), file)) {
            let centre = ui.allocate_space(Vec2::splat(ROW_HEIGHT)).1.center();
            art.paint(ui.painter(), Pose::upright(centre, ROW_HEIGHT), page.colour(page.war.player));
        }
        if ui
            .add_enabled(!piece.building, Checkbox::new(&mut goes, label))
            .accessible_name(tr!("{name} goes"))
            .changed()
        {
            if goes {
                focus.staying.remove(&member)
            } else {
                focus.staying.insert(member.clone())
            };
        }
        from_right(ui, |ui| {
            if is_docked && !page.war.refits.is_empty() && (piece.room > 0 || !piece.fitted.is_empty()) {
                let is_open = focus.refitting.as_ref() == Some(&member);
                if ui.add(Button::new(tr("Refit")).selected(is_open)).accessible_name(tr!("Refit {name}")).clicked() {
                    focus.refitting = (!is_open).then(|| member.clone());
                }
            }
            if piece.building && ui.button(tr("Cancel")).accessible_name(tr!("Cancel {name}")).clicked() {
                step = Some(Step::Cancel { member: member.clone() });
            }
            let repair = Button::new(tr!("Repair for {price}"));
            if is_docked
                && veteran.is_damaged
                && ui.add_enabled(price <= page.view.points, repair).accessible_name(tr!("Repair {name}")).clicked()
            {
                step = Some(Step::Repair { member: member.clone() });
            }
            if health < 100 {
                let bar = ProgressBar::new(health as f32 / 100.0).desired_width(6.0 * GAP).corner_radius(CORNER);
                ui.add(bar.fill(palette.tinted(palette.warning, 0.45)).text(format!("{health}%")))
                    .accessible_name(tr!("{name}: health {health}%"));
            }
        });
    });
    let order = match piece.way.last() {
        _ if piece.building => Some(tr("Ready next turn")),
        to => to.map(|&to| tr!("Going to {place}", place = page.place_name(to))),
    };
    let level = Some(veteran.experience).filter(|&level| level > 0).map(|level| tr!("experience {level}"));
    let notes = veteran.notes.iter().filter(|_| !piece.building).map(tr);
    let notes: Vec<String> = order.into_iter().chain(level).chain(notes).collect();
    if !notes.is_empty() {
        ui.add_space(-GAP * 0.75);
        ui.horizontal_wrapped(|ui| {
            ui.add_space(ROW_HEIGHT + GAP);
            aside(ui, notes.join(" · "));
        });
    }
    step.or((is_docked && focus.refitting.as_ref() == Some(&member)).then(|| refit(ui, page, piece)).flatten())
}

fn refit(ui: &mut Ui, page: Page<'_>, piece: &Piece) -> Option<Step> {
    let (room, member, mut step) = (piece.room, &piece.veteran.key, None);
    crate::widgets::card(ui, |ui| {
        ui.strong(tr!("Room left: {room}"));
        for fitted in &piece.fitted {
            if ui.button(tr!("Take off {name}", name = tr(&fitted.name))).clicked() {
                step = Some(Step::Unfit { member: member.clone(), component: fitted.key.clone() });
            }
        }
        for Offer { id, name, description, price, room, .. } in &page.war.refits {
            let button = Button::new(tr!("Fit {name} for {price}", name = tr(name)));
            if ui.add_enabled(*room <= piece.room && *price <= page.view.points, button).clicked() {
                step = Some(Step::Fit { member: member.clone(), component: id.clone() });
            }
            ui.add_space(-GAP / 2.0);
            aside(ui, tr!("Room {room}. {description}", description = tr(description)));
        }
    });
    step
}

fn shipyard(ui: &mut Ui, page: Page<'_>, place: &Place, left: usize) -> Option<Step> {
    section(ui, tr!("Build: {left} more in this turn"));
    let mut step = None;
    for offer in &page.war.offers {
        let (name, price) = (tr(&offer.name), offer.price);
        let flag = if offer.takes_places && needs_takers(page) { FLAG } else { "" };
        let is_open = left > 0 && price <= page.view.points && offer.objection.is_none();
        let button = Button::new(format!("{name} {flag}")).right_text(price.to_string());
        ui.horizontal(|ui| {
            let button = button.min_size(vec2(ui.available_width() - 5.0 * GAP, 3.25 * GAP));
            if ui.add_enabled(is_open, button).accessible_name(tr!("Build {name} for {price}")).clicked() {
                step = Some(Step::Build { recruit: offer.id.clone(), place: place.key.clone() });
            }
            card::link(ui, page.scope, &offer.likeness.kind, &offer.likeness.id, &name);
        });
        offer.objection.iter().for_each(|objection| aside(ui, tr(objection)));
    }
    needs_takers(page).then(|| aside(ui, tr!("Only what is marked {FLAG} can take a place.")));
    step
}
