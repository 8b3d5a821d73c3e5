//! The fleets with which a hull is priced.

use std::cmp::Reverse;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::number::{Fixed, narrow};
use content::pack::{Name, bare};
use content::{Content, Json};
use fleet::kinds::{Fleet, ShipType};
use game::study::{Comparison, Pricing};
use serde_json::json;

use super::draw::{Draw, Entrant, Role};
use super::plan::{PairingEntrant, PricePoint, PricedHull};
use super::venue::Venue;

/// The ships of one type in a fleet.
#[derive(Clone)]
struct ShipGroup {
    ship: Name,
    count: i64,
    points: i64,
    /// Whether it is of the hull that is being priced.
    is_priced: bool,
    /// Whether a fleet may have any number.
    is_plentiful: bool,
}

fn stock_of(content: &Content, fleet: &str, hull: &Name) -> Vec<ShipGroup> {
    let stock = |(id, &count): (&Name, &i32)| {
        let ship = content.get::<ShipType>(id).filter(|_| count > 0)?;
        let (points, is_priced) = (ship.figures.points.into(), *ship.hull == *hull);
        Some(ShipGroup {
            ship: id.clone(),
            count: count.into(),
            points,
            is_priced,
            is_plentiful: ship.figures.limit.is_none(),
        })
    };
    content.get::<Fleet>(fleet).into_iter().flat_map(|fleet| &fleet.fields.ships).filter_map(stock).collect()
}

fn worth(list: &[ShipGroup]) -> i64 {
    list.iter().map(|stock| stock.count * stock.points).sum()
}

/// Sells and then buys the list's other ships, the dearest that fit first, until it is as near
/// `budget` as it can be without going over. False if the priced ships alone cost more.
fn make_up(list: &mut [ShipGroup], budget: i64) -> bool {
    list.sort_by_key(|stock| Reverse(stock.points));
    let others: Vec<usize> =
        (0..list.len()).filter(|&place| !list[place].is_priced && list[place].points > 0).collect();
    for &place in &others {
        list[place].count -= ((worth(list) - budget).max(0) / list[place].points).min(list[place].count);
    }
    for &place in others.iter().rev() {
        list[place].count -= i64::from(worth(list) > budget && list[place].count > 0);
    }
    for &place in &others {
        list[place].count += i64::from(list[place].is_plentiful) * (budget - worth(list)).max(0) / list[place].points;
    }
    worth(list) <= budget
}

impl Draw<'_> {
    pub fn market(&mut self, pricing: &Pricing) -> Outcome<()> {
        let (game, content) = (self.game, self.game.content());
        let priced = pricing.lists.values().flat_map(|list| stock_of(content, &list.with, &pricing.hull));
        let points = narrow(priced.into_iter().find(|stock| stock.is_priced).map_or(0, |stock| stock.points));
        let usual = [2, 3, 5, 6].map(|quarters| points * quarters / 4);
        let mut prices = [&[points][..], if pricing.prices.is_empty() { &usual } else { &pricing.prices }].concat();
        prices.sort_unstable();
        prices.dedup();

        let (hull, band) = (pricing.hull.to_string(), pricing.band);
        let mut market = PricedHull { hull, points, band, without: Vec::new(), offers: Vec::new() };
        for (key, list) in &pricing.lists {
            let control = Entrant { row: "without".into(), ..Entrant::fleet(game, &list.without) };
            market.without.extend(self.run_gauntlet(key, list, &control, &[])?);
        }
        for price in prices {
            let (mut with, mut paid) = (Vec::new(), Fixed::ZERO);
            for (key, list) in &pricing.lists {
                let mut stock = stock_of(content, &list.with, &pricing.hull);
                let (mut settings, mut bought) = (Vec::new(), 0);
                for group in stock.iter_mut().filter(|stock| stock.is_priced) {
                    settings.extend(
                        (group.points != i64::from(price)).then(|| format!("ships.{}.points={price}", group.ship)),
                    );
                    (group.points, bought) = (price.into(), bought + group.count);
                }
                let budget = worth(&stock_of(content, &list.without, &pricing.hull));
                if !make_up(&mut stock, budget) {
                    let message =
                        format!("at {price} points, the hull costs more than all of `{}`", bare(&list.without));
                    return Diagnostic::error(Code::BadStudy, message).help("give the study lower `prices`").fail();
                }
                let parts = self.run_gauntlet(key, list, &self.buyer(list, price, &stock), &settings)?;
                paid += (Fixed::from(price) + Fixed::whole(budget - worth(&stock)) / Fixed::whole(bought))
                    * parts.len() as i32;
                with.extend(parts);
            }
            market.offers.push(PricePoint { price, paid: paid / Fixed::whole(with.len() as i64), with });
        }
        self.plan.market = Some(market);
        Ok(())
    }

    fn buyer(&self, list: &Comparison, price: i32, stock: &[ShipGroup]) -> Entrant {
        let name = format!("{} at {price}", bare(&list.with));
        let piece =
            |stock: &ShipGroup| (stock.ship.replace(':', "-"), json!({"type": stock.ship, "count": stock.count}));
        let pieces: Json = stock.iter().filter(|stock| stock.count > 0).map(piece).collect();
        let mut side = json!({"name": name, "pieces": {"$replace": pieces}});
        if let Some(faction) =
            self.game.content().get::<Fleet>(&list.with).and_then(|fleet| fleet.fields.faction.as_ref())
        {
            side["faction"] = json!(faction);
        }
        Entrant { name, row: format!("at {price} points"), roles: vec![Role::Force(side)] }
    }

    /// Sets an entrant against each of a list's opponents, as one cell.
    fn run_gauntlet(
        &mut self,
        key: &str,
        list: &Comparison,
        entrant: &Entrant,
        settings: &[String],
    ) -> Outcome<Vec<PairingEntrant>> {
        let mut parts = Vec::new();
        for scenario in &self.brief.fields.study.scenarios {
            let venues = [Venue::written(self.game, scenario)];
            for opponent in &list.against {
                let part = (self.meet(&venues, &[entrant, &Entrant::fleet(self.game, opponent)], settings)?, 0);
                self.pool(format!("{key}/{}", entrant.row), &entrant.row, key, part);
                parts.push(part);
            }
        }
        Ok(parts)
    }
}
