// This turn's answers, a card for each. They appear beside the board, or in its place if there is none.

const MAX_LINES = 12;
const MIN_LINES = 2;
const MAX_COLUMNS = 3;
const MOST_IN_ONE_COLUMN = 2;

class Moves {
  constructor(match) {
    this.match = match;
    this.openInputs = new Set(); // of seats
    this.expanded = false;
    addEventListener("resize", () => {
      byId("moves").style.minHeight = "";
      this.fit();
    });
  }

  show(index) {
    const { drawing, start } = this.match.frames[index];
    this.asText = !drawing;
    this.container?.replaceChildren();
    this.container = byId(drawing ? "moves" : "text-view");
    const failures = this.match.failures.filter((failure) => failure?.index === start);
    const cards = this.match.movesAt(index).map((move) =>
      this.card(move, failures.find(({ seat }) => seat === move.seat)));
    this.container.replaceChildren(...(index === this.match.last ? [this.outcome()] : cards));
    this.container.classList.toggle("crowded", !this.asText && cards.length > MOST_IN_ONE_COLUMN);
    const rows = Math.ceil(cards.length / MAX_COLUMNS);
    this.container.style.setProperty("--columns", Math.ceil(cards.length / rows) || 1);
    this.fit();
    this.showMessages(index === this.match.last ? [] : this.match.frames[start].messages ?? []);
    // If the cards do not all fit, the one to whose seat something happened is in view.
    const notable = this.match.events.find((event) => event.index === start);
    const card = cards.find((each) => Number(each.dataset.seat) === notable?.seat);
    if (card && !this.asText) this.container.scrollTop = card.offsetTop + card.offsetHeight - this.container.clientHeight;
  }

  showMessages(messages) {
    byId("messages").hidden = messages.length === 0;
    byId("messages").lastElementChild.replaceChildren(...messages.map(({ seat, text, warning }) => {
      const line = document.createElement("p");
      line.classList.toggle("warning", warning);
      line.append(...(seat < 0 ? [] : [this.match.nameTag(seat), " "]), text);
      return line;
    }));
  }

  outcome() {
    const card = document.createElement("div");
    card.className = "card outcome";
    card.appendChild(document.createElement("strong")).textContent = this.match.result;
    for (const { seat, text } of this.match.failures.filter(Boolean)) {
      card.appendChild(document.createElement("p")).append(this.match.nameTag(seat), " " + text);
    }
    return card;
  }

  card(move, failure) {
    const card = this.match.row("move", move.seat, {
      time: move.ms === undefined ? "" : `${move.ms.toFixed(1)} ms` + (isLate(move) ? ` of ${move.limit}: late` : ""),
      answer: move.answer === "" ? "an empty line" : move.answer ?? "no answer",
      reason: failure ? `Disqualified: ${failure.reason}` : "",
      figures: (move.figures ?? []).map(([name, value]) => `${name} ${rounded(Number(value))}`).join(" · "),
      log: move.log ?? "",
      input: this.match.text(move.input),
    });
    const part = (name) => card.querySelector("." + name);
    part("time").classList.toggle("late", isLate(move));
    part("answer").classList.toggle("missing", !move.answer);
    card.dataset.seat = move.seat;
    part("figures").hidden = !move.figures;
    part("reason").hidden = !failure;
    part("log").parentElement.hidden = !move.log;
    part("copy-all").hidden = move.openingLines !== undefined;
    part("show-input").onclick = () => {
      if (!this.openInputs.delete(move.seat)) this.openInputs.add(move.seat);
      this.fit();
      const overflows = this.container.scrollHeight > this.container.clientHeight;
      if (overflows) this.container.scrollTop = card.offsetTop;
    };
    part("more").onclick = () => {
      this.expanded = !this.expanded;
      this.fit();
    };
    part("copy").onclick = (event) => this.copy(this.match.turnAlone(move), event.target, part("input"));
    part("copy-all").onclick = (event) => this.copy(this.match.turnsSoFar(move), event.target, part("input"));
    return card;
  }

  /** Shows as many whole lines of each long text as there is room for, or all if the reader asked. */
  fit() {
    const cards = [...this.container.querySelectorAll(".move")];
    for (const card of cards) {
      const isOpen = card.classList.toggle("open", this.openInputs.has(Number(card.dataset.seat)));
      card.querySelector(".input").hidden = !isOpen && !this.asText;
      card.querySelector(".show-input").setAttribute("aria-expanded", isOpen);
    }
    const inputsOpen = cards.some((card) => card.matches(".open"));
    const clamp = (lines) => this.container.style.setProperty("--lines", lines);
    const mayShrink = this.asText || !inputsOpen;
    let lines = MAX_LINES;
    clamp(lines);
    while (mayShrink && lines > MIN_LINES && this.container.scrollHeight > this.container.clientHeight) clamp(--lines);
    for (const card of cards) {
      const more = card.querySelector(".more");
      more.hidden = [...card.querySelectorAll(".clamped")].every((text) => text.scrollHeight <= text.clientHeight);
      more.textContent = this.expanded ? "Less" : "More";
    }
    // The container never shrinks, so that the events below it do not jump.
    if (!this.asText && !inputsOpen) this.container.style.minHeight = `${this.container.clientHeight}px`;
    if (this.expanded) clamp("none");
  }

  async copy(text, button, input) {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard, so leave the text selected instead.
      input.hidden = false;
      input.textContent = text;
      getSelection().selectAllChildren(input);
      button.textContent = "Press Ctrl-C";
    }
  }
}
