#include "base/json.hpp"
#include "worker/protocol.hpp"

#include <stdexcept>

namespace dowser::protocol {
namespace {

using EmitText = std::function<void(std::string_view)>;

template <class Request>
bool serve_as(std::string_view name, std::string_view body, const EmitText& emit) {
    if (name != Request::name) {
        return false;
    }
    const auto request = json::read<Request>(body);
    if (!request) {
        throw std::invalid_argument(request.error().message);
    }
    request->run([&](const Request::Event& event) { emit(json::write(event)); });
    return true;
}

template <class... Requests>
bool serve_any([[maybe_unused]] std::string_view name, [[maybe_unused]] std::string_view body,
               [[maybe_unused]] const EmitText& emit) {
    return (serve_as<Requests>(name, body, emit) || ...);
}

} // namespace

void serve(std::string_view line, const EmitText& emit) {
    const auto name = line.substr(0, line.find(' '));
    if (!serve_any<>(name, line.substr(name.size()), emit)) {
        throw std::invalid_argument("the worker program is of another version than the library");
    }
}

} // namespace dowser::protocol
