// Draws the ghosts, and the points for eating one. A body shows only in the light, and eyes show through walls.
#include "client/look/terrain/WrapSeam.hpp"
#include "client/modes/haunt/HauntLook.hpp"

namespace mazerace::client {
namespace {

constexpr float changeSeconds = 0.14F;
constexpr float bonusSeconds = 1.3F;

/// Without its eyes. For Side::Left it is to be mirrored.
Rect ghostFrame(GhostRole role, Side heading, bool frightened, float seconds) {
    const int upright = heading == Side::Down ? 1 : 2;
    const int view = heading == Side::Left || heading == Side::Right ? 0 : upright;
    const int column = view * 4 + (floored(seconds * 8) & 3);
    const int row = static_cast<int>(role) + (frightened ? 4 : 0);
    return hauntSheet.part({column * 20, 128 + row * 24}, {20, 24});
}

/// From where the eyes are when it looks straight out, as the sheet has the rest of the face.
Float2 gazeTowards(Side side) {
    constexpr std::array<Pixel, 4> gazes{{{2, 0}, {0, 1}, {-2, 0}, {0, -2}}};
    return real(gazes.at(static_cast<std::size_t>(side)));
}

/// Each keeps time of its own, so that they do not bob as one.
float ownSecondsOf(const SceneGhost& ghost, const ViewContext& viewing) {
    return viewing.seconds + 0.41F * real(ghost.look.role);
}

Float2 hoverOf(const SceneGhost& ghost, const ViewContext& viewing) {
    const float seconds = ownSecondsOf(ghost, viewing);
    const bool shivers = ghost.look.state == GhostState::Frightened && !viewing.steady;
    return real(ghost.centre) + Float2(shivers ? 0.5F * std::sin(seconds * 46) : 0, -6 + 1.2F * std::sin(seconds * 5));
}

void addWisp(SpriteBatch& sprites, const SceneGhost& ghost, const ViewContext& viewing, float opacity) {
    const Float2 centre = real(ghost.centre) + Float2(0, -4);
    const Rgba colour = colourOfGhost(ghost.look.role);
    sprites.add({.depth = ghost.centre.y,
                 .centre = centre,
                 .source = hauntSheet.cell(8 + (floored(viewing.seconds * 14) & 3), 16),
                 .tint = faded(paler(colour, 0.35F), 0.8F * opacity),
                 .angle = real(ghost.look.heading) * fullTurn / 4});
    sprites.addHalo(centre, 11, faded(colour, 0.35F * opacity));
}

class GhostLayer : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        m_frightSecondsLeft = frightSecondsLeft(input.view.stage, input.tick);
        output.torchTint = {0.88F, 0.98F, 1.75F};
        output.torchTinted = approach(output.torchTinted, 0.8F * saturate(m_frightSecondsLeft / frightWarningSeconds),
                                      input.elapsed * 3.2F);
        m_viewer = input.ownView ? std::optional(real(output.actors.front().racer.feet)) : std::nullopt;
        m_eyeRadius = real(input.view.tuning.glintRadius) / pixelUnits;

        const std::vector<SceneGhost> ghosts = ghostsOf(input.things, input.view.stage, input.tick);
        for (const SceneGhost& ghost : ghosts) {
            follow(ghost, input, output.effects);
        }
        for (auto& [id, figure] : m_figures) {
            figure.presence =
                approach(figure.presence, findById(ghosts, id) != nullptr ? 1 : 0, input.elapsed / changeSeconds);
        }
        std::erase_if(m_figures, [](const auto& entry) { return entry.second.presence <= 0; });
        for (const SceneEvent& shown : input.events) {
            if (const SceneGhost* ghost = findById(ghosts, shown.event.entity);
                ghost != nullptr && shown.event.kind == event::ghostEaten &&
                (shown.self || input.viewing.lit(real(ghost->centre)) > 0.2F)) {
                addEating(output.effects, *ghost, shown);
            }
        }
        std::erase_if(m_bonuses, [&](Bonus& bonus) { return (bonus.left -= input.elapsed / bonusSeconds) <= 0; });
    }

