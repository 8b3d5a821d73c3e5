//! The war's map, as the player's power knows it.

use eframe::egui::Ui;
use game::campaign::Step;
use game::campaign::war::{Force, Place};

use super::{Focus, Page};
use crate::widgets::route_map::{RouteMap, Stop, Touch};
use crate::words::tr;

/// Its strength, with `+` if there may be more, and `?` if it has not been seen lately.
fn badge(force: &Force) -> String {
    format!(
        "{}{}",
        force.strength,
        if force.seen.is_some() {
            "?"
        } else if force.whole {
            ""
        } else {
            "+"
        }
    )
}

pub(super) fn show(ui: &mut Ui, page: Page<'_>, focus: &mut Focus) -> Option<Step> {
    let (war, palette, chosen) = (page.war, page.palette, focus.chosen(page.war));
    let picture = |file: &Option<String>| page.scope.picture(ui.ctx(), file.as_ref()?);
    let stop = |(index, place): (usize, &Place)| {
        let own = (!place.pieces.is_empty()).then(|| place.pieces.iter().map(|piece| piece.strength).sum::<i64>());
        let own = own.map(|strength| (strength.to_string(), page.colour(war.player)));
        let others = place.forces.iter().map(|force| (badge(force), page.colour(force.power)));
        let mut badges: Vec<_> = own.into_iter().chain(others).collect();
        let may_hide =
            place.owner != war.player && place.owner.and_then(|it| war.powers.get(it)).is_some_and(|it| it.hides);
        badges
            .extend((badges.is_empty() && may_hide && place.in_sight).then(|| ("?".into(), page.colour(place.owner))));
        let (name, owner) = (tr(&place.name), page.power_name(place.owner));
        let is_fought_for = war.encounter.as_ref().is_some_and(|encounter| encounter.place == index);
        let is_chosen = page.takes_orders() && chosen.is_some_and(|chosen| chosen.key == place.key);
        Stop {
            caption: format!("{name} ({owner})"),
            name,
            at: place.at,
            colour: page.colour(place.owner),
            picture: picture(&place.art),
            income: place.income,
            has_yard: place.yard > 0,
            is_dim: !place.in_sight,
            badges,
            ring: is_fought_for.then_some(palette.error).or(is_chosen.then_some(palette.strong)),
        }
    };
    let places = || war.places.iter().enumerate();
    let ways =
        places().flat_map(|(index, place)| place.pieces.iter().map(move |piece| [&[index], &piece.way[..]].concat()));
    let map = RouteMap {
        name: tr("The map of the war"),
        stops: places().map(stop).collect(),
        routes: places()
            .flat_map(|(from, it)| it.routes.iter().filter(move |&&to| to > from).map(move |&to| [from, to]))
            .collect(),
        arrows: ways.collect::<std::collections::BTreeSet<_>>().into_iter().collect(),
        backdrop: picture(&page.view.art),
        drags_lines: true,
    };
    match map.show(ui).filter(|_| page.takes_orders())? {
        Touch::Stop(to) if focus.is_aiming => return focus.send(chosen?, war.places.get(to)?),
        Touch::Line(from, to) => {
            let from = war.places.get(from)?;
            if chosen.is_none_or(|chosen| chosen.key != from.key) {
                focus.choose(Some(from));
            }
            return focus.send(from, war.places.get(to)?);
        }
        Touch::Stop(index) => focus.choose(war.places.get(index)),
        Touch::Space(_) => focus.choose(None),
        Touch::Moving(..) => {}
    }
    None
}
