// Messages as bytes. A frame is a 64-bit length and then that many bytes. A struct is the values
// of its `fields()`, in order.
#pragma once

#include "support/message.hpp"

#include <cstdint>
#include <cstring>
#include <variant>

namespace colisa::wire {

using Length = std::uint64_t;

template <class T>
concept Record = requires(T value) { value.fields(); };
template <class T>
concept Sequence = requires(T value) { value.resize(0); };
template <class T>
concept Variant = requires(T value) { value.valueless_by_exception(); };
template <class T>
concept Plain = std::is_trivially_copyable_v<T> && !Record<T> && !Variant<T>;

class Writer {
public:
    template <class T>
    void put(T& value) {
        if constexpr (Record<T>) {
            std::apply([this](auto&... field) { (this->put(field), ...); }, value.fields());
        } else if constexpr (Variant<T>) {
            Length index = value.index();
            put(index);
            std::visit([this](auto& held) { this->put(held); }, value);
        } else if constexpr (Sequence<T>) {
            Length size = value.size();
            put(size);
            if constexpr (Plain<typename T::value_type>) {
                putBytes(value.data(), size * sizeof(typename T::value_type));
            } else {
                for (auto& element : value) {
                    put(element);
                }
            }
        } else if constexpr (!std::is_empty_v<T>) {
            putBytes(&value, sizeof value);
        }
    }

    std::string takeFrame() {
        const Length length = m_bytes.size() - sizeof(Length);
        std::memcpy(m_bytes.data(), &length, sizeof length);
        return std::move(m_bytes);
    }

private:
    void putBytes(const void* bytes, std::size_t size) {
        if (size > 0) {
            m_bytes.append(static_cast<const char*>(bytes), size);
        }
    }

    std::string m_bytes = std::string(sizeof(Length), '\0');
};

/// A faulty plugin can scribble on its worker, so nothing read here is trusted.
class Reader {
public:
    explicit Reader(std::string_view bytes) : m_rest(bytes) {}

    template <class T>
    void get(T& value) {
        if constexpr (Record<T>) {
            std::apply([this](auto&... field) { (this->get(field), ...); }, value.fields());
        } else if constexpr (Variant<T>) {
            getAlternative(value, take<Length>());
        } else if constexpr (Sequence<T>) {
            const auto size = take<Length>();
            require(size <= m_rest.size());
            if constexpr (Plain<typename T::value_type>) {
                value.resize(size);
                getBytes(value.data(), size * sizeof(typename T::value_type));
            } else {
                while (value.size() < size) {
                    get(value.emplace_back());
                }
            }
        } else if constexpr (std::is_same_v<T, bool>) {
            value = take<char>() != 0;
        } else if constexpr (!std::is_empty_v<T>) {
            getBytes(&value, sizeof value);
        }
    }

    template <class T>
    T take() {
        T value{};
        get(value);
        return value;
    }

    static void require(bool sound) {
        if (!sound) {
            throw Error(Message::tr("the worker's reply was garbled"));
        }
    }

private:
    template <std::size_t Index = 0, class T>
    void getAlternative(T& value, Length index) {
        require(Index < std::variant_size_v<T>);
        if constexpr (Index < std::variant_size_v<T>) {
            if (index == Index) {
                get(value.template emplace<Index>());
            } else {
                getAlternative<Index + 1>(value, index);
            }
        }
    }

    void getBytes(void* bytes, std::size_t size) {
        require(size <= m_rest.size());
        if (size > 0) {
            std::memcpy(bytes, m_rest.data(), size);
        }
        m_rest.remove_prefix(size);
    }

    std::string_view m_rest;
};

template <class T>
std::string frame(T value) {
    Writer writer;
    writer.put(value);
    return writer.takeFrame();
}

} // namespace colisa::wire
