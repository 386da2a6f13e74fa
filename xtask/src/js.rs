//! The chores of the npm package and the playground.

use crate::Task;

pub const TASKS: &[Task] = &[];
