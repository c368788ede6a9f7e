#include "client/render/Sprites.hpp"

#include "client/render/Livery.hpp"

namespace mazerace::client {
namespace {

enum class Row { Coin, Teleporter, Exit, ChestAndSpikes, TorchAndLamp, Bits };

constexpr int objectsTop = racerHeight * racerShapes * 2;
constexpr unsigned haloPixels = 64;

// Depths for what lies flat, behind anything that stands.
constexpr float onFloor = -2;
constexpr float shadowDepth = -1;

sf::FloatRect cell(Row row, int column) {
    return {real(column * tilePixels), real(objectsTop + static_cast<int>(row) * tilePixels), tilePixels, tilePixels};
}

int spikesColumn(float raised) {
    constexpr std::array steps{0.02F, 0.41F, 0.8F};
    return 4 + static_cast<int>(std::ranges::count_if(steps, [&](float step) { return raised > step; }));
}

sf::Image haloImage() {
    sf::Image image;
    image.create(haloPixels, haloPixels);
    for (unsigned y = 0; y < haloPixels; ++y) {
        for (unsigned x = 0; x < haloPixels; ++x) {
            const float near = saturate(1 - magnitude(Float2(real(x), real(y)) / 31.5F - Float2(1, 1)));
            image.setPixel(x, y, faded(sf::Color::White, near * near));
        }
    }
    return image;
}

} // namespace

void Gait::advance(Float2 velocity, float elapsed) {
    const float speed = magnitude(velocity);
    if (speed < 6) {
        walked = 0;
        return;
    }
    walked += speed * elapsed;

    // On a diagonal either of two facings will do. Keeping the one it has stops it from flickering between them.
    const Float2 ahead = heading(real(facing) * fullTurn / 4);
    if (ahead.x * velocity.x + ahead.y * velocity.y < 0.6F * speed) {
        facing = static_cast<Facing>(rounded(std::atan2(velocity.y, velocity.x) * 4 / fullTurn) & 3);
    }
}

sf::FloatRect racerFrame(int livery, Gait gait, bool cloth) {
    const int step = gait.walked > 0 ? (1 + floored(gait.walked / 7)) % 4 : 0;
    const int column = static_cast<int>(gait.facing) * 4 + step;
    const int row = liveryShape(livery) + (cloth ? racerShapes : 0);
    return {real(column * racerWidth), real(row * racerHeight), racerWidth, racerHeight};
}

sf::FloatRect coinFrame(float turns) {
    return cell(Row::Coin, floored(turns * 8) & 7);
}

sf::FloatRect torchFrame(float seconds) {
    return cell(Row::TorchAndLamp, floored(seconds * 10) & 3);
}

sf::FloatRect teleporterFrame(float seconds) {
    return cell(Row::Teleporter, floored(seconds * 11) & 7);
}

sf::FloatRect exitFrame(float opened) {
    return cell(Row::Exit, rounded(opened * 7));
}

Sprites::Sprites(const Art& art) {
    sf::Image both;
    both.create(art.racers.getSize().x, objectsTop + art.objects.getSize().y, sf::Color::Transparent);
    both.copy(art.racers, 0, 0);
    both.copy(art.objects, 0, objectsTop);
    m_texture.loadFromImage(both);
    m_haloTexture.loadFromImage(haloImage());
    m_haloTexture.setSmooth(true);
}

void Sprites::addRacer(const SceneRacer& racer, Gait gait, float opacity, float seconds) {
    opacity *= racer.ghost ? ghostOpacity : 1;
    const Float2 feet = real(racer.feet);
    const Float2 body = feet + Float2(racer.stunned ? 0.6F * std::sin(seconds * 30) : 0, -7);
    const sf::Color plain = faded(sf::Color::White, opacity);
    add(shadowDepth, feet + Float2(0, 2), cell(Row::Bits, 0), plain);
    add(feet.y, body, racerFrame(racer.livery, gait, false), plain);
    add(feet.y, body, racerFrame(racer.livery, gait, true), faded(liveryColour(racer.livery), opacity));

    constexpr std::array hands{6.0F, 6.0F, -6.0F, -6.0F};
    const float bob = gait.walked > 0 ? 0.5F * std::sin(gait.walked * fullTurn / 14) : 0;
    const Float2 torch = body + Float2(hands.at(static_cast<std::size_t>(gait.facing)), bob);
    add(feet.y, torch, torchFrame(seconds + real(racer.livery) * 0.13F), plain);
    addHalo(torch + Float2(0, -3), 11,
            faded({255, 150, 60}, opacity * (0.42F + 0.1F * pulse(m_steady ? 0 : seconds, 3.1F))));

    for (int star = 0; racer.stunned && star < 3; ++star) {
        const Float2 orbit = heading(seconds * 7 + real(star) * fullTurn / 3);
        add(feet.y + orbit.y, body + Float2(orbit.x * 7, orbit.y * 2.5F - 8), cell(Row::Bits, orbit.y > 0 ? 1 : 2),
            plain);
    }
}

void Sprites::addObject(const SceneObject& object, Look look, float seconds) {
    const Float2 centre = real(object.centre);
    const bool live = look.lit > 0.05F;
    const float time = live ? seconds + real(object.id % 16) * 0.37F : 0;
    const auto tint = [&](Rgb remembered) { return toColour(mix(remembered, Rgb(1, 1, 1), look.lit), look.opacity); };
    const sf::Color cold = tint({0.34F, 0.42F, 0.64F});
    const sf::Color shining = tint({0.72F, 0.72F, 0.82F});

    switch (object.kind) {
    case SceneObject::Kind::Coin:
        add(shadowDepth, centre + Float2(0, 3), cell(Row::Bits, 3), cold);
        add(centre.y, centre + Float2(0, -2 - std::sin(time * 3)), coinFrame(time * 1.1F), shining);
        addHalo(centre + Float2(0, -2), 11, faded(coinColour, 0.28F * look.opacity * look.lit));
        break;
    case SceneObject::Kind::Teleporter:
        add(onFloor, centre, teleporterFrame(time), shining);
        addHalo(centre, 15, faded(teleporterColour, look.opacity * (0.18F + 0.16F * pulse(time, 0.7F))));
        break;
    case SceneObject::Kind::Exit:
        add(onFloor, centre, exitFrame(look.opened), shining);
        addHalo(centre, 19, faded(exitColour, look.opacity * look.opened * (0.3F + 0.2F * pulse(time, 0.9F))));
        break;
    case SceneObject::Kind::Chest:
        add(shadowDepth, centre + Float2(0, 5), cell(Row::Bits, 0), cold);
        add(centre.y, centre + Float2(0, -2), cell(Row::ChestAndSpikes, rounded(look.opened * 3)), shining);
        addHalo(centre, 21, faded(coinColour, look.opacity * look.opened * (0.35F + 0.2F * pulse(time, 0.9F))));
        break;
    case SceneObject::Kind::Lamp: {
        const sf::Color colour = solidColour(object.colour);
        const Float2 body = centre + Float2(0, -4);
        add(shadowDepth, centre + Float2(0, 2), cell(Row::Bits, 3), cold);
        add(centre.y, body, cell(Row::TorchAndLamp, 5 + (m_steady ? 0 : floored(time * 6) % 3)),
            shining * paler(colour, 0.3F));
        add(centre.y, body, cell(Row::TorchAndLamp, 4), cold);
        addHalo(body, 12, faded(colour, look.opacity * (0.2F + 0.2F * look.lit)));
        break;
    }
    case SceneObject::Kind::Spikes:
        add(onFloor, centre, cell(Row::ChestAndSpikes, spikesColumn(live ? object.raised : 0)), cold);
        if (object.raised > 0.02F) {
            addHalo(centre, 13, faded({255, 40, 24}, 0.5F * look.opacity * look.lit));
        }
        break;
    }
}

void Sprites::addHalo(Float2 centre, float radius, sf::Color colour) {
    if (colour.a > 0) {
        const Float2 half(radius, radius);
        m_halos.push_back({0, centre - half, half * 2.0F, {0, 0, haloPixels, haloPixels}, colour});
    }
}

void Sprites::draw(sf::RenderTarget& target, const Camera& camera, float dimming) {
    flush(m_pieces, camera, dimming);
    m_mesh.flush(target, &m_texture);
    flush(m_halos, camera, dimming);
    m_mesh.flush(target, &m_haloTexture, sf::BlendAdd);
}

void Sprites::add(float depth, Float2 centre, sf::FloatRect source, sf::Color tint) {
    const Float2 size(source.width, source.height);
    // After its equals, so that the layers of one racer stay in the order in which they were added.
    const auto place = std::ranges::upper_bound(m_pieces, depth, {}, &Piece::depth);
    m_pieces.insert(place, {depth, centre - size / 2.0F, size, source, tint});
}

void Sprites::flush(std::vector<Piece>& pieces, const Camera& camera, float dimming) {
    for (const Piece& piece : pieces) {
        m_mesh.addRectangle(camera.toWindow(piece.corner), piece.size * camera.zoom(),
                            piece.tint * toColour(Rgb(1, 1, 1) * dimming), piece.source);
    }
    pieces.clear();
}

} // namespace mazerace::client
