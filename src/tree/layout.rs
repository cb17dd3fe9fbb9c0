//! Gives each node its box in one [`Style`].
//!
//! The code is the same for both directions. *Along* is the way that the tree grows, and *across*
//! runs through the nodes of one level.

use super::face::{Density, Face, LINE};
use super::node::Node;
use super::style::{Style, within};
use super::tidy::{self, Shape, union};
use super::{CutDisplay, Direction, text};
use crate::scene::{EdgeText, StateForm, Token, TokenKind};

/// The least room between two nodes of a level, by direction.
const CLEARANCE: [f32; 2] = [5.0, 2.0];
/// The least room between two levels, by direction, before edges have labels.
const LEVEL_GAP: [f32; 2] = [22.0, 20.0];
/// In a tree that grows down, a level's labels need this much more.
const LABEL_LINE: f32 = 19.0;
/// In a tree that grows down, edges fan out. At the height of their labels they are at least this
/// share as far apart as their nodes.
const FAN_AT_LABELS: f32 = 0.7;
/// The room along, after a node, for its star or its dead end's square.
const SIGN: f32 = 17.0;
/// The room for the word "best" after a star.
const BEST_WORD: f32 = 36.0;
/// The room for a star and a small number of solutions.
const FINDS: f32 = 24.0;
/// The room along for a fold's triangle and counts, by direction, and across in a tree that grows down.
const FOLD_LENGTH: [f32; 2] = [41.0, 104.0];
const FOLD_BREADTH: f32 = 44.0;

/// One node's box, and what goes with it.
#[derive(Clone, Default)]
pub struct Placed {
    /// Empty for an attached node. Most nodes are attached, and few of those are ever drawn.
    pub face: Face,
    /// The text on the edge that leads to it.
    pub edge_text: Option<String>,
    /// The legend's line for its form.
    pub legend: Option<&'static str>,
    /// Whether it is drawn on its caller, and so takes no room.
    pub is_attached: bool,
    /// The room that it takes across, and where the middle of that is.
    pub breadth: f32,
    pub centre: f32,
    /// The edges across of its subtree, and the position after its last descendant.
    pub span: [f32; 2],
    pub end: usize,
    /// Whether no box lies below it.
    pub is_leaf: bool,
}

/// The room along that the nodes of one depth take.
#[derive(Clone, Copy, Default)]
pub struct Band {
    /// The least room before it, for edges and their labels.
    pub gap: f32,
    /// The length of its longest face, and of its longest face with what follows that.
    pub faces: f32,
    pub length: f32,
    /// The width of its widest edge label.
    pub label: f32,
    /// Where it begins.
    pub start: f32,
}

#[derive(Clone, Default)]
pub struct Layout {
    /// One for each node.
    pub placed: Vec<Placed>,
    /// One for each depth.
    pub bands: Vec<Band>,
}

impl Layout {
    /// The layout as tight as it can be, with the root's centre at 0 across and its start at 0 along.
    pub fn new(nodes: &[Node], style: &Style, has_scores: bool) -> Self {
        let mut layout = Self::default();
        for node in nodes {
            let on_board =
                layout.placed.get(node.parent).is_some_and(|parent| is_board(&parent.face));
            layout.placed.push(measure(node, style, on_board));
        }
        for (index, node) in nodes.iter().enumerate().skip(1) {
            layout.placed[node.parent].is_leaf &= layout.placed[index].is_attached;
        }
        for (index, node) in nodes.iter().enumerate() {
            layout.make_room(index, node, style.direction, has_scores);
        }
        let shape = |(node, placed): (&Node, &Placed)| Shape {
            parent: node.parent,
            breadth: placed.breadth,
        };
        let centres =
            tidy::centres(&nodes.iter().zip(&layout.placed).map(shape).collect::<Vec<_>>());
        layout.placed.iter_mut().zip(centres).for_each(|(placed, centre)| placed.centre = centre);
        layout.find_spans(nodes);
        layout.space_levels(0.0, 0.0);
        layout
    }

