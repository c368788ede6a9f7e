// A struct lists its fields once, in a function called fields(). Hashing, saving, checking, sending and describing it
// to a bot are each a FieldVisitor.
//
//     void fields(FieldVisitor& visit) {
//         visit({"health", bounds::count, 1}, health);
//     }
//
// A new field goes at the end, with a default that suits an older save.
#pragma once

#include "common/base/Geometry.hpp"
#include "common/base/Time.hpp"
#include "common/maze/PixelMask.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace mazerace {

constexpr Tick maxTick = 1 << 26; ///< Twelve days: more than the longest match.
constexpr int maxSeats = 64;
constexpr int maxMazesPerFloor = 8;

struct Bounds {
    std::int64_t low = 0;
    std::int64_t high = 0;
};

namespace bounds {

constexpr Bounds flag{0, 1};
constexpr Bounds count{0, 1'000'000};
constexpr Bounds tick{0, maxTick};
constexpr Bounds id{0, 1 << 28};
constexpr Bounds kind{0, 255};
constexpr Bounds detail{0, (1 << 28) - 1};
constexpr Bounds seat{0, maxSeats - 1};
constexpr Bounds seatOrNone{-1, maxSeats - 1};
constexpr Bounds any{INT64_MIN, INT64_MAX};
constexpr Bounds seatSet = any;
constexpr Bounds bearing{0, bearingSteps - 1};
constexpr Bounds speed{0, tileUnits};
constexpr Bounds radius{0, 32 * tileUnits};
constexpr Bounds pixel{0, maxMazeTiles* tilePixels};
constexpr Bounds position{0, maxMazeTiles* tileUnits};

} // namespace bounds

struct Field {
    const char* name = "";
    Bounds bounds;           ///< Of each number in it. An enum runs up to its lastOf().
    int number = 0;          ///< In its message, if it is sent. A point takes the next one too.
    bool secret = false;     ///< Spectators are told 0.
    bool hashedLast = false; ///< After everything else, and only if it has a value. Stored replays have it there.
};

class FieldVisitor {
public:
    enum class Shape { Struct, Optional, List };

    /// On the wire, a struct that has code() and from() is that one number, and a point is two.
    explicit FieldVisitor(bool wire = false) : m_wire(wire) {}
    virtual ~FieldVisitor() = default;

    /// The name of the first field that was out of bounds, or null. Such a value is never stored.
    const char* fault() const { return m_fault; }

    bool require(bool condition, const char* name) {
        m_fault = condition || m_fault != nullptr ? m_fault : name;
        return condition;
    }

    template <typename T>
    void operator()(const Field& field, T& value) {
        if constexpr (std::is_enum_v<T>) {
            // A value from a later release becomes the first.
            const auto last = static_cast<std::int64_t>(lastOf(value));
            const auto number = whole(field, static_cast<std::int64_t>(value), m_wire ? bounds::any : Bounds{0, last});
            store(value, static_cast<T>(m_wire && (number < 0 || number > last) ? 0 : number));
        } else if constexpr (std::is_integral_v<T>) {
            store(value, static_cast<T>(whole(field, static_cast<std::int64_t>(value), field.bounds)));
        } else if constexpr (requires { T::from(value.code()); }) {
            m_wire ? store(value, T::from(static_cast<int>(whole(field, value.code(), bounds::detail))))
                   : nest(field, [&] { value.fields(*this); });
        } else {
            nest(field, [&] { value.fields(*this); });
        }
    }

    template <typename Scale>
    void operator()(const Field& field, Point<Scale>& point) {
        const auto both = [&] {
            (*this)({m_wire ? field.name : "x", field.bounds, field.number, field.secret}, point.x);
            (*this)({m_wire ? field.name : "y", field.bounds, field.number + 1, field.secret}, point.y);
        };
        m_wire ? both() : nest(field, both);
    }

    template <typename T>
    void operator()(const Field& field, std::optional<T>& value) {
        if (enter(field, Shape::Optional, value ? 1 : 0) > 0) {
            (*this)(field, value ? *value : value.emplace());
        } else if (value) {
            value.reset();
        }
        leave(field, Shape::Optional);
    }

    template <typename T, std::size_t Size>
    void operator()(const Field& field, std::array<T, Size>& items) {
        std::for_each_n(items.begin(), std::min(enter(field, Shape::List, Size), Size),
                        [&](T& item) { (*this)(field, item); });
        leave(field, Shape::List);
    }

    /// One that is sent must be of plain numbers.
    template <typename T>
    void operator()(const Field& field, std::vector<T>& items) {
        items.resize(enter(field, Shape::List, items.size()));
        for (T& item : items) {
            (*this)(field, item);
        }
        leave(field, Shape::List);
    }

private:
    /// Gives what the number is to be.
    virtual std::int64_t number(const Field& field, std::int64_t value) = 0;
    /// Gives how many items there are to be. A struct is one, and with none it stays as it is.
    virtual std::size_t enter(const Field& /*field*/, Shape /*shape*/, std::size_t items) { return items; }
    virtual void leave(const Field& /*field*/, Shape /*shape*/) {}

    std::int64_t whole(const Field& field, std::int64_t value, Bounds within) {
        const std::int64_t fresh = number(field, value);
        return require(fresh >= within.low && fresh <= within.high, field.name) ? fresh : value;
    }

    void nest(const Field& field, const auto& members) {
        if (enter(field, Shape::Struct, 1) > 0) {
            members();
        }
        leave(field, Shape::Struct);
    }

    /// A visitor that changes nothing writes nothing, so it may be given what is const.
    template <typename T>
    static void store(T& field, const T& value) {
        if (field != value) {
            field = value;
        }
    }

    bool m_wire;
    const char* m_fault = nullptr;
};

/// For a visitor that changes nothing.
template <typename T>
void showFields(const T& value, FieldVisitor& visitor) {
    const_cast<T&>(value).fields(visitor);
}

} // namespace mazerace
