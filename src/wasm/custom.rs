//! A teacher's own problem: JavaScript functions of the path, run by the same search.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use js_sys::{Array, Function, JSON, Map, Number, Promise};
use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;

use super::portrait::read_portrait;
use crate::scene::{
    CutMark, EndCondition, Illustrated, Picture, Portrait, Scene, StateForm, Tiles, Trial,
    Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Value};
use crate::timeline::Shortcuts;

const MAX_DEPTH: usize = 200;
const MAX_CHOICES: u32 = 1000;
const MAX_DISTINCT_CHOICES: usize = 100_000;
/// How many answers are kept, to detect a function that answers the same call differently later.
const MAX_CHECKED_ANSWERS: usize = 20_000;
/// Neutral marks for the first three reasons. Later reasons share the first mark, and bounds have their own.
const MARKS: [CutMark; 3] = [CutMark::Cross, CutMark::Used, CutMark::Box];

#[wasm_bindgen]
extern "C" {
    /// What `define` was given.
    #[wasm_bindgen(
        typescript_type = "{ explain(name: string, path: Value[], cause: unknown): Error }"
    )]
    pub type Definition;
    #[wasm_bindgen(method, indexing_getter)]
    fn function(this: &Definition, name: &JsValue) -> Option<Function>;
    /// Wraps what a function threw, or a message, in an `Error` that names the problem and the path.
    #[wasm_bindgen(method)]
    fn explain(this: &Definition, function: &str, path: &Array, cause: &JsValue) -> JsValue;
}

/// The number of a distinct choice, in the order that they were first seen.
type Choice = usize;

#[derive(Clone)]
pub struct Custom(Rc<Shared>);

struct Shared {
    definition: Definition,
    is_solution: Callback,
    choices: Callback,
    check: Callback,
    /// `maximize` or `minimize`.
    score: Callback,
    bound: Callback,
    node: Callback,
    /// The first few reasons that were drawn. Each has a mark of its own.
    reasons: RefCell<Vec<String>>,
    /// Each distinct choice, as JavaScript gave it and as Rust shows it. `numbers` finds it by its JSON.
    seen: RefCell<Vec<(JsValue, Value)>>,
    numbers: Map,
    /// The hash of each answer, keyed by the hash of the function's name and arguments.
    answers: RefCell<FxHashMap<u64, u64>>,
    /// The first failure. After it every call is a dead end, so that the search ends quickly.
    failure: RefCell<Option<JsValue>>,
}

/// One of the teacher's functions, which may have been left out.
struct Callback {
    name: &'static str,
    function: Option<Function>,
}

impl Custom {
    pub fn new(definition: Definition) -> Self {
        let callback =
            |name: &'static str| Callback { name, function: definition.function(&name.into()) };
        Self(Rc::new(Shared {
            is_solution: callback("isSolution"),
            choices: callback("choices"),
            check: callback("check"),
            score: Some(callback("minimize"))
                .filter(|callback| callback.function.is_some())
                .unwrap_or_else(|| callback("maximize")),
            bound: callback("bound"),
            node: callback("node"),
            reasons: RefCell::default(),
            definition,
            seen: RefCell::default(),
            numbers: Map::new(),
            answers: RefCell::default(),
            failure: RefCell::default(),
        }))
    }

    pub fn failure(&self) -> Option<JsValue> {
        self.0.failure.borrow().clone()
    }

    /// [Calls](Self::call) a function that the search depends on, and so has to be pure.
    fn call_pure<T: Hash>(
        &self,
        callback: &Callback,
        path: &[Choice],
        choice: Option<Choice>,
        read: &dyn Fn(JsValue) -> Result<T, JsValue>,
    ) -> Option<T> {
        self.call(callback, path, choice, &|answer| {
            let answer = read(answer)?;
            self.expect_same_answer(hash((callback.name, path, choice)), hash(&answer))?;
            Ok(answer)
        })
    }

    /// Calls a function with a fresh copy of the path, and reads its answer. `None` if it was left
    /// out, or if this or an earlier call failed.
    fn call<T>(
        &self,
        callback: &Callback,
        path: &[Choice],
        choice: Option<Choice>,
        read: &dyn Fn(JsValue) -> Result<T, JsValue>,
    ) -> Option<T> {
        let function = callback.function.as_ref().filter(|_| self.0.failure.borrow().is_none())?;
        let copy = || path.iter().map(|&choice| self.original(choice)).collect::<Array>();
        let call = || {
            let answer = match choice {
                Some(choice) => {
                    function.call2(&self.0.definition, &copy(), &self.original(choice))?
                }
                None => function.call1(&self.0.definition, &copy())?,
            };
            if answer.is_instance_of::<Promise>() {
                return Err(
                    "it returned a promise, but must answer at once; it cannot be async".into()
                );
            }
            read(answer)
        };
        let fail = |cause| {
            self.0.failure.replace(Some(self.0.definition.explain(callback.name, &copy(), &cause)))
        };
        call().map_err(fail).ok()
    }

    /// Fails if the same call gave another answer before. Counting and seeking repeat calls from the root, so an impure
    /// function is soon caught.
    fn expect_same_answer(&self, question: u64, answer: u64) -> Result<(), JsValue> {
        let mut answers = self.0.answers.borrow_mut();
        match answers.get(&question) {
            Some(&earlier) if earlier != answer => {
                return Err(
                    "it gave another answer for the same path before. It must depend on the \
                    path alone, and keep nothing between calls, such as a best so far: give that as maximize or minimize"
                        .into(),
                );
            }
            None if answers.len() < MAX_CHECKED_ANSWERS => _ = answers.insert(question, answer),
            _ => {}
        }
        Ok(())
    }

