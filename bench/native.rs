//! `cargo bench`: times the crate natively, on the work that `npm run bench` times in a browser.

use std::hint::black_box;
use std::time::{Duration, Instant};

use backtrack_viz::{Error, Goal, Run, Settings};

fn median_of_five(work: impl Fn() -> Result<u64, Error>) -> Result<(Duration, u64), Error> {
    let time = |_| {
        let start = Instant::now();
        work().map(|steps| (start.elapsed(), steps))
    };
    let mut trials = (0..5).map(time).collect::<Result<Vec<_>, _>>()?;
    trials.sort();
    Ok(trials[2])
}

fn main() -> Result<(), Error> {
    for query in ["n=11&check=sets", "n=10", "problem=permutations&items=abcdefgh"] {
        let search = || Settings::from_query(query).search();
        let (time, steps) = median_of_five(|| Ok(search()?.map(black_box).count() as u64))?;
        let rate = steps as f64 / time.as_secs_f64() / 1e6;
        println!("iterate {query}: {time:.1?}, {rate:.0} million events a second");
    }
    for query in ["n=14", "problem=combinations&n=40&k=20", "problem=knight&n=5"] {
        let (time, steps) = median_of_five(|| {
            let mut run = Run::new(Settings::from_query(query).search()?);
            let steps = run.totals().steps;
            run.seek(Goal::Step(steps / 2));
            Ok(steps)
        })?;
        println!("count {query} and seek to the middle of its {steps} steps: {time:.1?}");
    }
    Ok(())
}
