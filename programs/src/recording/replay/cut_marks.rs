//! How the tree draws each cut: with a mark for its test, and the values that the test saw.

use std::collections::BTreeSet;

use super::{Node, Recording, Role, TestReport};
use crate::recording::cuts::Leaf;
use crate::recording::trace::{Evaluation, Test};
use backtrack_viz::scene::CutMark;

/// The marks of the tests, in the order of the source.
const MARKS: [CutMark; 5] =
    [CutMark::Cross, CutMark::Used, CutMark::Limit, CutMark::Box, CutMark::Repeat];
/// If more cuts than this are drawn, only the legend has room for the source of their tests.
const FEW_CUTS: usize = 12;
/// The same goes for a test with more characters than this.
const SHORT_TEST: usize = 24;

impl Recording {
    /// The evaluation at which a node is rejected or gives up.
    pub(super) fn cut_of(&self, node: &Node) -> Option<&Evaluation> {
        let trace = &self.trace;
        match node.role {
            Role::Pass(pass) => {
                trace.evaluations_between(trace.passes[pass].began, trace.passes[pass].ended).last()
            }
            Role::HeldBack(index) => trace.evaluations.get(index),
            Role::Call(call) => match self.cuts.leaves[call]? {
                Leaf::Cut(index) => trace.evaluations.get(index),
                Leaf::Recalled => None,
            },
            Role::LateResult(_) | Role::Program => None,
        }
    }

    pub(super) fn report_on(&self, evaluation: &Evaluation) -> TestReport {
        let Test { site, held } = evaluation.decisive(&self.trace);
        TestReport {
            text: self.trace.site(site).text.clone(),
            held,
            values: evaluation.values(&self.trace),
        }
    }

    /// Whether a test compares values, and is more than a flag, a count that has run out, a helper or the edge of a grid.
    fn is_instructive(&self, evaluation: &Evaluation) -> bool {
        evaluation.terms(&self.trace).iter().any(|it| it.whole() != Some(0))
            && !self.habits.walks_a_grid()
    }
}

pub struct CutMarks {
    tests: Vec<Test>,
    are_few: bool,
}

impl CutMarks {
    pub fn of(recording: &Recording) -> Self {
        let (mut tests, mut drawn) = (BTreeSet::new(), 0);
        for node in &recording.call_tree.nodes {
            let Some(evaluation) = recording.cut_of(node) else { continue };
            tests.insert(evaluation.test);
            drawn += usize::from(
                recording.is_instructive(evaluation) || !matches!(node.role, Role::Pass(_)),
            );
        }
        Self { tests: tests.into_iter().collect(), are_few: drawn <= FEW_CUTS }
    }

    /// What the legend says of a node's cut, its mark, and the note beside that. A rejection with no
    /// note is routine, and the tree shows it only while its call is current.
    pub fn describe(
        &self,
        recording: &Recording,
        node: &Node,
    ) -> Option<(String, CutMark, String)> {
        let (trace, evaluation) = (&recording.trace, recording.cut_of(node)?);
        let text = &trace.site(evaluation.test.site).text;
        let rule = if evaluation.test.held {
            text.clone()
        } else {
            format!("{text} → {}", trace.record.spelling.r#false)
        };
        let mark = MARKS[self.tests.binary_search(&evaluation.test).ok()? % MARKS.len()];
        let TestReport { text, values, .. } = recording.report_on(evaluation);
        let has_note = recording.is_instructive(evaluation)
            || self.are_few && !matches!(node.role, Role::Pass(_));
        let has_text = values.is_none() || self.are_few && text.chars().count() <= SHORT_TEST;
        let lines: Vec<String> =
            has_text.then_some(text).into_iter().chain(values).filter(|_| has_note).collect();
        Some((rule, mark, lines.join("\n")))
    }
}
