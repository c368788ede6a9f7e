#include "server/ops/web/viewer/ReplayViewer.hpp"

#include "server/ops/web/Api.hpp"
#include "server/ops/web/Gzip.hpp"
#include "server/ops/web/viewer/GroundPages.hpp"
#include "server/viewer/ReplayClips.hpp"

namespace mazerace::server::web {
namespace {

HttpResponse packedJson(const Result<viewer::Json>& json) {
    if (!json) {
        return refusal(404, json.error().message);
    }
    return {.type = jsonType,
            .body = gzip(viewer::textOf(*json)),
            .caching = keptBriefly,
            .headers = {{"Content-Encoding", "gzip"}}};
}

} // namespace

struct ReplayViewer::OpenReplay {
    std::string key;
    std::size_t bytes = 0;
    // The rest is the AnswerCache's thread's.
    std::string content; ///< Until it has been read.
    std::optional<viewer::ReplayClips> clips;
};

std::vector<HttpRoute> ReplayViewer::routes() {
    const std::string match = R"(/viewer/matches/(\d{1,18}))";
    const auto outline = [this](const HttpRequest& request) {
        return answer(request, [](viewer::ReplayClips& clips) { return packedJson(clips.outline()); });
    };
    const auto batch = [this](const HttpRequest& request) {
        return answer(request, [index = std::stoi(request.captures.at(1))](viewer::ReplayClips& clips) {
            return packedJson(clips.batch(index));
        });
    };
    const auto ground = [this](const HttpRequest& request) {
        return answer(request, [floor = std::stoul(request.captures.at(1)), page = groundPageOf(request)](
                                   viewer::ReplayClips& clips) { return groundAnswer(clips.groundPage(floor, page)); });
    };
    return {{match + "/outline", outline},
            {match + R"(/clips/(\d{1,7}))", batch},
            {match + R"(/ground/(\d{1,5}))" + groundPagePattern, ground}};
}

HttpResponse ReplayViewer::answer(const HttpRequest& request, Make make) {
    const auto found = findReplay(m_database, request);
    const auto themes = m_art.themes();
    if (!found || !themes) {
        return found ? themes.error() : found.error();
    }
    if (m_meter.tooFast()) {
        return waitOr("too much is being downloaded");
    }
    const std::string key = cacheKeyOf(*found) + request.path;
    if (std::optional<HttpResponse> made = m_maker.collect(key)) {
        return m_meter.metered(std::move(*made));
    }
    if (!m_maker.knows(key) && !m_maker.isFull() && m_orders.allows(request.from, io::now())) {
        const std::shared_ptr<OpenReplay> file = open(*found);
        if (!file) {
            return refusal(500, replayUnreadable);
        }
        const auto work = [file, id = found->id, art = *themes, finish = std::move(make)] {
            if (!file->content.empty()) {
                if (Result<replay::Replay> read = replay::Replay::read(asBytes(std::exchange(file->content, {})))) {
                    file->clips.emplace(std::make_shared<const replay::Replay>(std::move(*read)), *art,
                                        fmt::format("matches/{}/ground/", id));
                }
            }
            return file->clips ? finish(*file->clips) : refusal(500, replayUnreadable);
        };
        m_maker.order(key, work, file->bytes);
    }
    return waitOr("the replay is still being prepared");
}

std::shared_ptr<ReplayViewer::OpenReplay> ReplayViewer::open(const storage::StoredMatch& match) {
    const std::string key = cacheKeyOf(match);
    if (const auto found = std::ranges::find(m_open, key, &OpenReplay::key); found != m_open.end()) {
        m_open.splice(m_open.begin(), m_open, found);
        return *found;
    }
    std::optional<std::string> content = m_database.replays().read(match.replayName).value_or(std::nullopt);
    if (!content) {
        return nullptr;
    }
    const std::size_t bytes = content->size();
    m_meter.count(bytes);
    m_open.push_front(std::make_shared<OpenReplay>(key, bytes, std::move(*content)));
    m_open.resize(std::min(m_open.size(), maxOpenReplays));
    return m_open.front();
}

} // namespace mazerace::server::web
