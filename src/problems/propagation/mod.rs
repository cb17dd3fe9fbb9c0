//! Queens, colouring and sudoku as one constraint problem: variables, the values that each has
//! left, and a rule for which pairs clash. As in the listings, `x` and `y` are variables, and `a`
//! is a value of `x`.

mod domains;
mod view;

use std::ops::Range;
use std::rc::Rc;

pub use self::domains::{Domain, Propagation};
use self::domains::{revise, values_in};
use super::{Inputs, Instance, Mistake};
use crate::parse::{Error, Field};
use crate::scene::{Picture, Variable, variable};
use crate::search::{Path, Problem, Reason, Report, Value};
use crate::timeline::Shortcuts;

pub const PROPAGATE: Field = Field::keyword("propagate", &["none", "forward", "arc"]).advanced();
pub const NO_RESTORE: Mistake = Mistake::own("no-restore");

/// The value of each variable that has one.
pub type Answer = [Option<usize>];

/// What a problem has to say to be searched with propagation.
pub trait Puzzle {
    /// The values of another variable `y` that clash with `x` having the value `a`.
    fn clashes(&self, x: usize, a: usize, y: usize) -> Domain;

    /// The answer so far. `current` is the variable to be decided next.
    fn picture(&self, answer: &Answer, current: Option<usize>) -> Picture;

    /// Where a value of a variable is in the picture.
    fn spot(&self, x: usize, _a: usize) -> usize {
        x
    }

    /// A variable, as the caption of a level names it.
    fn name(&self, x: usize) -> Value;

    /// See [`Report::describe`].
    fn write(&self, result: &[Value]) -> String;

    /// The colour that a value is, if values are colours.
    fn color(&self, _a: usize) -> Option<usize> {
        None
    }
}

/// The settings that say how a [`Puzzle`] is searched.
#[derive(Clone, Copy)]
pub struct Strategy {
    pub propagation: Propagation,
    /// Whether the next variable is the one with the fewest values left, and not the first.
    pub fewest: bool,
    /// False under [`NO_RESTORE`].
    restores: bool,
}

impl Strategy {
    /// `order` is the problem's field for it, if it has one.
    pub fn read(inputs: &Inputs, order: Option<&Field>) -> Result<Self, Error> {
        let fewest = match order {
            Some(order) => inputs.keyword(order)? == "fewest",
            None => false,
        };
        let propagation = match inputs.keyword(&PROPAGATE)? {
            "none" => Propagation::None,
            "forward" => Propagation::Forward,
            _ => Propagation::Arc,
        };
        Ok(Self { propagation, fewest, restores: !inputs.makes(NO_RESTORE) })
    }

    pub fn propagates(self) -> bool {
        self.propagation != Propagation::None
    }

    /// The search that completes `answer` with `values`. `inputs` are named as in the listings.
    pub fn search(
        self,
        puzzle: Rc<dyn Puzzle>,
        answer: Vec<Option<usize>>,
        values: Range<usize>,
        mut inputs: Vec<Variable>,
    ) -> Instance {
        inputs.push(variable("values", values.clone().collect::<Value>()));
        let mut domains =
            vec![((1_u64 << values.end) - (1 << values.start)) as Domain; answer.len()];
        for (x, given) in answer.iter().enumerate() {
            let Some(a) = given else { continue };
            domains[x] = 1 << a;
            for y in 0..answer.len() {
                revise(&*puzzle, &mut domains, y, x);
            }
        }
        let saved = Vec::new();
        Instance::new(Csp { puzzle, strategy: self, values, answer, domains, saved }, inputs)
    }
}

/// Giving the variable `x` the value `a`.
#[derive(Clone, Copy)]
struct Assignment {
    x: usize,
    a: usize,
}

/// A constraint satisfaction problem, part of the way through its search.
#[derive(Clone)]
struct Csp {
    puzzle: Rc<dyn Puzzle>,
    strategy: Strategy,
    values: Range<usize>,
    answer: Vec<Option<usize>>,
    domains: Vec<Domain>,
    /// The domains as they were before each choice on the path, end to end.
    saved: Vec<Domain>,
}

impl Problem for Csp {
    type Choice = Assignment;

