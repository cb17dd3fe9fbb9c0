//! Names each choice after what it changed: what was added to the path, put in a slot or stepped on.

use rustc_hash::FxHashMap;

use super::arithmetic::Branch;
use super::formula::{Formula, Span};
use super::{Cell, Habits, Outlet, Results};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Call, NEVER, Name, Place, Snapshot, Trace, Write, sample};
use crate::search::Value;

/// The name of a choice that changes nothing, such as leaving an item out.
pub const NOTHING: &str = "·";

/// A way in which a call shows what was chosen for it.
type Sign = fn(&Descent) -> Option<Value>;

/// Those of a call in a loop, the most telling first.
const SIGNS: [Sign; 8] = [
    |it| it.extension(),
    |it| it.pushed(),
    |it| it.habits.cell(it.trace, it.call).map(Value::from),
    |it| it.swapped_pair(),
    |it| it.stored(0),
    |it| it.stored(1),
    |it| it.joined(),
    |it| it.removal(),
];

/// Less telling, since a number may move by the choice or only by its cost.
const AMOUNTS: [Sign; 4] =
    [|it| it.amount(0), |it| it.amount(1), |it| it.amount(2), |it| it.shared_amount()];

#[derive(Default)]
pub struct Labels {
    /// By the site of a loop.
    formulas: FxHashMap<usize, Formula>,
    /// What names the calls outside loops, if their arguments do not.
    sign: Option<Sign>,
}

/// A call, with the one that made it.
#[derive(Clone, Copy)]
struct Descent<'a> {
    trace: &'a Trace,
    habits: &'a Habits,
    results: &'a Results,
    call: usize,
}

impl Labels {
    pub fn learn(trace: &Trace, habits: &Habits, results: &Results) -> Self {
        let descent = |call| Descent { trace, habits, results, call };
        let mut loops = FxHashMap::<usize, Vec<usize>>::default();
        for (index, call) in trace.calls.iter().enumerate() {
            if let Some(pass) = call.pass {
                loops.entry(trace.passes[pass].site).or_default().push(index);
            }
        }
        let learn = |(site, calls): (usize, Vec<usize>)| {
            let descents: Vec<_> = sample(&calls).map(|&it| descent(it)).collect();
            Some((site, loop_formula(trace, site, &descents)?))
        };
        let formulas: FxHashMap<_, _> = loops.into_iter().filter_map(learn).collect();
        let descents: Vec<_> = habits.descents.iter().map(|it| descent(it.1)).collect();
        Self { sign: straight_sign(habits, &descents, formulas.is_empty()), formulas }
    }

    /// The candidate of a pass, which made `call` or none.
    pub fn of_pass(
        &self,
        trace: &Trace,
        habits: &Habits,
        pass: usize,
        call: Option<usize>,
    ) -> Value {
        let span = span(trace, pass, call);
        let term = || {
            let arithmetic = habits.arithmetic.as_ref().filter(|_| habits.path.is_none())?;
            arithmetic.term(trace, trace.passes[pass].call, Branch::of_pass(trace, pass)?)?
        };
        let fitted = || self.formulas.get(&trace.passes[pass].site)?.value(trace, span);
        term().or_else(fitted).or_else(|| loop_values(trace, pass, span)).unwrap_or(NOTHING.into())
    }

    pub fn of_call(&self, trace: &Trace, habits: &Habits, results: &Results, call: usize) -> Value {
        let Call { pass, parent, function, .. } = trace.calls[call];
        let is_named = |&pass: &usize| {
            let site = trace.passes[pass].site;
            self.formulas.contains_key(&site)
                || !trace.site(site).binds.is_empty() && trace.passes[pass].calls == 1
        };
        if let Some(pass) = pass.filter(is_named) {
            return self.of_pass(trace, habits, pass, Some(call));
        }
        let descent = Descent { trace, habits, results, call };
        let cell = || habits.cell(trace, call).map(Value::from);
        let is_path_kept = habits.path.is_some() && parent.is_some();
        let sign = self.sign.filter(|_| parent.is_some() && function == habits.function);
        let label = match (descent.own_addition(), sign) {
            (None, _) if descent.is_forced() => None,
            (_, Some(sign)) => sign(&descent),
            (None, _) if is_path_kept && !descent.adds_itself() => cell(),
            (None, _) => cell().or_else(|| descent.arguments()),
            (added, _) => added,
        };
        label.unwrap_or(NOTHING.into())
    }
}

