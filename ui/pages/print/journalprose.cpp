#include "ui/pages/print/journalprose.h"

#include "core/battle/saidlist.h"
#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/saidlist.h"
#include "core/contact/saidlist.h"
#include "core/post/saidlist.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/page.h"

#include <QLocale>
#include <set>
#include <span>

namespace scoutmaster {
namespace {

DECLARE_VALUES(Particulars, (LocationId, place)(int, move))

/// A battle has dozens. The first few show how it was joined.
constexpr int chargesTold = 4;

bool isOfBattle(const Message &message)
{
    const JournalLine *line = lineOf(message);
    return line && line->topic == Topic::Battle;
}

/// Several entries of one kind in one sentence.
QString runSentence(const Message &first, const QStringList &places)
{
    return (first.is(said::searchEmpty) ? Text::tr("No enemy is found in searching %1.")
                                        : Text::tr("Rumours point to these places: %1."))
        .arg(QLocale().createSeparatedList(places));
}

/// The entries that a month's page tells.
std::vector<const Message *> monthsMessages(const Journal &entries)
{
    std::vector<const Message *> told;
    bool fighting = false;
    for (const auto &entry : entries) {
        const Message &message = entry->message;
        const bool framesBattle =
            message.is(said::meeting, said::strengthKnown, said::strengthBlunder, said::battleResult);
        if (framesBattle)
            fighting = !message.is(said::battleResult);
        const bool isDetail =
            weightOf(message) == Weight::Detail && !message.is(said::ownFirst, said::enemyFirst, said::marchBegins);
        if (!isDetail && !message.is(said::monthBegins) && (framesBattle || !fighting || !isOfBattle(message)))
            told.push_back(&message);
    }
    return told;
}

} // namespace

QString monthNarrative(const Scenario &scenario, const Journal &entries)
{
    QString html;
    QStringList paragraph;
    QString prisonersSaid;
    const auto endParagraph = [&] {
        if (!paragraph.isEmpty())
            html += Page::paragraph(std::exchange(paragraph, {}).join(' '));
    };
    const std::vector<const Message *> messages = monthsMessages(entries);
    for (auto next = messages.begin(); next != messages.end();) {
        const Message &message = **next;
        const bool runs = message.is(said::markerArrives, said::markerAdded, said::stackGrows, said::searchEmpty);
        const auto end =
            runs ? std::find_if(next, messages.end(), [&](const Message *other) { return other->id != message.id; })
                 : next + 1;
        const std::span run(std::exchange(next, end), end);
        if (message.is(said::ownFirst, said::enemyFirst, said::marchBegins, said::contact, said::skirmishCommitted,
                       said::meeting, said::campaignEnds, said::note, said::letter))
            endParagraph();
        if (message.is(said::note, said::letter)) {
            html +=
                Page::prose(sentence(message, &scenario), "margin-left: 20px; margin-right: 20px; font-style: italic");
        } else if (run.size() > 1) {
            QStringList places;
            for (const Message *each : run)
                places << landName(scenario, each->read<Particulars>().place);
            places.removeDuplicates();
            paragraph << runSentence(message, places);
        } else if (const QString text = sentence(message, &scenario);
                   message.is(said::prisonersName, said::prisonersWarn)) {
            if (std::exchange(prisonersSaid, text) != text)
                paragraph << text;
        } else if (weightOf(message) != Weight::Detail) {
            paragraph << text;
        }
    }
    endParagraph();
    return html;
}

QStringList battleNarrative(const Scenario &scenario, const Journal &journal, int battle, const std::vector<int> &cuts)
{
    QStringList parts;
    QStringList sentences;
    std::set<QString> charges;
    int fought = 0;
    int move = 0;
    int moveTold = 0;
    for (const auto &entry : journal) {
        const Message &message = entry->message;
        if (fought == battle && isOfBattle(message)) {
            // What comes before the meeting is the aftermath of the last battle.
            if (message.is(said::meeting))
                sentences.clear();
            move = std::max(move, message.read<Particulars>().move);
            while (parts.size() < std::ssize(cuts) && move > cuts[parts.size()]) {
                parts << std::exchange(sentences, {}).join(' ');
                charges.clear();
            }
            const QString text = sentence(message, &scenario);
            if (message.is(said::charge) && countOf(charges) < chargesTold && charges.insert(text).second)
                sentences << (std::exchange(moveTold, move) == move ? text
                                                                    : Text::tr("Move %1. %2").arg(number(move), text));
            else if (weightOf(message) != Weight::Detail)
                sentences << text;
        }
        fought += message.is(said::battleResult) ? 1 : 0;
    }
    parts << sentences.join(' ');
    parts.resize(std::ssize(cuts) + 1);
    for (QString &part : parts)
        part = Page::paragraph(part);
    return parts;
}

} // namespace scoutmaster
