//! How a program's state differs from a call to the calls that it makes.

use rustc_hash::FxHashSet;

use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Call, Name, Trace, sample};
use backtrack_viz::search::Value;

pub type Cell = (i32, i32);

#[derive(Default)]
pub struct Habits {
    /// The function that is called most.
    pub function: usize,
    /// Some of its calls, each with the nearest call of it that it is in.
    pub descents: Vec<(usize, usize)>,
    pub names: Vec<Name>,
    /// Whether it has alternatives: a loop of calls, or more than one place that calls.
    pub branches: bool,
    /// Whether any call tries candidates in a loop, holds a call back, or makes a second call.
    forks: bool,
    /// A list or a text that grows on the way down.
    pub path: Option<Name>,
    /// The parameters that say where on a grid a call stands.
    cell: Option<Coordinates>,
    /// Whether a call ever takes its own change back.
    pub backtracks: bool,
    /// Whether it comes to a position by more than one way, as no walk of a tree or a flood fill does.
    pub revisits: bool,
    /// What a test reads that moves in step with the depth, such as a row or a path's length.
    pub progress: Vec<Name>,
    /// The parameters that are not just handed down, with those that only count the depth last.
    pub moving: Vec<usize>,
    /// How many of them tell a call from its siblings.
    pub telling: usize,
}

#[derive(Clone, Copy)]
enum Coordinates {
    Apart(usize, usize),
    Paired(usize),
}

impl Habits {
    pub fn of(trace: &Trace) -> Self {
        let mut counts = vec![0_usize; trace.record.functions.len()];
        trace.calls.iter().for_each(|call| counts[call.function] += 1);
        let Some(function) = (0..counts.len()).rev().max_by_key(|&it| counts[it]) else {
            return Self::default();
        };
        let is_own = |&call: &usize| trace.calls[call].function == function;
        let own: Vec<usize> = (0..trace.calls.len()).filter(is_own).collect();
        let descent = |&call: &usize| Some((trace.ancestors(call).skip(1).find(is_own)?, call));
        let inner = || trace.calls.iter().filter(|call| call.parent.is_some());
        let mut habits = Self {
            function,
            descents: sample(&own).filter_map(descent).collect(),
            names: own
                .first()
                .map_or(Vec::new(), |&it| trace.at(trace.calls[it].began).names(function)),
            branches: !trace.passes.is_empty()
                || inner().zip(inner().skip(1)).any(|(one, next)| one.site != next.site),
            forks: !trace.passes.is_empty()
                || trace.evaluations.iter().any(|it| trace.holds_a_call_back(it.test))
                || trace
                    .calls
                    .iter()
                    .zip(0..)
                    .any(|(call, index)| call.parent.is_some_and(|it| it + 1 < index)),
            backtracks: trace.writes.iter().any(|it| it.restored < trace.calls[it.call].ended),
            ..Self::default()
        };
        habits.path = habits.find_path(trace);
        habits.progress = habits.find_progress(trace);
        habits.find_moving(trace);
        habits.cell = habits.find_cell(trace);
        habits.revisits = habits.find_revisits(trace, &own);
        habits
    }

    /// Whether a call ever begins with another value for a name than its caller did.
    pub fn varies(&self, trace: &Trace, name: Name) -> bool {
        let shown = |call: usize| {
            let then = trace.at(trace.calls[call].began);
            then.get(name).map(|it| then.show(it))
        };
        self.descents.iter().any(|&(above, call)| shown(above) != shown(call))
    }

    /// The variables that tell a call from its caller: its arguments, and what is changed for it
    /// and changed back. Those that only count the depth come last.
    pub fn state(&self, trace: &Trace) -> Vec<Name> {
        let comes_back = |name: Name| {
            let shown = |time| trace.at(time).get(name).map(|it| trace.at(time).show(it));
            self.descents.iter().any(|&(above, call)| {
                let (above, call) = (&trace.calls[above], &trace.calls[call]);
                shown(above.began) != shown(call.began)
                    && shown(above.began) == shown(above.ended - 1)
            })
        };
        // A search that succeeds at its first try changes nothing back.
        let is_prepared = |name: Name| {
            let differs = |call: &Call| {
                trace.at(call.prepared_from).get(name) != trace.at(call.began).get(name)
            };
            !self.backtracks
                && trace.is_read(name)
                && self.descents.iter().any(|it| differs(&trace.calls[it.1]))
        };
        let shared = self
            .names
            .iter()
            .copied()
            .filter(|&it| !trace.is_local(it) && (comes_back(it) || is_prepared(it)));
        let (telling, counting) = self.moving.split_at(self.telling);
        let varying = |&it: &usize| Some(Name::from(it)).filter(|&it| self.varies(trace, it));
        let state: Vec<Name> = telling
            .iter()
            .filter_map(varying)
            .chain(shared)
            .chain(counting.iter().filter_map(varying))
            .collect();
        // With nothing else to go by, an argument that is changed in place will do.
        let in_place = || {
            trace
                .record
                .functions
                .get(self.function)
                .into_iter()
                .flat_map(|it| &it.parameters)
                .filter_map(varying)
                .collect()
        };
        if state.is_empty() { in_place() } else { state }
    }