/// How a loop gets its candidate, going by some of its calls.
fn loop_formula(trace: &Trace, site: usize, descents: &[Descent]) -> Option<Formula> {
    let first = &trace.passes[trace.calls[descents[0].call].pass?];
    let binds = &trace.site(site).binds;
    let guesses =
        |binds| Formula::guesses(trace.at(first.began), trace.calls[first.call].function, binds);
    // A pair of candidates may take its first half from the loop round this one.
    let outer = &loop_variables(trace, site)[binds.len()..];
    let (all, firsts) = (guesses(binds), guesses(outer));
    let direct: Vec<_> = all.iter().filter(|it| it.is_direct(binds)).cloned().collect();
    let fit = |sign: Sign, may_be_computed: bool| {
        let see = |it: &Descent| {
            Some((span(trace, trace.calls[it.call].pass?, Some(it.call)), sign(it)?))
        };
        // A write shows nothing where its slot happened to hold that value already.
        let seen: Vec<_> = descents.iter().filter_map(see).collect();
        (4 * seen.len() > descents.len()).then_some(())?;
        // What is the same for all of a caller's calls is no choice, unless the items themselves are equal.
        let mut differences = descents
            .iter()
            .filter_map(|it| Some(sign(it)? != sign(&it.next_sibling()?)?))
            .peekable();
        let varies = differences.peek().is_none() || differences.any(|it| it);
        let own = if varies && may_be_computed { &all } else { &direct };
        Formula::fitting(trace, own, &seen)
            .or_else(|| Formula::pair(trace, [&firsts, own], &seen).filter(|_| !outer.is_empty()))
    };
    // Where a pass marks what it takes, a cost that it works out on the way is not the choice.
    let marks = descents.iter().any(|it| it.puts().next().is_some());
    // A loop over edges gives a neighbour and a weight.
    let has_edges = binds.len() > 1 && descents.iter().any(Descent::marks_own_position);
    (SIGNS.iter().find_map(|&it| fit(it, true)))
        .or_else(|| fit(|it| it.position(), false).filter(|_| has_edges))
        .or_else(|| AMOUNTS.iter().find_map(|&it| fit(it, !marks)))
        .or_else(|| fit(|it| it.key(), true))
}

/// The sign that suits the calls outside loops.
fn straight_sign(habits: &Habits, descents: &[Descent], are_loops_plain: bool) -> Option<Sign> {
    let (looped, straight): (Vec<&Descent>, Vec<_>) =
        descents.iter().partition(|it| it.trace.calls[it.call].pass.is_some());
    let shows = |sign: Sign| straight.iter().any(|it| sign(it).is_some());
    let put = |it: &Descent| it.trace.last_put(it.call);
    let is_alternative = |it: &&Descent| {
        let next = it.next_sibling().and_then(|next| put(&next));
        put(it).zip(next).is_some_and(|(one, next)| one.0 == next.0 && one.1 != next.1)
    };
    // A loop tries each bin that is open, and one more call opens the next.
    let bins =
        straight.first().and_then(|it| it.trace.preparations(it.call).next()?.place.object());
    let opens_a_bin = are_loops_plain
        && !looped.is_empty()
        && looped.iter().all(|it| bins.and_then(|bins| it.fills_bin(bins)) == Some(true))
        && straight.iter().all(|it| it.index().is_some());
    let pairs = || straight.iter().filter_map(|&&it| Some((it, it.next_sibling()?)));
    let tells_apart = |sign: Sign| pairs().any(|(one, next)| sign(&one) != sign(&next));
    let is_search = descents.first()?.results.outlet != Outlet::Unknown;
    let is_pushed = shows(|it| it.own_addition());
    let is_alike = pairs().next().is_some() && !tells_apart(|it| it.own_addition());
    // One call has a mark to itself, and its sibling goes without.
    let takes_or_leaves = pairs().any(|(one, next)| {
        [(one, next), (next, one)]
            .iter()
            .any(|(taken, left)| taken.has_own_put() && left.stored(0).is_none())
    });
    if opens_a_bin {
        Some(|it| it.index())
    } else if is_pushed && (is_alike || !is_search && habits.follows_links(descents[0].trace)) {
        Some(|it| it.habits.cell(it.trace, it.call).map(Value::from).or_else(|| it.arguments()))
    } else if is_pushed {
        None
    } else if shows(|it| it.covered()) {
        Some(|it| it.covered())
    } else if habits.arithmetic.is_some() {
        Some(|it| it.term())
    } else if habits.telling == 0 && shows(|it| it.stored(0))
        || is_search && !habits.walks_a_grid() && straight.iter().any(is_alternative)
    {
        Some(|it| Some(it.then().value(it.trace.last_put(it.call)?.1)))
    } else if is_search && takes_or_leaves {
        Some(|it| it.stored(0))
    } else if is_search
        && habits.telling == 1
        && has_fixed_steps(&straight)
        && tells_apart(|it| it.step())
    {
        Some(|it| it.step())
    } else {
        None
    }
}

