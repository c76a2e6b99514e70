// Well-known text, as JTS, GEOS, Shapely and PostGIS write it.
#pragma once

#include "formats/diagnostics.hpp"
#include "formats/formats.hpp"
#include "formats/import_checks.hpp"

namespace colisa {

using WktSink = std::function<void(Geometry, std::size_t offset)>;

bool isWkt(std::string_view text);
LoadedScene readWkt(const Input& input);

/// Gives `take` each point, line and polygon in the text. Throws PlacedError.
void parseWkt(std::string_view text, ImportBudget& budget, ImportWarnings& warnings,
              const WktSink& take);

/// Writes one geometry on each line.
std::vector<Message> writeWkt(const Scene& scene, const Output& output, Progress& progress);

/// Returns the scene as one geometry, which is a collection unless the scene has one shape.
std::string wktText(const Scene& scene, std::vector<Message>& notes);

/// A circle or a capsule becomes a polygon.
std::string wktOf(const Geometry& geometry);

} // namespace colisa