    void shift(Float2 by) override {
        for (auto& [id, figure] : m_figures) {
            figure.ghost.centre.x += by.x;
        }
        for (Bonus& bonus : m_bonuses) {
            bonus.centre += by;
        }
    }

    /// None is cast by a ghost in the dark.
    std::vector<Flare> flares(const ViewContext& viewing) const override {
        std::vector<Flare> lights;
        for (const auto& [id, figure] : m_figures) {
            const Float2 centre = real(figure.ghost.centre);
            if (const float strength = figure.presence * viewing.lit(centre) * (1 - 0.6F * figure.eaten);
                strength > 0) {
                lights.push_back({centre, 32, deepened(glowOf(figure, viewing)) * (1.1F * strength)});
            }
        }
        return lights;
    }

    void addSprites(SpriteBatch& sprites, const ViewContext& viewing) const override {
        for (const auto& [id, figure] : m_figures) {
            const Float2 centre = real(figure.ghost.centre);
            const float eyes =
                m_viewer ? smoothStep(m_eyeRadius, 0.72F * m_eyeRadius, magnitude(centre - *m_viewer)) : 0;
            const float noticed = figure.presence * std::max(viewing.lit(centre), eyes);
            sprites.setVelocity(figure.ghost.velocity);
            if (noticed > 0 && figure.eaten < 1) {
                addBody(sprites, figure, viewing);
                addEyes(sprites, figure, viewing, noticed * (1 - figure.eaten));
            }
            if (noticed > 0 && figure.eaten > 0) {
                addWisp(sprites, figure.ghost, viewing, noticed * figure.eaten * mix(0.5F, 1.0F, viewing.lit(centre)));
            }
        }
        sprites.setVelocity({});
        for (const Bonus& bonus : m_bonuses) {
            Float2 at = bonus.centre +
                        Float2(3 - 3 * real(bonus.digits.size()), -22 + 16 * bonus.left * bonus.left * bonus.left);
            for (const char digit : bonus.digits) {
                sprites.add({overheadDepth, at, hauntSheet.cell(digit - '0', 32),
                             faded(bonus.colour, smoothStep(0, 0.3F, bonus.left))});
                at.x += 6;
            }
        }
    }

private:
    /// Each share runs from 0 to 1, and follows the ghost's state within a moment.
    struct Figure {
        SceneGhost ghost;
        Float2 gaze;
        float presence = 0;
        float frightened = 0;
        float eaten = 0;
        float dozing = 0;
    };

    /// Points that float up from where they were won.
    struct Bonus {
        Float2 centre;
        std::string digits;
        Rgba colour;
        float left = 1;
    };

    void follow(const SceneGhost& ghost, const LayerInput& input, Effects& effects) {
        const auto [found, added] = m_figures.try_emplace(ghost.id, Figure{ghost});
        Figure& figure = found->second;
        const Float2 before = real(std::exchange(figure.ghost, ghost).centre);
        const Float2 moved = real(ghost.centre) - before - lapsBetween(input.view.lap(), before, real(ghost.centre));
        if (magnitude(moved) > 2 * tilePixels + 2 * magnitude(real(ghost.velocity)) * input.elapsed) {
            figure.presence = 0; // It has been put back in the den.
        }
        const auto ease = [&, step = added ? 1 : input.elapsed / changeSeconds](float& share, GhostState state) {
            share = approach(share, ghost.look.state == state ? 1 : 0, step);
        };
        ease(figure.frightened, GhostState::Frightened);
        ease(figure.eaten, GhostState::Eaten);
        ease(figure.dozing, GhostState::InDen);
        figure.gaze = mix(figure.gaze, gazeTowards(ghost.look.heading), added ? 1 : easing(30, input.elapsed));
        effects.shimmer(real(ghost.centre) + Float2(0, -2), glowOf(figure, input.viewing),
                        input.viewing.lit(real(ghost.centre)) * (0.7F + 4 * figure.eaten), input.elapsed);
    }

