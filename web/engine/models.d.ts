// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPF64: any;
}
interface WasmModule {
  _line_at(_0: number, _1: number, _2: number, _3: number, _4: number): number;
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

export type ModelFit = {
  solution: Solution,
  coefficients: number[]
};

export type BinarySums = {
  w: string,
  x: string,
  y: string,
  xx: string,
  xy: string,
  yy: string
};

export type Tally = {
  n: number,
  skipped: number,
  sums: BinarySums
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

export type FormulaName = {
  start: number,
  end: number,
  known: number
};

export type Formula = {
  nodes: FormulaNode[],
  names: FormulaName[]
};

export type FormulaNode = {
  op: Op,
  left: number,
  right: number,
  start: number,
  end: number,
  value: number
};

export interface OpValue<T extends number> {
  value: T;
}
export type Op = OpValue<0>|OpValue<1>|OpValue<2>|OpValue<3>|OpValue<4>|OpValue<5>|OpValue<6>|OpValue<7>|OpValue<8>|OpValue<9>|OpValue<10>|OpValue<11>|OpValue<12>|OpValue<13>|OpValue<14>|OpValue<15>|OpValue<16>|OpValue<17>|OpValue<18>|OpValue<19>|OpValue<20>|OpValue<21>|OpValue<22>|OpValue<23>|OpValue<24>|OpValue<25>|OpValue<26>;

export type FormulaError = {
  fault: Fault,
  start: number,
  end: number
};

export type Parsed = {
  formula: Formula,
  error: FormulaError
};

export interface FaultValue<T extends number> {
  value: T;
}
export type Fault = FaultValue<0>|FaultValue<1>|FaultValue<2>|FaultValue<3>|FaultValue<4>|FaultValue<5>|FaultValue<6>|FaultValue<7>|FaultValue<8>|FaultValue<9>|FaultValue<10>|FaultValue<11>|FaultValue<12>|FaultValue<13>|FaultValue<14>|FaultValue<15>|FaultValue<16>;

export type Input = {
  value: number,
  u: number,
  df: number,
  limit: number,
  readings: number[],
  term: number,
  exponential: boolean
};

export type Part = {
  u: number,
  df: number,
  share: number
};

export type Contribution = {
  value: number,
  u: number,
  sensitivity: number,
  share: number,
  scatter: Part,
  limit: Part
};

export type Propagated = {
  value: number,
  u: number,
  relative: number,
  df: number,
  k: number,
  expanded: number,
  difference: number,
  deviations: number,
  inputs: Contribution[],
  fit: Contribution
};

export interface FormValue<T extends number> {
  value: T;
}
export type Form = FormValue<0>|FormValue<1>|FormValue<2>;

export type ModelSymbol = {
  value: number,
  term: number
};

export type Model = {
  formula: Formula,
  symbols: ModelSymbol[],
  variable: number,
  form: Form
};

export type FormulaFit = {
  model: Model,
  solution: Solution
};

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
  openModel(_0: Solution): number;
  fitPolynomial(_0: Shape, _1: number, _2: Options): ModelFit;
  fitMultiple(_0: Shape, _1: Options): ModelFit;
  isSum(_0: EmbindString): boolean;
  isPossible(_0: Tally): boolean;
  tallyRows(_0: Tally, _1: Shape, _2: Options, _3: boolean): Tally;
  mergeTallies(_0: Tally, _1: Tally): Tally;
  fitTally(_0: Tally, _1: boolean): void;
  sumDecimals(_0: EmbindString): Sums;
  derive(_0: Sums, _1: boolean, _2: EmbindString): Tabulated;
  evaluateFormula(_0: Formula, _1: number, _2: boolean): void;
  Op: {number: OpValue<0>, pi: OpValue<1>, symbol: OpValue<2>, add: OpValue<3>, subtract: OpValue<4>, multiply: OpValue<5>, juxtapose: OpValue<6>, divide: OpValue<7>, power: OpValue<8>, negate: OpValue<9>, degrees: OpValue<10>, abs: OpValue<11>, sqrt: OpValue<12>, cbrt: OpValue<13>, exp: OpValue<14>, ln: OpValue<15>, lg: OpValue<16>, log2: OpValue<17>, sin: OpValue<18>, cos: OpValue<19>, tan: OpValue<20>, asin: OpValue<21>, acos: OpValue<22>, atan: OpValue<23>, sinh: OpValue<24>, cosh: OpValue<25>, tanh: OpValue<26>};
  parseFormula(_0: number[], _1: number[]): Parsed;
  Fault: {none: FaultValue<0>, tooLong: FaultValue<1>, tooDeep: FaultValue<2>, badCharacter: FaultValue<3>, badNumber: FaultValue<4>, missingOperand: FaultValue<5>, missingOperator: FaultValue<6>, unclosed: FaultValue<7>, unopened: FaultValue<8>, unknownFunction: FaultValue<9>, ambiguousDivision: FaultValue<10>, ambiguousPower: FaultValue<11>, ambiguousArgument: FaultValue<12>, ambiguousInverse: FaultValue<13>, ambiguousLog: FaultValue<14>, ambiguousE: FaultValue<15>, ambiguousNames: FaultValue<16>};
  propagate(_0: Formula, _1: Input[], _2: number, _3: boolean, _4: number, _5: number, _6: Shape): Propagated;
  Form: {polynomial: FormValue<0>, linear: FormValue<1>, nonlinear: FormValue<2>};
  fitFormula(_0: Shape, _1: Model, _2: Options): FormulaFit;
  attachModel(_0: number, _1: Model): void;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export function create(hooks: object): MainModule;
export const binary: string;
export interface Fraction { readonly numerator: bigint; readonly denominator: bigint; readonly value: number; toJSON(): string }
