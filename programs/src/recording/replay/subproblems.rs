//! A program's subproblem is a function, its arguments, and the shared values that the search reads.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Node, Recording, Role};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::Snapshot;

/// Reading more values than this, over all calls, would hold up a frame.
const MAX_VALUES: usize = 1_000_000;
/// A longer chain of objects, such as a linked list, is not followed.
const MAX_NESTING: usize = 400;

impl Recording {
    /// A hash of each node's subproblem, unless the values are too many to read.
    pub(super) fn subproblem_hashes(&self) -> Option<Vec<u64>> {
        let mut values_left = MAX_VALUES;
        let nodes = self.call_tree.nodes.iter().enumerate();
        nodes.map(|(index, node)| self.subproblem_hash(index, node, &mut values_left)).collect()
    }

    fn subproblem_hash(&self, index: usize, node: &Node, values_left: &mut usize) -> Option<u64> {
        // A node that is no finished call is the same as no other.
        let (Role::Call(call), Some(totals)) = (node.role, node.totals) else {
            return Some(index as u64);
        };
        let (trace, function) = (&self.trace, self.trace.calls[call].function);
        let then = trace.at(trace.calls[call].began);
        let parameters = &trace.record.functions[function].parameters;
        let mut reader = Reader { then, values_left, open: Vec::new() };
        // The record cannot see everything, such as a random number, so the subtrees' sizes must agree too.
        let mut hasher = DefaultHasher::new();
        (function, totals.calls, totals.rejects).hash(&mut hasher);
        for name in then.names(function) {
            let is_input = if trace.is_local(name) {
                parameters.contains(&name.variable)
            } else {
                trace.is_read(name)
            };
            if let Some(value) = then.get(name).filter(|_| is_input) {
                (name.variable, name.field, reader.hash_of(value)?).hash(&mut hasher);
            }
        }
        Some(hasher.finish())
    }
}

/// Hashes values by what they hold, so that a copy of a list equals the list.
struct Reader<'a> {
    then: Snapshot<'a>,
    values_left: &'a mut usize,
    /// The objects that are being read, the outermost first.
    open: Vec<Word>,
}

impl Reader<'_> {
    fn hash_of(&mut self, word: Word) -> Option<u64> {
        *self.values_left = self.values_left.checked_sub(1)?;
        let mut hasher = DefaultHasher::new();
        match (self.then.shape(word), self.open.iter().position(|&outer| outer == word)) {
            (None, _) => self.then.value(word).hash(&mut hasher),
            // An object that holds itself is hashed as how far back the cycle goes.
            (_, Some(position)) => (self.open.len() - position).hash(&mut hasher),
            _ if self.open.len() == MAX_NESTING => return None,
            (Some(shape), None) => {
                self.open.push(word);
                let mut slots = Vec::new();
                for (key, value) in self.then.slots(word) {
                    let is_keyed = matches!(shape, Shape::Map | Shape::Instance);
                    slots.push((
                        if is_keyed { self.hash_of(key)? } else { 0 },
                        self.hash_of(value)?,
                    ));
                }
                if matches!(shape, Shape::Set | Shape::Map) {
                    slots.sort_unstable();
                }
                self.open.pop();
                (shape as u8, slots).hash(&mut hasher);
            }
        }
        Some(hasher.finish())
    }
}
