// The screen that lists a case's algorithms or a scramble's best starts, shortest first, and has any of them played.

import { byId, html, updateChildren } from "../dom.js";
import { recall, recallInTab, remember, rememberInTab, remembered } from "../memory.js";
import { data } from "../model.js";
import { asSentence, counted } from "../player/wording.js";
import { Stage } from "../scene/stage.js";
import { isCubeAlgorithm, withAlgorithm } from "./layers.js";
import { hasLastLayer, hasNamedGoals, questionsFor, usualMoves } from "./questions.js";
import { withControls } from "./reading.js";
import { ask } from "./service.js";
import { fillBar, watching } from "./status.js";

/** @import { Screen } from "./editor.js" */
/** @import { Algorithm, Progress } from "./service.js" */

/**
 * @typedef {object} Findings What the searches for one question have given so far.
 * @property {string} question
 * @property {Algorithm[]} found
 * @property {number} slack Up to how many moves beyond the shortest the list is complete, or -1.
 */

/** For how many questions a tab keeps its findings. */
const MOST_QUESTIONS = 20;
/** Nobody reads a longer list. */
const MOST_ALGORITHMS = 100;
/** The solver draws only a cube's face turns. */
const BEYOND_FACE_TURNS = /[a-zMES]/;

const WIDE_MOVES =
  "A small letter is a wide move, which takes the next layer along. A face alone is a capital, as in R,U,F.";

