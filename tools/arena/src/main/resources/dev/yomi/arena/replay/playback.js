// Which frame is on show: buttons, keys, the timer and the address.

const TURNS_PER_JUMP = 10;
const ADDRESS_DELAY_MS = 150;

class Playback {
  constructor(match) {
    this.match = match;
    this.last = match.frames.length - 1;
    this.timer = null;
    const seek = (index) => this.seek(index);
    this.board = new Board(byId("board"), match);
    this.chart = new Chart(byId("chart"), match, seek);
    this.panels = new Panels(match, seek);
    this.showHeader();
    this.listen();
    this.show(this.indexInAddress());
  }

  showHeader() {
    const { game, seed, league, players, notice } = this.match;
    document.title = `${game}: ${players.map((player) => player.name).join(", ")}`;
    byId("game").textContent = game;
    byId("setup").textContent = `seed ${seed} · league ${league}`;
    byId("notice").textContent = notice ?? "";
    byId("notice").hidden = !notice;
    byId("scrub").max = this.last;
  }

  listen() {
    byId("first").onclick = () => this.seek(0);
    byId("previous").onclick = () => this.seek(this.index - 1);
    byId("play").onclick = () => this.toggle();
    byId("next").onclick = () => this.seek(this.index + 1);
    byId("last").onclick = () => this.seek(this.last);
    byId("scrub").oninput = (event) => this.seek(event.target.valueAsNumber);
    addEventListener("hashchange", () => this.seek(this.indexInAddress()));
    addEventListener("keydown", (event) => this.press(event));
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
    const step = event.shiftKey ? TURNS_PER_JUMP : 1;
    const targets = { ArrowLeft: this.index - step, ArrowRight: this.index + step, Home: 0, End: this.last };
    if (event.key in targets) {
      this.seek(targets[event.key]);
    } else if (event.key === " " && !event.target.matches("summary, .copy")) {
      this.toggle();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** The frame that #turn=N names: the first one if there is no N, the end if N lies past it. */
  indexInAddress() {
    const wanted = Number(/^#turn=(\d+)$/.exec(location.hash)?.[1] ?? 0);
    const index = this.match.frames.findIndex((frame) => frame.turn >= wanted);
    return index < 0 ? this.last : index;
  }

  seek(index) {
    this.pause();
    this.show(Math.max(0, Math.min(this.last, index)));
  }

  toggle() {
    if (this.timer !== null) {
      this.pause();
    } else {
      if (this.index === this.last) this.show(0);
      this.play();
    }
  }

  play() {
    this.setTimer(setTimeout(() => {
      this.show(Math.min(this.last, this.index + 1));
      if (this.index < this.last) this.play();
      else this.pause();
    }, 1000 / byId("speed").value));
  }

  pause() {
    clearTimeout(this.timer);
    this.setTimer(null);
  }

  setTimer(timer) {
    this.timer = timer;
    byId("play").setAttribute("aria-pressed", timer !== null);
  }

  show(index) {
    this.index = index;
    const frame = this.match.frames[index];
    const lastTurn = this.match.frames[this.last].turn - 1;
    byId("turn").textContent = index === this.last ? "End" : `Turn ${frame.turn} / ${lastTurn}`;
    byId("scrub").value = index;
    this.showPosition(frame);
    this.chart.show(index);
    this.panels.show(index);
    // Browsers refuse a flood of changes to the address, as when scrubbing.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => history.replaceState(null, "", `#turn=${frame.turn}`), ADDRESS_DELAY_MS);
  }

  showPosition(frame) {
    byId("board").toggleAttribute("hidden", !frame.drawing);
    byId("text-view").hidden = Boolean(frame.drawing);
    if (frame.drawing) {
      this.board.show(frame.drawing);
      return;
    }
    const sent = frame.moves.map((move) =>
      `Sent to ${this.match.players[move.seat].name}:\n\n${this.panels.inputOf(move)}`);
    byId("text-view").textContent = sent.join("\n") || "No more turns.";
  }
}

new Playback(JSON.parse(byId("match").textContent));