    /// Whether a variable is a number that goes up or down by one with each call.
    pub fn counts_depth(&self, trace: &Trace, name: Name) -> bool {
        let is_number = |&(_, call): &(usize, usize)| {
            trace.at(trace.calls[call].began).get(name).is_some_and(|it| it.whole().is_some())
        };
        let growths = self.growths(trace, name).filter(|_| self.descents.iter().all(is_number));
        growths.is_some_and(|all| all[0].abs() == 1 && all.iter().all(|&it| it == all[0]))
    }

    /// How much a number or a length changes in each descent.
    fn growths(&self, trace: &Trace, name: Name) -> Option<Vec<i32>> {
        let size = |call: usize| trace.at(trace.calls[call].began).size_of(name);
        let growths = self.descents.iter().map(|&(above, call)| Some(size(call)? - size(above)?));
        growths.collect::<Option<Vec<_>>>().filter(|growths| !growths.is_empty())
    }

    fn find_path(&self, trace: &Trace) -> Option<Name> {
        let &(_, first) = self.descents.first()?;
        let is_extended = |name: Name, &(above, call): &(usize, usize)| {
            let [old, new] = [above, call].map(|it| trace.at(trace.calls[it].began));
            let (old, new) = (old.items(old.get(name)?)?, new.items(new.get(name)?)?);
            Some(new.starts_with(&old))
        };
        // Results grow too, but they stay as calls return.
        let comes_back = |name: Name| {
            let then = trace.at(trace.calls[first].began);
            let is_its = |place: Option<Word>| place == then.get(name);
            let mut pushes = trace.writes.iter().filter(|it| is_its(it.place.object())).peekable();
            pushes.peek().is_none()
                || pushes.any(|write| write.restores)
                || self.descents.iter().any(|&(_, call)| {
                    let in_pass = trace.calls[call].pass.is_some();
                    in_pass && trace.preparations(call).any(|it| is_its(it.place.object()))
                })
        };
        let is_path = |&name: &Name| {
            let then = trace.at(trace.calls[first].began);
            then.get(name).is_some_and(|it| then.shape(it) != Some(Shape::Set))
                && self.growths(trace, name).is_some_and(|all| all.iter().any(|&it| it > 0))
                && comes_back(name)
                && self.descents.iter().all(|it| is_extended(name, it) == Some(true))
        };
        self.names.iter().copied().find(is_path)
    }

    fn find_progress(&self, trace: &Trace) -> Vec<Name> {
        // Along one chain of vertices that are numbered in order, a `parent` keeps step by chance.
        let value = |name: Name, call: usize| trace.at(trace.calls[call].began).get(name);
        let is_inherited = |name: Name| {
            let parameters = trace.record.functions[self.function].parameters.iter();
            parameters.map(|&it| Name::from(it)).filter(|&it| it != name).any(|other| {
                self.descents.iter().all(|&(above, call)| value(name, call) == value(other, above))
            })
        };
        let keeps_step = |name| {
            let growths = self.growths(trace, name);
            growths.is_some_and(|all| all[0] != 0 && all.iter().all(|&it| it == all[0]))
        };
        self.names
            .iter()
            .copied()
            .filter(|&name| trace.is_tested(name) && keeps_step(name) && !is_inherited(name))
            .collect()
    }

    fn find_moving(&mut self, trace: &Trace) {
        let argument = |it: usize, call: usize| trace.at(trace.calls[call].began).get(it.into());
        let parameters = trace.record.functions[self.function].parameters.iter().copied();
        let moves = |&it: &usize| {
            self.descents.iter().any(|&(above, call)| argument(it, above) != argument(it, call))
        };
        let tells = |&it: &usize| {
            let growths = self.growths(trace, it.into());
            growths.is_none_or(|all| all[0] == 0 || all.iter().any(|&it| it != all[0]))
        };
        let (telling, counting): (Vec<_>, Vec<_>) = parameters.filter(moves).partition(tells);
        (self.telling, self.moving) = (telling.len(), [telling, counting].concat());
    }

