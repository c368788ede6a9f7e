#include "server/ops/admin/ModerationCommands.hpp"

#include "common/io/process/System.hpp"
#include "common/io/sockets/NetworkInterfaces.hpp"
#include "common/io/sockets/NetworkText.hpp"
#include "server/ops/admin/PlayerLookup.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::server::admin {

namespace {

using community::Ban;
using storage::NamedPlayer;

constexpr int actsShown = 50;

bool coversAddress(const Ban& ban) {
    return std::holds_alternative<IpAddress>(ban.target);
}

NamedPlayer subjectOf(const Ban& ban) {
    return {coversAddress(ban) ? io::networkText(std::get<IpAddress>(ban.target)) : std::get<std::string>(ban.target),
            ban.name};
}

Json timeJson(std::optional<std::int64_t> time) {
    return time ? Json(*time) : Json();
}

/// A ban of the config has no time.
bool isConfigured(const Ban& ban) {
    return ban.since == 0;
}

Json banJson(const Ban& ban) {
    const bool configured = isConfigured(ban);
    return {{coversAddress(ban) ? "address" : "identity", subjectOf(ban).key},
            {"name", ban.name},
            {"reason", ban.reason},
            {"since", configured ? Json() : Json(ban.since)},
            {"until", timeJson(ban.until)},
            {"configured", configured}};
}

Result<community::Sanctions> sanctionsInForce(const AdminContext& context) {
    return context.database->sanctions().map([](community::Sanctions sanctions) {
        for (std::vector<Ban>* list : {&sanctions.bans, &sanctions.mutes}) {
            std::erase_if(*list, [](const Ban& ban) { return !ban.holdsAt(io::unixTime()); });
        }
        return sanctions;
    });
}

Result<std::set<std::string>> configuredBans(const AdminContext& context) {
    return context.ask([](const Server& server) { return server.config().bannedFingerprints; });
}

Result<Ban> unlessGateway(Ban ban) {
    const auto* network = std::get_if<IpAddress>(&ban.target);
    if (network != nullptr && std::ranges::count(io::defaultGateways(), networkOf(*network), networkOf) > 0) {
        return failure(
            fmt::format("{} is not banned, because it is {}this machine's gateway: everyone whom Docker or a "
                        "router relays appears to come from there, and all would be kept out. Ban the "
                        "player's identity instead, with ban PLAYER",
                        subjectOf(ban).key, isV4(*network) ? "" : "the network of "));
    }
    return ban;
}

Result<> checkRank(const AdminContext& context, const AdminRequest& request, const std::string& identity) {
    const auto isModerator = [&](const Server& server) { return server.config().moderators.contains(identity); };
    return context.ask(isModerator).and_then([&](bool moderator) {
        return moderator && request.sender ? failure("only the host can do that to a moderator") : Result<>{};
    });
}

Result<Ban> sanctionFor(const AdminContext& context, const AdminRequest& request, bool byAddress) {
    Ban ban{.reason = request.text, .since = io::unixTime()};
    ban.until = request.seconds ? std::optional(ban.since + *request.seconds) : std::nullopt;
    const std::optional<IpAddress> network = io::parseNetwork(request.playerWord());
    if (network && byAddress) {
        ban.target = *network;
        return ban;
    }
    const Result<FoundPlayer> player = findPlayer(context, request, Search::ConnectedFirst);
    if (!player) {
        return failure(player.error().message + (network ? "; to ban an address, say ban --address" : ""));
    }
    if (byAddress && !player->address) {
        return failure(fmt::format("the address of {} is no longer kept; ban the identity instead", player->identity));
    }
    ban.target = byAddress ? Ban::Target(networkOf(*player->address)) : Ban::Target(player->identity);
    ban.name = player->name;
    return checkRank(context, request, player->identity).map([&] { return ban; });
}

/// The one that the request means to lift.
Result<Ban> findSanction(const std::vector<Ban>& list, const AdminRequest& request, std::string_view noun) {
    const std::optional<IpAddress> network = io::parseNetwork(request.playerWord());
    const auto pick = [&](bool ofAddress) -> Result<Ban> {
        std::vector<Ban> kind;
        std::ranges::copy_if(list, std::back_inserter(kind),
                             [&](const Ban& ban) { return coversAddress(ban) == ofAddress; });
        std::vector<NamedPlayer> candidates;
        std::ranges::transform(kind, std::back_inserter(candidates), subjectOf);
        const std::string word = ofAddress ? request.target : request.playerWord();
        return pickOne(word, candidates, noun).map([&](std::size_t index) { return kind[index]; });
    };
    if (const Ban* exact = network ? community::findBan(list, networkOf(*network), 0) : nullptr) {
        return *exact;
    }
    Result<Ban> found = pick(request.byAddress);
    const Result<Ban> other = found || request.byAddress ? found : pick(true);
    return other ? other : found;
}

/// Stores a change to the bans or mutes, puts it in force, and records it. Its answer says how many it sent away.
Result<Json> putInForce(AdminContext& context, const AdminRequest& request, const Ban& ban, const char* event,
                        const std::function<Result<>(storage::Database&)>& change) {
    const auto enforce = [&](const community::Sanctions& sanctions) {
        return context.ask([&](Server& server) { return server.enforce(sanctions); }).map_error([](const Error&) {
            return Error{"it is stored, but the server is stalled or stopping; it will hold from the next start"};
        });
    };
    return context.database.write(change).and_then([&] {
        const NamedPlayer target = subjectOf(ban);
        const std::string verb = request.command + (request.command.ends_with('e') ? "d" : "ned");
        context.log(request, event,
                    fmt::format("{} {}{}", verb, target.key, ban.name.empty() ? "" : " \"" + ban.name + '"'),
                    {{"player", ban.name}, {coversAddress(ban) ? "address" : "identity", target.key}});
        // The history is kept for good, and an address only as long as its ban.
        AdminRequest act = request;
        act.command += coversAddress(ban) ? "-address" : "";
        static_cast<void>(context.record(act, {coversAddress(ban) ? "" : target.key, ban.name},
                                         verb.starts_with("un") ? std::nullopt : ban.until));
        return context.database->sanctions().and_then(enforce).map([&](int ended) {
            Json json = banJson(ban);
            if (request.command == "ban") {
                json["disconnected"] = ended;
            }
            return json;
        });
    });
}

void tellPlayer(const AdminContext& context, const std::string& identity, const std::string& text) {
    static_cast<void>(context.onTick([&](Server& server) { server.deliver(identity, protocol::ChatLine{{}, text}); }));
}

Json traceJson(const FoundPlayer& player, storage::PlayerTrace trace, const community::Sanctions& sanctions) {
    if (player.connected) { // Storage may not have heard of them yet.
        trace.visits.insert(trace.visits.begin(),
                            {io::unixTime(), player.identity, player.name, player.address.value()});
    }
    if (!player.name.empty() && std::ranges::count(trace.names, player.name) == 0) {
        trace.names.insert(trace.names.begin(), player.name);
    }
    Json addresses = Json::array();
    for (const community::Visit& visit : trace.visits) {
        if (const Json address = io::networkText(visit.address); std::ranges::count(addresses, address) == 0) {
            addresses.push_back(address);
        }
    }
    Json chat = Json::array();
    for (const community::Remark& line : trace.chat) {
        chat.push_back({{"at", line.at}, {"name", line.name}, {"room", line.room}, {"text", line.text}});
    }
    const auto entryIn = [&](const std::vector<Ban>& list) {
        const Ban* found = community::findBan(list, player.identity, io::unixTime());
        return found != nullptr ? banJson(*found) : Json();
    };
    return {{"identity", player.identity},
            {"name", player.name},
            {"names", trace.names},
            {"connected", player.connected},
            {"last_seen", trace.visits.empty() ? Json() : Json(trace.visits.front().at)},
            {"addresses", addresses},
            {"ban", entryIn(sanctions.bans)},
            {"mute", entryIn(sanctions.mutes)},
            {"chat", chat}};
}

/// With those of the config.
Result<community::Sanctions> allSanctions(const AdminContext& context) {
    return sanctionsInForce(context).and_then([&](community::Sanctions sanctions) {
        return configuredBans(context).map([&](const std::set<std::string>& identities) {
            for (const std::string& identity : identities) {
                sanctions.bans.push_back({identity});
            }
            return sanctions;
        });
    });
}

} // namespace

