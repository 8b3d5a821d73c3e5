//! Chooses one version of each pack, with PubGrub.
//!
//! Installed packs share their dependencies, but are not all loaded together: `conflicts` and `optional` bind only
//! the packs that one of them brings along. So each has its own node for every pack that it may bring, and those
//! nodes must agree on versions. A version is its place among the stock's offers, from 1.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::{Range, Release};
use pubgrub::{Dependencies, DependencyProvider, PackageResolutionStatistics, PubGrubError, Ranges};
use semver::Version;

use super::candidates::{Candidate, Candidates};
use super::conflict::explain;

/// The version of a pack that is left out.
pub const ABSENT: usize = 0;
const MOST_STEPS: usize = 1_000_000;

#[derive(Clone)]
pub enum Need {
    /// The user asks for it now.
    Asked(Range),
    /// It must stay installed, in this version or a later one.
    Kept(Version),
    /// It may go, but may not go back.
    NotBelow(Version),
}

pub struct VersionProblem<'a> {
    pub stock: &'a Candidates,
    pub needs: BTreeMap<String, Need>,
    /// Whether a pack is to have its newest version. The others stay as they are if they can.
    pub is_eager: &'a dyn Fn(&str) -> bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    User,
    /// The version that an id will find.
    Shared(String),
    /// The second pack, as it is loaded for the first.
    Brought(String, String),
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What a release asks of another pack.
pub struct Link<'a> {
    pub id: &'a str,
    /// Said of one version, and of several.
    pub verb: [&'static str; 2],
    pub range: &'a Range,
    pub versions: Ranges<usize>,
}

impl<'a> VersionProblem<'a> {
    pub fn solve(&self) -> Outcome<Vec<&'a Candidate>> {
        match pubgrub::resolve(&VersionSearch { puzzle: self, steps: Cell::new(0) }, Node::User, 1usize) {
            Ok(solution) => {
                let offer = |(node, version)| if let Node::Shared(id) = node { self.offer(&id, version) } else { None };
                let mut offers: Vec<&Candidate> = solution.into_iter().filter_map(offer).collect();
                offers.sort_by_key(|offer| &offer.release.id);
                Ok(offers)
            }
            Err(PubGrubError::NoSolution(proof)) => explain(self, &proof).fail(),
            Err(_) => Diagnostic::error(Code::Limit, format!("no versions that fit were found in {MOST_STEPS} steps"))
                .command_help("name the version that you want, as in `ID@1.2.0`")
                .fail(),
        }
    }

    pub fn offer(&self, id: &str, version: usize) -> Option<&'a Candidate> {
        self.stock.of(id).get(version.checked_sub(1)?)
    }

    fn versions(&self, id: &str, may_be_absent: bool, admits: impl Fn(&Version) -> bool) -> Ranges<usize> {
        let fitting = self.stock.of(id).iter().zip(1..).filter(|(offer, _)| admits(&offer.release.version));
        let all = may_be_absent.then_some(ABSENT).into_iter().chain(fitting.map(|(_, version)| version));
        all.map(|version| (std::ops::Bound::Included(version), std::ops::Bound::Included(version))).collect()
    }

    pub fn links(&self, release: &'a Release) -> Vec<Link<'a>> {
        let groups = [
            (&release.depends, ["needs", "need"], false, true),
            (&release.optional, ["works only with", "work only with"], true, true),
            (&release.conflicts, ["cannot be loaded with"; 2], true, false),
        ];
        let links = groups.into_iter().flat_map(|(ranges, verb, may_be_absent, is_wanted)| {
            ranges.iter().map(move |(id, range)| {
                let versions = self.versions(id, may_be_absent, |version| range.admits(version) == is_wanted);
                Link { id, verb, range, versions }
            })
        });
        links.filter(|link| link.id != release.id).collect()
    }

    fn demand(&self, id: &str, need: &Need) -> (Node, Ranges<usize>) {
        let node = Node::Brought(id.into(), id.into());
        match need {
            Need::Asked(range) => (node, self.versions(id, false, |version| range.admits(version))),
            Need::Kept(least) => (node, self.versions(id, false, |version| version >= least)),
            Need::NotBelow(least) => (Node::Shared(id.into()), self.versions(id, true, |version| version >= least)),
        }
    }
}

struct VersionSearch<'a, 'b> {
    puzzle: &'b VersionProblem<'a>,
    steps: Cell<usize>,
}

impl DependencyProvider for VersionSearch<'_, '_> {
    type P = Node;
    type V = usize;
    type VS = Ranges<usize>;
    type Priority = (bool, bool, u32);
    type M = String;
    type Err = fmt::Error;

    fn prioritize(&self, node: &Node, range: &Ranges<usize>, record: &PackageResolutionStatistics) -> Self::Priority {
        let is_first = |root: &str, id: &str| root == id && (self.puzzle.is_eager)(id);
        (
            !range.contains(&ABSENT),
            matches!(node, Node::Brought(root, id) if is_first(root, id)),
            record.conflict_count(),
        )
    }

    fn choose_version(&self, node: &Node, range: &Ranges<usize>) -> Result<Option<usize>, fmt::Error> {
        let (Node::Shared(id) | Node::Brought(_, id)) = node else { return Ok(range.contains(&1).then_some(1)) };
        let VersionProblem { stock, is_eager, .. } = self.puzzle;
        let current = stock.holdings.packs.get(id).map(|pack| &pack.release.version);
        let takes_previews = current.is_some_and(|current| !current.pre.is_empty());
        let merit = |(offer, place): &(&Candidate, usize)| {
            let version = &offer.release.version;
            (!is_eager(id) && current == Some(version), takes_previews || version.pre.is_empty(), *place)
        };
        let best = || stock.of(id).iter().zip(1..).filter(|(_, place)| range.contains(place)).max_by_key(merit);
        Ok(range.contains(&ABSENT).then_some(ABSENT).or_else(|| best().map(|(_, place)| place)))
    }

    fn get_dependencies(
        &self,
        node: &Node,
        version: &usize,
    ) -> Result<Dependencies<Node, Ranges<usize>, String>, fmt::Error> {
        let puzzle = self.puzzle;
        Ok(Dependencies::Available(match node {
            Node::User => puzzle.needs.iter().map(|(id, need)| puzzle.demand(id, need)).collect(),
            Node::Brought(root, id) if let Some(offer) = puzzle.offer(id, *version) => {
                let brought = |link: Link<'_>| (Node::Brought(root.clone(), link.id.into()), link.versions);
                let shared = (Node::Shared(id.clone()), Ranges::singleton(*version));
                puzzle.links(&offer.release).into_iter().map(brought).chain([shared]).collect()
            }
            _ => Default::default(),
        }))
    }

    fn should_cancel(&self) -> Result<(), fmt::Error> {
        if self.steps.replace(self.steps.get() + 1) < MOST_STEPS { Ok(()) } else { Err(fmt::Error) }
    }
}
