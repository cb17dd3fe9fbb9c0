//! How the player shows a search with propagation.

use super::{Assignment, Csp};
use crate::problems::{locals, members};
use crate::scene::{
    CutMark, DomainValue, EdgeText, EndCondition, Fate, Grid, Illustrated, Portrait, Propagation,
    Scene, Subproblem, Trial, Variable,
};
use crate::search::{Kind, Path, Reason, Score, Value};

impl Illustrated for Csp {
    fn scene(&self, _: Path<Assignment>) -> Scene {
        let picture = self.puzzle.picture(&self.answer, self.next_variable());
        Scene::new(picture, EndCondition::equal(self.blanks.count_ones(), 0))
    }

    fn portrait(&self, path: Path<Assignment>) -> Portrait {
        let decides = self.next_variable().map(|x| self.puzzle.name(x));
        let mut forms = self.puzzle.forms(&self.answer);
        // Where the calls of a level decide different variables, no caption can name them, so each edge does.
        if let Some(Assignment { x, .. }) = path.last_choice().filter(|_| self.strategy.fewest) {
            let name = EdgeText::Own(self.puzzle.name(x).label());
            forms.iter_mut().for_each(|form| form.edge = name.clone());
        }
        Portrait { decides, ..Portrait::of(forms) }
    }

    fn paint(&self, choice: Assignment) -> Option<usize> {
        self.puzzle.color(choice.a)
    }

    fn subproblem(&self, _: Path<Assignment>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of(members(self.blanks).flat_map(|x| [x, self.allowed(x) as usize])))
    }

    fn locals(&self, _: Path<Assignment>, choice: Option<Assignment>) -> Vec<Variable> {
        // A call that has not tried a value yet is the innermost one, so its variable is the next
        // to assign.
        let Some(x) = choice.map(|choice| choice.x).or_else(|| self.next_variable()) else {
            return Vec::new();
        };
        locals(&[("x", x)], "a", choice.map(|choice| choice.a))
    }

    fn trial(&self, _: Path<Assignment>, choice: Assignment, reason: Option<&Reason>) -> Trial {
        let mark = if self.strategy.propagates { CutMark::Limit } else { CutMark::Cross };
        let culprit = reason.and_then(|reason| reason.fact("vertex"));
        let emptied = reason.and_then(|reason| reason.fact("variable"));
        let note = emptied.map_or(String::new(), |y| format!("{}: ∅", self.puzzle.name(y).label()));
        Trial {
            note,
            ..Trial::at(self.puzzle.spot(choice.x, choice.a)).blaming(culprit).marked(mark)
        }
    }

    fn cost(&self, _: Path<Assignment>, choice: Assignment) -> u32 {
        if self.strategy.propagates {
            return self.narrowed(&self.domains.left, choice).1.cost;
        }
        self.first_clash(choice).map_or(self.answer.len(), |y| y + 1) as u32
    }

    fn result_board(&self, result: &[Value]) -> Option<Grid> {
        self.puzzle.result_board(result)
    }

    fn propagation(&self, latest: Option<(Kind, Assignment)>) -> Option<Propagation> {
        if !self.strategy.propagates {
            return None;
        }
        // Compare the domains without this step's candidate to the domains with it.
        let kind = latest.map(|(kind, _)| kind);
        let mut before = self.domains.clone();
        if let Some(&mark) = self.marks.last().filter(|_| kind == Some(Kind::Choose)) {
            before.restore(mark);
        }
        let (without, is_undo) = (&before.left, kind == Some(Kind::Undo));
        let narrowed = latest.filter(|_| !is_undo || self.strategy.restores).map(|(_, choice)| {
            let (mut left, narrowing) = self.narrowed(without, choice);
            left[choice.x] = without[choice.x];
            (left, narrowing.cost)
        });
        let with = narrowed.as_ref().map_or(without, |(left, _)| left);
        let mut domains = Vec::new();
        for x in members(self.blanks) {
            for a in members(self.all) {
                let fate = match (without[x] >> a & 1, with[x] >> a & 1) {
                    (_, 1) => Fate::Left,
                    (0, _) => Fate::Gone,
                    _ if is_undo => Fate::Restored,
                    _ => Fate::Struck,
                };
                domains.push(DomainValue {
                    variable: x,
                    value: a,
                    spot: self.puzzle.spot(x, a),
                    fate,
                });
            }
        }
        Some(Propagation { domains, cost: narrowed.map(|(_, cost)| cost) })
    }
}
