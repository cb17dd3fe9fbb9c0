//! Every ordering of some items, in place: call `p` swaps each later item into position `p`.

use super::items::{self, ITEMS, Index, Items};
use super::{Entry, Inputs, Instance, cost_of, locals, permutations};
use crate::parse::Error;
use crate::scene::{
    EndCondition, Illustrated, Picture, Portrait, Scene, Subproblem, Term, Tile, TileRole, Tiles,
    TokenKind, Trial, Variable, variable,
};
use crate::search::{BorrowedResult, Path, Problem, Reason, Report, Score, Value};
use crate::timeline::Shortcuts;

pub const ENTRY: Entry = Entry {
    mistakes: permutations::ENTRY.mistakes,
    presets: permutations::ENTRY.presets,
    twin: Some("permutations"),
    growth: Some(items::grow),
    ..Entry::new("permutations-swap", &[ITEMS], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let items = Items::new(inputs.list(&ITEMS)?, inputs);
    Ok(items.instance(Swaps { array: (0..items.len()).collect(), items: items.clone() }, &[]))
}

/// A swap that moves `item` from position `i` of the array to the position that the call fills.
#[derive(Clone, Copy)]
struct Swap {
    i: usize,
    item: Index,
}

#[derive(Clone)]
struct Swaps {
    items: Items,
    array: Vec<Index>,
}

impl Problem for Swaps {
    type Choice = Swap;

    fn is_solution(&self, path: Path<Swap>) -> bool {
        path.depth() + 1 >= self.array.len()
    }

    fn choices(&self, path: Path<Swap>) -> impl IntoIterator<Item = Swap> {
        (path.depth()..self.array.len()).map(|i| self.swap_from(i))
    }

    fn check(&self, path: Path<Swap>, swap: Swap) -> Result<(), Reason> {
        self.equal_tried(path.depth(), swap.i, &mut 0).map_or(Ok(()), |at| Err(items::tried(at)))
    }

    fn choose(&mut self, path: Path<Swap>, swap: Swap) {
        self.array.swap(path.depth(), swap.i);
    }

    fn undo(&mut self, path: Path<Swap>, swap: Swap) {
        self.array.swap(path.depth(), swap.i);
    }
}

impl Swaps {
    fn swap_from(&self, i: usize) -> Swap {
        Swap { i, item: self.array[i] }
    }

    /// The first position from `p` on, and before `i`, whose item equals the one at `i`.
    fn equal_tried(&self, p: usize, i: usize, cost: &mut u32) -> Option<usize> {
        let class = |position: usize| self.items.class[self.array[position]];
        let tried = self.items.checks_repeats.then_some(p..i)?;
        tried.inspect(|_| *cost += 1).find(|&position| class(position) == class(i))
    }
}

impl Report for Swaps {
    fn value(&self, swap: Swap) -> Value {
        self.items.values[swap.item].clone()
    }

    fn result(&self, _: Path<Swap>) -> Vec<Value> {
        self.array.iter().map(|&i| self.items.values[i].clone()).collect()
    }

    fn borrowed_result<'a>(&'a self, _: Path<'a, Swap>) -> Option<BorrowedResult<'a>> {
        Some((&self.items.values, &self.array))
    }

    fn refresh(&self, swap: Swap) -> Swap {
        self.swap_from(swap.i)
    }
}

impl Shortcuts for Swaps {
    fn memo_key(&self, path: Path<Swap>) -> Option<u128> {
        Some(self.items.memo_key(self.array[path.depth()..].iter().copied()))
    }
}

impl Illustrated for Swaps {
    fn scene(&self, path: Path<Swap>) -> Scene {
        let tile = |(position, &id): (usize, &Index)| {
            let role = if position < path.depth() { TileRole::Placed } else { TileRole::Free };
            Tile { id, label: self.items.label(id), role, paint: Some(self.items.paint(id)) }
        };
        let pool = self.array.iter().enumerate().map(tile).collect();
        let picture = Picture::Tiles(Tiles { pool, pointers: vec!["p", "i"], ..Tiles::default() });
        let end = EndCondition::all([Term::at_least(path.depth(), self.array.len() as i64 - 1)]);
        Scene { memory: vec![variable("items", self.result(path))], ..Scene::new(picture, end) }
    }

    fn portrait(&self, path: Path<Swap>) -> Portrait {
        let fixed = if self.is_solution(path) { self.array.len() } else { path.depth() };
        let mut array = self.items.row(&self.array);
        array.tokens.iter_mut().skip(fixed).for_each(|token| token.kind = TokenKind::Loose);
        Portrait::of([array.explained("swap"), self.items.row(&self.array[..fixed])])
            .deciding(path.depth())
    }

    fn paint(&self, swap: Swap) -> Option<usize> {
        Some(self.items.paint(swap.item))
    }

    fn label(&self, swap: Swap) -> String {
        self.items.label(swap.item)
    }

    fn subproblem(&self, path: Path<Swap>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of(self.array[path.depth()..].iter().map(|&i| self.items.class[i])))
    }

    fn locals(&self, path: Path<Swap>, swap: Option<Swap>) -> Vec<Variable> {
        locals(&[("p", path.depth())], "i", swap.map(|swap| swap.i))
    }

    fn trial(&self, _: Path<Swap>, swap: Swap, reason: Option<&Reason>) -> Trial {
        let trial = Trial { spot: Some(swap.i), ..self.items.repeat(swap.item) };
        trial.blaming(reason.and_then(|reason| reason.fact("index")))
    }

    fn cost(&self, path: Path<Swap>, swap: Swap) -> u32 {
        cost_of(|cost| self.equal_tried(path.depth(), swap.i, cost))
    }
}
