#include "server/core/rooms/RoomStateSender.hpp"

namespace mazerace::server {

void RoomStateSender::send(protocol::RoomState state, std::span<const protocol::Racer> bots, const Match* match,
                           const RoomMembers& members, const EveningScore& evening,
                           const SpectatorBroadcaster& spectators, Outbox& outbox) {
    m_changed = false;
    const std::vector<PeerId> present = members.peers();
    state.matchesPlayed = evening.matches();
    for (const Member& member : members) {
        (member.peer ? state.members : state.reconnecting)
            .push_back({.name = member.who.name,
                        .ready = member.ready,
                        .leader = member.peer && state.members.empty() && !state.fixed,
                        .livery = member.who.livery,
                        .evening = evening.totalOf(member.id.identity, member.who.name)});
    }
    for (const protocol::Racer& bot : bots) {
        state.members.push_back({.name = bot.name,
                                 .ready = true,
                                 .bot = true,
                                 .livery = bot.livery,
                                 .evening = evening.totalOf({}, bot.name)});
    }
    state.members.resize(std::min<std::size_t>(state.members.size(), maxSeats));

    for (std::size_t index = 0; index < present.size(); ++index) {
        const Member& member = members.at(present[index]);
        state.members[index].you = true;
        state.out = member.seat && match->sitsOut(*member.seat);
        state.delayed = (!member.seat || state.out) && spectators.seesLate({present[index], member.caster});
        outbox.tell(present[index], state);
        state.members[index].you = false;
    }

    state.out = false;
    state.spectating = true;
    std::map<bool, std::vector<PeerId>> byDelay;
    for (const Viewer& viewer : spectators.spectators()) {
        byDelay[spectators.seesLate(viewer)].push_back(viewer.peer);
    }
    for (const auto& [delayed, viewers] : byDelay) {
        state.delayed = delayed;
        outbox.tellAll(viewers, protocol::encode(state));
    }
}

} // namespace mazerace::server
