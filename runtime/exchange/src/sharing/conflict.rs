//! Says in one sentence why no versions fit, from the facts that the solver's proof rests on.

use std::collections::{BTreeMap, BTreeSet};

use content::diagnostic::{Code, Diagnostic, Help, did_you_mean, listed, quoted};
use content::pack::Range;
use pubgrub::{DerivationTree, External, Ranges};
use semver::Version;

use super::Origin;
use super::solve::{Need, Node, VersionProblem};

type Proof = DerivationTree<Node, Ranges<usize>, String>;
/// Some versions of one node need some versions of another.
type Fact<'a> = (&'a Node, &'a Ranges<usize>, &'a Node, &'a Ranges<usize>);

const MOST_CLAUSES: usize = 6;

fn facts(proof: &Proof) -> Vec<Fact<'_>> {
    let (mut waiting, mut seen, mut facts) = (vec![proof], BTreeSet::new(), Vec::new());
    while let Some(step) = waiting.pop() {
        match step {
            Proof::External(External::FromDependencyOf(own, versions, other, fitting)) => {
                facts.push((own, versions, other, fitting));
            }
            Proof::Derived(derived) if derived.shared_id.is_none_or(|id| seen.insert(id)) => {
                waiting.extend([&*derived.cause1, &*derived.cause2]);
            }
            _ => {}
        }
    }
    facts
}

fn named(id: &str, range: &Range) -> String {
    if *range == Range::ANY {
        format!("`{id}`")
    } else {
        format!("`{id}` {}", range.0.to_string().trim_start_matches('='))
    }
}

/// "1.0.0 and 1.1.0", or "1.0.0 to 1.9.0".
fn span<'a>(versions: impl IntoIterator<Item = &'a Version>) -> String {
    match Vec::from_iter(versions).as_slice() {
        [first, _, _, .., last] => format!("{first} to {last}"),
        few => listed(few),
    }
}

#[derive(Default)]
struct VersionConflict<'a> {
    /// By whether it comes from an installed pack, whether from a dependency, the pack, and what is said of it.
    clauses: BTreeMap<(bool, bool, &'a str, [String; 2]), BTreeSet<&'a Version>>,
    /// Said of no version in particular.
    remarks: BTreeSet<String>,
    /// The packs that no version could be found of.
    lacking: BTreeSet<&'a str>,
    /// The installed packs that stand in the way.
    obstacles: BTreeSet<&'a str>,
}

impl<'a> VersionConflict<'a> {
    /// What there is instead of the versions that were wanted.
    fn lack(&mut self, puzzle: &VersionProblem<'a>, id: &'a str) -> String {
        self.lacking.insert(id);
        match puzzle.stock.of(id) {
            [] if puzzle.stock.has_listings => "which is neither here nor in your indexes".into(),
            [] => "which is not here, and you have no index to find it in".into(),
            [only] => format!("but its only version is {}", only.release.version),
            all => format!("but its versions are {}", span(all.iter().map(|offer| &offer.release.version))),
        }
    }

    fn note(&mut self, puzzle: &VersionProblem<'a>, (node, versions, other, fitting): Fact<'a>) {
        match (node, other) {
            (Node::User, Node::Shared(id) | Node::Brought(_, id)) => {
                let remark = match puzzle.needs.get(id) {
                    Some(Need::Asked(range)) if fitting.is_empty() => {
                        format!("you asked for {}, {}", named(id, range), self.lack(puzzle, id))
                    }
                    Some(Need::Kept(least) | Need::NotBelow(least))
                        if fitting.is_empty()
                            || puzzle.stock.of(id).iter().any(|offer| offer.release.version < *least) =>
                    {
                        format!("you have `{id}` {least}")
                    }
                    _ => return,
                };
                self.remarks.insert(remark);
            }
            (Node::Brought(root, id), Node::Brought(_, target)) => {
                let is_installed = matches!(puzzle.needs.get(root), Some(Need::Kept(_)));
                self.obstacles.extend(is_installed.then_some(root.as_str()));
                for (offer, _) in puzzle.stock.of(id).iter().zip(1..).filter(|(_, place)| versions.contains(place)) {
                    for link in puzzle
                        .links(&offer.release)
                        .iter()
                        .filter(|link| link.id == target && link.versions == *fitting)
                    {
                        let lack =
                            if fitting.is_empty() { format!(", {}", self.lack(puzzle, target)) } else { String::new() };
                        let words = link.verb.map(|verb| format!("{verb} {}{lack}", named(target, link.range)));
                        let versions = self.clauses.entry((is_installed, root != id, id, words)).or_default();
                        versions.insert(&offer.release.version);
                    }
                }
            }
            _ => {}
        }
    }

    fn reasons(&self) -> String {
        let mut clauses: Vec<String> = Vec::new();
        for ((is_installed, is_brought, id, words), versions) in &self.clauses {
            let owner = if *is_installed && !is_brought { "your " } else { "" };
            let words = &words[usize::from(versions.len() != 1)];
            let clause = format!("{owner}`{id}` {} {words}", span(versions.iter().copied()));
            clauses.extend((!clauses.contains(&clause)).then_some(clause));
        }
        clauses.extend(self.remarks.iter().cloned());
        if clauses.len() > MOST_CLAUSES {
            clauses.splice(MOST_CLAUSES - 2..clauses.len() - 1, ["so on through other versions".into()]);
        }
        let comma = if clauses.len() > 2 && clauses.iter().any(|clause| clause.contains(',')) { ";" } else { "," };
        match clauses.pop() {
            Some(last) if !clauses.is_empty() => format!("{}{comma} and {last}", clauses.join(&format!("{comma} "))),
            last => last.unwrap_or("no versions of these packs fit together".into()),
        }
    }

    fn help(&self, puzzle: &VersionProblem<'_>) -> Help {
        let stock = puzzle.stock;
        let placed = |id: &&str| match &stock.holdings.packs.get(*id)?.origin {
            Origin::Placed(path) => Some(format!("`{id}` was put in `{}` by hand; replace it there", path.display())),
            _ => None,
        };
        let unknown = self.lacking.iter().find(|id| stock.of(id).is_empty());
        let near = unknown.and_then(|id| did_you_mean(id, stock.offers.keys()));
        near.or_else(|| self.lacking.iter().find_map(placed).map(Help::from)).unwrap_or_else(|| match () {
            () if !self.obstacles.is_empty() && unknown.is_none() => format!(
                "remove {}, or keep them apart in a set of mods, which has versions of its own",
                quoted(&self.obstacles)
            )
            .into(),
            () if !self.lacking.is_empty() => Help::command(format!(
                "name a zip of {} in the same command, or add an index that has it with `sandtable index add ADDRESS`",
                quoted(&self.lacking)
            )),
            () => Help::command("ask for other versions, as in `ID@1.2.0`, or ask the authors to widen their ranges"),
        })
    }
}

pub fn explain<'a>(puzzle: &VersionProblem<'a>, proof: &'a Proof) -> Diagnostic {
    let mut conflict = VersionConflict::default();
    facts(proof).into_iter().for_each(|fact| conflict.note(puzzle, fact));
    let is_unknown = conflict.lacking.iter().any(|id| puzzle.stock.of(id).is_empty());
    let code = if is_unknown { Code::MissingPack } else { Code::Unsolvable };
    Diagnostic::error(code, conflict.reasons()).help(conflict.help(puzzle))
}
