use super::{Case, CaseGenerator, Exercise, Form, items};
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise = Exercise {
    signatures: &[
        (&["values", "weights", "capacity"], |it| [1, 0, 2].map(|at| it[at].clone()).into()),
        (&["capacity", "weights", "values"], |it| [2, 0, 1].map(|at| it[at].clone()).into()),
        (&["capacity", "weights", "values", "n"], |it| {
            let count = items(&it[0]).unwrap_or_default().len();
            vec![it[2].clone(), it[0].clone(), it[1].clone(), count.into()]
        }),
    ],
    ..Exercise::new("knapsack", &["weights", "values", "capacity"], cases, Form::Optimum)
};

fn cases(generator: &mut CaseGenerator) -> Vec<Case> {
    let case = |weights: Vec<i64>, values: Vec<i64>, capacity: i64| {
        vec![Value::from_iter(weights), Value::from_iter(values), capacity.into()]
    };
    let mut cases: Vec<Case> = [2, 1, 4].map(|capacity| case(vec![2], vec![3], capacity)).into();
    for count in 2..=9 {
        for _ in 0..5 {
            let weights: Vec<i64> = (0..count).map(|_| generator.integer(1..=9)).collect();
            // Values close to the weights make a bound least effective.
            let values = weights.iter().map(|weight| weight + generator.integer(0..=5)).collect();
            let capacity = generator.integer(1..=weights.iter().sum());
            cases.push(case(weights, values, capacity));
        }
    }
    cases
}
