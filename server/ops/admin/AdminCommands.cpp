#include "server/ops/admin/AdminCommands.hpp"

#include "common/base/Text.hpp"
#include "common/base/Version.hpp"
#include "common/io/process/System.hpp"
#include "common/io/sockets/HostNames.hpp"
#include "common/io/sockets/NetworkInterfaces.hpp"
#include "common/io/sockets/NetworkText.hpp"
#include "server/ops/Health.hpp"
#include "server/ops/admin/PlayerLookup.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::server::admin {
namespace {

bool coversAddress(const storage::Ban& ban) {
    return std::holds_alternative<IpAddress>(ban.target);
}

std::string targetText(const storage::Ban& ban) {
    return coversAddress(ban) ? io::networkText(std::get<IpAddress>(ban.target)) : std::get<std::string>(ban.target);
}

std::string inWords(const storage::Ban& ban) {
    return ban.name.empty() ? targetText(ban) : fmt::format("{} \"{}\"", targetText(ban), ban.name);
}

LogLine::Fields logFieldsOf(const storage::Ban& ban) {
    return {{"player", ban.name}, {coversAddress(ban) ? "address" : "identity", targetText(ban)}};
}

Json banJson(const storage::Ban& ban, bool configured = false) {
    return {{coversAddress(ban) ? "address" : "identity", targetText(ban)},
            {"name", ban.name},
            {"reason", ban.reason},
            {"since", configured ? Json() : Json(ban.since)},
            {"configured", configured}};
}

Result<storage::Ban> unlessGateway(storage::Ban ban) {
    const auto* network = std::get_if<IpAddress>(&ban.target);
    if (network != nullptr && std::ranges::count(io::defaultGateways(), networkOf(*network), networkOf) > 0) {
        return failure(
            fmt::format("{} is not banned, because it is {}this machine's gateway: everyone whom Docker or a "
                        "router relays appears to come from there, and all would be kept out. Ban the "
                        "player's identity instead, with ban PLAYER",
                        targetText(ban), isV4(*network) ? "" : "the network of "));
    }
    return ban;
}

} // namespace

AdminCommands::AdminCommands(Host& host, storage::Database database, AdminContext context)
    : m_host(host), m_context(std::move(context)), m_startedAt(io::now()), m_database(std::move(database)) {}

Result<Json> AdminCommands::answer(AdminRequest request) {
    using Command = Result<Json> (AdminCommands::*)(const AdminRequest&);
    static const std::map<std::string, Command> commands{{"status", &AdminCommands::status},
                                                         {"players", &AdminCommands::players},
                                                         {"kick", &AdminCommands::kick},
                                                         {"ban", &AdminCommands::ban},
                                                         {"unban", &AdminCommands::unban},
                                                         {"bans", &AdminCommands::bans},
                                                         {"say", &AdminCommands::say},
                                                         {"drain", &AdminCommands::drain},
                                                         {cancelDrainCommand, &AdminCommands::cancelDrain}};
    constexpr std::size_t longestText = std::min(protocol::maxChatCharacters, protocol::maxReasonCharacters);

    const auto command = commands.find(request.command);
    if (command == commands.end()) {
        return failure("this server has no such command");
    }
    request.target = cleanText(request.target, longestText);
    request.text = cleanText(request.text, maxRequestBytes);
    if (request.text != cleanText(request.text, longestText)) {
        return failure(fmt::format("the text is longer than {} characters", longestText));
    }
    return (this->*command->second)(request);
}

Result<Json> AdminCommands::status(const AdminRequest& /*request*/) {
    const std::shared_ptr<const ServerStatus> status = m_host.status();
    const HostCounters counters = m_host.counters();
    return Json{{"name", status->name},
                {"version", version()},
                {"healthy", isHealthy(m_host)},
                {"draining", status->draining},
                {"uptime_seconds", (io::now() - m_startedAt) / 1s},
                {"port", m_host.port()},
                {"http_port", m_context.httpPort},
                {"players", status->players},
                {"spectators", status->spectators},
                {"connections", status->connections},
                {"rooms", status->rooms.size()},
                {"matches_running", std::ranges::count_if(status->rooms, &ServerStatus::Room::matchRunning)},
                {"matches_saved", counters.storage.matchesSaved},
                {"matches_unsaved", counters.storage.unsavedMatches},
                {"storage_failing", counters.storage.failing},
                {"tick_overruns", counters.overruns}};
}

