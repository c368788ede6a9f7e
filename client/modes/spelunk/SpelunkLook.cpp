#include "client/modes/spelunk/SpelunkLook.hpp"

#include "client/features/pickups/PickupsLook.hpp"
#include "client/modes/spelunk/DoorContact.hpp"
#include "client/modes/spelunk/PrizeSymbols.hpp"
#include "common/modes/spelunk/Prizes.hpp"

namespace mazerace::client {
namespace {

// A ship at top speed crosses this distance in twice this time, so it never seems to pass through bars.
constexpr float gateOpensWithin = 76;
constexpr float gateSeconds = 0.22F;

constexpr float awardSeconds = 0.9F;

void drawDoor(SpriteBatch& sprites, const DrawnThing& door) {
    const Door bars = Door::from(door.thing);
    const float radius = real(bars.halfWidthPixels);
    const float slid = smoothStep(0, 1, door.progress);
    const bool checkpoint = door.view->own.read<Ship>().doorsPassed == bars.rank + 1;
    const float angle = bars.upright ? fullTurn / 4 : 0;
    const Rgba colour = door.glow(1);

    // A dashed sill marks the place while the gate is open, and runs like a landing strip's lights at the checkpoint.
    for (int dash = -2; dash <= 2; ++dash) {
        const Float2 at = door.at + heading(angle) * (real(dash) * radius / 3);
        const float wave = sprites.steady() ? 0.7F : pulse(door.seconds() + 0.12F * real(std::abs(dash)), 1.2F);
        sprites.add({floorDepth, at, starFrame(checkpoint),
                     faded(paler(colour, 0.6F), door.opacity * (checkpoint ? 1 : 0.5F * slid))});
        sprites.addHalo(at, 9, faded(paler(colour, 0.55F), checkpoint ? door.opacity * (0.2F + 0.5F * wave) : 0));
    }

    // Red stone gives back little of a blue light, so the colour is in the air too.
    sprites.addBeam(door.at, {1.5F * radius, 20}, angle,
                    faded(toColour(deepened(colour), door.opacity), 0.55F - 0.3F * slid));
    for (const float side : {-1.0F, 1.0F}) {
        const Float2 out = heading(angle) * side;
        const Rect shut = relicSheet.part({bars.rank * 32, 20}, {24, 8});
        const float stretch = radius / shut.size.x;
        const Float2 hidden(shut.size.x * slid, 0);
        const Rect leaf(shut.corner + hidden, shut.size - hidden);
        const Float2 middle = door.at + out * (radius - stretch * leaf.size.x / 2);
        sprites.add(
            {floorDepth, middle + Float2(2, 3), leaf, faded({0, 0, 0, 70}, door.opacity), {-side * stretch, 1}, angle});
        sprites.add({floorDepth, middle, leaf, door.tint(), {-side * stretch, 1}, angle});
        sprites.add({floorDepth, door.at + out * (radius + 5), lockFrame(bars.rank), door.tint()});
        sprites.addHalo(door.at + out * (radius + 5), 13, faded(colour, 0.2F));
    }
    if (!checkpoint) {
        sprites.add({floorDepth, door.at, lockFrame(bars.rank), faded(door.tint(), smoothStep(0.25F, 0, slid))});
    }
}

void markDoor(ShapePainter& canvas, const DrawnThing& door, const MapSpot& spot) {
    const Door bars = Door::from(door.thing);
    const float half = std::max(4.0F, real(bars.halfWidthPixels) * spot.tile / tilePixels);
    const Float2 reach = bars.upright ? Float2(1.5F, half) : Float2(half, 1.5F);
    const Box bar{spot.at.x - reach.x, spot.at.y - reach.y, 2 * reach.x, 2 * reach.y};
    canvas.rectangle({bar.left - 1, bar.top - 1, bar.width + 2, bar.height + 2}, ink::night);
    canvas.rectangle(bar, door.colour);
}

void drawPrize(SpriteBatch& sprites, const DrawnThing& prize) {
    const Prize held = Prize::from(prize.thing);
    const Float2 body = prize.at + Float2(0, held.guarded ? 0 : -1.5F * std::sin(prize.seconds() * 2.6F));
    if (held.kind == kind::artifact) {
        sprites.addRays(body, 12, 44, prize.glow(0.6F), prize.seconds());
        sprites.addShadow(prize.at + Float2(0, 12), 1.6F, 0.6F * prize.opacity);
        sprites.add({prize.at.y, body, artifactFrame(prize.seconds()), prize.tint()});
    } else if (held.guarded) { // It lies flat, or it would stand in front of the boss that sits on it.
        sprites.add({floorDepth, body, keycardFrame(held.rank), prize.tint()});
        sprites.add({floorDepth, body, relicSheet.cell(4, 32, 32), prize.tint()});
    } else {
        sprites.addRays(body, 6, 22, prize.glow(0.6F), prize.seconds());
        sprites.addShadow(prize.at + Float2(0, 10), 0.9F, 0.6F * prize.opacity);
        sprites.add({prize.at.y, body, keycardFrame(held.rank), prize.tint()});
    }
}

void markPrize(ShapePainter& canvas, const DrawnThing& prize, const MapSpot& spot) {
    drawPrizeSign(canvas, Prize::from(prize.thing).rank, spot.at, spot.radius() + 2, faded(ink::night, prize.opacity));
    drawPrizeSign(canvas, Prize::from(prize.thing).rank, spot.at, spot.radius(), prize.glow(1));
}

ThingLook prizeRow(ThingKind prize, float lightRadius) {
    const auto onMinimap = [](ShapePainter& canvas, const DrawnThing& shown, const MapSpot& spot) {
        drawPrizeSign(canvas, Prize::from(shown.thing).rank, spot.at, 4.5F, shown.colour);
    };
    const auto dye = [](DrawnThing& shown) { shown.colour = colourOfPrize(Prize::from(shown.thing).rank); };
    return {prize, {}, lightRadius, drawPrize, markPrize, artifactFrame, {.draw = onMinimap}, dye};
}

void drawMouth(SpriteBatch& sprites, const DrawnThing& mouth) {
    const int frame = rounded(mouth.opened * 9);
    sprites.add({floorDepth, mouth.at, relicSheet.cell(frame % 5, 64 + frame / 5 * 48, 48), mouth.tint()});
    sprites.addHalo(mouth.at, mix(14.0F, 40.0F, mouth.opened), mouth.glow(0.3F));
    sprites.addRays(mouth.at, 14, 72, mouth.glow(0.45F * mouth.opened), mouth.seconds());
}

void celebrate(Effects& effects, Float2 centre, Rgba colour) {
    effects.sparks.burst(
        centre, {.colour = white, .spread = 4, .speed = 110, .seconds = 0.8F, .size = 1.3F, .cooled = colour}, 36);
    effects.ripples.push_back({centre, colour, 34, 0.6F});
}

/// Gates slide open for a ship with the keycard.
class DoorLayer : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        // A door that opened for a rival would seem open to the player too.
        const auto ships = std::span(output.actors).first(input.ownView ? 1 : output.actors.size());
        for (const SceneThing& door : input.things) {
            if (door.thing.kind != kind::door) {
                continue;
            }
            const Door bars = Door::from(door.thing);
            const bool wanted = std::ranges::any_of(ships, [&](const Actor& ship) {
                return bars.opensWith(ship.coins) &&
                       magnitude(real(ship.racer.feet) - real(door.centre)) < gateOpensWithin;
            });
            float& slid = output.progress.try_emplace(door.id(), wanted ? 1 : 0).first->second;
            slid = wanted ? approach(slid, 1, input.elapsed / gateSeconds)
                          : approach(slid, 0, input.elapsed / (3 * gateSeconds));
            for (const SceneEvent& shown : input.events) {
                if (shown.self && shown.event.kind == event::checkpoint && shown.event.entity == door.id()) {
                    celebrate(output.effects, real(door.centre), cardColour(bars.rank));
                } else if (!wanted && bouncedOff(shown, door)) {
                    output.effects.sparks.burst(real(contactOf(shown)), {cardColour(bars.rank), 2, 90, 0, 0.5F, 1.3F},
                                                18);
                    output.effects.ripples.push_back({real(contactOf(shown)), cardColour(bars.rank), 20, 0.4F});
                }
            }
        }
    }
};

