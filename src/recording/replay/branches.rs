use super::{Recording, Role};
use crate::recording::infer::{Leaf, NOTHING};
use crate::search::Value;

/// A larger tree is not searched for a cause.
const MOST_BRANCHES: usize = 30_000;

/// A node of a program's tree, as plain data. A moment is a step and its line.
#[derive(Default)]
pub struct Branch {
    /// The root is its own parent.
    pub parent: usize,
    /// The index after its last descendant.
    pub end: usize,
    /// Those that lead to it, without any that changes nothing.
    pub choices: Vec<Value>,
    /// False for a pass of a loop that made no call.
    pub is_call: bool,
    /// False where its own choice is only a loop's variable, which may be an index.
    pub is_named: bool,
    /// The line of the loop that offered it.
    pub loop_line: Option<u32>,
    /// The test that turned it down or made it give up, and whether that held.
    pub cut: Option<(String, bool)>,
    /// The moment at which it is chosen or rejected.
    pub first: (u64, u32),
    /// The moment at which it returns or is rejected.
    pub last: (u64, u32),
    /// The moment at which it finds a result.
    pub solution: Option<(u64, u32)>,
    /// That result, if the program stores it.
    pub recorded: Option<Value>,
}

impl Recording {
    /// The nodes of the tree in the order of the search, or none if there are too many or the run failed.
    pub fn branches(&self) -> Vec<Branch> {
        let nodes = &self.outline.nodes;
        let mut branches = Vec::<Branch>::new();
        if self.has_failed || nodes.len() > MOST_BRANCHES {
            return branches;
        }
        for node in 0..nodes.len() {
            let mut branch = self.branch(node);
            if let Some(parent) = branches.get(branch.parent) {
                let own = Some(self.choice(node)).filter(|it| *it != NOTHING.into());
                branch.choices = parent.choices.iter().cloned().chain(own).collect();
            }
            branches.push(branch);
        }
        // A call's steps are choose, recurse, perhaps a solution, return and undo. The root has no choose or undo.
        let mut moments = vec![Vec::new(); branches.len()];
        for (moment, step) in self.outline.moments.iter().zip(1..) {
            moments[moment.node as usize].push((step, moment.line));
        }
        for (node, (branch, moments)) in branches.iter_mut().zip(moments).enumerate() {
            let chosen = usize::from(node > 0 && branch.is_call);
            branch.first = moments[0];
            branch.last = moments[moments.len() - 1 - chosen];
            branch.solution = nodes[node].solution.and(moments.get(chosen + 1).copied());
        }
        branches
    }

    fn branch(&self, index: usize) -> Branch {
        let (trace, node) = (&self.trace, &self.outline.nodes[index]);
        let (pass, cut) = match node.role {
            Role::Call(call) => match self.leaves[call] {
                Some(Leaf::Cut(site)) => (trace.calls[call].pass, Some((site, true))),
                _ => (trace.calls[call].pass, None),
            },
            Role::Pass(pass) => {
                (Some(pass), trace.passes[pass].last_test.map(|it| (it.site, it.held)))
            }
            Role::Find(pass) => (pass, None),
            Role::Program => (None, None),
        };
        let (site, is_call) =
            (pass.map(|it| trace.passes[it].site), !matches!(node.role, Role::Pass(_)));
        Branch {
            parent: node.parent,
            end: node.end,
            is_call,
            is_named: is_call || site.is_some_and(|site| self.labels.has_formula(site)),
            loop_line: site.map(|site| trace.site(site).line),
            cut: cut.map(|(site, held)| (trace.site(site).text.clone(), held)),
            recorded: self.solution(node).and_then(|it| self.content(it)),
            ..Branch::default()
        }
    }
}
