// IndexedDB, for the blocks of tables that are too big for local storage.

/** A slot's name, and when the table was written. */
export type TableKey = [slot: string, time: number];

const STORE = 'tables';
/** Another tab may still show an older table of the same slot, so those are swept only after a month. */
const KEPT_MS = 30 * 86_400_000;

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

export const readBlocks = (key: TableKey): Promise<string[] | undefined> =>
  transact('readonly', (tables) => tables.get(key));

export const writeBlocks = (key: TableKey, blocks: string[]): Promise<unknown> =>
  transact('readwrite', (tables) => tables.put(blocks, key));

/** Deletes a table and, if it was `replaced`, those that its slot abandoned long before. A failure only wastes room. */
export function forgetBlocks([slot, time]: TableKey, replaced: boolean): void {
  transact('readwrite', (tables) => {
    if (replaced) tables.delete(IDBKeyRange.bound([slot, 0], [slot, time - KEPT_MS]));
    return tables.delete([slot, time]);
  }).catch(() => undefined);
}
