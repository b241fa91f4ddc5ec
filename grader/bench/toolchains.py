"""What a solution of predict-the-winner takes without a judge: a main, a build, and one call."""

import zipfile
from pathlib import Path

from served import ROOT

TRANSPILE = (
    "fs.writeFileSync('main.js', require('./typescript.js')"
    ".transpile(fs.readFileSync('main.ts', 'utf8'), {target: 'es2022'}))"
)
SCRIPT_CALL = "console.log(predictTheWinner([1, 5, 2]));"
# By extension: what goes before the solution, what goes after it, and the commands.
RECIPES = {
    ".c": (
        "#include <stdbool.h>\n#include <string.h>",
        "int main(void) { return predictTheWinner((int[]){1, 5, 2}, 3); }",
        "gcc -O2 main.c -o main && ./main",
    ),
    ".js": ("", SCRIPT_CALL, "node main.js"),
    # Less than tsc does, since it checks no types.
    ".ts": ("", SCRIPT_CALL, f'node -e "{TRANSPILE}" && node main.js'),
    ".go": (
        "package main",
        "func main() { predictTheWinner([]int{1, 5, 2}) }",
        "go build main.go && ./main",
    ),
    ".rs": (
        "struct Solution;",
        "fn main() { assert!(!Solution::predict_the_winner(vec![1, 5, 2])); }",
        "rustc -O --edition 2021 main.rs && ./main",
    ),
}


def build_and_run_once(solution: Path) -> list[str]:
    """Writes the program beside the solution, and returns the command."""
    before, after, commands = RECIPES[solution.suffix]
    solution.with_stem("main").write_text(f"{before}\n{solution.read_text()}\n{after}\n")
    compiler = solution.with_name("typescript.js")
    if not compiler.exists():
        with zipfile.ZipFile(ROOT / "grader" / "target" / "judge.jar") as jar:
            name = next(one for one in jar.namelist() if one.endswith("/lib/typescript.js"))
            compiler.write_bytes(jar.read(name))
    return ["sh", "-c", f'cd "$0" && {commands}', str(solution.parent)]
