// The screen that lists a case's algorithms, shortest first, and has any of them played.

import { byId, html } from "../dom.js";
import { recallInTab, rememberInTab, remembered } from "../memory.js";
import { data } from "../model.js";
import { asSentence, counted } from "../player/wording.js";
import { Stage } from "../scene/stage.js";
import { ask } from "./service.js";
import { fillBar, watching } from "./status.js";

/** @import { Screen } from "./editor.js" */
/** @import { Algorithm, Progress } from "./service.js" */

/** Nobody reads a longer list. */
const MOST_ALGORITHMS = 100;
/** The player cannot show the cube's slices and wide moves. */
const BEYOND_FACE_TURNS = /[a-zMES]/;

export class Finder {
  #moves = remembered(byId("find-moves", HTMLInputElement));
  #goal = remembered(byId("find-goal", HTMLSelectElement));
  #slack = remembered(byId("find-slack", HTMLSelectElement));
  #auf = remembered(byId("find-auf", HTMLInputElement));
  #stage = new Stage(byId("case", SVGSVGElement), () => ({ scene: this.#scene(), busy: false }));
  /** @type {Screen} */
  #screen = history.state;
  /** Ends the search under way. */
  #searching = new AbortController();
  #goTo;

  /** @param {(screen: Screen) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    byId("rules").onsubmit = (event) => {
      event.preventDefault();
      this.#search();
    };
    byId("rules").oninput = () => this.#recall();
    byId("find-stop").onclick = () => {
      this.#recall();
      byId("find").focus();
    };
  }

  /** @param {Screen} screen */
  show(screen) {
    this.#screen = screen;
    byId("finder").hidden = false;
    this.#stage.home(data.models[screen.picture.puzzle]);
    this.#recall();
  }

  hide() {
    this.#searching.abort();
    byId("finder").hidden = true;
  }

  #scene() {
    const { picture, palette } = this.#screen;
    const marks = byId("marks", HTMLInputElement).checked;
    const look = { palette, faceNames: picture.faceNames, marks };
    return { model: data.models[picture.puzzle], look, colours: picture.colours };
  }

  #question() {
    const rules = { moves: this.#moves.value, goal: this.#goal.value, auf: this.#auf.checked };
    const slack = Number(this.#slack.value);
    return { ...this.#screen.request, ...rules, slack, ease: "", solutions: MOST_ALGORITHMS };
  }

  /** Stops any search, and shows what this tab last found, if that was for the same question. */
  #recall() {
    this.#searching.abort();
    byId("find-waiting").hidden = true;
    const last = /** @type {Record<string, any> | null} */ (recallInTab("found"));
    if (last?.question === JSON.stringify(this.#question())) {
      this.#list(last.found);
      this.#say(last.summary, "quiet");
    } else {
      this.#list([]);
      this.#say("Fewer faces make for a much quicker search.", "quiet");
    }
  }

  /**
   * Asks for the shortest, and then for one more move at a time. Each search takes several times as
   * long as the one before, so repeating costs little, and the list fills long before the end.
   */
  async #search() {
    this.#searching.abort();
    const [{ signal }, question] = [(this.#searching = new AbortController()), this.#question()];
    byId("find-waiting").hidden = false;
    byId("find-waiting").scrollIntoView({ block: "nearest" });
    for (let slack = 0, isOver = false; !isOver; slack++) {
      const report = (/** @type {Progress | null} */ progress) => {
        if (signal.aborted) return;
        const doing = slack === 0 ? "Searching…" : "Searching for longer ones…";
        this.#say(progress?.activity ?? doing, "quiet");
        fillBar(byId("find-progress", HTMLProgressElement), progress);
      };
      report(null);
      const reply = await watching(ask("find", { ...question, slack }, signal), report);
      if (signal.aborted) return;
      const { found, error = "", cut_short: isCutShort = false } = reply;
      if (!found) {
        byId("find-waiting").hidden = true;
        return this.#say(error, "bad");
      }
      const isFull = found.length === MOST_ALGORITHMS;
      isOver = slack === question.slack || isFull || isCutShort;
      const summary = summarised(found, slack, isFull || isCutShort);
      rememberInTab("found", { question: JSON.stringify(question), found, summary });
      this.#list(found);
      this.#say(summary, "quiet");
    }
    byId("find-waiting").hidden = true;
  }

  /** @param {Algorithm[]} algorithms */
  #list(algorithms) {
    const rows = algorithms.map(({ solution, turns }) => {
      const play = html("button", { type: "button", "aria-label": `Play ${solution}` }, "Play");
      play.hidden = turns === 0 || BEYOND_FACE_TURNS.test(solution);
      play.onclick = () => this.#play(solution);
      const length = html("small", { class: "quiet" }, counted(turns, "turn"));
      return html("li", {}, html("span", {}, solution || "No move is needed"), length, play);
    });
    byId("algorithms").replaceChildren(...rows);
  }

  /** @param {string} solution */
  async #play(solution) {
    this.#recall();
    const [{ request, palette }, { signal }] = [
      this.#screen,
      (this.#searching = new AbortController()),
    ];
    const { picture, error = "" } = await ask("check", { ...request, solution }, signal);
    if (signal.aborted) return;
    if (picture) this.#goTo({ picture, palette, isAlgorithm: true });
    else this.#say(error, "bad");
  }

  /**
   * @param {string} words
   * @param {"quiet" | "bad"} tone
   */
  #say(words, tone) {
    Object.assign(byId("find-status"), { textContent: asSentence(words), className: tone });
  }
}

/**
 * @param {Algorithm[]} found
 * @param {number} slack
 * @param {boolean} isPartial
 */
function summarised(found, slack, isPartial) {
  const count = counted(found.length, "algorithm");
  if (isPartial) return `The first ${count}; there may be more.`;
  return `${count}: all of up to ${counted(found[0].turns + slack, "turn")}.`;
}
