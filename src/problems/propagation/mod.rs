//! Queens, colouring and sudoku as one constraint problem: variables, the values that each has
//! left, and a rule for which pairs clash. As in the listings, `x` and `y` are variables, and `a`
//! is a value of `x`.

mod domains;
mod view;

use std::rc::Rc;

pub use self::domains::{Clash, Variables};
use self::domains::{Constraints, Domain, Domains, Narrowing};
use super::bits::only;
use super::{Inputs, Instance, Mistake, members};
use crate::parse::{Error, Field};
use crate::scene::{Grid, Picture, StateForm, Variable, variable};
use crate::search::{Path, Problem, Reason, Report, Totals, Value};
use crate::timeline::{Countable, Counter, Shortcuts};

pub const PROPAGATE: Field =
    Field::keyword("propagate", &["none", "forward", "arc"]).advanced().strategy();
pub const NO_RESTORE: Mistake = Mistake { ruled_out_by: &["none"], ..Mistake::own("no-restore") };

const ALL: Variables = Variables::MAX;

/// What a problem implements so that it can be searched with propagation.
pub trait Puzzle {
    /// Which values of `x` and `y` clash.
    fn clash(&self, x: usize, y: usize) -> Clash;

    /// A [memo key](Shortcuts::memo_key) for an assignment, in which `blanks` have no value yet.
    fn shared_key(&self, _answer: &[usize], _blanks: Variables) -> Option<u128> {
        None
    }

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
        inputs.push(variable("values", members(all).collect::<Value>()));
        let constraints = Rc::new(Constraints::of(&*puzzle, answer.len()));
        let (mut left, mut blanks) = (vec![all; answer.len()], 0);
        for (x, &given) in answer.iter().enumerate() {
            if given == blank {
                blanks |= 1 << x;
                continue;
            }
            for y in members(constraints.peers[x]) {
                left[y] &= !constraints.between(x, y).with(given);
            }
            left[x] = 1 << given;
        }
        let (domains, marks) = (Domains::new(&left), Vec::new());
        let answer = answer.into();
        Instance::new(
            Csp { puzzle, constraints, strategy: self, all, blank, answer, blanks, domains, marks },
            inputs,
        )
    }
}

/// Giving the variable `x` the value `a`.
#[derive(Clone, Copy)]
pub struct Assignment {
    x: usize,
    a: usize,
}

/// A constraint satisfaction problem, part of the way through its search.
#[derive(Clone)]
struct Csp {
    puzzle: Rc<dyn Puzzle>,
    constraints: Rc<Constraints>,
    strategy: Strategy,
    /// Every value.
    all: Domain,
    /// The entry in `answer` for an unassigned variable. It is one less than the least value, so it
    /// may be -1 wrapped to `usize::MAX`.
    blank: usize,
    answer: Box<[usize]>,
    /// The variables with no value.
    blanks: Variables,
    domains: Domains,
    /// For each choice on the path, the mark of the domains before it.
    marks: Vec<usize>,
}

impl Problem for Csp {
    type Choice = Assignment;

    #[inline(always)]
    fn is_solution(&self, _: Path<Assignment>) -> bool {
        self.blanks == 0
    }

    fn choices(&self, _: Path<Assignment>) -> impl IntoIterator<Item = Assignment> {
        let (x, domain) = self.next_variable().map_or((0, 0), |x| (x, self.domains.left[x]));
        members(domain).map(move |a| Assignment { x, a })
    }

    fn check(&self, _: Path<Assignment>, choice: Assignment) -> Result<(), Reason> {
        let (rule, fact, culprit) = if self.strategy.propagates {
            ("emptied", "variable", self.emptied_by(choice))
        } else {
            ("neighbor", "vertex", self.first_clash(choice))
        };
        culprit.map_or(Ok(()), |y| Err(Reason::with(rule, [(fact, y)])))
    }

    fn choose(&mut self, _: Path<Assignment>, choice: Assignment) {
        self.marks.push(self.domains.mark());
        self.strike_out(choice, ALL);
        self.assign(choice);
    }

    #[inline(always)]
    fn undo(&mut self, _: Path<Assignment>, choice: Assignment) {
        self.domains.restore(self.marks.pop().unwrap_or(0));
        // A seek may have skipped the calls below, so recompute the domains that they leave behind.
        if !self.strategy.restores {
            self.search_without_restoring(choice);
        }
        self.unassign(choice.x);
    }
}

