// XML as a tree that keeps every byte. Qt's reader has no way to tell where an attribute stood.
#pragma once

#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace colisa::tiled {

struct XmlAttribute {
    std::string before;
    std::string name;
    std::string equals; ///< With any space round it, and the opening quote.
    std::string value;  ///< As it is written.
};

struct XmlNode {
    std::string before{}; ///< All since the last tag: space, text and comments.
    std::string tag{};
    std::vector<XmlAttribute> attributes{};
    std::string afterAttributes{};
    std::list<XmlNode> children{};
    std::string beforeEnd{};
    std::string endTag{}; ///< Empty if the element closes itself.
    XmlNode* parent = nullptr;
    std::size_t handle = 0;
};

/// Returns a node with no tag, whose child is the root. Handles count elements from 0, in the order
/// of the text, which must be well formed.
XmlNode parseXmlTree(std::string_view text);

/// `positions` gets, for each handle, the number of elements before it.
void writeXmlTree(const XmlNode& node, std::string& text,
                  std::map<std::size_t, std::size_t>& positions);

} // namespace colisa::tiled
