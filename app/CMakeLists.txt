add_library(scoutmaster_app STATIC)
scoutmaster_sources(scoutmaster_app files commands)
target_link_libraries(scoutmaster_app PUBLIC scoutmaster_ui)

add_executable(scoutmaster main.cpp)
target_link_libraries(scoutmaster PRIVATE scoutmaster_app)
include(packaging.cmake)
