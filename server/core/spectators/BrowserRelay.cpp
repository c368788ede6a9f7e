#include "server/core/spectators/BrowserRelay.hpp"

#include "common/base/Text.hpp"

namespace mazerace::server {
namespace {

constexpr auto nobody = "Nobody is in this room. It will show here once they come.";

/// What its browsers are told, unless its room is found.
std::string absenceOf(const BrowserRelay::Feed& feed, const ServerConfig& config) {
    const std::string refusal = whyBrowsersMayNotWatch(config);
    return refusal.empty() || (feed.caster && config.room.spectators > 0) ? nobody : refusal;
}

} // namespace

std::string whyBrowsersMayNotWatch(const ServerConfig& config) {
    if (config.room.spectators == 0) {
        return "This server takes no spectators.";
    }
    if (config.room.spectating == Spectating::Casters) {
        return "Only casters may watch on this server.";
    }
    return config.allowed.empty() ? "" : "Only the players on this server’s list may watch, in the game.";
}

std::map<BrowserRelay::Feed, BrowserRelay::News>
BrowserRelay::exchange(const std::map<Feed, Wish>& wanted, RoomDirectory& directory, const ServerConfig& config) {
    std::map<Feed, News> news;
    for (const auto& [feed, wish] : wanted) {
        news[feed].absence = absenceOf(feed, config);
    }

    std::map<PeerId, Inbox> collected = std::exchange(m_inboxes, {});
    std::ptrdiff_t free = maxRooms - std::ssize(collected);
    for (Room& room : directory.rooms()) {
        std::vector<SpectatorBroadcaster::Relay> relays;
        const std::string name = wanted.empty() || room.vacant() ? "" : foldCase(room.name());
        for (auto asked = wanted.lower_bound({name});
             !name.empty() && asked != wanted.end() && asked->first.room == name; ++asked) {
            const Feed& feed = asked->first;
            const auto old =
                std::ranges::find(room.relays(), feed.caster, [](const auto& relay) { return relay.viewer.caster; });
            const bool goesOn =
                old != room.relays().end() && collected.contains(old->viewer.peer) && !asked->second.restart;
            if (news[feed].absence != nobody) {
                continue;
            }
            if (!goesOn && free-- <= 0) {
                news[feed].absence =
                    "Too many of this server’s rooms are being watched. This one will show when it can.";
                continue;
            }
            const PeerId peer = goesOn ? old->viewer.peer : m_nextPeer++;
            relays.push_back({{peer, feed.caster}, asked->second.browsers});
            news[feed] = {.restarted = !goesOn, .notices = std::exchange(collected[peer].notices, {})};
            m_inboxes.emplace(peer, Inbox{feed});
        }
        if (relays != room.relays()) {
            room.setRelays(std::move(relays));
        }
    }
    for (auto& [peer, inbox] : collected) { // A room that has just closed may have sent its results first.
        const auto asked = wanted.find(inbox.feed);
        if (!inbox.notices.empty() && asked != wanted.end() && !asked->second.restart &&
            news[inbox.feed].absence == nobody) {
            news[inbox.feed] = {.notices = std::move(inbox.notices)};
        }
    }
    return news;
}

bool BrowserRelay::keep(Outbox::OutgoingMessage& outgoing) {
    if (outgoing.to < firstPeer) {
        return false;
    }
    if (const auto found = m_inboxes.find(outgoing.to); found != m_inboxes.end()) {
        Inbox& inbox = found->second;
        inbox.bytes += inbox.notices.emplace_back(std::move(outgoing.message.bytes)).size();
        if (inbox.bytes > maxKeptBytes) {
            m_inboxes.erase(found);
        }
    }
    return true;
}

} // namespace mazerace::server
