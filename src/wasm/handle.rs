use std::cell::OnceCell;

use js_sys::{Array, Uint32Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::batch::Reader;
use super::custom::{Custom, Definition};
use super::{clock, settings, to_js};
use crate::scene::Illustrated;
use crate::search::{Mistake, Search, Value};
use crate::settings::Settings;
use crate::teaching::{Flaw, Review};
use crate::timeline::{Column, Goal, Profile, Run, Trip};
use crate::tree::{Mode, Tree, Window};

/// One run, with the work that is under way on it. Steps cross as `f64`, which holds them all.
#[wasm_bindgen]
pub struct Handle {
    pub(super) settings: Settings,
    pub(super) run: Run<dyn Illustrated>,
    custom: Option<Custom>,
    #[cfg(feature = "python")]
    pub(super) recording: Option<std::rc::Rc<crate::recording::Recording>>,
    trip: Option<Trip<dyn Illustrated>>,
    profile: Option<Profile<dyn Illustrated>>,
    reader: Reader,
    tree: Tree,
    /// Made when it is first asked for, since only the player needs it.
    review: OnceCell<Option<Review>>,
}

#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(constructor)]
    pub fn new(pairs: Vec<String>, definition: Option<Definition>) -> Result<Handle, JsValue> {
        let settings = settings(&pairs);
        let custom = definition.map(Custom::new);
        let search = match &custom {
            Some(custom) => {
                settings.mistake_among(&[])?;
                settings.search_of(&|| Ok(Box::new(custom.clone())))?
            }
            None => settings.search()?,
        };
        Ok(Self { custom, ..Self::of(settings, search) })
    }

    /// Throws if a teacher's function has failed, which spoils all work since.
    pub fn verify(&self) -> Result<(), JsValue> {
        self.custom.as_ref().and_then(Custom::failure).map_or(Ok(()), Err)
    }

    pub fn summary(&self) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.settings.summary(&self.run.start)?))
    }

    pub fn step(&self) -> f64 {
        self.run.here.counts.steps as f64
    }

    pub fn state(&self) -> Result<JsValue, JsValue> {
        #[cfg(feature = "python")]
        if let Some(recording) = &self.recording {
            return super::recording::state(recording, &self.run.here);
        }
        Ok(to_js(&self.run.here.state()))
    }

    pub fn known(&self) -> JsValue {
        to_js(&self.run.known())
    }

    pub fn counted(&self) -> bool {
        self.run.is_counted()
    }

    pub fn count(&mut self, milliseconds: f64) -> bool {
        self.run.count(&clock::after(milliseconds))
    }

    /// Begins a seek, in place of any other. Returns whether there is anywhere to go.
    pub fn plan(&mut self, target: &str, number: f64) -> bool {
        let goal = match target {
            "step" => Some(Goal::Step(number as u64)),
            "solution" => Some(Goal::Solution(number as u64)),
            "node" => self.tree.goal(number as u64),
            "over" => Some(self.run.over()),
            "out" => Some(self.run.out()),
            "next-solution" => Some(self.run.next_solution()),
            "previous-solution" => Some(self.run.previous_solution()),
            _ => target.strip_prefix("cue ").and_then(|cue| self.run.next_cue(cue)),
        };
        self.trip = goal.map(|goal| self.run.plan(goal));
        self.trip.is_some()
    }

    /// Works on the seek, and returns whether it has got there.
    pub fn pursue(&mut self, milliseconds: f64) -> bool {
        self.trip.as_mut().is_none_or(|trip| self.run.pursue(trip, &clock::after(milliseconds)))
    }

    /// Like a seek, but it takes every step, and stops where the time runs out.
    pub fn sprint(&mut self, step: f64, milliseconds: f64) {
        self.trip = Some(self.run.sprint(step as u64, &clock::after(milliseconds)));
    }

    /// The counts that the seek has come to.
    pub fn progress(&self) -> JsValue {
        to_js(&self.trip.as_ref().map(Trip::counts))
    }

    /// Moves to where the seek has come.
    pub fn arrive(&mut self) {
        if let Some(trip) = self.trip.take() {
            self.run.arrive(trip);
        }
    }

    /// Moves at once to a step that has been passed before, leaving any seek alone.
    pub fn revisit(&mut self, step: f64) {
        self.run.seek(Goal::Step(step as u64));
    }

    pub fn read(&mut self, step: f64, count: usize) -> Uint32Array {
        self.reader.read(&mut self.run, step as u64, count)
    }

    pub fn reasons(&self) -> Array {
        self.reader.reasons.clone()
    }

    pub fn value(&self, entry: usize) -> JsValue {
        to_js(&self.run.start.problem.value(entry))
    }

    pub fn results(&mut self, skip: f64, count: u32) -> JsValue {
        #[derive(Serialize)]
        struct Listed {
            number: u64,
            step: u64,
            path: Vec<Value>,
            text: String,
            flaw: Option<Flaw>,
        }
        let mut listed = Vec::new();
        let review = self.review.get().and_then(Option::as_ref);
        let alias =
            Some(&self.run.here).filter(|here| here.mistake == Some(Mistake::NoCopy)).cloned();
        self.run.visit_results(skip as u64, count.into(), &mut |found| {
            let (number, step) = (found.counts.solutions, found.counts.steps);
            // Without a copy, a stored result is whatever the path is now.
            let stored = alias.as_ref().unwrap_or(found);
            let (text, flaw) = (
                found.problem.describe(&stored.result()),
                review.and_then(|it| it.flaw(number, stored)),
            );
            listed.push(Listed { number, step, path: found.result(), text, flaw });
        });
        to_js(&listed)
    }

    /// Works on a profile of the known steps. Returns it once it is done, and until then null.
    pub fn profile(&mut self, width: u32, milliseconds: f64) -> JsValue {
        #[derive(Serialize)]
        struct Done {
            steps: u64,
            columns: Vec<Column>,
        }
        let profile = self.profile.get_or_insert_with(|| Profile::new(&self.run, width.into()));
        let is_done = profile.extend(&mut self.run, &clock::after(milliseconds));
        to_js(
            &self
                .profile
                .take_if(|_| is_done)
                .map(|done| Done { steps: done.steps, columns: done.columns }),
        )
    }

    pub fn tree(&mut self, mode: &str, room: f32, squeeze: f32) -> JsValue {
        let mode = match mode {
            "whole" => Mode::Whole,
            "folded" => Mode::Folded,
            "past" => Mode::Past,
            _ => Mode::Auto,
        };
        to_js(&self.tree.update(&mut self.run, mode, room, squeeze))
    }

    pub fn marks(&self, left: f32, right: f32, top: f32, bottom: f32, grain: f32) -> JsValue {
        to_js(&self.tree.marks(Window { left, right, top, bottom, grain }))
    }

    pub fn toggle(&mut self, node: f64) {
        self.tree.toggle(node as u64);
    }

    pub fn preview(&mut self, node: f64) -> JsValue {
        to_js(&self.tree.preview(&mut self.run, node as u64).map(|search| search.state()))
    }
}

impl Handle {
    pub(super) fn of(settings: Settings, search: Search<dyn Illustrated>) -> Self {
        let run = Run::new(search);
        Self {
            settings,
            reader: Reader::new(&run),
            run,
            custom: None,
            #[cfg(feature = "python")]
            recording: None,
            trip: None,
            profile: None,
            tree: Tree::default(),
            review: OnceCell::new(),
        }
    }

    pub(super) fn review(&self) -> Option<&Review> {
        self.review.get_or_init(|| Review::of(&self.settings).ok().flatten()).as_ref()
    }
}
