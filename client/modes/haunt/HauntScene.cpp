#include "client/modes/haunt/HauntScene.hpp"

#include "client/core/scene/SceneBuilder.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::client {

float frightSecondsLeft(const Stage& stage, double tick) {
    return secondsOf(std::max(HauntState::of(stage).frightEndsAt - tick, 0.0));
}

std::vector<SceneGhost> ghostsOf(const std::vector<SceneThing>& things, const Stage& stage, double tick) {
    const Tick frightEndsAt = HauntState::of(stage).frightEndsAt;
    std::vector<SceneGhost> ghosts;
    for (const SceneThing& shown : things) {
        if (shown.thing.kind != kind::ghost) {
            continue;
        }
        GhostLook look = GhostLook::from(shown.thing.detail);
        // An orb that has just been eaten frightens the ghosts at once, though they are drawn as they were before it.
        if (frightEndsAt > tick && shown.sightedAt < frightEndsAt - FrightLength::of(stage) + protocol::frameTicks &&
            isDangerous(look.state)) {
            look.state = GhostState::Frightened;
        }
        ghosts.push_back({shown.id(), look, shown.centre, shown.velocity});
    }
    return ghosts;
}

SceneHaunt hauntOf(const View& view) {
    using State = SceneHaunt::State;
    const Score& score = view.score();
    const bool shielded = shieldedAt(view.walker, view.tuning, view.tick);
    const bool inStartColumn = tileOf(view.position).x == view.mazeSize.x / 2;
    const auto* rover = view.own.get<Rover>();
    const bool waits = rover != nullptr && !rover->moving && inStartColumn && (shielded || score.coins == 0);
    State state = waits || view.tick <= view.stage.startsAt ? State::Ready : State::Playing;
    state = HauntState::of(view.stage).dotsLeft == 0 ? State::Cleared : state;
    state = score.isOut() ? State::GameOver : state;
    return {.state = stunnedAt(view.walker, view.tuning, view.tick) ? State::Caught : state,
            .lives = score.lives.value_or(0),
            .dotsLeft = HauntState::of(view.stage).dotsLeft,
            .turn = view.own.read<Rover>().turn,
            .shielded = shielded,
            .eyeRadius = static_cast<float>(view.tuning.glintRadius) / pixelUnits,
            .frightSeconds = secondsOf(FrightLength::of(view.stage))};
}

} // namespace mazerace::client
