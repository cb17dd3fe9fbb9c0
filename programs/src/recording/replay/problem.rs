//! Implements `Problem` for a recording, which gives it the timeline, the tree and seeking.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use super::captions::captions;
use super::cut_marks::CutMarks;
use super::picture_source::PictureSource;
use super::script::Script;
use super::{Node, Recording, Role};
use crate::recording::cuts::Leaf;
use crate::recording::trace::{NEVER, Name, Time};
use backtrack_viz::problems::Instance;
use backtrack_viz::scene::{
    CellMark, EndCondition, Grid, Illustrated, Picture, Portrait, ProgramState, Scene, StateForm,
    Subproblem, Token, Trial, Variable, listed, variable,
};
use backtrack_viz::search::{Path, Problem, Reason, Report, Score, Scripted, Totals, Value};
use backtrack_viz::timeline::Shortcuts;

/// A larger grid is not drawn in each node.
const MAX_MINIATURE_CELLS: usize = 36;
/// How many characters of the output a state holds.
const OUTPUT_SHOWN: usize = 4000;

/// The variables that the reader has picked. A name that the program lacks is ignored.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// The one to draw.
    pub draw: Option<&'a str>,
    /// Those that the nodes show, with commas between them.
    pub label: Option<&'a str>,
}

/// A [`Recording`] as a problem. A choice is the number of a node.
#[derive(Clone)]
pub struct Replay {
    recording: Rc<Recording>,
    script: Rc<Script>,
    picture_source: PictureSource,
    /// The variables that the nodes show, and whether the reader picked them.
    captioned: Rc<[Name]>,
    is_caption_picked: bool,
    cut_marks: Rc<CutMarks>,
    condition: Rc<str>,
    /// For each node, a hash of its subproblem. They are only worked out if the reader asks.
    subproblems: Rc<OnceCell<Option<Vec<u64>>>>,
}

impl Replay {
    /// The search that a recording shows. It ends where the program did.
    pub fn instance(recording: Rc<Recording>, options: Options) -> Instance {
        let picked = options.draw.and_then(|it| recording.picture_source_of(recording.named(it)?));
        let picture_source = picked.unwrap_or_else(|| recording.picture_source());
        let labels = options.label.into_iter().flat_map(|it| it.split(','));
        let labels: Vec<Name> = labels.filter_map(|it| recording.named(it.trim())).collect();
        let replay = Self {
            picture_source,
            is_caption_picked: !labels.is_empty(),
            captioned: if labels.is_empty() {
                recording.captioned_variables(picture_source)
            } else {
                labels
            }
            .into(),
            cut_marks: Rc::new(CutMarks::of(&recording, picture_source)),
            condition: recording.condition().unwrap_or_default().into(),
            script: Rc::new(Script::of(&recording.call_tree)),
            subproblems: Rc::default(),
            recording: recording.clone(),
        };
        Instance::new(replay, Vec::new()).ending_at(recording.steps())
    }

    fn node(&self, path: Path<usize>) -> &Node {
        &self.recording.call_tree.nodes[path.last_choice().unwrap_or(0)]
    }

    /// When the innermost real call on a path began.
    fn began(&self, path: Path<usize>) -> Time {
        let recording = &self.recording;
        match (self.node(path).role, recording.solution(self.node(path))) {
            (Role::Call(call), _) => recording.trace.calls[call].began,
            (_, Some(solution)) => solution.at.time,
            _ => recording.trace.calls.first().map_or(0, |it| it.began),
        }
    }

    /// A call's variables. Where it has none to show, the choices that lead to it.
    fn captions(&self, path: Path<usize>) -> Vec<StateForm> {
        let (trace, node) = (&self.recording.trace, self.node(path));
        let (role, result) = (node.role, self.recording.solution(node));
        let call = if let Role::Call(call) = role { Some(call) } else { result.map(|it| it.call) };
        // A call of another function still sees its caller's variables, which are not its own.
        let is_own = |name: &Name| {
            let owner = trace.record.variables[name.variable].function;
            call.is_some_and(|call| owner.is_none_or(|it| it == trace.calls[call].function))
        };
        let names: Vec<Name> = self.captioned.iter().copied().filter(is_own).collect();
        let forms = captions(trace.at(self.began(path)), &names);
        let choices = || {
            StateForm::text(if role == Role::Program { String::new() } else { listed(self, &path) })
        };
        forms
            .into_iter()
            .map(|form| if form.tokens.is_empty() { choices() } else { form })
            .collect()
    }

