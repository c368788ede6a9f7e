#include "client/render/Sprites.hpp"

namespace mazerace::client {
namespace {

constexpr unsigned haloPixels = 64;

constexpr float shadowDepth = -1;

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

sf::Image whitened(const sf::Image& image) {
    const sf::Vector2u size = image.getSize();
    std::vector<std::uint8_t> bytes(std::size_t{size.x} * size.y * 4, 255);
    const std::uint8_t* source = image.getPixelsPtr();
    for (std::size_t alpha = 3; alpha < bytes.size(); alpha += 4) {
        bytes[alpha] = source[alpha];
    }
    sf::Image white;
    white.create(size.x, size.y, bytes.data());
    return white;
}

} // namespace

Sprites::Sprites(const Art& art) {
    const sf::Image atlas = atlasOf(art);
    m_texture.loadFromImage(atlas);
    m_blankTexture.loadFromImage(whitened(atlas));
    m_haloTexture.loadFromImage(haloImage());
    m_haloTexture.setSmooth(true);
}

void Sprites::addRacer(const SceneRacer& racer, Gait gait, float opacity, float seconds, sf::Color wash) {
    opacity *= racer.ghost ? ghostOpacity : 1;
    const Float2 feet = real(racer.feet);
    if (racer.ship) {
        addShip(racer.livery, feet, racer.ship->heading, opacity, wash);
        return;
    }
    const bool dazed = racer.stunned && !racer.weapon && gait.lying == 0;
    const Float2 body = feet + Float2(dazed ? 0.6F * std::sin(seconds * 30) : 0, -7) + Float2(2, 6) * gait.lying;
    const float lean = -gait.lying * gait.lying * fullTurn / 4;
    const sf::Color plain = faded(sf::Color::White, opacity);
    gait.facing = gait.lying > 0 ? Gait::Facing::Right : gait.facing;
    addShadow(feet + Float2(0, 2), 1 + 0.5F * gait.lying, opacity);
    for (const bool cloth : {false, true}) {
        Piece piece{.depth = feet.y, .centre = body, .source = racerFrame(racer.livery, gait, cloth), .angle = lean};
        piece.tint = cloth ? faded(liveryColour(racer.livery), opacity) : plain;
        addWashed(piece, faded(wash, opacity));
    }
    addHands(racer, gait, opacity, seconds);

    for (int star = 0; dazed && star < 3; ++star) {
        const Float2 orbit = heading(seconds * 7 + real(star) * fullTurn / 3);
        add({feet.y + orbit.y, body + Float2(orbit.x * 7, orbit.y * 2.5F - 8), starFrame(orbit.y > 0), plain});
    }
}

void Sprites::addThroughCover(const SceneRacer& racer, Gait gait, float opacity) {
    for (const bool cloth : {false, true}) {
        add({overheadDepth, real(racer.feet) + Float2(0, -7), racerFrame(racer.livery, gait, cloth),
             faded(cloth ? liveryColour(racer.livery) : sf::Color::White, 0.8F * opacity)});
    }
}

void Sprites::addHands(const SceneRacer& racer, Gait gait, float opacity, float seconds) {
    const Float2 feet = real(racer.feet);
    const sf::Color plain = faded(sf::Color::White, opacity);
    const float bob = gait.walked > 0 ? 0.5F * std::sin(gait.walked * fullTurn / 14) : 0;
    const Float2 held(6 * gait.torchSide(racer.weapon.has_value()), bob - 7);
    const Float2 torch = feet + mix(held, Float2(-12, 3), gait.lying);
    add({feet.y, torch, torchFrame(seconds + real(racer.livery) * 0.13F), plain});
    addHalo(torch + Float2(0, -3), 11,
            faded({255, 150, 60}, opacity * (0.42F + 0.1F * pulse(m_steady ? 0 : seconds, 3.1F))));

    if (racer.weapon) {
        const Float2 ahead = heading(gait.aim);
        const Float2 centre = mix(gripOffset(gait.aim) + ahead * 5.0F + Float2(0, bob), Float2(8, 6), gait.lying);
        add({.depth = feet.y + (ahead.y < -0.5F ? -0.01F : 0),
             .centre = feet + centre,
             .source = heldWeaponFrame(*racer.weapon),
             .tint = plain,
             .scale = Float2(1, ahead.x < -0.01F ? -1 : 1),
             .angle = gait.aim});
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
        add({shadowDepth, centre + Float2(0, 3), shadowFrame(false), cold});
        add({centre.y, centre + Float2(0, -2 - std::sin(time * 3)), coinFrame(time * 1.1F), shining});
        addHalo(centre + Float2(0, -2), 11, faded(coinColour, 0.28F * look.opacity * look.lit));
        break;
    case SceneObject::Kind::Teleporter:
        add({floorDepth, centre, teleporterFrame(time), shining});
        addHalo(centre, 15, faded(teleporterColour, look.opacity * (0.18F + 0.16F * pulse(time, 0.7F))));
        break;
    case SceneObject::Kind::Exit:
        add({floorDepth, centre, exitFrame(look.opened), shining});
        addHalo(centre, 19, faded(exitColour, look.opacity * look.opened * (0.3F + 0.2F * pulse(time, 0.9F))));
        break;
    case SceneObject::Kind::Chest:
        addChest(centre, look, shining, time);
        break;
    case SceneObject::Kind::Lamp: {
        const sf::Color colour = solidColour(object.colour);
        const Float2 body = centre + Float2(0, -4);
        add({shadowDepth, centre + Float2(0, 2), shadowFrame(false), cold});
        add({centre.y, body, lampGlassFrame(m_steady ? 0 : time), shining * paler(colour, 0.3F)});
        add({centre.y, body, lampFrame(), cold});
        addHalo(body, 12, faded(colour, look.opacity * (0.2F + 0.2F * look.lit)));
        break;
    }
    case SceneObject::Kind::Spikes:
        add({floorDepth, centre, spikesFrame(live ? object.raised : 0), cold});
        if (object.raised > 0.02F) {
            addHalo(centre, 13, faded({255, 40, 24}, 0.5F * look.opacity * look.lit));
        }
        break;
    case SceneObject::Kind::Crystal:
        addItem(centre, kind::crystal, look, shining, time);
        break;
    case SceneObject::Kind::Heart:
        addItem(centre, kind::heart, look, shining, time);
        break;
    case SceneObject::Kind::Scattergun:
        addItem(centre, kind::scattergun, look, shining, time);
        break;
    case SceneObject::Kind::Lance:
        addItem(centre, kind::lance, look, shining, time);
        break;
    case SceneObject::Kind::Web: // It comes and goes, so it is not remembered.
        add({floorDepth, centre, webFrame(), faded(cold, 0.85F * look.lit * smoothStep(0, 0.25F, object.raised))});
        break;
    case SceneObject::Kind::Door:
        addDoor(object, look, shining, time);
        break;
    case SceneObject::Kind::Keycard:
    case SceneObject::Kind::Artifact:
        addPrize(object, look, shining, time);
        break;
    case SceneObject::Kind::Mouth:
        addMouth(centre, look, shining, time);
        break;
    case SceneObject::Kind::Dot:
        addDot(centre, look);
        break;
    case SceneObject::Kind::Orb:
        addOrb(centre, look, shining, time);
        break;
    case SceneObject::Kind::Portal: // It swirls in memory too, to draw the eye.
        addPortal(centre, look, shining, seconds + real(object.id % 2) * 0.3F);
        break;
    }
}

void Sprites::addChest(Float2 centre, Look look, sf::Color tint, float seconds) {
    addShadow(centre + Float2(0, 5), 1, look.opacity);
    add({centre.y, centre + Float2(0, -2), chestFrame(look.opened), tint});
    addHalo(centre, 21, faded(coinColour, look.opacity * look.opened * (0.35F + 0.2F * pulse(seconds, 0.9F))));
    if (look.sealed > 0) {
        add({centre.y, centre, sealFrame(), faded(tint, look.sealed)});
        addHalo(centre, 22, faded(sealColour, look.opacity * look.sealed * (0.25F + 0.2F * pulse(seconds, 0.5F))));
    }
}

void Sprites::addItem(Float2 centre, ThingKind item, Look look, sf::Color tint, float seconds) {
    const Float2 body = centre + Float2(0, -4 - std::sin(seconds * 3));
    const sf::Color other = item == kind::heart ? heartColour : coinColour;
    add({shadowDepth, centre + Float2(0, 4), shadowFrame(false), tint});
    add({centre.y, body, itemFrame(item, seconds), tint});
    addHalo(body, 14, faded(item == kind::crystal ? crystalColour : other, 0.3F * look.opacity * look.lit));
}

void Sprites::addHalo(Float2 centre, float radius, sf::Color colour) {
    addBeam(centre, {radius, radius}, 0, colour);
}

void Sprites::addBeam(Float2 centre, Float2 radii, float angle, sf::Color colour) {
    if (colour.a > 0) {
        m_halos.push_back({0, centre, {0, 0, haloPixels, haloPixels}, colour, radii * (2.0F / haloPixels), angle});
    }
}

void Sprites::addShadow(Float2 centre, float scale, float opacity) {
    add({shadowDepth, centre, shadowFrame(true), faded(sf::Color::White, opacity), {scale, scale}});
}

void Sprites::add(const Piece& piece) {
    // After its equals, so that the layers of one racer stay in the order in which they were added.
    m_pieces.insert(std::ranges::upper_bound(m_pieces, piece.depth, {}, &Piece::depth), piece);
}

void Sprites::addWashed(Piece piece, sf::Color wash) {
    add(piece);
    if (wash.a > 0) {
        piece.tint = wash;
        piece.blank = true;
        add(piece);
    }
}

void Sprites::draw(sf::RenderTarget& target, const Camera& camera, float dimming) {
    for (auto piece = m_pieces.begin(); piece != m_pieces.end(); ++piece) {
        gather(*piece, camera, dimming);
        if (piece + 1 == m_pieces.end() || (piece + 1)->blank != piece->blank) {
            m_mesh.flush(target, piece->blank ? &m_blankTexture : &m_texture);
        }
    }
    for (const Piece& halo : m_halos) {
        gather(halo, camera, dimming);
    }
    m_mesh.flush(target, &m_haloTexture, sf::BlendAdd);
    m_pieces.clear();
    m_halos.clear();
}

void Sprites::gather(const Piece& piece, const Camera& camera, float dimming) {
    const sf::FloatRect& source = piece.source;
    const Float2 ahead = heading(piece.angle);
    const Float2 across = ahead * (source.width * piece.scale.x);
    const Float2 down = Float2(-ahead.y, ahead.x) * (source.height * piece.scale.y);
    const Float2 corner = camera.toWindow(piece.centre - (across + down) / 2.0F);
    const sf::Color colour = piece.tint * toColour(Rgb(1, 1, 1) * dimming);
    const auto vertex = [&](float x, float y) {
        return sf::Vertex(corner + (across * x + down * y) * camera.zoom(), colour,
                          {source.left + source.width * x, source.top + source.height * y});
    };
    m_mesh.addQuad(vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 1));
}

} // namespace mazerace::client
