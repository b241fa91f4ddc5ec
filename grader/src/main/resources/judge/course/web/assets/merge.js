// Puts two people's changes to one document together.
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const spelt = (value) => JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));

export const changedKeys = (before, after) =>
  Object.keys({ ...before, ...after }).filter((key) => spelt(before[key]) !== spelt(after[key]));

/** `mine` and `theirs` both began as `base`. Where both have changed one value, mine stands, and `clash` hears of it. */
export function merged(base, mine, theirs, clash, path = []) {
  const result = { ...theirs };
  for (const key of changedKeys(base, mine)) {
    if ([base, mine, theirs].every((side) => side[key] === undefined || isObject(side[key]))) {
      result[key] = merged(base[key] ?? {}, mine[key] ?? {}, theirs[key] ?? {}, clash, [...path, key]);
      continue;
    }
    if (![base, mine].some((side) => spelt(side[key]) === spelt(theirs[key]))) {
      clash([...path, key], theirs[key]);
    }
    result[key] = mine[key];
  }
  return Object.fromEntries(Object.entries(result).filter(([, value]) => value !== undefined));
}
