//! Small sets and lists that fit in a machine word, for the rules that run at every call.

/// The members of a bit set, in rising order.
#[inline(always)]
pub fn members<T>(set: T) -> Members<T> {
    Members(set)
}

/// The set with this one member. WebAssembly has no shift of 128 bits, so this shifts one half.
#[inline(always)]
pub fn only(member: usize) -> u128 {
    let bit = 1_u64 << (member % 64);
    let (low, high) = if member < 64 { (bit, 0) } else { (0, bit) };
    u128::from(high) << 64 | u128::from(low)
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

    /// The numbers by rising `key`. Equals keep their order.
    pub fn sorted_by(self, key: impl Fn(usize) -> usize) -> Self {
        let (mut sorted, mut keys) = (0, Self::default());
        for number in self {
            let own = key(number);
            let shift = 8 * keys.keeping(|other| other <= own).size();
            let insert = |list: u64, entry: usize| {
                let before = list & ((1 << shift) - 1);
                before | (entry as u64 + 1) << shift | (list - before) << 8
            };
            (sorted, keys.0) = (insert(sorted, number), insert(keys.0, own));
        }
        Self(sorted)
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
