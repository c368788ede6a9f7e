#include "server/core/Reception.hpp"

#include "common/base/PlayerNames.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

using protocol::Refusal;

Refusal badRequest(std::string text) {
    return {Refusal::Reason::BadRequest, std::move(text)};
}

Refusal goingDown() {
    return {Refusal::Reason::ShuttingDown, "the server is shutting down"};
}

Refusal crowdedOut() {
    return {Refusal::Reason::Full, "the server is full, and your address had more than its share of it"};
}

std::optional<Refusal> refusalIf(bool condition, Refusal::Reason reason, std::string_view text) {
    return condition ? std::optional(Refusal{reason, std::string(text)}) : std::nullopt;
}

template <typename... Kinds>
bool isAnyOf(const protocol::Request& request) {
    return (std::holds_alternative<Kinds>(request) || ...);
}

} // namespace

Reception::Reception(const ServerConfig& config, RoomDirectory& directory, Outbox& outbox)
    : m_welcome{.serverName = config.name, .speed = config.room.speed},
      m_gate(config),
      m_directory(&directory),
      m_outbox(&outbox) {
    std::ranges::transform(config.room.maps, std::back_inserter(m_welcome.maps), &Map::name);
}

void Reception::onConnected(PeerId peer, const net::Key& identity, const IpAddress& ip, Time now) {
    const std::string fingerprint = net::fingerprint(identity);
    const Arrival arrival{.peer = peer,
                          .id = {.identity = fingerprint},
                          .network = networkOf(ip),
                          .inputs = std::make_shared<InputLine>()};
    m_guests.add(peer, std::make_unique<Guest>(Guest{.arrival = arrival, .ip = ip, .roomlessSince = now}));
    m_inputs.add(peer, arrival.inputs);
    m_identities.emplace(fingerprint, peer);
}

std::unique_ptr<Reception::Guest> Reception::takeGuest(PeerId peer) {
    std::unique_ptr<Guest> guest = m_guests.take(peer);
    if (guest) {
        m_inputs.take(peer);
        m_identities.erase({guest->arrival.id.identity, peer});
    }
    return guest;
}

void Reception::onClosed(PeerId peer, net::CloseReason reason, Time now) {
    const std::unique_ptr<Guest> guest = takeGuest(peer);
    Room* room = guest ? guest->room : nullptr;
    if (room != nullptr && reason == net::CloseReason::Closed) {
        leaveRoom(*guest);
    } else if (room != nullptr) {
        m_directory->visit(*room, [&] { room->lose(guest->arrival, now); });
    }
}

void Reception::onMessage(PeerId peer, const net::Message& message, Time now) {
    if (message.delivery == net::Delivery::Unreliable) {
        onInputs(peer, message.bytes, now);
    } else {
        onRequest(peer, message.bytes, now);
    }
}

void Reception::onInputs(PeerId peer, ByteView bytes, Time now) {
    InputLine* line = m_inputs.find(peer);
    if (line == nullptr) {
        return;
    }
    prefetchObject(line->match);
    if (const Result<protocol::InputBatch> batch = protocol::decodeInputBatch(bytes)) {
        line->receive(*batch);
    } else {
        refuse(peer, badRequest(batch.error().message), now);
    }
}

void Reception::onRequest(PeerId peer, ByteView bytes, Time now) {
    Guest* found = m_guests.find(peer);
    if (found == nullptr) {
        return;
    }
    Guest& guest = *found;
    const Result<protocol::Request> request = protocol::decodeRequest(bytes);
    if (!request) {
        refuse(peer, badRequest(request.error().message), now);
    } else if (!guest.requests.take(now)) {
        refuse(peer, badRequest("too many requests"), now);
    } else if (isAnyOf<protocol::Hello>(*request) == guest.welcomed) {
        refuse(peer, badRequest("a greeting must come first, and only once"), now);
    } else if (!guest.welcomed) {
        greet(guest, std::get<protocol::Hello>(*request), now);
    } else if (const Result<> served = serve(guest, *request, now); !served) {
        m_outbox->tell(peer, protocol::Declined{served.error().message});
    }
}

