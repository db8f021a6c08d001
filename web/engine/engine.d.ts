// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPF64: any;
}
interface WasmModule {
}

type EmbindString = ArrayBuffer|Uint8Array|Uint8ClampedArray|Int8Array|string;
interface EmbindModule {
  exchangeIndex(): number;
  statusIndex(): number;
  fitLine(_0: number, _1: number): void;
  loadLine(_0: number): void;
  measure(_0: number): void;
  mapValues(_0: number, _1: number, _2: number): void;
  evaluate(_0: number, _1: number, _2: number, _3: number): void;
  summarise(_0: number): number;
  solveForX(_0: number, _1: number, _2: number): number;
  residualSquares(_0: number, _1: number): number;
  sumDecimals(_0: EmbindString): string;
  sumDoubles(_0: number, _1: number): string;
  derive(_0: EmbindString, _1: number, _2: EmbindString): string;
  tryLine(_0: EmbindString, _1: EmbindString, _2: EmbindString): string;
  survey(_0: EmbindString, _1: EmbindString): boolean;
  tallyRows(_0: EmbindString, _1: number, _2: number, _3: boolean): string;
  mergeTallies(_0: EmbindString, _1: EmbindString): string;
  tallyIsPossible(_0: EmbindString): boolean;
  fitTally(_0: EmbindString, _1: number): void;
  outcomes(_0: EmbindString, _1: number, _2: EmbindString): string;
  sumsFrom(_0: EmbindString, _1: number): string;
  fitModel(_0: number, _1: number, _2: number, _3: number): string;
  loadModel(_0: number, _1: EmbindString): void;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): MainModule;
