//! Builds a [`Trace`] by applying a record's entries in order.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::go_betweens::go_betweens;
use super::memory::{Memory, Slot};
use super::{Call, Evaluation, NEVER, Occurrence, Pass, Place, Put, Test, Time, Trace, Write};
use crate::recording::record::{Entry, Record, Shape, Word};
use backtrack_viz::timeline::Deadline;

/// Recorders stop at a much smaller depth. This limit only guards against a forged record.
const MAX_DEPTH: usize = 1000;
/// How many changes to one place a single write can take back.
const LOOK_BACK: usize = 32;

pub struct TraceBuilder {
    trace: Trace,
    position: usize,
    time: Time,
    open: Vec<OpenCall>,
    /// For each function, whether its calls count as a part of their caller's.
    go_betweens: Vec<bool>,
    /// Each function's variables.
    locals: Vec<Vec<usize>>,
    /// A stack of the values that local variables had before each open call began.
    shadowed: Vec<Option<Word>>,
    outer_loops: FxHashSet<usize>,
    /// For each place, the writes that are still in effect.
    in_effect: FxHashMap<Place, Vec<usize>>,
}

struct OpenCall {
    call: usize,
    pass: Option<usize>,
    test: Option<Test>,
    guard: Option<usize>,
    prepared_from: Time,
    /// The latest part of the test that is under way, and where its values start.
    part: Option<(Test, usize)>,
    /// The function of the go-between that it is in the middle of.
    go_between: Option<usize>,
}

impl TraceBuilder {
    pub fn new(record: Record) -> Self {
        let mut locals = vec![Vec::new(); record.functions.len()];
        for (index, variable) in record.variables.iter().enumerate() {
            if let Some(own) = variable.function.and_then(|it| locals.get_mut(it)) {
                own.push(index);
            }
        }
        let outer_loops = record.sites.iter().filter_map(|site| site.within).collect();
        let memory = Memory::new(record.variables.len());
        Self {
            go_betweens: go_betweens(&record),
            trace: Trace { record: Rc::new(record), memory, ..Trace::default() },
            position: 0,
            time: 0,
            open: Vec::new(),
            locals,
            shadowed: Vec::new(),
            outer_loops,
            in_effect: FxHashMap::default(),
        }
    }

    /// Plays on until the deadline, and returns whether the record is over.
    pub fn play(&mut self, is_late: Deadline) -> bool {
        let record = self.trace.record.clone();
        while let Some((site, entry)) = record.read(&mut self.position) {
            self.time += 1;
            self.apply(site, entry, &record);
            if self.time.is_multiple_of(1024) && is_late() {
                return false;
            }
        }
        true
    }

    pub fn finish(mut self) -> Trace {
        for open in &self.open {
            self.trace.calls[open.call].end = self.trace.calls.len();
        }
        self.trace
    }

    fn apply(&mut self, site: usize, entry: Entry, record: &Record) {
        let (at, memory) = (self.occurrence(site), &self.trace.memory);
        let word = |word| Some(memory.canonical(word));
        match entry {
            Entry::Fill { object, shape, words } => {
                if let Some(before) = self.trace.memory.fill(at.time, object, shape, words) {
                    self.note_refill(at, Word::of_object(object), &before);
                }
            }
            Entry::Push { object, value } => self.resize(at, object, word(value)),
            Entry::Pop { object } => self.resize(at, object, None),
            Entry::Put { object, key, value } => {
                self.put(at, object, memory.canonical(key), word(value));
            }
            Entry::Drop { object, key } => self.put(at, object, memory.canonical(key), None),
            Entry::Bind { variable, value } => {
                let (before, after) = (memory.now(variable), word(value));
                self.trace.memory.bind(at.time, variable, after);
                self.note(at, Place::Variable(variable), before, after, None);
            }
            Entry::Print { text, line } => {
                let start = self.trace.output.len();
                self.trace.output += record.text(text).unwrap_or_default();
                self.trace.prints.push((Occurrence { line, ..at }, start..self.trace.output.len()));
            }
            Entry::Call { function, arguments } if self.open.len() < MAX_DEPTH => {
                match self.open.last_mut().filter(|it| it.go_between.is_none()) {
                    Some(caller) if self.go_betweens[function] => {
                        caller.go_between = Some(function)
                    }
                    _ => self.enter(at, function),
                }
                self.shadow_locals(function);
                self.bind_all(&record.functions[function].parameters, arguments);
            }
            Entry::Call { .. } => self.position = usize::MAX,
            Entry::Return { value, is_recalled } => {
                let returned = value.and_then(word);
                match self.open.last_mut().and_then(|it| it.go_between.take()) {
                    Some(function) => self.restore_locals(function),
                    None => self.leave(at, returned, is_recalled),
                }
            }
            Entry::Pass { values } => {
                self.end_pass();
                self.begin_pass(site);
                self.bind_all(&record.sites[site].binds, values);
            }
            Entry::Done => {
                at.call.into_iter().for_each(|it| self.trace.calls[it].last_loop = Some(site));
                self.end_pass();
            }
            Entry::Test { held, terms } => self.note_test(Test { site, held }, terms),
            Entry::Yield { value, is_innermost } if at.call.is_some() => {
                self.trace.yields.push((at, memory.canonical(value), is_innermost));
            }
            Entry::Yield { .. } => {}
        }
    }

