//! Fetches a URL that a stranger typed, as far as a policy allows, and prints the status.
//!
//! ```text
//! cargo run --features policy,serde --example guard -- examples/policy.toml http://example.com
//! ```
//!
//! To keep whurl's own build short, reqwest has no TLS here. With its default features, `https` works too.

#[cfg(test)]
mod tests;

use std::error::Error;
use std::sync::Arc;
use std::{env, fs, iter};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Client, Response, redirect};
use whurl::Url;
use whurl::policy::Policy;

type Failure = Box<dyn Error + Send + Sync>;

struct Guard {
    policy: Arc<Policy>,
    client: Client,
}

impl Guard {
    fn new(policy: Policy, resolver: impl Resolve + 'static) -> reqwest::Result<Self> {
        let policy = Arc::new(policy);
        let for_redirects = policy.clone();
        let redirects = redirect::Policy::custom(move |attempt| {
            match for_redirects.parse(attempt.url().as_str(), Url::options()) {
                Ok(_) => redirect::Policy::limited(10).redirect(attempt),
                Err(refusal) => attempt.error(refusal),
            }
        });
        let client = Client::builder()
            .dns_resolver(Checked { policy: policy.clone(), resolver })
            .redirect(redirects)
            // The first URL may have a secret path or a token, which is not for the host that it redirects to.
            .referer(false)
            // A proxy would resolve the names itself, and no address would be checked.
            .no_proxy()
            .build()?;
        Ok(Self { policy, client })
    }

    async fn get(&self, typed: &str) -> Result<Response, Failure> {
        // A literal address never reaches the resolver, so only this and the check of redirects see it.
        let url = self.policy.parse(typed, Url::options().default_scheme("https"))?;
        Ok(self.client.get(url.as_str()).send().await?)
    }
}

/// The client connects to the very addresses that this has checked, so a second answer cannot slip by.
struct Checked<R> {
    policy: Arc<Policy>,
    resolver: R,
}

impl<R: Resolve> Resolve for Checked<R> {
    fn resolve(&self, name: Name) -> Resolving {
        let (policy, host) = (self.policy.clone(), name.as_str().to_owned());
        let answer = self.resolver.resolve(name);
        Box::pin(async move {
            let addresses = Vec::from_iter(answer.await?);
            addresses.iter().try_for_each(|address| policy.check_resolved(&host, address.ip()))?;
            Ok(Box::new(addresses.into_iter()) as Addrs)
        })
    }
}

struct SystemResolver;

impl Resolve for SystemResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let name = name.as_str().to_owned();
        Box::pin(async move { Ok(Box::new(tokio::net::lookup_host((name, 0)).await?) as Addrs) })
    }
}

/// The innermost error, which is the policy's `Refusal` if there was one.
fn root_cause<'a>(error: &'a (dyn Error + 'static)) -> &'a (dyn Error + 'static) {
    iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Failure> {
    let (path, typed) =
        env::args().nth(1).zip(env::args().nth(2)).ok_or("usage: guard POLICY.toml URL")?;
    let policy =
        toml::from_str(&fs::read_to_string(path)?).map_err(|error| error.message().to_owned())?;
    let outcome = Guard::new(policy, SystemResolver)?.get(&typed).await;
    println!("{}", outcome.map_err(|error| root_cause(&*error).to_string())?.status());
    Ok(())
}
