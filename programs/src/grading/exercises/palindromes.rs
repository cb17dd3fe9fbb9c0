use super::{Case, CaseGenerator, Exercise, Form};

pub const EXERCISE: Exercise = Exercise::new("palindromes", &["text"], cases, Form::Sequence);

fn cases(generator: &mut CaseGenerator) -> Vec<Case> {
    let chosen = ["a", "aa", "ab", "aab", "aba", "abb", "abba", "abca", "aaaa", "abcba", "abcdba"];
    let mut texts = Vec::from(chosen.map(String::from));
    for length in [6, 6, 7, 7, 8, 9] {
        texts.push((0..length).map(|_| generator.pick(&['a', 'a', 'b', 'c'])).collect());
    }
    texts.iter().map(|text| vec![text.as_str().into()]).collect()
}