/// A keycard flies to the ship that has won it.
class CardLayer : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        for (const SceneThing& shown : input.things) {
            if (shown.thing.kind == kind::keycard || shown.thing.kind == kind::artifact) {
                m_places[Prize::from(shown.thing).rank] = real(shown.centre);
            }
        }
        for (const SceneEvent& shown : input.events) {
            const int rank = shown.event.amount;
            if (shown.event.kind == event::prizeTaken && (shown.self || !input.ownView) && m_places.contains(rank)) {
                celebrate(output.effects, m_places[rank], colourOfPrize(rank));
                if (rank < keycardCount) {
                    m_awards.push_back({shown.event.seat, rank, m_places[rank], m_places[rank]});
                }
            }
        }
        for (Award& flying : m_awards) {
            for (const Actor& ship : output.actors) {
                flying.to = flying.seat == ship.racer.seat ? real(ship.racer.feet) : flying.to;
            }
            const Float2 before = flying.place();
            flying.progress = approach(flying.progress, 1, input.elapsed / awardSeconds);
            addWake(output.effects, before, flying.place(), cardColour(flying.rank));
            if (flying.progress >= 1) {
                celebrate(output.effects, flying.to, cardColour(flying.rank));
            }
        }
        std::erase_if(m_awards, [](const Award& flying) { return flying.progress >= 1; });
    }

    void addSprites(SpriteBatch& sprites, const ViewContext& /*viewing*/) const override {
        for (const Award& flying : m_awards) {
            const float size = 1 + 0.6F * std::sin(flying.progress * fullTurn / 2);
            sprites.add({overheadDepth, flying.place(), keycardFrame(flying.rank), white,
                         Float2(std::cos(smoothStep(0, 0.6F, flying.progress) * fullTurn), 1) * size});
            sprites.addHalo(flying.place(), 20, faded(cardColour(flying.rank), 0.5F));
        }
    }

