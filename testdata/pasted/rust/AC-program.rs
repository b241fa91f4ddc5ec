// problem: game-of-stones
use std::io::{self, Read, Write};
fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut out = io::stdout();
    for n in input.split_whitespace().skip(1) {
        writeln!(out, "{}", if n.parse::<i32>().unwrap() % 7 < 2 { "Second" } else { "First" }).unwrap();
    }
}