    fn find_revisits(&self, trace: &Trace, calls: &[usize]) -> bool {
        const MOST_COMPARED: usize = 2000;
        let going_on = calls.iter().filter(|&&it| trace.calls[it].has_tried).take(MOST_COMPARED);
        let repeats = |parameters: &[usize]| {
            let mut seen = FxHashSet::default();
            going_on.clone().any(|&call| {
                let then = trace.at(trace.calls[call].began);
                let position: Vec<_> = parameters.iter().map(|&it| then.get(it.into())).collect();
                !seen.insert((trace.calls[call].root, position))
            })
        };
        match self.cell {
            Some(Coordinates::Apart(row, column)) => repeats(&[row, column]),
            Some(Coordinates::Paired(cell)) => repeats(&[cell]),
            // The two ends of a range each come again as it is halved, though the range does not.
            None if trace.passes.is_empty() && self.progress.is_empty() => repeats(&self.moving),
            None => self.moving.chunks(1).all(repeats),
        }
    }

    /// A look-up, as in a binary search, goes one way or the other, but never both and keeps no path.
    pub fn weighs_alternatives(&self) -> bool {
        self.forks || self.branches && self.path.is_some()
    }

    /// Whether calls stand for choices that combine, and not for the parts of a structure.
    pub fn is_choosing(&self) -> bool {
        self.backtracks || self.revisits && !self.progress.is_empty()
    }

    /// Two numbers that each move by a step or a knight's jump.
    fn find_cell(&self, trace: &Trace) -> Option<Coordinates> {
        let apart =
            self.moving[..self.telling].windows(2).map(|it| Coordinates::Apart(it[0], it[1]));
        let is_step = |found: Coordinates, &(above, call): &(usize, usize)| {
            let (from, to) = (found.of(trace, above)?, found.of(trace, call)?);
            // Calls that all go on to the same cell fill a grid in order, and do not walk on it.
            let next = trace.calls[call].end;
            let is_sibling =
                trace.calls.get(next).is_some_and(|it| it.parent == trace.calls[call].parent);
            let is_own_way = !is_sibling || found.of(trace, next) != Some(to);
            Some(
                is_own_way
                    && from != to
                    && from.0.abs_diff(to.0) <= 2
                    && from.1.abs_diff(to.1) <= 2,
            )
        };
        let mut all = apart.chain(self.moving.iter().map(|&it| Coordinates::Paired(it)));
        all.find(|&found| self.descents.iter().all(|it| is_step(found, it) == Some(true)))
    }

    /// Whether its calls go from node to node of a linked structure.
    pub fn follows_links(&self, trace: &Trace) -> bool {
        self.descents.first().is_some_and(|&(above, _)| {
            let then = trace.at(trace.calls[above].began);
            self.moving
                .iter()
                .filter_map(|&it| then.get(it.into()))
                .any(|it| then.node(it).is_some())
        })
    }

    pub fn walks_a_grid(&self) -> bool {
        self.cell.is_some()
    }

    /// Where a call stands, if the program walks on a grid.
    pub fn cell(&self, trace: &Trace, call: usize) -> Option<Cell> {
        self.cell.filter(|_| trace.calls[call].function == self.function)?.of(trace, call)
    }

    /// Whether a test names the parameters that say where a call stands.
    pub fn tests_cell(&self, trace: &Trace, site: usize) -> bool {
        let Some(Coordinates::Apart(first, _) | Coordinates::Paired(first)) = self.cell else {
            return false;
        };
        trace.site(site).reads.contains(&trace.record.variables[first].name)
    }

    /// Whether a value only says where a call is: one of its arguments, or its cell.
    pub fn is_position(&self, trace: &Trace, call: usize, word: Word) -> bool {
        let value = trace.at(trace.calls[call].began).value(word);
        let is_plain = !matches!(value, Value::List(_));
        is_plain && trace.arguments(call).any(|it| it == word)
            || self.cell(trace, call).is_some_and(|cell| value == cell.into())
    }
}

impl Coordinates {
    fn of(self, trace: &Trace, call: usize) -> Option<Cell> {
        let then = trace.at(trace.calls[call].began);
        let (row, column) = match self {
            Self::Apart(row, column) => (then.get(row.into())?, then.get(column.into())?),
            Self::Paired(pair) => match then.slots(then.get(pair.into())?)[..] {
                [(_, row), (_, column)] => (row, column),
                _ => return None,
            },
        };
        Some((row.whole()?, column.whole()?))
    }
}
