//! Tidy tree layout, after Andrew Kennedy, "Drawing Trees" (1996): siblings are packed from the
//! left and from the right as closely as their outlines allow, and take the mean of both places.

use super::node::Node;

/// Extra room between cousins.
const GAP: f32 = 4.0;

/// The left and right edge of a subtree at each of its depths, from the top.
type Outline = Vec<[f32; 2]>;

/// Gives every node its place. The root is at 0.
pub fn arrange(nodes: &mut [Node]) {
    // Going backwards, a node's children are the last subtrees finished, leftmost on top.
    let mut finished: Vec<(usize, Outline)> = Vec::new();
    for index in (0..nodes.len()).rev() {
        let count =
            finished.iter().rev().take_while(|(child, _)| nodes[*child].parent == index).count();
        let mut children = finished.split_off(finished.len() - count);
        nodes[index].end = children.first().map_or(index + 1, |(last, _)| nodes[*last].end);
        nodes[index].x = 0.0;
        children.retain(|(child, _)| !nodes[*child].inset);
        let count = children.len();
        let from_right = pack(children.iter().map(|child| &child.1), -1.0);
        let from_left = pack(children.iter().rev().map(|child| &child.1), 1.0);
        let mut below = Outline::new();
        for (rank, (child, outline)) in children.iter().enumerate() {
            nodes[*child].x = (from_right[rank] + from_left[count - 1 - rank]) / 2.0;
            merge(&mut below, outline, nodes[*child].x);
        }
        below.insert(0, edges(&nodes[index], 0.0));
        finished.push((index, below));
    }
    for index in 1..nodes.len() {
        nodes[index].x += nodes[nodes[index].parent].x;
    }
    measure(nodes);
}

/// Slides each row towards the middle until it lies within `room`, so that a path that keeps to
/// one side does not carry its siblings off the screen.
pub fn pull_rows_in(nodes: &mut [Node], room: f32) {
    let mut rows = vec![[f32::MAX, f32::MIN]; nodes[0].deepest + 1];
    for node in nodes.iter() {
        rows[node.row()] = union(rows[node.row()], edges(node, node.x));
    }
    for node in nodes.iter_mut() {
        let [left, right] = rows[node.row()];
        let (middle, slack) = ((left + right) / 2.0, (room - (right - left)).max(0.0) / 2.0);
        node.x += middle.max(-slack).min(slack) - middle;
    }
    measure(nodes);
}

/// Places outlines one after another in `direction`, centred on 0.
fn pack<'a>(outlines: impl Iterator<Item = &'a Outline>, direction: f32) -> Vec<f32> {
    let (near, far) = if direction > 0.0 { (0, 1) } else { (1, 0) };
    let (mut packed, mut places) = (Outline::new(), Vec::new());
    for outline in outlines {
        let clearance = |(depth, (taken, row)): (usize, (&[f32; 2], &[f32; 2]))| {
            (taken[far] - row[near]) * direction + if depth > 0 { GAP } else { 0.0 }
        };
        let place =
            packed.iter().zip(outline).enumerate().map(clearance).fold(0.0, f32::max) * direction;
        merge(&mut packed, outline, place);
        places.push(place);
    }
    let middle = places.last().map_or(0.0, |last| last / 2.0);
    places.iter_mut().for_each(|place| *place -= middle);
    places
}

fn merge(into: &mut Outline, outline: &Outline, shift: f32) {
    for (depth, [left, right]) in outline.iter().enumerate() {
        let row = [left + shift, right + shift];
        match into.get_mut(depth) {
            Some(taken) => *taken = union(*taken, row),
            None => into.push(row),
        }
    }
}

fn measure(nodes: &mut [Node]) {
    for node in nodes.iter_mut() {
        (node.span, node.deepest) = (edges(node, node.x), node.row());
    }
    for index in (1..nodes.len()).rev() {
        let Node { parent, span, deepest, .. } = nodes[index];
        nodes[parent].span = union(nodes[parent].span, span);
        nodes[parent].deepest = nodes[parent].deepest.max(deepest);
    }
}

fn edges(node: &Node, x: f32) -> [f32; 2] {
    let reach = if node.inset { 0.0 } else { node.room / 2.0 };
    [x - reach, x + reach]
}

fn union(a: [f32; 2], b: [f32; 2]) -> [f32; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}
