//! Why a side wins: what its pieces, weapons and specials did, and a battle to look at.

use std::collections::BTreeMap;

use battle::{Account, AccountKey};
use content::Json;
use content::diagnostic::{Diagnostic, Outcome};
use content::number::Fixed;
use content::pack::{Name, bare};
use game::{Game, Loader};
use serde::{Deserialize, Serialize};

use super::arena::seed_of;
use super::plan::{PairingEntrant, Seating};
use super::sweep::Variant;
use super::tally::{BattleOutcome, Tally};

const ARENA: &str = "arena";

/// Every figure is a mean for one battle.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Breakdown {
    /// By type, those that dealt most first.
    pub pieces: Vec<PieceFigures>,
    /// For the fleet engine. Specials that hit, and exploding wrecks, count as weapons.
    pub weapons: Vec<WeaponFigures>,
    /// What specials counted with `battle:tally`.
    pub specials: Vec<SpecialFigure>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PieceFigures {
    pub name: String,
    pub fielded: f64,
    pub lost: f64,
    pub kills: f64,
    pub dealt: f64,
    pub taken: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WeaponFigures {
    pub name: String,
    pub hits: f64,
    pub kills: f64,
    pub dealt: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SpecialFigure {
    pub name: String,
    pub amount: f64,
}

/// One battle of a sweep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SampleBattle {
    /// Its scenario.
    pub scenario: String,
    /// Its seed.
    pub seed: String,
    /// What to `--set`, on top of the sweep's own packs and settings.
    pub set: Vec<String>,
    /// The command that fights it again, for a POSIX shell. Empty for a battle in the arena, which no pack has.
    pub command: String,
    /// The fields of that battle's scenario.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    made: Option<Json>,
}

fn shell_word(word: &str) -> String {
    let is_plain = !word.is_empty() && word.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.:/=".contains(&b));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

impl SampleBattle {
    pub(super) fn new(packs: &[String], settings: &[String], seating: &Seating, seed: String) -> Self {
        let (scenario, set) = (seating.scenario.clone(), seating.as_settings());
        if let made @ Some(_) = seating.made_scenario() {
            return Self { scenario: format!("{}:{ARENA}", Game::AMENDMENT), seed, set, command: String::new(), made };
        }
        let mut command = format!("sandtable run {} --seed {}", shell_word(&scenario), shell_word(&seed));
        command.extend(packs.iter().map(|pack| format!(" --pack {}", shell_word(pack))));
        command.extend(settings.iter().chain(&set).map(|setting| format!(" --set {}", shell_word(setting))));
        Self { scenario, seed, set, command, made: None }
    }

    /// The game in which its scenario is that battle. `game` is the one that was swept.
    pub fn game(&self, game: &Game) -> Outcome<Game> {
        let sections = self.made.as_ref().map(|fields| serde_json::json!({"scenarios": {ARENA: fields}}));
        game.amended(&mut Loader::default(), &self.set, sections.as_ref())
    }

    /// A script's failure, with how to see it again.
    pub(super) fn blame(&self, mut problem: Diagnostic, pairing: &str) -> Diagnostic {
        problem.message += &format!(" (in {pairing}, with the seed `{}`)", self.seed);
        if self.command.is_empty() {
            return problem;
        }
        let advice = problem.help.take().map_or(String::new(), |help| help + "; ");
        problem.help(format!("{advice}to see that battle: {}", self.command))
    }
}

impl Tally {
    /// How the battles of a pairing went, each way with how many and the first seed.
    pub fn courses_of(&self, pairing: usize) -> impl Iterator<Item = (BattleOutcome, i64, u32)> {
        let first = BattleOutcome { pairing, seating: 0, winner: None, turns: i32::MIN };
        let courses = self.courses.0.range(first..).take_while(move |(course, _)| course.pairing == pairing);
        courses.map(|(&course, &(battles, seed))| (course, battles, seed))
    }

    /// The breakdown of some entrants, their mean number of turns, and their manoeuvre index.
    pub fn breakdown(&self, parts: &[PairingEntrant]) -> (Breakdown, Option<f64>, Option<f64>) {
        let mut accounts: BTreeMap<&(AccountKey, Name), Account> = BTreeMap::new();
        for (key, account) in parts.iter().filter_map(|part| self.accounts.0.get(part)).flat_map(|account| &account.0) {
            accounts.entry(key).or_default().add(account);
        }
        let courses = || parts.iter().flat_map(|part| self.courses_of(part.0));
        let battles: f64 = courses().map(|(_, battles, _)| battles as f64).sum();
        let turns: f64 = courses().map(|(course, battles, _)| f64::from(course.turns) * battles as f64).sum();
        let mean = |sum: f64| (sum / battles * 1e4).round() / 1e4;
        let (count, amount) = (|sum: i64| mean(sum as f64), |sum: i64| mean(sum as f64 / Fixed::SCALE as f64));
        let (mut breakdown, mut all) = (Breakdown::default(), Account::default());
        let mut accounts: Vec<_> = accounts.into_iter().collect();
        accounts.sort_by_key(|(_, account)| std::cmp::Reverse(account.dealt));
        for ((heading, name), account) in accounts {
            let (kills, dealt) = (count(account.kills), amount(account.dealt));
            all.add(&account);
            match heading {
                AccountKey::Piece => {
                    let (fielded, lost, taken) = (count(account.fielded), count(account.lost), amount(account.taken));
                    breakdown.pieces.push(PieceFigures { name: bare(name).into(), fielded, lost, kills, dealt, taken });
                }
                AccountKey::Weapon => breakdown.weapons.push(WeaponFigures {
                    name: name.to_string(),
                    hits: count(account.hits),
                    kills,
                    dealt,
                }),
                AccountKey::Special => {
                    breakdown.specials.push(SpecialFigure { name: name.to_string(), amount: amount(account.amount) })
                }
            }
        }
        (breakdown, (battles > 0.0).then(|| mean(turns)), (all.aimed > 0).then(|| all.astern as f64 / all.aimed as f64))
    }

    /// A battle that ended as most of these did for their entrant, and lasted the median of such battles.
    pub fn typical(&self, variant: &Variant, parts: &[PairingEntrant], seed: &str) -> Option<SampleBattle> {
        let seating = |course: BattleOutcome| variant.plan.pairings.get(course.pairing)?.seatings.get(course.seating);
        let mut by_result: BTreeMap<Option<bool>, Vec<(BattleOutcome, i64, u32)>> = BTreeMap::new();
        for &(pairing, entrant) in parts {
            for course in self.courses_of(pairing) {
                let is_won =
                    course.0.winner.and(seating(course.0)).map(|seating| seating.is_won_by(course.0.winner, entrant));
                by_result.entry(is_won).or_default().push(course);
            }
        }
        let battles =
            |courses: &[(BattleOutcome, i64, u32)]| courses.iter().map(|course| i128::from(course.1)).sum::<i128>();
        let mut usual = by_result.into_values().max_by_key(|courses| battles(courses))?;
        usual.sort_by_key(|(course, ..)| course.turns);
        let mut left = battles(&usual) / 2;
        let (course, _, number) = usual.into_iter().find(|course| {
            left -= i128::from(course.1);
            left < 0
        })?;
        Some(SampleBattle::new(&variant.packs, &variant.settings, seating(course)?, seed_of(seed, number)))
    }
}
