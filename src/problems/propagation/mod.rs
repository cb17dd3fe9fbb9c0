//! Queens, colouring and sudoku as one constraint problem: variables, the values that each has
//! left, and a rule for which pairs clash. As in the listings, `x` and `y` are variables, and `a`
//! is a value of `x`.

mod domains;
mod view;

use std::rc::Rc;

pub use self::domains::Domain;
use self::domains::{Narrowed, values_in};
use super::{Inputs, Instance, Mistake, members};
use crate::parse::{Error, Field};
use crate::scene::{Grid, Picture, StateForm, Variable, variable};
use crate::search::{Path, Problem, Reason, Report, Value};
use crate::timeline::Shortcuts;

pub const PROPAGATE: Field =
    Field::keyword("propagate", &["none", "forward", "arc"]).advanced().strategy();
pub const NO_RESTORE: Mistake = Mistake { ruled_out_by: &["none"], ..Mistake::own("no-restore") };

/// What a problem implements so that it can be searched with propagation.
pub trait Puzzle {
    /// The values of `y` that clash with `x` having the value `a`.
    fn clashes(&self, x: usize, a: usize, y: usize) -> Domain;

    /// A picture of the assignment so far. `current` is the variable to be decided next.
    fn picture(&self, answer: &[usize], current: Option<usize>) -> Picture;

    /// The answer so far, as a node of the tree.
    fn forms(&self, answer: &[usize]) -> Vec<StateForm>;

    /// Where a value of a variable is in the picture.
    fn spot(&self, x: usize, _a: usize) -> usize {
        x
    }

    /// A variable, as the caption of a level names it.
    fn name(&self, x: usize) -> Value;

    /// See [`Report::describe`].
    fn describe_result(&self, result: &[Value]) -> String;

    /// See [`Illustrated::result_board`](crate::scene::Illustrated::result_board).
    fn result_board(&self, _result: &[Value]) -> Option<Grid> {
        None
    }

    /// If values are colours: the number of this one.
    fn color(&self, _a: usize) -> Option<usize> {
        None
    }
}

/// How a [`Puzzle`] is searched.
#[derive(Clone, Copy)]
pub struct Strategy {
    /// Whether a choice strikes values out. Otherwise it is checked against the choices so far.
    pub propagates: bool,
    /// Whether that goes on to arc consistency, or stops at forward checking.
    arc: bool,
    /// Whether the next variable is the one with the fewest values left, and not the first.
    fewest: bool,
    /// False under [`NO_RESTORE`].
    restores: bool,
}

impl Strategy {
    pub fn read(inputs: &Inputs, fewest: bool) -> Result<Self, Error> {
        let word = inputs.keyword(&PROPAGATE)?;
        let restores = !inputs.makes(NO_RESTORE);
        Ok(Self { propagates: word != "none", arc: word == "arc", fewest, restores })
    }

    /// Builds a search that fills in the entries of `answer` that equal `blank`. Each gets one of
    /// the `count` values that follow `blank`.
    pub fn search(
        self,
        puzzle: Rc<dyn Puzzle>,
        answer: Vec<usize>,
        blank: usize,
        count: usize,
        mut inputs: Vec<Variable>,
    ) -> Instance {
        let all = (((1_u64 << count) - 1) << blank.wrapping_add(1)) as Domain;
        inputs.push(variable("values", members(all as u64).collect::<Value>()));
        let mut domains = vec![all; answer.len()];
        for (x, &given) in answer.iter().enumerate().filter(|(_, a)| **a != blank) {
            for (y, domain) in domains.iter_mut().enumerate() {
                *domain &= !puzzle.clashes(x, given, y);
            }
            domains[x] = 1 << given;
        }
        let saved = Vec::new();
        Instance::new(Csp { puzzle, strategy: self, all, blank, answer, domains, saved }, inputs)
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
    /// Every value.
    all: Domain,
    /// The entry in `answer` for an unassigned variable. It is one less than the least value, so it
    /// may be -1 wrapped to `usize::MAX`.
    blank: usize,
    answer: Vec<usize>,
    domains: Vec<Domain>,
    /// A stack of copies of `domains`, one from before each choice on the path.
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
        let (rule, fact, culprit) = if self.strategy.propagates {
            ("emptied", "variable", self.narrow(choice).emptied)
        } else {
            ("neighbor", "vertex", self.first_clash(choice))
        };
        culprit.map_or(Ok(()), |y| Err(Reason::with(rule, [(fact, y)])))
    }

