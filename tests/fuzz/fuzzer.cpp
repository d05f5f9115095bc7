// libFuzzer's way in. FUZZ_TARGET names the target. With FUZZ_SAMPLES, it only writes its samples into that folder.
#include "core/base/dice/generator.h"
#include "tests/fuzz/exercises.h"
#include "tests/fuzz/posting.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <nlohmann/json.hpp>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t *data, std::size_t size, std::size_t mostSize);

namespace {

using nlohmann::json;
using scoutmaster::Generator;

std::string_view target;

template <class List>
auto &anyOf(List &list, Generator &dice)
{
    return list[dice.roll(static_cast<int>(list.size())) - 1];
}

struct Field {
    std::string key;
    json *value;
};

void gather(json &value, const std::string &key, std::vector<Field> &fields)
{
    fields.push_back({key, &value});
    if (value.is_structured())
        for (const auto &item : value.items())
            gather(item.value(), value.is_array() ? key + "[]" : item.key(), fields);
}

/// Changing bytes seldom leaves valid JSON, so this changes one value. The state is what play goes on from.
void changeAValue(json &save, Generator &dice)
{
    std::vector<Field> fields;
    const char *part = save.contains("post") && dice.roll(2) == 1 ? "post" : "state";
    gather(dice.roll(5) > 1 && save.contains(part) ? save[part] : save, {}, fields);
    // A key first, or the hundreds of bases would crowd out all else.
    std::vector<std::string> keys(fields.size());
    std::ranges::transform(fields, keys.begin(), &Field::key);
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    std::erase_if(fields, [&key = anyOf(keys, dice)](const Field &field) { return field.key != key; });

    constexpr std::array numbers{-100'000'000, -1000, -1,  0,   0,    1,       2,         3,          10,
                                 20,           60,    100, 600, 1000, 100'000, 1'000'000, 20'000'000, 100'000'000};
    json &value = *anyOf(fields, dice).value;
    const int way = dice.roll(8);
    if (way == 1)
        value = json(*anyOf(fields, dice).value);
    else if (value.is_boolean())
        value = !value.get<bool>();
    else if (value.is_number_integer() && way < 4)
        value = value.get<int>() % 100'000'000 + dice.roll(7) - 4;
    else if (value.is_null() || (value.is_number() && way < 8))
        value = anyOf(numbers, dice);
    else if (value.is_array() && !value.empty() && way < 4)
        value.push_back(json(anyOf(value, dice)));
    else if (value.is_array() && !value.empty() && way < 7)
        value.erase(dice.roll(static_cast<int>(value.size())) - 1);
    else if (value.is_array())
        value.clear();
    else
        value = value.is_string() ? json(*anyOf(fields, dice).value) : json();
}

/// Likewise for TOML and CSV: one number becomes another.
void changeANumber(std::string &text, Generator &dice)
{
    constexpr std::array numbers{"0",  "1",  "2",   "3",   "6",    "-1",     "-5",     "10",
                                 "20", "60", "100", "500", "1000", "100000", "1000000"};
    constexpr auto digits = "0123456789";
    const std::size_t first = text.find_first_of(digits, dice.roll(static_cast<int>(text.size()) + 1) - 1);
    if (first != std::string::npos)
        text.replace(first, text.find_first_not_of(digits, first) - first, anyOf(numbers, dice));
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *, char ***)
{
    const char *name = std::getenv("FUZZ_TARGET");
    target = name ? name : "play";
    if (const char *folder = std::getenv("FUZZ_SAMPLES")) {
        int count = 0;
        for (const std::string &save : target == "save" ? scoutmaster::sampleSaves() : scoutmaster::samplePost(target))
            std::ofstream(folder + ("/sample-" + std::to_string(++count))) << save;
        std::exit(0);
    }

    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t mostSize,
                                               unsigned seed)
{
    Generator dice = Generator::seeded(seed);
    if (target == "play" || dice.roll(target == "save" || target == "dispatch" || target == "orders" ? 10 : 2) == 1)
        return LLVMFuzzerMutate(data, size, mostSize);
    std::string text(data, data + size);
    if (json save = json::parse(text, nullptr, false); save.is_object()) {
        changeAValue(save, dice);
        text = save.dump();
    } else {
        changeANumber(text, dice);
    }
    return text.copy(reinterpret_cast<char *>(data), mostSize);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    scoutmaster::exercise(target, {reinterpret_cast<const char *>(data), size});
    return 0;
}
