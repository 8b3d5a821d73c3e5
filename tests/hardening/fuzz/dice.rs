//! The choices of one case.

use rand_core::{Rng, SeedableRng};

pub struct Dice(rand_pcg::Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(rand_pcg::Pcg32::seed_from_u64(seed))
    }

    /// From 0 to one less than `count`, or 0 if that is 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count.max(1)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn any<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    #[track_caller]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        self.any(items).unwrap()
    }

    /// How many changes to make: mostly one, so that the rest of the input still gets through.
    pub fn few(&mut self) -> usize {
        *self.pick(&[1, 1, 1, 1, 2, 2, 3, 6])
    }
}
