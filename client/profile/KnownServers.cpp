#include "client/profile/KnownServers.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Text.hpp"
#include "common/io/files/Files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <vector>

namespace mazerace::client {
namespace {

constexpr std::string_view formatMark = "mazerace-known-servers";
constexpr int formatVersion = 1;
constexpr std::size_t fingerprintDigits = 32;

using Tokens = std::vector<std::string_view>;

struct KnownServer {
    std::string server;
    std::string fingerprint;
};

struct KnownServersFile {
    std::string text;
    bool hasHeader = false;
    std::map<std::string, std::string> fingerprints;
    std::multimap<std::string, std::size_t> offsets; ///< Where in the text each server's fingerprint begins.
};

/// The words of a line, up to any comment.
Tokens wordsOf(std::string_view line) {
    constexpr std::string_view blanks = " \t";
    line = line.substr(0, line.find('#'));
    Tokens words;
    for (std::size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(blanks, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(blanks, end);
    }
    return words;
}

Result<> checkHeader(const Tokens& words) {
    if (words.size() >= 2 && foldCase(words[0]) == formatMark) {
        int version = 0;
        const std::string_view digits = words[1];
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), version);
        const bool isNumber = error == std::errc() && end == digits.data() + digits.size();
        if (isNumber && version > formatVersion) {
            return failure(fmt::format("it was written by a newer Mazerace (format {}; this one reads {})", version,
                                       formatVersion));
        }
        if (isNumber && version == formatVersion && words.size() == 2) {
            return {};
        }
    }
    return failure(fmt::format("expected \"{} {}\" before the first server", formatMark, formatVersion));
}

Result<KnownServer> parseEntry(const Tokens& words) {
    if (words.size() != 2) {
        return failure("expected HOST:PORT and a fingerprint");
    }
    const auto server = io::parseHostPort(words[0]);
    if (!server) {
        return failure(server.error().message);
    }
    if (words[1].size() != fingerprintDigits || !fromHex(words[1])) {
        return failure(fmt::format("a fingerprint is {} hex digits", fingerprintDigits));
    }
    return KnownServer{io::toString(*server), foldCase(words[1])};
}

/// Takes in one line that has words. They are views into `text`.
Result<> addLine(KnownServersFile& document, const Tokens& words, std::string_view text) {
    if (!document.hasHeader) {
        document.hasHeader = true;
        return checkHeader(words);
    }
    const auto entry = parseEntry(words);
    if (!entry) {
        return failure(entry.error().message);
    }
    const auto known = document.fingerprints.emplace(entry->server, entry->fingerprint).first;
    if (known->second != entry->fingerprint) {
        return failure(fmt::format("{} has a different fingerprint on an earlier line", entry->server));
    }
    document.offsets.emplace(entry->server, static_cast<std::size_t>(words[1].data() - text.data()));
    return {};
}

Result<KnownServersFile> parse(std::string_view bytes, const std::filesystem::path& path) {
    Result<std::string> utf8 = toUtf8(std::string(bytes));
    if (!utf8) {
        return failure(fmt::format("{}: {}", path.string(), utf8.error().message));
    }
    KnownServersFile document{.text = std::move(*utf8)};
    const std::string_view text = document.text;
    std::size_t start = text.size() - withoutByteOrderMark(text).size();
    for (int number = 1; start < text.size(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        if (const Tokens words = wordsOf(text.substr(start, end - start)); !words.empty()) {
            if (const auto added = addLine(document, words, text); !added) {
                return failure(fmt::format("{}, line {}: {}", path.string(), number, added.error().message));
            }
        }
        start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return document;
}

/// Edits the text where it stands rather than writing it afresh, so that all else stays as its owner left it.
std::string withEntry(const KnownServersFile& document, const KnownServer& entry) {
    std::string text = document.text;
    if (const auto [first, last] = document.offsets.equal_range(entry.server); first != last) {
        for (auto place = first; place != last; ++place) {
            text.replace(place->second, fingerprintDigits, entry.fingerprint);
        }
        return text;
    }
    const std::string_view lineEnd = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (!text.empty() && !text.ends_with('\n')) {
        text += lineEnd;
    }
    if (!document.hasHeader) {
        text += fmt::format("# HOST:PORT FINGERPRINT. Delete a server's line to accept a new key from it.{}", lineEnd);
        text += fmt::format("{} {}{}", formatMark, formatVersion, lineEnd);
    }
    return text + fmt::format("{} {}{}", entry.server, entry.fingerprint, lineEnd);
}

} // namespace

Result<KnownServers> KnownServers::load(const std::filesystem::path& folder) {
    KnownServers servers(folder / "known-servers.txt");
    const auto text = io::readFileIfPresent(servers.m_path, maxFileBytes);
    if (!text) {
        return failure(text.error().message);
    }
    if (const auto adopted = servers.adopt(text->value_or("")); !adopted) {
        return failure(adopted.error().message);
    }
    return servers;
}

std::optional<std::string> KnownServers::fingerprintOf(const io::HostPort& server) const {
    const auto found = m_fingerprints.find(io::toString(server));
    return found == m_fingerprints.end() ? std::nullopt : std::optional(found->second);
}

Result<> KnownServers::remember(const io::HostPort& server, std::string_view fingerprint) {
    // Never write a line that could not be read back.
    const auto entry = parseEntry({io::toString(server), fingerprint});
    if (!entry) {
        return failure(fmt::format("cannot add to {}: {}", m_path.string(), entry.error().message));
    }
    const auto edit = [&](const std::optional<std::string>& old) -> Result<std::string> {
        const auto document = parse(old.value_or(""), m_path);
        if (!document) {
            return failure(document.error().message);
        }
        return withEntry(*document, *entry);
    };
    const auto text = io::updateFile(m_path, maxFileBytes, edit, io::Access::OwnerOnly);
    if (!text) {
        return failure(text.error().message);
    }
    return adopt(*text);
}

Result<> KnownServers::adopt(std::string_view text) {
    auto document = parse(text, m_path);
    if (!document) {
        return failure(document.error().message);
    }
    m_fingerprints = std::move(document->fingerprints);
    return {};
}

} // namespace mazerace::client
