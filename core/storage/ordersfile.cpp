#include "core/storage/ordersfile.h"

#include "core/storage/postfields.h"
#include "core/storage/savelines.h"

namespace scoutmaster {
namespace {

constexpr std::string_view ordersMark = "scoutmaster orders";

} // namespace

std::string ordersText(const WrittenOrders &orders)
{
    WrittenOrders copy = orders;
    std::string text;
    ArchiveWriter file(text);
    file.writeObject([&] {
        file("$program", ordersMark);
        file("format", saveFormat);
        fields(file, copy);
    });
    return Json::parse(text).dump(1) + '\n';
}

bool looksLikeOrders(std::string_view text)
{
    return text.substr(0, 100).find(ordersMark) != std::string_view::npos;
}

WrittenOrders readOrders(std::string_view text)
{
    if (text.size() > mostOrdersBytes)
        throw InputError(Phrase("The file is larger than the limit of {limit} MB."),
                         {{"limit", static_cast<int>(mostOrdersBytes >> 20)}});
    const Json document = parsedJson(text);
    if (document.is_discarded() && looksLikeOrders(text))
        throw InputError(Phrase("These orders are broken: the file is cut short, or is no longer valid JSON."));
    if (!document.contains("$program") || document["$program"] != ordersMark)
        throw InputError(Phrase("This is not a file of Scoutmaster's orders."));
    int format = 0;
    WrittenOrders orders;
    try {
        const ArchiveReader file(document, "");
        file("format", format, {1, limits::number});
        if (format <= saveFormat)
            file.read(orders);
    } catch (const InputError &error) {
        throw InputError(Phrase("These orders are broken: {key} is missing or impossible."),
                         {{"key", error.message().find("key")->text}});
    }
    if (format > saveFormat)
        throw NewerFormat(format, saveFormat);
    return orders;
}

std::string textToHash(WrittenOrders orders)
{
    orders.hash.clear();
    orders.signature.clear();
    std::string text;
    ArchiveWriter(text).write(orders);
    return text;
}

std::string textToHash(const History<Deed> &deeds)
{
    std::string text;
    ArchiveWriter(text).write(deeds);
    return text;
}

} // namespace scoutmaster
