# Each dependency is taken from the system if it is installed, and else downloaded at a pinned release.
include(FetchContent)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # lets a plain variable set a dependency's option

macro(lastmove_require name repository tag)
  FetchContent_Declare(${name}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
    SYSTEM FIND_PACKAGE_ARGS ${ARGN})
  FetchContent_MakeAvailable(${name})
endmacro()

# zlib's own CMakeLists.txt would add its examples and install rules, so only the sources that unpack are built.
macro(lastmove_require_zlib)
  FetchContent_Declare(ZLIB
    GIT_REPOSITORY https://github.com/madler/zlib.git GIT_TAG v1.3.1 GIT_SHALLOW ON
    SOURCE_SUBDIR none FIND_PACKAGE_ARGS)
  FetchContent_MakeAvailable(ZLIB)
  if(NOT TARGET ZLIB::ZLIB)
    enable_language(C)
    set(zlib_sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
    list(TRANSFORM zlib_sources PREPEND ${zlib_SOURCE_DIR}/)
    add_library(lastmove_zlib STATIC ${zlib_sources})
    target_include_directories(lastmove_zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
    add_library(ZLIB::ZLIB ALIAS lastmove_zlib)
  endif()
endmacro()
