//! Tells the message that a failed branch prints from a result.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::Search;
use crate::recording::trace::{Occurrence, Test};

/// Words that say that a branch has failed. A result may have one by chance, but not every result.
const FAILURE_WORDS: &str = "dead end|dead-end|not a |not found|not valid|not equal|no solution|\
    no match|invalid|fail|prun|reject|discard|already|stuck|too big|too large|exceed|\
    失败|无解|不是|不满足|不符合|不合法|不通|不行|死路|死胡同|剪枝|超过|放弃";

/// A call, and the pass that it is in the middle of.
pub type Branch = (Option<usize>, Option<usize>);

/// All that a branch prints under one guard.
struct Message<'a> {
    /// That of its first print.
    at: &'a Occurrence,
    text: String,
    last_line: u32,
    /// Whether its first test comes out the other way for a later print, as one for a separator does.
    is_formatted: bool,
}

pub fn branch(at: &Occurrence) -> Branch {
    (at.call, at.pass)
}

impl Search<'_> {
    /// The branches whose prints, of those that `may_be_result`, say that they have failed.
    pub(super) fn failed_branches(
        &self,
        may_be_result: impl Fn(&Occurrence) -> bool,
    ) -> FxHashSet<Branch> {
        let trace = self.trace;
        let prints: Vec<_> = trace.prints.iter().filter(|it| may_be_result(&it.0)).collect();
        let mut by_tests = BTreeMap::<_, Vec<Message>>::new();
        for pieces in prints.chunk_by(|a, b| (branch(&a.0), a.0.guard) == (branch(&b.0), b.0.guard))
        {
            let at = &pieces[0].0;
            let text =
                pieces.iter().map(|it| trace.output[it.1.clone()].to_ascii_lowercase()).collect();
            let last_line = pieces[pieces.len() - 1].0.line;
            let is_formatted =
                at.test.is_some() && pieces.iter().any(|it| it.0.test == at.test.map(opposite));
            by_tests.entry((at.guard, at.test)).or_default().push(Message {
                at,
                text,
                last_line,
                is_formatted,
            });
        }
        let are_failures = |messages: &&Vec<Message>| {
            let at = messages[0].at;
            let other_arm = by_tests.get(&(at.guard, at.test.map(opposite))).map(Vec::as_slice);
            say_so(messages)
                || messages.iter().all(|it| has_words(&it.text) && !it.is_formatted)
                    && (self.is_losing_arm(&messages[0], other_arm)
                        || self.comes_after_unmet_goal(at))
        };
        by_tests.values().filter(are_failures).flatten().map(|it| branch(it.at)).collect()
    }

    /// Whether the end of a branch makes one more test, and this is where that has found no result.
    fn is_losing_arm(&self, message: &Message, other_arm: Option<&[Message]>) -> bool {
        let (trace, at) = (self.trace, message.at);
        let Some(test) = at.test.filter(|it| at.guard.is_some_and(|guard| guard != it.site)) else {
            return false;
        };
        let text = &trace.site(test.site).text;
        let is_negated = text.contains('!') || text.contains("not ");
        // Either side of a bound may be the good one, so neither is taken for results.
        let is_bound = text.replace("->", "").contains(['<', '>']);
        match other_arm {
            // Arms that end on one line only differ in a heading.
            Some(other) => {
                (is_bound || test.held == is_negated)
                    && !say_so(other)
                    && other[0].last_line != message.last_line
            }
            // A test that is seen to turn branches away in silence is a filter, and these passed it.
            None => {
                let is_unmet_goal = !(test.held || is_bound || is_negated);
                is_unmet_goal && self.looks_at_branch(test) && !self.ends_a_call(opposite(test))
            }
        }
    }

    /// Whether the call first asks if it has arrived, no call ever has, and this is under another test.
    fn comes_after_unmet_goal(&self, at: &Occurrence) -> bool {
        let trace = self.trace;
        at.call.and_then(|it| trace.calls[it].first_test).is_some_and(|goal| {
            !goal.held
                && trace.site(goal.site).text.contains("==")
                && trace.calls.iter().all(|it| it.first_test != Some(opposite(goal)))
        })
    }

    /// Whether a test reads what tells one branch from another, and not just a setting.
    fn looks_at_branch(&self, test: Test) -> bool {
        let Self { trace, habits, .. } = *self;
        let is_setting = |read: &String| {
            let mut names = habits.names.iter().copied();
            names.any(|it| trace.at(0).last_word(it) == read && !habits.varies(trace, it))
        };
        !trace.site(test.site).reads.iter().all(is_setting)
    }

    fn ends_a_call(&self, test: Test) -> bool {
        self.trace.calls.iter().any(|it| it.exit.is_some_and(|exit| exit.test == Some(test)))
    }
}

fn opposite(test: Test) -> Test {
    Test { held: !test.held, ..test }
}

fn say_so(messages: &[Message]) -> bool {
    messages.iter().all(|it| FAILURE_WORDS.split('|').any(|word| it.text.contains(word)))
}

/// Whether a text has a word that stands apart from the rest. Bare numbers and boards have none.
fn has_words(text: &str) -> bool {
    let is_word = |it: &str| {
        it.len() > 2
            && it.chars().all(|it| it.is_alphabetic() || it == '-')
            && it.contains(char::is_alphabetic)
    };
    text.trim().contains([' ', ':', '：']) && text.split([' ', ':', '：', '!', '\n']).any(is_word)
}