    /// The edges of the whole drawing across.
    pub fn span(&self) -> [f32; 2] {
        self.placed[0].span
    }

    /// The size of the whole drawing, across and along.
    pub fn size(&self) -> [f32; 2] {
        let along =
            self.bands.last().map_or(0.0, |last| last.start + last.length) - self.bands[0].start;
        [self.span()[1] - self.span()[0], along]
    }

    /// Places the levels from `start` on, with `extra` added to each gap.
    pub fn space_levels(&mut self, start: f32, extra: f32) {
        let mut previous: Option<Band> = None;
        for band in &mut self.bands {
            // A star or a fold's counts may reach into the gap, up to where the labels are.
            let after =
                |before: Band| (before.faces + band.gap).max(before.length + band.gap - SIGN);
            band.start = previous.map_or(start, |before| before.start + after(before) + extra);
            previous = Some(*band);
        }
    }

    /// Makes each level at least as long as it is in `other`, so that levels stay put from step to step.
    pub fn widen_levels(&mut self, other: &[Band]) {
        for (band, other) in self.bands.iter_mut().zip(other) {
            (band.faces, band.length) =
                (band.faces.max(other.faces), band.length.max(other.length));
            (band.gap, band.label) = (band.gap.max(other.gap), band.label.max(other.label));
        }
    }

    /// Moves each centre to `centre * stretch + shift`.
    pub fn spread(&mut self, nodes: &[Node], stretch: f32, shift: f32) {
        self.placed.iter_mut().for_each(|placed| placed.centre = placed.centre * stretch + shift);
        self.find_spans(nodes);
    }

    /// Slides each level towards 0 until it lies within `room`, so that a path that keeps to one side
    /// does not carry its siblings off the screen.
    pub fn pull_levels_in(&mut self, nodes: &[Node], room: f32) {
        let mut spans = vec![[f32::MAX, f32::MIN]; self.bands.len()];
        for (node, placed) in
            nodes.iter().zip(&self.placed).filter(|(_, placed)| !placed.is_attached)
        {
            spans[node.depth] = union(spans[node.depth], placed.edges());
        }
        for (node, placed) in
            nodes.iter().zip(&mut self.placed).filter(|(_, placed)| !placed.is_attached)
        {
            let [low, high] = spans[node.depth];
            let (middle, slack) = ((low + high) / 2.0, (room - (high - low)).max(0.0) / 2.0);
            placed.centre += within(middle, -slack, slack) - middle;
        }
        self.find_spans(nodes);
    }

    /// Gives a node its breadth, and its level the length that it needs.
    fn make_room(&mut self, index: usize, node: &Node, direction: Direction, has_scores: bool) {
        let placed = &mut self.placed[index];
        if placed.is_attached {
            return;
        }
        let [across, along] = direction.across_and_along([placed.face.width, placed.face.height]);
        let [sign_across, sign_along] = sign_size(node, placed.is_leaf, direction, has_scores);
        let label = placed.edge_text.as_deref().map_or(0.0, text::plain_width);
        let is_down = direction == Direction::Down;
        let (label_across, label_along) = match label > 0.0 {
            true if is_down => ((label + 2.0) / FAN_AT_LABELS, LABEL_LINE),
            true => (LINE, label + 4.0),
            false => (0.0, 0.0),
        };
        placed.breadth = across.max(sign_across).max(label_across) + CLEARANCE[direction as usize];
        self.bands.resize(self.bands.len().max(node.depth + 1), Band::default());
        let band = &mut self.bands[node.depth];
        (band.faces, band.length) = (band.faces.max(along), band.length.max(along + sign_along));
        (band.gap, band.label) =
            (band.gap.max(LEVEL_GAP[direction as usize] + label_along), band.label.max(label));
    }

