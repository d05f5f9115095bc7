#include "ui/print/story.h"

#include "ui/print/page.h"
#include "ui/text/catalogue.h"
#include "ui/text/wording.h"

#include <QLocale>
#include <set>
#include <span>

namespace scoutmaster {
namespace {

/// A battle has dozens. The first few show how it was joined.
constexpr int chargesTold = 6;

bool isAmong(std::string_view id, std::initializer_list<std::string_view> ids)
{
    return std::ranges::count(ids, id) > 0;
}

bool isOfBattle(const Message &message)
{
    const auto line = journalLines().find(message.id);
    return line != journalLines().end() && line->second.topic == Topic::Battle;
}

/// Several entries of one kind in one sentence.
QString runSentence(std::string_view id, const QStringList &places)
{
    const QString list = QLocale().createSeparatedList(places);
    if (id == "marker_arrives")
        return sentence(Message(id, {{"place", list.toStdString()}}), nullptr);
    return (id == "stack_grows" ? Text::tr("Rumours thicken at %1.") : Text::tr("Searches of %1 find no enemy."))
        .arg(list);
}

/// The entries that a month's page tells.
std::vector<const Message *> monthsMessages(const Journal &entries)
{
    std::vector<const Message *> told;
    bool fighting = false;
    for (const auto &entry : entries) {
        const Message &message = entry->message;
        const bool framesBattle =
            isAmong(message.id, {"meeting", "strength_known", "strength_blunder", "battle_result"});
        if (framesBattle)
            fighting = message.id != "battle_result";
        const bool isDetail = weightOf(message) == Weight::Detail && !isAmong(message.id, {"own_first", "enemy_first"});
        if (!isDetail && message.id != "month_begins" && (framesBattle || !fighting || !isOfBattle(message)))
            told.push_back(&message);
    }
    return told;
}

} // namespace

QString monthStory(const Scenario &scenario, const Journal &entries)
{
    QString html;
    QStringList paragraph;
    const auto endParagraph = [&] {
        if (!paragraph.isEmpty())
            html += Page::paragraph(std::exchange(paragraph, {}).join(' '));
    };
    const std::vector<const Message *> messages = monthsMessages(entries);
    for (auto next = messages.begin(); next != messages.end();) {
        const Message &message = **next;
        const std::string &id = message.id;
        const bool runs = isAmong(id, {"marker_arrives", "stack_grows", "search_empty"});
        const auto end =
            runs ? std::find_if(next, messages.end(), [&](const Message *other) { return other->id != id; }) : next + 1;
        const std::span run(std::exchange(next, end), end);
        if (isAmong(id,
                    {"own_first", "enemy_first", "contact", "skirmish_committed", "meeting", "campaign_ends", "note"}))
            endParagraph();
        if (id == "note") {
            html +=
                "<p style='margin: 0 20px 3px 20px'><i>" + sentence(message, &scenario).toHtmlEscaped() + "</i></p>";
        } else if (run.size() > 1) {
            QStringList places;
            for (const Message *each : run)
                places << placeName(scenario, LocationId(each->number("place")));
            paragraph << runSentence(id, places);
        } else if (weightOf(message) != Weight::Detail) {
            paragraph << sentence(message, &scenario);
        }
    }
    endParagraph();
    return html;
}

QString battleStory(const Scenario &scenario, const Journal &journal, int battle)
{
    QStringList sentences;
    std::set<QString> charges;
    int fought = 0;
    int move = 0;
    int moveTold = 0;
    for (const auto &entry : journal) {
        const Message &message = entry->message;
        if (fought == battle && isOfBattle(message)) {
            // What comes before the meeting is the aftermath of the last battle.
            if (message.id == "meeting")
                sentences.clear();
            move = std::max(move, message.number("move"));
            const QString text = sentence(message, &scenario);
            if (message.id == "charge" && countOf(charges) < chargesTold && charges.insert(text).second)
                sentences << (std::exchange(moveTold, move) == move ? text
                                                                    : Text::tr("Move %1. %2").arg(number(move), text));
            else if (weightOf(message) != Weight::Detail)
                sentences << text;
        }
        fought += message.id == "battle_result" ? 1 : 0;
    }
    return Page::paragraph(sentences.join(' '));
}

} // namespace scoutmaster
