lastmove_require(CLI11 CLIUtils/CLI11 v2.4.2 2.1)
lastmove_require(nlohmann_json nlohmann/json v3.11.3 3.9)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_custom_target(examples)

# The programs look for their data in ../share/lastmove.
file(GLOB shipped_data RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/data data/*.txt data/*.LICENSE)
foreach(name IN LISTS shipped_data)
  configure_file(data/${name} ${PROJECT_BINARY_DIR}/share/lastmove/${name} COPYONLY)
endforeach()

file(GLOB common_sources CONFIGURE_DEPENDS common/*.cpp)
add_library(lastmove_app STATIC ${common_sources})
target_include_directories(lastmove_app PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(lastmove_app PRIVATE LASTMOVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lastmove_app PUBLIC lastmove_strict nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)

function(lastmove_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE lastmove_app)
  add_dependencies(examples ${name})
endfunction()

lastmove_program(ghost ghost)
lastmove_program(multiply multiply)
lastmove_program(lastmove-bundle bundle)
lastmove_program(wordbattle wordbattle)
lastmove_program(wordbattle-train wordbattle-train)
lastmove_program(connect4 connect4)
lastmove_program(graphgame graphgame)
lastmove_program(pursuit pursuit)
lastmove_program(heaps heaps)
lastmove_program(cgt cgt)

# The bundler looks for the headers in ../include.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include SYMBOLIC)
endif()
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.hpp contest/*.hpp)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/bundles)

file(GLOB contest_sources CONFIGURE_DEPENDS contest/*.cpp)
foreach(source IN LISTS contest_sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE lastmove_strict)
  add_dependencies(examples ${name})

  set(bundle ${PROJECT_BINARY_DIR}/bundles/${name}.cpp)
  add_custom_command(OUTPUT ${bundle} COMMAND lastmove-bundle ${source} --output ${bundle}
    DEPENDS lastmove-bundle ${source} ${headers} VERBATIM)
  list(APPEND bundles ${bundle})
endforeach()
add_custom_target(bundles ALL DEPENDS ${bundles})
