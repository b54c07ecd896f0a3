// The page's entry point. Picks the frame to show, from the buttons, keys, timer and URL.

const TURNS_PER_JUMP = 10;
const URL_DELAY_MS = 350;
const MAX_FRAME_RATE = 30;

class Playback {
  constructor(match) {
    this.match = match;
    this.last = match.last;
    this.timer = null;
    const seek = (index) => this.seek(index);
    this.board = new Board(byId("board"), match);
    const curves = match.curves();
    byId("chart").toggleAttribute("hidden", curves.length === 0);
    byId("curves").hidden = true;
    this.chart = curves.length === 0 ? null : new Chart(byId("chart"), match, curves, seek);
    this.moves = new Moves(match);
    this.panels = new Panels(match, (index) => this.reveal(index));
    this.showHeader();
    this.prepareControls();
    this.listen();
    this.show(this.indexInUrl());
  }

  showHeader() {
    const { game, seed, league, players, notice, result, onlyFinalScores } = this.match;
    document.title = `${game}: ${players.map((player) => player.name).join(", ")}`;
    byId("game").textContent = game;
    byId("setup").textContent = `seed ${seed}` + (league ? ` · league ${league}` : "");
    byId("notice").textContent = notice ?? "";
    byId("notice").hidden = !notice;
    byId("result").textContent = result;
    byId("final-scores").hidden = !onlyFinalScores;
  }

  prepareControls() {
    byId("scrub").max = this.last;
    if (this.last > MAX_FRAME_RATE * this.match.lastTurn) byId("speed").value = MAX_FRAME_RATE;
    for (const { kind, index, title } of this.match.marks()) {
      const mark = byId("marks").appendChild(document.createElement("span"));
      mark.className = `mark ${kind}`;
      mark.title = title;
      mark.style.left = `${100 * index / Math.max(1, this.last)}%`;
      mark.onclick = () => this.seek(index);
    }
  }

  listen() {
    byId("first").onclick = () => this.seek(0);
    byId("previous").onclick = () => this.seek(this.index - 1);
    byId("play").onclick = () => this.toggle();
    byId("next").onclick = () => this.seek(this.index + 1);
    byId("last").onclick = () => this.seek(this.last);
    byId("scrub").oninput = (event) => this.seek(event.target.valueAsNumber);
    byId("zoom").onclick = () => byId("zoom").setAttribute("aria-pressed", document.body.classList.toggle("zoomed"));
    addEventListener("hashchange", () => this.seek(this.indexInUrl()));
    addEventListener("keydown", (event) => this.onKey(event));
  }

  /** These keys steer the replay wherever the focus is. Enter, Up and Down work the controls. */
  onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = event.shiftKey ? TURNS_PER_JUMP : 1;
    const targets = { ArrowLeft: this.index - step, ArrowRight: this.index + step, Home: 0, End: this.last };
    if (event.key in targets) {
      this.seek(targets[event.key]);
    } else if (event.key === " ") {
      this.toggle();
    } else {
      return;
    }
    event.preventDefault();
    // Some browsers pass the key to a focused menu in spite of preventDefault.
    byId("speed").blur();
  }

  /** The frame that #turn=N&step=K names: the first one if there is no N, the end if N lies past it. */
  indexInUrl() {
    const [, turn = 0, step = 0] = /^#turn=(\d+)(?:&step=(\d+))?$/.exec(location.hash) ?? [];
    const index = this.match.frames.findIndex((frame) => frame.turn >= Number(turn));
    return index < 0 ? this.last : index + Math.min(Number(step), this.match.frames[index].steps);
  }

  seek(index) {
    this.pause();
    this.show(Math.max(0, Math.min(this.last, index)));
  }

  /** Seeks from a panel, which on a small screen lies far below the position. */
  reveal(index) {
    this.seek(index);
    const view = this.match.frames[this.index].drawing ? byId("board") : byId("text-view");
    if (view.getBoundingClientRect().top < 0) view.scrollIntoView();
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
    const speed = Number(byId("speed").value);
    const stride = Math.ceil(speed / MAX_FRAME_RATE);
    this.setTimer(setTimeout(() => {
      this.show(Math.min(this.last, this.index + stride));
      if (this.index < this.last) this.play();
      else this.pause();
    }, 1000 * stride / speed));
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
    const { turn, step, drawing } = this.match.frames[index];
    byId("turn").textContent = this.match.label(index);
    byId("scrub").value = index;
    byId("scrub").setAttribute("aria-valuetext", this.match.label(index));
    document.body.classList.toggle("as-text", !drawing);
    if (drawing) this.board.show(drawing, step ? [] : this.match.movesAt(index));
    this.chart?.show(index);
    this.panels.show(index);
    this.moves.show(index);
    this.address = `#turn=${turn}` + (step ? `&step=${step}` : "");
    // Browsers refuse more than about three changes a second, so each takes the latest address.
    this.urlTimer ??= setTimeout(() => {
      this.urlTimer = null;
      history.replaceState(null, "", this.address);
    }, URL_DELAY_MS);
  }
}

new Playback(new Match(JSON.parse(byId("match").textContent)));
