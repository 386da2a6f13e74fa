//! Shows that time and memory grow linearly on awkward input, and that input over a limit is
//! refused at little cost.

mod refusals;
mod shapes;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use refusals::{EntryPoint, Oversized};
use shapes::SHAPES;
use whurl_bench::metered;

/// How often the small input repeats its awkward piece.
const SMALL: usize = 100_000;
/// Linear growth gives 10, and quadratic 100. Caches and doubling buffers account for the margin.
const WORST_LINEAR_RATIO: f64 = 30.0;
/// The time that a refusal may take, as a multiple of one pass over the longest text that is allowed.
const MOST_PASSES: u32 = 2;
/// The memory that any job may hold besides its input. One that asks for more aborts the process.
const MEMORY_CAP: usize = 1_000_000_000;

fn main() -> ExitCode {
    let is_linear = show_growth();
    let allowed = time_of_one_pass() * MOST_PASSES;
    println!("\nA refusal may take {} ms, the time of {MOST_PASSES} passes.", allowed.as_millis());
    let is_quick = show_refusals("A host for", refusals::TAKE_A_HOST, refusals::HOSTS) <= allowed;
    let is_quick =
        is_quick & (show_refusals("Text for", refusals::TAKE_TEXT, refusals::TEXTS) <= allowed);
    if !is_linear {
        eprintln!("error: a ratio is above {WORST_LINEAR_RATIO}, which is not linear growth");
    }
    if !is_quick {
        eprintln!("error: a refusal took more than {allowed:?}");
    }
    if is_linear && is_quick { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs each shape at one size and at ten times it, and says whether all grew linearly.
fn show_growth() -> bool {
    println!("| {:<48} | Time at 1x | Time 10x/1x | Memory 10x/1x | Peak at 10x |", "Shape");
    println!("|{:-<50}|-----------:|------------:|--------------:|------------:|", "");
    let mut is_linear = true;
    for (name, make) in SHAPES {
        let ((small_time, small_bytes), (large_time, large_bytes)) =
            (cost(&make(SMALL)), cost(&make(10 * SMALL)));
        let time = large_time.as_secs_f64() / small_time.as_secs_f64();
        let memory = large_bytes.max(1) as f64 / small_bytes.max(1) as f64;
        println!(
            "| {name:<48} | {:>7} µs | {time:>11.1} | {memory:>13.1} | {:>7} KiB |",
            small_time.as_micros(),
            large_bytes.div_ceil(1024),
        );
        is_linear &= time.max(memory) <= WORST_LINEAR_RATIO;
    }
    is_linear
}

/// How long this machine takes to decode each character of 256 MiB of text.
fn time_of_one_pass() -> Duration {
    let text = "é".repeat(128 << 20);
    cost(&|| text.chars().for_each(|character| _ = black_box(character))).0
}

/// Gives each input to each entry point, and returns the time of the slowest refusal.
fn show_refusals(title: &str, entry_points: &[EntryPoint], inputs: &[Oversized]) -> Duration {
    let names: String = inputs.iter().map(|(name, ..)| format!(" {name:>23} |")).collect();
    println!("\n| {title:<24} |{names}");
    println!("|{:-<26}|{}", "", format!("{:->25}|", ":").repeat(inputs.len()));
    let mut slowest = Duration::ZERO;
    for (name, prefix, is_refused) in entry_points {
        print!("| {name:<24} |");
        for (input_name, start, piece, mebibytes) in inputs {
            let input = [*prefix, start, &piece.repeat((mebibytes << 20) / piece.len())].concat();
            let (time, bytes) = cost(&|| assert!(is_refused(&input), "{name} took {input_name}"));
            print!(" {:>5} ms, {:>9} KiB |", time.as_millis(), bytes.div_ceil(1024));
            slowest = slowest.max(time);
        }
        println!();
    }
    slowest
}

/// The best time of several runs, and the most memory held.
fn cost(job: &dyn Fn()) -> (Duration, usize) {
    let peak_bytes = metered(MEMORY_CAP, job).peak_bytes;
    let run = || {
        let start = Instant::now();
        black_box(job)();
        start.elapsed()
    };
    ((0..3).map(|_| run()).min().unwrap_or_default(), peak_bytes)
}
