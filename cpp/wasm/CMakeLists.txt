# Without __int128, Boost takes 32-bit limbs, whose products WebAssembly has an instruction for.
target_compile_options(lsq PUBLIC -Oz -flto -msimd128 -fno-exceptions -fno-rtti -U__SIZEOF_INT128__
  -include${CMAKE_CURRENT_SOURCE_DIR}/no_throw.hpp)
# Forced inlining of big-integer copies would make a module a tenth larger.
target_compile_definitions(lsq PUBLIC NDEBUG BOOST_MP_STANDALONE BOOST_MATH_STANDALONE BOOST_FORCEINLINE=inline
  EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
# Scalar code is left as it is: V8 builds a vector's constants anew at each use.
foreach(hot bounded_gram bounded_sums departures horner limbs quick_line reader transform)
  set_source_files_properties(../src/${hot}.cpp TARGET_DIRECTORY lsq PROPERTIES COMPILE_OPTIONS "-O3;-fno-slp-vectorize")
endforeach()

# Each file here is a part: a group of calls, compiled once however many modules hold it.
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(TRANSFORM parts REPLACE "[.]cpp$" "")
foreach(part ${parts})
  add_library(${part}_part OBJECT ${part}.cpp)
  target_link_libraries(${part}_part PRIVATE lesson_code)
endforeach()

file(GLOB scripts *.js)

# A module takes from the libraries only what its parts reach.
function(add_module name)
  list(TRANSFORM ARGN APPEND _part)
  add_executable(${name})
  file(APPEND ${CMAKE_CURRENT_BINARY_DIR}/modules.txt "${name}\n")
  set_target_properties(${name} PROPERTIES LINK_DEPENDS "${scripts}")
  target_link_libraries(${name} PRIVATE ${ARGN} lesson_code)
  target_link_options(${name} PRIVATE
    -Oz -flto -msimd128 -fno-exceptions -fno-rtti -Wno-version-check --closure=1 --emit-tsd=${name}.d.ts
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sWASM_ASYNC_COMPILATION=0
    --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/hooks.js -sINCOMING_MODULE_JS_API=[] -sEXPORTED_RUNTIME_METHODS=HEAPF64
    # Of two libraries' functions of one name, the later counts.
    -lembind --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js
    # For __getTypeName in boundary.cpp.
    -Wl,--allow-multiple-definition
    # No `new Function`, which a strict content security policy forbids.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC -sINITIAL_HEAP=1MB
    # A line fit keeps 80 KB on the stack.
    -sSTACK_SIZE=256KB)
endfunction()

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/modules.txt "")
add_module(line boundary host_math opened queries line)
target_link_options(line PRIVATE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/no-strings.js)
add_module(models boundary host_math opened queries solution model tally fractions derivation formula formula_fit)
add_module(lesson boundary host_math opened solution fractions lesson rounding further exam)
# The script and the page hold this one in place of all the others.
list(REMOVE_ITEM parts layout)
add_module(whole ${parts})
# Only the build runs this one, so it is linked the quick way.
add_module(layout ${parts} layout)
target_link_options(layout PRIVATE -O1 -Wl,--lto-O0 --closure=0)

add_subdirectory(unpack)
