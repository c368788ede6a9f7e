#include "client/audio/AudioListener.hpp"

#include "common/maze/LineOfSight.hpp"

namespace mazerace::client {
namespace {

constexpr float earshotInTorches = 1.5F;
constexpr float faintestWarning = 0.7F;
constexpr float widestPan = 0.9F;

Pixel pixelAt(Spot spot) {
    return {static_cast<int>(std::floor(spot.x)), static_cast<int>(std::floor(spot.y))};
}

} // namespace

int AudioListener::coinsOf(Seat seat) const {
    if (scene != nullptr) {
        return scene->coins;
    }
    const auto racer = std::ranges::find(spectatorScene->racers, seat, &ShownRacer::seat);
    return racer != spectatorScene->racers.end() ? racer->standing.coins : 0;
}

const std::vector<SceneThing>& AudioListener::things(int maze) const {
    return scene != nullptr ? scene->things : spectatorScene->mazes.at(static_cast<std::size_t>(maze)).things;
}

const KnownMaze* AudioListener::walls(int maze) const {
    return (scene != nullptr ? scene->maze : spectatorScene->mazes.at(static_cast<std::size_t>(maze)).maze).get();
}

void AudioListener::play(const Sound& sound) {
    if (!sound.file.empty() && std::ranges::find(direct, sound.file, &Sound::file) == direct.end()) {
        direct.push_back(sound);
    }
}

void AudioListener::playAt(Sound sound, Spot place) {
    if (scene == nullptr) {
        limited.push_back(sound.scaled(audienceGain));
    } else if (const float reach = pixelsApart(place, scene->self.feet) / (earshotInTorches * scene->torchRadius);
               reach < 1) {
        sound.gain *= std::max(1 - reach * reach, sound.priority == Sound::Priority::Warning ? faintestWarning : 0);
        sound.pan = panTowards(place);
        limited.push_back(sound);
    }
}

float AudioListener::panTowards(Spot place) const {
    const Spot ear = scene->self.feet;
    return widestPan * (place.x - ear.x) / std::max(pixelsApart(place, ear), 2.0F * tilePixels);
}

std::optional<Sound> AudioListener::inLight(Sound sound, Spot place) const {
    const Spot ear = scene->self.feet;
    const float distance = pixelsApart(place, ear);
    const std::optional<int> shortTorch = scene->view.walker.torchRadius;
    if (distance >= (shortTorch ? static_cast<float>(*shortTorch) / pixelUnits : scene->torchRadius) ||
        (scene->maze && !rayArrives(scene->maze->mask(), pixelAt(ear), pixelAt(place)))) {
        return std::nullopt;
    }
    const float reach = distance / scene->torchRadius;
    sound.pan = std::clamp(1.5F * (place.x - ear.x) / scene->torchRadius, -widestPan, widestPan);
    return sound.scaled(1 - reach * reach);
}

} // namespace mazerace::client
