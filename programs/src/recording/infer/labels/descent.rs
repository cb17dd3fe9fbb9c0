//! The ways in which one call shows what was chosen for it.

use super::passes::{loop_values, span};
use crate::recording::infer::arithmetic::Branch;
use crate::recording::infer::{Cell, Habits, Outlet, Results};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{NEVER, Name, Place, Snapshot, Trace, Write};
use backtrack_viz::search::Value;

pub type Sign = fn(&Descent) -> Option<Value>;

/// A call, with the one that made it.
#[derive(Clone, Copy)]
pub struct Descent<'a> {
    pub trace: &'a Trace,
    pub habits: &'a Habits,
    pub results: &'a Results,
    pub call: usize,
}

impl<'a> Descent<'a> {
    pub fn then(&self) -> Snapshot<'a> {
        self.trace.at(self.trace.calls[self.call].began)
    }

    /// The caller's next call, unless the same pass makes it.
    pub fn next_sibling(&self) -> Option<Self> {
        let own = &self.trace.calls[self.call];
        let next = self.trace.calls.get(own.end)?;
        (next.parent == own.parent && (own.pass.is_none() || next.pass != own.pass))
            .then_some(Self { call: own.end, ..*self })
    }

    pub fn cell(&self) -> Option<Value> {
        self.habits.cell(self.trace, self.call).map(Value::from)
    }

    pub fn whereabouts(&self) -> Option<Value> {
        self.cell().or_else(|| self.arguments())
    }

    fn loop_value(&self) -> Option<Value> {
        let pass = self.trace.calls[self.call].pass?;
        loop_values(self.trace, pass, span(self.trace, pass, Some(self.call)))
    }

    pub fn puts(&self) -> impl Iterator<Item = &'a Write> {
        let is_put = |it: &&Write| matches!(it.place, Place::Slot(..)) && it.added.is_none();
        self.trace.preparations(self.call).filter(is_put)
    }

    /// A name's value in the caller as it prepared this call, and in the call.
    fn items(&self, name: Name) -> Option<(Vec<Value>, Vec<Value>, Word)> {
        let call = &self.trace.calls[self.call];
        let [old, new] =
            [self.trace.calls[call.parent?].began, call.began].map(|it| self.trace.at(it));
        let word = new.get(name)?;
        Some((old.items(old.get(name)?)?, new.items(word)?, word))
    }

    /// Several letters are one piece of text, and several items one list.
    fn piece(&self, items: &[Value], whole: Word) -> Option<Value> {
        match items {
            [] => None,
            _ if self.trace.record.text(whole).is_some() => {
                Some(items.iter().map(Value::to_string).collect::<String>().as_str().into())
            }
            [only] => Some(only.clone()),
            _ => Some(items.to_vec().into()),
        }
    }

    /// What the path has gained, where each call has a path of its own.
    pub fn extension(&self) -> Option<Value> {
        let name = self.habits.path?;
        let (old, new, word) = self.items(name)?;
        let is_changed_in_place =
            self.trace.at(self.trace.calls[self.call].prepared_from).get(name) == Some(word)
                && word.object().is_some();
        self.piece(new.strip_prefix(&old[..]).filter(|_| !is_changed_in_place)?, word)
    }

    /// What the caller appended to a list, and above all to the path.
    pub fn pushed(&self) -> Option<Value> {
        let then = self.trace.at(self.trace.calls[self.call].began);
        let path = self.habits.path.and_then(|name| then.get(name));
        let pushes = self
            .trace
            .preparations(self.call)
            .filter(|it| matches!(it.place, Place::Length(list) if !self.results.is_store(list)));
        let push = pushes.min_by_key(|it| it.place.object() != path)?;
        Some(then.value(push.added?))
    }

    /// What was added to the path for this call, and not by a caller that adds itself for all its calls.
    pub fn own_addition(&self) -> Option<Value> {
        self.extension().or_else(|| self.pushed()).filter(|_| !self.adds_itself())
    }

    /// Whether calls add their own position to the path, as in a walk of a tree.
    pub fn adds_itself(&self) -> bool {
        let Self { trace, habits, results, .. } = *self;
        let is_own_position = |&(above, call): &(usize, usize)| {
            let descent = Self { trace, habits, results, call };
            let added = descent.extension().or_else(|| descent.pushed());
            added.map(|it| Some(it) == Self { call: above, ..descent }.position())
        };
        let mut verdicts = habits.descents.iter().take(6).filter_map(is_own_position).peekable();
        verdicts.peek().is_some() && verdicts.all(|it| it)
    }

    /// Whether a table has been marked at the first argument of this call or of its caller.
    pub fn marks_own_position(&self) -> bool {
        let (trace, call) = (self.trace, &self.trace.calls[self.call]);
        let Some(caller) = call.parent.map(|call| Self { call, ..*self }) else { return false };
        let first = trace.calls[caller.call + 1].began;
        trace.writes_between(trace.calls[caller.call].began, first).any(|it| {
            matches!(it.place, Place::Slot(_, key)
                if [self, &caller].iter().any(|it| it.position() == Some(self.then().value(key))))
        })
    }

    pub fn position(&self) -> Option<Value> {
        let then = self.trace.at(self.trace.calls[self.call].began);
        let first = || Some(then.value(then.get((*self.habits.moving.first()?).into())?));
        self.cell().or_else(first)
    }

    /// The value that the caller put in a slot.
    pub fn stored(&self, nth: usize) -> Option<Value> {
        let put = self.puts().nth(nth)?;
        Some(self.trace.at(put.at.time).value(put.after?))
    }

    /// The key of a table that the caller changed, as in `left[letter] -= 1`. A list's index says
    /// more than the loop only where the loop has no variable.
    pub fn key(&self) -> Option<Value> {
        let table = self.trace.preparations(self.call).next()?.place.object()?;
        let is_telling =
            self.then().shape(table) == Some(Shape::Map) || self.loop_value().is_none();
        self.index().filter(|_| is_telling)
    }

    /// Where the caller's first change is: a key, or the index of a new item.
    pub fn index(&self) -> Option<Value> {
        let write = self.trace.preparations(self.call).next()?;
        match write.place {
            Place::Slot(_, key) => Some(self.then().value(key)),
            Place::Length(_) => Some(self.then().value(write.before?)),
            Place::Variable(_) => None,
        }
    }

    /// What the caller added to a set. A number there may be only a line or a diagonal that it takes.
    pub fn joined(&self) -> Option<Value> {
        let member = self.trace.preparations(self.call).find_map(|it| it.added)?;
        member.whole().is_none().then(|| self.then().value(member))
    }

    /// Whether the caller changed the item of `bins` that its loop has come to.
    pub fn fills_bin(&self, bins: Word) -> Option<bool> {
        let Branch::Pass(index) = Branch::of_call(self.trace, self.call) else { return None };
        let place = self.trace.preparations(self.call).next()?.place;
        let bin = self.then().lookup(bins, index)?;
        Some(place == Place::Slot(bins, index) || place.object() == Some(bin))
    }

    /// The positions that were exchanged, where a loop within a loop picks both.
    pub fn swapped_pair(&self) -> Option<Value> {
        let pass = &self.trace.passes[self.trace.calls[self.call].pass?];
        self.trace.site(pass.site).within?;
        let [one, other] = self.puts().collect::<Vec<_>>()[..] else { return None };
        let (Place::Slot(list, from), Place::Slot(same, to)) = (one.place, other.place) else {
            return None;
        };
        (list == same && (one.before, one.after) == (other.after, other.before))
            .then_some((from.whole()?, to.whole()?).into())
    }

    /// The cells of one board that the caller gave the same value, as when it lays a tile.
    pub fn covered(&self) -> Option<Value> {
        let (then, first) = (self.then(), self.puts().next()?);
        let rows = self
            .habits
            .names
            .iter()
            .filter_map(|&it| Some(then.slots(then.get(it)?)))
            .find(|rows| rows.iter().any(|row| Some(row.1) == first.place.object()))?;
        let cell = |put: &Write| -> Option<Cell> {
            let Place::Slot(row, column) = put.place else { return None };
            Some((rows.iter().find(|it| it.1 == row)?.0.whole()?, column.whole()?))
        };
        let mut cells: Vec<Cell> =
            self.puts().filter(|it| it.after == first.after).filter_map(cell).collect();
        cells.sort_unstable();
        (cells.len() > 1).then(|| cells.into_iter().map(Value::from).collect())
    }

    /// Whether the caller set a slot for this call, and set it back before it did anything else.
    pub fn has_own_put(&self) -> bool {
        let (calls, call) = (&self.trace.calls, &self.trace.calls[self.call]);
        let is_later = call.parent.is_some_and(|it| it + 1 < self.call);
        let next = calls.get(call.end).map_or(NEVER, |it| it.began);
        self.puts().any(|it| it.restored < next && (is_later || self.next_sibling().is_some()))
    }

    /// Whether a search that chooses in a loop only moves on here, as past a cell that is filled in.
    pub fn is_forced(&self) -> bool {
        let (trace, call) = (self.trace, &self.trace.calls[self.call]);
        let is_only_call = |parent: usize| {
            let parent = &trace.calls[parent];
            (parent.began, parent.end, parent.function)
                == (call.prepared_from, call.end, call.function)
        };
        self.results.outlet != Outlet::Unknown
            && !trace.passes.is_empty()
            && call.parent.is_some_and(is_only_call)
            && trace.preparations(self.call).next().is_none()
    }

    /// The bit that a mask has gained.
    pub fn bit(&self) -> Option<Value> {
        let (old, new) = self.change(*self.habits.moving[..self.habits.telling].last()?)?;
        (new > old && (new ^ old).count_ones() == 1).then(|| (new ^ old).ilog2().into())
    }

    /// What has been written before or round a text, without the brackets.
    pub fn wrapping(&self) -> Option<Value> {
        self.habits.moving.iter().find_map(|&parameter| {
            let [old, new] = self.words(parameter)?.map(|it| self.trace.record.text(it));
            let (before, after) = new?.split_once(old.filter(|it| !it.is_empty())?)?;
            let added = before.trim_start_matches('(').to_owned() + after.trim_end_matches(')');
            Some(added.trim()).filter(|it| !it.is_empty()).map(Value::from)
        })
    }

    /// The one of several totals that has grown, and by how much.
    pub fn share(&self) -> Option<Value> {
        let [(parameter, amount)] = self.movements()?[..] else { return None };
        Some(format!("{}{amount:+}", self.then().spell(parameter.into())).as_str().into())
    }

    /// The parameters that tell calls apart and differ from the caller's, if all are numbers.
    pub fn movements(&self) -> Option<Vec<(usize, i32)>> {
        let parameters = self.habits.moving[..self.habits.telling].iter();
        let movement = |&it: &usize| self.change(it).map(|(old, new)| (it, new - old));
        let all: Vec<_> = parameters.map(movement).collect::<Option<_>>()?;
        Some(all.into_iter().filter(|it| it.1 != 0).collect())
    }

    /// The item that a list has lost, unless it was only passed over.
    pub fn taken(&self) -> Option<Value> {
        self.removal().filter(|_| self.movements().is_some_and(|it| !it.is_empty()))
    }

    /// What the caller did to a running total.
    pub fn term(&self) -> Option<Value> {
        let (caller, branch) =
            (self.trace.calls[self.call].parent?, Branch::of_call(self.trace, self.call));
        self.habits
            .arithmetic
            .as_ref()?
            .term(self.trace, caller, branch)
            .unwrap_or_else(|| self.arguments())
    }

    /// How much a shared total has moved.
    pub fn shared_amount(&self) -> Option<Value> {
        let write =
            self.trace.preparations(self.call).find(|it| matches!(it.place, Place::Variable(_)))?;
        Some(write.after?.whole()?.abs_diff(write.before?.whole()?).into())
    }

    /// What a list or a text has lost: one item, or its beginning.
    pub fn removal(&self) -> Option<Value> {
        self.habits.names.iter().find_map(|&name| {
            let (old, new, word) = self.items(name)?;
            let gone = old.len().checked_sub(new.len())?;
            let at = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
            let at = if gone == 1 { at } else { 0 };
            self.piece(&old[at..at + gone], word).filter(|_| old[at + gone..] == new[at..])
        })
    }

    /// How much a total or a remainder has moved. The later parameters are the likelier ones.
    pub fn amount(&self, nth: usize) -> Option<Value> {
        let (old, new) =
            self.change(*self.habits.moving[..self.habits.telling].iter().nth_back(nth)?)?;
        Some(new.abs_diff(old).into())
    }

    /// A number in the caller, and in the call.
    pub fn change(&self, parameter: usize) -> Option<(i32, i32)> {
        let [old, new] = self.words(parameter)?;
        old.whole().zip(new.whole())
    }

    fn words(&self, parameter: usize) -> Option<[Word; 2]> {
        let calls = &self.trace.calls;
        let word = |call: usize| self.trace.at(calls[call].began).get(parameter.into());
        Some([word(calls[self.call].parent?)?, word(self.call)?])
    }

    /// The plain arguments that tell a call from its siblings.
    pub fn arguments(&self) -> Option<Value> {
        let Self { trace, habits, call, .. } = *self;
        let (then, function) = (trace.at(trace.calls[call].began), trace.calls[call].function);
        let parameters = match habits.telling {
            _ if function != habits.function || habits.moving.is_empty() => {
                &trace.record.functions[function].parameters[..]
            }
            0 => &habits.moving[..],
            telling => &habits.moving[..telling],
        };
        if let Some(node) = parameters.iter().find_map(|&it| then.node(then.get(it.into())?)) {
            return Some(node);
        }
        // Where a node is missing, as below a leaf, that is what the call is given.
        if let Some(null) = parameters
            .first()
            .and_then(|&it| then.get(it.into()))
            .filter(|&it| trace.record.is_null(it))
        {
            return Some(then.value(null));
        }
        let values = parameters.iter().filter_map(|&it| Some(then.value(then.get(it.into())?)));
        let (plain, lists): (Vec<_>, Vec<_>) = values.partition(|it| !matches!(it, Value::List(_)));
        // Whose turn it is says less than any other argument.
        let (plain, flags): (Vec<_>, Vec<_>) =
            plain.into_iter().partition(|it| !matches!(it, Value::Flag(_)));
        if matches!(plain.len(), 2..=4) {
            Some(plain.into())
        } else {
            plain.into_iter().chain(flags).chain(lists).next()
        }
    }
}
