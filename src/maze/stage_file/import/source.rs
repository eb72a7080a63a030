//! Takes the program text off a maze that was written as an array, a list of strings or a table.

use unicode_width::UnicodeWidthChar;

use super::labels;
use super::picture::{Row, commonest, has_word};
use crate::common::text::key_value;

/// Fewer rows or columns than this are more likely a size or a pair of coordinates.
const FEWEST: usize = 3;
/// Stands for a value that is no cell, in a row of 0s and 1s. No text that gets here has one.
pub const UNREADABLE: char = '\0';

/// A `None` parts one array from the next.
type Rows = Vec<Option<Row>>;

/// The ways to read the text as rows of characters, the most particular first.
pub fn readings(text: &str) -> impl Iterator<Item = Rows> {
    let ways: [fn(&str) -> Rows; 4] = [nested_lists, literals, table, drawing];
    ways.into_iter().map(move |way| way(text))
}

/// A maze that a program printed may have kept its colours.
pub fn without_colors(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| {
        let end = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        end.strip_prefix(char::is_alphabetic).unwrap_or(end)
    });
    [first].into_iter().chain(rest).collect()
}

fn is_code(line: &str) -> bool {
    let is_comment = line.trim_start().starts_with(['#', '/']);
    !is_comment && has_word(&Vec::from_iter(line.chars())) && items(line).is_none()
}

/// `{{1, 0, 1}, {1, 0, 1}}`, or `[1 0 1; 1 0 1]`, however it is broken into lines.
fn nested_lists(text: &str) -> Rows {
    // For each bracket that is open, how many rows came before it.
    let (mut count, mut opened, mut list) = (0, Vec::new(), None);
    let mut rows = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let (line, before) = (without_comments(line), count);
        for symbol in line.chars().chain([' ']) {
            match symbol {
                '[' | '{' | '(' => {
                    opened.push(count);
                    list = Some((number, String::new()));
                }
                ']' | '}' | ')' => {
                    let (number, list) = list.take().unwrap_or_default();
                    let parted = Vec::from_iter(list.split(';').filter_map(items));
                    let lists =
                        if parted.is_empty() { Vec::from_iter(items(&list)) } else { parted };
                    count += lists.len();
                    rows.extend(lists.into_iter().map(|cells| Some(Row { number, cells })));
                    rows.extend(
                        opened.pop().filter(|before| count - before >= FEWEST).map(|_| None),
                    );
                }
                _ => list.iter_mut().for_each(|(_, list)| list.push(symbol)),
            }
        }
        rows.extend((count == before && is_code(&line)).then_some(None));
    }
    rows
}

/// `"#  # #",` or `0b10001`, one to the row.
fn literals(text: &str) -> Rows {
    let mut rows = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let quote = line.chars().find(|c| "\"'".contains(*c)).unwrap_or('"');
        let pieces: Vec<&str> = line.split(quote).collect();
        let strings = pieces[..pieces.len() - 1].iter().skip(1).step_by(2);
        let words = pieces[0].split(|c: char| !c.is_alphanumeric());
        let bits = words.filter_map(|word| word.strip_prefix("0b"));
        let drawn = bits.chain(strings.flat_map(|string| string.split("\\n")));
        let drawn = Vec::from_iter(drawn.filter(|row| row.chars().count() >= FEWEST));
        let closing = pieces[pieces.len() - 1].matches([']', '}']).count();
        let ends = closing > line.matches(['[', '{']).count() || drawn.is_empty() && is_code(line);
        rows.extend(drawn.iter().map(|row| Some(Row { number, cells: row.chars().collect() })));
        rows.extend(ends.then_some(None));
    }
    rows
}

/// A list to the line: `1 0 1`, `1,0,1`, or what a spreadsheet saves.
fn table(text: &str) -> Rows {
    let row = |(line, number)| {
        let line = without_comments(line);
        let list = line.rsplit(['=', '[', '{', '(']).next().unwrap_or_default();
        let list = list.split([']', '}', ')']).next().unwrap_or_default();
        let cells = items(list).or(line.trim().is_empty().then(Vec::new))?;
        Some(Row { number, cells })
    };
    text.lines().zip(1..).map(row).collect()
}

fn without_comments(line: &str) -> String {
    let mut pieces = line.split("/*");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once("*/").map_or("", |(_, after)| after));
    let line: String = [first].into_iter().chain(rest).collect();
    let is_numbers = |before: &str| before.contains(['0', '1']) && !before.contains('#');
    let hash = line.find(" #").filter(|&at| is_numbers(&line[..at]));
    line[..line.find("//").or(hash).unwrap_or(line.len())].into()
}