    /// A call's variables at a time: its own, and those outside it.
    fn variables(&self, call: usize, time: Time) -> [Vec<Variable>; 2] {
        let (then, mut lists) = (self.recording.trace.at(time), [Vec::new(), Vec::new()]);
        for name in then.names(self.recording.trace.calls[call].function) {
            let is_shared =
                name.field.is_some() || then.record.variables[name.variable].function.is_none();
            let shown =
                then.get(name).map(|it| variable(&then.spell(name), then.show(it).as_str()));
            lists[usize::from(is_shared)].extend(shown);
        }
        lists
    }
}

impl Problem for Replay {
    type Choice = usize;

    fn is_solution(&self, path: Path<usize>) -> bool {
        self.node(path).solution.is_some()
    }

    fn choices(&self, path: Path<usize>) -> impl IntoIterator<Item = usize> {
        self.recording.call_tree.children(path.last_choice().unwrap_or(0))
    }

    fn check(&self, _: Path<usize>, node: usize) -> Result<(), Reason> {
        match self.recording.call_tree.nodes[node].role {
            Role::Pass(_) | Role::HeldBack(_) => Err(Reason::new("no-call")),
            _ => Ok(()),
        }
    }
}

impl Report for Replay {
    const RETURNS_AT_SOLUTION: bool = false;

    fn value(&self, node: usize) -> Value {
        self.recording.choice(node)
    }

    fn result(&self, path: Path<usize>) -> Vec<Value> {
        self.recording.result(path.last_choice().unwrap_or(0))
    }

    fn script(&self) -> Option<&[Scripted<usize>]> {
        Some(&self.script.candidates)
    }

    fn scripted_list(&self, path: Path<usize>) -> Range<usize> {
        self.script.list(path.last_choice().unwrap_or(0))
    }

    /// A board is written one row a line. A single text is written without brackets.
    fn describe(&self, result: &[Value]) -> String {
        let then = self.recording.trace.at(0);
        let items: Vec<String> = result.iter().map(|it| then.label(it)).collect();
        let is_row =
            |row: &String| row.len() == items.len() && row.chars().all(|it| "Q.".contains(it));
        match result {
            [Value::Text(text)] if text.chars().count() > 1 => text.to_string(),
            [_, _, ..] if items.iter().all(is_row) => items.join("\n"),
            _ => format!("[{}]", items.join(", ")),
        }
    }
}

impl Shortcuts for Replay {
    fn count(&self, path: Path<usize>, _: &mut Option<Score>) -> Option<Totals> {
        self.node(path).totals
    }
}

impl Illustrated for Replay {
    fn scene(&self, path: Path<usize>) -> Scene {
        let picture = self.recording.picture(self.picture_source, &path, self.began(path));
        Scene::new(picture, EndCondition::Source { text: self.condition.to_string() })
    }

    /// They depend on the step, so [`program_state`](Self::program_state) fills them in.
    fn locals(&self, _: Path<usize>, _: Option<usize>) -> Vec<Variable> {
        Vec::new()
    }

    fn trial(&self, _: Path<usize>, node: usize, reason: Option<&Reason>) -> Trial {
        let recording = &self.recording;
        let spot = recording.spot_of(self.picture_source, node);
        let cut = reason
            .and_then(|_| self.cut_marks.describe(recording, &recording.call_tree.nodes[node]));
        let plain = Trial { spot, ..Trial::default() };
        cut.map_or(plain.clone(), |(rule, mark, note)| Trial {
            rule: Some(rule),
            mark,
            note,
            ..plain
        })
    }

