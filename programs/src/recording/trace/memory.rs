//! Every variable and object of a program, as it was at any time.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::recording::record::{Shape, Word};

/// The number of an entry in the log. The state at a time includes that entry.
pub type Time = u32;
pub const NEVER: Time = Time::MAX;

/// A key and its value. In a set, both are the member. In a list, the key is unused.
pub type Slot = (Word, Word);

/// An object gets a checkpoint copy after this many changes, or after as many as it has slots.
/// Reading an old state is then quick, and memory grows only with the number of changes.
const CHANGES_PER_COPY: usize = 24;

#[derive(Clone, Copy)]
enum Change {
    Set(u32, Slot),
    Remove(u32),
}

#[derive(Default)]
pub struct Object {
    pub shape: Shape,
    /// When it was first seen.
    pub first_seen: Time,
    pub slots: Vec<Slot>,
    /// Checkpoints: a time, the number of changes by then, and the slots. It is empty until the
    /// object changes.
    copies: Vec<(Time, usize, Vec<Slot>)>,
    changes: Vec<(Time, Change)>,
    /// Its length from each time on at which that changed.
    lengths: Vec<(Time, usize)>,
    is_known: bool,
}

impl Change {
    fn apply(self, slots: &mut Vec<Slot>) {
        match self {
            Self::Set(index, slot) if index as usize == slots.len() => slots.push(slot),
            Self::Set(index, slot) => slots[index as usize] = slot,
            Self::Remove(index) => _ = slots.remove(index as usize),
        }
    }
}

impl Object {
    pub fn is_keyed(&self) -> bool {
        !matches!(self.shape, Shape::List | Shape::Tuple)
    }

    pub fn slots_at(&self, time: Time) -> Vec<Slot> {
        let copy = self.copies.partition_point(|copy| copy.0 <= time).saturating_sub(1);
        let Some((_, made, slots)) = self.copies.get(copy) else { return self.slots.clone() };
        let mut slots = slots.clone();
        let later = self.changes[*made..].iter().take_while(|change| change.0 <= time);
        later.for_each(|change| change.1.apply(&mut slots));
        slots
    }

    /// Quicker than counting `slots_at`, which copies them.
    pub fn len_at(&self, time: Time) -> usize {
        let latest = self.lengths.partition_point(|it| it.0 <= time).saturating_sub(1);
        self.lengths.get(latest).map_or(self.slots.len(), |it| it.1)
    }

    fn note_length(&mut self, time: Time) {
        if self.lengths.last().is_none_or(|it| it.1 != self.slots.len()) {
            self.lengths.push((time, self.slots.len()));
        }
    }

    /// Whether it changed after `from`, up to `to`.
    pub fn changes_between(&self, from: Time, to: Time) -> bool {
        let change = self.changes.get(self.changes.partition_point(|change| change.0 <= from));
        let copy = self.copies.get(self.copies.partition_point(|copy| copy.0 <= from).max(1));
        change.is_some_and(|it| it.0 <= to) || copy.is_some_and(|it| it.0 <= to)
    }

    fn copy(&mut self, time: Time) {
        self.copies.push((time, self.changes.len(), self.slots.clone()));
        self.note_length(time);
    }

    fn change(&mut self, time: Time, change: Change) {
        if self.copies.is_empty() {
            self.copy(self.first_seen);
        }
        change.apply(&mut self.slots);
        self.changes.push((time, change));
        self.note_length(time);
        let since = self.changes.len() - self.copies.last().map_or(0, |copy| copy.1);
        if since >= CHANGES_PER_COPY.max(self.slots.len()) {
            self.copy(time);
        }
    }
}

#[derive(Default)]
pub struct Memory {
    /// Each variable's history. A search function's variable holds the value in its innermost open
    /// call.
    variables: Vec<Vec<(Time, Option<Word>)>>,
    objects: Vec<Object>,
    /// Every key that an object has had, so that adding a new key to a large memo needs no linear
    /// search.
    keys: FxHashSet<(usize, Word)>,
    /// Equal tuples become one word, so that they can be compared as keys.
    tuples: FxHashMap<Vec<Slot>, Word>,
    aliases: FxHashMap<Word, Word>,
}

impl Memory {
    pub fn new(variables: usize) -> Self {
        Self { variables: vec![Vec::new(); variables], ..Self::default() }
    }

    /// The one word for all values that are equal tuples.
    pub fn canonical(&self, word: Word) -> Word {
        word.object().and_then(|_| self.aliases.get(&word).copied()).unwrap_or(word)
    }

    pub fn object(&self, word: Word) -> Option<&Object> {
        self.objects.get(word.object()?).filter(|object| object.is_known)
    }

    pub fn now(&self, variable: usize) -> Option<Word> {
        self.variables[variable].last()?.1
    }

    /// A variable's value at a time, and when it was set to that.
    pub fn binding(&self, variable: usize, time: Time) -> Option<(Time, Word)> {
        let history = &self.variables[variable];
        let &(since, word) = history[..history.partition_point(|it| it.0 <= time)].last()?;
        Some((since, word?))
    }

    pub fn bind(&mut self, time: Time, variable: usize, word: Option<Word>) {
        self.variables[variable].push((time, word));
    }

    /// Sets all that an object holds. Returns what it held before, if it was known.
    pub fn fill(
        &mut self,
        time: Time,
        number: usize,
        shape: Shape,
        words: &[i32],
    ) -> Option<Vec<Slot>> {
        let word = |&raw: &i32| self.canonical(Word(raw));
        let slots: Vec<Slot> = match shape {
            Shape::Map | Shape::Instance => {
                words.chunks_exact(2).map(|pair| (word(&pair[0]), word(&pair[1]))).collect()
            }
            _ => words.iter().map(|it| (word(it), word(it))).collect(),
        };
        if shape == Shape::Tuple {
            let own = Word::of_object(number);
            let first = *self.tuples.entry(slots.clone()).or_insert(own);
            if first != own {
                self.aliases.insert(own, first);
                return None;
            }
        }
        if self.objects.len() <= number {
            self.objects.resize_with(number + 1, Object::default);
        }
        let object = &mut self.objects[number];
        if !object.is_known {
            *object = Object { shape, first_seen: time, is_known: true, ..Object::default() };
        } else if object.copies.is_empty() {
            object.copy(object.first_seen);
        }
        if object.is_keyed() {
            self.keys.extend(slots.iter().map(|slot| (number, slot.0)));
        }
        let before = std::mem::replace(&mut object.slots, slots);
        (object.first_seen < time).then(|| {
            object.copy(time);
            before
        })
    }

    /// Sets a key, or with `None` removes it. A list's key may be its length. Returns the old value.
    pub fn put(
        &mut self,
        time: Time,
        number: usize,
        key: Word,
        value: Option<Word>,
    ) -> Option<Word> {
        let object = self.objects.get_mut(number)?;
        let length = object.slots.len();
        let index = if !object.is_keyed() {
            usize::try_from(key.whole()?).ok().filter(|&index| index <= length)?
        } else if self.keys.insert((number, key)) {
            length
        } else {
            object.slots.iter().rposition(|slot| slot.0 == key).unwrap_or(length)
        };
        let before = object.slots.get(index).map(|slot| slot.1);
        if before != value {
            let index = index as u32;
            let set = |value| Change::Set(index, (key, value));
            object.change(time, value.map_or(Change::Remove(index), set));
        }
        before
    }
}
