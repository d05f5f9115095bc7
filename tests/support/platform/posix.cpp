#include "tests/support/platform.h"

#include <csignal>
#include <fstream>
#include <gtest/gtest.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

namespace scoutmaster {

bool onWindows()
{
    return false;
}

Mishap fullDisk(std::size_t bytes)
{
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{bytes, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    EXPECT_EQ(setrlimit(RLIMIT_FSIZE, &tight), 0);
    return Mishap([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

Mishap readOnly(const std::filesystem::path &folder)
{
    using enum std::filesystem::perms;
    const auto changeFiles = [folder](std::filesystem::perm_options how) {
        for (const auto &file : std::filesystem::directory_iterator(folder))
            std::filesystem::permissions(file, owner_write, how);
    };
    changeFiles(std::filesystem::perm_options::remove);
    std::filesystem::permissions(folder, owner_read | owner_exec | others_read | others_exec);
    // Permissions do not bind root, so while this lasts root is nobody.
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    EXPECT_EQ(seteuid(user == 0 ? nobody : user), 0);
    return Mishap([folder, user, changeFiles] {
        EXPECT_EQ(seteuid(user), 0);
        std::filesystem::permissions(folder, owner_all);
        changeFiles(std::filesystem::perm_options::add);
    });
}

Mishap heldOpen(const std::filesystem::path &file)
{
    return Mishap([held = std::make_shared<std::ifstream>(file)] { held->close(); });
}

std::vector<std::filesystem::path> filesOpenIn(std::int64_t process)
{
    std::vector<std::filesystem::path> files;
    std::error_code ignored;
    for (const auto &open : std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/fd", ignored))
        files.push_back(std::filesystem::read_symlink(open, ignored));
    return files;
}

int exitCodeOfAKill()
{
    return SIGKILL;
}

std::size_t heapBytes()
{
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace scoutmaster