    fn portrait(&self, path: Path<usize>) -> Portrait {
        let recording = &self.recording;
        let call = if let Role::Call(call) = self.node(path).role { Some(call) } else { None };
        let leaf = call.and_then(|it| recording.cuts.leaves[it]);
        let is_grid = matches!(
            self.picture_source,
            PictureSource::Queens { .. } | PictureSource::Table(..) | PictureSource::Cells(..)
        );
        let grid = (is_grid && !self.is_caption_picked)
            .then(|| recording.picture(self.picture_source, &path, self.began(path)));
        let is_small = |it: &Picture| matches!(it, Picture::Grid(it) if it.checkered || it.rows * it.columns <= MAX_MINIATURE_CELLS);
        let forms = grid
            .filter(is_small)
            .and_then(StateForm::of_picture)
            .map(|it| vec![it])
            .unwrap_or_else(|| {
                let returns_its_store = |call: usize| {
                    recording.trace.calls[call]
                        .returned
                        .is_some_and(|it| recording.results.is_store(it))
                };
                let name = if leaf == Some(Leaf::Recalled) { "cached" } else { Token::RETURNED };
                let returned = call
                    .filter(|&it| !returns_its_store(it))
                    .and_then(|it| recording.returned(it))
                    .filter(|it| it.chars().count() <= 16);
                let with_returned =
                    |form| returned.iter().fold(form, |form: StateForm, it| form.noting(name, it));
                self.captions(path).into_iter().map(with_returned).collect()
            });
        Portrait {
            gives_up: self.cut_marks.describe(recording, self.node(path)),
            ..Portrait::of(forms)
        }
    }

    fn subproblem(&self, path: Path<usize>, _: Option<Score>) -> Option<Subproblem> {
        let hashes = self.subproblems.get_or_init(|| self.recording.subproblem_hashes());
        Some(Subproblem::hashed(hashes.as_ref()?[path.last_choice().unwrap_or(0)]))
    }

    fn label(&self, node: usize) -> String {
        let choice = self.recording.named_choice(node);
        choice.prefix + &self.recording.trace.at(0).label(&choice.value)
    }

    /// A program's result is a board if its text is a square of `.` and `Q`.
    fn result_board(&self, result: &[Value]) -> Option<Grid> {
        let text = self.describe(result);
        let size = text.lines().count();
        let is_row =
            |row: &str| row.len() == size && row.chars().all(|square| "Q.".contains(square));
        let squares = text.lines().flat_map(str::chars).enumerate();
        let queens =
            squares.filter(|&(_, square)| square == 'Q').map(|(spot, _)| CellMark::Queen.on(spot));
        (size > 0 && text.lines().all(is_row)).then(|| Grid::chessboard(size, queens.collect()))
    }

    fn program_state(&self, path: Path<usize>, step: u64, open: usize) -> Option<ProgramState> {
        let recording = &self.recording;
        let (trace, moment) = (&recording.trace, recording.moment(step));
        let nodes = [0].iter().chain(&*path).map(|&node| recording.call_tree.nodes[node].role);
        let calls: Vec<Option<usize>> =
            nodes.map(|role| if let Role::Call(call) = role { Some(call) } else { None }).collect();
        let locals_at = |depth: usize| {
            let Some(&Some(call)) = calls.get(depth) else { return Vec::new() };
            // A variable always holds the innermost call's value, so a caller's variables are read
            // just before it made its call.
            let callee = calls.get(depth + 1).copied().flatten();
            let time =
                moment.time.min(callee.map_or(NEVER, |callee| trace.calls[callee].began - 1));
            let [own, _] = self.variables(call, time);
            own
        };
        let mut memory = Vec::new();
        if let Some(&call) = calls.iter().take(open).flatten().next_back() {
            [_, memory] = self.variables(call, moment.time);
            if let PictureSource::Table(drawn, _) = self.picture_source {
                memory.retain(|variable| variable.name != trace.at(0).spell(drawn));
            }
        }
        let (picture, changed_spot) = if step == 0 {
            (self.scene(path).picture, None)
        } else {
            // A choice's effect may be only in the new call's arguments, so the picture is taken no
            // earlier than that call's start.
            let time = moment.time.max(self.began(path)).min(NEVER - 1);
            let before = recording.moment(step - 1).time;
            (
                recording.picture(self.picture_source, &path, time),
                recording.changed_spot(self.picture_source, before, moment.time),
            )
        };
        let is_last = step == recording.steps();
        let prints = trace.prints.partition_point(|print| is_last || print.0.time <= moment.time);
        let printed = trace.prints[..prints].last().map_or(0, |it| it.1.end);
        let (locals, output) = ((0..open).map(locals_at).collect(), tail(&trace.output[..printed]));
        Some(ProgramState { locals, memory, picture, changed_spot, line: moment.line, output })
    }
}

/// The end of a long output, after an ellipsis.
fn tail(output: &str) -> String {
    match output.char_indices().nth_back(OUTPUT_SHOWN - 1) {
        Some((start, _)) if start > 0 => {
            ['…'].into_iter().chain(output[start..].chars().skip(1)).collect()
        }
        _ => output.into(),
    }
}