impl Csp {
    #[inline(always)]
    fn assign(&mut self, Assignment { x, a }: Assignment) {
        self.answer[x] = a;
        self.blanks &= !only(x);
    }

    #[inline(always)]
    fn unassign(&mut self, x: usize) {
        self.answer[x] = self.blank;
        self.blanks |= only(x);
    }

    /// The first variable with no value, or the first of those with the fewest left.
    fn next_variable(&self) -> Option<usize> {
        let (mut best, mut least) = (None, u32::MAX);
        for x in members(self.blanks) {
            if !self.strategy.fewest {
                return Some(x);
            }
            let count = self.allowed(x).count_ones();
            if count < least {
                (best, least) = (Some(x), count);
            }
        }
        best
    }

    /// The values of a variable that clash with no choice so far.
    #[inline(always)]
    fn allowed(&self, x: usize) -> Domain {
        let mut allowed = self.domains.left[x];
        if !self.strategy.propagates {
            for y in members(self.constraints.peers[x] & !self.blanks) {
                allowed &= !self.constraints.between(y, x).with(self.answer[y]);
            }
        }
        allowed
    }

    /// The first variable whose value rules a choice out.
    fn first_clash(&self, Assignment { x, a }: Assignment) -> Option<usize> {
        let mut assigned = members(self.constraints.peers[x] & !self.blanks);
        assigned.find(|&y| self.constraints.between(x, y).with(a) >> self.answer[y] & 1 == 1)
    }

    /// What a choice would leave of these domains.
    fn narrowed(&self, left: &[Domain], choice: Assignment) -> (Box<[Domain]>, Narrowing) {
        let mut domains = Domains::new(left);
        let narrowing = domains.narrow(&self.constraints, choice, self.strategy.arc);
        (domains.left, narrowing)
    }

    /// The first variable that a choice would leave with no value.
    fn emptied_by(&self, choice: Assignment) -> Option<usize> {
        let left = &self.domains.left;
        // Only a rejection needs the slow way, which meets the variables in the listings' order.
        let passes = !left.contains(&0)
            && Domains::new(left).narrow_quickly(&self.constraints, choice, self.strategy.arc, ALL);
        if passes { None } else { self.narrowed(left, choice).1.emptied }
    }

    /// Narrows the domains of the variables `among` by a choice, unless it empties one. Returns false if it does.
    #[inline(always)]
    fn strike_out(&mut self, choice: Assignment, among: Variables) -> bool {
        let (mark, Strategy { propagates, arc, .. }) = (self.domains.mark(), self.strategy);
        let passes =
            !propagates || self.domains.narrow_quickly(&self.constraints, choice, arc, among);
        if !passes {
            self.domains.restore(mark);
        }
        passes
    }

    /// Simulates a choice and its whole subtree under [`NO_RESTORE`], for their effect on the
    /// domains.
    fn search_without_restoring(&mut self, choice: Assignment) {
        if !self.strike_out(choice, ALL) {
            return;
        }
        self.assign(choice);
        if let Some(x) = self.next_variable() {
            for a in members(self.domains.left[x]) {
                self.search_without_restoring(Assignment { x, a });
            }
        }
        self.unassign(choice.x);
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

impl Shortcuts for Csp {
    fn memo_key(&self, _: Path<Assignment>) -> Option<u128> {
        self.puzzle.shared_key(&self.answer, self.blanks)
    }

    fn count_by_walking(&self, path: Path<Assignment>, counter: &mut Counter) -> Option<Totals> {
        counter.count(self, path)
    }
}

impl Countable for Csp {
    #[inline(always)]
    fn promising(&self, _: Path<Assignment>) -> (usize, impl Iterator<Item = Assignment> + use<>) {
        let x = self.next_variable().unwrap_or(0);
        let tried = self.domains.left[x].count_ones() as usize;
        (tried, members(self.allowed(x)).map(move |a| Assignment { x, a }))
    }

    #[inline(always)]
    fn try_choose(&mut self, _: Path<Assignment>, choice: Assignment) -> bool {
        let mark = self.domains.mark();
        let passes = self.strike_out(choice, self.blanks);
        if passes {
            self.marks.push(mark);
            self.assign(choice);
        }
        passes
    }
}