export class Finder {
  #menu = byId("find-question", HTMLSelectElement);
  #moves = byId("find-moves", HTMLInputElement);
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
    this.#menu.oninput = () => remember("find-question", this.#menu.value);
    this.#moves.oninput = () => remember(this.#movesKey(), this.#moves.value);
    byId("find-stop").onclick = () => {
      this.#recall("Stopped. ");
    };
  }

  /** @param {Screen} screen */
  show(screen) {
    this.#screen = screen;
    byId("finder").hidden = false;
    const { puzzle } = screen.picture;
    this.#stage.home(data.models[puzzle]);
    const options = questionsFor(puzzle).map(({ name, words }) => {
      return new Option(words, name, false, name === recall("find-question"));
    });
    this.#menu.replaceChildren(...options);
    this.#moves.value = String(recall(this.#movesKey()) || usualMoves(puzzle));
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

  /** The cube and the megaminx share their moves, and each other puzzle has its own. */
  #movesKey() {
    const { puzzle } = this.#screen.picture;
    return hasNamedGoals(puzzle) ? "find-moves" : `find-moves ${puzzle}`;
  }

  /** Those of the chosen question, unless it leaves them to the user. */
  #givenRules() {
    return questionsFor(this.#screen.picture.puzzle)[this.#menu.selectedIndex].rules;
  }

  #question() {
    const { puzzle } = this.#screen.picture;
    const rules = this.#givenRules() ?? {
      moves: this.#moves.value,
      goal: hasNamedGoals(puzzle) ? this.#goal.value : "solved",
      auf: hasLastLayer(puzzle) && this.#auf.checked,
    };
    return { ...this.#screen.request, ...rules, ease: "", solutions: MOST_ALGORITHMS };
  }

  /** Shows only the controls that the question has a use for. */
  #showControls() {
    const [{ puzzle }, isOpen] = [this.#screen.picture, !this.#givenRules()];
    showLabelled(this.#menu, this.#menu.length > 1);
    showLabelled(this.#moves, isOpen);
    showLabelled(this.#goal, isOpen && hasNamedGoals(puzzle));
    showLabelled(this.#auf, isOpen && hasLastLayer(puzzle));
    const hasSmallLetters = isOpen && /(^|[^A-Za-z])[a-z]/.test(this.#moves.value);
    byId("find-note").textContent = hasSmallLetters && puzzle === "cube" ? WIDE_MOVES : "";
  }

  /** @returns {Findings} */
  #findings() {
    const question = JSON.stringify(this.#question());
    const kept = keptFindings().find((findings) => findings.question === question);
    return kept ?? { question, found: [], slack: -1 };
  }

  /** Stops any search, and shows what this tab has found for the question. */
  #recall(opening = "") {
    this.#searching.abort();
    this.#showWaiting(false);
    this.#showControls();
    this.#say(opening + this.#list(), "quiet");
  }

  /** @param {boolean} isWaiting */
  #showWaiting(isWaiting) {
    if (!isWaiting && document.activeElement === byId("find-stop")) byId("find").focus();
    byId("find-waiting").hidden = !isWaiting;
  }

  /**
   * Asks for the shortest, and then for one more move at a time. Each search takes several times as
   * long as the one before, so repeating costs little, and the list fills long before the end. It
   * goes on from what has been found already.
   */
  async #search() {
    this.#recall();
    const [{ signal }, question] = [(this.#searching = new AbortController()), this.#question()];
    this.#showWaiting(true);
    byId("find-waiting").scrollIntoView({ block: "nearest" });
    let findings = this.#findings();
    while (findings.slack < Number(this.#slack.value) && findings.found.length < MOST_ALGORITHMS) {
      const slack = findings.slack + 1;
      const report = (/** @type {Progress | null} */ progress) => {
        if (signal.aborted) return;
        const doing = slack === 0 ? "Searching…" : "Searching for longer ones…";
        this.#say(progress?.activity ?? doing, "quiet");
        fillBar(byId("find-progress", HTMLProgressElement), progress);
      };
      report(null);
      // With a slack, the easiest would come first whatever their lengths.
      const limit = slack === 0 ? {} : { max_length: findings.found[0].turns + slack };
      const reply = await watching(ask("find", { ...question, ...limit }, signal), report);
      if (signal.aborted) return;
      const { found, error = "", cut_short: isCutShort = false } = reply;
      if (!found) {
        this.#showWaiting(false);
        return this.#say(error, "bad");
      }
      if (found.length >= findings.found.length) findings = { ...findings, found };
      if (!isCutShort && found.length < MOST_ALGORITHMS) findings = { ...findings, slack };
      keepFindings(findings);
      if (isCutShort) return this.#recall("The search ran out of time. ");
      this.#list();
    }
    this.#recall();
  }

  /** Lists the findings of the chosen lengths, and gives a summary of them. */
  #list() {
    const [{ found, slack }, wanted] = [this.#findings(), Number(this.#slack.value)];
    const listed = found.filter(({ turns }) => turns <= found[0].turns + wanted);
    updateChildren(
      byId("algorithms"),
      listed.map((algorithm) => this.#row(algorithm)),
    );
    if (listed.length === 0) {
      return this.#givenRules() ? "" : "Fewer faces make for a much quicker search.";
    }
    const count = counted(listed.length, "algorithm");
    const longest = found[0].turns + Math.min(slack, wanted);
    if (listed[0].stages) return `${count}. Their steps are short, but shorter may exist.`;
    if (listed.some(({ turns }) => turns > longest))
      return `The first ${count}; there may be more.`;
    return `${count}: all of up to ${counted(longest, "turn")}.`;
  }

  /** @param {Algorithm} algorithm */
  #row(algorithm) {
    const { solution, turns, stages } = algorithm;
    const play = html("button", { type: "button", "aria-label": `Play ${solution}` }, "Play");
    play.hidden = solution === "" || (this.#hasLayers(solution) && !isCubeAlgorithm(solution));
    // The second half of a double click on Stop may land here.
    play.onclick = ({ detail }) => detail <= 1 && this.#play(solution);
    const words = solution === "" ? [] : solution.split(" ");
    const free = words.length - turns;
    const length = counted(turns, "turn") + (free > 0 ? ` + ${free} free` : "");
    const moves = stages
      ? [stages.map((it) => it.solution).join(" / ")]
      : withFreeTurnsMarked(words, free);
    return html(
      "li",
      {},
      html("span", {}, ...(words.length > 0 ? moves : ["No move is needed"])),
      html("small", { class: "quiet" }, length),
      play,
      ...(algorithm.reached ? [html("p", { class: "quiet" }, this.#remark(algorithm))] : []),
    );
  }

  /**
   * What an algorithm reaches and how to hold the puzzle for it, in the user's names for the colours.
   * @param {Algorithm} algorithm
   */
  #remark({ solution, reached, hold, held, stages }) {
    let remark = `${stages?.map((it) => it.reached).join(", then ") ?? reached}.`;
    if (hold && held !== solution) {
      remark += ` With ${hold}, this is ${stages?.map((it) => it.held).join(" / ") ?? held}.`;
    }
    const { picture, palette } = this.#screen;
    const usual = data.models[picture.puzzle].palette.map(({ name }) => name);
    const own = (/** @type {string} */ name) => palette[usual.indexOf(name)].name;
    return asSentence(remark.replace(new RegExp(`\\b(${usual.join("|")})\\b`, "g"), own));
  }

  /** @param {string} solution */
  #hasLayers(solution) {
    return this.#screen.picture.puzzle === "cube" && BEYOND_FACE_TURNS.test(solution);
  }

  /** @param {string} solution */
  async #play(solution) {
    this.#recall();
    const [{ request, palette }, { signal }] = [
      this.#screen,
      (this.#searching = new AbortController()),
    ];
    const hasLayers = this.#hasLayers(solution);
    const reply = await ask("check", { ...request, solution: hasLayers ? "" : solution }, signal);
    if (signal.aborted) return;
    if (!reply.picture) return this.#say(reply.error ?? "", "bad");
    const picture = hasLayers ? withAlgorithm(reply.picture, solution) : reply.picture;
    this.#goTo({ picture, palette, isAlgorithm: true });
  }

  /**
   * @param {string} words
   * @param {"quiet" | "bad"} tone
   */
  #say(words, tone) {
    Object.assign(byId("find-status"), {
      textContent: asSentence(withControls(words)),
      className: tone,
    });
  }
}

/**
 * @param {HTMLElement} control
 * @param {boolean} isShown
 */
function showLabelled(control, isShown) {
  control.closest("label")?.toggleAttribute("hidden", !isShown);
  // A hidden control that is required would keep its form from being sent.
  control.toggleAttribute("disabled", !isShown);
}

/** @returns {Findings[]} The newest first. */
function keptFindings() {
  return /** @type {Findings[] | null} */ (recallInTab("findings")) ?? [];
}

/** @param {Findings} findings */
function keepFindings(findings) {
  const others = keptFindings().filter(({ question }) => question !== findings.question);
  rememberInTab("findings", [findings, ...others].slice(0, MOST_QUESTIONS));
}

/**
 * Where turns of U are free, one that stands first is free, and so is any other that stands last.
 * @param {string[]} words
 * @param {number} free How many of them are not counted.
 */
function withFreeTurnsMarked(words, free) {
  const first = free > 0 && /^U\d?'?$/.test(words[0]) ? 1 : 0;
  const isFree = (/** @type {number} */ at) => at < first || at >= words.length - (free - first);
  const marked = words.map((word, at) => (isFree(at) ? html("i", { title: "Free" }, word) : word));
  return marked.flatMap((word) => [" ", word]).slice(1);
}