/// Whether each site moves a number by a step of its own, as on a staircase.
fn has_fixed_steps(descents: &[&Descent]) -> bool {
    let mut steps = FxHashMap::default();
    descents.iter().all(|it| {
        let step = steps.entry(it.trace.calls[it.call].site).or_insert_with(|| it.step());
        *step == it.step()
    })
}

fn span(trace: &Trace, pass: usize, call: Option<usize>) -> Span {
    let pass = &trace.passes[pass];
    Span { began: pass.began, decided: call.map_or(pass.ended, |it| trace.calls[it].began) - 1 }
}

/// The variables of a loop, and then those of the loop round it.
fn loop_variables(trace: &Trace, site: usize) -> Vec<usize> {
    let outer = trace.site(site).within.and_then(|it| trace.record.sites.get(it));
    [trace.site(site)].into_iter().chain(outer).flat_map(|it| it.binds.clone()).collect()
}

/// The values of a pass's loops, outermost first. A group that the pass adds to is shown with that.
fn loop_values(trace: &Trace, pass: usize, span: Span) -> Option<Value> {
    let (site, then) = (trace.passes[pass].site, trace.at(span.decided));
    let mut variables = loop_variables(trace, site);
    variables.rotate_left(trace.site(site).binds.len());
    let values: Vec<Value> = variables
        .into_iter()
        .filter_map(|it| trace.at(span.began).get(it.into()))
        .map(|it| then.node(it).unwrap_or_else(|| then.value(it)))
        .collect();
    if values.len() > 1 { Some(values.into()) } else { values.into_iter().next() }
}

