#pragma once

#include <memory>

namespace colisa {

/// A large value that never changes, so that copies of a scene can share it.
template <class Value>
class Shared {
public:
    Shared() = default;
    Shared(Value value) : m_value(std::make_shared<const Value>(std::move(value))) {}

    const Value& operator*() const {
        static const Value empty{};
        return m_value ? *m_value : empty;
    }
    const Value* operator->() const { return &**this; }
    bool operator==(const Shared& other) const {
        return m_value == other.m_value || **this == *other;
    }

private:
    std::shared_ptr<const Value> m_value;
};

} // namespace colisa
