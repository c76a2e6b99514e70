#pragma once

#include <list>
#include <string>

namespace colisa {

/// A summary that says which version of a library was built in. It lasts as long as the plugin.
inline const char* withVersion(const char* summary, const char* version) {
    static std::list<std::string> texts;
    return texts.emplace_back(summary).append(" (").append(version).append(")").c_str();
}

} // namespace colisa