Result<Json> AdminCommands::players(const AdminRequest& /*request*/) {
    return connected().map([](const std::vector<PlayerStatus>& players) {
        Json list = Json::array();
        for (const PlayerStatus& player : players) {
            list.push_back({{"name", player.name},
                            {"identity", player.identity},
                            {"address", io::toString(player.address)},
                            {"room", player.room},
                            {"bot", player.bot},
                            {"spectator", player.spectator},
                            {"rtt_ms", player.roundTrip / 1ms}});
        }
        return Json{{"players", list}};
    });
}

Result<Json> AdminCommands::kick(const AdminRequest& request) {
    return findPlayer(request.target).and_then([&](const PlayerStatus& player) {
        int ended = 0;
        return onTick([&](Server& server) { ended = server.kick(player.identity, request.text); }).map([&] {
            note("admin_kicked", fmt::format("kicked {} \"{}\"", player.identity, player.name),
                 {{"player", player.name}, {"identity", player.identity}}, request.text);
            return Json{{"identity", player.identity}, {"name", player.name}, {"disconnected", ended}};
        });
    });
}

Result<Json> AdminCommands::ban(const AdminRequest& request) {
    const std::scoped_lock lock(m_banning);
    return repairDatabase()
        .and_then([&] { return banFor(request); })
        .and_then(unlessGateway)
        .and_then([&](storage::Ban ban) {
            ban.reason = request.text;
            ban.since = io::unixTime();
            const auto store = [&](storage::Database& database) { return database.bans().add(ban); };
            return m_database.write(store).and_then([&] { return enforceBans(); }).map([&](int ended) {
                note("admin_banned", "banned " + inWords(ban), logFieldsOf(ban), ban.reason);
                Json json = banJson(ban);
                json["disconnected"] = ended;
                return json;
            });
        });
}

Result<Json> AdminCommands::unban(const AdminRequest& request) {
    const std::scoped_lock lock(m_banning);
    return repairDatabase().and_then([&] { return findBan(request); }).and_then([&](const storage::Ban& ban) {
        const auto lift = [&](storage::Database& database) { return database.bans().remove(ban.target); };
        return m_database.write(lift).and_then([&](bool) { return enforceBans(); }).map([&](int) {
            note("admin_unbanned", "unbanned " + inWords(ban), logFieldsOf(ban));
            return banJson(ban);
        });
    });
}

Result<Json> AdminCommands::bans(const AdminRequest& /*request*/) {
    const std::scoped_lock lock(m_banning);
    return m_database->bans().all().map([&](const std::vector<storage::Ban>& stored) {
        Json list = Json::array();
        for (const storage::Ban& ban : stored) {
            list.push_back(banJson(ban));
        }
        for (const std::string& identity : m_context.configuredBans) {
            list.push_back(banJson({identity}, true));
        }
        return Json{{"bans", list}};
    });
}

Result<Json> AdminCommands::say(const AdminRequest& request) {
    if (request.text.empty()) {
        return failure("there is nothing to say");
    }
    std::size_t listeners = 0;
    const auto announce = [&](Server& server) {
        server.say(request.text);
        listeners = server.players().size();
    };
    return onTick(announce).map([&] {
        note("admin_said", "said", {}, request.text);
        return Json{{"text", request.text}, {"players", listeners}};
    });
}

Result<Json> AdminCommands::drain(const AdminRequest& request) {
    ServerStatus status;
    const auto begin = [&](Server& server) {
        // Someone who only comes to wait leaves the deadline as it is.
        if (request.deadlineSeconds || !server.status().draining) {
            const int seconds = request.deadlineSeconds.value_or(usualDrainSeconds);
            server.drain(std::chrono::seconds(seconds));
            note("admin_set_deadline", fmt::format("gave the running matches {} s to end", seconds),
                 {{"seconds", seconds}});
        }
        status = server.status();
    };
    return onTick(begin).map([&] {
        return Json{{"draining", true},
                    {"matches_running", std::ranges::count_if(status.rooms, &ServerStatus::Room::matchRunning)}};
    });
}

