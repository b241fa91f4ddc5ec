// Tells the user's lines from the places in a stack.

/** What V8 calls the file at this place among a solution's. */
const scriptName = (index) => `solution-${index}`;

/** Each place is a script's name, a line of it and a function. A file that was transpiled has its `lines` in the original. */
function framesOf(places, files) {
  return places
    .flatMap(([script, line, name]) => {
      const file = files.find((_, index) => scriptName(index) === script);
      const own = file?.lines.length ? file.lines[line - 1] : line;
      return file && own && own <= file.lastLine ? [[own, name || "a function without a name"]] : [];
    })
    .slice(0, 64);
}

function placesIn(error) {
  return [...String(error?.stack).matchAll(/^ +at (?:(.*) \()?(solution-\d+):(\d+):\d+\)?$/gm)].map(
    ([, name, script, line]) => [
      script,
      Number(line),
      name
        ?.replace(/^.*\.| \[as .*/g, "")
        .replace("<anonymous>", "")
        .replace("judgeTopLevel", "the top level"),
    ],
  );
}

module.exports = { scriptName, framesOf, placesIn };
