#pragma once

#include <dowser/error.hpp>
#include <dowser/text.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A type lists its members once, for reading and writing alike:
//
//     void describe(json::Node& node, Switch& value) {
//         node.required("name", value.name);
//         node.field("value", value.value);
//     }
//
// An enumeration needs a `names` overload. Only json.cpp includes the JSON library, which keeps builds quick and
// its symbols apart from an app's own copy.
namespace dowser::json {

inline constexpr int max_depth = 64;

class Node {
public:
    struct Cursor;
    using Visit = std::function<void(Node&)>;

    explicit Node(Cursor& cursor) : cursor_(&cursor) {}

    [[nodiscard]] bool reading() const;

    /// A member that may be missing or null. An empty optional is not written.
    template <class T>
    void field(std::string_view key, T& value) {
        member(key, false, [&](Node& child) { child.transfer(value); });
    }

    template <class T>
    void field(std::string_view key, std::optional<T>& value) {
        if (reading() || value) {
            member(key, false, [&](Node& child) { child.transfer(value ? *value : value.emplace()); });
        }
    }

    template <class T>
    void required(std::string_view key, T& value) {
        member(key, true, [&](Node& child) { child.transfer(value); });
    }

    /// A derived member: it is written, and never read.
    template <class T>
    void output(std::string_view key, T value) {
        if (!reading()) {
            field(key, value);
        }
    }

    /// Ends the reading with "PATH: MESSAGE".
    [[noreturn]] void reject(std::string_view message) const;

    /// Whether the value being read is a string, for a member that has two spellings.
    [[nodiscard]] bool is_string() const;

    void transfer(bool& value);
    void transfer(double& value);
    void transfer(std::string& value);

    template <std::signed_integral T>
    void transfer(T& value) {
        value = static_cast<T>(signed_number(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    }

    template <std::unsigned_integral T>
    void transfer(T& value) {
        value = static_cast<T>(unsigned_number(value, std::numeric_limits<T>::max()));
    }

    template <class T>
        requires std::is_enum_v<T>
    void transfer(T& value) {
        value = static_cast<T>(one_of(static_cast<std::size_t>(value), names(value)));
    }

    template <class T>
    void transfer(std::vector<T>& values) {
        values.resize(array(values.size()));
        for (std::size_t i = 0; i < values.size(); ++i) {
            element(i, [&](Node& child) { child.transfer(values[i]); });
        }
    }

    template <class T>
    void transfer(std::map<std::string, T>& values) {
        for (auto& key : keys()) {
            values.try_emplace(std::move(key));
        }
        for (auto& [key, value] : values) {
            field(key, value);
        }
    }

    template <class T>
        requires std::is_class_v<T>
    void transfer(T& value) {
        describe(*this, value);
    }

private:
    void member(std::string_view key, bool needed, const Visit& visit);
    void element(std::size_t index, const Visit& visit);
    std::size_t array(std::size_t size);
    std::vector<std::string> keys();
    std::int64_t signed_number(std::int64_t value, std::int64_t min, std::int64_t max);
    std::uint64_t unsigned_number(std::uint64_t value, std::uint64_t max);
    std::size_t one_of(std::size_t value, std::span<const std::string_view> choices);

    Cursor* cursor_;
};

enum class Layout : std::uint8_t { one_line, indented };

/// The text is pure ASCII. Invalid UTF-8 becomes U+FFFD.
std::string write_with(const Node::Visit& visit, Layout layout = Layout::one_line);
/// Fails with `bad_input`, naming the member at fault.
Result<> read_with(std::string_view text, const Node::Visit& visit);

template <class T>
std::string write(T value, Layout layout = Layout::one_line) {
    return write_with([&](Node& node) { node.transfer(value); }, layout);
}

template <class T>
Result<T> read(std::string_view text) {
    T value{};
    return read_with(text, [&](Node& node) { node.transfer(value); }).transform([&] { return std::move(value); });
}

} // namespace dowser::json
