//! What a program did, indexed for queries: its calls, its loops' passes and its writes.

mod builder;
mod go_betweens;
mod memory;
mod snapshot;

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashSet;

pub use self::builder::TraceBuilder;
use self::memory::Memory;
pub use self::memory::{NEVER, Time};
pub use self::snapshot::{Name, Snapshot, number_from};
use super::record::{Record, Site, Word};

#[derive(Default)]
pub struct Trace {
    pub record: Rc<Record>,
    pub memory: Memory,
    /// Calls, passes and writes are each sorted by their start time.
    pub calls: Vec<Call>,
    pub passes: Vec<Pass>,
    pub writes: Vec<Write>,
    /// Each time that a test was made, in order.
    pub evaluations: Vec<Evaluation>,
    /// The values that the evaluations compared.
    pub terms: Vec<Word>,
    pub yields: Vec<(Occurrence, Word, bool)>,
    /// Each print, with its range in `output`.
    pub prints: Vec<(Occurrence, Range<usize>)>,
    pub output: String,
    /// The sites that have at some time written the value that was already there.
    pub idle_sites: FxHashSet<usize>,
    /// Each time that a slot was given a value, even the one that it had.
    pub puts: Vec<Put>,
}

pub struct Put {
    pub time: Time,
    pub site: usize,
    pub place: Place,
    pub value: Word,
}

/// One time that a test was made.
pub struct Evaluation {
    pub time: Time,
    pub call: usize,
    /// The pass that was under way, over a candidate or not.
    pub pass: Option<usize>,
    pub test: Test,
    /// The last part of the test to be evaluated. For a test with no parts, that is the test.
    pub last_part: Test,
    /// Where that part's values start in `terms`.
    pub first_term: usize,
}

/// A test that was made, and how it came out.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Test {
    pub site: usize,
    pub held: bool,
}

pub struct Call {
    pub function: usize,
    pub parent: Option<usize>,
    /// The outermost call that it is in.
    pub root: usize,
    pub site: usize,
    /// The caller's pass that made it.
    pub pass: Option<usize>,
    pub began: Time,
    pub ended: Time,
    /// The start of the writes that set up this call: the end of the previous sibling, or else the
    /// start of its pass or its caller.
    pub prepared_from: Time,
    /// The index after its last descendant.
    pub end: usize,
    /// Whether it has tried a candidate or made a call.
    pub has_tried: bool,
    /// Its own first test, if that comes before anything that it tries.
    pub first_test: Option<Test>,
    /// The site of the latest of its loops to end, even with no pass.
    pub last_loop: Option<usize>,
    pub exit: Option<Occurrence>,
    /// `None` if it is still open, or raised an exception.
    pub returned: Option<Word>,
    pub is_recalled: bool,
}

pub struct Pass {
    pub call: usize,
    pub site: usize,
    pub began: Time,
    pub ended: Time,
    /// Whether this pass tries a candidate. That is so if its loop has no other logged loop inside
    /// it.
    pub is_candidate: bool,
    /// How many calls it has made.
    pub calls: u32,
    pub last_test: Option<Test>,
    /// How many evaluations the trace had when it ended, if it did.
    evaluations_end: Option<u32>,
}

/// When and where something happened.
#[derive(Clone, Copy)]
pub struct Occurrence {
    pub time: Time,
    pub site: usize,
    pub line: u32,
    /// `None` outside the search.
    pub call: Option<usize>,
    /// The pass over a candidate that was under way.
    pub pass: Option<usize>,
    /// The latest test of that pass, or else of that call.
    pub test: Option<Test>,
    /// The site of the first test that held since the pass or the call began, or since its latest
    /// inner call returned.
    pub guard: Option<usize>,
}

/// What a write changes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    Variable(usize),
    /// An object's index, key, field or member.
    Slot(Word, Word),
    /// How long a list is.
    Length(Word),
}

/// A change that a search made.
pub struct Write {
    pub at: Occurrence,
    pub call: usize,
    pub place: Place,
    pub before: Option<Word>,
    pub after: Option<Word>,
    /// What it added to a list or a set.
    pub added: Option<Word>,
    /// When its place got its old value back.
    pub restored: Time,
    /// Whether it gave its place an earlier value back.
    pub restores: bool,
}

