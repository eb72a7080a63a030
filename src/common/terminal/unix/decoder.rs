//! Turns a Unix terminal's bytes into reports, in whatever pieces they come.
//!
//! crossterm's own reader blocks on half a sequence; swallows every key after an unknown
//! `ESC [ ?`, Ctrl+C included; spells a terminal's stray reply out as keys, cheats and all; and
//! takes an arrow that arrives in two pieces for Esc.

use std::time::Duration;

use super::sequence::{CTRL_C, ESC, first_piece};
use crate::common::terminal::charset::Charset;
use crate::common::terminal::input::{LONGEST_PASTE, Report};

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 4096;
/// How long the rest of a sequence may take to arrive, and the rest of a paste.
const PATIENCE: Duration = Duration::from_millis(25);
const PASTE_PATIENCE: Duration = Duration::from_secs(1);

pub struct Decoder {
    charset: Charset,
    /// The start of a sequence.
    pending: Vec<u8>,
    /// What has come of a paste that has not ended.
    paste: Option<Vec<u8>>,
}

impl Decoder {
    pub fn new(charset: Charset) -> Decoder {
        Decoder { charset, pending: Vec::new(), paste: None }
    }

    pub fn feed(&mut self, bytes: &[u8], reports: &mut Vec<Report>) {
        self.pending.extend(bytes);
        self.decode(false, reports);
    }

    /// How long to wait for more before [giving up](Decoder::give_up), if anything is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        match &self.paste {
            Some(paste) if paste.last() != Some(&CTRL_C) => Some(PASTE_PATIENCE),
            Some(_) => Some(PATIENCE),
            None => (!self.pending.is_empty()).then_some(PATIENCE),
        }
    }

    pub fn give_up(&mut self, reports: &mut Vec<Report>) {
        // A paste that never ended has taken in whatever the player pressed after it.
        if let Some(mut paste) = self.paste.take() {
            let keys = paste.iter().position(|&byte| matches!(byte, ESC | CTRL_C));
            self.pending.splice(..0, paste.split_off(keys.unwrap_or(paste.len())));
            self.report_paste(&paste, reports);
        }
        self.decode(true, reports);
    }

    fn decode(&mut self, is_all: bool, reports: &mut Vec<Report>) {
        let mut rest = &self.pending[..];
        while !rest.is_empty() {
            let used = match &mut self.paste {
                None if rest.starts_with(PASTE_START) => {
                    self.paste = Some(Vec::new());
                    PASTE_START.len()
                }
                None => {
                    let is_all = is_all || rest.len() > LONGEST_SEQUENCE;
                    let Some((report, length)) = first_piece(rest, self.charset, is_all) else {
                        break;
                    };
                    reports.extend(report);
                    length
                }
                Some(_) if rest.starts_with(PASTE_END) => {
                    let paste = self.paste.take().unwrap_or_default();
                    self.report_paste(&paste, reports);
                    PASTE_END.len()
                }
                Some(_) if PASTE_END.starts_with(rest) && !is_all => break,
                Some(paste) => {
                    if paste.len() < LONGEST_PASTE {
                        paste.push(rest[0]);
                    }
                    1
                }
            };
            rest = &rest[used..];
        }
        self.pending = rest.to_vec();
    }

    fn report_paste(&self, paste: &[u8], reports: &mut Vec<Report>) {
        if !paste.is_empty() {
            reports.push(Report::paste(&self.charset.decode(paste)));
        }
    }
}
