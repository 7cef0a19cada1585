import { useSyncExternalStore } from "react";

/** A value that lives outside React and tells its readers when it changes. */
export class Store<T> {
  private listeners = new Set<() => void>();

  constructor(private value: T) {}

  get = () => this.value;

  set(value: T) {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
}

export const useStore = <T>(store: Store<T>) => useSyncExternalStore(store.subscribe, store.get);

/** A store that survives a reload. Where the browser refuses storage, it lasts for the visit. */
export class SavedStore<T extends object> extends Store<T> {
  readonly key: string;

  constructor(name: string, defaults: T) {
    super(defaults);
    this.key = `cardhall.${name}`;
    this.read();
    addEventListener("storage", ({ key }) => key === this.key && this.read());
  }

  update(change: Partial<T>) {
    this.set({ ...this.get(), ...change });
    try {
      localStorage.setItem(this.key, JSON.stringify(this.get()));
    } catch {
      // Storage is full or forbidden.
    }
  }

  private read() {
    try {
      this.set({ ...this.get(), ...JSON.parse(localStorage.getItem(this.key) ?? "{}") });
    } catch {
      // Storage is forbidden or holds something else; the defaults stand.
    }
  }
}
