# The folders are fixed, since the programs find the headers and the word lists relative to themselves.
include(CMakePackageConfigHelpers)
install(DIRECTORY include/ DESTINATION include)
install(FILES LICENSE README.md DESTINATION share/doc/lastmove)
install(DIRECTORY docs DESTINATION share/doc/lastmove)
install(FILES examples/data/README.md DESTINATION share/doc/lastmove/examples/data)

# With no dependency to find, the exported target is the whole package.
install(TARGETS lastmove EXPORT lastmove)
install(EXPORT lastmove NAMESPACE lastmove:: FILE lastmoveConfig.cmake DESTINATION share/cmake/lastmove)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/lastmoveConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/lastmoveConfigVersion.cmake DESTINATION share/cmake/lastmove)
