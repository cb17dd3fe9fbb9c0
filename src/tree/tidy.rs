//! Tidy tree layout, after Andrew Kennedy, "Drawing Trees" (1996): siblings are packed from each
//! side as closely as their contours allow, and take the mean of both places.

/// Extra room between cousins.
const COUSIN_GAP: f32 = 2.0;

/// A node as the layout sees it.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The position of its parent in the list. The root is its own.
    pub parent: usize,
    /// The room that it needs on its level. A node with none is left out, and is put at its parent.
    pub breadth: f32,
}

/// The low and the high edge of a subtree at each of its depths, from the top.
type Contour = Vec<[f32; 2]>;

/// The centre of each node along its level, with the root at 0. Shapes are in depth-first order.
pub fn centres(shapes: &[Shape]) -> Vec<f32> {
    let mut centres = vec![0.0; shapes.len()];
    // Going backwards, a node's children are the last subtrees finished, with its first child on top.
    let mut finished: Vec<(usize, Contour)> = Vec::new();
    for (index, shape) in shapes.iter().enumerate().rev().filter(|(_, shape)| shape.breadth > 0.0) {
        let count =
            finished.iter().rev().take_while(|(child, _)| shapes[*child].parent == index).count();
        let children = finished.split_off(finished.len() - count);
        let from_high = pack(children.iter().map(|child| &child.1), -1.0);
        let from_low = pack(children.iter().rev().map(|child| &child.1), 1.0);
        let mut contour = Contour::new();
        for (rank, (child, below)) in children.iter().enumerate() {
            centres[*child] = (from_high[rank] + from_low[count - 1 - rank]) / 2.0;
            merge(&mut contour, below, centres[*child]);
        }
        contour.insert(0, [-shape.breadth / 2.0, shape.breadth / 2.0]);
        finished.push((index, contour));
    }
    // So far each centre is relative to its parent's.
    for index in 1..shapes.len() {
        centres[index] += centres[shapes[index].parent];
    }
    centres
}

/// Places contours one after another in `direction`, centred on 0.
fn pack<'a>(contours: impl Iterator<Item = &'a Contour>, direction: f32) -> Vec<f32> {
    let (near, far) = if direction > 0.0 { (0, 1) } else { (1, 0) };
    let (mut packed, mut places) = (Contour::new(), Vec::new());
    for contour in contours {
        let clearance = |(depth, (taken, row)): (usize, (&[f32; 2], &[f32; 2]))| {
            (taken[far] - row[near]) * direction + if depth > 0 { COUSIN_GAP } else { 0.0 }
        };
        let place =
            packed.iter().zip(contour).enumerate().map(clearance).fold(0.0, f32::max) * direction;
        merge(&mut packed, contour, place);
        places.push(place);
    }
    let middle = places.last().map_or(0.0, |last| last / 2.0);
    places.iter().map(|place| place - middle).collect()
}

fn merge(into: &mut Contour, contour: &Contour, shift: f32) {
    for (depth, [low, high]) in contour.iter().enumerate() {
        let row = [low + shift, high + shift];
        match into.get_mut(depth) {
            Some(taken) => *taken = union(*taken, row),
            None => into.push(row),
        }
    }
}

/// The least interval that covers both.
pub fn union(a: [f32; 2], b: [f32; 2]) -> [f32; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}
