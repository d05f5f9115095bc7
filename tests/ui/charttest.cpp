#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/art/theme.h"
#include "ui/views/chart/intelligencechart.h"

#include <QFontMetricsF>
#include <QRegularExpression>

namespace scoutmaster {
namespace {

TEST(TheChart, NamesAsManyMonthsAsItHasRoomFor)
{
    Board board = Game(bundledScenario("zell"), standardRules(), 1, {.seats = {Seat::Here, Seat::Here}}).view().board;
    const QRegularExpression month(R"(matrix\(1,0,0,1,([\d.]+),[^<]*<text[^>]*>([A-Z][a-z]{2,3})</text>)");
    for (const int width : {240, 300, 900}) {
        for (board.month = 0; board.month < 12; ++board.month) {
            const QString svg = IntelligenceChart::figure(board, HostId(0), {width, 160}).svg("Chart");
            int named = 0;
            double right = 0;
            for (const QRegularExpressionMatch &name : month.globalMatch(svg)) {
                EXPECT_GT(name.captured(1).toDouble(), right + 2) << board.month << " at " << width;
                right = name.captured(1).toDouble() + QFontMetricsF(periodFont(11)).horizontalAdvance(name.captured(2));
                ++named;
            }
            EXPECT_GE(named, width == 900 ? board.month + 1 : std::min(2, board.month + 1));
        }
    }
}

} // namespace
} // namespace scoutmaster
