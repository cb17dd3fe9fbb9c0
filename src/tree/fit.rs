//! Decides once for each request whether the tree is drawn whole or folded, and in which style.

use super::layout::Layout;
use super::node::Node;
use super::style::{Fitting, MARGIN, Style};
use super::{Folds, Request, Tree};

/// What has been decided for one [`Request`]. It holds at every step.
#[derive(Clone)]
pub struct Fit {
    pub request: Request,
    pub style: Style,
    /// Whether the whole tree is drawn, and not only the path with its siblings.
    pub is_whole: bool,
    /// The layout of the whole tree, or else the levels that a folded one keeps to.
    pub layout: Layout,
}

impl Tree {
    /// `model` is the fit of a larger tree beside this one, whose style is borrowed if it fits here too.
    pub(super) fn fit_to(&self, request: &Request, model: Option<&Fit>) -> Fit {
        let direction = model.map(|model| model.style.direction).or(request.direction);
        let own_request = Request { direction, ..request.clone() };
        let fitting = Fitting { request: &own_request, sample: self.whole(request) };
        let may_be_whole = fitting.sample.is_whole && !matches!(request.folds, Folds::Only(_));
        let is_small = self.sample.is_whole;
        let readable = (may_be_whole && is_small).then(|| fitting.whole()).flatten();
        let oversized =
            (may_be_whole && request.folds == Folds::AllOpen).then(|| fitting.oversized());
        let Some(style) = readable.or(oversized) else {
            let fitting = Fitting { sample: &self.sample, ..fitting };
            let own = fitting.folded();
            let style = Style { scale: model.map_or(own.scale, |model| model.style.scale), ..own };
            return Fit {
                request: request.clone(),
                style,
                is_whole: false,
                layout: fitting.folded_levels(&style),
            };
        };
        let fits_at = |style: &Style| {
            fitting.scale_of(fitting.layout(style).size(), style, request.overflow) >= style.scale
        };
        let borrowed = model.and_then(|model| {
            let same = Some(model.style).filter(|_| model.is_whole);
            [same, Some(Style { scale: model.style.scale, ..style })]
                .into_iter()
                .flatten()
                .find(fits_at)
        });
        let mut layout = fitting.layout(&borrowed.unwrap_or(style));
        let own = fitting.filled(borrowed.unwrap_or(style), layout.size(), layout.bands.len() - 1);
        let style = match borrowed.filter(|_| model.is_some_and(|model| model.is_whole)) {
            Some(same) => Style {
                stretch: own.stretch.min(same.stretch),
                extra_gap: own.extra_gap.min(same.extra_gap),
                ..own
            },
            None => own,
        };
        centre(&mut layout, &fitting.sample.nodes, &fitting, &style);
        Fit { request: request.clone(), style, is_whole: true, layout }
    }
}

/// Spreads a layout as the style says, and puts it in the middle of the room across.
pub fn centre(layout: &mut Layout, nodes: &[Node], fitting: &Fitting, style: &Style) {
    let [room, _] = fitting.drawing_room(style);
    layout.space_levels(MARGIN, style.extra_gap);
    layout.spread(nodes, style.stretch, 0.0);
    let [low, high] = layout.span();
    let slack = (room - (high - low)).max(0.0) / 2.0;
    layout.spread(nodes, 1.0, fitting.gutter(style.direction) + MARGIN + slack - low);
}
