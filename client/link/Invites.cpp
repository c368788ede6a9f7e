#include "client/link/Invites.hpp"

#include "common/io/process/System.hpp"

#include <thread>

namespace mazerace::client {

DestinationLookup::DestinationLookup(const Invite& invite)
    : m_invite(invite), m_lookups(invite.addresses.begin(), invite.addresses.end()), m_deadline(io::now() + patience) {}

std::optional<Result<Destination>> DestinationLookup::poll() const {
    constexpr std::size_t mostForOneOfMany = 4;
    Destination destination{.label = io::toString(m_invite.addresses.front())};
    if (!m_invite.fingerprint.empty()) {
        destination.fingerprint = m_invite.fingerprint;
        destination.onlyThatKey = true;
    }
    std::optional<Error> error;
    bool pending = false;
    for (std::size_t index = 0; index < m_lookups.size(); ++index) {
        std::optional<Result<std::vector<Address>>> answer = m_lookups[index].poll();
        pending = pending || !answer;
        if (answer && !*answer) {
            error = error.value_or(answer->error());
        } else if (answer) {
            std::vector<Address>& found = **answer;
            found.resize(m_lookups.size() > 1 ? std::min(found.size(), mostForOneOfMany) : found.size());
            for (const Address& address : found) {
                if (destination.names.emplace(address, io::toString(m_invite.addresses[index])).second) {
                    destination.addresses.push_back(address);
                }
            }
        }
    }
    if (pending && (destination.addresses.empty() || io::now() < m_deadline)) {
        return std::nullopt;
    }
    return destination.addresses.empty() ? Result<Destination>(tl::make_unexpected(error.value())) : destination;
}

Result<Destination> DestinationLookup::wait() const {
    for (;; std::this_thread::sleep_for(1ms)) {
        if (std::optional<Result<Destination>> answer = poll()) {
            return *answer;
        }
    }
}

void greetAsInvited(protocol::Hello& hello, const Invite& invite) {
    if (hello.room.empty()) {
        hello.room = invite.room;
        hello.privateRoom = invite.privateRoom;
    }
    hello.password = hello.password.empty() ? invite.secret : hello.password;
}

Invite inviteToRoom(const ClientFrame& frame, const Invite& dialed) {
    const LobbyView& lobby = frame.lobby;
    Invite invite{.fingerprint = frame.fingerprint,
                  .room = lobby.hosted ? "" : lobby.room,
                  .privateRoom = lobby.isPrivate,
                  .secret = lobby.invites.secret};
    const auto add = [&](const Result<io::HostPort>& address) {
        if (address && std::ranges::count(invite.addresses, *address) == 0) {
            invite.addresses.push_back(*address);
        }
    };
    for (const std::string& address : lobby.invites.addresses) {
        add(io::parseHostPort(address));
    }
    // The one that worked here has a place however many the server gave, unless it works nowhere else.
    if (invite.addresses.empty() || !isLoopback(frame.serverIp)) {
        invite.addresses.resize(std::min(invite.addresses.size(), Invite::maxAddresses - 1));
        add(io::parseHostPort(frame.address));
        std::ranges::for_each(dialed.addresses, add);
    }
    invite.addresses.resize(std::min(invite.addresses.size(), Invite::maxAddresses));
    return invite;
}

} // namespace mazerace::client
