import { readyEngines } from '../bridge/engine.js';

/** Compiles the engine ahead and off the main thread. Optional: otherwise the first fit compiles it. */
export const ready = (): Promise<void> => readyEngines();
