//! Which way each line-drawing character points.

use crate::maze::rules::geometry::Heading;

/// Every weight and dash of Unicode's box drawing, by the sides of its cell that it touches.
const UP: &str =
    "│┃┆┇┊┋╎╏║└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╘╙╚╛╜╝╞╟╠╡╢╣╧╨╩╪╫╬╯╰╵╹╽╿";
const DOWN: &str =
    "│┃┆┇┊┋╎╏║┌┍┎┏┐┑┒┓├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╒╓╔╕╖╗╞╟╠╡╢╣╤╥╦╪╫╬╭╮╷╻╽╿";
const LEFT: &str =
    "─━┄┅┈┉╌╍═┐┑┒┓┘┙┚┛┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╕╖╗╛╜╝╡╢╣╤╥╦╧╨╩╪╫╬╮╯╴╸╼╾";
const RIGHT: &str =
    "─━┄┅┈┉╌╍═┌┍┎┏└┕┖┗├┝┞┟┠┡┢┣┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╒╓╔╘╙╚╞╟╠╤╥╦╧╨╩╪╫╬╭╰╶╺╼╾";

pub fn is_box(symbol: char) -> bool {
    ('─'..='╿').contains(&symbol)
}

pub fn reaches(symbol: char, heading: Heading) -> bool {
    let (typed, drawn) = match heading {
        Heading::Up => ("|¦+", UP),
        Heading::Down => ("|¦+", DOWN),
        Heading::Left => ("-=_–—+", LEFT),
        Heading::Right => ("-=_–—+", RIGHT),
    };
    if is_box(symbol) { drawn } else { typed }.contains(symbol)
}

/// Whether it has a part that runs across.
pub fn lies(symbol: char) -> bool {
    reaches(symbol, Heading::Left) || reaches(symbol, Heading::Right)
}

/// Whether it has a part that runs up or down.
pub fn stands(symbol: char) -> bool {
    reaches(symbol, Heading::Up) || reaches(symbol, Heading::Down)
}

pub fn is_stroke(symbol: char) -> bool {
    lies(symbol) || stands(symbol)
}

/// A plain piece of a wall that runs across: not a post, a corner or a junction.
pub fn is_dash(symbol: char) -> bool {
    lies(symbol) && !stands(symbol)
}
