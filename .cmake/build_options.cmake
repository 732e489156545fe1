# Flags for this project's own programs, tests and benchmarks. None of them reaches a user of the headers.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # a static library need not wait for those that it links

# lastmove_optimise(LEVEL FILE...): a lower level, for files that take far longer to optimise than to run.
function(lastmove_optimise level)
  if(level STREQUAL "-O0")
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -O0)
  else()
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
  endif()
endfunction()

find_package(Threads REQUIRED)
add_library(lastmove_strict INTERFACE)
target_link_libraries(lastmove_strict INTERFACE lastmove::lastmove Threads::Threads)
target_compile_options(lastmove_strict INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${LASTMOVE_WERROR}>:-Werror>
  # g++ 12 warns of overlap in plain std::string concatenation (GCC bug 105329).
  $<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>>:-Wno-restrict>)

if(LASTMOVE_SANITIZE)
  add_compile_options(-fsanitize=${LASTMOVE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(LASTMOVE_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${LASTMOVE_SANITIZE})
endif()
