// A mode's records, put into words as tables.
#pragma once

#include "client/ui/Canvas.hpp"
#include "common/protocol/Records.hpp"

namespace mazerace::client {

struct RecordsTable {
    struct Column {
        std::string heading;
        float width = 0; ///< One column has none, and takes what the others leave.
        Align align = Align::Right;
    };

    struct Cell {
        std::string text;
        Rgba colour = ink::plain;
        std::string badge; ///< After the text, and never cut short.
    };

    struct Row {
        std::string label; ///< No two are the same.
        std::vector<Cell> cells;
        bool own = false;
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    std::string whenEmpty;
    std::string note; ///< One line, under the rows.
};

RecordsTable leaderboardTable(const protocol::Records& records, const ModeTraits& traits);
RecordsTable bestsTable(const protocol::Records& records, const ModeTraits& traits);
RecordsTable recentTable(const protocol::Records& records, const ModeTraits& traits);

/// Empty if the server keeps none by that feat.
RecordsTable highScoresTable(const protocol::Records& records, std::string_view feat);

/// In this computer's time zone.
std::string dateText(std::int64_t unixTime);

/// "+16", in green, or "-9", in red.
RecordsTable::Cell ratingChangeCell(int change);

} // namespace mazerace::client
