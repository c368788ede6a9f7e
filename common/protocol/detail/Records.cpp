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

/// Empty for a unit from a later release.
std::optional<Feat> readFeat(const wire::Feat& in, Checker& check) {
    if (in.unit() > static_cast<std::uint32_t>(Feat::Unit::Floors)) {
        return std::nullopt;
    }
    return Feat{cleanText(in.name(), maxFeatCharacters), static_cast<Feat::Unit>(in.unit()),
                check.upTo(in.value(), largestTotal, "record")};
}

int readRating(int value, Checker& check) {
    return check.between(value, -maxCount, maxCount, "rating");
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
}

Records readRecords(const wire::Records& in, Checker& check) {
    constexpr std::int64_t year10000 = 253'402'300'800;
    Records records{.mode = cleanText(in.mode(), maxNameCharacters)};
    check.upTo(std::max({in.ratings_size(), in.bests_size(), in.recent_size()}), maxRecordRows, "number of records");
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
        check.require(row.ended_at() >= 0 && row.ended_at() < year10000, "date");
        records.recent.push_back(
            {row.id(), row.ended_at(), check.between(row.place(), 1, maxSeats, "place"),
             check.between(row.racers(), 1, maxSeats, "number of players"), check.upTo(row.points(), maxCount, "score"),
             row.has_rating_change() ? std::optional(readRating(row.rating_change(), check)) : std::nullopt});
    }
    return records;
}

} // namespace mazerace::protocol::detail
