// Injected into the package's element in place of these globals, which Lit and the classes use as they load. On a
// server the import then succeeds and registers nothing.

export const HTMLElement = globalThis.HTMLElement ?? class {};
export const document = globalThis.document ?? { createTreeWalker() {} };
