//! What a ship, a unit or a special is worth, by measurement.

mod fit;
mod pricing;

use content::diagnostic::{Code, Diagnostic, Outcome, counted};
use content::pack::bare;
use content::{Entry, SPECIAL, SPECIALS, Value};
use game::Game;
use serde::{Deserialize, Serialize};

use self::pricing::Pricing;
use super::RunOptions;
use super::brief::Brief;
use super::interval::Z;
use super::stock::{Stock, find, pieces_and_price, usable};
use super::unmeasured::{NO_DIFFERENCE, Suspect, Trace, Unmeasured, mentions};

const FIRST_ROUND: usize = 24;
const LARGEST_ROUND: usize = 120;
/// Fewer battles than this settle nothing, however they went.
const LEAST_BATTLES: usize = 200;

/// What to price.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorthRequest {
    /// Such as `ships.lancer`, `specials.banner` or `ships.lancer.specials.banner`.
    pub path: String,
    /// The computer player of both sides, in place of the game's usual one.
    pub player: Option<String>,
    /// It stops once its interval reaches no further than this share of the piece's worth either way.
    pub precision: f64,
    /// Or after so many battles, and as many again without a special.
    pub battles: u32,
    /// Without it, 1.
    pub seed: Option<String>,
}

/// A fair price, in the prices of the game's other pieces.
#[derive(Clone, Serialize, Deserialize)]
pub struct Worth {
    /// Of the piece, or of the special on that piece.
    pub worth: f64,
    /// The lower end of its 95% interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// The qualified id of the piece.
    pub piece: String,
    /// The field that has its price: `points` or `value`.
    pub field: String,
    /// What it costs now.
    pub price: i64,
    /// If a special was priced, what the piece is worth with it and without it.
    pub special: Option<SpecialWorth>,
    /// The faction that it fought for.
    pub faction: Option<String>,
    /// Who played both sides.
    pub player: Option<String>,
    /// How many were fought.
    pub battles: usize,
    /// Whether the interval is as narrow as was asked for.
    pub settled: bool,
    /// False while it is being measured, or if that was stopped.
    pub complete: bool,
    /// What of the piece took no part.
    pub unmeasured: Vec<Unmeasured>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SpecialWorth {
    pub id: String,
    pub with: f64,
    pub without: f64,
}

/// The special's id, and the path at which it is attached.
type Attached = (String, String);

/// The key under which an entry has a special.
fn key_of<'a>(holder: &'a Entry, special: &str) -> Option<&'a str> {
    let is_it = |key: &str, attached: &Value| {
        let id = attached.get(SPECIAL).and_then(Value::text).map_or(key, |id| id.as_str());
        [key, bare(key), id, bare(id)].contains(&special)
    };
    holder.value().get(SPECIALS)?.fields().find(|(key, attached)| is_it(key, attached)).map(|(key, _)| key.as_str())
}

impl WorthRequest {
    pub fn of(path: &str) -> Self {
        Self { path: path.into(), player: None, precision: 0.05, battles: 3000, seed: None }
    }

    /// Whether the game has what it names.
    pub fn check(&self, game: &Game) -> Outcome<()> {
        self.subject(game).map(drop)
    }

