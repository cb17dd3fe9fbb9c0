use std::cell::OnceCell;

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::batch::{Batch, Reader};
use super::custom::{Custom, Definition};
use super::{clock, settings, typed};
use crate::problems::Instance;
use crate::scene::{AnyRun, AnySearch, Drawable, ShownResult, State, Tally};
use crate::search::{Totals, Value};
use crate::setup::{Settings, Summary};
use crate::teaching::{Comparison, Flaw, Review};
use crate::timeline::{Column, Goal, Profile, Run, Seek};
use crate::tree::Tree;

/// Where to seek to. `Step` and `Node` go with a number, and `Cue` with a text.
#[wasm_bindgen]
pub enum TargetKind {
    Step,
    Node,
    Cue,
    Over,
    Out,
    NextSolution,
    PreviousSolution,
}

/// A result, as the list of results shows it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Found {
    number: u64,
    step: u64,
    /// As it was recorded.
    path: Vec<Value>,
    /// As it is stored at the current step.
    shown: ShownResult,
    flaw: Option<Flaw>,
}

/// Depth over time, for the steps that are known.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Timeline {
    steps: u64,
    columns: Vec<Column>,
}

/// One run, with the work in progress on it. Steps are passed as `f64`, which holds every step number exactly.
#[wasm_bindgen]
pub struct Handle {
    pub(super) settings: Settings,
    pub(super) run: AnyRun,
    pub(super) tree: Tree,
    /// Only the built-in problems count their comparisons.
    pub(super) tally: Option<Tally>,
    /// The comparison of this run's results with those of the other lane.
    pub(super) comparison: Option<Comparison>,
    summary: Summary,
    custom: Option<Custom>,
    seek: Option<Seek<dyn Drawable>>,
    profile: Option<Profile<dyn Drawable>>,
    reader: Reader,
    /// Made when it is first asked for, since only the player needs it.
    review: OnceCell<Option<Review>>,
}

#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(pairs: Vec<String>) -> Result<Handle, JsValue> {
        let settings = settings(&pairs);
        let handle = Self::new(settings.open()?, settings);
        Ok(Self { tally: Some(Tally::new(&handle.run)), ..handle })
    }

    pub fn defined(pairs: Vec<String>, definition: Definition) -> Result<Handle, JsValue> {
        let custom = Custom::new(definition);
        let handle = Self::of_own(&pairs, Instance::new(custom.clone(), Vec::new()))?;
        Ok(Self { custom: Some(custom), ..handle })
    }

    /// Throws if a teacher's function has failed. Everything computed since then is invalid.
    pub fn verify(&self) -> Result<(), JsValue> {
        self.custom.as_ref().and_then(Custom::failure).map_or(Ok(()), Err)
    }

    pub fn summary(&self) -> Ts<Summary> {
        typed(&self.summary)
    }

    pub fn step(&self) -> f64 {
        self.run.here().counts().steps as f64
    }

    pub fn state(&mut self) -> Ts<State> {
        let comparisons = self.tally.as_mut().and_then(|tally| tally.so_far(&mut self.run));
        typed(&State { comparisons, ..self.run.here().state() })
    }

    pub fn known(&self) -> Ts<Totals> {
        typed(&self.run.known())
    }

    #[wasm_bindgen(js_name = isCounted)]
    pub fn is_counted(&self) -> bool {
        self.run.is_counted()
    }

    pub fn count(&mut self, milliseconds: f64) -> bool {
        self.run.count(&clock::after(milliseconds))
    }

    /// Starts a seek, replacing any other. Returns false if the target does not exist.
    pub fn plan(&mut self, kind: TargetKind, number: f64, cues: Vec<String>) -> bool {
        let goal = match kind {
            TargetKind::Step => Some(Goal::Step(number as u64)),
            TargetKind::Node => self.tree.goal(number as u64),
            TargetKind::Cue => self.run.next_cue(&cues),
            TargetKind::Over => Some(self.run.over()),
            TargetKind::Out => Some(self.run.out()),
            TargetKind::NextSolution => Some(self.run.next_solution()),
            TargetKind::PreviousSolution => Some(self.run.previous_solution()),
        };
        self.seek = goal.map(|goal| self.run.plan(goal));
        self.seek.is_some()
    }

    /// Continues the seek for a time slice, and returns whether it has reached its target.
    pub fn pursue(&mut self, milliseconds: f64) -> bool {
        self.seek.as_mut().is_none_or(|seek| self.run.pursue(seek, &clock::after(milliseconds)))
    }

    /// Like a seek, but it takes every step, and stops where the time runs out.
    pub fn sprint(&mut self, step: f64, milliseconds: f64) {
        self.seek = Some(self.run.sprint(step as u64, &clock::after(milliseconds)));
    }

    /// The counts at the step that the seek has reached so far.
    pub fn progress(&self) -> Ts<Totals> {
        typed(&self.seek.as_ref().map_or(self.run.here().counts(), Seek::counts))
    }

    /// Ends the seek, and moves the run to the step that it has reached.
    pub fn arrive(&mut self) {
        if let Some(seek) = self.seek.take() {
            self.run.arrive(seek);
        }
    }

    /// Moves at once to a step that has been passed before, leaving any seek alone.
    pub fn revisit(&mut self, step: f64) {
        self.run.seek(Goal::Step(step as u64));
    }

    pub fn read(&mut self, step: f64, count: usize, buffer: Uint32Array) -> Batch {
        self.reader.read(&mut self.run, step as u64, count, buffer)
    }

    pub fn results(&mut self, skip: f64, count: u32) -> Vec<Ts<Found>> {
        let mut listed = Vec::new();
        let (review, now) = (self.review.get().and_then(Option::as_ref), self.run.here().clone());
        self.run.visit_results(skip as u64, count.into(), &mut |at| {
            let (Totals { solutions: number, steps: step, .. }, path) = (at.counts(), at.result());
            let describer = if step <= now.counts().steps { &now } else { at };
            let shown = describer.show_result(&now.listed(number, &path));
            let flaw = review.and_then(|review| review.flaw(number, &path, &now));
            listed.push(typed(&Found { number, step, path, shown, flaw }));
        });
        listed
    }

    /// Works on a profile of the known steps, and returns it once it is done.
    pub fn profile(&mut self, width: u32, milliseconds: f64) -> Option<Ts<Timeline>> {
        let profile = self.profile.get_or_insert_with(|| Profile::new(&self.run, width.into()));
        let is_done = profile.extend(&mut self.run, &clock::after(milliseconds));
        let done = self.profile.take_if(|_| is_done)?;
        Some(typed(&Timeline { steps: done.steps, columns: done.columns }))
    }
}

impl Handle {
    /// The run of a problem from outside the catalog.
    pub fn of_own(pairs: &[String], instance: Instance) -> Result<Self, JsValue> {
        let settings = settings(pairs);
        Ok(Self::new(settings.open_own(instance)?, settings))
    }

    fn new((search, summary): (AnySearch, Summary), settings: Settings) -> Self {
        let run = Run::new(search);
        Self {
            settings,
            reader: Reader::new(&run),
            run,
            tree: Tree::default(),
            tally: None,
            comparison: None,
            summary,
            custom: None,
            seek: None,
            profile: None,
            review: OnceCell::new(),
        }
    }

    pub(super) fn review(&self) -> Option<&Review> {
        let review = || self.summary.mistake.and_then(|_| self.settings.review().ok()?);
        self.review.get_or_init(review).as_ref()
    }
}
