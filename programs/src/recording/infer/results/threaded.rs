//! A best or a count that is handed to each call, and handed back: `best = search(…, best)`.

use super::{Outlet, Results, Search};
use crate::recording::trace::Place;

impl Search<'_> {
    pub(super) fn threaded(&self) -> Option<Results> {
        self.habits.weighs_alternatives().then_some(())?;
        self.habits.moving.iter().find_map(|&parameter| self.threaded_through(parameter))
    }

    /// The results are the calls that hand back another number than they were given, and make no call.
    fn threaded_through(&self, parameter: usize) -> Option<Results> {
        let trace = self.trace;
        let given = |call: usize| trace.at(trace.calls[call].began).get(parameter.into());
        let (mut solutions, mut changes) = (Vec::new(), Vec::new());
        for (index, call) in trace.calls.iter().enumerate() {
            let mut carried = given(index)?;
            for child in trace.children(index) {
                (given(child)? == carried).then_some(())?;
                carried = trace.calls[child].returned?;
            }
            if call.returned? != carried {
                (!call.has_tried).then_some(())?;
                changes.push(trace.record.number(call.returned?)? - trace.record.number(carried)?);
                solutions.push(self.reaching(index)?);
            }
        }
        if changes.iter().all(|&it| it == 1.0) {
            return Results::new(Outlet::Count, solutions).filter(|_| self.habits.is_choosing());
        }
        // A sum grows too, but is never tested.
        let is_steady = changes.iter().all(|&it| it < 0.0)
            || changes.iter().all(|&it| it > 0.0) && trace.is_tested(parameter.into());
        Results::new(Outlet::Best(Place::Variable(parameter)), solutions).filter(|_| is_steady)
    }
}
