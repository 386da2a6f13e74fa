//! Works out a table's delimiter, header and columns from its first rows, or says what is in doubt.

use std::cmp::Reverse;

use super::sample::{Sample, SampleRow};
use crate::arguments::{Column, TableOptions};
use crate::show::{MaskedText, keep_start};

const DELIMITERS: [u8; 4] = *b"\t,;|";

/// Stands for the delimiter of a table with one column, in which a comma is part of a URL.
pub const NO_DELIMITER: u8 = 0x1F;

/// With `--column N`, a first row whose cell ends in one of these words, as `Page URL` does, is
/// surely a header. Any other row that is taken for the header gets a note.
const WORDS_FOR_A_URL: [&str; 12] = [
    "url", "urls", "uri", "link", "links", "website", "href", "address", "page", "site", "domain",
    "host",
];

pub struct Layout {
    pub delimiter: u8,
    pub has_quotes: bool,
    /// The line of the header, or 0. The rows above it are titles.
    pub header_line: u64,
    /// Whether the header may be a row of data, so that the user should be told.
    pub is_header_a_guess: bool,
    /// Whether the header names the columns, and so says how many there are. A title does not.
    pub has_headings: bool,
    /// How many cells a row should have.
    pub width: usize,
    pub column: usize,
    pub base_column: Option<usize>,
}

impl Layout {
    pub fn of(
        start: &[u8],
        options: &TableOptions,
        column: &Column,
        base_column: Option<&Column>,
    ) -> Result<Self, String> {
        let delimiters = options.delimiter.map_or(DELIMITERS.to_vec(), |given| vec![given]);
        let mut samples: Vec<_> = delimiters
            .into_iter()
            .map(|each| Sample::new(start, each, !options.no_quotes))
            .collect();
        drop_tabs_that_pad(&mut samples)?;
        let whole_lines =
            Sample::new(start, options.delimiter.unwrap_or(NO_DELIMITER), !options.no_quotes);
        let (sample, header, is_header_a_guess) = match (column, base_column) {
            (Column::Name(name), _) | (_, Some(Column::Name(name))) => {
                let (sample, header) = find_heading(&samples, name, options.header)?;
                (if header.cells.len() > 1 { sample } else { &whole_lines }, Some(header), false)
            }
            (&Column::Index(index), _) => {
                let sample = match &samples[..] {
                    [given] => given,
                    _ => evenly_cut(&samples, index)?.unwrap_or(&whole_lines),
                };
                let (header, is_a_guess) = match options.header {
                    Some(line) => (sample.rows.iter().find(|row| row.line == line), false),
                    None => header_above_links(sample, index),
                };
                (sample, header, is_a_guess)
            }
        };
        if let (Some(line @ 1..), None) = (options.header, header) {
            return Err(format!("no row near the top starts on line {line}, which --header names"));
        }
        let usual_width = sample.usual_width(1).0;
        let is_title =
            |row: &SampleRow| is_header_a_guess && usual_width > 1 && row.filled_cells() == 1;
        let headings = header.filter(|row| !is_title(row));
        let width = headings.map_or(usual_width, |row| row.cells.len());
        Ok(Self {
            delimiter: sample.delimiter,
            has_quotes: !options.no_quotes,
            header_line: options.header.or(header.map(|header| header.line)).unwrap_or(0),
            is_header_a_guess,
            has_headings: headings.is_some(),
            width,
            column: index_of(column, header, width)?,
            base_column: base_column.map(|base| index_of(base, header, width)).transpose()?,
        })
    }
}

/// Rules out the tab as the delimiter if tabs only line up the columns, as when each comma has a
/// tab after it.
fn drop_tabs_that_pad(samples: &mut Vec<Sample>) -> Result<(), String> {
    let [tabs, others @ ..] = &samples[..] else { return Ok(()) };
    if let Some(padded) = others.iter().find(|other| tabs.is_padding_for(other.delimiter.into())) {
        // If a header has such commas too, they are delimiters. With no header, the table could as
        // well have tabs between its cells, and URLs that end in a comma.
        if padded.divided_rows().next().is_none_or(SampleRow::has_a_url) {
            return Err(two_delimiters(tabs, padded));
        }
        samples.remove(0);
    }
    Ok(())
}

fn two_delimiters(first: &Sample, second: &Sample) -> String {
    let [first, second] = [first, second].map(|each| char::from(each.delimiter).escape_default());
    format!("both `{first}` and `{second}` could be between the cells; choose with --delimiter")
}

