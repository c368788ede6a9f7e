#include "client/modes/haunt/HauntLook.hpp"

#include "client/features/pickups/PickupsLook.hpp"
#include "client/look/terrain/WrapSeam.hpp"

namespace mazerace::client {
namespace {

constexpr Rgba sigilColour = solidColour(0xc070ff);
const Float2 gateToHearth(0, 2 * tilePixels);

void drawDot(SpriteBatch& sprites, const DrawnThing& dot) {
    // Brighter than all else that is remembered, since what is left of them is what a player plans by.
    sprites.add({floorDepth, dot.at, dotFrame(), dot.tint({0.56F, 0.66F, 0.95F})});
    sprites.addHalo(dot.at, 6, dot.glow(0.3F * dot.lit));
}

void drawOrb(SpriteBatch& sprites, const DrawnThing& orb) {
    const float beat = sprites.steady() ? 0.5F : pulse(orb.seconds(), 1.4F);
    const Float2 body = orb.at + Float2(0, -3 - std::sin(orb.seconds() * 3));
    sprites.addShadow(orb.at + Float2(0, 4), 0.7F, orb.opacity);
    sprites.add({orb.at.y, body, orbFrame(floored(orb.seconds() * 7)), orb.tint()});
    sprites.addHalo(body, 13 + 6 * beat, orb.glow(0.25F + 0.25F * beat));
    sprites.addRays(body, 6, 16 + 5 * beat, orb.glow(0.5F * orb.lit), orb.seconds());
}

void markDot(ShapePainter& canvas, const DrawnThing& dot, const MapSpot& spot) {
    if (dot.thing.kind == kind::orb) {
        canvas.disc(spot.at, spot.radius() * 0.7F, ink::bright);
    } else {
        canvas.star(spot.at, std::max(1.2F, spot.tile * 0.14F), 2, 1, ink::bright);
    }
}

void markDotOnMinimap(ShapePainter& canvas, const DrawnThing& dot, const MapSpot& spot) {
    canvas.star(spot.at, spot.tile * (dot.thing.kind == kind::orb ? 0.55F : 0.2F), 4, 1, ink::bright);
}

void markGhost(ShapePainter& canvas, const DrawnThing& ghost, const MapSpot& spot) {
    const GhostLook look = GhostLook::from(ghost.thing.detail);
    canvas.sprite(ghostIconFrame(look.role), spot.at, 1, faded(white, isDangerous(look.state) ? 1 : 0.4F));
}

void drawPortal(SpriteBatch& sprites, const DrawnThing& portal) {
    const float seconds = portal.clock + real(portal.id() % 2) * 0.3F; // It swirls in memory too, to draw the eye.
    const Float2 hoop = portal.at + Float2(0, -5);
    const float depth = portal.at.y - 1; // Behind whoever passes through.
    sprites.addShadow(portal.at + Float2(0, 7), 1, portal.opacity);
    sprites.add({depth, hoop, hauntSheet.cell(floored(seconds * 14) & 7, 64, 32), faded(portal.tint(), portal.opened),
                 Float2(1, 1) * smoothStep(0, 1, portal.opened)});
    sprites.add({depth, hoop, hauntSheet.cell(0, 96, 32), portal.tint()});
    sprites.add({depth, hoop, hauntSheet.cell(1, 96, 32), faded(portal.tint(), portal.opened)});
    const Rgba shine = portal.glow(portal.opened);
    sprites.addHalo(hoop, 26, faded(shine, 0.2F + 0.12F * pulse(sprites.steady() ? 0 : seconds, 0.9F)));
    sprites.addRays(hoop, 8, 36, faded(shine, 0.3F), seconds);
}

/// A scene does not say where the den is, so it is found by the posts of its gate in the mask.
std::vector<Float2> denGatesIn(const ViewContext& viewing) {
    const PixelMask& mask = *viewing.mask;
    std::vector<Float2> gates;
    for (Tile tile{mask.size().x / 2, 0}; tile.y < mask.size().y; ++tile.y) {
        const Pixel middle = pixelOf(centreOf(tile));
        if (mask.solid(middle) && !mask.solid(middle - Pixel{0, 4}) && !mask.solid(middle + Pixel{0, 4})) {
            forEachCopy(mask.lap(), viewing.nearby, real(middle), [&](Float2 copy) { gates.push_back(copy); });
            break;
        }
    }
    return gates;
}

/// An iron gate, and a headstone for each ghost round a glowing sigil.
void addDen(SpriteBatch& sprites, Float2 gate, const ViewContext& viewing) {
    const auto tintAt = [&](Float2 place) {
        return toColour(mix(Rgb(0.42F, 0.46F, 0.7F), Rgb(1, 1, 1), viewing.lit(place)), viewing.seen(place));
    };
    sprites.add({gate.y, gate, hauntSheet.cell(3, 96, 32), tintAt(gate + Float2(0, -4))});

    const Float2 hearth = gate + gateToHearth;
    const Rgba glow = faded(sigilColour, viewing.seen(hearth) *
                                             (viewing.steady ? 0.8F : 0.65F + 0.3F * pulse(viewing.seconds, 0.4F)));
    sprites.add({floorDepth, hearth, hauntSheet.cell(2, 96, 32), glow});
    sprites.addHalo(hearth, 24, faded(glow, 0.25F));

    for (int role = 0; role <= static_cast<int>(lastOf(GhostRole{})); ++role) {
        const Float2 foot = hearth + Float2(role % 2 == 0 ? -17 : 17, role < 2 ? -14 : 18);
        sprites.add({foot.y, foot + Float2(0, -3), hauntSheet.cell(role, 48), tintAt(foot)});
    }
}

/// The den, and an arrowhead beside the player for a turn that is still to be taken.
class DenAndTurnLayer : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        if (input.ownView) {
            m_self = output.actors.front();
            for (const Side side : allSides) {
                m_turns[side] =
                    approach(m_turns[side], input.view.own.read<Rover>().turn == side ? 1 : 0, input.elapsed / 0.12F);
            }
        }
    }