    fn choose(&mut self, _: Path<Assignment>, choice: Assignment) {
        self.answer[choice.x] = choice.a;
        self.saved.extend_from_slice(&self.domains);
        self.strike_out(choice);
    }

    fn undo(&mut self, _: Path<Assignment>, choice: Assignment) {
        let start = self.saved.len() - self.domains.len();
        self.domains.copy_from_slice(&self.saved[start..]);
        self.saved.truncate(start);
        // A seek may have skipped the calls below, so recompute the domains that they leave behind.
        if !self.strategy.restores {
            self.search_without_restoring(choice);
        }
        self.answer[choice.x] = self.blank;
    }
}

impl Csp {
    /// The number of variables with no value.
    fn blanks(&self) -> usize {
        self.answer.iter().filter(|&&a| a == self.blank).count()
    }

    /// The first variable with no value, or the first of those with the fewest left.
    fn next_variable(&self) -> Option<usize> {
        let (mut best, mut least) = (None, usize::MAX);
        for x in (0..self.answer.len()).filter(|&x| self.answer[x] == self.blank) {
            if !self.strategy.fewest {
                return Some(x);
            }
            let count = self.allowed(x).count_ones() as usize;
            if count < least {
                (best, least) = (Some(x), count);
            }
        }
        best
    }

    /// The values of a variable that clash with no choice so far.
    fn allowed(&self, x: usize) -> Domain {
        let is_valid = |&a: &usize| {
            self.strategy.propagates || self.first_clash(Assignment { x, a }).is_none()
        };
        values_in(self.domains[x]).filter(is_valid).fold(0, |allowed, a| allowed | 1 << a)
    }

    /// The first variable whose value rules a choice out.
    fn first_clash(&self, Assignment { x, a }: Assignment) -> Option<usize> {
        let mut answer = self.answer.iter().enumerate();
        answer.position(|(y, &b)| b != self.blank && self.puzzle.clashes(x, a, y) >> b & 1 == 1)
    }

    fn narrow(&self, Assignment { x, a }: Assignment) -> Narrowed {
        Narrowed::by(&*self.puzzle, &self.domains, x, a, self.strategy.arc)
    }

    /// Narrows the domains by a choice, unless it empties one. Returns whether it did so.
    fn strike_out(&mut self, choice: Assignment) -> bool {
        if self.strategy.propagates
            && let Narrowed { left, emptied: None, .. } = self.narrow(choice)
        {
            self.domains = left;
            return true;
        }
        false
    }

    /// Simulates a choice and its whole subtree under [`NO_RESTORE`], for their effect on the
    /// domains.
    fn search_without_restoring(&mut self, choice: Assignment) {
        if !self.strike_out(choice) {
            return;
        }
        self.answer[choice.x] = choice.a;
        if let Some(x) = self.next_variable() {
            for a in values_in(self.domains[x]) {
                self.search_without_restoring(Assignment { x, a });
            }
        }
        self.answer[choice.x] = self.blank;
    }
}

impl Report for Csp {
    fn value(&self, choice: Assignment) -> Value {
        choice.a.into()
    }

    fn result(&self, _: Path<Assignment>) -> Vec<Value> {
        self.answer.iter().map(|&a| (a as i32).into()).collect()
    }

    fn describe(&self, result: &[Value]) -> String {
        self.puzzle.describe_result(result)
    }
}

impl Shortcuts for Csp {}
