//! Names for the calls that no loop led to, such as "take it" and "leave it".

use super::Builder;
use crate::recording::record::parse;
use crate::search::Value;

impl Builder {
    /// What a call was given that its caller was not: the item added to a list or a string, or
    /// else the arguments that tell it from its siblings, or else the one slot that was filled.
    pub(super) fn difference(&self, caller: usize, callee: usize, time: u32) -> Option<Value> {
        let Self { record, made, outlet, .. } = self;
        let before = made.variables(caller, made.nodes[caller].began);
        let after = made.variables(callee, time);
        let mut changes = after.iter().filter_map(|&(_, name, new)| {
            let old = before.iter().find(|known| known.1 == name)?.2;
            (old != new && !outlet.is_store(name, record)).then_some((old, new))
        });
        let added = changes.clone().find_map(extension);
        // Where the program keeps a path, a call that adds nothing to it has chosen nothing.
        let is_in_loop = self.open.iter().rev().nth(1).is_some_and(|it| it.candidate.is_some());
        if added.is_some() || !is_in_loop && self.keeps_path {
            return added;
        }
        let moving = &record.sites[made.nodes[callee].function?].moving;
        let arguments: Vec<_> = after
            .iter()
            .filter(|it| moving.iter().any(|name| name == it.1))
            .map(|it| it.2)
            .collect();
        match arguments[..] {
            [] => changes.find_map(filling),
            _ if arguments.iter().any(|text| text.starts_with(['[', '{', '<', 'N'])) => None,
            [row, column] => Some(vec![parse(row), parse(column)].into()),
            [first, ..] => Some(parse(first)),
        }
    }
}

fn extension((old, new): (&str, &str)) -> Option<Value> {
    match (parse(old), parse(new)) {
        (Value::List(old), Value::List(new)) if new.len() == old.len() + 1 => {
            new.last().filter(|it| !matches!(it, Value::List(_))).cloned()
        }
        _ => new.strip_prefix(old.strip_suffix('\'')?)?.strip_suffix('\'').map(Value::from),
    }
}

fn filling((old, new): (&str, &str)) -> Option<Value> {
    let (Value::List(old), Value::List(new)) = (parse(old), parse(new)) else { return None };
    let mut changed = old.iter().zip(new.iter()).filter(|(old, new)| old != new);
    let (_, filled) = changed.next()?;
    (changed.next().is_none() && !matches!(filled, Value::List(_))).then(|| filled.clone())
}
