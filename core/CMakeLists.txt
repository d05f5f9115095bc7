find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(LIBCSV csv REQUIRED)

file(GLOB bundled CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/rules/*.toml")
# In the order of the start page.
foreach(scenario zell west-1643 kerrimans-valley)
    list(APPEND bundled "${PROJECT_SOURCE_DIR}/resources/scenarios/${scenario}.toml")
endforeach()
add_custom_command(
    OUTPUT bundled.cpp
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${bundled}" -DOUTPUT=bundled.cpp -P "${CMAKE_CURRENT_SOURCE_DIR}/storage/bundle.cmake"
    DEPENDS ${bundled} storage/bundle.cmake
    VERBATIM)

add_library(scoutmaster_core STATIC "${CMAKE_CURRENT_BINARY_DIR}/bundled.cpp")
# Each folder may include only those before it.
scoutmaster_sources(scoutmaster_core
    base dice tables umpire map army contact battle commander encounter campaign view opponent session forecast procedures storage country)
target_include_directories(scoutmaster_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(scoutmaster_core PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json "${LIBCSV}")
