#include "server/core/Lineup.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::server {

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
                                         .who = who,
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

Member* Lineup::find(const PlayerId& id) {
    const auto found = std::ranges::find(m_members, id, &Member::id);
    return found != m_members.end() ? &*found : nullptr;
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
