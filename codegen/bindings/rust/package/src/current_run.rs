//! The run that is starting now, as the environment and git name it.

use std::env;
use std::process::Command;
use std::time::SystemTime;

use serde::Serialize;

use crate::contract::TRANSPORT;

#[derive(Debug, Serialize)]
pub(crate) struct Run {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    commit: Option<String>,
    started_at: String,
}

pub(crate) fn current_run() -> Run {
    let pipelines = || TRANSPORT.pipelines.iter();
    let id = variable("RAMPART_RUN_ID").or_else(|| pipelines().find_map(|it| variable(&it.id)));
    // A pipeline may give a name such as `HEAD` in place of a commit.
    let is_commit = |text: &String| text.len() >= 7 && text.chars().all(|c| c.is_ascii_hexdigit());
    let commit = variable("RAMPART_COMMIT")
        .or_else(|| pipelines().find_map(|it| variable(&it.commit).filter(is_commit)))
        .or_else(git_head);
    Run {
        id,
        commit,
        started_at: humantime::format_rfc3339_millis(SystemTime::now()).to_string(),
    }
}

fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// None where there is no git, repository or commit.
fn git_head() -> Option<String> {
    let output = Command::new("git").args(["rev-parse", "HEAD"]).output();
    let output = output.ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
