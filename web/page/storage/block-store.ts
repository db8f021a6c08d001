// IndexedDB, for the blocks of tables that are too big for local storage.

/** A lesson's name, and when the table was written. */
export type TableKey = [lesson: string, time: number];

const STORE = 'tables';
/** A table that no entry names may be one that another tab has only just written, or could not yet name. */
const ORPHAN_KEPT_MS = 30 * 86_400_000;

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
  return refused.get(JSON.stringify(key)) ?? transact('readonly', (tables) => tables.get(key));
}

/** What is refused stays in memory, and can be read all the same. */
export async function writeBlocks(key: TableKey, blocks: string[]): Promise<void> {
  try {
    await transact('readwrite', (tables) => tables.put(blocks, key));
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
        if (other[1] < Date.now() - ORPHAN_KEPT_MS && !isNamed(other)) tables.delete(other);
      }
    };
    return tables.delete(key);
  }).catch(() => undefined);
}
