// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPF64: any;
}
interface WasmModule {
  _line_at(_0: number, _1: number, _2: number, _3: number, _4: number): number;
  _fit_line(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number): void;
}

export interface TransformValue<T extends number> {
  value: T;
}
export type Transform = TransformValue<0>|TransformValue<1>|TransformValue<2>|TransformValue<3>|TransformValue<4>|TransformValue<5>|TransformValue<6>;

export type Options = {
  throughOrigin: boolean,
  skipMissing: boolean,
  knownSigma: boolean,
  xTransform: Transform,
  yTransform: Transform
};

export type Shape = {
  length: number,
  predictors: number,
  weighted: boolean
};

export interface QuantityValue<T extends number> {
  value: T;
}
export type Quantity = QuantityValue<0>|QuantityValue<1>|QuantityValue<2>|QuantityValue<3>|QuantityValue<4>;

export type Coefficient = {
  estimate: number,
  standardError: number,
  t: number,
  p: number,
  low: number,
  high: number
};

export type Summary = {
  coefficients: Coefficient[],
  sigma: number,
  df: number,
  f: number,
  adjustedRSquared: number,
  ssr: number,
  sst: number,
  chiSquared: number,
  reducedChiSquared: number
};

export interface MappingValue<T extends number> {
  value: T;
}
export type Mapping = MappingValue<0>|MappingValue<1>|MappingValue<2>|MappingValue<3>;

interface EmbindModule {
  Transform: {none: TransformValue<0>, square: TransformValue<1>, root: TransformValue<2>, reciprocal: TransformValue<3>, log: TransformValue<4>, negativeLog: TransformValue<5>, negativeSquare: TransformValue<6>};
  bufferIndex(): number;
  openLine(_0: Options): number;
  close(_0: number): void;
  Quantity: {prediction: QuantityValue<0>, residual: QuantityValue<1>, linearResidual: QuantityValue<2>, influence: QuantityValue<3>, interval: QuantityValue<4>};
  evaluate(_0: number, _1: Quantity, _2: number, _3: number, _4: number): void;
  summarise(_0: number, _1: number): Summary;
  factorsAbout(_0: number, _1: number): number[];
  solve(_0: number, _1: number[], _2: number, _3: number, _4: number, _5: number, _6: number): number[];
  Mapping: {apply: MappingValue<0>, invert: MappingValue<1>, propagate: MappingValue<2>, weight: MappingValue<3>};
  mapValues(_0: Mapping, _1: Transform, _2: number): void;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export function create(hooks: object): MainModule;
export const binary: string;
export interface Fraction { readonly numerator: bigint; readonly denominator: bigint; readonly value: number; toJSON(): string }
