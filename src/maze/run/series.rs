//! CLASSIC and packs: stages that are played in order, on three lives, for a grade.

use crate::common::fnv::fnv;
use crate::maze::rules::draft::Draft;
use crate::maze::rules::run::{Run, Score};
use crate::maze::saves::journal::{CLASSIC, Trail};
use crate::maze::saves::records::Records;

#[derive(Debug)]
pub struct Series {
    /// In the journal.
    pub id: String,
    pub name: String,
    /// Each is built when its round comes, since a pack may hold thousands.
    pub stages: Vec<Draft>,
    fingerprints: Vec<String>,
    /// Changes whenever a stage is added, moved, lost or made to play differently.
    pub edition: String,
    /// A run that began in another edition has the stages that it cleared moved to the front.
    pub is_reordered: bool,
}

impl PartialEq for Series {
    fn eq(&self, other: &Series) -> bool {
        self.id == other.id
    }
}

impl Eq for Series {}

impl Series {
    pub fn new(id: String, name: String, stages: Vec<Draft>) -> Series {
        let fingerprints = Vec::from_iter(stages.iter().map(Draft::fingerprint));
        let edition = fnv(fingerprints.concat().as_bytes());
        Series { id, name, stages, fingerprints, edition, is_reordered: false }
    }

    /// What is saved beside a run that has come to this round.
    pub fn trail(&self, round: u16) -> Trail {
        let behind = self.fingerprints.iter().take(round.into()).cloned().collect();
        Trail { edition: self.edition.clone(), behind }
    }

    /// For a run that version 1.1 saved, which left none. Each stage that it cleared has a record.
    pub fn likely_trail(&self, run: &Run, records: &Records) -> Trail {
        let has_record = |stage: &&String| records.fewest_turns(stage).is_some();
        let in_place = self.trail(run.round);
        let mut rounds = run.scores.iter().zip(&in_place.behind);
        let is_as_left = usize::from(run.round) < self.stages.len()
            && rounds.all(|(score, stage)| score.is_none() || has_record(&stage));
        // CLASSIC never changes, and with no records at all there is nothing else to go by.
        if is_as_left || self.id == CLASSIC || records.all().next().is_none() {
            return in_place;
        }
        let behind = self.fingerprints.iter().filter(has_record).take(run.round.into());
        Trail { edition: String::new(), behind: behind.cloned().collect() }
    }

    /// The series and the run as they go on in this edition: what is behind the run comes first,
    /// and then every other stage, in order. Nothing, if no stage is left to play.
    pub fn rejoined(&self, run: &Run, trail: &Trail) -> Option<(Series, Run)> {
        let mut ahead = Vec::from_iter(0..self.stages.len());
        let (mut order, mut scores) = (Vec::new(), Vec::<Option<Score>>::new());
        for (stage, &score) in trail.behind.iter().zip(&run.scores) {
            if let Some(found) = ahead.iter().position(|&at| self.fingerprints[at] == *stage) {
                order.push(ahead.remove(found));
                scores.push(score);
            }
        }
        ahead.first()?;
        let run = Run { round: order.len() as u16, scores, ..run.clone() };
        order.extend(ahead);
        let series = Series {
            id: self.id.clone(),
            name: self.name.clone(),
            stages: order.iter().map(|&at| self.stages[at].clone()).collect(),
            fingerprints: order.iter().map(|&at| self.fingerprints[at].clone()).collect(),
            edition: self.edition.clone(),
            is_reordered: !order.is_sorted(),
        };
        Some((series, run))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::settings::Speed;
    use crate::maze::saves::records::Record;
    use crate::workbench::samples::stage;

    /// A stage for each digit, which is its number of freezes.
    fn series(digits: &str) -> Series {
        let draft = |digit| stage(&format!("freezes: {digit}\n\n#####\n#B.E#\n#####")).draft;
        Series::new("pack".into(), "pack".into(), digits.chars().map(draft).collect())
    }

    /// It took ten steps over its first stage, twenty over its second, and so on.
    fn run_at(round: u16) -> Run {
        let score = |round| Some(Score { steps: 10 * u32::from(round), ..Score::default() });
        Run { scores: (1..=round).map(score).collect(), ..Run::starting_at(round) }
    }

    /// What is behind, a bar, what is ahead, and the steps that still count.
    fn going_on(now: &Series, trail: &Trail) -> Option<(String, u64)> {
        let (series, run) = now.rejoined(&run_at(2), trail)?;
        let digits = series.stages.iter().map(|draft| draft.header.freezes.to_string());
        let mut order = String::from_iter(digits);
        order.insert(run.round.into(), '|');
        Some((order, run.total(|score| score.steps)))
    }

    #[test]
    fn a_run_plays_every_stage_that_it_has_not_cleared_whatever_became_of_the_pack() {
        let trail = series("1234").trail(2);
        for (now, order, steps) in [
            ("1234", "12|34", 30),
            ("234", "2|34", 20),
            ("51234", "12|534", 30),
            ("4321", "12|43", 30),
            ("1634", "1|634", 10),
            ("11223", "12|123", 30),
            ("78", "|78", 0),
        ] {
            assert_eq!(going_on(&series(now), &trail), Some((order.into(), steps)), "{now}");
            assert_eq!(series(now).edition == trail.edition, now == "1234");
        }
        assert_eq!(going_on(&series("21"), &trail), None);
    }

    #[test]
    fn a_run_with_no_trail_is_followed_by_its_records() {
        let mut records = Records::default();
        for stage in series("12").fingerprints {
            records.offer(Record::Turns { stage, turns: 1, speed: Speed::Normal });
        }
        for (now, order) in [("1234", "12|34"), ("234", "2|34"), ("51234", "12|534")] {
            let trail = series(now).likely_trail(&run_at(2), &records);
            assert_eq!(going_on(&series(now), &trail).unwrap().0, order);
            assert_eq!(series(now).edition == trail.edition, now == "1234");
        }
    }
}
