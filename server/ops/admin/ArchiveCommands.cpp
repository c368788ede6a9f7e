#include "server/ops/admin/ArchiveCommands.hpp"

#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "server/ops/admin/PlayerLookup.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace mazerace::server::admin {

namespace {

Json archivedJson(const storage::Season& season) {
    return {{"name", season.name}, {"ended_at", season.endedAt}, {"last_match", season.lastMatch}};
}

/// Stricter than findPlayer(), since it cannot be undone: whoever once had the name makes it ambiguous.
Result<storage::NamedPlayer> findToForget(const AdminContext& context, const std::string& word) {
    return context.database->eraser().candidates(word).and_then([&](std::vector<storage::NamedPlayer> known) {
        known.push_back({foldCase(word)}); // Which is picked only if it is a whole identity.
        return context.ask(std::mem_fn(&Server::players))
            .and_then([&](const std::vector<PlayerStatus>& connected) {
                for (const PlayerStatus& player : connected) {
                    known.insert(known.begin(), {player.identity, player.name});
                }
                return pickOne(word, known, "known player");
            })
            .map([&](std::size_t index) { return known[index]; });
    });
}

/// Waits until all that the core has sent to storage so far is in the database, so that none of it comes in later.
Result<> awaitStorage(const AdminContext& context) {
    constexpr Duration patience = 3s;
    // A tick hands over its tasks after its jobs, so by the next job it has.
    return context.onTick([](Server&) {}).and_then([&]() -> Result<> {
        const std::int64_t taken = context.host.counters().storage.taken;
        for (const Time deadline = io::now() + patience; context.host.counters().storage.settled < taken;) {
            if (io::now() > deadline) {
                return failure("results or chat wait to be saved, so nobody was forgotten; try again once they are");
            }
            std::this_thread::sleep_for(10ms);
        }
        return {};
    });
}

/// Gives how many connections it ended.
Result<int> forgetInCore(const AdminContext& context, const std::string& identity) {
    const auto job = [&](Server& server) -> Result<int> {
        if (server.hasUnstoredMatchOf(identity)) {
            return failure("they are in a match or a cup's round that has not ended, so nobody was forgotten; try "
                           "again after it");
        }
        const int ended = server.kick(identity, "the host is removing your data from this server");
        server.cups().forget(identity, storage::forgottenName);
        return ended;
    };
    return context.ask(job).and_then([](Result<int> ended) { return ended; });
}

Result<bool> scrubDatabase(AdminContext& context) {
    return context.database.write([](storage::Database& database) { return database.eraser().scrub(); });
}

tl::unexpected<Error> unfinished(const Error& cause) {
    return failure(fmt::format("forgetting is not finished: {}; run the same command again", cause.message));
}

Result<Json> erasePlayer(AdminContext& context, const storage::NamedPlayer& player, int disconnected) {
    const std::string& identity = player.key;
    const Result<storage::Erased> erased = context.database.write(
        [&](storage::Database& database) { return database.eraser().erase(identity, io::unixTime()); });
    const Result<community::Sanctions> sanctions =
        erased.and_then([&](const auto&) { return scrubDatabase(context); }).and_then([&](bool) {
            return context.database->sanctions();
        });
    if (!sanctions) {
        return unfinished(sanctions.error());
    }

    Json unreached = Json::array();
    for (const std::filesystem::path& copy : storage::copiesIn(context.host.dataFolder())) {
        unreached.push_back(copy.string());
    }
    const auto refresh = [&](Server& server) {
        server.enforce(*sanctions);
        const ServerConfig& config = server.config();
        return config.bannedFingerprints.contains(identity) || config.allowed.contains(identity) ||
               config.moderators.contains(identity);
    };
    if (context.ask(refresh).value_or(false)) {
        unreached.push_back("the server's configuration, which has their identity");
    }
    if (context.database->isShared()) {
        unreached.push_back(
            "other servers' matches that are running or wait to be saved, and the last cup of each until it restarts");
        unreached.push_back("the bytes of deleted rows in PostgreSQL's files, until it uses that space again");
    }
    for (const char* beyond : {"backups", "logs", "the webhook's posts",
                               "the names of cups, seasons, and rooms that are open or that they did not race in",
                               "replays that were downloaded or renamed, or whose match was lost in a crash"}) {
        unreached.push_back(beyond);
    }
    const auto holds = [&](const auto& list) { return community::findBan(list, identity, io::unixTime()) != nullptr; };
    return Json{{"identity", identity},
                {"name", player.name},
                {"matches", erased->matches},
                {"replays_rewritten", erased->replaysRewritten},
                {"replays_removed", erased->replaysRemoved},
                {"disconnected", disconnected},
                {"still_banned", holds(sanctions->bans)},
                {"still_muted", holds(sanctions->mutes)},
                {"banned_addresses", erased->bannedNetworks},
                {"not_reached", unreached}};
}

} // namespace

Result<Json> season(AdminContext& context, const AdminRequest& request) {
    if (request.target.empty()) {
        return context.database->seasons().all().map([](const std::vector<storage::Season>& seasons) {
            Json list = Json::array();
            std::ranges::transform(seasons, std::back_inserter(list), archivedJson);
            return Json{{"seasons", list}};
        });
    }
    const auto archive = [&](auto& database) { return database.seasons().archive(request.target, io::unixTime()); };
    return context.repairDatabase()
        .and_then([&] { return context.database.write(archive); })
        .map([&](const storage::Season& ended) {
            context.log(request, "admin_ended_season", fmt::format("archived the season \"{}\"", ended.name),
                        {{"season", ended.name}});
            static_cast<void>(context.record(request, {{}, ended.name}));
            return archivedJson(ended);
        });
}

Result<Json> forget(AdminContext& context, const AdminRequest& request) {
    if (request.target.empty()) {
        return failure("say whom to forget");
    }
    if (const Result<> stored = awaitStorage(context); !stored) {
        return tl::make_unexpected(stored.error());
    }
    const Result<bool> resumed = context.repairDatabase().and_then([&] { return scrubDatabase(context); });
    if (!resumed) {
        return unfinished(resumed.error());
    }
    const Result<storage::NamedPlayer> player = findToForget(context, request.target);
    if (!player) {
        return failure((*resumed ? "the forget that was cut short is now finished; " : "") + player.error().message);
    }
    return forgetInCore(context, player->key)
        .and_then([&](int disconnected) {
            return awaitStorage(context).and_then([&] { return erasePlayer(context, *player, disconnected); });
        })
        .map([&](Json answer) {
            context.log({}, "admin_forgot", "had a player forgotten");
            return answer;
        });
}

} // namespace mazerace::server::admin
