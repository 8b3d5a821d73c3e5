//! What a sweep is asked to measure.

use battle::Seed;
use content::diagnostic::{Code, Diagnostic, Help, Outcome, capitalised, did_you_mean};
use content::pack::bare;
use content::{Json, SCENARIOS};
use game::Game;
use game::study::{FleetStudy, STUDIES};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::stock::{FACTIONS, Stock, find, pieces_and_price, short};

/// The battles of a pairing where no study says: in a table of pieces, and for one faction.
const MATCHUP_BATTLES: u32 = 40;
pub(super) const FACTION_BATTLES: u32 = 100;

/// What to measure, in a user's words. It is read afresh in each game that is compared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SweepRequest {
    /// One study, or any number of scenarios. Or, with no study: `factions.ID` against the others, `ships` or `units`
    /// all against all, or `ships.ID` against each.
    pub subjects: Vec<String>,
    /// In place of the study's own.
    pub players: Vec<String>,
    /// For each pairing, in place of the study's own number.
    pub battles: Option<u32>,
    /// In place of the study's own.
    pub seed: Option<String>,
    /// The one row to fight the battles of.
    pub only: Option<String>,
    /// The qualified ids of factions that join a study of factions, if the game has them.
    pub guests: Vec<String>,
    /// Whether to buy every force, even where a fleet is written.
    pub buys_all: bool,
}

/// A request as one game answers it. A scenario is a study with nothing but `scenarios`.
pub(super) struct Brief {
    /// The qualified id of the study, or those of the scenarios.
    pub subject: String,
    pub title: String,
    /// Without `scenarios`, it is fought in the arena.
    pub fields: FleetStudy,
    pub only: Option<String>,
    pub buys_all: bool,
    /// Whether it sets the game's pieces against one another.
    pub is_of_pieces: bool,
}

impl Brief {
    fn new(subject: String, title: String, fields: Json) -> Outcome<Self> {
        let fields =
            FleetStudy::deserialize(fields).map_err(|cause| Diagnostic::error(Code::BadStudy, cause.to_string()))?;
        Ok(Self { subject, title, fields, only: None, buys_all: false, is_of_pieces: false })
    }

    /// For battles whose entrants no study names.
    pub fn bare(subject: &str, player: Option<&str>, seed: Option<&str>, battles: u32) -> Outcome<Self> {
        let fields = json!({"scenarios": [], "players": player.as_slice(), "seed": seed, "battles": battles});
        Self::new(subject.into(), subject.into(), fields)
    }

    pub fn seed(&self) -> String {
        self.fields.study.seed.as_ref().map_or("1".into(), Seed::to_string)
    }
}

/// The game's first study of factions at budgets, or else all its factions at one budget in the arena.
fn league(game: &Game) -> Outcome<Json> {
    let content = game.content();
    if let Some(study) = content.all::<FleetStudy>().find(|study| !study.budgets.is_empty()) {
        let mut fields = content.json(content.find_kind(STUDIES)?, study.entry);
        fields["battles"] = study.study.battles.min(FACTION_BATTLES).into();
        return Ok(fields);
    }
    let stock = Stock::of(game)?;
    let budget = content::number::narrow(stock.usual_budget());
    Ok(json!({"scenarios": [], "factions": stock.factions(), "budgets": [budget]}))
}

impl SweepRequest {
    /// Of one study or scenario, as it stands.
    pub fn of(subject: &str) -> Self {
        Self { subjects: vec![subject.to_owned()], ..Self::default() }
    }

    /// Whether the game has what it names.
    pub fn check(&self, game: &Game) -> Outcome<()> {
        self.brief(game).map(drop)
    }

