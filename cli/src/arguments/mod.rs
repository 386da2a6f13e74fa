//! The command line. Doc comments on the types that derive from clap are the text of `--help`.

mod edit_options;
mod output_options;
mod table_options;

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, ValueHint};
use edit_options::EditOptions;
pub use output_options::OutputOptions;
pub use table_options::{Column, TableOptions};
use whurl::dom::Setter;

use crate::problem::{self, Severity};
use crate::show::MaskedText;

const EXAMPLES: &str = "\
Examples:
  whurl 'https://Bücher.example:443/a/../b?q=1'
  whurl ../img/logo.png --base https://example.com/docs/ --get href
  whurl --file links.txt --remove-query 'utm_*,fbclid' --unique=loose --get href
  whurl --file export.csv --column url --get site,scope --write-table
  whurl --file links.txt --match 'https://*.example.com/users/:id' --json
  whurl explain 'http://0x7f.1\\a b'
  whurl check --file links.txt --default-scheme https --policy policy.toml

Exit status: 0 if all inputs are valid, 1 if some are not, 2 for a usage or I/O error.";

/// Parse, edit, explain and check URLs as browsers do.
///
/// With no command, prints each URL in its normal form, and its components.
#[derive(Parser)]
#[command(name = "whurl", bin_name = "whurl", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub parse: ParseArguments,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show how a URL is read: its parts, the parser's states, and every flaw
    Explain(ExplainArguments),
    /// Lint a list of URLs, and print each flaw with its file, line and column
    Check(CheckArguments),
    /// Convert domains to ASCII and to Unicode
    Idna(IdnaArguments),
    /// Print the completion script for a shell
    Completions {
        /// The shell that will load the script
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Input")]
pub struct ListOptions {
    /// Read a list, one a line; `-` is standard input. A `#` with white space on both sides starts a comment. Can be repeated
    #[arg(short, long = "file", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    /// Report and skip a line that is longer than this
    #[arg(long, value_name = "BYTES", default_value_t = 2 << 20)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=whurl::MAX_LENGTH as u64))]
    pub max_length: usize,
    #[command(flatten)]
    pub table: TableOptions,
}

#[derive(Args)]
pub struct UrlInputs {
    /// The URLs. With none and no --file, they are read from standard input, one a line
    #[arg(id = "inputs", value_name = "URL", value_hint = ValueHint::Url)]
    pub urls: Vec<OsString>,
    /// Resolve relative URLs against this one
    #[arg(short, long, value_name = "URL", value_hint = ValueHint::Url, help_heading = "Input")]
    pub base: Option<String>,
    /// Give this scheme to text that starts with a host, such as example.com/a or localhost:3000
    #[arg(long, value_name = "SCHEME", value_parser = parse_scheme, help_heading = "Input")]
    pub default_scheme: Option<String>,
    #[command(flatten)]
    pub lists: ListOptions,
    /// Resolve each URL against this column of its row, or against --base where that is empty
    #[arg(long, value_name = "NAME|N", value_parser = Column::parse, requires = "column")]
    #[arg(help_heading = "Tables")]
    pub base_column: Option<Column>,
}

#[derive(Args)]
pub struct ParseArguments {
    #[command(flatten)]
    pub input: UrlInputs,
    /// Keep only the URLs that match this URL pattern, such as '/users/:id' or
    /// 'https://*.example.com'. Can be repeated, to keep those that match any
    #[arg(long = "match", value_name = "PATTERN", help_heading = "Input")]
    pub patterns: Vec<String>,
    /// Drop the URLs that match this URL pattern. Can be repeated
    #[arg(long, value_name = "PATTERN", help_heading = "Input")]
    pub exclude: Vec<String>,
    /// Edit links without resolving or normalizing them. Relative links are accepted, and all that
    /// you do not edit stays, even `..` and `:443`
    #[arg(long, conflicts_with_all = ["default_scheme", "rewrite", "normalize"], help_heading = "Input")]
    pub as_written: bool,
    /// Turn each match into this target, such as '/new/*', before any other edit. Components that
    /// the target leaves out, such as the query, are kept
    #[arg(long, value_name = "PATTERN", requires = "patterns", help_heading = "Input")]
    pub rewrite: Option<String>,
    #[command(flatten)]
    pub output: OutputOptions,
    #[command(flatten)]
    pub edits: EditOptions,
}

#[derive(Args)]
pub struct ExplainArguments {
    /// Also show what this setter of JavaScript's URL does with the value, as in port=443. Can be repeated
    #[arg(long = "set", value_name = "SETTER=VALUE", value_parser = parse_setter)]
    pub setters: Vec<(Setter, String)>,
    #[command(flatten)]
    pub input: UrlInputs,
}

#[derive(Args)]
pub struct CheckArguments {
    /// Check by the strict grammar of RFC 3986, and not by the URL Standard
    #[arg(long, conflicts_with = "default_scheme")]
    pub rfc3986: bool,
    /// Also judge each URL by this policy, in TOML or JSON. No name is looked up
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub policy: Option<PathBuf>,
    /// Exit with 1 for a problem of this severity or a worse one
    #[arg(long, value_name = "SEVERITY", default_value = "warning")]
    pub fail_on: Severity,
    /// Leave out the problems with these names, such as invalid-URL-unit, even errors. With --policy, every error counts
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = parse_name)]
    pub ignore: Vec<&'static str>,
    /// Print a line of JSON per URL
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub input: UrlInputs,
}

