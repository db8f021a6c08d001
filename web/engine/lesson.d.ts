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

export type Covariance = {
  directions: string[]
};

export type Interval = [ number, number ];

export type Solution = {
  options: Options,
  n: number,
  skipped: number,
  rootRss: number,
  rootSsr: number,
  unit: number,
  rss: number,
  rSquared: number,
  model: string,
  covariance: Covariance,
  range: Interval
};

export type Sums = {
  w: Fraction,
  x: Fraction,
  y: Fraction,
  xx: Fraction,
  xy: Fraction,
  yy: Fraction
};

export type Trial = {
  rss: Fraction,
  byIntercept: Fraction,
  bySlope: Fraction,
  centroidIntercept: Fraction
};

export type MapVector = [ number, number ];

export type SquaresMap = {
  best: MapVector,
  least: number,
  across: MapVector,
  along: MapVector,
  firstEquation: MapVector,
  secondEquation: MapVector,
  flat: boolean
};

export type Noise = {
  x: number,
  y: number,
  squares: number,
  rootRss: number,
  rootSsr: number
};

export type Points = {
  sums: Sums,
  throughOrigin: boolean,
  x: number[],
  y: number[],
  weights: number[]
};

export type Line = {
  x: number,
  y: number,
  slope: number
};

export type Rivals = {
  leastAbsolute: Line,
  xOnY: Line,
  perpendicular: Line
};

export type Draw = {
  seed: number,
  count: number,
  level: number
};

export type SampleLine = {
  line: Line,
  covers: boolean
};

export type Samples = {
  sigma: number,
  standardError: number,
  tFactor: number,
  low: number,
  high: number,
  count: number,
  covered: number,
  sum: number,
  squares: number,
  deviation: number,
  bins: number[],
  lines: SampleLine[],
  latest: number[]
};

export type DescentPlan = {
  x0: Fraction,
  throughOrigin: boolean,
  start: MapVector,
  share: number,
  moves: number
};

export type Descent = {
  limit: number,
  rate: number,
  path: MapVector[],
  gradient: MapVector,
  rss: number
};

interface EmbindModule {
  Transform: {none: TransformValue<0>, square: TransformValue<1>, root: TransformValue<2>, reciprocal: TransformValue<3>, log: TransformValue<4>, negativeLog: TransformValue<5>, negativeSquare: TransformValue<6>};
  bufferIndex(): number;
  openLine(_0: Options): number;
  close(_0: number): void;
  openModel(_0: Solution): number;
  readDecimal(_0: EmbindString): Fraction;
  tryLine(_0: Sums, _1: Fraction, _2: Fraction): Trial;
  mapOfSquares(_0: Sums, _1: Fraction): SquaresMap;
  byTurning(_0: Fraction, _1: Fraction, _2: Fraction): Fraction;
  residualSquares(_0: number, _1: Shape, _2: number): number;
  solveForX(_0: number, _1: number, _2: number, _3: number): number[];
  sumDoubles(_0: Shape, _1: Options, _2: number, _3: number): Sums;
  fitMovedLine(_0: Shape, _1: Options, _2: number, _3: number): void;
  moved(_0: number, _1: number, _2: number): Solution;
  noiseOf(_0: number, _1: Interval, _2: Interval, _3: number): Noise;
  noiseAt(_0: number, _1: Noise, _2: number): number;
  termsOf(_0: number, _1: Noise, _2: number): Fraction[];
  rivals(_0: Points): Rivals;
  correlation(_0: Sums): number;
  noSamples(): Samples;
  drawSamples(_0: Points, _1: Draw, _2: Samples): Samples;
  descend(_0: Sums, _1: DescentPlan): Descent;
  exactly(_0: number, _1: Fraction, _2: Fraction): Fraction | undefined;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export function create(hooks: object): MainModule;
export const binary: string;
export interface Fraction { readonly numerator: bigint; readonly denominator: bigint; readonly value: number; toJSON(): string }
