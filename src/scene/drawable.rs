use super::{
    Conflict, Decision, Earlier, Grid, Illustrated, Portrait, ProgramState, Propagation, Scene,
    Subproblem, Trial, Variable,
};
use crate::search::{Kind, Reason, Score, Typed, Value};
use crate::timeline::Skippable;

/// The type-erased form of [`Illustrated`]. Its methods take slots in place of choices.
pub trait Drawable: Skippable {
    /// Whether the end condition holds for the innermost call, as the shared state is now.
    fn holds_now(&self) -> bool;

    /// See [`Illustrated::scene`].
    fn scene(&self) -> Scene;

    /// See [`Illustrated::locals`].
    fn locals(&self, depth: usize, slot: Option<usize>) -> Vec<Variable>;

    /// See [`Illustrated::trial`].
    fn trial(&self, slot: usize, reason: Option<&Reason>) -> Trial;

    /// See [`Illustrated::portrait`].
    fn portrait(&self) -> Portrait;

    /// See [`Illustrated::earlier`].
    fn earlier(&self) -> Vec<Earlier>;

    /// See [`Illustrated::subproblem`].
    fn subproblem(&self, best: Option<Score>) -> Option<Subproblem>;

    /// See [`Illustrated::label`].
    fn label(&self, slot: usize) -> String;

    /// The labels on the path.
    fn labels(&self) -> Vec<String>;

    /// See [`Illustrated::decision`].
    fn decision(&self, slot: usize) -> Option<Decision>;

    /// See [`Illustrated::paint`].
    fn paint(&self, slot: usize) -> Option<usize>;

    /// See [`Illustrated::cost`].
    fn cost(&self, slot: usize) -> u32;

    /// See [`Illustrated::is_skip`].
    fn is_skip(&self, slot: usize) -> bool;

    /// See [`Illustrated::result_board`].
    fn result_board(&self, result: &[Value]) -> Option<Grid>;

    /// See [`Illustrated::conflict`].
    fn conflict(&self) -> Option<Conflict>;

    /// See [`Illustrated::propagation`].
    fn propagation(&self, latest: Option<(Kind, usize)>) -> Option<Propagation>;

    /// See [`Illustrated::program_state`].
    fn program_state(&self, step: u64, calls: usize) -> Option<ProgramState>;
}

impl<P: Illustrated> Drawable for Typed<P> {
    fn holds_now(&self) -> bool {
        self.problem().is_solution(self.innermost())
    }

    fn scene(&self) -> Scene {
        self.problem().scene(self.innermost())
    }

    fn locals(&self, depth: usize, slot: Option<usize>) -> Vec<Variable> {
        self.problem().locals(self.seen_from(depth), slot.map(|slot| self.choice(slot)))
    }

    fn trial(&self, slot: usize, reason: Option<&Reason>) -> Trial {
        self.problem().trial(self.innermost(), self.problem().refresh(self.choice(slot)), reason)
    }

    fn portrait(&self) -> Portrait {
        self.problem().portrait(self.innermost())
    }

    fn earlier(&self) -> Vec<Earlier> {
        self.problem().earlier(self.innermost())
    }

    fn subproblem(&self, best: Option<Score>) -> Option<Subproblem> {
        self.problem().subproblem(self.innermost(), best)
    }

    fn label(&self, slot: usize) -> String {
        self.problem().label(self.choice(slot))
    }

    fn labels(&self) -> Vec<String> {
        self.innermost().iter().map(|&choice| self.problem().label(choice)).collect()
    }

    fn decision(&self, slot: usize) -> Option<Decision> {
        self.problem().decision(self.choice(slot))
    }

    fn paint(&self, slot: usize) -> Option<usize> {
        self.problem().paint(self.choice(slot))
    }

    fn cost(&self, slot: usize) -> u32 {
        self.problem().cost(self.innermost(), self.choice(slot))
    }

    fn is_skip(&self, slot: usize) -> bool {
        self.problem().is_skip(self.choice(slot))
    }

    fn result_board(&self, result: &[Value]) -> Option<Grid> {
        self.problem().result_board(result)
    }

    fn conflict(&self) -> Option<Conflict> {
        self.problem().conflict(self.innermost())
    }

    fn propagation(&self, latest: Option<(Kind, usize)>) -> Option<Propagation> {
        self.problem().propagation(latest.map(|(kind, slot)| (kind, self.choice(slot))))
    }

    fn program_state(&self, step: u64, calls: usize) -> Option<ProgramState> {
        self.problem().program_state(self.innermost(), step, calls)
    }
}
