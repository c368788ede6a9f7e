// How a mode looks: a row for each kind of thing and of event, its layers, words and a few numbers. The defaults are
// the race's. A look may be a constant at namespace scope, since only its address is taken before main().
#pragma once

#include "client/look/Layer.hpp"
#include "client/look/ShapePainter.hpp"
#include "client/look/words/ModeWords.hpp"

namespace mazerace::client {

struct DrawnThing;

/// Where a thing is on the minimap or on the audience's map, in the canvas's units.
struct MapSpot {
    Float2 at;
    float tile = 0;

    float radius() const { return std::clamp(tile * 0.55F, 4.5F, 6.5F); }
};

/// A star in the thing's colour, or else what a function draws.
struct MinimapMark {
    float radius = 0;
    int points = 14;
    float inner = 1;
    void (*draw)(ShapePainter&, const DrawnThing&, const MapSpot&) = nullptr;
};

struct ThingLook {
    ThingKind kind = 0;
    Rgba colour;
    float lightRadius = 0; ///< An exit shines only while it is open.
    void (*draw)(SpriteBatch&, const DrawnThing&) = nullptr;
    void (*mark)(ShapePainter&, const DrawnThing&,
                 const MapSpot&) = nullptr; ///< On the audience's map. Exits share one.
    /// With this it is a pickup. It glints, and has a pickup's picture and marks unless it has its own.
    Rect (*frame)(float seconds) = nullptr;
    MinimapMark minimap;
    void (*refine)(DrawnThing&) = nullptr; ///< For a colour or light that its detail gives.
    bool (*when)(const View&) = nullptr;   ///< At other times the row is passed over.
    bool scenery = false;                  ///< The reveal does not enlarge it.
    bool fixture = false;                  ///< Its light is wide, and never changes.
    bool unmarkedWhileShut = false;        ///< An exit's, like the next.
    std::string_view name;                 ///< In place of the mode's word.
    float radius = 8;                      ///< Of its picture, which the HUD's panels fade for.
};

/// A thing with its row, as it appears in one frame.
struct DrawnThing : SceneThing {
    const ThingLook* look = nullptr;
    const View* view = nullptr;
    Float2 at;
    Rgba colour;
    float lightRadius = 0;
    bool open = false; ///< An exit that would let the racer through.
    float opacity = 1;
    float lit = 1;         ///< 0 when it is only remembered, and so dim and still.
    float opened = 1;      ///< How far an exit has swung open.
    float progress = 0;    ///< Whatever a layer animates in it.
    float clock = 0;       ///< In seconds.
    bool revealed = false; ///< The floor is over, and the lights are on.

    bool shines() const { return lightRadius > 0 && !look->fixture && (thing.kind != kind::exit || open); }
    Rgb light() const { return deepened(colour) * (1.1F * (open ? opened : 1)); }
    bool isWayOut() const { return thing.kind == kind::exit && (open || !look->unmarkedWhileShut); }
    bool live() const { return lit > 0.05F; }
    /// Each keeps time of its own.
    float seconds() const { return live() ? clock + real(id() % 16) * 0.37F : 0; }
    Rgba tint(Rgb remembered = {0.72F, 0.72F, 0.82F}) const {
        return toColour(mix(remembered, Rgb(1, 1, 1), lit), opacity);
    }
    Rgba coldTint() const { return tint({0.34F, 0.42F, 0.64F}); }
    Rgba glow(float strength) const { return faded(colour, strength * opacity); }
    void addTo(SpriteBatch& sprites) const;
};

/// A burst of sparks, a ripple in their colour and a shake. An event may have several rows.
struct EventLook {
    enum class Shown {
        ToOwner,
        ToOwnerAndAudience,
        ToAll, ///< A racer sees it at their own feet.
    };

    EventKind kind = 0;
    int count = 0;
    Particles::Spray spray;
    float rippleRadius = 0;
    float rippleSeconds = 0;
    float shakeSeconds = 0;
    Shown shown = Shown::ToOwnerAndAudience;
    float rippleDelay = 0; ///< As a share of its life.
    bool fromGround = false;
};

struct FeatureLook {
    std::vector<ThingLook> things;
    std::vector<EventLook> events;
    std::vector<std::unique_ptr<Layer> (*)()> layers;
};

/// The arrow that circles the racer.
struct GoalArrow {
    std::string label;
    Rgba colour = exitColour;
    bool urgent = false;
    bool shown = true;
    float faintest = 0.8F;                    ///< Its opacity until it is urgent.
    std::function<bool(const Thing&)> isGoal; ///< Without this, the way out is.
    float angle = 0;                          ///< Radians, clockwise from the right.
    float reach = 56;                         ///< How far from the racer it circles.
    Rect icon;                                ///< Unless it is empty, in place of the label.
};

struct ModeLook {
    std::vector<const FeatureLook*> features;
    FeatureLook own;        ///< Its rows replace a feature's of the same kind, as those do the usual events'.
    bool stunFells = false; ///< A stunned racer lies until it is respawned, and is then shielded.
    float bodyHeight = 4;   ///< From a racer's feet to its middle.
    float nameHeight = 19;
    CameraStyle camera;
    void (*pointArrow)(const Scene&, GoalArrow&) = nullptr; ///< It is given the one that points to the exit.
    GoalArrow (*sideArrow)(const Scene&) = nullptr;         ///< A second one.
    ModeWords words;
    bool reveals = true; ///< Whether the routes are shown with the lights on, after a floor.
};

const ModeLook& lookOf(const ModeTraits& traits);

/// Without those that have no row. They refer to the view.
std::vector<DrawnThing> drawnThings(const ModeTraits& traits, const std::vector<SceneThing>& things, const View& view);
std::vector<EventLook> rowsFor(const ModeLook& look, EventKind kind);
/// An event that has no words gets empty ones.
EventWords wordsOf(const ModeTraits& traits, EventKind kind);
std::string_view exitName(const ModeTraits& traits, const View& view);

inline bool hasFallen(const SceneRacer& racer, const ModeTraits& traits) {
    return racer.stunned && lookOf(traits).stunFells;
}

} // namespace mazerace::client
