find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

set(unpacked "${CMAKE_CURRENT_BINARY_DIR}/frozen")
foreach(format format-1 format-2 format-3)
    file(ARCHIVE_EXTRACT INPUT "${CMAKE_CURRENT_SOURCE_DIR}/frozen/${format}/every-question.tar.xz" DESTINATION "${unpacked}/${format}")
endforeach()
add_compile_definitions(TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" UNPACKED_SAVES="${unpacked}")

get_property(floors GLOBAL PROPERTY SCOUTMASTER_FLOORS)

add_library(scoutmaster_test_support STATIC support/platform/$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp)
scoutmaster_unit(scoutmaster_test_support support support)
target_link_libraries(scoutmaster_test_support PUBLIC scoutmaster_imports GTest::gmock nlohmann_json::nlohmann_json)

add_executable(scoutmaster_core_tests)
scoutmaster_unit(scoutmaster_core_tests rules core/map core/contact core/battle core/encounter core/campaign)
scoutmaster_unit(scoutmaster_core_tests games core/session core/storage core/procedures core/country core/forecast)
scoutmaster_unit(scoutmaster_core_tests post core/post)
scoutmaster_unit(scoutmaster_core_tests atlas core/atlas)
target_sources(scoutmaster_core_tests PRIVATE fuzz/exercises.cpp fuzz/zipped.cpp fuzz/posting.cpp)
set_source_files_properties(fuzz/posting.cpp PROPERTIES UNITY_GROUP post)
set_source_files_properties(fuzz/exercises.cpp fuzz/zipped.cpp PROPERTIES UNITY_GROUP games)
target_compile_definitions(scoutmaster_core_tests PRIVATE FLOORS="${floors}")
target_link_libraries(scoutmaster_core_tests PRIVATE scoutmaster_test_support GTest::gtest_main)

set(outside "${CMAKE_CURRENT_BINARY_DIR}/outside")
set(program outside)
if(CMAKE_CROSSCOMPILING)
    file(REAL_PATH "${CMAKE_TOOLCHAIN_FILE}" toolchain BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set(cross "-DCMAKE_TOOLCHAIN_FILE=${toolchain}" "-DCMAKE_FIND_ROOT_PATH=${outside}/prefix")
    set(program ${CMAKE_CROSSCOMPILING_EMULATOR} outside${CMAKE_EXECUTABLE_SUFFIX})
endif()
add_test(NAME Offer.TheCoreInstalls
         COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --component development --prefix "${outside}/prefix")
add_test(NAME Offer.AProgramThatFollowsThePageRuns
         COMMAND "${CMAKE_CTEST_COMMAND}" --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/outside" "${outside}/build"
                 --build-generator "${CMAKE_GENERATOR}" --build-options "-DCMAKE_PREFIX_PATH=${outside}/prefix" ${cross}
                 --test-command ${program})
set_tests_properties(Offer.TheCoreInstalls PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(Offer.AProgramThatFollowsThePageRuns PROPERTIES FIXTURES_REQUIRED installed)

add_executable(scoutmaster_freezer)
scoutmaster_unit(scoutmaster_freezer freezer freezer)
target_link_libraries(scoutmaster_freezer PRIVATE scoutmaster_ui)

add_library(scoutmaster_player MODULE kills/player.cpp)
target_link_libraries(scoutmaster_player PRIVATE Qt6::Widgets)

# They run the program, but do not depend on it, or this long unit would be compiled last and alone.
add_executable(scoutmaster_window_tests)
scoutmaster_unit(scoutmaster_window_tests window ui app)
target_link_libraries(scoutmaster_window_tests PRIVATE scoutmaster_test_support scoutmaster_app Qt6::Test)
target_compile_definitions(scoutmaster_window_tests PRIVATE PROGRAM="$<TARGET_FILE:scoutmaster-cli>" PLAYER="$<TARGET_FILE:scoutmaster_player>")

# The tests' own code needs no optimising.
foreach(target scoutmaster_core_tests scoutmaster_window_tests scoutmaster_freezer scoutmaster_player)
    target_compile_options(${target} PRIVATE -O0)
endforeach()
# The linker keeps the first copy of each inline function that it meets, so the core's optimised ones go first.
target_link_options(scoutmaster_core_tests PRIVATE LINKER:--whole-archive $<TARGET_FILE:scoutmaster_core> LINKER:--no-whole-archive)
foreach(tests scoutmaster_core_tests scoutmaster_window_tests)
    gtest_discover_tests(${tests} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endforeach()

# They measure memory as Linux does.
if(WIN32)
    return()
endif()
find_package(benchmark REQUIRED)
add_executable(scoutmaster_benchmarks)
scoutmaster_unit(scoutmaster_benchmarks benchmarks benchmarks)
target_link_libraries(scoutmaster_benchmarks PRIVATE scoutmaster_test_support scoutmaster_app benchmark::benchmark)
