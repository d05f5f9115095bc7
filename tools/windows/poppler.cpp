// The tests read PDFs with Poppler's programs. Under Wine this stands for the one whose name it has, and runs Linux's.
#include <filesystem>
#include <string>
#include <vector>
#include <windows.h>

template <class Function>
Function *fromWine(const char *library, const char *name)
{
    return reinterpret_cast<Function *>(GetProcAddress(GetModuleHandleA(library), name));
}

int wmain(int argc, wchar_t **argv)
{
    const auto linuxPath = fromWine<char *(const wchar_t *)>("kernel32", "wine_get_unix_file_name");
    std::vector<std::string> words{std::filesystem::path(argv[0]).stem().string()};
    for (int i = 1; i < argc; ++i) {
        const std::filesystem::path word(argv[i]);
        words.push_back(word.is_absolute() ? linuxPath(word.c_str()) : word.string());
    }
    std::vector<char *> arguments;
    for (std::string &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    return fromWine<int(char **, int wait)>("ntdll", "__wine_unix_spawnvp")(arguments.data(), 1);
}
