#include "server/core/rooms/RoomMembers.hpp"

#include "common/base/PlayerNames.hpp"
#include "common/base/Text.hpp"
#include "server/core/match/Match.hpp"

#include <fmt/core.h>

#include <functional>

namespace mazerace::server {
namespace {

bool isVacantSeatOf(const Member& member, const std::string& identity) {
    return member.seat && !member.peer && member.id.identity == identity;
}

/// The names and liveries that are in use in a room.
class TakenLooks {
public:
    explicit TakenLooks(const std::vector<Member>& members) {
        for (const Member& member : members) {
            add(member.who);
        }
    }

    void add(const protocol::Racer& racer) {
        m_names.emplace_back(racer.name);
        m_liveries.insert(racer.livery);
    }

    /// Adds the nearest to what is wanted that cannot be mistaken for another.
    protocol::Racer claim(protocol::Racer wanted) {
        const std::string stem = cleanText(wanted.name, protocol::maxNameCharacters - 4);
        for (int number = 2; isTaken(wanted.name); ++number) {
            wanted.name = fmt::format("{} {}", stem, number);
        }
        for (int next = 0; next < maxSeats && m_liveries.contains(wanted.livery); ++next) {
            wanted.livery = next;
        }
        add(wanted);
        return wanted;
    }

private:
    bool isTaken(const std::string& name) const {
        return std::ranges::any_of(m_names, std::bind_front(&NameSkeleton::looksLike, NameSkeleton(name)));
    }

    std::vector<NameSkeleton> m_names;
    std::set<int> m_liveries;
};

} // namespace

Member& RoomMembers::add(const Arrival& arrival, const std::vector<protocol::Racer>& others) {
    TakenLooks taken(m_members);
    for (const protocol::Racer& other : others) {
        taken.add(other);
    }
    const protocol::Racer who = taken.claim({arrival.name, arrival.livery.value_or(0)});
    return m_members.emplace_back(Member{.id = arrival.id,
                                         .network = arrival.network,
                                         .who = who,
                                         .ownName = arrival.ownName,
                                         .bot = arrival.bot,
                                         .caster = arrival.caster,
                                         .peer = arrival.peer,
                                         .inputs = arrival.inputs,
                                         .ready = arrival.ready});
}

std::size_t RoomMembers::indexOf(PeerId peer) const {
    const auto found = std::ranges::find(m_members, std::optional(peer), &Member::peer);
    if (found == m_members.end()) {
        throw std::out_of_range("a connection is not in the room that it was given");
    }
    return static_cast<std::size_t>(found - m_members.begin());
}

void RoomMembers::remove(Member& member, Match* match) {
    const auto place = m_members.begin() + (&member - m_members.data());
    if (member.seat) {
        match->leave(*member.seat);
        member.peer.reset();
        m_leavers.push_back(std::move(member));
    }
    m_members.erase(place);
    if (!m_members.empty()) {
        m_holder = {m_members.front().network, m_members.front().id.identity};
    }
}

bool RoomMembers::keepsSeatFor(const std::string& identity) const {
    const auto isKept = [&](const Member& member) { return isVacantSeatOf(member, identity); };
    return std::ranges::any_of(m_members, isKept) || (size() < maxSeats && std::ranges::any_of(m_leavers, isKept));
}

Member& RoomMembers::takeBack(const PlayerId& id) {
    // Of two seats with one identity, the name tells which.
    for (const bool byName : {true, false}) {
        const auto fits = [&](const Member& member) {
            return byName ? member.id == id : isVacantSeatOf(member, id.identity);
        };
        if (const auto leaver = std::ranges::find_if(m_leavers, fits);
            leaver != m_leavers.end() && size() < maxSeats && std::ranges::none_of(m_members, fits)) {
            m_members.push_back(std::move(*leaver));
            m_leavers.erase(leaver);
        }
        if (const auto found = std::ranges::find_if(m_members, fits); found != m_members.end()) {
            found->id = id;
            return *found;
        }
    }
    throw std::out_of_range("a player has no place in the room that it came back to");
}

void RoomMembers::endMatch() {
    m_leavers.clear();
    for (Member& member : m_members) {
        member.ready = member.ready && !member.seat;
        member.seat.reset();
    }
}

std::vector<PeerId> RoomMembers::peers() const {
    std::vector<PeerId> peers;
    for (const Member& member : m_members) {
        if (member.peer) {
            peers.push_back(*member.peer);
        }
    }
    return peers;
}

Member* RoomMembers::named(const std::string& name) {
    const auto found = std::ranges::find_if(m_members, [&](const Member& member) { return member.who.name == name; });
    return found != m_members.end() ? &*found : nullptr;
}

void RoomMembers::crown(Member& member) {
    const auto place = m_members.begin() + (&member - m_members.data());
    std::rotate(m_members.begin(), place, place + 1);
}

bool RoomMembers::halfOfNetworksAreReady() const {
    std::set<IpAddress> all;
    std::set<IpAddress> unready;
    for (const Member& member : m_members) {
        if (member.peer) {
            all.insert(member.network);
        }
        if (member.peer && !member.ready) {
            unready.insert(member.network);
        }
    }
    return 2 * unready.size() <= all.size();
}

std::vector<protocol::Racer> RoomMembers::bots(const RoomSettings& settings) const {
    constexpr std::array trees{"Bot Ash", "Bot Birch", "Bot Cedar", "Bot Elm",
                               "Bot Fir", "Bot Hazel", "Bot Oak",   "Bot Yew"};
    const int count = std::min(settings.bots.value_or(settings.fillTo - size()), settings.seats - size());
    std::vector<protocol::Racer> bots;
    if (count <= 0 && settings.ghosts.empty()) {
        return bots;
    }
    TakenLooks taken(m_members);
    bots.reserve(maxSeats);
    for (const auto& ghost : settings.ghosts) {
        bots.push_back(taken.claim(ghost->who));
    }
    while (std::ssize(bots) < count) {
        bots.push_back(taken.claim({trees[bots.size() % trees.size()]}));
    }
    return bots;
}

} // namespace mazerace::server
