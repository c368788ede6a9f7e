#include "common/text/Clusters.hpp"

#include "common/base/Text.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <initializer_list>

namespace mazerace::text {
namespace {

UChar32 firstOf(std::string_view cluster) {
    return static_cast<UChar32>(takeCharacter(cluster));
}

bool isAmong(UChar32 character, UProperty property, std::initializer_list<int> values) {
    return std::ranges::find(values, u_getIntPropertyValue(character, property)) != values.end();
}

/// Unicode's rules (UAX #29), in short. `length` is how many code points the cluster has so far.
bool continuesCluster(UChar32 last, UChar32 next, int length) {
    constexpr int virama = 9;
    const auto is = [](UChar32 character, std::initializer_list<int> kinds) {
        return isAmong(character, UCHAR_GRAPHEME_CLUSTER_BREAK, kinds);
    };
    return is(next, {U_GCB_EXTEND, U_GCB_SPACING_MARK, U_GCB_ZWJ}) || (is(last, {U_GCB_ZWJ}) && next > 0x7f) ||
           (u_getCombiningClass(last) == virama && u_isalpha(next) != 0) ||
           (length == 1 && is(last, {U_GCB_REGIONAL_INDICATOR}) && is(next, {U_GCB_REGIONAL_INDICATOR})) ||
           (is(last, {U_GCB_L, U_GCB_V, U_GCB_LV}) && is(next, {U_GCB_V, U_GCB_T}));
}

} // namespace

std::vector<std::string_view> clustersOf(std::string_view text) {
    constexpr int longest = 16;
    std::vector<std::string_view> clusters;
    while (!text.empty()) {
        std::string_view rest = text;
        auto last = static_cast<UChar32>(takeCharacter(rest));
        for (int length = 1; !rest.empty() && length < longest && continuesCluster(last, firstOf(rest), length);
             ++length) {
            last = static_cast<UChar32>(takeCharacter(rest));
        }
        clusters.push_back(text.substr(0, text.size() - rest.size()));
        text = rest;
    }
    return clusters;
}

std::string joined(std::span<const std::string_view> clusters) {
    std::string text;
    for (const std::string_view cluster : clusters) {
        text += cluster;
    }
    return text;
}

std::string_view withoutLastKeystroke(std::string_view cluster) {
    std::size_t kept = 0;
    for (std::string_view rest = cluster; !rest.empty() && u_isalpha(firstOf(cluster)) != 0; takeCharacter(rest)) {
        kept = cluster.size() - rest.size();
    }
    return cluster.substr(0, kept);
}

bool mayBreakBetween(std::string_view before, std::string_view after) {
    const auto is = [](std::string_view cluster, std::initializer_list<int> kinds) {
        return isAmong(firstOf(cluster), UCHAR_LINE_BREAK, kinds);
    };
    if (before == " " || u_hasBinaryProperty(firstOf(after), UCHAR_LOGICAL_ORDER_EXCEPTION) != 0) {
        return true;
    }
    const bool clings = is(before, {U_LB_OPEN_PUNCTUATION, U_LB_QUOTATION}) ||
                        is(after, {U_LB_CLOSE_PUNCTUATION, U_LB_CLOSE_PARENTHESIS, U_LB_EXCLAMATION, U_LB_QUOTATION,
                                   U_LB_INFIX_NUMERIC, U_LB_NONSTARTER, U_LB_CONDITIONAL_JAPANESE_STARTER});
    return !clings && (is(before, {U_LB_IDEOGRAPHIC}) || is(after, {U_LB_IDEOGRAPHIC}));
}

} // namespace mazerace::text
