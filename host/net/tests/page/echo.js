// Runs the `net_echo` example, and the page's transport with no screens.

import { Program, netEchoPath } from "../../../../tests/browser/support/programs.js";

const NET_ECHO = netEchoPath();

class Echo extends Program {
  #state = 0;

  ask(line) {
    this.say(line);
    return this.next({ event: line.split(" ")[0] });
  }

  /** Shows a new state, and waits for the seat's throw. */
  play(seat) {
    const state = ++this.#state;
    this.say(`view ${state}`);
    return this.next({ type: "throw", seat, state });
  }
}

/** Hosts, or joins if there is an invite, until the test ends. `prefix` is a command to run it under. */
export function runEcho(t, settings, { invite, prefix = [] } = {}) {
  const echo = new Echo([...prefix, NET_ECHO, JSON.stringify(settings), ...(invite ? [invite] : [])]);
  t.after(() => echo.kill());
  return echo;
}

/** Runs in a page: follows the link with the page's own transport, reports all that happens and throws at every view. */
export async function probe(hash, report) {
  const { connect } = await import("/link/connect.js");
  let seats = [];
  const link = connect(hash, {
    onStatus: report,
    onMessage(message) {
      report(message);
      if (message.type === "seated") seats = message.seats;
      if (message.type === "view") seats.forEach((seat) => link.send({ type: "throw", seat, state: message.view.state }));
    },
  });
  window.link = link;
}
