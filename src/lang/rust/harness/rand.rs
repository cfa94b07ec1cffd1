//! What solutions use of the `rand` crate, which LeetCode provides, by its names in 0.8 and 0.9.
//! Every process draws the same numbers, so that a check can be replayed.

use crate::Dice;
use std::ops::{Range, RangeInclusive};
use std::sync::atomic::{AtomicU64, Ordering};

pub mod prelude {
    pub use super::{IndexedRandom, Rng, SliceRandom, ThreadRng, random, thread_rng};
}

pub mod rngs {
    pub use super::ThreadRng;
}

pub mod seq {
    pub use super::{IndexedRandom, SliceRandom};
}

pub use {SliceRandom as IndexedRandom, thread_rng as rng};

#[derive(Clone, Debug, Default)]
pub struct ThreadRng;

pub fn thread_rng() -> ThreadRng {
    ThreadRng
}

fn dice() -> Dice {
    static DRAWS: AtomicU64 = AtomicU64::new(0);
    Dice::new(DRAWS.fetch_add(1, Ordering::Relaxed))
}

pub fn random<T: Random>() -> T {
    T::from_bits(dice().roll())
}

#[track_caller]
pub fn random_range<T: Integer>(range: impl Bounds<T>) -> T {
    let (least, count) = range.least_and_count();
    assert!(count > 0, "cannot draw from an empty range");
    T::narrow(least + i128::from(dice().roll()) % count)
}

pub trait Rng {
    fn r#gen<T: Random>(&mut self) -> T {
        random()
    }

    fn random<T: Random>(&mut self) -> T {
        random()
    }

    #[track_caller]
    fn gen_range<T: Integer, R: Bounds<T>>(&mut self, range: R) -> T {
        random_range(range)
    }

    #[track_caller]
    fn random_range<T: Integer, R: Bounds<T>>(&mut self, range: R) -> T {
        random_range(range)
    }

    fn gen_bool(&mut self, chance: f64) -> bool {
        random::<f64>() < chance
    }

    fn random_bool(&mut self, chance: f64) -> bool {
        self.gen_bool(chance)
    }
}

impl Rng for ThreadRng {}
impl<R: Rng + ?Sized> Rng for &mut R {}

pub trait SliceRandom<T> {
    fn shuffle(&mut self, rng: &mut impl Rng);
    fn choose(&self, rng: &mut impl Rng) -> Option<&T>;
}

impl<T> SliceRandom<T> for [T] {
    fn shuffle(&mut self, _: &mut impl Rng) {
        dice().shuffle(self);
    }

    fn choose(&self, _: &mut impl Rng) -> Option<&T> {
        self.get(dice().below(self.len()))
    }
}

pub trait Random {
    fn from_bits(bits: u64) -> Self;
}

impl Random for bool {
    fn from_bits(bits: u64) -> bool {
        bits & 1 == 1
    }
}

impl Random for f64 {
    fn from_bits(bits: u64) -> f64 {
        (bits >> 11) as f64 / (1u64 << 53) as f64
    }
}

impl<T: Integer> Random for T {
    fn from_bits(bits: u64) -> T {
        T::narrow(bits.into())
    }
}

pub trait Integer: Copy {
    fn widen(self) -> i128;
    fn narrow(wide: i128) -> Self;
}

macro_rules! integers {
    ($($ty:ty)*) => {$(
        impl Integer for $ty {
            fn widen(self) -> i128 {
                self as i128
            }

            fn narrow(wide: i128) -> $ty {
                wide as $ty
            }
        }
    )*};
}
integers!(u8 i32 u32 i64 u64 isize usize);

pub trait Bounds<T> {
    fn least_and_count(self) -> (i128, i128);
}

impl<T: Integer> Bounds<T> for Range<T> {
    fn least_and_count(self) -> (i128, i128) {
        (self.start.widen(), self.end.widen() - self.start.widen())
    }
}

impl<T: Integer> Bounds<T> for RangeInclusive<T> {
    fn least_and_count(self) -> (i128, i128) {
        (self.start().widen(), self.end().widen() - self.start().widen() + 1)
    }
}
