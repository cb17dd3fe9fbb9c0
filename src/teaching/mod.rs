//! What a class does with a run: judge a bug, compare two runs, watch it grow, and practise.

mod compare;
mod growth;
mod practice;
mod review;

pub use compare::{Difference, first_difference};
pub use practice::Verdict;
pub(crate) use review::check_length;
pub use review::{Damage, Flaw, Review};
