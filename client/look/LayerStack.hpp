// All that is above the ground in one maze: its things, its racers, the effects and the mode's layers. A racer's view
// and the audience's differ only in what they tell it is lit.
#pragma once

#include "client/look/ModeLook.hpp"

namespace mazerace::client {

class LayerStack : public LayerOutput {
public:
    explicit LayerStack(const ModeLook& look);

    /// Call once in each frame, after setting the actors.
    void advance(const LayerInput& input);
    void shift(Float2 by);

    /// Brings a thing to how it is in this frame.
    void animate(DrawnThing& thing, float clock) const;
    Rgb tinted(Rgb flame) const;
    std::vector<Flare> flares(const ViewContext& viewing) const;

    /// In the order in which they are drawn. The effects' particles and ripples go between them.
    void addOnGround(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const;
    void addSprites(SpriteBatch& sprites, const ViewContext& viewing) const;
    void addInAir(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const;

private:
    void play(const SceneEvent& event, bool ownView);
    void addActor(SpriteBatch& sprites, const Actor& actor, float seconds) const;

    const ModeLook* m_look;
    std::vector<std::unique_ptr<Layer>> m_layers;
    std::map<Seat, WalkCycle> m_walkCycles;
    std::optional<float> m_opened;
};

} // namespace mazerace::client