    /// The piece, and the special of it that is meant. A special by itself is priced on the last piece that has it.
    fn subject<'a>(&self, game: &'a Game) -> Outcome<(&'a Entry, Option<Attached>)> {
        let (content, [pieces, _]) = (game.content(), pieces_and_price(game));
        let attached = |piece: &Entry, special: &str| {
            let weapons = usable(content, "weapons").filter(|weapon| mentions(piece.value(), &weapon.id));
            let mut holders = [(pieces, piece)].into_iter().chain(weapons.map(|weapon| ("weapons", weapon)));
            holders.find_map(|(kind, holder)| {
                let key = key_of(holder, special)?;
                Some((bare(special).to_owned(), format!("{kind}.{}.{SPECIALS}.{key}", holder.id)))
            })
        };
        let refuse = |message: String, help: String| Diagnostic::error(Code::BadPath, message).help(help).fail();
        match self.path.split('.').collect::<Vec<_>>()[..] {
            [kind, id] if kind == pieces => Ok((find(content, kind, id)?, None)),
            [kind, id, SPECIALS, special] if kind == pieces => match find(content, kind, id)? {
                piece if let Some(found) = attached(piece, special) => Ok((piece, Some(found))),
                _ => refuse(format!("`{id}` has no special `{special}`"), "attach it first".into()),
            },
            [SPECIALS, id] => {
                let special = find(content, SPECIALS, id)?;
                let bearers =
                    usable(content, pieces).filter_map(|piece| Some((piece, Some(attached(piece, &special.id)?))));
                let help =
                    format!("a special is priced on one of the {pieces}, with it and without it; attach it to one");
                bearers.last().map_or_else(|| refuse(format!("none of the {pieces} has the special `{id}`"), help), Ok)
            }
            [kind, _, ..] if let Err(unknown) = content.find_kind(kind) => Err(unknown),
            _ => refuse(
                format!("`{}` is not something that has a worth", self.path),
                format!("write `{pieces}.ID`, `{SPECIALS}.ID` or `{pieces}.ID.{SPECIALS}.ID`"),
            ),
        }
    }

    /// Fights until the worth is known well enough. `heard` is told of it after each round. The result is the same for
    /// any number of threads, and `None` if it is stopped in the first round.
    pub fn measure(&self, game: &Game, options: RunOptions<'_>, heard: &dyn Fn(&Worth)) -> Outcome<Option<Worth>> {
        let ((piece, special), stock) = (self.subject(game)?, Stock::of(game)?);
        let Some(item) = stock.item(&piece.id) else { return Ok(None) };
        let brief = Brief::bare(&self.path, self.player.as_deref(), self.seed.as_deref(), self.battles)?;
        let mut with = Pricing::new(&stock, &brief, item, &[])?;
        let removal = |(_, path): &Attached| Pricing::new(&stock, &brief, item, &[format!("{path}={{$delete: true}}")]);
        let mut without = special.as_ref().map(removal).transpose()?;
        let (mut fought, mut latest) = (0, None);
        loop {
            let end = (fought + (fought / 2).clamp(FIRST_ROUND, LARGEST_ROUND)).min(self.battles as usize);
            for pricing in [&mut with].into_iter().chain(&mut without) {
                pricing.fight(&stock, fought..end, options)?;
            }
            if options.is_stopped() {
                return Ok(latest);
            }
            fought = end;
            let mut worth = self.so_far(game, &with, special.as_ref().zip(without.as_ref()));
            worth.complete = worth.settled || fought == self.battles as usize;
            worth.unmeasured.retain(|_| worth.complete);
            heard(&worth);
            if latest.insert(worth).complete {
                return Ok(latest);
            }
        }
    }

    fn so_far(&self, game: &Game, with: &Pricing, without: Option<(&Attached, &Pricing)>) -> Worth {
        let (whole, less) = (with.fit, without.map(|(_, without)| without.fit));
        let worth = whole.worth - less.map_or(0.0, |less| less.worth);
        let reach = Z * libm::hypot(whole.error, less.map_or(0.0, |less| less.error));
        // The two are fought from the same seeds, so the same damage means the same battles.
        let is_idle = without.is_some_and(|(_, without)| without.damage == with.damage && worth == 0.0);
        let wanted = self.precision * whole.worth.max(with.cheapest) * if less.is_some() { 2.0 } else { 1.0 };
        let rounded = |figure: f64| (figure * 100.0).round() / 100.0;
        let mut unmeasured = unmeasured(game, with);
        unmeasured.extend(is_idle.then(|| Unmeasured { path: self.path.clone(), why: NO_DIFFERENCE.into() }));
        Worth {
            worth: rounded(worth),
            low: rounded(if less.is_some() { worth - reach } else { (worth - reach).max(0.0) }),
            high: rounded(worth + reach),
            piece: with.item.id.clone(),
            field: pieces_and_price(game)[1].into(),
            price: with.item.price,
            special: without.map(|((id, _), without)| SpecialWorth {
                id: id.clone(),
                with: rounded(whole.worth),
                without: rounded(without.fit.worth),
            }),
            faction: with.own.faction.clone(),
            player: with.ring.player.clone(),
            battles: with.trials.len() + without.map_or(0, |(_, without)| without.trials.len()),
            settled: with.trials.len() >= LEAST_BATTLES && (reach <= wanted || is_idle),
            complete: false,
            unmeasured,
        }
    }
}

/// The piece's sentences that never acted, and what it can do that the arena has no use for.
fn unmeasured(game: &Game, pricing: &Pricing) -> Vec<Unmeasured> {
    let (content, kind) = (game.content(), pieces_and_price(game)[0]);
    let Some(piece) = content.kind(kind).and_then(|kind| kind.entry(&pricing.item.id)) else { return Vec::new() };
    let has = |trace: &Trace| match trace {
        Trace::Special(id) => key_of(piece, id).is_some(),
        _ => pricing.traces.contains(trace),
    };
    let idle = Suspect::sentences(game).into_iter().filter(|it| it.is_absent(has)).map(|it| it.told);
    let uses = [
        ("captures", "the arena has no buildings to take"),
        ("cargo-slots", "the arena is too small to need transport"),
    ];
    let is_set = |value: &Value| value.is_true() || value.number().is_some_and(|number| number.is_positive());
    let uses = uses.into_iter().filter(|(field, _)| piece.value().get(field).is_some_and(is_set));
    idle.chain(
        uses.map(|(field, why)| Unmeasured { path: format!("{kind}.{}.{field}", piece.bare_id()), why: why.into() }),
    )
    .collect()
}

impl Worth {
    /// "12.4 points (11.5 to 13.3)".
    pub fn in_words(&self) -> String {
        let places = usize::from(self.high.abs() < 100.0);
        let Self { worth, low, high, .. } = self;
        let unit = if self.field == "points" { " points" } else { "" };
        format!("{worth:.places$}{unit} ({low:.places$} to {high:.places$})")
    }

    /// The whole number that the piece should cost, unless its price may well be right already.
    pub fn better_price(&self) -> Option<i64> {
        let fair = Some((self.worth.round() as i64).max(1)).filter(|_| self.special.is_none());
        fair.filter(|fair| *fair != self.price && !(self.low..=self.high).contains(&(self.price as f64)))
    }

    /// How its price stands, or what its special adds.
    pub fn verdict(&self) -> String {
        let (piece, price) = (bare(&self.piece), self.price);
        match (&self.special, self.better_price()) {
            (Some(it), _) => format!("`{piece}` is worth {:.1} with it, and {:.1} without.", it.with, it.without),
            (None, Some(fair)) if fair > price => format!("At {price}, it is too cheap."),
            (None, Some(_)) => format!("At {price}, it is too dear."),
            (None, None) if self.settled => format!("At {price}, it is fairly priced."),
            (None, None) => format!("It costs {price}, which the battles do not yet show to be wrong."),
        }
    }

    /// How it was measured.
    pub fn method(&self) -> String {
        let mut words = format!("From {} against mixed forces", counted(self.battles, "battle"));
        words.extend(self.faction.as_ref().map(|faction| format!(", as `{}` builds it", bare(faction))));
        words.extend(self.player.as_ref().map(|player| format!(", with `{}` playing both sides", bare(player))));
        words + ". In brackets is a 95% interval."
    }
}
