//! What a node says: the variables that tell its call from its caller, with their names and values.

use super::Recording;
use super::picture_source::PictureSource;
use crate::recording::trace::{Name, Snapshot};
use backtrack_viz::scene::{StateForm, Token, TokenKind};
use backtrack_viz::search::Value;

/// How many variables a node shows, unless the reader picks more.
const MOST_SHOWN: usize = 3;

impl Recording {
    /// The path, or else the list that is filled or drawn, and then the plain values that change on the way down.
    /// A number that only counts the depth is shown if there is nothing else.
    pub(super) fn captioned_variables(&self, picture_source: PictureSource) -> Vec<Name> {
        let Self { trace, habits, .. } = self;
        let drawn = if let PictureSource::List(name) = picture_source { Some(name) } else { None };
        let filled = habits.descents.iter().find_map(|&(_, call)| {
            let (list, then) =
                (self.labels.filled_list(trace, call)?, trace.at(trace.calls[call].began));
            habits.names.iter().copied().find(|&it| then.get(it) == Some(list))
        });
        let list = habits.path.or(filled).or(drawn);
        let is_plain = |name: Name| {
            self.sampled_states().all(|it| {
                it.get(name).is_none_or(|word| word.object().is_none() || it.node(word).is_some())
            })
        };
        let state = habits.state(trace);
        let plain = state.iter().copied().filter(|&it| Some(it) != list && is_plain(it));
        let (counters, telling): (Vec<_>, Vec<_>) =
            plain.partition(|&it| habits.counts_depth(trace, it));
        let shown: Vec<Name> = list.into_iter().chain(telling).collect();
        let mut shown =
            [shown, counters, state].into_iter().find(|it| !it.is_empty()).unwrap_or_default();
        shown.truncate(MOST_SHOWN);
        shown
    }
}

/// The ways to write these variables, the richest first. In the shorter ones a list goes without its
/// name, and then only the first variable is left.
pub fn captions(then: Snapshot, names: &[Name]) -> [StateForm; 3] {
    let form = |count: usize, names_lists: bool| {
        let token = |(position, &name): (usize, &Name)| {
            let word = then.get(name)?;
            let value = then.node(word).unwrap_or_else(|| then.value(word));
            let is_sequence = matches!(value, Value::List(_)) || then.record.text(word).is_some();
            let text = match &value {
                Value::List(items) => {
                    let items = items.iter().map(|item| then.label(item).replace(", ", ","));
                    let items = items
                        .map(|it| if it == then.record.spelling.null { "_".into() } else { it });
                    format!("[{}]", items.collect::<Vec<_>>().join(" "))
                }
                _ => then.label(&value),
            };
            let is_bare = is_sequence && position == 0 && !names_lists;
            let kind = if position == 0 { TokenKind::Text } else { TokenKind::Note };
            Some(Token::new(
                kind,
                if is_bare { text } else { format!("{} {text}", then.last_word(name)) },
            ))
        };
        StateForm {
            tokens: names.iter().take(count).enumerate().filter_map(token).collect(),
            ..StateForm::default()
        }
    };
    [form(names.len(), true), form(names.len(), false), form(1, false)]
}
