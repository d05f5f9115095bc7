// All that the tests and benchmarks ask of the operating system without Qt or the standard library.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

namespace scoutmaster {

/// A mishap that lasts as long as this does.
class [[nodiscard]] Mishap
{
public:
    explicit Mishap(std::function<void()> mend) : m_mend(std::move(mend)) {}
    Mishap(const Mishap &) = delete;
    Mishap &operator=(const Mishap &) = delete;
    ~Mishap() { m_mend(); }

private:
    std::function<void()> m_mend;
};

bool onWindows();
// Why a test is skipped there.
constexpr auto noFullDisk = "Windows has no limit on the size of a program's files, to stand for a full disk.";
constexpr auto noWatchedKills = "The player is put into the window with LD_PRELOAD, and watched through /proc.";
constexpr auto noLinks = "On Windows only an administrator can make a symbolic link.";
constexpr auto noQtPrintDialog = "The dialog for printing is Windows' own, and has no widgets to click.";

inline std::vector<const char *> pictureFormats()
{
    return onWindows() ? std::vector<const char *>{"png", "jpeg"} : std::vector{"png", "jpeg", "tiff", "webp"};
}

/// No file can grow past this size, here or in a program that is started meanwhile.
Mishap fullDisk(std::size_t bytes);
/// With the files in it.
Mishap readOnly(const std::filesystem::path &folder);
/// As a spreadsheet or a viewer holds what it shows.
Mishap heldOpen(const std::filesystem::path &file);

std::vector<std::filesystem::path> filesOpenIn(std::int64_t process);
/// The exit code that QProcess gives for a program that it has killed.
int exitCodeOfAKill();

std::size_t heapBytes();

} // namespace scoutmaster
