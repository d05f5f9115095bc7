#include "core/storage/savelines.h"

#include "core/base/text.h"
#include "core/storage/archive.h"
#include "core/storage/ordersfile.h"

namespace scoutmaster {
namespace {

InputError notASave()
{
    return InputError(Phrase("This is not a Scoutmaster save."));
}

InputError cutShort()
{
    return InputError(Phrase("The save is damaged: it is cut short or is no longer valid JSON."));
}

/// Of the object or list that the text begins with, or 0 if it is nested too deeply. The library's own depth callback
/// takes time that grows with the square of a list.
std::size_t lengthOfFirstValue(std::string_view text)
{
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (letter == '\\')
            ++i;
        else if (letter == '"')
            quoted = !quoted;
        else if (!quoted && (letter == '[' || letter == '{') && ++depth > limits::nesting)
            return 0;
        else if (!quoted && (letter == ']' || letter == '}') && --depth == 0)
            return i + 1;
    }
    return text.size();
}

} // namespace

Json parsedJson(std::string_view text)
{
    return lengthOfFirstValue(text) == 0 ? Json(Json::value_t::discarded) : Json::parse(text, nullptr, false);
}

Json parseSave(std::string_view text)
{
    if (text.size() > limits::saveBytes)
        throw InputError(Phrase("The file is larger than the limit of {limit} MB."),
                         {{"limit", static_cast<int>(limits::saveBytes >> 20)}});
    const std::size_t length = lengthOfFirstValue(text);
    Json document = Json::parse(text.substr(0, length), nullptr, false);
    if (looksLikeOrders(text))
        throw InputError(Phrase("These are orders, for the keeper of a game by post to receive. They are not a game."));
    if (document.is_discarded() && length > 0 && text.substr(0, 200).find(programName) != std::string_view::npos)
        throw cutShort();
    if (!document.contains("$program") || document["$program"] != programName)
        throw notASave();
    int format = 0;
    ArchiveReader(document, "")("format", format, {1, limits::number});
    if (format > saveFormat)
        throw NewerFormat(format, saveFormat);

    for (text = trimmed(text.substr(length)); !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text = trimmed(text.substr(line.size()));
        if (Json patch = parsedJson(line); !patch.is_discarded())
            applyPatch(document, std::move(patch), "changes");
        else if (!text.empty())
            throw cutShort();
    }
    return document;
}

void applyPatch(Json &document, Json patch, std::string_view key)
{
    try {
        for (Json &change : patch.get_ref<Json::array_t &>()) {
            const std::string &path = change.at("path").get_ref<const std::string &>();
            const Json &operation = change.at("op");
            // Copies and moves could swell a save without limit, and the library aborts on adding to a plain value.
            if (std::ranges::count(path, '/') > limits::nesting
                || !(operation == "replace" || operation == "remove"
                     || (operation == "add" && document.at(Json::json_pointer(path).parent_pointer()).is_structured())))
                throw damagedSave(key);
            Json one = Json::array();
            one.push_back(std::move(change));
            document.patch_inplace(one);
        }
    } catch (const Json::exception &) {
        throw damagedSave(key);
    }
}

} // namespace scoutmaster
