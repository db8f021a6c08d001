# Without __int128, Boost takes 32-bit limbs, whose products WebAssembly has an instruction for.
target_compile_options(lsq PUBLIC -Oz -flto -msimd128 -fno-exceptions -U__SIZEOF_INT128__)
# Forced inlining of big-integer copies would make the module a tenth larger.
target_compile_definitions(lsq PUBLIC NDEBUG BOOST_MP_STANDALONE BOOST_MATH_STANDALONE BOOST_FORCEINLINE=inline)

add_executable(engine derivation_bindings.cpp exchange.cpp fit_bindings.cpp practice_bindings.cpp solution_bindings.cpp)
target_link_libraries(engine PRIVATE lsq embind)
target_link_options(engine PRIVATE
  -Oz -flto -msimd128 -fno-exceptions -Wno-version-check --closure=1 --emit-tsd=engine.d.ts
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sWASM_ASYNC_COMPILATION=0
  --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/instantiate.js -sINCOMING_MODULE_JS_API=[] -sEXPORTED_RUNTIME_METHODS=HEAPF64
  # No `new Function`, which a strict content security policy forbids.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB
  # A line fit keeps 48 KB on the stack, and a caller's accessor may itself fit.
  -sSTACK_SIZE=512KB)
