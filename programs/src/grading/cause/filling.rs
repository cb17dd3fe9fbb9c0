//! The cause of a wrong grid. There is one solution, so each digit that is written is right or wrong.

use super::{Blame, Cause, Diagnosis};
use backtrack_viz::search::Value;

impl Diagnosis<'_> {
    pub(super) fn of_filling(&self) -> Option<Cause> {
        let right = self.reference.results.first()?;
        let cell = |spot: usize| (spot / right.len().isqrt(), spot % right.len().isqrt());
        let is_wrong = |&node: &usize| {
            let branch = &self.branches[node];
            branch.spot.is_some_and(|spot| branch.choices.last() != right.get(spot))
        };
        if let Some(leaf) = self.solutions().next() {
            let node = self.path_to(leaf).into_iter().find(is_wrong)?;
            let blame = Blame::WrongDigit { cell: cell(self.branches[node].spot?) };
            return Some(self.cause_at_choice(node, None, blame));
        }

        // We can only tell which cell a rejected digit was for if the program fills the blanks in
        // order.
        let given = self.interpretation.entries(&self.interpretation.case[0])?;
        let blanks: Vec<usize> = (0..given.len()).filter(|&it| given[it] == 0.into()).collect();
        let mut filled =
            self.branches.iter().filter_map(|branch| Some((branch.spot?, branch.choices.len())));
        filled
            .all(|(spot, count)| count > 0 && blanks.get(count - 1) == Some(&spot))
            .then_some(())?;
        let digits: Vec<Value> = blanks.iter().map(|&blank| right[blank].clone()).collect();
        let on_the_way =
            self.branches.iter().enumerate().filter(|it| digits.starts_with(&it.1.choices));
        let (node, branch) = on_the_way.max_by_key(|it| it.1.choices.len())?;
        let next = branch.choices.len() - usize::from(!branch.is_call);
        let (cell, digit) = (cell(*blanks.get(next)?), digits[next].clone());
        let blame = Blame::MissedDigit { cell, digit, test: branch.cut.clone() };
        let line = branch.loops_at.unwrap_or(branch.last.1);
        Some(self.cause_at(node, (self.end_of_trying(node), line), None, blame))
    }
}
