//! How the player shows a search with propagation.

use super::{Assignment, Csp, Narrowed, values_in};
use crate::problems::locals;
use crate::scene::{
    CutMark, DomainValue, End, Fate, Illustrated, Portrait, Scene, State, Trial, Variable,
};
use crate::search::{Kind, Path, Reason, Value};

impl Illustrated for Csp {
    fn scene(&self, _: Path<Assignment>) -> Scene {
        let picture = self.puzzle.picture(&self.answer, self.next_variable());
        Scene::new(picture, End::equal("len(blanks()) == 0", self.blanks(), 0))
    }

    fn portrait(&self, path: Path<Assignment>) -> Portrait {
        let decides = self.next_variable().map(|x| self.puzzle.name(x));
        Portrait { decides, ..Portrait::of(self.scene(path).picture) }
    }

    fn paint(&self, choice: Assignment) -> Option<usize> {
        self.puzzle.color(choice.a)
    }

    fn locals(&self, _: Path<Assignment>, choice: Option<Assignment>) -> Vec<Variable> {
        // A call that has tried nothing is the innermost, so its variable is still the next.
        let Some(x) = choice.map(|it| it.x).or_else(|| self.next_variable()) else {
            return Vec::new();
        };
        locals(&[("x", x)], "a", choice.map(|it| it.a))
    }

    fn trial(&self, _: Path<Assignment>, choice: Assignment, reason: Option<&Reason>) -> Trial {
        let mark = if self.strategy.propagates { CutMark::Limit } else { CutMark::Cross };
        let culprit = reason.and_then(|reason| reason.fact("vertex"));
        Trial::at(self.puzzle.spot(choice.x, choice.a)).blaming(culprit).marked(mark)
    }

    fn cost(&self, _: Path<Assignment>, choice: Assignment) -> u32 {
        if self.strategy.propagates {
            return self.narrow(choice).cost;
        }
        self.first_clash(choice).map_or(self.answer.len(), |y| y + 1) as u32
    }

    fn amend(&self, _: Path<Assignment>, state: &mut State) {
        if !self.strategy.propagates {
            return;
        }
        // The domains without this step's candidate, and with it.
        let kind = state.event.as_ref().map(|event| event.kind);
        let without = match kind {
            Some(Kind::Choose) => &self.saved[self.saved.len() - self.domains.len()..],
            _ => &self.domains,
        };
        let is_restoring = kind == Some(Kind::Undo) && self.strategy.restores;
        let (mut with, mut narrowed) = (without, None);
        if let Some(Assignment { x, a }) = candidate(state)
            && (is_restoring || matches!(kind, Some(Kind::Choose | Kind::Reject)))
        {
            let narrowed =
                narrowed.insert(Narrowed::by(&*self.puzzle, without, x, a, self.strategy.arc));
            // The engine finds a choice's cost by undoing it, which `no-restore` gets wrong.
            state.cost = state.cost.and(Some(narrowed.cost));
            narrowed.left[x] = without[x];
            with = &narrowed.left;
        }
        for x in (0..with.len()).filter(|&x| self.answer[x] == self.blank) {
            for a in values_in(self.all) {
                let fate = match (without[x] >> a & 1, with[x] >> a & 1) {
                    (_, 1) => Fate::Left,
                    (0, _) => Fate::Gone,
                    _ if is_restoring => Fate::Restored,
                    _ => Fate::Struck,
                };
                let spot = self.puzzle.spot(x, a);
                state.domains.push(DomainValue { variable: x, value: a, spot, fate });
            }
        }
    }
}

/// The latest candidate of the current call, from its [`locals`](Csp::locals).
fn candidate(state: &State) -> Option<Assignment> {
    let [x, a] = &state.stack.last()?.variables[..] else { return None };
    let (&Value::Whole(x), &Value::Whole(a)) = (&x.value, &a.value) else { return None };
    Some(Assignment { x: x as usize, a: a as usize })
}
