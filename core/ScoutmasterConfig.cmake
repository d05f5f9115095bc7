include(CMakeFindDependencyMacro)
find_dependency(tomlplusplus)
find_dependency(nlohmann_json)
include("${CMAKE_CURRENT_LIST_DIR}/ScoutmasterTargets.cmake")
