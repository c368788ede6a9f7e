#include "common/protocol/detail/Records.hpp"

#include <limits>

namespace mazerace::protocol::detail {
namespace {

constexpr int largestTotal = std::numeric_limits<int>::max();

void writeFeat(wire::Feat& out, const Feat& feat) {
    out.set_name(feat.name);
    out.set_unit(static_cast<std::uint32_t>(feat.unit));
    out.set_value(natural(feat.value));
}

bool isKnownUnit(std::uint32_t unit) {
    return unit <= static_cast<std::uint32_t>(Feat::Unit::Floors);
}

/// Empty for a unit from a later release.
std::optional<Feat> readFeat(const wire::Feat& in, Checker& check) {
    if (!isKnownUnit(in.unit())) {
        return std::nullopt;
    }
    return Feat{cleanText(in.name(), maxFeatCharacters), static_cast<Feat::Unit>(in.unit()),
                check.upTo(in.value(), largestTotal, "record")};
}

int readRating(int value, Checker& check) {
    return check.between(value, -maxCount, maxCount, "rating");
}

std::int64_t readDate(std::int64_t unixTime, Checker& check) {
    constexpr std::int64_t year10000 = 253'402'300'800;
    check.require(unixTime >= 0 && unixTime < year10000, "date");
    return unixTime;
}

void writeHighScores(wire::Records::HighScores& out, const Records::HighScores& table) {
    out.set_feat(table.feat);
    out.set_unit(static_cast<std::uint32_t>(table.unit));
    for (const Records::Score& score : table.scores) {
        wire::Records::Score& row = *out.add_scores();
        row.set_name(score.name);
        row.set_bot(score.bot);
        row.set_you(score.you);
        row.set_value(natural(score.value));
        row.set_ended_at(score.endedAt);
    }
}

/// Its unit must be known.
Records::HighScores readHighScores(const wire::Records::HighScores& in, Checker& check) {
    Records::HighScores table{cleanText(in.feat(), maxFeatCharacters), static_cast<Feat::Unit>(in.unit())};
    check.upTo(in.scores_size(), maxRecordRows, "number of records");
    for (const wire::Records::Score& row : in.scores()) {
        table.scores.push_back({cleanText(row.name(), maxNameCharacters), row.bot(), row.you(),
                                check.upTo(row.value(), largestTotal, "record"), readDate(row.ended_at(), check)});
    }
    return table;
}

} // namespace

void writeReceipt(wire::Receipt& out, const Receipt& receipt) {
    out.set_match(receipt.match);
    if (receipt.stored) {
        out.set_stored(*receipt.stored);
    }
    out.set_unrated_because(receipt.unratedBecause);
    if (receipt.rating) {
        out.set_rating(*receipt.rating);
    }
    out.set_rating_change(receipt.ratingChange);
    for (const Feat& feat : receipt.newBests) {
        writeFeat(*out.add_new_bests(), feat);
    }
}

Receipt readReceipt(const wire::Receipt& in, Checker& check) {
    Receipt receipt{.match = in.match(),
                    .stored = in.has_stored() ? std::optional(in.stored()) : std::nullopt,
                    .unratedBecause = cleanText(in.unrated_because(), maxReasonCharacters),
                    .rating = in.has_rating() ? std::optional(readRating(in.rating(), check)) : std::nullopt,
                    .ratingChange = readRating(in.rating_change(), check)};
    check.upTo(in.new_bests_size(), maxRecordRows, "number of records");
    for (const wire::Feat& row : in.new_bests()) {
        if (const std::optional<Feat> feat = readFeat(row, check)) {
            receipt.newBests.push_back(*feat);
        }
    }
    return receipt;
}

void writeRecords(wire::Records& out, const Records& records) {
    out.set_mode(records.mode);
    for (const Records::Rating& rating : records.ratings) {
        wire::Records::Rating& row = *out.add_ratings();
        row.set_rank(natural(rating.rank));
        row.set_name(rating.name);
        row.set_bot(rating.bot);
        row.set_you(rating.you);
        row.set_rating(rating.rating);
        row.set_matches(natural(rating.matches));
        row.set_wins(natural(rating.wins));
    }
    for (const Records::Best& best : records.bests) {
        wire::Records::Best& row = *out.add_bests();
        writeFeat(*row.mutable_record(), best.record);
        row.set_holder(best.holder);
        row.set_bot(best.bot);
        if (best.yours) {
            row.set_yours(natural(*best.yours));
        }
    }
    for (const Records::Played& played : records.recent) {
        wire::Records::Played& row = *out.add_recent();
        row.set_id(played.id);
        row.set_ended_at(played.endedAt);
        row.set_place(natural(played.place));
        row.set_racers(natural(played.racers));
        row.set_points(natural(played.points));
        if (played.ratingChange) {
            row.set_rating_change(*played.ratingChange);
        }
    }
    for (const Records::HighScores& table : records.highScores) {
        writeHighScores(*out.add_high_scores(), table);
    }
}

Records readRecords(const wire::Records& in, Checker& check) {
    Records records{.mode = cleanText(in.mode(), maxNameCharacters)};
    check.upTo(std::max({in.ratings_size(), in.bests_size(), in.recent_size(), in.high_scores_size()}), maxRecordRows,
               "number of records");
    for (const wire::Records::Rating& row : in.ratings()) {
        records.ratings.push_back({check.upTo(row.rank(), largestTotal, "rank"),
                                   cleanText(row.name(), maxNameCharacters), row.bot(), row.you(),
                                   readRating(row.rating(), check), check.upTo(row.matches(), largestTotal, "count"),
                                   check.upTo(row.wins(), largestTotal, "count")});
    }
    for (const wire::Records::Best& row : in.bests()) {
        if (const std::optional<Feat> feat = readFeat(row.record(), check)) {
            records.bests.push_back(
                {*feat, cleanText(row.holder(), maxNameCharacters), row.bot(),
                 row.has_yours() ? std::optional(check.upTo(row.yours(), largestTotal, "record")) : std::nullopt});
        }
    }
    for (const wire::Records::Played& row : in.recent()) {
        records.recent.push_back(
            {row.id(), readDate(row.ended_at(), check), check.between(row.place(), 1, maxSeats, "place"),
             check.between(row.racers(), 1, maxSeats, "number of players"), check.upTo(row.points(), maxCount, "score"),
             row.has_rating_change() ? std::optional(readRating(row.rating_change(), check)) : std::nullopt});
    }
    for (const wire::Records::HighScores& table : in.high_scores()) {
        if (isKnownUnit(table.unit())) {
            records.highScores.push_back(readHighScores(table, check));
        }
    }
    return records;
}

} // namespace mazerace::protocol::detail