    fn find_spans(&mut self, nodes: &[Node]) {
        for (index, node) in nodes.iter().enumerate() {
            if self.placed[index].is_attached {
                self.placed[index].centre = self.placed[node.parent].centre;
            }
            let placed = &mut self.placed[index];
            (placed.span, placed.end) = (placed.edges(), index + 1);
        }
        for (index, node) in nodes.iter().enumerate().skip(1).rev() {
            let Placed { span, end, .. } = self.placed[index];
            let parent = &mut self.placed[node.parent];
            (parent.span, parent.end) = (union(parent.span, span), parent.end.max(end));
        }
    }
}

impl Placed {
    fn edges(&self) -> [f32; 2] {
        [self.centre - self.breadth / 2.0, self.centre + self.breadth / 2.0]
    }
}

/// On a chessboard each candidate is a square, so its rejection can be marked right there.
pub fn is_board(face: &Face) -> bool {
    face.grid.as_ref().is_some_and(|grid| grid.checkered)
}

/// The room across and along that a fold needs for its counts.
pub fn fold_size(direction: Direction) -> [f32; 2] {
    [
        if direction == Direction::Down { FOLD_BREADTH } else { LINE },
        FOLD_LENGTH[direction as usize],
    ]
}

/// The room across and along for what follows a node: a fold's counts, a star, or a dead end's square.
fn sign_size(node: &Node, is_leaf: bool, direction: Direction, has_scores: bool) -> [f32; 2] {
    match node {
        // A folded repeat is the same as its first call, and needs no counts.
        Node { folded: true, .. } if node.repeats().is_some() => {
            direction.across_and_along([SIGN + FINDS, SIGN])
        }
        Node { folded: true, .. } | Node { siblings: Some(_), .. } => fold_size(direction),
        _ if !is_leaf => [0.0; 2],
        Node { solution: Some(_), .. } if has_scores => {
            direction.across_and_along([SIGN + BEST_WORD, SIGN])
        }
        Node { solution: Some(_), .. } | Node { is_dead_end: true, .. } => [0.0, SIGN],
        _ => [0.0; 2],
    }
}

/// A node's face and the text on its edge, before it has a place.
fn measure(node: &Node, style: &Style, is_on_board: bool) -> Placed {
    let mut placed = Placed { is_leaf: true, ..Placed::default() };
    if let Some(cut) = &node.cut {
        placed.is_attached = match style.cuts {
            CutDisplay::None => node.forms.is_empty(),
            _ if is_on_board && node.spot.is_some() => true,
            CutDisplay::Instructive => node.is_routine,
            CutDisplay::All => false,
        };
        if placed.is_attached {
            return placed;
        }
        // The edge and the level's caption already say which item is taken or skipped.
        let label = if node.decision.is_some() { "" } else { &node.label };
        let is_bare_mark = label.is_empty() && style.direction == Direction::Right;
        placed.face =
            Face::of_cut(label, node.paint, &cut.note, style.stacks_notes && !is_bare_mark);
        return placed;
    }
    let state = style.form.and_then(|form| node.forms.get(form).or(node.forms.last()));
    let choice = choice_form(node);
    let form = state.unwrap_or(&choice);
    let badge =
        node.occurrence.map(|call| Token::new(TokenKind::Badge, text::letters(call.number)));
    placed.face = Face::of_form(form, badge, style.density, style.stacks_notes);
    placed.legend = form.legend;
    placed.edge_text = match (&form.edge, node.decision) {
        _ if node.depth == 0 => None,
        (EdgeText::Nothing, _) => None,
        (EdgeText::Own(text), _) => Some(text::short_label(text)),
        // A solid or a dashed edge says the same, so the words are a luxury.
        (EdgeText::Choice, Some(decision)) => {
            (style.density == Density::Roomy).then(|| decision.label("").trim().into())
        }
        (EdgeText::Choice, None) => Some(node.label.clone()),
    };
    placed
}

/// What a node shows in place of a state.
fn choice_form(node: &Node) -> StateForm {
    match node.siblings {
        Some(_) => StateForm::text("…").with_edge(EdgeText::Nothing),
        None if node.depth == 0 => StateForm::row([]),
        None => StateForm::row([Token::tile(node.label.as_str(), node.paint)]),
    }
}
