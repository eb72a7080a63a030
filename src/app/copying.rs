//! What follows C: the player is told how the copy went, and offered a file in its place.

use std::fs;

use super::App;
use crate::common::console::key::Key;
use crate::common::screen::{Effect, Typing};
use crate::common::storage::files;
use crate::common::terminal::clipboard::Delivery;
use crate::common::text::lang::{Text, text};

const SAVE_AS_FILE: Key = Key::Char('f');

const COPIED: Text = text(
    "Copied to the clipboard. Press F to save it as a file too.",
    "클립보드에 복사했습니다. F를 누르면 파일로도 저장합니다.",
);
const SENT: Text = text(
    "Sent to the terminal, which may not have a clipboard. If nothing pastes, press F now to save it as a file.",
    "터미널에 복사를 요청했습니다. 붙여 넣어지지 않으면 지금 F를 눌러 파일로 저장하세요.",
);
const NO_CLIPBOARD: Text = text(
    "It cannot be copied here. Press F to save it as a file.",
    "여기서는 복사할 수 없습니다. F를 누르면 파일로 저장합니다.",
);
const SAVED: Text = text("Saved as {0}", "파일로 저장했습니다: {0}");

pub struct Copied {
    name: String,
    pub text: String,
    pub is_sent: bool,
}

impl Copied {
    pub fn new(name: String, text: String) -> Copied {
        Copied { name, text, is_sent: false }
    }
}

impl App {
    /// Hands over any text that waits for the clipboard.
    pub fn send_copy(&mut self, copy: impl FnOnce(&str) -> Delivery) {
        let Some(copied) = self.copied.as_mut().filter(|copied| !copied.is_sent) else { return };
        copied.is_sent = true;
        let words = match copy(&copied.text) {
            Delivery::Done => COPIED,
            Delivery::Unknown => SENT,
            Delivery::Impossible => NO_CLIPBOARD,
        };
        self.apply(Effect::Toast(self.host.lang().say(words).into()));
    }

    /// Says whether the key took up the offer. Any other ends it.
    pub(super) fn saves_copied_text(&mut self, key: Key) -> bool {
        let Some(Copied { name, text, .. }) = self.copied.take_if(|copied| copied.is_sent) else {
            return false;
        };
        if key.struck() != SAVE_AS_FILE || self.wants().typing != Typing::No {
            return false;
        }
        let saved = self.host.home.attempt(|_, folder| {
            let folder = folder.join("shared");
            fs::create_dir_all(&folder)?;
            let named = |number| folder.join(format!("{name}-{number}.txt"));
            files::create_numbered(named, None, text.as_bytes())
        });
        if let Some(path) = saved {
            self.apply(Effect::Toast(self.host.lang().fill(SAVED, &[&path.display()])));
        }
        true
    }
}
