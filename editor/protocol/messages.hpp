// What host and worker say to each other. The host sends one request and waits for one reply.
// They are built together, so the protocol has no versions.
#pragma once

#include "protocol/pairs.hpp"
#include "support/message.hpp"

#include <variant>

namespace colisa {

struct ParameterInfo {
    std::string name;
    std::string summary;
    double initial = 0;
    double least = 0;
    double most = 0;
    bool whole = false;
    auto fields() { return std::tie(name, summary, initial, least, most, whole); }
};

struct DetectorInfo {
    std::string name;
    std::string summary;
    std::string path; ///< Of its library.
    std::uint32_t exactOn = 0;
    std::uint32_t precision = COLISA_DOUBLE;
    bool finds = false;
    bool filters = false;
    std::vector<ParameterInfo> parameters;
    auto fields() {
        return std::tie(name, summary, path, exactOn, precision, finds, filters, parameters);
    }
};

/// A detector, with a value for each of its parameters.
struct Link {
    DetectorInfo detector;
    std::vector<double> values;
    auto fields() { return std::tie(detector, values); }
};

/// The outcome of one run of a chain.
struct RunReport {
    double ms = 0;
    std::uint64_t digest = 0; ///< Of the pairs, whatever their order.
    std::uint64_t invalid =
        0; ///< Pairs that named no shape, or one shape twice. They were dropped.
    auto fields() { return std::tie(ms, digest, invalid); }
};

namespace request {

/// Load a library. The reply is its detectors.
struct Describe {
    std::string path;
    auto fields() { return std::tie(path); }
};

/// Make the chain that later requests run.
struct SetChain {
    std::vector<Link> links;
    auto fields() { return std::tie(links); }
};

/// The shared block holds new shapes.
struct LoadScene {};

/// Run the chain, and go on doing so for `ms` while the pairs stay the same. The reply is a
/// RunReport with the median time.
struct Run {
    double ms = 0;
    auto fields() { return std::tie(ms); }
};

/// The reply is the last run's pairs.
struct FetchPairs {};

} // namespace request

using Request = std::variant<request::Describe, request::SetChain, request::LoadScene, request::Run,
                             request::FetchPairs>;

namespace reply {

struct Done {};

struct Failed {
    Message cause;
    auto fields() { return std::tie(cause); }
};

/// The run was stopped at `mostPairs`.
struct TooManyPairs {};

} // namespace reply

using Reply = std::variant<reply::Done, reply::Failed, reply::TooManyPairs,
                           std::vector<DetectorInfo>, RunReport, std::vector<colisa_pair>>;

} // namespace colisa