    fn is_solution(&self, _: Path<Assignment>) -> bool {
        self.blanks() == 0
    }

    fn choices(&self, _: Path<Assignment>) -> impl IntoIterator<Item = Assignment> {
        let (x, domain) = self.next_variable().map_or((0, 0), |x| (x, self.domains[x]));
        values_in(domain).map(move |a| Assignment { x, a })
    }

    fn check(&self, _: Path<Assignment>, choice: Assignment) -> Result<(), Reason> {
        let reason = if self.strategy.propagates() {
            let emptied = self.narrow(&mut self.domains.clone(), choice);
            emptied.map(|y| Reason::with("emptied", [("variable", y)]))
        } else {
            self.first_clash(choice).map(|y| Reason::with("neighbor", [("vertex", y)]))
        };
        reason.map_or(Ok(()), Err)
    }

    fn choose(&mut self, _: Path<Assignment>, choice: Assignment) {
        self.answer[choice.x] = Some(choice.a);
        self.saved.extend_from_slice(&self.domains);
        self.strike_out(choice);
    }

    fn undo(&mut self, _: Path<Assignment>, choice: Assignment) {
        let start = self.saved.len() - self.domains.len();
        self.domains.copy_from_slice(&self.saved[start..]);
        self.saved.truncate(start);
        // A seek may have skipped the calls below, so what they leave behind is worked out afresh.
        if !self.strategy.restores {
            self.search_without_restoring(choice);
        }
        self.answer[choice.x] = None;
    }
}

impl Csp {
    /// The number of variables with no value.
    fn blanks(&self) -> usize {
        self.answer.iter().filter(|value| value.is_none()).count()
    }

    /// The first variable with no value, or the first of those with the fewest left.
    fn next_variable(&self) -> Option<usize> {
        let mut blanks = (0..self.answer.len()).filter(|&x| self.answer[x].is_none());
        if !self.strategy.fewest {
            return blanks.next();
        }
        blanks.min_by_key(|&x| {
            let is_valid = |&a: &usize| {
                self.strategy.propagates() || self.first_clash(Assignment { x, a }).is_none()
            };
            values_in(self.domains[x]).filter(is_valid).count()
        })
    }

    /// The first variable whose value rules a choice out.
    fn first_clash(&self, Assignment { x, a }: Assignment) -> Option<usize> {
        (0..self.answer.len())
            .find(|&y| self.answer[y].is_some_and(|b| self.puzzle.clashes(x, a, y) >> b & 1 == 1))
    }

    /// Applies a choice to `left`. Returns the variable that it empties, if there is one.
    fn narrow(&self, left: &mut [Domain], Assignment { x, a }: Assignment) -> Option<usize> {
        left[x] = 1 << a;
        self.strategy.propagation.spread(&*self.puzzle, left, x)
    }

    /// Narrows the domains by a choice, unless it empties one. Returns whether it did so.
    fn strike_out(&mut self, choice: Assignment) -> bool {
        let mut left = self.domains.clone();
        let holds = self.strategy.propagates() && self.narrow(&mut left, choice).is_none();
        if holds {
            self.domains = left;
        }
        holds
    }

    /// Leaves the domains as a choice and all the calls below it do under [`NO_RESTORE`].
    fn search_without_restoring(&mut self, choice: Assignment) {
        if !self.strike_out(choice) {
            return;
        }
        self.answer[choice.x] = Some(choice.a);
        if let Some(x) = self.next_variable() {
            for a in values_in(self.domains[x]) {
                self.search_without_restoring(Assignment { x, a });
            }
        }
        self.answer[choice.x] = None;
    }
}

impl Report for Csp {
    fn value(&self, choice: Assignment) -> Value {
        choice.a.into()
    }

    fn result(&self, _: Path<Assignment>) -> Vec<Value> {
        // The listings mark a blank with the number below the least value.
        let blank = self.values.start as i64 - 1;
        self.answer.iter().map(|value| value.map_or(blank, |a| a as i64).into()).collect()
    }

    fn describe(&self, result: &[Value]) -> String {
        self.puzzle.write(result)
    }
}

impl Shortcuts for Csp {}
