# Writes the TOML files in FILES into the source file OUTPUT, so that core needs no file system.
set(entries "")
foreach(path IN LISTS FILES)
    file(READ "${path}" text)
    get_filename_component(name "${path}" NAME_WE)
    get_filename_component(folder "${path}" DIRECTORY)
    get_filename_component(folder "${folder}" NAME)
    string(APPEND entries "    {\"${folder}\", \"${name}\", R\"bundled(${text})bundled\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/storage/bundled.h\"
std::span<const scoutmaster::BundledFile> scoutmaster::bundledFiles()
{
    static constexpr BundledFile files[] = {
${entries}    };
    return files;
}
")
