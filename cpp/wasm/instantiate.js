// Emscripten's own hook for a ready-compiled module works only asynchronously, so its loader is replaced instead.
findWasmBinary = () => '';
// biome-ignore lint/complexity/useLiteralKeys: Closure Compiler renames properties that are not quoted.
instantiateSync = (_file, imports) => [new WebAssembly.Instance(Module['compiled'], imports)];
