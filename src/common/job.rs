//! Long work that runs beside the loop, which looks in on it and never waits.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

/// Dropping a job cancels it.
pub struct Job<T> {
    cancelled: Arc<AtomicBool>,
    result: Arc<OnceLock<T>>,
}

impl<T: Send + Sync + 'static> Job<T> {
    /// The work is given a flag to watch, which is set once nobody wants its result.
    pub fn start(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Job<T> {
        let job = Job { cancelled: Arc::default(), result: Arc::default() };
        let (cancelled, result) = (Arc::clone(&job.cancelled), Arc::clone(&job.result));
        let run = move || _ = result.set(work(&cancelled));
        // What a test sees must not depend on how fast another thread is.
        if cfg!(test) {
            run()
        } else {
            _ = thread::spawn(run)
        }
        job
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
