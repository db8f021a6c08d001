// What host_math.cpp calls. Emscripten writes a text that starts with = as code.
for (const name of 'exp log1p log10 log2 cbrt sin cos tan asin acos atan sinh cosh tanh pow'.split(' ')) {
  addToLibrary({ [`host_${name}`]: `=Math.${name}` });
}

// embind registers these types in every module, and no call takes or gives one.
for (const type of ['bigint', 'memory_view', 'std_wstring']) {
  addToLibrary({ [`_embind_register_${type}`]: () => {}, [`_embind_register_${type}__deps`]: [] });
}