#[derive(Args)]
pub struct IdnaArguments {
    /// The domains. With none and no --file, they are read from standard input, one a line
    #[arg(id = "inputs", value_name = "DOMAIN")]
    pub domains: Vec<OsString>,
    /// Print only this form, and not both with a tab between them
    #[arg(long, value_name = "FORM")]
    pub to: Option<DomainForm>,
    /// Allow only letters, digits and inner hyphens, within the length limits of DNS
    #[arg(long)]
    pub strict: bool,
    /// Map ß, ς and the joiners as IDNA2003 did, which browsers no longer do
    #[arg(long)]
    pub transitional: bool,
    /// Print a line of JSON per domain
    #[arg(long, conflicts_with = "to")]
    pub json: bool,
    #[command(flatten)]
    pub lists: ListOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DomainForm {
    Ascii,
    Unicode,
}

fn parse_setter(text: &str) -> Result<(Setter, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("it has no `=`")?;
    let choices = "the setters are href, protocol, username, password, host, hostname, port, pathname, search and hash";
    Ok((Setter::from_name(name).ok_or(choices)?, value.into()))
}

fn parse_name(text: &str) -> Result<&'static str, String> {
    let text = text.trim().to_ascii_lowercase();
    let distance = |name: &&str| strsim::osa_distance(&text, &name.to_ascii_lowercase());
    // An empty name, as from a variable that is not set, ignores nothing.
    match problem::names().chain([""]).min_by_key(distance) {
        Some(name) if distance(&name) == 0 => Ok(name),
        Some(name) if distance(&name) <= name.len() / 3 => {
            Err(format!("no problem has this name; the nearest is `{name}`"))
        }
        _ => Err("no problem has this name; each message has its name in brackets".into()),
    }
}

fn parse_scheme(scheme: &str) -> Result<String, &'static str> {
    let is_scheme = whurl::internal::with_default_scheme("", scheme).is_ok();
    if is_scheme { Ok(scheme.into()) } else { Err("give only a scheme, such as https") }
}

pub fn definition() -> clap::Command {
    Arguments::command()
}

impl Arguments {
    /// Parses the process's arguments. To clap, `--help` and `--version` are errors too.
    pub fn from_command_line() -> Result<Self, clap::Error> {
        let words: Vec<OsString> = env::args_os().collect();
        Self::from_words(&words).map_err(|error| {
            // clap's error quotes the word at fault, which may have a password or a control
            // character. Parsing the masked words again gives an error that is safe to print.
            let masked: Vec<_> = words.iter().map(|word| masked_word(word)).collect();
            Self::from_words(&masked).err().unwrap_or(error)
        })
    }

    fn from_words(words: &[OsString]) -> Result<Self, clap::Error> {
        let has_no_input = words.len() <= 1 && io::stdin().is_terminal();
        let mut definition = definition().arg_required_else_help(has_no_input);
        let matches = definition.try_get_matches_from_mut(words)?;
        let mut arguments =
            Self::from_arg_matches(&matches).map_err(|e| e.format(&mut definition))?;
        arguments.parse.output.order_fields(&matches);

        // After an option, clap takes a subcommand's name for a URL. With `--base`, that mistake
        // would even succeed, as a relative URL.
        if let Some(name) = arguments.parse.input.urls.first()
            && definition.find_subcommand(name).is_some()
            && !words.iter().any(|word| word == "--")
        {
            let name = name.display();
            let message = format!(
                "`{name}` must come before the options; if it is a URL, put `--` before it"
            );
            return Err(definition.error(ErrorKind::ArgumentConflict, message));
        }
        Ok(arguments)
    }
}

/// The word as a message may quote it. Its first hyphens stay, so that an option is still one.
fn masked_word(word: &OsStr) -> OsString {
    let word = word.to_string_lossy();
    let (hyphens, rest) = word.split_at(word.len() - word.trim_start_matches('-').len());
    format!("{hyphens}{}", MaskedText::new(rest)).into()
}