/// Finds the header, as the row that has `name` as a whole cell. It also returns the sample that
/// the row is from, whose delimiter is then the table's.
fn find_heading<'a>(
    samples: &'a [Sample],
    name: &str,
    line: Option<u64>,
) -> Result<(&'a Sample, &'a SampleRow), String> {
    let rows =
        || samples.iter().flat_map(|sample| sample.rows.iter().map(move |row| (sample, row)));
    // A row such as `URL,https://example.com` describes the table, and is not its header.
    let could_be_header = |row: &SampleRow| line.map_or(!row.has_a_url(), |line| line == row.line);
    let candidates = || rows().filter(|(_, row)| could_be_header(row));
    // A title above the table may be just the word `URL` too, so a row with several cells is
    // preferred.
    let found = (candidates().filter(|(_, row)| !row.columns_named(name).is_empty()))
        .min_by_key(|(_, row)| (row.filled_cells() == 1, row.line, Reverse(row.cells.len())));
    found.ok_or_else(|| {
        let likeliest = candidates().min_by_key(|(_, row)| (row.filled_cells() == 1, row.line));
        no_such_heading(&Column::Name(name.into()), likeliest.map(|(_, row)| row))
    })
}

/// Chooses the delimiter for `--column N`: the one that gives the most rows the same number of
/// cells. It is `None` if no delimiter divides any row, so that the table has one column.
fn evenly_cut(samples: &[Sample], index: usize) -> Result<Option<&Sample>, String> {
    let score = |sample: &Sample| {
        let links = sample.rows.iter().filter(|row| row.has_link_at(index)).count();
        // A URL can have the other delimiters in it, but no tab.
        let has_inner_tabs = sample.delimiter == b'\t' && sample.divided_rows().next().is_some();
        (sample.usual_width(2).1, has_inner_tabs, links)
    };
    let mut ranked: Vec<_> = samples.iter().map(|sample| (score(sample), sample)).collect();
    ranked.sort_by_key(|&(score, _)| Reverse(score));
    let [(best_score, best), (next_score, next), ..] = ranked[..] else { return Ok(None) };
    let links = || best.rows.iter().filter(|row| row.has_link_at(index));
    // If some rows of links have no delimiter at all, this may be a plain list in which other URLs
    // contain a comma. That is ruled out only if there is a header and under half of the rows are
    // so.
    let (uncut, all) = (links().filter(|row| row.cells.len() == 1).count(), links().count());
    let has_header = best.rows.first().is_some_and(|row| !row.has_link_at(index));
    let is_uneven = uncut > 0 && (!has_header || 2 * uncut >= all);
    if best_score.0 == 0 {
        Ok(None)
    } else if best_score == next_score {
        Err(two_delimiters(best, next))
    } else if best.delimiter != b'\t' && is_uneven {
        let delimiter = char::from(best.delimiter);
        Err(format!(
            "only some rows have `{delimiter}`, which may be part of a URL; give --delimiter, or read a plain list without --column"
        ))
    } else {
        Ok(Some(best))
    }
}

/// Finds the header for `--column N`, among the rows above the first that has a link in that
/// column. Also returns whether it is only a guess, which the user is then told.
fn header_above_links(sample: &Sample, index: usize) -> (Option<&SampleRow>, bool) {
    let is_wide = sample.usual_width(1).0 > 1;
    let is_title =
        |row: &SampleRow| is_wide && row.filled_cells() == 1 && !row.cell(index).contains("://");
    let last_word = |row: &SampleRow| {
        let heading = row.cell(index).to_lowercase();
        heading.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).map(String::from)
    };
    let names_urls = |row: &SampleRow| {
        let is_known = |word: String| WORDS_FOR_A_URL.contains(&&*word);
        !row.cell(index).contains(['/', '?', '#']) && last_word(row).is_some_and(is_known)
    };
    let is_data = |row: &SampleRow| row.has_a_url() || row.has_link_at(index) && !names_urls(row);
    let above = sample.rows.iter().take_while(|row| is_title(row) || !is_data(row));
    let header = (above.clone())
        .min_by_key(|row| (is_title(row), !names_urls(row), Reverse(row.filled_cells()), row.line));
    let skips_a_full_row = |header: &SampleRow| {
        above
            .clone()
            .any(|row| row.line < header.line && row.filled_cells() >= header.filled_cells())
    };
    // A domain such as `example.link` ends in one of the words too.
    let is_sure = |row: &SampleRow| {
        names_urls(row) && !row.cell(index).contains('.') && !skips_a_full_row(row)
    };
    (header, header.is_some_and(|row| !is_sure(row)))
}

fn index_of(column: &Column, header: Option<&SampleRow>, width: usize) -> Result<usize, String> {
    match column {
        &Column::Index(index) if index < width => Ok(index),
        Column::Index(_) => Err(format!("there is no column {column}: the table has {width}")),
        Column::Name(name) => match header.map_or(Vec::new(), |row| row.columns_named(name))[..] {
            [index] => Ok(index),
            [] => Err(no_such_heading(column, header)),
            [first, second, ..] => Err(format!(
                "columns {} and {} are both named {column}; choose one by its number",
                first + 1,
                second + 1
            )),
        },
    }
}

fn no_such_heading(column: &Column, header: Option<&SampleRow>) -> String {
    let Some(header) = header else {
        return format!(
            "no column is named {column}, and there seems to be no header; give the column's number"
        );
    };
    let headings = MaskedText::new(&header.cells.join(", ")).to_string();
    format!("no column is named {column}; line {} has: {}", header.line, keep_start(&headings, 200))
}
