//! Results that a program prints.

use super::failures;
use super::{Content, Outlet, Results, Search, Solution, returns};
use crate::recording::trace::{Occurrence, sample};

impl Search<'_> {
    /// A search that returns its success may print its result first.
    pub(super) fn first(&self) -> Option<Results> {
        let mut results = returns::first(self.trace, self.habits)?;
        for solution in &mut results.solutions {
            let own = self.trace.prints.iter().filter(|(at, _)| {
                at.call == Some(solution.call)
                    && at.guard.is_some()
                    && at.guard == solution.at.guard
            });
            if let Some(text) = own.map(|it| it.1.clone()).reduce(|all, next| all.start..next.end) {
                solution.content = Content::Printed(text);
            }
        }
        Some(results)
    }

    /// A program may print only its first few results, and count them all.
    pub(super) fn printed_and_counted(&self) -> Option<Results> {
        match (self.printed(), self.counted()) {
            (Some(printed), Some(mut counted))
                if counted.solutions.len() > printed.solutions.len() =>
            {
                let pairs = || printed.solutions.iter().zip(&counted.solutions);
                if !pairs().all(|(one, other)| one.call == other.call) {
                    return Some(printed);
                }
                printed
                    .solutions
                    .into_iter()
                    .zip(&mut counted.solutions)
                    .for_each(|(one, other)| *other = one);
                Some(counted)
            }
            (printed, counted) => printed.or(counted),
        }
    }

    /// Of the branches that print, the others are most likely there for debugging.
    fn printed(&self) -> Option<Results> {
        let Self { trace, habits, .. } = *self;
        let prepares = habits.descents.iter().any(|it| trace.preparations(it.1).next().is_some());
        let decides_at_each_depth = !habits.progress.is_empty() && habits.telling > 0;
        let has_choices = !trace.passes.is_empty()
            || habits.branches
                && (habits.path.is_some()
                    || (prepares || decides_at_each_depth) && !self.prints_between_calls());
        let is_at_an_end = |at: &Occurrence| {
            self.is_at_end(at)
                || at.pass.is_none() && at.call.is_some() && at.test.is_some_and(|it| it.held)
        };
        let failed = self.failed_branches(is_at_an_end);
        let is_guarded =
            |at: &Occurrence| is_at_an_end(at) && !failed.contains(&failures::branch(at));
        let branch = |at: &Occurrence| (at.guard, at.test.filter(|_| at.guard.is_none()));
        let guarded = trace.prints.iter().map(|it| &it.0).filter(|at| is_guarded(at));
        let likeliest = guarded.min_by_key(|at| self.unlikeliness(at))?;
        let (in_loop, is_unequal, _) = self.unlikeliness(likeliest);
        if !has_choices || in_loop && is_unequal {
            return None;
        }
        self.gather(|at| is_guarded(at) && branch(at) == branch(likeliest))
    }

    fn prints_between_calls(&self) -> bool {
        self.trace.prints.iter().any(|(at, _)| {
            let first = at.call.and_then(|call| self.trace.children(call).next());
            first.is_some_and(|it| self.trace.calls[it].ended < at.time)
        })
    }

    /// Subsets are printed by every call, and nothing else is.
    pub(super) fn printed_by_all(&self) -> Option<Results> {
        let Self { trace, habits, .. } = *self;
        let path = habits.path?;
        let results = self.gather(|at| at.call.is_some())?;
        let is_path = |it: &Solution| {
            let (Content::Printed(range), then) = (&it.content, trace.at(it.at.time)) else {
                return false;
            };
            let letters =
                |text: &str| text.chars().filter(|it| it.is_alphanumeric()).collect::<String>();
            let shown = then.get(path).map(|it| letters(&then.show(it)));
            it.at.pass.is_none() && shown == Some(letters(&trace.output[range.clone()]))
        };
        (results.solutions.len() == trace.calls.len() && sample(&results.solutions).all(is_path))
            .then_some(results)
    }

    /// One solution for all that a branch prints at a time.
    fn gather(&self, is_result: impl Fn(&Occurrence) -> bool) -> Option<Results> {
        let mut solutions = Vec::<Solution>::new();
        for (at, text) in self.trace.prints.iter().filter(|it| is_result(&it.0)) {
            match solutions.last_mut() {
                Some(Solution { at: latest, content: Content::Printed(all), .. })
                    if (latest.call, latest.pass, all.end) == (at.call, at.pass, text.start) =>
                {
                    (all.end, latest.time) = (text.end, at.time);
                }
                _ => solutions.push(Solution {
                    at: *at,
                    call: at.call?,
                    content: Content::Printed(text.clone()),
                }),
            }
        }
        // The same words each time, such as "found one", only announce a result.
        let text = |it: &Solution| {
            if let Content::Printed(range) = &it.content {
                &self.trace.output[range.clone()]
            } else {
                ""
            }
        };
        if solutions.len() > 1 && solutions.iter().all(|it| text(it) == text(&solutions[0])) {
            solutions.iter_mut().for_each(|it| it.content = Content::Path);
        }
        Results::new(Outlet::Print, solutions)
    }
}
