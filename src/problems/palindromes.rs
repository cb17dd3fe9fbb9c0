//! Every way to cut a text into palindromes: each call cuts one piece off the front of the rest.

use std::rc::Rc;

use super::entry::{NO_COPY, NO_UNDO};
use super::start_index::START_PLUS_ONE;
use super::{Entry, Inputs, Instance, cost_of, locals};
use crate::parse::{self, Error, Field, Form};
use crate::scene::{
    EndCondition, Illustrated, Picture, Portrait, Scene, StateForm, Subproblem, Tile, TileRole,
    Tiles, Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Value};
use crate::timeline::Shortcuts;

const TEXT: Field = Field::new("text", "aaba", Form::Word).also_called("s str string word 字符串");

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, START_PLUS_ONE],
    presets: &[
        ("classic", "text=aab"),
        ("nested", "text=racecar"),
        ("huge", "text=aaaaaaaaaaaaaaaaaaaa"),
    ],
    // The worst case: every piece is a palindrome.
    growth: Some(|size| format!("text={}", "a".repeat(size))),
    ..Entry::new("palindromes", &[TEXT], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let text = inputs.read(&TEXT, parse::word)?;
    let is_ascii = text.iter().all(|letter| letter.is_ascii());
    let has_clusters = text.iter().any(|letter| letter.chars().count() > 1);
    // A listing keeps the letters apart where indexing its language's string would cut one in two.
    let letters: Value = text.iter().map(String::as_str).collect();
    let variables = vec![variable("text", text.concat().as_str()), variable("letters", letters)];
    let piece = |index: usize| {
        text.get(index / text.len()..=index % text.len()).unwrap_or_default().concat()
    };
    let pieces = (0..text.len().pow(2)).map(|index| piece(index).as_str().into()).collect();
    let problem =
        Palindromes { pieces, text: text.into(), adds_to_start: inputs.makes(START_PLUS_ONE) };
    Ok(Instance::new(problem, variables).flag("unicode", !is_ascii).flag("clusters", has_clusters))
}

/// The positions of a piece's first and last letters.
type Piece = (usize, usize);

#[derive(Clone)]
struct Palindromes {
    text: Rc<[String]>,
    /// Each piece by its first and its last letter, made once.
    pieces: Rc<[Value]>,
    /// Whether a call passes on `start + 1`, which is a mistake.
    adds_to_start: bool,
}

impl Palindromes {
    /// Where the text that is left after a piece begins.
    fn after(&self, (start, last): Piece) -> usize {
        1 + if self.adds_to_start { start } else { last }
    }

    fn start(&self, path: Path<Piece>) -> usize {
        path.last_choice().map_or(0, |piece| self.after(piece))
    }

    /// The outermost pair of letters that differ.
    fn mismatch(&self, (mut left, mut right): Piece, cost: &mut u32) -> Option<(usize, usize)> {
        while left < right {
            *cost += 1;
            if self.text[left] != self.text[right] {
                return Some((left, right));
            }
            (left, right) = (left + 1, right - 1);
        }
        None
    }
}

impl Problem for Palindromes {
    type Choice = Piece;

    fn is_solution(&self, path: Path<Piece>) -> bool {
        self.start(path) == self.text.len()
    }

    fn choices(&self, path: Path<Piece>) -> impl IntoIterator<Item = Piece> {
        let start = self.start(path);
        (start..self.text.len()).map(move |last| (start, last))
    }

    fn check(&self, _: Path<Piece>, piece: Piece) -> Result<(), Reason> {
        match self.mismatch(piece, &mut 0) {
            Some((left, right)) => {
                Err(Reason::with("mismatch", [("left", left), ("right", right)]))
            }
            None => Ok(()),
        }
    }
}

impl Report for Palindromes {
    fn value(&self, (start, last): Piece) -> Value {
        self.pieces[start * self.text.len() + last].clone()
    }
}

impl Shortcuts for Palindromes {
    fn memo_key(&self, path: Path<Piece>) -> Option<u128> {
        Some(self.start(path) as u128)
    }
}

impl Illustrated for Palindromes {
    fn scene(&self, path: Path<Piece>) -> Scene {
        let (start, mut pool, mut cuts) = (self.start(path), Vec::new(), Vec::new());
        for (id, letter) in self.text.iter().enumerate() {
            let role = if id < start { TileRole::Placed } else { TileRole::Free };
            pool.push(Tile { id, label: letter.clone(), role, paint: None });
        }
        for &piece in path.lineage() {
            cuts.push(self.after(piece));
        }
        Scene::new(
            Picture::Tiles(Tiles { pool, cuts: Some(cuts), ..Tiles::default() }),
            EndCondition::equal(start, self.text.len()),
        )
    }

    fn portrait(&self, path: Path<Piece>) -> Portrait {
        let rest = &self.text[self.start(path)..];
        let pieces = StateForm::path(self, &path);
        let with_rest = if rest.is_empty() {
            pieces.clone()
        } else {
            pieces.clone().noting("rest", rest.concat())
        };
        Portrait::of([with_rest, pieces])
    }

    fn subproblem(&self, path: Path<Piece>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of([self.start(path)]))
    }

    fn locals(&self, path: Path<Piece>, piece: Option<Piece>) -> Vec<Variable> {
        locals(&[("start", self.start(path))], "i", piece.map(|(_, last)| last))
    }

    fn trial(&self, _: Path<Piece>, (_, last): Piece, _: Option<&Reason>) -> Trial {
        Trial::at(last)
    }

    fn cost(&self, _: Path<Piece>, piece: Piece) -> u32 {
        cost_of(|cost| self.mismatch(piece, cost))
    }
}
