use super::{Case, CaseGenerator, Exercise, Form};
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise =
    Exercise::new("subset-sum", &["items", "target"], cases, Form::Selection);

fn cases(generator: &mut CaseGenerator) -> Vec<Case> {
    let mut cases: Vec<(Vec<i64>, i64)> = vec![(vec![1], 1), (vec![2], 1), (vec![1], 2)];
    cases.extend((1..=4).flat_map(|target| [(vec![1, 2], target), (vec![3, 1], target)]));
    if generator.repeats {
        cases.extend([(vec![1, 1], 1), (vec![1, 1], 2), (vec![1, 2, 1], 3), (vec![2, 2, 2], 4)]);
    }
    // JavaScript sorts numbers as text by default, which puts 10 before 2.
    cases.extend([(vec![2, 10], 2), (vec![3, 10, 2], 5), (vec![9, 10, 2], 12)]);
    for count in 3..=7 {
        for _ in 0..4 {
            // With reuse, a 1 would give a large target very many sums.
            let (least, most) = if count < 6 { (1, 9) } else { (2, 15) };
            cases.push((
                generator.items(count, least..=count as i64 + 3),
                generator.integer(3..=most),
            ));
        }
    }
    cases.into_iter().map(|(items, target)| vec![Value::from_iter(items), target.into()]).collect()
}
