//! Builds the request URL of an issue tracker's API from values that anyone may have typed. No
//! value can reach another endpoint, or add a parameter.
//!
//! ```text
//! cargo run --example api_client -- 'AC/DC?admin=1' 'high voltage' 'bug&urgent'
//! ```

use std::error::Error;
use std::process::ExitCode;

use whurl::Url;

struct Client {
    /// It may end in a slash or not, and have a query of its own.
    root: Url,
    key: String,
}

impl Client {
    fn search_url(
        &self,
        project: &str,
        text: &str,
        labels: &[String],
    ) -> Result<Url, Box<dyn Error>> {
        // An empty segment is a valid one, but many servers skip it.
        if project.is_empty() {
            return Err("the project's name is empty".into());
        }
        let mut url = self.root.clone();
        url.append_path("projects")?;
        url.path_segments_mut()?.push(project)?.push("issues")?;
        url.query_pairs_mut()
            .append_pair("q", text)
            .extend_pairs(labels.iter().map(|label| ("label", label)))
            .set("key", &self.key)
            .finish()?;
        Ok(url)
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [project, text, labels @ ..] = &arguments[..] else {
        return Err("usage: api_client PROJECT TEXT [LABEL]...".into());
    };
    let root = std::env::var("API_ROOT").unwrap_or("https://tracker.example/api/v1".into());
    let key = std::env::var("API_KEY").unwrap_or("demo".into());

    let url = Client { root: Url::parse(&root)?, key }.search_url(project, text, labels)?;
    eprintln!("GET {}", url.redacted());
    println!("{url}");
    Ok(())
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
