// JSON as a tree that keeps every byte.
#pragma once

#include <list>
#include <map>
#include <string>

namespace colisa::tiled {

struct JsonPiece {
    std::string before{};
    std::string key{};   ///< A member's, as it is written, without its quotes.
    std::string colon{}; ///< With any space round it. Empty for an element of an array.
    std::string value{}; ///< As it is written; for an array or an object, only its opening bracket.
    std::list<JsonPiece> children{};
    std::string beforeEnd{};
    std::string after{}; ///< Any space before its comma.
    JsonPiece* parent = nullptr;
    std::size_t handle = 0;

    bool isContainer() const { return value == "[" || value == "{"; }
};

/// A piece's handle is the offset of its value in the text, which must be valid.
JsonPiece parseJsonTree(std::string_view text);

/// `positions` gets the offset of each object, by its handle.
void writeJsonTree(const JsonPiece& piece, std::string& text,
                   std::map<std::size_t, std::size_t>& positions);

} // namespace colisa::tiled
