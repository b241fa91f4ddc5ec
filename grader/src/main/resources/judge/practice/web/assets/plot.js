// Time and memory against the input's size, on logarithmic axes, beside the reference's.
import { el, range, svg } from "./dom.js";

const WIDTH = 360;
const HEIGHT = 210;
const LEFT = 48;
const BOTTOM = 36;
const EDGE = 14;

export function growth(study) {
  const megabytes = (bytes) => bytes / 2 ** 20;
  const series = (read) => study.points.map((point) => [Number(point.size), read(point)]);
  return [
    el("h2", { id: "verdict" }, "Growth"),
    el(
      "p",
      {},
      el("b", { class: "own-line" }, `Yours: ${study.class}`),
      " · ",
      el("b", { class: "reference-line" }, `Reference (dashed): ${study.referenceClass}`),
    ),
    study.stoppedBy &&
      el("p", {}, `It ended in ${study.stoppedBy} beyond ${study.size} = ${study.largestSize.toLocaleString()}.`),
    study.failure && el("pre", {}, study.failure),
    study.points.length > 0 &&
      el(
        "div",
        { class: "plots" },
        plot(
          study.size,
          "Time, ms",
          series((point) => point.cpuMillis),
          series((point) => point.referenceCpuMillis),
        ),
        plot(
          study.size,
          "Memory, MB",
          series((point) => megabytes(point.memoryBytes)),
          series((point) => megabytes(point.referenceMemoryBytes)),
        ),
      ),
  ];
}

function scale(values, start, end) {
  const logs = values.map((value) => Math.log10(Math.max(value, 0.01)));
  const low = Math.floor(Math.min(...logs));
  const high = Math.max(low + 1, Math.ceil(Math.max(...logs)));
  const every = Math.ceil((high - low) / 5);
  return {
    at: (value) => start + ((Math.log10(Math.max(value, 0.01)) - low) / (high - low)) * (end - start),
    ticks: range(low, high)
      .filter((power) => (power - low) % every === 0)
      .map((power) => 10 ** power),
  };
}

function plot(sizeName, title, own, reference) {
  const all = [...own, ...reference];
  const x = scale(
    all.map(([size]) => size),
    LEFT,
    WIDTH - EDGE,
  );
  const y = scale(
    all.map(([, value]) => value),
    HEIGHT - BOTTOM,
    EDGE,
  );
  const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;
  const line = (points, kind) =>
    svg(
      "g",
      { class: kind },
      svg("polyline", { points: points.map(([size, value]) => `${x.at(size)},${y.at(value)}`).join(" ") }),
      points.map(([size, value]) =>
        svg(
          "circle",
          { cx: x.at(size), cy: y.at(value), r: 3 },
          svg("title", {}, `${sizeName} = ${size}: ${short(value)}`),
        ),
      ),
    );
  return el(
    "figure",
    {},
    el("figcaption", {}, title),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${title} against ${sizeName}` },
      y.ticks.map((tick) => [
        svg("line", { x1: LEFT, x2: WIDTH - EDGE, y1: y.at(tick), y2: y.at(tick) }),
        svg("text", { x: LEFT - 6, y: y.at(tick) + 4, "text-anchor": "end" }, short(tick)),
      ]),
      x.ticks.map((tick) =>
        svg("text", { x: x.at(tick), y: HEIGHT - BOTTOM + 16, "text-anchor": "middle" }, short(tick)),
      ),
      svg("text", { x: (LEFT + WIDTH) / 2, y: HEIGHT - 3, "text-anchor": "middle" }, sizeName),
      line(reference, "reference-line"),
      line(own, "own-line"),
    ),
  );
}
