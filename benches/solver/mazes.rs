//! Seeded mazes of the original's kind, in families that each lean on one part of the solver.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Corridors, two rooms with NPCs, scattered cracked walls and bombs.
    Rooms,
    /// The exit lies deep in cracked walls, with a bomb too few, just enough or one to spare.
    Field,
    /// Bombs lie behind cracked walls of their own.
    Vaults,
    /// Few loops, and the red pill starts close to the exit.
    Red,
    /// Ten NPCs on lanes of many lengths, in corridors as well as rooms.
    Lanes,
    /// As `Rooms`. The benchmark cuts the time to about what a good line takes.
    Timer,
    /// 100×100, with as much of everything as the format allows.
    Limits,
}

struct Builder {
    rng: Xoshiro256PlusPlus,
    rows: Vec<Vec<u8>>,
    /// The last row and column that can be open.
    last: usize,
}

/// A stage file without its `time`.
pub fn maze(family: Family, seed: u64) -> String {
    let size = if family == Family::Limits { 100 } else { 30 };
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed << 8 | family as u64);
    let mut maze = Builder { rng, rows: vec![vec![b'#'; size]; size], last: size - 3 };
    let (rooms, loops, npcs, cracked, bombs) = match family {
        Family::Rooms | Family::Timer => (2, 25, 6 + maze.below(5), 50, 5),
        Family::Field => (2, 25, 6, 50, 4 + maze.below(2)),
        Family::Vaults => (2, 25, 6, 40, 2),
        Family::Red => (maze.below(2), maze.below(8), maze.below(5), 12, 3),
        Family::Lanes => (4, 15, 10, 20, 3),
        Family::Limits => (10, 100, 32, 128, 16),
    };
    maze.corridors();
    let rooms: Vec<_> = (0..rooms).map(|_| maze.room()).collect();
    (0..loops).for_each(|_| maze.pierce(b'.'));
    let depth = match family {
        Family::Field => 3 + maze.below(3),
        Family::Limits => 4 + maze.below(7),
        _ => maze.below(3),
    };
    maze.bury_exit(depth);
    maze.rows[1][1] = b'B';
    maze.place(b'R', if family == Family::Red { maze.last - 8 } else { 1 });
    if family == Family::Vaults {
        (0..3).for_each(|_| maze.vault());
    }
    (0..bombs).for_each(|_| maze.place(b'*', 1));
    while maze.rows.iter().flatten().filter(|&&cell| cell == b'%').count() < cracked {
        match maze.below(8) {
            0 => maze.place(b'%', 3),
            _ => maze.pierce(b'%'),
        }
    }
    for number in 0..npcs {
        let symbol = b"<><>^v4682"[maze.below(10)];
        match rooms.get(number % rooms.len().max(1)) {
            Some(&(x, y)) if family != Family::Lanes || number < 7 => {
                let (x, y) = (x + maze.below(7), y + maze.below(4));
                if maze.rows[y][x] == b'.' {
                    maze.rows[y][x] = symbol;
                }
            }
            _ => maze.place(symbol, 3),
        }
    }
    let freezes = maze.below(if family == Family::Limits { 10 } else { 3 });
    let grid = maze.rows.join(&b'\n');
    format!("freezes: {freezes}\nnpc-every: 1\n\n{}\n", String::from_utf8_lossy(&grid))
}

impl Builder {
    fn below(&mut self, bound: usize) -> usize {
        (self.rng.next_u64() % bound as u64) as usize
    }

    fn spot(&mut self, least: usize) -> (usize, usize) {
        let span = self.last + 1 - least;
        (least + self.below(span), least + self.below(span))
    }

    /// A maze without loops, by a random walk that backs out of dead ends.
    fn corridors(&mut self) {
        let mut trail = vec![(1, 1)];
        while let Some(&(x, y)) = trail.last() {
            self.rows[y][x] = b'.';
            let mut ways =
                vec![(x + 2, y), (x, y + 2), (x.wrapping_sub(2), y), (x, y.wrapping_sub(2))];
            ways.retain(|&(x, y)| x <= self.last && y <= self.last && self.rows[y][x] == b'#');
            if ways.is_empty() {
                trail.pop();
                continue;
            }
            let next = ways[self.below(ways.len())];
            self.rows[(y + next.1) / 2][(x + next.0) / 2] = b'.';
            trail.push(next);
        }
    }

    fn room(&mut self) -> (usize, usize) {
        let (width, height) = (7 + self.below(7), 4 + self.below(3));
        let (x, y) = (1 + self.below(self.last - width), 2 + self.below(self.last - height - 1));
        self.rows[y..y + height].iter_mut().for_each(|row| row[x..x + width].fill(b'.'));
        (x, y)
    }

    /// Replaces a wall that has open cells on opposite sides.
    fn pierce(&mut self, symbol: u8) {
        loop {
            let (x, y) = self.spot(1);
            let is_open = |x: usize, y: usize| self.rows[y][x] == b'.';
            let parts =
                is_open(x - 1, y) && is_open(x + 1, y) || is_open(x, y - 1) && is_open(x, y + 1);
            if self.rows[y][x] == b'#' && parts {
                return self.rows[y][x] = symbol;
            }
        }
    }

    fn place(&mut self, symbol: u8, least: usize) {
        loop {
            let (x, y) = self.spot(least);
            if self.rows[y][x] == b'.' {
                return self.rows[y][x] = symbol;
            }
        }
    }

    fn bury_exit(&mut self, depth: usize) {
        let (first, last) = (self.last - depth, self.last);
        self.rows[first..=last].iter_mut().for_each(|row| row[first..=last].fill(b'%'));
        self.rows[last][last] = b'E';
    }

    /// A bomb with cracked walls on every open side.
    fn vault(&mut self) {
        self.place(b'?', 3);
        let at = self.rows.iter().flatten().position(|&cell| cell == b'?').unwrap_or_default();
        let (x, y) = (at % self.rows.len(), at / self.rows.len());
        self.rows[y][x] = b'*';
        for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if self.rows[y][x] == b'.' {
                self.rows[y][x] = b'%';
            }
        }
    }
}
