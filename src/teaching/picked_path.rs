use serde::Serialize;

use crate::scene::AnySearch;
use crate::search::Value;

/// At most this many choices are offered. Only a learner's program can have a longer choice list.
const MAX_OPTIONS: usize = 1000;

/// A path that a student puts together by picking choices, as the answer to a question.
///
/// No pick is checked, since a refusal would tell the student that it is wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PickedPath {
    /// The choices so far, from the root.
    pub picks: Vec<Pick>,
    /// What the next pick decides, such as a row or a vertex.
    pub decides: Option<Value>,
    /// The labels of the next choice list.
    pub options: Vec<String>,
    /// What the path would record, if the end condition holds for it.
    #[serde(skip)]
    pub result: Option<Vec<Value>>,
}

/// One choice of a [`PickedPath`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Pick {
    /// The choice, as the screen shows it.
    pub label: String,
    /// What it decided.
    pub decides: Option<Value>,
}

impl PickedPath {
    /// Takes these positions in each choice list, from a search at step 0. It is `None` if a
    /// position is past the end of its list.
    pub fn new(start: &AnySearch, positions: &[usize]) -> Option<Self> {
        let mut model = dyn_clone::clone_box(start.model());
        let (mut picks, mut free_slot) = (Vec::new(), 0);
        loop {
            let (is_solution, mut slots) = model.enter(free_slot, start.loops_after_solution());
            let decides = model.portrait().decides;
            let Some(&position) = positions.get(picks.len()) else {
                let options = slots.take(MAX_OPTIONS).map(|slot| model.label(slot)).collect();
                let result = is_solution.then(|| model.result());
                return Some(Self { picks, decides, options, result });
            };
            let slot = slots.nth(position)?;
            picks.push(Pick { label: model.label(slot), decides });
            model.choose(slot);
            free_slot = slots.end;
        }
    }
}
