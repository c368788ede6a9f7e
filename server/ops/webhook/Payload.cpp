#include "server/ops/webhook/Payload.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::server::webhook {
namespace {

constexpr std::size_t maxLineCharacters = 200;
constexpr std::size_t maxLength = 2000 - 40; // Discord's limit, the lower one, less the code block and "and N more".
constexpr int suppressEmbeds = 1 << 2;

/// A space of no width breaks up mentions, links and :emoji:, but not times. A backtick could end the code block.
std::string defused(std::string_view text) {
    const std::string clean = cleanText(text, maxLineCharacters);
    const auto isDigit = [](char character) { return character >= '0' && character <= '9'; };
    std::string result;
    for (std::size_t index = 0; index < clean.size(); ++index) {
        const char character = clean[index];
        const char next = index + 1 < clean.size() ? clean[index + 1] : ' ';
        const bool inNumber = index > 0 && isDigit(clean[index - 1]) && isDigit(next);
        result += character == '`' ? '\'' : character;
        if (next != ' ' && (character == '@' || ((character == '.' || character == ':') && !inNumber))) {
            result += "\u200b";
        }
    }
    return result;
}

std::string escapedForSlack(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        switch (character) {
        case '&':
            escaped += "&amp;";
            break;
        case '<':
            escaped += "&lt;";
            break;
        case '>':
            escaped += "&gt;";
            break;
        default:
            escaped += character;
        }
    }
    return escaped;
}

/// The most that either service could count: UTF-16 units, after escaping.
std::size_t lengthOf(std::string_view text) {
    const std::string escaped = escapedForSlack(text);
    std::size_t length = 0;
    for (std::string_view rest = escaped; !rest.empty();) {
        length += takeCharacter(rest) > 0xffff ? 2U : 1U;
    }
    return length;
}

std::string messageOf(const Post& post) {
    std::string message = defused(post.title);
    std::size_t length = lengthOf(message);
    for (std::size_t index = 0; index < post.lines.size(); ++index) {
        const std::string line = "\n" + defused(post.lines[index]);
        length += lengthOf(line);
        if (length > maxLength) {
            return fmt::format("{}\nand {} more", message, post.lines.size() - index);
        }
        message += line;
    }
    return message;
}

} // namespace

std::string payloadOf(const Post& post) {
    using Json = nlohmann::ordered_json;
    const std::string message = messageOf(post);
    const Json details = Json::parse(post.details, nullptr, false);
    const Json body{
        {"event", post.event},
        // Discord has no switch for Markdown, but reads none in a code block.
        {"content", "```\n" + message + "\n```"},
        {"allowed_mentions", {{"parse", Json::array()}}},
        {"flags", suppressEmbeds},
        // Slack.
        {"text", escapedForSlack(message)},
        {"mrkdwn", false},
        {"unfurl_links", false},
        {"unfurl_media", false},
        {post.key, details.is_object() ? details : Json()},
    };
    return body.dump();
}

} // namespace mazerace::server::webhook
