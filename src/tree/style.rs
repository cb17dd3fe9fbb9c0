//! Picks the way to draw a tree: its direction, the form of its states, and its scale.

use super::face::{Density, Face, LINE};
use super::grow::Grown;
use super::layout::{self, Layout};
use super::node::{Node, UNKNOWN};
use super::{CutDisplay, Detail, Direction, Request, text};
use crate::scene::{StateForm, TokenKind};

/// How much a small tree may be enlarged, whole and folded.
const MOST_SCALE: f32 = 1.4;
const MOST_FOLDED_SCALE: f32 = 1.15;
/// How far a small tree may be spread to fill its room: across, and along for each gap by direction.
const MOST_STRETCH: f32 = 2.8;
const MOST_EXTRA_GAP: [f32; 2] = [64.0, 110.0];
/// Before a tree is enlarged, it gets this much air: a factor across, and pixels for each gap along.
const AIR: [f32; 2] = [1.12, 18.0];
/// A scale over this makes a tree no easier to read.
const COMFORTABLE_SCALE: f32 = 1.15;
/// What growing down and each step of density are worth, as a scale. Books draw their trees downward.
const DOWNWARD_BONUS: f32 = 0.14;
const DENSITY_COST: f32 = 0.08;
/// The empty room round the drawing.
pub const MARGIN: f32 = 6.0;
/// The room for the levels' captions: at the left of a tree that grows down, and otherwise on top.
const CAPTION_WIDTHS: [f32; 2] = [72.0, 120.0];
const CAPTION_HEIGHT: f32 = LINE + 3.0;

/// The nearest number to `value` from `low` to `high`. Unlike `f32::clamp` it cannot panic, so a room of no size is harmless.
pub fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

/// One way to draw a tree. It stays the same throughout a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub direction: Direction,
    /// Which of each call's forms is drawn. With none, a node shows its choice.
    pub form: Option<usize>,
    pub density: Density,
    pub stacks_notes: bool,
    pub cuts: CutDisplay,
    /// Screen pixels for one of the drawing's.
    pub scale: f32,
    /// How far the nodes of a level are spread, and what is added to each gap between levels.
    pub stretch: f32,
    pub extra_gap: f32,
}

/// The room for a tree, and what is known of the tree.
pub struct Fitting<'a> {
    pub request: &'a Request,
    /// The whole tree, or as much of its start as was grown.
    pub sample: &'a Grown,
}

