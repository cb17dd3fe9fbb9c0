//! Names each choice after what it changed: what was added to the path, put in a slot or stepped on.

use rustc_hash::FxHashMap;

use super::formula::{Formula, Span};
use super::{Habits, Results};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Call, Name, Place, Trace, sample};
use crate::search::Value;

/// The name of a choice that changes nothing, such as leaving an item out.
const NOTHING: &str = "·";

/// The ways in which a call shows what was chosen for it, the most telling first.
const SIGNS: [fn(&Descent) -> Option<Value>; 10] = [
    |it| it.extension(),
    |it| it.pushed(),
    |it| it.habits.cell(it.trace, it.call).map(Value::from),
    |it| it.stored(0),
    |it| it.stored(1),
    |it| it.removal(),
    |it| it.amount(0),
    |it| it.amount(1),
    |it| it.shared_amount(),
    |it| it.key(),
];

#[derive(Default)]
pub struct Labels {
    /// By the site of a loop.
    formulas: FxHashMap<usize, Formula>,
}

/// A call, with the one that made it.
struct Descent<'a> {
    trace: &'a Trace,
    habits: &'a Habits,
    results: &'a Results,
    call: usize,
}

impl Labels {
    pub fn learn(trace: &Trace, habits: &Habits, results: &Results) -> Self {
        let mut loops = FxHashMap::<usize, Vec<(usize, usize)>>::default();
        for (index, call) in trace.calls.iter().enumerate() {
            if let Some(pass) = call.pass {
                loops.entry(trace.passes[pass].site).or_default().push((pass, index));
            }
        }
        let learn = |(site, calls): (usize, Vec<(usize, usize)>)| {
            let first = &trace.passes[calls[0].0];
            let (function, binds) = (trace.calls[first.call].function, &trace.site(site).binds);
            let guesses = Formula::guesses(trace.at(first.began), function, binds);
            let formula = SIGNS.iter().find_map(|sign| {
                let see = |&(pass, call): &(usize, usize)| {
                    Some((
                        span(trace, pass, Some(call)),
                        sign(&Descent { trace, habits, results, call })?,
                    ))
                };
                // A write shows nothing where its slot happened to hold that value already.
                let seen: Vec<_> = sample(&calls).filter_map(see).collect();
                (4 * seen.len() > sample(&calls).count()).then_some(())?;
                Formula::fitting(trace, &guesses, &seen)
            });
            Some((site, formula?))
        };
        Self { formulas: loops.into_iter().filter_map(learn).collect() }
    }

    /// The candidate of a pass, which made `call` or none.
    pub fn of_pass(&self, trace: &Trace, pass: usize, call: Option<usize>) -> Value {
        let formula = self.formulas.get(&trace.passes[pass].site);
        let value = formula.and_then(|it| it.value(trace, span(trace, pass, call)));
        value.or_else(|| loop_values(trace, pass)).unwrap_or(NOTHING.into())
    }

    pub fn of_call(&self, trace: &Trace, habits: &Habits, results: &Results, call: usize) -> Value {
        let Call { pass, parent, .. } = trace.calls[call];
        let is_named = |&pass: &usize| {
            let site = trace.passes[pass].site;
            self.formulas.contains_key(&site)
                || !trace.site(site).binds.is_empty() && trace.passes[pass].calls == 1
        };
        if let Some(pass) = pass.filter(is_named) {
            return self.of_pass(trace, pass, Some(call));
        }
        let descent = Descent { trace, habits, results, call };
        let cell = || habits.cell(trace, call).map(Value::from);
        let (added, is_path_kept) =
            (descent.own_addition(), habits.path.is_some() && parent.is_some());
        let label = match added {
            None if is_path_kept && !descent.adds_itself() => cell(),
            None if parent.is_some()
                && habits.total.is_some()
                && trace.calls[call].function == habits.function =>
            {
                descent.term()
            }
            None if habits.telling == 0 && descent.fills_slots() => descent.stored(0),
            None => cell().or_else(|| descent.arguments()),
            added => added,
        };
        label.unwrap_or(NOTHING.into())
    }
}

fn span(trace: &Trace, pass: usize, call: Option<usize>) -> Span {
    let pass = &trace.passes[pass];
    Span { began: pass.began, decided: call.map_or(pass.ended, |it| trace.calls[it].began) - 1 }
}

/// The plain values of a pass's loop, and of the loops round it.
fn loop_values(trace: &Trace, pass: usize) -> Option<Value> {
    let (site, then) = (trace.site(trace.passes[pass].site), trace.at(trace.passes[pass].began));
    let outer = site.within.and_then(|it| trace.record.sites.get(it));
    let binds = outer.into_iter().chain([site]).flat_map(|it| &it.binds);
    let values: Vec<Value> = binds
        .filter_map(|&it| then.get(it.into()))
        .map(|it| then.node(it).unwrap_or_else(|| then.value(it)))
        .collect();
    if values.len() > 1 { Some(values.into()) } else { values.into_iter().next() }
}

