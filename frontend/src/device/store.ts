import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { isMine } from "../api/identity";
import { Problem, storageProblem } from "../api/problem";
import type { Frame, Schemas } from "../api/types";
import { Store } from "../lib/store";
import type { Change, Shown } from "./engine";

/** A change to what is stored needs a new version, a step in `upgrade`, and a new fixture beside the old. */
export const VERSION = 1;

export interface StoredMatch extends Omit<Change, "frames" | "position"> {
  id: string;
  /** The id of whoever began it. */
  player: string;
  started_at: string;
  /** It rises with each change, so that two tabs cannot both change the same position. */
  revision: number;
  /** Whether the server has it. A string is the server's reason for refusing it. */
  sent: boolean | string;
  /** The present position and the last change's frames follow from `save`. They let a match open before the engine. */
  position: Shown;
  frames: Frame[];
  /** The build of the engine that made those two. */
  build: string;
}

export interface StoredReview {
  review: Schemas["Review"];
  /** How many deals have their mistakes marked. */
  done: number;
}

interface Tables extends DBSchema {
  matches: { key: string; value: StoredMatch };
  reviews: { key: string; value: StoredReview };
}

type Names = ["matches", "reviews"];
type Transaction = IDBPTransaction<Tables, Names, "readwrite">;

let connection: Promise<IDBPDatabase<Tables>> | undefined;

function disconnect() {
  connection?.then((database) => database.close()).catch(() => null);
  connection = undefined;
}

async function withDatabase<T>(work: (database: IDBPDatabase<Tables>) => Promise<T>) {
  try {
    connection ??= openDB<Tables>("cardhall", VERSION, {
      upgrade(database) {
        database.createObjectStore("matches", { keyPath: "id" });
        database.createObjectStore("reviews");
      },
      // A tab with a later release is waiting to upgrade the store.
      blocking: disconnect,
      terminated: disconnect,
    });
    return await work(await connection);
  } catch (error) {
    if (!(error instanceof Problem)) disconnect();
    throw storageProblem(error);
  }
}

/** The id of the match that any tab has last changed. */
export const changed = new Store({ id: "" });
const otherTabs = new BroadcastChannel("cardhall.matches");
otherTabs.onmessage = ({ data: id }) => changed.set({ id });

/** Resolves once the work is on disk, and then tells every tab. */
async function write<T>(id: string, work: (transaction: Transaction) => Promise<T>) {
  const result = await withDatabase(async (database) => {
    const transaction = database.transaction<Names, "readwrite">(["matches", "reviews"], "readwrite", {
      durability: "strict",
    });
    const working = work(transaction).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([working, transaction.done]))[0];
  });
  otherTabs.postMessage(id);
  changed.set({ id });
  return result;
}

export const isUnfinished = (stored: StoredMatch) => !stored.ending;

/** Someone else's match on a shared device reads as missing. */
export async function readMatch(id: string) {
  const stored = await withDatabase((database) => database.get("matches", id));
  return stored && isMine(stored.player) ? stored : undefined;
}

/** Returns everyone's matches, newest first. */
export const allMatches = async () =>
  (await withDatabase((database) => database.getAll("matches"))).sort((a, b) =>
    b.started_at.localeCompare(a.started_at),
  );

export const myMatches = async () => (await allMatches()).filter(({ player }) => isMine(player));

/** A player has one unfinished match of each game, as on the server. */
export const addMatch = (stored: StoredMatch, replace: boolean) =>
  write(stored.id, async (transaction) => {
    const matches = transaction.objectStore("matches");
    for (const other of await matches.getAll()) {
      const alike = isMine(other.player) && other.position.match.game === stored.position.match.game;
      if (!alike || !isUnfinished(other)) continue;
      if (!replace) throw new Problem(409, "match_in_progress");
      await matches.delete(other.id);
    }
    await matches.add(stored);
  });

/** Stores the change, and returns true, unless the match has changed or gone since it was read. */
export const updateMatch = (read: StoredMatch, change: Partial<StoredMatch>) =>
  write(read.id, async (transaction) => {
    const matches = transaction.objectStore("matches");
    if ((await matches.get(read.id))?.revision !== read.revision) return false;
    await matches.put({ ...read, ...change, revision: read.revision + 1 });
    return true;
  });

export const removeMatch = ({ id }: { id: string }) =>
  write(id, async (transaction) => {
    await transaction.objectStore("matches").delete(id);
    await transaction.objectStore("reviews").delete(id);
  });

export const readReview = (id: string) => withDatabase((database) => database.get("reviews", id));

/** A review that is less far on, or whose match has gone, is dropped. */
export const saveReview = (id: string, review: StoredReview) =>
  write(id, async (transaction) => {
    const reviews = transaction.objectStore("reviews");
    const isAhead = review.done > ((await reviews.get(id))?.done ?? -1);
    if (isAhead && (await transaction.objectStore("matches").getKey(id))) await reviews.put(review, id);
  });
