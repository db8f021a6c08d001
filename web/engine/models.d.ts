// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPF64: any;
}
interface WasmModule {
}

type EmbindString = string;
export interface TransformValue<T extends number> {
  value: T;
}
export type Transform = TransformValue<0>|TransformValue<1>|TransformValue<2>|TransformValue<3>|TransformValue<4>;

export interface QuantityValue<T extends number> {
  value: T;
}
export type Quantity = QuantityValue<0>|QuantityValue<1>|QuantityValue<2>|QuantityValue<3>|QuantityValue<4>;

export type Covariance = {
  directions: string[]
};

export type BinarySums = {
  w: string,
  x: string,
  y: string,
  xx: string,
  xy: string,
  yy: string
};

export type Sums = {
  w: Fraction,
  x: Fraction,
  y: Fraction,
  xx: Fraction,
  xy: Fraction,
  yy: Fraction
};

export type BestLine = {
  slope: Fraction,
  intercept: Fraction,
  rss: Fraction,
  ssr: Fraction,
  sst: Fraction,
  sumResiduals: Fraction,
  sumXResiduals: Fraction,
  rSquared: Fraction | undefined
};

export type Derivation = {
  sums: Sums,
  means: Sums,
  sxx: Fraction,
  sxy: Fraction,
  syy: Fraction,
  line: BestLine | undefined
};

export type TableRow = {
  x: Fraction,
  y: Fraction,
  w: Fraction,
  xx: Fraction,
  xy: Fraction,
  yy: Fraction,
  dx: Fraction,
  dy: Fraction,
  dxx: Fraction,
  dxy: Fraction,
  dyy: Fraction,
  fitted: Fraction,
  residual: Fraction,
  squared: Fraction
};

export type Tabulated = {
  fit: Derivation,
  rows: TableRow[]
};

export type Options = {
  throughOrigin: boolean,
  skipMissing: boolean,
  xTransform: Transform,
  yTransform: Transform
};

export type Shape = {
  length: number,
  predictors: number,
  weighted: boolean
};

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
  sst: number
};

export type Solution = {
  options: Options,
  n: number,
  skipped: number,
  rootRss: number,
  rootSsr: number,
  rss: number,
  rSquared: number,
  model: string,
  covariance: Covariance
};

export type ModelFit = {
  solution: Solution,
  coefficients: number[]
};

export type Tally = {
  n: number,
  skipped: number,
  sums: BinarySums
};

interface EmbindModule {
  Transform: {none: TransformValue<0>, square: TransformValue<1>, root: TransformValue<2>, reciprocal: TransformValue<3>, log: TransformValue<4>};
  Quantity: {prediction: QuantityValue<0>, residual: QuantityValue<1>, linearResidual: QuantityValue<2>, influence: QuantityValue<3>, interval: QuantityValue<4>};
  bufferIndex(): number;
  openLine(_0: Options): number;
  close(_0: number): void;
  evaluate(_0: number, _1: Quantity, _2: number, _3: number, _4: number): void;
  summarise(_0: number, _1: number): Summary;
  openModel(_0: Solution): number;
  fitPolynomial(_0: Shape, _1: number, _2: Options): ModelFit;
  fitMultiple(_0: Shape, _1: Options): ModelFit;
  isPossible(_0: Tally): boolean;
  tallyRows(_0: Tally, _1: Shape, _2: Options, _3: boolean): Tally;
  mergeTallies(_0: Tally, _1: Tally): Tally;
  fitTally(_0: Tally, _1: boolean): void;
  isSum(_0: EmbindString): boolean;
  sumDecimals(_0: EmbindString): Sums;
  derive(_0: Sums, _1: boolean, _2: EmbindString): Tabulated;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export function create(hooks: object): MainModule;
export const binary: string;
export interface Fraction { readonly numerator: bigint; readonly denominator: bigint; readonly value: number; toJSON(): string }