    void addEating(Effects& effects, const SceneGhost& ghost, const SceneEvent& eaten) {
        const Float2 body = real(ghost.centre) + Float2(0, -5);
        const Rgba colour = colourOfGhost(ghost.look.role);
        effects.debris.burst(body, {frightColour, 3, 80, -60, 0.6F, 1.8F}, 16);
        effects.sparks.burst(body, {colour, 2, 120, 20, 0.8F, 1.3F}, 30);
        effects.ripples.push_back({real(ghost.centre), colour, 30, 0.5F});
        effects.jolt(eaten.self ? 0.12F : 0);
        m_bonuses.push_back({body, std::to_string(std::max(eaten.event.amount, 0)),
                             eaten.self ? paler(colour, 0.55F) : faded(colour, 0.7F)});
    }

    void addBody(SpriteBatch& sprites, const Figure& figure, const ViewContext& viewing) const {
        const SceneGhost& ghost = figure.ghost;
        const Float2 centre = real(ghost.centre);
        const float opacity = figure.presence * viewing.lit(centre) * (1 - figure.eaten) * (1 - 0.25F * figure.dozing);
        const float pallor = pallorOf(figure, viewing);
        const Float2 body = hoverOf(ghost, viewing);
        sprites.addShadow(centre + Float2(0, 5), 0.8F, 0.7F * opacity);
        for (const bool frightened : {false, true}) {
            const float share = frightened ? pallor : smoothStep(1, 0.8F, pallor);
            sprites.add({centre.y,
                         body,
                         ghostFrame(ghost.look.role, ghost.look.heading, frightened, ownSecondsOf(ghost, viewing)),
                         faded(white, opacity * share),
                         {ghost.look.heading == Side::Left ? -1.0F : 1.0F, 1}});
        }
        sprites.addHalo(body, 20, faded(glowOf(figure, viewing), 0.22F * opacity));
    }

    void addEyes(SpriteBatch& sprites, const Figure& figure, const ViewContext& viewing, float opacity) const {
        const SceneGhost& ghost = figure.ghost;
        const float dark = 1 - viewing.lit(real(ghost.centre));
        const bool wide = figure.frightened > 0.5F;
        const Float2 eyes = hoverOf(ghost, viewing) + figure.gaze;
        opacity *= 1 - 0.45F * figure.dozing * dark;

        // With no body round them, they must bear its colour themselves.
        const Rgba own = wide ? white : paler(colourOfGhost(ghost.look.role), 1 - 0.9F * dark);
        sprites.add({ghost.centre.y, eyes, hauntSheet.cell(static_cast<int>(ghost.look.role) + (wide ? 4 : 0), 16),
                     faded(own, opacity)});
        sprites.addBeam(eyes + Float2(0, -1), {16, 11}, 0, faded(glowOf(figure, viewing), 0.6F * opacity * dark));
    }

    /// How much of its own colour a figure has lost to fright. That comes back during the warning.
    float pallorOf(const Figure& figure, const ViewContext& viewing) const {
        const float warned = frightWarningSeconds - m_frightSecondsLeft;
        if (warned <= 0) {
            return figure.frightened;
        }
        const float relapse = viewing.steady ? mix(0.45F, 0.8F, warned / frightWarningSeconds)
                                             : smoothStep(0.3F, 0.7F, pulse(warned - 0.05F, 2.67F));
        return figure.frightened * (1 - relapse);
    }

    Rgba glowOf(const Figure& figure, const ViewContext& viewing) const {
        return toColour(
            mix(toRgb(colourOfGhost(figure.ghost.look.role)), toRgb(frightColour), pallorOf(figure, viewing)));
    }

    std::map<int, Figure> m_figures; ///< By id. One that has left the scene stays until it has faded.
    float m_frightSecondsLeft = 0;
    std::vector<Bonus> m_bonuses;
    std::optional<Float2> m_viewer; ///< Round whom eyes show.
    float m_eyeRadius = 0;
};

} // namespace

std::unique_ptr<Layer> makeGhostLayer() {
    return makeLayer<GhostLayer>();
}

} // namespace mazerace::client
