//! Finds the helpers that only carry out one choice, such as `place`, in `solve → place → solve`.
//! Such a helper is recursive, but its calls are no level of the decision tree.

use crate::recording::record::{Entry, Record};

/// The start of a run shows how each function behaves.
const ENTRIES_READ: usize = 50_000;

/// For each function, whether it is only called from another's loop, has no loop of its own, and
/// makes one call at most.
pub fn go_betweens(record: &Record) -> Vec<bool> {
    struct Open {
        function: usize,
        is_in_loop: bool,
        has_called: bool,
    }
    let mut verdicts = vec![None; record.functions.len()];
    let (mut open, mut position) = (Vec::<Open>::new(), 0);
    for (_, entry) in std::iter::from_fn(|| record.read(&mut position)).take(ENTRIES_READ) {
        match (entry, open.last_mut()) {
            (Entry::Call { function, .. }, caller) => {
                let is_from_loop = caller.as_ref().is_some_and(|it| it.is_in_loop);
                *verdicts[function].get_or_insert(true) &= is_from_loop;
                if let Some(caller) = caller {
                    *verdicts[caller.function].get_or_insert(true) &= !caller.has_called;
                    caller.has_called = true;
                }
                open.push(Open { function, is_in_loop: false, has_called: false });
            }
            (Entry::Pass { .. }, Some(call)) => {
                (call.is_in_loop, verdicts[call.function]) = (true, Some(false));
            }
            (Entry::Return { .. }, _) => _ = open.pop(),
            _ => {}
        }
    }
    verdicts.into_iter().map(|it| it == Some(true)).collect()
}
