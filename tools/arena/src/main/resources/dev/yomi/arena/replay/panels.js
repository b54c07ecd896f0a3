// The panels about the whole match: the seats with their scores, the rounds, and the events.

class Panels {
  constructor(match, seek) {
    this.match = match;
    this.seek = seek;
    this.players = match.players.map((_, seat) => byId("players").appendChild(this.playerRow(seat)));
    this.rounds = match.rounds.map((round) => byId("rounds").appendChild(this.roundRow(round)));
    byId("rounds").hidden = match.rounds.length === 0;
    this.events = match.events.map((event) => {
      const row = match.row("event", event.seat, { when: event.turn, text: event.text });
      row.classList.add(event.kind);
      row.onclick = () => seek(event.index);
      return byId("events").appendChild(row);
    });
    byId("events").parentElement.hidden = match.events.length === 0;
    byId("filter").hidden = new Set(match.events.map((event) => event.kind === "highlight")).size < 2;
    byId("filter").onclick = () => {
      byId("filter").setAttribute("aria-pressed", byId("events").classList.toggle("only-problems"));
      this.showEvents();
    };
  }

  playerRow(seat) {
    const row = this.match.row("player", seat);
    const own = (kind) => this.match.events.filter((event) => event.kind === kind && event.seat === seat);
    const link = (events, text) => {
      if (events.length === 0) return;
      const button = row.querySelector(".problems").appendChild(document.createElement("button"));
      button.className = events[0].kind;
      button.textContent = text;
      button.title = events.length > 1 ? "Go to the next one" : events[0].text;
      button.onclick = () => this.seek((events.find(({ index }) => index > this.index) ?? events[0]).index);
    };
    link(own("failure"), this.match.failures[seat]?.summary);
    link(own("late"), counted(own("late").length, "late answer"));
    link(own("warning"), counted(own("warning").length, "impossible move"));
    return row;
  }

  roundRow(round) {
    const played = round.first !== undefined;
    const row = this.match.row("round", undefined, {
      number: `Round ${round.number}`,
      turns: played ? `${this.match.frames[round.first].turn}–${round.lastTurn}` : "not played",
      total: round.score,
    });
    row.querySelector(".team").append(...round.seats.map((seat) => this.match.nameTag(seat)));
    const [start, end] = row.querySelectorAll("button");
    start.disabled = end.disabled = !played;
    start.onclick = () => this.seek(round.first);
    end.onclick = () => this.seek(round.end);
    return row;
  }

  show(index) {
    this.index = index;
    const { frames } = this.match;
    this.players.forEach((row, seat) => {
      row.querySelector(".score").textContent = this.match.isOut(seat, index) ? "out" : frames[index].scores[seat];
    });
    this.rounds.forEach((row, round) => row.classList.toggle("now", frames[frames[index].start].round === round));
    this.showEvents();
  }

  showEvents() {
    const list = byId("events");
    const turnStart = this.match.frames[this.index].start;
    this.match.events.forEach(({ index }, i) => {
      this.events[i].classList.toggle("now", index === turnStart);
      this.events[i].classList.toggle("future", index > turnStart);
    });
    // A list that scrolled under the pointer would make the next click miss.
    if (list.matches(":hover")) return;
    const shown = this.events.filter((row) => row.offsetParent);
    const latest = shown.findLast((row) => !row.matches(".future")) ?? shown[0];
    const top = shown.find((row) => row.offsetTop >= latest.offsetTop - list.clientHeight / 3);
    list.scrollTop = top?.offsetTop ?? 0;
  }
}
