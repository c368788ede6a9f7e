#include "client/render/Ghosts.hpp"

#include "client/render/Seam.hpp"

namespace mazerace::client {
namespace {

constexpr float changeSeconds = 0.14F;

/// From where the eyes are when it looks straight out, as the sheet has the rest of the face.
Float2 gazeTowards(Side side) {
    constexpr std::array<Pixel, 4> gazes{{{2, 0}, {0, 1}, {-2, 0}, {0, -2}}};
    return real(gazes.at(static_cast<std::size_t>(side)));
}

/// Each keeps time of its own, so that they do not bob as one.
float ownSecondsOf(const SceneGhost& ghost, const Viewing& viewing) {
    return viewing.seconds + 0.41F * real(ghost.look.role);
}

Float2 hoverOf(const SceneGhost& ghost, const Viewing& viewing) {
    const float seconds = ownSecondsOf(ghost, viewing);
    const bool shivers = ghost.look.state == GhostState::Frightened && !viewing.steady;
    return real(ghost.centre) + Float2(shivers ? 0.5F * std::sin(seconds * 46) : 0, -6 + 1.2F * std::sin(seconds * 5));
}

void addWisp(Sprites& sprites, const SceneGhost& ghost, const Viewing& viewing, float opacity) {
    const Float2 centre = real(ghost.centre) + Float2(0, -4);
    const sf::Color colour = colourOfGhost(ghost.look.role);
    sprites.add({.depth = ghost.centre.y,
                 .centre = centre,
                 .source = wispFrame(viewing.seconds),
                 .tint = faded(paler(colour, 0.35F), 0.8F * opacity),
                 .angle = real(ghost.look.heading) * fullTurn / 4});
    sprites.addHalo(centre, 11, faded(colour, 0.35F * opacity));
}

} // namespace

void Ghosts::advance(const Fray& fray, Lap lap, Effects& effects, const Viewing& viewing, float elapsed) {
    m_frightSecondsLeft = fray.frightSecondsLeft;
    m_tint = approach(m_tint, saturate(fray.frightSecondsLeft / frightWarningSeconds), elapsed / 0.25F);

    for (const SceneGhost& ghost : fray.ghosts) {
        const auto [found, added] = m_figures.try_emplace(ghost.id, Figure{ghost});
        Figure& figure = found->second;
        const Float2 before = real(std::exchange(figure.ghost, ghost).centre);
        const Float2 moved = real(ghost.centre) - before - lapsBetween(lap, before, real(ghost.centre));
        if (magnitude(moved) > 2 * tilePixels + 2 * magnitude(real(ghost.velocity)) * elapsed) {
            figure.presence = 0; // It has been put back in the den.
        }
        const auto follow = [&, step = added ? 1 : elapsed / changeSeconds](float& share, GhostState state) {
            share = approach(share, ghost.look.state == state ? 1 : 0, step);
        };
        follow(figure.frightened, GhostState::Frightened);
        follow(figure.eaten, GhostState::Eaten);
        follow(figure.dozing, GhostState::InDen);
        figure.gaze = mix(figure.gaze, gazeTowards(ghost.look.heading), added ? 1 : easing(30, elapsed));
        effects.shimmer(real(ghost.centre) + Float2(0, -2), glowOf(figure, viewing),
                        viewing.lit(real(ghost.centre)) * (0.7F + 4 * figure.eaten), elapsed);
    }
    for (auto& [id, figure] : m_figures) {
        const bool present = std::ranges::count(fray.ghosts, id, &SceneGhost::id) > 0;
        figure.presence = approach(figure.presence, present ? 1 : 0, elapsed / changeSeconds);
    }
    std::erase_if(m_figures, [](const auto& entry) { return entry.second.presence <= 0; });
}

void Ghosts::shift(Float2 by) {
    for (auto& [id, figure] : m_figures) {
        figure.ghost.centre.x += by.x;
    }
}

void Ghosts::addSprites(Sprites& sprites, const Viewing& viewing, const Eyeshot& eyeshot) const {
    for (const auto& [id, figure] : m_figures) {
        const Float2 centre = real(figure.ghost.centre);
        const float noticed = figure.presence * std::max(viewing.lit(centre), eyeshot.shows(centre));
        if (noticed > 0 && figure.eaten < 1) {
            addBody(sprites, figure, viewing);
            addEyes(sprites, figure, viewing, noticed * (1 - figure.eaten));
        }
        if (noticed > 0 && figure.eaten > 0) {
            addWisp(sprites, figure.ghost, viewing, noticed * figure.eaten * mix(0.5F, 1.0F, viewing.lit(centre)));
        }
    }
}

void Ghosts::addBody(Sprites& sprites, const Figure& figure, const Viewing& viewing) const {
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
                     faded(sf::Color::White, opacity * share),
                     {ghost.look.heading == Side::Left ? -1.0F : 1.0F, 1}});
    }
    sprites.addHalo(body, 20, faded(glowOf(figure, viewing), 0.22F * opacity));
}

void Ghosts::addEyes(Sprites& sprites, const Figure& figure, const Viewing& viewing, float opacity) const {
    const SceneGhost& ghost = figure.ghost;
    const float dark = 1 - viewing.lit(real(ghost.centre));
    const bool wide = figure.frightened > 0.5F;
    const Float2 eyes = hoverOf(ghost, viewing) + figure.gaze;
    opacity *= 1 - 0.45F * figure.dozing * dark;

    // With no body round them, they must bear its colour themselves.
    const sf::Color own = wide ? sf::Color::White : paler(colourOfGhost(ghost.look.role), 1 - 0.9F * dark);
    sprites.add({ghost.centre.y, eyes, ghostEyesFrame(ghost.look.role, wide), faded(own, opacity)});
    sprites.addBeam(eyes + Float2(0, -1), {16, 11}, 0, faded(glowOf(figure, viewing), 0.6F * opacity * dark));
}

std::vector<Flare> Ghosts::flares(const Viewing& viewing) const {
    std::vector<Flare> flares;
    for (const auto& [id, figure] : m_figures) {
        const Float2 centre = real(figure.ghost.centre);
        if (const float strength = figure.presence * viewing.lit(centre) * (1 - 0.6F * figure.eaten); strength > 0) {
            flares.push_back({centre, 32, deepened(glowOf(figure, viewing)) * (1.1F * strength)});
        }
    }
    return flares;
}

Rgb Ghosts::tinted(Rgb flame) const {
    const float level = (flame.x + flame.y + flame.z) / 3;
    return mix(flame, Rgb(0.88F, 0.98F, 1.75F) * level, 0.8F * m_tint);
}

float Ghosts::pallorOf(const Figure& figure, const Viewing& viewing) const {
    const float warned = frightWarningSeconds - m_frightSecondsLeft;
    if (warned <= 0) {
        return figure.frightened;
    }
    const float relapse = viewing.steady ? mix(0.45F, 0.8F, warned / frightWarningSeconds)
                                         : smoothStep(0.3F, 0.7F, pulse(warned - 0.05F, 2.67F));
    return figure.frightened * (1 - relapse);
}

sf::Color Ghosts::glowOf(const Figure& figure, const Viewing& viewing) const {
    return toColour(mix(toRgb(colourOfGhost(figure.ghost.look.role)), toRgb(frightColour), pallorOf(figure, viewing)));
}

} // namespace mazerace::client
