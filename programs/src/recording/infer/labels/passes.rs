//! What one pass of a loop shows: when its choice was made, and the values of its variables.

use backtrack_viz::search::Value;

use crate::recording::infer::formula::Span;
use crate::recording::trace::Trace;

pub fn span(trace: &Trace, pass: usize, call: Option<usize>) -> Span {
    let pass = &trace.passes[pass];
    Span { began: pass.began, decided: call.map_or(pass.ended, |it| trace.calls[it].began) - 1 }
}

/// The variables of a loop, and then those of the loop round it.
pub fn loop_variables(trace: &Trace, site: usize) -> Vec<usize> {
    let outer = trace.site(site).within.and_then(|it| trace.record.sites.get(it));
    [trace.site(site)].into_iter().chain(outer).flat_map(|it| it.binds.clone()).collect()
}

/// The values of a pass's loops, outermost first. A group that the pass adds to is shown with that.
pub fn loop_values(trace: &Trace, pass: usize, span: Span) -> Option<Value> {
    let (site, then) = (trace.passes[pass].site, trace.at(span.decided));
    let mut variables = loop_variables(trace, site);
    variables.rotate_left(trace.site(site).binds.len());
    let values: Vec<Value> = variables
        .into_iter()
        .filter_map(|it| trace.at(span.began).get(it.into()))
        .map(|it| then.node(it).unwrap_or_else(|| then.value(it)))
        .collect();
    if values.len() > 1 { Some(values.into()) } else { values.into_iter().next() }
}
