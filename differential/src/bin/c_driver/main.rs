//! Makes the same generated calls to whurl's C library and to Ada's, and compares all that they give.

#![allow(unsafe_code)] // It calls C.

mod calls;
mod departures;
#[path = "../../../../tests/common/generate.rs"]
mod generate;
#[path = "../../labels.rs"]
mod labels;
mod library;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;

use calls::{Call, Manner};
use departures::DEPARTURES;
use library::{FUNCTIONS, Library};

/// Calls every function of two libraries with Ada's C interface, and fails on a difference that is not listed.
#[derive(Parser)]
#[command(name = "cargo xtask c compare")]
struct Arguments {
    #[arg(hide = true)]
    whurl: PathBuf,
    #[arg(hide = true)]
    ada: PathBuf,
    /// How many series of calls to make
    #[arg(long, default_value_t = 300_000)]
    cases: u64,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// More than this many are most likely all the same fault.
const MOST_SHOWN: usize = 20;
const NOT_UTF8: &str = "bytes that are not UTF-8 are read as U+FFFD";

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    // SAFETY: the chore names two libraries with this interface.
    let (whurl, ada) =
        unsafe { (Library::open(&arguments.whurl)?, Library::open(&arguments.ada)?) };
    let mut unused = BTreeSet::from_iter(FUNCTIONS.iter().copied());
    let mut met = BTreeMap::from_iter(
        DEPARTURES.iter().map(|it| it.name).chain([NOT_UTF8]).map(|name| (name, 0)),
    );
    let (mut compared, mut disagreements) = (0, 0);

    for number in 0..arguments.cases {
        let seed = fastrand::Rng::with_seed(arguments.seed).u64(..) ^ number;
        let ours = calls::make(&whurl, seed, Manner::Aliasing);
        let mut theirs = calls::make(&ada, seed, Manner::Plain);
        // Ada must agree with whurl once it is given the text that whurl reads.
        if ours.iter().any(|call| call.texts.iter().any(|text| str::from_utf8(text).is_err())) {
            let mended = calls::make(&ada, seed, Manner::Mending);
            *met.entry(NOT_UTF8).or_default() +=
                usize::from(theirs.iter().zip(&mended).any(|(a, b)| a.result != b.result));
            theirs = mended;
        }
        for (index, (call, other)) in ours.iter().zip(&theirs).enumerate() {
            unused.remove(call.function);
            compared += 1;
            if (call.function, &call.result) == (other.function, &other.result) {
                continue;
            }
            let difference =
                departures::Difference { ours: &ours, theirs: &theirs, index, ada: &ada };
            let departure = DEPARTURES.iter().find(|departure| (departure.explains)(&difference));
            match departure {
                Some(departure) => *met.entry(departure.name).or_default() += 1,
                None if disagreements < MOST_SHOWN => show(&ours[..=index], other),
                None => {}
            }
            disagreements += usize::from(departure.is_none());
            // The two objects may differ from here on.
            if departure.is_none_or(|departure| !departure.keeps_state) {
                break;
            }
        }
    }
    met.iter().for_each(|(name, count)| println!("{count:>7} times: {name}"));
    println!(
        "{compared} calls of {} functions, with seed {}: {disagreements} other differences",
        FUNCTIONS.len() - unused.len(),
        arguments.seed
    );
    ensure!(disagreements == 0, "the libraries differ in a way that is not listed");
    ensure!(unused.is_empty(), "no case called {unused:?}");
    ensure!(
        met.values().all(|&count| count > 0),
        "a listed departure was not met; it is gone, or needs more cases"
    );
    Ok(())
}

/// Prints the calls that could have led to the last one's result.
fn show(ours: &[Call], theirs: &Call) {
    let Some((last, earlier)) = ours.split_last() else { return };
    let is_cause = |call: &&Call| {
        !call.texts.is_empty()
            || call.function.contains("clear")
            || call.function == "get_max_input_length"
    };
    earlier.iter().filter(is_cause).for_each(|call| println!("    {call}"));
    println!("{last}, and Ada gives {}\n", theirs.result);
}
