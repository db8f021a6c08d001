// IndexedDB, for the blocks of tables that are too big for local storage.

/** A lesson's name, and when the table was written. */
export type TableKey = [lesson: string, time: number];

const STORE = 'tables';
/** A table that no entry names may be one that another tab has only just written, or could not yet name. */
const ORPHAN_KEPT_MS = 30 * 86_400_000;

/** A record is copied in one task, so a table takes as many as it needs. */
const BLOCKS_A_RECORD = 100;

/** The key of the record that starts at a block. */
const keyAt = (key: TableKey, block: number) => (block > 0 ? [...key, block] : key);

/** The tables that IndexedDB has refused, by their keys as JSON. */
const refused = new Map<string, string[]>();

async function transact<T>(mode: IDBTransactionMode, act: (tables: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open('least-squares-lab', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise<T>((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

export const isRefused = (key: TableKey | undefined): boolean => refused.has(JSON.stringify(key));

export async function readBlocks(key: TableKey): Promise<string[] | undefined> {
  if (isRefused(key)) return refused.get(JSON.stringify(key));
  let blocks: string[] | undefined;
  for (;;) {
    const more: string[] | undefined = await transact('readonly', (tables) =>
      tables.get(keyAt(key, blocks?.length ?? 0)),
    );
    if (!more?.length) return blocks ?? more;
    blocks = [...(blocks ?? []), ...more];
  }
}

/** What is refused stays in memory, and can be read all the same. */
export async function writeBlocks(key: TableKey, blocks: string[]): Promise<void> {
  try {
    // The first goes last, so that a table is there whole or not at all.
    for (let at = blocks.length - (blocks.length % BLOCKS_A_RECORD); at >= 0; at -= BLOCKS_A_RECORD)
      await transact('readwrite', (tables) => tables.put(blocks.slice(at, at + BLOCKS_A_RECORD), keyAt(key, at)));
    refused.delete(JSON.stringify(key));
  } catch {
    refused.set(JSON.stringify(key), blocks);
  }
}

export async function retryBlocks(): Promise<void> {
  for (const [key, blocks] of [...refused]) await writeBlocks(JSON.parse(key), blocks);
}

/** Deletes a table, and with it the old orphans. A failure only wastes room. */
export function deleteBlocks(key: TableKey, isNamed: (key: TableKey) => boolean): void {
  refused.delete(JSON.stringify(key));
  transact('readwrite', (tables) => {
    const all = tables.getAllKeys();
    all.onsuccess = () => {
      for (const other of all.result as TableKey[]) {
        if (other[1] < Date.now() - ORPHAN_KEPT_MS && !isNamed([other[0], other[1]])) tables.delete(other);
      }
    };
    return tables.delete(IDBKeyRange.bound(key, keyAt(key, Infinity)));
  }).catch(() => undefined);
}