    fn occurrence(&self, site: usize) -> Occurrence {
        let open = self.open.last();
        Occurrence {
            time: self.time,
            site,
            line: self.trace.site(site).line,
            call: open.map(|it| it.call),
            pass: open.and_then(|it| it.pass).filter(|&it| self.trace.passes[it].is_candidate),
            test: open.and_then(|it| it.test),
            guard: open.and_then(|it| it.guard),
        }
    }

    fn note_test(&mut self, test: Test, terms: &[i32]) {
        let Some(open) = self.open.last_mut() else { return };
        let own = (test, self.trace.terms.len());
        self.trace.terms.extend(terms.iter().map(|&it| Word(it)));
        if self.trace.site(test.site).part.is_some() {
            open.part = Some(own);
            return;
        }
        // A test's parts have later sites than it has. An earlier one is of a test around this one.
        let (last_part, first_term) = open.part.take_if(|it| it.0.site > test.site).unwrap_or(own);
        let (time, call, pass) = (self.time, open.call, open.pass);
        self.trace.evaluations.push(Evaluation { time, call, pass, test, last_part, first_term });
        open.test = Some(test);
        open.guard = open.guard.or(test.held.then_some(test.site));
        let call = &mut self.trace.calls[call];
        call.first_test = call.first_test.or(open.test.filter(|_| !call.has_tried));
    }

    /// Gives a new call its own variables, and keeps those of the call that it hides.
    fn shadow_locals(&mut self, function: usize) {
        let memory = &mut self.trace.memory;
        for &variable in &self.locals[function] {
            self.shadowed.push(memory.now(variable));
            if memory.now(variable).is_some() {
                memory.bind(self.time, variable, None);
            }
        }
    }

    fn restore_locals(&mut self, function: usize) {
        for &variable in self.locals[function].iter().rev() {
            self.trace.memory.bind(self.time, variable, self.shadowed.pop().flatten());
        }
    }

    fn bind_all(&mut self, variables: &[usize], values: &[i32]) {
        for (&variable, &value) in variables.iter().zip(values) {
            let value = self.trace.memory.canonical(Word(value));
            self.trace.memory.bind(self.time, variable, Some(value));
        }
    }

    fn enter(&mut self, at: Occurrence, function: usize) {
        let Trace { calls, passes, .. } = &mut self.trace;
        let index = calls.len();
        at.call.into_iter().for_each(|caller| calls[caller].has_tried = true);
        at.pass.into_iter().for_each(|pass| passes[pass].calls += 1);
        calls.push(Call {
            function,
            parent: at.call,
            root: self.open.first().map_or(index, |root| root.call),
            site: at.site,
            pass: at.pass,
            began: at.time,
            ended: NEVER,
            prepared_from: self.open.last().map_or(at.time, |caller| caller.prepared_from),
            end: index + 1,
            has_tried: false,
            first_test: None,
            last_loop: None,
            exit: None,
            returned: None,
            is_recalled: false,
        });
        let prepared_from = at.time;
        self.open.push(OpenCall {
            call: index,
            pass: None,
            test: None,
            guard: None,
            prepared_from,
            part: None,
            go_between: None,
        });
    }

    fn leave(&mut self, at: Occurrence, returned: Option<Word>, is_recalled: bool) {
        self.end_pass();
        let Some(open) = self.open.pop() else { return };
        let calls = &mut self.trace.calls;
        let end = calls.len();
        let call = &mut calls[open.call];
        *call = Call { ended: at.time, end, exit: Some(at), returned, is_recalled, ..*call };
        let function = call.function;
        self.restore_locals(function);
        if let Some(caller) = self.open.last_mut() {
            (caller.prepared_from, caller.test, caller.guard) = (at.time, None, None);
        }
    }

    fn begin_pass(&mut self, site: usize) {
        let Some(open) = self.open.last_mut() else { return };
        let is_candidate = !self.outer_loops.contains(&site);
        self.trace.calls[open.call].has_tried |= is_candidate;
        (open.pass, open.test, open.guard) = (Some(self.trace.passes.len()), None, None);
        open.prepared_from = self.time;
        self.trace.passes.push(Pass {
            call: open.call,
            site,
            began: self.time,
            ended: NEVER,
            is_candidate,
            calls: 0,
            last_test: None,
            evaluations_end: None,
        });
    }

    fn end_pass(&mut self) {
        let Some(open) = self.open.last_mut() else { return };
        let Some(pass) = open.pass.take().map(|pass| &mut self.trace.passes[pass]) else { return };
        (pass.ended, pass.last_test) = (self.time, open.test.take());
        pass.evaluations_end = Some(self.trace.evaluations.len() as u32);
        (open.guard, open.prepared_from) = (None, self.time);
    }

