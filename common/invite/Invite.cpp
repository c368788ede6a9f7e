#include "common/invite/Invite.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace {
namespace {

constexpr std::string_view scheme = "mazerace:";
constexpr std::string_view keyName = "key=";
constexpr std::size_t keyDigits = 32;
constexpr std::size_t maxRoomCharacters = 24;
constexpr std::size_t maxSecretBytes = 128;
constexpr std::size_t absent = std::string_view::npos;

bool isLetterOrDigit(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Even the _ and the * are escaped, which chat programs take for italics.
std::string escaped(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        const bool plain = isLetterOrDigit(byte) || byte == '-' || byte == '.' || byte == ':';
        result += plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<std::uint8_t>(byte));
    }
    return result;
}

std::string unescaped(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::optional<Bytes> byte = text[at] == '%' ? fromHex(text.substr(at + 1, 2)) : std::nullopt;
        const bool isEscape = byte && byte->size() == 1;
        result += isEscape ? static_cast<char>(byte->front()) : text[at];
        at += isEscape ? 2U : 0U;
    }
    return result;
}

/// Unlike foldCase(), it keeps every byte in its place.
std::string lowerAscii(std::string text) {
    for (char& byte : text) {
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return text;
}

/// Without what chat programs put inside a link: line breaks and their quote marks, invisible characters, backslashes,
/// HTML's entities, and the escapes of a redirect that wraps it.
std::string unwrapped(std::string_view text) {
    std::string result = printableText(text);
    for (const std::string_view entity : {"&amp;", "&gt;", "&lt;", "&quot;"}) {
        for (std::size_t at = result.find(entity); at != absent; at = result.find(entity, at)) {
            result.replace(at, entity.size(), entity == "&amp;" ? "&" : "");
        }
    }
    for (std::size_t at = result.find("…"); at != absent; at = result.find("…", at)) {
        result.replace(at, std::string_view("…").size(), "...");
    }
    std::erase_if(result, [](char byte) { return byte == ' ' || byte == '>' || byte == '\\' || (byte & 0x80) != 0; });
    return lowerAscii(result).find("mazerace%3a") != absent ? unescaped(result) : result;
}

/// Where the first whole key's name begins.
std::size_t findKey(std::string_view lower) {
    for (std::size_t at = lower.find(keyName); at != absent; at = lower.find(keyName, at + 1)) {
        const std::string_view digits = lower.substr(at + keyName.size(), keyDigits);
        if (at > 0 && (lower[at - 1] == '?' || lower[at - 1] == '&') && digits.size() == keyDigits && fromHex(digits)) {
            return at;
        }
    }
    return absent;
}

Result<> addAddress(Invite& invite, const std::string& text) {
    if (invite.addresses.size() >= Invite::maxAddresses) {
        return failure(fmt::format("it has more than {} addresses", Invite::maxAddresses));
    }
    const Result<io::HostPort> address = io::parseHostPort(text);
    if (!address) {
        return failure("one of its addresses is damaged"); // A secret may have run into it, so it is not quoted.
    }
    invite.addresses.push_back(*address);
    return {};
}

/// One from a later release is passed over.
Result<> addPart(Invite& invite, std::string_view part) {
    const std::size_t equals = part.find('=');
    const std::string name = lowerAscii(std::string(part.substr(0, equals)));
    const std::string value = equals == absent ? "" : unescaped(part.substr(equals + 1));
    if (name == "or") {
        return addAddress(invite, value);
    }
    if (name == "room" || name == "code") {
        invite.room = value;
        invite.privateRoom = name == "code";
        return value == cleanText(value, maxRoomCharacters) ? Result<>{} : failure("its room's name is damaged");
    }
    if (name == "secret") {
        invite.secret = lowerAscii(value);
        return value.size() <= maxSecretBytes && fromHex(value) ? Result<>{} : failure("its secret is damaged");
    }
    return {};
}

/// The `body` is between the scheme and the key.
Result<Invite> parseBody(std::string_view body, std::string fingerprint) {
    Invite invite{.fingerprint = std::move(fingerprint)};
    body.remove_prefix(std::min(body.find_first_not_of('/'), body.size()));
    Result<> read = addAddress(invite, unescaped(body.substr(0, body.find_first_of("/?"))));
    for (std::size_t at = body.find('?'); read && at != absent; at = body.find('&', at + 1)) {
        read = addPart(invite, body.substr(at + 1, body.find('&', at + 1) - at - 1));
    }
    return read.map([&] { return invite; });
}

Result<Invite> parseLink(std::string_view text) {
    const std::string whole = unwrapped(text);
    const std::string lower = lowerAscii(whole);
    const std::size_t key = findKey(lower);
    if (key == absent) {
        return failure("its end is missing, so it may have been cut");
    }
    const std::size_t start = lower.rfind("mazerace:/", key);
    if (start == absent) {
        return failure("its start is missing, which is mazerace://");
    }
    const std::string_view body = std::string_view(whole).substr(start + scheme.size(), key - start - scheme.size());
    if (body.find("...") != absent) {
        return failure("its middle was left out to shorten it");
    }
    return parseBody(body, lower.substr(key + keyName.size(), keyDigits));
}

} // namespace

std::string linkOf(const Invite& invite) {
    std::string link = fmt::format("{}//{}/?", scheme, io::toString(invite.addresses.at(0)));
    for (const io::HostPort& address : std::span(invite.addresses).subspan(1)) {
        link += fmt::format("or={}&", escaped(io::toString(address)));
    }
    if (!invite.room.empty()) {
        std::string room;
        for (const char byte : escaped(invite.room)) {
            room += byte == '.' ? "%2E" : std::string(1, byte); // Three would pass for a link that was shortened.
        }
        link += fmt::format("{}={}&", invite.privateRoom ? "code" : "room", room);
    }
    if (!invite.secret.empty()) {
        link += fmt::format("secret={}&", escaped(invite.secret));
    }
    return fmt::format("{}{}{}", link, keyName, invite.fingerprint);
}

bool leadsToSameRoom(const Invite& one, const Invite& other) {
    return one.fingerprint == other.fingerprint && one.secret == other.secret &&
           foldCase(one.room) == foldCase(other.room) &&
           std::ranges::find_first_of(one.addresses, other.addresses) != one.addresses.end();
}

std::string whereTo(const Invite& invite) {
    const std::string first = io::toString(invite.addresses.at(0));
    const std::size_t others = invite.addresses.size() - 1;
    if (others < 2) {
        return others == 0 ? first : fmt::format("{} or {}", first, io::toString(invite.addresses.back()));
    }
    return fmt::format("{} or one of {} other addresses", first, others);
}

bool looksLikeLink(std::string_view text) {
    const std::string lower = lowerAscii(unwrapped(text.substr(0, Invite::maxTextBytes)));
    return lower.find("mazerace:/") != absent || findKey(lower) != absent; // A host may be called mazerace.
}

Result<Invite> parseInvite(std::string_view text) {
    if (!looksLikeLink(text)) {
        return io::parseHostPort(text).map([](const io::HostPort& address) { return Invite{{address}}; });
    }
    Result<Invite> invite = text.size() > Invite::maxTextBytes
                                ? failure(fmt::format("it comes with more than {} bytes of text", Invite::maxTextBytes))
                                : parseLink(text);
    return invite.map_error([](const Error& error) {
        return Error{fmt::format("that invite cannot be used: {}; copy the whole link again", error.message)};
    });
}

} // namespace mazerace
