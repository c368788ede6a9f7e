// What a module adds to the picture of one maze, where a row of a table will not do: whatever remembers, or draws in
// passes. The same layer serves a racer's view and the audience's. It is made afresh for each maze and after each cut.
#pragma once

#include "client/look/effects/Effects.hpp"
#include "client/look/lighting/WallPiercingLight.hpp"

#include <map>

namespace mazerace::client {

/// A racer in one frame. The layers may change how it is drawn.
struct Actor {
    SceneRacer racer;
    float opacity = 1;
    int coins = 0;
    float teleportCharge = 0;
    bool inMaze = true;
    std::optional<float> aim; ///< Radians.
    Rgba wash = transparent;  ///< Laid over its body, as for a hit.
    float showsThrough = 0;   ///< How well it shows through what stands in front of it.
    bool onFoot = true;       ///< Otherwise a layer draws it.
    float torch = 1;          ///< The share of its usual radius that its torch reaches.
    WalkCycle walkCycle;
};

/// A place that shows even where the torch falls short, and that the camera leans towards.
struct Highlight {
    Float2 centre;
    float strength = 0;

    float lit(Float2 point) const { return strength * smoothStep(88, 40, magnitude(point - centre)); }
    Float2 pull(Float2 racer) const { return (centre - racer) * (0.35F * strength); }
};

struct LayerInput {
    const View& view;
    double tick = 0;
    const std::vector<SceneThing>& things;
    std::vector<SceneEvent> events;
    ViewContext viewing;
    float elapsed = 0;
    bool ownView = false; ///< It is the first actor's. Otherwise it is the audience's.
};

/// What the layers of a maze work on together.
struct LayerOutput {
    std::vector<Actor> actors; ///< The foremost first. They are new in each frame, and the rest is kept.
    Effects effects;
    Highlight highlight;
    Rgb torchTint;
    float torchTinted = 0;              ///< How far the torches have turned to that.
    std::map<EntityId, float> progress; ///< For a DrawnThing.
    std::map<EntityId, WallPiercingLight> floods;

    /// Call it in each frame for as long as the light burns.
    void flood(EntityId id, Float2 centre, float radius, Rgb colour) {
        floods[id] = {centre, radius, colour, true, floods[id].strength};
    }
};

class Layer {
public:
    virtual ~Layer() = default;

    virtual void advance(const LayerInput& input, LayerOutput& output) = 0;
    /// For a viewer who has crossed the seam.
    virtual void shift(Float2 /*by*/) {}
    virtual std::vector<Flare> flares(const ViewContext& /*viewing*/) const { return {}; }
    virtual void addOnGround(Mesh& /*mesh*/, const Camera& /*camera*/, const ViewContext& /*viewing*/) const {}
    virtual void addSprites(SpriteBatch& /*sprites*/, const ViewContext& /*viewing*/) const {}
    virtual void addInAir(Mesh& /*mesh*/, const Camera& /*camera*/, const ViewContext& /*viewing*/) const {}
};

template <typename Kind>
std::unique_ptr<Layer> makeLayer() {
    return std::make_unique<Kind>();
}

} // namespace mazerace::client
