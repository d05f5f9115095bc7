// What every command shares: its arguments, and its answer.
#pragma once

#include "app/files/files.h"
#include "core/base/text.h"
#include "core/session/seats.h"
#include "ui/common/text/wording.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace scoutmaster {

class UsageError : public std::runtime_error
{
public:
    explicit UsageError(const QString &message) : std::runtime_error(message.toStdString()) {}
};

class Request
{
public:
    explicit Request(const QCommandLineParser &parser) : m_parser(parser) {}

    QStringList arguments() const { return m_parser.positionalArguments(); }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QStringList texts(const QString &option) const { return m_parser.values(option); }
    /// These throw UsageError if the option is missing or will not do.
    QString text(const QString &option) const;
    int number(const QString &option, Bounds bounds) const;
    template <Named Enum>
    Enum word(const QString &option, Enum otherwise) const
    {
        if (const auto value = has(option) ? named<Enum>(keyword(text(option).toStdString())) : otherwise)
            return *value;
        throw UsageError(Text::tr("--%1 must be one of: %2.").arg(option, qs(listed(wordsFor<Enum>.names))));
    }
    /// --seed, or a fresh one.
    std::uint64_t seed() const;
    /// The one that the first argument names, with any --chapters in place of its own.
    std::shared_ptr<const Scenario> scenario() const;
    /// --own and --enemy.
    Seats seats(const Scenario &scenario, Seat ownOtherwise) const;
    /// The standard tables, under any of the scenario's, under any given with --tables.
    std::shared_ptr<const Rules> rules(const Scenario &scenario = {}) const;

private:
    const QCommandLineParser &m_parser;
};

/// The same answer twice: for reading, and for --json.
struct Reply {
    QStringList lines;
    QJsonObject json;
};

QJsonObject regimentJson(const Regiment &regiment);
/// Says which seed was used, so that the run can be repeated.
Reply withSeed(Reply reply, std::uint64_t seed);

// Each of these does nothing unless the game is by post.
/// By --own-players and --enemy-players.
Game withPlayersNamed(const Game &game, const Request &request);
/// Adds whose dispatch it is, or who is awaited.
Reply withPostsState(Reply reply, const Game &game);
/// Plays a finished one again, and throws FileError unless it is true. After its own path come those of any files kept.
Reply withProof(Reply reply, const Game &game, const QStringList &paths);

Reply newCommand(const Request &request);
Reply playCommand(const Request &request);
Reply statusCommand(const Request &request);
Reply reportCommand(const Request &request);
Reply checkCommand(const Request &request);
Reply dispatchCommand(const Request &request);
Reply ordersCommand(const Request &request);
Reply receiveCommand(const Request &request);
Reply simulateCommand(const Request &request);
Reply atlasCommand(const Request &request);
Reply rosterCommand(const Request &request);
Reply fightCommand(const Request &request);
Reply resolveCommand(const Request &request);
Reply oddsCommand(const Request &request);

/// For --help: each procedure with its keys and dice.
QString proceduresHelp(bool withOddsOnly);

} // namespace scoutmaster
