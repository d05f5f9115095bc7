# The programs of a build with SCOUTMASTER_SANITIZE, which needs no Qt.
find_package(nlohmann_json REQUIRED)
add_compile_definitions(TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")

if(SCOUTMASTER_SANITIZE STREQUAL "fuzz")
    add_executable(scoutmaster_fuzzer fuzzer.cpp exercises.cpp posting.cpp zipped.cpp)
    set_target_properties(scoutmaster_fuzzer PROPERTIES UNITY_BUILD OFF)
    # What guides the fuzzer should be the product's branches, and not its own.
    set_source_files_properties(fuzzer.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
    target_link_libraries(scoutmaster_fuzzer PRIVATE scoutmaster_imports nlohmann_json::nlohmann_json)
    target_link_options(scoutmaster_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    find_package(GTest REQUIRED)
    add_executable(scoutmaster_race_tests)
    scoutmaster_unit(scoutmaster_race_tests races ../support ../core/forecast)
    target_link_libraries(scoutmaster_race_tests PRIVATE scoutmaster_core GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)
endif()
