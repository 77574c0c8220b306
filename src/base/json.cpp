#include "base/json.hpp"

#include "base/fail.hpp"
#include "base/strings.hpp"

// llama.cpp links its own copy of this library, perhaps of the same version with other settings.
#define nlohmann dowser_nlohmann // NOLINT(readability-identifier-naming)
#include <nlohmann/json.hpp>

#include <cmath>
#include <stdexcept>

namespace dowser::json {
namespace {

// Output keeps the order in which members are described. Input uses the tree, whose look-ups stay logarithmic.
using Output = nlohmann::ordered_json;
using Input = nlohmann::json;

struct Rejected : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A first pass that builds nothing, so that a hostile text is refused before it takes memory.
class ShapeCheck : public nlohmann::json_sax<Input> {
public:
    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool key(string_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return --depth_ >= 0; }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Input::exception& error) override {
        const std::string_view what = error.what();
        throw Rejected(std::format("not JSON: {}", what.substr(what.find("] ") + 2, 200)));
    }

private:
    bool count() {
        constexpr std::size_t max_values = 500'000;
        if (++values_ > max_values) {
            throw Rejected(std::format("holds more than {} values", max_values));
        }
        return true;
    }

    bool enter() {
        if (++depth_ > max_depth) {
            throw Rejected(std::format("nested more than {} deep", max_depth));
        }
        return count();
    }

    int depth_ = 0;
    std::size_t values_ = 0;
};

} // namespace

struct Node::Cursor {
    const Input* in = nullptr;
    Output* out = nullptr;
    const Cursor* parent = nullptr;
    std::string_view key;
    std::optional<std::size_t> index;
};

namespace {

void expect(const Node& node, const Input& found, bool holds, std::string_view wanted) {
    if (!holds) {
        node.reject(std::format("expected {}, found {}", wanted,
                                found.is_number() ? found.dump() : std::string(found.type_name())));
    }
}

} // namespace

bool Node::reading() const {
    return cursor_->in != nullptr;
}

bool Node::is_string() const {
    return reading() && cursor_->in->is_string();
}

void Node::reject(std::string_view message) const {
    std::string path;
    for (const Cursor* at = cursor_; at->parent != nullptr; at = at->parent) {
        path.insert(0, at->index ? std::format("[{}]", *at->index) : std::format(".{}", at->key));
    }
    throw Rejected(path.empty() ? std::string(message)
                                : std::format("{}: {}", path.substr(path.starts_with('.') ? 1 : 0), message));
}

void Node::member(std::string_view key, bool needed, const Visit& visit) {
    Cursor cursor{.parent = cursor_, .key = key};
    if (reading()) {
        const Input& in = *cursor_->in;
        expect(*this, in, in.is_object(), "an object");
        const auto found = in.find(std::string(key));
        if (found == in.end() || found->is_null()) {
            if (needed) {
                reject(std::format("\"{}\" is missing", key));
            }
            return;
        }
        cursor.in = &*found;
    } else {
        cursor.out = &((*cursor_->out)[std::string(key)] = Output::object());
    }
    Node child(cursor);
    visit(child);
}

void Node::element(std::size_t index, const Visit& visit) {
    Cursor cursor{.parent = cursor_, .index = index};
    if (reading()) {
        cursor.in = &cursor_->in->at(index);
    } else {
        cursor.out = &cursor_->out->emplace_back(Output::object());
    }
    Node child(cursor);
    visit(child);
}

std::size_t Node::array(std::size_t size) {
    if (!reading()) {
        *cursor_->out = Output::array();
        return size;
    }
    expect(*this, *cursor_->in, cursor_->in->is_array(), "an array");
    return cursor_->in->size();
}

std::vector<std::string> Node::keys() {
    std::vector<std::string> result;
    if (reading()) {
        expect(*this, *cursor_->in, cursor_->in->is_object(), "an object");
        for (const auto& item : cursor_->in->items()) {
            result.push_back(item.key());
        }
    }
    return result;
}

void Node::transfer(bool& value) {
    if (!reading()) {
        *cursor_->out = value;
        return;
    }
    expect(*this, *cursor_->in, cursor_->in->is_boolean(), "true or false");
    value = cursor_->in->get<bool>();
}

void Node::transfer(double& value) {
    if (!reading()) {
        *cursor_->out = value;
        return;
    }
    expect(*this, *cursor_->in, cursor_->in->is_number(), "a number");
    value = cursor_->in->get<double>();
}

void Node::transfer(std::string& value) {
    if (!reading()) {
        *cursor_->out = value;
        return;
    }
    expect(*this, *cursor_->in, cursor_->in->is_string(), "a string");
    value = cursor_->in->get<std::string>();
}

std::int64_t Node::signed_number(std::int64_t value, std::int64_t min, std::int64_t max) {
    if (!reading()) {
        *cursor_->out = value;
        return value;
    }
    const Input& in = *cursor_->in;
    if (in.is_number_integer() && !in.is_number_unsigned()) {
        expect(*this, in, in.get<std::int64_t>() >= min, "a number in range");
        return in.get<std::int64_t>();
    }
    return static_cast<std::int64_t>(unsigned_number(0, static_cast<std::uint64_t>(max)));
}

std::uint64_t Node::unsigned_number(std::uint64_t value, std::uint64_t max) {
    if (!reading()) {
        *cursor_->out = value;
        return value;
    }
    const Input& in = *cursor_->in;
    // JavaScript and R write large whole numbers as 1.6e10.
    const double real = in.is_number_float() ? in.get<double>() : -1;
    const bool whole = in.is_number_unsigned() || (real >= 0 && real < 0x1p64 && real == std::floor(real));
    expect(*this, in, whole, "a whole number, not below zero");
    expect(*this, in, in.get<std::uint64_t>() <= max, "a number in range");
    return in.get<std::uint64_t>();
}

std::size_t Node::one_of(std::size_t value, std::span<const std::string_view> choices) {
    std::string text(choices[value]);
    transfer(text);
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (equals_ignoring_case(choices[i], text)) {
            return i;
        }
    }
    const std::vector<std::string> all(choices.begin(), choices.end());
    reject(std::format("expected one of {}, found \"{}\"", join(all, ", "), text.substr(0, 80)));
}

std::string write_with(const Node::Visit& visit, Layout layout) {
    Output document = Output::object();
    Node::Cursor cursor{.out = &document};
    Node node(cursor);
    visit(node);
    return document.dump(layout == Layout::indented ? 2 : -1, ' ', true, Output::error_handler_t::replace);
}

Result<> read_with(std::string_view text, const Node::Visit& visit) {
    try {
        ShapeCheck check;
        Input::sax_parse(text, &check);
        const Input document = Input::parse(text);
        Node::Cursor cursor{.in = &document};
        Node node(cursor);
        visit(node);
        return {};
    } catch (const Rejected& rejected) {
        return fail(ErrorCode::bad_input, "{}", rejected.what());
    }
}

} // namespace dowser::json
