#include "common/io/sockets/HostNames.hpp"

#include "common/base/Text.hpp"
#include "common/io/sockets/Endpoints.hpp"

#include <asio/io_context.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <thread>

namespace mazerace::io {
namespace {

constexpr std::size_t maxHostLength = 253; // Both limits are those of DNS.
constexpr std::size_t maxLabelLength = 63;
constexpr auto nowhere = std::string_view::npos;

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isNameCharacter(char character) {
    return isDigit(character) || (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character == '-' || character == '_' || character == '.';
}

bool isNameLike(std::string_view text) {
    return !text.empty() && text.size() <= maxHostLength && std::ranges::all_of(text, isNameCharacter);
}

/// The shortest spelling of a numeric address.
std::optional<std::string> canonicalIp(std::string_view text) {
    asio::error_code error;
    const asio::ip::address ip = asio::ip::make_address(text, error);
    return error || text.find('\0') != nowhere ? std::nullopt : std::optional(ip.to_string());
}

/// A link-local address ends with its interface, as in fe80::1%eth0, and there letter case matters.
Result<std::string> canonicalV6(std::string_view host) {
    const std::string_view zone = host.substr(std::min(host.find('%'), host.size()));
    const auto ip = canonicalIp(host.substr(0, host.size() - zone.size()));
    if (!ip || ip->find(':') == nowhere || (!zone.empty() && !isNameLike(zone.substr(1)))) {
        return failure("expected HOST, HOST:PORT, or an IPv6 address such as [::1]:7460");
    }
    return *ip + std::string(zone);
}

bool hasSoundLabels(std::string_view name) {
    while (!name.empty()) {
        const std::size_t length = std::min(name.find('.'), name.size());
        if (length == 0 || length > maxLabelLength) {
            return false;
        }
        name.remove_prefix(std::min(length + 1, name.size()));
    }
    return true;
}

Result<std::string> canonicalHost(std::string_view host) {
    if (host.empty()) {
        return failure("the host is missing");
    }
    if (host.find(':') != nowhere) {
        return canonicalV6(host);
    }
    if (std::ranges::all_of(host, [](char character) { return isDigit(character) || character == '.'; })) {
        if (canonicalIp(host) == host) { // Windows would take 1.2.3 too, and 010 for 8.
            return std::string(host);
        }
        return failure("an IPv4 address is four numbers from 0 to 255, such as 127.0.0.1");
    }
    if (!isNameLike(host) || !hasSoundLabels(host)) {
        return failure(fmt::format("a host name is up to {} letters, digits, hyphens and single dots", maxHostLength));
    }
    return foldCase(host);
}

Result<std::uint16_t> parsePort(std::string_view text) {
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
    if (error != std::errc() || end != text.data() + text.size() || port == 0) {
        return failure("the port must be a number from 1 to 65535");
    }
    return port;
}

struct Parts {
    std::string_view host;
    std::optional<std::string_view> port;
};

Result<Parts> split(std::string_view text) {
    if (text.starts_with('[')) {
        const std::size_t close = text.find(']');
        const std::string_view host = text.substr(1, close - 1);
        if (close == nowhere || host.find(':') == nowhere) {
            return failure("brackets go round an IPv6 address, as in [::1]:7460");
        }
        const std::string_view rest = text.substr(close + 1);
        if (rest.empty()) {
            return Parts{host};
        }
        if (!rest.starts_with(':')) {
            return failure("only :PORT may follow the brackets");
        }
        return Parts{host, rest.substr(1)};
    }
    if (std::ranges::count(text, ':') != 1) {
        return Parts{text}; // With several colons it is a bare IPv6 address, which cannot have a port.
    }
    const std::size_t colon = text.find(':');
    return Parts{text.substr(0, colon), text.substr(colon + 1)};
}

tl::unexpected<Error> notAnAddress(std::string_view text, const Error& why) {
    return failure(fmt::format("\"{}\" is not an address: {}", cleanText(text, 60), why.message));
}

} // namespace

Result<HostPort> parseHostPort(std::string_view text, std::uint16_t usualPort) {
    const std::string clean = cleanText(text, 2 * maxHostLength);
    const auto parts = split(clean);
    if (!parts) {
        return notAnAddress(text, parts.error());
    }
    const auto host = canonicalHost(parts->host);
    if (!host) {
        return notAnAddress(text, host.error());
    }
    const auto port = parts->port ? parsePort(*parts->port) : usualPort;
    if (!port) {
        return notAnAddress(text, port.error());
    }
    return HostPort{*host, *port};
}

std::string toString(const HostPort& name) {
    const std::string host = canonicalHost(name.host).value_or(name.host);
    return host.find(':') == nowhere ? fmt::format("{}:{}", host, name.port) : fmt::format("[{}]:{}", host, name.port);
}

std::string toString(const Address& address) {
    const std::string ip = toAsio(address.ip).to_string();
    const std::string zone = address.scope == 0 ? "" : fmt::format("%{}", address.scope);
    return isV4(address.ip) ? fmt::format("{}:{}", ip, address.port) : fmt::format("[{}{}]:{}", ip, zone, address.port);
}

Result<std::vector<Address>> resolve(const HostPort& name) {
    const auto host = canonicalHost(name.host);
    if (!host) {
        return notAnAddress(name.host, host.error());
    }
    using Resolver = asio::ip::udp::resolver;
    const bool numeric = host->find(':') != nowhere || canonicalIp(*host);
    asio::io_context context;
    asio::error_code error;
    const Resolver::flags flags = numeric ? Resolver::numeric_host : Resolver::numeric_service;
    const auto entries = Resolver(context).resolve(*host, "0", flags, error);
    if (error) {
        return failure(fmt::format("cannot find the host {}: {}", *host, error.message()));
    }
    std::vector<Address> addresses;
    for (const auto& entry : entries) {
        const Address address = toAddress({entry.endpoint().address(), name.port});
        if (std::ranges::find(addresses, address) == addresses.end()) {
            addresses.push_back(address);
        }
    }
    return addresses;
}

Lookup::Lookup(HostPort name) {
    // Not std::async, whose future waits in its destructor: a question to DNS cannot be taken back.
    std::promise<Result<std::vector<Address>>> promise;
    m_answer = promise.get_future();
    std::thread([name = std::move(name), promise = std::move(promise)]() mutable {
        promise.set_value(resolve(name));
    }).detach();
}

std::optional<Result<std::vector<Address>>> Lookup::poll() const {
    if (m_answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return std::nullopt;
    }
    return m_answer.get();
}

} // namespace mazerace::io