private:
    struct Award {
        Seat seat = 0;
        int rank = 0;
        Float2 from;
        Float2 to;
        float progress = 0;

        Float2 place() const {
            const float share = progress * progress * progress;
            return mix(from, to, share) + Float2(0, -20 * std::sin(std::sqrt(progress) * fullTurn / 2));
        }
    };

    std::map<int, Float2> m_places; ///< By rank. One is kept after its prize has left the scene, to fly from.
    std::vector<Award> m_awards;
};

/// It makes way for a boss that has to be fought.
void pointToQuest(const Scene& scene, GoalArrow& arrow) {
    const QuestGoal goal = QuestGoal::of(scene.view);
    const auto fights = [](const SceneEnemy& enemy) { return enemy.phase > 0; };
    arrow.label = goalName(goal);
    arrow.colour = paler(goalColour(goal), 0.3F);
    arrow.shown = goal.kind != kind::keycard || std::ranges::none_of(combatSceneOf(scene.things).enemies, fights);
    arrow.faintest = 1;
    arrow.isGoal = [goal](const Thing& thing) { return goal.is(thing); };
}

const ThingLook doorRow{.kind = kind::door,
                        .lightRadius = 42,
                        .draw = drawDoor,
                        .mark = markDoor,
                        .minimap = {.draw = markDoor},
                        .refine = [](DrawnThing& door) { door.colour = cardColour(Door::from(door.thing).rank); },
                        .scenery = true};

/// The artifact is told of as the quota.
Label cardNews(const Event& won) {
    return {won.amount < keycardCount ? "has the " + rankedName(won.amount, "card") : "", colourOfPrize(won.amount)};
}

const ModeLook spelunkModeLook{
    .features = {&pickupsLook, &combatLook, &flightLook},
    .own = {{{kind::exit, daylightColour, 72, drawMouth},
             doorRow,
             prizeRow(kind::keycard, 42),
             prizeRow(kind::artifact, 72)},
            {{event::coinTaken}, {event::quotaMet, 56, {artifactColour, 6, 130, 10, 1.1F}, 64, 0.9F}},
            {makeLayer<DoorLayer>, makeLayer<CardLayer>}},
    .stunFells = true,
    .bodyHeight = 0,
    .nameHeight = 11,
    .camera = shipCamera,
    .pointArrow = pointToQuest,
    .words = {.events = {{.kind = event::prizeTaken, .does = "wins a prize", .dot = true, .news = cardNews},
                         {event::quotaMet, "takes the artifact", "has the artifact", coinColour, true},
                         {event::stunned, "is destroyed", "was destroyed", ink::alarm},
                         {event::finished, "escapes", "escaped", exitColour}},
              .coinsCaption = prizesText,
              .finishingCaption = "nearing the exit"}};

} // namespace

const ModeLook& spelunkLook() {
    return spelunkModeLook;
}

} // namespace mazerace::client