impl Place {
    /// A key that is the same for all the places of one object.
    pub fn whole(self) -> Self {
        self.object().map_or(self, Self::Length)
    }

    pub fn object(self) -> Option<Word> {
        match self {
            Self::Variable(_) => None,
            Self::Slot(object, _) | Self::Length(object) => Some(object),
        }
    }
}

impl Trace {
    pub fn at(&self, time: Time) -> Snapshot<'_> {
        Snapshot { record: &self.record, memory: &self.memory, time }
    }

    pub fn site(&self, site: usize) -> &Site {
        &self.record.sites[site]
    }

    pub fn roots(&self) -> impl Iterator<Item = usize> {
        self.siblings(0..self.calls.len())
    }

    pub fn children(&self, call: usize) -> impl Iterator<Item = usize> {
        self.siblings(call + 1..self.calls[call].end)
    }

    fn siblings(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let end = range.end;
        let within = move |call: usize| Some(call).filter(|&call| call < end);
        std::iter::successors(within(range.start), move |&call| within(self.calls[call].end))
    }

    /// A call, followed by its callers from the innermost out.
    pub fn ancestors(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |&call| self.calls[call].parent)
    }

    /// The index of the first call to begin at a time or later, which may be one past the last.
    pub fn first_call_from(&self, time: Time) -> usize {
        self.calls.partition_point(|call| call.began < time)
    }

    /// The writes after `from` and before `to`.
    pub fn writes_between(&self, from: Time, to: Time) -> impl Iterator<Item = &Write> {
        let first = self.writes.partition_point(|write| write.at.time <= from);
        self.writes[first..].iter().take_while(move |write| write.at.time < to)
    }

    /// The writes that a caller made to set up this call, and that are still in effect when it
    /// starts.
    pub fn preparations(&self, call: usize) -> impl Iterator<Item = &Write> {
        let Call { prepared_from, began, .. } = self.calls[call];
        self.writes_between(prepared_from, began)
            .filter(move |it| !it.restores && it.restored > began && !self.is_own(it.place))
    }

    /// Whether the call that made a change is the one that takes it back.
    pub fn is_undone_by_its_call(&self, write: &Write) -> bool {
        write.restored != NEVER
            && self
                .writes_between(write.restored - 1, write.restored + 1)
                .any(|it| it.call == write.call)
    }

    /// Whether a list got its old length back after a write, but not its old items.
    pub fn is_misrestored(&self, write: &Write) -> bool {
        let Place::Length(list) = write.place else { return false };
        write.restored != NEVER
            && self.at(write.at.time - 1).slots(list) != self.at(write.restored).slots(list)
    }

    /// The slots that a caller set for this call.
    pub fn puts_for(&self, call: usize) -> &[Put] {
        let Call { prepared_from, began, .. } = self.calls[call];
        between(&self.puts, |it| it.time, prepared_from, began)
    }

    pub fn evaluations_between(&self, from: Time, to: Time) -> &[Evaluation] {
        between(&self.evaluations, |it| it.time, from, to)
    }

    /// The last evaluation in a pass or in its calls.
    pub fn last_evaluation_of(&self, pass: usize) -> Option<&Evaluation> {
        let Pass { began, evaluations_end, .. } = self.passes[pass];
        let end = evaluations_end.map_or(self.evaluations.len(), |end| end as usize);
        self.evaluations[..end].last().filter(|last| last.time > began)
    }

    /// Whether a test went the way that makes no call, where the other way makes one.
    pub fn stops_a_call(&self, test: Test) -> bool {
        let arms = self.site(test.site).branching.map(|it| it.taken_and_skipped(test.held));
        arms.is_some_and(|(taken, skipped)| taken.calls == 0 && skipped.calls > 0)
    }

    /// Whether a test stopped some of its function's calls, and left others possible.
    pub fn holds_a_call_back(&self, test: Test) -> bool {
        self.stops_a_call(test)
            && self.site(test.site).branching.is_some_and(|it| it.other_calls > 0)
    }

    /// Whether no call is made in the pass that something happened in, or else in its call.
    pub fn is_at_end(&self, at: &Occurrence) -> bool {
        match (at.pass, at.call) {
            (Some(pass), _) => self.passes[pass].calls == 0,
            (_, call) => call.is_some_and(|it| self.is_childless(it)),
        }
    }

    pub fn is_childless(&self, call: usize) -> bool {
        self.calls[call].end == call + 1
    }

    /// Whether a call returns one of the ways to say "nothing", or an empty collection.
    pub fn returns_nothing(&self, call: usize) -> bool {
        let Call { returned, ended, .. } = self.calls[call];
        returned
            .is_some_and(|it| self.record.is_blank(returned) || self.at(ended).size(it) == Some(0))
    }

    /// Whether a place is a variable that each call has for itself.
    pub fn is_own(&self, place: Place) -> bool {
        matches!(place, Place::Variable(it) if self.record.variables[it].function.is_some())
    }

    /// Whether a write changes something that was there before its search began.
    pub fn is_shared(&self, write: &Write) -> bool {
        let began = self.calls[self.calls[write.call].root].began;
        match write.place.object() {
            Some(object) => self.memory.object(object).is_some_and(|it| it.first_seen < began),
            None => !self.is_own(write.place),
        }
    }

    /// The expression for what a write changed, such as `board[1]`, and the variable that it starts
    /// with.
    pub fn locate(&self, write: &Write) -> Option<(Name, String)> {
        let (then, function) = (self.at(write.at.time), self.calls[write.call].function);
        let whole = |name: Name| Some((name, then.spell(name)));
        // An object may have several names. A name that the search reads is preferred.
        let path_to = |object| {
            let (read, unread): (Vec<_>, Vec<_>) =
                then.names(function).into_iter().partition(|&it| self.is_read(it));
            then.locate(&read, object).or_else(|| then.locate(&unread, object))
        };
        match write.place {
            Place::Variable(variable) => whole(variable.into()),
            Place::Length(list) => path_to(list),
            Place::Slot(object, key) => {
                let is_field = |it: &Name| {
                    it.field == Some(key) && then.get(it.variable.into()) == Some(object)
                };
                then.names(function)
                    .into_iter()
                    .find(is_field)
                    .map_or_else(|| path_to(object), whole)
            }
        }
    }

    /// The other variables whose value or length a write gives to `name`.
    pub fn sources(&self, write: &Write, name: Name) -> Vec<Name> {
        let (then, value) = (self.at(write.at.time), write.after.and_then(Word::whole));
        let mut names = then.names(self.calls[write.call].function);
        names.retain(|&other| other != name && value.is_some() && then.size_of(other) == value);
        names
    }

    /// Whether a name is one that each call has for itself.
    pub fn is_local(&self, name: Name) -> bool {
        name.field.is_none() && self.is_own(Place::Variable(name.variable))
    }

    /// Whether the search uses a name, other than by changing it or handing it down.
    pub fn is_read(&self, name: Name) -> bool {
        self.record.reads.iter().any(|read| read == self.at(0).last_word(name))
    }

    /// Whether the latest test before something happened read this name, and held.
    pub fn is_guarded_by(&self, at: &Occurrence, name: Name) -> bool {
        let word = self.at(0).last_word(name);
        at.test
            .is_some_and(|it| it.held && self.site(it.site).reads.iter().any(|read| read == word))
    }

    pub fn is_tested(&self, name: Name) -> bool {
        self.record
            .sites
            .iter()
            .flat_map(|site| &site.reads)
            .any(|it| it == self.at(0).last_word(name))
    }

    pub fn arguments(&self, call: usize) -> impl Iterator<Item = Word> {
        let Call { function, began, .. } = self.calls[call];
        let parameters = self.record.functions[function].parameters.iter();
        parameters.filter_map(move |&it| Some(self.memory.binding(it, began)?.1))
    }
}

/// The items after `from` and before `to`, of a list that is sorted by time.
pub fn between<T>(items: &[T], time: impl Fn(&T) -> Time, from: Time, to: Time) -> &[T] {
    let rest = &items[items.partition_point(|it| time(it) <= from)..];
    &rest[..rest.partition_point(|it| time(it) < to)]
}

/// The first few items, and a few more spread over the rest. Inference tests its guesses on these,
/// so that it takes the same time however long the run.
pub fn sample<T>(items: &[T]) -> impl Iterator<Item = &T> + Clone {
    const COUNT: usize = 40;
    let (first, rest) = items.split_at(items.len().min(COUNT));
    first.iter().chain(rest.iter().step_by(rest.len() / COUNT + 1))
}