Result<Json> whois(AdminContext& context, const AdminRequest& request) {
    return findPlayer(context, request, Search::Everyone).and_then([&](const FoundPlayer& player) {
        return context.database->moderation().trace(player.identity).and_then([&](const storage::PlayerTrace& trace) {
            return allSanctions(context).map(
                [&](const auto& sanctions) { return traceJson(player, trace, sanctions); });
        });
    });
}

Result<Json> kick(AdminContext& context, const AdminRequest& request) {
    const std::string text = fmt::format("{} removed you{}{}", request.sender ? "a moderator" : "the host",
                                         request.text.empty() ? "" : ": ", request.text);
    return findPlayer(context, request, Search::Connected).and_then([&](const FoundPlayer& player) {
        return checkRank(context, request, player.identity)
            .and_then([&] { return context.ask([&](Server& server) { return server.kick(player.identity, text); }); })
            .map([&](int ended) {
                context.log(request, "admin_kicked", fmt::format("kicked {} \"{}\"", player.identity, player.name),
                            {{"player", player.name}, {"identity", player.identity}});
                static_cast<void>(context.record(request, {player.identity, player.name}));
                return Json{{"identity", player.identity}, {"name", player.name}, {"disconnected", ended}};
            });
    });
}

Result<Json> ban(AdminContext& context, const AdminRequest& request) {
    return context.repairDatabase()
        .and_then([&] { return sanctionFor(context, request, request.byAddress); })
        .and_then(unlessGateway)
        .and_then([&](const Ban& ban) {
            return putInForce(context, request, ban, "admin_banned",
                              [&](auto& database) { return database.bans().add(ban); });
        });
}

