//! Draws a maze in other people's notations. A maze here is rows of `#`, space, `S` and `G`.

use crate::common::dice::Dice;

pub type Maze = Vec<Vec<char>>;
pub type Pen = fn(&Maze) -> String;

/// Rooms and walls, with a way to every room and a few loops.
pub fn random_maze(dice: &mut Dice, across: usize, down: usize) -> Maze {
    let mut maze = vec![vec!['#'; 2 * across + 1]; 2 * down + 1];
    let mut doors = vec![((1, 1), (1, 1))];
    while !doors.is_empty() {
        let ((x, y), (from_x, from_y)) = doors.swap_remove(dice.below(doors.len()));
        let is_new = maze[y][x] == '#';
        if is_new || dice.one_in(10) {
            (maze[y][x], maze[(y + from_y) / 2][(x + from_x) / 2]) = (' ', ' ');
        }
        let beside = [(x + 2, y), (x.wrapping_sub(2), y), (x, y + 2), (x, y.wrapping_sub(2))];
        let inside = beside.into_iter().filter(|&(x, y)| is_new && x < 2 * across && y < 2 * down);
        doors.extend(inside.filter(|&(x, y)| maze[y][x] == '#').map(|next| (next, (x, y))));
    }
    (maze[1][1], maze[2 * down - 1][2 * across - 1]) = ('S', 'G');
    maze
}

/// These draw any grid of cells, with a border or without.
pub const BLOCKS: &[Pen] = &[
    |maze| cells(maze, ["#", " ", "S", "E"]),
    |maze| cells(maze, ["#", ".", "s", "g"]),
    |maze| cells(maze, ["#", " ", "A", "B"]),
    |maze| cells(maze, ["%", " ", "P", "G"]),
    |maze| cells(maze, ["%", " ", "P", "."]),
    |maze| cells(maze, ["X", " ", "s", "e"]),
    |maze| cells(maze, ["x", "o", "S", "G"]),
    |maze| cells(maze, ["*", " ", "a", "b"]),
    |maze| cells(maze, ["#", "-", "@", "$"]),
    |maze| cells(maze, ["█", " ", "S", "F"]),
    |maze| cells(maze, ["██", "  ", "S ", " E"]),
    |maze| cells(maze, ["##", "  ", "SS", "GG"]),
    |maze| cells(maze, ["▓▓", "░░", "A░", "B░"]),
    |maze| cells(maze, ["# ", "  ", "S ", "E "]),
    |maze| cells(maze, ["# ", ". ", "S ", "E "]),
    |maze| cells(maze, ["■", "□", "S", "G"]),
    |maze| cells(maze, ["⬛", "⬜", "🐭", "🧀"]),
    |maze| cells(maze, ["1", "0", "S", "E"]),
    |maze| cells(maze, ["1", "0", "2", "3"]),
    |maze| list(maze, DIGITS, ["", " ", "\n"]),
    |maze| list(maze, DIGITS, ["", ",", "\n"]),
    |maze| list(maze, DIGITS, ["", ";", "\n"]),
    |maze| list(maze, DIGITS, ["", "\t", "\n"]),
    |maze| format!("{} {}\n{}", maze.len(), maze[0].len(), list(maze, DIGITS, ["", " ", "\n"])),
    |maze| {
        format!("int maze[H][W] = {{\n{}}};\n", list(maze, DIGITS, ["\t{ ", ", ", " }, // row\n"]))
    },
    |maze| format!("char m[] = {{\n{}}};\n", list(maze, DIGITS, ["  ", ",", ",\n"])),
    |maze| format!("maze = [{}]\nstart = (1, 1)\n", list(maze, DIGITS, ["[", ", ", "],  # row\n"])),
    |maze| format!("[{}]", list(maze, DIGITS, ["[", ",", "],"])),
    |maze| format!("[{}]", list(maze, ["1.", "0.", "2.", "3."], ["[", " ", "]\n "])),
    |maze| format!("m = [\n{}]", list(maze, ["'#'", "' '", "'S'", "'E'"], ["  [", ", ", "],\n"])),
    |maze| format!("m = [\n{}]", list(maze, ["#", " ", "S", "E"], ["    \"", "", "\",\n"])),
];

/// These need a border.
pub const BORDERED: &[Pen] = &[
    |maze| cells(maze, ["0", "1", "S", "E"]),
    |maze| cells(maze, ["w", "c", "S", "E"]),
    |maze| cells(maze, ["@", " ", "S", "E"]),
    |maze| cells(maze, ["+", " ", "S", "E"]),
    |maze| cells(maze, ["[]", "  ", "S ", "E "]),
    |maze| cells(maze, ["■", "  ", "S ", "E "]),
    |maze| list(maze, ["#", "", "S", "E"], ["", ",", "\n"]),
    |maze| format!("MAZE = \"\"\"{}\"\"\"", cells(maze, ["#", " ", "S", "E"]).trim_end()),
    |maze| lines(maze, ["+", "-", "|"], 1, 1),
    |maze| lines(maze, ["+", "--", "|"], 2, 1),
    |maze| lines(maze, ["+", "---", "|"], 3, 1),
    |maze| lines(maze, ["+", "-----", "|"], 5, 2),
    |maze| lines(maze, ["+", " - ", "|"], 3, 1),
    |maze| lines(maze, ["o", "---", "|"], 3, 1),
    |maze| lines(maze, [".", "--", "|"], 2, 1),
    |maze| lines(maze, [":", "--", "I"], 2, 1),
    |maze| lines(maze, ["*", "===", "|"], 3, 1),
    |maze| lines(maze, ["#", "---", "#"], 3, 1),
    |maze| lines(maze, ["#", "###", "#"], 3, 1),
    |maze| lines(maze, [" ", "---", "|"], 3, 1),
    |maze| lines(maze, ["+", "───", "│"], 3, 1),
    |maze| boxes(maze, LIGHT, 3),
    |maze| boxes(maze, LIGHT, 1),
    |maze| boxes(maze, "╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", 2),
    |maze| boxes(maze, "║═╚║║╔╠═╝═╩╗╣╦╬", 3),
    |maze| boxes(maze, "│─╰││╭├─╯─┴╮┤┬┼", 3),
];