/// The guest's room, which is null for one who only wants to look.
RoomDirectory::Placement Reception::admit(const Guest& guest, const protocol::Hello& hello, Room* held, Time now) {
    const bool closed = m_shuttingDown || (m_closing && held == nullptr);
    std::optional<Refusal> refusal =
        closed ? goingDown() : m_gate.check(hello, guest.arrival.id.identity, guest.ip, held != nullptr, now);
    if (!refusal && held != nullptr) {
        refusal = checkMode(hello.modes, held->mode());
    }
    if (refusal) {
        return tl::make_unexpected(*refusal);
    }
    if (held != nullptr) {
        return held;
    }
    if (!hello.browse) {
        return hello.spectate ? placeToWatch(guest, hello.room, now)
                              : m_directory->roomFor(hello.room, hello.modes, guest.holder());
    }
    const auto browsers = std::ranges::count_if(m_guests, [](const auto& entry) { return entry.second->browsing(); });
    if (browsers >= maxBrowsers && !displace(guest, &Guest::browsing, now)) {
        return tl::make_unexpected(Refusal{Refusal::Reason::Full, "the server is full"});
    }
    return nullptr;
}

RoomDirectory::Placement Reception::placeToWatch(const Guest& guest, const std::string& room, Time now) {
    const auto ask = [&] { return m_directory->roomToWatch(room, guest.arrival.caster, guest.holder()); };
    const Room* named = m_directory->find(room);
    const bool serverFull = m_directory->spectatorCount() >= RoomDirectory::maxSpectators;
    const auto competes = [&](const Guest& other) {
        return other.room != nullptr && other.arrival.spectator && !other.arrival.caster &&
               (serverFull || (room.empty() ? !other.room->isPrivate() : other.room == named));
    };
    const RoomDirectory::Placement first = ask();
    return !first && first.error().reason == Refusal::Reason::Full && displace(guest, competes, now) ? ask() : first;
}

/// Sends away one of the guests who have what the newcomer wants, if any has more than a fair share of it.
bool Reception::displace(const Guest& newcomer, const std::function<bool(const Guest&)>& competes, Time now) {
    FairShare held;
    std::vector<const Guest*> rivals;
    for (const auto& [peer, guest] : m_guests) {
        if (competes(*guest)) {
            held.add(rivals.emplace_back(guest.get())->holder());
        }
    }
    const auto lead = [&](const Guest* rival) { return held.lead(rival->holder(), newcomer.holder()); };
    const auto loser = std::ranges::max_element(rivals, {}, lead);
    if (loser == rivals.end() || lead(*loser) < FairShare::enoughToYield) {
        return false;
    }
    refuse((*loser)->arrival.peer, crowdedOut(), now);
    return true;
}

std::string Reception::ownNameOf(const Arrival& arrival) const {
    for (auto entry = m_identities.lower_bound({arrival.id.identity, 0});
         entry != m_identities.end() && entry->first == arrival.id.identity; ++entry) {
        const Guest& other = m_guests.at(entry->second);
        if (other.welcomed && !other.arrival.spectator && (other.room == nullptr || !other.room->isPrivate())) {
            return other.arrival.ownName;
        }
    }
    return arrival.name;
}

void Reception::greet(Guest& guest, const protocol::Hello& hello, Time now) {
    Arrival& arrival = guest.arrival;
    const std::string name = playerName(hello.name);
    arrival.id.foldedName = foldCase(name);
    arrival.name = name;
    arrival.ownName = ownNameOf(arrival);
    arrival.livery = hello.livery;
    arrival.ready = hello.ready;
    arrival.bot = hello.bot;
    arrival.caster = !hello.casterToken.empty(); // The gate lets no wrong one in.
    arrival.spectator = hello.spectate;
    guest.modes = hello.modes;

    Room* held = hello.spectate ? nullptr : m_directory->roomHolding(arrival.id, hello.room);
    const RoomDirectory::Placement room = admit(guest, hello, held, now);
    if (!room) {
        refuse(arrival.peer, room.error(), now);
        return;
    }
    guest.welcomed = true;
    guest.room = *room;
    protocol::Welcome welcome = m_welcome;
    welcome.protocol = std::min(hello.newestProtocol, protocol::newestVersion);
    welcome.resumed = held != nullptr;
    m_outbox->tell(arrival.peer, welcome);
    if (guest.room == nullptr) {
        m_outbox->tell(arrival.peer, m_directory->offer(guest.modes));
    } else {
        enter(guest, held != nullptr, now);
    }
    if (passesForServer(hello.name)) {
        m_outbox->tell(arrival.peer, protocol::Declined{"that name is kept for the server, so you are " + name});
    }
}

void Reception::enter(Guest& guest, bool returning, Time now) {
    std::optional<PeerId> replaced;
    m_directory->visit(*guest.room, [&] {
        if (returning) {
            replaced = guest.room->rejoin(guest.arrival, now);
        } else {
            guest.room->join(guest.arrival, now);
        }
    });
    if (replaced) {
        m_guests.at(*replaced).room = nullptr;
        refuse(*replaced, {Refusal::Reason::Replaced, "you joined again from another window or machine"}, now);
    }
}