    /// Adds an item or a member, or with `None` takes a list's last item away.
    fn resize(&mut self, at: Occurrence, object: usize, item: Option<Word>) {
        let word = Word::of_object(object);
        let Some(known) = self.trace.memory.object(word) else { return };
        let length = known.slots.len() as i32;
        if let Some(member) = item.filter(|_| known.is_keyed()) {
            return self.put(at, object, member, item);
        }
        let (index, now) =
            if item.is_some() { (length, length + 1) } else { (length - 1, length - 1) };
        self.trace.memory.put(at.time, object, Word::of_whole(index), item);
        let [before, after] = [length, now].map(|it| Some(Word::of_whole(it)));
        self.note(at, Place::Length(word), before, after, item);
    }

    fn put(&mut self, at: Occurrence, object: usize, key: Word, value: Option<Word>) {
        let before = self.trace.memory.put(at.time, object, key, value);
        self.note_slot(at, Word::of_object(object), key, before, value);
    }

    /// Compares an object with its contents before a `Fill`, and notes the differences as writes.
    fn note_refill(&mut self, at: Occurrence, word: Word, before: &[Slot]) {
        let Some(object) = self.trace.memory.object(word) else { return };
        let (after, is_keyed) = (object.slots.clone(), object.is_keyed());
        if !is_keyed && before.len() != after.len() {
            let differs =
                |(index, new): &(usize, &Slot)| before.get(*index).map(|it| it.1) != Some(new.1);
            let added = after.iter().enumerate().find(differs).map(|(_, new)| new.1);
            let [old, new] = [before.len(), after.len()].map(|it| Some(Word::of_whole(it as i32)));
            let added = added.filter(|_| after.len() == before.len() + 1);
            return self.note(at, Place::Length(word), old, new, added);
        }
        let keyed = |slots: &[Slot]| -> Vec<Slot> {
            let key = |index, own| if is_keyed { own } else { Word::of_whole(index as i32) };
            slots.iter().enumerate().map(|(index, it)| (key(index, it.0), it.1)).collect()
        };
        let mut old: FxHashMap<Word, Word> = keyed(before).into_iter().collect();
        for (key, value) in keyed(&after) {
            match old.remove(&key) {
                Some(same) if same == value => {}
                was => self.note_slot(at, word, key, was, Some(value)),
            }
        }
        old.into_iter().for_each(|(key, was)| self.note_slot(at, word, key, Some(was), None));
    }

    fn note_slot(
        &mut self,
        at: Occurrence,
        object: Word,
        key: Word,
        before: Option<Word>,
        after: Option<Word>,
    ) {
        let is_set = self.trace.memory.object(object).is_some_and(|it| it.shape == Shape::Set);
        self.note(at, Place::Slot(object, key), before, after, after.filter(|_| is_set));
    }

    /// Notes a write of the search, and which earlier ones it takes back.
    fn note(
        &mut self,
        at: Occurrence,
        place: Place,
        before: Option<Word>,
        after: Option<Word>,
        added: Option<Word>,
    ) {
        // What is reset between two searches, as for the next test case, starts a new history.
        if at.call.is_none() {
            self.in_effect.remove(&place);
        }
        // A write at site 0 was made by the language, as when a `defaultdict` adds a key.
        let Some(call) = at.call.filter(|_| at.site != 0) else { return };
        if let (Place::Slot(..), Some(value), None) = (place, after, added) {
            self.trace.puts.push(Put { time: at.time, site: at.site, place, value });
        }
        if before == after {
            self.trace.idle_sites.insert(at.site);
            return;
        }
        let mut restores = false;
        if !self.trace.is_own(place) {
            let Trace { writes, passes, record, .. } = &mut self.trace;
            let in_effect = self.in_effect.entry(place).or_default();
            // A mark may be cleared to a different blank value from its first, such as `False` for
            // `0`.
            let clears = added.is_none() && record.is_blank(after);
            // But a blank value that is written at the start of a new pass is that pass's choice.
            let fresh_pass = at.pass.filter(|&it| passes[it].calls == 0);
            let is_taken_back = |&earlier: &usize| {
                let earlier = &writes[earlier];
                earlier.before == after
                    || clears
                        && record.is_blank(earlier.before)
                        && (fresh_pass.is_none() || fresh_pass == earlier.at.pass)
            };
            match in_effect.iter().rev().take(LOOK_BACK).position(is_taken_back) {
                Some(back) => {
                    let taken_back = in_effect.drain(in_effect.len() - 1 - back..);
                    taken_back.for_each(|earlier| writes[earlier].restored = at.time);
                    restores = true;
                }
                None => in_effect.push(writes.len()),
            }
        }
        let restored = NEVER;
        self.trace.writes.push(Write { at, call, place, before, after, added, restored, restores });
    }
}