/// These have no room for marks.
pub const UNMARKED: &[Pen] = &[
    |maze| underscores(maze, 1, 1),
    |maze| underscores(maze, 2, 1),
    |maze| underscores(maze, 2, 2),
    |maze| underscores(maze, 5, 3),
    |maze| boxes(maze, LIGHT, 1).lines().step_by(2).map(|line| format!("{line}\n")).collect(),
    |maze| {
        let posts = |line: &str| line.chars().step_by(2).chain(['\n']).collect::<String>();
        boxes(maze, LIGHT, 1).lines().step_by(2).map(posts).collect()
    },
    half_blocks,
    |maze| format!("[{}]", list(maze, ["True", "False", "", ""], ["[", ", ", "],\n"])),
];

/// What people put round a maze, and what their editors do to it.
pub const WRAPPERS: &[fn(&str) -> String] = &[
    |text| text.into(),
    |text| each_line(text, |line| line.trim_end().into()),
    |text| text.replace('\n', "\r\n"),
    |text| format!("\u{feff}{}", text.trim_end()),
    |text| each_line(text, |line| format!("    {line}")),
    |text| each_line(text, |line| format!("\t{line}")),
    |text| format!("Maze 7\n======\n\n{text}\nFind the way out, if you can.\n"),
    |text| format!("# A small maze\n\nIt's from a book (page 12):\n\n```text\n{text}\n```\n"),
    |text| each_line(text, |line| format!("\x1b[1;32m{line}\x1b[0m")),
    |text| format!("나의 미로\n{text}\n"),
];

const DIGITS: [&str; 4] = ["1", "0", "2", "3"];
/// By arms: 1 up, 2 right, 4 down, 8 left.
const LIGHT: &str = "╵╶└╷│┌├╴┘─┴┐┤┬┼";

fn each_line(text: &str, change: fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

pub fn cells(maze: &Maze, symbols: [&str; 4]) -> String {
    list(maze, symbols, ["", "", "\n"])
}

fn list(maze: &Maze, symbols: [&str; 4], [open, between, close]: [&str; 3]) -> String {
    let spell = |cell: &char| symbols["# SG".find(*cell).unwrap()];
    let row = |row: &Vec<char>| {
        [open, &Vec::from_iter(row.iter().map(spell)).join(between), close].concat()
    };
    maze.iter().map(row).collect()
}

pub fn lines(maze: &Maze, [post, dash, bar]: [&str; 3], width: usize, height: usize) -> String {
    draw(maze, width, height, |x, y| [[post, dash], [bar, ""]][y % 2][x % 2].into())
}

fn boxes(maze: &Maze, junctions: &str, width: usize) -> String {
    let by_arms = |arms: usize| [' '].into_iter().chain(junctions.chars()).nth(arms).unwrap();
    draw(maze, width, 1, |x, y| {
        let is_wall = |(x, y): (usize, usize)| maze.get(y).and_then(|row| row.get(x)) == Some(&'#');
        let beside = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
        let arms = (0..4).filter(|&arm| is_wall(beside[arm])).map(|arm| 1 << arm).sum();
        by_arms(arms).to_string().repeat(if x % 2 == 1 { width } else { 1 })
    })
}

fn draw(maze: &Maze, width: usize, height: usize, wall: impl Fn(usize, usize) -> String) -> String {
    let mut text = String::new();
    for (y, row) in maze.iter().enumerate() {
        for line in 0..if y % 2 == 1 { height } else { 1 } {
            for (x, &cell) in row.iter().enumerate() {
                let (width, mark) =
                    (if x % 2 == 1 { width } else { 1 }, if line == 0 { cell } else { ' ' });
                text += &if cell == '#' { wall(x, y) } else { format!("{mark:^width$}") };
            }
            text += "\n";
        }
    }
    text
}

fn underscores(maze: &Maze, width: usize, height: usize) -> String {
    let line = |y: usize| {
        let draw = |x: usize| match x % 2 {
            1 => if maze[y][x] == '#' { "_" } else { " " }.repeat(width),
            _ if y > 0 && maze[y - 1][x] == '#' => "|".into(),
            _ if x > 0 && maze[y][x - 1] == '#' && maze[y].get(x + 1) == Some(&'#') => "_".into(),
            _ => " ".into(),
        };
        let lowest = (0..maze[0].len()).map(draw).collect::<String>() + "\n";
        lowest.replace('_', " ").repeat(if y > 0 { height - 1 } else { 0 }) + &lowest
    };
    (0..maze.len()).step_by(2).map(line).collect()
}

fn half_blocks(maze: &Maze) -> String {
    let line = |pair: &[Vec<char>]| {
        let is_wall =
            |half: usize, x: usize| usize::from(pair.get(half).is_some_and(|row| row[x] == '#'));
        let draw = |x| [[' ', '▄'], ['▀', '█']][is_wall(0, x)][is_wall(1, x)];
        (0..pair[0].len()).map(draw).chain(['\n']).collect::<String>()
    };
    maze.chunks(2).map(line).collect()
}
