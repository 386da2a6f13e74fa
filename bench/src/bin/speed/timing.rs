//! Checks that the parsers agree on a piece of work, and times them on it by turns.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::parsers::Sink;

/// One parser's way to do the work, on inputs that are given by their numbers.
pub trait Entry {
    /// `None` if it cannot even start on this input.
    fn answer(&self, input: usize) -> Option<Vec<String>>;
    fn time(&self, inputs: &[usize]) -> Duration;
    fn allocations(&self, inputs: &[usize]) -> usize;
}

/// `prepare` is not timed; `run` is, with the freeing of whatever it makes.
pub fn entry<'a, T>(
    prepare: impl Fn(usize) -> Option<T> + 'a,
    run: impl Fn(&mut T, &mut Sink) + 'a,
) -> Box<dyn Entry + 'a> {
    Box::new(Steps { prepare, run })
}

struct Steps<P, R> {
    prepare: P,
    run: R,
}

impl<T, P: Fn(usize) -> Option<T>, R: Fn(&mut T, &mut Sink)> Steps<P, R> {
    fn prepare_all(&self, inputs: &[usize]) -> Vec<T> {
        inputs.iter().filter_map(|&input| (self.prepare)(input)).collect()
    }

    #[inline(never)]
    fn run_all(&self, prepared: &mut [T]) {
        let sink = &mut Sink::default();
        prepared.iter_mut().for_each(|input| (self.run)(black_box(input), sink));
    }
}

impl<T, P: Fn(usize) -> Option<T>, R: Fn(&mut T, &mut Sink)> Entry for Steps<P, R> {
    fn answer(&self, input: usize) -> Option<Vec<String>> {
        let mut sink = Sink(Some(Vec::new()));
        (self.run)(&mut (self.prepare)(input)?, &mut sink);
        sink.0
    }

    fn time(&self, inputs: &[usize]) -> Duration {
        let mut prepared = self.prepare_all(inputs);
        let start = Instant::now();
        self.run_all(&mut prepared);
        start.elapsed()
    }

    fn allocations(&self, inputs: &[usize]) -> usize {
        let mut prepared = self.prepare_all(inputs);
        whurl_bench::metered(usize::MAX, || self.run_all(&mut prepared)).allocations
    }
}

pub struct Timing {
    /// Nanoseconds per input, for each entry.
    pub times: Vec<f64>,
    /// Allocations per input, for the first entry.
    pub allocations: f64,
    /// The inputs that were not timed, because the entries gave different answers.
    pub disputed: Vec<usize>,
}

/// The median of `rounds` passes. The entries take turns, so that noise falls on all alike.
pub fn measure(entries: &[Box<dyn Entry + '_>], count: usize, rounds: usize) -> Timing {
    let is_agreed = |&input: &usize| {
        let first = entries[0].answer(input);
        first.is_some() && entries[1..].iter().all(|entry| entry.answer(input) == first)
    };
    let (inputs, disputed): (Vec<_>, Vec<_>) = (0..count).partition(is_agreed);
    let mut passes = vec![Vec::new(); entries.len()];
    for _ in 0..rounds {
        entries
            .iter()
            .zip(&mut passes)
            .for_each(|(entry, passes)| passes.push(entry.time(&inputs)));
    }
    let per_input = |total: f64| total / inputs.len() as f64;
    let median = |mut passes: Vec<Duration>| {
        passes.sort();
        per_input(passes[passes.len() / 2].as_nanos() as f64)
    };
    let allocations = per_input(entries[0].allocations(&inputs) as f64);
    Timing { times: passes.into_iter().map(median).collect(), allocations, disputed }
}