    fn minimizes(&self) -> bool {
        self.0.score.name == "minimize"
    }

    fn scored(&self, amount: i64) -> Score {
        if self.minimizes() { Score::Cost(amount) } else { Score::Gain(amount) }
    }

    fn original(&self, choice: Choice) -> JsValue {
        self.0.seen.borrow()[choice].0.clone()
    }

    fn intern(&self, choice: JsValue) -> Result<Choice, JsValue> {
        let key = JSON::stringify(&choice)?;
        if let Some(number) = self.0.numbers.get(&key).as_f64() {
            return Ok(number as usize);
        }
        let value = to_value(&choice)
            .ok_or("a choice must be a number, a string, a boolean or an array of them")?;
        let mut seen = self.0.seen.borrow_mut();
        if seen.len() == MAX_DISTINCT_CHOICES {
            return Err("a problem may have at most 100,000 distinct choices".into());
        }
        self.0.numbers.set(&key, &seen.len().into());
        seen.push((JSON::parse(&String::from(key))?, value));
        Ok(seen.len() - 1)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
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

impl Problem for Custom {
    type Choice = Choice;

    fn is_solution(&self, path: Path<Choice>) -> bool {
        self.call_pure(&self.0.is_solution, &path, None, &|answer| Ok(answer.is_truthy()))
            == Some(true)
    }

    fn choices(&self, path: Path<Choice>) -> impl IntoIterator<Item = Choice> {
        let read = |answer: JsValue| {
            let choices: Array = answer.dyn_into().map_err(|_| "it must return an array")?;
            if path.depth() >= MAX_DEPTH && choices.length() > 0 {
                return Err("the search is 200 calls deep and does not bottom out; see to the end condition".into());
            }
            if choices.length() > MAX_CHOICES {
                return Err("a choice list may have at most 1,000 entries".into());
            }
            choices.iter().map(|choice| self.intern(choice)).collect::<Result<Vec<_>, _>>()
        };
        self.call_pure(&self.0.choices, &path, None, &read).unwrap_or_default()
    }

    fn check(&self, path: Path<Choice>, choice: Choice) -> Result<(), Reason> {
        let read = |answer: JsValue| match (answer.as_bool(), answer.as_string()) {
            (Some(true), _) => Ok(Ok(())),
            (Some(false), _) => Ok(Err(Reason::new("invalid"))),
            (_, Some(words)) => Ok(Err(Reason::new(words))),
            _ => Err("it must return true, false or a reason in words".into()),
        };
        self.call_pure(&self.0.check, &path, Some(choice), &read).unwrap_or(Ok(()))
    }

    fn score(&self, path: Path<Choice>) -> Option<Score> {
        let read = |answer: JsValue| {
            let whole = answer.as_f64().filter(|_| Number::is_safe_integer(&answer));
            whole.map(|whole| whole as i64).ok_or_else(|| "it must return a whole number".into())
        };
        self.call_pure(&self.0.score, &path, None, &read).map(|amount| self.scored(amount))
    }

    /// Scores are whole, so a bound can be rounded to the side that cuts more.
    fn bound(&self, path: Path<Choice>, choice: Choice) -> Option<Score> {
        let read = |answer: JsValue| {
            let bound =
                answer.as_f64().filter(|bound| !bound.is_nan()).ok_or("it must return a number")?;
            let bound = bound.clamp(Number::MIN_SAFE_INTEGER, Number::MAX_SAFE_INTEGER);
            Ok(if self.minimizes() { bound.ceil() } else { bound.floor() } as i64)
        };
        self.call_pure(&self.0.bound, &path, Some(choice), &read).map(|amount| self.scored(amount))
    }
}

impl Report for Custom {
    fn value(&self, choice: Choice) -> Value {
        self.0.seen.borrow()[choice].1.clone()
    }
}

impl Shortcuts for Custom {}

impl Illustrated for Custom {
    fn scene(&self, path: Path<Choice>) -> Scene {
        let picture = match self.portrait(path).forms.pop().and_then(|form| form.grid) {
            Some(grid) => Picture::Grid(grid),
            None => Picture::Tiles(Tiles::of_path(path.iter().map(|&choice| self.value(choice)))),
        };
        Scene::new(picture, EndCondition::Callback)
    }

    fn portrait(&self, path: Path<Choice>) -> Portrait {
        let tiles = StateForm::path(self, &path);
        let own = self.call(&self.0.node, &path, None, &|answer| read_portrait(&answer, &tiles));
        own.unwrap_or_else(|| Portrait::of([tiles]))
    }

    fn trial(&self, _: Path<Choice>, _: Choice, reason: Option<&Reason>) -> Trial {
        let mut reasons = self.0.reasons.borrow_mut();
        let kind = reason.map(Reason::kind);
        let is_new =
            |kind: &&str| reasons.len() < MARKS.len() && !reasons.iter().any(|known| known == kind);
        let new = kind.filter(is_new).map(String::from);
        reasons.extend(new);
        let position = reasons.iter().position(|known| Some(known.as_str()) == kind);
        Trial::default().marked(MARKS[position.unwrap_or(0)])
    }

    fn locals(&self, _: Path<Choice>, choice: Option<Choice>) -> Vec<Variable> {
        choice.map(|choice| variable("choice", self.value(choice))).into_iter().collect()
    }
}
