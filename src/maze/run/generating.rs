//! Generated mazes, which are made beside the loop.

use std::rc::Rc;

use crate::common::job::Job;
use crate::maze::generator;
use crate::maze::rules::stage::Stage;

/// A maze that is being made for one round of a run.
#[derive(Clone)]
pub struct Generating {
    pub round: u16,
    job: Rc<Job<Option<Stage>>>,
}

impl Generating {
    pub fn start(run_seed: u64, round: u16, level: u8) -> Generating {
        let seed = run_seed.wrapping_add(round.into());
        Generating {
            round,
            job: Rc::new(Job::start(move |cancelled| generator::generate(seed, level, cancelled))),
        }
    }

    pub fn maze(&self) -> Option<&Stage> {
        self.job.result()?.as_ref()
    }
}
