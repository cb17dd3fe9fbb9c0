//! Every choice of `k` numbers from 1 to `n`, in rising order.

use super::entry::{NO_COPY, NO_RETURN, NO_UNDO, grow_n};
use super::start_index::{self, NextStart, SAME_START, START_PLUS_ONE};
use super::{Entry, Inputs, Instance, locals};
use crate::parse::{Error, Field};
use crate::scene::{
    CutMark, Earlier, EndCondition, Illustrated, Picture, Portrait, Scene, StateForm, Subproblem,
    Tiles, Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::Shortcuts;

const N: Field = Field::whole("n", "4", 0, 40);
const K: Field = Field::whole("k", "2", 0, 99).also_called("r");
const PRUNE: Field = Field::switch("prune").strategy();

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RETURN, START_PLUS_ONE, SAME_START],
    presets: &[("pruned", "n=5&k=4&prune"), ("huge", "n=40&k=20")],
    growth: Some(grow_n),
    ..Entry::new("combinations", &[N, K, PRUNE], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let (n, k, prune) = (inputs.number(&N)?, inputs.number(&K)?, inputs.switch(&PRUNE));
    let problem = Combinations { n, k, prune, next: NextStart::of(inputs, false) };
    Ok(Instance::new(problem, vec![variable("n", n), variable("k", k)]))
}

#[derive(Clone)]
struct Combinations {
    n: usize,
    k: usize,
    prune: bool,
    next: NextStart,
}

impl Combinations {
    fn start(&self, path: Path<usize>) -> usize {
        self.next.start(path, 1)
    }
}

impl Problem for Combinations {
    type Choice = usize;

    fn is_solution(&self, path: Path<usize>) -> bool {
        path.len() == self.k
    }

    fn choices(&self, path: Path<usize>) -> impl IntoIterator<Item = usize> {
        self.start(path)..self.n + 1
    }

    fn check(&self, path: Path<usize>, i: usize) -> Result<(), Reason> {
        let (left, needed) = (self.n - i, self.k.saturating_sub(path.len() + 1));
        if self.prune && left < needed {
            return Err(Reason::with("too-few", [("left", left), ("needed", needed)]));
        }
        Ok(())
    }
}

impl Report for Combinations {
    const IGNORES_ORDER: bool = true;

    fn value(&self, i: usize) -> Value {
        i.into()
    }
}

impl Shortcuts for Combinations {
    fn count(&self, path: Path<usize>, _: &mut Option<Score>) -> Option<Totals> {
        let (left, needed) = (self.n + 1 - self.start(path), self.k - path.depth());
        if self.prune && left < needed {
            return None;
        }
        let (mut calls, mut rejects) = (0, 0);
        for picked in 0..=needed.min(left) {
            if self.prune {
                // Each of these calls rejects its last numbers: one for each that would still be needed.
                let here = binomial(left + picked - needed, picked);
                calls += here;
                rejects += here * (needed - picked).saturating_sub(1) as u64;
            } else {
                calls += binomial(left, picked);
            }
        }
        Some(Totals::of_subtree(calls, rejects, binomial(left, needed)))
    }
}

fn binomial(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) as u64 / (taken as u64 + 1))
}

impl Illustrated for Combinations {
    fn scene(&self, path: Path<usize>) -> Scene {
        let labels: Vec<String> = (1..=self.n).map(|number| number.to_string()).collect();
        let taken: Vec<usize> = path.iter().map(|number| number - 1).collect();
        let is_spent = |tile| tile + 1 < self.start(path);
        Scene::new(
            Picture::Tiles(
                Tiles::taken(&labels, &taken, self.k.min(self.n + 1), is_spent)
                    .painted(|tile| tile + 1),
            ),
            EndCondition::equal(path.len(), self.k),
        )
    }

    fn earlier(&self, path: Path<usize>) -> Vec<Earlier> {
        start_index::earlier(
            self,
            &path,
            (1..self.start(path).min(self.n + 1)).filter(|i| !path.contains(i)),
        )
    }

    fn subproblem(&self, path: Path<usize>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of([self.start(path), path.depth()]))
    }

    fn locals(&self, path: Path<usize>, i: Option<usize>) -> Vec<Variable> {
        locals(&[("start", self.start(path))], "i", i)
    }

    fn portrait(&self, path: Path<usize>) -> Portrait {
        Portrait::of([StateForm::path(self, &path).filled_to(self.k.min(self.n + 1))])
    }

    fn paint(&self, number: usize) -> Option<usize> {
        Some(number)
    }

    fn trial(&self, _: Path<usize>, i: usize, reason: Option<&Reason>) -> Trial {
        let note = reason.and_then(|reason| {
            Some(format!("{} < {}", reason.fact("left")?, reason.fact("needed")?))
        });
        Trial { note: note.unwrap_or_default(), ..Trial::at(i - 1).marked(CutMark::Limit) }
    }

    fn cost(&self, _: Path<usize>, _: usize) -> u32 {
        self.prune.into()
    }
}
