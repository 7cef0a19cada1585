import { SavedStore } from "../lib/store";
import { asProblem, type Problem } from "./problem";

// The server sends a heartbeat every ten seconds.
const SILENCE_MS = 25_000;
// Over HTTP/1.1 a browser has six connections to a server, for all its tabs. The rest are left for requests.
const STREAMS_A_BROWSER = 4;
const POLL_MS = { visible: 1500, hidden: 10_000 };

export const backoff = (failures: number) => Math.min(500 * 2 ** failures, 5000) * (0.75 + Math.random() / 2);

/** Only the most recently used streams, across all tabs, hold a connection. The others poll. */
const connections = new SavedStore("streams", { holders: [] as string[] });

export interface StreamOptions {
  url: string;
  /** Fetches the current state by a plain request, and returns whether more events are expected. */
  catchUp(signal: AbortSignal): Promise<boolean>;
  /** Called with each failure, and with null on success. The stream retries while the failure is transient. */
  onError?(problem: Problem | null): void;
  /** Called when the connection closes. */
  closed?(): void;
}

/** An event stream that reconnects after an error, a silence or the device's sleep. */
export class Stream {
  private id = Math.random().toString(36).slice(2);
  private events?: EventSource;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private polling = false;
  private attempt = new AbortController();
  private listeners = new Set<{ name: string; listener: (event: MessageEvent) => void }>();

  constructor(private options: StreamOptions) {
    this.on("heartbeat", () => {});
  }

  get url() {
    return this.options.url;
  }

  /** It aborts when the connection is replaced or closed, so that late responses are ignored. */
  get signal() {
    return this.attempt.signal;
  }

  /** Connects, and reconnects when the tab or the network comes back. Returns a function that stops. */
  start() {
    const running = new AbortController();
    const { signal } = running;
    // A phone that slept may hold a dead stream that has reported no error.
    document.addEventListener("visibilitychange", () => document.hidden || this.open(), { signal });
    for (const event of ["online", "offline"]) addEventListener(event, () => this.open(), { signal });
    for (const event of ["focus", "pointerdown", "keydown"])
      addEventListener(event, () => this.polling && this.open(), { signal });
    addEventListener("pagehide", () => this.stop(), { signal });
    const unsubscribe = connections.subscribe(() => this.events && !this.mayConnect && this.connect());
    this.open();
    return () => {
      running.abort();
      unsubscribe();
      this.stop();
    };
  }

  /** Reconnects. A visible tab takes the connection of the stream that has gone longest unused. */
  open() {
    const others = this.otherHolders;
    if (!document.hidden || others.length < STREAMS_A_BROWSER)
      connections.update({ holders: [...others, this.id].slice(-STREAMS_A_BROWSER) });
    return this.connect();
  }

  /** Listens for one kind of event, across reconnections. Returns a function that stops. */
  on<T>(name: string, hear: (data: T) => void) {
    const listener = (event: MessageEvent) => {
      this.failures = 0;
      this.connectIn(SILENCE_MS);
      this.options.onError?.(null);
      hear(JSON.parse(event.data));
    };
    const entry = { name, listener };
    this.listeners.add(entry);
    this.events?.addEventListener(name, listener);
    return () => {
      this.listeners.delete(entry);
      this.events?.removeEventListener(name, listener);
    };
  }

  /** Fetches the current state, and returns whether this connection should stay open. */
  async catchUp() {
    const { signal } = this;
    try {
      const more = await this.options.catchUp(signal);
      if (signal.aborted) return false;
      this.options.onError?.(null);
      if (!more) this.stop();
      return more;
    } catch (error) {
      if (signal.aborted) return false;
      const problem = asProblem(error);
      this.options.onError?.(problem);
      if (problem.transient) this.retry(problem.retryMs);
      else this.stop();
      return false;
    }
  }

  private get otherHolders() {
    return connections.get().holders.filter((id) => id !== this.id);
  }

  private get mayConnect() {
    return connections.get().holders.includes(this.id);
  }

  private async connect() {
    this.disconnect();
    this.attempt = new AbortController();
    this.connectIn(SILENCE_MS);
    if (!(await this.catchUp())) return;
    this.polling = !this.mayConnect;
    if (this.polling) return this.connectIn(POLL_MS[document.hidden ? "hidden" : "visible"]);
    this.events = new EventSource(this.options.url);
    for (const { name, listener } of this.listeners) this.events.addEventListener(name, listener);
    // The browser's own retry gives up for good on an error status, as from a proxy during a restart.
    this.events.addEventListener("error", () => this.retry());
  }

  private retry(least = 0) {
    this.disconnect();
    this.connectIn(Math.max(least, backoff(this.failures++)));
  }

  private connectIn(ms: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connect(), ms);
  }

  private disconnect() {
    this.attempt.abort();
    this.events?.close();
    this.events = undefined;
    this.polling = false;
    clearTimeout(this.timer);
    this.options.closed?.();
  }

  private stop() {
    this.disconnect();
    connections.update({ holders: this.otherHolders });
  }
}
