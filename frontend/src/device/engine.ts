import { files, info } from "virtual:engine";
import { type Remote, wrap } from "comlink";
import { type Params, Problem } from "../api/problem";
import type { Entry, Frame, Match, Move, Schemas } from "../api/types";
import { Store } from "../lib/store";
import type { Python } from "./worker";

// If its WebAssembly cannot be compiled, Pyodide only logs a warning and never answers.
const START_MS = 90_000;

/** Identifies the games' code, on which the shape of a view depends. */
export const BUILD = files["games.zip"].sha256;

export interface Shown {
  match: Match;
  log: Entry[];
}

/** A match just after a change. Its pictures lack the fields that only a server knows. */
export interface Change {
  save: string;
  frames: Frame[];
  /** It is given when the match has gone back, in place of frames. */
  position?: Shown;
  take_backs: number;
  can_take_back: boolean;
  /** What the server needs in order to store the match, once it is finished. */
  ending: Pick<Schemas["ImportedMatch"], "record" | "seat" | "hints"> | null;
}

export interface Setup {
  game: Match["game"];
  options: object;
  bots: string[];
}

type Saved<More = unknown> = { save: string } & More;

/** Each request that `games/match/engine.py` takes, with its answer. */
interface Requests {
  load: [{ game: string }, unknown];
  start: [Setup & { seed: string }, Change];
  show: [Saved<{ deal?: number; seq?: number }>, Shown];
  play: [Saved<{ move: Move }>, Change];
  play_bot: [Saved, Change];
  hint: [Saved, Change & { hint: Schemas["Hint"] }];
  take_back: [Saved, Change];
  preview: [Saved<{ cards: string[] }>, Schemas["Preview"]];
  price: [Saved, Schemas["Review"]];
  review: [Saved<{ deal: number }>, Schemas["Review"]["deals"][number]];
}

/** The rules, bots and coach, in a worker that starts when it is first needed. */
export class Engine {
  readonly ready = new Store(false);
  private running?: { worker: Worker; python: Promise<Remote<Python>>; failure: Promise<never> };

  /** Throws a `Problem`: the rules' own refusal, or `engine_failed`, after which the next request starts afresh. */
  async ask<Name extends keyof Requests>(name: Name, request: Requests[Name][0]): Promise<Requests[Name][1]> {
    const running = this.start();
    const asked = running.python.then((python) => python.ask(name, JSON.stringify(request)));
    const reply = await Promise.race([asked, running.failure]).catch((error) => {
      console.error(error);
      if (this.running === running) this.stop();
      throw new Problem(0, "engine_failed");
    });
    const { answer, refusal }: { answer: Requests[Name][1]; refusal?: { code: string; params: Params } } =
      JSON.parse(reply);
    if (refusal) throw new Problem(422, refusal.code, "", refusal.params);
    return answer;
  }

  start() {
    if (this.running) return this.running;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const remote = wrap<Python>(worker);
    const python = remote.start({ files, info }).then(() => {
      this.ready.set(true);
      return remote;
    });
    const failure = new Promise<never>((_, fail) => {
      worker.onerror = fail;
      const timer = setTimeout(fail, START_MS, "The engine did not start");
      python.catch(fail).finally(() => clearTimeout(timer));
    });
    const running = { worker, python, failure };
    failure.catch(() => this.running === running && this.stop());
    this.running = running;
    return running;
  }

  stop() {
    // Requests that are still waiting fail, as they would if the worker had crashed.
    this.running?.worker.dispatchEvent(new ErrorEvent("error"));
    this.running?.worker.terminate();
    this.running = undefined;
    this.ready.set(false);
  }
}

/** The engine that plays. */
export const engine = new Engine();
