// The column beside the board: scores, this turn's answers, and the events of the match.

const byId = (id) => document.getElementById(id);

class Panels {
  constructor(match, seek) {
    this.match = match;
    this.inputsOpen = false;
    this.players = match.players.map((_, seat) => byId("players").appendChild(this.row("player", seat)));
    this.events = match.frames.flatMap((frame, index) =>
      frame.events.map((event) => {
        const row = this.row("event", event.seat, { when: frame.turn, text: event.text });
        row.classList.toggle("warning", event.warning);
        row.addEventListener("click", () => seek(index));
        return { index, row: byId("events").appendChild(row) };
      }));
    byId("events").parentElement.hidden = this.events.length === 0;
  }

  /** A copy of a template in a seat's colour, with each text put into the element of its class. */
  row(template, seat, texts = {}) {
    const row = byId(template).content.firstElementChild.cloneNode(true);
    const player = this.match.players[seat];
    row.style.setProperty("--seat", cssColor(player.color));
    for (const [part, text] of Object.entries({ name: player.name, ...texts })) {
      row.querySelector("." + part).textContent = text;
    }
    row.querySelector(".name").title = player.name;
    return row;
  }

  inputOf(move) {
    return move.input.map((id) => this.match.lines[id] + "\n").join("");
  }

  show(index) {
    const frame = this.match.frames[index];
    this.players.forEach((row, seat) => {
      const { failure, failedInFrame } = this.match.players[seat];
      row.querySelector(".score").textContent = frame.scores[seat];
      row.querySelector(".failure").textContent = index >= failedInFrame ? `Disqualified: ${failure}` : "";
    });
    byId("moves").replaceChildren(...frame.moves.map((move) => this.moveCard(move)));
    this.showEvents(index);
  }

  moveCard(move) {
    const input = this.inputOf(move);
    const card = this.row("move", move.seat, {
      time: move.ms === undefined ? "" : `${move.ms.toFixed(1)} ms`,
      answer: move.answer === "" ? "an empty line" : move.answer ?? "no answer",
      log: move.log ?? "",
      input,
    });
    card.querySelector(".answer").classList.toggle("missing", !move.answer);
    card.querySelector(".log").hidden = !move.log;
    const details = card.querySelector("details");
    details.open = this.inputsOpen;
    details.querySelector("summary").addEventListener("click", (event) => {
      if (event.target === event.currentTarget) this.inputsOpen = !details.open;
    });
    card.querySelector(".copy").addEventListener("click", (event) => this.copy(input, event.target, details));
    return card;
  }

  async copy(text, button, details) {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard, so leave the text selected instead.
      details.open = true;
      getSelection().selectAllChildren(details.querySelector(".input"));
      button.textContent = "Selected: press Ctrl-C";
    }
  }

  showEvents(index) {
    let latest = this.events[0];
    for (const event of this.events) {
      event.row.classList.toggle("now", event.index === index);
      event.row.classList.toggle("future", event.index > index);
      if (event.index <= index) latest = event;
    }
    // A list that scrolled under the pointer would make the next click miss.
    const list = byId("events");
    if (latest && !list.matches(":hover")) list.scrollTop = latest.row.offsetTop - list.clientHeight / 2;
  }
}
