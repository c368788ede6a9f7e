#include "server/ops/web/Parameters.hpp"

#include "common/base/Text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace mazerace::server::web {

std::optional<std::string> Parameters::raw(const std::string& name) {
    require(m_given->count(name) <= 1, name + " is given more than once");
    const auto found = m_given->find(name);
    return found == m_given->end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> Parameters::text(const std::string& name, std::size_t maxCharacters) {
    const std::optional<std::string> given = raw(name);
    const std::string clean = cleanText(given.value_or(""), maxCharacters + 1);
    const bool good = !clean.empty() && clean == cleanText(clean, maxCharacters);
    require(good || !given, fmt::format("{} must have from 1 to {} characters", name, maxCharacters));
    return good ? std::optional(clean) : std::nullopt;
}

std::optional<std::string> Parameters::choice(const std::string& name, const std::vector<std::string>& choices) {
    const std::optional<std::string> given = raw(name);
    const bool good = given && std::ranges::count(choices, *given) > 0;
    require(good || !given, fmt::format("{} must be one of: {}", name, fmt::join(choices, ", ")));
    return good ? given : std::nullopt;
}

std::optional<std::int64_t> Parameters::number(const std::string& name, std::int64_t least, std::int64_t most) {
    const std::optional<std::string> given = raw(name);
    const std::string digits = given.value_or("");
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool good = error == std::errc() && end == digits.data() + digits.size() && number >= least && number <= most;
    require(good || !given, fmt::format("{} must be a whole number from {} to {}", name, least, most));
    return good ? std::optional(number) : std::nullopt;
}

void Parameters::allowOnly(std::span<const std::string> known) {
    constexpr std::size_t longestShown = 40;
    for (const auto& [name, value] : *m_given) {
        const bool strayAmpersand = name.empty() && value.empty();
        if (!strayAmpersand && std::ranges::count(known, name) == 0) {
            require(false, fmt::format("\"{}\" is not a parameter of this route, which takes {}",
                                       cleanText(name, longestShown),
                                       known.empty() ? "none" : fmt::format("{}", fmt::join(known, ", "))));
            return;
        }
    }
}

void Parameters::require(bool good, const std::string& cause) {
    if (!good && !m_fault) {
        m_fault = refusal(400, cause);
    }
}

} // namespace mazerace::server::web
