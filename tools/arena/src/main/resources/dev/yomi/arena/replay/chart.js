// Every seat's scores over the match, or a figure that the bots reported. Clicking or dragging in it seeks.

const CHART_MARGIN = { left: 52, right: 28, top: 12, bottom: 22 };
const LINE_WIDTH = 2;
const TAP_RADIUS = 8;
const LABEL_HEIGHT = 11;

/** Multiples of 1, 2 or 5 times a power of ten, at most about `most` of them, from low to high. */
function ticks(low, high, most, smallestStep = 1) {
  const rough = Math.max(smallestStep, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough * 0.999);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

class Chart {
  constructor(element, match, curves, seek) {
    this.element = element;
    this.match = match;
    this.seek = seek;
    this.index = 0;
    this.lastIndex = Math.max(1, match.frames.length - 1);
    this.buttons = curves.map((curve) => {
      const button = byId("curves").appendChild(document.createElement("button"));
      button.textContent = curve.name;
      button.onclick = () => this.choose(curve, button);
      return button;
    });
    byId("curves").hidden = !curves.some((curve) => curve.isFigure);
    this.choose(curves[0], this.buttons[0]);
    this.listen();
    new ResizeObserver(() => this.draw()).observe(element);
  }

  /** A finger may be scrolling the page, so it seeks only by a tap or once it moves sideways. */
  listen() {
    let start;
    const seekTo = (event) => {
      const x = event.clientX - this.element.getBoundingClientRect().left - CHART_MARGIN.left;
      this.seek(Math.round((x / this.plotWidth) * this.lastIndex));
    };
    this.element.addEventListener("pointerdown", (event) => {
      start = event;
      if (event.pointerType === "mouse" && event.buttons === 1) seekTo(event);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (event.buttons !== 1 || !start) return;
      const isSideways = Math.abs(event.clientX - start.clientX) > Math.abs(event.clientY - start.clientY) + TAP_RADIUS;
      if (event.pointerType === "mouse" || isSideways) seekTo(event);
    });
    this.element.addEventListener("pointerup", (event) => event.pointerType !== "mouse" && seekTo(event));
  }

  choose({ series, isFigure }, button) {
    this.buttons.forEach((each) => each.setAttribute("aria-pressed", each === button));
    this.series = series;
    this.isFigure = Boolean(isFigure);
    const values = series.flat().filter(Number.isFinite);
    const [from, to] = isFigure ? [values[0] ?? 0, values[0] ?? 0] : [0, 1];
    this.low = values.reduce((a, b) => Math.min(a, b), from);
    this.high = values.reduce((a, b) => Math.max(a, b), to);
    // An infinite figure, as for a forced win, is drawn at the edge, with room before it.
    const room = isFigure ? (this.high - this.low || Math.abs(this.high) || 1) / 8 : 0;
    this.low -= room;
    this.high += room;
    this.draw();
  }

  x(index) {
    return CHART_MARGIN.left + (index / this.lastIndex) * this.plotWidth;
  }

  y(score) {
    const shown = Math.max(this.low, Math.min(this.high, score));
    return CHART_MARGIN.top + ((this.high - shown) / (this.high - this.low)) * this.plotHeight;
  }

  draw() {
    this.plotWidth = this.element.clientWidth - CHART_MARGIN.left - CHART_MARGIN.right;
    this.plotHeight = this.element.clientHeight - CHART_MARGIN.top - CHART_MARGIN.bottom;
    this.element.replaceChildren();
    this.drawAxes();
    const colors = this.match.players.map((_, seat) => this.match.color(seat));
    this.series.forEach((values, seat) => this.isFigure ? this.drawFigure(values, seat) : this.drawScores(values, seat));
    this.drawSeatNumbers();
    if (!this.isFigure) this.match.marks().forEach((mark) => this.drawMark(mark));
    this.cursor = this.add("line", { class: "cursor", y1: this.y(this.high), y2: this.y(this.low) });
    this.dots = colors.map((fill) => this.add("circle", { r: 4, fill }));
    this.show(this.index);
  }

  drawScores(scores, seat) {
    const changes = scores.map((score, i) => score === scores[i - 1] ? "" : `H${this.x(i)}V${this.y(score)}`);
    const d = `M${this.x(0)} ${this.y(scores[0] ?? 0)}${changes.join("")}H${this.x(Math.max(0, scores.length - 1))}`;
    this.add("path", { d: `${d}V${this.y(0)}H${this.x(0)}Z`, fill: this.match.color(seat), opacity: 0.07 });
    this.drawLine(d, seat);
  }

  /** Later seats' lines are dashed, each more sparsely, so that equal values hide none. */
  drawLine(d, seat) {
    const dashes = seat === 0 ? undefined : `${DASH / 2} ${(DASH / 2) * seat}`;
    this.add("path", { d, class: "series", fill: "none", stroke: this.match.color(seat), "stroke-width": LINE_WIDTH, "stroke-dasharray": dashes });
  }

  /** Joins a seat's reports, and rings the one after which its figure fell the most. */
  drawFigure(values, seat) {
    const points = values.flatMap((value, index) => [{ index, value, x: this.x(index), y: this.y(value) }]);
    if (points.length === 0) return;
    this.drawLine(points.map(({ x, y }, i) => `${i ? "L" : "M"}${x} ${y}`).join(""), seat);
    const falls = points.slice(1).map((after, i) => ({ before: points[i], after, size: after.y - points[i].y }));
    const { before, after, size } = falls.reduce((a, b) => b.size > a.size ? b : a, { size: 0 });
    if (size < this.plotHeight / 10) return;
    const ring = this.add("circle", { class: "drop", cx: before.x, cy: before.y, r: 7 });
    ring.appendChild(svg("title")).textContent =
      `Turn ${this.match.frames[before.index].turn}: falls from ${rounded(before.value)} to ${rounded(after.value)} after this move`;
  }

  /** Numbers the end of each line, so that colour is not all that tells them apart. */
  drawSeatNumbers() {
    const ends = this.series.map((scores, seat) => ({ seat, y: this.y(this.isFigure ? scores.at(-1) : scores[this.lastIndex]) + 4 }));
    const shown = ends.filter(({ y }) => ends.length > 1 && !Number.isNaN(y)).sort((a, b) => a.y - b.y);
    let lowest = 0;
    shown.forEach(({ seat, y }, i) => {
      const roomBelow = LABEL_HEIGHT * (shown.length - 1 - i);
      lowest = Math.max(lowest + LABEL_HEIGHT, Math.min(y, this.y(this.low) + 4 - roomBelow));
      const style = `fill: ${this.match.color(seat)}`;
      this.add("text", { class: "seat", x: this.x(this.lastIndex) + 7, y: lowest, style }).textContent = `#${seat}`;
    });
  }

  drawMark({ kind, index, seat, title }) {
    const x = this.x(index);
    const y = this.y(this.series[seat]?.[index] ?? this.series[seat]?.at(-1) ?? 0);
    const d = {
      round: `M${x} ${this.y(this.high) - 6}V${this.y(this.low)}`,
      late: `M${x} ${y - 6}l5 9h-10z`,
      failure: `M${x - 5} ${y - 5}l10 10m0 -10l-10 10`,
    }[kind];
    this.add("path", { d, class: `mark ${kind}` }).appendChild(svg("title")).textContent = title;
  }

  drawAxes() {
    const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
    for (const score of ticks(this.low, this.high, Math.max(2, this.plotHeight / 20), this.isFigure ? 0 : 1)) {
      const y = this.y(score);
      this.add("line", { class: "grid", x1: this.x(0), x2: this.x(this.lastIndex), y1: y, y2: y });
      this.add("text", { x: this.x(0) - 8, y: y + 4, "text-anchor": "end" }).textContent = compact.format(score);
    }
    // In a match of one turn, the axis counts steps.
    const { frames, lastTurn } = this.match;
    const inSteps = lastTurn === 1 && frames[0].steps > 0;
    for (const number of ticks(1, inSteps ? frames[0].steps : lastTurn, Math.max(1, this.plotWidth / 70))) {
      const index = inSteps ? number : frames.findIndex((frame) => frame.turn >= number);
      this.add("text", { x: this.x(index), y: this.y(this.low) + 15, "text-anchor": "middle" }).textContent = number;
    }
  }

  add(tag, attributes) {
    return this.element.appendChild(svg(tag, attributes));
  }

  show(index) {
    this.index = index;
    this.cursor.setAttribute("x1", this.x(index));
    this.cursor.setAttribute("x2", this.x(index));
    this.dots.forEach((dot, seat) => {
      dot.toggleAttribute("hidden", this.series[seat][index] === undefined);
      dot.setAttribute("cx", this.x(index));
      dot.setAttribute("cy", this.y(this.series[seat][index] ?? 0));
    });
  }
}
