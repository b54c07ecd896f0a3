// The page's model: turns, rounds, events and inputs, from the JSON that MatchData.java writes.

const byId = (id) => document.getElementById(id);
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
const rounded = (number) => Number.isFinite(number) ? String(Number(number.toPrecision(4))) : number > 0 ? "∞" : "−∞";
const isLate = (move) => move.ms > move.limit;

class Match {
  constructor(data) {
    Object.assign(this, data);
    this.last = this.frames.length - 1;
    this.lastTurn = this.frames[this.last].turn - 1;
    // A step belongs to the turn whose frame is `start`; that frame counts its steps.
    this.frames.forEach((frame, index) => {
      frame.start = index - (frame.step ?? 0);
      this.frames[frame.start].steps = frame.step ?? 0;
    });
    this.placeRounds();
    this.events = this.frames.flatMap((frame, index) => frame.step ? [] : this.eventsOf(frame, index));
    this.failures = this.players.map((_, seat) =>
      this.events.find((event) => event.kind === "failure" && event.seat === seat));
  }

  /** Gives each round that was played its first frame, its last turn, and the frame of its end. */
  placeRounds() {
    this.rounds.forEach((round, index) => round.number = index + 1);
    this.frames.forEach((frame, index) => {
      const round = this.rounds[frame.round];
      if (!round) return;
      round.first ??= index;
      round.lastTurn = frame.turn;
      round.end = index + Math.max(1, frame.steps);
    });
  }

  eventsOf(frame, index) {
    const late = frame.moves.filter((move) => isLate(move) && move.answer !== undefined).map((move) =>
      ({ seat: move.seat, kind: "late", text: `answers late: ${move.ms.toFixed(1)} ms of ${move.limit}` }));
    const reported = frame.events.map((event) => {
      if (event.kind !== "failure") return event;
      const summary = index === this.last ? "disqualified" : `disqualified on turn ${frame.turn}`;
      return { ...event, summary, reason: event.text, text: `${summary}: ${event.text}` };
    });
    return [...late, ...reported].map((event) => ({ ...event, index, turn: frame.turn }));
  }

  /** What the slider and the chart mark. Failures come last, and so lie on top. */
  marks() {
    const rounds = this.rounds.filter((round) => round.first > 0).map((round) =>
      ({ kind: "round", index: round.first, title: `Round ${round.number} starts` }));
    const problems = ["late", "failure"].flatMap((kind) => this.events.filter((event) => event.kind === kind));
    return rounds.concat(problems.map((event) =>
      ({ ...event, title: `Turn ${event.turn}: ${this.players[event.seat].name} ${event.text}` })));
  }

  /** What a chart can show: the scores, and each figure that a bot reported, by seat and frame. */
  curves() {
    // The line of a disqualified seat ends there.
    const scores = this.players.map((_, seat) =>
      this.frames.filter((_, index) => !this.isOut(seat, index)).map((frame) => Number(frame.scores[seat])));
    const figures = new Map();
    this.frames.forEach((frame, index) => {
      for (const move of frame.moves ?? []) {
        for (const [name, value] of move.figures ?? []) {
          if (!figures.has(name)) figures.set(name, this.players.map(() => []));
          figures.get(name)[move.seat][index] = Number(value);
        }
      }
    });
    const reported = [...figures].map(([name, series]) => ({ name, series, isFigure: true }));
    return this.onlyFinalScores ? reported : [{ name: "Score", series: scores }, ...reported];
  }

  /** The answers of a frame's turn. */
  movesAt(index) {
    return this.frames[this.frames[index].start].moves;
  }

  /** Whether a seat is disqualified in a frame. The steps of its last answer still count. */
  isOut(seat, index) {
    const failure = this.failures[seat];
    if (failure === undefined) return false;
    return this.onlyFinalScores || index === this.last || this.frames[index].start > failure.index;
  }

  label(index) {
    const { turn, step, start } = this.frames[index];
    if (index === this.last) return "End";
    if (!step) return `Turn ${turn} / ${this.lastTurn}`;
    const round = this.rounds.find((round) => round.end === index);
    if (round) return `End of round ${round.number}`;
    return `${this.lastTurn > 1 ? `Turn ${turn}, step` : "Step"} ${step} / ${this.frames[start].steps}`;
  }

  color(seat) {
    return cssColor(this.players[seat].color);
  }

  text(lineIds) {
    return lineIds.map((id) => this.lines[id] + "\n").join("");
  }

  /** The moves of a seat, up to and including this one. */
  history(move) {
    const moves = this.frames.flatMap((frame) => frame.moves ?? []).filter(({ seat }) => seat === move.seat);
    return moves.slice(0, moves.indexOf(move) + 1);
  }

  /** What a bot that has just started must read to answer this turn. */
  turnAlone(move) {
    const [first] = this.history(move);
    return this.text(first === move ? [] : first.input.slice(0, first.openingLines)) + this.text(move.input);
  }

  turnsSoFar(move) {
    return this.history(move).map(({ input }) => this.text(input)).join("");
  }

  /** A copy of a template in a seat's colour, with each text put into the element of its class. */
  row(template, seat, texts = {}) {
    const row = byId(template + "-template").content.firstElementChild.cloneNode(true);
    for (const [part, text] of Object.entries(texts)) row.querySelector("." + part).textContent = text;
    if (seat !== undefined) {
      row.style.setProperty("--seat", this.color(seat));
      row.querySelector(".name").replaceWith(this.nameTag(seat));
    }
    return row;
  }

  /** A name after its seat's number, which tells bots apart even when their names are truncated. */
  nameTag(seat) {
    const tag = document.createElement("span");
    tag.className = "name";
    tag.dataset.seat = seat;
    tag.style.setProperty("--seat", this.color(seat));
    tag.textContent = tag.title = this.players[seat].name;
    return tag;
  }
}
