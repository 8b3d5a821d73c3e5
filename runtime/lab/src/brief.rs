//! What a sweep is asked to measure.

use content::diagnostic::{Code, Diagnostic, Help, Outcome, capitalised, did_you_mean};
use content::{Json, SCENARIOS};
use game::Game;
use game::study::{FleetStudy, STUDIES};
use serde::Deserialize;
use serde_json::json;

/// What to measure, in a user's words. It is read afresh in each game that is compared.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SweepRequest {
    /// One study, or any number of scenarios.
    pub subjects: Vec<String>,
    /// In place of the study's own.
    pub players: Vec<String>,
    /// For each pairing, in place of the study's own number.
    pub battles: Option<u32>,
    /// In place of the study's own.
    pub seed: Option<String>,
}

/// A request as one game answers it. A scenario is a study with nothing but `scenarios`.
pub(super) struct Brief {
    /// The qualified id of the study, or those of the scenarios.
    pub subject: String,
    pub title: String,
    pub fields: FleetStudy,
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
                    let near = did_you_mean(content::pack::bare(id), known.map(|entry| entry.bare_id()));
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
        let mut fields = match found[..] {
            [(study, true)] => content.json(studies, study),
            _ => json!({"scenarios": ids}),
        };
        let players = (!self.players.is_empty()).then(|| json!(self.players));
        let given = [
            ("players", players),
            ("battles", self.battles.map(Json::from)),
            ("seed", self.seed.clone().map(Json::from)),
        ];
        given.into_iter().filter_map(|(key, value)| Some((key, value?))).for_each(|(key, value)| fields[key] = value);
        let title = match found[..] {
            [(only, _)] => capitalised(&only.name()),
            _ => format!("{} scenarios", found.len()),
        };
        let fields =
            FleetStudy::deserialize(fields).map_err(|cause| Diagnostic::error(Code::BadStudy, cause.to_string()))?;
        Ok(Brief { subject: ids.join(" "), title, fields })
    }
}
