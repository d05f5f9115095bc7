#include "tests/support/platform.h"

#include <gtest/gtest.h>
#include <windows.h>

#include <sddl.h>

namespace scoutmaster {
namespace {

void allowEveryone(const std::filesystem::path &folder, const std::wstring &rights)
{
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ASSERT_TRUE(ConvertStringSecurityDescriptorToSecurityDescriptorW((L"D:(A;;" + rights + L";;;WD)").c_str(),
                                                                     SDDL_REVISION_1, &descriptor, nullptr));
    EXPECT_TRUE(SetFileSecurityW(folder.c_str(), DACL_SECURITY_INFORMATION, descriptor));
    for (const auto &file : std::filesystem::directory_iterator(folder))
        EXPECT_TRUE(SetFileSecurityW(file.path().c_str(), DACL_SECURITY_INFORMATION, descriptor));
    LocalFree(descriptor);
}

} // namespace

bool onWindows()
{
    return true;
}

Mishap readOnly(const std::filesystem::path &folder)
{
    allowEveryone(folder, L"FRFX");
    return Mishap([folder] { allowEveryone(folder, L"FA"); });
}

Mishap heldOpen(const std::filesystem::path &file)
{
    const HANDLE held = CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    EXPECT_NE(held, INVALID_HANDLE_VALUE);
    return Mishap([held] { CloseHandle(held); });
}

Mishap fullDisk(std::size_t)
{
    throw std::logic_error(noFullDisk);
}

std::vector<std::filesystem::path> filesOpenIn(std::int64_t)
{
    throw std::logic_error(noWatchedKills);
}

int exitCodeOfAKill()
{
    throw std::logic_error(noWatchedKills);
}

} // namespace scoutmaster
