use super::{Illustrated, Portrait, Scene, State, Trial, Variable};
use crate::search::{Reason, Typed};
use crate::timeline::Skippable;

/// A [`Model`](crate::search::Model) that is [`Illustrated`], with slots in place of choices.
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

    /// See [`Illustrated::label`].
    fn label(&self, slot: usize) -> String;

    /// The labels on the path.
    fn labels(&self) -> Vec<String>;

    /// See [`Illustrated::paint`].
    fn paint(&self, slot: usize) -> Option<usize>;

    /// See [`Illustrated::cost`].
    fn cost(&self, slot: usize) -> u32;

    /// See [`Illustrated::amend`].
    fn amend(&self, state: &mut State);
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

    fn label(&self, slot: usize) -> String {
        self.problem().label(self.choice(slot))
    }

    fn labels(&self) -> Vec<String> {
        self.innermost().iter().map(|&choice| self.problem().label(choice)).collect()
    }

    fn paint(&self, slot: usize) -> Option<usize> {
        self.problem().paint(self.choice(slot))
    }

    fn cost(&self, slot: usize) -> u32 {
        self.problem().cost(self.innermost(), self.choice(slot))
    }

    fn amend(&self, state: &mut State) {
        self.problem().amend(self.innermost(), state);
    }
}
