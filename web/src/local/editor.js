// The local page's first screen: takes a scramble or a painting, has it checked, and has it solved.

import { byId } from "../dom.js";
import { onKeys } from "../keys.js";
import { recall, remember, rememberInTab, remembered } from "../memory.js";
import { data, faceOf } from "../model.js";
import { BLANK } from "../scene/colours.js";
import { Stage } from "../scene/stage.js";
import { counted, firstHold } from "../player/wording.js";
import { Examination } from "./diagnosis.js";
import { Easel } from "./easel.js";
import { Painting } from "./painting.js";
import { Reading } from "./reading.js";
import { ScrambleBox } from "./scramble.js";
import { ask } from "./service.js";
import { say, sayAside, showBusy, showProgress, watching } from "./status.js";
import { drawSchemeNotes } from "./swatches.js";

/** @import { Colour, Picture } from "../model.js" */
/** @import { Scene } from "../scene/stage.js" */
/** @import { Reply } from "./service.js" */

/**
 * @typedef {object} Screen What the page shows in place of the editor.
 * @property {Picture} picture
 * @property {Colour[]} palette
 * @property {{ puzzle: string, position: string }} [request] For the finder, the case as it was entered.
 * @property {boolean} [isAlgorithm] For the player, whether it is reached from the finder.
 */

const DOING = { solve: "Solving…", scramble: "Scrambling…", check: "Checking…" };

/** Typing must pause for this many milliseconds before it is checked. */
const PATIENCE = 120;

