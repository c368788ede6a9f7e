#include "server/core/clients/Moderation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mazerace::server {

using community::Ban;
using protocol::Refusal;

int Moderation::enforce(community::Sanctions sanctions, Time now) {
    m_sanctions = std::move(sanctions);
    return m_clients->refuseAll(
        [&](const ConnectedClient& client) { return checkStoredBans(client.arrival.id.identity, client.ip); }, now);
}

std::optional<Refusal> Moderation::checkBans(const std::string& identity, const IpAddress& ip) const {
    return m_config->bannedFingerprints.contains(identity)
               ? Refusal{Refusal::Reason::Banned, "you are banned from this server for good"}
               : checkStoredBans(identity, ip);
}

std::optional<Refusal> Moderation::checkStoredBans(const std::string& identity, const IpAddress& ip) const {
    const std::int64_t now = m_config->room.unixTime();
    if (const Ban* own = community::findBan(m_sanctions.bans, identity, now)) {
        return Refusal{Refusal::Reason::Banned, "you are banned from this server" + termsOf(*own)};
    }
    // Or one moderator could shut out another, by way of an address.
    const Ban* shared = community::findBan(m_sanctions.bans, networkOf(ip), now);
    if (shared != nullptr && !m_config->moderators.contains(identity)) {
        return Refusal{Refusal::Reason::Banned, "your address is banned from this server" + termsOf(*shared)};
    }
    return std::nullopt;
}

std::optional<Refusal> Moderation::checkRemoval(const ConnectedClient& client) {
    const Room& room = *client.room;
    const bool caster = client.arrival.spectator && client.arrival.caster;
    // A racer finishes a rated match first, or the others could remove whoever was winning.
    return caster || (client.racing() && room.match()->unratedBecause().empty())
               ? std::nullopt
               : room.access().removalOf(client.arrival.id.identity);
}

Result<> Moderation::checkVoice(const ConnectedClient& client) const {
    const std::string& identity = client.arrival.id.identity;
    if (const Ban* mute = community::findBan(m_sanctions.mutes, identity, m_config->room.unixTime())) {
        return failure("you are muted" + termsOf(*mute));
    }
    return client.playing() && client.room->access().removalOf(identity) ? failure("the room has voted to remove you")
                                                                         : Result<>{};
}

/// By network too, since a new connection would start afresh.
bool Moderation::takeComplaint(ConnectedClient& client, Time now) {
    std::erase_if(m_complainers, [&](const auto& network) { return network.second.full(now); });
    return client.complaints.take(now) &&
           m_complainers.try_emplace(client.arrival.network, 64, 10s).first->second.take(now);
}

Result<> Moderation::say(const ConnectedClient& client, const std::string& text) {
    return checkVoice(client).map([&] {
        m_directory->visit(*client.room, [&] { client.room->say(client.arrival.peer, text); });
        if (m_config->hasAdmin) {
            m_outbox->storageTasks.emplace_back(community::Remark{m_config->room.unixTime(), client.arrival.id.identity,
                                                                  client.nameInRoom(), client.room->label(), text});
        }
    });
}

std::vector<const ConnectedClient*> Moderation::namesakesIn(const Room* room, const std::string& name) const {
    std::vector<const ConnectedClient*> found;
    m_clients->forEachWelcomed([&](const ConnectedClient& other) {
        if (room != nullptr && other.room == room && other.nameInRoom() == name) {
            found.insert(other.playing() ? found.begin() : found.end(), &other);
        }
    });
    return found;
}

Result<> Moderation::vote(ConnectedClient& client, const std::string& name, Time now) {
    Room& room = *client.room;
    const std::vector<const ConnectedClient*> named = namesakesIn(&room, name);
    if (room.isPrivate() || room.isHeat() || m_config->hosted) {
        return failure(room.isHeat() ? "a cup has no votes; report them instead"
                                     : "here it is the leader who removes players");
    }
    if (named.empty()) {
        return failure("there is nobody of that name in the room");
    }
    const Arrival& target = named.front()->arrival;
    const std::string& identity = target.id.identity;
    if (identity == client.arrival.id.identity || m_config->moderators.contains(identity) ||
        (target.spectator && target.caster)) {
        return failure("nobody can vote against themselves, a moderator or a caster");
    }
    if (room.access().removalOf(identity)) {
        return failure("the vote has carried, and they leave when the match ends");
    }
    if (!takeComplaint(client, now)) {
        return failure("too many votes and reports; wait half a minute");
    }
    return checkVoice(client).map([&] {
        RemovalVotes::Tally tally;
        m_directory->visit(room, [&] {
            tally = room.voteAgainst(client.arrival.peer, named.front()->holder(), now);
            const std::string outcome = tally.carried ? "carried" : fmt::format("{} more needed", tally.missing);
            room.tellEveryone(protocol::ChatLine{
                {}, fmt::format(R"("{}" voted to remove "{}": {})", client.nameInRoom(), name, outcome)});
        });
        if (!tally.carried) {
            return;
        }
        const std::string voters = fmt::format("{}", fmt::join(tally.voters, " "));
        m_outbox->note(
            LogLine::info("voted_out", fmt::format("[{}] \"{}\" was voted out", room.label(), name),
                          {{"room", room.label()}, {"player", name}, {"identity", identity}, {"by", voters}}));
        m_outbox->storageTasks.emplace_back(community::Act{.at = m_config->room.unixTime(),
                                                           .kind = "vote",
                                                           .byIdentity = voters,
                                                           .byName = room.label(),
                                                           .target = identity,
                                                           .name = name});
    });
}

Result<> Moderation::passOn(ConnectedClient& client, const protocol::Command& command, Time now) {
    const bool moderator = m_config->moderators.contains(client.arrival.id.identity);
    if (!m_config->hasAdmin) {
        return failure("this game has no moderators");
    }
    if (moderator ? !client.lookups.take(now) : !takeComplaint(client, now)) {
        return failure(moderator ? "too many requests; wait a moment"
                                 : "too many votes and reports; wait half a minute");
    }
    // A moderator is asked which one is meant. Anyone else could not tell them apart.
    const std::vector<const ConnectedClient*> named = namesakesIn(client.room, command.target);
    const bool clear = named.size() == 1 || (!named.empty() && !moderator);
    m_outbox->commands.push_back({.peer = client.arrival.peer,
                                  .identity = client.arrival.id.identity,
                                  .name = client.nameInRoom(),
                                  .moderator = moderator,
                                  .room = client.room != nullptr ? client.room->label() : "",
                                  .command = command,
                                  .targetIdentity = clear ? named.front()->arrival.id.identity : ""});
    return {};
}

} // namespace mazerace::server
