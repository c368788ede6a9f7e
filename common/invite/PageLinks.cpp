#include "common/invite/PageLinks.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace {

std::string percentEncoded(std::string_view text) {
    std::string encoded;
    for (const char each : text) {
        const bool plain =
            (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') || (each >= '0' && each <= '9') || each == '-';
        encoded += plain ? std::string(1, each) : fmt::format("%{:02X}", static_cast<unsigned char>(each));
    }
    return encoded;
}

Result<std::string> checkedWebUrl(std::string_view url) {
    const std::size_t slashes = url.find("://");
    const std::string_view host = url.substr(std::min(slashes + 3, url.size()));
    if ((!url.starts_with("https://") && !url.starts_with("http://")) || host.empty() || host.front() == '/') {
        return failure("expected a URL such as https://example.org/mazerace/");
    }
    const auto plain = [](char byte) {
        return byte > ' ' && byte <= '~' && std::string_view("\"<>\\`").find(byte) == std::string_view::npos;
    };
    if (!std::ranges::all_of(url, plain)) {
        return failure("a URL must be in ASCII, with no spaces or quotes; copy it from a browser's address bar");
    }
    if (host.substr(0, host.find('/')).find('@') != std::string_view::npos) {
        return failure("this URL is shown to everyone, so it may not hold a user or a password");
    }
    return std::string(url);
}

Result<std::string> frontPageUrl(std::string_view url) {
    return checkedWebUrl(url).and_then([&](const std::string& /*same*/) -> Result<std::string> {
        if (url.find_first_of("?#") != std::string_view::npos) {
            return failure("the front page's URL may not have a ? or a #");
        }
        return fmt::format("{}{}", url, url.ends_with('/') ? "" : "/");
    });
}

std::string watchLink(std::string_view room, std::string_view secret) {
    // Browsers and proxies would take these for steps of the path, however they are escaped.
    const bool isPathStep = room == "." || room == ".." || room.find('/') != std::string_view::npos;
    return withParameter(fmt::format("watch/{}{}", isPathStep ? "?room=" : "", percentEncoded(room)), "secret", secret);
}

std::string matchLink(std::int64_t match, std::string_view code, std::string_view secret) {
    return withParameter(withParameter(fmt::format("matches/{}", match), "code", code), "secret", secret);
}

std::string withParameter(std::string link, std::string_view name, std::string_view value) {
    if (!value.empty()) {
        link += fmt::format("{}{}={}", link.find('?') == std::string::npos ? '?' : '&', name, percentEncoded(value));
    }
    return link;
}

} // namespace mazerace
