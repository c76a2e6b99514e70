#include "formats/import_options.hpp"

namespace colisa {

bool ImportOptions::has(std::string_view name) const {
    return std::ranges::count(m_settings, name, &Setting::name) > 0;
}

std::vector<std::string> ImportOptions::all(std::string_view name) const {
    std::vector<std::string> values;
    for (const Setting& setting : m_settings) {
        if (setting.name == name && setting.value) {
            values.push_back(*setting.value);
        }
    }
    return values;
}

std::string ImportOptions::text(std::string_view name) const {
    const std::vector<std::string> values = all(name);
    return values.empty() ? "" : values.back();
}

ImportOptions ImportOptions::without(std::initializer_list<std::string_view> names) const {
    ImportOptions rest = *this;
    std::erase_if(rest.m_settings, [&](const Setting& setting) {
        return std::ranges::count(names, setting.name) > 0;
    });
    return rest;
}

std::vector<std::string> ImportOptions::arguments() const {
    std::vector<std::string> words;
    for (const auto& [name, value] : m_settings) {
        words.push_back(name);
        if (value) {
            words.push_back(*value);
        }
    }
    return words;
}

} // namespace colisa