/// A character for each item of a list, if every item is one or nearly all are 0 or 1.
fn items(list: &str) -> Option<Vec<char>> {
    let separator = [',', ';', '\t'].into_iter().find(|&c| list.matches(c).count() >= FEWEST - 1);
    let items: Vec<&str> = match separator {
        Some('\t') if !list.contains(['0', '1']) => list.split('\t').collect(),
        Some(separator @ (',' | ';')) => list.trim_end().split_terminator(separator).collect(),
        // In a drawing a space is a cell, and in a table of numbers it is not.
        _ if list.contains(['0', '1']) => {
            list.trim_end().trim_end_matches(';').split_whitespace().collect()
        }
        _ => return None,
    };
    let cells = Vec::from_iter(items.iter().map(|item| cell(item.trim()).unwrap_or(UNREADABLE)));
    let bits = cells.iter().filter(|cell| "01".contains(**cell)).count();
    let is_row = !cells.contains(&UNREADABLE) || bits * 5 >= cells.len() * 4;
    (is_row && cells.len() >= FEWEST).then_some(cells)
}

fn cell(item: &str) -> Option<char> {
    let item = key_value::unquoted(item);
    let item = labels::letter_for(item).or(item.strip_prefix("0x")).unwrap_or(item);
    let mut symbols = item.chars().map(key_value::plain);
    match (symbols.next(), symbols.next()) {
        (only, None) => Some(only.unwrap_or(' ')),
        _ if item.eq_ignore_ascii_case("true") => Some('1'),
        _ if item.eq_ignore_ascii_case("false") => Some('0'),
        _ => match item.parse::<f32>().ok()? {
            -1.0 => Some('#'),
            number if number >= 0.0 && number.fract() == 0.0 => char::from_digit(number as u32, 10),
            _ => None,
        },
    }
}

/// The text as it stood on its author's screen. Screens differ in the width of a tab and of `■`;
/// the right one is that on which the most rows end in the same column.
fn drawing(text: &str) -> Rows {
    let screens = [(8, false), (4, false), (2, false), (8, true)].into_iter().rev();
    let pairs = text.lines().zip(text.lines().skip(1).chain([""]));
    let lines = Vec::from_iter(
        pairs.map(|(line, next)| labels::with_letters(&without_long_quotes(line, next))),
    );
    let lay_out = |(tab, is_east_asian)| {
        let row =
            |(line, number): (&String, _)| Row { number, cells: columns(line, tab, is_east_asian) };
        Vec::from_iter(lines.iter().zip(1..).map(row))
    };
    let evenness = |rows: &Vec<Row>| {
        commonest(rows.iter().filter_map(Row::extent).map(|extent| extent.end))
            .map(|(_, rows)| rows)
    };
    // A list that is no maze when read as a list is none when its commas are read as cells.
    let is_drawn = |row: &Row| !row.cells.windows(2).any(|pair| matches!(pair, ['0' | '1', ',']));
    let rows = screens.map(lay_out).max_by_key(evenness).unwrap_or_default();
    rows.into_iter().map(|row| Some(row).filter(is_drawn)).collect()
}

/// A long string's first row may follow its quotes. It is lined up with the second.
fn without_long_quotes(line: &str, next: &str) -> String {
    match line.split_once("\"\"\"").or(line.split_once("'''")) {
        Some((before, after)) if before.contains('=') => {
            [&next[..next.len() - next.trim_start().len()], after.trim_end_matches('\\')].concat()
        }
        Some((before, _)) => before.into(),
        None => line.into(),
    }
}

/// A wide character fills both its columns.
fn columns(line: &str, tab: usize, is_east_asian: bool) -> Vec<char> {
    let mut cells = Vec::new();
    for symbol in line.chars().filter(|&symbol| !key_value::is_invisible(symbol)) {
        let (plain, width) = match symbol {
            '\t' => (' ', tab - cells.len() % tab),
            '…' => ('.', 3),
            _ if is_east_asian => (key_value::plain(symbol), symbol.width_cjk().unwrap_or(0)),
            _ => (key_value::plain(symbol), symbol.width().unwrap_or(0)),
        };
        cells.resize(cells.len() + width, plain);
    }
    cells
}
