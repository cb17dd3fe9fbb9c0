//! A teacher's own problem: JavaScript functions of the path, run by the same search.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function, JSON, Map};
use wasm_bindgen::prelude::*;

use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Problem, Reason, Rule, Value};

const MAX_DEPTH: usize = 200;
const MAX_CHOICES: u32 = 1000;
const MAX_DISTINCT_CHOICES: usize = 100_000;
/// Rules last for ever, so only this many distinct reasons are kept word for word.
const MAX_REASONS: usize = 1000;
const INVALID: &Rule = &Rule { kind: "invalid", facts: &[] };

#[wasm_bindgen]
extern "C" {
    /// What `define` was given.
    pub type Definition;
    #[wasm_bindgen(method, getter)]
    fn choices(this: &Definition) -> Function;
    #[wasm_bindgen(method, getter)]
    fn check(this: &Definition) -> Option<Function>;
    #[wasm_bindgen(method, getter, js_name = isSolution)]
    fn is_solution(this: &Definition) -> Function;
    /// Wraps what a function threw, or a message, in an `Error` that names the problem and the path.
    #[wasm_bindgen(method)]
    fn explain(this: &Definition, function: &str, path: &Array, cause: &JsValue) -> JsValue;
}

thread_local! {
    static RULES: RefCell<Vec<&'static Rule>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone)]
pub struct Custom(Rc<Shared>);

struct Shared {
    definition: Definition,
    /// Each distinct choice, as JavaScript gave it and as Rust shows it. `entries` finds it by its JSON.
    seen: RefCell<Vec<(JsValue, Value)>>,
    entries: Map,
    /// The first failure. From then on every call is a dead end, so that the search winds up.
    failure: RefCell<Option<JsValue>>,
}

impl Custom {
    pub fn new(definition: Definition) -> Self {
        Self(Rc::new(Shared {
            definition,
            seen: RefCell::default(),
            entries: Map::new(),
            failure: RefCell::default(),
        }))
    }

    pub fn failure(&self) -> Option<JsValue> {
        self.0.failure.borrow().clone()
    }

    /// Calls one of the functions, with a fresh copy of the path.
    fn ask<T>(
        &self,
        name: &str,
        call: Call,
        work: &mut dyn FnMut(&Array) -> Result<T, JsValue>,
    ) -> Option<T> {
        if self.0.failure.borrow().is_some() {
            return None;
        }
        let path = || call.path.iter().map(|&entry| self.original(entry)).collect();
        let fail = |cause| {
            _ = self.0.failure.replace(Some(self.0.definition.explain(name, &path(), &cause)))
        };
        work(&path()).map_err(fail).ok()
    }

    fn original(&self, entry: usize) -> JsValue {
        self.0.seen.borrow()[entry].0.clone()
    }

    fn intern(&self, choice: JsValue) -> Result<usize, JsValue> {
        let key = JSON::stringify(&choice)?;
        if let Some(entry) = self.0.entries.get(&key).as_f64() {
            return Ok(entry as usize);
        }
        let value = to_value(&choice)
            .ok_or("a choice must be a number, a string, a boolean or an array of them")?;
        let mut seen = self.0.seen.borrow_mut();
        if seen.len() == MAX_DISTINCT_CHOICES {
            return Err("a problem may have at most 100,000 distinct choices".into());
        }
        self.0.entries.set(&key, &seen.len().into());
        seen.push((JSON::parse(&String::from(key))?, value));
        Ok(seen.len() - 1)
    }
}

fn to_value(choice: &JsValue) -> Option<Value> {
    if let Some(number) = choice.as_f64().filter(|number| number.is_finite()) {
        let digits = String::from(JSON::stringify(choice).ok()?).into();
        return Some(Value::Decimal { digits, bits: number.to_bits() });
    }
    if let Some(items) = choice.dyn_ref::<Array>() {
        return items
            .iter()
            .map(|item| to_value(&item))
            .collect::<Option<Vec<_>>>()
            .map(Value::from);
    }
    choice.as_bool().map(Value::Flag).or_else(|| Some(choice.as_string()?.as_str().into()))
}

fn rule(reason: String) -> &'static Rule {
    RULES.with_borrow_mut(|rules| match rules.iter().find(|rule| rule.kind == reason) {
        Some(rule) => rule,
        None if rules.len() == MAX_REASONS => INVALID,
        None => {
            rules.push(Box::leak(Box::new(Rule { kind: reason.leak(), facts: &[] })));
            rules[rules.len() - 1]
        }
    })
}

impl Problem for Custom {
    fn is_solution(&self, call: Call) -> bool {
        let definition = &self.0.definition;
        let answer = self
            .ask("isSolution", call, &mut |path| definition.is_solution().call1(definition, path));
        answer.is_some_and(|answer| answer.is_truthy())
    }

    fn choices(&self, call: Call, list: &mut Vec<Choice>) {
        let definition = &self.0.definition;
        self.ask("choices", call, &mut |path| {
            let choices: Array = definition.choices().call1(definition, path)?.dyn_into().map_err(|_| "it must return an array")?;
            if call.depth >= MAX_DEPTH && choices.length() > 0 {
                return Err("the search is 200 calls deep and does not bottom out; see to the end condition".into());
            }
            if choices.length() > MAX_CHOICES {
                return Err("a choice list may have at most 1,000 entries".into());
            }
            for choice in choices.iter() {
                list.push(self.intern(choice)?);
            }
            Ok(JsValue::NULL)
        });
    }

    fn check(&self, call: Call, choice: Choice, _: &mut u32) -> Result<(), Reason> {
        let definition = &self.0.definition;
        let Some(check) = definition.check() else { return Ok(()) };
        let answer = self.ask("check", call, &mut |path| match check.call2(
            definition,
            path,
            &self.original(choice),
        )? {
            answer if answer.is_string() || answer.as_bool().is_some() => Ok(answer),
            _ => Err("it must return true, false or a reason in words".into()),
        });
        match answer {
            Some(answer) if answer == JsValue::TRUE => Ok(()),
            other => {
                Err(other.and_then(|answer| answer.as_string()).map_or(INVALID, rule).broken(0, 0))
            }
        }
    }

    fn value(&self, entry: usize) -> Value {
        self.0.seen.borrow()[entry].1.clone()
    }
}

impl Illustrated for Custom {
    fn scene(&self, call: Call) -> Scene {
        let path = call.path.iter().map(|&entry| self.value(entry)).collect();
        Scene {
            picture: Picture::Path { path },
            end: End { test: "isSolution(path)", now: String::new() },
            memory: Vec::new(),
        }
    }

    fn variables(&self, _: Call, choice: Option<Choice>) -> Vec<Variable> {
        choice.map(|choice| variable("choice", self.value(choice))).into_iter().collect()
    }

    fn inputs(&self) -> Vec<Variable> {
        Vec::new()
    }
}
