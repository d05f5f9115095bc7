# The window and the command line are two small programs, and all else is in one library that they share.
enable_language(RC)
configure_file("${CMAKE_CURRENT_LIST_DIR}/program.rc.in" program.rc @ONLY)

add_library(scoutmaster_program SHARED program.cpp)
target_link_libraries(scoutmaster_program PRIVATE scoutmaster_app)
set_target_properties(scoutmaster_program PROPERTIES PREFIX "" OUTPUT_NAME scoutmaster)
target_link_options(scoutmaster_program PRIVATE LINKER:--exclude-libs,ALL)

function(add_program name front)
    add_executable(${name} ${ARGN} main.cpp "${CMAKE_CURRENT_BINARY_DIR}/program.rc")
    target_compile_definitions(${name} PRIVATE FRONT=${front})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE scoutmaster_program)
endfunction()
add_program(scoutmaster Window WIN32)
add_program(scoutmaster-cli CommandLine)
