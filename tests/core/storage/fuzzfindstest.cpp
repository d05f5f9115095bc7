#include "tests/fuzz/exercises.h"
#include "tests/support/support.h"

#include <filesystem>

namespace scoutmaster {
namespace {

TEST(FuzzFinds, AreRefusedOrPlayOn)
{
    int tried = 0;
    for (const auto &target : std::filesystem::directory_iterator(TEST_DATA "/fuzz")) {
        const std::string name = target.path().filename().string();
        for (const auto &input : std::filesystem::directory_iterator(target)) {
            EXPECT_NO_THROW(exercise(name, dataFile("fuzz/" + name + '/' + input.path().filename().string()))) << input;
            ++tried;
        }
    }
    EXPECT_GT(tried, 0);
}

} // namespace
} // namespace scoutmaster
