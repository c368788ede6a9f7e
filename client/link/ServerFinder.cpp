#include "client/link/ServerFinder.hpp"

#include "common/base/Random.hpp"
#include "common/io/process/System.hpp"
#include "common/io/sockets/NetworkInterfaces.hpp"
#include "common/io/sockets/UdpSocket.hpp"
#include "common/protocol/ServerQuery.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <thread>

namespace mazerace::client {
namespace {

constexpr Duration askEvery = 1s;
constexpr Duration patience = 3500ms; ///< Two answers in a row may be lost.
constexpr Duration step = 50ms;
constexpr std::size_t maxAddressesPerName = 4;

/// What is known of one name or address.
struct ListedServer {
    FoundServer shown;
    Time heardAt; ///< Or when the search began.
    std::uint64_t instance = 0;
    std::optional<std::uint64_t> lastNonce;
};

struct Recent {
    ListedServer entry;
    io::Lookup lookup;
    Time askAt;
};

struct Question {
    Time sentAt;
    std::optional<std::size_t> recent; ///< Absent for a broadcast.
};

void noteAnswer(ListedServer& entry, const protocol::ServerInfo& info, Time sentAt, Time now) {
    // One question may go to several addresses, and the quickest is the one that counts.
    if (entry.lastNonce == info.nonce) {
        return;
    }
    entry.lastNonce = info.nonce;
    entry.instance = info.instance;
    entry.heardAt = now;
    entry.shown.state = FoundServer::State::Answered;
    entry.shown.name = info.name;
    entry.shown.players = info.players;
    entry.shown.needsPassword = info.needsPassword;
    entry.shown.pingMs =
        std::chrono::duration<float, std::milli>(std::max(now - sentAt - info.waited, Duration{1})).count();
}

} // namespace

/// Once built, all of it belongs to its thread, but for m_published.
class ServerFinder::Search {
public:
    Search(std::vector<io::HostPort> recent, bool lan) : m_lan(lan) {
        recent.resize(std::min(recent.size(), maxRecentServers));
        const Time now = io::now();
        for (io::HostPort& name : recent) {
            m_recent.push_back({{{.address = name}, now}, io::Lookup(std::move(name)), now});
        }
        // With no socket nobody answers, which the list then shows.
        if (auto socket =
                io::UdpSocket::open(m_loop, [this](const Address& from, ByteView bytes) { hear(from, bytes); })) {
            m_socket = std::move(*socket);
            if (lan) {
                m_socket->allowBroadcasts();
            }
        }
        publish();
        m_thread = std::thread([this] { run(); });
    }

    ~Search() {
        m_loop.stop();
        m_thread.join();
    }

    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    std::vector<FoundServer> servers() const {
        const std::scoped_lock lock(m_mutex);
        return m_published;
    }

private:
    void run() {
        while (!m_loop.stopped()) {
            const Time now = io::now();
            forget(now);
            askRecent(now);
            askLan(now);
            publish();
            m_loop.runUntil(now + step);
        }
    }

    void forget(Time now) {
        std::erase_if(m_questions, [&](const auto& question) { return now - question.second.sentAt > patience; });
        std::erase_if(m_neighbours, [&](const ListedServer& entry) { return now - entry.heardAt > patience; });
        for (Recent& recent : m_recent) {
            if (now - recent.entry.heardAt > patience) {
                recent.entry.shown.state = FoundServer::State::Silent;
            }
        }
    }

    void askRecent(Time now) {
        for (std::size_t index = 0; index < m_recent.size(); ++index) {
            Recent& recent = m_recent[index];
            auto addresses = now >= recent.askAt ? recent.lookup.poll() : std::nullopt;
            if (!addresses) {
                continue;
            }
            recent.askAt = now + askEvery;
            if (*addresses) {
                (*addresses)->resize(std::min((*addresses)->size(), maxAddressesPerName));
                ask(**addresses, index);
            } else {
                recent.entry.shown.state = FoundServer::State::Silent;
            }
        }
    }

    void askLan(Time now) {
        if (!m_lan || now < m_broadcastAt) {
            return;
        }
        m_broadcastAt = now + askEvery;
        std::vector<Address> everyone;
        for (const IpAddress& ip : io::broadcastAddresses()) {
            for (int offset = 0; offset < io::lanPorts; ++offset) {
                everyone.push_back({ip, static_cast<std::uint16_t>(io::defaultPort + offset)});
            }
        }
        ask(everyone, std::nullopt);
    }

    void ask(const std::vector<Address>& addresses, std::optional<std::size_t> recent) {
        if (!m_socket) {
            return;
        }
        std::uint64_t nonce = m_random.next();
        nonce = (nonce << 32U) | m_random.next();
        const Bytes query = protocol::encodeQuery(nonce);
        m_questions[nonce] = {io::now(), recent};
        for (const Address& address : addresses) {
            m_socket->send(address, query);
        }
    }

    void hear(const Address& from, ByteView bytes) {
        const Time now = io::now();
        const std::optional<protocol::ServerInfo> info = protocol::decodeServerInfo(bytes);
        const auto question = info ? m_questions.find(info->nonce) : m_questions.end();
        if (!info || question == m_questions.end()) {
            return;
        }
        const auto [sentAt, recent] = question->second;
        if (ListedServer* entry = recent ? &m_recent[*recent].entry : neighbourAt(from)) {
            noteAnswer(*entry, *info, sentAt, now);
            entry->shown.takesGuests = isPublic(from.ip) && !info->hosted;
        }
    }

    /// Null if there is no room for another.
    ListedServer* neighbourAt(const Address& from) {
        const Result<io::HostPort> address = io::parseHostPort(io::toString(from));
        if (!address) {
            return nullptr;
        }
        const auto known = std::ranges::find_if(
            m_neighbours, [&](const ListedServer& entry) { return entry.shown.address == *address; });
        if (known != m_neighbours.end()) {
            return &*known;
        }
        if (m_neighbours.size() >= maxLanServers) {
            return nullptr;
        }
        m_neighbours.push_back({{.address = *address, .onLan = true}});
        return &m_neighbours.back();
    }

    void publish() {
        std::vector<FoundServer> list;
        std::map<std::uint64_t, std::size_t> rows; // By instance.
        const auto add = [&](const ListedServer& entry) {
            if (entry.shown.state == FoundServer::State::Answered) {
                if (const auto [row, isNew] = rows.emplace(entry.instance, list.size()); !isNew) {
                    list[row->second].onLan = list[row->second].onLan || entry.shown.onLan;
                    return;
                }
            }
            list.push_back(entry.shown);
        };
        std::ranges::for_each(m_recent, add, &Recent::entry);
        std::ranges::for_each(m_neighbours, add);

        const std::scoped_lock lock(m_mutex);
        m_published = std::move(list);
    }

    bool m_lan;
    Time m_broadcastAt;
    Random m_random{io::entropy()};
    std::vector<Recent> m_recent;
    std::vector<ListedServer> m_neighbours;
    std::map<std::uint64_t, Question> m_questions; ///< By nonce.
    io::EventLoop m_loop;
    std::optional<io::UdpSocket> m_socket;

    mutable std::mutex m_mutex;
    std::vector<FoundServer> m_published;
    std::thread m_thread;
};

ServerFinder::ServerFinder(std::vector<io::HostPort> recent, bool lan)
    : m_search(std::make_unique<Search>(std::move(recent), lan)), m_servers(m_search->servers()) {}

ServerFinder::~ServerFinder() = default;

void ServerFinder::update() {
    m_servers = m_search->servers();
}

} // namespace mazerace::client
