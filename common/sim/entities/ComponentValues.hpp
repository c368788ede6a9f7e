// Single components of any declared types, such as a racer's own in its View.
#pragma once

#include "common/sim/entities/ComponentDeclaration.hpp"

namespace mazerace {

class AnyValue {
public:
    virtual ~AnyValue() = default;

    virtual std::unique_ptr<AnyValue> clone() const = 0;
    /// The other is of the same type, for both of these.
    virtual void assign(const AnyValue& other) = 0;
    virtual bool equals(const AnyValue& other) const = 0;
    virtual void fields(FieldVisitor& visit) = 0;
    /// As one field of something larger.
    virtual void asField(const Field& field, FieldVisitor& visit) = 0;
    virtual int rivalBits() const = 0;
    virtual bool locksExits() const = 0;
};

template <typename T>
struct Value final : AnyValue {
    explicit Value(T initial = {}) : value(std::move(initial)) {}

    std::unique_ptr<AnyValue> clone() const override { return std::make_unique<Value>(value); }
    void assign(const AnyValue& other) override { value = static_cast<const Value&>(other).value; }
    bool equals(const AnyValue& other) const override { return value == static_cast<const Value&>(other).value; }
    void fields(FieldVisitor& visit) override { value.fields(visit); }
    void asField(const Field& field, FieldVisitor& visit) override { visit(field, value); }

    int rivalBits() const override {
        if constexpr (requires { value.rivalBits(); }) {
            return value.rivalBits();
        }
        return 0;
    }

    bool locksExits() const override {
        if constexpr (requires { value.locksExits(); }) {
            return value.locksExits();
        }
        return false;
    }

    T value;
};

class ComponentValues : public ComponentSet<AnyValue> {
public:
    template <typename... Ts>
    static ComponentValues of(const Ts&... items) {
        ComponentValues values;
        (values.set(items), ...);
        return values;
    }

    template <typename T>
    void set(const T& value) {
        get<T>() != nullptr ? void(edit<T>() = value) : void(put(T::declaration, std::make_unique<Value<T>>(value)));
    }

    /// Null if there is none.
    template <typename T>
    const T* get() const {
        const AnyValue* found = find(T::declaration);
        return found != nullptr ? &static_cast<const Value<T>*>(found)->value : nullptr;
    }

    /// As it begins, if there is none.
    template <typename T>
    T read() const {
        const T* found = get<T>();
        return found != nullptr ? *found : T{};
    }

    /// There must be one.
    template <typename T>
    T& edit() {
        return static_cast<Value<T>&>(at(T::declaration)).value;
    }

    int rivalBits() const {
        int bits = 0;
        for (const auto& [declaration, value] : *this) {
            bits |= value->rivalBits();
        }
        return bits;
    }

    /// Whether it has the same of that type.
    bool has(const Entry& entry) const {
        const AnyValue* own = find(*entry.first);
        return own != nullptr && own->equals(*entry.second);
    }

    friend bool operator==(const ComponentValues& a, const ComponentValues& b) {
        return a.size() == b.size() && std::ranges::all_of(a, [&](const Entry& entry) { return b.has(entry); });
    }
};

} // namespace mazerace