    std::vector<Flare> flares(const ViewContext& viewing) const override {
        std::vector<Flare> lights;
        for (const Float2 gate : denGatesIn(viewing)) {
            lights.push_back({gate + gateToHearth, 46, deepened(sigilColour) * 0.8F});
        }
        return lights;
    }

    void addSprites(SpriteBatch& sprites, const ViewContext& viewing) const override {
        for (const Float2 gate : denGatesIn(viewing)) {
            addDen(sprites, gate, viewing);
        }
        for (const auto& [side, shown] : m_turns) {
            const float angle = real(side) * fullTurn / 4;
            sprites.add({overheadDepth,
                         real(m_self.racer.feet) + Float2(12 * std::cos(angle), 15 * std::sin(angle) - 6),
                         hauntSheet.cell(10, 0),
                         faded(dotColour, 0.85F * shown * m_self.opacity),
                         {1, 1},
                         angle});
        }
    }

private:
    Actor m_self;
    std::map<Side, float> m_turns; ///< How far each has faded in.
};

/// It makes way for dots that are near enough to see.
void pointToDots(const Scene& scene, GoalArrow& arrow) {
    if (HauntState::of(scene.view.stage).dotsLeft > 0) {
        arrow = {"dots", coinColour};
    }
    arrow.shown = !scene.self.stunned && std::ranges::none_of(scene.things, [&](const SceneThing& shown) {
        return (shown.thing.kind == kind::dot || shown.thing.kind == kind::orb) &&
               magnitude(real(shown.centre) - real(scene.self.feet)) < 4 * tilePixels;
    });
}

constexpr auto toAll = EventLook::Shown::ToAll;

const ModeLook hauntModeLook{
    .features = {&pickupsLook},
    .own =
        {{{kind::dot, dotColour, 0, drawDot, markDot, nullptr, {.draw = markDotOnMinimap}},
          {kind::orb, orbColour, 28, drawOrb, markDot, nullptr, {.draw = markDotOnMinimap}},
          {.kind = kind::ghost, .mark = markGhost},
          {.kind = kind::exit, .colour = exitColour, .lightRadius = 42, .draw = drawPortal, .unmarkedWhileShut = true}},
         {{.kind = event::coinTaken, .count = 4, .spray = {dotColour, 2, 34, 40, 0.35F, 0.8F}, .fromGround = true},
          {event::orbEaten, 40, {orbColour, 4, 150, 0, 0.8F, 1.3F}, 120, 0.9F, 0, toAll},
          {event::orbEaten, 0, {frightColour}, 70, 0.8F, 0, toAll, 0.15F},
          {event::mazeCleared, 40, {dotColour, 6, 210, 10, 1.5F, 1.3F}, 150, 1.3F, 0, toAll},
          {event::mazeCleared, 40, {exitColour, 6, 210, 10, 1.5F, 1.3F}, 150, 1.3F, 0, toAll, 0.16F},
          {event::mazeCleared, 40, {{255, 255, 255}, 6, 210, 10, 1.5F, 1.3F}, 150, 1.3F, 0, toAll, 0.32F}},
         {makeLayer<DenAndTurnLayer>, makeGhostLayer}},
    .stunFells = true,
    .pointArrow = pointToDots,
    .words = {.events = {{event::stunned, "is caught", "was caught", ink::alarm},
                         {event::finished, "takes a portal", "reached a portal", exitColour}},
              .coinsCell = [](int dots) { return Label{std::to_string(dots), coinColour}; }},
    .reveals = false}; // Routes that go everywhere say nothing.

} // namespace

const ModeLook& hauntLook() {
    return hauntModeLook;
}

} // namespace mazerace::client
