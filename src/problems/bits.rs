//! Small sets and lists that fit in a machine word, for the rules that run at every call.

/// The members of a bit set, in rising order.
#[inline(always)]
pub fn members<T>(set: T) -> Members<T> {
    Members(set)
}

pub struct Members<T>(T);

macro_rules! iterate_members {
    ($($set:ty),*) => {$(
        impl Iterator for Members<$set> {
            type Item = usize;

            #[inline(always)]
            fn next(&mut self) -> Option<usize> {
                if self.0 == 0 {
                    return None;
                }
                let lowest = self.0.trailing_zeros() as usize;
                self.0 &= self.0 - 1;
                Some(lowest)
            }
        }
    )*};
}

iterate_members!(u32, u64, u128);

/// Up to eight numbers below 255, one in each byte. A byte holds its number plus one, and 0 ends the list.
#[derive(Clone, Copy, Default)]
pub struct ShortList(u64);

impl ShortList {
    #[inline(always)]
    pub fn size(self) -> usize {
        (u64::BITS - self.0.leading_zeros()).div_ceil(8) as usize
    }

    /// The numbers for which `keeps` holds. It has no branch on that, which no processor could predict.
    #[inline(always)]
    pub fn keeping(self, keeps: impl Fn(usize) -> bool) -> Self {
        let (mut kept, mut shift) = (0, 0);
        for number in self {
            let is_kept = u64::from(keeps(number));
            kept |= (is_kept * (number as u64 + 1)) << shift;
            shift += 8 * is_kept;
        }
        Self(kept)
    }
}

impl Iterator for ShortList {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = self.0 as u8;
        self.0 >>= 8;
        if first == 0 { None } else { Some(usize::from(first) - 1) }
    }
}

impl FromIterator<usize> for ShortList {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        Self(numbers.into_iter().zip(0..).map(|(number, at)| (number as u64 + 1) << (8 * at)).sum())
    }
}
