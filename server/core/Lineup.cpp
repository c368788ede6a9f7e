#include "server/core/Lineup.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

bool isVacantSeatOf(const Member& member, const std::string& identity) {
    return member.seat && !member.peer && member.id.identity == identity;
}

} // namespace

protocol::Racer Lineup::distinct(protocol::Racer wanted, std::vector<protocol::Racer> others) const {
    for (const Member& member : m_members) {
        others.push_back(member.who);
    }
    const auto nameTaken = [&](const std::string& name) {
        return std::ranges::find(others, foldCase(name), [](const auto& other) { return foldCase(other.name); }) !=
               others.end();
    };
    const std::string stem = cleanText(wanted.name, protocol::maxNameCharacters - 4);
    for (int number = 2; nameTaken(wanted.name); ++number) {
        wanted.name = fmt::format("{} {}", stem, number);
    }
    for (int next = 0;
         next < maxSeats && std::ranges::find(others, wanted.livery, &protocol::Racer::livery) != others.end();
         ++next) {
        wanted.livery = next;
    }
    return wanted;
}

Member& Lineup::add(const Arrival& arrival, const std::vector<protocol::Racer>& others) {
    const protocol::Racer who = distinct({arrival.name, arrival.livery.value_or(0)}, others);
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

Member& Lineup::at(PeerId peer) {
    const auto found = std::ranges::find(m_members, std::optional(peer), &Member::peer);
    if (found == m_members.end()) {
        throw std::out_of_range("a connection is not in the room that it was given");
    }
    return *found;
}

void Lineup::remove(Member& member) {
    const auto place = m_members.begin() + (&member - m_members.data());
    if (member.seat) {
        member.peer.reset();
        m_leavers.push_back(std::move(member));
    }
    m_members.erase(place);
}

bool Lineup::keepsSeatFor(const std::string& identity) const {
    const auto isKept = [&](const Member& member) { return isVacantSeatOf(member, identity); };
    return std::ranges::any_of(m_members, isKept) || (size() < maxSeats && std::ranges::any_of(m_leavers, isKept));
}

Member& Lineup::takeBack(const PlayerId& id) {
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

void Lineup::endMatch() {
    m_leavers.clear();
    for (Member& member : m_members) {
        member.ready = member.ready && !member.seat;
        member.seat.reset();
    }
}

std::vector<PeerId> Lineup::peers() const {
    std::vector<PeerId> peers;
    for (const Member& member : m_members) {
        if (member.peer) {
            peers.push_back(*member.peer);
        }
    }
    return peers;
}

bool Lineup::isLeader(PeerId peer) const {
    const std::vector<PeerId> present = peers();
    return !present.empty() && present.front() == peer;
}

bool Lineup::halfOfNetworksAreReady() const {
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

std::vector<protocol::Racer> Lineup::bots(const RoomSettings& settings) const {
    constexpr std::array trees{"Bot Ash", "Bot Birch", "Bot Cedar", "Bot Elm",
                               "Bot Fir", "Bot Hazel", "Bot Oak",   "Bot Yew"};
    const int count = std::min(settings.bots.value_or(settings.fillTo - size()), settings.seats - size());
    std::vector<protocol::Racer> bots;
    bots.reserve(maxSeats);
    for (const auto& ghost : settings.ghosts) {
        bots.push_back(distinct(ghost->who, bots));
    }
    while (std::ssize(bots) < count) {
        bots.push_back(distinct({trees[bots.size() % trees.size()]}, bots));
    }
    return bots;
}

} // namespace mazerace::server
