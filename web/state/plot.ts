export type Range = readonly [low: number, high: number];
export interface Viewport {
  readonly x: Range;
  readonly y: Range;
}

/** Decimals, so that the working on it is exact. */
export interface MyLine {
  readonly intercept: string;
  readonly slope: string;
}

/** How a plot is being looked at. `selected` and `pointed` are rows of its data. */
export interface PlotState {
  /** Null fits the axes to the data. */
  readonly viewport: Viewport | null;
  readonly selected: number | null;
  readonly pointed: number | null;
}

export const INITIAL_PLOT: PlotState = { viewport: null, selected: null, pointed: null };
