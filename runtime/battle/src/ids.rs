//! The places of pieces, sides and instances in their lists, as types that cannot be taken for one another.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $id:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $id(pub usize);

        impl $id {
            /// Those of a list of this length.
            #[inline]
            pub fn all(count: usize) -> Ids<Self> {
                (0..count).map(Self)
            }

            /// Each item with its id.
            pub fn each<I: IntoIterator>(items: I) -> Each<I::IntoIter, Self> {
                Each(items.into_iter().enumerate(), std::marker::PhantomData)
            }
        }

        impl<I: Iterator> Iterator for Each<I, $id> {
            type Item = ($id, I::Item);

            fn next(&mut self) -> Option<Self::Item> {
                self.0.next().map(|(place, item)| ($id(place), item))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }
        }

        impl From<$id> for usize {
            #[inline]
            fn from(id: $id) -> Self {
                id.0
            }
        }

        id!($id indexes Vec<T>);
        // Arrays are indexed by whatever slices are.
        id!($id indexes [T]);
    };
    ($id:ident indexes $list:ty) => {
        impl<T> Index<$id> for $list {
            type Output = T;

            #[track_caller]
            fn index(&self, id: $id) -> &T {
                &self[id.0]
            }
        }

        impl<T> IndexMut<$id> for $list {
            #[track_caller]
            fn index_mut(&mut self, id: $id) -> &mut T {
                &mut self[id.0]
            }
        }
    };
}

/// The ids of a list, in order. It has a name so that a `dyn` battle can give it.
pub type Ids<Id> = std::iter::Map<std::ops::Range<usize>, fn(usize) -> Id>;

/// Items with their ids. It can be cloned if they can, which an `impl Iterator` could not say.
#[derive(Clone)]
pub struct Each<I, Id>(std::iter::Enumerate<I>, std::marker::PhantomData<Id>);

id! {
    /// A ship or a unit, among all that have been in the battle.
    PieceId
}
id! {
    /// A side, in the scenario's order.
    SideId
}
id! {
    /// A special as it is attached to one owner.
    InstanceId
}

impl SideId {
    /// The other side, in a battle of two.
    pub fn other(self) -> Self {
        Self(1 - self.0)
    }
}
