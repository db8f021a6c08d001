export enum LINE { slope = 0, intercept = 1, r = 2, rSquared = 3, rss = 4, n = 5, skipped = 6, meanX = 7, meanY = 8, sxx = 9, sxy = 10, syy = 11, slopeLow = 12, interceptLow = 13, lowX = 21, highX = 22, rootWeight = 15, rootSpread = 16 }
export const LINE_SIZE = 23 as const;
export const BUFFER_SIZE = 16384 as const;
export const CHUNK_ROWS = 2048 as const;
export const MAX_DEGREE = 20 as const;
export const MAX_PREDICTORS = 100 as const;
export const MAX_DERIVED_POINTS = 10000 as const;
export const MAX_FORMULA_LENGTH = 500 as const;
export const MAX_FORMULA_DEPTH = 32 as const;
export const MAX_PARAMETERS = 20 as const;
export const Transform = {"none":{"value":0},"square":{"value":1},"root":{"value":2},"reciprocal":{"value":3},"log":{"value":4},"negativeLog":{"value":5},"negativeSquare":{"value":6}} as const;
export const Op = {"number":{"value":0},"pi":{"value":1},"symbol":{"value":2},"add":{"value":3},"subtract":{"value":4},"multiply":{"value":5},"juxtapose":{"value":6},"divide":{"value":7},"power":{"value":8},"negate":{"value":9},"degrees":{"value":10},"abs":{"value":11},"sqrt":{"value":12},"cbrt":{"value":13},"exp":{"value":14},"ln":{"value":15},"lg":{"value":16},"log2":{"value":17},"sin":{"value":18},"cos":{"value":19},"tan":{"value":20},"asin":{"value":21},"acos":{"value":22},"atan":{"value":23},"sinh":{"value":24},"cosh":{"value":25},"tanh":{"value":26}} as const;
export const Fault = {"none":{"value":0},"tooLong":{"value":1},"tooDeep":{"value":2},"badCharacter":{"value":3},"badNumber":{"value":4},"missingOperand":{"value":5},"missingOperator":{"value":6},"unclosed":{"value":7},"unopened":{"value":8},"unknownFunction":{"value":9},"ambiguousDivision":{"value":10},"ambiguousPower":{"value":11},"ambiguousArgument":{"value":12},"ambiguousInverse":{"value":13},"ambiguousLog":{"value":14},"ambiguousE":{"value":15},"ambiguousNames":{"value":16}} as const;
export const Form = {"polynomial":{"value":0},"linear":{"value":1},"nonlinear":{"value":2}} as const;
export const Mapping = {"apply":{"value":0},"invert":{"value":1},"propagate":{"value":2},"weight":{"value":3}} as const;
export const Quantity = {"prediction":{"value":0},"residual":{"value":1},"linearResidual":{"value":2},"influence":{"value":3},"interval":{"value":4}} as const;
export const Code = {"TOO_FEW_POINTS":{"value":1},"CONSTANT_X":{"value":2},"MISSING_VALUE":{"value":3},"NOT_A_NUMBER":{"value":4},"BAD_WEIGHT":{"value":5},"BAD_ARGUMENT":{"value":6},"OUT_OF_DOMAIN":{"value":7},"OUT_OF_RANGE":{"value":8},"RANK_DEFICIENT":{"value":9},"TOO_LARGE":{"value":10},"UNREADABLE":{"value":11},"AMBIGUOUS":{"value":12},"NOT_CONVERGED":{"value":13}} as const;
