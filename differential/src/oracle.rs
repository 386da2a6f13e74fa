//! whatwg-url, in a Node process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::case::{Answer, Case};

pub struct Oracle {
    node: Child,
    questions: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Oracle {
    pub fn start() -> Result<Self> {
        let mut node = Command::new("node")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/oracle.js"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot start node")?;
        let questions = node.stdin.take().context("no pipe to node")?;
        let answers = BufReader::new(node.stdout.take().context("no pipe from node")?);
        Ok(Self { node, questions, answers })
    }

    pub fn answer(&mut self, cases: &[Case]) -> Result<Vec<Answer>> {
        let question = format!("{}\n", cases.iter().map(Case::to_json).collect::<Value>());
        // Node would end the line at these two.
        let question = question.replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029");
        self.questions.write_all(question.as_bytes()).context("the oracle has stopped")?;
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        let answers: Vec<Answer> = serde_json::from_str(&line).context("the oracle has stopped")?;
        ensure!(answers.len() == cases.len(), "the oracle left out cases");
        Ok(answers)
    }
}

impl Drop for Oracle {
    fn drop(&mut self) {
        _ = self.node.kill();
        _ = self.node.wait();
    }
}
