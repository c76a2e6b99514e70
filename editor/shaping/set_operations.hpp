// Union, difference and intersection of polygons. Each gives the areas that are left, tidied, and
// may give none. Parts that touch only at a point are separate polygons.
#pragma once

#include "shaping/rings.hpp"

namespace colisa {

std::vector<Polygon> unionOf(std::vector<Polygon> polygons);
std::vector<Polygon> differenceOf(Polygon polygon, std::vector<Polygon> cutters);
std::vector<Polygon> intersectionOf(std::vector<Polygon> polygons);

} // namespace colisa
