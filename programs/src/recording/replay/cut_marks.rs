//! How the tree draws each cut: with a mark for its test, and the values that the test saw.

use std::collections::BTreeSet;

use super::picture_source::PictureSource;
use super::{Node, Recording, Role, TestReport};
use crate::recording::cuts::Leaf;
use crate::recording::trace::{Evaluation, Test, Trace};
use backtrack_viz::scene::CutMark;
use backtrack_viz::tree::short_state;

/// The marks of the tests, in the order of the source.
const MARKS: [CutMark; 5] =
    [CutMark::Cross, CutMark::Used, CutMark::Limit, CutMark::Box, CutMark::Repeat];
/// If more cuts than this are drawn, only the legend has room for the source of their tests.
const FEW_CUTS: usize = 12;
/// How many characters are kept of a test that is too long for the tree, and has no values to show.
const NOTE_EXCERPT: usize = 12;
/// The legend cuts a line at its end, so a failed test leaves room there for its outcome.
const LEGEND_EXCERPT: usize = 30;

impl Recording {
    /// The evaluation at which a node is rejected or gives up.
    pub(super) fn cut_of(&self, node: &Node) -> Option<&Evaluation> {
        let trace = &self.trace;
        match node.role {
            Role::Pass(pass) => trace.last_evaluation_of(pass),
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
}

pub struct CutMarks {
    tests: Vec<Test>,
    are_few: bool,
    /// Whether the search walks on a grid that is drawn.
    is_on_grid: bool,
}

impl CutMarks {
    pub fn of(recording: &Recording, picture_source: PictureSource) -> Self {
        let is_grid = matches!(picture_source, PictureSource::Table(..) | PictureSource::Cells(..));
        let is_on_grid = is_grid && recording.habits.walks_a_grid();
        let marks = Self { tests: Vec::new(), are_few: true, is_on_grid };
        let (mut tests, mut drawn) = (BTreeSet::new(), 0);
        for node in &recording.call_tree.nodes {
            let Some(evaluation) = recording.cut_of(node) else { continue };
            tests.insert(evaluation.test);
            drawn += usize::from(
                marks.is_instructive(&recording.trace, evaluation)
                    || !matches!(node.role, Role::Pass(_)),
            );
        }
        Self { tests: tests.into_iter().collect(), are_few: drawn <= FEW_CUTS, ..marks }
    }

    /// Whether a test compares values, and is more than a flag, a count that has run out, a helper or
    /// the edge of a grid.
    fn is_instructive(&self, trace: &Trace, evaluation: &Evaluation) -> bool {
        !self.is_on_grid && evaluation.terms(trace).iter().any(|it| it.whole() != Some(0))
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
            format!("{} → {}", excerpt(text, LEGEND_EXCERPT), trace.record.spelling.r#false)
        };
        let mark = MARKS[self.tests.binary_search(&evaluation.test).ok()? % MARKS.len()];
        let TestReport { text, values, .. } = recording.report_on(evaluation);
        // Where there are many, a call that is held back by a count at its limit is routine too.
        let is_at_limit = matches!((node.role, evaluation.terms(trace)), (Role::HeldBack(_), [one, other]) if one == other);
        let has_note = self.is_instructive(trace, evaluation) && !is_at_limit
            || self.are_few && !matches!(node.role, Role::Pass(_));
        let text = match (short_state(&text) == text, &values) {
            (true, _) if self.are_few || values.is_none() => Some(text),
            (false, None) => Some(excerpt(&text, NOTE_EXCERPT)),
            _ => None,
        };
        let lines: Vec<String> = text.into_iter().chain(values).filter(|_| has_note).collect();
        Some((rule, mark, lines.join("\n")))
    }
}

fn excerpt(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}
