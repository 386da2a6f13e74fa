//! Times whurl beside the `url` crate and Ada, and prints the ratios as a Markdown table.

mod c_calls;
#[path = "../../../../differential/src/bin/c_driver/library.rs"]
mod c_library;
mod chart;
mod inputs;
mod jobs;
mod operations;
mod parsers;
mod patterns;
mod table;
mod timing;
mod work;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Parser;
use whurl::Url;
use whurl::dom::Setter;

use inputs::{CHANGES, FAULTS, KINDS};
use operations::Operation;
use work::{PARSERS, Work};

/// Times whurl beside the url and ada-url crates, in nanoseconds per operation.
#[derive(Parser)]
#[command(name = "cargo xtask bench")]
struct Arguments {
    /// Your own URLs, one a line, to time instead of the corpora
    file: Option<PathBuf>,
    /// The folder with web.txt, files.txt, unicode-paths.txt, idn.txt and idn-scripts.txt, and with relative.tsv and
    /// relative-dots.tsv, which have a base, a tab and a link on each line [default: ../shared/corpora]
    #[arg(long, value_name = "FOLDER", conflicts_with = "file")]
    corpora: Option<PathBuf>,
    /// Also time each kind of changed input, and each setter, by itself
    #[arg(long)]
    detail: bool,
    /// Time the whole API of the facade in bindings/url beside the url crate
    #[arg(long, conflicts_with = "chart")]
    facade: bool,
    /// Time URL patterns, on routes.tsv or on a FILE with a route, a tab and a path on each line
    #[arg(long, conflicts_with_all = ["chart", "facade"])]
    patterns: bool,
    /// Time policies beside the http-acl crate, and reading a link beside resolving it
    #[arg(long, conflicts_with_all = ["chart", "facade", "patterns", "file"])]
    jobs: bool,
    /// Time the C interface of two shared libraries. `cargo xtask c bench` builds them, and passes this
    #[arg(long, num_args = 2, value_names = ["WHURL", "ADA"], conflicts_with_all = ["chart", "facade", "patterns", "jobs", "file"])]
    c_libraries: Vec<PathBuf>,
    /// Time only the rows whose name contains this
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    only: String,
    /// How many passes to take the median of
    #[arg(long, default_value_t = 41, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// Write the ratios to this file as an SVG chart
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

struct Row {
    name: String,
    work: Work,
}

fn row(name: impl Into<String>, work: Work) -> Row {
    Row { name: name.into(), work }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if arguments.patterns {
        let file = arguments.file.clone().unwrap_or_else(|| corpus_path(&arguments, "routes.tsv"));
        return patterns::print_table(&inputs::read_lines(&file)?, arguments.rounds.into());
    }
    if !arguments.c_libraries.is_empty() {
        return c_calls::print_table(&arguments);
    }
    if arguments.jobs {
        let corpus = |name| inputs::read_lines(&corpus_path(&arguments, name));
        let table = table::Table::start(arguments.rounds.into());
        table.links("plain links", &corpus("relative.tsv")?)?;
        table.links("links with ../", &corpus("relative-dots.tsv")?)?;
        table.links("absolute links", &corpus("web.txt")?)?;
        return table.policies(&inputs::web_links(&corpus("web.txt")?));
    }
    let mut rows = rows(&arguments)?;
    rows.retain(|row| row.name.contains(&arguments.only) && !row.work.inputs().is_empty());
    let mut operations = operations(&arguments)?;
    operations
        .retain(|it| it.name.contains(&arguments.only) && (arguments.facade || it.whurl.is_some()));
    ensure!(rows.len() + operations.len() > 0, "no row has that name");

    if arguments.facade {
        print_facade_table(&rows, &operations, arguments.rounds.into());
        return Ok(());
    }

    let names = PARSERS.map(|name| format!(" {name:>8} |")).concat();
    println!("| {:<30} |{names} vs crates | vs Ada C++ | Allocations |", "Work");
    println!(
        "|{:-<32}|{}----------:|-----------:|------------:|",
        "",
        "---------:|".repeat(PARSERS.len())
    );
    let (mut bars, mut notes) = (Vec::new(), Vec::new());
    let of_rows = rows.iter().map(|Row { name, work }| {
        (name.as_str(), work.inputs(), work.entries(), [0, 1, 2, 3, 4].map(Some))
    });
    // Ada has none of the operations, so they have only the columns of whurl and of `url`.
    let of_operations = operations.iter().map(|it| {
        let entries =
            Vec::from_iter(it.whurl.into_iter().chain([it.url]).map(|make| make(&it.inputs)));
        (
            it.name,
            Vec::from_iter(it.inputs.iter().map(|input| &*input[0])),
            entries,
            [Some(0), None, Some(1), None, None],
        )
    });
    for (name, inputs, entries, columns) in of_rows.chain(of_operations) {
        if let ([ours, portable, ..], Some(_)) = (&entries[..], columns[1]) {
            let agrees = |input| ours.answer(input) == portable.answer(input);
            ensure!(
                (0..inputs.len()).all(agrees),
                "whurl's back ends disagree in the row {name:?}"
            );
        }
        let timing = timing::measure(&entries, inputs.len(), arguments.rounds.into());
        if let Some(&first) = timing.disputed.first() {
            let (count, total) = (timing.disputed.len(), inputs.len());
            notes.push(format!("- {name}: {count} of {total}, such as {:?}", inputs[first]));
            ensure!(
                count * 10 <= total,
                "the parsers disagree on too much to compare them:
{}",
                notes.join(
                    "
"
                )
            );
        }
        let time = |index: usize| timing.times.get(columns[index]?).copied();
        let ratio = |peer: Option<f64>| peer.map(|peer| peer / timing.times[0]);
        let to_crates = ratio(time(2).map(|url| url.min(time(3).unwrap_or(url))));
        let cells = (0..PARSERS.len()).map(|index| {
            format!(" {:>8} |", time(index).map_or(String::new(), |time| format!("{time:.0}")))
        });
        let [crates, direct] = [to_crates, ratio(time(4))]
            .map(|ratio| ratio.map_or(String::new(), |ratio| format!("{ratio:.1}x")));
        println!(
            "| {name:<30} |{} {crates:>9} | {direct:>10} | {:>11.2} |",
            cells.collect::<String>(),
            timing.allocations
        );
        bars.extend(to_crates.map(|ratio| (name, ratio)));
    }
    if !notes.is_empty() {
        println!("\nNot timed, because the parsers disagree on them:\n{}", notes.join("\n"));
    }
    if let Some(path) = &arguments.chart {
        std::fs::write(path, chart::svg(&bars))?;
    }
    Ok(())
}

fn print_facade_table(rows: &[Row], operations: &[Operation], rounds: usize) {
    println!("| {:<30} | Facade |   url | Speed vs url |", "Work");
    println!("|{:-<32}|-------:|------:|-------------:|", "");
    let of_rows = rows
        .iter()
        .filter_map(|it| Some((&*it.name, it.work.inputs().len(), it.work.facade_entries()?)));
    let of_operations = operations
        .iter()
        .map(|it| (it.name, it.inputs.len(), [it.facade, it.url].map(|make| make(&it.inputs))));
    for (name, count, entries) in of_rows.chain(of_operations) {
        let timing::Timing { times, disputed, .. } = timing::measure(&entries, count, rounds);
        let note = if disputed.is_empty() {
            String::new()
        } else {
            format!(" The two disagree on {} of {count}.", disputed.len())
        };
        println!(
            "| {name:<30} | {:>6.0} | {:>5.0} | {:>11.1}x |{note}",
            times[0],
            times[1],
            times[1] / times[0]
        );
    }
}

fn operations(arguments: &Arguments) -> Result<Vec<Operation>> {
    if arguments.file.is_some() {
        return Ok(Vec::new());
    }
    let corpus = |name| inputs::read_lines(&corpus_path(arguments, name));
    let files =
        Vec::from_iter(corpus("files.txt")?.iter().filter_map(|line| Url::parse(line).ok()));
    Ok(operations::all(&inputs::web_links(&corpus("web.txt")?), &files))
}

fn corpus_path(arguments: &Arguments, name: &str) -> PathBuf {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/corpora");
    arguments.corpora.as_ref().unwrap_or(&shared).join(name)
}

fn rows(arguments: &Arguments) -> Result<Vec<Row>> {
    let corpus = |name: &str| inputs::read_lines(&corpus_path(arguments, name));
    let lines = match &arguments.file {
        Some(file) => inputs::read_lines(file)?,
        None => corpus("web.txt")
            .map_err(|error| error.context("no corpora; give a file of your own URLs"))?,
    };
    let links = inputs::web_links(&lines);

    let mut rows = vec![
        row("parse", Work::Parse(lines.clone())),
        row("parse_borrowed", Work::ParseBorrowed(lines.clone())),
        row("can_parse", Work::CanParse(lines.clone())),
        row("Longer links with escapes", Work::Parse(inputs::with_escapes(&links))),
    ];
    if arguments.file.is_none() {
        let join = |name| -> Result<Work> {
            let lines = corpus(name)?;
            let pairs = lines.iter().filter_map(|line| line.split_once('\t'));
            Ok(Work::Join(pairs.map(|(base, link)| (base.into(), link.into())).collect()))
        };
        rows.extend([
            row("file: URLs", Work::Parse(corpus("files.txt")?)),
            row("Non-ASCII paths", Work::Parse(corpus("unicode-paths.txt")?)),
            row("join, plain links", join("relative.tsv")?),
            row("join, links with ../", join("relative-dots.tsv")?),
            row("International hosts, Cyrillic", Work::Parse(corpus("idn.txt")?)),
            row("International hosts, mixed", Work::Parse(corpus("idn-scripts.txt")?)),
        ]);
    }
    rows.extend(derived_rows(&links, arguments.detail));
    rows.push(row("Floor: allocate and copy", Work::Copy(lines)));
    Ok(rows)
}

fn derived_rows(links: &[Url], with_detail: bool) -> Vec<Row> {
    // A scrambled order, so that the processor cannot learn which kind comes next.
    let choose = |n: usize, count: usize| fastrand::Rng::with_seed(n as u64).usize(..count);
    let changed = |changes: &[inputs::Change]| {
        Work::Parse(
            links
                .iter()
                .enumerate()
                .map(|(n, url)| changes[choose(n, changes.len())].1(url, n))
                .collect(),
        )
    };
    let set = |setters: &[Setter]| {
        let edit = |(n, url): (usize, &Url)| {
            let setter = setters[choose(n, setters.len())];
            (url.to_string(), setter, inputs::setter_value(links, n, setter))
        };
        Work::Set(links.iter().enumerate().map(edit).collect())
    };
    let with_query = links.iter().filter(|url| url.query().is_some()).map(Url::to_string);
    let to_build = links
        .iter()
        .enumerate()
        .map(|(n, url)| (format!("{}{}", url.origin(), url.path()), inputs::pairs(links, n)));

    let mut rows = Vec::from(KINDS.map(|kind| row(kind.0, changed(&[kind]))));
    rows.push(row("Input that needs changing", changed(&CHANGES)));
    if with_detail {
        rows.extend(
            CHANGES.map(|change| row(format!("  changing: {}", change.0), changed(&[change]))),
        );
    }
    rows.push(row("Input that fails", changed(&FAULTS)));
    if with_detail {
        rows.extend(FAULTS.map(|fault| row(format!("  failing: {}", fault.0), changed(&[fault]))));
    }
    rows.push(row("A relative link with no base", changed(&FAULTS[1..2])));
    // The setter of `href` only parses.
    let [_, setters @ ..] = Setter::ALL;
    rows.push(row("DOM setters", set(&setters)));
    if with_detail {
        rows.extend(
            setters
                .map(|setter| row(format!("  setters: {setter:?}").to_lowercase(), set(&[setter]))),
        );
    }
    rows.push(row("Reading query pairs", Work::ReadPairs(with_query.collect())));
    rows.push(row("Building query pairs", Work::BuildPairs(to_build.collect())));
    rows
}
