//! Which sides are allies.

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
    pub fn mask(self, side: usize) -> u8 {
        self.0.get(side).map_or(0, |allies| allies | 1 << side)
    }

    #[inline]
    pub fn is_enemy(self, side: usize, other: usize) -> bool {
        side != other && (other >= MOST_SIDES || self.mask(side) >> other & 1 == 0)
    }

    /// The sides of its team in order, itself among them.
    pub fn allies(self, side: usize) -> impl Iterator<Item = usize> {
        (0..MOST_SIDES).filter(move |&other| !self.is_enemy(side, other))
    }

    /// The first side of its team.
    pub fn first(self, side: usize) -> usize {
        self.allies(side).next().unwrap_or(side)
    }
}
