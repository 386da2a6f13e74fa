//! The options that choose what is printed for each URL.

use clap::{ArgGroup, ArgMatches, Args};
use whurl::Normalizer;

use super::edit_options::parse_steps;
use crate::component::Component;
use crate::field::Field;

#[derive(Args)]
#[command(next_help_heading = "Output", group = ArgGroup::new("fields").multiple(true))]
pub struct OutputOptions {
    /// Print only this component, a line per URL. Several, with commas, are printed with tabs
    #[arg(short, long, value_name = "COMPONENT", value_delimiter = ',', group = "fields")]
    get: Vec<Component>,
    /// Print the first value of this query key, decoded. Can be repeated, and mixed with --get
    #[arg(long, value_name = "KEY", group = "fields")]
    get_query: Vec<String>,
    /// Like --get-query, and print every value of the key, with tabs
    #[arg(long, value_name = "KEY", group = "fields")]
    get_query_all: Vec<String>,
    /// Percent-decode the components of --get, and give domains in Unicode
    #[arg(long, requires = "get", conflicts_with = "json")]
    decode: bool,
    /// Print a line of JSON per URL
    #[arg(long, conflicts_with = "fields")]
    pub json: bool,
    /// Print the table that --column reads, row for row, with columns added for the results and
    /// for the error
    ///
    /// Every row gets the same line break as the first, and UTF-16 becomes UTF-8. If a row has more
    /// cells than the header, the extra ones go after the added columns. If the table already has a
    /// heading such as `href`, the added one is `whurl_href`.
    ///
    /// An added cell that starts with `=`, `+`, `-` or `@` gets an apostrophe before it, so that no spreadsheet runs it.
    /// Numbers such as -33.86 stay bare, so import a column as text if it has values such as 007.
    #[arg(long, requires = "column", conflicts_with = "json")]
    pub write_table: bool,
    /// Print each result only the first time. --unique=loose compares URLs as --normalize=loose
    /// would make them, and so for its other steps, but prints the first of the duplicates without
    /// normalizing it
    #[arg(long, value_name = "STEPS", num_args = 0..=1, require_equals = true, value_parser = parse_steps)]
    pub unique: Option<Option<Normalizer>>,
    /// What `--get` and its kin ask for, in the order given.
    #[arg(skip)]
    pub fields: Vec<Field>,
}

impl OutputOptions {
    /// Fills in `fields`. Only the `matches` know the order between different options.
    pub(super) fn order_fields(&mut self, matches: &ArgMatches) {
        let component = if self.decode { Field::DecodedComponent } else { Field::Component };
        let places = |option| matches.indices_of(option).into_iter().flatten();
        let mut fields: Vec<_> = (places("get").zip(self.get.drain(..).map(component)))
            .chain(places("get_query").zip(self.get_query.drain(..).map(Field::FirstValue)))
            .chain(places("get_query_all").zip(self.get_query_all.drain(..).map(Field::EveryValue)))
            .collect();
        fields.sort_by_key(|(place, _)| *place);
        self.fields = fields.into_iter().map(|(_, field)| field).collect();
        if self.write_table && self.fields.is_empty() {
            self.fields.push(Field::Component(Component::Href));
        }
    }
}
