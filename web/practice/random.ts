import { hashOf } from '../common/hash.js';

/** A whole number from `low` to `high`, both included. */
export type Draw = (low: number, high: number) => number;

/** The text's hash seeds a counter, which MurmurHash3's finaliser mixes. All is in integers, so machines agree. */
export function drawFrom(seed: string): Draw {
  let state = hashOf(seed);
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return low + (((mixed ^ (mixed >>> 16)) >>> 0) % (high - low + 1));
  };
}

export const pick = <T>(draw: Draw, choices: readonly T[]): T => choices[draw(0, choices.length - 1)];
