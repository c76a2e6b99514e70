#pragma once

#include <colisa/plugin.h>

#include <cstdint>

namespace colisa::reference {

enum class ContactFlaw : std::uint8_t {
    None,
    Position, ///< Its point is not in both shapes.
    Normal,   ///< Its length is not 1.
    Depth,    ///< Moving the second shape that far does not leave the two just touching.
};

/// What is wrong with a contact for two shapes that meet. It may be out by `slack`, a distance.
ContactFlaw judgeContact(const colisa_scene& scene, colisa_pair pair, const colisa_contact& contact,
                         double slack);

} // namespace colisa::reference
