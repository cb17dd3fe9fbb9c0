//! What a class does with a search: judge a bug, compare two runs, practise, and answer questions.

mod compare;
mod picked_path;
mod practice;
mod question;
mod review;

pub use compare::{Comparison, Difference, Relation};
pub use picked_path::{Pick, PickedPath};
pub use practice::{PracticeScore, Verdict};
pub use question::{Answer, Key, KeySearch, Question};
pub use review::{Damage, Flaw, Review, longest_buggy_run};

use crate::scene::AnySearch;
use crate::search::Value;

/// A result's canonical form, for comparing results. It is sorted if the problem ignores order.
fn canonical(search: &AnySearch, result: &[Value]) -> Vec<Value> {
    let mut result = result.to_vec();
    if search.model().ignores_order() {
        result.sort();
    }
    result
}