Result<Json> AdminCommands::cancelDrain(const AdminRequest& /*request*/) {
    Result<Json> answer = failure("it is too late: the server is stopping");
    const auto cancel = [&](Server& server) {
        if (!m_host.stopping()) {
            answer = Json{{"draining", false}, {"cancelled", server.cancelDrain()}};
        }
    };
    return onTick(cancel).and_then([&] { return answer; });
}

Result<> AdminCommands::onTick(const std::function<void(Server&)>& job) {
    return m_host.call(job) ? Result<>{} : failure("the server is stalled or stopping, so nothing was done");
}

Result<std::vector<PlayerStatus>> AdminCommands::connected() {
    std::vector<PlayerStatus> players;
    return onTick([&](const Server& server) { players = server.players(); }).map([&] { return std::move(players); });
}

Result<PlayerStatus> AdminCommands::findPlayer(const std::string& word) {
    return connected().and_then([&](const std::vector<PlayerStatus>& players) {
        std::vector<NamedPlayer> candidates;
        candidates.reserve(players.size());
        for (const PlayerStatus& player : players) {
            candidates.push_back({player.identity, player.name});
        }
        return pickOne(word, candidates, "connected player").map([&](std::size_t index) { return players[index]; });
    });
}

Result<storage::Ban> AdminCommands::banFor(const AdminRequest& request) {
    const std::optional<IpAddress> network = io::parseNetwork(request.target);
    if (network && request.byAddress) {
        return storage::Ban{*network};
    }
    const Result<PlayerStatus> player = findPlayer(request.target);
    if (player) {
        return request.byAddress ? storage::Ban{networkOf(player->address.ip), player->name}
                                 : storage::Ban{player->identity, player->name};
    }
    if (const std::optional<std::string> identity = asIdentity(request.target); identity && !request.byAddress) {
        return storage::Ban{*identity, m_database->records().nameOf(*identity).value_or("")};
    }
    return failure(player.error().message + (network ? "; to ban an address, say ban --address" : ""));
}

Result<storage::Ban> AdminCommands::findBan(const AdminRequest& request) const {
    Result<std::vector<storage::Ban>> bans = m_database->bans().all();
    if (!bans) {
        return tl::make_unexpected(bans.error());
    }
    if (const std::optional<IpAddress> network = io::parseNetwork(request.target)) {
        if (const auto ban = std::ranges::find(*bans, io::networkText(*network), targetText); ban != bans->end()) {
            return *ban;
        }
    }
    std::erase_if(*bans, [&](const storage::Ban& ban) { return request.byAddress && !coversAddress(ban); });
    std::vector<NamedPlayer> candidates;
    for (const storage::Ban& ban : *bans) {
        candidates.push_back({targetText(ban), ban.name});
    }
    for (const std::string& identity : m_context.configuredBans) {
        candidates.push_back({identity, ""});
    }
    return pickOne(request.target, candidates, "ban").and_then([&](std::size_t index) -> Result<storage::Ban> {
        if (m_context.configuredBans.contains(candidates[index].key)) {
            return failure(fmt::format("{} is banned by the server's configuration; take it out of ban there, and "
                                       "restart",
                                       candidates[index].key));
        }
        return (*bans)[index];
    });
}

Result<> AdminCommands::repairDatabase() {
    return m_database.repair().map([&](const std::optional<std::string>& done) {
        if (done) {
            m_context.log(LogLine::warning("storage_repaired", *done));
        }
    });
}

Result<int> AdminCommands::enforceBans() {
    return m_database->bans().all().and_then([&](const std::vector<storage::Ban>& bans) -> Result<int> {
        if (const std::optional<int> ended = m_host.enforce(bans)) {
            return *ended;
        }
        return failure("it is stored, but the server is stalled or stopping; it will hold from the next start");
    });
}

void AdminCommands::note(const char* event, const std::string& action, LogLine::Fields fields,
                         const std::string& words) const {
    fields.push_back({"text", words});
    m_context.log(LogLine::info(event, fmt::format("an admin {}{}{}", action, words.empty() ? "" : ": ", words),
                                std::move(fields)));
}

} // namespace mazerace::server::admin
