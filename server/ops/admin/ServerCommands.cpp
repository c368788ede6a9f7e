#include "server/ops/admin/ServerCommands.hpp"

#include "common/base/Version.hpp"
#include "common/io/process/System.hpp"
#include "common/io/sockets/HostNames.hpp"
#include "server/ops/Health.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::server::admin {

Result<Json> status(AdminContext& context, const AdminRequest& /*request*/) {
    const Host& host = context.host;
    const std::shared_ptr<const ServerStatus> status = host.status();
    const HostCounters counters = host.counters();
    return Json{{"name", status->name},
                {"version", version()},
                {"healthy", isHealthy(host)},
                {"draining", status->draining},
                {"uptime_seconds", (io::now() - counters.startedAt) / 1s},
                {"port", host.port()},
                {"http_port", context.surroundings.httpPort},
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

Result<Json> players(AdminContext& context, const AdminRequest& /*request*/) {
    return context.ask(std::mem_fn(&Server::players)).map([](const std::vector<PlayerStatus>& players) {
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

Result<Json> say(AdminContext& context, const AdminRequest& request) {
    if (request.text.empty()) {
        return failure("there is nothing to say");
    }
    const auto announce = [&](Server& server) {
        server.say(request.text);
        return server.players().size();
    };
    return context.ask(announce).map([&](std::size_t listeners) {
        context.log(request, "admin_said", "said");
        return Json{{"text", request.text}, {"players", listeners}};
    });
}

Result<Json> drain(AdminContext& context, const AdminRequest& request) {
    const auto begin = [&](Server& server) {
        // Someone who only comes to wait leaves the deadline as it is.
        if (request.deadlineSeconds || !server.status().draining) {
            const int seconds = request.deadlineSeconds.value_or(usualDrainSeconds);
            server.drain(std::chrono::seconds(seconds));
            context.log(request, "admin_set_deadline", fmt::format("gave the running matches {} s to end", seconds),
                        {{"seconds", seconds}});
        }
        return server.status();
    };
    return context.ask(begin).map([](const ServerStatus& status) {
        return Json{{"draining", true},
                    {"matches_running", std::ranges::count_if(status.rooms, &ServerStatus::Room::matchRunning)}};
    });
}

Result<Json> cancelDrain(AdminContext& context, const AdminRequest& /*request*/) {
    Result<Json> answer = failure("it is too late: the server is stopping");
    const auto cancel = [&](Server& server) {
        if (!context.host.stopping()) {
            answer = Json{{"draining", false}, {"cancelled", server.cancelDrain()}};
        }
    };
    return context.onTick(cancel).and_then([&] { return answer; });
}

Result<Json> reload(AdminContext& context, const AdminRequest& /*request*/) {
    return context.surroundings.reload();
}

Result<Json> start(AdminContext& context, const AdminRequest& request) {
    const std::string name = request.target.empty() && request.sender ? request.sender->room : request.target;
    return context.ask([&](Server& server) { return server.startMatch(name); })
        .and_then([](auto outcome) { return outcome; })
        .map([&](const std::string& room) {
            context.log(request, "admin_started", fmt::format("started the match in [{}]", room), {{"room", room}});
            static_cast<void>(context.record(request, {{}, room}));
            return Json{{"room", room}, {"started", true}};
        });
}

} // namespace mazerace::server::admin
