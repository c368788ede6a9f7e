#include "server/ops/web/viewer/LiveChannel.hpp"

#include "common/base/Hash.hpp"
#include "server/ops/web/Gzip.hpp"
#include "server/viewer/Panels.hpp"

namespace mazerace::server::web {
namespace {

constexpr std::size_t clipsForNewcomer = 2;
constexpr std::size_t groundsKept = 2;

SharedBytes eventOf(const char* name, const viewer::Json& data) {
    return std::make_shared<const std::string>(
        gzipPiece(fmt::format("event: {}\ndata: {}\n\n", name, viewer::textOf(data))));
}

viewer::Json absenceOf(const std::string& why, const std::optional<protocol::Results>& results = {}) {
    return {{"delayed", false},
            {"watching", 0},
            {"panel", results ? viewer::resultsPanel(*results, why) : viewer::notePanel(why)}};
}

void pushToAll(std::span<const std::weak_ptr<HttpStream>> streams, const SharedBytes& event, Time now) {
    for (const std::weak_ptr<HttpStream>& each : streams) {
        if (const std::shared_ptr<HttpStream> stream = each.lock()) {
            stream->push(event, now);
        }
    }
}

} // namespace

LiveChannel::~LiveChannel() {
    for (const Streams* streams : {&m_waiting, &m_entitled, &m_viewers}) {
        for (const std::weak_ptr<HttpStream>& each : *streams) {
            if (const std::shared_ptr<HttpStream> stream = each.lock()) {
                stream->close();
            }
        }
    }
}

void LiveChannel::add(std::weak_ptr<HttpStream> stream, const std::string& pass) {
    (m_caster || sameSecret(pass, m_pass) ? m_entitled : m_waiting).push_back(std::move(stream));
}

int LiveChannel::prune() {
    std::size_t count = 0;
    for (Streams* streams : {&m_waiting, &m_entitled, &m_viewers}) {
        std::erase_if(*streams, std::mem_fn(&std::weak_ptr<HttpStream>::expired));
        count += streams->size();
    }
    return static_cast<int>(count);
}

void LiveChannel::advance(const BrowserRelay::News& news, int speed, Time now) {
    if (news.restarted || !news.absence.empty()) {
        m_lastClips.clear();
        m_room.emplace(*m_themes, [this](const std::shared_ptr<const viewer::Ground>& ground) {
            m_lastGrounds.push_front(ground);
            m_lastGrounds.resize(groundsKept);
            return m_grounds->publish(ground);
        });
    }
    for (const Bytes& notice : news.notices) {
        if (const Result<> read = m_room.value().receive(notice); !read) {
            throw std::runtime_error(read.error().message);
        }
    }
    const protocol::RoomState* state = m_room.value().state();
    if (state == nullptr && news.absence.empty()) {
        return;
    }

    if (state != nullptr) {
        m_lastResults = m_room->finalResults();
    }

    const bool due = now >= m_heartbeatAt;
    m_heartbeatAt = due ? now + heartbeat : m_heartbeatAt;
    viewer::Json description = state != nullptr ? m_room->describe() : absenceOf(news.absence, m_lastResults);
    description["pass"] = state != nullptr ? m_pass : "";
    if (due || description != m_description) {
        m_described = eventOf("room", m_description = std::move(description));
        pushToAll(m_viewers, m_described, now);
    }
    admit(m_entitled, now);
    if (state == nullptr || !state->locked) {
        admit(m_waiting, now);
    } else if (due) {
        pushToAll(m_waiting, eventOf("room", absenceOf("This room is locked. Ask its leader to unlock it.")), now);
    }
    sendClips(speed, now);
}

void LiveChannel::admit(Streams& newcomers, Time now) {
    pushToAll(newcomers, m_described, now);
    for (const SharedBytes& clip : m_lastClips) {
        pushToAll(newcomers, clip, now);
    }
    std::ranges::move(std::exchange(newcomers, {}), std::back_inserter(m_viewers));
}

void LiveChannel::sendClips(int speed, Time now) {
    while (const std::optional<viewer::Json> clip = m_room.value().nextClip(speed)) {
        pushToAll(m_viewers, m_lastClips.emplace_back(eventOf("clip", *clip)), now);
    }
    while (m_lastClips.size() > (m_room->showsFloor() ? clipsForNewcomer : 0)) {
        m_lastClips.pop_front();
    }
}

} // namespace mazerace::server::web
