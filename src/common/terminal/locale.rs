//! What the system says of the player's language and character set.

use std::env;

use super::charset::Charset;
use super::system;
use crate::common::text::lang::Lang;

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
}

fn locale_for(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

fn language_of(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
}

pub fn language() -> Lang {
    let locale = locale_for("LC_MESSAGES").or_else(system::language).unwrap_or_default();
    // As in gettext, LANGUAGE lists preferences ahead of any locale but C.
    let is_c = matches!(language_of(&locale), "c" | "posix");
    let preferred = variable("LANGUAGE").filter(|_| !is_c).unwrap_or_default();
    let known = |locale| match language_of(locale) {
        "ko" | "korean" => Some(Lang::Korean),
        "en" => Some(Lang::English),
        _ => None,
    };
    preferred.split(':').chain([locale.as_str()]).find_map(known).unwrap_or_default()
}

/// Only then might the terminal draw symbols two columns wide.
pub fn is_east_asian() -> bool {
    let is_cjk = |locale: String| matches!(language_of(&locale), "ko" | "ja" | "zh");
    locale_for("LC_CTYPE").is_some_and(is_cjk)
        || charset() == Charset::Korean
        || system::has_east_asian_code_page()
}

/// A locale that names none, such as `C`, is what a container has, and its terminal takes UTF-8.
/// The Windows console is written to in UTF-16, whatever its code page.
pub fn charset() -> Charset {
    let locale = locale_for("LC_CTYPE").filter(|_| cfg!(unix)).unwrap_or_default();
    let name = locale.split('@').next().and_then(|locale| locale.split_once('.'));
    name.map_or(Charset::Utf8, |(_, name)| Charset::named(name))
}
