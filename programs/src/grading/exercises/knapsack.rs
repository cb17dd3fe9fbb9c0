use super::{Case, Dice, Exercise, Form};
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise =
    Exercise::new("knapsack", &["weights", "values", "capacity"], cases, Form::Optimum);

fn cases(dice: &mut Dice) -> Vec<Case> {
    let case = |weights: Vec<i64>, values: Vec<i64>, capacity: i64| {
        vec![Value::from_iter(weights), Value::from_iter(values), capacity.into()]
    };
    let mut cases: Vec<Case> = [2, 1, 4].map(|capacity| case(vec![2], vec![3], capacity)).into();
    for count in 2..=9 {
        for _ in 0..5 {
            let weights: Vec<i64> = (0..count).map(|_| dice.roll(1..=9)).collect();
            // Values near their weights are the hardest on a bound.
            let values = weights.iter().map(|weight| weight + dice.roll(0..=5)).collect();
            let capacity = dice.roll(1..=weights.iter().sum());
            cases.push(case(weights, values, capacity));
        }
    }
    cases
}
