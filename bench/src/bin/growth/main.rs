//! Shows that time and memory grow linearly, by running awkward input at one size and at ten times it.

mod shapes;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use shapes::{Job, SHAPES};
use whurl::{ErrorKind, MAX_LENGTH, Url};
use whurl_bench::metered;

/// How often the small input repeats its awkward piece.
const SMALL: usize = 100_000;
/// Linear growth gives 10, and quadratic 100. Caches and doubling buffers account for the margin.
const WORST_LINEAR_RATIO: f64 = 30.0;

fn main() -> ExitCode {
    println!("| {:<44} | Time at 1x | Time 10x/1x | Memory 10x/1x |", "Shape");
    println!("|{:-<46}|-----------:|------------:|--------------:|", "");
    let mut is_linear = true;
    for (name, make) in SHAPES {
        let ((small_time, small_bytes), (large_time, large_bytes)) =
            (cost(&make(SMALL)), cost(&make(10 * SMALL)));
        let time = large_time.as_secs_f64() / small_time.as_secs_f64();
        let memory = large_bytes.max(1) as f64 / small_bytes.max(1) as f64;
        println!(
            "| {name:<44} | {:>7} µs | {time:>11.1} | {memory:>13.1} |",
            small_time.as_micros()
        );
        is_linear &= time.max(memory) <= WORST_LINEAR_RATIO;
    }

    let input = "\t".repeat(MAX_LENGTH + 1);
    let start = Instant::now();
    metered(1024, || {
        assert_eq!(Url::parse(&input).map_err(|error| error.kind()), Err(ErrorKind::TooLong));
        assert!(!Url::can_parse(&input) && !whurl::validate(&input, None::<&Url>).is_valid());
    });
    println!(
        "\nInput over the limit is refused in {:?}, under a memory cap of 1 KiB.",
        start.elapsed()
    );

    if is_linear {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: a ratio is above {WORST_LINEAR_RATIO}, which is not linear growth");
    ExitCode::FAILURE
}

/// The best time of several runs, and the most memory held.
fn cost(job: &Job) -> (Duration, usize) {
    let run = || {
        let start = Instant::now();
        black_box(job)();
        start.elapsed()
    };
    ((0..3).map(|_| run()).min().unwrap_or_default(), metered(usize::MAX, job).peak_bytes)
}