Result<> Reception::serve(Guest& guest, const protocol::Request& request, Time now) {
    using namespace protocol;
    if (isAnyOf<ListRooms, JoinRoom, CreateRoom, LeaveRoom, AskRecords, PlayDaily>(request)) {
        return guest.lookups.take(now) ? serveLookup(guest, request, now) : failure("too many requests; wait a moment");
    }
    if (isAnyOf<Unknown>(request)) {
        return failure("this server is too old to do that");
    }
    if (guest.room == nullptr) {
        return failure("you are not in a room");
    }
    if (!guest.playing() && !isAnyOf<Say>(request)) {
        return failure("you are only watching");
    }
    if (const auto* options = std::get_if<RoomOptions>(&request)) {
        return setOptions(guest, *options);
    }
    if (const auto* readiness = std::get_if<SetReady>(&request)) {
        m_directory->visit(*guest.room, [&] { guest.room->setReady(guest.arrival.peer, readiness->ready); });
    } else if (const auto* goOn = std::get_if<GoOn>(&request)) {
        m_directory->visit(*guest.room, [&] { guest.room->goOn(guest.arrival.peer, *goOn); });
    } else if (!guest.chat.take(now)) {
        return failure("you are chatting too fast");
    } else if (const std::string& text = std::get<Say>(request).text; !text.empty()) {
        m_directory->visit(*guest.room, [&] { guest.room->say(guest.arrival.peer, text); });
    }
    return {};
}

Result<> Reception::serveLookup(Guest& guest, const protocol::Request& request, Time now) {
    const PeerId peer = guest.arrival.peer;
    if (const auto* question = std::get_if<protocol::AskRecords>(&request)) {
        m_outbox->errands.emplace_back(RecordsQuestion{peer, guest.arrival.id.identity, question->mode});
        return {};
    }
    if (m_closing && isAnyOf<protocol::JoinRoom, protocol::CreateRoom, protocol::PlayDaily>(request)) {
        return failure(goingDown().text);
    }
    if (const auto* join = std::get_if<protocol::JoinRoom>(&request)) {
        if (!join->room.empty() && m_directory->find(join->room) == nullptr) {
            return failure("no room has that name or code");
        }
        return moveTo(guest,
                      join->spectate ? placeToWatch(guest, join->room, now)
                                     : m_directory->roomFor(join->room, guest.modes, guest.holder()),
                      join->spectate, now);
    }
    if (const auto* create = std::get_if<protocol::CreateRoom>(&request)) {
        return moveTo(guest, m_directory->create(*create, guest.modes, guest.holder()), false, now);
    }
    if (isAnyOf<protocol::PlayDaily>(request)) {
        if (!guest.playingDaily()) {
            return moveTo(guest, m_directory->createDaily(guest.modes, guest.holder()), false, now);
        }
        m_directory->visit(*guest.room, [&] { guest.room->restartDaily(peer); });
        return {};
    }
    if (isAnyOf<protocol::LeaveRoom>(request) && guest.room != nullptr) {
        leaveRoom(guest);
        guest.roomlessSince = now;
        m_outbox->tell(peer, protocol::RoomState{});
    }
    m_outbox->tell(peer, m_directory->offer(guest.modes));
    return {};
}

Result<> Reception::moveTo(Guest& guest, const RoomDirectory::Placement& room, bool spectate, Time now) {
    if (!room) {
        return failure(room.error().text);
    }
    if (*room == guest.room && spectate == guest.arrival.spectator) {
        return {};
    }
    if (!spectate && (*room)->holds(guest.arrival.id)) {
        return failure("you are already in that room, from another window or machine");
    }
    leaveRoom(guest);
    guest.room = *room;
    guest.arrival.ready = false;
    guest.arrival.spectator = spectate;
    enter(guest, !spectate && guest.room->keepsSeatFor(guest.arrival.id.identity), now);
    return {};
}

void Reception::leaveRoom(Guest& guest) {
    if (Room* room = std::exchange(guest.room, nullptr)) {
        m_directory->visit(*room, [&] { room->leave(guest.arrival); });
    }
}

Result<> Reception::setOptions(const Guest& guest, const protocol::RoomOptions& options) {
    const Mode* mode = m_directory->findMode(options.mode);
    const auto cannotPlay = [&](PeerId peer) { return checkMode(m_guests.at(peer).modes, *mode).has_value(); };
    Result<> outcome;
    m_directory->visit(*guest.room, [&] {
        outcome = mode != nullptr && std::ranges::any_of(guest.room->peers(), cannotPlay)
                      ? failure("someone here has a game that cannot play that mode")
                      : guest.room->setOptions(guest.arrival.peer, options);
    });
    return outcome;
}

