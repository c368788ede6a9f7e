#include "client/look/sprites/SpriteBatch.hpp"

namespace mazerace::client {

void SpriteBatch::addRacer(const SceneRacer& racer, WalkCycle walkCycle, float opacity, float seconds, Rgba wash) {
    opacity *= racer.ghost ? ghostOpacity : 1;
    const Float2 feet = real(racer.feet);
    const bool dazed = racer.stunned && walkCycle.lying == 0;
    const Float2 body = feet + Float2(dazed ? 0.6F * std::sin(seconds * 30) : 0, -7) + Float2(2, 6) * walkCycle.lying;
    const float lean = -walkCycle.lying * walkCycle.lying * fullTurn / 4;
    const Rgba plain = faded(white, opacity);
    walkCycle.facing = walkCycle.lying > 0 ? WalkCycle::Facing::Right : walkCycle.facing;
    addShadow(feet + Float2(0, 2), 1 + 0.5F * walkCycle.lying, opacity);
    for (const bool cloth : {false, true}) {
        Piece piece{
            .depth = feet.y, .centre = body, .source = racerFrame(racer.livery, walkCycle, cloth), .angle = lean};
        piece.tint = cloth ? faded(liveryColour(racer.livery), opacity) : plain;
        addWashed(piece, faded(wash, opacity));
    }
    addHands(racer, walkCycle, opacity, seconds);

    for (int star = 0; dazed && star < 3; ++star) {
        const Float2 orbit = heading(seconds * 7 + real(star) * fullTurn / 3);
        add({feet.y + orbit.y, body + Float2(orbit.x * 7, orbit.y * 2.5F - 8), starFrame(orbit.y > 0), plain});
    }
}

void SpriteBatch::addHands(const SceneRacer& racer, WalkCycle walkCycle, float opacity, float seconds) {
    const Float2 feet = real(racer.feet);
    const Rgba plain = faded(white, opacity);
    const float bob = walkCycle.walked > 0 ? 0.5F * std::sin(walkCycle.walked * fullTurn / 14) : 0;
    const Float2 held(6 * walkCycle.torchSide(), bob - 7);
    const Float2 torch = feet + mix(held, Float2(-12, 3), walkCycle.lying);
    add({feet.y, torch, walkCycle.stub.value_or(torchFrame(seconds + real(racer.livery) * 0.13F)), plain});
    addHalo(torch + Float2(0, -3), walkCycle.stub ? 5 : 11,
            faded({255, 150, 60}, opacity * (0.42F + 0.1F * pulse(m_steady ? 0 : seconds, 3.1F))));

    if (walkCycle.held) {
        const Float2 ahead = heading(walkCycle.aim);
        const Float2 centre =
            mix(gripOffset(walkCycle.aim) + ahead * 5.0F + Float2(0, bob), Float2(8, 6), walkCycle.lying);
        add({.depth = feet.y + (ahead.y < -0.5F ? -0.01F : 0),
             .centre = feet + centre,
             .source = *walkCycle.held,
             .tint = plain,
             .scale = Float2(1, ahead.x < -0.01F ? -1 : 1),
             .angle = walkCycle.aim});
    }
}

void SpriteBatch::addHalo(Float2 centre, float radius, Rgba colour) {
    addBeam(centre, {radius, radius}, 0, colour);
}

void SpriteBatch::addBeam(Float2 centre, Float2 radii, float angle, Rgba colour) {
    if (colour.a > 0) {
        m_halos.push_back(
            {0, centre, {{}, {haloPixels, haloPixels}}, colour, radii * (2.0F / haloPixels), angle, false, m_velocity});
    }
}

void SpriteBatch::addRays(Float2 centre, int count, float length, Rgba colour, float seconds) {
    for (int ray = 0; ray < count; ++ray) {
        const float angle = real(ray) * fullTurn / real(count) + 0.3F * seconds;
        const float reach = length * (ray % 2 == 0 ? 1 : 0.75F);
        addBeam(centre + heading(angle) * (0.6F * reach), {0.5F * reach, 0.09F * reach}, angle, colour);
    }
}

void SpriteBatch::addShadow(Float2 centre, float scale, float opacity) {
    add({shadowDepth, centre, objectSheet.cell(0, 80), faded(white, opacity), {scale, scale}});
}

void SpriteBatch::add(const Piece& piece) {
    // After its equals, so that the layers of one racer stay in the order in which they were added.
    if (piece.tint.a > 0) {
        m_pieces.insert(std::ranges::upper_bound(m_pieces, piece.depth, {}, &Piece::depth), piece)->velocity =
            m_velocity;
    }
}

void SpriteBatch::addWashed(Piece piece, Rgba wash) {
    add(piece);
    piece.tint = wash;
    piece.blank = true;
    add(piece);
}

} // namespace mazerace::client
