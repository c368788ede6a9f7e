#include "server/ops/agones/Sidecar.hpp"

#include "common/base/Text.hpp"
#include "common/io/process/Daemon.hpp"

#include <fmt/core.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace mazerace::server::agones {
namespace {

constexpr Duration connectTime = 200ms;
constexpr std::size_t maxAnswerBytes = 1 << 20; ///< Kubernetes allows a resource 256 KiB of annotations.
constexpr std::size_t maxQuotedCharacters = 200;

Result<> outcomeOf(const httplib::Result& result) {
    if (!result) {
        return failure("the sidecar does not answer");
    }
    if (result->status != 200) {
        return failure(
            fmt::format("the sidecar answered {} {}", result->status, cleanText(result->body, maxQuotedCharacters)));
    }
    return {};
}

std::string textAt(const nlohmann::json& json, std::initializer_list<const char*> keys) {
    const nlohmann::json* at = &json;
    for (const char* key : keys) {
        if (!at->contains(key)) {
            return {};
        }
        at = &at->at(key);
    }
    return at->is_string() ? at->get<std::string>() : std::string();
}

/// In protobuf's JSON a 64-bit number is a string.
std::optional<Counter> counterIn(const nlohmann::json& gameServer, const char* name) {
    const auto read = [&](const char* field, int& number) {
        const std::string text = textAt(gameServer, {"status", "counters", name, field});
        std::from_chars(text.data(), text.data() + text.size(), number);
        number = std::max(number, 0);
        return !text.empty();
    };
    Counter counter;
    return read("count", counter.count) && read("capacity", counter.capacity) ? std::optional(counter) : std::nullopt;
}

} // namespace

Sidecar::Sidecar(std::uint16_t port, Duration patience)
    : m_client(std::make_unique<httplib::Client>("127.0.0.1", port)) {
    io::outliveOutput(); // The library writes without MSG_NOSIGNAL.
    m_client->set_connection_timeout(connectTime);
    m_client->set_read_timeout(patience);
    m_client->set_write_timeout(patience);
    m_client->set_tcp_nodelay(true);
}

Sidecar::~Sidecar() = default;

Result<GameServer> Sidecar::gameServer() {
    std::string body;
    const httplib::Result result = m_client->Get("/gameserver", [&](const char* bytes, std::size_t size) {
        return body.append(bytes, size).size() <= maxAnswerBytes;
    });
    return outcomeOf(result).and_then([&]() -> Result<GameServer> {
        const auto json = nlohmann::json::parse(body, nullptr, false);
        GameServer seen{textAt(json, {"status", "state"}),
                        textAt(json, {"object_meta", "annotations", "agones.dev/last-allocated"}),
                        counterIn(json, "rooms")};
        if (seen.state.empty()) {
            return failure("the sidecar's answer has no status.state");
        }
        return seen;
    });
}

Result<> Sidecar::ready() {
    return post("/ready");
}

Result<> Sidecar::allocate() {
    return post("/allocate");
}

Result<> Sidecar::health() {
    return post("/health");
}

Result<> Sidecar::shutDown() {
    return post("/shutdown");
}

Result<> Sidecar::setCounter(const std::string& name, const Counter& counter) {
    const nlohmann::ordered_json body = {{"count", std::to_string(counter.count)},
                                         {"capacity", std::to_string(counter.capacity)}};
    return outcomeOf(m_client->Patch("/v1beta1/counters/" + name, body.dump(), "application/json"));
}

void Sidecar::interrupt() {
    m_client->stop();
}

Result<> Sidecar::post(const std::string& path) {
    return outcomeOf(m_client->Post(path, std::string("{}"), "application/json"));
}

} // namespace mazerace::server::agones