int Reception::refuseAll(const std::function<std::optional<Refusal>(const Guest&)>& reasonFor, Time now) {
    std::map<PeerId, Refusal, std::greater<>> refusals; // The newest are the cheapest to remove.
    for (const auto& [peer, guest] : m_guests) {
        if (std::optional<Refusal> refusal = reasonFor(*guest)) {
            refusals.emplace(peer, std::move(*refusal));
        }
    }
    for (const auto& [peer, refusal] : refusals) {
        refuse(peer, refusal, now);
    }
    return static_cast<int>(refusals.size());
}

void Reception::dismissLoiterers(Time now) {
    refuseAll(
        [&](const Guest& guest) {
            const bool late =
                guest.room == nullptr && now - guest.roomlessSince > (guest.welcomed ? browsingTime : helloTime);
            return refusalIf(late, Refusal::Reason::Other, "you did not join a room in time");
        },
        now);
}

void Reception::evacuate(const Room& room, Time now) {
    const Refusal refusal = room.evicted() ? crowdedOut()
                                           : Refusal{Refusal::Reason::Other,
                                                     "an error on the server closed your room; you can join another"};
    refuseAll([&](const Guest& guest) { return refusalIf(guest.room == &room, refusal.reason, refusal.text); }, now);
}

void Reception::shutDown() {
    m_shuttingDown = true;
    refuseAll([](const Guest&) { return goingDown(); }, {});
}

int Reception::kick(const std::string& identity, const std::string& reason, Time now) {
    const std::string text = reason.empty() ? "the host removed you" : "the host removed you: " + reason;
    return refuseAll(
        [&](const Guest& guest) {
            return refusalIf(guest.arrival.id.identity == identity, Refusal::Reason::Kicked, text);
        },
        now);
}

int Reception::enforce(Bans bans, Time now) {
    m_gate.setBans(std::move(bans));
    return refuseAll([&](const Guest& guest) { return m_gate.checkBans(guest.arrival.id.identity, guest.ip); }, now);
}

void Reception::announce(const protocol::Notice& notice) {
    for (const auto& [peer, guest] : m_guests) {
        if (guest->welcomed) {
            m_outbox->tell(peer, notice);
        }
    }
}

void Reception::tellIdentity(const std::string& identity, const protocol::Notice& notice) {
    for (auto entry = m_identities.lower_bound({identity, 0}); entry != m_identities.end() && entry->first == identity;
         ++entry) {
        if (m_guests.at(entry->second).welcomed) {
            m_outbox->tell(entry->second, notice);
        }
    }
}

void Reception::answerDaily(PeerId peer, DailyAnswer answer) {
    if (const Guest* guest = m_guests.find(peer); guest != nullptr && guest->playingDaily()) {
        m_directory->visit(*guest->room, [&] { guest->room->takeDaily(peer, std::move(answer)); });
    }
}

std::map<PeerId, PlayerStatus> Reception::players() const {
    std::map<PeerId, PlayerStatus> players;
    for (const auto& [peer, entry] : m_guests) {
        if (const Guest& guest = *entry; guest.welcomed) {
            players[peer] = {.name = guest.nameInRoom(),
                             .identity = guest.arrival.id.identity,
                             .room = guest.room != nullptr ? guest.room->label() : "",
                             .bot = guest.arrival.bot,
                             .spectator = guest.room != nullptr && !guest.playing()};
        }
    }
    return players;
}

int Reception::playerCount() const {
    return static_cast<int>(std::ranges::count_if(m_guests, [](const auto& entry) { return entry.second->playing(); }));
}

void Reception::refuse(PeerId peer, const Refusal& refusal, Time now) {
    const std::unique_ptr<Guest> guest = takeGuest(peer);
    LogLine::Fields fields = guest->room != nullptr ? guest->room->logFields() : LogLine::Fields{};
    fields.insert(fields.end(), {{"player", guest->nameInRoom()},
                                 {"identity", guest->arrival.id.identity},
                                 {"code", std::string(protocol::nameOf(refusal.reason))}});
    leaveRoom(*guest);
    ++m_refusals;
    if (!m_shuttingDown && m_refusalNotes.take(now)) {
        m_outbox->note(LogLine::info(
            "refused", fmt::format("turned away \"{}\": {}", guest->arrival.name, refusal.text), std::move(fields)));
    }
    m_outbox->tell(peer, refusal);
    m_outbox->letters.back().last = true;
}

} // namespace mazerace::server