    pub(super) fn brief(&self, game: &Game) -> Outcome<Brief> {
        let (content, pieces) = (game.content(), pieces_and_price(game)[0]);
        let (mut only, mut guests) = (self.only.as_deref().map(bare), self.guests.clone());
        let alone = self.subjects.first().filter(|_| self.subjects.len() == 1).map_or("", String::as_str);
        let matchups = || json!({"scenarios": [], "battles": MATCHUP_BATTLES});
        let (subject, title, mut fields, is_of_pieces) = match (self.written(game), alone.split_once('.')) {
            (Ok((subject, title, fields)), _) => (subject, title, fields, false),
            (_, Some((FACTIONS, id))) => {
                let faction = find(content, FACTIONS, id)?;
                only = Some(faction.bare_id());
                guests.push(faction.id.to_string());
                (format!("{FACTIONS}.{}", faction.id), capitalised(&faction.name()), league(game)?, false)
            }
            (_, Some((kind, id))) if kind == pieces => {
                let piece = find(content, kind, id)?;
                only = Some(short(content, kind, &piece.id));
                (format!("{kind}.{}", piece.id), capitalised(&piece.name()), matchups(), true)
            }
            _ if alone == pieces => (pieces.into(), format!("All {pieces}, each against each"), matchups(), true),
            (_, Some((kind, _))) if let Err(unknown) = content.find_kind(kind) => return Err(unknown),
            (Err(problem), _) => return Err(problem),
        };
        if let Some(factions) = fields.get_mut(FACTIONS).and_then(Json::as_array_mut).filter(|it| !it.is_empty()) {
            for guest in guests.into_iter().filter(|id| find(content, FACTIONS, id).is_ok()).map(Json::from) {
                factions.extend((!factions.contains(&guest)).then_some(guest));
            }
        }
        let players = (!self.players.is_empty()).then(|| json!(self.players));
        let given = [
            ("players", players),
            ("battles", self.battles.map(Json::from)),
            ("seed", self.seed.clone().map(Json::from)),
        ];
        given.into_iter().filter_map(|(key, value)| Some((key, value?))).for_each(|(key, value)| fields[key] = value);
        let (only, buys_all) = (only.map(str::to_owned), self.buys_all);
        Ok(Brief { only, buys_all, is_of_pieces, ..Brief::new(subject, title, fields)? })
    }

    /// The ids, the title and the fields of the study or the scenarios that it names.
    fn written(&self, game: &Game) -> Outcome<(String, String, Json)> {
        let content = game.content();
        let (studies, scenarios) = (content.find_kind(STUDIES)?, content.find_kind(SCENARIOS)?);
        let find = |id: &String| match content.find_entry(studies, id) {
            Ok(study) if self.subjects.len() == 1 => Ok((study, true)),
            Err(problem) if problem.code == Code::AmbiguousReference => Err(problem),
            study => content.find_entry(scenarios, id).map(|entry| (entry, false)).map_err(|mut problem| {
                if study.is_ok() {
                    *problem = problem.help("that is a study, and a study is swept by itself");
                } else if problem.code == Code::UnknownReference {
                    let known = studies.entries().chain(scenarios.entries());
                    let near = did_you_mean(bare(id), known.map(|entry| entry.bare_id()));
                    problem.message = format!("there is no study or scenario `{id}`");
                    *problem =
                        problem.help(near.unwrap_or(Help::command("`sandtable list studies` lists the studies")));
                }
                problem
            }),
        };
        let found = self.subjects.iter().map(find).collect::<Outcome<Vec<_>>>()?;
        if let Some((template, _)) = found.iter().find(|(entry, _)| entry.is_abstract()) {
            let problem = Diagnostic::error(Code::AbstractReference, format!("`{}` is only a template", template.id));
            return problem.at(content.place(template, &["abstract"])).help("sweep one that extends it").fail();
        }
        let ids: Vec<&str> = found.iter().map(|(entry, _)| entry.id.as_str()).collect();
        let fields = match found[..] {
            [(study, true)] => content.json(studies, study),
            _ => json!({"scenarios": ids}),
        };
        let title = match found[..] {
            [(only, _)] => capitalised(&only.name()),
            _ => format!("{} scenarios", found.len()),
        };
        Ok((ids.join(" "), title, fields))
    }
}
