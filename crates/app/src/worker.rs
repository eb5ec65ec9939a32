//! The worker's side: doing jobs.

use crate::job::{Job, Reply};
use crate::store::to_json;
use crossflip_engine::{Level, classic};
use fastrand::Rng;

/// Does the jobs of [`Effect::Run`](crate::Effect::Run).
#[derive(Default)]
pub struct Worker {}

impl Worker {
    /// Does `job`, passing progress and then the answer to `send`.
    pub fn run(&mut self, job: &str, send: &mut dyn FnMut(String)) {
        let answer = serde_json::from_str(job).ok().and_then(|job| match job {
            Job::Choose { position, level, seed, .. } => {
                classic::choose(&position, level, &mut Rng::with_seed(seed)).map(Reply::Move)
            }
            Job::Hint(position) => {
                classic::favourites(&position, Level::Hard).first().copied().map(Reply::Move)
            }
        });
        // No answer is sent as `null`, which the page takes for a failure at once.
        send(to_json(&answer));
    }
}
