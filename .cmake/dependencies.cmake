# Each dependency is taken from the system if it is installed, and else downloaded at a pinned release.
include(FetchContent)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # lets a plain variable set a dependency's option

macro(lastmove_require name repository tag)
  FetchContent_Declare(${name}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
    SYSTEM FIND_PACKAGE_ARGS ${ARGN})
  FetchContent_MakeAvailable(${name})
endmacro()
