/** A request that failed. Its status is 0 if no answer came. */
class Failure extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

let skew = 0;

/** The server's time, which is the contest's, whatever this machine's clock says. */
export function serverNow() {
  return Date.now() + skew;
}

export async function request(url, options = {}) {
  let response;
  let text;
  try {
    response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(90000), ...options });
    text = await response.text();
  } catch {
    throw new Failure(0, "Cannot reach the judge. Check that it is running, and try again.");
  }
  const time = Number(response.headers.get("X-Server-Time"));
  if (time && Math.abs(time - serverNow()) > 1000 && !url.includes("wait=") && !options.method) {
    skew = time - Date.now();
  }
  if (!response.ok) {
    const isJson = response.headers.get("Content-Type")?.includes("json");
    throw new Failure(response.status, isJson ? parse(text).error : `The judge answered ${response.status}.`);
  }
  return text;
}

/** Keeps every digit of a long, which a JavaScript number cannot. */
function parse(text) {
  return JSON.parse(text, (_, value, context) =>
    typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source)
      ? BigInt(context.source)
      : value,
  );
}

export async function get(url) {
  return parse(await request(url));
}

export async function post(url, body = {}) {
  const headers = {
    "Content-Type": "application/json",
    "X-CSRF-Token": document.querySelector("meta[name=csrf]").content,
  };
  return parse(await request(url, { method: "POST", headers, body: JSON.stringify(body) }));
}

/** A value as the statements write it. */
export function notation(value) {
  if (Array.isArray(value)) {
    return `[${value.map(notation).join(",")}]`;
  }
  return typeof value === "bigint" ? String(value) : JSON.stringify(value);
}
