// The rings of dark coins, and the last moment of a chest or a gem.
#include "client/features/items/ItemsLook.hpp"
#include "common/features/pickups/Pickups.hpp"

namespace mazerace::client {
namespace {

class PrizeLayer final : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        for (OpenChest& chest : m_openChests) {
            chest.seconds += input.elapsed;
        }
        std::erase_if(m_openChests, [](const OpenChest& chest) { return chest.seconds > 1; });
        for (const SceneEvent& shown : input.events) {
            react(shown, input.viewing, output.effects);
        }
        followCoins(input, output);
        m_chests.clear();
        std::ranges::copy_if(input.things, std::back_inserter(m_chests),
                             [](const SceneThing& shown) { return shown.thing.kind == kind::chest; });
    }

    void addSprites(SpriteBatch& sprites, const ViewContext& /*viewing*/) const override {
        for (const auto& [at, seconds] : m_openChests) {
            const float opacity = smoothStep(1, 0.6F, seconds);
            sprites.add({shadowDepth, at + Float2(0, -2), itemChestFrame(seconds / 0.3F), faded(white, opacity)});
            sprites.addBeam(at + Float2(0, -12), {9, 20}, 0, faded(itemColour, 0.7F * opacity));
        }
    }

    /// A ring shows wherever its coin glints, and fills clockwise.
    void addOnGround(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const override {
        constexpr int sides = 32;
        const float zoom = std::max(camera.zoom(), smallestSpriteZoom);
        for (const auto& [id, ring] : m_rings) {
            const Float2 centre = camera.toWindow(ring.at + Float2(0, -2));
            const auto addArc = [&](float share, float halfWidth, Rgba colour) {
                const auto corner = [&](int side, float out) {
                    return Vertex(centre +
                                      heading((share * real(side) / sides - 0.25F) * fullTurn) * ((7.5F + out) * zoom),
                                  faded(colour, viewing.dimming * mix(0.7F, 1.0F, viewing.lit(ring.at))));
                };
                for (int side = 0; side < sides; ++side) {
                    mesh.addQuad(corner(side, -halfWidth), corner(side, halfWidth), corner(side + 1, halfWidth),
                                 corner(side + 1, -halfWidth));
                }
            };
            addArc(1, 1.1F, {20, 16, 34, 200});
            addArc(1, 0.3F, darkCoinColour);
            addArc(1 - ring.darkness, 0.65F, coinColour);
        }
    }

private:
    struct OpenChest {
        Float2 at;
        float seconds = 0;
    };

    struct Ring {
        Float2 at;
        float darkness = 0;
    };

    void react(const SceneEvent& shown, const ViewContext& viewing, Effects& effects) {
        // By the time of its event, a chest has left the view.
        if (const SceneThing* chest = findById(m_chests, shown.event.entity);
            chest != nullptr && shown.event.kind == event::chestOpened) {
            m_openChests.push_back({real(chest->centre)});
        }
        // The rows show a racer only its own events.
        if (shown.event.kind == event::gemTaken && shown.event.entity == 0 && shown.where &&
            viewing.lit(real(*shown.where)) > 0.5F) {
            effects.sparks.burst(real(*shown.where) + Float2(0, -5), {gemColour, 3, 90, 10, 1}, 30);
        }
    }

    void followCoins(const LayerInput& input, LayerOutput& output) {
        const std::map<EntityId, Ring> before = std::exchange(m_rings, {});
        for (const SceneThing& coin : input.things) {
            const auto wants = [&](const Actor& actor) {
                return actor.inMaze && !includes(coin.takenBy, actor.racer.seat);
            };
            if (coin.thing.kind != kind::coin) {
                continue;
            }
            const Float2 at = real(coin.centre);
            const auto old = before.find(coin.id());
            if (darknessOf(coin) > 0 && std::ranges::any_of(output.actors, wants)) {
                m_rings[coin.id()] = {at, darknessOf(coin)};
            } else if (old != before.end() && old->second.darkness < 0.1F) {
                output.effects.sparks.burst(at + Float2(0, -2), {coinColour, 7, 26, 10, 0.5F}, 14);
            }
        }
    }

    std::vector<SceneThing> m_chests; ///< As of the last frame.
    std::vector<OpenChest> m_openChests;
    std::map<EntityId, Ring> m_rings;
};

} // namespace

std::unique_ptr<Layer> makePrizeLayer() {
    return makeLayer<PrizeLayer>();
}

} // namespace mazerace::client
