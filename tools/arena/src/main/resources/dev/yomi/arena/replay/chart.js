// The scores of every seat over the match. Clicking or dragging in it seeks.

const CHART_MARGIN = { left: 52, right: 16, top: 12, bottom: 22 };
const LINE_WIDTH = 2;

/** Multiples of 1, 2 or 5 times a power of ten, at most about `most` of them, from low to high. */
function ticks(low, high, most) {
  const rough = Math.max(1, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

class Chart {
  constructor(element, match, seek) {
    this.element = element;
    this.match = match;
    this.index = 0;
    this.series = match.players.map((_, seat) => match.frames.map((frame) => Number(frame.scores[seat])));
    this.low = this.series.flat().reduce((a, b) => Math.min(a, b), 0);
    this.high = this.series.flat().reduce((a, b) => Math.max(a, b), 1);
    this.lastIndex = Math.max(1, match.frames.length - 1);
    const drag = (event) => {
      if (event.buttons !== 1) return;
      const x = event.clientX - element.getBoundingClientRect().left - CHART_MARGIN.left;
      seek(Math.round((x / this.plotWidth) * this.lastIndex));
    };
    element.addEventListener("pointerdown", drag);
    element.addEventListener("pointermove", drag);
    this.draw();
    new ResizeObserver(() => this.draw()).observe(element);
  }

  x(index) {
    return CHART_MARGIN.left + (index / this.lastIndex) * this.plotWidth;
  }

  y(score) {
    return CHART_MARGIN.top + ((this.high - score) / (this.high - this.low)) * this.plotHeight;
  }

  draw() {
    this.plotWidth = this.element.clientWidth - CHART_MARGIN.left - CHART_MARGIN.right;
    this.plotHeight = this.element.clientHeight - CHART_MARGIN.top - CHART_MARGIN.bottom;
    this.element.replaceChildren();
    this.drawAxes();
    const colors = this.match.players.map((player) => cssColor(player.color));
    this.series.forEach((scores, seat) => {
      const steps = scores.map((score, i) => `H${this.x(i)}V${this.y(score)}`).join("");
      const d = `M${this.x(0)} ${this.y(scores[0])}${steps}`;
      this.add("path", { d: `${d}V${this.y(0)}H${this.x(0)}Z`, fill: colors[seat], opacity: 0.07 });
      // Seats lie side by side, so that equal scores hide no line.
      const shift = LINE_WIDTH * (seat - (colors.length - 1) / 2);
      const line = { fill: "none", stroke: colors[seat], "stroke-width": LINE_WIDTH };
      this.add("path", { d, class: "series", transform: `translate(${shift} ${shift})`, ...line });
    });
    this.cursor = this.add("line", { class: "cursor", y1: this.y(this.high), y2: this.y(this.low) });
    this.dots = colors.map((fill) => this.add("circle", { r: 4, fill }));
    this.show(this.index);
  }

  drawAxes() {
    const compact = new Intl.NumberFormat("en", { notation: "compact" });
    for (const score of ticks(this.low, this.high, Math.max(2, this.plotHeight / 20))) {
      const y = this.y(score);
      this.add("line", { class: "grid", x1: this.x(0), x2: this.x(this.lastIndex), y1: y, y2: y });
      this.add("text", { x: this.x(0) - 8, y: y + 4, "text-anchor": "end" }).textContent = compact.format(score);
    }
    for (const position of ticks(1, this.match.frames.length - 1, this.plotWidth / 70)) {
      const label = this.add("text", { x: this.x(position - 1), y: this.y(this.low) + 15, "text-anchor": "middle" });
      label.textContent = this.match.frames[position - 1].turn;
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
      dot.setAttribute("cx", this.x(index));
      dot.setAttribute("cy", this.y(this.series[seat][index]));
    });
  }
}