/** @param {KeyboardEvent} event */
function historyAction({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const button = { Z: shiftKey ? "redo" : "undo", Y: "redo" }[key.toUpperCase()];
  return button && (ctrlKey || metaKey) && !altKey ? () => byId(button).click() : undefined;
}

export class Editor {
  #root = byId("editor");
  #puzzle = remembered(byId("puzzle", HTMLSelectElement));
  #effort = remembered(byId("effort", HTMLSelectElement));
  #marks = remembered(byId("editor-marks", HTMLInputElement));
  #ownCentres = remembered(byId("own-centres", HTMLInputElement));
  #scramble = new ScrambleBox(() => this.#edited());
  #reading = new Reading(() => this.#edited());
  #paints = recall("paints") === true;
  #painting = this.#chosenPainting();
  #easel = new Easel(this.#painting, (remark) => this.#edited(remark));
  /** @type {Stage} */
  #stage = new Stage(byId("preview", SVGSVGElement), () => ({ scene: this.#scene(), busy: false }));
  /** @type {Reply} The last word on the position. */
  #verdict = {};
  /** The request that the verdict is, or will be, about. */
  #checked = "";
  /** Whether to go to the next fault that is found. Midway through repainting, that would hinder. */
  #seeksFault = true;
  /** Ends whatever is being asked of the solver. */
  #asking = new AbortController();
  #busy = false;

  /** @param {(screen: Screen) => void} goTo Shows a solve, or a case to find algorithms for. */
  constructor(goTo) {
    this.#puzzle.onchange = () => {
      this.#painting = this.#chosenPainting();
      this.#easel.mount(this.#painting);
      [this.#verdict, this.#seeksFault] = [{}, true];
      this.#update();
    };
    for (const control of [this.#marks, this.#ownCentres]) control.oninput = () => this.#update();
    for (const [id, paints] of Object.entries({ "by-scramble": false, "by-painting": true })) {
      byId(id).onclick = () => {
        remember("paints", (this.#paints = paints));
        this.#verdict.picture = undefined;
        this.#update();
      };
    }
    byId("random").onclick = async () => {
      const { scramble } = await this.#work("scramble", { position: undefined });
      if (scramble) this.#scramble.text = scramble;
    };
    byId("solve").onclick = async () => {
      const { picture } = await this.#work("solve", { picture: true });
      if (picture) goTo({ picture, palette: this.#paletteFor(picture) });
    };
    byId("to-finder").onclick = async () => {
      const request = this.#request();
      const { picture } = await this.#work("check", {});
      if (picture) goTo({ picture, palette: this.#paletteFor(picture), request });
    };
    byId("cancel").onclick = () => this.#asking.abort();
    byId("undo").onclick = () => this.#travel(-1);
    byId("redo").onclick = () => this.#travel(1);
    onKeys(this.#root, historyAction);
    byId("scramble").onkeydown = (event) => {
      const action = historyAction(event);
      if (action) event.preventDefault();
      action?.();
    };
    this.#update();
  }

  /**
   * What Undo (-1) or Redo (1) would change. Beside a scramble, the colours' scheme is on show too,
   * so changes of either are taken in the order in which they were made.
   * @param {1 | -1} direction
   */
  #travelling(direction) {
    const [painted, typed] = [this.#painting.peek(direction), this.#scramble.peek(direction)];
    if (this.#paints) return painted && this.#easel;
    const isSchemeNext =
      painted?.isScheme && (!typed || (typed.time - painted.time) * direction > 0);
    return isSchemeNext ? this.#easel : typed && this.#scramble;
  }

  /** @param {1 | -1} direction */
  #travel(direction) {
    this.#travelling(direction)?.travel(direction);
    this.#edited();
  }

  #chosenPainting() {
    const [name, colours] = this.#puzzle.value.split(" ");
    return new Painting(data.models[name], Number(colours));
  }

  #request() {
    const painting = this.#painting;
    const position = this.#paints ? painting.text() : this.#scramble.text;
    const reading = this.#paints ? {} : this.#reading.fields(painting.model);
    return { puzzle: painting.model.name, colors: painting.palette.length, position, ...reading };
  }

  /**
   * The user's own shades and names, and for a scramble, their own order if they ask for it.
   * @param {Picture} [picture]
   */
  #paletteFor(picture) {
    const { model, palette } = this.#painting;
    if (this.#paints) return palette;
    // A sticker string may name any of the colours.
    if (picture && !picture.scrambled) return [...palette, ...model.palette.slice(palette.length)];
    if (!this.#ownCentres.checked) return palette;
    return palette.map((_, face) => palette[this.#painting.centre(face)]);
  }

  /** @returns {Scene} */
  #scene() {
    const { model, solid, palette, colours } = this.#painting;
    const { picture, stickers } = this.#verdict;
    const look = {
      palette: this.#paletteFor(picture),
      faceNames: (!this.#paints && picture?.faceNames) || solid.faces.map(({ name }) => name),
      marks: this.#marks.checked,
      flagged: stickers,
    };
    if (this.#paints) return { model, look, colours };
    const solved = colours.map((_, spot) => faceOf(solid, spot) % palette.length);
    return { model, look, colours: picture?.colours ?? solved };
  }

  /**
   * A reload then returns to this work, whatever other tabs have chosen since.
   * @param {string} [remark]
   */
  #edited(remark) {
    rememberInTab("puzzle", this.#puzzle.value);
    rememberInTab("paints", this.#paints);
    this.#update();
    if (this.#paints) sayAside(remark ?? "");
  }

  /** Draws everything again, and has the position checked if it has changed. */
  #update() {
    const request = JSON.stringify([this.#request(), this.#paints && this.#painting.palette]);
    if (request !== this.#checked) {
      this.#checked = request;
      this.#verdict = { picture: this.#verdict.picture };
      this.#scramble.mark();
      sayAside("");
      this.#check();
    }
    this.#draw();
  }

  /** Ends the call under way, whose answer is no longer wanted, and begins another. */
  #newCall() {
    this.#asking.abort();
    this.#asking = new AbortController();
    return this.#asking.signal;
  }

  async #check() {
    const signal = this.#newCall();
    say(this.#wanted(), "quiet");
    this.#seeksFault ||= this.#wanted() !== "";
    if (this.#wanted() && this.#paints) return;
    await new Promise((resolve) => setTimeout(resolve, PATIENCE));
    const reply = await watching(ask("check", this.#request(), signal), (now) => {
      if (now && !signal.aborted) say(now.activity, "quiet");
    });
    if (signal.aborted) return;
    this.#verdict = reply;
    const { error, stickers, place, picture } = reply;
    if (error && stickers && this.#paints) await this.#diagnose({ error, stickers }, signal);
    else if (error) say(error, "bad");
    else if (this.#wanted()) say(this.#wanted(), "quiet");
    else say("Ready to solve.", "good");
    if (signal.aborted) return;
    if (!this.#paints) this.#scramble.mark(place);
    if (picture?.note) sayAside(picture.note);
    this.#seeksFault = false;
    this.#draw();
  }

  /**
   * @param {{ error: string, stickers: number[] }} refusal
   * @param {AbortSignal} signal
   */
  async #diagnose(refusal, signal) {
    const [painting, request] = [this.#painting, this.#request()];
    const isSolvable = async (/** @type {number[]} */ colours) =>
      !(await ask("check", { ...request, position: painting.text(colours) }, signal)).error;
    const examination = new Examination(this.#scene(), painting.solid);
    const { words, spots, remedy } = await examination.diagnose(refusal, isSolvable);
    if (signal.aborted) return;
    this.#verdict = { stickers: spots };
    if (this.#seeksFault) this.#easel.reveal(spots.slice(0, 1));
    const apply = () => {
      if (remedy) painting.change(remedy.colours);
      this.#seeksFault = true;
      this.#edited();
    };
    say(words, "bad", remedy && { label: remedy.label, apply });
  }

  /** What is still needed before there is a position to solve, if anything. */
  #wanted() {
    if (!this.#paints) {
      return this.#scramble.text.trim() ? "" : "Paste a scramble, or take a random one.";
    }
    const blanks = this.#painting.count(BLANK);
    return blanks > 0 ? `${counted(blanks, "sticker")} left to paint.` : "";
  }

  /**
   * Makes a call that may have to wait for tables. A failed or cancelled call gives nothing back,
   * and nor does one that is made while another is under way.
   * @param {keyof DOING} route
   * @param {object} more
   * @returns {Promise<Reply>}
   */
  async #work(route, more) {
    if (this.#busy) return {};
    const [signal, doing] = [this.#newCall(), DOING[route]];
    const request = { ...this.#request(), effort: this.#effort.value, ...more };
    showBusy((this.#busy = true));
    showProgress(null, doing);
    const reply = await watching(ask(route, request, signal), (now) => showProgress(now, doing));
    showBusy((this.#busy = false));
    const wanted = signal.aborted ? {} : reply;
    // A refusal of the position is the check's to explain.
    this.#seeksFault = true;
    if (wanted.error && !wanted.stickers) say(wanted.error, "bad");
    else this.#check();
    return wanted;
  }

  #draw() {
    const [paints, { model, solid, palette }] = [this.#paints, this.#painting];
    const view = `${model.name} ${paints && this.#easel.face}`;
    if (view !== this.#root.dataset.view) {
      this.#stage.home(model);
      if (paints) this.#stage.camera.confront(solid.faces[this.#easel.face].frame);
    }
    Object.assign(this.#root.dataset, { paints, view });
    byId("by-scramble").ariaPressed = String(!paints);
    byId("by-painting").ariaPressed = String(paints);
    for (const id of ["solve", "to-finder"]) {
      byId(id, HTMLButtonElement).disabled = this.#wanted() !== "";
    }
    byId("undo", HTMLButtonElement).disabled = !this.#travelling(-1);
    byId("redo", HTMLButtonElement).disabled = !this.#travelling(1);
    this.#reading.draw(model);
    // The finder tells positions apart by their colours, so it needs every face to have its own.
    byId("to-finder").hidden = palette.length < solid.faces.length;
    const hold = firstHold(solid, this.#paletteFor(), palette.length);
    byId("first-hold").textContent = `A scramble begins with ${hold}.`;
    drawSchemeNotes(this.#painting);
    if (paints) this.#easel.draw(this.#scene());
    this.#stage.wake();
  }
}
