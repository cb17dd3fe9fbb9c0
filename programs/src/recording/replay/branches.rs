use super::picture_source::PictureSource;
use super::{Recording, Role};
use crate::recording::infer::NOTHING;
use crate::recording::trace::Test;
use backtrack_viz::search::Value;

/// Grading does not look for a cause in a tree with more nodes than this.
const MAX_BRANCHES: usize = 30_000;

/// A node of a program's tree, as plain data for grading. Each moment in it is a step and a line.
#[derive(Default)]
pub struct ProgramBranch {
    /// The root is its own parent.
    pub parent: usize,
    /// The index after its last descendant.
    pub end: usize,
    /// The choices that lead to this node, without any that changes nothing.
    pub choices: Vec<Value>,
    /// False for a pass of a loop that made no call.
    pub is_call: bool,
    /// False if this node's label is only the value of a loop variable, which may be an index.
    pub is_named: bool,
    /// Whether this node's label is only its call's arguments, because no choice was inferred.
    pub is_labelled_by_arguments: bool,
    /// The cell of the program's table that was written for it.
    pub spot: Option<usize>,
    /// The line of the loop that offered it.
    pub offered_at: Option<u32>,
    /// The line of its own last loop.
    pub loops_at: Option<u32>,
    /// The line of the test that it passed on the way to its call.
    pub tested_at: Option<u32>,
    /// A call with its arguments, and the line that made it.
    pub call: Option<(String, u32)>,
    /// The test that turned it down or made it give up, and whether that held.
    pub cut: Option<(String, bool)>,
    /// What a call returns, unless that is nothing, false, 0 or an empty list.
    pub returned: Option<String>,
    /// Whether anything but a call's own variables changes during it.
    pub writes: bool,
    /// The test that a call begins with, and whether that held.
    pub first_test: Option<(String, bool)>,
    /// The first step after that test, with the line of the test.
    pub opening: (u64, u32),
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
    pub fn branches(&self) -> Vec<ProgramBranch> {
        let nodes = &self.call_tree.nodes;
        let mut branches = Vec::<ProgramBranch>::new();
        if self.has_failed || nodes.len() > MAX_BRANCHES {
            return branches;
        }
        let picture_source = self.picture_source();
        for node in 0..nodes.len() {
            let mut branch = self.branch(node, picture_source);
            if let Some(parent) = branches.get(branch.parent) {
                let is_choice = !matches!(nodes[node].role, Role::HeldBack(_));
                let own = Some(self.choice(node)).filter(|it| is_choice && *it != NOTHING.into());
                branch.choices = parent.choices.iter().cloned().chain(own).collect();
            }
            branches.push(branch);
        }
        // A call's steps are choose, recurse, perhaps a solution, return and undo. The root has no choose or undo.
        let mut moments = vec![Vec::new(); branches.len()];
        for (moment, step) in self.call_tree.moments.iter().zip(1..) {
            moments[moment.node as usize].push((step, moment.line));
        }
        for (node, (branch, moments)) in branches.iter_mut().zip(moments).enumerate() {
            let chosen = usize::from(node > 0 && branch.is_call);
            branch.first = moments[0];
            branch.last = moments[moments.len() - 1 - chosen];
            branch.opening.0 = moments[0].0 + u64::from(branch.is_call) + chosen as u64;
            branch.solution = nodes[node].solution.and(moments.get(chosen + 1).copied());
        }
        branches
    }

    fn branch(&self, index: usize, picture_source: PictureSource) -> ProgramBranch {
        let (trace, node) = (&self.trace, &self.call_tree.nodes[index]);
        let line = |site: usize| trace.site(site).line;
        let spell = |test: Test| (trace.site(test.site).text.clone(), test.held);
        let mut branch =
            ProgramBranch { parent: node.parent, end: node.end, ..ProgramBranch::default() };
        let pass = match node.role {
            Role::Call(index) => {
                let call = &trace.calls[index];
                let gives_up =
                    !call.has_tried && call.last_loop.is_none() && node.solution.is_none();
                branch.cut =
                    call.exit.and_then(|it| it.test).filter(|it| gives_up && it.held).map(spell);
                branch.spot = self.changed_spot(picture_source, call.prepared_from, call.began);
                branch.first_test = call.first_test.map(spell);
                let function = &trace.record.functions[call.function];
                branch.opening.1 = call.first_test.map_or(function.line, |it| line(it.site));
                branch.returned = self.returned(index).filter(|_| !trace.returns_nothing(index));
                branch.writes =
                    trace.writes_between(call.began, call.ended).any(|it| !trace.is_own(it.place));
                branch.is_labelled_by_arguments = self.labels.is_by_arguments(trace, index);
                branch.loops_at = call.last_loop.map(line);
                branch.call = Some((self.format_call(index), line(call.site)));
                branch.tested_at = call.test.map(|it| line(it.site));
                call.pass
            }
            Role::Pass(pass) => {
                branch.cut = trace.passes[pass].last_test.map(spell);
                Some(pass)
            }
            Role::HeldBack(index) => {
                branch.cut = Some(spell(trace.evaluations[index].test));
                None
            }
            Role::LateResult(pass) => pass,
            Role::Program => None,
        };
        let site = pass.map(|it| trace.passes[it].site);
        branch.is_call = !node.role.is_rejection();
        branch.is_named = branch.is_call || site.is_some_and(|it| self.labels.names_rejections(it));
        branch.offered_at = site.map(line);
        branch.recorded = self.solution(node).and_then(|it| self.content(it));
        branch
    }
}
