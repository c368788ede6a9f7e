#include "server/core/rooms/RoomLeader.hpp"

namespace mazerace::server {
namespace {

constexpr auto removedByLeader = "the leader removed you from that room";

} // namespace

Result<std::vector<PeerId>> RoomLeader::removePlayer(const std::string& name) const {
    Member* member = members.named(name);
    if (member == nullptr) {
        return removeSpectators(name);
    }
    const PlayerId leader = members.leader().id;
    const bool sharesAccount = member->id.identity == leader.identity;
    if (member->id == leader || (member->id.identity == settings.owner && !sharesAccount)) {
        return failure("neither the leader nor the game's host can be removed");
    }
    if (member->seat && match->unratedBecause().empty()) { // Or a leader could remove whoever was winning.
        return failure("a racer cannot be removed from a rated match; end it first, or wait for its end");
    }
    if (!sharesAccount) {
        access.keepOut(member->id.identity, removedByLeader);
    }
    std::vector<PeerId> peers;
    if (member->peer) {
        spectators.dismiss(peers.emplace_back(*member->peer), events.outbox);
    }
    events.announce(RoomNews::Removed, *member);
    members.remove(*member, match);
    return peers;
}

/// Casters are the host's guests, and not the leader's.
Result<std::vector<PeerId>> RoomLeader::removeSpectators(const std::string& name) const {
    const std::string leader = members.leader().id.identity;
    std::vector<PeerId> peers;
    for (const auto& [peer, spectator] : std::map(spectators.byPeer())) {
        if (spectator.name == name && !spectator.caster && spectator.identity != settings.owner) {
            spectators.dismiss(peers.emplace_back(peer), events.outbox);
            if (spectator.identity != leader) {
                access.keepOut(spectator.identity, removedByLeader);
            }
            events.announce(RoomNews::Removed, name, spectator.identity);
        }
    }
    if (peers.empty()) {
        return failure("there is nobody of that name whom you can remove");
    }
    return peers;
}

Result<> RoomLeader::passCrown(const std::string& name) const {
    Member* member = members.named(name);
    if (member == nullptr || !member->peer) {
        return failure("the crown can go only to a player who is here");
    }
    members.crown(*member);
    events.announce(RoomNews::Crowned, members.leader());
    return {};
}

void RoomLeader::setLocked(bool locked) const {
    if (locked == access.locked()) {
        return;
    }
    std::set<std::string> present;
    for (const Member& member : members) {
        present.insert(member.id.identity);
    }
    for (const auto& [peer, spectator] : spectators.byPeer()) {
        present.insert(spectator.identity);
    }
    access.setLock(locked ? std::optional(std::move(present)) : std::nullopt);
    events.announce(locked ? RoomNews::Locked : RoomNews::Unlocked, members.leader());
}

Result<> RoomLeader::checkEndingMatch(bool privateRoom) const {
    if (match == nullptr) {
        return failure("no match is running");
    }
    // Among strangers, only someone with a rating to lose may deny the others theirs.
    const std::optional<Seat> seat = members.leader().seat;
    const bool rated = seat && !match->seats().at(*seat).entrant.cameLate;
    if (!rated && match->unratedBecause().empty() && !privateRoom && settings.owner.empty()) {
        return failure("only a leader who has raced from its start can end a rated match in a public room");
    }
    return {};
}

} // namespace mazerace::server
