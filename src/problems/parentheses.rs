//! Every balanced string of `n` pairs of parentheses.

use super::Entry;
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Rule, Value, join};
use crate::settings::Field;

const N: Field = Field::whole("n", "3", 0, 20);

pub const ENTRY: Entry = Entry {
    name: "parentheses",
    fields: &[N],
    mistakes: &[Mistake::NoUndo, Mistake::NoCopy, Mistake::NoReturn],
    presets: &[("five", "n=5"), ("huge", "n=20")],
    twin: None,
    build: |settings| Ok(Box::new(Parentheses { n: settings.number(&N)? })),
};

const OPEN: Choice = 0;
const CLOSE: Choice = 1;
const ALL_OPENED: &Rule = &Rule { kind: "all-opened", facts: &[] };
const NONE_OPEN: &Rule = &Rule { kind: "none-open", facts: &[] };

/// A call's argument is how many have been opened.
#[derive(Clone)]
struct Parentheses {
    n: usize,
}

impl Problem for Parentheses {
    fn is_solution(&self, call: Call) -> bool {
        call.depth == 2 * self.n
    }

    fn choices(&self, _: Call, list: &mut Vec<Choice>) {
        list.extend(OPEN..CLOSE + 1);
    }

    fn check(&self, call: Call, mark: Choice, cost: &mut u32) -> Result<(), Reason> {
        let (opened, closed) = (call.argument, call.depth - call.argument);
        *cost += 1;
        match mark {
            OPEN if opened == self.n => Err(ALL_OPENED.broken(0, 0)),
            CLOSE if closed == opened => Err(NONE_OPEN.broken(0, 0)),
            _ => Ok(()),
        }
    }

    fn choose(&mut self, call: Call, mark: Choice) -> usize {
        call.argument + usize::from(mark == OPEN)
    }

    fn value(&self, mark: usize) -> Value {
        if mark == OPEN { "(" } else { ")" }.into()
    }

    fn shape(&self, call: Call) -> Option<u128> {
        Some((call.argument << 8 | call.depth) as u128)
    }
}

impl Illustrated for Parentheses {
    fn scene(&self, call: Call) -> Scene {
        Scene {
            picture: Picture::tiles(
                &[self.value(OPEN), self.value(CLOSE)],
                call.path,
                2 * self.n,
                &|_| false,
            ),
            end: End::equal("opened + closed == 2 * n", call.depth, 2 * self.n),
            memory: Vec::new(),
        }
    }

    fn variables(&self, call: Call, _: Option<Choice>) -> Vec<Variable> {
        vec![variable("opened", call.argument), variable("closed", call.depth - call.argument)]
    }

    fn inputs(&self) -> Vec<Variable> {
        vec![variable("n", self.n)]
    }

    fn describe(&self, marks: &[Value]) -> String {
        if marks.is_empty() { "\"\"".into() } else { join(marks, "") }
    }
}
