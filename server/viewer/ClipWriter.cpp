#include "server/viewer/ClipWriter.hpp"

#include "client/look/effects/Trails.hpp"
#include "client/look/words/WatchWording.hpp"
#include "server/viewer/MazePainter.hpp"
#include "server/viewer/Panels.hpp"
#include "server/viewer/Routes.hpp"

namespace mazerace::viewer {
namespace {

using client::SpectatorScene;
using Phase = client::Scene::Phase;

constexpr float lingerSeconds = 1.2F; ///< On the last finish, before the whole floor is shown.

Json racersOf(const SpectatorScene& scene) {
    Json racers = Json::array();
    for (const client::ShownRacer& shown : scene.racers) {
        const client::SceneRacer& racer = shown.racer;
        if (shown.maze) {
            racers.push_back({{"seat", shown.seat},
                              {"maze", *shown.maze},
                              {"x", toTenths(racer.feet.x)},
                              {"y", toTenths(racer.feet.y)},
                              {"vx", client::rounded(racer.velocity.x)},
                              {"vy", client::rounded(racer.velocity.y)},
                              {"shown", shown.inMaze || racer.flying}});
        }
    }
    return racers;
}

std::vector<double> markerOf(int livery) {
    const looks::Marker& shape = looks::markers.at(looks::shapeOf(livery));
    std::vector<double> numbers;
    for (const client::Float2 corner :
         client::starCorners(shape.size, std::min(shape.points, 6), shape.inner, shape.turn)) {
        numbers.insert(numbers.end(), {toTenths(corner.x), toTenths(corner.y + shape.drop)});
    }
    return numbers;
}

Json newsOf(const SpectatorScene& scene) {
    Json lines = Json::array();
    for (const client::SceneEvent& shown : scene.events) {
        if (const client::Label news = client::wordsOf(*scene.traits, shown.event.kind).newsOf(shown.event);
            !news.text.empty()) {
            lines.push_back(
                {{"name", shown.name}, {"text", news.text}, {"colour", cssOf(client::paler(news.colour, 0.4F))}});
        }
    }
    return lines;
}

/// Null while the whole floor is the better picture.
Json directorOf(const SpectatorScene& scene) {
    const client::ShownRacer* star =
        scene.directorChoice ? client::racerIn(scene, scene.directorChoice->seat) : nullptr;
    if (star == nullptr || scene.phase == Phase::Countdown) {
        return {};
    }
    return {{"seat", star->seat}, {"reason", client::reasonText(scene, *scene.directorChoice, *star)}};
}

/// Null until the floor is over. Then the lights come on, and the routes are run again, faster.
Json revealOf(const client::ClientFrame& frame) {
    const SpectatorScene& scene = *frame.spectatorScene;
    const Stage& stage = scene.view.stage;
    const float seconds = client::real(scene.tick - stage.endsAt) / ticksPerSecond;
    if (!frame.floorResults || seconds < lingerSeconds) {
        return {};
    }
    const float running = std::clamp(seconds + frame.floorResults->secondsLeft - lingerSeconds - 2, 0.5F, 6.0F);
    const float run = client::lookOf(*scene.traits).reveals ? client::saturate((seconds - lingerSeconds) / running) : 1;
    return {{"light", toHundredths(client::smoothStep(0, 0.6F, seconds - lingerSeconds))},
            {"routesUntil", client::rounded(run * client::real(stage.endsAt - stage.startsAt))}};
}

Json momentOf(const client::ClientFrame& frame) {
    const SpectatorScene& scene = *frame.spectatorScene;
    return {{"tick", static_cast<Tick>(scene.tick)},
            {"clock", scene.phase == Phase::FloorOver ? "Results" : client::clockText(scene.secondsLeft)},
            {"urgent", scene.phase == Phase::Racing && scene.secondsLeft <= 10},
            {"racers", racersOf(scene)},
            {"news", newsOf(scene)},
            {"director", directorOf(scene)},
            {"reveal", revealOf(frame)}};
}

} // namespace

Json ClipWriter::write(const FrameAt& frameAt, Tick from, int speed, const Ground& ground,
                       const std::string& groundUrl) {
    const Tick step = protocol::frameTicks * speed;
    MazePainter painter(ground.torchColour());
    Json clip;
    client::ClientFrame frame;
    for (int index = 0; index < clipFrames; ++index) {
        frame = frameAt(from + index * step);
        const SpectatorScene& scene = frame.spectatorScene.value();
        m_floor.advance(scene, false, client::real(step) / ticksPerSecond);
        Json& moment = clip["frames"].emplace_back(momentOf(frame));
        for (int maze = 0; maze < std::ssize(scene.mazes); ++maze) {
            moment["mazes"].push_back(painter.paint(m_floor, scene, maze));
        }
        if (index == 0) {
            clip["panel"] = floorPanel(frame);
        }
    }

    const SpectatorScene& scene = *frame.spectatorScene;
    clip["cast"] = Json::object();
    for (const client::ShownRacer& racer : scene.racers) {
        clip["cast"][std::to_string(racer.seat)] = {{"name", racer.racer.name},
                                                    {"livery", liveryJson(racer.racer.livery)},
                                                    {"marker", markerOf(racer.racer.livery)}};
    }
    clip["floor"] = {{"ground", groundUrl},
                     {"startsAt", scene.view.stage.startsAt},
                     {"nameHeight", client::lookOf(*scene.traits).nameHeight},
                     {"trailTicks", client::trailTicks}};
    for (const SpectatorScene::Maze& maze : scene.mazes) {
        const Pixel size = cornerOf(maze.maze->size());
        clip["floor"]["mazes"].push_back({{"width", size.x}, {"height", size.y}});
    }
    clip["speed"] = speed;
    clip["routes"] = routesOf(frame);
    clip["pictures"] = painter.takePictures();
    return clip;
}

} // namespace mazerace::viewer
