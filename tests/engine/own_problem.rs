//! Problems that a user of the crate writes.

use backtrack_viz::{Goal, Path, Problem, Reason, Run, Search, Value};
use itertools::Itertools;

const CAPACITY: usize = 5_000_000;

#[derive(Clone, Copy, PartialEq)]
struct Parcel {
    name: &'static str,
    grams: usize,
}

impl From<Parcel> for Value {
    fn from(parcel: Parcel) -> Self {
        parcel.name.into()
    }
}

const PARCELS: [Parcel; 4] = [
    Parcel { name: "piano", grams: 4_000_000 },
    Parcel { name: "bed", grams: 70_000 },
    Parcel { name: "safe", grams: 3_000_000 },
    Parcel { name: "desk", grams: 300 },
];

/// Loads three parcels on a van, trying the lightest first.
#[derive(Clone, Default)]
struct Van {
    load: usize,
}

impl Problem for Van {
    type Choice = Parcel;

    fn is_solution(&self, path: Path<Parcel>) -> bool {
        path.len() == 3
    }

    fn choices(&self, path: Path<Parcel>) -> impl IntoIterator<Item = Parcel> {
        let mut left = PARCELS.into_iter().filter(|parcel| !path.contains(parcel)).collect_vec();
        left.sort_by_key(|parcel| parcel.grams);
        left
    }

    fn check(&self, _: Path<Parcel>, parcel: Parcel) -> Result<(), Reason> {
        let load = self.load + parcel.grams;
        if load > CAPACITY {
            return Err(Reason::with("too-heavy", [("load", load), ("capacity", CAPACITY)]));
        }
        Ok(())
    }

    fn choose(&mut self, _: Path<Parcel>, parcel: Parcel) {
        self.load += parcel.grams;
    }

    fn undo(&mut self, _: Path<Parcel>, parcel: Parcel) {
        self.load -= parcel.grams;
    }
}

fn loads() -> Vec<Vec<Value>> {
    let orders = PARCELS.into_iter().sorted_by_key(|parcel| parcel.grams).permutations(3);
    let light = orders.filter(|order| order.iter().map(|it| it.grams).sum::<usize>() <= CAPACITY);
    light.map(|order| order.into_iter().map(Value::from).collect()).collect()
}

#[test]
fn sorting_a_choice_list_leaves_the_callers_lists_alone() {
    assert_eq!(Search::new(Van::default()).filter_map(|event| event.path).collect_vec(), loads());
}

#[test]
fn a_rejection_keeps_its_choice_and_its_large_facts() {
    let event = Search::new(Van::default()).find(|event| event.reason.is_some()).unwrap();
    assert_eq!(event.choice, Some("piano".into()));
    assert_eq!(
        serde_json::json!(event.reason),
        serde_json::json!({ "kind": "too-heavy", "load": 7_000_300, "capacity": 5_000_000 })
    );
}

#[test]
fn it_is_counted_and_sought_like_a_built_in_problem() {
    let events = Search::new(Van::default()).collect_vec();
    let mut run = Run::new(Search::new(Van::default()));
    assert_eq!((run.totals().steps, run.totals().solutions), (events.len() as u64, 12));
    for event in events.into_iter().rev() {
        run.seek(Goal::Step(event.step));
        assert_eq!(run.here().event(), Some(event));
    }
}
