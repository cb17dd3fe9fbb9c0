//! Names calls by what each does to a number, where a site always does the same: `+1`, `×3`, a digit.

use rustc_hash::FxHashMap;

use super::descent::Descent;
use backtrack_viz::search::Value;

/// By the site of a call. `None` is for leaving the number as it is.
pub type Moves = FxHashMap<usize, Option<Value>>;

/// A move's name, given the number before and after it.
type Operation = fn(i64, i64) -> Option<Value>;

const OPERATIONS: [Operation; 3] = [
    |old, new| Some(format!("{:+}", new - old).as_str().into()),
    |old, new| (new.checked_rem(old)? == 0).then(|| format!("×{}", new / old).as_str().into()),
    |old, new| (old.checked_rem(new)? == 0).then(|| format!("÷{}", old / new).as_str().into()),
];
const APPENDED_DIGIT: Operation =
    |old, new| (new / 10 == old && new > 0).then(|| (new % 10).into());

/// The moves of the first parameter that has some. Steps are only taken for the choice where no other number moves.
pub fn moves(descents: &[Descent]) -> Option<Moves> {
    let habits = descents.first()?.habits;
    habits.moving[..habits.telling].iter().find_map(|&parameter| {
        let mut changes = FxHashMap::<usize, Vec<(i64, i64)>>::default();
        for it in descents {
            let (old, new) = it.change(parameter)?;
            changes.entry(it.trace.calls[it.call].site).or_default().push((old.into(), new.into()));
        }
        let fit = |operations: &[Operation]| -> Option<Moves> {
            changes.iter().map(|(&site, seen)| Some((site, fixed(operations, seen)?))).collect()
        };
        let moves =
            fit(&[APPENDED_DIGIT]).or_else(|| fit(&OPERATIONS).filter(|_| habits.telling == 1))?;
        let first = moves.values().next()?;
        moves.values().any(|it| it != first).then(|| moves.clone())
    })
}

/// The move that explains all of a site's changes.
fn fixed(operations: &[Operation], changes: &[(i64, i64)]) -> Option<Option<Value>> {
    if changes.iter().all(|(old, new)| old == new) {
        return Some(None);
    }
    // Nothing can be told from what a product or a quotient makes of 0.
    let telling = || changes.iter().filter(|&&it| it != (0, 0));
    let name = |operation: &Operation| {
        let mut names = telling().map(|&(old, new)| operation(old, new));
        let first = names.next()??;
        names.all(|it| it.as_ref() == Some(&first)).then_some(first)
    };
    operations.iter().find_map(name).map(Some)
}