impl<'a> Descent<'a> {
    fn then(&self) -> Snapshot<'a> {
        self.trace.at(self.trace.calls[self.call].began)
    }

    /// The caller's next call, unless the same pass makes it.
    fn next_sibling(&self) -> Option<Self> {
        let own = &self.trace.calls[self.call];
        let next = self.trace.calls.get(own.end)?;
        (next.parent == own.parent && (own.pass.is_none() || next.pass != own.pass))
            .then_some(Self { call: own.end, ..*self })
    }

    fn loop_value(&self) -> Option<Value> {
        let pass = self.trace.calls[self.call].pass?;
        loop_values(self.trace, pass, span(self.trace, pass, Some(self.call)))
    }

    fn puts(&self) -> impl Iterator<Item = &'a Write> {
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

    /// Whether a table has been marked at the first argument of this call or of its caller.
    fn marks_own_position(&self) -> bool {
        let (trace, call) = (self.trace, &self.trace.calls[self.call]);
        let Some(caller) = call.parent.map(|call| Self { call, ..*self }) else { return false };
        let first = trace.calls[caller.call + 1].began;
        trace.writes_between(trace.calls[caller.call].began, first).any(|it| {
            matches!(it.place, Place::Slot(_, key)
                if [self, &caller].iter().any(|it| it.position() == Some(self.then().value(key))))
        })
    }

    fn position(&self) -> Option<Value> {
        let then = self.trace.at(self.trace.calls[self.call].began);
        let first = || Some(then.value(then.get((*self.habits.moving.first()?).into())?));
        self.habits.cell(self.trace, self.call).map(Value::from).or_else(first)
    }

    /// The value that the caller put in a slot.
    fn stored(&self, nth: usize) -> Option<Value> {
        let put = self.puts().nth(nth)?;
        Some(self.trace.at(put.at.time).value(put.after?))
    }

    /// The key of a table that the caller changed, as in `left[letter] -= 1`. A list's index says
    /// more than the loop only where the loop has no variable.
    fn key(&self) -> Option<Value> {
        let table = self.trace.preparations(self.call).next()?.place.object()?;
        let is_telling =
            self.then().shape(table) == Some(Shape::Map) || self.loop_value().is_none();
        self.index().filter(|_| is_telling)
    }

    /// Where the caller's first change is: a key, or the index of a new item.
    fn index(&self) -> Option<Value> {
        let write = self.trace.preparations(self.call).next()?;
        match write.place {
            Place::Slot(_, key) => Some(self.then().value(key)),
            Place::Length(_) => Some(self.then().value(write.before?)),
            Place::Variable(_) => None,
        }
    }

    /// What the caller added to a set. A number there may be only a line or a diagonal that it takes.
    fn joined(&self) -> Option<Value> {
        let member = self.trace.preparations(self.call).find_map(|it| it.added)?;
        member.whole().is_none().then(|| self.then().value(member))
    }

    /// Whether the caller changed the item of `bins` that its loop has come to.
    fn fills_bin(&self, bins: Word) -> Option<bool> {
        let Branch::Pass(index) = Branch::of_call(self.trace, self.call) else { return None };
        let place = self.trace.preparations(self.call).next()?.place;
        let bin = self.then().lookup(bins, index)?;
        Some(place == Place::Slot(bins, index) || place.object() == Some(bin))
    }

    /// The positions that were exchanged, where a loop within a loop picks both.
    fn swapped_pair(&self) -> Option<Value> {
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
    fn covered(&self) -> Option<Value> {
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
    fn has_own_put(&self) -> bool {
        let (calls, call) = (&self.trace.calls, &self.trace.calls[self.call]);
        let is_later = call.parent.is_some_and(|it| it + 1 < self.call);
        let next = calls.get(call.end).map_or(NEVER, |it| it.began);
        self.puts().any(|it| it.restored < next && (is_later || self.next_sibling().is_some()))
    }

    /// Whether a search that chooses in a loop only moves on here, as past a cell that is filled in.
    fn is_forced(&self) -> bool {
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

    /// How far the number that tells calls apart has moved, with its sign.
    fn step(&self) -> Option<Value> {
        let step = self.movement(0).filter(|&it| it != 0)?;
        Some(format!("{step:+}").as_str().into())
    }

    /// What the caller did to a running total.
    fn term(&self) -> Option<Value> {
        let (caller, branch) =
            (self.trace.calls[self.call].parent?, Branch::of_call(self.trace, self.call));
        self.habits
            .arithmetic
            .as_ref()?
            .term(self.trace, caller, branch)
            .unwrap_or_else(|| self.arguments())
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
        Some(self.movement(nth)?.unsigned_abs().into())
    }

    fn movement(&self, nth: usize) -> Option<i32> {
        let call = &self.trace.calls[self.call];
        let name = (*self.habits.moving[..self.habits.telling].iter().nth_back(nth)?).into();
        let [old, new] = [self.trace.calls[call.parent?].began, call.began]
            .map(|it| self.trace.at(it).get(name));
        Some(new?.whole()? - old?.whole()?)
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
        // Whose turn it is says less than any other argument.
        let (plain, flags): (Vec<_>, Vec<_>) =
            plain.into_iter().partition(|it| !matches!(it, Value::Flag(_)));
        if matches!(plain.len(), 2 | 3) {
            Some(plain.into())
        } else {
            plain.into_iter().chain(flags).chain(lists).next()
        }
    }
}