impl Fitting<'_> {
    /// The richest style in which the whole tree can be read in the room, if there is one.
    pub fn whole(&self) -> Option<Style> {
        let best_of = |form, overflow| {
            self.best(form, |style| self.scale_of(self.layout(style).size(), style, overflow))
        };
        let forms = self.forms();
        let fitting =
            forms.iter().find_map(|&form| best_of(form, 1.0)).map(|style| self.aired(style));
        let scrolling = || forms.iter().find_map(|&form| best_of(form, self.request.overflow));
        fitting
            .or_else(|| (self.request.overflow > 1.0).then(scrolling).flatten())
            .or_else(|| self.may_show_choices().then(|| best_of(None, 1.0)).flatten())
    }

    /// Gives up enlargement for room between the nodes, which makes the branches easier to follow.
    fn aired(&self, style: Style) -> Style {
        let [across, along] = self.layout(&style).size();
        let size = [across * AIR[0], along + AIR[1] * self.sample.depth() as f32];
        Style { scale: self.scale_of(size, &style, 1.0).max(style.scale.min(1.0)), ..style }
    }

    /// The style of a whole tree that does not fit, and is explored by dragging.
    pub fn oversized(&self) -> Style {
        let form = *self.forms().last().unwrap_or(&None);
        Style {
            density: Density::Tight,
            ..self.plain(form, self.request.direction.unwrap_or(Direction::Down))
        }
    }

    /// The richest style in which the path and its siblings are likely to fit at every step.
    pub fn folded(&self) -> Style {
        let forms = self.forms();
        let best_of =
            |form| self.best(form, |style| self.scale_of(self.folded_size(style), style, 1.0));
        let by_choice = || self.may_show_choices().then(|| best_of(None)).flatten();
        let Some(style) = forms.iter().find_map(|&form| best_of(form)).or_else(by_choice) else {
            // The view will follow the path along the tree, so only the room across matters.
            let [across, _] = self.room(&self.oversized());
            let fits =
                |style: &Style| self.folded_size(style)[0] * self.request.least_scale <= across;
            let shortest = self.oversized();
            let may_show_choices =
                self.request.detail.is_none() && self.widest_state(&shortest) > across / 2.0;
            let style = if fits(&shortest) || !may_show_choices {
                shortest
            } else {
                Style { form: None, ..shortest }
            };
            let scale = within(
                across / self.folded_size(&style)[0],
                self.request.least_scale.min(1.0),
                1.0,
            );
            return Style { scale, ..style };
        };
        let style = Style { scale: style.scale.min(MOST_FOLDED_SCALE), ..style };
        self.filled(style, self.folded_size(&style), self.sample.depth())
    }

    /// The same style, spread so that a drawing of this size and depth fills the room.
    pub fn filled(&self, style: Style, [across, along]: [f32; 2], depth: usize) -> Style {
        let [room_across, room_along] = self.drawing_room(&style);
        let extra_gap = (room_along - along) / depth.max(1) as f32;
        Style {
            stretch: within(room_across / across, 1.0, MOST_STRETCH),
            extra_gap: within(extra_gap, 0.0, MOST_EXTRA_GAP[style.direction as usize]),
            ..style
        }
    }

    /// The scale at which a drawing of this size fits. Its height may be `overflow` times the room's.
    pub fn scale_of(&self, size: [f32; 2], style: &Style, overflow: f32) -> f32 {
        let [across, along] = size;
        let [width, height] =
            style.direction.width_and_height([across + self.gutter(style.direction), along]);
        let scale_for = |room_height: f32| {
            let fit = |room: f32, needed: f32| room / (needed + 2.0 * MARGIN);
            fit(self.request.width, width).min(fit(room_height, height))
        };
        // A tree that has to be scrolled is kept as small as can be read.
        let scrolled = scale_for(self.request.height * overflow).min(self.request.least_scale);
        scale_for(self.request.height).max(scrolled).min(MOST_SCALE)
    }

    /// The room for the nodes in the drawing's pixels, across and along.
    pub fn drawing_room(&self, style: &Style) -> [f32; 2] {
        let [across, along] =
            style.direction.across_and_along([self.request.width, self.request.height]);
        [
            across / style.scale - self.gutter(style.direction) - 2.0 * MARGIN,
            along / style.scale - 2.0 * MARGIN,
        ]
    }

    /// The room across that the captions take.
    pub fn gutter(&self, direction: Direction) -> f32 {
        let named = self.sample.levels.iter().filter_map(|level| level.decides.as_ref());
        let widest = named.map(|name| text::plain_width(&name.label())).fold(0.0, f32::max);
        match direction {
            Direction::Down => within(widest + 8.0, CAPTION_WIDTHS[0], CAPTION_WIDTHS[1]),
            Direction::Right => CAPTION_HEIGHT,
        }
    }

    /// The layout of the sample.
    pub fn layout(&self, style: &Style) -> Layout {
        Layout::new(&self.sample.nodes, style, self.sample.has_scores)
    }

    /// A state that says no more than its path can be read off the tree, so it may give way to the choice alone.
    fn may_show_choices(&self) -> bool {
        let has_figures = |form: &StateForm| form.legend.is_some() || has_notes(form);
        self.request.detail.is_none() && !self.sample.nodes[0].forms.last().is_some_and(has_figures)
    }

    fn room(&self, style: &Style) -> [f32; 2] {
        self.drawing_room(&Style { scale: 1.0, ..*style })
    }

    /// The forms that may be used, the richest first.
    fn forms(&self) -> Vec<Option<usize>> {
        let forms = self.sample.nodes[0].forms.iter().enumerate();
        let is_forced = self.request.detail == Some(Detail::State);
        let drawable =
            forms.filter(|(_, form)| is_forced || form.grid.as_ref().is_none_or(Face::can_draw));
        let forms: Vec<_> = drawable.map(|(position, _)| Some(position)).collect();
        match self.request.detail {
            Some(Detail::State) => forms.into_iter().take(1).collect(),
            None if !forms.is_empty() => forms,
            _ => vec![None],
        }
    }

    fn plain(&self, form: Option<usize>, direction: Direction) -> Style {
        let (density, stacks_notes, cuts) =
            (Density::Roomy, direction == Direction::Down, self.request.cuts);
        Style {
            direction,
            form,
            density,
            stacks_notes,
            cuts,
            scale: 1.0,
            stretch: 1.0,
            extra_gap: 0.0,
        }
    }

    /// Of the styles with this form that can be read at the scale that `scale_of` gives, the best.
    fn best(&self, form: Option<usize>, scale_of: impl Fn(&Style) -> f32) -> Option<Style> {
        let root = form.and_then(|form| self.sample.nodes[0].forms.get(form));
        let densities = [Density::Roomy, Density::Medium, Density::Tight];
        let densities =
            &densities[..if root.is_some_and(|root| root.grid.is_some()) { 3 } else { 2 }];
        let has_note = |node: &Node| {
            node.forms.iter().any(has_notes)
                || node.cut.as_ref().is_some_and(|cut| !cut.note.is_empty())
        };
        let stackings =
            &[false, true][..if self.sample.nodes.iter().any(has_note) { 2 } else { 1 }];
        let mut best: Option<(f32, Style)> = None;
        for direction in [Direction::Down, Direction::Right] {
            if self.request.direction.is_some_and(|asked| asked != direction) {
                continue;
            }
            for (&density, &is_unusual) in densities
                .iter()
                .flat_map(|density| stackings.iter().map(move |stacking| (density, stacking)))
            {
                let plain = self.plain(form, direction);
                let style =
                    Style { density, stacks_notes: plain.stacks_notes != is_unusual, ..plain };
                let scale = scale_of(&style);
                let bonus = if direction == Direction::Down { DOWNWARD_BONUS } else { 0.0 };
                let worth =
                    scale.min(COMFORTABLE_SCALE) + bonus - DENSITY_COST * density as u8 as f32;
                if scale >= self.request.least_scale && best.is_none_or(|(most, _)| worth > most) {
                    best = Some((worth, Style { scale, ..style }));
                }
            }
        }
        best.map(|(_, style)| style)
    }

    fn widest_state(&self, style: &Style) -> f32 {
        self.layout(style).placed.iter().map(|placed| placed.breadth).fold(0.0, f32::max)
    }

    /// The levels of a folded tree, each with room for any call of the sample and for a fold.
    pub fn folded_levels(&self, style: &Style) -> Layout {
        let mut layout = self.layout(style);
        let choices = self.layout(&Style { form: None, ..*style });
        let inner = 1..layout.bands.len().saturating_sub(1);
        for (band, choice) in
            layout.bands.iter_mut().zip(&choices.bands).take(inner.end).skip(inner.start)
        {
            band.length = band.length.max(choice.faces + layout::fold_size(style.direction)[1]);
        }
        layout.space_levels(0.0, 0.0);
        layout
    }

    /// An estimate of the room that a folded tree needs: on each level one state, and a fold for each sibling.
    fn folded_size(&self, style: &Style) -> [f32; 2] {
        let (layout, nodes) = (self.folded_levels(style), &self.sample.nodes);
        let mut children = vec![0; nodes.len()];
        for (node, _) in
            nodes.iter().zip(&layout.placed).skip(1).filter(|(_, placed)| !placed.is_attached)
        {
            children[node.parent] += 1;
        }
        let fold = layout::fold_size(style.direction)[0] + 5.0;
        let level_breadth = |(node, placed): (&Node, &layout::Placed)| {
            let parent = &nodes[node.parent];
            // The sample may end before a call has tried all its candidates.
            let is_partial = !self.sample.is_whole && parent.left == UNKNOWN;
            let count = if is_partial {
                parent.candidates.saturating_sub(parent.depth).max(2)
            } else {
                children[node.parent]
            };
            let sibling = if style.direction == Direction::Down {
                fold.max(text::width(&node.label) + 10.0)
            } else {
                fold
            };
            placed.breadth + count.saturating_sub(1) as f32 * sibling
        };
        [nodes.iter().zip(&layout.placed).map(level_breadth).fold(1.0, f32::max), layout.size()[1]]
    }
}

fn has_notes(form: &StateForm) -> bool {
    form.tokens.iter().any(|token| token.kind == TokenKind::Note)
}
