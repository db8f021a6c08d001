import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const folder = new URL('../../shared/data/', import.meta.url);

/** The reference data sit beside the checkout. Tests that need them are skipped where they are absent. */
export const hasSharedData = existsSync(folder);
export const sharedPath = (name) => fileURLToPath(new URL(name, folder));
