//! What this project's own benchmarks and fuzzers need of its insides. It is not a stable interface.

pub use crate::app::monkey::rampage;
pub use crate::app::rig::Rig;
pub use crate::catalog::shelf;
pub use crate::generator::{LEVELS, generate};
pub use crate::maze::draft::Draft;
pub use crate::maze::moves::Moves;
pub use crate::maze::round::{Outcome, Round};
pub use crate::maze::stage::Stage;
pub use crate::records::Records;
pub use crate::replay::Replay;
pub use crate::settings::Choice;
pub use crate::settings::file::SettingsFile;
pub use crate::solver::novice::{Tally, trial};
pub use crate::solver::plain::{Answer, Order, plain_search};
pub use crate::solver::{Budget, Pace, Verdict, solve};
pub use crate::text::Lang;
pub use crate::text::faults::problem;
