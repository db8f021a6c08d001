// biome-ignore-all lint/complexity/useLiteralKeys: Closure Compiler renames properties that are not quoted.

// Emscripten's own hook for a ready-compiled module works only asynchronously, so its loader is replaced instead.
findWasmBinary = () => '';
instantiateSync = (_file, imports) => [Module['instantiate'](imports)];
// Its own abort writes to the console, and rejects a promise that nobody awaits, which would end a Node process.
abort = (reason) => Module['abort'](reason);
