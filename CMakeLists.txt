cmake_minimum_required(VERSION 3.25)
project(lsq VERSION 0.2.0 LANGUAGES CXX)

option(LSQ_TESTS "Build the tests, which need Catch2" OFF)
option(LSQ_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(LSQ_STRICT "Turn warnings on, and make them errors" OFF)
option(LSQ_ENGINE "Build the WebAssembly modules, with Emscripten" OFF)
option(LSQ_INSTALL "Install the library and its CMake package" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(GNUInstallDirs)
include(cpp/cmake/boost.cmake)
find_path(LSQ_XSIMD_INCLUDE xsimd/xsimd.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS cpp/src/*.cpp)
add_library(lsq STATIC ${sources})
add_library(lsq::lsq ALIAS lsq)
target_compile_features(lsq PUBLIC cxx_std_23)
target_include_directories(lsq PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(lsq SYSTEM PRIVATE ${LSQ_XSIMD_INCLUDE})
target_link_libraries(lsq PUBLIC lsq::boost)
# A fused multiply-add would break the error-free transformations.
target_compile_options(lsq PUBLIC -ffp-contract=off)

if(LSQ_STRICT)
  target_compile_options(lsq PUBLIC $<BUILD_INTERFACE:-Wall -Wextra -Wshadow -Werror>)
endif()

if(LSQ_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(lsq PUBLIC ${sanitizers} -gline-tables-only)
  target_compile_definitions(lsq PUBLIC _GLIBCXX_ASSERTIONS)
  target_link_options(lsq PUBLIC ${sanitizers})
endif()

if(LSQ_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package ${CMAKE_INSTALL_LIBDIR}/cmake/lsq)
  write_basic_package_version_file(lsq-config-version.cmake COMPATIBILITY SameMinorVersion)
  install(TARGETS lsq EXPORT lsq-targets)
  install(DIRECTORY cpp/include/ TYPE INCLUDE)
  install(EXPORT lsq-targets NAMESPACE lsq:: DESTINATION ${package})
  install(FILES cpp/cmake/lsq-config.cmake cpp/cmake/boost.cmake ${PROJECT_BINARY_DIR}/lsq-config-version.cmake
    DESTINATION ${package})
endif()

if(LSQ_ENGINE OR LSQ_TESTS)
  add_subdirectory(cpp/lesson)
endif()

if(LSQ_ENGINE)
  add_subdirectory(cpp/wasm)
endif()

if(LSQ_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
