set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
lastmove_require(benchmark google/benchmark v1.8.3 1.7)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lastmove-benchmarks ${sources})
target_compile_definitions(lastmove-benchmarks PRIVATE LASTMOVE_BIN="${PROJECT_BINARY_DIR}/bin"
  LASTMOVE_BENCHMARKS="$<TARGET_FILE:lastmove-benchmarks>")
target_link_libraries(lastmove-benchmarks PRIVATE lastmove_strict benchmark::benchmark)
add_dependencies(lastmove-benchmarks examples)
