//! Which sides are allies.

use content::diagnostic::{Code, Diagnostic};
use content::{Content, Entry};

use super::{Call, Engine, Member, SideId, Thing};

/// The most sides that a battle may have.
pub const MOST_SIDES: usize = 8;

/// For each side, a bit for each of its allies. By default, every side is every other's enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Teams([u8; MOST_SIDES]);

impl Teams {
    /// From the `team` of each side, in order.
    pub fn of<'a>(teams: impl IntoIterator<Item = Option<&'a str>>) -> Self {
        let teams: Vec<_> = teams.into_iter().take(MOST_SIDES).collect();
        Self(std::array::from_fn(|side| {
            let team = teams.get(side).copied().flatten();
            let allies = (0..teams.len()).filter(|&other| other != side && team.is_some() && teams[other] == team);
            allies.map(|ally| 1 << ally).sum()
        }))
    }

    /// A bit for the side, and one for each of its allies. A neutral owner, whose number is no side's, has none.
    #[inline]
    pub fn mask(self, side: SideId) -> u8 {
        self.0.get(side.0).map_or(0, |allies| allies | 1 << side.0)
    }

    #[inline]
    pub fn is_enemy(self, side: SideId, other: SideId) -> bool {
        side != other && (other.0 >= MOST_SIDES || self.mask(side) >> other.0 & 1 == 0)
    }

    /// The sides of its team in order, itself among them.
    pub fn allies(self, side: SideId) -> impl Iterator<Item = SideId> {
        SideId::all(MOST_SIDES).filter(move |&other| !self.is_enemy(side, other))
    }

    /// The first side of its team.
    pub fn first(self, side: SideId) -> SideId {
        self.allies(side).next().unwrap_or(side)
    }
}

/// The error of a scenario whose sides are all allies.
pub fn lint_teams(content: &Content, entry: &Entry, teams: Teams, sides: usize) -> Option<Diagnostic> {
    (sides > 1 && teams.allies(SideId(0)).count() == sides).then(|| {
        let message = format!("every side of `{}` is in the same team, so there is nobody to fight", entry.bare_id());
        let help = "give one side another `team`, or none";
        Diagnostic::error(Code::BadScenario, message).at(content.key_place(entry, &["sides"])).help(help)
    })
}

/// What scripts can ask a side about its team, in any engine.
pub(super) fn team_members<E: Engine>() -> Vec<Member<E>> {
    vec![
        Member::field("team: string?", "Its `team` in the scenario, if it has one.", |battle: &E, call| {
            battle.team_of(call.this_side()).into()
        }),
        Member::query(
            "allies(): Side[]",
            "The other sides of its team, in the scenario's order.",
            |battle: &E, call| {
                Ok(battle
                    .teams()
                    .allies(call.this_side())
                    .filter(|&side| side != call.this_side())
                    .map(Thing::Side)
                    .collect())
            },
        ),
        Member::query(
            "is_enemy(other: Side?): boolean",
            "Whether another side is its enemy. False for nil.",
            |battle: &E, call| Ok((is_enemy(battle, call)? == Some(true)).into()),
        ),
        Member::query(
            "is_friend(other: Side?): boolean",
            "Whether a side is this one or an ally of it. False for nil.",
            |battle: &E, call| Ok((is_enemy(battle, call)? == Some(false)).into()),
        ),
    ]
}

fn is_enemy(battle: &impl Engine, call: &Call) -> Result<Option<bool>, crate::script::Fault> {
    Call::optional(call.argument(0), |other| Ok(battle.teams().is_enemy(call.this_side(), call.side(other)?)))
}
