// FLOORS has the folders of core, ui and app in the order of their CMakeLists.txt, the lowest first.
#include "core/base/text.h"

#include <filesystem>
#include <fstream>
#include <gmock/gmock.h>
#include <map>

namespace scoutmaster {
namespace {

TEST(Floors, IncludeOnlyThoseBelowThem)
{
    const std::filesystem::path top = std::filesystem::path(TEST_DATA).parent_path().parent_path();
    const std::vector<std::string_view> floors = split(FLOORS, ',');
    const auto floorOf = [&](const std::filesystem::path &file) {
        return std::ranges::find(floors, file.parent_path().generic_string());
    };
    // It lists only names, so any floor may read it.
    const std::filesystem::path contents = "core/contents.h";
    int includes = 0;
    for (const char *part : {"core", "ui"}) {
        for (const auto &entry : std::filesystem::recursive_directory_iterator(top / part)) {
            const std::filesystem::path file = entry.path().lexically_relative(top);
            if ((file.extension() != ".h" && file.extension() != ".cpp") || file == contents)
                continue;
            ASSERT_TRUE(floorOf(file) != floors.end()) << file << " is in no folder that is built";
            std::ifstream source(entry.path());
            for (std::string line; std::getline(source, line);) {
                if (!line.starts_with("#include \"") || split(line, '"').at(1) == contents)
                    continue;
                ++includes;
                EXPECT_TRUE(floorOf(split(line, '"').at(1)) <= floorOf(file)) << file << ": " << line;
            }
        }
    }
    EXPECT_GT(includes, 1000);
}

/// The linker would silently give one the other's destructor.
TEST(Floors, NoTwoTypesShareAName)
{
    const std::filesystem::path top = std::filesystem::path(TEST_DATA).parent_path().parent_path();
    std::map<std::string, std::filesystem::path> homes;
    for (const char *part : {"core", "ui", "app", "tests"}) {
        for (const auto &entry : std::filesystem::recursive_directory_iterator(top / part)) {
            if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp")
                continue;
            std::ifstream source(entry.path());
            bool isPrivate = false;
            for (std::string line; std::getline(source, line);) {
                isPrivate = line == "namespace {" || (isPrivate && line != "} // namespace");
                const bool isEnum = line.starts_with("enum class ");
                if (isPrivate || !(isEnum || line.starts_with("struct ") || line.starts_with("class "))
                    || (line.ends_with(';') && !line.ends_with("};")))
                    continue;
                const auto [home, isNew] = homes.emplace(split(line, ' ').at(isEnum ? 2 : 1), entry.path());
                EXPECT_TRUE(isNew) << home->first << " is in " << home->second << " and " << entry.path();
            }
        }
    }
    EXPECT_GT(homes.size(), 400);
}

} // namespace
} // namespace scoutmaster
