//! What this project's own benchmarks need of its insides. It is not a stable interface.

pub use crate::catalog::shelf;
pub use crate::generator::{LEVELS, generate};
pub use crate::maze::round::{Outcome, Round};
pub use crate::maze::stage::Stage;
pub use crate::solver::novice::{Tally, trial};
pub use crate::solver::plain::{Answer, Order, plain_search};
pub use crate::solver::{Budget, Pace, Verdict, solve};