Result<Json> unban(AdminContext& context, const AdminRequest& request) {
    return context.repairDatabase().and_then([&] { return allSanctions(context); }).and_then([&](const auto& all) {
        return findSanction(all.bans, request, "ban").and_then([&](const Ban& ban) -> Result<Json> {
            if (std::ranges::any_of(all.bans,
                                    [&](const Ban& each) { return isConfigured(each) && each.target == ban.target; })) {
                return failure(
                    fmt::format("{} is banned by the server's configuration; take it out of ban there, and reload",
                                subjectOf(ban).key));
            }
            const auto lift = [&](auto& database) { return database.bans().remove(ban.target).map([](bool) {}); };
            return checkRank(context, request, subjectOf(ban).key).and_then([&] {
                return putInForce(context, request, ban, "admin_unbanned", lift);
            });
        });
    });
}

Result<Json> mute(AdminContext& context, const AdminRequest& request) {
    return context.repairDatabase()
        .and_then([&] { return sanctionFor(context, request, false); })
        .and_then([&](const Ban& mute) {
            Result<Json> done = putInForce(context, request, mute, "admin_muted",
                                           [&](auto& database) { return database.mutes().add(mute); });
            if (done) {
                tellPlayer(context, subjectOf(mute).key, "You are muted" + termsOf(mute));
            }
            return done;
        });
}

Result<Json> unmute(AdminContext& context, const AdminRequest& request) {
    return context.repairDatabase()
        .and_then([&] { return sanctionsInForce(context); })
        .and_then([&](const auto& all) { return findSanction(all.mutes, request, "mute"); })
        .and_then([&](const Ban& mute) {
            const std::string identity = subjectOf(mute).key;
            const auto lift = [&](auto& database) { return database.mutes().remove(mute.target).map([](bool) {}); };
            Result<Json> done = checkRank(context, request, identity).and_then([&] {
                return putInForce(context, request, mute, "admin_unmuted", lift);
            });
            if (done) {
                tellPlayer(context, identity, "You can chat again.");
            }
            return done;
        });
}

Result<Json> bans(AdminContext& context, const AdminRequest& request) {
    return allSanctions(context).map([&](const community::Sanctions& all) {
        Json list = Json::array();
        for (const Ban& ban : request.command == "mutes" ? all.mutes : all.bans) {
            list.push_back(banJson(ban));
        }
        return Json{{request.command, list}};
    });
}

Result<Json> history(AdminContext& context, const AdminRequest& request) {
    const Result<FoundPlayer> player =
        request.target.empty() ? FoundPlayer{} : findPlayer(context, request, Search::Everyone);
    const int limit = std::min(request.limit.value_or(actsShown), storage::ModerationStore::maxComplaints);
    return player
        .and_then([&](const FoundPlayer& found) {
            return context.database->moderation().acts(found.identity, request.command == "reports", limit);
        })
        .map([](const std::vector<community::Act>& acts) {
            Json list = Json::array();
            for (const community::Act& act : acts) {
                list.push_back({{"at", act.at},
                                {"act", act.kind},
                                {"by", act.byIdentity.empty() ? Json() : Json(act.byIdentity)},
                                {"by_name", act.byName},
                                {"target", act.target},
                                {"name", act.name},
                                {"reason", act.reason},
                                {"until", timeJson(act.until)}});
            }
            return Json{{"acts", list}};
        });
}

/// The answer is the same whoever is found, so that it tells a player nothing of others.
Result<Json> report(AdminContext& context, const AdminRequest& request) {
    if (request.target.empty()) {
        return failure("say whom you are reporting");
    }
    const NamedPlayer target{findPlayer(context, request, Search::Lately).value_or(FoundPlayer{}).identity,
                             request.target};
    if (!context.record(request, target)) {
        return failure("the server cannot store the report; try again later");
    }
    context.log(request, "reported", fmt::format("reported \"{}\"", target.name),
                {{"player", target.name}, {"identity", target.key}});
    const protocol::ChatLine alert{{},
                                   fmt::format(R"("{}" reported "{}"{}{})",
                                               request.sender ? request.sender->name : "The host", target.name,
                                               request.text.empty() ? "" : ": ", request.text)};
    static_cast<void>(context.onTick([&](Server& server) {
        for (const std::string& moderator : server.config().moderators) {
            if (moderator != target.key) {
                server.deliver(moderator, alert);
            }
        }
    }));
    return Json{{"name", target.name}};
}

} // namespace mazerace::server::admin
