//! Every balanced string of `n` pairs of parentheses.

use super::entry::{NO_COPY, NO_RETURN, NO_UNDO, grow_n};
use super::{Entry, Inputs, Instance};
use crate::parse::{Error, Field};
use crate::scene::{
    CutMark, EdgeText, EndCondition, Illustrated, Picture, Portrait, Scene, StateForm, Subproblem,
    Tiles, Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Value, join};
use crate::timeline::Shortcuts;

const N: Field = Field::whole("n", "3", 0, 20);

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RETURN],
    presets: &[("five", "n=5"), ("huge", "n=20")],
    growth: Some(grow_n),
    ..Entry::new("parentheses", &[N], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let n = inputs.number(&N)?;
    let problem = Parentheses { n, values: ["(".into(), ")".into()] };
    Ok(Instance::new(problem, vec![variable("n", n)]))
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Open,
    Close,
}

#[derive(Clone)]
struct Parentheses {
    n: usize,
    /// Each mark as text, made once.
    values: [Value; 2],
}

/// A call's arguments: how many pairs have been opened, and how many closed.
fn opened_and_closed(path: Path<Mark>) -> (usize, usize) {
    let opened = path.lineage().iter().filter(|&&mark| mark == Mark::Open).count();
    (opened, path.depth() - opened)
}

impl Problem for Parentheses {
    type Choice = Mark;

    fn is_solution(&self, path: Path<Mark>) -> bool {
        path.depth() == 2 * self.n
    }

    fn choices(&self, _: Path<Mark>) -> impl IntoIterator<Item = Mark> {
        [Mark::Open, Mark::Close]
    }

    fn check(&self, path: Path<Mark>, mark: Mark) -> Result<(), Reason> {
        let (opened, closed) = opened_and_closed(path);
        match mark {
            Mark::Open if opened == self.n => Err(Reason::new("all-opened")),
            Mark::Close if closed == opened => Err(Reason::new("none-open")),
            _ => Ok(()),
        }
    }
}

impl Report for Parentheses {
    fn value(&self, mark: Mark) -> Value {
        self.values[mark as usize].clone()
    }

    fn describe(&self, marks: &[Value]) -> String {
        if marks.is_empty() { "\"\"".into() } else { join(marks, "") }
    }
}

impl Shortcuts for Parentheses {
    fn memo_key(&self, path: Path<Mark>) -> Option<u128> {
        let (opened, closed) = opened_and_closed(path);
        Some((opened << 8 | closed) as u128)
    }
}

impl Illustrated for Parentheses {
    fn scene(&self, path: Path<Mark>) -> Scene {
        let labels = self.values.each_ref().map(Value::label);
        let taken: Vec<usize> = path.iter().map(|&mark| mark as usize).collect();
        Scene::new(
            Picture::Tiles(Tiles::taken(&labels, &taken, 2 * self.n, |_| false)),
            EndCondition::equal(path.depth(), 2 * self.n),
        )
    }

    fn portrait(&self, path: Path<Mark>) -> Portrait {
        Portrait::of([
            StateForm::text(self.describe(&self.result(path))).with_edge(EdgeText::Nothing)
        ])
    }

    fn subproblem(&self, path: Path<Mark>, _: Option<Score>) -> Option<Subproblem> {
        let (opened, closed) = opened_and_closed(path);
        Some(Subproblem::of([opened, closed]))
    }

    fn locals(&self, path: Path<Mark>, _: Option<Mark>) -> Vec<Variable> {
        let (opened, closed) = opened_and_closed(path);
        vec![variable("opened", opened), variable("closed", closed)]
    }

    fn trial(&self, _: Path<Mark>, mark: Mark, _: Option<&Reason>) -> Trial {
        Trial::at(mark as usize).marked(if mark == Mark::Open {
            CutMark::Limit
        } else {
            CutMark::Cross
        })
    }

    fn cost(&self, _: Path<Mark>, _: Mark) -> u32 {
        1
    }
}
