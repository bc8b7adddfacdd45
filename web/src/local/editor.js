// The local page's first screen: takes a scramble or a painting, has it checked, and has it solved.

import { byId, recall, remember, remembered } from "../dom.js";
import { data } from "../model.js";
import { BLANK } from "../scene/colours.js";
import { Stage } from "../scene/stage.js";
import { counted } from "../player/wording.js";
import { Easel } from "./easel.js";
import { Painting } from "./painting.js";
import { ask, watching } from "./service.js";

/** @import { Colour, Picture } from "../model.js" */
/** @import { Scene } from "../scene/stage.js" */
/** @import { Reply } from "./service.js" */

/** Typing must pause for this many milliseconds before it is checked. */
const PATIENCE = 120;

export class Editor {
  #root = byId("editor");
  #puzzle = remembered(byId("puzzle", HTMLSelectElement));
  #effort = remembered(byId("effort", HTMLSelectElement));
  #scramble = remembered(byId("scramble", HTMLTextAreaElement));
  #paints = recall("paints") === true;
  #marks = remembered(byId("editor-marks", HTMLInputElement));
  #painting = this.#chosenPainting();
  #easel = new Easel(this.#painting, () => this.#update());
  /** @type {Stage} */
  #stage = new Stage(byId("preview", SVGSVGElement), () => ({ scene: this.#scene(), busy: false }));
  /** @type {Reply} The last word on the position. */
  #verdict = {};
  /** The request that the verdict is, or will be, about. */
  #checked = "";
  /** Ends whatever is being asked of the server. */
  #asking = new AbortController();

  /** @param {(picture: Picture, palette: Colour[]) => void} solved */
  constructor(solved) {
    this.#puzzle.onchange = () => {
      this.#painting = this.#chosenPainting();
      this.#easel.mount(this.#painting);
      this.#verdict = {};
      this.#setScramble("");
    };
    for (const control of [this.#scramble, this.#marks]) {
      control.addEventListener("input", () => this.#update());
    }
    for (const [id, paints] of Object.entries({ "by-scramble": false, "by-painting": true })) {
      byId(id).onclick = () => {
        remember("paints", (this.#paints = paints));
        this.#update();
      };
    }
    byId("random").onclick = async () => {
      const { scramble } = await this.#work("scramble", { position: undefined });
      if (scramble) this.#setScramble(scramble);
    };
    byId("solve").onclick = async () => {
      const { picture } = await this.#work("solve", { picture: true });
      if (!picture) return;
      const [colours, trueToLife] = [this.#coloursOf(picture), picture.trueToLife || this.#paints];
      solved({ ...picture, colours, trueToLife }, this.#painting.palette);
    };
    byId("cancel").onclick = () => this.#asking.abort();
    this.#update();
  }

  #chosenPainting() {
    const [name, colours] = this.#puzzle.value.split(" ");
    return new Painting(data.models[name], Number(colours));
  }

  #request() {
    const { model, palette, text } = this.#painting;
    const position = this.#paints ? text : this.#scramble.value;
    return { puzzle: model.name, colors: palette.length, position };
  }

  /**
   * A picture's stickers in the user's own scheme.
   * @param {Picture} [picture]
   */
  #coloursOf(picture) {
    const painting = this.#painting;
    if (this.#paints) return painting.colours;
    const faces = picture?.colours ?? painting.colours.map((_, spot) => painting.faceOf(spot));
    return faces.map((face) => painting.centre(face));
  }

  /** @returns {Scene} */
  #scene() {
    const { model, solid, palette } = this.#painting;
    const faceNames = solid.faces.map(({ name }) => name);
    const look = {
      palette,
      faceNames,
      marks: this.#marks.checked,
      flagged: this.#verdict.stickers,
    };
    return { model, look, colours: this.#coloursOf(this.#verdict.picture) };
  }

  /** Draws everything again, and has the position checked if it has changed. */
  #update() {
    const request = JSON.stringify(this.#request());
    if (request !== this.#checked) {
      this.#checked = request;
      this.#verdict = { picture: this.#verdict.picture };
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
    this.#say(this.#wanted(), "quiet");
    if (this.#wanted() && this.#paints) return;
    await new Promise((resolve) => setTimeout(resolve, PATIENCE));
    const reply = await ask("check", this.#request(), signal);
    if (signal.aborted) return;
    this.#verdict = reply;
    if (reply.error) this.#say(reply.error, "bad");
    else if (!this.#wanted()) this.#say("Ready to solve.", "good");
    this.#draw();
  }

  /** What is still needed before there is a position to solve, if anything. */
  #wanted() {
    if (!this.#paints) {
      return this.#scramble.value.trim() ? "" : "Paste a scramble, or take a random one.";
    }
    const blanks = this.#painting.count(BLANK);
    return blanks > 0 ? `${counted(blanks, "sticker")} left to paint.` : "";
  }

  /**
   * Makes a call that may have to wait for tables. A failed or cancelled call gives nothing back.
   * @param {"solve" | "scramble"} route
   * @param {object} more
   * @returns {Promise<Reply>}
   */
  async #work(route, more) {
    const [signal, bar] = [this.#newCall(), byId("progress", HTMLProgressElement)];
    const doing = route === "solve" ? "Solving…" : "Scrambling…";
    const request = { ...this.#request(), effort: this.#effort.value, ...more };
    this.#setBusy(true);
    this.#say(doing, "quiet");
    bar.removeAttribute("value");
    const reply = await watching(ask(route, request, signal), (progress) => {
      this.#say(progress?.activity ?? doing, "quiet");
      if (typeof progress?.fraction === "number") bar.value = progress.fraction;
      else bar.removeAttribute("value");
    });
    this.#setBusy(false);
    if (signal.aborted || !reply.error) {
      const wanted = signal.aborted ? {} : reply;
      this.#check();
      return wanted;
    }
    this.#verdict = { ...this.#verdict, stickers: reply.stickers };
    this.#easel.reveal(reply.stickers ?? []);
    this.#say(reply.error, "bad");
    this.#draw();
    return {};
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#root.dataset.busy = String(busy);
    byId("random", HTMLButtonElement).disabled = busy;
  }

  /** @param {string} text */
  #setScramble(text) {
    this.#scramble.value = text;
    this.#scramble.dispatchEvent(new Event("input"));
  }

  /**
   * @param {string} words
   * @param {"quiet" | "good" | "bad"} tone
   */
  #say(words, tone) {
    const plain = this.#paints ? this.#painting.withColourNames(words) : words;
    const sentence = plain
      .replace(/`([^`]+)`/g, "“$1”")
      .replace(/^./, (first) => first.toUpperCase());
    Object.assign(byId("status"), { textContent: sentence, className: tone });
  }

  #draw() {
    const [paints, { model, solid }] = [this.#paints, this.#painting];
    const view = `${model.name} ${paints && this.#easel.face}`;
    if (view !== this.#root.dataset.view) {
      this.#stage.home(model);
      if (paints) this.#stage.camera.confront(solid.faces[this.#easel.face].frame);
    }
    Object.assign(this.#root.dataset, { paints, view });
    byId("by-scramble").ariaPressed = String(!paints);
    byId("by-painting").ariaPressed = String(paints);
    byId("solve", HTMLButtonElement).disabled = this.#wanted() !== "";
    if (paints) this.#easel.draw(this.#scene());
    this.#stage.wake();
  }
}
