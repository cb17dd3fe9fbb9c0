//! Finds a result that goes into a parameter which is its call's own, and so never gets out.

use super::hints::{Hint, hint};
use super::{Outlet, Reading};
use crate::recording::trace::{Call, Place, Write};

impl Reading<'_> {
    /// A search hands nothing out, and the last act of a branch is to change a parameter.
    pub(super) fn lost_change(&self) -> Option<Hint> {
        let Self { trace, results, .. } = *self;
        let is_mute = results.outlet == Outlet::Unknown
            && trace.prints.iter().all(|it| it.0.call.is_none())
            && trace.calls.iter().all(|it| it.returned.is_some_and(|it| trace.record.is_null(it)));
        let leaves = trace.calls.iter().filter(|it| is_mute && !it.has_tried);
        let write = leaves.filter_map(|it| self.last_own_change(it)).next()?;
        let (name, spelling) = trace.locate(write)?;
        // Anything but a list that is only added to may be changed for calls that a leaf does not make.
        let ends_a_branch =
            |it: &Write| !trace.calls[it.call].has_tried && it.at.test.is_some_and(|it| it.held);
        let mut of_site = trace.writes.iter().filter(|it| it.at.site == write.at.site);
        (write.added.is_some() && !trace.is_read(name) || of_site.all(ends_a_branch))
            .then_some(())?;
        let shown = |time| Some(trace.at(time).show(trace.at(time).get(name)?));
        let evidence = [spelling, shown(write.at.time - 1)?, shown(write.at.time)?];
        Some(hint("lost-change", write.at.line, write.at.time, evidence))
    }

    /// The last change of a call, if that is to a parameter and the caller can see none of them.
    fn last_own_change(&self, call: &Call) -> Option<&Write> {
        let trace = self.trace;
        let caller = trace.calls[call.parent?].function;
        let (before, after) = (trace.at(call.began), trace.at(call.ended));
        let parameters = &trace.record.functions[call.function].parameters;
        let is_own = |write: &Write| {
            write.place.object().map_or(trace.is_own(write.place), |object| {
                trace.memory.object(object).is_some_and(|it| it.first_seen > call.prepared_from)
                    && after.locate(&after.names(caller), object).is_none()
            })
        };
        let is_parameter = |write: &&Write| match write.place {
            Place::Variable(variable) => parameters.contains(&variable),
            place => parameters.iter().any(|&it| before.get(it.into()) == place.object()),
        };
        let writes = || trace.writes_between(call.began, call.ended);
        let last = writes().last().filter(|it| !it.restores && it.before != it.after);
        last.filter(is_parameter).filter(|_| writes().all(is_own))
    }
}
