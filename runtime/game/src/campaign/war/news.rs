//! What the player hears of a war as it goes on.

use content::{Text, text};
use serde::{Deserialize, Serialize};

use super::Theatre;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::campaign) struct News {
    pub turn: i32,
    pub tidings: Tidings,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(in crate::campaign) enum Tidings {
    Battle { place: usize, winner: Option<usize>, loser: Option<usize> },
    Taken { place: usize, by: usize, from: Option<usize> },
    Out { power: usize },
}

impl Tidings {
    /// Where it happened, the power that has gained by it, and the power that has lost.
    pub(super) fn parts(&mut self) -> (Option<&mut usize>, [Option<&mut usize>; 2]) {
        match self {
            Self::Battle { place, winner, loser } => (Some(place), [winner.as_mut(), loser.as_mut()]),
            Self::Taken { place, by, from } => (Some(place), [Some(by), from.as_mut()]),
            Self::Out { power } => (None, [None, Some(power)]),
        }
    }

    pub(super) fn text(self, theatre: &Theatre) -> Text {
        let (name, named) = (|power| theatre.name_of(power), |place: usize| &theatre.place_names[place]);
        match self {
            Self::Battle { place, winner, loser } => {
                text!(
                    "Battle at {place}: {winner} defeated {loser}.",
                    place = named(place),
                    winner = name(winner),
                    loser = name(loser)
                )
            }
            Self::Taken { place, by, from: None } => {
                text!("{power} took {place}.", power = name(Some(by)), place = named(place))
            }
            Self::Taken { place, by, from } => {
                text!(
                    "{power} took {place} from {loser}.",
                    power = name(Some(by)),
                    place = named(place),
                    loser = name(from)
                )
            }
            Self::Out { power } => text!("{power} is out of the war.", power = name(Some(power))),
        }
    }
}
