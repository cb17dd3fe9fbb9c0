//! Every choice of `k` numbers from 1 to `n`, in rising order.

use super::{Entry, locals, next_start};
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Rule, Totals, Value};
use crate::settings::Field;

const N: Field = Field::whole("n", "4", 0, 40);
const K: Field = Field::whole("k", "2", 0, 99);
const PRUNE: Field = Field::switch("prune");

pub const ENTRY: Entry = Entry {
    name: "combinations",
    fields: &[N, K, PRUNE],
    mistakes: &[
        Mistake::NoUndo,
        Mistake::NoCopy,
        Mistake::NoReturn,
        Mistake::StartPlusOne,
        Mistake::SameStart,
    ],
    presets: &[("pruned", "n=5&k=4&prune"), ("huge", "n=40&k=20")],
    twin: None,
    build: |settings| {
        let (n, k, prune) =
            (settings.number(&N)?, settings.number(&K)?, settings.number(&PRUNE)? == 1);
        Ok(Box::new(Combinations { n, k, prune, mistake: settings.mistake()? }))
    },
};

const TOO_FEW: &Rule = &Rule { kind: "too-few", facts: &["left", "needed"] };

#[derive(Clone)]
struct Combinations {
    n: usize,
    k: usize,
    prune: bool,
    mistake: Option<Mistake>,
}

fn binomial(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) as u64 / (taken as u64 + 1))
}

impl Problem for Combinations {
    fn is_solution(&self, call: Call) -> bool {
        call.path.len() == self.k
    }

    fn choices(&self, call: Call, list: &mut Vec<Choice>) {
        list.extend(call.argument..self.n + 1);
    }

    fn check(&self, call: Call, i: Choice, cost: &mut u32) -> Result<(), Reason> {
        *cost += u32::from(self.prune);
        let (left, needed) = (self.n - i, self.k.saturating_sub(call.path.len() + 1));
        if self.prune && left < needed {
            return Err(TOO_FEW.broken(left, needed));
        }
        Ok(())
    }

    fn choose(&mut self, call: Call, i: Choice) -> usize {
        next_start(self.mistake, call.argument, i)
    }

    fn root_argument(&self) -> usize {
        1
    }

    fn count(&self, call: Call) -> Option<Totals> {
        let (left, needed) = (self.n + 1 - call.argument, self.k - call.depth);
        if self.prune && left < needed {
            return None;
        }
        let (mut calls, mut rejects) = (0, 0);
        for picked in 0..needed.min(left) + 1 {
            if self.prune {
                // Each of these calls rejects its last numbers: one for each that would still be needed.
                let here = binomial(left + picked - needed, picked);
                calls += here;
                rejects += here * (needed - picked).saturating_sub(1) as u64;
            } else {
                calls += binomial(left, picked);
            }
        }
        Some(Totals::of_subtree(calls, rejects, binomial(left, needed)))
    }
}

impl Illustrated for Combinations {
    fn scene(&self, call: Call) -> Scene {
        let numbers: Vec<Value> = (1..=self.n).map(Value::from).collect();
        let path: Vec<usize> = call.path.iter().map(|number| number - 1).collect();
        Scene {
            picture: Picture::tiles(&numbers, &path, self.k.min(self.n + 1), &|tile| {
                tile + 1 < call.argument
            }),
            end: End::equal("len(path) == k", call.path.len(), self.k),
            memory: Vec::new(),
        }
    }

    fn variables(&self, call: Call, i: Option<Choice>) -> Vec<Variable> {
        locals(&[("start", call.argument)], "i", i)
    }

    fn inputs(&self) -> Vec<Variable> {
        vec![variable("n", self.n), variable("k", self.k)]
    }

    fn ignores_order(&self) -> bool {
        true
    }

    fn spot(&self, _: Call, i: Choice) -> usize {
        i - 1
    }
}