impl Descent<'_> {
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
    fn extension(&self) -> Option<Value> {
        let name = self.habits.path?;
        let (old, new, word) = self.items(name)?;
        let is_changed_in_place =
            self.trace.at(self.trace.calls[self.call].prepared_from).get(name) == Some(word)
                && word.object().is_some();
        self.piece(new.strip_prefix(&old[..]).filter(|_| !is_changed_in_place)?, word)
    }

    /// What the caller appended to a list, and above all to the path.
    fn pushed(&self) -> Option<Value> {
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
    fn own_addition(&self) -> Option<Value> {
        self.extension().or_else(|| self.pushed()).filter(|_| !self.adds_itself())
    }

    /// Whether calls add their own position to the path, as in a walk of a tree.
    fn adds_itself(&self) -> bool {
        let Self { trace, habits, results, .. } = *self;
        let is_own_position = |&(above, call): &(usize, usize)| {
            let descent = Self { trace, habits, results, call };
            let added = descent.extension().or_else(|| descent.pushed());
            added.map(|it| Some(it) == Self { call: above, ..descent }.position())
        };
        let mut verdicts = habits.descents.iter().take(6).filter_map(is_own_position).peekable();
        verdicts.peek().is_some() && verdicts.all(|it| it)
    }

    fn position(&self) -> Option<Value> {
        let then = self.trace.at(self.trace.calls[self.call].began);
        let first = || Some(then.value(then.get((*self.habits.moving.first()?).into())?));
        self.habits.cell(self.trace, self.call).map(Value::from).or_else(first)
    }

    /// The value that the caller put in a slot.
    fn stored(&self, nth: usize) -> Option<Value> {
        let puts =
            self.trace.preparations(self.call).filter(|it| matches!(it.place, Place::Slot(..)));
        let put = puts.filter(|it| it.added.is_none()).nth(nth)?;
        Some(self.trace.at(put.at.time).value(put.after?))
    }

    /// The key of a table that the caller changed, as in `left[letter] -= 1`.
    fn key(&self) -> Option<Value> {
        let write = self.trace.preparations(self.call).next()?;
        let (Place::Slot(table, key), then) = (write.place, self.trace.at(write.at.time)) else {
            return None;
        };
        (then.shape(table) == Some(Shape::Map)).then(|| then.value(key))
    }

    /// Whether the calls differ by what their callers put in a slot, as `taken[i] = 1` does.
    fn fills_slots(&self) -> bool {
        self.habits
            .descents
            .iter()
            .take(6)
            .any(|&(_, call)| Self { call, ..*self }.stored(0).is_some())
    }

    /// The item that was added to a total, with its sign where items are also taken away.
    fn term(&self) -> Option<Value> {
        let (name, is_signed) = self.habits.total?;
        let call = &self.trace.calls[self.call];
        let [old, new] = [self.trace.calls[call.parent?].began, call.began]
            .map(|it| self.trace.at(it).size_of(name));
        let term = Some(new? - old?).filter(|&it| it != 0)?;
        Some(if is_signed { format!("{term:+}").as_str().into() } else { term.into() })
    }

    /// How much a shared total has moved.
    fn shared_amount(&self) -> Option<Value> {
        let write =
            self.trace.preparations(self.call).find(|it| matches!(it.place, Place::Variable(_)))?;
        Some(write.after?.whole()?.abs_diff(write.before?.whole()?).into())
    }

    /// What a list or a text has lost: one item, or its beginning.
    fn removal(&self) -> Option<Value> {
        self.habits.names.iter().find_map(|&name| {
            let (old, new, word) = self.items(name)?;
            let gone = old.len().checked_sub(new.len())?;
            let at = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
            let at = if gone == 1 { at } else { 0 };
            self.piece(&old[at..at + gone], word).filter(|_| old[at + gone..] == new[at..])
        })
    }

    /// How much a total or a remainder has moved. The later parameters are the likelier ones.
    fn amount(&self, nth: usize) -> Option<Value> {
        let call = &self.trace.calls[self.call];
        let name = (*self.habits.moving[..self.habits.telling].iter().nth_back(nth)?).into();
        let [old, new] = [self.trace.calls[call.parent?].began, call.began]
            .map(|it| self.trace.at(it).get(name));
        Some(new?.whole()?.abs_diff(old?.whole()?).into())
    }

    /// The plain arguments that tell a call from its siblings.
    fn arguments(&self) -> Option<Value> {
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
        if plain.len() == 2 { Some(plain.into()) } else { plain.into_iter().chain(lists).next() }
    }
}
