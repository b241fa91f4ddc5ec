/** A request that failed. Its status is 0 if no answer came. */
class Failure extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

let skew = 0;
const account = document.querySelector("meta[name=account]")?.content;

/** The server's time, which is the contest's, whatever this machine's clock says. */
export function serverNow() {
  return Date.now() + skew;
}

export async function request(url, options = {}) {
  let response;
  let text;
  try {
    const headers = { ...options.headers, ...(account && { "X-Account": account }) };
    response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(90000), ...options, headers });
    text = await response.text();
  } catch {
    throw new Failure(
      0,
      `The judge did not answer${options.method ? ", so this may not have arrived" : ""}. Try again.`,
    );
  }
  const time = Number(response.headers.get("X-Server-Time"));
  if (time && Math.abs(time - serverNow()) > 1000 && !url.includes("wait=") && !options.method) {
    skew = time - Date.now();
  }
  if (response.status === 401 && account) {
    document.dispatchEvent(new Event("signed-out"));
  }
  if (!response.ok) {
    const isJson = response.headers.get("Content-Type")?.includes("json");
    throw new Failure(response.status, isJson ? parse(text).error : `The judge answered ${response.status}.`);
  }
  return text;
}

/** Keeps every digit of a long, which a JavaScript number cannot. */
export function parse(text) {
  return JSON.parse(text, (_, value, context) =>
    typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source)
      ? BigInt(context.source)
      : value,
  );
}

export async function get(url) {
  return parse(await request(url));
}

function headers(type) {
  return { "Content-Type": type, "X-CSRF-Token": document.querySelector("meta[name=csrf]").content };
}

/** `body` is an object, or JSON already. */
export async function post(url, body = {}, options = {}) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return parse(await request(url, { method: "POST", headers: headers("application/json"), body: text, ...options }));
}

/** Sends a file as it is, for as long as that takes. */
export async function upload(url, file, name = file.name) {
  const options = { method: "POST", headers: headers("application/octet-stream"), body: file, signal: null };
  return parse(await request(`${url}${url.includes("?") ? "&" : "?"}name=${encodeURIComponent(name)}`, options));
}

/** Names a request, so that sending it again stores nothing new. */
export function requestKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** A value as the statements write it. */
export function notation(value) {
  if (Array.isArray(value)) {
    return `[${value.map(notation).join(",")}]`;
  }
  return typeof value === "bigint" ? String(value) : JSON.stringify(value);
}
